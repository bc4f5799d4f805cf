//! Stand-ins play whole games against the Companion on a phone, with the default settings. The
//! game's own clock measures them, so the figures are the same on every machine.

use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use bevy::prelude::*;

use super::Driver;
use crate::ai::Computer;
use crate::ai::opponent::Opponent;
use crate::game::sowing::Sowing;
use crate::game::theme::{PlaySound, Words, say};
use crate::game::ui::ScreenItems;
use crate::record::Level;
use crate::rules::{Pit, Side};
use crate::session::Session;
use crate::sound::{Sound, loudness, mix, write_wav};

const FRAME_SECONDS: f32 = 0.04;
/// How long a stand-in looks before it taps.
const REACTION_SECONDS: f32 = 1.0;
const PHASES: [&str; 4] = ["Over 24 loose seeds", "9 to 24", "8 or fewer", "Count and result"];

/// What a part of a game costs the player.
#[derive(Clone, Copy, Debug, Default)]
struct Cost {
    seconds: f32,
    taps: u16,
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Cost) {
        self.seconds += other.seconds;
        self.taps += other.taps;
    }
}

/// The measures of one game.
#[derive(Debug, Default)]
struct Measures {
    /// The taps and the watching time in each of [`PHASES`]. The stand-in's own looking is left out.
    phases: [Cost; PHASES.len()],
    only_move_taps: u16,
    /// From a plain, certain win to the result, with the stand-in's looking.
    after_win: Option<Cost>,
    /// Every sound, with its time in seconds.
    sounds: Vec<(f32, Sound)>,
    /// The pit that the stand-in played in each position.
    choices: BTreeMap<String, String>,
}

/// A player who previews each move before playing it.
struct StandIn {
    driver: Driver,
    computer: Computer,
    seed: u64,
    /// Whether it has the rest of the game sown as soon as that is offered.
    is_impatient: bool,
    measures: Measures,
}

impl StandIn {
    fn new(seed: u64, is_impatient: bool) -> StandIn {
        let mut driver = Driver::new().with_full_strength_ai();
        driver.resize(390.0, 760.0);
        driver.open("#north=1");
        driver.edit(|session: &mut Session| {
            session.game.set_opponent(Opponent::COMPANION, Side::South);
            session.game.seed = seed;
        });
        driver.rest();
        driver.set_frame_time(Duration::from_secs_f32(FRAME_SECONDS));
        StandIn { driver, computer: default(), seed, is_impatient, measures: default() }
    }

    fn play_game(mut self) -> StandIn {
        let start = self.driver.get::<Time<Real>>().elapsed_secs();
        let mut heard = self.driver.get::<Messages<PlaySound>>().get_cursor_current();
        let mut looked = 0.0;
        while !self.driver.session().phase().is_over() {
            self.driver.frames(1);
            let now = self.driver.get::<Time<Real>>().elapsed_secs() - start;
            self.measures.sounds.extend(heard.read(self.driver.get()).map(|play| (now, play.0)));
            self.spend(Cost { seconds: FRAME_SECONDS, taps: 0 });
            let can_move = self
                .driver
                .get::<ScreenItems>()
                .controls()
                .any(|(_, it)| it.is_hotspot() && it.enabled);
            let finish = self.offered("finish").filter(|_| self.is_impatient);
            if let Some(button) = self.offered("play-anyway") {
                self.tap(&button);
            } else if !can_move && finish.is_none() {
                looked = 0.0;
            } else if looked < REACTION_SECONDS {
                looked += FRAME_SECONDS;
            } else {
                if can_move {
                    let phase = self.phase();
                    self.measures.phases[phase].seconds -= std::mem::take(&mut looked);
                }
                match finish {
                    Some(button) => self.tap(&button),
                    None => self.play_move(),
                }
                looked = 0.0;
            }
        }
        self
    }

    fn play_move(&mut self) {
        let is_only_move = self.driver.session().playable().len() == 1;
        let pit = self.choose().to_string();
        self.measures.choices.insert(self.driver.position().to_string(), pit.clone());
        for _ in ["preview", "play"] {
            self.tap(&pit);
            self.measures.only_move_taps += u16::from(is_only_move);
        }
    }

    /// Stand-ins play as levels 1 to 3 in turn.
    fn choose(&mut self) -> Pit {
        let level = Opponent::Level(Level::all().nth(self.seed as usize % 3).unwrap());
        let position = self.driver.position();
        self.computer.choose_move(&position, level, self.seed, &AtomicBool::new(false)).unwrap()
    }

    /// The label of the button with this key, if it is on the screen.
    fn offered(&self, key: &str) -> Option<String> {
        let label = say!(self.driver.get::<Words>(), key);
        let mut controls = self.driver.get::<ScreenItems>().controls();
        controls.any(|(_, control)| control.name == label).then_some(label)
    }

    fn tap(&mut self, name: &str) {
        self.spend(Cost { seconds: 0.0, taps: 1 });
        self.driver.tap(name);
    }

