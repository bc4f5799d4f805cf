//! A legal state of the game: what lies where, who may play what, and when it is over.

use super::{
    BySide, Pit, PitSet, PositionError, Rules, SEEDS, STALL_MOVES, Score, Side, Tally, WEG_SEEDS,
};

/// The contents of a board, which may be impossible. [`Position::new`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The seeds in each pit, by [`Pit::index`].
    pub seeds: [u8; Pit::COUNT],
    /// The maker of each weg, by [`Pit::index`].
    pub wegs: [Option<Side>; Pit::COUNT],
    /// The captured seeds.
    pub barns: BySide<u8>,
    /// The side to move.
    pub turn: Side,
    /// Whether each side has yet to make its first move.
    pub first_move: BySide<bool>,
    /// How many moves in a row have ended with no weg on the board.
    pub wegless_moves: u8,
}

impl Default for Setup {
    /// Three seeds in every pit, before any move or race.
    fn default() -> Setup {
        Setup {
            seeds: [3; Pit::COUNT],
            wegs: [None; Pit::COUNT],
            barns: BySide::default(),
            turn: Side::South,
            first_move: BySide { south: true, north: true },
            wegless_moves: 0,
        }
    }
}

/// A legal position under one rule set. Unless the game is over, the side to move has a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) board: Setup,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEnd {
    /// Every seed left on the board lies in a weg.
    AllInWegs,
    /// There is no weg, and too few seeds to make one.
    TooFewSeeds,
    /// Fifty moves in a row ended with no weg on the board.
    Stalled,
}

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No move is left.
    #[error("the game is over")]
    GameOver,
    /// The pit belongs to the opponent of this side, whose turn it is.
    #[error("it is {0}'s turn, and the pit is on the other half")]
    OtherHalf(Side),
    /// Wegs are never lifted.
    #[error("the pit is a weg")]
    Weg,
    /// There is nothing to lift.
    #[error("the pit is empty")]
    Empty,
    /// A first move starts at an end of the outer row.
    #[error("a first move must start at an end of the outer row")]
    NotAnEndPit,
}

impl Position {
    /// The position from which the first move is made, after the race if there is one.
    pub fn start(rules: Rules) -> Position {
        let mut position = Position { rules, board: Setup::default() };
        if rules.starts_with_race() {
            position.board = super::sowing::race(|_, _| {});
        }
        position
    }

    /// Checks a set-up board. A side that must pass hands the turn over.
    pub fn new(rules: Rules, board: Setup) -> Result<Position, PositionError> {
        let barns = [board.barns.south, board.barns.north];
        let total: u32 = board.seeds.into_iter().chain(barns).map(u32::from).sum();
        if total != u32::from(SEEDS) {
            return Err(PositionError::SeedTotal(total));
        }
        let mut position = Position { rules, board };
        let empty_weg =
            Pit::all().find(|&pit| position.weg(pit).is_some() && position.seeds(pit) == 0);
        if let Some(pit) = empty_weg.filter(|_| !rules.is_regional()) {
            return Err(PositionError::EmptyWeg(pit));
        }
        if board.wegless_moves > STALL_MOVES {
            return Err(PositionError::StallCount(board.wegless_moves.to_string()));
        }
        if board.wegless_moves > 0 && position.has_weg() {
            return Err(PositionError::StallCountWithWeg);
        }
        position.pass_if_stuck();
        Ok(position)
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The contents of the board.
    pub fn setup(&self) -> &Setup {
        &self.board
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.board.turn
    }

    /// The seeds in a pit.
    pub fn seeds(&self, pit: Pit) -> u8 {
        self.board.seeds[pit.index()]
    }

    /// The maker of the weg at `pit`, if it is one.
    pub fn weg(&self, pit: Pit) -> Option<Side> {
        self.board.wegs[pit.index()]
    }

    /// The pits that the side to move may play: none once the game is over.
    pub fn moves(&self) -> PitSet {
        if self.is_over() {
            return PitSet::default();
        }
        let turn = self.turn();
        let own = self.loose_pits().and(PitSet::half(turn));
        let ends = own.and(PitSet::ends(turn));
        let must_open = self.board.first_move[turn] && !self.rules.is_regional();
        if must_open && !ends.is_empty() { ends } else { own }
    }

    /// Says why `pit` cannot be played, if it cannot.
    pub fn check(&self, pit: Pit) -> Result<(), IllegalMove> {
        if self.moves().contains(pit) {
            return Ok(());
        }
        Err(if self.is_over() {
            IllegalMove::GameOver
        } else if pit.half() != self.turn() {
            IllegalMove::OtherHalf(self.turn())
        } else if self.weg(pit).is_some() {
            IllegalMove::Weg
        } else if self.seeds(pit) == 0 {
            IllegalMove::Empty
        } else {
            IllegalMove::NotAnEndPit
        })
    }

    /// Why the game is over, if it is.
    pub fn end(&self) -> Option<GameEnd> {
        if self.has_weg() {
            self.loose_pits().is_empty().then_some(GameEnd::AllInWegs)
        } else if self.board.seeds.iter().sum::<u8>() < WEG_SEEDS {
            Some(GameEnd::TooFewSeeds)
        } else {
            (self.board.wegless_moves >= STALL_MOVES).then_some(GameEnd::Stalled)
        }
    }

    /// Whether the game is over.
    pub fn is_over(&self) -> bool {
        self.end().is_some()
    }

    /// Barns and wegs so far, or the final count once the game is over.
    pub fn score(&self) -> Score {
        self.board.count(self.rules, self.is_over())
    }

    /// Whether this is the position that the racing start leaves.
    #[cfg(feature = "gui")]
    pub(crate) fn follows_race(&self) -> bool {
        self.rules.starts_with_race() && *self == Position::start(self.rules)
    }

    /// The side that a pit's seeds go to when the game is counted out.
    #[cfg(feature = "gui")]
    pub(crate) fn counts_for(&self, pit: Pit) -> Side {
        self.weg(pit).map_or(pit.half(), |maker| self.rules.weg_owner(pit, maker))
    }

    pub(super) fn has_weg(&self) -> bool {
        self.board.wegs.iter().any(Option::is_some)
    }

    /// Hands the turn over if the side to move has no move, and names the side that passed.
    pub(super) fn pass_if_stuck(&mut self) -> Option<Side> {
        let stuck = self.turn();
        if self.is_over() || !self.loose_pits().and(PitSet::half(stuck)).is_empty() {
            return None;
        }
        self.board.turn = !stuck;
        Some(stuck)
    }

    /// The pits that hold seeds and are not wegs.
    fn loose_pits(&self) -> PitSet {
        Pit::all().filter(|&pit| self.seeds(pit) > 0 && self.weg(pit).is_none()).collect()
    }
}

impl Setup {
    /// Counts barns and wegs and, if `with_leftovers`, the loose seeds on each half.
    pub(crate) fn count(&self, rules: Rules, with_leftovers: bool) -> Score {
        let mut tallies =
            BySide::from_fn(|side| Tally { barn: self.barns[side], ..Tally::default() });
        for pit in Pit::all() {
            let seeds = self.seeds[pit.index()];
            match self.wegs[pit.index()] {
                Some(maker) => tallies[rules.weg_owner(pit, maker)].wegs += seeds,
                None if with_leftovers => tallies[pit.half()].leftover += seeds,
                None => {}
            }
        }
        Score(tallies)
    }
}
