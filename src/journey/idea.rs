//! An idea is a way to think that one of the first stops teaches.

use serde::Deserialize;

/// A `StopIdea` says why one first move wins a stop's board, while the move that scores most loses.
///
/// `examples/journey/ideas.rs` defines each exactly, and tests the boards by those definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StopIdea {
    /// Capture before making a weg, since a capture earns another move.
    CaptureFirst,
    /// Make the weg on the other half, where the opponent cannot capture from it.
    SafeWeg,
    /// Stop the capture that the opponent threatens.
    GuardWeg,
    /// Begin with the capture that leaves the most captures to follow.
    OrderCaptures,
    /// Sow a fourth seed into the three of which the opponent would make a weg.
    SpoilThree,
    /// Cross the opponent's weg with a large handful, which pays only one seed.
    CarryPastToll,
    /// Do not leave a new three for the opponent to make a weg of.
    LeaveNoThree,
    /// Play a quiet move, so as to capture in the next turn.
    SetUpCapture,
    /// Bring a pit to three, so as to make a weg of it in the next turn.
    SetUpWeg,
    /// Move one seed one step, since a later move gains more than any does now.
    Wait,
}
