//! The HTTP layer accepts connections, routes the API and serves the site's files.

mod api;
mod connection_limiter;
mod connections;
mod extract;
mod invite_page;
mod observe;
mod public_files;
mod site;
mod site_config;

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::X_CONTENT_TYPE_OPTIONS;
use axum::middleware::from_fn_with_state;
use tower_http::set_header::SetResponseHeaderLayer;

use super::game_service::GameService;
use super::health::HealthMonitor;
use super::log::ThrottledLog;
use super::metrics::Metrics;
use super::options::{ServerLimits, ServerOptions};
use super::store::GameStore;
pub use connections::serve;
pub use site::find_site;

/// The state that every API handler shares.
#[derive(Clone)]
struct AppState {
    service: Arc<GameService>,
    health: Arc<HealthMonitor>,
    public_url: Option<Arc<str>>,
    public_url_log: Arc<ThrottledLog>,
    site_url: Option<Arc<str>>,
    limits: ServerLimits,
}

pub fn router(
    service: Arc<GameService>,
    store: Arc<GameStore>,
    site: Option<PathBuf>,
    metrics: Arc<Metrics>,
    options: &ServerOptions,
) -> Router {
    let site_elsewhere = options.site_url.as_deref().filter(|_| site.is_none());
    let api = api::router().merge(invite_page::router(site_elsewhere)).with_state(AppState {
        service,
        health: Arc::new(HealthMonitor::new(store.clone())),
        public_url: options.public_url.as_deref().map(Arc::from),
        public_url_log: Arc::default(),
        site_url: options.site_url.as_deref().map(Arc::from),
        limits: options.limits,
    });
    let router = match site {
        Some(folder) => api.fallback_service(site::router(folder, store.file())),
        None => api.fallback(api::no_such_path),
    };
    // The API's responses hold players' names unescaped, so a browser must never treat one as HTML.
    let nosniff = HeaderValue::from_static("nosniff");
    router
        .layer(SetResponseHeaderLayer::overriding(X_CONTENT_TYPE_OPTIONS, nosniff))
        .layer(from_fn_with_state(metrics, observe::observe))
}
