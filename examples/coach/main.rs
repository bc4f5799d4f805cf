//! This example measures the coach over seeded games between the stand-ins for people and the
//! gentler opponents. Its arguments are the number of games and the first seed:
//!
//! ```text
//! cargo run --release --no-default-features --example coach -- 200 1000
//! ```
//!
//! It lists each move that throws away a win which a hint can prove, and then prints the figures.

mod games;
mod reasons;
mod warnings;

use clap::Parser;
use reasons::ReasonTally;
use warnings::Player;

#[derive(Parser)]
struct Sample {
    games: usize,
    first_seed: usize,
}

fn main() {
    let Sample { games, first_seed } = Sample::parse();
    // The second player chooses just as the coach stops holding moves back, which is the worst moment.
    let mut players = [
        Player::new("at once", 0),
        Player::new("soon", 3),
        Player::new("after a long think", usize::MAX),
    ];
    let mut reasons = ReasonTally::default();
    let mut all_choices = Vec::new();
    for seed in first_seed..first_seed + games {
        let choices = games::play(seed);
        for choice in choices.iter().filter(|it| it.throws_win == Some(true)) {
            println!("Seed {seed}, move {}: throws away a win", choice.ply + 1);
        }
        for player in &mut players {
            for choice in player.play(&choices) {
                println!(
                    "Seed {seed}, move {}: no warning if chosen {}",
                    choice.ply + 1,
                    player.name
                );
            }
        }
        reasons.add(&choices);
        all_choices.extend(choices);
    }

    let thrown = Vec::from_iter(all_choices.iter().filter(|it| it.throws_win == Some(true)));
    let unsettled = all_choices.iter().filter(|it| it.throws_win.is_none()).count();
    let (choices, count) = (all_choices.len(), thrown.len());
    println!(
        "\nOf {choices} choices, {count} throw away a win, and {unsettled} are too hard to settle."
    );
    println!("{reasons}\n\n| The player chooses | {} |", Player::HEADINGS);
    for player in players {
        let name = player.name;
        println!("| {name} | {} |", player.figures(games, &thrown));
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}
