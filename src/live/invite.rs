//! An [`Invite`] is the link that opens a live game.

use std::fmt;

use super::server_url::SCHEMES;
use super::{GameCode, SeatToken, ServerUrl};
use crate::record::{ExtendedLink, ReadError};

/// A server's page for an invite has this path, followed by the code.
pub const INVITE_PATH: &str = "/join/";

/// Rewrites the address of an invite's page in `text` as the link that the page leads to.
pub fn with_invite_fragment(text: &str) -> Option<String> {
    let (before, rest) = text.split_at(text.to_ascii_lowercase().find(INVITE_PATH)?);
    let after = &rest[INVITE_PATH.len()..];
    let code = after.split(|it: char| !it.is_ascii_alphanumeric()).next()?.parse().ok()?;
    Some(format!("{before}/{}", Invite { code, seat: None }))
}

/// Finds the page that a Selus link in `text` points to. The query is dropped, because messengers
/// add their own.
pub fn find_site_url(text: &str) -> Option<String> {
    let mut words = text.split(|it: char| it.is_whitespace() || "<>([\"'`*«“".contains(it));
    let is_ours = |(_, fragment): &(_, &str)| {
        ["v=", "game=", "live="].iter().any(|key| fragment.to_lowercase().starts_with(key))
    };
    let (site, _) = words.find_map(|word| word.split_once('#').filter(is_ours))?;
    let site = site.split('?').next().unwrap_or_default();
    if SCHEMES.iter().any(|scheme| site.to_lowercase().starts_with(scheme)) {
        return Some(site.to_owned());
    }
    // A link copied from an address bar may lack the scheme.
    let url: ServerUrl = site.parse().ok()?;
    site.contains('/').then(|| format!("{url}/"))
}

/// An invite names a live game to join or watch. It displays as a link's fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub code: GameCode,
    /// Only the private link that moves a seat to another device has a token.
    pub seat: Option<SeatToken>,
}

impl Invite {
    /// The fragment to send. A release that knows no fresh boards refuses version 3, and so does not join
    /// a game on the wrong board.
    pub fn fragment(&self, has_fresh_board: bool) -> String {
        let version = if has_fresh_board { 3 } else { 2 };
        let seat = self.seat.as_ref().map(|token| format!("&seat={}", token.reveal()));
        format!("#v={version}&live={}{}", self.code, seat.unwrap_or_default())
    }

    /// Reads the invite in a link, or returns `None` if the link is not an invite.
    pub fn from_link(link: &ExtendedLink) -> Result<Option<Invite>, ReadError> {
        let seat = link.read_extra("seat", |token| token.parse().ok())?;
        Ok(link.read_extra("live", |code| code.parse().ok())?.map(|code| Invite { code, seat }))
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.fragment(false))
    }
}
