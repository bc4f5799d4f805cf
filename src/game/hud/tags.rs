//! The few characters that stand by a pit: a move's value, a review's mark, or a preview's gain.

use bevy::prelude::*;

use super::Hud;
use crate::ai::advisor::Value;
use crate::game::table::{Motive, Suggestion};
use crate::game::theme::{palette, say};
use crate::game::ui::element::{Element, column, row, text};
use crate::rules::Pit;

/// A margin with its sign, and a question mark if it is an estimate.
pub fn signed(value: Value) -> String {
    let sign = ["\u{2212}", "", "+"][(value.margin.signum() + 1) as usize];
    format!("{sign}{}{}", value.margin.unsigned_abs(), if value.exact { "" } else { "?" })
}

impl Hud<'_> {
    pub(super) fn tags(&self) -> Element {
        let (view, words) = (self.table.front(), &self.voice.words);
        let values = view.mode.values(&view.scene);
        let best = values.iter().map(|(_, value)| value.margin).max();
        let mut tags = Vec::from_iter(values.iter().map(|&(pit, value)| {
            let colour = if Some(value.margin) == best { palette::AMBER } else { palette::CREAM };
            self.tag(pit, signed(value), colour, value.exact)
        }));
        if let Some(Suggestion(better, Motive::BetterThan(played))) = view.suggestion()
            && !self.sowing.is_active()
        {
            tags.push(self.tag(played, say!(words, "mark-played"), palette::CORAL, false));
            tags.push(self.tag(better, say!(words, "mark-better"), palette::AMBER, true));
        }
        let gain = self.gain().filter(|_| tags.is_empty());
        column(tags.into_iter().chain(gain)).decorative()
    }

    /// What the previewed move wins, beside the pit where it ends.
    fn gain(&self) -> Option<Element> {
        let report = self.foreseen()?;
        let [before, after] =
            [report.before, report.after].map(|it| it.score().of(report.mover()).total());
        let gain = after.checked_sub(before).filter(|&gain| gain > 0)?;
        let (colour, size) = (self.seat(report.mover()).colour(), self.layout.number_size());
        let pill = pill(format!("+{gain}"), size, colour, true);
        let pill = pill.upside_down(self.faces_away(report.mover()));
        Some(self.pinned(pill, self.layout.plan.lane(report.last)))
    }

    /// It hangs on the pit's lower rim.
    fn tag(&self, pit: Pit, label: String, colour: Color, filled: bool) -> Element {
        let size = self.layout.number_size().saturating_sub(5).max(11);
        self.pinned(pill(label, size, colour, filled), self.layout.plan.pit(pit) - Vec2::Y * 0.48)
    }

    fn pinned(&self, pill: Element, on_board: Vec2) -> Element {
        row([pill]).centred().at(self.around(on_board, Vec2::new(120.0, 30.0)))
    }
}

/// Filled, or only outlined.
fn pill(label: String, size: u8, colour: Color, filled: bool) -> Element {
    let (fill, ink) = if filled { (colour, palette::INK) } else { (palette::INK, colour) };
    let pill = row([text(label, size).bold().tint(ink)]).padding(5.0, 0.0);
    pill.fill(fill).edge(1.0, colour).rounded(99.0).rigid()
}
