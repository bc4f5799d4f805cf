//! The two hands. Each comes in over the board, lifts seeds, drops them one by one, and withdraws.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;

use super::hand_path::{Gesture, HandPath};
use super::motion::MotionProgress;
use super::pictures::{BoardPictures, Picture, padded};
use super::skeleton::{self, PALM};
use super::{BoardRoot, Layout, Owner, Seat, SeedHolder, depth};
use crate::ai::character::Trade;
use crate::ai::opponent::Opponent;
use crate::game::frame::Pace;
use crate::game::theme::{Brush, Painter, palette};
use crate::game::view::{Place, Views};
use crate::rules::Side;
use crate::session::Controller;

/// The length of a skeleton unit, in board units.
const SCALE: f32 = 1.08;
/// How far a hand's picture reaches each way from the wrist.
const REACH: Vec2 = Vec2::splat(1.25);
/// The most pixels to a unit, which are limited because a hand is painted many times a second.
const MAX_SHARPNESS: f32 = 240.0;
/// A hand moves in every frame, but its fingers are painted anew only so often.
const PAINTING_INTERVAL: Duration = Duration::from_millis(30);

/// A sowing hand. Its `Transform` is the middle of the palm.
#[derive(Component, Default)]
#[require(MotionProgress)]
pub struct Hand {
    path: HandPath,
    /// Seconds since the sowing began.
    clock: f32,
    state: HandState,
    picture: Picture,
    /// The time from which the picture may be painted again.
    next_painting: Duration,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum HandState {
    Sowing,
    ToWithdraw,
    /// The hand's `MotionProgress` tells how far it has withdrawn.
    #[default]
    Withdrawn,
}

impl Hand {
    pub fn follow(&mut self, path: HandPath) {
        if path.0.is_empty() {
            return self.withdraw();
        }
        self.path = path;
        self.clock = 0.0;
        self.state = HandState::Sowing;
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.state == HandState::Sowing {
            self.clock += seconds;
        }
        // The hand leaves as its last seed falls, so that it does not hide what that seed does.
        if self.path.0.last().is_some_and(|last| self.clock > last.at + 0.5 * last.seconds) {
            self.withdraw();
        }
    }

    pub fn is_sowing(&self) -> bool {
        self.state == HandState::Sowing
    }

    pub fn withdraw(&mut self) {
        if self.state == HandState::Sowing {
            self.state = HandState::ToWithdraw;
        }
    }

    /// How far the hand is withdrawn: 0 over the board, and 1 out of sight.
    fn absence(&self, progress: MotionProgress) -> f32 {
        match (self.state, self.path.0.first()) {
            (HandState::Sowing, Some(first)) => {
                let arrival = first.at.clamp(0.01, 0.24);
                EaseFunction::QuadraticIn.sample_clamped((first.at - self.clock) / arrival)
            }
            _ => progress.eased(EaseFunction::QuadraticIn),
        }
    }
}

#[derive(ShaderType)]
struct HandBrush {
    bones: [Vec4; 46],
    way: Vec2,
    arm: Vec2,
    cuff: Vec3,
    lift: f32,
    skin: Vec3,
    sleeve: u32,
}

impl Brush for HandBrush {
    const WGSL: &'static str = include_str!("hand.wgsl");
}

/// A player's sleeve, by its number in the shader, and skin colour.
fn sleeve_and_skin(player: Controller, seat: Seat) -> (u32, Color) {
    let Some(Opponent::Character(character)) = player.opponent() else {
        return (0, seat.pick(Color::srgb_u8(132, 82, 54), Color::srgb_u8(114, 69, 46)));
    };
    match character.trade {
        Trade::Farmer => (1, Color::srgb_u8(112, 68, 44)),
        Trade::Potter => (2, Color::srgb_u8(120, 74, 50)),
        Trade::Weaver => (3, Color::srgb_u8(138, 88, 58)),
        Trade::Mason => (4, Color::srgb_u8(100, 62, 42)),
    }
}

pub fn spawn_hands(mut commands: Commands, root: Res<BoardRoot>) {
    for side in Side::BOTH {
        let holder = (SeedHolder(Place::Hand(side)), Owner(side));
        commands.spawn((Hand::default(), holder, children![Sprite::default()], ChildOf(root.0)));
    }
}

pub fn start_withdrawals(
    mut commands: Commands,
    pace: Res<Pace>,
    mut hands: Query<(Entity, &mut Hand)>,
) {
    for (entity, mut hand) in &mut hands {
        if hand.state == HandState::ToWithdraw {
            hand.state = HandState::Withdrawn;
            MotionProgress::start(&mut commands.entity(entity), 0.25 * pace.0);
        }
    }
}

pub fn pose_hands(
    layout: Res<Layout>,
    views: Views,
    pictures: Res<BoardPictures>,
    time: Res<Time<Real>>,
    mut painter: Painter,
    mut hands: Query<(
        &mut Hand,
        &Owner,
        &MotionProgress,
        &Children,
        &mut Transform,
        &mut Visibility,
    )>,
    mut sprites: Query<(&mut Sprite, &mut Transform), Without<Hand>>,
) {
    let now = time.elapsed();
    for (mut hand, owner, &progress, children, mut transform, mut visibility) in &mut hands {
        let absence = hand.absence(progress);
        visibility.set_if_neq(super::visible_if(absence < 1.0));
        // A hand is painted once unseen, so that the first move need not wait for the shader.
        if absence >= 1.0 && !hand.is_added() {
            continue;
        }
        let geometry = layout.geometry;
        let seat = geometry.seat(owner.0);
        let path = &hand.path;
        let time = hand.clock;
        let spread = path.pulse(Gesture::Lift, time, -0.25, 0.6);
        let dip = path.pulse(Gesture::Lift, time, 0.25, 0.75);
        let close = path.pulse(Gesture::Lift, time, 0.7, 0.55);
        let push = path.pulse(Gesture::Drop, time, 0.0, 0.5);

        // The fingers keep to the curve, and the wrist trails after them.
        let aim = path.aim(geometry, time);
        let trail = (aim - path.aim(geometry, time - 0.16)).clamp_length_max(1.2);
        let [way, arm] = geometry.arm_directions(seat).map(|way| (way + 0.14 * trail).normalize());
        let palm = aim + geometry.palm_offset(seat) * (1.0 - 0.6 * dip - 0.05 * push)
            - arm * 0.9 * absence;
        transform.translation = palm.extend(depth::HAND);
        if now < hand.next_painting {
            continue;
        }
        hand.next_painting = now + PAINTING_INTERVAL;

        let curl = close - spread - 0.6 * absence;
        let placed = |joint: Vec4| way.rotate(joint.xy()).extend(joint.z).extend(joint.w);
        let (sleeve, skin) = sleeve_and_skin(views.game().controllers[owner.0], seat);
        let [cuff, skin] = [seat.colour(), skin].map(palette::linear);
        let bones = padded(skeleton::bones(curl, push).flatten().map(placed));
        let brush = HandBrush { bones, way, arm, cuff, lift: 0.34 - 0.22 * dip, skin, sleeve };
        let canvas = (REACH, (pictures.sharpness * SCALE).min(MAX_SHARPNESS));
        hand.picture.paint(&mut painter, canvas, &brush);
        if let Ok((mut sprite, mut transform)) = sprites.get_mut(children[0]) {
            *sprite = hand.picture.whole(2.0 * SCALE * REACH);
            sprite.color.set_alpha(1.0 - absence);
            transform.translation = (-SCALE * PALM * way).extend(0.0);
        }
    }
}
