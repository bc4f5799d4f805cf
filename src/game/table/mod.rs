//! What is on the table: a game, and what the player is doing with it. Plain data, and no systems.
//!
//! This is the truth. It changes the moment a move is chosen, and the board only catches up.

mod editor;
mod game;
mod guide;
mod lesson;
mod puzzle;
mod report;
mod review;
mod sketch;

use bevy::prelude::Resource;

pub use editor::{Editor, Tool};
pub use game::{Game, Series};
pub use guide::Guide;
pub use lesson::{LESSONS, Lesson};
pub use puzzle::{PuzzleRun, PuzzleState};
pub use report::Report;
pub use review::Review;

use super::save::GameId;
use crate::ai::advisor::{Answer, Hint, Question};
use crate::record::{Level, Player};
use crate::rules::{IllegalMove, Pit, PitSet, Rules, Setup, Side};

#[derive(Clone, Debug)]
pub enum Mode {
    Title,
    Play,
    Lesson(Lesson),
    Guide(Guide),
    Puzzle(PuzzleRun),
    Review(Review),
    Editor(Editor),
}

/// How the board is to catch up with a change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    /// Sow the last move.
    Sowing,
    /// Sow the racing start.
    Race,
    /// Cut the sowing short, and say how it ended.
    Skip,
    /// Rearrange the seeds.
    Jump,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hinting {
    #[default]
    Unasked,
    Asked,
    Given(Hint),
}

/// What holds only until the position changes.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub hint: Hinting,
    /// The pit that was tried in vain.
    pub refusal: Option<(Pit, IllegalMove)>,
    /// The computer's move, which waits for the board to come to rest.
    pub planned: Option<Pit>,
    /// The game has just ended, and the result is yet to be announced.
    pub result_due: bool,
}

#[derive(Resource, Clone, Debug)]
pub struct Table {
    pub game: Game,
    pub mode: Mode,
    /// Where the game is saved, once it has been.
    pub slot: Option<GameId>,
    pub show: Option<Show>,
    pub moment: Moment,
    /// The side that asked to have its game finished for it.
    pub finishing: Option<Side>,
    /// The game came from the page's address, which is to keep up with it.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub from_address: bool,
    /// The table that closing this one returns to.
    pub behind: Option<Box<Table>>,
}

impl Default for Table {
    fn default() -> Table {
        Table::new(Game::exercise(sketch::title_board(), Side::South), Mode::Title)
    }
}

impl Table {
    pub fn new(game: Game, mode: Mode) -> Table {
        let racing =
            matches!(mode, Mode::Play) && game.length() == 0 && game.position().follows_race();
        let show = Some(if racing { Show::Race } else { Show::Jump });
        Table {
            game,
            mode,
            slot: None,
            show,
            moment: Moment::default(),
            finishing: None,
            from_address: false,
            behind: None,
        }
    }

    pub fn replace_keeping_way_back(&mut self, next: Table) {
        *self = Table { behind: self.behind.take(), ..next };
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        match &self.mode {
            Mode::Editor(editor) => editor.rules,
            _ => self.game.record.rules(),
        }
    }

    /// What the board shows once it is at rest.
    pub fn truth(&self) -> &Setup {
        match &self.mode {
            Mode::Editor(editor) => &editor.setup,
            _ => self.game.position().setup(),
        }
    }

    /// The pits that a person may play now.
    pub fn playable(&self) -> PitSet {
        let open = match &self.mode {
            Mode::Play => self.finishing != Some(self.game.position().turn()),
            Mode::Lesson(lesson) => !lesson.done,
            Mode::Puzzle(puzzle) => puzzle.state == PuzzleState::Solving,
            Mode::Title | Mode::Guide(_) | Mode::Review(_) | Mode::Editor(_) => false,
        };
        if open && self.game.is_persons_turn() {
            self.game.position().moves()
        } else {
            PitSet::default()
        }
    }

    /// A person's choice of pit. One that cannot be played leaves a reason behind.
    pub fn choose(&mut self, pit: Pit) {
        if let Mode::Review(_) | Mode::Title | Mode::Guide(_) = self.mode {
            return;
        }
        if !self.playable().contains(pit) {
            let position = self.game.position();
            let waiting = if self.game.is_over() {
                IllegalMove::GameOver
            } else {
                IllegalMove::OtherHalf(position.turn())
            };
            let cause = position.check(pit).err().filter(|_| !self.playable().is_empty());
            self.moment.refusal = Some((pit, cause.unwrap_or(waiting)));
            return;
        }
        self.moment.refusal = None;
        if let Mode::Lesson(lesson) = &mut self.mode
            && !lesson.accepts(self.game.position(), pit)
        {
            return;
        }
        self.play(pit);
    }

