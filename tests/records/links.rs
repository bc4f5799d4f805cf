//! These tests read links, both clean and as messengers deliver them.

use selus::record::{Cause, Level, Link, Player};
use selus::rules::IllegalMove;

use crate::{MOVES, START, accepted, moves_of, refused};

const RELEASED: &str = include_str!("link-1.txt").trim_ascii();

#[test]
fn version_1_stays_readable() {
    let link = Link::parse(RELEASED).unwrap();
    let record = accepted(include_str!("format-1.selus")).record;
    assert_eq!((link.record.start(), link.record.moves()), (record.start(), record.moves()));
    assert_eq!(link.players.south, Some(Player::Human));
    assert_eq!(link.players.north, Some(Player::Computer(Level::STRONGEST)));
    assert_eq!(link.to_string(), RELEASED);
}

#[test]
fn every_key_is_optional() {
    for text in ["", "#", "https://example.org/#", "#v=1", "#rules=selus&moves=&north="] {
        assert_eq!(Link::parse(text), Ok(accepted(START)), "{text}");
    }
    assert_eq!(accepted(START).to_string(), "#v=1");
    for text in ["https://example.org/", "https://example.org/?moves=a1", "#top", "#lang=ru"] {
        assert_eq!(Link::parse(text).unwrap_err().cause, Cause::NoGame, "{text}");
    }
}

#[test]
fn a_link_is_found_in_a_message() {
    let url = format!("https://example.org/selus/?from=chat{RELEASED}");
    let messages = [
        RELEASED[1..].to_owned(),
        format!("Your move! {url}. See you at 5"),
        format!("Your move:\r\n<{url}>\r\n\r\nAnn"),
        format!("({url}) #selus"),
        format!("<{url}|our game>"),
        format!("«{url}»,"),
        format!("I played f3: *{url}*🙂"),
        format!("[{url}]({url})"),
        format!("{url}&utm_source=chat&lang=ru"),
        format!("{url}&mode=dark&month=5"),
        url.to_uppercase(),
        url.replace('&', "&amp;"),
        url.replace("%20", " "),
        url.replace("%20", "+"),
        url.replace("%20", "\n"),
        url.replace(',', "%2C").replace("%3D", "="),
        url.replace('-', "–").replace('&', "\u{200b}&"),
    ];
    for text in messages {
        assert_eq!(accepted(&text), accepted(RELEASED), "{text}");
        assert_eq!(Link::parse(&text), Ok(accepted(RELEASED)), "{text}");
    }
    assert_eq!(moves_of(&accepted(&format!("#moves={MOVES}"))), MOVES);
}

#[test]
fn a_remark_may_follow_a_link() {
    let url = "https://example.org/#v=1&moves=f1a3e1f3f2";
    let messages = [
        format!("{url} (I played f2)"),
        format!("{url} (try b2, or e2)"),
        format!("{url}\n{{b2 is your best}}"),
        format!("{url} ; I think that b2 loses"),
        format!("{url}\nI played f2!"),
        format!("{url} (f2)"),
        format!("f2 ({url})"),
        format!("f1 ({url})"),
        format!("Your move; here is the game {url}"),
    ];
    for text in messages {
        assert_eq!(accepted(&text), accepted(url), "{text}");
        assert_eq!(Link::parse(&text), Ok(accepted(url)), "{text}");
    }
    for more in ["(f1)", "I played f1", "(nice) f1", "(and &north=3)"] {
        assert_eq!(refused(&format!("{url} {more}")).cause, Cause::AfterTheGame, "{more}");
    }
}

#[test]
fn a_link_may_be_wrapped_anywhere() {
    let ends_in_a_word = "#v=1&moves=a1&south=human&rules=massawa";
    for link in
        [RELEASED, ends_in_a_word, "#position=3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3+0-0+n+sn+0"]
    {
        for cut in 1..link.len() {
            for gap in ["\n", "\r\n> ", " "] {
                let text = format!("https://example.org/{}{gap}{}", &link[..cut], &link[cut..]);
                assert_eq!(accepted(&text), accepted(link), "{text}");
            }
        }
    }
}

#[test]
fn a_link_to_a_daily_haul_is_no_game_and_its_key_is_foreign_in_earlier_versions() {
    assert_eq!(refused(include_str!("link-3.txt")).cause, Cause::NoGame);
    assert_eq!(accepted("#v=2&haul=5&moves=a1"), accepted("#v=3&moves=a1"));
}

#[test]
fn a_typo_in_a_link_is_named() {
    let typos = [
        ("#v=4&moves=z9&future", "4", Cause::NewerVersion),
        ("#v=one", "one", Cause::NotAVersion),
        ("#moves=a1g3f1", "g3", Cause::NotAMove),
        ("#moves=a1f", "f", Cause::NotAMove),
        ("#moves=a1\ng3", "g3", Cause::NotAMove),
        ("#moves=a1 f3 fl", "fl", Cause::NotAMove),
        ("#moves=b1", "b1", Cause::IllegalMove(IllegalMove::NotAnEndPit)),
        ("#moves=a1 and then f3", "f3", Cause::AfterTheGame),
        ("#moves=a1 #moves=f1", "#", Cause::AfterTheGame),
        ("#moves=a1&moves=f1", "moves", Cause::Repeated),
        ("1. a1 f3\nhttps://example.org/#v=1", "#", Cause::AfterTheGame),
        ("#moves=a1#3", "#3", Cause::AfterTheGame),
        ("#v=1&ru=les=adowa", "ru", Cause::NotAKey),
        ("#north=7", "7", Cause::NotAPlayer),
        ("#move=a1", "move", Cause::NotAKey),
        ("#v=1&rlues=adowa", "rlues", Cause::NotAKey),
        ("#v=1&ruleset=adowa", "ruleset", Cause::NotAKey),
        ("#v=1&moves", "moves", Cause::NotAKey),
        ("#v=1&a1f3", "a1f3", Cause::NotAKey),
    ];
    for (text, word, cause) in typos {
        let error = refused(text);
        assert_eq!((error.word.as_deref(), error.cause), (Some(word), cause), "{text}");
    }
    assert_eq!(refused("https://example.org/#moves=a1f3…").cause, Cause::CutLink);
}
