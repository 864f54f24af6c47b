use std::fmt;
use std::io::{self, BufRead, Read, Write};
use std::iter;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::saved;
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    pub const NAMES: [&str; 4] = ["easy", "medium", "hard", "expert"];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl FromStr for Level {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        let level =
            Self::ALL.into_iter().find(|level| name.eq_ignore_ascii_case(&level.to_string()));
        level.ok_or_else(|| {
            Refusal::BadOption(say!(
                "option-not-among",
                option = "level",
                words = Self::NAMES.to_vec()
            ))
        })
    }
}

/// How hard a computer may think. A level is a number of nodes, so it means the same on any
/// machine; time can only cut it short.
pub struct Budget<'a> {
    pub level: Level,
    /// Ignore the level's nodes, and search until time is up or the position is solved.
    pub until_time_is_up: bool,
    /// To be asked every millisecond or so. After a yes, the best move so far is due at once.
    pub time_is_up: &'a dyn Fn() -> bool,
}

impl Budget<'static> {
    /// A level's nodes, which time never cuts short.
    pub fn untimed(level: Level) -> Self {
        Self { level, until_time_is_up: false, time_is_up: &|| false }
    }
}

/// A computer's choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<A> {
    pub action: A,
    /// A short sentence for `/hint`.
    pub reason: Phrase,
    /// The mover's final margin, in a game that has one, and whether it is proved.
    pub margin: Option<(i32, bool)>,
}

/// The time since some fixed moment, handed in by whoever may read a clock.
pub type Stopwatch<'a> = &'a dyn Fn() -> Duration;

/// A game's computer on a line protocol that other programs speak.
pub struct Engine {
    /// The protocol's name, as typed after `turnhall engine`.
    pub protocol: &'static str,
    /// The protocol's managers give no arguments, and start a file whose name begins like this.
    pub program_prefix: Option<&'static str>,
    pub run: fn(&mut dyn BufRead, &mut dyn Write, Stopwatch) -> io::Result<()>,
}

impl Engine {
    const LONGEST_LINE: usize = 64 << 10;

    /// The lines of a protocol. One that is too long is an error, found without reading all of it.
    pub fn lines(input: &mut dyn BufRead) -> impl Iterator<Item = io::Result<String>> {
        iter::from_fn(move || {
            let mut line = Vec::new();
            match input.take(Self::LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line) {
                Ok(0) => None,
                Ok(length) if length > Self::LONGEST_LINE => Some(Err(io::Error::other(format!(
                    "a line is longer than {} bytes, the most that an engine reads",
                    Self::LONGEST_LINE
                )))),
                read => Some(read.map(|_| saved::decode(&line))),
            }
        })
    }
}
