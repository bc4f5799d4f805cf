//! "Your record": shelves of the rivals, and of the player's medals, streak and best moves.

mod rival_card;
#[cfg(test)]
mod tests;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::library::{PastGames, Results};
use crate::game::medallions::{Medallions, rating_label};
use crate::game::modes::first_game::TipsSeen;
use crate::game::modes::haul::Streak;
use crate::game::modes::journey::{JourneyProgress, OpenMap};
use crate::game::modes::statistics::{
    AnalyseGames, BestMove, Highlights, StatisticsMenu, WatchHighlight,
};
use crate::game::theme::{Medallion, Shape, Wood, Words, palette, say};
use crate::game::ui::element::{Element, column, picture, row, text};
use crate::game::ui::widgets::{LEAD, TINY, grid, note, pressable};
use crate::game::ui::{Action, Card, Viewport, add_menu};
use crate::game::view::OpenHaul;
use crate::ladder::{Mood, Rival};
use rival_card::RivalMenu;

/// Opens the shelves.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShelfMenu;

/// All that the player has achieved.
#[derive(SystemParam)]
struct Shelves<'w> {
    words: Res<'w, Words>,
    medallions: Res<'w, Medallions>,
    results: Res<'w, Results>,
    tips_seen: Res<'w, TipsSeen>,
    highlights: Res<'w, Highlights>,
    progress: Res<'w, JourneyProgress>,
    streak: Streak<'w>,
}

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    add_menu(app, rival_card::card);
    app.add_observer(|_: On<ShelfMenu>, mut commands: Commands| commands.trigger(AnalyseGames));
}

fn card(_: In<ShelfMenu>, shelves: Shelves, viewport: Res<Viewport>) -> Card {
    let words = &shelves.words;
    let rating = rating_label(words, shelves.results.rating().points()).centred();
    let rating = column([rating, note(say!(words, "rating-about")).centred()]);
    let next = shelves.tips_seen.next_rival(&shelves.results);
    let across = if viewport.size.x < 600.0 { 4 } else { 6 };
    let size = if viewport.size.y < 600.0 { 44.0 } else { 60.0 };
    let rivals = Rival::ALL.chunks(across).map(|rivals| {
        shelf(rivals.iter().map(|&rival| shelves.rival(rival, rival == next, size)).collect())
    });
    let body =
        [rating].into_iter().chain(rivals).chain([shelf(shelves.trophies().into())]).collect();
    let footer =
        vec![words.button("figures", StatisticsMenu), words.button("past-games", PastGames(0))];
    Card { title: say!(words, "record"), width: 600.0, body, footer, ..default() }
}

/// A row of things that stand on a carved plank.
fn shelf(things: Vec<Element>) -> Element {
    let plank =
        Element::default().made_of(Wood::Carved).style(|node| node.height = px(Wood::STRIP));
    column([grid(things.len() as u16, things).gap(0.0), plank.rounded(3.0)])
}

/// A picture over its label, as a quiet button.
fn exhibit(picture: Element, label: Element, spoken: String, action: impl Into<Action>) -> Element {
    let face = column([picture, label.centred()]).centred().gap(1.0).padding(0.0, 3.0);
    pressable(face, spoken, action).quiet().rounded(12.0)
}

impl Shelves<'_> {
    /// A rival is in the dark until beaten, unless they are next.
    fn rival(&self, rival: Rival, is_next: bool, size: f32) -> Element {
        let is_beaten = self.results.has_beaten(rival);
        let mood = if is_beaten { Mood::Pleased } else { Mood::Calm };
        let portrait = self.medallions.portrait(rival, mood, size);
        let mut portrait = row([portrait.dimmed(if is_beaten || is_next { 1.0 } else { 0.1 })]);
        if is_beaten {
            let tick =
                row([picture(Shape::Tick, 12.0, palette::INK)]).centred().fill(palette::LEAF);
            portrait.children.push(tick.rounded(10.0).at(Rect::new(
                size - 18.0,
                size - 20.0,
                size + 2.0,
                size,
            )));
        }
        let name = self.words.rival_name(rival);
        let state = if is_beaten {
            "beaten"
        } else if is_next {
            "next"
        } else {
            "unbeaten"
        };
        let spoken = say!(self.words, "spoken-rival", name = &name, state);
        let label = text(name, TINY).tint(if is_next { palette::AMBER } else { palette::SAND });
        exhibit(portrait, label, spoken, RivalMenu(rival))
    }

    fn trophies(&self) -> [Element; 4] {
        let icon = |shape| picture(shape, 22.0, palette::AMBER);
        let medal = self.medallions.show(Medallion::Gold, 26.0);
        let daisy = picture(Shape::Daisy, 24.0, Color::WHITE);
        let todays_haul = OpenHaul(self.streak.haul_to_play());
        let Highlights { relay, chain, .. } = &*self.highlights;
        [
            self.trophy(medal, "shelf-medals", self.progress.medals(), OpenMap),
            self.trophy(daisy, "shelf-streak", self.streak.days(), todays_haul),
            self.best_move(icon(Shape::Road), "shelf-relay", "longest-relay", relay),
            self.best_move(icon(Shape::Return), "shelf-chain", "longest-chain", chain),
        ]
    }

    fn trophy(&self, icon: Element, key: &str, count: usize, action: impl Into<Action>) -> Element {
        let label = say!(self.words, key);
        let spoken = format!("{label}: {count}");
        let figure = row([icon, text(count.to_string(), LEAD).bold()]).gap(4.0);
        exhibit(figure, text(label, TINY).tint(palette::SAND), spoken, action)
    }

    /// A trophy that replays its move, once there is one.
    fn best_move(
        &self,
        icon: Element,
        key: &str,
        heading: &str,
        best: &Option<BestMove>,
    ) -> Element {
        let Some(BestMove { size, moves, .. }) = best else {
            return self.trophy(icon, key, 0, ShelfMenu).enabled(false).quiet();
        };
        let heading = say!(self.words, heading, size = *size);
        self.trophy(icon, key, (*size).into(), WatchHighlight { heading, moves: moves.clone() })
    }
}
