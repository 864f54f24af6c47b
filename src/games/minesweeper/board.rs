//! What has been done to a field: by everyone, or in a race by one player.

use super::cells::{Cells, Size};
use super::field::Field;
use super::notation::Verb;
use crate::rules::{Cell, Seat};

/// Enough for both players' longest turns in `flags`.
const EVENTS_KEPT: usize = 56;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// Safe cells only.
    pub open: Cells,
    pub flags: Cells,
    /// Mines that were stepped on or, in `flags`, found.
    pub uncovered: Cells,
    /// The safe cells that the last move opened.
    pub latest: Cells,
    /// The latest moves, oldest first.
    pub events: Vec<Event>,
}

/// A move and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub seat: Seat,
    pub verb: Verb,
    /// The mine that was stepped on, or else the last cell named.
    pub cell: Cell,
    /// Safe cells opened, or flags changed.
    pub cells: u16,
    pub mines: u8,
}

impl Board {
    /// Neither open, flagged nor a mine in plain sight.
    pub fn is_closed(&self, cell: Cell) -> bool {
        !(self.open.contains(cell) || self.flags.contains(cell) || self.uncovered.contains(cell))
    }

    /// What a move on this cell would dig: itself or, for a number whose flags match it, its
    /// closed neighbours. `number` is asked only of an open cell.
    pub fn targets(
        &self,
        size: Size,
        cell: Cell,
        number: impl FnOnce() -> u8,
    ) -> impl Iterator<Item = Cell> {
        let chord = self.open.contains(cell)
            && self.flags.count_around(cell) + self.uncovered.count_around(cell) == number();
        size.around(cell, chord.into()).cells().filter(|&cell| self.is_closed(cell))
    }

    /// Opens a cell if it is still closed.
    pub fn dig(&mut self, field: &Field, cell: Cell) {
        if !self.is_closed(cell) {
            return;
        }
        if field.mines.contains(cell) {
            self.uncovered.insert(cell);
        } else {
            self.open = self.open | field.opening(cell, self.open | self.flags);
        }
    }

    pub fn record(&mut self, event: Event, opened: Cells) {
        if self.events.len() == EVENTS_KEPT {
            self.events.remove(0);
        }
        self.events.push(event);
        self.latest = opened;
    }
}
