//! Chance: the lots, and the seed and the id that each game gets.

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Controller, Game, GameId, Origin};
use crate::game::host::{self, Host};
use crate::game::settings::{Length, Order, Settings};
use crate::record::Record;
use crate::rules::{BySide, Position, Side};

#[derive(Resource)]
pub struct Dice {
    seeded: Xoshiro256PlusPlus,
    entropy: fn() -> u64,
}

impl FromWorld for Dice {
    fn from_world(world: &mut World) -> Dice {
        let host = world.resource::<Host>();
        Dice { seeded: SeedableRng::seed_from_u64(host.seed), entropy: host.entropy }
    }
}

impl Dice {
    fn toss(&mut self) -> bool {
        self.seeded.random()
    }

    pub fn new_id(&self) -> GameId {
        GameId((self.entropy)())
    }

    pub fn secret(&self) -> u128 {
        u128::from((self.entropy)()) << 64 | u128::from((self.entropy)())
    }

    /// The game or the match that a form describes, and the side of the person who filled it in.
    pub fn as_chosen(&mut self, form: &Settings) -> (Record, Side) {
        let start = Position::start(form.rules);
        let moves_first = form.order == Order::First || (form.order == Order::ByLot && self.toss());
        let person = if moves_first { start.turn() } else { !start.turn() };
        (Record::new_as(start, form.length() == Length::Conquest), person)
    }

    /// A game that begins today.
    pub fn begin(&mut self, mut record: Record, controllers: BySide<Controller>) -> Game {
        date(&mut record);
        self.adopt(record, controllers, Origin::Here)
    }

    /// A game between the players that the New game form names.
    pub fn begin_as_chosen(&mut self, record: Record, form: &Settings, person: Side) -> Game {
        let mut game = self.begin(record, Controller::chosen(form, person));
        if form.against_friend {
            Side::BOTH.into_iter().for_each(|side| game.set_name(side, &form.names[side]));
            game.face_to_face = form.face_to_face;
        }
        game
    }

    /// A game of its own, from a record whose moves come from `origin`.
    pub fn adopt(&mut self, record: Record, by: BySide<Controller>, origin: Origin) -> Game {
        let mut game = Game::new(record, by);
        (game.id, game.seed) = (self.new_id(), self.seeded.random());
        if game.is_over() || game.length() > 0 {
            game.origin = origin;
        } else if game.is_untouched() {
            game.origin = Origin::Here;
        }
        game
    }
}

pub(super) fn date(record: &mut Record) {
    record.set_tag("Date", host::date(host::now_millis()).replace('-', "."));
}
