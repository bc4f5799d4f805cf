//! What the players are told about how a game or a round will end, before its count.

use super::certainty::{LAST_SEEDS, is_sure_of};
use super::{Game, Session};
use crate::rules::{Position, SEEDS, Side};

/// The largest lead in a close game.
const CLOSE_LEAD: i16 = 2;

/// How a game or a round stands. Once it is no longer open, it stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Prospect {
    /// It can go either way, or its winner is not yet plain to see.
    #[default]
    Open,
    /// It has come down to its last seeds nearly level, so only the count tells its winner.
    Close,
    /// This side has shown a winning score, and no play can take the win away.
    Won(Side),
}

impl Prospect {
    /// The prospect of `game`, whose board shows `shown`: its position, or the end of its last round.
    /// `ply` is any ply of that round.
    pub(super) fn of(game: &Game, shown: &Position, ply: usize) -> Prospect {
        if game.is_resigned() {
            return Prospect::Open;
        }
        let (_, first_ply) = game.round_at(ply);
        let earlier = (first_ply..game.ply()).map(|ply| game.record.position_at(ply));
        let positions = Vec::from_iter(earlier.chain([shown]));

        let is_close = |it: &&Position| {
            (it.is_over() || it.loose_seeds() <= LAST_SEEDS) && lead(game, it).abs() <= CLOSE_LEAD
        };
        // A board that teaches an idea is close by design, and must show how the idea works.
        let is_teaching = game.current_stop().is_some_and(|stop| stop.idea.is_some());
        let first_close = positions.iter().position(is_close).filter(|_| !is_teaching);
        // From here on the score is hidden, so nothing later can be plain to see.
        let with_score = &positions[..first_close.unwrap_or(positions.len())];
        let has_won = |side| {
            with_score
                .iter()
                .any(|it| !it.is_over() && it.score().of(side).total() >= game.goal(side))
                && with_score.last().is_some_and(|last| is_sure_of(last, side, game.goal(side)))
        };
        match Side::BOTH.into_iter().find(|&side| has_won(side)) {
            Some(side) => Prospect::Won(side),
            None if first_close.is_some() => Prospect::Close,
            None => Prospect::Open,
        }
    }

    pub fn winner(self) -> Option<Side> {
        if let Prospect::Won(side) = self { Some(side) } else { None }
    }
}

impl Session {
    pub(super) fn update_prospect(&mut self) {
        let prospect = Prospect::of(&self.game, self.shown(), self.shown_ply());
        self.is_prospect_new = std::mem::replace(&mut self.prospect, prospect) != prospect;
    }

    /// How the game or the round that is shown stands.
    pub fn prospect(&self) -> Prospect {
        self.prospect
    }

    /// The side whose win the last move has made certain.
    pub fn new_winner(&self) -> Option<Side> {
        self.prospect.winner().filter(|_| self.is_prospect_new)
    }

    /// Whether `side` reaches its goal whatever is played, even if that is not plain to see.
    pub fn is_sure_of_goal(&self, side: Side) -> bool {
        is_sure_of(self.shown(), side, self.game.goal(side))
    }

    /// Whether the certain winner has won the whole contest, so that no later move matters.
    pub fn is_contest_won(&self) -> bool {
        let is_last = |side| self.game.contest().seeds_to_win(side, self.shown_ply()).is_some();
        self.prospect.winner().is_some_and(is_last)
    }
}

/// South's lead, less the lead that it needs beyond a bare win.
fn lead(game: &Game, position: &Position) -> i16 {
    let needed = 2 * i16::from(game.goal(Side::South)) - i16::from(SEEDS + 2);
    i16::from(position.score().margin(Side::South)) - needed
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::Rules;

    #[test]
    fn in_any_game_a_prospect_is_true_and_is_never_taken_back() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(27);
        let (mut won, mut close) = (0, 0);
        for rules in Rules::all().flat_map(|rules| [rules; 8]) {
            let mut game = Game::exercise(Position::start(rules), Side::South);
            let mut told = Prospect::Open;
            while let Some(pit) = game.position().moves().choose(&mut rng) {
                game.play(pit).unwrap();
                let now = Prospect::of(&game, game.position(), 0);
                assert!(told == Prospect::Open || now == told, "{told:?} at {}", game.position());
                told = now;
            }
            let score = game.position().score();
            match told {
                Prospect::Won(side) => assert_eq!(score.leader(), Some(side)),
                // Each last seed can change the lead by three, if it captures.
                Prospect::Close => assert!(score.margin(Side::South).abs() <= 2 + 3 * 3),
                Prospect::Open => assert!(score.margin(Side::South).abs() > 2),
            }
            won += u8::from(told.winner().is_some());
            close += u8::from(told == Prospect::Close);
        }
        assert!(won > 10 && close > 3, "{won} {close}");
    }
}
