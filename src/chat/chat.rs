use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;

use super::context::Context;
use super::exchange::Exchange;
use super::gate::Gate;
use super::reply::{Answered, Reply};
use super::screens::Screens;
use super::{Command, Door, Input, Request, Responder, Visibility, buttons, commands, guest};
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
    pub(super) screens: Arc<Screens>,
    commands: Vec<Command>,
    gate: Gate,
}

impl Chat {
    /// `rate` is the commands and clicks allowed to one person in 10 s; 0 is no limit.
    pub fn start(hall: Arc<Hall>, door: Arc<dyn Door>, rate: u32) -> Arc<Self> {
        let screens = Screens::start(&hall, door.clone());
        Arc::new(Self { hall, door, screens, commands: commands(), gate: Gate::new(rate) })
    }

    /// Answers the request, unless it has been seen before.
    pub async fn handle(&self, request: Request, responder: &dyn Responder) {
        if self.gate.has_seen(request.id) {
            return;
        }
        let exchange = &Exchange::new(&request, responder);
        let cx = Context {
            request: &request,
            hall: &self.hall,
            door: &*self.door,
            screens: &self.screens,
            guest_table: Mutex::default(),
            exchange,
        };
        let place = self.gate.admit(&request);
        let reply = match &place {
            Ok(_) => self.reply_in_time(&cx).await,
            Err(reason) => Err(reason.clone()),
        };
        let refusal = |reason| match request.input {
            Input::Complete { .. } => Reply::Nothing,
            Input::Command(_) | Input::Control { .. } => cx.tell(&reason).refusing(&request),
        };
        reply.unwrap_or_else(refusal).send(exchange).await;
        if let Err(error) = Box::pin(guest::follow_up(&cx)).await {
            tracing::warn!(%error, "a board in a guest channel was not renewed");
        }
    }

    /// The reply, or the reason why there is none.
    async fn reply_in_time(&self, cx: &Context<'_>) -> Result<Reply, Phrase> {
        let mut replying = Box::pin(AssertUnwindSafe(self.reply(cx)).catch_unwind());
        let replied = match timeout(PLACEHOLDER_AFTER, &mut replying).await {
            Ok(replied) => replied,
            Err(_) => tokio::join!(replying, cx.defer(Visibility::Ephemeral)).0,
        };
        replied.map_err(|_| say!("fault"))?.map_err(|error| match error {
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

    async fn reply(&self, cx: &Context<'_>) -> Answered {
        match &cx.request.input {
            Input::Command(invocation) => {
                Command::find(&self.commands, invocation)?.run(cx, invocation).await
            }
            Input::Complete { invocation, focused } => {
                Command::find(&self.commands, invocation)?.complete(cx, invocation, focused).await
            }
            Input::Control { id, values, .. } => buttons::press(cx, id, values).await,
        }
    }

    /// Finishes what is in flight, then closes the hall.
    pub async fn shut_down(&self) {
        let _ = timeout(LAST_CALL, self.gate.close()).await;
        let _ = timeout(LAST_CALL, self.screens.finish()).await;
        self.hall.close().await;
    }
}
