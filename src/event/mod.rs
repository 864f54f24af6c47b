//! Tournaments and leagues. An [`Event`] is a value that [`Event::apply`] changes; nothing here is
//! async, reads a clock or knows a table by more than its id. `docs/tournament-rules.md` has the rules.

mod act;
mod calendar;
mod charts;
pub mod export;
mod formats;
mod plan;
mod points;
mod result;
mod roster;
mod scoresheet;
mod sides;
mod site;
mod stage;
mod standings;
mod starts;
mod state;
#[cfg(test)]
mod tests;
mod variant;

pub use act::{Act, Effect, News};
pub use calendar::{Repeat, zone, zone_names};
pub use charts::{Chart, Page, game_line};
pub use formats::Format;
pub use plan::{Plan, Wishes};
pub use result::GameResult;
pub use roster::{Attendance, Entrant, Roster, Seed, Who};
pub use scoresheet::{Bye, Pairing, Scoresheet};
pub use site::Site;
pub use stage::{CHECK_IN, Finish, Stage};
pub use standings::Standing;
pub use state::Event;
pub use variant::{Variant, suits_events};
