//! Turns a move or the racing start into a list of timed changes to the board.

use crate::game::board::{Gesture, HandPath, Waypoint};
use crate::game::view::View;
use crate::rules::{self, MoveSummary, Pit, Setup, Side, Step, Territory};

// Seconds at normal speed.
const REWIND: f32 = 0.55;
const REACH: f32 = 0.2;
const LIFT: f32 = 0.235;
const DROP: f32 = 0.16;
/// The longest that a seed takes from the hand to its pit.
pub const FALL: f32 = 0.16;
/// The time from a lap's last seed leaving the hand until its relay, capture or weg is shown.
const LANDING: f32 = FALL + 0.06;
const RELAY_PAUSE: f32 = 0.14;
const CAPTURE: f32 = 0.7;
/// The wait before the last seed of a relay grows by this with each lap, up to a limit.
const SUSPENSE_PER_LAP: f32 = 0.1;
const LONGEST_SUSPENSE: f32 = 0.6;
/// How long that seed then falls.
const SLOW_FALL: f32 = 0.34;
/// From this many laps on, a relay slows for its last seed.
const SLOWING_LAPS: u8 = 3;
/// The move that wins slows at least as a relay of this many laps does.
const WINNING_LAPS: u8 = 5;
/// The time from the light setting off along a column until the seeds are taken.
const STRIKE: f32 = 0.4;
/// The limit on a sowing at any speed. With a slow last seed, the seeds still settle within 12 s.
const LONGEST: f32 = 10.2;

/// One change to the board during an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardChange {
    /// The seeds go to where the sowing starts from.
    Arrange(Setup),
    Wait,
    Step(Side, Step),
    /// The hand lingers before it drops the last seed of a long relay, or of the winning move, in this pit.
    Suspense(Side, Pit),
    /// That seed falls slowly.
    SlowDrop(Side, Pit),
    /// One seed goes from the first pit to the second with no hand, as the rest of a game is sown.
    Hop(Pit, Pit),
    /// At the end of the game, one seed goes from a pit to the barn that it counts for.
    Pour(Side, Pit),
    /// The last seed, in the first pit, is about to take the seeds of the second.
    Strike(Side, Pit, Pit),
    /// Between rounds, one seed goes from this side's barn to a pit.
    Deal(Side, Pit),
    /// The pit becomes this side's.
    Claim(Side, Pit),
}

/// A change to the board, with the seconds until the next change.
#[derive(Clone, Copy, Debug)]
pub struct TimedChange {
    pub change: BoardChange,
    pub seconds: f32,
}

impl BoardChange {
    pub fn lasting(self, seconds: f32) -> TimedChange {
        TimedChange { change: self, seconds }
    }
}

/// The factor on a lap's durations. Each lap is quicker than the one before, down to a limit.
fn lap_factor(lap: i32) -> f32 {
    0.92_f32.powi(lap - 1).max(0.4)
}

fn time_steps(steps: Vec<(Side, Step)>, hands: i32) -> Vec<TimedChange> {
    let mut changes = Vec::new();
    let mut lifts = 0;
    for (order, (side, step)) in (1..).zip(steps) {
        // Two hands act at once, so only the second hand's change takes time.
        let share = if order % hands == 0 { 1.0 } else { 0.0 };
        lifts += i32::from(matches!(step, Step::Lift { .. }));
        let lap = (lifts + hands - 1) / hands;
        let seconds = match step {
            Step::Lift { .. } => LIFT * lap_factor(lap),
            Step::Drop(_) => DROP * lap_factor(lap),
            Step::Capture(_) => CAPTURE,
            Step::ColumnCapture { by, pit, .. } => {
                changes.push(BoardChange::Strike(side, by, pit).lasting(STRIKE * share));
                CAPTURE
            }
            _ => 0.0,
        };
        changes.push(BoardChange::Step(side, step).lasting(seconds * share));
    }
    for index in 1..=changes.len() {
        let next_step = match changes.get(index).map(|next| next.change) {
            Some(BoardChange::Step(_, step)) => Some(step),
            _ => None,
        };
        let TimedChange { change, seconds } = &mut changes[index - 1];
        let is_drop = matches!(change, BoardChange::Step(_, Step::Drop(_)));
        match next_step {
            // The hand has further to go to the other half.
            Some(Step::Drop(pit)) if pit == Pit::first_of(pit.half()) => *seconds *= 1.6,
            Some(Step::Drop(_)) => {}
            // A lap's last seed lands before its relay, capture or weg is shown.
            Some(Step::Lift { .. }) if is_drop => *seconds *= (LANDING + RELAY_PAUSE) / DROP,
            _ if is_drop => *seconds = LANDING,
            _ => {}
        }
    }
    changes
}

