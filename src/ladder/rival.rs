//! A rival is the person whom the player sees an opponent as.

use super::ratings::RATINGS;
use crate::ai::character::{Character, Skill, Trade};
use crate::ai::opponent::Opponent;
use crate::record::Level;

/// A `Rival` is a person with a trade, a portrait and a rating. They are listed from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rival {
    Guide,
    Innkeeper,
    Runner,
    Weaver,
    Sower,
    Potter,
    Herder,
    Mason,
    Trader,
    Farmer,
    Judge,
    Oracle,
}

impl Rival {
    pub const ALL: [Rival; 12] = {
        use Rival::*;
        [
            Guide, Innkeeper, Runner, Weaver, Sower, Potter, Herder, Mason, Trader, Farmer, Judge,
            Oracle,
        ]
    };

    /// Returns who an opponent is. A local is the same person at any skill.
    pub fn of(opponent: Opponent) -> Rival {
        let is_same = |rival: &Rival| match (rival.opponent(), opponent) {
            (Opponent::Character(own), Opponent::Character(other)) => own.trade == other.trade,
            (own, other) => own == other,
        };
        Rival::ALL.into_iter().find(is_same).expect("every opponent is a rival")
    }

    /// Returns how this rival plays on the ladder. The locals fill the gaps between the levels.
    pub fn opponent(self) -> Opponent {
        let level = |number| Opponent::Level(Level::try_from(number).expect("a level"));
        let local = |trade, tenths| {
            Opponent::Character(Character { trade, skill: Skill::new(tenths).expect("a skill") })
        };
        match self {
            Rival::Guide => Opponent::GUIDE,
            Rival::Innkeeper => Opponent::COMPANION,
            Rival::Runner => level(1),
            Rival::Weaver => local(Trade::Weaver, 26),
            Rival::Sower => level(2),
            Rival::Potter => local(Trade::Potter, 50),
            Rival::Herder => level(3),
            Rival::Mason => local(Trade::Mason, 36),
            Rival::Trader => level(4),
            Rival::Farmer => local(Trade::Farmer, 48),
            Rival::Judge => level(5),
            Rival::Oracle => level(6),
        }
    }

    /// Returns the name of the rival's portrait and of their texts.
    pub fn word(self) -> &'static str {
        match self {
            Rival::Guide => "guide",
            Rival::Innkeeper => "innkeeper",
            Rival::Runner => "runner",
            Rival::Weaver => "weaver",
            Rival::Sower => "sower",
            Rival::Potter => "potter",
            Rival::Herder => "herder",
            Rival::Mason => "mason",
            Rival::Trader => "trader",
            Rival::Farmer => "farmer",
            Rival::Judge => "judge",
            Rival::Oracle => "oracle",
        }
    }

    pub fn rating(self) -> u16 {
        RATINGS[self as usize]
    }

    /// Returns the rival whose rating stands for an opponent's. A local of the journey has another
    /// skill than on the ladder, and so counts as the nearest level.
    pub fn as_strong_as(opponent: Opponent) -> Rival {
        let rival = Rival::of(opponent);
        let level = Opponent::Level(opponent.nearest_level());
        if rival.opponent() == opponent { rival } else { Rival::of(level) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratings_rise_along_the_ladder_in_steps_that_a_player_can_take() {
        assert!(Rival::ALL.is_sorted());
        assert!(RATINGS.is_sorted());
        // The Guide plays to lose, and the Oracle is nearly perfect, so those two stand apart.
        for pair in RATINGS[1..11].windows(2) {
            assert!(pair[1] - pair[0] <= 150, "{pair:?}");
        }
    }

    #[test]
    fn a_local_keeps_their_face_at_any_skill_but_not_their_rating() {
        assert!(Rival::ALL.into_iter().all(|rival| Rival::of(rival.opponent()) == rival));
        let gentle = Opponent::Character("mason 5".parse().unwrap());
        assert_eq!((Rival::of(gentle), Rival::as_strong_as(gentle)), (Rival::Mason, Rival::Runner));
        assert_eq!(Rival::as_strong_as(Rival::Mason.opponent()), Rival::Mason);
    }
}
