//! Turnhall hosts turn-based matches on Discord, or in a browser. `docs/architecture.md` shows how
//! its layers fit together.

mod chat;
mod cli;
mod discord;
mod games;
mod hall;
mod ids;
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

/// Each picture takes and frees a megabyte, between which the system's allocator strands far more
/// memory than the tables use.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::run()
}
