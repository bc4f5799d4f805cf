//! What is written on the board: the counts, the pits as controls, and callouts.

use bevy::prelude::*;

use super::View;
use crate::game::actions::Action;
use crate::game::board::Place;
use crate::game::table::{Mode, Report};
use crate::game::theme::palette;
use crate::game::theme::words::say;
use crate::game::turn::Sowing;
use crate::game::ui::element::{Control, Element, Kind, Role, column, nothing, row, text};
use crate::game::ui::widgets::SMALL;
use crate::rules::{Ending, Pit, Side};

impl View<'_> {
    pub(super) fn pits(&self) -> Element {
        let counts = Place::on_board().map(|place| self.count(place));
        let barns = Side::BOTH.map(|side| self.barn_control(side));
        let frame = Rect::from_corners(Vec2::ZERO, self.layout.size);
        let marks = column(self.coordinates().chain(counts)).at(frame).decorative();
        // The near half first, so that a screen reader begins with the player's own pits.
        let first = Pit::first_of(self.layout.plan.near).index();
        let pits =
            (first..first + Pit::COUNT).map(|index| self.pit_control(Pit::from_index(index)));
        column([marks].into_iter().chain(pits).chain(barns))
    }

    fn around(&self, on_board: Vec2, size: Vec2) -> Rect {
        Rect::from_center_size(self.layout.on_screen(on_board), size)
    }

    /// Column letters and row numbers, by which moves are named.
    fn coordinates(&self) -> impl Iterator<Item = Element> {
        let plan = self.layout.plan;
        let label = move |pit: Pit| {
            let at = plan.captions(pit)[0];
            let size = self.layout.number_size().saturating_sub(5).clamp(10, SMALL);
            row([text(pit.to_string(), size).tint(palette::CREAM)])
                .centred()
                .at(self.around(at, Vec2::splat(24.0)))
                .upside_down(self.faces_away(self.reader()))
        };
        Pit::all().filter(|_| !matches!(self.table.mode, Mode::Title)).map(label)
    }

    fn count(&self, place: Place) -> Element {
        let plan = self.layout.plan;
        let count = self.stage.count(place);
        let (at, colour) = match place {
            Place::Pit(pit) => {
                (plan.captions(pit)[1], if count == 0 { palette::SAND } else { palette::CREAM })
            }
            Place::Barn(side) | Place::Hand(side) => {
                (plan.barn_ends(self.seat(side))[1], self.seat(side).colour())
            }
        };
        let size = self.layout.number_size();
        let number =
            if count == 0 { text("0", size) } else { text(count.to_string(), size).bold() };
        let badge = row([number.tint(colour)]).centred().fill(palette::INK).rounded(99.0);
        badge
            .at(self.around(at, Vec2::splat((f32::from(size) * 0.8).round() * 2.0)))
            .upside_down(self.faces_away(self.reader()))
    }

    fn control(&self, centre: Vec2, size: Vec2, control: Control) -> Element {
        let area = self.around(centre, size * self.layout.unit);
        Element::default().at(area).rounded(self.layout.unit * 0.22).role(Role::Control(control))
    }

    fn pit_control(&self, pit: Pit) -> Element {
        let is_open =
            matches!(self.table.mode, Mode::Editor(_)) || self.table.playable().contains(pit);
        let enabled = is_open && !self.sowing.is_active();
        let control = Control {
            action: Action::Pit(pit),
            name: self.spoken_pit(pit),
            enabled,
            kind: Kind::Button,
        };
        self.control(
            self.layout.plan.pit(pit),
            Vec2::new(1.0, self.layout.plan.row_pitch()),
            control,
        )
        .key(pit.to_string())
    }

    fn barn_control(&self, side: Side) -> Element {
        let Mode::Editor(editor) = &self.table.mode else { return nothing() };
        let name = say!(
            self.words,
            "spoken-barn",
            name = self.name(side),
            seeds = editor.setup.barns[side]
        );
        let size = (self.layout.plan.barn_reach() * 2.0).max(Vec2::ONE);
        // Kept clear of the pits, so it reaches out to the edge of the slab.
        let outwards = if self.layout.plan.upright {
            Vec2::Y * 0.08 * self.seat(side).facing()
        } else {
            Vec2::ZERO
        };
        self.control(
            self.layout.plan.barn(self.seat(side)) - outwards,
            size,
            Control { action: Action::Barn(side), name, enabled: true, kind: Kind::Button },
        )
    }

    pub(super) fn callouts(&self) -> Element {
        let mut callouts = Vec::new();
        if let Mode::Editor(editor) = &self.table.mode {
            let values = editor.values().unwrap_or_default();
            let best = values.iter().map(|(_, value)| value.margin).max();
            for &(pit, value) in values {
                let colour =
                    if Some(value.margin) == best { palette::AMBER } else { palette::CREAM };
                callouts.push(self.tag(pit, self.signed(value), colour, value.exact));
            }
        }
        let last_move = self
            .table
            .game
            .last_move()
            .filter(|_| !self.sowing.is_active() && self.preview.0.is_none());

        if let Some((pit, cause)) = self.table.moment.refusal.filter(|_| self.preview.0.is_none()) {
            callouts.push(self.callout(
                pit,
                self.refusal_in_brief(cause),
                palette::CORAL,
                self.table.truth().turn,
            ));
        } else if let Some(report) = &self.preview.0 {
            callouts.extend(self.preview_labels(report));
        } else if let Some(report) =
            last_move.as_ref().filter(|_| *self.sowing != Sowing::JustLanded)
        {
            callouts.extend(self.footprints(report));
        } else if let Some(report) = &last_move {
            let is_gain =
                report.ending.is_some_and(|ending| ending.captures() || ending == Ending::NewWeg);
            let colour = if is_gain { self.seat(report.mover()).colour() } else { palette::SAND };
            callouts.push(self.callout(
                report.last,
                self.outcome_in_brief(report),
                colour,
                report.mover(),
            ));
        }
        column(callouts).decorative()
    }

    /// Where the last move began and ended.
    fn footprints(&self, report: &Report) -> Vec<Element> {
        let marks = if report.start() == report.last {
            vec![(report.last, "last-from-to")]
        } else {
            vec![(report.start(), "last-from"), (report.last, "last-to")]
        };
        let colour = self.seat(report.mover()).colour();
        let tag = |(pit, key)| {
            self.tag(pit, say!(self.words, key), colour, false)
                .upside_down(self.faces_away(self.reader()))
        };
        marks.into_iter().map(tag).collect()
    }

    /// A previewed move says how it ends. One that is advised says so instead, where it begins.
    fn preview_labels(&self, report: &Report) -> Vec<Element> {
        let (words, game) = (&self.words, &self.table.game);
        let is_advised = self.table.suggestion() == Some(report.start());
        let (pit, label, colour) = match self.table.mode {
            Mode::Review(_) => (report.start(), say!(words, "mark-better"), palette::AMBER),
            Mode::Play | Mode::Puzzle(_) if is_advised => {
                (report.start(), say!(words, "mark-hint"), palette::AMBER)
            }
            _ => (report.last, self.outcome_in_brief(report), palette::CREAM),
        };
        let played = game
            .record
            .moves()
            .get(game.ply())
            .filter(|_| matches!(self.table.mode, Mode::Review(_)));
        let played = played
            .map(|&played| self.tag(played, say!(words, "mark-played"), palette::CORAL, true));
        self.lap_numbers(report, pit)
            .chain(played)
            .chain([self.callout(pit, label, colour, report.mover())])
            .collect()
    }

    fn lap_numbers(&self, report: &Report, except: Pit) -> impl Iterator<Item = Element> {
        Pit::all().filter_map(move |pit| {
            let laps: Vec<String> = (1..)
                .zip(&report.laps)
                .filter(|(_, lap)| lap.from == pit)
                .map(|(number, _): (u8, _)| number.to_string())
                .collect();
            let label = match &laps[..] {
                [] => return None,
                _ if pit == except => return None,

                [only] => say!(self.words, "lap-number", lap = only.as_str()),
                [first, second] => format!("{first}, {second}"),
                [first, .., last] => format!("{first}…{last}"),
            };
            Some(
                self.tag(pit, label, palette::CREAM, false)
                    .upside_down(self.faces_away(report.mover())),
            )
        })
    }

    /// A few characters on a pit's upper rim, in a filled pill or an outlined one.
    fn tag(&self, pit: Pit, label: String, colour: Color, filled: bool) -> Element {
        let size = self.layout.number_size().saturating_sub(4).max(11);
        let (fill, ink) = if filled { (colour, palette::INK) } else { (palette::INK, colour) };
        let pill = row([text(label, size).bold().tint(ink)])
            .padding(6.0, 1.0)
            .fill(fill)
            .edge(1.0, colour)
            .rounded(99.0)
            .rigid();
        row([pill]).centred().at(self.around(
            self.layout.plan.pit(pit)
                + Vec2::Y * if self.layout.plan.upright { 0.48 } else { 0.43 },
            Vec2::new(120.0, 30.0),
        ))
    }

    /// A phrase over a pit. Near the window's edge it slides inwards rather than being cut off.
    fn callout(&self, pit: Pit, label: String, colour: Color, reader: Side) -> Element {
        let anchor =
            self.layout.on_screen(self.layout.plan.pit(pit) + Vec2::Y * 0.46) - Vec2::Y * 6.0;
        let (left, right) =
            ((anchor.x - 190.0).max(4.0), (anchor.x + 190.0).min(self.layout.size.x - 4.0));
        let size = self.layout.number_size().clamp(SMALL, 16);
        let pill = row([text(label.as_str(), size).bold().tint(palette::INK)])
            .padding(10.0, 3.0)
            .fill(colour)
            .edge(2.0, palette::INK)
            .rounded(99.0);
        let pill = pill
            .rigid()
            .key(format!("{pit} {label}"))
            .popping_in()
            .upside_down(self.faces_away(reader));
        // The spacers start equal about the pit, and the one at the window's edge runs out first.
        let spacer = |width: f32| {
            Element::default().style(|node| {
                (node.flex_basis, node.flex_shrink) = (px(width), 1000.0 / width.max(1.0))
            })
        };
        row([spacer(anchor.x - left), pill, spacer(right - anchor.x)]).at(Rect::new(
            left,
            anchor.y - 20.0,
            right,
            anchor.y + 20.0,
        ))
    }
}
