//! One person's go at one puzzle.

use serde::{Deserialize, Serialize};

use super::{Day, Puzzle};
use crate::line::Line;
use crate::rules::{Refusal, Verdict};
use crate::words::{Phrase, say};

/// Its serialised form is part of the database format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The day whose puzzle it is, unless it is one of the further ones.
    pub day: Option<Day>,
    /// As far as it has got.
    pub line: Line,
    pub misses: u8,
    pub state: AttemptState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttemptState {
    Open,
    Solved,
    Failed,
}

impl Attempt {
    /// This many wrong moves fail a puzzle.
    pub const TRIES: u8 = 3;

    pub fn new(puzzle: Puzzle, day: Option<Day>) -> Self {
        Self { line: puzzle.line.clone(), puzzle, day, misses: 0, state: AttemptState::Open }
    }

    /// Plays a right move with its defence, or counts a wrong one, and says which it was. An illegal
    /// move is refused, and costs nothing.
    pub fn try_move(&mut self, text: &str) -> Result<Option<Phrase>, Refusal> {
        self.check_open()?;
        let mut line = self.line.clone();
        line.play(text, 0)?;
        let mut said = None;
        match self.line.replay()?.position().try_solution(text)? {
            Verdict::Wrong(why) => {
                self.misses += 1;
                if self.misses == Self::TRIES {
                    self.state = AttemptState::Failed;
                }
                return Ok(Some(say!("puzzle-wrong", why = why)));
            }
            Verdict::Right { defence } => {
                defence.iter().try_for_each(|text| line.play(text, 0))?;
                if line.replay()?.ending().is_some() {
                    self.state = AttemptState::Solved;
                } else if defence.is_empty() {
                    said = Some(say!("puzzle-right-again"));
                } else {
                    said = Some(say!("puzzle-right", defence = defence));
                }
            }
            Verdict::Solved => self.state = AttemptState::Solved,
            Verdict::Aside => {}
        }
        self.line = line;
        Ok(said)
    }

    pub fn give_up(&mut self) -> Result<(), Refusal> {
        self.check_open()?;
        self.state = AttemptState::Failed;
        Ok(())
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.state == AttemptState::Open {
            Ok(())
        } else {
            Err(Refusal::NotNow(say!("puzzle-over")))
        }
    }
}
