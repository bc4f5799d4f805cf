//! What players, levels, rule sets and scores are called.

use crate::ai::advisor::Value;
use crate::ai::puzzles::Grade;
use crate::game::actions::NAME_LENGTH;
use crate::game::screens::View;
use crate::game::table::{Game, Mode, Series};
use crate::game::theme::words::say;
use crate::record::{Level, Player};
use crate::rules::{Opening, Position, Rules, Side, WegOwner};

impl View<'_> {
    pub fn name(&self, side: Side) -> String {
        match self.table.mode {
            Mode::Play | Mode::Review(_) => self.name_in(&self.table.game, side),
            Mode::Editor(_) => self.side_name(side),
            _ if side == self.layout.plan.near => say!(self.words, "you"),
            _ => say!(self.words, "opponent"),
        }
    }

    pub fn name_in(&self, game: &Game, side: Side) -> String {
        match (game.players[side], game.name(side)) {
            (Player::Computer(level), _) => self.level_name(level),
            (_, Some(name)) => clipped(name),
            _ if game.is_between_friends() => self.side_name(side),
            _ => say!(self.words, "you"),
        }
    }

    /// The name as it is used in a sentence.
    pub fn short_name(&self, side: Side) -> String {
        let game = &self.table.game;
        match game.players[side] {
            Player::Computer(level) if matches!(self.table.mode, Mode::Play | Mode::Review(_)) => {
                if game.players[!side] == game.players[side] {
                    self.side_name(side)
                } else {
                    say!(self.words, "level-title", level = level.number())
                }
            }
            _ => self.name(side),
        }
    }

    /// `you` or `other`, for the sentences that differ between them.
    pub fn person(&self, side: Side) -> &'static str {
        let is_you = self.table.game.person_and_level().is_some_and(|(person, _)| person == side);
        if is_you && !matches!(self.table.mode, Mode::Editor(_)) { "you" } else { "other" }
    }

    pub fn side_name(&self, side: Side) -> String {
        say!(self.words, if side == Side::South { "south" } else { "north" })
    }

    pub fn level_name(&self, level: Level) -> String {
        say!(
            self.words,
            "level-name",
            level = level.number(),
            title = say!(self.words, "level-title", level = level.number())
        )
    }

    pub fn grade_name(&self, grade: Grade) -> String {
        say!(
            self.words,
            match grade {
                Grade::Capture => "grade-capture",
                Grade::Chain => "grade-chain",
                Grade::Weg => "grade-weg",
                Grade::Quiet => "grade-quiet",
            }
        )
    }

    pub fn rules_name(&self, rules: Rules) -> String {
        let keys = match rules {
            Rules::Massawa => vec!["massawa-in-full"],
            Rules::Adowa => vec!["adowa-in-full"],
            Rules::Selus { opening, wegs } => {
                let opening = match opening {
                    Opening::Ends => None,
                    Opening::Long => Some("with-long-opening"),
                    Opening::Race => Some("with-race"),
                };
                [Some("selus"), opening, (wegs == WegOwner::Half).then_some("with-wegs-by-half")]
                    .into_iter()
                    .flatten()
                    .collect()
            }
        };
        keys.into_iter().map(|key| say!(self.words, key)).collect::<Vec<_>>().join(", ")
    }

    /// The rule set in force, and what else there is to know about this board.
    pub fn caption(&self) -> String {
        let (words, rules) = (&self.words, self.rules_name(self.table.rules()));
        match (&self.table.mode, self.table.game.series) {
            (Mode::Puzzle(run), _) => say!(
                words,
                "puzzle-caption",
                number = run.index + 1,
                grade = self.grade_name(run.puzzle().grade)
            ),
            (_, Some(Series::First)) => say!(words, "series-first", rules = rules),
            (_, Some(Series::Second(first))) => {
                let near = self.layout.plan.near;
                say!(
                    words,
                    "series-second",
                    rules = rules,
                    score = format!("{}–{}", first[near], first[!near])
                )
            }
            _ => say!(words, "rules-in-force", rules = rules),
        }
    }

    pub fn score_from_near(&self, position: &Position) -> String {
        score_from(position, self.layout.plan.near)
    }

    /// A margin with its sign, after a tilde if it is an estimate.
    pub fn signed(&self, value: Value) -> String {
        let sign = ["\u{2212}", "", "+"][(value.margin.signum() + 1) as usize];
        format!("{}{sign}{}", if value.exact { "" } else { "~" }, value.margin.unsigned_abs())
    }
}

pub fn score_from(position: &Position, side: Side) -> String {
    let score = position.score();
    format!("{}–{}", score.of(side).total(), score.of(!side).total())
}

/// A name from a record may be any text at all.
fn clipped(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut clipped: String = letters.by_ref().take(NAME_LENGTH).collect();
    clipped.extend(letters.next().map(|_| '…'));
    clipped
}
