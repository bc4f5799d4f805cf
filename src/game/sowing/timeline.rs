//! Lays a move's steps out in time.

use crate::game::table::Report;
use crate::rules::{self, Pit, Setup, Side, Step};

// Seconds at normal speed.
const REWIND: f32 = 0.55;
const REACH: f32 = 0.15;
const LIFT: f32 = 0.17;
const RELAY_PAUSE: f32 = 0.2;
const DROP: f32 = 0.165;
const LANDING: f32 = 0.14;
const CAPTURE: f32 = 0.6;
/// No sowing lasts longer, at any speed. A little under 12 s, so that the seeds have settled by then.
const LONGEST: f32 = 11.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// The seeds go to where the sowing starts from.
    Arrange(Setup),
    Reach(Side, Pit),
    Step(Side, Step),
}

#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub deed: Deed,
    /// Until the next cue.
    pub seconds: f32,
}

/// Each lap is quicker than the one before, down to a patter.
fn haste(lap: i32) -> f32 {
    0.92_f32.powi(lap - 1).max(0.4)
}

type Steps = Vec<(Side, Step)>;

fn cues_for(steps: Steps, hands: i32) -> Vec<Cue> {
    let mut cues = Vec::new();
    let mut lifts = 0;
    for (order, (side, step)) in (1..).zip(steps) {
        // Two hands act on one beat, and the second carries its length.
        let on_beat = if order % hands == 0 { 1.0 } else { 0.0 };
        let mut cue = |deed, seconds: f32| cues.push(Cue { deed, seconds: seconds * on_beat });
        lifts += i32::from(matches!(step, Step::Lift { .. }));
        let lap = (lifts + hands - 1) / hands;
        let seconds = match step {
            Step::Lift { .. } => LIFT * haste(lap),
            Step::Drop(_) => DROP * haste(lap),
            Step::Capture(_) => CAPTURE,
            _ => 0.0,
        };
        cue(Deed::Step(side, step), seconds);
    }
    // A lap's last seed lands before anything is made of it.
    for index in 0..cues.len() {
        let next = cues.get(index + 1).map(|cue| cue.deed);
        match (cues[index].deed, next) {
            (_, Some(Deed::Step(_, Step::Drop(_)))) => {}
            (Deed::Step(_, Step::Drop(_)), Some(Deed::Step(_, Step::Lift { .. }))) => {
                cues[index].seconds *= 1.0 + RELAY_PAUSE / DROP
            }
            (Deed::Step(_, Step::Drop(_)), _) => cues[index].seconds += LANDING,
            _ => {}
        }
    }
    cues
}

fn timed(start: Option<Setup>, hands: &[(Side, Pit)], steps: Steps, pace: f32) -> Vec<Cue> {
    let rewind = start.map(|setup| Cue { deed: Deed::Arrange(setup), seconds: REWIND });
    let seconds = REACH / hands.len() as f32;
    let reaches = hands.iter().map(|&(side, pit)| Cue { deed: Deed::Reach(side, pit), seconds });
    let mut cues: Vec<Cue> =
        rewind.into_iter().chain(reaches).chain(cues_for(steps, hands.len() as i32)).collect();
    let stretch = pace.min(LONGEST / cues.iter().map(|cue| cue.seconds).sum::<f32>());
    cues.iter_mut().for_each(|cue| cue.seconds *= stretch);
    cues
}

/// With `rewind`, the board first goes back to where the move began.
pub fn of_move(report: &Report, rewind: bool, pace: f32) -> Vec<Cue> {
    let steps = report.steps.iter().map(|&step| (report.mover(), step)).collect();
    let start = rewind.then_some(*report.before.setup());
    timed(start, &[(report.mover(), report.start())], steps, pace)
}

pub fn of_race(pace: f32) -> Vec<Cue> {
    let mut steps = Vec::new();
    rules::race(|side, step| steps.push((side, step)));
    timed(Some(Setup::default()), &Side::BOTH.map(|side| (side, Pit::first_of(side))), steps, pace)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};

    fn seconds(position: &str, pace: f32) -> f32 {
        let position = Position::parse(Rules::default(), position).unwrap();
        let report = Report::of(&position, "a1".parse().unwrap()).unwrap();
        of_move(&report, false, pace).iter().map(|cue| cue.seconds).sum()
    }

    #[test]
    fn three_seeds_take_under_a_second() {
        let start = Position::start(Rules::default()).to_string();
        assert!((0.7..1.0).contains(&seconds(&start, 1.0)));
    }

    #[test]
    fn even_a_hundred_slow_laps_take_under_twelve_seconds() {
        let endless = "0,1,0,1,0,1/1,0,1,0,1,0/5,1,0,1,0,1 20-20 s - 0";
        assert!((10.0..11.5).contains(&seconds(endless, 1.8)));
    }
}
