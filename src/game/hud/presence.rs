//! By the plates: a light for who is online in a live game, and a tag for what a friend or a rival says.

use bevy::prelude::*;

use super::plates::NamePlate;
use super::{Hud, Panel};
use crate::game::board::ScreenShape;
use crate::game::theme::{palette, say};
use crate::game::ui::MIN_TOUCH_SIZE;
use crate::game::ui::element::{Element, Role, column, nothing, row, text};
use crate::game::ui::widgets::{BODY, SMALL};
use crate::rules::Side;

const LIGHT_SIZE: f32 = 11.0;

impl Hud<'_, '_> {
    pub(super) fn presence_and_phrases(&self, panel: &Panel) -> Element {
        let light = |side| panel.presence[side].map_or_else(nothing, |it| self.light(side, it));
        // On its side, a screen has the bubble where the rival's tag would be.
        let has_room = panel.bubble.is_none() || self.layout.shape == ScreenShape::Tall;
        let rival_speech = |side| if has_room { self.rival_speech(side) } else { None };
        let speech = |side| panel.speech[side].clone().or_else(|| rival_speech(side));
        let tag = |side| speech(side).map_or_else(nothing, |it| self.phrase(side, &it));
        column(Side::BOTH.into_iter().flat_map(|side| [light(side), tag(side)]))
    }

    /// The light at the emblem's corner. For a player who is away it is out, and only spoken.
    fn light(&self, side: Side, is_online: bool) -> Element {
        let plate = NamePlate::of(self, side);
        let area = self.layout.plate(self.seat(side));
        let emblem = area.min + Vec2::new(plate.margin + plate.emblem / 2.0, plate.line / 2.0);
        let centre = emblem + plate.emblem * Vec2::splat(-0.5);
        let (key, light) = if is_online {
            (
                "spoken-online",
                row([]).fill(palette::LEAF).edge(2.0, palette::INK).rounded(LIGHT_SIZE),
            )
        } else {
            ("spoken-away", row([]))
        };
        let light = light.at(Rect::from_center_size(centre, Vec2::splat(LIGHT_SIZE)));
        light.role(Role::Described(self.narrator.about(key, side)))
    }

    fn phrase(&self, side: Side, phrase: &str) -> Element {
        let seat = self.seat(side);
        let plate = self.layout.plate(seat);
        let is_below = plate.min.y < self.layout.board.center().y;
        let right = self.layout.head.max.x;
        let area = if !is_below {
            // The status line may lie between the near plate and the board.
            let bottom = plate.min.y.min(self.layout.board.max.y);
            Rect::new(plate.min.x + 6.0, bottom - MIN_TOUCH_SIZE, right, bottom)
        } else if self.layout.shape == ScreenShape::Short && self.layout.tools.is_some() {
            // The pits come right up to the plate here.
            Rect::new(plate.max.x + 6.0, plate.min.y, right - 2.5 * MIN_TOUCH_SIZE, plate.max.y)
        } else {
            Rect::new(plate.min.x + 6.0, plate.max.y + 4.0, right, plate.max.y + 36.0)
        };
        let spoken =
            say!(self.narrator.words, "spoken-phrase", name = self.narrator.name(side), phrase);
        // The tag's sharp corner points at the speaker.
        let [upper, lower] = if is_below { [px(3), px(18)] } else { [px(18), px(3)] };
        let size = if area.width() < 330.0 { SMALL } else { BODY };
        let tag = row([text(phrase, size).bold().tint(palette::INK)]).padding(12.0, 5.0);
        let tag = tag.fill(seat.colour()).role(Role::Announced(spoken)).key(phrase).popping_in();
        let tag =
            tag.style(|it| it.border_radius = BorderRadius::new(upper, px(18), px(18), lower));
        row([tag]).at(area)
    }
}
