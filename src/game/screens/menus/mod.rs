//! The menus: cards that open over the board, one on top of another.

mod game;
mod lists;
mod new_game;
mod result;
mod settings;

use bevy::prelude::*;

use super::View;
use crate::game::actions::Action;
use crate::game::art::Shape;
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::ui::BAND;
use crate::game::ui::element::{Element, Role, column, nothing, picture, row, text};
use crate::game::ui::widgets::{BODY, HEADING, LEAD, SMALL, buttons, icon_button, scroller};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Game,
    NewGame,
    Settings,
    Share,
    /// With the page, from 0.
    PastGames(usize),
    Puzzles,
    AllMoves,
    SetUp,
    Resign,
    Result,
}

#[derive(Resource, Default)]
pub struct Menus(Vec<Menu>);

impl Menus {
    pub fn top(&self) -> Option<Menu> {
        self.0.last().copied()
    }

    /// A menu is never open twice, so the stack cannot grow without end.
    pub fn open(&mut self, menu: Menu) {
        self.0.retain(|open| std::mem::discriminant(open) != std::mem::discriminant(&menu));
        self.0.push(menu);
    }

    pub fn close(&mut self) {
        self.0.pop();
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

struct Card {
    title: String,
    width: f32,
    body: Vec<Element>,
    /// Buttons that stay in sight while the body scrolls.
    footer: Vec<Element>,
}

fn note(note: String) -> Element {
    text(note, SMALL).tint(palette::SAND)
}

impl View<'_> {
    pub(super) fn menu(&self) -> Element {
        let Some(menu) = self.menus.top() else { return nothing() };
        let Card { title, width, body, footer } = match menu {
            Menu::Game => self.game_card(),
            Menu::NewGame => self.new_game_card(),
            Menu::Settings => self.settings_card(),
            Menu::Share => self.share_card(),
            Menu::PastGames(page) => self.past_games_card(page),
            Menu::Puzzles => self.puzzles_card(),
            Menu::AllMoves => self.all_moves_card(),
            Menu::SetUp => self.set_up_card(),
            Menu::Resign => self.resign_card(),
            Menu::Result => self.result_card(),
        };
        let roomy = self.layout.size.min_element() >= 480.0;
        let title = text(title, if roomy { HEADING } else { LEAD })
            .bold()
            .tint(palette::AMBER)
            .role(Role::Heading);
        let close = icon_button(Shape::Cross, say!(self.words, "close"), Action::CloseMenu);
        let footer = if footer.is_empty() { nothing() } else { buttons(footer) };
        let inside =
            column([row([title.stretch(), close]).gap(8.0).rigid(), scroller(10.0, body), footer])
                .gap(10.0);
        let inside = inside
            .padding(if roomy { 22.0 } else { 12.0 }, if roomy { 14.0 } else { 8.0 })
            .style(|node| (node.min_height, node.flex_grow) = (px(0), 1.0));
        let band =
            picture(Shape::Weave, BAND, Color::WHITE).style(|node| node.width = percent(100));
        let card = column([band, inside]).fill(palette::CARD).edge(2.0, palette::FRAME_WOOD).style(
            |node| {
                (node.width, node.max_height) =
                    (px(width.min(self.layout.size.x - 16.0)), percent(100));
                // A form whose rows come and go keeps its size, so that nothing moves under a finger.
                if matches!(menu, Menu::NewGame | Menu::SetUp) {
                    node.height = px(610);
                }
                node.border_radius = BorderRadius::bottom(px(20));
            },
        );
        let scrim = column([card]).centred().padding(8.0, 8.0).fill(palette::SCRIM);
        scrim.role(Role::Modal).key(format!("{menu:?}"))
    }

    /// Controls under a label, or beside it where there is room.
    fn labelled(&self, label: String, controls: impl IntoIterator<Item = Element>) -> Element {
        let (label, controls) = (text(label, BODY).bold(), column(controls).gap(5.0));
        if self.layout.size.x < 600.0 {
            return column([label, controls]).gap(4.0);
        }
        let label = row([label]).sized(128.0, 44.0);
        row([label, controls.stretch()]).gap(8.0).style(|node| node.align_items = AlignItems::Start)
    }
}
