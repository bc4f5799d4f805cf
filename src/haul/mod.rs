//! The daily haul: one numbered board a day, on which the player gains all they can in one turn.

mod number;
mod turn;

pub use number::HaulNumber;
pub use turn::Turn;

use crate::rules::{Position, Rules};

/// A player has this many tries at a board.
pub const TRIES: usize = 3;

/// Returns the lines of `assets/hauls.txt` that hold its boards, in order.
pub fn board_lines(file: &str) -> impl Iterator<Item = &str> + Clone {
    file.lines().filter(|line| !line.starts_with('#'))
}

/// Returns one day's board from that file, or `None` if the file is damaged. After its last board the
/// file starts again.
pub fn board(file: &str, number: HaulNumber) -> Option<Position> {
    let mut lines = board_lines(file);
    let index = number.index().checked_rem(lines.clone().count())?;
    Position::parse(Rules::default(), lines.nth(index)?).ok()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const FILE: &str = include_str!("../../assets/hauls.txt");

    #[test]
    fn no_board_repeats_in_five_years_and_the_file_is_whole_weeks() {
        let boards = HashSet::<&str>::from_iter(board_lines(FILE));
        assert_eq!(boards.len(), board_lines(FILE).count());
        assert!(boards.len() > 5 * 366 && boards.len() % 7 == 0, "{}", boards.len());
        let nth = |index: usize| board(FILE, HaulNumber::new(index as u32 + 1).unwrap()).unwrap();
        assert_eq!(nth(boards.len()), nth(0));
    }

    /// Saved tries and shared links know a board only by its number.
    #[test]
    fn the_released_boards_never_change() {
        let released = board_lines(FILE).take(2002).flat_map(str::bytes);
        let checksum = released.fold(0, |sum, byte| (31 * sum + u64::from(byte)) % 1_000_000_007);
        assert_eq!(checksum, 646_728_065);
    }

    #[test]
    fn a_file_that_is_empty_or_is_a_hosts_error_page_has_no_board() {
        for file in ["", "<html>Not found</html>"] {
            assert_eq!(board(file, HaulNumber::FIRST), None);
        }
    }
}
