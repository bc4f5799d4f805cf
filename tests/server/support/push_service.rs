//! A [`PushService`] stands in, on loopback, for a push service and for the browser behind it.

use std::convert::Infallible;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{HeaderMap, Request, Response};
use hyper_util::rt::TokioIo;
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_rustls::TlsAcceptor;
use web_push_native::p256::SecretKey;

use super::node::CERTIFICATE;
use super::with_deadline;

const BROWSER_SECRET: [u8; 32] = [7; 32];
const BROWSER_AUTH: [u8; 16] = [9; 16];

pub struct PushService {
    /// The value for `--push-host`.
    pub host: String,
    received: mpsc::UnboundedReceiver<Push>,
}

/// A push is one request to the service, with its message decrypted.
#[derive(Debug)]
pub struct Push {
    pub path: String,
    pub headers: HeaderMap,
    pub message: Value,
}

impl PushService {
    /// Leaves its certificate in `folder`, where a server of the tests trusts it.
    pub async fn start(folder: &Path) -> PushService {
        let tls = tls_acceptor(folder);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let host = listener.local_addr().unwrap().to_string();
        let (sender, received) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let Ok(stream) = tls.accept(stream).await else { continue };
                let sender = sender.clone();
                let service = service_fn(move |request| answer(request, sender.clone()));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        });
        PushService { host, received }
    }

    /// The body that subscribes a browser. The service answers with the status that `path` names, and
    /// never if it names none.
    pub fn subscription(&self, path: &str, language: &str) -> Value {
        let key = browser_key().public_key().to_sec1_bytes();
        let [p256dh, auth] = [&*key, &BROWSER_AUTH].map(|it| BASE64_URL_SAFE_NO_PAD.encode(it));
        json!({
            "endpoint": format!("https://{}{path}", self.host), "expirationTime": null,
            "keys": { "p256dh": p256dh, "auth": auth }, "language": language,
        })
    }

    pub async fn next(&mut self) -> Push {
        with_deadline(self.received.recv()).await.unwrap()
    }
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&BROWSER_SECRET).unwrap()
}

async fn answer(
    request: Request<Incoming>,
    received: mpsc::UnboundedSender<Push>,
) -> Result<Response<String>, Infallible> {
    let (head, body) = request.into_parts();
    let body = body.collect().await.unwrap().to_bytes().into();
    let message = web_push_native::decrypt(body, &browser_key(), &BROWSER_AUTH.into()).unwrap();
    let message = serde_json::from_slice(&message).unwrap();
    let path = head.uri.path().to_owned();
    received.send(Push { path: path.clone(), headers: head.headers, message }).ok();
    let Ok(status) = path[1..].parse::<u16>() else { return std::future::pending().await };
    Ok(Response::builder().status(status).header("location", "/201").body(String::new()).unwrap())
}

fn tls_acceptor(folder: &Path) -> TlsAcceptor {
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=push \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE -keyout key.pem -out";
    let mut openssl = Command::new("openssl");
    let made =
        openssl.args(request.split_whitespace()).arg(CERTIFICATE).current_dir(folder).output();
    assert!(made.expect("openssl is installed").status.success());
    let certificate = CertificateDer::from_pem_file(folder.join(CERTIFICATE)).unwrap();
    let key = PrivateKeyDer::from_pem_file(folder.join("key.pem")).unwrap();
    #[expect(deprecated, reason = "the server uses ring too")]
    let config = ServerConfig::builder();
    let config = config.with_no_client_auth().with_single_cert(vec![certificate], key);
    Arc::new(config.unwrap()).into()
}
