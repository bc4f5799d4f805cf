//! `styles` checks that each trade shows in its play, compared with the others at the same skill.

use selus::internal::ai::character::{Character, Skill, Trade};
use selus::internal::ai::highlights::moves_of;
use selus::internal::ai::opponent::Opponent;
use selus::internal::journey::{self, Challenge, Feat, Format};
use selus::record::Record;
use selus::rules::{MoveSummary, Position, Rules, Side};

use crate::ratio::Ratio;
use crate::trial::{Sample, Trial};

/// This stand-in captures whenever that scores best, so it tests a defence.
const STAND_IN: &str = "greedy";
/// This skill is typical of the middle of the journey.
const SKILL: u8 = 20;

/// Every trade's figure for every trade's habit: `[player][habit]`, in the order of `Trade::ALL`.
struct Habits([[Ratio; 4]; 4]);

/// Returns what the trade is known for.
fn heading(trade: Trade) -> &'static str {
    match trade {
        Trade::Farmer => "Capture chances taken",
        Trade::Potter => "Seeds into own wegs, a move",
        Trade::Weaver => "Laps a move",
        Trade::Mason => "Seeds captured in reply, a move",
    }
}

/// Returns how much of a trade's habit the character showed in one game, and in how many chances.
fn measure_habit(habit: Trade, record: &Record) -> [f64; 2] {
    let [player, character] = [Side::South, Side::North];
    let in_wegs = |position: &Position| position.score().of(character).wegs;
    let side = if habit == Trade::Mason { player } else { character };
    let amounts = moves_of(record, side).filter_map(|(_, played)| match habit {
        Trade::Farmer => {
            let could_capture = MoveSummary::all(&played.before).any(|it| it.captures());
            could_capture.then_some(played.captures().into())
        }
        Trade::Potter => Some(in_wegs(&played.after).saturating_sub(in_wegs(&played.before))),
        Trade::Weaver => Some(played.lap_count),
        Trade::Mason => Some(played.captured_seeds),
    });
    amounts.fold([0.0; 2], |[sum, moves], amount| [sum + f64::from(amount), moves + 1.0])
}

impl Habits {
    fn measure(rules: Rules, skill: Skill, sample: Sample) -> Habits {
        Habits(Trade::ALL.map(|trade| {
            let opponent = Opponent::Character(Character { trade, skill });
            let challenge = Challenge { opponent, format: Format::Game, feat: Feat::NoSeedsLost };
            let trial = Trial { challenge, start: Record::new(Position::start(rules)) };
            let games = Vec::from_iter(trial.games(STAND_IN, sample));
            Trade::ALL.map(|habit| {
                let measured = games.iter().map(|it| measure_habit(habit, it));
                Ratio::of(&Vec::from_iter(measured))
            })
        }))
    }

    fn own(&self, trade: Trade) -> Ratio {
        self.0[trade as usize][trade as usize]
    }

    /// Returns the other trades' figures for this trade's habit.
    fn rivals(&self, trade: Trade) -> impl Iterator<Item = Ratio> {
        let others = Trade::ALL.into_iter().filter(move |&other| other != trade);
        others.map(move |other| self.0[other as usize][trade as usize])
    }

    fn stands_out(&self, trade: Trade) -> bool {
        self.rivals(trade).all(|rival| match trade {
            Trade::Mason => rival.is_clearly_above(self.own(trade)),
            Trade::Farmer | Trade::Potter | Trade::Weaver => {
                self.own(trade).is_clearly_above(rival)
            }
        })
    }
}

/// Prints the trades side by side, and then each local of the road under its stop's rules.
pub fn report(sample: Sample) -> Vec<String> {
    let mut faults = Vec::new();
    let skill = Skill::new(SKILL).expect("it is a skill");
    let habits = Habits::measure(Rules::default(), skill, sample);
    println!("| Trade | {} |", Trade::ALL.map(heading).join(" | "));
    for (trade, row) in Trade::ALL.into_iter().zip(habits.0) {
        println!("| {trade:?} | {} |", row.map(|it| it.to_string()).join(" | "));
        if !habits.stands_out(trade) {
            faults.push(format!("the {} does not stand out", trade.word()));
        }
    }

    println!("\n| Stop | Local | Habit | Its figure | The other trades' |");
    // A board that teaches is over before a habit can show.
    for stop in journey::stops().iter().filter(|stop| stop.idea.is_none()) {
        let Some(character) = Trial::at(stop).and_then(|it| it.character()) else { continue };
        let id = &stop.id;
        let trade = character.trade;
        let habits = Habits::measure(stop.rules, character.skill, sample);
        let rivals = Vec::from_iter(habits.rivals(trade).map(|it| it.to_string())).join(", ");
        println!("| {id} | {character} | {} | {} | {rivals} |", heading(trade), habits.own(trade));
        if !habits.stands_out(trade) {
            faults.push(format!("{id}: the {} does not stand out", trade.word()));
        }
    }
    faults
}

#[test]
fn each_trade_clearly_leads_in_its_own_habit_at_a_low_and_a_high_skill() {
    for skill in [5, 30].map(|tenths| Skill::new(tenths).unwrap()) {
        let habits = Habits::measure(Rules::default(), skill, Sample { games: 150, seed: 0 });
        for trade in Trade::ALL {
            assert!(habits.stands_out(trade), "{trade:?} at {skill:?}: {:?}", habits.0);
        }
    }
}
