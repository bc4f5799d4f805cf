//! The name plates, which also show whose turn it is, and the corner button.

use bevy::prelude::*;

use super::{Hud, Narrator};
use crate::game::board::Layout;
use crate::game::sowing::Sowing;
use crate::game::theme::{Shape, max_text_width, palette, say, shortened};
use crate::game::ui::Action;
use crate::game::ui::element::{Element, Role, column, nothing, picture, row, text};
use crate::game::ui::widgets::{BODY, LEAD, SMALL, TINY, button, icon_button};
use crate::rules::{Side, Tally};
use crate::session::TurnPhase;

/// The measures of a plate: a line of emblem, name, score and gain, over the bar. A rival's portrait
/// takes the emblem's place, and stands beside both.
pub struct NamePlate {
    pub size: Vec2,
    pub margin: f32,
    pub line: f32,
    pub emblem: f32,
    /// The portrait's size, or 0 without one.
    portrait: f32,
    name_size: u8,
    pub score_size: u8,
}

impl NamePlate {
    pub(super) fn of(hud: &Hud, side: Side) -> NamePlate {
        let size = hud.layout.plate(hud.seat(side)).size();
        let (margin, line, emblem, portrait, name_size, score_size) = match size.x {
            _ if hud.layout.is_wide() => (14.0, 38.0, 18.0, 56.0, LEAD, 30),
            ..190.0 => (6.0, 30.0, 12.0, 0.2 * size.x, SMALL, LEAD),
            _ => (11.0, 30.0, 15.0, 46.0, BODY, 24),
        };
        let portrait = if hud.rival(side).is_some() { portrait } else { 0.0 };
        NamePlate { size, margin, line, emblem, portrait, name_size, score_size }
    }

    /// The distance from the plate's left edge to its bar.
    pub fn bar_left(&self) -> f32 {
        self.margin.max(self.portrait + self.margin * 0.6)
    }

    /// A side's name, with room left for the score and a gain. A long name is first set smaller,
    /// then takes the emblem's place, and only then is cut short.
    pub fn name(&self, narrator: &Narrator, side: Side) -> PlateName {
        let name = narrator.short_name(side);
        // A rival's name is never cut short, so it may take the room of the gain.
        let numbers = if self.portrait > 0.0 { 1.3 } else { 2.2 };
        let right = self.size.x - self.margin - numbers * f32::from(self.score_size);
        let emblem = if self.portrait > 0.0 { 0.0 } else { self.emblem * 1.4 };
        let after_emblem = self.bar_left() + emblem;
        let smaller = if self.name_size == SMALL { TINY } else { SMALL };
        let options =
            [(self.name_size, after_emblem), (smaller, after_emblem), (smaller, self.bar_left())];
        let fits = |&(size, left): &(u8, f32)| left + max_text_width(&name, size) <= right;
        let (size, left) = options.into_iter().find(fits).unwrap_or(options[0]);
        PlateName { text: shortened(&name, size, right - left), size, left }
    }
}

/// A name as its plate shows it.
pub struct PlateName {
    pub text: String,
    pub size: u8,
    /// The distance from the plate's left edge.
    pub left: f32,
}

impl Narrator<'_, '_> {
    /// An icon, with its word beside it where there is room.
    pub fn tool_button(
        &self,
        layout: &Layout,
        icon: Shape,
        key: &str,
        action: impl Into<Action>,
    ) -> Element {
        let label = say!(self.words, key);
        if !layout.is_wide() {
            return icon_button(icon, label, action);
        }
        let button = button(label, action).with_icon(picture(icon, 16.0, palette::CREAM));
        button.padding(16.0, 2.0).gap(8.0).style(|node| node.flex_grow = 0.0)
    }
}

impl Hud<'_, '_> {
    /// `title` takes the far plate's place, in a view that has none.
    pub(super) fn plates(&self, caption: Option<Element>, title: Option<Element>) -> Element {
        let layout = &self.layout;
        let near = self.layout.geometry.near;
        let (icon, key) = if self.views.shows_running() {
            (Shape::Burger, "menu")
        } else {
            (Shape::Cross, "close")
        };
        let action = self.views.front().presentation.corner_action.clone();
        let corner_button = self.narrator.tool_button(layout, icon, key, action);
        let min = Vec2::new(layout.plate(self.seat(!near)).max.x, layout.head.min.y);
        let corner = row([caption, self.badge()].into_iter().flatten().chain([corner_button]))
            .gap(if layout.is_wide() { 20.0 } else { 5.0 })
            .at(Rect { min, ..layout.head });
        let corner = corner.style(|node| node.justify_content = JustifyContent::End);
        let far = match self.views.front().has_plate(!near) {
            true => self.plate(!near),
            false => row(title).padding(10.0, 0.0).at(layout.plate(self.seat(!near))),
        };
        let near = if self.views.front().has_plate(near) { self.plate(near) } else { nothing() };
        column([near, far, corner])
    }

    fn plate(&self, side: Side) -> Element {
        let seat = self.seat(side);
        let narrator = &self.narrator;
        let view = self.views.front();
        let tally = view.setup().score(view.rules(), view.is_at_end()).of(side);
        let Tally { barn, wegs, leftover, .. } = tally;
        let total = view.on_plate(side, tally.total());
        let key = if view.rules().has_wegs() && leftover == 0 { "tally" } else { "tally-left" };
        let sum = say!(narrator.words, key, barn, wegs, leftover);
        let key = match view.presentation.gain_goal {
            Some(_) => "spoken-plate-gain",
            None if view.keeps_secret() => "spoken-plate-hidden",
            None => "spoken-plate",
        };
        let goal = view.goal(side);
        let spoken = say!(narrator.words, key, name = narrator.name(side), total, sum, goal);

        let plate = NamePlate::of(self, side);
        let name = plate.name(narrator, side);
        let has_emblem = name.left > plate.bar_left();
        // A system font may be wider than `max_text_width` guesses, and the score begins a margin later.
        let room = max_text_width(&name.text, name.size) + plate.margin / 2.0;
        let name = row([text(name.text, name.size).bold().tint(seat.colour()).rigid()]);
        let name = name.rigid().style(|node| {
            node.width = px(room);
            node.overflow = Overflow::clip_x();
        });
        let emblem = has_emblem.then(|| picture(seat.emblem(), plate.emblem, seat.colour()));
        let line = row(emblem.into_iter().chain([name])).gap(plate.emblem * 0.4);
        let line = line.at(Rect::new(plate.bar_left() - 1.0, 0.0, plate.size.x, plate.line));
        let portrait = self.rival(side).map_or_else(nothing, |rival| {
            let centre = Vec2::new(plate.portrait, plate.size.y) / 2.0 - 1.0;
            let portrait =
                self.medallions.portrait(rival, self.reaction(side).mood, plate.portrait);
            portrait.at(Rect::from_center_size(centre, Vec2::splat(plate.portrait)))
        });
        let is_last_move_shown = view.session.phase() == TurnPhase::Ending;
        let is_in_play = view.session.controller().is_some() && *self.sowing != Sowing::Deal;
        let has_turns = is_in_play || view.draft.is_some() || is_last_move_shown;
        let is_marked =
            has_turns && narrator.called_winner.0.is_none() && self.shown_turn() == side;
        let faint = |alpha: f32| seat.colour().with_alpha(alpha * f32::from(is_marked));
        let plate = column([line, portrait]).edge(1.0, faint(0.45)).fill(faint(0.025));
        let plate =
            plate.rounded(14.0).at(self.layout.plate(seat)).upside_down(self.faces_away(side));
        plate.role(Role::Described(spoken))
    }
}
