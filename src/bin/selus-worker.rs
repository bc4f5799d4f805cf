//! `selus-worker` is the code of the browser's Web Workers. One runs the AI, whose questions and
//! answers are JSON. Another computes the sounds.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use selus::internal::ai::advisor::Advisor;
use selus::internal::{Clip, SAMPLE_RATE};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static ADVISOR: RefCell<Advisor> = RefCell::default();
}

/// Returns the `Answer` to a `Question`, or `{"error": "…"}` if the text is not a question.
#[wasm_bindgen]
pub fn answer(question_json: &str) -> String {
    // A worker has one thread, so nothing could set this while it thinks.
    let cancel = AtomicBool::new(false);
    serde_json::from_str(question_json)
        .map(|question| ADVISOR.with_borrow_mut(|advisor| advisor.answer(&question, &cancel)))
        .and_then(|answer| serde_json::to_string(&answer))
        .unwrap_or_else(|error| serde_json::json!({ "error": error.to_string() }).to_string())
}

/// Returns the samples of the clip with this index, or nothing after the last clip.
#[wasm_bindgen(js_name = clipSamples)]
pub fn clip_samples(index: usize) -> Option<Vec<f32>> {
    Clip::from_index(index).map(Clip::samples)
}

#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    SAMPLE_RATE
}

fn main() {}
