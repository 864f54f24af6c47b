//! What a person's puzzles add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Attempt, AttemptState, Day};
use crate::rules::Grade;

/// Its serialised form is part of the database format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Solver {
    pub solved: u32,
    pub best_streak: u32,
    /// Days in a row, up to `last_day`, on which a daily puzzle was solved.
    streak: u32,
    last_day: Option<Day>,
    /// By game, the grade of the next puzzle.
    grades: BTreeMap<String, Grade>,
}

impl Solver {
    /// A streak stands until a whole day has passed without a solution.
    pub fn streak(&self, today: Day) -> u32 {
        if self.last_day.is_some_and(|last| last.0 + 1 >= today.0) { self.streak } else { 0 }
    }

    pub fn grade(&self, game: &str) -> Grade {
        self.grades.get(game).copied().unwrap_or_default()
    }

    /// Counts an attempt that has just ended. A clean solution raises the grade and a failure lowers
    /// it, unless the puzzle was too far from it to tell.
    pub fn count(&mut self, attempt: &Attempt) {
        let game = attempt.line.game();
        let (own, set) = (self.grade(game).index(), attempt.puzzle.grade().index());
        let next = match attempt.state {
            AttemptState::Solved if attempt.misses == 0 && set >= own => (own + 1).max(set),
            AttemptState::Failed if set <= own => own.saturating_sub(1),
            _ => own,
        };
        self.grades.insert(game.to_owned(), Grade::new(next));
        if attempt.state != AttemptState::Solved {
            return;
        }
        self.solved += 1;
        if let Some(day) = attempt.day.filter(|&day| Some(day) > self.last_day) {
            (self.streak, self.last_day) = (self.streak(day) + 1, Some(day));
            self.best_streak = self.best_streak.max(self.streak);
        }
    }
}
