//! The solver against known margins and against plain minimax on the rules.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use selus::ai::solver::{Budget, Solver};
use selus::rules::{BySide, Pit, Position, Rules, Setup, Side};

/// Plain minimax on the rules, with no pruning and every position remembered whole.
#[derive(Default)]
struct Minimax(HashMap<Position, i8>);

impl Minimax {
    fn margin(&mut self, position: &Position, side: Side) -> i8 {
        let mover = position.turn();
        let margin = self.0.get(position).copied().unwrap_or_else(|| {
            let moves =
                position.moves().map(|pit| self.margin(&position.play(pit).unwrap(), mover));
            let best = moves.max().unwrap_or_else(|| position.score().margin(mover));
            self.0.insert(*position, best);
            best
        });
        if side == mover { margin } else { -margin }
    }
}

fn assert_agrees(solver: &mut Solver, position: &Position) {
    let (mut minimax, mover) = (Minimax::default(), position.turn());
    let margin = minimax.margin(position, mover);
    let solution = solver.solve(position, Budget::unlimited(), |_| {});
    assert_eq!(solution.exact(), Some(margin), "{} {position}", position.rules());
    assert_eq!(solution.best.is_none(), position.is_over());
    if let Some(best) = solution.best {
        assert_eq!(minimax.margin(&position.play(best).unwrap(), mover), margin, "{position}");
    }
    for asked in [i8::MIN, margin - 1, margin, margin + 1, margin + 2, i8::MAX] {
        assert_eq!(solver.at_least(position, asked, Budget::unlimited()), Some(margin >= asked));
    }
}

/// A board with `loose` seeds and up to `wegs` wegs, small enough to be emptied.
fn scattered(rules: Rules, loose: u8, wegs: u8, rng: &mut Xoshiro256PlusPlus) -> Setup {
    let mut setup = Setup::default();
    setup.seeds = [0; Pit::COUNT];
    setup.turn = Side::BOTH[rng.random_range(0..2)];
    setup.first_move = BySide::from_fn(|_| rng.random_ratio(1, 4));
    let least = u8::from(matches!(rules, Rules::Selus { .. }));
    for _ in 0..wegs {
        let pit = rng.random_range(0..Pit::COUNT);
        setup.wegs[pit] = Some(Side::BOTH[rng.random_range(0..2)]);
        setup.seeds[pit] = rng.random_range(least..7);
    }
    for _ in 0..loose {
        setup.seeds
            [(0..Pit::COUNT).filter(|&pit| setup.wegs[pit].is_none()).choose(rng).unwrap()] += 1;
    }
    let rest = 54 - setup.seeds.iter().sum::<u8>();
    setup.barns.south = rng.random_range(0..=rest);
    setup.barns.north = rest - setup.barns.south;
    setup
}

fn known_margins() -> impl Iterator<Item = (Position, i8)> {
    include_str!("solved.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split(" | ").collect();
        (Position::parse(Rules::default(), fields[0]).unwrap(), fields[1].parse().unwrap())
    })
}

#[test]
fn finds_every_known_margin_on_one_thread_and_on_several() {
    for threads in [1, 3] {
        let mut solver = Solver::new(16).unwrap();
        solver.set_threads(threads);
        for (position, margin) in known_margins() {
            let solution = solver.solve(&position, Budget::unlimited(), |_| {});
            assert_eq!(solution.exact(), Some(margin), "{position}");
        }
    }
}

#[test]
fn agrees_with_minimax_on_endgames_with_one_table_for_every_rule_set() {
    let mut solver = Solver::new(1).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..60 {
        let setup = scattered(Rules::default(), round % 6, 2 + round % 5, &mut rng);
        let regional = scattered(Rules::Massawa, round % 6, 2 + round % 5, &mut rng);
        for rules in Rules::all() {
            assert_agrees(&mut solver, &Position::new(rules, setup).unwrap());
        }
        for rules in [Rules::Massawa, Rules::Adowa] {
            assert_agrees(&mut solver, &Position::new(rules, regional).unwrap());
        }
    }
}

