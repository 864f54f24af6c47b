//! Points numbered for speed, and sets of them.

use std::ops::BitOr;

use crate::games::gomoku::board::Point;

/// The largest board and five cells off it, so that no line needs to check for the edge.
const WIDTH: u16 = 25;
const FIRST: u16 = 5 * WIDTH + 5;
const WORDS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const COUNT: usize = 1024;
    /// The step from one cell to the next, in each of the board's directions.
    pub const STRIDES: [i16; 4] = [1, WIDTH as i16, 1 + WIDTH as i16, 1 - WIDTH as i16];

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn offset(self, by: i16) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    pub fn point(self) -> Point {
        Point { column: ((self.0 - FIRST) % WIDTH) as u8, row: ((self.0 - FIRST) / WIDTH) as u8 }
    }

    /// Whether one row of five could hold both.
    pub fn is_in_line_with(self, other: Self) -> bool {
        let gap = self.0.abs_diff(other.0);
        let along = |stride: u16| gap.is_multiple_of(stride) && gap <= 4 * stride;
        along(1) || along(WIDTH - 1) || along(WIDTH) || along(WIDTH + 1)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(FIRST + u16::from(point.row) * WIDTH + u16::from(point.column))
    }
}

/// A set of cells on the board, which is also its own iterator.
#[derive(Clone, Default)]
pub struct Cells([u64; WORDS]);

impl Cells {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.0 % 64);
    }
}

impl BitOr<&Self> for Cells {
    type Output = Self;

    fn bitor(mut self, other: &Self) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
        self
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(Cell(index as u16 * 64 + bit as u16))
    }
}
