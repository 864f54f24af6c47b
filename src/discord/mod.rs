//! The Discord front door: it turns interactions into the chat's requests, and cards into
//! messages. It decides nothing about games or tables.

mod client;
mod commands;
mod door;
mod events;
mod failure;
mod gateway;
mod interaction;
mod limits;
mod logins;
mod payload;
mod permissions;
mod pulse;
mod reply;
mod rest;
mod roster;
mod tokens;
mod vigil;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;

use crate::chat::Chat;
use crate::hall::Hall;
use crate::metrics::Metrics;
use crate::settings::Settings;
use door::Discord;
use gateway::Gateway;
use rest::Rest;

/// Why the bot cannot start, or cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no token is set. Put the bot's token in DISCORD_TOKEN")]
    NoToken,
    #[error(
        "Discord refused the token in DISCORD_TOKEN. Make a new one on the Bot page of your \
         application at https://discord.com/developers/applications"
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

/// Runs the bot until `stop` resolves, then finishes what is in flight.
pub async fn serve(
    settings: &Settings,
    hall: Arc<Hall>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let token = settings.token.as_ref().ok_or(Error::NoToken)?;
    let standin = settings.standin.as_ref();
    let metrics = Arc::new(Metrics::new(Arc::clone(&hall)));
    let rest = Rest::new(client::build(standin)?, token.expose(), Arc::clone(&metrics));
    if let Some(address) = settings.metrics_addr {
        metrics.serve(address).await.map_err(|error| Error::Metrics(address, error))?;
    }

    let mut stop = pin!(stop);
    let application = tokio::select! {
        application = logins::application(&rest) => application?,
        () = &mut stop => return Ok(()),
    };
    tracing::info!("add the bot to a server: {}", permissions::invite_link(application));

    let discord = Arc::new(Discord::new(rest, application));
    let chat = Chat::start(Arc::clone(&hall), discord.clone(), settings.user_rate);
    let gateway = Gateway {
        discord: Arc::clone(&discord),
        chat: Arc::clone(&chat),
        hall: Arc::clone(&hall),
        metrics,
        standin: standin.map(|standin| standin.gateway),
    };
    // Side by side, so that a limit on registering never keeps a restarted bot from its tables.
    let running = async { tokio::try_join!(commands::register(&discord), gateway.run()) };
    let outcome = tokio::select! {
        outcome = running => outcome.map(drop),
        never = vigil::keep(&discord.rest) => match never {},
        () = stop => Ok(()),
    };
    hall.cut_off(hall.now());
    chat.shut_down().await;
    outcome
}
