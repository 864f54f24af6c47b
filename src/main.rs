//! Turnhall hosts turn-based matches on Discord, or in a browser. `docs/architecture.md` shows how
//! its layers fit together.

mod cli;
mod games;
mod local;
mod paint;
mod record;
mod rules;
mod saved;
mod settings;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run()
}