    pub fn play(&mut self, pit: Pit) {
        self.keep_finished_original();
        if self.game.play(pit).is_ok() {
            self.show = Some(Show::Sowing);
            self.moment = Moment { result_due: self.game.is_over(), ..Moment::default() };
            if let Mode::Puzzle(puzzle) = &mut self.mode {
                puzzle.judge_if_over(&self.game);
            }
        }
    }

    /// Goes to another point of the record, sowing the last move if that is a step forward.
    pub fn seek(&mut self, ply: usize) {
        let forward = ply > self.game.ply();
        self.game.seek(ply);
        self.show = Some(if forward { Show::Sowing } else { Show::Jump });
        (self.moment, self.finishing) = (Moment::default(), None);
    }

    pub fn undo(&mut self) {
        let Some(ply) = self.game.undo_target() else { return };
        if ply == self.game.ply() {
            // Only the resignation is taken back.
            self.keep_finished_original();
            self.game.record.truncate(ply);
        }
        self.seek(ply);
    }

    pub fn resign(&mut self) {
        let side =
            self.game.person_and_level().map_or(self.game.position().turn(), |(person, _)| person);
        self.keep_finished_original();
        self.game.record.truncate(self.game.ply());
        self.game.record.resign(side);
        self.seek(self.game.ply());
        self.moment.result_due = true;
    }

    /// A finished game is history: another ending to it is saved as another game.
    fn keep_finished_original(&mut self) {
        if self.game.record.is_over() {
            self.slot = None;
        }
    }

    /// Whether the person on turn is the only one who has seeds to play.
    pub fn can_be_finished(&self) -> bool {
        let position = self.game.position();
        let is_stuck = |pit: Pit| {
            pit.half() == position.turn() || position.seeds(pit) == 0 || position.weg(pit).is_some()
        };
        matches!(self.mode, Mode::Play)
            && !self.playable().is_empty()
            && self.game.ply() > 0
            && Pit::all().all(is_stuck)
    }

    /// The move that the board points out by itself.
    pub fn suggestion(&self) -> Option<Pit> {
        match (&self.mode, self.moment.hint) {
            (_, Hinting::Given(hint)) => Some(hint.pit),
            (Mode::Lesson(lesson), _) => lesson.wrong,
            (Mode::Guide(guide), _) if self.game.ply() == 0 => guide.page().example,
            (Mode::Review(review), _) => review.better_move(self.game.ply()),
            _ => None,
        }
    }

    /// What the AI should be working on.
    pub fn question(&self) -> Option<Question> {
        let position = *self.game.position();
        match &self.mode {
            Mode::Play | Mode::Puzzle(_) if self.moment.hint == Hinting::Asked => {
                Some(Question::Hint { position })
            }
            Mode::Play if !self.game.is_over() && self.moment.planned.is_none() => {
                let level = match self.game.players[position.turn()] {
                    // It waits while the player steps through undone moves.
                    Player::Computer(level) => self.game.is_at_latest().then_some(level),
                    Player::Human => {
                        (self.finishing == Some(position.turn())).then_some(Level::STRONGEST)
                    }
                }?;
                Some(Question::Move {
                    position,
                    level,
                    seed: self.game.seed.wrapping_add(self.game.ply() as u64),
                })
            }
            Mode::Puzzle(puzzle) => {
                puzzle.needs_values(&self.game).then_some(Question::Values { position })
            }
            Mode::Review(review) => review.question(&self.game),
            Mode::Editor(editor) => editor.question(),
            _ => None,
        }
    }

    /// Takes the answer to the current [`question`](Self::question).
    pub fn accept(&mut self, answer: Answer) {
        match (answer, &mut self.mode) {
            (Answer::Move(pit), _) => self.moment.planned = Some(pit),
            (Answer::Hint(hint), _) => self.moment.hint = Hinting::Given(hint),
            (Answer::Values(values), Mode::Puzzle(puzzle)) => {
                self.moment.planned = puzzle.judge(&self.game, &values)
            }
            (Answer::Values(values), Mode::Editor(editor)) => editor.accept(values),
            (Answer::Review(verdict), Mode::Review(review)) => review.accept(verdict),
            _ => {}
        }
    }
}
