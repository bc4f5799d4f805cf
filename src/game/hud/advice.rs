//! The AI's advice in words: hints, outlooks, and what a mistake leads to.

use super::Narrator;
use crate::ai::advisor::{MoveCost, OpponentGain, Reason, Value};
use crate::game::theme::say;
use crate::rules::{Pit, Position, Side};
use crate::session::HintState;

/// The name by which the Fluent files select a cost, and its seeds.
pub fn cost_selector(cost: MoveCost) -> (&'static str, u8) {
    match cost {
        MoveCost::Win => ("win", 0),
        MoveCost::Seeds(seeds) => ("exact", seeds),
        MoveCost::Estimated(seeds) => ("estimate", seeds),
    }
}

impl Narrator<'_, '_> {
    /// The text of the hint. The brief form does not name the pit, as the board points at it.
    pub(super) fn hint(&self, in_brief: bool) -> Option<String> {
        let words = &self.words;
        Some(match self.views.session().hint {
            HintState::Unasked => return None,
            HintState::Asked { .. } => say!(words, "thinking"),
            HintState::Idea(hint) if in_brief => self.idea(hint.reason),
            HintState::Idea(hint) => {
                format!("{} {}", self.idea(hint.reason), say!(words, "hint-again"))
            }
            HintState::Given(hint) if in_brief => {
                say!(words, "hint-brief", reason = self.reason(hint.reason, hint.value.exact))
            }
            HintState::Given(hint) => {
                // In a real game the outlook would give the result away.
                let outlook = match self.views.front().presentation.stages_ending {
                    true => String::new(),
                    false => self.outlook(self.views.game().position().turn(), hint.value),
                };
                let reason = self.reason(hint.reason, hint.value.exact);
                say!(words, "hint-given", pit = hint.pit, reason, outlook).trim_end().to_owned()
            }
        })
    }

    /// What to look for, without the move.
    pub fn idea(&self, reason: Reason) -> String {
        let key = match reason {
            Reason::Captures { .. } => "idea-capture",
            Reason::CapturesColumn { .. } => "idea-column",
            Reason::MakesWeg { .. } => "idea-weg",
            Reason::PreventsCapture { .. } => "idea-stop-capture",
            Reason::PreventsWeg { .. } => "idea-stop-weg",
            Reason::SetsUpCapture { .. } => "idea-set-up",
            Reason::SowsIntoWegs { .. } => "idea-feed",
            Reason::OnlyMove | Reason::BestInTheLongRun => "idea-quiet",
        };
        say!(self.words, key, pit = pit_name(reason))
    }

    /// What a good move does, as a sentence, if there is something plain to say.
    pub fn why_good(&self, position: &Position, pit: Pit) -> Option<String> {
        match Reason::of(position, pit) {
            Reason::OnlyMove | Reason::BestInTheLongRun => None,
            reason => Some(capitalised(&self.reason(reason, false)) + "."),
        }
    }

    fn reason(&self, reason: Reason, is_proved: bool) -> String {
        let key = match reason {
            Reason::OnlyMove => "reason-only",
            Reason::Captures { again: true, .. } => "reason-bonus",
            Reason::Captures { .. } => "reason-capture",
            Reason::CapturesColumn { seeds, .. } => {
                return say!(self.words, "reason-column", seeds);
            }
            Reason::MakesWeg { their_half: true, .. } => "reason-far-weg",
            Reason::MakesWeg { .. } => "reason-weg",
            Reason::PreventsCapture { .. } => "reason-stops-capture",
            Reason::PreventsWeg { .. } => "reason-stops-weg",
            Reason::SetsUpCapture { .. } => "reason-sets-up",
            Reason::SowsIntoWegs { .. } => "reason-feeds",
            Reason::BestInTheLongRun if is_proved => "reason-best",
            Reason::BestInTheLongRun => "reason-seems-best",
        };
        say!(self.words, key, pit = pit_name(reason))
    }

    /// How the game ends under best play, given its value for `side`.
    pub fn outlook(&self, side: Side, value: Value) -> String {
        let leader = if value.margin < 0 { !side } else { side };
        let key = if value.exact { "outlook-exact" } else { "outlook-estimate" };
        let who = self.person(leader);
        let name = self.short_name(leader);
        say!(self.words, key, who, name, margin = value.margin.unsigned_abs())
    }

    /// What `side` can do in reply to a mistake.
    pub fn harm(&self, side: Side, harm: OpponentGain) -> String {
        let (harm, seeds) = match harm {
            OpponentGain::Captures(seeds) => ("takes", seeds),
            OpponentGain::MakesWeg => ("weg", 0),
            OpponentGain::WegsGrow(seeds) => ("feeds", seeds),
            OpponentGain::Nothing => ("unseen", 0),
        };
        say!(self.words, "harm", who = self.person(side), name = self.short_name(side), harm, seeds)
    }
}

fn pit_name(reason: Reason) -> String {
    reason.pit().map(|pit| pit.to_string()).unwrap_or_default()
}

fn capitalised(clause: &str) -> String {
    let mut chars = clause.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
