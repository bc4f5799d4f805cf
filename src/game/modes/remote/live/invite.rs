//! The card with a live game's link, code and QR code, and the withdrawal of an invite.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Notifications;
use crate::game::board::{Layout, ScreenShape};
use crate::game::device::PlatformRequest;
use crate::game::library::GameLibrary;
use crate::game::theme::art::canvas::paint_square;
use crate::game::theme::{Words, palette, say};
use crate::game::ui::element::{Element, Role, column, nothing, painting, row, text};
use crate::game::ui::widgets::{BODY, note};
use crate::game::ui::{Card, add_menu};
use crate::game::view::{GoHome, Views};
use crate::live::{ClientState, Invite};
use crate::session::Game;

/// The blank squares that a scanner needs around a QR code.
const QUIET_ZONE: i32 = 4;

/// Opens the card with the public invite, or with the private one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum InviteMenu {
    Public,
    /// The private link holds the player's seat token, for another device of theirs.
    Private,
}

/// Sends this text, which holds the invite's link.
#[derive(Event, Clone, Debug, PartialEq)]
struct SendInvite(InviteMenu, String);

/// Withdraws the invite to a game that nobody has joined, and goes to the title screen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct WithdrawInvite;

pub fn plugin(app: &mut App) {
    add_menu(app, card);
    app.add_observer(withdraw).add_observer(send_invite);
}

fn send_invite(send: On<SendInvite>, mut requests: MessageWriter<PlatformRequest>) {
    requests.write(match send.clone() {
        SendInvite(InviteMenu::Public, text) => PlatformRequest::Share(text),
        SendInvite(InviteMenu::Private, text) => PlatformRequest::Copy(text),
    });
}

pub fn invite_buttons(words: &Words, client: &ClientState) -> [Element; 2] {
    let is_on_server = client.code.is_some() && !client.is_gone;
    let key = if client.is_full { "invite-watchers" } else { "invite" };
    let elsewhere = words.button("continue-elsewhere", InviteMenu::Private);
    let public = words.button(key, InviteMenu::Public).enabled(is_on_server);
    [public, elsewhere.enabled(is_on_server && client.token.is_some())]
}

/// The link that opens this game. The private one also lets another device play it.
fn link(words: &Words, game: &Game, kind: InviteMenu) -> Option<String> {
    let client = game.client_state()?;
    let seat = client.token.clone().filter(|_| kind == InviteMenu::Private);
    let invite = Invite { code: client.code?, seat };
    Some(client.address_of(&invite, &game.record, words.language.code()))
}

/// The button that copies the private link.
pub fn copy_seat_button(words: &Words, game: &Game) -> Element {
    let link = link(words, game, InviteMenu::Private).unwrap_or_default();
    words.button("copy-my-game", SendInvite(InviteMenu::Private, link))
}

/// The button that sends an absent friend the game's link, after the sentence with this key.
pub fn nudge_button(words: &Words, game: &Game, sentence: &str) -> Element {
    let link = link(words, game, InviteMenu::Public).unwrap_or_default();
    let message = format!("{} {link}", say!(words, sentence));
    words.button("nudge", SendInvite(InviteMenu::Public, message)).single_press()
}

/// The button that replaces Resign until a friend has joined.
pub fn withdraw_button(words: &Words, game: &Game) -> Option<Element> {
    let can_withdraw = !game.client_state()?.is_full && game.own_side().is_some();
    can_withdraw.then(|| words.button("withdraw", WithdrawInvite))
}

/// A game that the server has stays in the library until the server confirms the withdrawal.
fn withdraw(_: On<WithdrawInvite>, views: Views, mut library: GameLibrary, mut commands: Commands) {
    let mut game = views.game().clone();
    let Some(client) = game.client_state_mut() else { return };
    client.resign();
    if client.code.is_none() || client.is_closed() {
        library.discard(game.id);
    } else {
        library.save_in_place(&game);
    }
    commands.trigger(GoHome);
}

fn paint_qr(link: &str) -> Option<Image> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let half = (code.size() + 2 * QUIET_ZONE) as f32 / 2.0;
    let [dark, light] = [palette::INK, palette::CREAM].map(|it| it.to_srgba().to_vec4());
    let colour = |at: Vec2| {
        let square = (Vec2::new(1.0 + at.x, 1.0 - at.y) * half).as_ivec2() - QUIET_ZONE;
        if code.get_module(square.x, square.y) { dark } else { light }
    };
    // Each pixel averages four samples, which smooths the edges of the squares.
    let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
    Some(paint_square(512, |at, pixel| {
        corners.map(|corner| colour(at + corner * pixel / 4.0)).into_iter().sum::<Vec4>() / 4.0
    }))
}

fn card(
    In(kind): In<InviteMenu>,
    words: Res<Words>,
    views: Views,
    layout: Res<Layout>,
    notifications: Notifications,
    mut images: ResMut<Assets<Image>>,
    mut cached_qr: Local<(String, Option<Handle<Image>>)>,
) -> Card {
    let Some(client) = views.game().client_state() else { return default() };
    let Some(code) = client.code else { return default() };
    let link = link(&words, views.game(), kind).unwrap_or_default();
    if cached_qr.0 != link {
        *cached_qr = (link.clone(), paint_qr(&link).map(|image| images.add(image)));
    }
    let is_short = layout.shape == ScreenShape::Short;
    let size = if is_short { 170.0 } else { 210.0 };
    let qr = cached_qr.1.clone().map_or_else(nothing, |image| {
        let qr = painting(image, 1.0).sized(size, size).rounded(12.0);
        qr.role(Role::Described(say!(words, "spoken-qr")))
    });
    let (title, about, label) = match kind {
        InviteMenu::Private => ("continue-elsewhere", "elsewhere-about", "copy-link"),
        InviteMenu::Public if client.is_full => ("invite-watchers", "watchers-about", "send-link"),
        InviteMenu::Public => ("invite-title", "invite-about", "send-invite"),
    };
    let code_or_warning = match kind {
        InviteMenu::Private => text(say!(words, "elsewhere-warning"), BODY).tint(palette::CORAL),
        InviteMenu::Public => {
            let spoken = say!(words, "spoken-code", code = code.grouped());
            text(code.grouped(), 28).bold().tint(palette::AMBER).role(Role::Described(spoken))
        }
    };
    let about = note(say!(words, about)).centred();
    let caption = column([code_or_warning.centred(), about]).gap(4.0).centred();
    let mut body = if is_short {
        vec![row([qr, caption.stretch()]).gap(16.0)]
    } else {
        vec![row([qr]).centred(), caption]
    };
    body.extend(
        notifications.switch(&words).filter(|_| kind == InviteMenu::Public && !client.is_full),
    );
    let message = match kind {
        InviteMenu::Private => link,
        InviteMenu::Public if client.is_full => format!("{} {link}", say!(words, "sent-watch")),
        InviteMenu::Public => format!("{} {link}", say!(words, "sent-live")),
    };
    let footer = vec![words.button(label, SendInvite(kind, message)).primary().single_press()];
    let width = if is_short { 520.0 } else { 400.0 };
    Card { title: say!(words, title), width, body, footer, ..default() }
}
