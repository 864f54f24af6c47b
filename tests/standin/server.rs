//! HTTPS, as discord.com and as its store of uploads.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Json, Response};
use axum::routing::get;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;
use tokio_rustls::server::TlsStream;

use super::faults::{Allowance, Block, Effect};
use super::routes::{Refusal, Sent, Uploads};
use super::world::{Call, Id, World};
use super::{Discord, TOKEN};

const LARGEST_REQUEST: usize = 25 << 20;

/// A throwaway authority in PEM, and a server that it vouches for.
pub fn certify() -> (String, TlsAcceptor) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "stand-in authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let names =
        CertificateParams::new(["discord.com".into(), "cdn.discordapp.com".into()]).unwrap();
    let chain = vec![names.signed_by(&key, &authority).unwrap().into()];
    let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
    #[expect(deprecated, reason = "loopback needs no post-quantum key exchange")]
    let mut provider = ring::default_provider();
    // The others are slow in a debug build.
    provider.kx_groups = vec![ring::kx_group::X25519];
    let config = ServerConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key)
        .unwrap();
    (authority.pem(), Arc::new(config).into())
}

/// Connections whose handshakes are done.
struct Secured(mpsc::UnboundedReceiver<(TlsStream<TcpStream>, SocketAddr)>, SocketAddr);

impl axum::serve::Listener for Secured {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        match self.0.recv().await {
            Some(connection) => connection,
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        Ok(self.1)
    }
}

pub async fn serve(discord: Discord, listener: TcpListener, tls: TlsAcceptor) {
    let (secured, connections) = mpsc::unbounded_channel();
    let connections = Secured(connections, discord.0.rest);
    let routes = Router::new().route("/attachments/{id}/{name}", get(upload)).fallback(api);
    tokio::spawn(axum::serve(connections, routes.with_state(discord)).into_future());
    while let Ok((socket, peer)) = listener.accept().await {
        let _ = socket.set_nodelay(true);
        let (handshake, secured) = (tls.accept(socket), secured.clone());
        tokio::spawn(
            async move { handshake.await.map(|stream| secured.send((stream, peer)).is_ok()) },
        );
    }
}

async fn upload(State(discord): State<Discord>, Path((id, _)): Path<(Id, String)>) -> Response {
    discord.world().uploads.get(&id).cloned().ok_or(StatusCode::NOT_FOUND).into_response()
}

async fn api(State(discord): State<Discord>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    // The bot may be killed in mid-request.
    let Ok(bytes) = axum::body::to_bytes(body, LARGEST_REQUEST).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
    let (body, uploads) = read_body(header(CONTENT_TYPE), bytes).await.unwrap_or_default();
    let authorized = header(AUTHORIZATION).strip_prefix("Bot ") == Some(TOKEN);
    let with_response = matches!(head.uri.query(), Some("with_response=true" | "with_response=1"));
    let (response, delay) = discord.change(|world| {
        let path = head.uri.path().trim_start_matches("/api/v10").into();
        let call =
            Call { method: head.method.to_string(), path, body, at: Instant::now(), status: 0 };
        world.take(call, &uploads, authorized, with_response)
    });
    if let Some(delay) = delay {
        tokio::time::sleep(delay).await;
    }
    response
}

impl World {
    /// The answer to a request, and how long it is held back.
    fn take(
        &mut self,
        mut call: Call,
        uploads: &Uploads,
        authorized: bool,
        with_response: bool,
    ) -> (Response, Option<Duration>) {
        let block = self.faults.block;
        let (effect, allowance) = if block.is_some() { (None, None) } else { self.fate(&call) };
        let mut work = || self.route(&Sent { call: &call, uploads, with_response });
        let (mut response, delay) = match effect {
            _ if let Some(block) = block => (block.into_response(), None),
            _ if call.is_counted() && !authorized => (Refusal(401, 0).into_response(), None),
            None => (work(), None),
            Some(Effect::Slow(delay)) => (work(), Some(delay)),
            Some(Effect::LoseAnswer) => {
                work();
                ((StatusCode::BAD_GATEWAY, "<html>Bad gateway</html>").into_response(), None)
            }
            Some(Effect::Refuse(status, code)) => (Refusal(status, code).into_response(), None),
            Some(Effect::Limit { wait, global }) => (too_many(wait, global), None),
            Some(Effect::Hang) => (Response::default(), Some(Duration::from_hours(1))),
        };
        response.headers_mut().extend(allowance.iter().flat_map(Allowance::headers));
        call.status = if effect == Some(Effect::Hang) { 0 } else { response.status().as_u16() };
        self.calls.push(call);
        self.received += 1;
        (response, delay.or(Some(self.faults.latency).filter(|latency| !latency.is_zero())))
    }
}

impl IntoResponse for Block {
    fn into_response(self) -> Response {
        match self {
            Self::Ban => Refusal(429, 0).into_response(),
            Self::Page => (StatusCode::TOO_MANY_REQUESTS, "error code: 1015").into_response(),
            Self::Request => Refusal(403, 40_333).into_response(),
        }
    }
}

impl Allowance {
    fn headers(&self) -> HeaderMap {
        let seconds = format!("{:.3}", self.reset_after.as_secs_f64() + 0.001);
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-limit", self.limit.into());
        headers.insert("x-ratelimit-remaining", self.remaining.into());
        headers.insert("x-ratelimit-reset-after", seconds.parse().unwrap());
        headers
    }
}

fn too_many(wait: Duration, global: bool) -> Response {
    let headers = [
        ("retry-after", (wait.as_secs() + 1).to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.into()),
    ];
    let body =
        json!({ "message": "Slow down", "retry_after": wait.as_secs_f64(), "global": global });
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}

/// The JSON of a request, and its files by their numbers.
async fn read_body(content_type: &str, bytes: Bytes) -> Option<(Value, Uploads)> {
    if content_type == "application/json" {
        return Some((serde_json::from_slice(&bytes).ok()?, Uploads::new()));
    }
    let whole = futures_util::stream::iter([Ok::<_, Infallible>(bytes)]);
    let mut parts = multer::Multipart::new(whole, multer::parse_boundary(content_type).ok()?);
    let (mut body, mut uploads) = (Value::Null, Uploads::new());
    while let Some(part) = parts.next_field().await.ok()? {
        let (name, file_name) = (part.name()?.to_owned(), part.file_name().map(String::from));
        let content = part.bytes().await.ok()?;
        if name == "payload_json" {
            body = serde_json::from_slice(&content).ok()?;
        } else {
            let number = name.strip_prefix("files[")?.strip_suffix(']')?;
            uploads.insert(number.into(), (file_name?, content[..].into()));
        }
    }
    Some((body, uploads))
}