/// Scales the durations by `pace`, but to no more than [`LONGEST`] in all.
pub fn at_pace(changes: Vec<TimedChange>, pace: f32) -> Vec<TimedChange> {
    let stretch = pace.min(LONGEST / changes.iter().map(|timed| timed.seconds).sum::<f32>());
    changes.iter().map(|timed| timed.change.lasting(timed.seconds * stretch)).collect()
}

/// Takes one pit from each side at a time, until both sides have run out.
pub fn in_pairs(
    mut south: impl Iterator<Item = Pit>,
    mut north: impl Iterator<Item = Pit>,
) -> impl Iterator<Item = impl Iterator<Item = (Side, Pit)>> {
    std::iter::repeat_with(move || [south.next(), north.next()])
        .take_while(|pair| *pair != [None; 2])
        .map(|pair| Side::BOTH.into_iter().zip(pair).filter_map(|(side, pit)| Some((side, pit?))))
}

fn of_steps(start: Option<Setup>, steps: Vec<TimedChange>, pace: f32) -> Vec<TimedChange> {
    let rewind = start.map(|setup| BoardChange::Arrange(setup).lasting(REWIND));
    let reach = BoardChange::Wait.lasting(REACH);
    at_pace(rewind.into_iter().chain([reach]).chain(steps).collect(), pace)
}

/// The factor on a move's time, and on the pause after it. A quiet move is quicker, the fewer loose
/// seeds are left.
fn haste(summary: &MoveSummary) -> f32 {
    if !is_quiet(summary) {
        return 1.0;
    }
    (0.2 + 0.04 * f32::from(summary.before.loose_seeds())).clamp(0.38, 1.0)
}

/// Whether a move has no capture, no new weg and no long relay.
pub fn is_quiet(summary: &MoveSummary) -> bool {
    !summary.captures() && !summary.makes_weg() && summary.lap_count < SLOWING_LAPS
}

/// The haste of the last move in a view. Lessons and puzzles have few seeds, and need no hurry.
pub fn haste_in(view: View) -> f32 {
    let last = view.session.game.last_move().filter(|_| view.presentation.stages_ending);
    last.map_or(1.0, |last| haste(&last))
}

/// The side that has made its own win certain by the last move in a view.
pub fn winner_by_last_move(view: View) -> Option<Side> {
    let winner = view.session.new_winner().filter(|_| view.presentation.stages_ending)?;
    (view.session.game.last_move()?.mover() == winner).then_some(winner)
}

/// The seconds that the hand lingers before the last seed, in a long relay or the move that wins.
fn suspense(summary: &MoveSummary, is_winning: bool) -> Option<f32> {
    let laps = summary.lap_count.max(if is_winning { WINNING_LAPS } else { 1 });
    (laps >= SLOWING_LAPS).then(|| (SUSPENSE_PER_LAP * f32::from(laps - 1)).min(LONGEST_SUSPENSE))
}

/// Times the last move in a view. With `rewind`, the board first goes back to where the move began.
pub fn of_last_move(view: View, last: &MoveSummary, rewind: bool, pace: f32) -> Vec<TimedChange> {
    let suspense = suspense(last, winner_by_last_move(view).is_some());
    of_move(last, rewind, pace, haste_in(view), suspense)
}

