//! Putting views on the table and taking them off.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Game, Show, Table, View};
use crate::game::ui::{Menus, Notices};
use crate::rules::Position;

/// Makes this the running game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Start(pub Game);

/// Starts the one-tap game: default rules, moving first, against the last opponent chosen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct QuickGame;

/// Starts the game that the New game form describes.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ChosenGame;

/// Opens the long puzzle that has this position.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenAsPuzzle(pub Position);

/// Closes the front view.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Back;

/// Closes every view, and puts the running game away.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Home;

#[derive(SystemParam)]
pub struct Navigator<'w> {
    pub table: ResMut<'w, Table>,
    menus: ResMut<'w, Menus>,
    notices: ResMut<'w, Notices>,
}

impl Navigator<'_> {
    /// Lays a view on top, in place of any other of its mode.
    pub fn open(&mut self, mut view: View) {
        let name = view.mode.name();
        for replaced in self.table.above.extract_if(.., |open| open.mode.name() == name) {
            view.menus = replaced.menus;
        }
        self.table.above.push(view);
        self.arrive();
    }

    /// Opens a view that leads back to the menus which are open now.
    pub fn detour(&mut self, mut view: View) {
        view.menus = std::mem::take(&mut self.menus);
        self.open(view);
    }

    pub fn close(&mut self) {
        if let Some(closed) = self.table.above.pop() {
            self.arrive();
            *self.menus = closed.menus;
        }
    }

    pub fn set_running(&mut self, view: Option<View>) {
        (self.table.running, self.table.above) = (view, Vec::new());
        self.arrive();
    }

    fn arrive(&mut self) {
        let scene = &mut self.table.front_mut().scene;
        // A move that was made out of sight is sown now.
        if !scene.is_about_to_sow() {
            scene.show = Some(Show::Jump);
        }
        self.menus.close_all();
        self.notices.keep_only_warnings();
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<Back>, mut navigator: Navigator| navigator.close());
    app.add_observer(|_: On<Home>, mut navigator: Navigator| navigator.set_running(None));
}
