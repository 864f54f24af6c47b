//! Structured logs, on standard error.

use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::settings::{LogFormat, Settings};

pub fn start(settings: &Settings) {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = match settings.log_format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter(settings.log_level)).init();
    for name in &settings.misspelt {
        tracing::warn!("{name} is not a setting, so it is ignored. `turnhall settings` lists them");
    }
}

/// Only Turnhall's own lines follow the level. Libraries log tokens and whole payloads when they
/// are verbose, and serenity does so even in its warnings.
fn filter(level: Level) -> Targets {
    Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), level)
        .with_target("serenity", LevelFilter::ERROR)
        .with_default(level.min(Level::WARN))
}

#[cfg(test)]
mod tests {
    use super::{Level, filter};

    #[test]
    fn no_level_lets_a_library_log_its_traffic() {
        let filter = filter(Level::TRACE);
        assert!(filter.would_enable(module_path!(), &Level::TRACE));
        assert!(!filter.would_enable("serenity::gateway::ws", &Level::WARN));
        assert!(!filter.would_enable("tungstenite::protocol", &Level::INFO));
    }
}
