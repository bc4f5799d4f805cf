//! Measures how often the coach speaks to players of a few strengths, who play the companion:
//!
//! ```text
//! cargo run --release --no-default-features --example coach
//! ```

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use selus::ai::advisor::{Advisor, Answer, Cost, Question, is_choice};
use selus::ai::opponent::Opponent;
use selus::record::Level;
use selus::rules::{Position, Rules, Side};

const GAMES: u32 = 100;

#[derive(Default)]
struct Tally {
    choices: u32,
    lost_wins: u32,
    lost_seeds: u32,
    praises: u32,
    longest: Duration,
}

fn play(advisor: &mut Advisor, player: Opponent, seed: u64, tally: &mut Tally) {
    let mut ask = |question| advisor.answer(&question, &AtomicBool::new(false));
    let mut position = Position::start(Rules::default());
    loop {
        let is_players = position.turn() == Side::South;
        let mover = if is_players { player } else { Opponent::COMPANION };
        let Answer::Move(pit) = ask(mover.question(position, seed)) else { return };
        let began = Instant::now();
        if is_players
            && is_choice(&position)
            && let Answer::Counsel(counsel) = ask(Question::Counsel { position })
        {
            tally.longest = tally.longest.max(began.elapsed());
            tally.choices += 1;
            tally.praises += u32::from(counsel.standout.is_some_and(|(best, _)| best == pit));
            match counsel.cautions.iter().find(|it| it.pit == pit).map(|it| it.cost) {
                Some(Cost::Win) => tally.lost_wins += 1,
                Some(_) => tally.lost_seeds += 1,
                None => {}
            }
        }
        position = position.play(pit).expect("a legal move");
    }
}

fn main() {
    let mut advisor = Advisor::default();
    println!("level  choices  asked for a win  for seeds  praised  longest");
    for level in Level::all().take(3) {
        let mut tally = Tally::default();
        (0..GAMES)
            .for_each(|seed| play(&mut advisor, Opponent::Level(level), seed.into(), &mut tally));
        let [choices, wins, seeds, praises] =
            [tally.choices, tally.lost_wins, tally.lost_seeds, tally.praises]
                .map(|count| f64::from(count) / f64::from(GAMES));
        println!(
            "{level:5} {choices:8.1} {wins:16.1} {seeds:10.1} {praises:8.1} {:8.2?}",
            tally.longest
        );
    }
}
