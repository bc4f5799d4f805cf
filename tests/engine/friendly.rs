//! These tests check that the guide and the companion reach their aims, and the option that selects
//! them.

use selus::rules::Rules;

use crate::driver::{Engine, FINISHED, field, lines_of, replies};

/// What `match --details` printed.
#[derive(Debug)]
struct Report(Vec<String>);

impl Report {
    fn of(arguments: &str) -> Report {
        let arguments = format!("match {arguments} --details --seed 100");
        Report(lines_of(&arguments.split(' ').collect::<Vec<_>>(), ""))
    }

    /// The number after `label`, in a line that begins with `start`.
    fn figure(&self, start: &str, label: &str) -> f64 {
        let mut lines = self.0.iter().filter(|line| line.starts_with(start));
        let (_, rest) = lines.find_map(|line| line.split_once(label)).expect(label);
        rest.split([' ', '%', ',']).nth(1).unwrap().parse().unwrap()
    }

    /// The percentage of games that the first player won, in a match on one side.
    fn wins(&self) -> f64 {
        let counts = [":", "won,", "drawn,"].map(|label| self.figure("as ", label));
        counts[0] / counts.iter().sum::<f64>() * 100.0
    }

    fn close(&self) -> f64 {
        self.figure("games", "within 8 seeds")
    }
}

#[test]
fn counting_one_lap_beats_the_guide_in_a_game_that_shows_each_idea() {
    for side in ["south", "north"] {
        let report = Report::of(&format!("one-lap guide --side {side} --games 100"));
        assert!(report.wins() >= 90.0, "{report:?}");
        assert!(report.figure("games", "20 or more") <= 5.0, "{report:?}");
        assert!(report.figure("moves", "a game") <= 40.0, "{report:?}");
        for player in ["first player: games", "second player: games"] {
            for (idea, least) in [("relay", 90), ("weg", 90), ("threat", 85), ("capture", 90)] {
                assert!(report.figure(player, idea) >= least.into(), "{idea}: {report:?}");
            }
        }
    }
}

#[test]
fn the_companion_keeps_it_close_and_can_be_beaten() {
    for stand_in in ["random", "one-lap", "greedy"] {
        let report = Report::of(&format!("{stand_in} companion --side south --games 200"));
        assert!(report.close() >= 80.0 && (45.0..=80.0).contains(&report.wins()), "{report:?}");
        assert_eq!(report.figure("second", "one-lap capture"), 0.0, "{report:?}");
    }
}

#[test]
fn the_companion_tries_harder_against_a_stronger_player() {
    let report = Report::of("3 companion --side south --games 60");
    assert!(report.close() >= 80.0, "{report:?}");
}

#[test]
fn both_keep_their_character_over_all_the_rule_sets() {
    let mean = |opponent: &str, figure: fn(&Report) -> f64| {
        let play =
            |it| Report::of(&format!("one-lap {opponent} --side south --games 10 --rules {it}"));
        Rules::all().map(|rules| figure(&play(rules))).sum::<f64>() / Rules::all().count() as f64
    };
    let wins = mean("guide", Report::wins);
    let close = mean("companion", Report::close);
    assert!(wins >= 85.0 && close >= 80.0, "{wins} {close}");
}

#[test]
fn both_keep_their_character_in_aksum_in_the_highlands_and_at_conquest() {
    for (terms, least_wins) in [("aksum", 60.0), ("abalalae", 80.0), ("selus --conquest", 90.0)] {
        let play =
            |it| Report::of(&format!("one-lap {it} --side south --games 30 --rules {terms}"));
        let guide = play("guide");
        let companion = play("companion");
        assert!(guide.wins() >= least_wins, "{guide:?}");
        assert!(companion.close() >= 70.0 && companion.wins() >= 30.0, "{companion:?}");
    }
}

#[test]
fn the_details_tell_a_player_who_passes_over_gains_from_one_who_does_not() {
    let report = Report::of("random one-lap --games 100");
    assert!(report.figure("first", "one-lap capture") > 30.0, "{report:?}");
    assert!(report.figure("first", "one-lap weg") > 15.0, "{report:?}");
    assert_eq!(report.figure("second", "one-lap weg"), 0.0, "{report:?}");
    assert!(report.close() < 70.0 && report.figure("games", "20 or more") > 5.0, "{report:?}");
}

/// South's final count, as `opponent` against level 1. For `level`, South is level 5.
fn count_as(engine: &mut Engine, opponent: &str) -> i64 {
    let mut moves = String::new();
    loop {
        let south = engine.ask(&format!("position startpos moves {moves}\nquery p1turn"));
        let (player, level) = if south == "response true" { (opponent, 5) } else { ("level", 1) };
        engine.send(&format!("setoption name Opponent value {player}"));
        let reply = engine.ask(&format!("setoption name Level value {level}\ngo"));
        match reply.strip_prefix("bestmove").expect(&reply) {
            " none" => return field(&engine.ask("query score").replace('-', " "), "response"),
            pit => moves += pit,
        }
    }
}

#[test]
fn the_option_chooses_who_plays() {
    let mut engine = Engine::start();
    engine.send("setoption name Seed value 2");
    let counts = ["Guide", "companion", "level"].map(|it| count_as(&mut engine, it));
    assert!(matches!(counts, [..=24, 25..=29, 32..=54]), "{counts:?}");
}

#[test]
fn a_friendly_opponent_obeys_limits_and_always_has_an_answer() {
    let script = |go: &str| format!("setoption name Opponent value companion\n{go}\n");
    for (limit, depth) in [("depth 2", 2), ("depth 0", 1), ("nodes 0", 1)] {
        let lines = lines_of(&[], script(&format!("go {limit}")));
        let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
        assert_eq!(field(info, "depth"), depth, "{limit}");
        assert!(["bestmove a1", "bestmove f1"].contains(&best.as_str()), "{best}");
    }
    assert_eq!(replies(script(&format!("position fen {FINISHED}\ngo"))), ["bestmove none"]);
}
