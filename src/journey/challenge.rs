//! A challenge is a stop's game against the computer. This module decides when one is won.

use super::{Feat, FeatProgress};
use crate::ai::opponent::Opponent;
use crate::record::Record;
use crate::rules::{Position, Rules, Side};
use crate::session::{Contest, Series};

/// A `Challenge` is one game against one opponent. The player is South, and moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub opponent: Opponent,
    pub format: Format,
    pub feat: Feat,
}

/// A `Format` says where a challenge's game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A whole game.
    Game,
    SetPosition {
        position: Position,
        /// The least final margin that passes. Margins are even, so 2 is any win.
        margin: u8,
    },
}

/// A `ChallengeAttempt` is a game that is played at a challenge's stop.
///
/// A saved game may have been begun when the stop had another task: a whole game, another position,
/// a match or a series. Such a game is outdated. Any win passes the stop, and it has no feat.
#[derive(Clone, Copy, Debug)]
pub struct ChallengeAttempt<'a> {
    pub record: &'a Record,
    /// The side that the player has.
    pub side: Side,
    pub series: Option<Series>,
}

/// Returns how many of `total` seeds a side needs to end `margin` ahead.
pub fn seeds_to_lead_by(margin: u8, total: u8) -> u8 {
    (total + margin).div_ceil(2)
}

impl Challenge {
    /// Returns whether the attempt was begun when the stop had another task.
    pub fn is_outdated(&self, attempt: &ChallengeAttempt) -> bool {
        let ChallengeAttempt { record, series, .. } = *attempt;
        let start = self.format.start(record.rules());
        *record.start() != start || record.is_match() || series.is_some()
    }

    /// Returns whether the attempt is over, and passes the stop.
    pub fn is_won(&self, attempt: &ChallengeAttempt) -> bool {
        let ChallengeAttempt { record, side, series } = *attempt;
        let has_margin = match self.format {
            Format::SetPosition { margin, .. } if !self.is_outdated(attempt) => {
                i16::from(record.position().score().margin(side)) >= margin.into()
            }
            Format::SetPosition { .. } | Format::Game => true,
        };
        has_margin && Contest { record, series }.winner() == Some(side)
    }

    /// Returns how the feat stands after `ply` moves, or `None` if the attempt is outdated.
    pub fn feat_progress(&self, attempt: &ChallengeAttempt, ply: usize) -> Option<FeatProgress> {
        (!self.is_outdated(attempt)).then(|| self.feat.progress(attempt.record, attempt.side, ply))
    }

    /// Returns whether the attempt is won, and does the feat too.
    pub fn earns_feat(&self, attempt: &ChallengeAttempt) -> bool {
        let at_the_end = self.feat_progress(attempt, attempt.record.moves().len());
        self.is_won(attempt) && at_the_end.is_some_and(FeatProgress::is_met)
    }
}

impl Format {
    /// Returns the position before the first move, at a stop with these rules.
    pub fn start(self, rules: Rules) -> Position {
        match self {
            Format::Game => Position::start(rules),
            Format::SetPosition { position, .. } => position,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journey::stop;
    use crate::record::read_text;
    use crate::rules::BySide;
    use crate::session::Game;

    /// Returns a real game, which North wins by 29 to 25.
    fn won_by_north() -> Record {
        read_text(include_str!("../../tests/records/clean.selus")).unwrap().record
    }

    fn as_north(record: &Record) -> ChallengeAttempt<'_> {
        ChallengeAttempt { record, side: Side::North, series: None }
    }

    /// Any game does this feat, so only an outdated one can miss it.
    fn challenge(format: Format) -> Challenge {
        Challenge { opponent: Opponent::GUIDE, format, feat: Feat::Relay(1) }
    }

    #[test]
    fn a_challenge_is_won_at_its_end_and_by_its_own_margin() {
        let mut record = won_by_north();
        let game = challenge(Format::Game);
        let is_won_as = |side| game.earns_feat(&ChallengeAttempt { side, ..as_north(&record) });
        assert_eq!(Side::BOTH.map(is_won_as), [false, true]);
        let set = |margin| challenge(Format::SetPosition { position: *record.start(), margin });
        assert_eq!([4, 6].map(|margin| set(margin).is_won(&as_north(&record))), [true, false]);

        record.truncate(record.moves().len() - 1);
        assert!(!game.is_won(&as_north(&record)));
    }

    #[test]
    fn a_saved_whole_game_passes_a_stop_that_now_has_a_set_position() {
        let save = include_str!("../../tests/saves/6/game-c19aeda4da30a9ae.json");
        let mut save: serde_json::Value = serde_json::from_str(save).unwrap();
        let game: Game = serde_json::from_value(save["data"]["game"].take()).unwrap();
        let challenge = game.stop().unwrap().challenge().unwrap();
        let attempt = ChallengeAttempt { record: &game.record, side: Side::South, series: None };
        assert!(challenge.is_outdated(&attempt) && challenge.is_won(&attempt));
        assert!(!challenge.is_won(&as_north(&game.record)));
    }

    #[test]
    fn a_game_from_another_position_needs_only_a_win_and_has_no_feat() {
        let record = won_by_north();
        let position = *record.position_at(1);
        let challenge = challenge(Format::SetPosition { position, margin: 6 });
        assert!(challenge.is_won(&as_north(&record)) && !challenge.earns_feat(&as_north(&record)));
    }

    #[test]
    fn a_saved_series_is_judged_by_both_its_games() {
        let record = won_by_north();
        let in_series = |series| ChallengeAttempt { series: Some(series), ..as_north(&record) };
        let after = |north| in_series(Series::Second(BySide { south: 54 - north, north }));
        let attempts = [in_series(Series::First), after(25), after(26)];
        let challenge = challenge(Format::Game);
        assert_eq!(attempts.map(|it| challenge.is_won(&it)), [false, false, true]);
        assert!(!challenge.earns_feat(&after(26)));
    }

    #[test]
    fn a_saved_match_is_judged_by_its_rounds() {
        let wells = stop("wells").unwrap();
        let mut record = Record::new_match(Position::start(wells.rules)).unwrap();
        let challenges = [*wells.challenge().unwrap(), challenge(Format::Game)];
        let passes = |record: &Record, side| {
            challenges.map(|it| it.is_won(&ChallengeAttempt { side, ..as_north(record) }))
        };
        while let Some(pit) = record.position().moves().next() {
            assert_eq!(Side::BOTH.map(|side| passes(&record, side)), [[false; 2]; 2]);
            record.push(pit).unwrap();
        }
        let winner = record.conquest().unwrap().winner().unwrap();
        assert_eq!([passes(&record, winner), passes(&record, !winner)], [[true; 2], [false; 2]]);
        assert!(challenges.iter().all(|it| it.is_outdated(&as_north(&record))));
    }
}
