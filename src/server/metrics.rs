//! The server's [`Metrics`], and the private address that gives them in Prometheus's text format.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use prometheus::{
    HistogramVec, IntCounterVec, IntGauge, Registry, TEXT_FORMAT, TextEncoder, histogram_opts, opts,
};
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::push::PushOutcome;
use super::store::GameStore;

/// Only this machine can reach it.
pub const DEFAULT_ADDRESS: SocketAddr =
    SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 9464));
/// The last is for polls, which wait for a change.
const SECONDS_BUCKETS: [f64; 9] = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 30.0];
const COUNT_TIMEOUT: Duration = Duration::from_secs(1);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_secs(1);

/// The metrics of one node.
pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    request_seconds: HistogramVec,
    pushes: IntCounterVec,
    pub connections: IntGauge,
    games: IntGauge,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Metrics> {
        let requests = opts!("selus_requests_total", "The requests that were answered.");
        let seconds = histogram_opts!(
            "selus_request_seconds",
            "The time until a request was answered.",
            SECONDS_BUCKETS.to_vec()
        );
        let pushes = opts!("selus_pushes_total", "The notifications that were due.");
        let metrics = Metrics {
            registry: Registry::new(),
            requests: IntCounterVec::new(requests, &["route", "status"])?,
            request_seconds: HistogramVec::new(seconds, &["route"])?,
            pushes: IntCounterVec::new(pushes, &["outcome"])?,
            connections: IntGauge::new("selus_connections", "The open connections.")?,
            games: IntGauge::new("selus_games", "The games in the database.")?,
        };
        metrics.registry.register(Box::new(metrics.requests.clone()))?;
        metrics.registry.register(Box::new(metrics.request_seconds.clone()))?;
        metrics.registry.register(Box::new(metrics.connections.clone()))?;
        metrics.registry.register(Box::new(metrics.pushes.clone()))?;
        metrics.registry.register(Box::new(metrics.games.clone()))?;
        Ok(metrics)
    }

    pub fn count_request(&self, route: &str, status: StatusCode, time: Duration) {
        self.requests.with_label_values(&[route, status.as_str()]).inc();
        self.request_seconds.with_label_values(&[route]).observe(time.as_secs_f64());
    }

    pub fn count_push(&self, outcome: PushOutcome) {
        let label = match outcome {
            PushOutcome::Sent => "sent",
            PushOutcome::Gone => "gone",
            PushOutcome::Failed => "failed",
        };
        self.pushes.with_label_values(&[label]).inc();
    }

    /// While the database fails or stalls, the games keep their last count, and the rest is still given.
    async fn text(&self, store: &GameStore) -> Result<String, StatusCode> {
        if let Ok(Ok(games)) = timeout(COUNT_TIMEOUT, store.count()).await {
            self.games.set(games);
        }
        let text = TextEncoder::new().encode_to_string(&self.registry.gather());
        text.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    }
}

/// Serves `/metrics` from now on.
pub async fn listen(
    address: SocketAddr,
    metrics: Arc<Metrics>,
    store: Arc<GameStore>,
) -> io::Result<()> {
    let listener = TcpListener::bind(address).await?;
    tracing::info!("the metrics are at http://{}/metrics", listener.local_addr()?);
    let page = async move || ([(CONTENT_TYPE, TEXT_FORMAT)], metrics.text(&store).await);
    let service = TowerToHyperService::new(Router::new().route("/metrics", get(page)));
    tokio::spawn(async move {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            };
            let mut http = http1::Builder::new();
            tokio::spawn(
                http.timer(TokioTimer::new())
                    .serve_connection(TokioIo::new(stream), service.clone()),
            );
        }
    });
    Ok(())
}
