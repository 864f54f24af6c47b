//! The computer, and hints. Levels differ in how far they reason, and in a race in their pace.

mod endgame;
mod flags;
mod guess;
mod sweep;

use std::cell::Cell as Counter;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::cells::Cells;
use super::notation::Action;
use super::plan::Mode;
use super::solver::{Depth, Odds, Survey};
use super::view::{BoardView, MinesweeperView, Tile};
use crate::rules::{Advice, Budget, Cell, Level, Random, View};
use crate::words::Phrase;

/// The counting states that may be spent on looking ahead.
const NODES: usize = 300_000;

pub fn think(
    view: &MinesweeperView,
    budget: &Budget,
    random: &mut Random,
) -> Option<Advice<Action>> {
    let seen = view.board_in_play()?;
    let (action, reason): (Action, Phrase) = match view.plan.mode {
        Mode::Flags => flags::choose(view, seen, budget, random)?,
        Mode::Coop | Mode::Race => sweep::choose(view, seen, budget, random)?,
    };
    Some(Advice { action, reason, margin: None })
}

/// A racer opens one cell at a time, at an uneven pace that a person tapping can match.
pub fn pace(view: &MinesweeperView, level: Level) -> Duration {
    if view.plan.mode != Mode::Race {
        return Duration::from_millis(1_200);
    }
    let usual = match level {
        Level::Easy => 12_000,
        Level::Medium => 8_000,
        Level::Hard => 5_000,
        Level::Expert => 3_000,
    };
    let percent = [130, 80, 100, 70, 120][view.stamp() as usize % 5];
    Duration::from_millis(usual * percent / 100)
}

/// The closed cells that single numbers show to be mines.
pub fn evident_mines(view: &MinesweeperView) -> Cells {
    view.board().map_or_else(Cells::default, |seen| {
        let mut survey = survey(view, seen);
        survey.findings(Depth::Single);
        survey.mines() - seen.board.uncovered
    })
}

pub fn survey(view: &MinesweeperView, seen: &BoardView) -> Survey {
    let mut survey = Survey::new(seen.size, view.plan.mines);
    for cell in seen.size.cells() {
        match seen.tile(cell) {
            Tile::Open(number) => survey.learn_number(cell, number),
            Tile::Struck | Tile::Found(_) => survey.learn_mine(cell),
            _ => {}
        }
    }
    survey
}

fn odds(survey: &Survey, level: Level) -> Option<Odds> {
    if level >= Level::Hard { Odds::counted(survey) } else { Some(Odds::rough(survey)) }
}

/// Looks at what opening a cell might show, within the budget.
struct Lookahead<'a> {
    survey: &'a Survey,
    layouts: f64,
    budget: &'a Budget<'a>,
    spent: Counter<usize>,
}

impl<'a> Lookahead<'a> {
    /// `None` unless the odds are exact.
    fn new(survey: &'a Survey, odds: &Odds, budget: &'a Budget<'a>) -> Option<Self> {
        Some(Self { survey, layouts: odds.layouts?, budget, spent: Counter::new(0) })
    }

    /// The sum, over each number that the cell might show, of its chance times its worth. `None`
    /// once the budget is spent.
    fn if_safe(&self, cell: Cell, worth: impl Fn(u8, &Survey, &Odds) -> f64) -> Option<f64> {
        let outcome = |number| {
            self.suppose(
                |survey| survey.learn_number(cell, number),
                |survey, odds| worth(number, survey, odds),
            )
        };
        self.numbers(cell).map(outcome).sum()
    }

    /// What an unknown cell might show.
    fn numbers(&self, cell: Cell) -> RangeInclusive<u8> {
        let least = self.survey.mines().count_around(cell);
        least..=least + self.survey.unknown().count_around(cell) - 1
    }

    /// The chance of a supposition times its worth.
    fn suppose(
        &self,
        learn: impl FnOnce(&mut Survey),
        worth: impl FnOnce(&Survey, &Odds) -> f64,
    ) -> Option<f64> {
        let spent = self.spent.get() > NODES && !self.budget.until_time_is_up;
        if spent || (self.budget.time_is_up)() {
            return None;
        }
        let mut survey = self.survey.clone();
        learn(&mut survey);
        let Some(odds) = Odds::counted(&survey) else { return Some(0.0) };
        self.spent.set(self.spent.get() + odds.work);
        Some(odds.layouts? / self.layouts * worth(&survey, &odds))
    }
}

/// The first of the cells with the highest score, among those scored before the budget ran out.
fn best(
    cells: impl IntoIterator<Item = Cell>,
    mut score: impl FnMut(Cell) -> Option<f64>,
) -> Option<Cell> {
    let scored = cells.into_iter().map_while(|cell| Some((cell, score(cell)?)));
    scored
        .reduce(|best, next| if next.1 > best.1 + 1e-9 { next } else { best })
        .map(|(cell, _)| cell)
}
