//! A stop's card: whom the player meets, the medals to win, and help if it is needed.

use bevy::prelude::*;

use super::medals::Medal;
use super::progress::{JourneyProgress, StopProgress};
use super::{OpenMap, PlayStop, prizes, texts};
use crate::ai::opponent::Opponent;
use crate::game::library::{GameLibrary, ResumeGame};
use crate::game::medallions::Medallions;
use crate::game::save::SaveStore;
use crate::game::theme::{Shape, Words, palette, say};
use crate::game::ui::element::{Element, Role, column, picture, row, text};
use crate::game::ui::widgets::{BODY, LEAD, entry, note};
use crate::game::ui::{Card, add_menu};
use crate::journey::Stop;

/// Opens a stop's card.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StopMenu(pub &'static Stop);

/// Passes a stop without winning it.
#[derive(Event, Clone, Debug, PartialEq)]
struct SkipStop(&'static Stop);

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.add_observer(skip_stop);
}

fn skip_stop(
    skip: On<SkipStop>,
    mut progress: ResMut<JourneyProgress>,
    mut store: ResMut<SaveStore>,
    mut commands: Commands,
) {
    progress.update_stop(skip.0, StopProgress::passed_with([]), &mut store);
    commands.trigger(OpenMap);
}

fn card(
    In(StopMenu(stop)): In<StopMenu>,
    words: Res<Words>,
    medallions: Res<Medallions>,
    progress: Res<JourneyProgress>,
    mut library: GameLibrary,
) -> Card {
    let name = text(texts::opponent_or_task_name(&words, stop), LEAD).bold();
    let rules = (stop.rules != default()).then(|| note(words.rules_name(stop.rules)));
    let lines = column([name].into_iter().chain(rules)).stretch();
    let mut body = vec![row([texts::picture(&medallions, stop, 72.0), lines]).gap(12.0)];
    if progress.needs_help(stop) {
        body.extend(help(&words, &progress, stop));
    } else {
        body.push(text(texts::about(&words, stop), BODY));
    }
    let medal = |&medal: &Medal| {
        let is_won = progress.has_medal(stop, medal);
        let name = texts::medal_name(&words, stop, medal);
        let spoken = say!(words, if is_won { "medal-held" } else { "medal-open" }, name = &name);
        let face = medal.picture(&medallions, 28.0, is_won);
        let tick = picture(Shape::Tick, 15.0, if is_won { palette::AMBER } else { Color::NONE });
        row([face, text(name, BODY).stretch(), tick]).gap(10.0).role(Role::Described(spoken))
    };
    let medals = column(Medal::offered(stop).iter().map(medal)).gap(6.0).padding(10.0, 10.0);
    body.push(medals.fill(palette::BUTTON).rounded(14.0));
    let prize = prizes::unearned_at(&words, &progress, stop);
    body.extend(prize.map(|prize| note(say!(words, "prize-here", prize)).tint(palette::TEAL)));

    let start = |key| words.button(key, PlayStop::Standard(stop));
    let footer = match library.latest_open(|game| game.stop() == Some(stop)) {
        Some(id) => vec![start("restart"), words.button("continue", ResumeGame(id)).primary()],
        None if progress.needs_help(stop) => vec![start("rematch")],
        None if progress.is_open(stop) => vec![start("start").primary()],
        None => {
            body.push(note(say!(words, "stop-ahead")));
            Vec::new()
        }
    };
    Card { title: words.stop_name(stop), width: 440.0, body, footer, ..default() }
}

fn help(words: &Words, progress: &JourneyProgress, stop: &'static Stop) -> Vec<Element> {
    let offer = |key: &str, action| {
        let [heading, detail] = [key, &format!("{key}.text")].map(|key| say!(words, key));
        entry(heading, detail, String::new(), action)
    };
    let aid = match stop.gentler_opponent() {
        Some(local) => {
            offer("help-gentler", PlayStop::Against(Opponent::Character(local), stop).into())
        }
        None => text(say!(words, "help-hints"), BODY),
    };
    let skip = (!progress.is_passed(stop)).then(|| offer("walk-on", SkipStop(stop).into()));
    [aid].into_iter().chain(skip).collect()
}
