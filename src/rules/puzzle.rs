//! A game's part in puzzles: setting one, and answering a try.

use serde::{Deserialize, Serialize};

use super::Random;
use crate::words::Phrase;

/// How a game sets puzzles. Their answers are judged by [`super::Game::try_solution`].
pub struct Puzzles {
    /// Makes one and proves it. It is played under the game's default options.
    pub set: fn(Grade, &mut Random) -> Problem,
    /// The message that says what to find.
    pub goal: &'static str,
}

/// How hard a puzzle is: one of seven steps, as the days are from Monday.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grade(u8);

impl Grade {
    pub const COUNT: u8 = 7;

    /// From 0. Anything higher than the hardest is the hardest.
    pub fn new(index: u8) -> Self {
        Self(index.min(Self::COUNT - 1))
    }

    pub fn index(self) -> u8 {
        self.0
    }

    /// This grade's entry in a list from the easiest.
    pub fn pick<T: Copy>(self, by_grade: [T; Self::COUNT as usize]) -> T {
        by_grade[usize::from(self.0)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Where it starts, if not at the start of a game.
    pub position: Option<String>,
    /// The game so far.
    pub moves: Vec<String>,
    /// The moves of both sides, to the point where the puzzle is won.
    pub solution: Vec<String>,
}

/// What a legal move does to a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved,
    /// It keeps the win, and the defence answers with these moves. They may end the puzzle.
    Right {
        defence: Vec<String>,
    },
    /// It is no answer, and is played: a flag planted.
    Aside,
    /// Says why, without giving the answer away.
    Wrong(Phrase),
}
