//! What a letter means for the game as its receiver has it.

use crate::record::Record;
use crate::rules::Side;

/// How a letter's game stands to the saved one.
#[derive(Clone, Debug, PartialEq)]
pub enum Bearing {
    /// It brings the friend's moves or their resignation. This is the game with them.
    Onward(Record),
    Same,
    Older,
    /// It has another move, or another start, at this ply.
    Rewrites {
        ply: usize,
        is_own: bool,
    },
    /// It goes on with a move or a resignation of the receiver's that was not made here.
    PlaysForYou,
}

impl Bearing {
    /// `own` is the side that is played here.
    pub fn of(letter: &Record, saved: &Record, own: Side) -> Bearing {
        let (theirs, ours) = (letter.moves(), saved.moves());
        let is_own = |ply| letter.position_at(ply).turn() == own;
        let shared = letter.moves_shared_with(saved);
        let Some(shared) = shared.filter(|&shared| shared == theirs.len().min(ours.len())) else {
            return Bearing::Rewrites {
                ply: shared.unwrap_or(0),
                is_own: shared.is_some_and(is_own),
            };
        };
        let resigns_for_you = letter.resigned() == Some(own) && saved.resigned() != Some(own);
        if resigns_for_you || (shared..theirs.len()).any(is_own) {
            return Bearing::PlaysForYou;
        }
        // A resignation may cross a move in the post, and counts all the same.
        let mut game = saved.clone();
        if saved.resigned() == Some(own) {
            game.truncate(ours.len());
        }
        let _ = theirs[shared..].iter().try_for_each(|&pit| game.push(pit));
        saved.resigned().or(letter.resigned()).into_iter().for_each(|side| game.resign(side));
        if game != *saved {
            Bearing::Onward(game)
        } else if (theirs, letter.resigned()) == (ours, saved.resigned()) {
            Bearing::Same
        } else {
            Bearing::Older
        }
    }
}
