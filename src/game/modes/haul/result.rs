//! The card that ends a haul: the tries, the streak's calendar, and the time to the next.

use std::time::Duration;

use bevy::prelude::*;

use super::WatchBest;
use super::history::HaulProgress;
use super::past::PastHaulsMenu;
use super::share::ShareHaul;
use super::streak::{DayMark, Streak};
use crate::game::device::{Day, Device, seconds_to_midnight};
use crate::game::frame::{Phase, Phases, Refresh, WakeTimer};
use crate::game::theme::{Shape, Words, palette, say};
use crate::game::ui::element::{Element, Role, column, picture, row, text};
use crate::game::ui::widgets::{BODY, LEAD, TINY, button, buttons, note};
use crate::game::ui::{Card, Menus, Viewport, add_menu};
use crate::game::view::OpenHaul;
use crate::haul::HaulNumber;

const CARD_WIDTH: f32 = 400.0;

/// Opens the result of a finished haul, over its board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ResultMenu(pub HaulNumber);

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    let is_shown = |menus: Res<Menus>| menus.shows::<ResultMenu>();
    app.add_to_phase(Phase::Animate, count_down.run_if(is_shown));
}

fn minutes_to_next_haul(device: &Device) -> u32 {
    seconds_to_midnight(device).div_ceil(60)
}

/// Has the card described anew at each minute.
fn count_down(
    device: Res<Device>,
    mut refresh: ResMut<Refresh>,
    mut timer: ResMut<WakeTimer>,
    mut shown: Local<u32>,
) {
    let minutes = minutes_to_next_haul(&device);
    if std::mem::replace(&mut *shown, minutes) != minutes {
        refresh.request();
    }
    timer.wake_in(Duration::from_secs(((seconds_to_midnight(&device) - 1) % 60 + 1).into()));
}

fn card(
    In(ResultMenu(number)): In<ResultMenu>,
    words: Res<Words>,
    streak: Streak,
    device: Res<Device>,
    viewport: Res<Viewport>,
) -> Card {
    let progress = streak.history.of(number);
    let is_roomy = viewport.size.y >= 640.0;
    let next = if streak.is_today_done() {
        let minutes = minutes_to_next_haul(&device);
        note(say!(words, "haul-next", hours = minutes / 60, minutes = minutes % 60)).centred()
    } else {
        words.button("haul-play-today", OpenHaul(streak.todays_haul()))
    };
    let others = [
        button(say!(words, "haul-watch", best = progress.best), WatchBest),
        words.button("haul-past", PastHaulsMenu(streak.todays_haul())),
    ];
    let row_width = viewport.size.x.min(CARD_WIDTH) - 100.0;
    let daisy_size = (row_width / f32::from(progress.best)).min(if is_roomy { 34.0 } else { 22.0 });
    let tries = progress.gains.iter().map(|&gain| try_row(&words, &progress, gain, daisy_size));
    let body = vec![
        verdict(&words, &progress, is_roomy),
        column(tries).gap(2.0),
        calendar(&words, &streak),
        next,
        buttons(others),
    ];
    let footer =
        vec![words.button("share-result", ShareHaul(number)).primary().large().single_press()];
    Card { title: say!(words, "haul-title", number), width: CARD_WIDTH, body, footer, ..default() }
}

/// The player's top gain, large, over how it compares with the best.
fn verdict(words: &Words, progress: &HaulProgress, is_roomy: bool) -> Element {
    let gain = progress.top_gain();
    let remark = match progress.has_found_best() {
        true => say!(words, "haul-found", tries = progress.gains.len()),
        false => say!(words, "haul-missed", best = progress.best),
    };
    let spoken = format!("{gain}. {remark}");
    let figure = text(gain.to_string(), if is_roomy { 64 } else { 36 }).bold().tint(palette::AMBER);
    let lines = [figure, text(remark, BODY).bold()];
    column(lines.map(Element::centred)).centred().role(Role::Described(spoken))
}

fn try_row(words: &Words, progress: &HaulProgress, gain: u8, size: f32) -> Element {
    let daisies = progress.daisies(gain, progress.best).map(|is_earned| match is_earned {
        true => picture(Shape::Daisy, size, Color::WHITE),
        false => empty_place(size),
    });
    let figure = row([text(gain.to_string(), LEAD).bold()]).centred().sized(30.0, 22.0);
    let spoken = say!(words, "haul-spoken-try", gain, best = progress.best);
    row(daisies.chain([figure])).centred().role(Role::Described(spoken))
}

/// The last seven days, under the length of the streak.
fn calendar(words: &Words, streak: &Streak) -> Element {
    const SIZE: f32 = 26.0;
    let Day(today) = streak.today();
    let day = |day: u32| {
        let mark = match streak.mark(Day(day)) {
            DayMark::Missed => empty_place(SIZE),
            DayMark::Played => in_place(picture(Shape::Tick, 0.6 * SIZE, palette::AMBER), SIZE),
            DayMark::FoundBest => picture(Shape::Daisy, SIZE, Color::WHITE),
        };
        let name = text(say!(words, "weekday-short", day = Day(day).weekday()), TINY);
        let name = if day == today { name.bold() } else { name.tint(palette::SAND) };
        column([mark, name]).centred().equal_share()
    };
    let length = say!(words, "streak", days = streak.days());
    let days = row((today.saturating_sub(6)..=today).map(day));
    let calendar = column([text(&length, BODY).bold().centred(), days]).gap(4.0).padding(6.0, 8.0);
    calendar.fill(palette::BUTTON).rounded(14.0).role(Role::Described(length))
}

/// The place of a daisy that was not earned.
fn empty_place(size: f32) -> Element {
    in_place(row([]).sized(0.55 * size, 0.55 * size).edge(1.5, palette::FADED).rounded(size), size)
}

fn in_place(mark: Element, size: f32) -> Element {
    row([mark]).centred().sized(size, size)
}
