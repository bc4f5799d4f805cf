//! Lets stand-ins play the rivals that the ladder offers them, as new players would.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::Rng;
use selus::internal::ladder::{PlayerRating, Rival};
use skillratings::Outcomes;

use crate::Pairing;

const STAND_INS: [&str; 3] = ["random", "one-lap", "greedy"];
/// These show how a newcomer fares who is already strong.
const LEVELS: [&str; 2] = ["2", "3"];
const PLAYERS: u32 = 200;
const GAMES: usize = 8;
/// The scores that make a match even.
const EVEN: RangeInclusive<f64> = 0.40..=0.65;

/// Prints how each player fares, and returns whether every stand-in's last game is an even match.
pub fn all_find_even_matches(rng: &mut impl Rng) -> bool {
    println!("plays as   score in game {GAMES}   have met an even match by then");
    let scores = STAND_INS.map(|stand_in| report(stand_in, rng));
    for level in LEVELS {
        report(level, rng);
    }
    scores.iter().all(|score| EVEN.contains(score))
}

/// Prints one kind of player's row, and returns their mean score against their last rival.
fn report(stand_in: &str, rng: &mut impl Rng) -> f64 {
    let climbs = Vec::from_iter((0..PLAYERS).map(|_| climb(stand_in, rng)));
    let mut scores = BTreeMap::new();
    for &rival in climbs.iter().flatten() {
        scores.entry(rival).or_insert_with(|| Pairing::new(stand_in, rival).score(300, rng));
    }
    let last_score =
        climbs.iter().map(|met| scores[&met[GAMES - 1]]).sum::<f64>() / f64::from(PLAYERS);
    let has_met = |met: &&[Rival; GAMES]| met.iter().any(|it| EVEN.contains(&scores[it]));
    let have_met = climbs.iter().filter(has_met).count() as f64 / f64::from(PLAYERS);
    println!("{stand_in:10} {:14.0}% {:31.0}%", 100.0 * last_score, 100.0 * have_met);
    last_score
}

/// Returns the rivals that one player meets. The first is always the Guide.
fn climb(stand_in: &str, rng: &mut impl Rng) -> [Rival; GAMES] {
    let mut rating = PlayerRating::default();
    let mut just_beaten = None;
    std::array::from_fn(|game| {
        let rival = if game == 0 { Rival::Guide } else { rating.next_rival(just_beaten) };
        let outcome = Pairing::new(stand_in, rival).play(rng);
        rating = rating.after(rival, outcome);
        just_beaten = (outcome == Outcomes::WIN).then_some(rival);
        rival
    })
}
