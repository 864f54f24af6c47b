//! The chat, the hall and the store together, behind a pretend door and on a controlled clock.

mod clocks;
mod club;
mod computers;
mod controlled;
mod delivery;
mod fairness;
mod first_steps;
mod fitting;
mod frozen;
mod guests;
mod offers;
mod opponents;
mod partners;
mod practice;
mod pretend;
mod privacy;
mod private_boards;
mod records;
mod results;
mod rooms;
mod seating;
mod secrecy;
mod slow_play;
mod tapping;
mod tournaments;
mod upgrade;
mod wording;

pub use club::{ANN, BOB, CYD, Club, DEE, OTHER_ROOM};
