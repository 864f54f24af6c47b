//! Measures what the bot costs to run, beside a bot built the usual way.
//!
//! `cargo bench --bench speed -- [PART]...`; see `docs/performance.md`. It reads `/proc`, and so
//! needs Linux. It fails if a bot answers wrongly, and never because of a time.
#![allow(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

#[path = "../../tests/standin/mod.rs"]
#[allow(unused, reason = "a benchmark uses a part of the stand-in")]
mod standin;

mod computers;
mod copies;
mod duel;
mod fairness;
mod hosts;
mod learning;
mod load;
mod meter;
mod moves;
mod partners;
mod pictures;
mod records;
mod report;
mod requests;
mod soak;
mod subscriptions;
mod tables;
mod tournaments;
mod upgrade;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

type Part = fn() -> LocalBoxFuture<'static, ()>;

const PARTS: &[(&str, Part)] = &[
    ("pictures", || async { pictures::measure() }.boxed_local()),
    ("moves", || moves::measure().boxed_local()),
    ("computers", || computers::measure().boxed_local()),
    ("learning", || learning::measure().boxed_local()),
    ("requests", || requests::measure().boxed_local()),
    ("partners", || partners::measure().boxed_local()),
    ("tables", || tables::measure().boxed_local()),
    ("subscriptions", || subscriptions::measure().boxed_local()),
    ("tournaments", || tournaments::measure().boxed_local()),
    ("soak", || soak::measure().boxed_local()),
    ("records", || records::measure().boxed_local()),
    ("upgrade", || upgrade::measure().boxed_local()),
    ("exports", || fairness::heavy::exports().boxed_local()),
    ("replays", || fairness::heavy::replays().boxed_local()),
    ("clocks", || fairness::boards::short_clocks().boxed_local()),
    ("channel", || fairness::boards::limited_channel().boxed_local()),
    ("coop", || fairness::boards::cooperation().boxed_local()),
    ("erasure", || fairness::sizes::erasure().boxed_local()),
    ("voiding", || fairness::sizes::voiding().boxed_local()),
    ("opening", || fairness::sizes::opening().boxed_local()),
];

/// One thread, so that the stand-in never takes more than one core from the bot.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (flags, named): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
    // `cargo test --all-targets` starts every benchmark, without this flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let parts: Vec<_> = PARTS.iter().map(|(name, _)| *name).collect();
    for name in &named {
        assert!(parts.contains(&name.as_str()), "the parts are {}", parts.join(", "));
    }
    // The system's own may be in memory, where a commit costs nothing.
    tempfile::env::override_temp_dir(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();
    for (name, part) in PARTS {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n# {name}");
            let machine = meter::Machine::watch();
            part().await;
            println!("({})", machine.summary());
        }
    }
}
