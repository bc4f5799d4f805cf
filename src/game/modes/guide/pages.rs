//! The pages of each rule set.

use crate::game::table::sketch::{pit, sketch};
use crate::rules::{Opening, Pit, Position, Rules, Setup, WegOwner};

#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// The keys of its heading and its text.
    pub title: &'static str,
    pub text: &'static str,
    pub board: Position,
    pub example: Option<Pit>,
}

pub fn pages(rules: Rules) -> Vec<Page> {
    let page = |title, text, board, example| Page { title, text, board, example };
    let example = |title, text, pits, from| page(title, text, sketch(rules, pits), Some(pit(from)));
    let start = Position::start(rules);
    let untouched = Position::new(rules, Setup::default()).unwrap_or(start);

    let (opening, first_move) = match rules {
        Rules::Selus { opening: Opening::Ends, .. } => ("guide-opening-ends", Some("a1")),
        Rules::Selus { opening: Opening::Long, .. } => ("guide-opening-long", Some("a1")),
        Rules::Selus { opening: Opening::Race, .. } => ("guide-opening-race", None),
        Rules::Massawa | Rules::Adowa => ("guide-opening-regional", Some("c1")),
    };
    let (weg, capture, prey) = match rules {
        Rules::Selus { .. } => ("guide-weg-either", "guide-capture-selus", "b1:2 e2:3 e3:5n b3:2"),
        Rules::Massawa => ("guide-weg-either", "guide-capture-massawa", "b1:2 e2:3 e3:5s b3:2"),
        Rules::Adowa => ("guide-weg-adowa", "guide-capture-adowa", "b1:2 f1:3 d2:5n b3:2"),
    };
    let hunter = if rules == Rules::Adowa { "f1" } else { "e2" };
    let count = match rules {
        Rules::Selus { wegs: WegOwner::Half, .. } => "guide-count-half",
        _ => "guide-count-maker",
    };
    vec![
        page("guide-board", "guide-board-text", untouched, None),
        example("guide-sowing", "guide-sowing-text", "a1:2 c1:2 f1:1 b3:2 a2:1", "a1"),
        example("guide-weg", weg, "a1:2 d2:2 e3:3 b3:2", "d2"),
        example("guide-capture", capture, prey, hunter),
        page("guide-opening", opening, start, first_move.map(pit)),
        example("guide-count", count, "d2:1 f3:7s b1:4n", "d2"),
        page("guide-rare", "guide-rare-text", sketch(rules, "b1:2 f2:1 c3:1"), None),
        page("guide-origin", "guide-origin-text", start, None),
    ]
}
