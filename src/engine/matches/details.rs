//! `match --details`: what the games were like, apart from who won them.

use std::fmt;

use crate::ai::preview::Preview;
use crate::rules::{Position, Side};

/// The widest margin of a close game, and the narrowest of a rout.
const CLOSE: u8 = 8;
const ROUT: u8 = 20;

/// One move, with the position in which it was made.
pub(super) type Turn = (Position, Preview);

#[derive(Default)]
pub(super) struct Details {
    close: Share,
    routs: Share,
    moves: usize,
    most_moves: usize,
    /// The first player's, then the second's.
    habits: [Habits; 2],
}

/// One player's ways.
#[derive(Default)]
struct Habits {
    /// The games in which it did each of these.
    relays: Share,
    wegs: Share,
    threats: Share,
    captures: Share,
    /// Of its turns with a one-lap capture, those on which it captured nothing.
    passed_captures: Share,
    /// Of its turns with a one-lap weg, those on which it neither made a weg nor captured.
    passed_wegs: Share,
}

/// How often something happened, out of how often it could have.
#[derive(Clone, Copy, Default)]
struct Share {
    times: u32,
    chances: u32,
}

impl Details {
    /// Adds a game in which the first player had `side`, and finished `margin` ahead.
    pub fn add(&mut self, game: &[Turn], side: Side, margin: i8) {
        self.close.add(margin.unsigned_abs() <= CLOSE);
        self.routs.add(margin.unsigned_abs() >= ROUT);
        self.moves += game.len();
        self.most_moves = self.most_moves.max(game.len());
        for (habits, side) in self.habits.iter_mut().zip([side, !side]) {
            habits.add(game.iter().filter(|(position, _)| position.turn() == side));
        }
    }
}

impl Habits {
    fn add<'a>(&mut self, turns: impl Iterator<Item = &'a Turn> + Clone) {
        let ever = |did: fn(&Preview) -> bool| turns.clone().any(|(_, played)| did(played));
        self.relays.add(ever(|played| played.laps > 1));
        self.wegs.add(ever(Preview::makes_weg));
        self.threats.add(ever(threatens));
        self.captures.add(ever(Preview::captures));
        for (position, played) in turns {
            if Preview::all(position).any(|it| it.captures_in_one_lap()) {
                self.passed_captures.add(!played.captures());
            }
            if Preview::all(position).any(|it| it.laps == 1 && it.makes_weg()) {
                self.passed_wegs.add(!played.captures() && !played.makes_weg());
            }
        }
    }
}

/// Whether the move hands the turn over, and its player could capture if it came straight back.
fn threatens(played: &Preview) -> bool {
    played.next.turn() != played.mover
        && Preview::all_of(&played.next, played.mover).any(|it| it.captures())
}

impl Share {
    fn add(&mut self, happened: bool) {
        self.times += u32::from(happened);
        self.chances += 1;
    }
}

impl fmt::Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Details { close, routs, moves, most_moves, habits } = self;
        let mean = *moves as f64 / f64::from(close.chances);
        writeln!(f, "games within {CLOSE} seeds {close}, by {ROUT} or more {routs}")?;
        write!(f, "moves a game {mean:.1}, at most {most_moves}")?;
        for (player, it) in ["first", "second"].into_iter().zip(habits) {
            let Habits { relays, wegs, threats, captures, passed_captures, passed_wegs } = it;
            write!(
                f,
                "\n{player} player: games with a relay {relays}, a weg {wegs}, a threat {threats}, \
                 a capture {captures}\n\
                 {player} player: passed over a one-lap capture {passed_captures}, \
                 a one-lap weg {passed_wegs}"
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = f64::from(self.times) / f64::from(self.chances.max(1)) * 100.0;
        write!(f, "{percent:.1}% of {}", self.chances)
    }
}
