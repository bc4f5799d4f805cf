//! Measurements: `cargo frame-cost` and `cargo library-cost`.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Driver;
use crate::game::frame::Phase;
use crate::game::table::Home;

#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    frames: Vec<Duration>,
}

#[test]
#[ignore = "a measurement, which means something only in a release build"]
fn frame_cost() {
    let mut driver = Driver::playing("0,1,0,1,0,1/1,0,1,0,1,0/5,1,0,1,0,1 20-20 s - 0");
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Some(Instant::now());
    let stop = |mut watch: ResMut<Stopwatch>| {
        let lap = watch.started.map(|started| started.elapsed());
        watch.frames.extend(lap);
    };
    let systems = (start.before(Phase::Input), stop.after(Phase::Draw));
    driver.app.init_resource::<Stopwatch>().add_systems(Update, systems);
    driver.set_frame_time(Duration::from_secs(1) / 60);
    driver.click("a1");
    driver.rest();

    let mut frames = driver.get::<Stopwatch>().frames.clone();
    let first = frames.remove(0);
    frames.sort();
    assert!(frames.len() > 600, "the hundred laps were not sown");
    let [median, high, worst] = [50, 99, 100].map(|rank| frames[(frames.len() - 1) * rank / 100]);
    println!("{} frames: median {median:?}, 99th percentile {high:?}", frames.len());
    println!("worst {worst:?}; the frame that saves the move {first:?}");
}

#[test]
#[ignore = "a measurement, which means something only in a release build"]
fn library_cost() {
    let timed = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let [small, large] = [50, 5_000].map(|games| {
        let mut filler = Driver::new().instant();
        filler.fill_library(games);
        filler.open("a1");
        filler.restarted();
        let mut runs = Vec::from_iter((0..9).map(|_| {
            let mut started = None;
            let title = timed(&mut || started = Some(filler.restarted()));
            let mut driver = started.unwrap();
            let list = timed(&mut || driver.click("Past games"));
            let game = timed(&mut || driver.choose("South – North"));
            [title, list, game, timed(&mut || driver.act(Home))]
        }));
        [0, 1, 2, 3].map(|step| runs.select_nth_unstable_by_key(4, |run| run[step]).1[step])
    });
    let steps = ["start to title", "Past games", "open a game", "back to title"];
    for ((step, small), large) in steps.into_iter().zip(small).zip(large) {
        let ratio = large.div_duration_f32(small);
        println!("{step}: {small:.1?} with 50 games, {large:.1?} with 5,000: {ratio:.2} times");
    }
}
