//! `locals` and `feats` show what one challenge would be like with another opponent or another
//! feat.

use selus::internal::ai::character::Character;
use selus::internal::journey::{Challenge, Feat, Stop};

use crate::trial::{Outcome, STAND_INS, Sample, Trial, attempt, join_rounded, percent};

/// A feat that all the stand-ins together meet in fewer or more percent of wins is not printed.
const FAIR: std::ops::Range<f64> = 10.0..75.0;

pub fn locals(stop: &Stop, locals: &[Character], sample: Sample) -> Result<(), String> {
    let trial = Trial::at(stop).ok_or("the stop has no challenge")?;
    println!("| Local | {} |", Outcome::HEADINGS);
    for &character in locals {
        println!("| {character} | {} |", trial.against(character).outcome(sample));
    }
    Ok(())
}

pub fn feats(stop: &Stop, sample: Sample) -> Result<(), String> {
    let trial = Trial::at(stop).ok_or("the stop has no challenge")?;
    let wins = STAND_INS.map(|stand_in| {
        let games = trial.games(stand_in, sample);
        Vec::from_iter(games.filter(|it| trial.challenge.is_won(&attempt(it))))
    });
    println!("| Feat | Among the wins of {} |", STAND_INS.join(", "));
    for feat in every_feat() {
        let challenge = Challenge { feat, ..trial.challenge };
        let met = wins
            .each_ref()
            .map(|wins| wins.iter().filter(|it| challenge.earns_feat(&attempt(it))).count());
        if FAIR.contains(&percent(met.iter().sum(), wins.iter().map(Vec::len).sum())) {
            let shares = met.iter().zip(&wins).map(|(&met, wins)| percent(met, wins.len()));
            println!("| {feat:?} | {} |", join_rounded(&Vec::from_iter(shares), ", "));
        }
    }
    Ok(())
}

fn every_feat() -> impl Iterator<Item = Feat> {
    let by_ones = [Feat::Relay, Feat::Chain, Feat::Wegs].map(|feat| (1..=30).map(feat));
    let by_twos = [Feat::Margin, Feat::Captured].map(|feat| (2..=50).step_by(2).map(feat));
    let sized = by_ones.into_iter().flatten().chain(by_twos.into_iter().flatten());
    sized.chain([Feat::NoSeedsLost])
}
