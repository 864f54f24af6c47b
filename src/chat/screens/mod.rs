//! The messages that the bot keeps up to date. `placement` says which should exist, `rows` what is
//! known of each, and `writer` writes one, for answers and background work alike. An owner that
//! has changed gets a worker, which makes passes over its screens until none is behind.

mod event;
mod pass;
mod placement;
mod rows;
#[expect(clippy::module_inception, reason = "the folder is named for its main type")]
mod screens;
mod set;
mod subject;
mod waiting;
mod writer;

pub use event::EventSubject;
pub use placement::{main_screen, own_screen, screen_for_answer};
pub use screens::{Lease, Screens};
pub use subject::Subject;
