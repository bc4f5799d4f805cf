//! How the progress is saved, merged and carried to another device.

use super::*;
use crate::game::library::StorageMenu;
use crate::game::save::Merge;
use crate::game::tests::released;

#[test]
fn progress_reaches_another_window_and_travels_in_the_export() {
    let mut first = Driver::arriving_at(at("sycamore"));
    let mut second = first.restarted();
    first.act(PlayStop::Standard(at("sycamore")));
    first.solve_by_hints();
    second.refocus();
    second.assert_says("Journey. The threshing floor");

    first.act(StorageMenu);
    first.click("Save a backup");
    let mut elsewhere = Driver::arriving_at(at("peaks"));
    elsewhere.open_file(first.exported());
    let elsewhere = elsewhere.restarted();
    assert_eq!(elsewhere.medals_at(at("sycamore")), [Medal::Won]);
    elsewhere.assert_says("Journey. Under the peaks");
}

#[test]
fn two_progresses_merge_alike_in_either_order_and_keep_unknown_stops() {
    let read =
        |stops| serde_json::from_value::<JourneyProgress>(json!({ "stops": stops })).unwrap();
    let ours = read(json!({ "shore": { "medals": ["won"], "passed": true, "losses": [9, 2] } }));
    let theirs =
        read(json!({ "shore": { "medals": ["feat"], "losses": [5] }, "gone": { "passed": true } }));
    let [mut one, mut other] = [ours.clone(), theirs.clone()];
    one.merge(theirs);
    other.merge(ours);
    assert_eq!(one, other);
    assert_eq!((one.medals(), one.next_stop()), (2, Some(at("causeway"))));
    assert_eq!(json!(one)["stops"]["gone"]["passed"], true);
}

#[test]
fn saved_progress_opens_whole() {
    assert_eq!(json!(Driver::with_saves(6).get::<JourneyProgress>()), released(6, DOCUMENT));
}
