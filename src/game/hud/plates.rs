//! Each player's name and count, and whose turn it is.

use bevy::prelude::*;

use super::Hud;
use crate::game::board::Seat;
use crate::game::table::Back;
use crate::game::theme::{Shape, palette, say, shortened};
use crate::game::ui::TARGET;
use crate::game::ui::element::{Element, Role, column, nothing, picture, row, text};
use crate::game::ui::widgets::{BODY, LEAD, SMALL, button, icon_button};
use crate::rules::{Side, Tally};

const PLATE_WIDTH: f32 = 280.0;
const EXTRA_WIDTH: f32 = 104.0;

impl Hud<'_, '_> {
    pub(super) fn plates(&self, caption: Element, extra: Option<Element>) -> Element {
        let near = self.layout.plan.near;
        let far_plate = self.plate(!near, TARGET).upside_down(self.faces_away(!near));
        let rules = caption.padding(8.0, 0.0);
        let corner =
            row([if self.layout.is_wide() { rules } else { nothing() }, self.corner_button()]);
        let corner = corner.gap(10.0).style(|node| node.min_width = px(44));
        let justified = |how| move |node: &mut Node| node.justify_content = how;
        let (under, beside) = if self.layout.is_wide() { (extra, None) } else { (None, extra) };
        let plate = self.plate(near, if beside.is_some() { EXTRA_WIDTH } else { 0.0 });
        let beside = beside.map_or_else(nothing, |button| {
            button.sized(EXTRA_WIDTH, TARGET).style(|node| node.flex_grow = 0.0)
        });
        let corner_at = Vec2::new(self.layout.near.max.x, self.layout.panel.max.y);
        let place = Rect::from_corners(corner_at - Vec2::new(PLATE_WIDTH, TARGET), corner_at);
        let under = under.map_or_else(nothing, |button| button.at(place));
        let below = row([beside, plate]).gap(6.0).style(justified(JustifyContent::End));
        let above =
            row([far_plate, corner]).gap(6.0).style(justified(JustifyContent::SpaceBetween));
        column([under, below.at(self.layout.near), above.at(self.layout.far)])
    }

    fn corner_button(&self) -> Element {
        let (icon, label, action) = if self.table.shows_running() {
            (Shape::Burger, say!(self.voice.words, "menu"), self.table.front().mode.escape())
        } else {
            (Shape::Cross, say!(self.voice.words, "close"), Back.into())
        };
        if !self.layout.is_wide() {
            return icon_button(icon, label, action);
        }
        let mut button = button(label, action).padding(16.0, 2.0).gap(8.0);
        button.children.insert(0, picture(icon, 16.0, palette::CREAM));
        button
    }

    /// `beside` is the width of the button that shares its row.
    fn plate(&self, side: Side, beside: f32) -> Element {
        let (seat, wide) = (self.seat(side), self.layout.is_wide());
        let (voice, scene) = (&self.voice, self.table.scene());
        let is_at_rest = !self.sowing.is_active() && scene.draft.is_none();
        let is_counted_out = is_at_rest && scene.game.position().is_over();
        let tally = self.shown.setup().count(scene.rules(), is_counted_out).of(side);
        let (Tally { barn, wegs, leftover, .. }, total) = (tally, tally.total());
        let sum = say!(voice.words, "tally", barn, wegs, leftover);
        let name = voice.name(side);
        let spoken = say!(voice.words, "spoken-plate", name = &name, total, sum = &sum);

        let width = (self.layout.far.width() - beside - 6.0).min(PLATE_WIDTH);
        let is_narrow = width < 250.0;
        let one_line = |node: &mut Node| (node.width, node.flex_shrink) = (px(400), 0.0);
        let name = if is_narrow && seat == Seat::Far { voice.short_name(side) } else { name };
        // Bevy cannot clip a text that is turned over.
        let (size, taken) = if wide { (LEAD, 126.0) } else { (BODY, 88.0) };
        let name = text(shortened(&name, size, width - taken), size);
        let name = name.bold().tint(seat.colour()).style(one_line);
        let sum = text(sum, if is_narrow { 11 } else { SMALL }).tint(palette::SAND).style(one_line);
        let sum = if width - taken < 100.0 { nothing() } else { sum };
        let words = column([name, sum]).stretch().style(|node| node.overflow = Overflow::clip());
        let on_turn = !(is_at_rest && scene.game.is_over()) && self.reader() == side;
        let arrow = picture(Shape::Chevron, 12.0, palette::CREAM);
        let arrow = if on_turn { arrow } else { Element::default().sized(12.0, 12.0) };
        let emblem = picture(seat.emblem(), if wide { 24.0 } else { 18.0 }, seat.colour());
        let total = text(total.to_string(), if wide { 36 } else { 24 }).bold().rigid();
        let (gap, right, height) = if wide { (8.0, 14, 58) } else { (4.0, 8, 44) };
        let plate = row([arrow, emblem, words, total]).gap(gap).rounded(14.0).style(|node| {
            node.padding = UiRect { left: px(6), right: px(right), ..default() };
            (node.height, node.width, node.min_width) = (px(height), px(PLATE_WIDTH), px(0));
        });
        let (edge, fill) =
            if on_turn { (seat.colour(), palette::CARD) } else { (palette::GLOW, Color::NONE) };
        plate.edge(2.0, edge).fill(fill).role(Role::Described(spoken))
    }
}
