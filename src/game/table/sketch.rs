//! The small boards that the lessons, the rules pages and the title are drawn on.

use crate::rules::{BySide, Pit, Position, Rules, SEEDS, Setup, Side};

pub fn pit(name: &str) -> Pit {
    name.parse().expect("sketches name real pits")
}

/// South to move on a board such as `"b1:2 e3:4s"`, with the other seeds shared between the barns.
pub fn sketch(rules: Rules, pits: &str) -> Position {
    let mut setup =
        Setup { seeds: [0; Pit::COUNT], first_move: BySide::default(), ..Setup::default() };
    for (name, contents) in pits.split(' ').filter_map(|entry| entry.split_once(':')) {
        let index = pit(name).index();
        setup.seeds[index] =
            contents.trim_end_matches(['s', 'n']).parse().expect("a count of seeds");
        setup.wegs[index] = contents
            .find(['s', 'n'])
            .map(|_| if contents.ends_with('s') { Side::South } else { Side::North });
    }
    let captured = SEEDS - setup.seeds.iter().sum::<u8>();
    setup.barns = BySide { south: captured.div_ceil(2), north: captured / 2 };
    Position::new(rules, setup).expect("sketches are legal")
}

pub fn title_board() -> Position {
    sketch(
        Rules::default(),
        "a1:5 b1:2 d1:6n e1:1 f1:4 e2:3 d2:1 f3:2 e3:1 c3:7s b3:5 a3:1 a2:2 b2:5n c2:1",
    )
}
