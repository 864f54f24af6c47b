//! Every row, column and diagonal as one word, from which the points around a point are read off.

use std::iter;

use crate::games::gomoku::board::{Board, Colour, Point, SIZES};

const LARGEST: usize = *SIZES.end() as usize;
/// A word has room for this many points beyond either end of its line.
const MARGIN: i16 = 5;
/// The lower bit of every point.
const LOW_BITS: u64 = u64::MAX / 3;

/// What a point holds, as its two bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Free,
    Black,
    White,
    Edge,
}

impl From<Colour> for Content {
    fn from(colour: Colour) -> Self {
        [Self::Black, Self::White][colour as usize]
    }
}

/// By direction, in the order of the board's `DIRECTIONS`.
#[derive(Clone)]
pub struct Lines([[u64; 2 * LARGEST]; 4]);

impl Lines {
    pub fn of(board: &Board) -> Self {
        let mut lines = Self([[u64::MAX; 2 * LARGEST]; 4]);
        for point in board.points() {
            let content = board.stone(point).map_or(Content::Free, Content::from);
            lines.flip(point, Content::Edge as u64 ^ content as u64);
        }
        lines
    }

    /// Puts a stone on a free point, or takes that stone off again.
    pub fn toggle(&mut self, point: Point, colour: Colour) {
        self.flip(point, Content::from(colour) as u64);
    }

    fn flip(&mut self, point: Point, bits: u64) {
        for (words, (line, at)) in self.0.iter_mut().zip(places(point)) {
            words[line] ^= bits << (2 * (at + MARGIN));
        }
    }

    #[inline]
    pub fn through(&self, point: Point) -> [Line; 4] {
        let places = places(point);
        let line = |axis: usize| Line { word: self.0[axis][places[axis].0], at: places[axis].1 };
        [line(0), line(1), line(2), line(3)]
    }
}

/// In each direction, the number of the point's line and its place along it.
fn places(Point { column, row }: Point) -> [(usize, i16); 4] {
    let (across, up) = (usize::from(column), usize::from(row));
    let (column, row) = (column.into(), row.into());
    [(up, column), (across, row), (LARGEST + across - up, column), (across + up, column)]
}

/// A whole line, seen from one of its points.
#[derive(Clone, Copy)]
pub struct Line {
    word: u64,
    at: i16,
}

impl Line {
    /// The steps to each free point that is at most `reach` away.
    pub fn free_within(self, reach: i16) -> impl Iterator<Item = i16> {
        let near = self.word >> (2 * (self.at + MARGIN - reach));
        let mut free = !(near | near >> 1) & LOW_BITS & ((4 << (4 * reach)) - 1);
        iter::from_fn(move || {
            let steps = (free != 0).then(|| free.trailing_zeros() as i16 / 2 - reach)?;
            free &= free - 1;
            Some(steps)
        })
    }

    /// The window of the point this many steps along.
    pub fn window(self, steps: i16) -> Window {
        Window((self.word >> (2 * (self.at + steps))) as usize)
    }
}

/// A point and the five on either side of it, which are its two rays.
#[derive(Clone, Copy)]
pub struct Window(usize);

impl Window {
    /// The bits of the `reach` points behind, and of those ahead.
    pub fn rays(self, reach: usize) -> [usize; 2] {
        let (margin, mask) = (MARGIN as usize, (1 << (2 * reach)) - 1);
        [self.0 >> (2 * (margin - reach)) & mask, self.0 >> (2 * margin + 2) & mask]
    }

    /// What lies this many steps out, from 1, in the bits of the ray behind (`side` 0) or ahead.
    pub const fn content(bits: usize, reach: usize, side: usize, steps: usize) -> Content {
        let place = if side == 0 { reach - steps } else { steps - 1 };
        [Content::Free, Content::Black, Content::White, Content::Edge][bits >> (2 * place) & 3]
    }
}
