//! How a rival takes the game: the mood of their portrait, and the few things that they say.

use crate::record::Record;
use crate::rules::{MoveSummary, Side};

/// A turn that adds this much to its mover's lead shows on the rival's face.
const FELT_GAIN: i8 = 3;
/// A turn that adds this much draws a remark.
const REMARKABLE_GAIN: i8 = 6;

/// A `Mood` is one of a portrait's three faces, in the order of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Pleased,
    Wincing,
}

/// A `Line` is something that a rival says. A game has a greeting, one boast or one wince at most,
/// and a parting word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Greeting,
    Boast,
    Wince,
    /// The parting words, by how the game has ended for the rival.
    Won,
    Lost,
    Drawn,
}

/// A `Reaction` is a rival's face and words at one moment. It follows from the moves alone, so it is
/// the same after an undo or a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub mood: Mood,
    pub line: Option<Line>,
}

/// What one side's moves in a row have gained.
struct TurnGain {
    mover: Side,
    lead_before: i8,
    /// The most that the moves have added to that lead, so that a remark is never taken back.
    gain: i8,
}

impl Reaction {
    /// Returns the reaction of the rival on `side` to the first `ply` moves of a game that goes on.
    pub fn during(record: &Record, ply: usize, side: Side) -> Reaction {
        let turns = turns(record, ply);
        if turns.iter().all(|turn| turn.mover == side) {
            return Reaction { mood: Mood::Calm, line: Some(Line::Greeting) };
        }
        // The player's turn is still felt after a quiet reply, which follows too soon for any words.
        let has_replied = turns.last().is_some_and(|turn| turn.mover == side);
        let recent = turns.len().saturating_sub(1 + usize::from(has_replied))..turns.len();
        let remarked = turns.iter().position(|turn| turn.gain >= REMARKABLE_GAIN);
        let felt = recent.rev().find(|&it| turns[it].gain >= FELT_GAIN);
        let (mood, line) = match felt {
            None => return Reaction { mood: Mood::Calm, line: None },
            Some(index) if turns[index].mover == side => (Mood::Pleased, Line::Boast),
            Some(_) => (Mood::Wincing, Line::Wince),
        };
        // In the middle of a chain, the same words would come again with every capture.
        Reaction { mood, line: (felt == remarked && has_replied).then_some(line) }
    }

    /// Returns the reaction of the rival on `side` to a result.
    pub fn to_result(winner: Option<Side>, side: Side) -> Reaction {
        let (mood, line) = match winner {
            None => (Mood::Calm, Line::Drawn),
            Some(winner) if winner == side => (Mood::Pleased, Line::Won),
            Some(_) => (Mood::Wincing, Line::Lost),
        };
        Reaction { mood, line: Some(line) }
    }
}

fn turns(record: &Record, ply: usize) -> Vec<TurnGain> {
    let mut turns: Vec<TurnGain> = Vec::new();
    let summary = |(ply, &pit)| Some((ply, MoveSummary::of(record.position_at(ply), pit)?));
    for (ply, played) in record.moves()[..ply].iter().enumerate().filter_map(summary) {
        let mover = played.mover();
        let is_new_round = record.round_starts().any(|first| first == ply);
        if is_new_round || turns.last().is_none_or(|turn| turn.mover != mover) {
            turns.push(TurnGain {
                mover,
                lead_before: played.before.score().margin(mover),
                gain: 0,
            });
        }
        // Every game opens with a weg for each side, which is no news.
        if let Some(turn) = turns.last_mut().filter(|_| !played.before.setup().first_move[mover]) {
            turn.gain = turn.gain.max(played.lead() - turn.lead_before);
        }
    }
    turns
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::{Position, Rules};

    #[test]
    fn before_its_end_a_rival_speaks_twice_at_most_and_only_of_a_large_gain() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(29);
        let mut heard = Vec::new();
        for rules in Rules::all().flat_map(|rules| [rules; 10]) {
            let mut record = Record::new(Position::start(rules));
            while let Some(pit) = record.position().moves().choose(&mut rng) {
                record.push(pit).unwrap();
            }
            let line_at = |ply| Reaction::during(&record, ply, Side::North).line;
            let begins = |&ply: &usize| line_at(ply).is_some() && line_at(ply) != line_at(ply - 1);
            let remarks = Vec::from_iter((1..=record.moves().len()).filter(begins));
            assert_eq!(line_at(0), Some(Line::Greeting));
            assert!(remarks.len() <= 1, "{record}");

            let Some(&ply) = remarks.first() else { continue };
            assert_eq!(record.position_at(ply - 1).turn(), Side::North, "{record}");
            let line = line_at(ply).unwrap();
            let mover = if line == Line::Boast { Side::North } else { Side::South };
            let is_movers = |&ply: &usize| record.position_at(ply).turn() == mover;
            let earlier = (0..ply).rev().skip_while(|it| !is_movers(it));
            let turn = Vec::from_iter(earlier.take_while(is_movers));
            let lead = |ply| record.position_at(ply).score().margin(mover);
            let highest = turn.iter().map(|&ply| lead(ply + 1)).max().unwrap();
            assert!(highest - lead(*turn.last().unwrap()) >= REMARKABLE_GAIN, "{record}");
            heard.push(line);
        }
        assert!(heard.contains(&Line::Boast) && heard.contains(&Line::Wince));
    }
}
