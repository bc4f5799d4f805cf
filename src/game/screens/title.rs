//! The title screen, where a game is one tap away.

use bevy::prelude::*;

use super::{Menu, View};
use crate::game::actions::{Action, Go};
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::ui::Form;
use crate::game::ui::element::{Element, Role, column, nothing, text};
use crate::game::ui::widgets::{SMALL, button, buttons, grid, scroller};

impl View<'_> {
    pub(super) fn title(&self) -> Element {
        let (words, form) = (&self.words, self.layout.form);
        let name_size = match form {
            Form::Wide => 72,
            Form::Tall => 48,
            Form::Short => 36,
        };
        let tagline =
            text(say!(words, "tagline"), if form == Form::Short { 11 } else { self.prose_size() });
        let name =
            text(say!(words, "selus"), name_size).bold().tint(palette::AMBER).role(Role::Heading);
        let heading = column([name, tagline.tint(palette::SAND).centred()]).centred();

        let play = button(say!(words, "play"), Action::Go(Go::QuickGame)).large();
        let is_newcomer = self.achievements.lessons == 0 && self.library.entries().is_empty();
        let main = match self.library.latest_unfinished() {
            Some(entry) => vec![
                button(say!(words, "continue"), Action::Go(Go::Saved(entry.id))).large().primary(),
                play,
            ],
            None if is_newcomer => vec![
                play.primary(),
                button(say!(words, "learn-offer"), Action::Go(Go::Lessons))
                    .large()
                    .edge(2.0, palette::AMBER),
            ],
            None => vec![play.primary()],
        };
        let others = [
            button(say!(words, "new-game"), Action::Open(Menu::NewGame)),
            button(say!(words, "lessons"), Action::Go(Go::Lessons)),
            button(say!(words, "puzzles"), Action::Open(Menu::Puzzles)),
            button(say!(words, "rules"), Action::Go(Go::Guide)),
            button(say!(words, "past-games"), Action::Open(Menu::PastGames(0))),
            button(say!(words, "settings"), Action::Open(Menu::Settings)),
        ];
        let note = match form {
            Form::Short => nothing(),
            _ => {
                text(say!(words, "play-note", level = self.level_name(self.settings.level)), SMALL)
                    .tint(palette::SAND)
                    .centred()
            }
        };
        let narrowed = |element: Element, width: f32| {
            element.style(|node| {
                (node.width, node.max_width, node.align_self) =
                    (percent(100), px(width), AlignSelf::Center)
            })
        };
        let rows = match form {
            Form::Wide => [
                narrowed(grid(main.len() as u16, main), 520.0),
                note,
                narrowed(grid(6, others), 900.0),
            ],
            Form::Tall | Form::Short => [buttons(main), note, grid(2, others)],
        };
        column([
            heading.at(self.layout.far),
            column([scroller(8.0, rows)]).padding(0.0, 2.0).at(self.layout.panel),
        ])
    }
}