fn of_move(
    summary: &MoveSummary,
    rewind: bool,
    pace: f32,
    haste: f32,
    suspense: Option<f32>,
) -> Vec<TimedChange> {
    let side = summary.mover();
    let steps = summary.steps().iter().map(|&step| (side, step)).collect();
    let changes = time_steps(steps, 1);
    let start = rewind.then_some(*summary.before.setup());
    let mut changes = of_steps(start, changes, pace * haste);

    // The slow ending is added afterwards, so that even the longest relay has it in full.
    let is_drop = |timed: &TimedChange| matches!(timed.change, BoardChange::Step(_, Step::Drop(_)));
    if let Some(wait) = suspense
        && let Some(last) = changes.iter().rposition(is_drop)
    {
        let ending = [
            BoardChange::Suspense(side, summary.last).lasting(wait * pace.min(1.0)),
            BoardChange::SlowDrop(side, summary.last).lasting(SLOW_FALL * pace.min(1.0)),
        ];
        changes.splice(last..=last, ending);
    }
    changes
}

pub fn of_race(territory: Territory, pace: f32) -> Vec<TimedChange> {
    let mut steps = Vec::new();
    rules::race(|side, step| steps.push((side, step)));
    of_steps(Some(Setup { territory, ..Setup::default() }), time_steps(steps, 2), pace)
}

/// Where a side's hand must be during these changes, and when.
pub fn hand_path(changes: &[TimedChange], hand: Side) -> HandPath {
    let mut waypoints = Vec::new();
    let mut time = 0.0;
    for (index, timed) in changes.iter().enumerate() {
        let at = time;
        time += timed.seconds;
        let (pit, gesture) = match timed.change {
            BoardChange::Step(side, Step::Lift { pit, .. }) if side == hand => (pit, Gesture::Lift),
            BoardChange::Step(side, Step::Drop(pit)) | BoardChange::SlowDrop(side, pit)
                if side == hand =>
            {
                (pit, Gesture::Drop)
            }
            _ => continue,
        };
        let seconds = changes[index..].iter().map(|it| it.seconds).find(|&it| it > 0.0);
        waypoints.push(Waypoint { at, seconds: seconds.unwrap_or(0.0), pit, gesture });
    }
    HandPath(waypoints)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};

    fn seconds(position: &str, pace: f32) -> f32 {
        let position = Position::parse(Rules::default(), position).unwrap();
        let summary = MoveSummary::of(&position, "a1".parse().unwrap()).unwrap();
        let changes = of_move(&summary, false, pace, haste(&summary), suspense(&summary, false));
        changes.iter().map(|timed| timed.seconds).sum()
    }

    #[test]
    fn three_seeds_take_under_a_second() {
        let start = Position::start(Rules::default()).to_string();
        assert!((0.7..1.0).contains(&seconds(&start, 1.0)));
    }

    #[test]
    fn a_quiet_move_quickens_as_the_loose_seeds_run_out() {
        let quiet = [
            "9,9,9,9,9,0/0,0,0,0,0,0/1,0,0,0,0,0 4-4",
            "9,0,0,0,0,0/0,0,0,0,0,0/1,0,0,0,0,0 22-22",
            "2,0,0,0,0,0/0,0,0,0,0,0/1,0,0,0,0,4s 23-24",
        ];
        let [full, half, nearly_empty] = quiet.map(|it| seconds(&format!("{it} s - 0"), 1.0));
        assert!(full > 1.4 * half && half > 1.4 * nearly_empty, "{full} {half} {nearly_empty}");
    }

    #[test]
    fn even_a_hundred_slow_laps_take_under_twelve_seconds() {
        let endless = "0,1,0,1,0,1/1,0,1,0,1,0/5,1,0,1,0,1 20-20 s - 0";
        assert!((10.0..11.5).contains(&seconds(endless, 1.8)));
    }
}
