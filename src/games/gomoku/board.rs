//! Points, stones and the lines through them.

use std::fmt;
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<u8> = 9..=20;
const LARGEST: usize = *SIZES.end() as usize;

/// Columns and rows to the next point of a line.
pub type Direction = (i8, i8);
pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The colour of the stone that follows this many.
    pub fn after(stones: usize) -> Self {
        Self::BOTH[stones % 2]
    }
}

/// Counted from 0 at the bottom left. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

impl Point {
    pub fn step(self, (across, up): Direction, steps: i8) -> Self {
        Self {
            column: self.column.wrapping_add_signed(across * steps),
            row: self.row.wrapping_add_signed(up * steps),
        }
    }

    /// The distance in king's moves.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

pub fn letter(column: u8) -> char {
    char::from(b'a' + column)
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.column), u16::from(self.row) + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    /// The stones by colour and row, a bit a column.
    stones: [[u32; LARGEST]; 2],
}

impl Board {
    pub fn new(size: u8) -> Self {
        assert!(SIZES.contains(&size), "there is no board of size {size}");
        Self { size, stones: [[0; LARGEST]; 2] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn centre(&self) -> Point {
        Point { column: self.size / 2, row: self.size / 2 }
    }

    pub fn contains(&self, point: Point) -> bool {
        point.column < self.size && point.row < self.size
    }

    fn has(&self, point: Point, colour: Colour) -> bool {
        self.contains(point)
            && self.stones[colour as usize][usize::from(point.row)] >> point.column & 1 == 1
    }

    pub fn stone(&self, point: Point) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.has(point, colour))
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.contains(point) && !self.has(point, Colour::Black) && !self.has(point, Colour::White)
    }

    pub fn stone_count(&self) -> usize {
        self.stones.as_flattened().iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Puts a stone on a free point, or takes that stone off again.
    pub fn toggle(&mut self, point: Point, colour: Colour) {
        self.stones[colour as usize][usize::from(point.row)] ^= 1 << point.column;
    }

    pub fn with(mut self, point: Point, colour: Colour) -> Self {
        self.toggle(point, colour);
        self
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Point { column, row }))
    }

    /// The same for a board however it is turned or mirrored.
    pub fn under_any_symmetry(&self) -> String {
        let turned = |symmetry: u8| {
            let sign = |Point { column, row }| {
                let mirrored =
                    |line, bit| if symmetry & bit == 0 { line } else { self.size - 1 - line };
                let (across, up) = (mirrored(column, 1), mirrored(row, 2));
                let (column, row) = if symmetry & 4 == 0 { (across, up) } else { (up, across) };
                self.stone(Point { column, row }).map_or('.', |colour| ['x', 'o'][colour as usize])
            };
            self.points().map(sign).collect::<String>()
        };
        (0..8).map(turned).min().unwrap_or_default()
    }

    /// How many stones of a colour lie in the square that reaches four points from `point`.
    pub fn crowd(&self, point: Point, colour: Colour) -> u32 {
        let (row, columns) = (usize::from(point.row), 0x1ff << point.column >> 4);
        let rows = &self.stones[colour as usize][row.saturating_sub(4)..LARGEST.min(row + 5)];
        rows.iter().map(|row| (row & columns).count_ones()).sum()
    }

    /// The line that a stone of this colour would have on `point`.
    pub fn line(&self, point: Point, direction: Direction, colour: Colour) -> Line {
        let mut line = Line::LONE;
        for steps in Line::STEPS {
            let near = point.step(direction, steps);
            if self.has(near, colour) {
                line.own |= Line::bit(steps);
            } else if self.is_free(near) {
                line.free |= Line::bit(steps);
            }
        }
        line
    }
}

/// A stone and the five points on either side of it: enough to tell five from six.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub own: u16,
    pub free: u16,
}

impl Line {
    pub const STEPS: [i8; 10] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
    /// The stone with no room on either side.
    pub const LONE: Self = Self { own: Self::bit(0), free: 0 };

    pub const fn bit(steps: i8) -> u16 {
        1 << (steps + 5)
    }

    /// The length of the unbroken row through the stone.
    pub fn run(self) -> u32 {
        (self.own >> 5).trailing_ones() + (self.own << 11).leading_ones()
    }

    /// Each line that one more stone would make, with the steps to that stone.
    pub fn extensions(self) -> impl Iterator<Item = (i8, Self)> {
        let free = Self::STEPS.into_iter().filter(move |&steps| self.free & Self::bit(steps) != 0);
        free.map(move |steps| {
            let bit = Self::bit(steps);
            (steps, Self { own: self.own | bit, free: self.free ^ bit })
        })
    }
}
