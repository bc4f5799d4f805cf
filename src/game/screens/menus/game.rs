//! The menus of a game in progress and of the set-up board.

use super::{Card, Menu, note};
use crate::game::actions::{Action, Command, Edit, Go, Share};
use crate::game::screens::View;
use crate::game::table::Mode;
use crate::game::theme::words::say;
use crate::game::ui::element::{Element, text};
use crate::game::ui::widgets::{BODY, button, grid};

impl View<'_> {
    pub(super) fn game_card(&self) -> Card {
        let (words, game) = (&self.words, &self.table.game);
        let can_resign = !game.is_over()
            && !game.position().is_over()
            && (game.is_between_friends() || game.person_and_level().is_some());
        let entries = [
            button(say!(words, "new-game"), Action::Open(Menu::NewGame)),
            button(say!(words, "rules"), Action::Go(Go::Guide)),
            button(say!(words, "moves"), Action::Go(Go::Moves)).enabled(game.length() > 0),
            button(say!(words, "review"), Action::Go(Go::Review)).enabled(game.length() > 0),
            button(say!(words, "share"), Action::Open(Menu::Share)),
            button(say!(words, "set-up"), Action::Go(Go::Editor)),
            button(say!(words, "settings"), Action::Open(Menu::Settings)),
            button(say!(words, "resign"), Action::Open(Menu::Resign)).enabled(can_resign),
        ];
        let footer = vec![
            button(say!(words, "title-screen"), Action::Go(Go::Title)),
            button(say!(words, "continue"), Action::CloseMenu).primary(),
        ];
        Card { title: say!(words, "menu"), width: 460.0, body: vec![grid(2, entries)], footer }
    }

    pub(super) fn resign_card(&self) -> Card {
        let (words, game) = (&self.words, &self.table.game);
        let side = game.person_and_level().map_or(game.position().turn(), |(person, _)| person);
        let body = vec![text(
            say!(words, "resign-question", who = self.person(!side), name = self.short_name(!side)),
            BODY,
        )];
        let footer = vec![
            button(say!(words, "resign"), Action::Do(Command::Resign)),
            button(say!(words, "play-on"), Action::CloseMenu).primary(),
        ];
        Card { title: say!(words, "resign"), width: 400.0, body, footer }
    }

    fn share_button(&self, key: &str, share: Share) -> Element {
        button(say!(self.words, key), Action::Share(share))
    }

    pub(super) fn open_buttons(&self) -> [Element; 2] {
        [self.share_button("open-file", Share::OpenFile), self.share_button("paste", Share::Paste)]
    }

    pub(super) fn share_card(&self) -> Card {
        let words = &self.words;
        let outwards = [
            self.share_button("copy-link", Share::CopyLink),
            self.share_button("copy-record", Share::CopyRecord),
            self.share_button("copy-position", Share::CopyPosition),
            self.share_button("save-file", Share::SaveFile),
        ];
        let body = vec![
            note(say!(words, "share-note")),
            grid(2, outwards),
            note(say!(words, "open-note")),
            grid(2, self.open_buttons()),
        ];
        Card { title: say!(words, "share"), width: 460.0, body, footer: Vec::new() }
    }

    pub(super) fn set_up_card(&self) -> Card {
        let words = &self.words;
        let is_legal =
            matches!(&self.table.mode, Mode::Editor(editor) if editor.position().is_ok());
        let tools = [
            button(say!(words, "editor-reset"), Action::Edit(Edit::Reset)),
            button(say!(words, "editor-clear"), Action::Edit(Edit::Clear)),
            self.share_button("copy-position", Share::CopyPosition).enabled(is_legal),
            self.share_button("copy-link", Share::CopyLink).enabled(is_legal),
        ];
        let opponent = self.opponent_choices();
        let body = [grid(2, tools)]
            .into_iter()
            .chain(self.rule_choices(self.table.rules()))
            .chain(opponent)
            .collect();
        Card {
            title: say!(words, "set-up"),
            width: 660.0,
            body,
            footer: vec![button(say!(words, "done"), Action::CloseMenu).primary()],
        }
    }
}
