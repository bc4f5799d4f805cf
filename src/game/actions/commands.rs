//! Actions on the game that is on the table.

use super::Model;
use crate::game::table::{Guide, Hinting, Lesson, Mode, Show, Tool};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Also the previous move of a review, and the previous page or lesson.
    Undo,
    Redo,
    Seek(usize),
    Hint,
    Replay,
    Finish,
    Resign,
    /// Plays a rules page's example.
    Demonstrate,
    RetryPuzzle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Tool(Tool),
    SwitchTurn,
    ToggleValues,
    Reset,
    Clear,
}

impl Model<'_> {
    pub(super) fn command(&mut self, command: Command) {
        let table = &mut *self.table;
        let (ply, can_move) = (table.game.ply(), !table.playable().is_empty());
        let turned = |index: usize| {
            if command == Command::Undo { index.saturating_sub(1) } else { index + 1 }
        };
        match (command, &mut table.mode) {
            (Command::Undo, Mode::Play) => table.undo(),
            (Command::Redo, Mode::Play) => {
                table.game.redo_target().into_iter().for_each(|ply| table.seek(ply))
            }
            (Command::Undo | Command::Redo, Mode::Review(_)) => table.seek(turned(ply)),
            (Command::Undo | Command::Redo, Mode::Lesson(lesson)) => {
                let next = Lesson::table(turned(lesson.index));
                table.replace_keeping_way_back(next);
            }
            (Command::Undo | Command::Redo, Mode::Guide(guide)) => {
                let next = Guide::table(table.game.record.rules(), turned(guide.index));
                table.replace_keeping_way_back(next);
            }
            (Command::Seek(to), Mode::Review(_)) => {
                table.seek(to);
                self.menus.close_all();
                table.show = Some(if to == ply + 1 { Show::Sowing } else { Show::Jump });
            }
            (Command::Hint, Mode::Play | Mode::Puzzle(_)) if can_move => {
                (table.moment.hint, table.moment.refusal) = (Hinting::Asked, None);
            }
            (Command::Replay | Command::Demonstrate, _) if ply > 0 => {
                table.show = Some(Show::Sowing)
            }
            (Command::Replay | Command::Demonstrate, _) if table.game.position().follows_race() => {
                table.show = Some(Show::Race)
            }
            (Command::Demonstrate, Mode::Guide(guide)) => {
                guide.page().example.into_iter().for_each(|pit| table.play(pit))
            }
            (Command::Finish, Mode::Play) => table.finishing = Some(table.game.position().turn()),
            (Command::Resign, Mode::Play) if !table.game.is_over() => {
                table.resign();
                self.menus.close_all();
            }
            (Command::RetryPuzzle, Mode::Puzzle(puzzle)) => {
                let ply = puzzle.retry();
                table.seek(ply);
            }
            _ => {}
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Mode::Editor(editor) = &mut self.table.mode else { return };
        match edit {
            Edit::Tool(tool) => (editor.tool, editor.source) = (tool, None),
            Edit::SwitchTurn => editor.setup.turn = !editor.setup.turn,
            Edit::ToggleValues => editor.shows_values ^= true,
            Edit::Reset => editor.reset(),
            Edit::Clear => editor.clear(),
        }
        self.menus.close_all();
    }
}
