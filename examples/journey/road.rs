//! `road` checks that the stops are short and grow harder smoothly, and `gentler` that a gentler
//! opponent helps.

use selus::internal::ai::opponent::Opponent;
use selus::internal::engine::Contestant;
use selus::internal::journey::{self, Stop};

use crate::trial::{Outcome, STAND_INS, Sample, Trial, choices, join_rounded};

/// The most points of its chance that a stand-in may lose from one challenge to the next in a region.
const STEEPEST: f64 = 15.0;
/// The most choices that any attempt may ask of the player.
const MOST_CHOICES: usize = 35;
/// The Oracle thinks so long that it plays only one game for this many of another opponent.
const ORACLE_COST: u32 = 200;
/// The least percentage of the stand-ins' failures that a gentler local must turn into passes.
const LEAST_HELP: f64 = 20.0;

fn trials() -> impl Iterator<Item = (&'static Stop, Trial)> {
    journey::stops().iter().filter_map(|stop| Some((stop, Trial::at(stop)?)))
}

pub fn report(sample: Sample) -> Vec<String> {
    println!("| Stop | Opponent | Feat | {} |", Outcome::HEADINGS);
    let measure = |(stop, trial): (&'static Stop, Trial)| {
        let opponent = Contestant::Computer(trial.challenge.opponent);
        let outcome = trial.outcome(sample);
        println!("| {} | {opponent} | {:?} | {outcome} |", stop.id, trial.challenge.feat);
        (stop, outcome)
    };
    let (oracle, others): (Vec<_>, Vec<_>) = trials().partition(|(_, trial)| is_oracle(trial));
    let road = Vec::from_iter(others.into_iter().map(measure));
    let longest = road.iter().map(|(stop, outcome)| (*stop, outcome.choices(100)));
    let longest = longest.chain(oracle.iter().map(|(stop, it)| (*stop, longest_game(it, sample))));
    [long_stops(longest), unmet_feats(&road), steep_steps(&road), flat_regions(&road)].concat()
}

fn is_oracle(trial: &Trial) -> bool {
    trial.challenge.opponent == Opponent::STRONGEST
}

/// No stand-in ever beats the Oracle, so only the length of its games is measured. It plays itself
/// too, as a game that is won may be longer than one that is lost.
fn longest_game(oracle: &Trial, sample: Sample) -> usize {
    let sample = Sample { games: sample.games.div_ceil(ORACLE_COST), ..sample };
    let games = STAND_INS.into_iter().chain(["6"]).flat_map(|it| oracle.games(it, sample));
    let lengths = Vec::from_iter(games.map(|game| choices(&game)));
    println!("Choices against the Oracle: {lengths:?}");
    lengths.into_iter().max().unwrap_or(0)
}

fn long_stops<'a>(longest: impl Iterator<Item = (&'a Stop, usize)>) -> Vec<String> {
    let long = longest.filter(|&(_, choices)| choices > MOST_CHOICES);
    long.map(|(stop, choices)| format!("{} took {choices} choices", stop.id)).collect()
}

fn unmet_feats(road: &[(&Stop, Outcome)]) -> Vec<String> {
    let unmet = road.iter().filter(|(_, outcome)| outcome.feats.iter().all(|&it| it == 0.0));
    unmet.map(|(stop, _)| format!("no stand-in did the feat at {}", stop.id)).collect()
}

fn steep_steps(road: &[(&Stop, Outcome)]) -> Vec<String> {
    let mut faults = Vec::new();
    let steps = road.array_windows().filter(|[(from, _), (to, _)]| from.region == to.region);
    for [(_, before), (stop, after)] in steps {
        for (index, stand_in) in STAND_INS.into_iter().enumerate() {
            let drop = before.passes[index] - after.passes[index];
            if drop > STEEPEST {
                faults.push(format!("{} drops `{stand_in}` by {drop:.1} points", stop.id));
            }
        }
    }
    faults
}

/// Returns the regions that are on average no harder than the one before.
fn flat_regions(road: &[(&Stop, Outcome)]) -> Vec<String> {
    let mean = |region: &[(&Stop, Outcome)]| {
        let sum: f64 = region.iter().map(|(_, outcome)| outcome.mean_pass()).sum();
        (region[0].0.region, sum / region.len() as f64)
    };
    let means = Vec::from_iter(road.chunk_by(|a, b| a.0.region == b.0.region).map(mean));
    let flat = means.array_windows().filter(|[(_, before), (_, after)]| after >= before);
    flat.map(|[(before, _), (after, _)]| format!("{after:?} is no harder than {before:?}"))
        .collect()
}

pub fn report_gentler(sample: Sample) -> Vec<String> {
    let mut faults = Vec::new();
    println!("| Stop | Passes | With help | Failures saved |");
    for (stop @ Stop { id, .. }, trial) in trials() {
        let Some(gentler) = stop.gentler_opponent().map(|it| trial.against(it)) else { continue };
        let outcomes = [trial, gentler].map(|it| it.outcome(sample));
        let [usual, helped] = outcomes.each_ref().map(|it| join_rounded(&it.passes, ", "));
        let [before, after] = outcomes.map(|it| 100.0 - it.mean_pass());
        let saved = 100.0 * (before - after) / before.max(1.0);
        println!("| {id} | {usual} | {helped} | {saved:.0}% |");
        if saved < LEAST_HELP {
            faults.push(format!("{id}: the gentler local is hardly easier"));
        }
    }
    faults
}

#[test]
fn a_stand_in_does_every_feat_short_of_the_oracle() {
    for (stop, trial) in trials().filter(|(_, trial)| !is_oracle(trial)) {
        let sample = Sample { games: 100, seed: 0 };
        let mut games = STAND_INS.into_iter().rev().flat_map(|it| trial.games(it, sample));
        let does_feat = |game| trial.challenge.earns_feat(&crate::trial::attempt(&game));
        assert!(games.any(does_feat), "{}", stop.id);
    }
}
