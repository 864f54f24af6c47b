//! Turnhall hosts turn-based matches on Discord, or in a browser. `docs/architecture.md` shows how
//! its layers fit together.

mod chat;
mod cli;
mod discord;
mod games;
mod hall;
mod local;
mod metrics;
mod paint;
mod record;
mod rules;
mod saved;
mod settings;
mod store;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run()
}
