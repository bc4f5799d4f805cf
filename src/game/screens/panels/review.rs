//! The move list, and the review with its graph.

use bevy::prelude::*;

use super::Panel;
use crate::ai::advisor::{Value, Verdict};
use crate::game::actions::{Action, Command, Go};
use crate::game::art::Shape;
use crate::game::board::Seat;
use crate::game::screens::{Menu, View};
use crate::game::table::Review;
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::ui::element::{Element, Kind, Role, column, picture, row, text};
use crate::game::ui::widgets::{button, icon_button};

impl View<'_> {
    pub(super) fn review_panel(&self, review: &Review) -> Panel {
        let (words, game) = (&self.words, &self.table.game);
        let mut previous =
            icon_button(Shape::Chevron, say!(words, "previous-move"), Action::Do(Command::Undo));
        previous.children[0].look.half_turns = 1.0;
        let resume = if review.is_judged() {
            say!(words, "try-from-here")
        } else {
            say!(words, "play-from-here")
        };
        let stepper = vec![
            previous.enabled(game.ply() > 0),
            icon_button(Shape::Chevron, say!(words, "next-move"), Action::Do(Command::Redo))
                .enabled(!game.is_at_latest()),
            button(resume, Action::Go(Go::FromHere)).enabled(!game.position().is_over()),
        ];
        // The stepper comes where the moves, which change, cannot shift it.
        let rows =
            |moves| if self.layout.is_wide() { vec![stepper, moves] } else { vec![moves, stepper] };
        if review.is_judged() {
            let rows = rows(self.costly_moves(review));
            Panel {
                message: self.verdict(review),
                graph: Some(self.graph(review)),
                rows,
                ..default()
            }
        } else {
            let message = format!(
                "{} {}",
                say!(words, "move-of", number = game.ply(), moves = game.length()),
                self.narration().unwrap_or_default()
            );
            Panel { message, rows: rows(self.nearby_moves()), ..default() }
        }
    }

    fn move_button(&self, label: String, ply: usize) -> Element {
        let chosen = ply == self.table.game.ply();
        let button = button(label, Action::Do(Command::Seek(ply))).kind(Kind::Choice(chosen));
        if chosen { button.fill(palette::CREAM).tint(palette::INK).bold() } else { button }
    }

    /// The button that leads to the position after move number `ply`.
    pub fn listed_move(&self, ply: usize) -> Element {
        let game = &self.table.game;
        let Some(before) = ply.checked_sub(1) else {
            return self.move_button(say!(self.words, "beginning"), 0);
        };
        let mover = self.seat(game.record.position_at(before).turn());
        let mut button =
            self.move_button(format!("{ply}.\u{a0}{}", game.record.moves()[before]), ply).gap(4.0);
        button.children.insert(0, picture(mover.emblem(), 11.0, mover.colour()));
        button
    }

    /// As many moves round the current one as there is room for, and the way to the rest.
    fn nearby_moves(&self) -> Vec<Element> {
        let (game, width) = (&self.table.game, self.layout.panel.width());
        let room =
            (if self.layout.is_wide() { (width - 390.0) / 104.0 } else { (width - 92.0) / 80.0 }
                as usize)
                .max(1);
        let first =
            game.ply().saturating_sub(room / 2).min((game.length() + 1).saturating_sub(room));
        let all = button(say!(self.words, "all-moves"), Action::Open(Menu::AllMoves));
        [all]
            .into_iter()
            .chain((first..=game.length()).take(room).map(|ply| self.listed_move(ply)))
            .collect()
    }

    fn costly_moves(&self, review: &Review) -> Vec<Element> {
        let game = &self.table.game;
        let button = |(ply, verdict): (usize, Verdict)| {
            let (number, pit) = (ply + 1, game.record.moves()[ply]);
            let lost = format!("{}{}", if verdict.exact { "" } else { "~" }, verdict.lost);
            let label = say!(
                self.words,
                if self.layout.is_wide() { "costly" } else { "costly-brief" },
                number = number,
                lost = lost
            );
            self.move_button(label, ply).named(say!(
                self.words,
                "spoken-costly",
                number = number,
                pit = pit.to_string(),
                lost = verdict.lost
            ))
        };
        review.costliest(game).into_iter().map(button).collect()
    }

    fn verdict(&self, review: &Review) -> String {
        let (words, game) = (&self.words, &self.table.game);
        let Some(&played) = game.record.moves().get(game.ply()) else {
            return match (review.is_complete(), review.costliest(game).len()) {
                (false, _) => say!(words, "review-working"),
                (true, 0) => say!(words, "review-flawless"),
                (true, _) => say!(words, "review-ready"),
            };
        };
        let mover = game.position().turn();
        let head = say!(
            words,
            "review-move",
            number = game.ply() + 1,
            who = self.person(mover),
            name = self.short_name(mover),
            pit = played.to_string()
        );
        let Some(verdict) = review.verdict(game.ply()) else {
            return format!("{head} {}", say!(words, "review-working"));
        };
        let certainty = if verdict.exact { "exact" } else { "estimate" };
        let judgement = say!(
            words,
            "review-verdict",
            certainty = certainty,
            lost = verdict.lost,
            best = verdict.best.to_string()
        );
        format!("{head} {judgement} {}", self.outlook(mover, verdict.value, true))
    }

    /// A bar for each position: up while the near player leads, filled if exact and hollow if not.
    fn graph(&self, review: &Review) -> Element {
        let game = &self.table.game;
        let margins: Vec<_> = (0..=game.length())
            .map(|ply| review.margin(game, ply, self.layout.plan.near))
            .collect();
        let tallest = margins
            .iter()
            .flatten()
            .map(|value| value.margin.unsigned_abs())
            .max()
            .unwrap_or(0)
            .max(8);
        let bar = |(ply, margin): (usize, &Option<Value>)| {
            let bar = margin.map(|value| {
                let share =
                    (50.0 * f32::from(value.margin.unsigned_abs()) / f32::from(tallest)).max(3.0);
                let (colour, top) = match value.margin {
                    0 => (palette::SAND, 48.5),
                    1.. => (Seat::Near.colour(), 50.0 - share),
                    _ => (Seat::Far.colour(), 50.0),
                };
                let bar = Element::default().edge(1.0, colour).fill(if value.exact {
                    colour
                } else {
                    Color::NONE
                });
                bar.style(|node| {
                    (node.position_type, node.top, node.height, node.left, node.width) = (
                        PositionType::Absolute,
                        percent(top),
                        percent(share),
                        percent(12),
                        percent(76),
                    )
                })
            });
            let level = Element::default().fill(palette::BUTTON_EDGE).style(|node| {
                (node.position_type, node.top, node.width, node.height) =
                    (PositionType::Absolute, percent(50), percent(100), px(1));
            });
            let slot = column([level].into_iter().chain(bar))
                .stretch()
                .style(|node| node.height = percent(100));
            if ply == game.ply() { slot.fill(palette::BUTTON).rounded(3.0) } else { slot }
        };
        let height = if self.layout.is_wide() { 68.0 } else { 44.0 };
        let bars = row(margins.iter().enumerate().map(bar))
            .stretch()
            .padding(4.0, 3.0)
            .fill(palette::INK)
            .edge(1.0, palette::BUTTON_EDGE)
            .rounded(6.0)
            .style(|node| node.height = px(height));
        let key = |exact: bool, label: String| {
            let swatch = Element::default()
                .sized(8.0, 10.0)
                .edge(1.0, palette::SAND)
                .fill(if exact { palette::SAND } else { Color::NONE });
            row([swatch, text(label, 11).tint(palette::SAND)]).gap(4.0)
        };
        let legend = column([
            text(say!(self.words, "graph-scale", seeds = tallest), 11).tint(palette::SAND),
            key(true, say!(self.words, "exact")),
            key(false, say!(self.words, "estimate")),
        ]);
        let known = margins.iter().flatten();
        let spoken = say!(
            self.words,
            "spoken-graph",
            exact = known.clone().filter(|value| value.exact).count(),
            known = known.count(),
            positions = margins.len()
        );
        row([bars, legend.rigid()]).gap(8.0).role(Role::Described(spoken))
    }
}
