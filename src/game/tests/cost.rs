//! Measures our systems' share of a frame: `cargo frame-cost`.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::driver::Driver;
use crate::game::Phase;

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
    driver
        .app
        .init_resource::<Stopwatch>()
        .add_systems(Update, (start.before(Phase::Input), stop.after(Phase::Draw)));
    driver.set_frame_time(Duration::from_secs(1) / 60);
    driver.click("a1");
    driver.rest();

    let mut frames = driver.get::<Stopwatch>().frames.clone();
    let first = frames.remove(0);
    frames.sort();
    assert!(frames.len() > 600, "the hundred laps were not sown");
    let at = |share: f32| frames[((frames.len() - 1) as f32 * share) as usize];
    println!(
        "{} frames: median {:?}, 99th percentile {:?}, worst {:?}; the frame that saves the move {first:?}",
        frames.len(),
        at(0.5),
        at(0.99),
        at(1.0)
    );
}
