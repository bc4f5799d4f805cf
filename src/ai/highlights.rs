//! This module finds a player's highlights in a record, such as the longest relay and the longest chain
//! of captures. Of two equal highlights, the earlier one counts.

use std::cmp::Reverse;

use crate::record::Record;
use crate::rules::{MoveSummary, Pit, Position, SEEDS, Side};

/// A `MoveSpan` is some consecutive moves of one side, within one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSpan {
    /// The number of moves before the span.
    pub ply: usize,
    /// The number of moves in the span.
    pub moves: usize,
    /// A relay's laps, or a chain's captures.
    pub size: u8,
}

/// An `Achievement` is something that a player did well, with its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// The captures of one turn.
    Chain(u8),
    /// The laps of one move.
    Relay(u8),
    /// The seeds in the player's fullest weg.
    FullWeg(u8),
    /// The seeds captured in all.
    Captured(usize),
    /// The player's largest lead.
    Lead(u8),
}

/// Returns the rarest thing that `side` did well, if there is any.
pub fn best_achievement(record: &Record, side: Side) -> Option<Achievement> {
    let size = |span: Option<MoveSpan>| span.map_or(0, |it| it.size);
    let positions = || (1..=record.moves().len()).map(|ply| record.position_at(ply));
    let fullest_weg = |it: &Position| {
        // What a set position began with is none of the player's doing.
        let is_new = |pit| it.weg(pit).is_some() && record.start().weg(pit).is_none();
        let own = Pit::all().filter(|&pit| is_new(pit) && it.counts_for(pit) == side);
        own.map(|pit| it.seeds(pit)).max()
    };
    let chain = size(longest_chain(record, side));
    let relay = size(longest_relay(record, side));
    let weg = positions().filter_map(fullest_weg).max().unwrap_or(0);
    let captured = moves_of(record, side).map(|(_, it)| usize::from(it.captured_seeds)).sum();
    let lead = positions().map(|it| it.score().margin(side)).max().unwrap_or(0);
    let lead = if lead > record.start().score().margin(side) { lead } else { 0 };
    let candidates = [
        (chain >= 3, Achievement::Chain(chain)),
        (relay >= 5, Achievement::Relay(relay)),
        (chain >= 2, Achievement::Chain(chain)),
        (lead >= 6, Achievement::Lead(lead.unsigned_abs())),
        (captured >= 6, Achievement::Captured(captured)),
        (weg >= 4, Achievement::FullWeg(weg)),
        (captured > 0, Achievement::Captured(captured)),
        (relay >= 2, Achievement::Relay(relay)),
    ];
    candidates.into_iter().find_map(|(is_met, it)| is_met.then_some(it))
}

/// Returns the move of `side` with the most laps, unless none had a second lap.
pub fn longest_relay(record: &Record, side: Side) -> Option<MoveSpan> {
    let each =
        moves_of(record, side).map(|(ply, it)| MoveSpan { ply, moves: 1, size: it.lap_count });
    largest(each.filter(|it| it.size > 1))
}

/// Returns the chain of `side` with the most captures, unless it never captured.
pub fn longest_chain(record: &Record, side: Side) -> Option<MoveSpan> {
    largest(moves_of(record, side).filter_map(|(ply, _)| chain_ending_at(record, ply)))
}

/// Returns the chain that ends with the move from `ply`, or `None` if that move captures nothing.
///
/// A chain is the captures of one turn: bonus moves in a row, or the columns of one highland move.
/// A move after the other side's pass starts a new turn.
pub fn chain_ending_at(record: &Record, ply: usize) -> Option<MoveSpan> {
    let last = summary_at(record, ply).filter(MoveSummary::captures)?;
    let mut chain = MoveSpan { ply, moves: 1, size: last.capture_count() };
    while chain.ply > 0
        && let Some(earlier) = summary_at(record, chain.ply - 1).filter(MoveSummary::moves_again)
    {
        chain.ply -= 1;
        chain.moves += 1;
        chain.size += earlier.capture_count();
    }
    Some(chain)
}

