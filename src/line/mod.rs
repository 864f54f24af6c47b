//! A line of play away from any table: what a review, a study and a puzzle are each about.

mod import;
mod moves;
mod study;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::import::Import;
pub use self::moves::{mover, play_written};
use crate::games;
use crate::rules::{Kind, LogEntry, LogLine, Match, Options, Refusal, Setup, Time};
use crate::words::say;

/// No clock runs on a line.
pub const NOW: Time = Time(0);

/// Its serialised form is part of the database format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    game: String,
    rules_version: u32,
    options: Options,
    /// Where it starts, if not at the start of a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    /// The start, and then all that stands and bears on the position.
    entries: Vec<LogEntry>,
}

impl Line {
    /// A match from its start to its last move, without the moves that were taken back.
    pub fn of(game: &Match) -> Self {
        Self::from_position(game, None)
    }

    /// The match started from `position`, if there is one.
    pub fn from_position(game: &Match, position: Option<String>) -> Self {
        let mut entries = Vec::new();
        for LogLine { entry, .. } in game.final_log() {
            match entry {
                LogEntry::Undo { seat: undoer } => {
                    let is_theirs =
                        |entry: &_| matches!(entry, LogEntry::Move { seat, .. } if *seat == undoer);
                    entries.truncate(entries.iter().rposition(is_theirs).unwrap_or(entries.len()));
                }
                LogEntry::Hint { .. } | LogEntry::Routine { .. } | LogEntry::Credit { .. } => {}
                entry => entries.push(entry),
            }
        }
        let last_move = entries.iter().rposition(|entry| matches!(entry, LogEntry::Move { .. }));
        entries.truncate(last_move.unwrap_or(0) + 1);
        let Setup { kind, rules_version, terms, .. } = game.setup();
        let (game, options) = (kind.info.name.to_owned(), terms.options.clone());
        Self { game, rules_version: *rules_version, options, position, entries }
    }

    /// The start of a game or of a position, with no move made. The seed fixes its chance.
    pub fn start(
        kind: Kind,
        options: &Options,
        position: Option<&str>,
        seed: u64,
    ) -> Result<Match, Refusal> {
        let setup = Setup::seeded(kind, options, seed)?;
        match position {
            Some(text) => Match::from_text(setup, text, NOW),
            None => Match::start(setup, NOW),
        }
    }

    pub fn kind(&self) -> Result<Kind, Refusal> {
        games::find(&self.game).ok_or_else(|| Refusal::Unreadable(say!("import-other-game")))
    }

    /// The game's name.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn position(&self) -> Option<&str> {
        self.position.as_deref()
    }

    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    /// The text of each move.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter_map(|entry| match entry {
            LogEntry::Move { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// The line up to the entry at this index.
    pub fn before(&self, entry: usize) -> Self {
        let mut line = self.clone();
        line.entries.truncate(entry.max(1));
        line
    }

    /// The line as far as this many moves.
    pub fn after_moves(&self, count: usize) -> Self {
        let is_move = |entry: &usize| matches!(self.entries[*entry], LogEntry::Move { .. });
        self.before((0..self.entries.len()).filter(is_move).nth(count).unwrap_or(usize::MAX))
    }

    /// The match at the end of the line.
    pub fn replay(&self) -> Result<Match, Refusal> {
        self.walk(0, |_| {})
    }

    /// Plays the line through, and visits the match at its start and after each entry. The seed
    /// fixes the chance of any move that is played on from the end.
    pub fn walk(&self, seed: u64, mut visit: impl FnMut(&Match)) -> Result<Match, Refusal> {
        let mut setup = Setup::seeded(self.kind()?, &self.options, seed)?;
        setup.rules_version = self.rules_version;
        let mut lines = self.entries.iter().map(|entry| LogLine { at: NOW, entry: entry.clone() });
        let first = lines.next().ok_or(Refusal::Illegal(say!("log-start")))?;
        let mut game = match &self.position {
            Some(text) => Match::from_text(setup, text, NOW)?,
            None => Match::resume(setup, &first)?,
        };
        visit(&game);
        for line in lines {
            game.replay(&line)?;
            visit(&game);
        }
        Ok(game)
    }
}
