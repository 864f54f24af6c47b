//! The bot's lower layers, compiled into a benchmark so that the crate need export nothing.

#[path = "../src/games/mod.rs"]
pub mod games;
#[path = "../src/paint/mod.rs"]
pub mod paint;
#[path = "../src/rules/mod.rs"]
pub mod rules;
#[path = "../src/words/mod.rs"]
pub mod words;
