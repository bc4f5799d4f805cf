//! A [`Client`] is one device's HTTP client for a node.

use std::error::Error;
use std::net::SocketAddr;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::{HeaderMap, Request};
use hyper_util::client::legacy::{self, connect::HttpConnector};
use hyper_util::rt::TokioExecutor;
use selus::internal::live::{ErrorBody, SeatToken, Snapshot};
use serde::Serialize;
use tokio::sync::watch;

/// Only a server that never answers takes this long.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(120);

pub type TransportError = Box<dyn Error + Send + Sync>;

#[derive(Clone)]
pub struct Client {
    address: watch::Receiver<Option<SocketAddr>>,
    http: legacy::Client<HttpConnector, String>,
    headers: HeaderMap,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Client {
    pub fn new(address: watch::Receiver<Option<SocketAddr>>) -> Client {
        let http = legacy::Client::builder(TokioExecutor::new()).build_http();
        Client { address, http, headers: HeaderMap::new() }
    }

    /// The same client, connecting from another loopback address.
    #[cfg(target_os = "linux")]
    pub fn at(self, own: &str) -> Client {
        let mut connector = HttpConnector::new();
        connector.set_local_address(Some(own.parse().unwrap()));
        Client { http: legacy::Client::builder(TokioExecutor::new()).build(connector), ..self }
    }

    /// The same client, speaking HTTP/2 as a proxy may. Its clones share one connection.
    pub fn over_http2(self) -> Client {
        let mut connector = HttpConnector::new();
        // As Caddy does. Otherwise a request waits until the poll before it is acknowledged.
        connector.set_nodelay(true);
        let http = legacy::Client::builder(TokioExecutor::new()).http2_only(true).build(connector);
        Client { http, ..self }
    }

    pub fn with_header(mut self, name: &'static str, value: &str) -> Client {
        self.headers.insert(name, value.parse().unwrap());
        self
    }

    pub fn with_token(self, token: &SeatToken) -> Client {
        self.with_header("authorization", &format!("Bearer {}", token.reveal()))
    }

    /// Waits while the node is down.
    pub async fn address(&self) -> SocketAddr {
        self.address.clone().wait_for(Option::is_some).await.unwrap().unwrap()
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, String::new()).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: impl Serialize) -> Reply {
        self.send("POST", path, serde_json::to_string(&body).unwrap()).await.unwrap()
    }

    pub async fn send(
        &self,
        method: &str,
        path: &str,
        body: String,
    ) -> Result<Reply, TransportError> {
        let exchange = async {
            let url = format!("http://{}{path}", self.address().await);
            let mut request = Request::builder().method(method).uri(url).body(body)?;
            request.headers_mut().clone_from(&self.headers);
            let (head, body) = self.http.request(request).await?.into_parts();
            let body = String::from_utf8(body.collect().await?.to_bytes().into())?;
            Ok(Reply { status: head.status.as_u16(), headers: head.headers, body })
        };
        tokio::time::timeout(REQUEST_TIMEOUT, exchange).await.expect("the server answers")
    }
}

impl Reply {
    #[track_caller]
    pub fn snapshot(&self) -> Snapshot {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        let ErrorBody { error, .. } = serde_json::from_str(&self.body).unwrap();
        assert!(error.contains(cause), "`{error}` does not say `{cause}`");
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
