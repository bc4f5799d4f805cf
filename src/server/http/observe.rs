//! Counts and logs each request, by its route. Its path could hold anything that a player has pasted.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::Response;

use crate::server::metrics::Metrics;

/// The route of the site's files, and of any path that matches no other.
const SITE_ROUTE: &str = "site";

pub async fn observe(
    State(metrics): State<Arc<Metrics>>,
    request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    let route = route.as_ref().map_or(SITE_ROUTE, MatchedPath::as_str);
    let (status, time) = (response.status(), start.elapsed());
    metrics.count_request(route, status, time);
    tracing::debug!(route, status = status.as_u16(), ?time, "answered a request");
    response
}
