//! The best guess of all, once the layouts that fit are few enough to list.
//!
//! A way of playing on wins in some of those layouts and loses in the rest. The search finds the
//! way that wins in the most.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::games::minesweeper::cells::distance;
use crate::games::minesweeper::solver::{Layout, Survey};
use crate::rules::{Budget, Cell};

/// The most layouts that are listed.
pub const MOST_LAYOUTS: f64 = 2_000.0;
/// How many times the search may look at a cell of a layout.
const MOST_LOOKS: usize = 4_000_000;

/// An unknown cell, and those around it, as bits of a layout.
#[derive(Clone, Copy)]
struct Spot {
    bit: Layout,
    around: Layout,
}

impl Spot {
    /// What the cell adds to the mines known around it, or `None` if it is a mine.
    fn shows(self, layout: Layout) -> Option<u32> {
        (layout & self.bit == 0).then(|| (layout & self.around).count_ones())
    }
}

/// `None` if the budget runs out, or if no cell can tell anything and all guesses are alike.
pub fn guess(survey: &Survey, budget: &Budget) -> Option<Cell> {
    let (cells, layouts): (Vec<Cell>, _) = (survey.unknown().iter().collect(), survey.layouts()?);
    let spot = |(index, &cell): (usize, &Cell)| {
        let near = cells.iter().enumerate().filter(|&(_, &other)| distance(cell, other) <= 2);
        Spot { bit: 1 << index, around: near.map(|(index, _)| 1 << index).sum() }
    };
    let spots: Vec<_> = cells.iter().enumerate().map(spot).collect();
    let looks_left = if budget.until_time_is_up { usize::MAX } else { MOST_LOOKS };
    let mut search = Search { budget, looks_left, wins: HashMap::new() };
    let (_, spot) = search.best(&layouts, &spots)?;
    Some(cells[spot?.bit.trailing_zeros() as usize])
}

struct Search<'a> {
    budget: &'a Budget<'a>,
    looks_left: usize,
    /// For each set of layouts that has been searched, how many of them can be won.
    wins: HashMap<Vec<Layout>, usize>,
}

impl Search<'_> {
    /// How many of the layouts the best play wins, and the cell that it opens first.
    fn best(&mut self, layouts: &[Layout], spots: &[Spot]) -> Option<(usize, Option<Spot>)> {
        self.looks_left = self.looks_left.checked_sub(layouts.len() * spots.len())?;
        if layouts.len() > 16 && (self.budget.time_is_up)() {
            return None;
        }
        // A cell that can show only one number tells nothing, now or later, so it is left for last.
        let telling = |&spot: &Spot| {
            let numbers = layouts.iter().filter_map(|&layout| spot.shows(layout));
            let (safe, seen) =
                numbers.fold((0, 0_u16), |(safe, seen), it| (safe + 1, seen | 1 << it));
            (seen.count_ones() > 1).then_some((safe, spot))
        };
        let mut choices: Vec<(usize, Spot)> = spots.iter().filter_map(telling).collect();
        choices.sort_by_key(|&(safe, _)| Reverse(safe));
        let spots: Vec<_> = choices.iter().map(|&(_, spot)| spot).collect();
        let mut best = (1, None);
        for (safe, spot) in choices {
            if safe <= best.0 {
                break;
            }
            let mut parts: Vec<_> =
                layouts.iter().copied().filter(|it| it & spot.bit == 0).collect();
            parts.sort_by_key(|&layout| spot.shows(layout));
            let mut wins = safe;
            for part in parts.chunk_by(|&one, &other| spot.shows(one) == spot.shows(other)) {
                if wins > best.0 {
                    wins -= part.len() - self.wins(part, &spots)?;
                }
            }
            if wins > best.0 {
                best = (wins, Some(spot));
            }
            // Nothing is lost by opening a safe cell first.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    fn wins(&mut self, layouts: &[Layout], spots: &[Spot]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        } else if let Some(&wins) = self.wins.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best(layouts, spots)?;
        self.wins.insert(layouts.to_vec(), wins);
        Some(wins)
    }
}
