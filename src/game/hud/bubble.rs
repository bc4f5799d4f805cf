//! The bubble: a short message on a card, in the full-board layout. It covers no pit.

use bevy::prelude::*;

use super::Hud;
use crate::game::board::{ScreenShape, Seat};
use crate::game::theme::palette;
use crate::game::ui::MIN_TOUCH_SIZE;
use crate::game::ui::element::{Element, Role, column, row, text};
use crate::game::ui::widgets::{BODY, LEAD, SMALL};

/// A short message that the player must notice, with its border colour and buttons.
pub struct Bubble {
    pub text: String,
    pub edge: Color,
    pub buttons: Vec<Element>,
}

impl Hud<'_, '_> {
    /// The area over the buttons, from the near plate to the edge. With that plate a tall screen needs
    /// none, as its bubble is above the buttons anyway.
    pub(super) fn tools_area(&self) -> Option<Rect> {
        let layout = &self.layout;
        let tools = layout.tools?;
        let plate = layout.plate(Seat::Near);
        let has_plate = self.views.front().has_plate(layout.geometry.near);
        let left = if has_plate { plate.max.x + 4.0 } else { plate.min.x };
        let area = Rect::new(left, layout.board.center().y, tools.max.x, tools.max.y);
        (layout.shape != ScreenShape::Tall || !has_plate).then_some(area)
    }

    /// The bubble stands at the foot of `area`, or without one in its usual place.
    pub(super) fn bubble(&self, bubble: Bubble, area: Option<Rect>) -> Element {
        let layout = &self.layout;
        let is_tall = self.layout.shape == ScreenShape::Tall;
        let is_at_foot = is_tall || area.is_some();
        let area = match area {
            Some(area) => area,
            None if is_tall => Rect { min: layout.head.min, ..layout.panel },
            None => self.head_area(&bubble),
        };
        let size = match area.width() {
            700.0.. => LEAD,
            ..340.0 => SMALL,
            _ if layout.shape == ScreenShape::Short => SMALL,
            _ => BODY,
        };
        let is_stacked = is_tall && bubble.buttons.len() > 1;
        let words = text(bubble.text, size).bold().decorative();
        // A button has its label as its key, or Skip would inherit the focus from Next.
        let buttons = bubble.buttons.into_iter().map(|button| {
            let label = button.texts().concat();
            button.key(label).text_size(size.min(BODY)).padding(12.0, 2.0)
        });
        let buttons = row(buttons).gap(6.0).rigid();
        let card = if is_stacked {
            column([words.centred(), buttons]).gap(4.0).padding(10.0, 6.0)
        } else {
            row([words.stretch(), buttons]).gap(8.0).padding(10.0, 4.0)
        };
        let card = card.style(|node| node.min_height = px(MIN_TOUCH_SIZE));
        let card = card.fill(palette::INK).edge(2.0, bubble.edge).rounded(18.0);
        let card = card.role(Role::Surface).rigid().popping_in();
        let end = if is_at_foot { JustifyContent::End } else { JustifyContent::Start };
        column([card]).at(area).style(|node| node.justify_content = end)
    }

    /// The area from the far plate to the corner button, or over that plate if this is too narrow.
    fn head_area(&self, bubble: &Bubble) -> Rect {
        let head = self.layout.head;
        let plate = self.layout.plate(Seat::Far);
        let corner_width = if self.layout.is_wide() { 140.0 } else { MIN_TOUCH_SIZE + 6.0 };
        let badge_width = if self.layout.is_wide() { 84.0 } else { 52.0 };
        let right = head.max.x - corner_width - self.badge().map_or(0.0, |_| badge_width);
        let is_brief = bubble.buttons.len() < 2 && bubble.text.chars().count() < 45;
        let min_width = if is_brief { 270.0 } else { 560.0 };
        let left = if right - plate.max.x < min_width { head.min.x } else { plate.max.x + 8.0 };
        Rect::new(left, head.min.y, right, self.layout.board.center().y)
    }
}
