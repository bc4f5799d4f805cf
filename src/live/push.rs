//! A [`SubscribeRequest`] asks the server to notify one browser of a game's news, by Web Push.

use serde::{Deserialize, Serialize};

/// This request subscribes a browser to the news of the requester's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubscribeRequest {
    #[serde(flatten)]
    pub subscription: PushSubscription,
    /// The code of the player's language, such as `ru`.
    pub language: String,
}

/// A push subscription is how a browser's push service reaches it. Its JSON is the browser's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushKeys,
}

/// These keys encrypt a message for one browser. They are in base 64 for URLs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}
