//! The hotspots: invisible controls over the pits and barns, with their texts for screen readers.

use bevy::prelude::*;

use super::Hud;
use super::tags::value_label;
use crate::game::board::pits_from;
use crate::game::settings::PreviewDepth;
use crate::game::theme::say;
use crate::game::ui::element::{Control, ControlKind, Element, Role, column, nothing};
use crate::game::view::{Place, TouchPlace};
use crate::rules::{Pit, PitSet, Side};

impl Hud<'_, '_> {
    pub(super) fn hotspots(&self) -> Element {
        // The near half comes first, so that a screen reader begins with the player's own pits.
        let pits = pits_from(self.layout.geometry.near);
        let threatened: PitSet = self.threats().iter().map(|threat| threat.pit).collect();
        let pits = pits.map(|pit| self.pit_control(pit, threatened.contains(pit)));
        let barns = Side::BOTH.map(|side| self.barn_control(side));
        column(pits.chain(barns).chain(self.threat_controls()))
    }

    pub(super) fn area_around(&self, on_board: Vec2, size: Vec2) -> Rect {
        Rect::from_center_size(self.layout.on_screen(on_board), size)
    }

    fn control(&self, centre: Vec2, size: Vec2, control: Control) -> Element {
        let area = self.area_around(centre, size * self.layout.unit);
        Element::default().at(area).rounded(self.layout.unit * 0.22).role(Role::Control(control))
    }

    fn pit_control(&self, pit: Pit, is_threatened: bool) -> Element {
        let view = self.views.front();
        let geometry = self.layout.geometry;
        let is_offered = view.offered(&self.settings).contains(pit);
        let is_open = view.draft.is_some() || is_offered;
        let kind = ControlKind::Hotspot(pit.to_string());
        let mut control =
            Control::new(kind, self.spoken_pit(pit, is_threatened), TouchPlace(Place::Pit(pit)));
        control.enabled = is_open && !self.sowing.is_active();
        control.repeats = view.draft.is_some();
        // A move that the board points out has been previewed already.
        let has_preview = view.preview_depth(self.settings.preview_depth) != PreviewDepth::Off
            && view.suggestion_kind(pit).is_none();
        control.previews = has_preview && !self.settings.one_tap && is_offered;
        self.control(geometry.pit(pit), geometry.cell(), control).key(pit.to_string())
    }

    fn spoken_pit(&self, pit: Pit, is_threatened: bool) -> String {
        let narrator = &self.narrator;
        let view = self.views.front();
        let setup = view.setup();
        let seeds = setup.seeds[pit.index()];
        let mut parts = vec![
            say!(narrator.words, "spoken-pit", pit, seeds),
            narrator.about("spoken-half", setup.territory.owner(pit)),
        ];
        parts.extend(setup.wegs[pit.index()].map(|maker| narrator.about("spoken-weg", maker)));
        parts.extend(is_threatened.then(|| say!(narrator.words, "spoken-threat")));
        let valued = view.annotations.values.iter().find(|(valued, _)| *valued == pit);
        parts.extend(valued.map(|&(_, value)| value_label(value)));
        match self.preview.0.as_ref().filter(|summary| summary.pit == pit) {
            Some(summary) => format!("{}. {}", parts.join(", "), narrator.forecast(summary)),
            None => parts.join(", "),
        }
    }

    fn barn_control(&self, side: Side) -> Element {
        let Some(draft) = self.views.front().draft else { return nothing() };
        let geometry = self.layout.geometry;
        let seat = self.seat(side);
        let seeds = draft.setup.barns[side];
        let name = say!(self.narrator.words, "spoken-barn", name = self.narrator.name(side), seeds);
        // The control keeps clear of the pits, so it reaches out to the edge of the slab.
        let centre = geometry.barn(seat).normalize() * 3.5;
        let control = Control::new(ControlKind::Button, name, TouchPlace(Place::Barn(side)));
        self.control(centre, (geometry.bowl(Place::Barn(side)) * 2.0).max(Vec2::ONE), control)
    }
}
