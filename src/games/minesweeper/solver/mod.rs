//! What the numbers prove. Flags are never trusted: they are only a player's opinion.

mod layouts;
mod odds;

use self::layouts::Clue;
pub use self::layouts::Layout;
pub use self::odds::Odds;
use super::cells::{Cells, Patch, Size};
use crate::rules::Cell;

/// How many numbers are considered at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Single,
    Pairs,
}

/// Cells that a number, or two together, have settled.
#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub clue: Cell,
    pub partner: Option<Cell>,
    pub safe: Patch,
    mines: Patch,
}

/// What is known of a field so far.
#[derive(Clone)]
pub struct Survey {
    size: Size,
    total: usize,
    open: Cells,
    numbers: Vec<u8>,
    mines: Cells,
    /// Not proved safe, nor to be a mine.
    unknown: Cells,
    /// Numbers whose surroundings have changed since they were last looked at alone.
    stirred: Cells,
    /// Likewise, for comparing them with their neighbours.
    unpaired: Cells,
}

impl Survey {
    pub fn new(size: Size, total: usize) -> Self {
        let none = Cells::default();
        Self {
            size,
            total,
            open: none,
            numbers: vec![0; size.count()],
            mines: none,
            unknown: size.cells().collect(),
            stirred: none,
            unpaired: none,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines(&self) -> Cells {
        self.mines
    }

    pub fn unknown(&self) -> Cells {
        self.unknown
    }

    /// Among the unknown cells.
    pub fn mines_left(&self) -> usize {
        self.total - self.mines.len()
    }

    /// The unknown cells that no number touches.
    pub fn inland(&self) -> Cells {
        self.unknown.iter().filter(|&cell| self.open.count_around(cell) == 0).collect()
    }

    pub fn number(&self, clue: Cell) -> u8 {
        self.numbers[self.size.index(clue)]
    }

    pub fn learn_number(&mut self, cell: Cell, number: u8) {
        self.open.insert(cell);
        self.numbers[self.size.index(cell)] = number;
        self.mark_known(cell);
    }

    pub fn learn_mine(&mut self, cell: Cell) {
        self.mines.insert(cell);
        self.mark_known(cell);
    }

    fn mark_known(&mut self, cell: Cell) {
        self.unknown.remove(cell);
        self.stirred.insert_around(cell, &self.open);
    }

    /// The mines that a number has yet to account for.
    fn need(&self, clue: Cell) -> u8 {
        self.number(clue) - self.mines.count_around(clue)
    }

    /// The numbers that touch unknown cells.
    fn clues(&self) -> Vec<Clue> {
        let clues = self.open.iter().filter(|&clue| self.unknown.count_around(clue) > 0);
        let cells = |clue| self.unknown.patch(clue).touching(clue).iter().collect();
        clues.map(|clue| Clue { need: self.need(clue), cells: cells(clue) }).collect()
    }

    /// How many layouts have mines on a few unknown cells and none on a few others; `None` if the
    /// numbers are too entangled to count.
    pub fn count_with(&self, mines: Cells, safe: Cells) -> Option<f64> {
        let mut clues = self.clues();
        clues.push(Clue { need: mines.len() as u8, cells: mines.iter().collect() });
        clues.push(Clue { need: 0, cells: safe.iter().collect() });
        Some(layouts::count(self.unknown, &clues, self.mines_left())?.layouts)
    }

    /// Every layout that fits, so ask only when they are few. `None` if the unknown cells are more
    /// than a [`Layout`] holds.
    pub fn layouts(&self) -> Option<Vec<Layout>> {
        layouts::list(self.unknown, &self.clues(), self.mines_left())
    }

    /// Reasons on, noting any mines, until some cells are proved safe.
    pub fn deduce(&mut self, depth: Depth) -> Option<Deduction> {
        loop {
            let finding = match self.stirred.pop() {
                Some(clue) => self.alone(clue),
                None if depth == Depth::Pairs => {
                    let clue = self.unpaired.pop()?;
                    self.paired(clue).inspect(|_| self.unpaired.insert(clue))
                }
                None => return None,
            };
            let Some(finding) = finding else { continue };
            finding.mines.iter().for_each(|cell| self.learn_mine(cell));
            finding.safe.iter().for_each(|cell| self.mark_known(cell));
            if !finding.safe.is_empty() {
                return Some(finding);
            }
        }
    }

    /// All that can be deduced without opening a cell.
    pub fn findings(&mut self, depth: Depth) -> Vec<Deduction> {
        std::iter::from_fn(|| self.deduce(depth)).collect()
    }

    fn alone(&mut self, clue: Cell) -> Option<Deduction> {
        let room = self.unknown.count_around(clue);
        if room == 0 {
            return None;
        }
        let need = self.need(clue);
        if need != 0 && need != room {
            self.unpaired.insert(clue);
            return None;
        }
        let cells = self.unknown.patch(clue).touching(clue);
        let (safe, mines) =
            if need == 0 { (cells, cells.emptied()) } else { (cells.emptied(), cells) };
        Some(Deduction { clue, partner: None, safe, mines })
    }

    /// If one number needs as many more mines than another as it has cells of its own, those are
    /// all mines, and the other's own cells are safe.
    fn paired(&self, clue: Cell) -> Option<Deduction> {
        let near = self.unknown.patch(clue);
        let own = Some(near.touching(clue)).filter(|own| !own.is_empty())?;
        let compare = |partner: Cell| {
            let theirs =
                Some(near.touching(partner)).filter(|&theirs| !(own & theirs).is_empty())?;
            let sides = [(own - theirs, self.need(clue)), (theirs - own, self.need(partner))];
            [(sides[0], sides[1]), (sides[1], sides[0])].into_iter().find_map(
                |((mines, more), (safe, fewer))| {
                    let settles = more == fewer + mines.len() && mines.len() + safe.len() > 0;
                    settles.then_some(Deduction { clue, partner: Some(partner), safe, mines })
                },
            )
        };
        self.size.around(clue, 2).cells().filter(|&cell| self.open.contains(cell)).find_map(compare)
    }
}
