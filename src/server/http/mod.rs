//! The server as the network sees it.

mod answer;
mod api;
mod connections;
mod extract;
mod site;

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::X_CONTENT_TYPE_OPTIONS;
use tower_http::set_header::SetResponseHeaderLayer;

use super::hall::Hall;
use super::options::Options;
pub use connections::serve;
pub use site::find_site;

/// What every handler of the API has.
#[derive(Clone)]
struct Shared {
    hall: Arc<Hall>,
    public_url: Option<Arc<str>>,
    trusts_forwarded: bool,
    body_bytes: usize,
}

pub fn router(hall: Arc<Hall>, site: Option<PathBuf>, options: &Options) -> Router {
    let api = api::router().with_state(Shared {
        hall,
        public_url: options.public_url.as_deref().map(Arc::from),
        trusts_forwarded: options.trust_forwarded,
        body_bytes: options.limits.body_bytes,
    });
    let router = match site {
        Some(folder) => api.fallback_service(site::router(folder)),
        None => api.fallback(api::no_such_path),
    };
    // Names are in the answers, and no browser may take those for a page.
    let nosniff = HeaderValue::from_static("nosniff");
    router.layer(SetResponseHeaderLayer::overriding(X_CONTENT_TYPE_OPTIONS, nosniff))
}
