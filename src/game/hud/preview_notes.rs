//! The notes by the pits of a previewed move: where it picks up again, its tolls, and what it takes.

use std::collections::BTreeMap;

use super::tags::pill;
use super::{Hud, with_sign};
use crate::game::theme::{palette, say};
use crate::game::ui::element::{Element, column};
use crate::game::ui::widgets::TINY;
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
        let mut add = |pit, label, colour| {
            notes.entry(pit).or_default().push(pill(label, size - 1, colour, true));
        };
        if self.focus_state.chosen.is_some() && self.previewed_threat().is_none() {
            add(summary.pit, say!(words, "tap-again"), palette::CREAM);
        }
        for (pit, seeds) in self.scored_preview().map(captures).unwrap_or_default() {
            add(pit, say!(words, "eats-brief", seeds), self.seat(summary.mover()).colour());
        }
        for (pit, side, seeds) in self.scored_preview().map(gains).unwrap_or_default() {
            add(pit, with_sign(seeds), self.seat(side).colour());
        }
        let geometry = self.layout.geometry;
        let is_turned = self.faces_away(self.shown_turn());
        let stack = |(pit, pills): (Pit, Vec<Element>)| {
            self.pinned(column(pills).gap(1.0).centred().upside_down(is_turned), geometry.note(pit))
        };
        // The pick-ups matter less than the seeds, so they are small, and lie on the route itself.
        let pick_up = |(pit, laps): (Pit, Vec<String>)| {
            let bead =
                pill(laps.join("·"), size.saturating_sub(4).max(TINY), palette::FLAME, false);
            self.pinned(bead.upside_down(is_turned), geometry.pit(pit))
        };
        pick_ups(summary).into_iter().map(pick_up).chain(notes.into_iter().map(stack)).collect()
    }
}

/// The numbers of the laps that begin at each pit, from the second lap on.
fn pick_ups(summary: &MoveSummary) -> BTreeMap<Pit, Vec<String>> {
    let mut pick_ups: BTreeMap<Pit, Vec<String>> = BTreeMap::new();
    for (number, lap) in (1..=MOST_LAPS).zip(summary.laps()).skip(1) {
        let laps = pick_ups.entry(lap.from).or_default();
        if laps.len() < MOST_LAPS_AT_A_PIT {
            laps.push(number.to_string());
        }
    }
    pick_ups
}

/// The seeds that the move takes from each pit.
fn captures(summary: &MoveSummary) -> BTreeMap<Pit, u8> {
    match summary.before.rules().has_wegs() {
        true => summary.captured_pits.map(|pit| (pit, summary.captured_seeds)).collect(),
        false => summary.column_seeds_by_pit(),
    }
}

/// The seeds by which each weg grows or shrinks, and the side for which it counts.
fn gains(summary: &MoveSummary) -> Vec<(Pit, Side, i16)> {
    let MoveSummary { before, after, .. } = summary;
    let gain_at = |pit: Pit| {
        let owner = [before, after].into_iter().find(|it| it.weg(pit).is_some())?.counts_for(pit);
        let held = if before.weg(pit).is_some() { before.seeds(pit) } else { 0 };
        let gain = i16::from(after.seeds(pit)) - i16::from(held);
        (gain != 0).then_some((pit, owner, gain))
    };
    Pit::all().filter_map(gain_at).collect()
}
