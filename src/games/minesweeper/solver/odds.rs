//! The chance that each cell is a mine.

use super::Survey;
use super::layouts;
use crate::games::minesweeper::cells::{Cells, Size};
use crate::rules::Cell;

pub struct Odds {
    size: Size,
    risks: Vec<f64>,
    /// The unknown cells that are safe in every layout.
    pub safe: Cells,
    /// The unknown cells that are mines in every layout.
    pub mines: Cells,
    /// How many layouts fit, if the odds are exact.
    pub layouts: Option<f64>,
    pub work: usize,
}

impl Odds {
    /// Odds that hold only what the survey has proved.
    fn proved(survey: &Survey) -> Self {
        let mut risks = vec![0.0; survey.size.count()];
        survey.mines.iter().for_each(|cell| risks[survey.size.index(cell)] = 1.0);
        let none = Cells::default();
        Self { size: survey.size, risks, safe: none, mines: none, layouts: None, work: 0 }
    }

    /// By counting every layout that fits; `None` if none does. Where the numbers are too entangled
    /// for that, some are left out: the risks are then estimates, and the certainties still hold.
    pub fn counted(survey: &Survey) -> Option<Self> {
        let mut clues = survey.clues();
        let mut exact = true;
        let count = loop {
            if let Some(count) = layouts::count(survey.unknown, &clues, survey.mines_left()) {
                break count;
            }
            exact = false;
            let mut keep = [false, true, true, true].into_iter().cycle();
            clues.retain(|_| keep.next() == Some(true));
        };
        if count.layouts == 0.0 {
            return None;
        }
        let mut odds = Self {
            layouts: exact.then_some(count.layouts),
            work: count.states,
            ..Self::proved(survey)
        };
        for group in count.groups {
            for cell in group.cells {
                odds.risks[survey.size.index(cell)] = group.mined / (group.mined + group.clear);
                if group.mined == 0.0 {
                    odds.safe.insert(cell);
                } else if group.clear == 0.0 {
                    odds.mines.insert(cell);
                }
            }
        }
        Some(odds)
    }

    /// The odds as a person judges them at a glance: by the most pressing number beside each cell.
    pub fn rough(survey: &Survey) -> Self {
        let mut odds = Self::proved(survey);
        let density = survey.mines_left() as f64 / survey.unknown.len() as f64;
        let pressure =
            |clue| f64::from(survey.need(clue)) / f64::from(survey.unknown.count_around(clue));
        for cell in survey.unknown.iter() {
            let clues = survey.open.patch(cell).touching(cell).iter();
            odds.risks[survey.size.index(cell)] =
                clues.map(pressure).reduce(f64::max).unwrap_or(density);
        }
        odds
    }

    pub fn risk(&self, cell: Cell) -> f64 {
        self.risks[self.size.index(cell)]
    }

    /// The risk as a whole number, so that equal risks compare equal whatever their rounding.
    pub fn rank(&self, cell: Cell) -> u32 {
        (self.risk(cell) * 1e6).round() as u32
    }

    /// Never 0 or 100, which are for certainties.
    pub fn percent(&self, cell: Cell) -> u32 {
        ((self.risk(cell) * 100.0).round() as u32).clamp(1, 99)
    }
}
