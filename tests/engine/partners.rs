//! The guide and the companion: their targets, and the option that chooses them.

use selus::rules::Rules;

use crate::driver::{ENDGAME, Engine, FINISHED, field, lines_of, replies};

/// What `match --details` printed.
#[derive(Debug)]
struct Report(Vec<String>);

impl Report {
    fn of(arguments: &str) -> Report {
        let arguments = format!("match {arguments} --details");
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
        let report = Report::of(&format!("one-lap guide --side {side} --games 200"));
        assert!(report.wins() >= 90.0, "{report:?}");
        assert!(report.figure("games", "20 or more") <= 5.0, "{report:?}");
        assert!(report.figure("moves", "a game") <= 40.0, "{report:?}");
        for player in ["first player: games", "second player: games"] {
            for (idea, least) in [("relay", 90), ("weg", 90), ("threat", 70), ("capture", 90)] {
                assert!(report.figure(player, idea) >= least.into(), "{idea}: {report:?}");
            }
        }
    }
}

#[test]
fn the_companion_keeps_it_close_and_is_beaten_about_half_the_time_or_more() {
    for stand_in in ["random", "one-lap", "greedy"] {
        let report = Report::of(&format!("{stand_in} companion --side south --games 200"));
        assert!(report.close() >= 80.0 && (45.0..=80.0).contains(&report.wins()), "{report:?}");
        assert_eq!(report.figure("second", "one-lap capture"), 0.0, "{report:?}");
    }
}

#[test]
fn both_keep_their_character_under_every_rule_set() {
    for rules in Rules::all() {
        let against =
            |it| Report::of(&format!("one-lap {it} --side south --games 30 --rules {rules}"));
        let (guide, companion) = (against("guide"), against("companion"));
        assert!(guide.wins() >= 80.0 && companion.close() >= 80.0, "{guide:?} {companion:?}");
    }
}

#[test]
fn the_details_tell_a_player_who_passes_over_gains_from_one_who_does_not() {
    let report = Report::of("random one-lap --games 100");
    assert!(report.figure("first", "one-lap capture") > 30.0, "{report:?}");
    assert!(report.figure("first", "one-lap weg") > 30.0, "{report:?}");
    assert_eq!(report.figure("second", "one-lap weg"), 0.0, "{report:?}");
    assert!(report.close() < 60.0 && report.figure("games", "20 or more") > 10.0, "{report:?}");
}

/// South's final margin in `ENDGAME`, as `opponent` against level 6.
fn margin_as(engine: &mut Engine, opponent: &str) -> i64 {
    let mut moves = String::new();
    loop {
        let south = engine.ask(&format!("position fen {ENDGAME} moves {moves}\nquery p1turn"));
        let player = if south == "response true" { opponent } else { "level" };
        let reply = engine.ask(&format!("setoption name Opponent value {player}\ngo"));
        match reply.strip_prefix("bestmove").expect(&reply) {
            " none" => {
                return field(&engine.ask("query score").replace('-', " "), "response") * 2 - 54;
            }
            pit => moves += pit,
        }
    }
}

#[test]
fn the_option_chooses_who_plays() {
    let mut engine = Engine::start();
    engine.send("setoption name Seed value 1\nsetoption name Hash value 1");
    let [guide, companion, level] =
        ["Guide", "companion", "level"].map(|it| margin_as(&mut engine, it));
    assert!(
        guide < companion && companion.abs() <= 4 && level == 12,
        "{guide} {companion} {level}"
    );
}

#[test]
fn a_partner_obeys_limits_and_always_has_an_answer() {
    let script = |go: &str| format!("setoption name Opponent value companion\n{go}\n");
    for (limit, depth) in [("depth 2", 2), ("depth 0", 1), ("nodes 0", 1)] {
        let lines = lines_of(&[], script(&format!("go {limit}")));
        let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
        assert_eq!(field(info, "depth"), depth, "{limit}");
        assert!(["bestmove a1", "bestmove f1"].contains(&best.as_str()), "{best}");
    }
    assert_eq!(replies(script(&format!("position fen {FINISHED}\ngo"))), ["bestmove none"]);
}
