//! This module reads `assets/journey.json`. A position in that file takes its rules from its stop.

use serde::Deserialize;

use super::{Challenge, Feat, Format, Region, Stop, StopIdea, StopTask, Topic};
use crate::ai::opponent::Opponent;
use crate::ai::puzzles::short::{Goal, ShortPuzzle};
use crate::rules::{Position, Rules};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JsonStop {
    id: String,
    region: Region,
    at: [f32; 2],
    rules: Rules,
    idea: Option<StopIdea>,
    task: JsonTask,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum JsonTask {
    Lesson(Topic),
    Puzzle { position: String, goal: String },
    Game { opponent: Opponent, feat: Feat },
    SetPosition { opponent: Opponent, feat: Feat, position: String, margin: u8 },
}

/// Returns the stops, or a message that names the first fault and its place.
pub(super) fn read(text: &str) -> Result<Vec<Stop>, String> {
    let written: Vec<JsonStop> = serde_json::from_str(text).map_err(|it| it.to_string())?;
    let stop = |JsonStop { id, region, at, rules, idea, task }| {
        let task = task.into_task(rules).map_err(|fault| format!("{id}: {fault}"))?;
        Ok(Stop { id, region, at, rules, idea, task })
    };
    written.into_iter().map(stop).collect()
}

impl JsonTask {
    fn into_task(self, rules: Rules) -> Result<StopTask, String> {
        let parse = |text: &str| Position::parse(rules, text).map_err(|it| it.to_string());
        let challenge =
            |opponent, feat, format| StopTask::Challenge(Challenge { opponent, format, feat });
        Ok(match self {
            JsonTask::Lesson(topic) => StopTask::Lesson(topic),
            JsonTask::Puzzle { position, goal } => StopTask::Puzzle(ShortPuzzle {
                position: parse(&position)?,
                goal: Goal::parse(&goal).ok_or_else(|| format!("`{goal}` is not a goal"))?,
            }),
            JsonTask::Game { opponent, feat } => challenge(opponent, feat, Format::Game),
            JsonTask::SetPosition { opponent, feat, position, margin } => {
                let position = parse(&position)?;
                challenge(opponent, feat, Format::SetPosition { position, margin })
            }
        })
    }
}
