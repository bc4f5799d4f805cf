//! Measures our systems' share of a frame: `cargo frame-cost`.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Driver;
use crate::game::frame::Phase;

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
