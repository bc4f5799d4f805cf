//! The moves with which the opponent threatens to capture or to make a weg.

use bevy::prelude::*;

use crate::rules::{MoveSummary, Pit, Position, Side};

/// Early on nearly every three is in danger, and so many marks would say nothing.
const MOST_THREES: usize = 3;

/// The action of a threat's mark. While the player points at the mark, the board previews the threat.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowThreat(pub Pit);

/// A pit in danger, and the simplest move that would strike it.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub pit: Pit,
    pub by: MoveSummary,
}

/// The threats to `side`: to its seeds, and to the threes that most simply become the opponent's wegs.
pub fn threats(position: &Position, side: Side) -> Vec<Threat> {
    let mut replies = Vec::from_iter(MoveSummary::all_for(position, !side));
    replies.sort_by_key(|reply| reply.lap_count);
    // At the start every pit holds three, and nothing can be done about it.
    let marks_threes = !position.setup().first_move[side] && !position.setup().first_move[!side];
    let strikes = |reply: &MoveSummary, pit: Pit| {
        // A relay may capture seeds that it has just sown, but an empty pit is not worth a mark.
        let captures = reply.captured_pits.contains(pit) && position.counts_for(pit) == side;
        let makes_weg =
            reply.makes_weg() && reply.last == pit && reply.after.counts_for(pit) != side;
        (captures && position.seeds(pit) > 0)
            || (makes_weg && marks_threes && position.seeds(pit) == 3)
    };
    let threat = |pit| Some(Threat { pit, by: *replies.iter().find(|it| strikes(it, pit))? });
    let (mut threats, mut threes): (Vec<_>, Vec<_>) =
        Pit::all().filter_map(threat).partition(|it| it.by.captures());
    threes.sort_by_key(|it| it.by.lap_count);
    threats.extend(threes.into_iter().take(MOST_THREES));
    threats
}
