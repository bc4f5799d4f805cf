//! The sentences about a move, before and after it is made, and about a pit that cannot be played.

use super::{Narrator, score_from};
use crate::game::theme::say;
use crate::rules::{Ending, IllegalMove, MoveSummary, Pit, Position, Side, Step};
use crate::session::Controller;

/// The name by which the Fluent files select a move's outcome.
fn outcome(summary: &MoveSummary) -> &'static str {
    match summary.ending {
        None => "relay",
        Some(Ending::EmptyPit) => "empty",
        Some(Ending::NewWeg) => "weg",
        Some(Ending::CaptureAndMoveAgain) if summary.moves_again() => "bonus",
        Some(Ending::CaptureAndMoveAgain | Ending::Capture) => "capture",
        Some(Ending::WegOnOwnHalf) => "half",
        Some(Ending::WegInOwnFirstPit) => "first",
        Some(Ending::OwnWeg) => "own",
        Some(Ending::EmptyWeg) => "hollow",
        Some(Ending::LapLimit) => "limit",
    }
}

/// As [`outcome`], with two more cases that would puzzle a player who looks at the board before the move.
fn outcome_as_seen(summary: &MoveSummary) -> &'static str {
    let MoveSummary { before, last, .. } = *summary;
    match outcome(summary) {
        "bonus" if before.counts_for(last) == summary.mover() => "reclaim",
        "empty" if before.seeds(last) > 0 => "emptied",
        outcome => outcome,
    }
}

/// The name by which the Fluent files select why a move is illegal.
pub fn illegality(cause: IllegalMove) -> &'static str {
    match cause {
        IllegalMove::GameOver => "over",
        IllegalMove::OpponentsPit(_) => "half",
        IllegalMove::Weg => "weg",
        IllegalMove::Empty => "empty",
        IllegalMove::NotAnEndPit => "end",
        IllegalMove::FirstPitTooLow => "low",
    }
}

impl Narrator<'_, '_> {
    pub fn outcome_in_brief(&self, summary: &MoveSummary) -> String {
        match summary.column_seeds_by_pit().values().sum::<u8>() {
            0 => say!(self.words, "outcome-brief", outcome = outcome_as_seen(summary)),
            seeds => say!(self.words, "eats-brief", seeds),
        }
    }

    /// A sentence on the columns that a move captures, if it captures any.
    fn column_captures(&self, key: &str, summary: &MoveSummary) -> Option<String> {
        let captured = summary.column_seeds_by_pit();
        let pits = Vec::from_iter(captured.keys().map(Pit::to_string)).join(", ");
        let seeds: u8 = captured.values().sum();
        (seeds > 0).then(|| say!(self.words, key, seeds, pits))
    }

    /// The outcome, after the length of a relay. Reaching the goal matters more than either.
    pub(super) fn forecast_in_brief(&self, summary: &MoveSummary) -> String {
        let outcome = self.outcome_in_brief(summary);
        match summary.lap_count {
            _ if self.reaches_goal(summary) => {
                say!(self.words, "reaches-goal", goal = self.views.game().goal(summary.mover()))
            }
            laps @ 2.. => say!(self.words, "relay-outcome", laps, outcome),
            _ => outcome,
        }
    }

    /// Whether a previewed move is seen to bring its mover to the goal.
    pub(super) fn reaches_goal(&self, summary: &MoveSummary) -> bool {
        let mover = summary.mover();
        let has_goal = |at: Position| at.score().of(mover).total() >= self.views.game().goal(mover);
        let is_seen = summary.ending.is_some() && !self.views.front().hides_score();
        is_seen && has_goal(summary.after) && !has_goal(summary.before)
    }

