//! Fresh boards: scattered starts under the default rules, which self-play has chosen. Two friends of
//! unequal strength can take one with a head start.

use crate::rules::{BySide, Pit, Position, Rules, Side, WEG_SEEDS};

/// The head starts that there are boards for, in seeds.
pub const HEAD_STARTS: [u8; 3] = [4, 8, 12];

/// A kind of fresh board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreshKind {
    /// The seeds with which each barn begins. In a game, at most one side has any.
    pub head_start: BySide<u8>,
}

impl FreshKind {
    /// The kind with no head start.
    pub const EVEN: FreshKind = FreshKind { head_start: BySide { south: 0, north: 0 } };

    pub fn with_head_start(side: Side, seeds: u8) -> FreshKind {
        FreshKind { head_start: BySide::from_fn(|it| if it == side { seeds } else { 0 }) }
    }

    /// The kind of fresh board that `start` looks like, if any. It need not be one of the file's.
    pub fn of(start: &Position) -> Option<FreshKind> {
        let setup = start.setup();
        let (south, north) = setup.seeds.split_at(Pit::COUNT / 2);
        let wegs = Pit::all().filter(|&pit| start.weg(pit).is_some());
        let kind = FreshKind { head_start: setup.barns };
        let is_fresh = start.rules() == Rules::default()
            && start.turn() == Side::South
            && south == north
            && wegs.map(|pit| start.seeds(pit)).eq([WEG_SEEDS; 2])
            && start.score().of(Side::South).wegs == WEG_SEEDS
            && setup.territory.is_even()
            && setup.barns.south.min(setup.barns.north) == 0
            && (kind.seeds() == 0 || HEAD_STARTS.contains(&kind.seeds()));
        is_fresh.then_some(kind)
    }

    /// The size of the head start, or 0.
    pub fn seeds(self) -> u8 {
        self.head_start.south.max(self.head_start.north)
    }

    /// The same kind for players who have swapped sides.
    pub fn swapped(self) -> FreshKind {
        FreshKind { head_start: BySide::from_fn(|side| self.head_start[!side]) }
    }

    /// Gives a board this kind's barns. `None` if its seeds would then not add up to 54.
    pub fn applied_to(self, board: &Position) -> Option<Position> {
        let mut setup = *board.setup();
        setup.barns = self.head_start;
        Position::new(board.rules(), setup).ok()
    }

    /// The boards in `assets/boards.txt` whose pits leave just the seeds of this head start.
    pub fn boards(self, file: &str) -> impl Iterator<Item = Position> {
        let boards = file.lines().filter_map(|line| Position::parse(Rules::default(), line).ok());
        boards.filter_map(move |board| self.applied_to(&board))
    }

    /// Any one of those boards but the `last` one played. `None` if the file is damaged.
    pub fn pick(self, file: &str, last: Option<&Position>, lot: u64) -> Option<Position> {
        let last = last.and_then(|last| self.applied_to(last));
        let boards = Vec::from_iter(self.boards(file).filter(|&board| Some(board) != last));
        Some(boards[lot.checked_rem(boards.len() as u64)? as usize])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const FILE: &str = include_str!("../assets/boards.txt");

    #[test]
    fn there_are_a_thousand_boards_and_more_for_each_head_start_and_all_are_recognised() {
        let head_starts = HEAD_STARTS
            .into_iter()
            .flat_map(|seeds| Side::BOTH.map(|side| (FreshKind::with_head_start(side, seeds), 50)));
        for (kind, count) in head_starts.chain([(FreshKind::EVEN, 1000)]) {
            let boards = HashSet::<_>::from_iter(kind.boards(FILE));
            assert_eq!(boards.len(), count, "{kind:?}");
            assert!(boards.iter().all(|board| FreshKind::of(board) == Some(kind)), "{kind:?}");
        }
    }

    #[test]
    fn a_usual_start_or_a_game_under_way_is_no_fresh_board() {
        let board = FreshKind::EVEN.pick(FILE, None, 0).unwrap();
        let under_way = board.moves().map(|pit| board.play(pit).unwrap());
        for position in Rules::all().map(Position::start).chain(under_way) {
            assert_eq!(FreshKind::of(&position), None, "{position}");
        }
    }

    #[test]
    fn no_board_is_dealt_twice_in_a_row_even_if_the_sides_swap() {
        let kind = FreshKind::with_head_start(Side::North, 8);
        let last = kind.swapped().pick(FILE, None, 0).unwrap();
        let mut next = (0..60).map(|lot| kind.pick(FILE, Some(&last), lot).unwrap());
        assert!(next.all(|board| board.setup().seeds != last.setup().seeds));
    }

    #[test]
    fn a_file_that_is_empty_or_is_a_hosts_error_page_has_no_board() {
        for file in ["", "<html>Not found</html>"] {
            assert_eq!(FreshKind::EVEN.pick(file, None, 7), None);
        }
    }
}