#[test]
fn agrees_with_minimax_near_the_stall_rule() {
    let mut solver = Solver::new(1).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for rules in Rules::all() {
        for loose in [3, 4, 4, 5, 5, 6] {
            let mut setup = scattered(rules, loose, 0, &mut rng);
            for wegless_moves in 42..=50 {
                setup.wegless_moves = wegless_moves;
                assert_agrees(&mut solver, &Position::new(rules, setup).unwrap());
            }
        }
    }
}

#[test]
fn agrees_with_minimax_at_the_lap_limit() {
    let mut solver = Solver::new(1).unwrap();
    for rules in Rules::all() {
        let endless = "0,1,0,1,0,1/1,0,1,0,1,0/5,1,0,1,0,1 20-20 s - 49";
        assert_agrees(&mut solver, &Position::parse(rules, endless).unwrap());
    }
}

#[test]
fn a_spent_budget_leaves_true_bounds_and_a_sound_table() {
    let mut solver = Solver::new(1).unwrap();
    let (position, margin) = known_margins().last().unwrap();
    for nodes in [0, 1, 100, 10_000] {
        let solution = solver.solve(&position, Budget::nodes(nodes), |_| {});
        assert!(solution.low <= margin && margin <= solution.high && solution.low < solution.high);
        assert!(solution.nodes <= nodes + 2000 && solution.best.is_some());
    }
    assert_eq!(solver.solve(&position, Budget::unlimited(), |_| {}).exact(), Some(margin));
}

#[test]
fn a_stop_or_a_deadline_ends_the_search() {
    let (mut solver, start) = (Solver::new(1).unwrap(), Position::start(Rules::default()));
    let stopped = Budget { stop: &AtomicBool::new(true), ..Budget::unlimited() };
    let late = Budget { deadline: Some(web_time::Instant::now()), ..Budget::unlimited() };
    for threads in [1, 2] {
        solver.set_threads(threads);
        assert_eq!(solver.at_least(&start, 2, stopped), None);
        assert_eq!(solver.at_least(&start, 2, late), None);
    }
}

#[test]
fn a_table_too_large_is_an_error() {
    let error = Solver::new(usize::MAX).err().unwrap();
    assert!(error.to_string().contains("not enough memory"));
}

#[test]
fn a_saved_table_spares_the_work_and_a_wrong_one_is_refused() {
    let (position, margin) = known_margins().nth(20).unwrap();
    let (mut solver, mut saved) = (Solver::new(1).unwrap(), Vec::new());
    let first = solver.solve(&position, Budget::unlimited(), |_| {});
    solver.save(&mut saved).unwrap();
    assert_eq!(saved[..16], *b"SELUSTT1\0\x80\0\0\0\0\0\0");

    let mut solver = Solver::new(1).unwrap();
    solver.restore(&saved[..]).unwrap();
    let again = solver.solve(&position, Budget::unlimited(), |_| {});
    assert_eq!(again.exact(), Some(margin));
    assert!(again.nodes < first.nodes / 100);

    assert!(Solver::new(2).unwrap().restore(&saved[..]).is_err());
    assert!(solver.restore(&saved[..saved.len() - 1]).is_err());
    assert_eq!(solver.solve(&position, Budget::unlimited(), |_| {}), first);
}

#[test]
fn threads_agree_with_one_thread_in_every_rule_set() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let (mut one, mut four) = (Solver::new(1).unwrap(), Solver::new(1).unwrap());
    four.set_threads(4);
    for rules in Rules::all().flat_map(|rules| [rules; 3]) {
        let position = Position::new(rules, scattered(rules, 12, 5, &mut rng)).unwrap();
        let margin = one.solve(&position, Budget::unlimited(), |_| {}).low;
        let solution = four.solve(&position, Budget::unlimited(), |_| {});
        assert_eq!(solution.exact(), Some(margin), "{rules} {position}");
        let next = position.play(solution.best.unwrap()).unwrap();
        assert_eq!(one.secures(&next, position.turn(), margin, Budget::unlimited()), Some(true));
    }
}