    /// What a move would do, for a screen reader.
    pub fn forecast(&self, summary: &MoveSummary) -> String {
        let words = &self.words;
        let MoveSummary { pit, last, lap_count: laps, .. } = *summary;
        let path = say!(words, "forecast", pit, laps, last, outcome = outcome(summary));
        let near = self.views.game().near_side();
        let reader = if self.is_face_to_face() { summary.mover() } else { near };
        let [before, after] = [summary.before, summary.after].map(|it| score_from(&it, reader));
        let is_scored =
            summary.ending.is_some() && before != after && !self.views.front().hides_score();
        let score = is_scored.then(|| match self.views.front().presentation.gain_goal {
            Some(_) => {
                say!(words, "forecast-gain", seeds = summary.after.gain_since(&summary.before))
            }
            None => say!(words, "forecast-score", score = after),
        });
        let sentences = [Some(path), self.column_captures("eats", summary), score];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    /// A sentence about a side's move.
    fn about_move(&self, key: &str, side: Side, pit: Pit) -> String {
        say!(self.words, key, who = self.person(side), name = self.short_name(side), pit)
    }

    /// What the last move did, and who passed after it.
    pub fn last_move_text(&self) -> Option<String> {
        let words = &self.words;
        let summary = self.views.game().last_move()?;
        let who = self.person(summary.mover());
        let last = summary.last;
        let mut sentences = vec![
            self.about_move("played", summary.mover(), summary.pit),
            say!(words, "landed", who, last, outcome = outcome(&summary)),
        ];
        sentences.extend(self.column_captures("ate", &summary));
        let cleared = summary.steps().iter().any(|step| matches!(step, Step::WegCleared(_)));
        sentences.extend(cleared.then(|| say!(words, "weg-cleared")));
        sentences.extend(summary.passed.map(|side| self.about("passes", side)));
        Some(sentences.join(" "))
    }

    /// The last turn, and what is to happen now.
    pub fn turn_report(&self) -> String {
        let mut sentences = Vec::from_iter(self.last_turn());
        if self.views.front().keeps_secret() && self.views.front().is_at_end() {
            sentences.push(say!(self.words, "too-close"));
            return sentences.join(" ");
        }
        if let Some(end) = self.views.game().last_round_end() {
            sentences.push(self.round_verdict(&end));
            sentences.extend(self.pits_won());
        }
        let has_mover = self.views.front().has_plate(self.views.game().position().turn());
        if self.views.session().round_end().is_none() && has_mover {
            sentences.push(self.prompt());
        }
        sentences.join(" ")
    }

    pub fn last_turn(&self) -> Option<String> {
        self.turn_summary().or_else(|| self.last_move_text())
    }

    /// The sentences about a turn of several moves.
    fn turn_summary(&self) -> Option<String> {
        let words = &self.words;
        let turn = self.views.game().last_turn();
        let [first, .., last] = &turn[..] else { return None };
        let mover = first.mover();
        let who = self.person(mover);
        let name = self.short_name(mover);
        let moves = turn.len();
        let seeds = last.after.setup().barns[mover] - first.before.setup().barns[mover];
        let pit = last.pit;
        let to = last.last;
        let mut sentences = vec![say!(words, "played-turn", who, name, moves, seeds, pit, to)];
        let made = turn.iter().filter(|summary| summary.ending == Some(Ending::NewWeg));
        let pits = Vec::from_iter(made.map(|summary| summary.last.to_string()));
        if !pits.is_empty() {
            sentences.push(say!(words, "made-wegs", wegs = pits.len(), pits = pits.join(", ")));
        }
        sentences.extend(last.passed.map(|side| self.about("passes", side)));
        Some(sentences.join(" "))
    }

    /// Whose turn it is, or how the game has ended.
    pub fn prompt(&self) -> String {
        let words = &self.words;
        let game = self.views.game();
        let position = game.position();
        let turn = position.turn();
        if let Some(standing) = game.contest().game_result()
            && game.is_over()
        {
            let verdict = self.verdict(standing.winner);
            let score = self.score(standing);
            return match game.record.resigned() {
                Some(side) => format!("{} {verdict}", self.resignation(side)),
                None if game.record.is_match() => {
                    let over = say!(words, "match-over", verdict, rounds = score);
                    format!("{} {over}", self.round_verdict(position))
                }
                None => say!(words, "game-over", verdict, score),
            };
        }
        let key = match (game.controllers[turn], game.last_move()) {
            (Controller::Remote, _) => "turn-thinking",
            (Controller::Computer(_), _) if game.is_at_latest() => "turn-thinking",
            (Controller::Computer(_), _) => "turn-rewound",
            _ if self.must_open() => "turn-first",
            (_, None) => "turn-start",
            (_, Some(summary)) if summary.moves_again() => "turn-again",
            (_, Some(_)) => "turn",
        };
        self.about(key, turn)
    }

    fn must_open(&self) -> bool {
        let position = self.views.game().position();
        Pit::all().any(|pit| position.check(pit) == Err(IllegalMove::NotAnEndPit))
    }

    /// What a player must be told of their turn, beyond what the board shows.
    pub(super) fn prompt_in_brief(&self) -> Option<String> {
        let game = self.views.game();
        if self.views.front().playable().is_empty() {
            return None;
        }
        let (round, first_ply) = game.round_at(game.ply());
        if round > 0 && game.ply() < first_ply + 2 {
            let side = game.position().turn();
            let name = self.short_name(side);
            let pits = game.position().setup().territory.count(side);
            return Some(say!(self.words, "round-begins", who = self.person(side), name, pits));
        }
        match game.last_move() {
            Some(MoveSummary { passed: Some(side), .. }) => Some(self.about("passes", side)),
            Some(last) if outcome_as_seen(&last) == "reclaim" => {
                Some(say!(self.words, "captured-own"))
            }
            Some(last) if last.moves_again() => Some(self.about("captured-again", last.mover())),
            _ if self.must_open() => Some(say!(self.words, "open-from-an-end")),
            _ => None,
        }
    }

    pub fn verdict(&self, winner: Option<Side>) -> String {
        winner.map_or_else(|| say!(self.words, "draw"), |side| self.about("wins", side))
    }

    /// Why the pit that was tried cannot be played: in a sentence, or in a few words.
    pub fn refusal(&self, in_brief: bool) -> Option<String> {
        let (pit, cause) = self.views.session().refusal?;
        let cause = match cause {
            IllegalMove::OpponentsPit(_) if self.views.game().is_only_watched() => "watch",
            IllegalMove::OpponentsPit(_) if self.views.front().playable().is_empty() => "wait",
            cause => illegality(cause),
        };
        let key = if in_brief { "refusal-brief" } else { "refusal" };
        Some(say!(self.words, key, pit, cause))
    }
}

pub fn with_sign(number: i16) -> String {
    format!("{number:+}").replace('-', "−")
}
