//! Each typo is refused with its line, its word and its cause.

use std::io::{self, Read};

use selus::record::{Cause, Link, MAX_BYTES, read, read_from, read_position, read_text};
use selus::rules::{IllegalMove, PositionError, Rules, RulesError, Side};

use crate::{CLEAN, EMPTY_WEG, MOVES, START, accepted, assert_typo, refused};

#[test]
fn a_mistyped_move_is_named() {
    assert_typo("g1 f3\na1 f3", 1, "g1", Cause::NotAMove);
    assert_typo("1. a1 2. xx\nf3", 1, "xx", Cause::NotAMove);
    assert_typo("a1 xx yy", 1, "xx", Cause::NotAMove);
    assert_typo("(a1) (f3)\na1", 1, "(a1)", Cause::NotAMove);
    assert_typo("ф1\na1", 1, "ф1", Cause::NotAMove);
    assert_typo("Title\r\n\r\na1 {two\rlines} F33", 4, "F33", Cause::NotAMove);
    assert_typo("Title\nSubtitle\na1", 2, "Subtitle", Cause::NotAMove);
    assert_typo("[Format \"1\"]\nal\na1", 2, "al", Cause::NotAMove);
    assert_typo("[Format \"1\"]\na1 eff three\nf3", 2, "eff", Cause::NotAMove);
    assert_typo("[Format \"1\"]\nRules: adowa\na1", 2, "Rules:", Cause::NotAMove);
    assert_typo("[Format \"1\"]\nhello there", 2, "hello", Cause::NotAMove);
    for word in ["11", "?", "f", "f4", "f3x", "f31.", "}", "[f3]"] {
        assert_typo(&format!("a1 {word}"), 1, word, Cause::NotAMove);
    }
}

#[test]
fn an_illegal_move_is_named() {
    assert_typo("B1 f3", 1, "B1", Cause::IllegalMove(IllegalMove::NotAnEndPit));
    assert_typo("a1\nf1", 2, "f1", Cause::IllegalMove(IllegalMove::OpponentsPit(Side::North)));
    assert_typo(&format!("{CLEAN}a1"), 8, "a1", Cause::IllegalMove(IllegalMove::GameOver));
    let message =
        "line 2: `f1`: illegal move: it is North's turn, and the pit is on the other half";
    assert_eq!(refused("a1\nf1").to_string(), message);
}

#[test]
fn a_broken_tag_is_never_a_title() {
    let tags = [
        "[Rules \"adowa\"",
        "[Rules \"adowa]",
        "[Rules adowa]",
        "Rules \"adowa\"]",
        "[South \"A] [Rules \"adowa\"]",
    ];
    for tag in tags {
        assert_typo(&format!("{tag}\na1"), 1, tag, Cause::BrokenTag);
    }
}

#[test]
fn a_mistyped_tag_name_never_changes_the_game_unseen() {
    assert_typo("[Rule \"adowa\"]\na1", 1, "Rule", Cause::MistypedTag);
    assert_typo(&format!("[Postion \"{START}\"]"), 1, "Postion", Cause::MistypedTag);
    assert_typo("a1\n[Resign \"south\"]", 2, "Resign", Cause::MistypedTag);
    assert_typo("[Rul[es \"adowa\"]\na1", 1, "[Rul", Cause::NotAMove);
    assert_eq!(accepted("[Rule \"loser pays\"]").record.tag("Rule"), Some("loser pays"));
}

#[test]
fn a_damaged_position_is_never_a_title() {
    for at in 0..START.len() {
        for stray in ["x", "[", "{", "="] {
            refused(&format!("{}{stray}{}\na1", &START[..at], &START[at..]));
        }
    }
}

#[test]
fn an_open_comment_never_hides_moves() {
    assert_typo("a1 {a good move, they say\nf3", 1, "{", Cause::UnclosedComment);
    assert_typo("a1\n{good f3 {bad} f1", 2, "{", Cause::UnclosedComment);
}

