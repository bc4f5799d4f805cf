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
