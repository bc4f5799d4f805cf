//! The texts and pictures that describe a stop and its medals.

use super::medals::Medal;
use crate::game::hud::Narrator;
use crate::game::medallions::Medallions;
use crate::game::theme::{Medallion, Words, say};
use crate::game::ui::element::Element;
use crate::journey::{self, ChallengeAttempt, Feat, Format, Stop, StopTask, Topic};
use crate::ladder::{Mood, Rival};
use crate::rules::SEEDS;
use crate::session::Game;

/// The portrait of a stop's opponent, or else the emblem of its task.
pub fn picture(medallions: &Medallions, stop: &Stop, size: f32) -> Element {
    match stop.task {
        StopTask::Lesson(_) => medallions.show(Medallion::Lesson, size),
        StopTask::Puzzle(_) => medallions.show(Medallion::Puzzle, size),
        StopTask::Challenge(challenge) => {
            medallions.portrait(Rival::of(challenge.opponent), Mood::Calm, size)
        }
    }
}

/// The opponent at a stop, or else the kind of its task.
pub fn opponent_or_task_name(words: &Words, stop: &Stop) -> String {
    match stop.task {
        StopTask::Lesson(_) => say!(words, "a-lesson"),
        StopTask::Puzzle(_) => say!(words, "a-puzzle"),
        StopTask::Challenge(challenge) => words.opponent_name(challenge.opponent),
    }
}

pub fn about(words: &Words, stop: &Stop) -> String {
    match stop.task {
        StopTask::Lesson(Topic::Rules) => words.about_tradition(stop.rules)[0].clone(),
        StopTask::Lesson(Topic::Conquest) => say!(words, "conquest-about"),
        StopTask::Puzzle(_) => say!(words, "a-puzzle-about"),
        StopTask::Challenge(challenge) => {
            let opponent = words.about_rival(Rival::of(challenge.opponent));
            match challenge.format {
                Format::Match => format!("{opponent}\n{}", say!(words, "conquest-about")),
                Format::Series => format!("{opponent}\n{}", say!(words, "series-about")),
                Format::Game | Format::SetPosition { .. } => opponent,
            }
        }
    }
}

/// The kind of challenge, and its rules.
pub fn terms(words: &Words, stop: &Stop) -> String {
    let rules = words.rules_name(stop.rules);
    let Some(challenge) = stop.challenge() else { return rules };
    let format = match challenge.format {
        Format::Game => "one-game",
        Format::SetPosition { .. } => "set-position",
        Format::Match => "conquest",
        Format::Series => "two-games",
    };
    format!("{} · {rules}", say!(words, format))
}

/// The caption of a journey's game: whether its opponent is a gentler one, and its goal.
pub fn stop_caption(narrator: &Narrator) -> Option<String> {
    let game = narrator.views.game();
    let stop = game.stop()?;
    let (_, opponent) = game.person_and_opponent()?;
    let is_gentler = stop.challenge()?.opponent != opponent;
    let gentler = is_gentler.then(|| say!(narrator.words, "gentler-game"));
    let parts = gentler.into_iter().chain(goal(&narrator.words, stop));
    parts.reduce(|first, second| format!("{first}. {second}"))
}

/// The stop's feat, while the rest of the game can still decide it.
pub fn open_feat(words: &Words, game: &Game) -> Option<String> {
    let stop = game.stop()?;
    let challenge = stop.challenge()?;
    let (side, opponent) = game.person_and_opponent()?;
    let is_met = challenge.feat.is_met(&ChallengeAttempt {
        record: &game.record,
        side,
        series: game.series,
    });
    let is_open = match challenge.feat {
        Feat::NoSeedsLost => is_met,
        Feat::Sweep => false,
        _ => !is_met,
    };
    (is_open && opponent == challenge.opponent)
        .then(|| say!(words, "feat-open", feat = medal_name(words, stop, Medal::Feat)))
}

/// The goal of a game from a set position.
pub fn goal(words: &Words, stop: &Stop) -> Option<String> {
    match stop.challenge()?.format {
        Format::SetPosition { margin: ..=2, .. } => Some(say!(words, "medal-comeback")),
        Format::SetPosition { margin, .. } => Some(margin_text(words, margin, SEEDS)),
        _ => None,
    }
}

/// A margin is stated as the seeds that it takes, since the score shows seeds.
fn margin_text(words: &Words, margin: u8, total_seeds: u8) -> String {
    say!(words, "feat-seeds", seeds = journey::seeds_to_lead_by(margin, total_seeds))
}

pub fn medal_name(words: &Words, stop: &Stop, medal: Medal) -> String {
    let challenge = match (stop.task, medal) {
        (StopTask::Lesson(_), _) => return say!(words, "medal-learned"),
        (StopTask::Puzzle(_), Medal::Won) => return say!(words, "medal-solved"),
        (StopTask::Puzzle(_), _) => return say!(words, "medal-flawless"),
        (StopTask::Challenge(challenge), _) => challenge,
    };
    let games = if challenge.format == Format::Series { 2 } else { 1 };
    match (medal, challenge.feat) {
        (Medal::Won, _) => goal(words, stop).unwrap_or_else(|| say!(words, "medal-won")),
        (Medal::Unhelped, _) => say!(words, "medal-unhelped"),
        (_, Feat::Margin(margin)) => margin_text(words, margin, games * SEEDS),
        (_, Feat::Relay(laps)) => say!(words, "feat-relay", laps),
        (_, Feat::Chain(captures)) => say!(words, "feat-chain", captures),
        (_, Feat::Wegs(wegs)) => say!(words, "feat-wegs", wegs),
        (_, Feat::Captured(seeds)) => say!(words, "feat-captured", seeds),
        (_, Feat::NoSeedsLost) => say!(words, "feat-unrobbed"),
        (_, Feat::Sweep) => say!(words, "feat-sweep", games),
    }
}
