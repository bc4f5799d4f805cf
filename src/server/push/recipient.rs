//! A [`Recipient`] is a subscription that has been checked. Anyone can send a subscription, so the
//! server must not post to whatever address it names.

use axum::http::Uri;
use axum::http::uri::Authority;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use web_push_native::Auth;
use web_push_native::p256::PublicKey;

use crate::live::PushSubscription;

/// The push services of Chrome and its kin, Firefox, Safari and Edge. Their subdomains count too.
const KNOWN_DOMAINS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "push.services.mozilla.com",
    "push.apple.com",
    "notify.windows.com",
];
const MAX_ENDPOINT_BYTES: usize = 1024;

/// The error for a subscription that the server will not post to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SubscriptionError {
    #[error("`endpoint` must be an https:// URL of at most {MAX_ENDPOINT_BYTES} bytes")]
    NotHttps,
    #[error("`endpoint` is at no push service that this server knows")]
    UnknownService,
    #[error("`keys.p256dh` must be a P-256 public key, in base 64 for URLs")]
    BadKey,
    #[error("`keys.auth` must be 16 bytes, in base 64 for URLs")]
    BadAuth,
}

/// A recipient is where a message is posted, and the keys with which it is encrypted.
pub struct Recipient {
    pub endpoint: Uri,
    pub key: PublicKey,
    pub auth: Auth,
}

impl Recipient {
    /// `other_hosts` are the push services that the operator has added.
    pub fn of(
        PushSubscription { endpoint, keys }: &PushSubscription,
        other_hosts: &[Authority],
    ) -> Result<Recipient, SubscriptionError> {
        let is_https =
            |url: &Uri| url.scheme_str() == Some("https") && endpoint.len() <= MAX_ENDPOINT_BYTES;
        let endpoint = endpoint.parse().ok().filter(is_https).ok_or(SubscriptionError::NotHttps)?;
        if !endpoint.authority().is_some_and(|it| is_known(it) || other_hosts.contains(it)) {
            return Err(SubscriptionError::UnknownService);
        }
        let decode = |text| BASE64_URL_SAFE_NO_PAD.decode(text).unwrap_or_default();
        let key = PublicKey::from_sec1_bytes(&decode(&keys.p256dh));
        let auth = <[u8; 16]>::try_from(decode(&keys.auth));
        Ok(Recipient {
            endpoint,
            key: key.map_err(|_| SubscriptionError::BadKey)?,
            auth: auth.map_err(|_| SubscriptionError::BadAuth)?.into(),
        })
    }
}

/// An authority with a port or a user is never known.
fn is_known(authority: &Authority) -> bool {
    let is_within = |domain| {
        let subdomain = authority.host().strip_suffix(domain);
        subdomain.is_some_and(|it| it.is_empty() || it.ends_with('.'))
    };
    authority.as_str() == authority.host() && KNOWN_DOMAINS.into_iter().any(is_within)
}

#[cfg(test)]
mod tests {
    use super::SubscriptionError::*;
    use super::*;
    use crate::live::PushKeys;

    /// The subscription has no keys, so an endpoint that is allowed gives `BadKey`.
    fn error_for(endpoint: &str) -> Option<SubscriptionError> {
        let keys = PushKeys { p256dh: String::new(), auth: String::new() };
        let subscription = PushSubscription { endpoint: endpoint.to_owned(), keys };
        Recipient::of(&subscription, &[Authority::from_static("push.example:8443")]).err()
    }

    #[test]
    fn only_a_push_services_own_hosts_are_allowed() {
        for (endpoint, error) in [
            ("https://fcm.googleapis.com/fcm/send/a", BadKey),
            ("https://updates.push.services.mozilla.com/wpush/v2/a", BadKey),
            ("https://web.push.apple.com/a", BadKey),
            ("https://wns2-par02p.notify.windows.com/w/?token=a", BadKey),
            ("https://push.example:8443/a", BadKey),
            ("https://push.example/a", UnknownService),
            ("https://fcm.googleapis.com.example/a", UnknownService),
            ("https://otherpush.apple.com/a", UnknownService),
            ("https://fcm.googleapis.com@push.example/a", UnknownService),
            ("https://fcm.googleapis.com:8443/a", UnknownService),
            ("https://push.example/.push.apple.com", UnknownService),
            ("http://fcm.googleapis.com/a", NotHttps),
            ("fcm.googleapis.com", NotHttps),
            (&format!("https://web.push.apple.com/{}", "a".repeat(1000)), NotHttps),
        ] {
            assert_eq!(error_for(endpoint), Some(error), "{endpoint}");
        }
    }
}
