//! Puzzles, which a game sets from a seed and proves. `docs/review.md` describes them.

mod attempt;
mod day;
mod solver;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub use self::attempt::{Attempt, AttemptState};
pub use self::day::Day;
pub use self::solver::Solver;
use crate::games;
use crate::line::{Line, play_written};
use crate::rules::{Grade, Kind, Options, Random, Refusal};
use crate::words::say;

/// Its serialised form is part of the database format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub seed: u64,
    /// To the position that is set.
    pub line: Line,
    /// The moves of both sides, to the point where it is won.
    pub solution: Vec<String>,
}

impl Puzzle {
    /// The games that have puzzles.
    pub fn kinds() -> impl Iterator<Item = Kind> {
        games::ALL.iter().copied().filter(|kind| kind.info.puzzles.is_some())
    }

    /// The same seed gives the same puzzle.
    pub fn set(kind: Kind, seed: u64) -> Result<Self, Refusal> {
        let puzzles = kind.info.puzzles.as_ref().ok_or(Refusal::NotNow(say!("puzzle-none")))?;
        let problem = (puzzles.set)(Self::grade_of(seed), &mut Random::seed_from_u64(seed));
        let mut game = Line::start(kind, &Options::default(), problem.position.as_deref(), 0)?;
        play_written(&mut game, &problem.moves)?;
        Ok(Self {
            seed,
            line: Line::from_position(&game, problem.position),
            solution: problem.solution,
        })
    }

    pub fn grade(&self) -> Grade {
        Self::grade_of(self.seed)
    }

    /// Seeds go round the grades, as days go round the week.
    pub fn grade_of(seed: u64) -> Grade {
        Grade::new(u8::try_from(seed % u64::from(Grade::COUNT)).expect("there are few grades"))
    }
}
