//! Accepting connections. `axum::serve` would bound neither their number, their buffers nor their
//! idle time.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use crate::server::report;

/// How long a connection may take over a request's head, and again over its body.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// This also bounds a request's head.
const BUFFER_BYTES: usize = 16 << 10;
/// Files that the database and the site may have open, beyond the connections.
const SPARE_FILES: u64 = 256;
const AFTER_FAILURE: Duration = Duration::from_millis(100);

/// The address at a connection's other end.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Serves for ever, with at most `most` connections at once.
pub async fn serve(listener: TcpListener, router: Router, most: u32) {
    let places = Arc::new(Semaphore::new(room_for(most)));
    while let Ok(place) = places.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let router = router.clone();
                tokio::spawn(async move {
                    converse(stream, Peer(peer.ip()), router).await;
                    drop(place);
                });
            }
            Err(cause) => {
                report(format_args!("cannot accept a connection: {cause}"));
                tokio::time::sleep(AFTER_FAILURE).await;
            }
        }
    }
}

/// Raises the limit on open files, which is often 1,024, and tells how many connections it allows.
fn room_for(wanted: u32) -> usize {
    let wanted = u64::from(wanted);
    let files = rlimit::increase_nofile_limit(wanted + SPARE_FILES).unwrap_or(u64::MAX);
    let room = files.saturating_sub(SPARE_FILES).clamp(1, wanted);
    if room < wanted {
        report(format_args!("the system's limit on open files allows only {room} connections"));
    }
    room as usize
}

async fn converse(stream: TcpStream, peer: Peer, router: Router) {
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(BUFFER_BYTES);
    // Lines drop all the time, and the client asks again.
    http.serve_connection(TokioIo::new(stream), service).await.ok();
}
