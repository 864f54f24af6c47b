//! Points numbered for speed, and sets of them.

use std::ops::BitOr;

use crate::games::gomoku::board::Point;

/// The largest board and five cells off it, so that the ends of two rows are never near.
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

    pub fn gap(self, other: Self) -> Gap {
        Gap::BY_DIFFERENCE[usize::from(self.0.abs_diff(other.0)) % Self::COUNT]
    }

    /// Whether one row of five could hold both.
    pub fn is_in_line_with(self, other: Self) -> bool {
        self.gap(other).is_along_a_line
    }
}

/// How two cells lie to each other, however the board is turned.
#[derive(Clone, Copy)]
pub struct Gap {
    /// A number for each way of being up to four points apart, and the last for all the others.
    pub kind: u8,
    is_along_a_line: bool,
}

impl Gap {
    pub const KINDS: usize = 16;

    const BY_DIFFERENCE: [Self; Cell::COUNT] = {
        let far = Self { kind: Self::KINDS as u8 - 1, is_along_a_line: false };
        let (mut gaps, mut difference) = ([far; Cell::COUNT], 0);
        while difference <= 4 * WIDTH + 4 {
            let (up, across) = ((difference + 4) / WIDTH, ((difference + 4) % WIDTH).abs_diff(4));
            let (short, long) = if up < across { (up, across) } else { (across, up) };
            if long <= 4 {
                gaps[difference as usize] = Self {
                    kind: (long * (long + 1) / 2 + short) as u8,
                    is_along_a_line: short == 0 || short == long,
                };
            }
            difference += 1;
        }
        gaps
    };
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

    /// Faster than one `next` after another, each of which starts from the first word.
    fn fold<T, F: FnMut(T, Cell) -> T>(self, mut folded: T, mut step: F) -> T {
        for (first, mut word) in (0..).step_by(64).zip(self.0) {
            while word != 0 {
                folded = step(folded, Cell(first + word.trailing_zeros() as u16));
                word &= word - 1;
            }
        }
        folded
    }
}
