//! The seed of the levels' choices.

use std::hash::{BuildHasher, RandomState};

#[derive(Clone, Copy, Debug)]
pub(super) enum Seed {
    /// The user's, for every game.
    Fixed(u64),
    /// Drawn for this game. Match runners set options only once, and would get one game again and
    /// again.
    Drawn(u64),
}

impl Seed {
    /// Differs between processes too, as a match runner starts many.
    pub fn draw() -> Seed {
        Seed::Drawn(RandomState::new().hash_one(()))
    }

    pub fn for_next_game(self) -> Seed {
        match self {
            Seed::Fixed(_) => self,
            Seed::Drawn(_) => Seed::draw(),
        }
    }

    pub fn value(self) -> u64 {
        let (Seed::Fixed(value) | Seed::Drawn(value)) = self;
        value
    }
}
