//! The texts and pictures that describe a stop and its medals.

use super::medals::{Medal, is_gentler};
use crate::game::hud::{Bubble, Narrator};
use crate::game::medallions::Medallions;
use crate::game::theme::{Medallion, Words, palette, say};
use crate::game::ui::element::Element;
use crate::journey::{
    self, ChallengeAttempt, Feat, FeatProgress, Format, Stop, StopIdea, StopTask, Topic,
};
use crate::ladder::{Mood, Rival};
use crate::rules::SEEDS;
use crate::session::{Game, HintState, Session};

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
        StopTask::Challenge(challenge) => match stop.idea {
            Some(idea) => idea_text(words, idea),
            None => words.about_rival(Rival::of(challenge.opponent)),
        },
    }
}

pub fn idea_text(words: &Words, idea: StopIdea) -> String {
    let key = match idea {
        StopIdea::CaptureFirst => "teach-capture-first",
        StopIdea::SetUpWeg => "teach-set-up-weg",
        StopIdea::SpoilThree => "teach-spoil-three",
        StopIdea::GuardWeg => "teach-guard-weg",
        StopIdea::OrderCaptures => "teach-order-captures",
        StopIdea::CarryPastToll => "teach-carry-past-toll",
        StopIdea::SetUpCapture => "teach-set-up-capture",
        StopIdea::LeaveNoThree => "teach-leave-no-three",
        StopIdea::SafeWeg => "teach-safe-weg",
        StopIdea::Wait => "teach-wait",
    };
    say!(words, key)
}

/// The idea that a stop teaches, until its first move is made.
pub fn idea_bubble(words: &Words, session: &Session) -> Option<Bubble> {
    let is_due = session.game.ply() == 0 && session.hint == HintState::Unasked;
    let idea = session.game.current_stop()?.idea.filter(|_| is_due)?;
    Some(Bubble { text: idea_text(words, idea), edge: palette::AMBER, buttons: Vec::new() })
}

/// The caption of a journey's game: that its opponent is a gentler one, or at first its goal, and then
/// how its feat stands.
pub fn stop_caption(narrator: &Narrator) -> Option<String> {
    let words = &narrator.words;
    let game = narrator.views.game();
    let goal = goal(words, game.current_stop()?);
    if is_gentler(game) {
        let parts = [say!(words, "gentler-game")].into_iter().chain(goal);
        return Some(Vec::from_iter(parts).join(". "));
    }
    let (feat, progress) = feat_progress(game, narrator.sown_ply())?;
    // A margin's progress is the score, which a close game hides.
    let is_secret = matches!(feat, Feat::Margin(_)) && narrator.views.front().keeps_secret();
    let progress =
        (!is_secret && !progress.has_failed).then(|| progress_text(words, feat, progress));
    goal.filter(|_| game.ply() < 2).or(progress)
}

/// The stop's feat, while the rest of the game can still decide it.
pub fn open_feat(words: &Words, game: &Game) -> Option<String> {
    let (feat, progress) = feat_progress(game, game.ply()).filter(|_| !is_gentler(game))?;
    let is_open = !progress.has_failed && (!progress.is_met() || feat == Feat::NoSeedsLost);
    is_open.then(|| progress_text(words, feat, progress))
}

fn feat_progress(game: &Game, ply: usize) -> Option<(Feat, FeatProgress)> {
    let challenge = game.stop()?.challenge()?;
    let attempt =
        ChallengeAttempt { record: &game.record, side: game.near_side(), series: game.series };
    Some((challenge.feat, challenge.feat_progress(&attempt, ply)?))
}

fn progress_text(
    words: &Words,
    feat: Feat,
    FeatProgress { so_far, needed, .. }: FeatProgress,
) -> String {
    let feat = match feat {
        Feat::Margin(_) => "margin",
        Feat::Relay(_) => "relay",
        Feat::Chain(_) => "chain",
        Feat::Wegs(_) => "wegs",
        Feat::Captured(_) => "captured",
        Feat::NoSeedsLost => "unrobbed",
    };
    say!(words, "feat-progress", feat, count = format!("{}/{needed}", so_far.min(needed)))
}

/// The goal of a game from a set position, if that is more than a win.
pub fn goal(words: &Words, stop: &Stop) -> Option<String> {
    match stop.challenge()?.format {
        Format::SetPosition { margin: margin @ 3.., .. } => Some(margin_text(words, margin)),
        Format::SetPosition { .. } | Format::Game => None,
    }
}

/// A margin is stated as the seeds that it takes, since the score shows seeds.
fn margin_text(words: &Words, margin: u8) -> String {
    say!(words, "feat-seeds", seeds = journey::seeds_to_lead_by(margin, SEEDS))
}

pub fn medal_name(words: &Words, stop: &Stop, medal: Medal) -> String {
    let challenge = match (stop.task, medal) {
        (StopTask::Lesson(_), _) => return say!(words, "medal-learned"),
        (StopTask::Puzzle(_), Medal::Won) => return say!(words, "medal-solved"),
        (StopTask::Puzzle(_), _) => return say!(words, "medal-flawless"),
        (StopTask::Challenge(challenge), _) => challenge,
    };
    match (medal, challenge.feat) {
        (Medal::Won, _) => goal(words, stop).unwrap_or_else(|| say!(words, "medal-won")),
        (Medal::Unhelped, _) => say!(words, "medal-unhelped"),
        (_, Feat::Margin(margin)) => margin_text(words, margin),
        (_, Feat::Relay(laps)) => say!(words, "feat-relay", laps),
        (_, Feat::Chain(captures)) => say!(words, "feat-chain", captures),
        (_, Feat::Wegs(wegs)) => say!(words, "feat-wegs", wegs),
        (_, Feat::Captured(seeds)) => say!(words, "feat-captured", seeds),
        (_, Feat::NoSeedsLost) => say!(words, "feat-unrobbed"),
    }
}
