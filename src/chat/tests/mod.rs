//! The chat, the hall and the store together, behind a pretend door and on a controlled clock.

mod clocks;
mod club;
mod computers;
mod delivery;
mod fitting;
mod frozen;
mod offers;
mod pretend;
mod privacy;
mod records;
mod rooms;
mod seating;
mod secrecy;
mod tapping;
mod wording;

pub use club::{ANN, BOB, CYD, Club, DEE, OTHER_ROOM};
