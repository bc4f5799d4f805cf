//! Makes new games, and gives each its id, its seed and its date.

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::game::device::{self, Device};
use crate::game::settings::{Length, NewGameForm, Order};
use crate::record::Record;
use crate::rules::{BySide, Position, Side};
use crate::session::{Controller, Game, GameId, Origin};

/// Makes new games. Their seeds and the lots follow from `--seed`, and their ids and secrets do not.
#[derive(Resource)]
pub struct GameFactory {
    seeded: Xoshiro256PlusPlus,
    entropy: fn() -> u64,
}

impl FromWorld for GameFactory {
    fn from_world(world: &mut World) -> GameFactory {
        let device = world.resource::<Device>();
        GameFactory { seeded: SeedableRng::seed_from_u64(device.seed), entropy: device.entropy }
    }
}

impl GameFactory {
    pub fn new_id(&self) -> GameId {
        GameId((self.entropy)())
    }

    /// A seed for something that is no game.
    pub fn seed(&mut self) -> u32 {
        self.seeded.random()
    }

    /// A number that nobody can guess.
    pub fn secret(&self) -> u128 {
        u128::from((self.entropy)()) << 64 | u128::from((self.entropy)())
    }

    /// The start of the game or match that a form describes, and the side of the person who filled it in.
    pub fn record_from_form(&mut self, form: &NewGameForm) -> (Record, Side) {
        let start = Position::start(form.rules);
        let moves_first = match form.order {
            Order::First => true,
            Order::Second => false,
            Order::ByLot => self.seeded.random(),
        };
        let person = if moves_first { start.turn() } else { !start.turn() };
        (Record::new_game_or_match(start, form.length() == Length::Conquest), person)
    }

    /// A local game that begins today.
    pub fn begin(&mut self, mut record: Record, controllers: BySide<Controller>) -> Game {
        record.set_tag("Date", device::date_tag());
        self.adopt(Game::new(record, controllers), Origin::Here)
    }

    /// A local game between the players that the New game form names.
    pub fn begin_from_form(&mut self, record: Record, form: &NewGameForm, person: Side) -> Game {
        let mut game = self.begin(record, form.controllers(person));
        if form.against_friend {
            for side in Side::BOTH {
                game.set_name(side, &form.names[side]);
            }
            game.set_face_to_face(form.face_to_face);
        }
        game
    }

    /// Gives a game an id and a seed of its own. Any moves that it has come from `origin`.
    pub fn adopt(&mut self, mut game: Game, origin: Origin) -> Game {
        game.id = self.new_id();
        game.seed = self.seeded.random();
        if game.is_over() || game.length() > 0 {
            game.origin = origin;
        } else if game.is_untouched() {
            game.origin = Origin::Here;
        }
        game
    }
}
