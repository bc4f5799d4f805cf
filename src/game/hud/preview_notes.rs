//! The notes by the pits of a previewed move: its tolls, and what it takes.

use std::collections::BTreeMap;

use super::tags::pill;
use super::{Hud, with_sign};
use crate::game::theme::{palette, say};
use crate::game::ui::element::{Element, row};
use crate::game::view::SuggestionKind;
use crate::rules::{MoveSummary, Pit, Position, Side};

impl Hud<'_, '_> {
    pub(super) fn preview_notes(&self) -> Vec<Element> {
        let Some(summary) = &self.preview.0 else { return Vec::new() };
        let words = &self.narrator.words;
        let size = self.layout.number_size();
        let mut notes: BTreeMap<Pit, Vec<Element>> = BTreeMap::new();
        let mut add = |pit, label, colour| {
            notes.entry(pit).or_default().push(pill(label, size - 1, colour, true));
        };
        for (pit, side, seeds) in self.scored_preview().map(gains).unwrap_or_default() {
            let is_capture = side == summary.mover() && summary.captured_pits.contains(pit);
            let gain = with_sign(seeds);
            let label = if is_capture { say!(words, "capture-gain", gain) } else { gain };
            add(pit, label, self.seat(side).colour());
        }
        let geometry = self.layout.geometry;
        let is_turned = self.faces_away(self.shown_turn());
        let stack = |(pit, pills): (Pit, Vec<Element>)| {
            // A capture's notes are too long to lie beside the seeds.
            let is_long = summary.captured_pits.contains(pit);
            let at = if is_long { geometry.long_note(pit) } else { geometry.note(pit) };
            self.pinned(row(pills).gap(2.0).centred().upside_down(is_turned), at)
        };
        let prompt = self.prompt_key(summary.pit).map(|key| {
            let prompt = pill(say!(words, key), size - 1, palette::CREAM, true);
            self.pinned(prompt.upside_down(is_turned), geometry.prompt(summary.pit, is_turned))
        });
        notes.into_iter().map(stack).chain(prompt).collect()
    }

    /// The key of the words that tell the player to play the previewed pit, if any are due.
    fn prompt_key(&self, pit: Pit) -> Option<&'static str> {
        if self.focus_state.chosen.is_some() && self.previewed_threat().is_none() {
            return Some("tap-again");
        }
        (self.views.front().suggestion_kind(pit) == Some(SuggestionKind::Hint))
            .then_some("play-this")
    }
}

/// What the move adds to each side's score at each pit. A side's gains add up to its whole gain.
fn gains(summary: &MoveSummary) -> Vec<(Pit, Side, i16)> {
    let MoveSummary { before, after, .. } = summary;
    let captured = |pit| match before.rules().has_wegs() {
        true if summary.captured_pits.contains(pit) => summary.captured_seeds,
        true => 0,
        false => summary.column_seeds_by_pit().get(&pit).copied().unwrap_or(0),
    };
    let held = |position: &Position, pit, side| {
        let counts = position.weg(pit).is_some() && position.counts_for(pit) == side;
        if counts { i16::from(position.seeds(pit)) } else { 0 }
    };
    let gain = |(pit, side): (Pit, Side)| {
        let taken = if side == summary.mover() { captured(pit).into() } else { 0 };
        let gain = taken + held(after, pit, side) - held(before, pit, side);
        (gain != 0).then_some((pit, side, gain))
    };
    Pit::all()
        .flat_map(|pit| [(pit, summary.mover()), (pit, !summary.mover())])
        .filter_map(gain)
        .collect()
}
