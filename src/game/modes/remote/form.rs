//! The form that starts a game by link or a live game.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::FriendMenu;
use super::live::{ServerLookup, ServerLookups};
use crate::game::device;
use crate::game::modes::play::form::{self as new_game, MoreOptionsShown};
use crate::game::settings::{
    GameOption, Length, NAME_LENGTH, NewGameForm, Settings, choices, typed_name,
};
use crate::game::theme::{Words, say};
use crate::game::ui::element::{Element, nothing};
use crate::game::ui::widgets::{field, grid, note};
use crate::game::ui::{Card, Forms, Menus, Typed, add_menu, add_menu_state};
use crate::game::view::{GameFactory, GameStarter, add_bookmark};
use crate::live::{ClientState, SeatToken};
use crate::session::{Game, GameKind, LinkState, Series};

/// How the moves of a remote game travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RemoteKind {
    ByLink,
    Live,
}

/// Opens the form for this kind of game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct FormMenu(pub RemoteKind);

#[derive(Event, Clone, Debug, PartialEq)]
struct StartRemoteGame(RemoteKind);

#[derive(Event, Clone, Debug, PartialEq)]
enum RemoteNameField {
    Own,
    Friend,
}

#[derive(Resource, Default)]
struct FriendsName(String);

/// Opens the form again after a reload. Its other fields are saved with the settings.
#[derive(Event, Clone, Debug, PartialEq, Serialize, Deserialize)]
struct FormBookmark {
    friends_name: String,
}

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    add_menu_state::<FriendsName>(app);
    add_bookmark(app, "friend", bookmark);
    app.add_observer(type_name).add_observer(start_game).add_observer(reopen);
}

fn bookmark(friend: Res<FriendsName>, menus: Res<Menus>) -> Option<FormBookmark> {
    (menus.includes(&FormMenu(RemoteKind::ByLink)) && !friend.0.is_empty())
        .then(|| FormBookmark { friends_name: friend.0.clone() })
}

fn reopen(bookmark: On<FormBookmark>, mut friend: ResMut<FriendsName>, mut commands: Commands) {
    friend.0 = typed_name(&bookmark.friends_name);
    commands.trigger(FriendMenu);
    commands.trigger(FormMenu(RemoteKind::ByLink));
}

fn type_name(typed: On<Typed>, mut settings: ResMut<Settings>, mut friend: ResMut<FriendsName>) {
    if typed.field.is(&RemoteNameField::Own) {
        settings.own_name = typed_name(&typed.text);
    } else if typed.field.is(&RemoteNameField::Friend) {
        friend.0 = typed_name(&typed.text);
    }
}

pub fn own_name_field(words: &Words, name: &str) -> Element {
    field(say!(words, "your-name"), name, NAME_LENGTH, RemoteNameField::Own)
}

fn card(
    In(FormMenu(kind)): In<FormMenu>,
    forms: Forms,
    lookups: ServerLookups,
    settings: Res<Settings>,
    form: Res<NewGameForm>,
    friend: Res<FriendsName>,
    unfolded: Res<MoreOptionsShown>,
    mut asks_for_server: Local<bool>,
) -> Card {
    let words = &forms.words;
    let own_name = own_name_field(words, &settings.own_name);
    let [game, opening, wegs] = choices::rules(&forms, form.rules);
    let friends = [say!(words, "head-start-mine"), say!(words, "head-start-friends")];
    let board = choices::board(&forms, &form, Some(friends));
    // A server that is given is one of the further options. The row never moves while it is typed in.
    *asks_for_server |= !lookups.is_server_given() && !unfolded.0;
    let server_row = |is_due| if is_due { lookups.server_row(&forms) } else { nothing() };
    let start_button = |key| words.button(key, StartRemoteGame(kind)).primary();
    let (title, start, mut body, length) = match kind {
        RemoteKind::ByLink => {
            let label = say!(words, "friends-name");
            let friends_name = field(label, &friend.0, NAME_LENGTH, RemoteNameField::Friend);
            let names = forms.labelled("players", [grid(2, [own_name, friends_name])]);
            (
                "link-title",
                start_button("start"),
                vec![names, board],
                new_game::length(&forms, &form),
            )
        }
        RemoteKind::Live => {
            let body =
                vec![server_row(*asks_for_server), forms.labelled("name", [own_name]), board];
            let invite = start_button("invite").enabled(lookups.has_own_server());
            ("live-title", invite, body, live_length_row(&forms, &form))
        }
    };
    if unfolded.0 {
        body.extend([game, length, new_game::order(&forms, &form), opening, wegs]);
        body.push(server_row(kind == RemoteKind::Live && !*asks_for_server));
    } else {
        body.push(new_game::more_options(words, folded_options(words, &form, kind)));
    }
    let title = say!(words, title);
    let footer = vec![start];
    Card { title, width: 620.0, has_fixed_height: true, is_folded: !unfolded.0, body, footer }
}

/// The options that are folded away still apply, so the form names them.
fn folded_options(words: &Words, form: &NewGameForm, kind: RemoteKind) -> String {
    let length = match form.length() {
        Length::Conquest => "best-of-three",
        Length::TwoGames if kind == RemoteKind::ByLink => "two-games",
        Length::OneGame | Length::TwoGames => "one-game",
    };
    [words.rules_name(form.rules), say!(words, length), new_game::order_summary(words, form)]
        .join(" · ")
}

/// A live game offers no two-game series, because a rematch swaps the sides anyway.
fn live_length_row(forms: &Forms, form: &NewGameForm) -> Element {
    if !form.rules.has_wegs() {
        return nothing();
    }
    let is_match = form.length() == Length::Conquest;
    let chosen = if is_match { Length::Conquest } else { Length::OneGame };
    let lengths = [("one-game", Length::OneGame), ("best-of-three", Length::Conquest)];
    let about = if is_match { note(say!(forms.words, "conquest-about")) } else { nothing() };
    forms.labelled("length", [forms.one_of(chosen, lengths, GameOption::Length), about])
}

fn start_game(
    start: On<StartRemoteGame>,
    settings: Res<Settings>,
    form: Res<NewGameForm>,
    friend: Res<FriendsName>,
    mut factory: ResMut<GameFactory>,
    lookups: ServerLookups,
    mut starter: GameStarter,
) {
    let kind = match (start.0, lookups.own_server()) {
        (RemoteKind::ByLink, _) => GameKind::by_link(LinkState::default()),
        (RemoteKind::Live, ServerLookup::Found { site, server }) => {
            GameKind::live(ClientState::new(site, server, Some(SeatToken::new(factory.secret()))))
        }
        (RemoteKind::Live, _) => return,
    };
    let (record, own) = factory.record_from_form(&form);
    let mut game = Game::remote(factory.new_id(), kind, record, Some(own), &device::date_tag());
    game.set_name(own, &settings.own_name);
    if start.0 == RemoteKind::ByLink {
        game.set_name(!own, &friend.0);
        game.series = (form.length() == Length::TwoGames).then_some(Series::First);
    }
    starter.start(game, form.fresh_kind(Some(own)), start.clone());
}
