//! Labels the places that texts call by a name: Massawa's eyes, Aksum's first pits, and the barns.

use super::Hud;
use super::tags::pill;
use crate::game::theme::{palette, say};
use crate::game::ui::element::Element;
use crate::game::ui::widgets::TINY;
use crate::rules::{Rules, Side};

impl Hud<'_, '_> {
    pub(super) fn place_names(&self) -> Vec<Element> {
        let view = self.views.front();
        let geometry = self.layout.geometry;
        let label = |key, at| {
            self.pinned(pill(say!(self.narrator.words, key), TINY, palette::SAND, false), at)
        };
        let first_pit = match view.rules() {
            Rules::Massawa => Some("mark-eye"),
            Rules::Aksum => Some("mark-first-pit"),
            _ => None,
        };
        let barn = view.presentation.names_barns.then_some("mark-barn");
        let mut labels = Vec::new();
        for side in Side::BOTH {
            labels.extend(first_pit.map(|key| label(key, geometry.first_pit_label(side))));
            labels.extend(barn.map(|key| label(key, geometry.barn_label(side))));
        }
        labels
    }
}
