//! The title screen, where a game sows itself and another is one tap away.

use bevy::prelude::*;

use super::first_game::Told;
use super::guide::OpenGuide;
use super::lessons::LessonsMenu;
use super::play::NewGameMenu;
use super::puzzles::PuzzlesMenu;
use crate::game::board::{Form, Layout};
use crate::game::frame::{Pace, Phase};
use crate::game::library::{PastGames, Resume, Shelf};
use crate::game::save::SaveTrouble;
use crate::game::settings::{Settings, SettingsMenu};
use crate::game::table::sketch::pits;
use crate::game::table::{Game, Mode, QuickGame, Room, Scene, Table, View};
use crate::game::theme::{Shape, Words, palette, say};
use crate::game::ui::element::{Element, Role, column, nothing, picture, row, text};
use crate::game::ui::widgets::{SMALL, grid, note, scroller};
use crate::game::ui::{Layer, Screen};
use crate::rules::{Position, Rules, Side};

/// The moves that lead to the first picture, and those that are then sown: a weg, and a long relay
/// that ends in a capture.
const MOVES: [&str; 2] = ["f1 a3 f2 a2 d1", "b3 e2"];
const ROOM: Room = Room { wide: 140.0, tall: 192.0 };

#[derive(Debug)]
struct Title;

impl Mode for Title {
    fn room(&self, _: &Scene) -> Option<Room> {
        Some(ROOM)
    }

    fn is_read_only(&self) -> bool {
        true
    }
}

pub fn plugin(app: &mut App) {
    let play = |position: Position, pit| position.play(pit).expect("a legal move");
    let game =
        Game::exercise(pits(MOVES[0]).fold(Position::start(Rules::default()), play), Side::South);
    let is_shown = |table: Res<Table>| table.shows_home();
    app.insert_resource(Table::new(View::new(Title, game)))
        .add_systems(Update, plan_next_move.run_if(is_shown).in_set(Phase::Think))
        .add_systems(Update, describe_title.run_if(is_shown).in_set(Phase::Describe));
}

fn plan_next_move(mut table: ResMut<Table>, pace: Res<Pace>) {
    let next = pits(MOVES[1]).nth(table.game().ply()).filter(|_| pace.0 > 0.0);
    if next != table.scene().moment.planned {
        table.front_mut().scene.moment.planned = next;
    }
}

fn describe_title(
    (words, layout, settings): (Res<Words>, Res<Layout>, Res<Settings>),
    (told, trouble, mut shelf): (Res<Told>, Res<SaveTrouble>, Shelf),
    mut screen: ResMut<Screen>,
) {
    let play = words.button("play", QuickGame).large();
    let unfinished = shelf.next_to_play();
    let main = match unfinished {
        Some(id) => vec![words.button("continue", Resume(id)).large().primary(), play],
        None => vec![play.primary()],
    };
    let others = [
        words.button("new-game", NewGameMenu),
        words.button("lessons", LessonsMenu),
        words.button("puzzles", PuzzlesMenu),
        words.button("rules", OpenGuide(settings.rules, 0)),
        words.button("past-games", PastGames(0)),
        words.button("settings", SettingsMenu),
    ]
    .map(Element::quiet);
    let about = match trouble.in_brief(&words) {
        Some(trouble) => note(trouble).tint(palette::CORAL).centred(),
        None if layout.form == Form::Short => nothing(),
        None if told.is_newcomer(shelf.results()) => note(say!(words, "play-note-first")).centred(),
        None => {
            let key = if unfinished.is_some() { "play-note-beside" } else { "play-note" };
            note(say!(words, key, level = words.opponent_name(settings.opponent()))).centred()
        }
    };
    let narrowed = |line: Vec<Element>, width: f32| {
        grid(line.len() as u16, line).style(|node| {
            (node.width, node.max_width) = (percent(100), px(width));
            node.align_self = AlignSelf::Center;
        })
    };
    let (name_size, rows) = match layout.form {
        Form::Wide => (64, [narrowed(main, 520.0), about, narrowed(others.into(), 900.0)]),
        Form::Tall => {
            (48, [narrowed(main, 520.0), about, grid(3, others.map(Element::compact)).gap(0.0)])
        }
        Form::Short => (36, [narrowed(main, 520.0), about, grid(2, others)]),
    };
    let name = text(say!(words, "selus"), name_size).bold().tint(palette::AMBER);
    let tagline_size = match layout.form {
        Form::Short => 11,
        _ if layout.head.width() < 330.0 => SMALL,
        _ => layout.prose_size(),
    };
    let tagline = text(say!(words, "tagline"), tagline_size).tint(palette::SAND).centred();
    let beads = [(0.15, palette::TEAL), (0.22, palette::CORAL), (0.3, palette::AMBER)];
    let bead = |(size, colour)| picture(Shape::Diamond, f32::from(name_size) * size, colour);
    let name = beads.map(bead).into_iter().chain([name.role(Role::Heading)]);
    let name = row(name.chain(beads.into_iter().rev().map(bead))).gap(9.0);
    let heading = column([name, tagline]).centred().at(layout.head);
    let choices = scroller(8.0, rows);
    let choices = if layout.form == Form::Short {
        // A notice would cover Play at the top, so that room is the last to be used.
        let headroom = column([]).sized(0.0, 72.0).style(|node| node.flex_shrink = 1000.0);
        column([headroom, choices.style(|node| node.flex_grow = 0.0)])
            .style(|node| node.justify_content = JustifyContent::Center)
    } else {
        column([choices])
    };
    let choices = choices.padding(0.0, 6.0).at(layout.panel);
    screen.set(Layer::Panel, column([heading, choices]));
}
