//! The panel by the board: what is going on, and what can be done about it, in each mode.

mod editor;
mod play;
mod review;
mod teaching;

use bevy::prelude::*;

use super::View;
use crate::game::table::Mode;
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::turn::Sowing;
use crate::game::ui::element::{Element, Role, column, nothing, text};
use crate::game::ui::widgets::{BODY, SMALL, buttons, grid, scroller};

/// What a panel is made of.
#[derive(Default)]
struct Panel {
    heading: Option<String>,
    message: String,
    /// What a screen reader hears, if that is not the message.
    spoken: Option<String>,
    is_trouble: bool,
    graph: Option<Element>,
    rows: Vec<Vec<Element>>,
}

impl View<'_> {
    pub(super) fn panel(&self) -> Element {
        let Panel { heading, message, spoken, is_trouble, graph, rows } = match &self.table.mode {
            Mode::Title | Mode::Play => self.play_panel(),
            Mode::Lesson(lesson) => self.lesson_panel(lesson),
            Mode::Guide(guide) => self.guide_panel(guide),
            Mode::Puzzle(run) => self.puzzle_panel(run),
            Mode::Review(review) => self.review_panel(review),
            Mode::Editor(editor) => self.editor_panel(editor),
        };
        let wide = self.layout.is_wide();
        let heading = match heading {
            Some(heading) => text(heading, BODY).bold().tint(palette::AMBER).role(Role::Heading),
            None if wide => nothing(),
            None => text(self.caption(), SMALL).tint(palette::SAND),
        };
        let status = Role::Status(spoken.unwrap_or_else(|| message.clone()));
        let message = text(message, self.prose_size())
            .tint(if is_trouble { palette::CORAL } else { palette::CREAM })
            .role(status)
            .upside_down(self.faces_away(self.reader()) && !self.table.game.is_over());
        let reading = scroller(3.0, [heading, graph.unwrap_or_else(nothing), message]);

        let rows: Vec<Element> = if wide {
            let roomy = |button: Element| {
                button.style(|node| {
                    (node.flex_grow, node.padding.left, node.padding.right) = (0.0, px(18), px(18))
                })
            };
            vec![buttons(rows.into_iter().flatten().map(roomy))]
        } else {
            let is_narrow = self.layout.panel.width() < 330.0;
            let is_crowded = |row: &[Element]| {
                is_narrow && row.len() == 4 && matches!(self.table.mode, Mode::Play)
            };
            rows.into_iter()
                .map(|row| if is_crowded(&row) { grid(2, row) } else { buttons(row) })
                .collect()
        };
        let panel = column([reading].into_iter().chain(rows)).gap(6.0).at(self.layout.panel);
        panel.style(|node| {
            node.padding = if wide { UiRect::right(px(16)) } else { UiRect::vertical(px(4)) }
        })
    }

    /// What goes before the mode's own message: a refused pit, a sowing, a preview or a hint.
    fn interjection(&self) -> Option<Panel> {
        let (words, table) = (&self.words, &self.table);
        let say = |message| Some(Panel { message, ..default() });
        match (*self.sowing, table.game.last_move()) {
            (Sowing::Race, _) => return say(say!(words, "racing")),
            (Sowing::Move, Some(report)) => {
                let message = say!(
                    words,
                    "sowing",
                    who = self.person(report.mover()),
                    name = self.short_name(report.mover()),
                    pit = report.start().to_string()
                );
                return Some(Panel { message, spoken: Some(self.account()), ..default() });
            }
            _ => {}
        }
        if let Some(report) =
            self.preview.0.as_ref().filter(|report| Some(report.start()) != table.suggestion())
        {
            // The pit's own label tells a screen reader this.
            return Some(Panel {
                message: self.forecast(report),
                spoken: Some(self.account()),
                ..default()
            });
        }
        if let Some((pit, cause)) = table.moment.refusal {
            return Some(Panel {
                message: self.refusal(pit, cause),
                is_trouble: true,
                ..default()
            });
        }
        say(self.hint()?)
    }
}
