//! All that waits: locks, commits, the scheduler and computer turns. The hall commits and signals;
//! it words nothing and sends nothing.

mod admission;
mod alarm;
mod cache;
mod clock;
mod coach;
mod commit;
mod computers;
mod delays;
mod erasure;
mod error;
mod events;
mod executor;
#[expect(clippy::module_inception, reason = "the folder is named for its main type")]
mod hall;
mod invitations;
mod lane;
mod locking;
mod puzzles;
mod ratings;
mod reports;
mod rerating;
mod scheduler;
mod scoring;
mod subscriptions;
mod tables;
mod uptime;

pub use admission::Limits;
pub use cache::Cache;
pub use clock::{Clock, SystemClock};
pub use coach::Bar;
pub use error::{Error, unless_moot};
pub use executor::{Cores, Executor};
pub use hall::Hall;
pub use lane::{Lane, Ticket};
pub use locking::lock;
pub use ratings::{is_provisional, rating_now};
pub use scoring::{month_before, month_of};
pub use subscriptions::subscribe;
pub use tables::{Signal, Tables};
use uptime::Uptime;
