//! Tests of remote games, and the helpers that they share.

mod absent_friend;
mod by_link;
mod disorder;
mod failures;
mod fresh;
mod live;
mod mock_server;
mod notifications;

use crate::game::tests::Driver;
use crate::game::ui::element::ControlKind::Primary;
use crate::game::ui::{ItemKind, Menus};
use crate::game::view::GoHome;

impl Driver {
    fn fill_in(&mut self, field: &str, text: &str) {
        self.choose(field);
        self.frames(2);
        self.commit_text(text);
    }

    fn choose_from_friend_menu(&mut self, option: &str) {
        self.act(GoHome);
        self.choose("Play a friend");
        self.choose(option);
    }

    /// Waits until all moves that have arrived are shown, or a round's end or a menu holds them.
    fn catch_up(&mut self) {
        self.until("the friend's moves", |driver| {
            let session = driver.session();
            let is_held = session.round_end().is_some() || driver.get::<Menus>().is_open();
            !session.game.has_unseen_moves() || is_held
        });
        self.settle();
    }

    fn can_play(&self) -> bool {
        !self.view().playable().is_empty()
    }

    #[track_caller]
    fn assert_primary_in_sight(&mut self) {
        self.assert_in_sight(|part| matches!(part, ItemKind::Control(it) if it.kind == Primary));
    }
}
