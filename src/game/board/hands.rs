//! The two hands. Each comes in over the board to sow, and shows how many seeds it holds.

use bevy::prelude::*;

use super::motion::{Pace, Progress};
use super::{Place, Root, Stage, depth};
use crate::game::art::{Art, Shape};
use crate::game::theme::fonts::Fonts;
use crate::game::theme::palette;
use crate::game::ui::Layout;
use crate::rules::{Pit, Side};

const SIZE: f32 = 1.12;
/// From the pit to the palm, as the sower sees it: back a little, so that the pit stays in view.
const HOVER: Vec2 = Vec2::new(0.2, -0.6);
/// From the palm to the middle of the picture.
const PALM_TO_MIDDLE: Vec2 = Vec2::new(0.0, 0.09);

#[derive(Component)]
#[require(Progress, Transform, Visibility)]
pub struct Hand {
    pub side: Side,
    /// Where the palm is now.
    pub palm: Vec2,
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
        let (palm, from) = (Vec2::ZERO, Vec2::ZERO);
        let hand =
            Hand { side, palm, over: None, departing: None, from, opacity: 0.0, from_opacity: 0.0 };
        let sprite = |shape, size| art.sprite(shape, Vec2::splat(size), Color::WHITE);
        commands.spawn((
            hand,
            ChildOf(root.0),
            children![
                (Part::Shadow, sprite(Shape::HandShadow, SIZE)),
                (Part::Skin, sprite(Shape::Hand, SIZE)),
                (Part::Cuff, sprite(Shape::Cuff, 0.44)),
                (Part::Badge, sprite(Shape::Disc, 1.0)),
                (Part::Count, Text2d::default(), TextColor(palette::INK)),
            ],
        ));
    }
}

pub fn start_moves(
    mut commands: Commands,
    pace: Res<Pace>,
    layout: Res<Layout>,
    mut hands: Query<(Entity, &mut Hand)>,
) {
    for (entity, mut hand) in &mut hands {
        let Some(seconds) = hand.departing else { continue };
        if let Some(pit) = hand.over.filter(|_| hand.opacity == 0.0) {
            hand.palm = layout.plan.pit(pit) + HOVER * 2.0 * layout.plan.seat(hand.side).facing();
        }
        (hand.from, hand.from_opacity, hand.departing) = (hand.palm, hand.opacity, None);
        Progress::start(&mut commands.entity(entity), if pace.0 > 0.0 { seconds } else { 0.0 });
    }
}

type Parts<'a> = (
    &'a Part,
    &'a mut Transform,
    Option<&'a mut Sprite>,
    Option<(&'a mut Text2d, &'a mut TextFont)>,
);

pub fn pose_hands(
    layout: Res<Layout>,
    stage: Res<Stage>,
    fonts: Res<Fonts>,
    mut hands: Query<(&mut Hand, &Progress, &mut Transform, &mut Visibility, &Children)>,
    mut parts: Query<Parts, Without<Hand>>,
) {
    for (mut hand, progress, mut transform, mut visibility, children) in &mut hands {
        let seat = layout.plan.seat(hand.side);
        let goal = match hand.over {
            Some(pit) => layout.plan.pit(pit) + HOVER * seat.facing(),
            None => hand.from + HOVER * seat.facing(),
        };
        hand.palm = hand.from.lerp(goal, progress.eased(EaseFunction::SineOut));
        hand.opacity = FloatExt::lerp(
            hand.from_opacity,
            f32::from(hand.is_out()),
            progress.eased(EaseFunction::CubicOut),
        );
        visibility.set_if_neq(if hand.opacity > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if hand.opacity == 0.0 {
            continue;
        }
        transform.translation = hand.palm.extend(depth::HAND);

        let turn =
            Rot2::radians(0.32) * if seat.facing() > 0.0 { Rot2::IDENTITY } else { Rot2::PI };
        let turned = |offset: Vec2, z| {
            Transform::from_translation((turn * offset).extend(z))
                .with_rotation(Quat::from_rotation_z(turn.as_radians()))
        };
        let held = stage.count(Place::Hand(hand.side));
        let text_size = layout.number_size() + 4;
        // Beside the wrist, unless that is off the slab and so perhaps off the screen.
        let reach = Vec2::new(layout.plan.reach().x - 0.25, f32::INFINITY);
        let badge =
            (hand.palm + Vec2::new(0.42, -0.24) * seat.facing()).clamp(-reach, reach) - hand.palm;
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut transform, sprite, text)) = parts.fetch_next() {
            let colour;
            (*transform, colour) = match part {
                Part::Shadow => {
                    let mut pose = turned(PALM_TO_MIDDLE, -0.2);
                    pose.translation += Vec3::new(0.07, -0.11, 0.0);
                    (pose, Color::BLACK.with_alpha(0.7))
                }
                Part::Skin => (turned(PALM_TO_MIDDLE, 0.0), Color::WHITE),
                Part::Cuff => (turned(Vec2::new(0.0, -0.36), 0.1), seat.colour()),
                Part::Badge => {
                    let size =
                        if held > 0 { f32::from(text_size) * 1.75 / layout.unit } else { 0.0 };
                    (
                        Transform::from_translation(badge.extend(15.0))
                            .with_scale(Vec3::new(size, size, 1.0)),
                        seat.colour(),
                    )
                }
                // Text is set at its size on the screen, and scaled against the board to stay sharp.
                Part::Count => {
                    let scale = Vec2::splat(1.0 / (layout.unit * layout.scale)).extend(1.0);
                    (
                        Transform::from_translation(badge.extend(15.1)).with_scale(scale),
                        palette::INK,
                    )
                }
            };
            if let Some(mut sprite) = sprite {
                sprite.color = colour.with_alpha(colour.alpha() * hand.opacity);
            }
            if let Some((text, mut font)) = text {
                let number = if held > 0 { held.to_string() } else { String::new() };
                text.map_unchanged(|text| &mut text.0).set_if_neq(number);
                font.set_if_neq(fonts.at((f32::from(text_size) * layout.scale) as u8, true));
            }
        }
    }
}
