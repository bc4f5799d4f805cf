//! The ideas that a first game teaches, and when each first matters.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::view::Explanation;
use crate::rules::{Ending, GameEnd, MoveSummary, Pit, SEEDS, Side};
use crate::session::{Prospect, Session};

/// The subject of a tip. If several matter at once, the first is shown.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    Half,
    /// This tip stays until the first move is made, and explains each preview meanwhile.
    Opening,
    Count,
    Weg,
    Relay,
    Threat,
    Capture,
    /// The Guide captures from a weg that it made itself.
    TheirOwn,
    SafeWeg,
    /// The person has enough to win, but the win is not yet certain.
    Enough,
}

impl Idea {
    /// The key of the tip's text.
    pub fn key(self) -> &'static str {
        match self {
            Idea::Half => "tip-half",
            Idea::Opening => "tip-opening",
            Idea::Count => "tip-count",
            Idea::Weg => "tip-weg",
            Idea::Relay => "tip-relay",
            Idea::Threat => "tip-threat",
            Idea::Capture => "tip-capture",
            Idea::TheirOwn => "tip-their-own",
            Idea::Enough => "tip-enough",
            Idea::SafeWeg => "tip-safe-weg",
        }
    }

    /// How the board illustrates this idea, or `None` if it does not matter now.
    pub fn explanation(
        self,
        session: &Session,
        person: Side,
        marks_threats: bool,
    ) -> Option<Explanation> {
        // Once the game is won or its score is hidden, only its count is left to explain.
        if session.prospect() != Prospect::Open && self != Idea::Count {
            return None;
        }
        let position = session.game.position();
        let is_choosing = !position.is_over() && position.turn() == person;
        let base = Explanation { pauses_game: !is_choosing, ..Explanation::default() };
        let highlight = |is_lit: &dyn Fn(Pit) -> bool| Explanation {
            pits: Pit::all().filter(|&pit| is_lit(pit)).collect(),
            ..base
        };
        // The example is the matching move with the fewest laps. On the Guide's turn, it must be
        // the move that the Guide is about to play.
        let example = |side, matches: &dyn Fn(&MoveSummary) -> bool| {
            let simplest = MoveSummary::all_for(position, side)
                .filter(|summary| is_choosing || session.phase().planned() == Some(summary.pit))
                .filter(matches)
                .min_by_key(|summary| summary.lap_count)?;
            Some(Explanation { example: Some(simplest.pit), ..base })
        };
        let just_made = |ending| {
            let played = session.game.last_move()?;
            (played.mover() == person && played.ending == Some(ending))
                .then(|| highlight(&|pit| pit == played.last))
        };
        let is_first_move = is_choosing && position.setup().first_move[person];
        match self {
            Idea::Half => is_first_move.then(|| highlight(&|pit| pit.half() == person)),
            Idea::Opening => is_first_move.then(|| Explanation { pits: position.moves(), ..base }),
            Idea::Count => {
                let is_due =
                    position.end() == Some(GameEnd::AllInWegs) && session.phase().is_result_due();
                is_due.then(|| highlight(&|pit| position.weg(pit).is_some()))
            }
            Idea::Enough => {
                let has_majority = position.score().of(person).total() > SEEDS / 2;
                let is_in_play = |pit| position.weg(pit).is_none() && position.seeds(pit) > 0;
                (is_choosing && has_majority).then(|| highlight(&is_in_play))
            }
            Idea::Weg => just_made(Ending::NewWeg),
            Idea::Relay => example(position.turn(), &|it| it.lap_count > 1)
                .map(|relay| Explanation { is_first_lap: true, ..relay }),
            Idea::Threat if !marks_threats => None,
            Idea::Threat => {
                let wegs = position.threatened_pits(person);
                example(!person, &|it| it.captures() && wegs.contains(it.last))
            }
            Idea::Capture => just_made(Ending::CaptureAndMoveAgain)
                .or_else(|| example(person, &|it| it.captures())),
            Idea::TheirOwn if is_choosing => None,
            Idea::TheirOwn => {
                example(!person, &|it| it.captures() && position.weg(it.last) == Some(!person))
            }
            Idea::SafeWeg => example(person, &|it| it.makes_weg() && it.last.half() != person),
        }
    }
}
