//! The light in each pit and barn, which fades from one state to the next.

use bevy::prelude::*;

use super::geometry::PIT_RADIUS;
use super::motion::MotionProgress;
use super::pictures::BoardPictures;
use super::{Layout, SeedHolder, depth};
use crate::game::frame::Pace;
use crate::game::theme::{Art, Shape, palette};
use crate::rules::Side;

/// How far a bowl's light spills over its rim.
const SPILL: f32 = 0.075;

/// How a pit or a barn is to be lit and ringed.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Glow, MotionProgress)]
pub struct Highlight {
    pub light: Light,
    pub ring: Option<Ring>,
}

/// How brightly a pit or a barn is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Light {
    /// The previewed move does not touch it.
    Dim,
    /// The previewed move drops a seed in it.
    Passed,
    #[default]
    Plain,
    Playable,
    /// The previewed move ends in it, or seeds are being taken from it by hand.
    Lit,
}

/// The ring around a pit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ring {
    /// The previewed move ends here.
    End,
    /// This side's previewed move picks up another handful here.
    PickUp(Side),
    /// The player has tried this pit, and it cannot be played.
    Refused,
}

/// A highlight as it is shown during its fade. Each vector holds the glow, the shade and the ring.
#[derive(Component, Default)]
pub struct Glow {
    from: Vec3,
    now: Vec3,
    /// The strength of the route light, while that passes here.
    pub passing: f32,
}

impl Highlight {
    fn levels(self) -> Vec3 {
        let (glow, shade) = match self.light {
            Light::Dim => (0.0, 0.66),
            Light::Passed => (0.0, 0.3),
            Light::Plain => (0.0, 0.0),
            Light::Playable => (0.95, 0.0),
            Light::Lit => (1.0, 0.0),
        };
        Vec3::new(glow, shade, f32::from(self.ring.is_some()))
    }
}

impl Glow {
    pub fn strength(&self) -> f32 {
        self.now.x
    }

    /// The factor on the colours of everything in this seed holder.
    pub fn brightness(&self) -> f32 {
        1.0 - self.now.y * (1.0 - self.passing)
    }
}

/// A sprite that shows a highlight. It is a child of the seed holder.
#[derive(Component, Clone, Copy)]
#[require(Sprite)]
pub enum HighlightSprite {
    Bowl,
    Ring,
}

pub fn start_fades(
    mut commands: Commands,
    pace: Res<Pace>,
    mut holders: Query<(Entity, &mut Glow), Changed<Highlight>>,
) {
    for (entity, mut glow) in &mut holders {
        glow.from = glow.now;
        MotionProgress::start(&mut commands.entity(entity), 0.2 * pace.0.min(1.0));
    }
}

pub fn pose_highlights(
    layout: Res<Layout>,
    pictures: Res<BoardPictures>,
    art: Res<Art>,
    mut holders: Query<(&SeedHolder, &Highlight, Ref<MotionProgress>, &mut Glow, &Children)>,
    mut sprites: Query<(&HighlightSprite, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let are_all_stale = layout.is_changed() || pictures.is_changed();
    for (&SeedHolder(place), highlight, progress, mut glow, children) in &mut holders {
        if !are_all_stale && !progress.is_changed() && !glow.is_changed() {
            continue;
        }
        glow.now = glow.from.lerp(highlight.levels(), progress.eased(EaseFunction::SineOut));
        let geometry = layout.geometry;
        let mut sprites = sprites.iter_many_mut(children);
        while let Some((part, mut sprite, mut transform, mut visibility)) = sprites.fetch_next() {
            let (picture, alpha, layer) = match part {
                HighlightSprite::Bowl => {
                    let size = (geometry.bowl(place) + SPILL) * 2.0;
                    let slab = geometry.half_size() * 2.0;
                    let middle = geometry.centre(place) * Vec2::new(1.0, -1.0) / slab + 0.5;
                    let shares = Rect::from_center_size(middle, size / slab);
                    (pictures.bowls.part(shares, size), glow.strength(), depth::GLOW)
                }
                HighlightSprite::Ring => {
                    let mut ring = match highlight.ring {
                        Some(Ring::End) => art.sprite(Shape::Target, Vec2::ZERO, palette::CREAM),
                        Some(Ring::PickUp(side)) => {
                            art.sprite(Shape::Ring, Vec2::ZERO, geometry.seat(side).route_colour())
                        }
                        Some(Ring::Refused) => art.sprite(Shape::Ring, Vec2::ZERO, palette::CORAL),
                        None => sprite.clone(),
                    };
                    // The ring of a pick-up lies inside the pit, so that it is not taken for a basket's rim.
                    let is_inside = matches!(highlight.ring, Some(Ring::PickUp(_)));
                    let radius = PIT_RADIUS + if is_inside { -0.06 } else { 0.07 };
                    let size = radius * (3.0 - 0.5 * glow.now.z);
                    ring.custom_size = Some(Vec2::splat(size));
                    (ring, glow.now.z, depth::RING)
                }
            };
            *sprite = picture;
            sprite.color.set_alpha(alpha);
            transform.translation.z = layer;
            visibility.set_if_neq(super::visible_if(alpha > 0.0));
        }
    }
}
