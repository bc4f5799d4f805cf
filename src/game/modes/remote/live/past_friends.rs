//! Lists the friends whose last live game is over, so that the next needs no new link.

use bevy::prelude::*;

use crate::game::library::GameLibrary;
use crate::game::modes::remote::friend_menu::friend_name;
use crate::game::theme::{Words, say};
use crate::game::ui::element::Element;
use crate::game::ui::widgets::entry;
use crate::game::view::StartGame;
use crate::live::{GameRequest, PlayerAction};
use crate::session::{Game, GameId};

/// Opens a finished game, and asks for its rematch.
#[derive(Event, Clone, Debug, PartialEq)]
struct PlayAgain(GameId);

pub fn plugin(app: &mut App) {
    app.add_observer(play_again);
}

/// An entry for each of these games that can have a rematch, with the games won so far.
pub fn past_friend_entries(words: &Words, games: &[Game]) -> Vec<Element> {
    let entry_for = |game: &Game| {
        let client = game.client_state().filter(|it| !it.is_gone && !it.is_closed())?;
        let (own, wins) = (game.own_side()?, game.live_wins(true)?);
        let state = match client.has_open_offer() {
            true => say!(words, "state-rematch-asked"),
            false => say!(words, "standing", lead = wins[own].cmp(&wins[!own]) as i8),
        };
        let score = format!("{}–{}", wins[own], wins[!own]);
        Some(entry(friend_name(words, game), state, score, PlayAgain(game.id).into()))
    };
    games.iter().filter_map(entry_for).collect()
}

fn play_again(again: On<PlayAgain>, mut library: GameLibrary, mut commands: Commands) {
    let Some(mut game) = library.reread(again.0) else { return library.reload() };
    if let Some(client) = game.client_state_mut() {
        let request = GameRequest { game: client.game, version: client.version };
        client.queue(PlayerAction::Rematch(request));
    }
    library.save_in_place(&game);
    commands.trigger(StartGame(game));
}
