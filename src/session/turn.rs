//! The states that a turn can be in.

use crate::ai::advisor::Hint;
use crate::rules::Pit;

/// How far the current turn has come.
///
/// ```text
/// Choosing ─┬─ Checking ─┬─> Choosing, or at an end: Ending ─> Counting ─> Over
///           ├─ Planned ──┤
///           └─ Finishing ┘
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnPhase {
    /// The person, the computer or the remote friend on turn has yet to choose a move.
    Choosing,
    /// The person has chosen this move, and the coach is looking at it.
    Checking(Pit),
    /// The computer or a script has chosen this move. It is played once the board is at rest.
    Planned(Pit),
    /// The person has asked for the rest to be sown, and the AI is working out its moves.
    Finishing,
    /// The game or the round has just ended, and its last move may still be on its way.
    Ending,
    /// The seeds that were left on the board are going into the barns.
    Counting,
    /// The result has been announced. A resigned or reopened game has had no count.
    Over { is_counted: bool },
}

impl TurnPhase {
    /// The move that is about to play itself.
    pub fn planned(self) -> Option<Pit> {
        if let TurnPhase::Planned(pit) = self { Some(pit) } else { None }
    }

    /// The move that the coach is looking at.
    pub fn checked(self) -> Option<Pit> {
        if let TurnPhase::Checking(pit) = self { Some(pit) } else { None }
    }

    /// Whether there is a result that has yet to be announced.
    pub fn is_result_due(self) -> bool {
        matches!(self, TurnPhase::Ending | TurnPhase::Counting)
    }

    /// Whether the result has been announced.
    pub fn is_over(self) -> bool {
        matches!(self, TurnPhase::Over { .. })
    }

    /// Whether all the seeds belong in the barns.
    pub fn is_counted(self) -> bool {
        matches!(self, TurnPhase::Counting | TurnPhase::Over { is_counted: true })
    }
}

/// When the person at this screen may choose a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveInput {
    Closed,
    /// When their own side is on turn.
    OwnTurn,
    /// Whichever side is on turn.
    AnyTurn,
}

impl MoveInput {
    pub fn own_turn_if(is_open: bool) -> MoveInput {
        if is_open { MoveInput::OwnTurn } else { MoveInput::Closed }
    }
}

/// How the board shows a change of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    /// The last move is sown.
    Move,
    /// All the moves from this ply on are sown in a few seconds.
    Finish { from: usize },
    /// The racing start is sown.
    Race,
    /// What is left on the board is poured into the barns.
    Count,
    /// The counted seeds are laid out for the next round.
    Deal,
    /// The running animation is cut short.
    Skip,
    /// The seeds fly straight to where they belong.
    Jump,
}

/// How far a hint has come in this turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintState {
    Unasked,
    /// The player has been told what a hint costs, and has yet to ask again.
    Offered,
    /// The AI is working on it.
    Asked {
        idea_first: bool,
    },
    /// Its reason is shown, but not yet its move.
    Idea(Hint),
    Given(Hint),
}
