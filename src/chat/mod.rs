//! Commands in, cards out. A front door hands each [`Request`] to [`Chat::handle`]; `answers/`
//! replies to it, `cards/` says how tables look, and `delivery/` keeps their messages current.

mod answers;
mod card;
mod cards;
mod commands;
mod delivery;
mod door;
mod gate;
mod pen;
mod press;
mod request;
mod spec;
#[cfg(test)]
pub mod tests;
mod visit;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;

pub use card::{Card, Control, File, Form, Item};
pub use commands::commands;
pub use door::{Answer, Door, DoorError, Responder, Visibility};
pub use request::{
    Account, Input, Invocation, Permission, Permissions, Request, Source, Upload, Value, Venue,
};
pub use spec::{Command, Name, Parameter, Scope, Takes};

use self::delivery::Courier;
use self::gate::Gate;
use self::visit::Visit;
use crate::hall::{Error, Hall};
use crate::store::Fault;
use crate::words::{Phrase, say};

/// A request still unanswered after this long gets a placeholder, within Discord's three seconds.
const PLACEHOLDER_AFTER: Duration = Duration::from_secs(2);
/// For each of the two steps of shutting down.
const LAST_CALL: Duration = Duration::from_millis(1_500);

pub struct Chat {
    hall: Arc<Hall>,
    door: Arc<dyn Door>,
    courier: Arc<Courier>,
    gate: Gate,
}

impl Chat {
    /// `rate` is the commands and clicks allowed to one person in 10 s; 0 is no limit.
    pub fn start(hall: Arc<Hall>, door: Arc<dyn Door>, rate: u32) -> Arc<Self> {
        let courier = Courier::start(hall.clone(), door.clone());
        Arc::new(Self { hall, door, courier, gate: Gate::new(rate) })
    }

    /// Answers the request, unless it has been seen before.
    pub async fn handle(&self, request: Request, responder: &dyn Responder) {
        if self.gate.has_seen(request.id) {
            return;
        }
        let visit = Visit::new(self, &request, responder);
        let served = match self.gate.admit(&request) {
            Ok(_place) => Self::serve(&visit).await,
            Err(reason) => Err(reason),
        };
        if let Err(reason) = served {
            visit.refuse(&reason).await;
        }
    }

    async fn serve(visit: &Visit<'_>) -> Result<(), Phrase> {
        let mut answering = Box::pin(AssertUnwindSafe(visit.answer()).catch_unwind());
        let answered = match timeout(PLACEHOLDER_AFTER, &mut answering).await {
            Ok(answered) => answered,
            Err(_) => tokio::join!(answering, visit.defer(Visibility::Ephemeral)).0,
        };
        answered.map_err(|_| say!("fault"))?.map_err(|error| match error {
            Error::Refused(reason) => reason,
            Error::Stale => say!("stale"),
            Error::NoSuchTable => say!("no-such-table"),
            Error::SetAside => say!("set-aside"),
            Error::Fault(Fault::Repeated) => say!("repeated"),
            Error::Fault(Fault::Busy) => say!("busy"),
            Error::Fault(Fault::Closed) => say!("restarting"),
            Error::Fault(fault) => {
                tracing::error!(%fault, "a request failed");
                say!("not-saved")
            }
        })
    }

    /// Finishes what is in flight, then closes the hall.
    pub async fn shut_down(&self) {
        let _ = timeout(LAST_CALL, self.gate.close()).await;
        let _ = timeout(LAST_CALL, self.courier.finish()).await;
        self.hall.close().await;
    }
}
