//! Everything that a player can ask for, and the one system that carries it out.

mod commands;
mod navigation;
mod preferences;
mod sharing;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

pub use commands::{Command, Edit};
pub use navigation::Go;
pub use preferences::{Environment, NAME_LENGTH, Setting, TextEdit};
pub use sharing::{Errand, Share};

use super::Phase;
use super::board::Place;
use super::notice::{Notice, Notices, expire_confirmations};
use super::save::{Achievements, Library, Settings, Vault};
use super::screens::{Menu, Menus};
use super::table::{Mode, Show, Table};
use super::theme::sound::Play;
use super::turn::Sowing;
use crate::rules::{Pit, Side};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Pit(Pit),
    Barn(Side),
    Skip,
    Open(Menu),
    CloseMenu,
    DismissNotice,
    /// Backs out of whatever is on top.
    Escape,
    Go(Go),
    Do(Command),
    Edit(Edit),
    Set(Setting),
    Share(Share),
    Tell(Notice),
}

/// Decides the lots and each game's seed.
#[derive(Resource)]
pub struct Dice(pub Xoshiro256PlusPlus);

#[derive(SystemParam)]
struct Model<'w> {
    table: ResMut<'w, Table>,
    menus: ResMut<'w, Menus>,
    notices: ResMut<'w, Notices>,
    settings: ResMut<'w, Settings>,
    environment: ResMut<'w, Environment>,
    library: ResMut<'w, Library>,
    vault: ResMut<'w, Vault>,
    dice: ResMut<'w, Dice>,
    achievements: Res<'w, Achievements>,
    sowing: Res<'w, Sowing>,
    errands: MessageWriter<'w, Errand>,
    sounds: MessageWriter<'w, Play>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Table>()
        .init_resource::<Notices>()
        .add_message::<Action>()
        .add_message::<Errand>()
        .add_message::<Play>()
        .add_systems(
            Update,
            (carry_out, preferences::apply_settings, expire_confirmations)
                .chain()
                .in_set(Phase::Act),
        );
}

fn carry_out(mut actions: MessageReader<Action>, mut model: Model) {
    for action in actions.read() {
        model.act(action.clone());
    }
}

impl Model<'_> {
    fn act(&mut self, action: Action) {
        match action {
            Action::Pit(pit) => self.touch(Place::Pit(pit)),
            Action::Barn(side) => self.touch(Place::Barn(side)),
            Action::Skip if self.is_sowing() => self.table.show = Some(Show::Skip),
            Action::Skip => {}
            Action::Open(menu) => {
                if matches!(menu, Menu::PastGames(0)) {
                    self.library.refresh(&mut self.vault);
                }
                self.menus.open(menu);
            }
            Action::CloseMenu => self.menus.close(),
            Action::DismissNotice => self.notices.dismiss(),
            Action::Escape => self.act(self.escape_route()),
            Action::Go(destination) => self.go(destination),
            Action::Do(command) => self.command(command),
            Action::Edit(edit) => self.edit(edit),
            Action::Set(setting) => self.set(setting),
            Action::Share(share) => self.share(share),
            Action::Tell(notice) => self.notices.post(notice),
        }
    }

    /// A move chosen earlier in this frame counts, though its sowing has yet to start.
    fn is_sowing(&self) -> bool {
        self.sowing.is_active() || matches!(self.table.show, Some(Show::Sowing | Show::Race))
    }

    fn touch(&mut self, place: Place) {
        if self.is_sowing() {
            return self.act(Action::Skip);
        }
        match (&mut self.table.mode, place) {
            (Mode::Editor(editor), _) => editor.touch(place),
            (_, Place::Pit(pit)) => self.table.choose(pit),
            _ => {}
        }
    }

    fn escape_route(&self) -> Action {
        match self.table.mode {
            _ if self.notices.current().is_some() => Action::DismissNotice,
            _ if self.menus.top().is_some() => Action::CloseMenu,
            _ if self.is_sowing() => Action::Skip,
            Mode::Title => Action::Skip,
            Mode::Play => Action::Open(Menu::Game),
            Mode::Editor(_) => Action::Open(Menu::SetUp),
            _ => Action::Go(Go::Back),
        }
    }
}
