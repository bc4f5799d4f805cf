//! The counts and the pits' names on the board, and the pits and barns as controls.

use bevy::prelude::*;

use super::Hud;
use super::callouts::signed;
use crate::game::table::{Place, Touch};
use crate::game::theme::{palette, say};
use crate::game::ui::element::{Control, Element, Kind, Role, column, nothing, row, text};
use crate::game::ui::widgets::SMALL;
use crate::rules::{Pit, Side};

impl Hud<'_, '_> {
    pub(super) fn labels(&self) -> Element {
        let (shown, turned) = (self.shown.setup(), self.faces_away(self.reader()));
        let names = Pit::all().filter(|_| !self.table.shows_home()).map(|pit| self.coordinate(pit));
        let counts = Place::on_board().map(|place| self.count(place, place.seeds_in(&shown)));
        let marks = column(names.chain(counts).map(|mark| mark.upside_down(turned)));
        let marks = marks.at(Rect::from_corners(Vec2::ZERO, self.layout.viewport.size));
        // The near half first, so that a screen reader begins with the player's own pits.
        let first = Pit::first_of(self.layout.plan.near).index();
        let pits = (first..first + Pit::COUNT).map(|at| self.pit_control(Pit::from_index(at)));
        let barns = Side::BOTH.map(|side| self.barn_control(side));
        column([marks.decorative()].into_iter().chain(pits).chain(barns))
    }

    pub(super) fn around(&self, on_board: Vec2, size: Vec2) -> Rect {
        Rect::from_center_size(self.layout.on_screen(on_board), size)
    }

    /// The column letter and row number, by which moves are named.
    fn coordinate(&self, pit: Pit) -> Element {
        let size = self.layout.number_size().saturating_sub(5).clamp(10, SMALL);
        let area = self.around(self.layout.plan.captions(pit)[0], Vec2::splat(24.0));
        row([text(pit.to_string(), size)]).centred().at(area)
    }

    fn count(&self, place: Place, count: u8) -> Element {
        let plan = self.layout.plan;
        let (at, colour) = match place {
            Place::Pit(pit) if count == 0 => (plan.captions(pit)[1], palette::SAND),
            Place::Pit(pit) => (plan.captions(pit)[1], palette::CREAM),
            Place::Barn(side) | Place::Hand(side) => {
                (plan.barn_ends(self.seat(side))[1], self.seat(side).colour())
            }
        };
        let size = self.layout.number_size();
        let number = text(count.to_string(), size).tint(colour);
        let badge = row([if count == 0 { number } else { number.bold() }]).centred();
        let area = self.around(at, Vec2::splat((f32::from(size) * 0.8).round() * 2.0));
        badge.fill(palette::INK).rounded(99.0).at(area)
    }

    fn control(&self, centre: Vec2, size: Vec2, control: Control) -> Element {
        let area = self.around(centre, size * self.layout.unit);
        Element::default().at(area).rounded(self.layout.unit * 0.22).role(Role::Control(control))
    }

    fn pit_control(&self, pit: Pit) -> Element {
        let (view, plan) = (self.table.front(), self.layout.plan);
        let is_open = view.scene.draft.is_some() || view.playable().contains(pit);
        let spot = Kind::Spot(pit.to_string());
        let mut control = Control::new(spot, self.spoken_pit(pit), Touch(Place::Pit(pit)));
        control.enabled = is_open && !self.sowing.is_active();
        control.repeats = view.scene.draft.is_some();
        self.control(plan.pit(pit), Vec2::new(1.0, plan.row_pitch()), control).key(pit.to_string())
    }

    fn spoken_pit(&self, pit: Pit) -> String {
        let (voice, view, truth) = (&self.voice, self.table.front(), self.table.scene().truth());
        let seeds = truth.seeds[pit.index()];
        let mut parts = vec![
            say!(voice.words, "spoken-pit", pit, seeds),
            voice.about("spoken-half", pit.half()),
        ];
        parts.extend(truth.wegs[pit.index()].map(|maker| voice.about("spoken-weg", maker)));
        let valued = view.mode.values(&view.scene).iter().find(|(valued, _)| *valued == pit);
        parts.extend(valued.map(|&(_, value)| signed(value)));
        match self.preview.0.as_ref().filter(|report| report.start() == pit) {
            Some(report) => format!("{}. {}", parts.join(", "), voice.forecast(report)),
            None => parts.join(", "),
        }
    }

    fn barn_control(&self, side: Side) -> Element {
        let Some(draft) = self.table.scene().draft else { return nothing() };
        let (plan, seat, seeds) = (self.layout.plan, self.seat(side), draft.setup.barns[side]);
        let name = say!(self.voice.words, "spoken-barn", name = self.voice.name(side), seeds);
        // Kept clear of the pits, so it reaches out to the edge of the slab.
        let outwards = if plan.upright { Vec2::Y * 0.08 * seat.facing() } else { Vec2::ZERO };
        let control = Control::new(Kind::Button, name, Touch(Place::Barn(side)));
        self.control(plan.barn(seat) - outwards, (plan.barn_reach() * 2.0).max(Vec2::ONE), control)
    }
}
