//! A contest: one game, a series of two, or a match of conquest. It alone says who has won, and what
//! is played next.

use serde::{Deserialize, Serialize};

use crate::record::Record;
use crate::rules::{BySide, SEEDS, Side};

/// The seeds that win a single game or a round.
pub const MAJORITY: u8 = SEEDS / 2 + 1;

/// A game's place in a series: two games with the sides swapped and the seeds added up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Series {
    First,
    /// With the seeds won in the first game, by the sides that the players have now.
    Second(BySide<u8>),
}

/// A contest as it stands in one of its games. Sides are those of that game.
#[derive(Clone, Copy, Debug)]
pub struct Contest<'a> {
    /// The game, or the whole match.
    pub record: &'a Record,
    /// Its place in a series, if it has one.
    pub series: Option<Series>,
}

/// Who has won a game, a round or a contest, and by what score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// Seeds, or in a match the rounds won.
    pub score: BySide<u8>,
}

impl Standing {
    /// The side with the higher score wins.
    pub fn by_score(score: BySide<u8>) -> Standing {
        let winner = Side::BOTH.into_iter().find(|&side| score[side] > score[!side]);
        Standing { winner, score }
    }
}

impl Contest<'_> {
    /// Whether the first game of a series is over, so that the second comes next.
    pub fn awaits_second_game(&self) -> bool {
        self.series == Some(Series::First) && self.record.is_over()
    }

    /// How the whole contest has ended. `None` while anything is left to play.
    pub fn result(&self) -> Option<Standing> {
        let this_game = self.game_result()?;
        match self.series {
            None => Some(this_game),
            Some(Series::First) => None,
            Some(Series::Second(first)) => {
                let second = self.seeds_for_series();
                let seeds = BySide::from_fn(|side| first[side].saturating_add(second[side]));
                Some(Standing::by_score(seeds))
            }
        }
    }

    /// The winner of the whole contest. `None` in a draw, and until it is over.
    pub fn winner(&self) -> Option<Side> {
        self.result()?.winner
    }

    /// How this game or match has ended, whatever series it belongs to.
    pub fn game_result(&self) -> Option<Standing> {
        let score = BySide::from_fn(|side| match self.record.conquest() {
            Some(conquest) => conquest.rounds_won(side) as u8,
            None => self.record.position().score().of(side).total(),
        });
        self.record.is_over().then(|| Standing { winner: self.record.winner(), score })
    }

    /// What each side takes from this game into a series. A player who resigns keeps only their
    /// barn, and less than half in any case.
    pub fn seeds_for_series(&self) -> BySide<u8> {
        let score = self.record.position().score();
        BySide::from_fn(|side| match self.record.resigned() {
            None => score.of(side).total(),
            Some(loser) => {
                let kept = score.of(loser).barn.min(SEEDS / 2 - 1);
                if side == loser { kept } else { SEEDS - kept }
            }
        })
    }

    /// The next game's place in a series: the second game, or else the first of a new series.
    /// The players of a series swap sides for each game.
    pub fn next_in_series(&self) -> Option<Series> {
        let seeds = self.seeds_for_series();
        self.series.map(|_| match self.awaits_second_game() {
            true => Series::Second(BySide::from_fn(|side| seeds[!side])),
            false => Series::First,
        })
    }

    /// The seeds with which `side` wins the contest in the game or round that is on at `ply`.
    /// `None` if the contest goes on whatever the count is.
    pub fn seeds_to_win(&self, side: Side, ply: usize) -> Option<u8> {
        match (self.series, self.record.conquest_at(ply)) {
            (Some(Series::First), _) => None,
            (Some(Series::Second(first)), _) => Some((SEEDS + 1).saturating_sub(first[side])),
            (None, Some(conquest)) => (conquest.rounds_won(side) > 0).then_some(MAJORITY),
            (None, None) => Some(MAJORITY),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{GAME, ROUND, record};
    use Side::{North, South};

    fn after(south: u8) -> Option<Series> {
        Some(Series::Second(BySide { south, north: SEEDS - south }))
    }

    #[test]
    fn a_series_is_won_by_the_seeds_of_both_games() {
        let record = &record(GAME);
        let first = Contest { record, series: Some(Series::First) };
        assert_eq!((first.result(), first.next_in_series()), (None, after(29)));

        for (carried, winner) in [(30, Some(South)), (29, None), (28, Some(North))] {
            let second = Contest { record, series: after(carried) };
            assert_eq!(second.game_result().unwrap().winner, Some(North));
            assert_eq!((second.winner(), second.next_in_series()), (winner, Some(Series::First)));
        }
    }

    #[test]
    fn a_player_who_resigns_takes_only_their_barn_into_a_series() {
        let mut record = record("a1");
        record.resign(South);
        let result = Contest { record: &record, series: after(54) }.result();
        assert_eq!(result, Some(Standing { winner: None, score: BySide { south: 54, north: 54 } }));
    }

    #[test]
    fn the_seeds_that_win_depend_on_what_has_been_played_before() {
        let game = &record("a1");
        let needs = |series| Contest { record: game, series }.seeds_to_win(South, 0);
        assert_eq!([None, Some(Series::First), after(20)].map(needs), [Some(28), None, Some(35)]);

        let record = &record(ROUND);
        let (contest, end) = (Contest { record, series: None }, record.moves().len());
        assert_eq!(contest.seeds_to_win(South, end - 1), None);
        assert_eq!(Side::BOTH.map(|side| contest.seeds_to_win(side, end)), [Some(28), None]);
    }
}
