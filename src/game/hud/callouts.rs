//! The few words that stand over a pit: how a move ends, where the last one went, a value.

use bevy::prelude::*;

use super::Hud;
use crate::ai::advisor::Value;
use crate::game::sowing::Sowing;
use crate::game::table::{Motive, Report};
use crate::game::theme::{palette, say};
use crate::game::ui::element::{Element, column, row, text};
use crate::game::ui::widgets::SMALL;
use crate::rules::{Ending, Pit, Side};

/// A margin with its sign, and a question mark if it is an estimate.
pub fn signed(value: Value) -> String {
    let sign = ["\u{2212}", "", "+"][(value.margin.signum() + 1) as usize];
    format!("{sign}{}{}", value.margin.unsigned_abs(), if value.exact { "" } else { "?" })
}

impl Hud<'_, '_> {
    pub(super) fn callouts(&self) -> Element {
        let scene = self.table.scene();
        let values = self.table.front().mode.values(scene);
        let best = values.iter().map(|(_, value)| value.margin).max();
        let mut callouts = Vec::from_iter(values.iter().map(|&(pit, value)| {
            let colour = if Some(value.margin) == best { palette::AMBER } else { palette::CREAM };
            self.tag(pit, signed(value), colour, value.exact)
        }));
        if let Some(report) = &self.preview.0 {
            callouts.extend(self.preview_labels(report));
        } else if let Some(((pit, _), why)) = scene.moment.refusal.zip(self.voice.refusal(true)) {
            callouts.push(self.callout(pit, why, palette::CORAL, scene.truth().turn));
        } else if !self.sowing.is_active() {
            callouts.extend(scene.game.last_move().iter().flat_map(|last| self.footprints(last)));
        }
        column(callouts).decorative()
    }

    /// How the last move ended, and after a moment only where it began and ended.
    fn footprints(&self, report: &Report) -> Vec<Element> {
        let (mover, colour) = (report.mover(), self.seat(report.mover()).colour());
        let tag = |pit, key| {
            let tag = self.tag(pit, say!(self.voice.words, key), colour, false);
            tag.upside_down(self.faces_away(self.reader()))
        };
        if *self.sowing == Sowing::JustLanded {
            let is_gain = report.ending.is_some_and(|end| end.captures() || end == Ending::NewWeg);
            let colour = if is_gain { colour } else { palette::SAND };
            vec![self.callout(report.last, self.voice.outcome_in_brief(report), colour, mover)]
        } else if report.start() == report.last {
            vec![tag(report.last, "last-from-to")]
        } else {
            vec![tag(report.start(), "last-from"), tag(report.last, "last-to")]
        }
    }

    /// A previewed move says how it ends. One that is advised says so instead, where it begins.
    fn preview_labels(&self, report: &Report) -> Vec<Element> {
        let (words, start) = (&self.voice.words, report.start());
        let motive = self.table.front().motive(start);
        let (pit, label, colour) = match motive {
            Some(Motive::BetterThan(_)) => (start, say!(words, "mark-better"), palette::AMBER),
            Some(Motive::Hint) => (start, say!(words, "mark-hint"), palette::AMBER),
            _ => (report.last, self.voice.outcome_in_brief(report), palette::CREAM),
        };
        let others = Pit::all().filter(|&other| other != pit);
        let mut labels = Vec::from_iter(others.filter_map(|pit| self.lap_numbers(report, pit)));
        if let Some(Motive::BetterThan(played)) = motive {
            labels.push(self.tag(played, say!(words, "mark-played"), palette::CORAL, true));
        }
        labels.push(self.callout(pit, label, colour, report.mover()));
        labels
    }

    /// The laps that begin at a pit.
    fn lap_numbers(&self, report: &Report, pit: Pit) -> Option<Element> {
        let laps = (1_u8..).zip(&report.laps).filter(|(_, lap)| lap.from == pit);
        let label = match Vec::from_iter(laps.map(|(number, _)| number))[..] {
            [] => return None,
            [only] => say!(self.voice.words, "lap-number", lap = only.to_string()),
            [first, second] => format!("{first}, {second}"),
            [first, .., last] => format!("{first}…{last}"),
        };
        let tag = self.tag(pit, label, palette::CREAM, false);
        Some(tag.upside_down(self.faces_away(report.mover())))
    }

    /// A few characters on a pit's upper rim, in a filled pill or an outlined one.
    fn tag(&self, pit: Pit, label: String, colour: Color, filled: bool) -> Element {
        let (plan, size) = (self.layout.plan, self.layout.number_size().saturating_sub(4).max(11));
        let (fill, ink) = if filled { (colour, palette::INK) } else { (palette::INK, colour) };
        let pill = row([text(label, size).bold().tint(ink)]).padding(6.0, 1.0);
        let pill = pill.fill(fill).edge(1.0, colour).rounded(99.0).rigid();
        let rim = plan.pit(pit) + Vec2::Y * if plan.upright { 0.48 } else { 0.43 };
        row([pill]).centred().at(self.around(rim, Vec2::new(120.0, 30.0)))
    }

    /// A phrase over a pit. Near the window's edge it slides inwards rather than being cut off.
    fn callout(&self, pit: Pit, label: String, colour: Color, reader: Side) -> Element {
        let layout = &self.layout;
        let anchor = layout.on_screen(layout.plan.pit(pit) + Vec2::Y * 0.46) - Vec2::Y * 6.0;
        let left = (anchor.x - 190.0).max(4.0);
        let right = (anchor.x + 190.0).min(layout.viewport.size.x - 4.0);
        let size = layout.number_size().clamp(SMALL, 16);
        let pill = row([text(label.as_str(), size).bold().tint(palette::INK)]).padding(10.0, 3.0);
        let pill = pill.fill(colour).edge(2.0, palette::INK).rounded(99.0).rigid().popping_in();
        let pill = pill.key(format!("{pit} {label}")).upside_down(self.faces_away(reader));
        // The spacers start equal about the pit, and the one at the window's edge runs out first.
        let spacer = |width: f32| {
            let give = (px(width), 1000.0 / width.max(1.0));
            Element::default().style(|node| (node.flex_basis, node.flex_shrink) = give)
        };
        let area = Rect::new(left, anchor.y - 20.0, right, anchor.y + 20.0);
        row([spacer(anchor.x - left), pill, spacer(right - anchor.x)]).at(area)
    }
}
