//! The kinds of game, each with the data that only it needs.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::journey::{self, ChallengeAttempt, Stop};
use crate::live::ClientState;

/// Where and how a game is played.
#[derive(Clone, Debug, PartialEq)]
pub enum GameKind {
    /// On this device, against the computer or between two people.
    Local {
        /// The two people sit across from each other, so the far one's texts are upside down.
        face_to_face: bool,
    },
    /// At the journey's stop with this id.
    Journey { stop: String },
    /// With a remote friend, by a link for each turn.
    ByLink { link: LinkState, has_news: bool },
    /// With a remote friend, through a server.
    Live { client: ClientState, has_news: bool },
}

/// What a game by link keeps beside its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LinkState {
    /// The site that the friend's links lead to, for a device that has none of its own.
    pub site: String,
    /// How many moves the friend has had, and one more for a resignation. `None` before any link.
    pub shared: Option<usize>,
    /// The player has received the game, and has yet to be welcomed.
    pub is_new: bool,
}

impl GameKind {
    pub fn by_link(link: LinkState) -> GameKind {
        GameKind::ByLink { link, has_news: false }
    }

    pub fn live(client: ClientState) -> GameKind {
        GameKind::Live { client, has_news: false }
    }
}

impl Game {
    /// Makes this a game of the journey, if a stop is given.
    pub fn at(mut self, stop: Option<&Stop>) -> Game {
        if let Some(stop) = stop {
            self.kind = GameKind::Journey { stop: stop.id.clone() };
        }
        self
    }

    /// The journey's stop that it is played at, if this release has that stop.
    pub fn stop(&self) -> Option<&'static Stop> {
        if let GameKind::Journey { stop } = &self.kind { journey::stop(stop) } else { None }
    }

    /// The stop, unless the game was begun when that had another board.
    pub fn current_stop(&self) -> Option<&'static Stop> {
        let attempt =
            ChallengeAttempt { record: &self.record, side: self.near_side(), series: self.series };
        self.stop().filter(|stop| stop.challenge().is_none_or(|it| !it.is_outdated(&attempt)))
    }

    pub fn is_face_to_face(&self) -> bool {
        self.kind == GameKind::Local { face_to_face: true }
    }

    /// Changes only a local game.
    pub fn set_face_to_face(&mut self, wanted: bool) {
        if let GameKind::Local { face_to_face } = &mut self.kind {
            *face_to_face = wanted;
        }
    }

    /// Whether it is played by link or live.
    pub fn is_remote(&self) -> bool {
        matches!(self.kind, GameKind::ByLink { .. } | GameKind::Live { .. })
    }

    pub fn link_state(&self) -> Option<&LinkState> {
        if let GameKind::ByLink { link, .. } = &self.kind { Some(link) } else { None }
    }

    pub fn link_state_mut(&mut self) -> Option<&mut LinkState> {
        if let GameKind::ByLink { link, .. } = &mut self.kind { Some(link) } else { None }
    }

    pub fn client_state(&self) -> Option<&ClientState> {
        if let GameKind::Live { client, .. } = &self.kind { Some(client) } else { None }
    }

    pub fn client_state_mut(&mut self) -> Option<&mut ClientState> {
        if let GameKind::Live { client, .. } = &mut self.kind { Some(client) } else { None }
    }

    /// Whether the remote friend has moved or resigned since the game was last open.
    pub fn has_news(&self) -> bool {
        matches!(
            self.kind,
            GameKind::ByLink { has_news: true, .. } | GameKind::Live { has_news: true, .. }
        )
    }

    /// Changes only a remote game.
    pub fn set_news(&mut self, wanted: bool) {
        if let GameKind::ByLink { has_news, .. } | GameKind::Live { has_news, .. } = &mut self.kind
        {
            *has_news = wanted;
        }
    }
}