#[test]
fn a_bad_value_is_named() {
    assert_typo("[Format \"3\"]\n[New \"syntax\" 5]", 1, "3", Cause::NewerVersion);
    assert_typo("[Format \"99999999999999999999\"]", 1, &"9".repeat(20), Cause::NewerVersion);
    assert_typo("[Format \"0\"]", 1, "0", Cause::NotAVersion);
    assert_typo("[Resigned \"West\"]", 1, "West", Cause::NotASide);
    assert_typo("[Rules \"selus\"]\n[rules \"adowa\"]", 2, "Rules", Cause::Repeated);
    assert_typo(
        "\n[Rules \"oware\"]",
        2,
        "oware",
        Cause::Rules(RulesError::UnknownName("oware".into())),
    );
    let mistyped = START.replacen('3', "x", 1) + "\na1";
    assert_typo(&mistyped, 1, "x", Cause::Position(PositionError::Cell("x".into())));
    assert_eq!(refused(EMPTY_WEG).cause, Cause::NeedsRules("a3".parse().unwrap()));
}

#[test]
fn a_second_game_is_not_played_on() {
    assert_typo("a1 *\nf3", 2, "f3", Cause::AfterTheGame);
    assert_typo("a1\n[Round \"2\"]\nf3", 3, "f3", Cause::AfterTheGame);
    assert_eq!(refused(&CLEAN.repeat(2)).cause, Cause::AfterTheGame);
    assert_eq!(refused(&format!("a1\n{START}")).cause, Cause::AfterTheGame);
}

#[test]
fn text_with_no_game_is_refused() {
    for text in
        ["", " \n", "Dear Ann", "Dear Ann\nSee you", "{a1}", "1.", "*", "https://example.org/"]
    {
        assert_eq!(refused(text).cause, Cause::NoGame, "{text}");
    }
    for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"a1 f3\0\0\0", b"a1 f3\0", b"\xff\xfea"] {
        assert_eq!(read(bytes).unwrap_err().cause, Cause::NotText, "{bytes:?}");
    }
}

#[test]
fn a_long_word_is_clipped_and_cleaned() {
    let word = format!("\u{1b}\u{202e}{}", "x".repeat(5_000));
    for text in [format!("a1 {word}"), format!("[Rules \"{word}\"]"), format!("#north={word}")] {
        let error = refused(&text);
        assert_eq!(error.word, Some("x".repeat(32) + "…"));
        assert!(error.to_string().len() < 150, "{error}");
    }
}

#[test]
fn input_over_the_limit_is_not_read_whole() {
    let full = MOVES.to_owned() + &" ".repeat(MAX_BYTES - MOVES.len());
    assert_eq!(read_from(full.as_bytes()), read_text(MOVES));
    let over = full + " ";
    assert_eq!(read_text(&over).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(Link::parse(&over).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(read_position(Rules::default(), &over).unwrap_err().cause, Cause::TooLarge);

    let mut endless = io::repeat(b' ').take(u64::MAX);
    assert_eq!(read_from(&mut endless).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(u64::MAX - endless.limit(), MAX_BYTES as u64 + 1);
}

/// Reading any of these in quadratic time would take hours.
#[test]
fn a_mebibyte_of_one_pattern_is_refused() {
    let patterns = [
        ("", "{\n"),
        ("", "["),
        ("[a \"", "\\u{"),
        ("", "3,"),
        ("#moves=", "a1 "),
        ("", "#v=4"),
        ("", "(a1 "),
        ("", "(a1)"),
        ("", ";"),
        ("", "= "),
        ("", "> [a\n"),
        ("", "round 1 ("),
        ("a1", ";word;a1"),
        ("#v=1 and", " (a1)"),
        ("[Variant \"x\"]", "[SetUp \"1\"]"),
    ];
    // This is most of the suite's work, so it is shared among a few threads.
    std::thread::scope(|scope| {
        for chunk in patterns.chunks(4) {
            scope.spawn(move || {
                for (head, pattern) in chunk {
                    let text = head.to_string()
                        + &pattern.repeat((MAX_BYTES - head.len()) / pattern.len());
                    assert_ne!(read_text(&text).expect_err(pattern).cause, Cause::TooLarge);
                }
            });
        }
    });
}
