//! A line as a study, in which one person moves for every side.

use super::{Line, NOW, mover};
use crate::rules::{By, Kind, LogEntry, LogLine, Options, Refusal};
use crate::words::say;

/// Far more than any game takes.
const MOST_ENTRIES: usize = 5_000;

impl Line {
    /// Plays a move for the first seat that may act, and whatever then plays itself.
    pub fn play(&mut self, text: &str, seed: u64) -> Result<(), Refusal> {
        if self.entries.len() >= MOST_ENTRIES {
            return Err(Refusal::NotNow(say!("import-too-long", most = MOST_ENTRIES)));
        }
        let mut game = self.walk(seed, |_| {})?;
        // Nobody is away from a study, whoever was from the match.
        for seat in game.seats() {
            if game.is_away(seat) && game.ending().is_none() {
                game.replay(&LogLine { at: NOW, entry: LogEntry::Return { seat } })?;
            }
        }
        game.play(mover(&game)?, text, NOW)?;
        *self = Self::from_position(&game, self.position.take());
        Ok(())
    }

    /// The line without its last chosen move, if it has one.
    pub fn taken_back(&self) -> Option<Self> {
        let is_chosen = |entry: &_| matches!(entry, LogEntry::Move { by: By::Player, .. });
        self.entries.iter().rposition(is_chosen).map(|last| self.before(last))
    }

    /// Whether it is of a game and a mode in which nothing is hidden.
    pub fn can_be_studied(&self) -> bool {
        let open = self.kind().ok().and_then(Self::open_options);
        open.is_some_and(|open| self.options.clone().overlaid(&open) == self.options)
    }

    /// The options under which a game can be studied, if it can.
    pub fn open_options(kind: Kind) -> Option<Options> {
        Options::read(kind.info.open?.split_whitespace()).ok()
    }
}
