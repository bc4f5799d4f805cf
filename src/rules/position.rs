//! A position knows where the seeds lie, which moves are legal, and when the game is over.

use super::sowing::race;
use super::{
    BySide, Pit, PitSet, PositionError, Rules, SEEDS, STALL_MOVES, Score, Side, Tally, Territory,
    WEG_SEEDS,
};

/// A `Setup` is the unchecked contents of a board. [`Position::new`] checks them.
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
    /// How many moves in a row have ended with no weg on the board, or with no capture in a rule
    /// set that has no wegs.
    pub stalled_moves: u8,
    /// Who owns which pits.
    pub territory: Territory,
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
            stalled_moves: 0,
            territory: Territory::default(),
        }
    }
}

/// A `Position` is a legal state of a game under one rule set.
///
/// Unless the game is over, the side to move has a move. [`moves`](Self::moves) lists them, and
/// [`play`](Self::play) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) board: Setup,
}

/// A `GameEnd` says why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEnd {
    /// Every seed left on the board lies in a weg.
    AllInWegs,
    /// There is no weg, and too few seeds to make one.
    TooFewSeeds,
    /// Fifty moves in a row ended with no weg on the board or, in the highlands, with no capture.
    Stalled,
    /// One half has no seeds. This ends a game only in the highlands.
    EmptyHalf,
}

/// An `IllegalMove` says why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No move is left.
    #[error("the game is over")]
    GameOver,
    /// The pit belongs to the opponent of this side, whose turn it is.
    #[error("it is {0}'s turn, and the pit is on the other half")]
    OpponentsPit(Side),
    /// Wegs are never lifted.
    #[error("the pit is a weg")]
    Weg,
    /// There is nothing to lift.
    #[error("the pit is empty")]
    Empty,
    /// A first move starts at an end of the outer row.
    #[error("a first move must start at an end of the outer row")]
    NotAnEndPit,
    /// In Aksum the first pit needs four seeds, unless there is no other move.
    #[error("a first pit needs four seeds, unless there is no other move")]
    FirstPitTooLow,
}

impl Position {
    /// Returns the position from which the first move is made, after the race if there is one.
    pub fn start(rules: Rules) -> Position {
        let races = rules.options().starts_with_race;
        Position { rules, board: if races { race(|_, _| {}) } else { Setup::default() } }
    }

    /// Makes a position from a set-up board. If the side to move has no move, it passes.
    /// [`Position::parse`] takes the notation instead.
    ///
    /// # Errors
    ///
    /// Returns a [`PositionError`] if the seeds do not add up to 54, or if the wegs, the territory
    /// or the count of stalled moves cannot occur under `rules`.
    pub fn new(rules: Rules, board: Setup) -> Result<Position, PositionError> {
        let barns = [board.barns.south, board.barns.north];
        let total: u32 = board.seeds.into_iter().chain(barns).map(u32::from).sum();
        if total != u32::from(SEEDS) {
            return Err(PositionError::SeedTotal(total));
        }
        let mut position = Position { rules, board };
        if !rules.has_wegs() && (position.has_weg() || !board.territory.is_even()) {
            return Err(PositionError::NotInHighlands);
        }
        let empty_weg =
            Pit::all().find(|&pit| position.weg(pit).is_some() && position.seeds(pit) == 0);
        if let Some(pit) = empty_weg.filter(|_| !rules.options().keeps_empty_wegs) {
            return Err(PositionError::EmptyWeg(pit));
        }
        if board.stalled_moves > STALL_MOVES {
            return Err(PositionError::StallCount(board.stalled_moves.to_string()));
        }
        if board.stalled_moves > 0 && position.has_weg() {
            return Err(PositionError::StallCountWithWeg);
        }
        position.pass_if_stuck();
        Ok(position)
    }

    /// Returns the rule set in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the contents of the board.
    pub fn setup(&self) -> &Setup {
        &self.board
    }

    /// Returns the side to move.
    pub fn turn(&self) -> Side {
        self.board.turn
    }

    /// Returns the seeds in a pit.
    pub fn seeds(&self, pit: Pit) -> u8 {
        self.board.seeds[pit.index()]
    }

    /// Returns the maker of the weg at `pit`, if it is one.
    pub fn weg(&self, pit: Pit) -> Option<Side> {
        self.board.wegs[pit.index()]
    }

    /// Returns the side that owns a pit.
    pub fn owner(&self, pit: Pit) -> Side {
        self.board.territory.owner(pit)
    }

    /// Returns the pits that the side to move may play: none once the game is over.
    pub fn moves(&self) -> PitSet {
        if self.is_over() {
            return PitSet::default();
        }
        let turn = self.turn();
        let options = self.rules.options();
        let own = self.loose_pits(turn);
        let first_pit = Pit::first_of(turn);
        let preferred = if self.board.first_move[turn] && options.opens_at_ends {
            own.and(PitSet::ends(turn))
        } else if self.seeds(first_pit) < options.first_pit_needs {
            own.without(first_pit)
        } else {
            own
        };
        if preferred.is_empty() { own } else { preferred }
    }

