//! Makes a saved game, a record or a link the running game.

use bevy::prelude::*;

use super::{Library, trouble};
use crate::game::save::Vault;
use crate::game::table::{Controller, Dice, Game, GameId, Origin, Start};
use crate::record::{self, Link, ReadError};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Resume(pub GameId);

/// Plays on from what was read, or says why it could not be.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Open {
    pub read: Result<Link, ReadError>,
    pub origin: Origin,
    /// The saved game that the link stands for, if it is known to.
    pub saved_as: Option<GameId>,
}

impl Open {
    pub fn new(read: Result<Link, ReadError>, origin: Origin) -> Open {
        Open { read, origin, saved_as: None }
    }

    /// A record, a link or a position.
    pub fn text(text: &str) -> Open {
        let origin = if Link::parse(text).is_ok() { Origin::Received } else { Origin::Opened };
        Open::new(record::read_text(text), origin)
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(resume).add_observer(open);
}

fn resume(
    resume: On<Resume>,
    (mut library, mut vault): (ResMut<Library>, ResMut<Vault>),
    mut commands: Commands,
) {
    library.refresh(&mut vault);
    if let Some(game) = library.game(resume.0) {
        commands.trigger(Start(game.clone()));
    }
}

fn open(open: On<Open>, library: Res<Library>, mut dice: ResMut<Dice>, mut commands: Commands) {
    let link = match &open.read {
        Ok(link) => link,
        Err(error) => return commands.trigger(trouble::unreadable(error.clone())),
    };
    // If saving has failed, the link is ahead of its save.
    let is_level = |saved: &&Game| saved.so_far().record.moves() == link.record.moves();
    if let Some(saved) = open.saved_as.and_then(|id| library.game(id)).filter(is_level) {
        return commands.trigger(Start(saved.clone()));
    }
    let mut game = dice.adopt(link.record.clone(), Controller::named_in(link), open.origin);
    // Opening the same game twice does not list it twice.
    let mut plain = library.games().filter(|kept| kept.is_at_latest() && kept.series.is_none());
    let is_twin = |kept: &&Game| kept.record == game.record && kept.controllers == game.controllers;
    if let Some(twin) = plain.find(is_twin) {
        (game.id, game.origin) = (twin.id, twin.origin);
    }
    commands.trigger(Start(game));
}
