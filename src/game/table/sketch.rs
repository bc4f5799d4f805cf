//! The small boards that the lessons, the rules pages and the title are drawn on.

use crate::rules::{BySide, Pit, Position, Rules, SEEDS, Setup, Side};

pub fn pit(name: &str) -> Pit {
    name.parse().expect("sketches name real pits")
}

pub fn pits(names: &str) -> impl Iterator<Item = Pit> {
    names.split_whitespace().map(pit)
}

/// South to move on a board such as `"b1:2 e3:4s"`, with the other seeds shared between the barns.
/// An entry `lead:2` puts two more in South's than in North's, and `lead:-2` two fewer.
pub fn sketch(rules: Rules, pits: &str) -> Position {
    let mut setup =
        Setup { seeds: [0; Pit::COUNT], first_move: BySide::default(), ..Setup::default() };
    let mut lead = 0;
    for (name, contents) in pits.split(' ').filter_map(|entry| entry.split_once(':')) {
        if name == "lead" {
            lead = contents.parse().expect("a count of seeds");
            continue;
        }
        let index = pit(name).index();
        setup.seeds[index] =
            contents.trim_end_matches(['s', 'n']).parse().expect("a count of seeds");
        setup.wegs[index] = contents
            .find(['s', 'n'])
            .map(|_| if contents.ends_with('s') { Side::South } else { Side::North });
    }
    let captured = SEEDS - setup.seeds.iter().sum::<u8>();
    let north = captured.saturating_sub_signed(lead) / 2;
    setup.barns = BySide { south: captured - north, north };
    Position::new(rules, setup).expect("sketches are legal")
}