    /// Checks that `pit` is one of the legal [`moves`](Self::moves), without [playing](Self::play)
    /// it.
    ///
    /// # Errors
    ///
    /// Returns the [`IllegalMove`] that says why the pit cannot be played.
    pub fn check(&self, pit: Pit) -> Result<(), IllegalMove> {
        if self.moves().contains(pit) {
            return Ok(());
        }
        Err(if self.is_over() {
            IllegalMove::GameOver
        } else if self.owner(pit) != self.turn() {
            IllegalMove::OpponentsPit(self.turn())
        } else if self.weg(pit).is_some() {
            IllegalMove::Weg
        } else if self.seeds(pit) == 0 {
            IllegalMove::Empty
        } else if self.rules.options().opens_at_ends {
            IllegalMove::NotAnEndPit
        } else {
            IllegalMove::FirstPitTooLow
        })
    }

    /// Returns why the game is over, if it is.
    pub fn end(&self) -> Option<GameEnd> {
        let is_stuck = |side| self.loose_pits(side).is_empty();
        if self.has_weg() {
            (!Pit::all().any(|pit| self.is_loose(pit))).then_some(GameEnd::AllInWegs)
        } else if !self.rules.has_wegs() && Side::BOTH.into_iter().any(is_stuck) {
            Some(GameEnd::EmptyHalf)
        } else if self.rules.has_wegs() && self.board.seeds.iter().sum::<u8>() < WEG_SEEDS {
            Some(GameEnd::TooFewSeeds)
        } else {
            (self.board.stalled_moves >= STALL_MOVES).then_some(GameEnd::Stalled)
        }
    }

    /// Returns whether the game is over.
    pub fn is_over(&self) -> bool {
        self.end().is_some()
    }

    /// Returns the seeds in barns and wegs. Once the game is over, the loose seeds count too.
    pub fn score(&self) -> Score {
        self.board.score(self.rules, self.is_over())
    }

    /// Returns what the side on turn at `start` has added to its score since then.
    pub fn gain_since(&self, start: &Position) -> u8 {
        let score = |position: &Position| position.score().of(start.turn()).total();
        score(self).saturating_sub(score(start))
    }

    /// Returns whether this is the position that the racing start leaves.
    pub(crate) fn follows_race(&self) -> bool {
        let Setup { turn, territory, .. } = self.board;
        self.rules.options().starts_with_race
            && self.board == Setup { turn, territory, ..Position::start(self.rules).board }
    }

    /// Returns the side that a pit's seeds go to when the game is counted out.
    pub(crate) fn counts_for(&self, pit: Pit) -> Side {
        self.board.counts_for(self.rules, pit)
    }

    /// Returns the same board with `side` on turn, if that side has a move there.
    pub(crate) fn with_turn(&self, side: Side) -> Option<Position> {
        let position = Position { board: Setup { turn: side, ..self.board }, ..*self };
        (!position.moves().is_empty()).then_some(position)
    }

    /// Counts the loose seeds, which are those in no weg and no barn.
    pub fn loose_seeds(&self) -> u8 {
        Pit::all().filter(|&pit| self.weg(pit).is_none()).map(|pit| self.seeds(pit)).sum()
    }

    pub(super) fn has_weg(&self) -> bool {
        self.board.wegs.iter().any(Option::is_some)
    }

    /// Hands the turn over if the side to move has no move, and names the side that passed.
    pub(super) fn pass_if_stuck(&mut self) -> Option<Side> {
        let stuck = self.turn();
        if self.is_over() || !self.loose_pits(stuck).is_empty() {
            return None;
        }
        self.board.turn = !stuck;
        Some(stuck)
    }

    fn loose_pits(&self, side: Side) -> PitSet {
        self.board.territory.pits(side).filter(|&pit| self.is_loose(pit)).collect()
    }

    /// Returns whether a pit holds seeds and is not a weg.
    fn is_loose(&self, pit: Pit) -> bool {
        self.seeds(pit) > 0 && self.weg(pit).is_none()
    }
}

impl Setup {
    fn counts_for(&self, rules: Rules, pit: Pit) -> Side {
        match self.wegs[pit.index()] {
            Some(maker) => rules.options().weg_counts_for(pit, maker, self.territory),
            None => self.territory.owner(pit),
        }
    }

    /// Counts barns and wegs and, if `with_leftovers`, the loose seeds in each side's pits.
    pub(crate) fn score(&self, rules: Rules, with_leftovers: bool) -> Score {
        let mut tallies =
            BySide::from_fn(|side| Tally { barn: self.barns[side], ..Tally::default() });
        for pit in Pit::all() {
            let seeds = self.seeds[pit.index()];
            match self.wegs[pit.index()] {
                Some(_) => tallies[self.counts_for(rules, pit)].wegs += seeds,
                None if with_leftovers => tallies[self.counts_for(rules, pit)].leftover += seeds,
                None => {}
            }
        }
        Score(tallies)
    }
}
