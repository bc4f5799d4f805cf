//! The board itself: a slab of wood with its bowls, its two halves and a chip-carved border.

use bevy::prelude::*;

use super::plan::{PIT_RADIUS, Plan, Seat};
use crate::game::theme::art::canvas::*;
use crate::game::theme::palette;

/// Room around the slab for its edge and its shadow, in board units.
pub const SLAB_MARGIN: f32 = 0.3;
const THICKNESS: f32 = 0.085;
const CORNER: f32 = 0.62;

pub fn paint_slab(plan: Plan, pixels_per_unit: f32) -> Image {
    let reach = plan.reach() + SLAB_MARGIN;
    let [frame, near, far] = [palette::FRAME_WOOD, palette::NEAR_WOOD, palette::FAR_WOOD].map(rgb);
    let carver = Carver { plan, pixel: 1.0 / pixels_per_unit, frame, near, far };
    paint((2.0 * reach * pixels_per_unit).as_uvec2(), reach, |at| carver.colour(at))
}

struct Carver {
    plan: Plan,
    pixel: f32,
    frame: Vec3,
    near: Vec3,
    far: Vec3,
}

impl Carver {
    fn colour(&self, at: Vec2) -> Vec4 {
        let outline = |at| rounded_box(at, self.plan.reach(), CORNER);
        let (to_edge, outwards) = outline(at);
        if to_edge < -self.pixel {
            return self.top(at, to_edge, outwards).extend(1.0);
        }
        let flank = cover(outline(at + Vec2::Y * THICKNESS).0, self.pixel);
        let shadow = 0.85 * ramp(0.16, -0.12, outline(at + Vec2::new(-0.02, 0.14)).0);
        let top = cover(to_edge, self.pixel);
        let below = self.frame * grain(at) * (0.5 - to_edge * 1.6) * flank;
        below.lerp(self.top(at, to_edge, outwards), top).extend(top.max(flank).max(shadow))
    }

    fn top(&self, at: Vec2, to_edge: f32, outwards: Vec2) -> Vec3 {
        let (wood, field_slope) = self.field(at);
        let bowl = self.nearest_bowl(at);
        let edge_slope = outwards * ramp(-0.07, 0.0, to_edge) * 1.1;
        let lip_slope = -bowl.outwards * ramp(0.055, 0.0, bowl.distance) * 0.6;
        let slope = edge_slope + field_slope + lip_slope + self.chips(at, to_edge, outwards);
        let sheen = 1.04 + 0.03 * at.y - 0.008 * at.x * at.x;
        let worn_lip = 0.2
            * ramp(0.05, 0.015, bowl.distance)
            * ramp(0.5, -0.8, bowl.outwards.dot(LAMP.truncate()));
        let surface = (0.15 + 0.85 * lit(slope)) * sheen + worn_lip;
        let inside = cover(bowl.distance, self.pixel * 1.5);
        let light =
            if inside > 0.0 { FloatExt::lerp(surface, bowl.light(), inside) } else { surface };
        // Shade is warmer than light, as it is on oiled wood.
        let warmth = Vec3::new(1.0, 0.9 + 0.1 * light, 0.78 + 0.22 * light);
        wood * warmth * light * grain(at)
    }

    /// The wood at a point, and the slope of the grooves round and between the halves.
    fn field(&self, at: Vec2) -> (Vec3, Vec2) {
        let row = self.plan.row_pitch() / 2.0;
        let (to_field, outwards) = rounded_box(at, self.plan.field_reach(), 0.5);
        if to_field > 0.04 {
            return (self.frame, Vec2::ZERO);
        }
        let (upper, lower) = (Vec2::new(0.0, row), Vec2::new(0.0, -row));
        let arm =
            if at.x > 0.0 { (upper, Vec2::new(9.0, row)) } else { (lower, Vec2::new(-9.0, -row)) };
        let (from_arm, from_stem) =
            (from_segment(at, arm.0, arm.1), from_segment(at, lower, upper));
        let from_divide = if from_arm.length() < from_stem.length() { from_arm } else { from_stem };
        let half = if at.y < arm.0.y { self.near } else { self.far };

        let on_border = -to_field < from_divide.length().min(0.1);
        let from_groove = if on_border { outwards * to_field } else { from_divide };
        let groove = cover(from_groove.length() - 0.017, self.pixel);
        let wood = if to_field > 0.0 { self.frame } else { half };
        (wood * (1.0 - 0.42 * groove), -from_groove / 0.017 * groove * 0.8)
    }

    /// A row of triangular chips cut along the two long edges.
    fn chips(&self, at: Vec2, to_edge: f32, outwards: Vec2) -> Vec2 {
        const PITCH: f32 = 0.14;
        let inwards = (-to_edge - 0.075) / 0.085;
        let last = ((self.plan.reach().x - CORNER) / PITCH).floor() * PITCH;
        if !(0.0..1.0).contains(&inwards) || at.x.abs() > last {
            return Vec2::ZERO;
        }
        let across = (at.x / PITCH).rem_euclid(1.0) * 2.0 - 1.0;
        let to_side = (across.abs() + inwards - 1.0) * 0.05;
        let facet = if inwards * 0.085 < -to_side {
            -outwards
        } else {
            Vec2::X * -across.signum() + outwards * 0.6
        };
        facet * 0.8 * cover(to_side.max(-inwards * 0.085) + self.pixel / 2.0, self.pixel)
    }

    fn nearest_bowl(&self, at: Vec2) -> Bowl {
        let pitch = self.plan.row_pitch();
        let column = (at.x + 3.0).clamp(0.0, 5.9).floor() - 2.5;
        let row = (at.y / pitch + 1.5).clamp(0.0, 2.9).floor() - 1.0;
        let pit = Bowl::new(at - Vec2::new(column, row * pitch), Vec2::splat(PIT_RADIUS));
        let centre = self.plan.barn(Seat::Near);
        let along = if self.plan.upright { at.y * centre.y } else { at.x * centre.x };
        let barn = Bowl::new(at - centre * along.signum(), self.plan.barn_reach());
        if pit.distance < barn.distance { pit } else { barn }
    }
}

/// A point as seen from a pit or a barn.
struct Bowl {
    at: Vec2,
    reach: Vec2,
    distance: f32,
    outwards: Vec2,
}

impl Bowl {
    fn new(at: Vec2, reach: Vec2) -> Bowl {
        let (distance, outwards) = rounded_box(at, reach, reach.min_element());
        Bowl { at, reach, distance, outwards }
    }

    fn light(&self) -> f32 {
        let out = (1.0 + self.distance / self.reach.min_element()).min(1.0);
        let wall = lit(-self.outwards * out * out * out * 1.25);
        let depth = (1.0 - out * out).sqrt();
        let towards_lamp = Bowl::new(self.at + LAMP.truncate() * 0.22 * depth, self.reach);
        let shadow = ramp(-0.09, 0.05, towards_lamp.distance);
        (0.3 + 0.36 * wall * (1.0 - 0.65 * shadow)) * (1.0 - 0.12 * out * out)
    }
}

/// Growth rings and pores, around 1.
fn grain(at: Vec2) -> f32 {
    let drift = noise(at.x * 0.42, at.y * 1.15);
    let across = at.y + drift * 0.42;
    let ring = (across * 8.0 + 64.0).fract();
    let late_wood = ramp(0.35, 0.9, ring) * ramp(1.0, 0.9, ring);
    let fibres = noise(at.x * 1.1, across * 34.0);
    let pores = noise(at.x * 11.0, across * 95.0);
    0.9 + 0.1 * drift - 0.085 * late_wood + 0.11 * fibres + 0.06 * pores
}
