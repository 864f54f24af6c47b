//! What all games have in common: the [`Game`] trait, seats, options, notation, chance and the
//! [`Match`] that referees them. Nothing here is async or reads a clock.

mod any;
mod chance;
mod clock;
mod computer;
#[cfg(test)]
pub mod contract;
mod entry;
mod game;
mod lesson;
mod log;
mod options;
mod outcome;
mod pad;
mod puzzle;
mod reader;
mod referee;
mod review;
mod seat;
mod setup;
mod sgf;
mod terms;
mod view;
mod written;

pub use any::{AnyView, Kind, Position};
pub use chance::{Chance, Dice, Drawn, Random, Secret};
pub use clock::{Time, TimeControl, Turn, read_span};
pub use computer::{Advice, Budget, Engine, Level, Stopwatch};
pub use entry::{By, LogEntry, LogLine};
pub use game::{Absence, Applied, Game, Info, Refusal, Status, Timeout, Version};
pub use lesson::{Exercise, Lesson};
pub use log::Log;
pub use options::{Allowed, Choice, LEVEL, MODE, OptionSpec, Options, PLAYERS, option_name};
pub use outcome::{Ending, Outcome, Reason};
pub use pad::{Key, Pad, Region, Row, Tap, Tone};
pub use puzzle::{Grade, Problem, Puzzles, Verdict};
pub use reader::{Cell, Typed, is_label, normalise};
pub use referee::Match;
pub use review::{Assessment, Balance, Hue, Judgement, Mark, Measure, Tally, chances};
pub use seat::{Seat, Seats, Viewer};
pub use setup::Setup;
pub use sgf::Sgf;
pub use terms::{Teams, Terms};
pub use view::{Heading, Headline, Look, Transcript, Urgency, View};
pub use written::{PASS, Written};
