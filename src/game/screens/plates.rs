//! Each player's name and count, and whose turn it is.

use bevy::prelude::*;

use super::{Menu, View};
use crate::game::actions::{Action, Go};
use crate::game::art::Shape;
use crate::game::board::Seat;
use crate::game::table::Mode;
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::ui::element::{Element, Role, column, nothing, picture, row, text};
use crate::game::ui::widgets::{BODY, LEAD, SMALL, button, icon_button};
use crate::rules::Side;

impl View<'_> {
    pub(super) fn plates(&self) -> Element {
        let near = self.layout.plan.near;
        let far_plate = self.plate(!near).upside_down(self.faces_away(!near));
        let rules = if self.layout.is_wide() {
            text(self.caption(), BODY).tint(palette::SAND).padding(8.0, 0.0)
        } else {
            nothing()
        };
        let spread = |node: &mut Node| node.justify_content = JustifyContent::SpaceBetween;
        let corner =
            row([rules, self.corner_button()]).gap(10.0).style(|node| node.min_width = px(44));
        column([
            row([self.plate(near)])
                .at(self.layout.near)
                .style(|node| node.justify_content = JustifyContent::End),
            row([far_plate, corner]).gap(6.0).style(spread).at(self.layout.far),
        ])
    }

    fn corner_button(&self) -> Element {
        let (icon, label, action) = match self.table.mode {
            Mode::Play => (Shape::Burger, say!(self.words, "menu"), Action::Open(Menu::Game)),
            _ => (Shape::Cross, say!(self.words, "close"), Action::Go(Go::Back)),
        };
        if !self.layout.is_wide() {
            return icon_button(icon, label, action);
        }
        let mut button = button(label, action).padding(16.0, 2.0).gap(8.0);
        button.children.insert(0, picture(icon, 16.0, palette::CREAM));
        button
    }

    fn plate(&self, side: Side) -> Element {
        let (seat, wide) = (self.seat(side), self.layout.is_wide());
        let is_counted_out = !self.sowing.is_active()
            && !matches!(self.table.mode, Mode::Editor(_))
            && self.table.game.position().is_over();
        let tally = self.stage.setup().count(self.table.rules(), is_counted_out).of(side);
        let sum = say!(
            self.words,
            "tally",
            barn = tally.barn,
            wegs = tally.wegs,
            leftover = tally.leftover
        );
        let spoken = say!(
            self.words,
            "spoken-plate",
            name = self.name(side),
            total = tally.total(),
            sum = sum.as_str()
        );

        let is_narrow = self.layout.far.width() < 300.0;
        let one_line = |node: &mut Node| (node.width, node.flex_shrink) = (px(400), 0.0);
        let name =
            if is_narrow && seat == Seat::Far { self.short_name(side) } else { self.name(side) };
        let name =
            text(name, if wide { LEAD } else { BODY }).bold().tint(seat.colour()).style(one_line);
        let sum = text(sum, if is_narrow { 11 } else { SMALL }).tint(palette::SAND).style(one_line);
        let words = column([name, sum]).stretch().style(|node| node.overflow = Overflow::clip());
        let is_in_play = self.sowing.is_active()
            || matches!(self.table.mode, Mode::Editor(_))
            || !self.table.game.is_over();
        let on_turn = is_in_play && self.reader() == side;
        let emblem = if on_turn {
            picture(Shape::Chevron, 12.0, palette::CREAM)
        } else {
            Element::default().sized(12.0, 12.0)
        };
        let plate = row([
            emblem,
            picture(seat.emblem(), if wide { 24.0 } else { 18.0 }, seat.colour()),
            words,
            text(tally.total().to_string(), if wide { 36 } else { 24 }).bold().rigid(),
        ]);
        let plate = plate
            .gap(if wide { 8.0 } else { 4.0 })
            .rounded(14.0)
            .role(Role::Described(spoken))
            .style(|node| {
                node.padding =
                    UiRect { left: px(6), right: px(if wide { 14 } else { 8 }), ..default() };
                (node.height, node.width, node.min_width) =
                    (px(if wide { 58 } else { 44 }), px(280), px(0));
            });
        if on_turn {
            plate.edge(2.0, seat.colour()).fill(palette::CARD)
        } else {
            plate.edge(2.0, palette::GLOW)
        }
    }
}
