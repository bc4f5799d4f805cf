//! This module serves `live.json`, which tells a page the URL of its server.
//!
//! A URL built from request headers goes back only to their sender, so the headers need no trust.

use axum::Json;
use axum::extract::State;
use axum::http::header::{HOST, ORIGIN, REFERER};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};

use super::AppState;
use super::connections::client_of;
use crate::live::SiteConfig;
use crate::server::api_error::{ApiError, ApiResult};
use crate::server::ip::is_local_host_name;

pub async fn site_config(
    State(state): State<AppState>,
    request: Parts,
) -> ApiResult<Json<SiteConfig>> {
    let folder = folder_of_page(&request.headers).filter(|_| state.public_url.is_none());
    let server = folder.map_or_else(|| server_url(&state, &request), Ok)?;
    Ok(Json(SiteConfig { server }))
}

/// The `--public-url`, or else the URL that the request was sent to.
pub fn server_url(state: &AppState, request: &Parts) -> ApiResult<String> {
    if let Some(known) = &state.public_url {
        return Ok(known.to_string());
    }
    let first = |name: &str| first_value(&request.headers, name);
    let host = first("x-forwarded-host").or(first(HOST.as_str())).ok_or(ApiError::BadHost)?;
    let host: Authority = host.parse().map_err(|_| ApiError::BadHost)?;
    // A direct client may call this machine `localhost`, for example through a tunnel.
    let is_direct = client_of(request).is_ok_and(|it| it.is_local() || !it.is_forwarded);
    if is_local_host_name(host.host()) && !is_direct {
        state.public_url_log.report(ApiError::NoPublicUrl);
        return Err(ApiError::NoPublicUrl);
    }
    let scheme = if first("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    Ok(format!("{scheme}://{host}"))
}

/// The game's own page is in the same folder as `live.json`, and its URL has the scheme, port and
/// path that a proxy may have dropped. Only a page on another site sends `Origin`.
fn folder_of_page(headers: &HeaderMap) -> Option<String> {
    if headers.contains_key(ORIGIN) {
        return None;
    }
    let page: Uri = headers.get(REFERER)?.to_str().ok()?.parse().ok()?;
    let (folder, _) = page.path().rsplit_once('/')?;
    Some(format!("{}://{}{folder}", page.scheme()?, page.authority()?))
}

/// In a list from several proxies, the first value is from the one that the client connected to.
fn first_value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim)
}