    /// A move that is being sown belongs to the phase in which it began.
    fn phase(&self) -> usize {
        let session = self.driver.session();
        let is_moving = self.driver.get::<Sowing>().is_moving();
        let game = &session.game;
        match game.record.position_at(game.ply() - usize::from(is_moving)) {
            position if position.is_over() => 3,
            position if position.loose_seeds() <= 8 => 2,
            position if position.loose_seeds() <= 24 => 1,
            _ => 0,
        }
    }

    fn spend(&mut self, cost: Cost) {
        let phase = self.phase();
        self.measures.phases[phase] += cost;
        let is_won = self.driver.session().prospect().winner().is_some();
        if is_won && !self.driver.is_sowing() {
            self.measures.after_win.get_or_insert_default();
        }
        if let Some(after_win) = &mut self.measures.after_win {
            *after_win += cost;
        }
    }
}

fn print_table(title: &str, games: &[Measures]) {
    let row = |name: &str, costs: Vec<Cost>| {
        let count = costs.len() as f32;
        let seconds = costs.iter().map(|it| it.seconds);
        let taps = costs.iter().map(|it| f32::from(it.taps));
        let (mean, most) = (seconds.clone().sum::<f32>() / count, seconds.fold(0.0, f32::max));
        let (mean_taps, most_taps) = (taps.clone().sum::<f32>() / count, taps.fold(0.0, f32::max));
        println!("{name:<28}{count:>6}{mean:>9.1}{most:>7.1}{mean_taps:>8.1}{most_taps:>6}");
    };
    println!("\n{title:<28} games  seconds   most    taps  most");
    for (index, name) in PHASES.iter().enumerate() {
        row(name, games.iter().map(|game| game.phases[index]).collect());
    }
    let whole = |game: &Measures| {
        let mut sum = Cost::default();
        game.phases.iter().for_each(|&phase| sum += phase);
        sum
    };
    row("Whole game", games.iter().map(whole).collect());
    row(
        "Only moves",
        games.iter().map(|it| Cost { seconds: 0.0, taps: it.only_move_taps }).collect(),
    );
    row("From a plain, certain win", games.iter().filter_map(|game| game.after_win).collect());
}

#[test]
fn a_whole_game_needs_no_idle_tap_and_is_as_loud_as_other_games() {
    let Measures { only_move_taps, after_win, sounds, .. } =
        StandIn::new(1, true).play_game().measures;
    assert_eq!(only_move_taps, 0);
    let after_win = after_win.expect("this game has a plain win");
    assert!(after_win.taps <= 1 && after_win.seconds <= 6.0, "{after_win:?}");
    let loudness = loudness(&mix(&sounds));
    assert!(
        (-21.0..-16.0).contains(&loudness.lufs) && loudness.true_peak_db < -1.0,
        "{loudness:?}"
    );
}

#[test]
fn the_hundred_lap_relay_peaks_below_full_scale() {
    let mut driver = Driver::playing("0,1,0,1,0,1/1,0,1,0,1,0/5,1,0,1,0,1 20-20 s - 0");
    driver.set_frame_time(Duration::from_millis(16));
    let mut heard = driver.get::<Messages<PlaySound>>().get_cursor_current();
    let mut sounds = Vec::new();
    driver.click("a1");
    driver.until("the end of the relay", |driver| {
        let now = driver.get::<Time<Real>>().elapsed_secs();
        sounds.extend(heard.read(driver.get()).map(|play| (now, play.0)));
        !driver.is_sowing()
    });
    assert!(sounds.iter().any(|&(_, sound)| sound == Sound::Relay(100)));
    let loudness = loudness(&mix(&sounds));
    assert!(loudness.true_peak_db < -1.0 && loudness.lufs < -12.0, "{loudness:?}");
}

/// Writes one game's sound, and what `tests/browser/strip.mjs` needs to play that game again.
#[test]
#[ignore = "scripts/mix and scripts/pace run it"]
fn record_one_game() {
    let folder = PathBuf::from(std::env::var("SELUS_FOLDER").unwrap());
    let seed = std::env::var("SELUS_SEED").map_or(4, |it| it.parse().unwrap());
    let stand_in = StandIn::new(seed, true);
    let start = stand_in.driver.game().clone();
    let StandIn { driver, measures, .. } = stand_in.play_game();
    let game = serde_json::json!({ "start": start, "choices": measures.choices });
    std::fs::write(folder.join("game.json"), game.to_string()).unwrap();
    let samples = mix(&measures.sounds);
    write_wav(&folder.join("game.wav"), &samples);
    println!("The game ends {}. {:.1?}", driver.position().score(), loudness(&samples));
}

#[test]
#[ignore = "scripts/pace runs it"]
fn report() {
    let games: u64 = std::env::var("SELUS_GAMES").map_or(18, |it| it.parse().unwrap());
    let play = |is_impatient| {
        Vec::from_iter(
            (1..=games).map(|seed| StandIn::new(seed, is_impatient).play_game().measures),
        )
    };
    let patient = std::thread::scope(|scope| {
        let patient = scope.spawn(|| play(false));
        print_table("Has the rest sown", &play(true));
        patient.join().unwrap()
    });
    print_table("Plays on to the end", &patient);
}
