//! The notes by the pits of a previewed move: where it picks up again, its tolls, and what it takes.

use std::collections::BTreeMap;

use super::Hud;
use super::tags::pill;
use crate::game::theme::{palette, say};
use crate::game::ui::element::{Element, column};
use crate::rules::{MoveSummary, Pit, Side};

/// A longer relay, or a pit that is picked up more often, tells only its first laps.
const MOST_LAPS: u8 = 12;
const MOST_LAPS_AT_A_PIT: usize = 2;

impl Hud<'_, '_> {
    pub(super) fn preview_notes(&self) -> Vec<Element> {
        let Some(summary) = &self.preview.0 else { return Vec::new() };
        let words = &self.narrator.words;
        let size = self.layout.number_size();
        let mut notes: BTreeMap<Pit, Vec<Element>> = BTreeMap::new();
        for (number, lap) in (1..=MOST_LAPS).zip(summary.laps()).filter(|_| summary.lap_count > 1) {
            let at_pit = notes.entry(lap.from).or_default();
            if at_pit.len() < MOST_LAPS_AT_A_PIT {
                // The pick-ups matter less than the seeds, and so are smaller.
                let label = say!(words, "pick-up", lap = number);
                at_pit.push(pill(label, size.saturating_sub(4).max(11), palette::FLAME, false));
            }
        }
        let mut add_seeds = |pit, side, label| {
            notes.entry(pit).or_default().push(pill(
                label,
                size - 1,
                self.seat(side).colour(),
                true,
            ));
        };
        for (pit, side, seeds) in self.scored_preview().map(gains).unwrap_or_default() {
            add_seeds(pit, side, format!("+{seeds}"));
        }
        for (pit, seeds) in self.scored_preview().map(captures).unwrap_or_default() {
            add_seeds(pit, summary.mover(), say!(words, "eats-brief", seeds));
        }
        let stack = |(pit, pills): (Pit, Vec<Element>)| {
            let stack = column(pills).gap(1.0).upside_down(self.faces_away(self.shown_turn()));
            self.pinned(stack.centred(), self.layout.geometry.note(pit))
        };
        notes.into_iter().map(stack).collect()
    }
}

/// The seeds that the move takes from each pit.
fn captures(summary: &MoveSummary) -> BTreeMap<Pit, u8> {
    match summary.before.rules().has_wegs() {
        true => summary.captured_pits.map(|pit| (pit, summary.captured_seeds)).collect(),
        false => summary.column_seeds_by_pit(),
    }
}

/// The seeds by which each weg grows for its side, apart from a capture.
fn gains(summary: &MoveSummary) -> Vec<(Pit, Side, u8)> {
    let MoveSummary { before, after, .. } = summary;
    let gain_at = |pit: Pit| {
        let owner = [before, after].into_iter().find(|it| it.weg(pit).is_some())?.counts_for(pit);
        let held = if before.weg(pit).is_some() { before.seeds(pit) } else { 0 };
        // Where the mover captures, the note on that accounts for the seed that is taken out.
        let is_own_capture = summary.captured_pits.contains(pit) && owner == summary.mover();
        let gain = (after.seeds(pit) + u8::from(is_own_capture)).saturating_sub(held);
        (gain > 0).then_some((pit, owner, gain))
    };
    Pit::all().filter_map(gain_at).collect()
}
