//! All that the screen shows differently for each kind of puzzle.
//!
//! A new kind of short puzzle is a new [`Goal`], an arm in [`ShortKind::of`], and its texts in
//! `assets/text`.

use fluent_bundle::FluentArgs;

use crate::ai::puzzles::Grade;
use crate::ai::puzzles::short::{Flaw, Goal};
use crate::game::settings::PreviewDepth;
use crate::game::theme::{Words, say};

/// How one kind of short puzzle is presented.
pub struct ShortKind {
    pub name_key: &'static str,
    task_key: &'static str,
    /// With `None`, a solved puzzle shows the result of its game.
    success_key: Option<&'static str>,
    /// The goal's number, and the name by which the task and the success text refer to it.
    variable: Option<(&'static str, u8)>,
    pub max_preview: PreviewDepth,
    /// Whether the player's threatened wegs are lit before the first move.
    pub marks_threatened_wegs: bool,
    /// Whether the solution is celebrated. A won game has its own celebration.
    pub celebrates: bool,
}

impl ShortKind {
    pub fn of(goal: Goal) -> ShortKind {
        let kind = |name_key, task_key, success_key, variable| ShortKind {
            name_key,
            task_key,
            success_key,
            variable,
            max_preview: PreviewDepth::WholeMove,
            marks_threatened_wegs: false,
            celebrates: true,
        };
        match goal {
            Goal::SafeWeg => ShortKind {
                // A preview of the whole move would leave nothing to work out.
                max_preview: PreviewDepth::FirstLap,
                ..kind("kind-safe-weg", "goal-safe-weg", Some("done-safe-weg"), None)
            },
            Goal::Relay(laps) => ShortKind {
                // A preview of the whole move would count its laps.
                max_preview: PreviewDepth::FirstLap,
                ..kind("kind-relay", "goal-relay", Some("done-relay"), Some(("laps", laps)))
            },
            Goal::Take(seeds) => {
                kind("kind-take", "goal-take", Some("done-take"), Some(("seeds", seeds)))
            }
            Goal::Guard => ShortKind {
                marks_threatened_wegs: true,
                ..kind("kind-guard", "goal-guard", Some("done-guard"), None)
            },
            Goal::Win(moves) => ShortKind {
                celebrates: false,
                ..kind("kind-win", "goal-win", None, Some(("moves", moves)))
            },
        }
    }

    pub fn task(&self, words: &Words) -> String {
        words.format(self.task_key, Some(&FluentArgs::from_iter(self.variable)))
    }

    pub fn success(&self, words: &Words) -> Option<String> {
        Some(words.format(self.success_key?, Some(&FluentArgs::from_iter(self.variable))))
    }
}

/// Why a move missed the goal of a short puzzle.
pub fn flaw_text(words: &Words, flaw: Flaw) -> String {
    match flaw {
        Flaw::NoWeg => say!(words, "flaw-no-weg"),
        Flaw::OwnHalf => say!(words, "flaw-own-half"),
        Flaw::WegCaptured(_) => say!(words, "flaw-robbed"),
        Flaw::Laps(laps) => say!(words, "flaw-laps", laps),
        Flaw::Takes(seeds) => say!(words, "flaw-takes", seeds),
        Flaw::NotWon => say!(words, "flaw-not-won"),
    }
}

/// The key of the name of a kind of long puzzle. Those kinds differ in nothing else.
pub fn long_name_key(grade: Grade) -> &'static str {
    match grade {
        Grade::Capture => "grade-capture",
        Grade::Chain => "grade-chain",
        Grade::Weg => "grade-weg",
        Grade::Quiet => "grade-quiet",
    }
}
