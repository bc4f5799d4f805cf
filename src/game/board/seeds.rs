//! The 54 seeds: where each lies, and its flight from place to place.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::hands::Hand;
use super::heap::{self, SEED_RADIUS};
use super::motion::{Pace, Progress};
use super::{Plan, Root, depth};
use crate::game::art::{Art, SEED_LOOKS, Shape};
use crate::game::ui::Layout;
use crate::rules::{BySide, Pit, SEEDS, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Pit(Pit),
    Barn(Side),
    Hand(Side),
}

impl Place {
    const COUNT: usize = Pit::COUNT + 4;

    /// The pits, then the barns.
    pub fn on_board() -> impl Iterator<Item = Place> {
        Pit::all().map(Place::Pit).chain(Side::BOTH.map(Place::Barn))
    }

    fn all() -> impl Iterator<Item = Place> {
        Side::BOTH.map(Place::Hand).into_iter().chain(Self::on_board())
    }

    fn index(self) -> usize {
        match self {
            Place::Pit(pit) => pit.index(),
            Place::Barn(side) => Pit::COUNT + side as usize,
            Place::Hand(side) => Pit::COUNT + 2 + side as usize,
        }
    }

    /// A hand's is where it rests, off its owner's edge of the board.
    pub fn centre(self, plan: Plan) -> Vec2 {
        match self {
            Place::Pit(pit) => plan.pit(pit),
            Place::Barn(side) => plan.barn(plan.seat(side)),
            Place::Hand(side) => Vec2::NEG_Y * plan.reach().y * plan.seat(side).facing(),
        }
    }

    pub fn seeds_in(self, setup: &Setup) -> u8 {
        match self {
            Place::Pit(pit) => setup.seeds[pit.index()],
            Place::Barn(side) => setup.barns[side],
            Place::Hand(_) => 0,
        }
    }
}

/// A pit or a barn.
#[derive(Component)]
pub struct Hollow(pub Place);

/// What the board shows, which trails the game while a move is sown.
#[derive(Resource, Default)]
pub struct Stage {
    heaps: [Vec<Entity>; Place::COUNT],
    /// The maker of each weg, by pit.
    pub wegs: [Option<Side>; Pit::COUNT],
    /// The seeds that changed places this frame, and the seconds that each flight is to take.
    departures: Vec<(Entity, f32)>,
}

impl Stage {
    pub fn count(&self, place: Place) -> u8 {
        self.heaps[place.index()].len() as u8
    }

    /// Sends up to `count` seeds on their way.
    pub fn send(&mut self, from: Place, to: Place, count: u8, seconds: f32) {
        for _ in 0..count {
            let Some(seed) = self.heaps[from.index()].pop() else { return };
            self.heaps[to.index()].push(seed);
            self.departures.push((seed, seconds));
        }
    }

    pub fn shows(&self, setup: &Setup) -> bool {
        self.wegs == setup.wegs
            && Place::all().all(|place| self.count(place) == place.seeds_in(setup))
    }

    /// Reaches `setup` with as few flights as possible.
    pub fn arrange(&mut self, setup: &Setup, seconds: f32) {
        self.wegs = setup.wegs;
        for to in Place::on_board() {
            for from in Place::all() {
                let spare = self.count(from).saturating_sub(from.seeds_in(setup));
                let missing = to.seeds_in(setup).saturating_sub(self.count(to));
                self.send(from, to, spare.min(missing), seconds);
            }
        }
    }

    /// The board as shown, less what is in the hands.
    pub fn setup(&self) -> Setup {
        Setup {
            seeds: std::array::from_fn(|index| self.count(Place::Pit(Pit::from_index(index)))),
            wegs: self.wegs,
            barns: BySide::from_fn(|side| self.count(Place::Barn(side))),
            ..Setup::default()
        }
    }
}

#[derive(Component)]
#[require(Progress, Transform)]
pub struct Seed {
    pub place: Place,
    slot: u8,
    /// How many lie with it, which decides their pattern.
    among: u8,
    from: Vec2,
    /// Where it is over the board now, whatever its height.
    ground: Vec2,
    /// The top of its arc. 0 for a seed that only makes room for another.
    arc: f32,
    /// From 0 to 1 and its own, so that no two fly or lie quite alike.
    quirk: f32,
    shadow: Entity,
}

pub fn spawn_seeds(
    mut commands: Commands,
    root: Res<Root>,
    art: Res<Art>,
    mut stage: ResMut<Stage>,
) {
    for number in 0..SEEDS {
        let place = Place::Pit(Pit::from_index(usize::from(number / 3)));
        let shadow = art.sprite(Shape::Blur, Vec2::splat(SEED_RADIUS * 3.1), Color::BLACK);
        let shadow = commands.spawn((shadow, ChildOf(root.0))).id();
        let quirk = (f32::from(number) * 0.618_034).fract();
        let (slot, among, from, ground) = (number % 3, 3, Vec2::ZERO, Vec2::ZERO);
        let seed = Seed { place, slot, among, from, ground, arc: 0.0, quirk, shadow };
        let look = Shape::Seed((number + number / SEED_LOOKS * 5) % SEED_LOOKS);
        let sprite =
            art.sprite(look, Vec2::splat(SEED_RADIUS * (2.12 + 0.24 * quirk)), Color::WHITE);
        stage.heaps[place.index()].push(commands.spawn((seed, sprite, ChildOf(root.0))).id());
    }
}

