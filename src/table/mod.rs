//! What a table is and how it changes. A [`Table`] is a value: [`Table::apply`] gives the next one,
//! with the [`Effect`]s that the hall carries out. Nothing here waits, reads a clock or knows SQL.

mod act;
mod call;
mod effect;
mod finished;
mod holiday;
mod lobby;
mod offer;
mod origin;
mod outage;
mod pause;
mod place;
mod player;
mod playing;
mod rejection;
mod seat_choice;
mod sides;
mod stage;
mod stamp;
mod summary;
#[expect(clippy::module_inception, reason = "the folder is named for its main type")]
mod table;
#[cfg(test)]
mod tests;
mod verdict;

pub use act::{Act, Action, Actor};
pub use call::{Call, Nudge};
pub use effect::Effect;
pub use finished::Finished;
pub use holiday::Holiday;
pub use lobby::{Lobby, Opening};
pub use offer::{Dropped, Fate, Offer, Offers, Proposal, Rebuffs};
pub use origin::{Origin, Series};
pub use outage::{Credit, Outage};
pub use pause::{Pause, Standstill};
pub use place::{Place, Thread};
pub use player::{Occupant, Person, Player, Players, Preferences, Presence};
pub use playing::Playing;
pub use rejection::{Rejection, require};
pub use seat_choice::SeatChoice;
pub use stage::Stage;
pub use stamp::{Guard, Stamp};
pub use summary::Summary;
pub use table::{Arrangement, Table};
pub use verdict::{Closure, Rating, RatingChange, Score, Verdict};
