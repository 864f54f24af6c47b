//! `turnhall doctor`: tries the set-up against Discord, through the code that the bot runs on.

mod channel;
mod portal;
mod report;
mod tap;

use std::num::NonZero;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use serenity::http::Route;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::timeout;

pub use report::Report;

use super::Error;
use super::application::Application;
use super::door::Discord;
use super::events::{Event, ServerEvent};
use super::failure::Failure;
use super::logins::GatewayInfo;
use super::relay::Status;
use super::shards::Shards;
use crate::settings::Settings;
use channel::Trial;

/// Begins the ids of the doctor's controls, which a running bot hears of too and leaves alone.
pub(super) const CONTROL_PREFIX: &str = "doctor:";
const LOGIN_TIMEOUT: Duration = Duration::from_secs(15);

/// What is checked besides the application and the gateway.
#[derive(Clone, Copy)]
pub struct Plan {
    pub channel: Option<NonZero<u64>>,
    pub tap: bool,
    /// A bot is using the database, and so has tried to register its commands.
    pub bot_is_running: bool,
}

/// A session of the gateway, beside any that a running bot has.
struct Session {
    _shards: Shards,
    events: UnboundedReceiver<Event>,
    servers: usize,
}

/// Whatever has been posted is removed, even if `stop` cuts the checks short.
pub async fn examine(
    settings: &Settings,
    plan: Plan,
    stop: impl Future<Output = ()>,
    report: &Report,
) {
    let mut stop = pin!(async {
        stop.await;
        report.fail("doctor", "stopped before the checks were done");
    });
    let identified = tokio::select! {
        identified = identify(settings, report) => identified,
        () = &mut stop => None,
    };
    let Some((discord, application)) = identified else { return };
    let mut trial = Trial::new(&discord, report);
    let checks = async {
        let session = log_in(settings, &discord, report).await;
        portal::check(&application, session.as_ref().map(|session| session.servers), report);
        portal::check_commands(&discord, plan.bot_is_running, report).await;
        let Some(channel) = plan.channel else { return };
        if trial.run(channel.into()).await
            && let Some(mut session) = session.filter(|_| plan.tap)
        {
            tap::check(&mut trial, channel.into(), &mut session.events).await;
        }
    };
    tokio::select! {
        () = checks => {}
        () = stop => {}
    }
    trial.clean_up().await;
}

async fn identify(settings: &Settings, report: &Report) -> Option<(Discord, Application)> {
    let rest = super::connect(settings).inspect_err(|error| report.fail("settings", error)).ok()?;
    match Application::get(&rest).await {
        Ok(application) => {
            let Application { id, name, .. } = &application;
            report.pass("token", format_args!("it belongs to {name}, application {id}"));
            return Some((Discord::new(rest, *id), application));
        }
        Err(Failure::Refused(StatusCode::UNAUTHORIZED, _)) => {
            report.fail("token", Error::TokenRefused);
        }
        Err(failure @ Failure::Blocked) => report.fail(
            "token",
            format_args!("{failure}. A ban lasts from an hour to a day; another address avoids it"),
        ),
        Err(failure) => report.fail(
            "token",
            format_args!("Discord did not answer: {failure}. Check that discord.com is in reach"),
        ),
    }
    None
}

async fn log_in(settings: &Settings, discord: &Discord, report: &Report) -> Option<Session> {
    let fail = |why: &dyn std::fmt::Display| report.fail("gateway", why);
    let info = discord.rest.get::<GatewayInfo>(Route::GatewayBot).await;
    let info = info.inspect_err(|why| fail(&format_args!("it has no address: {why}"))).ok()?;
    let logins = info.allowance.remaining;
    if !info.wait().is_zero() {
        fail(&format_args!(
            "only {logins} of the day's logins remain, so none was spent. Find what keeps \
             restarting the bot"
        ));
        return None;
    }
    let (heard, mut events) = mpsc::unbounded_channel();
    let on_event = Arc::new(move |event| drop(heard.send(event)));
    let standin = settings.standin.as_ref().map(|standin| standin.gateway);
    let shards = Shards::start(&discord.rest, &info, standin, on_event);
    let mut shards = shards.inspect_err(|error| fail(error)).ok()?;
    for _ in 0..shards.count {
        match timeout(LOGIN_TIMEOUT, shards.status()).await {
            Ok(Status::LoggedIn) => continue,
            Ok(Status::Refused(code)) => fail(&Error::of_close(code)),
            Ok(_) | Err(_) => fail(&format_args!(
                "no lasting connection to {}. Check that a firewall lets WebSockets out",
                info.url
            )),
        }
        return None;
    }
    let mut servers = 0;
    while let Ok(event) = events.try_recv() {
        if let Event::Server(ServerEvent::Listed(_, listed)) = event {
            servers += listed.len();
        }
    }
    let count = shards.count;
    report
        .pass("gateway", format_args!("logged in (shards: {count}, logins left today: {logins})"));
    Some(Session { _shards: shards, events, servers })
}
