//! Moves told before and after they are made, hints, and why a pit cannot be played.

use crate::ai::advisor::{Reason, Value};
use crate::game::screens::View;
use crate::game::table::{Hinting, Mode, Report};
use crate::game::theme::words::say;
use crate::record::Player;
use crate::rules::{Ending, IllegalMove, Pit, Side, Step};

/// The name by which the Fluent files select a report's outcome.
fn outcome(report: &Report) -> &'static str {
    match report.ending {
        None => "relay",
        Some(Ending::EmptyPit) => "empty",
        Some(Ending::NewWeg) => "weg",
        Some(Ending::CaptureAndMoveAgain) if report.moves_again() => "bonus",
        Some(Ending::CaptureAndMoveAgain | Ending::Capture) => "capture",
        Some(Ending::WegOnOwnHalf) => "half",
        Some(Ending::WegInOwnFirstPit) => "first",
        Some(Ending::OwnWeg) => "own",
        Some(Ending::EmptyWeg) => "hollow",
        Some(Ending::LapLimit) => "limit",
    }
}

impl View<'_> {
    pub fn outcome_in_brief(&self, report: &Report) -> String {
        say!(self.words, "outcome-brief", outcome = outcome(report))
    }

    /// What a move would do.
    pub fn forecast(&self, report: &Report) -> String {
        let (words, mover) = (&self.words, report.mover());
        let (start, last) = (report.start().to_string(), report.last.to_string());
        let path = say!(
            words,
            "forecast",
            pit = start,
            laps = report.laps.len(),
            last = last,
            outcome = outcome(report)
        );
        let gain = |side| {
            i16::from(report.after.score().of(side).total())
                - i16::from(report.before.score().of(side).total())
        };
        if report.ending.is_none()
            || (gain(mover), gain(!mover)) == (0, 0)
            || matches!(self.table.mode, Mode::Lesson(_))
        {
            return path;
        }
        format!(
            "{path} {}",
            say!(words, "forecast-score", score = self.score_from_near(&report.after))
        )
    }

    /// What the last move did, and who passed after it.
    pub fn narration(&self) -> Option<String> {
        let (words, report) = (&self.words, self.table.game.last_move()?);
        let about = |key, side| {
            say!(
                words,
                key,
                who = self.person(side),
                name = self.short_name(side),
                pit = report.start().to_string()
            )
        };
        let mut sentences = vec![
            about("played", report.mover()),
            say!(
                words,
                "landed",
                who = self.person(report.mover()),
                last = report.last.to_string(),
                outcome = outcome(&report)
            ),
        ];
        sentences.extend(
            report
                .steps
                .iter()
                .any(|step| matches!(step, Step::WegCleared(_)))
                .then(|| say!(words, "weg-cleared")),
        );
        sentences.extend(report.passed.map(|side| about("passes", side)));
        Some(sentences.join(" "))
    }

    /// The last move, and what is to happen now.
    pub fn account(&self) -> String {
        self.narration().into_iter().chain([self.prompt()]).collect::<Vec<_>>().join(" ")
    }

    fn prompt(&self) -> String {
        let (words, game) = (&self.words, &self.table.game);
        let (position, turn) = (game.position(), game.position().turn());
        let about = |key| say!(words, key, who = self.person(turn), name = self.short_name(turn));
        if game.is_over() {
            return say!(
                words,
                "game-over",
                verdict = self.winner_line(game.record.winner()),
                score = self.score_from_near(position)
            );
        }
        if game.players[turn] != Player::Human {
            return about(if game.is_at_latest() { "turn-thinking" } else { "turn-rewound" });
        }
        let must_open = Pit::all().any(|pit| position.check(pit) == Err(IllegalMove::NotAnEndPit));
        match game.last_move() {
            _ if self.table.finishing == Some(turn) => say!(words, "turn-finishing"),
            _ if must_open => about("turn-first"),
            None => about("turn-start"),
            Some(report) if report.moves_again() => about("turn-again"),
            Some(_) => about("turn"),
        }
    }

    pub fn winner_line(&self, winner: Option<Side>) -> String {
        winner.map_or_else(
            || say!(self.words, "draw"),
            |side| say!(self.words, "wins", who = self.person(side), name = self.short_name(side)),
        )
    }

    pub fn refusal(&self, pit: Pit, cause: IllegalMove) -> String {
        say!(self.words, "refusal", pit = pit.to_string(), cause = self.refusal_cause(cause))
    }

    pub fn refusal_in_brief(&self, cause: IllegalMove) -> String {
        say!(self.words, "refusal-brief", cause = self.refusal_cause(cause))
    }

    fn refusal_cause(&self, cause: IllegalMove) -> &'static str {
        match cause {
            IllegalMove::OtherHalf(_) if self.table.playable().is_empty() => "wait",
            cause => super::trouble::illegality(cause),
        }
    }

    pub fn hint(&self) -> Option<String> {
        let words = &self.words;
        let hint = match self.table.moment.hint {
            Hinting::Unasked => return None,
            Hinting::Asked => return Some(say!(words, "thinking")),
            Hinting::Given(hint) => hint,
        };
        let at = |key, pit: Pit| say!(words, key, pit = pit.to_string());
        let reason = match hint.reason {
            Reason::OnlyMove => say!(words, "reason-only"),
            Reason::Captures { pit, again } => {
                at(if again { "reason-bonus" } else { "reason-capture" }, pit)
            }
            Reason::MakesWeg { pit, their_half } => {
                at(if their_half { "reason-far-weg" } else { "reason-weg" }, pit)
            }
            Reason::PreventsCapture { pit } => at("reason-stops-capture", pit),
            Reason::PreventsWeg { pit } => at("reason-stops-weg", pit),
            Reason::SetsUpCapture { pit } => at("reason-sets-up", pit),
            Reason::FeedsWegs { .. } => say!(words, "reason-feeds"),
            Reason::BestInTheLongRun => {
                say!(words, if hint.value.exact { "reason-best" } else { "reason-seems-best" })
            }
        };
        let outlook = self.outlook(self.table.game.position().turn(), hint.value, false);
        Some(say!(
            words,
            "hint-given",
            pit = hint.pit.to_string(),
            reason = reason,
            outlook = outlook
        ))
    }

    /// How the game ends under best play, given its value for `side`.
    pub fn outlook(&self, side: Side, value: Value, in_hindsight: bool) -> String {
        let leader = if value.margin < 0 { !side } else { side };
        let key = match (value.exact, in_hindsight) {
            (true, false) => "outlook-exact",
            (true, true) => "outlook-hindsight",
            (false, _) => "outlook-estimate",
        };
        say!(
            self.words,
            key,
            who = self.person(leader),
            name = self.short_name(leader),
            margin = value.margin.unsigned_abs()
        )
    }

    pub fn spoken_pit(&self, pit: Pit) -> String {
        let (words, truth) = (&self.words, self.table.truth());
        let about =
            |key, side| say!(words, key, who = self.person(side), name = self.short_name(side));
        let mut parts = vec![
            say!(words, "spoken-pit", pit = pit.to_string(), seeds = truth.seeds[pit.index()]),
            about("spoken-half", pit.half()),
        ];
        parts.extend(truth.wegs[pit.index()].map(|maker| about("spoken-weg", maker)));
        let mut spoken = parts.join(", ");
        if let Some(report) = self.preview.0.as_ref().filter(|report| report.start() == pit) {
            spoken = format!("{spoken}. {}", self.forecast(report));
        } else if let Mode::Editor(editor) = &self.table.mode
            && let Some(&(_, value)) =
                editor.values().unwrap_or_default().iter().find(|(valued, _)| *valued == pit)
        {
            spoken = format!("{spoken}, {}", self.signed(value));
        }
        spoken
    }
}
