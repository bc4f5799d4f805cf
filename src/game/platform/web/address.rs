//! Keeps the page's address in step with the game, and handles the browser's Back button.
//!
//! A game that came from the address stays in it, so that a reload finds it even with no storage.
//! A live game's invite is always in it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::page;
use crate::game::frame::{Phase, Phases};
use crate::game::library::{LinkContent, Open};
use crate::game::ui::{Action, CloseMenu, Menus};
use crate::game::view::bookmark::OpenBookmarksOver;
use crate::game::view::{CloseView, GoHome, StartGame, Views, views_changed};
use crate::rules::Position;
use crate::session::{Game, GameId};

/// Whether the running game came from the address.
#[derive(Resource, Default)]
struct GameFromAddress(bool);

/// The board of the puzzle or the moment that came from the address, with that fragment.
#[derive(Resource, Default)]
struct PuzzleFromAddress(Option<(Position, String)>);

/// Whether the address names a haul that has yet to open.
#[derive(Resource, Default)]
struct HaulFromAddress(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<GameFromAddress>()
        .init_resource::<PuzzleFromAddress>()
        .init_resource::<HaulFromAddress>()
        .add_observer(forget_address_game)
        .add_to_phase(Phase::Output, update_address.run_if(views_changed));
}

fn forget_address_game(_: On<StartGame>, mut from_address: ResMut<GameFromAddress>) {
    from_address.0 = false;
}

/// Opens what the address names. `save` is the document that it stood for before a reload.
pub fn open(world: &mut World, fragment: &str, save: Option<&str>) {
    let mut open = Open::link(fragment);
    let reloaded_game = save.and_then(GameId::from_document);
    open.saved_as = reloaded_game;
    let puzzle = match &open.read {
        Ok(LinkContent::Puzzle(position)) => Some(*position),
        Ok(LinkContent::Moment(moment)) => Some(moment.board()),
        _ => None,
    };
    if let Some(position) = puzzle {
        world.insert_resource(PuzzleFromAddress(Some((position, fragment.to_owned()))));
    }
    world.insert_resource(HaulFromAddress(matches!(open.read, Ok(LinkContent::Haul(_)))));
    let is_game = matches!(open.read, Ok(LinkContent::Game(_) | LinkContent::TurnLink(_)));
    world.trigger(open);
    world.flush();
    world.resource_mut::<GameFromAddress>().0 |= is_game;
    if let Some(game) = reloaded_game {
        // Opening the game has closed what lay over it before the reload.
        world.trigger(OpenBookmarksOver(game));
    }
}

/// What the browser's Back does. With nothing to close, it leaves the page.
#[derive(SystemParam)]
pub struct BackButton<'w, 's> {
    views: Views<'w, 's>,
    menus: Res<'w, Menus>,
    from_address: Res<'w, GameFromAddress>,
}

impl BackButton<'_, '_> {
    pub fn action(&self) -> Option<Action> {
        if self.menus.is_open() {
            Some(CloseMenu.into())
        } else if self.views.shows_running() {
            (!self.from_address.0).then(|| GoHome.into())
        } else {
            (!self.views.shows_home()).then(|| CloseView.into())
        }
    }
}

pub fn go_back(back: BackButton, mut actions: MessageWriter<Action>) {
    actions.write_batch(back.action());
}

/// The fragment, and the document that the game is saved as.
type PageAddress = (String, Option<String>);

/// The fragment that opens the game again on this device. It never holds a seat token.
fn fragment(game: &Game) -> String {
    match (game.client_state(), game.link_state()) {
        (Some(ticket), _) => ticket.invite().map(|invite| invite.to_string()).unwrap_or_default(),
        (_, Some(_)) => game.turn_link_to(game.near_side()).to_string(),
        _ => game.to_link().to_string(),
    }
}

fn update_address(
    views: Views,
    from_address: Res<GameFromAddress>,
    mut puzzle: ResMut<PuzzleFromAddress>,
    mut haul: ResMut<HaulFromAddress>,
    mut shown: Local<PageAddress>,
) {
    let is_in_front = |start: &Position| views.is_in_play() && views.game().record.start() == start;
    // Once the puzzle is closed, a reload must not lead back to it.
    let has_closed = puzzle.0.take_if(|(start, _)| !is_in_front(start)).is_some();
    // An open haul has a bookmark, and so needs the address no longer.
    let shows_haul = views.front().presentation.gain_goal.is_some() && puzzle.0.is_none();
    let has_haul_opened = shows_haul && std::mem::take(&mut haul.0);
    let running = views.running().map(|session| &session.game);
    let game = running.map(|game| (fragment(game), Some(game.id.document())));
    let game = game.unwrap_or_default();
    page::note_game(&game.0, game.1.clone());
    let address = if let Some((_, fragment)) = &puzzle.0 {
        (fragment.clone(), None)
    } else if from_address.0 || running.is_some_and(|game| game.client_state().is_some()) {
        game
    } else {
        default()
    };
    if address != *shown || has_closed || has_haul_opened {
        page::set_address(&address.0, address.1.clone());
        *shown = address;
    }
}
