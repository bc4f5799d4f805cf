//! This module accepts connections and serves HTTP on them.
//!
//! It replaces `axum::serve`, which limits neither their number, their buffers nor their idle time.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::header::{CONNECTION, HOST};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::{http1, http2};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;

use super::connection_limiter::{ConnectionLimiter, ConnectionPermit};
use crate::server::metrics::Metrics;
use crate::server::options::ServerOptions;
use crate::server::proxy::{ClientResult, ProxyConfig};

/// The size of a connection's read buffer, which also limits a request's head.
const BUFFER_BYTES: usize = 16 << 10;
/// A download holds its socket and its file.
const FILES_PER_CONNECTION: u64 = 2;
/// This many file descriptors are reserved for the database.
const SPARE_FILES: u64 = 256;
/// No request in HTTP/1 begins as a connection in HTTP/2 does.
const HTTP2_START: [u8; 4] = *b"PRI ";
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// Returns the client's address, which is added to each request before it is routed.
pub fn client_of(request: &Parts) -> ClientResult {
    *request.extensions.get().expect("each request is given its client")
}

/// The state that all connections share.
struct HttpServer {
    router: TowerToHyperService<Router>,
    proxies: ProxyConfig,
    limiter: Arc<ConnectionLimiter>,
    /// A request in HTTP/2 shares its connection, and so needs a slot of its own.
    http2_slots: Semaphore,
    timeout: Duration,
}

/// Serves connections within the limits. It never returns.
pub async fn serve(
    listener: TcpListener,
    port: u16,
    router: Router,
    metrics: &Metrics,
    options: &ServerOptions,
) {
    let capacity = connection_capacity(options.limits.connections);
    let server = Arc::new(HttpServer {
        router: TowerToHyperService::new(router),
        proxies: ProxyConfig::new(options.trust_forwarded, &options.trusted_proxy, port),
        limiter: ConnectionLimiter::new(capacity),
        http2_slots: Semaphore::new(options.limits.connections as usize),
        timeout: options.limits.timeout(),
    });
    let slots = Arc::new(Semaphore::new(capacity));
    while let Ok(slot) = slots.clone().acquire_owned().await {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(cause) => {
                tracing::error!("cannot accept a connection: {cause}");
                tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            }
        };
        // A proxy's connections are not counted here. Its requests are counted against its clients.
        let client = (!server.proxies.may_be_proxy(peer)).then_some(peer);
        let Ok(permit) = client.map(|client| server.limiter.take(client)).transpose() else {
            continue;
        };
        let server = server.clone();
        let open = metrics.connections.clone();
        tokio::spawn(async move {
            open.inc();
            server.serve_connection(stream, peer).await;
            open.dec();
            drop(permit);
            drop(slot);
        });
    }
}

/// Raises the limit on open files, which is often 1,024, and returns how many connections fit.
fn connection_capacity(wanted: u32) -> usize {
    let wanted = u64::from(wanted);
    let needed_files = wanted * FILES_PER_CONNECTION + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(needed_files).unwrap_or(u64::MAX);
    let capacity = (files.saturating_sub(SPARE_FILES) / FILES_PER_CONNECTION).clamp(1, wanted);
    if capacity < wanted {
        tracing::warn!("the system's limit on open files allows only {capacity} connections");
    }
    capacity as usize
}

impl HttpServer {
    /// A proxy may speak HTTP/2, in which thousands of polls need only a few sockets.
    async fn serve_connection(self: Arc<Self>, stream: TcpStream, peer: IpAddr) {
        stream.set_nodelay(true).ok();
        let mut start = [0; HTTP2_START.len()];
        if self.proxies.may_be_proxy(peer)
            && timeout(self.timeout, stream.peek(&mut start)).await.is_err()
        {
            return;
        }
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(self.timeout));
        let stream = TokioIo::new(Box::pin(stream));
        // A dropped connection is routine and the client retries, so it is not logged.
        if start == HTTP2_START {
            let service = service_fn(|request| self.clone().handle_http2_request(request, peer));
            let mut http = http2::Builder::new(TokioExecutor::new());
            http.timer(TokioTimer::new()).keep_alive_interval(self.timeout);
            Box::pin(http.serve_connection(stream, service)).await.ok();
        } else {
            let service = service_fn(|request| self.handle_request(request, peer));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(self.timeout)
                .max_buf_size(BUFFER_BYTES);
            http.serve_connection(stream, service).await.ok();
        }
    }

    async fn handle_http2_request(
        self: Arc<Self>,
        mut request: Request<Incoming>,
        peer: IpAddr,
    ) -> Result<Response, Infallible> {
        let _slot = self.http2_slots.acquire().await;
        // HTTP/2 has the host in the URL, and the handlers look for it in the headers.
        if let Some(host) = request.uri().authority().and_then(|it| it.as_str().parse().ok()) {
            request.headers_mut().insert(HOST, host);
        }
        self.handle_request(request, peer).await
    }

    async fn handle_request(
        &self,
        mut request: Request<Incoming>,
        peer: IpAddr,
    ) -> Result<Response, Infallible> {
        let client = self.proxies.client_address(peer, request.version(), request.headers());
        request.extensions_mut().insert(client);
        let permit = match client {
            Ok(client) if self.proxies.may_be_proxy(peer) && !client.is_local() => {
                match self.limiter.take(client.ip) {
                    Ok(permit) => permit,
                    Err(error) => return Ok(([(CONNECTION, "close")], error).into_response()),
                }
            }
            _ => return self.router.call(request).await,
        };
        let response = self.router.call(request).await?;
        Ok(response.map(|body| keep_until_sent(body, permit)))
    }
}

/// A download continues after its handler has returned, so the body must own the permit.
fn keep_until_sent(body: Body, permit: ConnectionPermit) -> Body {
    Body::new(body.map_err(move |error| {
        let _owned = &permit;
        error
    }))
}
