//! Where the mines are, and how they get there.

use rand::seq::IndexedRandom;

use super::cells::{Cells, Size};
use super::plan::Plan;
use super::solver::{Depth, Survey};
use crate::rules::{Cell, Chance, Random, Refusal};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub size: Size,
    pub mines: Cells,
}

impl Field {
    /// Lays and pledges a field in which no mine touches `start`, or takes it from the log.
    pub fn lay(plan: &Plan, start: Option<Cell>, chance: &mut Chance) -> Result<Self, Refusal> {
        let spared = |cell| start.is_some_and(|start| plan.size.around(start, 1).contains(cell));
        let room: Vec<Cell> = plan.size.cells().filter(|&cell| !spared(cell)).collect();
        let mines =
            chance.pledged("field", |random| Self::draw(plan, start, &room, random).mines)?;
        if mines.len() != plan.mines || !(mines - room.into_iter().collect()).is_empty() {
            return Err(Refusal::Illegal(say!("minesweeper-field-misfit", mines = plan.mines)));
        }
        Ok(Self { size: plan.size, mines })
    }

    /// Draws until a field suits, so that every suitable field is as likely as any other. Mending
    /// a field where the solver sticks would be quicker, but drives the mines into the far corners.
    fn draw(plan: &Plan, start: Option<Cell>, room: &[Cell], random: &mut Random) -> Self {
        loop {
            let field =
                Self { size: plan.size, mines: room.sample(random, plan.mines).copied().collect() };
            let suits = |start| {
                (!plan.no_guess || field.needs_no_guess(start))
                    && field.opening(start, Cells::default()).len() < plan.safe_cells()
            };
            if start.is_none_or(suits) {
                return field;
            }
        }
    }

    /// Whether a person could reason it out: one number or two at a time, and the mine counter
    /// once it reaches zero.
    fn needs_no_guess(&self, start: Cell) -> bool {
        let mut survey = Survey::new(self.size, self.mines.len());
        survey.learn_number(start, 0);
        while let Some(finding) = survey.deduce(Depth::Pairs) {
            finding.safe.iter().for_each(|cell| survey.learn_number(cell, self.number(cell)));
        }
        survey.mines_left() == 0 || survey.mines_left() == survey.unknown().len()
    }

    /// What a safe cell shows.
    pub fn number(&self, cell: Cell) -> u8 {
        self.mines.count_around(cell)
    }

    /// A safe cell and all that its zeros open, none of them `barred`.
    pub fn opening(&self, cell: Cell, barred: Cells) -> Cells {
        let mut closed = self.size.cells().collect::<Cells>() - barred;
        let (mut opened, mut waiting) = (Cells::default(), Cells::from_iter([cell]));
        while let Some(cell) = waiting.pop() {
            opened.insert(cell);
            closed.remove(cell);
            if self.number(cell) == 0 {
                waiting.insert_around(cell, &closed);
            }
        }
        opened
    }
}
