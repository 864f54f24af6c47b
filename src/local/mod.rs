//! The second front door: a small chat in the browser, on this machine alone. Like the first, it
//! only translates. The page itself is in `assets/local`.

mod asking;
mod card;
mod door;
mod feed;
mod guard;
mod line;
mod page;
mod people;
mod reply;
mod transcript;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};

pub use transcript::Transcript;

use self::door::LocalDoor;
use crate::chat::{self, Chat, Command, DoorError};
use crate::hall::Hall;

/// In bytes. An attached file takes twice its size.
const LARGEST_REQUEST: usize = 160 << 10;

/// A port on 127.0.0.1, taken before anything else is opened.
pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

#[derive(Debug, thiserror::Error)]
pub enum PortError {
    #[error(
        "port {0} is already in use, perhaps by another Turnhall. \
         Stop that, or pick another port with `turnhall local --port N`"
    )]
    Busy(u16),
    #[error("cannot listen on port {0}: {1}. Pick another port with `turnhall local --port N`")]
    Refused(u16, io::Error),
}

/// What every route shares.
struct Site {
    chat: Arc<Chat>,
    commands: Vec<Command>,
    door: Arc<LocalDoor>,
    hall: Arc<Hall>,
}

/// A request that the page would not have made, or a transcript that cannot be written.
struct Failure(StatusCode, String);

impl Listener {
    /// Port 0 picks a free one.
    pub fn bind(port: u16) -> Result<Self, PortError> {
        let bind = || {
            let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            socket.set_nonblocking(true)?;
            Ok(Self { address: socket.local_addr()?, socket })
        };
        bind().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => PortError::Busy(port),
            _ => PortError::Refused(port, error),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Hosts the page until `stop` completes.
    pub async fn serve(
        self,
        hall: Arc<Hall>,
        transcript: Transcript,
        user_rate: u32,
        stop: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let socket = tokio::net::TcpListener::from_std(self.socket)?;
        let door = Arc::new(LocalDoor::new(transcript));
        let chat = Chat::start(hall.clone(), door.clone(), user_rate);
        hall.connected().await;
        let site = Site { chat: chat.clone(), commands: chat::commands(), door, hall };
        // The feeds never end, so there is no waiting for connections to close.
        tokio::select! {
            served = axum::serve(socket, routes(site, self.address.port())) => served?,
            () = stop => {}
        }
        chat.shut_down().await;
        Ok(())
    }
}

fn routes(site: Site, port: u16) -> Router {
    Router::new()
        .route("/", get(page::index))
        .route("/{name}", get(page::asset))
        .route("/showcase/{game}", get(page::showcase))
        .route("/files/{message}/{digest}/{name}", get(feed::file))
        .route("/api/hall", get(page::hall))
        .route("/api/feed", get(feed::follow))
        .route("/api/send", post(asking::send))
        .route("/api/complete", post(asking::complete))
        .route("/api/use", post(asking::use_control))
        .route("/api/dismiss", post(asking::dismiss))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::from_fn_with_state(port, guard::admit))
        .with_state(Arc::new(site))
}

impl Failure {
    fn no_such(thing: &str) -> Self {
        Self(StatusCode::NOT_FOUND, format!("There is no such {thing}."))
    }

    fn internal(error: &dyn std::error::Error) -> Self {
        tracing::error!(%error, "a request from the page failed");
        Self(StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
    }
}

impl From<DoorError> for Failure {
    fn from(error: DoorError) -> Self {
        Self::internal(&error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}