/// Launches the seeds that changed places, and nudges their new and old neighbours.
pub fn follow_stage(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    pace: Res<Pace>,
    mut seeds: Query<(&mut Seed, &Progress)>,
) {
    if stage.departures.is_empty() {
        return;
    }
    let departures = std::mem::take(&mut stage.departures);
    for place in Place::all() {
        let among = stage.count(place);
        for (slot, &entity) in (0..).zip(&stage.heaps[place.index()]) {
            let Ok((mut seed, progress)) = seeds.get_mut(entity) else { continue };
            let flight = departures.iter().rfind(|(departed, _)| *departed == entity);
            let motion = match (flight, place) {
                (Some(&(_, seconds)), Place::Barn(_)) => {
                    Some((seconds * (1.0 + 0.2 * seed.quirk), 0.7))
                }
                (Some(&(_, seconds)), Place::Pit(_)) => Some((seconds, 0.26)),
                (Some(&(_, seconds)), Place::Hand(_)) => {
                    Some((seconds * (0.8 + 0.4 * seed.quirk), 0.12))
                }
                // What is left in a hand stays as it lies, and moves with it.
                (None, Place::Hand(_)) => continue,
                (None, _) => {
                    (seed.among != among && progress.is_done()).then_some((0.3 * pace.0, 0.0))
                }
            };
            if let Some((seconds, arc)) = motion {
                (seed.from, seed.arc) = (seed.ground, arc);
                Progress::start(&mut commands.entity(entity), seconds);
            }
            (seed.place, seed.slot, seed.among) = (place, slot, among);
        }
    }
}

impl Seed {
    fn offset(&self, plan: Plan) -> Vec2 {
        let stray = Vec2::from_angle(self.quirk * 40.0) * 0.007;
        stray
            + match self.place {
                Place::Pit(pit) => Vec2::from_angle(pit.index() as f32 * 1.9)
                    .rotate(heap::in_pit(self.slot, self.among)),
                Place::Barn(_) if plan.upright => heap::in_barn(self.slot) + stray * 2.0,
                Place::Barn(_) => heap::in_barn(self.slot).yx() + stray * 2.0,
                Place::Hand(_) => heap::in_hand(self.slot, self.among),
            }
    }
}

pub fn pose_seeds(
    layout: Res<Layout>,
    hands: Query<&Hand>,
    hollows: Query<(&Hollow, &Transform), Without<Sprite>>,
    mut seeds: Query<(&mut Seed, &Progress, &mut Transform), With<Sprite>>,
    mut shadows: Query<(&mut Transform, &mut Sprite), Without<Seed>>,
) {
    /// The share of a flight spent in the air. The rest is a small bounce.
    const AIRBORNE: f32 = 0.72;

    let mut centres = [Vec2::ZERO; Place::COUNT];
    for (Hollow(place), transform) in &hollows {
        centres[place.index()] = transform.translation.truncate();
    }
    for hand in &hands {
        centres[Place::Hand(hand.side).index()] = hand.palm;
    }
    for (mut seed, progress, mut transform) in &mut seeds {
        let flown = (progress.0 / AIRBORNE).min(1.0);
        let bounced = ((progress.0 - AIRBORNE) / (1.0 - AIRBORNE)).max(0.0);
        let goal = centres[seed.place.index()] + seed.offset(layout.plan);
        seed.ground = seed.from.lerp(goal, EaseFunction::SineInOut.sample_clamped(flown));
        let height = seed.arc * ((flown * PI).sin() + 0.14 * (bounced * PI).sin()).max(0.0);

        let aloft = matches!(seed.place, Place::Hand(_)) || (seed.arc > 0.0 && flown < 1.0);
        let layer = if aloft { depth::AIR } else { depth::SEED } + f32::from(seed.slot) * 0.01;
        let tumble = seed.arc * (1.0 - progress.0) * progress.0 * 40.0 * (seed.quirk - 0.5);
        *transform =
            Transform::from_translation((seed.ground + Vec2::Y * height * 0.55).extend(layer))
                .with_rotation(Quat::from_rotation_z(tumble))
                .with_scale(Vec3::splat(1.0 + height * 1.1));

        if let Ok((mut shadow, mut sprite)) = shadows.get_mut(seed.shadow) {
            let fall = Vec2::new(0.016, -0.026) * (1.0 + height * 8.0);
            let beneath = if seed.slot >= 12 { 0.005 } else { 1.0 };
            shadow.translation = (seed.ground + fall).extend(layer - beneath);
            sprite.color.set_alpha(0.85 / (1.0 + height * 3.0));
        }
    }
}
