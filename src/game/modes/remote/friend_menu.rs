//! The "Play a friend" menu: the three kinds of game, the remote games in progress, and past friends.

use bevy::prelude::*;

use super::form::{FormMenu, RemoteKind};
use super::live::{JoinMenu, ServerLookup, ServerLookups, past_friend_entries};
use crate::game::hud::name_in;
use crate::game::library::{GameLibrary, ResumeGame, ShareAction};
use crate::game::modes::first_game::{BeginLearning, TipsSeen};
use crate::game::modes::play::NewGameMenu;
use crate::game::settings::GameOption;
use crate::game::theme::{Shape, Words, palette, say, shortened};
use crate::game::ui::element::{Element, column, picture, row, text};
use crate::game::ui::widgets::{BODY, SMALL, entry, grid, note, pressable};
use crate::game::ui::{Action, Card, add_menu};
use crate::live::ClientState;
use crate::session::{Game, GameId};

/// Opens the "Play a friend" menu.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct FriendMenu;

#[derive(Event, Clone, Debug, PartialEq)]
struct PlayOnThisDevice;

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.add_observer(|_: On<FriendMenu>, mut lookups: ServerLookups| lookups.look_up_own_site());
    app.add_observer(open_local_form);
}

fn open_local_form(_: On<PlayOnThisDevice>, mut commands: Commands) {
    commands.trigger(GameOption::AgainstFriend(true));
    commands.trigger(NewGameMenu);
}

/// The title screen's games: those that wait for the player, and the one that was played last.
pub fn title_screen_games(library: &mut GameLibrary) -> Vec<GameId> {
    let latest = library.entries().first().map(|entry| entry.id);
    let is_listed = |game: &Game| {
        let is_resigning = game.client_state().is_some_and(ClientState::is_resigning);
        let goes_on =
            !game.record.is_over() || game.client_state().is_some_and(ClientState::has_open_offer);
        game.waits_for_you() || (Some(game.id) == latest && goes_on && !is_resigning)
    };
    let mut ids = library.active_remote_games();
    ids.retain(|&id| library.game(id).is_some_and(is_listed));
    ids
}

pub fn friend_name(words: &Words, game: &Game) -> String {
    name_in(words, game, !game.near_side())
}

fn status_text(words: &Words, game: &Game) -> String {
    let key = match game.client_state() {
        _ if game.is_due_to_be_sent() => "state-unsent",
        Some(client) if client.is_gone && !game.record.is_over() => "state-missing",
        Some(client) if client.is_resigning() => "state-leaving",
        Some(client) if client.has_incoming_offer && game.record.is_over() => "state-rematch",
        Some(client) if client.has_incoming_offer => "state-takeback",
        Some(client) if client.has_open_offer() && game.record.is_over() => "state-rematch-asked",
        _ if game.record.is_over() => "state-ended",
        Some(client) if client.can_claim => "claim",
        _ if game.is_own_turn() => "state-yours",
        Some(client) if !client.is_full => "state-invited",
        _ => "state-theirs",
    };
    say!(words, key)
}

/// The title screen's button that resumes a remote game. It shares a row, and is `width` wide.
pub fn game_button(words: &Words, game: &Game, width: f32) -> Element {
    let friend = friend_name(words, game);
    let status = status_text(words, game);
    let spoken = format!("{friend}. {status}");
    let name = text(shortened(&friend, SMALL, width - 40.0), SMALL).bold().tint(palette::TEAL);
    let name = row([picture(Shape::Diamond, 11.0, palette::TEAL), name]).gap(5.0);
    let face = column([name, text(status, 11).bold().centred()]).centred().padding(4.0, 2.0);
    let button = pressable(face, spoken, ResumeGame(game.id)).rounded(16.0);
    if game.waits_for_you() { button.fill(palette::TEAL).tint(palette::INK) } else { button }
}

fn card(
    _: In<FriendMenu>,
    words: Res<Words>,
    lookups: ServerLookups,
    tips_seen: Res<TipsSeen>,
    mut library: GameLibrary,
) -> Card {
    let option = |key, about, action: Action| {
        entry(say!(words, key), say!(words, about), String::new(), action)
    };
    let (offers_live, live_about) = match lookups.own_server() {
        ServerLookup::Found { .. } => (true, "live-about"),
        _ if lookups.may_choose_server() => (true, "live-needs-server"),
        ServerLookup::Pending => (false, "live-asking"),
        ServerLookup::Unreachable(_) => (false, "live-offline"),
        ServerLookup::Missing => (false, "live-no-server"),
    };
    let mut body = vec![
        option("way-here", "here-about", PlayOnThisDevice.into()),
        option("way-link", "link-about", FormMenu(RemoteKind::ByLink).into()),
        option("way-live", live_about, FormMenu(RemoteKind::Live).into()).enabled(offers_live),
    ];
    let ids = library.active_remote_games();
    let (mut games, finished): (Vec<_>, Vec<_>) = ids
        .into_iter()
        .filter_map(|id| library.game(id).cloned())
        .partition(|game| !game.record.is_over() || game.waits_for_you());
    let past_friends = past_friend_entries(&words, &finished);
    games.sort_by_key(|game| !game.waits_for_you());
    if games.is_empty() && past_friends.is_empty() {
        body.push(note(say!(words, "friend-note")));
        if tips_seen.is_newcomer(library.results()) {
            let question = row([text(say!(words, "new-to-selus"), BODY).bold()]);
            body.push(grid(2, [question, words.button("quick-guide", BeginLearning)]));
        }
    }
    let games = Vec::from_iter(games.iter().map(|game| game_entry(&words, game)));
    for (heading, entries) in [("games-going-on", games), ("play-again", past_friends)] {
        body.extend((!entries.is_empty()).then(|| text(say!(words, heading), BODY).bold()));
        body.extend(entries);
    }
    let paste = words.button("paste-link", ShareAction::Paste);
    let footer = vec![paste, words.button("enter-code", JoinMenu).enabled(offers_live)];
    Card { title: say!(words, "with-friend"), width: 480.0, body, footer, ..default() }
}

fn game_entry(words: &Words, game: &Game) -> Element {
    let kind = say!(words, if game.link_state().is_some() { "way-link" } else { "way-live" });
    let moves = say!(words, "move-count", moves = game.length());
    let detail = format!("{} · {kind} · {moves}", status_text(words, game));
    let entry = entry(friend_name(words, game), detail, String::new(), ResumeGame(game.id).into());
    if game.waits_for_you() { entry.edge(1.0, palette::TEAL) } else { entry }
}
