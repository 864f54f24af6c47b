//! The Discord front door: it turns interactions into the chat's requests, and cards into
//! messages. It decides nothing about games or tables.

mod application;
mod client;
mod commands;
mod dms;
pub mod doctor;
mod door;
mod events;
mod failure;
mod gateway;
mod interaction;
mod limits;
mod logins;
mod message;
mod payload;
mod permissions;
mod relay;
mod reply;
mod rest;
mod router;
mod servers;
mod shards;
mod tokens;
mod watchdog;
mod welcome;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::constants::close_codes;

use crate::chat::Chat;
use crate::hall::Hall;
use crate::settings::Settings;
use application::Application;
use door::Discord;
use gateway::Gateway;
use rest::Rest;
use router::Router;

const SUMMARY_EVERY: Duration = Duration::from_hours(1);

/// Why the bot cannot start, or cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no token is set. Put the bot's token in DISCORD_TOKEN")]
    NoToken,
    #[error(
        "Discord refused the token in DISCORD_TOKEN. Make a new one with Reset Token on the Bot \
         page of your application at https://discord.com/developers/applications"
    )]
    TokenRefused,
    #[error("Discord refused to {0}: {1}")]
    Refused(&'static str, String),
    #[error("cannot use {0}, named by TURNHALL_STANDIN_CA, as a PEM certificate: {1}")]
    Certificate(PathBuf, String),
    #[error("cannot listen on {0}, named by TURNHALL_METRICS_ADDR: {1}")]
    Metrics(SocketAddr, std::io::Error),
    #[error("cannot set up the connection to Discord: {0}")]
    Setup(String),
}

impl Error {
    /// Whether Discord would refuse another start in the same way.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::TokenRefused | Self::Refused(..))
    }

    /// For a close code of the gateway that is final.
    fn of_close(code: u16) -> Self {
        let cause = match code {
            close_codes::AUTHENTICATION_FAILED => return Self::TokenRefused,
            close_codes::INVALID_SHARD | close_codes::SHARDING_REQUIRED => "its number of shards",
            close_codes::INVALID_GATEWAY_INTENTS | close_codes::DISALLOWED_GATEWAY_INTENTS => {
                "its intents"
            }
            _ => "its version of the API",
        };
        let why = format!("close code {code}, for {cause}. Look for a newer version of Turnhall");
        Self::Refused("let the bot connect", why)
    }
}

/// Runs the bot until `stop` resolves, then finishes what is in flight.
pub async fn serve(
    settings: &Settings,
    hall: Arc<Hall>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let rest = connect(settings)?;
    if let Some(address) = settings.metrics_addr {
        let serving = rest.metrics.serve(address, Arc::clone(&hall)).await;
        serving.map_err(|error| Error::Metrics(address, error))?;
    }

    let mut stop = pin!(stop);
    let application = tokio::select! {
        application = logins::insist("name the application", || Application::get(&rest)) => {
            application?
        }
        never = rest.watch() => match never {},
        () = &mut stop => return Ok(()),
    };
    let (user_installs, Application { id, name, .. }) =
        (application.has_user_installs(), application);
    tracing::info!(application = %id, "running as {name}");
    tracing::info!("add the bot to a server: {}", permissions::invite_link(id));

    let discord = Arc::new(Discord::new(rest, id));
    let chat = Chat::start(Arc::clone(&hall), discord.clone(), settings.user_rate);
    let router = Router::start(Arc::clone(&discord), Arc::clone(&chat), &hall);
    let standin = settings.standin.as_ref().map(|standin| standin.gateway);
    let gateway = Gateway::new(discord.clone(), hall.clone(), router.clone(), standin);
    // Side by side, so that a limit on registering never keeps a restarted bot from its tables.
    let running =
        async { tokio::try_join!(commands::register(&discord, user_installs), gateway.run()) };
    let summarise = || discord.rest.metrics.log_summary(&hall, router.servers.count());
    let summaries = async {
        loop {
            tokio::time::sleep(SUMMARY_EVERY).await;
            summarise().await;
        }
    };
    let outcome = tokio::select! {
        outcome = running => outcome.map(drop),
        never = discord.rest.watch() => match never {},
        () = summaries => Ok(()),
        () = stop => Ok(()),
    };
    hall.cut_off(hall.now());
    summarise().await;
    chat.shut_down().await;
    outcome
}

fn connect(settings: &Settings) -> Result<Rest, Error> {
    let token = settings.token.as_ref().ok_or(Error::NoToken)?;
    Ok(Rest::new(client::build(settings.standin.as_ref())?, token.expose()))
}
