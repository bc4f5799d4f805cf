//! Finds the ratings that best explain the scores of matches between stand-ins and rivals.

use rand::Rng;
use selus::internal::ladder::Rival;
use skillratings::elo::{EloRating, expected_score};

use crate::Pairing;

/// From the weakest up. A number is a level.
const STAND_INS: [&str; 8] = ["random", "1", "one-lap", "greedy", "2", "3", "4", "5"];
/// The rivals' ratings are shifted so that the Innkeeper has this one.
const INNKEEPERS_RATING: f64 = 800.0;

/// One match, with the stand-in's place in [`STAND_INS`] and its score.
struct Match {
    stand_in: usize,
    rival: Rival,
    score: f64,
}

/// A rival meets only the stand-ins that are about as strong. Other matches would say little, or
/// mislead, as the Innkeeper keeps every game close.
fn stand_ins_for(rival: Rival) -> std::ops::Range<usize> {
    match rival {
        Rival::Guide | Rival::Innkeeper => 0..3,
        Rival::Runner | Rival::Weaver => 0..5,
        Rival::Sower | Rival::Potter => 1..6,
        Rival::Herder | Rival::Mason => 3..7,
        Rival::Trader | Rival::Farmer | Rival::Judge | Rival::Oracle => 5..8,
    }
}

pub fn print_ratings(rng: &mut impl Rng) {
    let mut matches = Vec::new();
    for rival in Rival::ALL {
        // The Oracle's games take hundreds of times longer.
        let games = if rival == Rival::Oracle { 20 } else { 400 };
        for stand_in in stand_ins_for(rival) {
            let score = Pairing::new(STAND_INS[stand_in], rival).score(games, rng);
            eprintln!("{} scores {:.0}% against {rival:?}", STAND_INS[stand_in], 100.0 * score);
            matches.push(Match { stand_in, rival, score });
        }
    }
    let ratings = fit(&matches);
    let shift = INNKEEPERS_RATING - ratings[Rival::Innkeeper as usize].rating;
    let rounded = ratings.map(|it| 10 * ((it.rating + shift) / 10.0).round() as u16);
    println!(
        "//! The rivals' ratings, in the ladder's order. The example `ladder` prints this file.\n"
    );
    println!("pub const RATINGS: [u16; 12] = {rounded:?};");
}

/// Moves both ratings of each match by its surprise, in small steps, until they settle.
fn fit(matches: &[Match]) -> [EloRating; 12] {
    let mut stand_ins = [EloRating::new(); STAND_INS.len()];
    let mut rivals = [EloRating::new(); 12];
    for _ in 0..100_000 {
        for &Match { stand_in, rival, score } in matches {
            let surprise = score - expected_score(&stand_ins[stand_in], &rivals[rival as usize]).0;
            stand_ins[stand_in].rating += 2.0 * surprise;
            rivals[rival as usize].rating -= 2.0 * surprise;
        }
    }
    rivals
}