/// Returns each move that `side` made, with the number of moves before it.
pub fn moves_of(record: &Record, side: Side) -> impl Iterator<Item = (usize, MoveSummary)> {
    let plies =
        (0..record.moves().len()).filter(move |&ply| record.position_at(ply).turn() == side);
    plies.filter_map(|ply| Some((ply, summary_at(record, ply)?)))
}

/// Returns whether one side holds a majority from `ply` to the end of its round. The moves from there on
/// say nothing of a player, who may have had the computer finish the game.
pub fn is_decided(record: &Record, ply: usize) -> bool {
    let end = record.round_starts().find(|&first| first > ply).unwrap_or(record.moves().len());
    let later = || (ply..end).filter_map(|ply| summary_at(record, ply)).map(|it| it.after);
    Side::BOTH.into_iter().any(|side| {
        let has_majority = |it: Position| it.score().of(side).total() > SEEDS / 2;
        has_majority(*record.position_at(ply)) && later().all(has_majority)
    })
}

/// Returns the move from `ply`, if the record has one.
pub fn summary_at(record: &Record, ply: usize) -> Option<MoveSummary> {
    let pit = *record.moves().get(ply)?;
    MoveSummary::of(record.position_at(ply), pit)
}

fn largest(spans: impl Iterator<Item = MoveSpan>) -> Option<MoveSpan> {
    spans.min_by_key(|it| Reverse(it.size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::puzzles::short::{self, Goal};

    #[test]
    fn bonus_moves_in_a_row_are_one_chain() {
        let puzzle = short::all().iter().find(|it| it.goal == Goal::Take(4)).unwrap();
        let mut record = Record::new(puzzle.position);
        for pit in puzzle.solution() {
            record.push(pit).unwrap();
        }
        let chain = MoveSpan { ply: 0, moves: 2, size: 2 };
        assert_eq!(longest_chain(&record, Side::South), Some(chain));
        assert_eq!(longest_chain(&record, Side::North), None);
        let sizes = [0, 1, 2].map(|ply| chain_ending_at(&record, ply).map(|it| it.size));
        assert_eq!(sizes, [Some(1), Some(2), None]);
    }

    #[test]
    fn the_best_achievement_is_the_rarest_that_the_player_has() {
        let best =
            |moves, side| best_achievement(&crate::record::read_text(moves).unwrap().record, side);
        assert_eq!(best("a1", Side::North), None);
        let head_start = "[Position \"0,0,0,0,0,9/0,0,0,0,0,0/0,0,0,0,9,0 12-24 s - 0\"] e1";
        assert_eq!(best(head_start, Side::North), None);
        assert_eq!(best("a1", Side::South), Some(Achievement::FullWeg(4)));
        assert_eq!(best("f1 a3 f2 a2 d1 b3 e2", Side::South), Some(Achievement::Relay(7)));
    }

    #[test]
    fn a_game_is_decided_from_the_majority_that_lasts() {
        let text = include_str!("../../tests/records/clean.selus");
        let record = crate::record::read_text(text).unwrap().record;
        let winner = record.winner().unwrap();
        let is_short = |&ply: &usize| record.position_at(ply).score().of(winner).total() < 28;
        let last_open = (0..record.moves().len()).rfind(is_short).unwrap();
        assert!((0..=last_open).all(|ply| !is_decided(&record, ply)));
        assert!(last_open + 1 < record.moves().len() && is_decided(&record, last_open + 1));
    }

    #[test]
    fn the_longest_relay_is_the_first_with_the_most_laps() {
        let text = include_str!("../../tests/records/clean.selus");
        let record = crate::record::read_text(text).unwrap().record;
        for side in Side::BOTH {
            let MoveSpan { ply, moves, size } = longest_relay(&record, side).unwrap();
            let laps = Vec::from_iter(moves_of(&record, side).map(|(ply, it)| (ply, it.lap_count)));
            assert!(moves == 1 && laps.contains(&(ply, size)));
            assert!(laps.iter().all(|&(at, laps)| laps < size || (laps == size && at >= ply)));
        }
    }
}
