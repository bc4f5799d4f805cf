//! The two hands. Each comes in over the board to sow, and shows how many seeds it holds.

use bevy::prelude::*;

use super::motion::Progress;
use super::{Heap, Hollow, Layout, Owner, Root, depth};
use crate::game::frame::Pace;
use crate::game::table::Place;
use crate::game::theme::{Art, Fonts, Shape, palette};
use crate::rules::{Pit, Side};

const SIZE: f32 = 1.12;
/// From the pit to the palm, as the sower sees it: back a little, so that the pit stays in view.
const HOVER: Vec2 = Vec2::new(0.2, -0.6);
/// From the palm to the middle of the picture.
const PALM_TO_MIDDLE: Vec2 = Vec2::new(0.0, 0.09);

#[derive(Component, Default)]
#[require(Progress)]
pub struct Hand {
    /// Where the palm is now.
    palm: Vec2,
    /// The pit that it is at or making for. `None` while it is away.
    over: Option<Pit>,
    /// The seconds for a move that has yet to start.
    departing: Option<f32>,
    from: Vec2,
    opacity: f32,
    from_opacity: f32,
}

impl Hand {
    pub fn move_to(&mut self, over: Option<Pit>, seconds: f32) {
        (self.over, self.departing) = (over, Some(seconds));
    }

    pub fn is_out(&self) -> bool {
        self.over.is_some()
    }
}

#[derive(Component, Clone, Copy)]
pub enum Part {
    Shadow,
    Skin,
    Cuff,
    Badge,
    Count,
}

pub fn spawn_hands(mut commands: Commands, root: Res<Root>, art: Res<Art>) {
    for side in Side::BOTH {
        let sprite = |shape, size| art.sprite(shape, Vec2::splat(size), Color::WHITE);
        let parts = children![
            (Part::Shadow, sprite(Shape::HandShadow, SIZE)),
            (Part::Skin, sprite(Shape::Hand, SIZE)),
            (Part::Cuff, sprite(Shape::Cuff, 0.44)),
            (Part::Badge, sprite(Shape::Disc, 1.0)),
            (Part::Count, Text2d::default(), TextColor(palette::INK)),
        ];
        let hollow = (Hollow(Place::Hand(side)), Owner(side));
        commands.spawn((Hand::default(), hollow, parts, ChildOf(root.0)));
    }
}

pub fn start_moves(
    mut commands: Commands,
    (pace, layout): (Res<Pace>, Res<Layout>),
    mut hands: Query<(Entity, &mut Hand, &Owner)>,
) {
    for (entity, mut hand, owner) in &mut hands {
        let Some(seconds) = hand.departing else { continue };
        if let Some(pit) = hand.over.filter(|_| hand.opacity == 0.0) {
            hand.palm = layout.plan.pit(pit) + HOVER * 2.0 * layout.plan.seat(owner.0).facing();
        }
        (hand.from, hand.from_opacity, hand.departing) = (hand.palm, hand.opacity, None);
        Progress::start(&mut commands.entity(entity), if pace.0 > 0.0 { seconds } else { 0.0 });
    }
}

type Grip<'a> = (&'a mut Hand, &'a Owner, &'a Heap, &'a Progress);
type Parts<'a> = (
    &'a Part,
    &'a mut Transform,
    Option<&'a mut Sprite>,
    Option<(&'a mut Text2d, &'a mut TextFont)>,
);

pub fn pose_hands(
    (layout, fonts): (Res<Layout>, Res<Fonts>),
    mut hands: Query<(Grip, &mut Transform, &mut Visibility, &Children)>,
    mut parts: Query<Parts, Without<Hand>>,
) {
    for ((mut hand, owner, heap, progress), mut transform, mut visibility, children) in &mut hands {
        let seat = layout.plan.seat(owner.0);
        let goal = match hand.over {
            Some(pit) => layout.plan.pit(pit) + HOVER * seat.facing(),
            None => hand.from + HOVER * seat.facing(),
        };
        hand.palm = hand.from.lerp(goal, progress.eased(EaseFunction::SineOut));
        let faded = progress.eased(EaseFunction::CubicOut);
        hand.opacity = FloatExt::lerp(hand.from_opacity, f32::from(hand.is_out()), faded);
        transform.translation = hand.palm.extend(depth::HAND);
        let is_seen = hand.opacity > 0.0;
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
        if !is_seen {
            continue;
        }

        let turn =
            Rot2::radians(0.32) * if seat.facing() > 0.0 { Rot2::IDENTITY } else { Rot2::PI };
        let turned = |offset: Vec2, z| {
            Transform::from_translation((turn * offset).extend(z))
                .with_rotation(Quat::from_rotation_z(turn.as_radians()))
        };
        let held = heap.count();
        let (text_size, scale) = (layout.number_size() + 4, layout.viewport.scale);
        // Beside the wrist, unless that is off the slab and so perhaps off the screen.
        let reach = Vec2::new(layout.plan.reach().x - 0.25, f32::INFINITY);
        let badge =
            (hand.palm + Vec2::new(0.42, -0.24) * seat.facing()).clamp(-reach, reach) - hand.palm;
        let on_badge = |z, size| {
            Transform::from_translation(badge.extend(z)).with_scale(Vec3::new(size, size, 1.0))
        };
        let disc = if held > 0 { f32::from(text_size) * 1.75 / layout.unit } else { 0.0 };
        let mut shadow = turned(PALM_TO_MIDDLE, -0.2);
        shadow.translation += Vec3::new(0.07, -0.11, 0.0);
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut transform, sprite, text)) = parts.fetch_next() {
            let colour;
            (*transform, colour) = match part {
                Part::Shadow => (shadow, Color::BLACK.with_alpha(0.7)),
                Part::Skin => (turned(PALM_TO_MIDDLE, 0.0), Color::WHITE),
                Part::Cuff => (turned(Vec2::new(0.0, -0.36), 0.1), seat.colour()),
                Part::Badge => (on_badge(15.0, disc), seat.colour()),
                // Text is set at its size on the screen, and scaled against the board to stay sharp.
                Part::Count => (on_badge(15.1, 1.0 / (layout.unit * scale)), palette::INK),
            };
            if let Some(mut sprite) = sprite {
                sprite.color = colour.with_alpha(colour.alpha() * hand.opacity);
            }
            if let Some((text, mut font)) = text {
                let number = if held > 0 { held.to_string() } else { String::new() };
                text.map_unchanged(|text| &mut text.0).set_if_neq(number);
                font.set_if_neq(fonts.at((f32::from(text_size) * scale) as u8, true));
            }
        }
    }
}
