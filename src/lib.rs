//! Turnhall hosts turn-based matches on Discord, or in a browser. `docs/architecture.md` shows how
//! its layers fit together.
//!
//! This library is no API. It exports what the binary and the benchmarks need, and any of that may
//! change in any release.
#![doc(hidden)]
#![allow(
    clippy::len_without_is_empty,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    clippy::should_implement_trait,
    reason = "these are for items that other crates are meant to use"
)]

mod chat;
mod cli;
mod discord;
pub mod event;
pub mod games;
mod hall;
mod ids;
mod line;
mod local;
mod metrics;
mod paint;
mod puzzle;
mod record;
mod review;
pub mod rules;
mod saved;
mod settings;
mod store;
mod table;
mod words;

pub use cli::run;
pub use line::{Import, Line};
pub use puzzle::Puzzle;
pub use record::{Record, Replay};
pub use review::{Review, Reviewer};
pub use words::Language;
