//! A line as a study, in which one person moves for every side.

use super::{Line, NOW, mover, play_written};
use crate::rules::{By, Kind, LogEntry, LogLine, Match, Options, Refusal};
use crate::words::say;

/// Far more than any game takes.
const MOST_ENTRIES: usize = 5_000;

impl Line {
    /// Plays a move for the first seat that may act, and whatever then plays itself.
    pub fn play(&mut self, text: &str, seed: u64) -> Result<(), Refusal> {
        self.extend(seed, |game| game.play(mover(game)?, text, NOW))
    }

    /// Plays one move or, in a game that has transcripts, several. If one is refused, none is played.
    pub fn play_list(&mut self, text: &str, seed: u64) -> Result<(), Refusal> {
        match self.kind()?.read_game(text) {
            Ok(list) if list.moves.len() > 1 => {
                self.extend(seed, |game| Ok(play_written(game, &list.moves)?))
            }
            _ => self.play(text, seed),
        }
    }

    fn extend(
        &mut self,
        seed: u64,
        play: impl FnOnce(&mut Match) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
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
        play(&mut game)?;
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
