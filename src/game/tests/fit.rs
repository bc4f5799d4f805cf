//! Every screen fits every window, in every language.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

use super::driver::Driver;
use super::games::GAME;
use crate::game::actions::{Action, Command, Go, Setting};
use crate::game::save::Speed;
use crate::game::screens::Menu;
use crate::game::table::LESSONS;
use crate::game::theme::words::Language;
use crate::game::ui::{Outline, Part};
use crate::record;

const WINDOWS: [(f32, f32); 7] = [
    (360.0, 640.0),
    (640.0, 360.0),
    (844.0, 390.0),
    (768.0, 1024.0),
    (800.0, 600.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
];

/// A wrapped line is measured with the space that ends it.
const TRAILING_SPACE: f32 = 5.0;

fn tour() -> Vec<Action> {
    let open = |text: &str| Action::from(record::read_text(text));
    let mut tour = vec![Action::Go(Go::Title)];
    tour.extend([Menu::Settings, Menu::Puzzles, Menu::NewGame].map(Action::Open));
    tour.extend([true, false].map(|friend| Action::Set(Setting::AgainstFriend(friend))));
    tour.extend([open("#rules=selus,opening=long,wegs=half&north=6"), open(GAME), open("a1 zz")]);
    tour.push(Action::DismissNotice);
    tour.extend(
        [Menu::Result, Menu::Game, Menu::Share, Menu::PastGames(0), Menu::Resign].map(Action::Open),
    );
    tour.extend([Action::Go(Go::Moves), Action::Open(Menu::AllMoves)]);
    tour.extend([Go::Review, Go::Editor].map(Action::Go));
    tour.extend([Action::Open(Menu::SetUp), Action::Go(Go::Puzzle(0)), Action::Go(Go::Lessons)]);
    tour.extend(vec![Action::Do(Command::Redo); LESSONS.len() - 1]);
    tour.push(Action::Go(Go::Guide));
    tour.extend(vec![Action::Do(Command::Redo); 7]);
    tour
}

fn faults(driver: &mut Driver, window: Rect) -> Vec<String> {
    let items: Vec<_> = driver.get::<Outline>().reachable().cloned().collect();
    let mut faults = Vec::new();
    let mut controls: Vec<(Rect, &str)> = Vec::new();
    for item in &items {
        let rect = driver.rect(item.entity);
        // What can be scrolled to need only fit sideways.
        let room = item.scroller.map_or(window, |area| {
            let area = driver.rect(area);
            Rect::new(area.min.x, f32::MIN, area.max.x, f32::MAX)
        });
        if room.inflate(1.0).union(rect) != room.inflate(1.0) {
            faults.push(format!("clipped: {:?}", item.part));
        }
        match &item.part {
            Part::Scroller if rect.height() < 20.0 => faults.push("no room to read".to_owned()),
            Part::Control(control) => {
                if rect.size().min_element() < 43.5 {
                    faults.push(format!("small: {} {}", control.name, rect.size()));
                }
                let seen = item.scroller.map_or(rect, |area| rect.intersect(driver.rect(area)));
                // A notice lies over the top of the screen by design.
                let is_notice = control.action == Action::DismissNotice;
                let overlapped = controls.iter().find(|(other, _)| {
                    !is_notice && other.intersect(seen).size().min_element() > 1.5
                });
                faults.extend(
                    overlapped.map(|(_, name)| format!("overlap: {name} and {}", control.name)),
                );
                controls.push((seen, &control.name));
            }
            _ => {}
        }
    }
    let world = driver.app.world_mut();
    for (text, laid_out, node, parent) in
        world.query::<(&Text, &TextLayoutInfo, &ComputedNode, &ChildOf)>().iter(world)
    {
        let width = laid_out.size.x / node.inverse_scale_factor;
        let holder = world.get::<ComputedNode>(parent.parent()).unwrap().size.x;
        if holder > 0.0 && width > holder + TRAILING_SPACE / node.inverse_scale_factor {
            faults.push(format!("too long: {}", text.0));
        }
        if holder > 0.0 && node.size.y < 8.0 && !text.is_empty() {
            faults.push(format!("invisible: {}", text.0));
        }
    }
    faults
}

#[test]
fn nothing_is_clipped_overlapping_or_too_small_to_touch() {
    let mut driver = Driver::new();
    driver.act(Action::Set(Setting::Speed(Speed::Instant)));
    let mut found = Vec::new();
    for (width, height) in WINDOWS {
        driver.resize(width, height);
        for language in Language::ALL {
            driver.act(Action::Set(Setting::Language(Some(language))));
            for (stop, action) in tour().into_iter().enumerate() {
                driver.act(action);
                let faults = faults(&mut driver, Rect::new(0.0, 0.0, width, height));
                found.extend(
                    faults
                        .into_iter()
                        .map(|fault| format!("{width}×{height}, stop {stop}: {fault}")),
                );
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
