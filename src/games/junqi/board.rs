//! The 60 points, and the roads and railways between them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::battle::{PointSet, Station};
use super::layout::Slot;
use crate::rules::Cell;
use crate::words::Arg;

/// `a1` is 0, `b1` is 1 and `e12` is 59.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u8);

impl Point {
    /// Both count from 0.
    pub const fn at(file: usize, row: usize) -> Self {
        assert!(file < 5 && row < 12);
        Self((row * 5 + file) as u8)
    }

    pub const fn file(self) -> usize {
        self.0 as usize % 5
    }

    pub const fn row(self) -> usize {
        self.0 as usize / 5
    }

    /// Where it is after a half turn of the board.
    pub const fn opposite(self) -> Self {
        Self(59 - self.0)
    }

    /// One rail edge away.
    pub fn rail_neighbours(self) -> Points {
        Points(along_rails(1 << self.0))
    }

    /// A shortest way to a point in reach, both ends included.
    pub fn route(self, to: Self, occupied: Points) -> Vec<Self> {
        let mut route = vec![self];
        if !self.reach(false, occupied).has(to) {
            let mut rings = vec![Points::from(to)];
            let mut seen = (occupied - self.into()) | to.into();
            while let Some(ring) = rings.last().filter(|ring| !ring.is_empty() && !ring.has(self)) {
                let next = Points(along_rails(ring.0)) - seen;
                seen |= next;
                rings.push(next);
            }
            for ring in rings[1..].iter().rev().skip(1) {
                route.extend((route[route.len() - 1].rail_neighbours() & *ring).next());
            }
        }
        route.push(to);
        route
    }
}

impl Station for Point {
    type Set = Points;

    const COUNT: usize = 60;
    const ALL: Points = Points::ALL;
    const CAMPS: Points = Points::CAMPS;
    const HEADQUARTERS: Points = Points::HEADQUARTERS;
    const MOVE_EXAMPLE: &str = "a6-a7";
    const SWAP_EXAMPLE: &str = "swap a1 b2";
    const OFF_BOARD: &str = "junqi-off-board";

    fn of(cell: Cell) -> Option<Self> {
        let on_board = cell.letter < 5 && (1..=12).contains(&cell.number);
        on_board.then(|| Self::at(cell.letter.into(), usize::from(cell.number) - 1))
    }

    fn cell(self) -> Cell {
        Cell { letter: self.0 % 5, number: self.0 / 5 + 1 }
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn slot(self) -> Option<Slot> {
        Some(Slot::of(self))
    }

    fn neighbours(self) -> Points {
        NEIGHBOURS[self.index()]
    }

    fn reach(self, turns: bool, occupied: Points) -> Points {
        let (start, free) = (1 << self.0, !occupied.0);
        let rails = if !Points::RAILWAY.has(self) {
            0
        } else if turns {
            spread(start, free, along_rails)
        } else {
            spread(start, free, east)
                | spread(start, free, west)
                | spread(start, free, north)
                | spread(start, free, south)
        };
        self.neighbours() | Points(rails & !start)
    }
}

/// Points with a rail edge to their right, and points with one above them.
const RAIL_EAST: u64 = rows(0b01111, &[1, 5, 6, 10]);
const RAIL_NORTH: u64 = rows(0b10001, &[1, 2, 3, 4, 5, 6, 7, 8, 9]) | rows(0b00100, &[5]);

const fn east(points: u64) -> u64 {
    (points & RAIL_EAST) << 1
}

const fn west(points: u64) -> u64 {
    points >> 1 & RAIL_EAST
}

const fn north(points: u64) -> u64 {
    (points & RAIL_NORTH) << 5
}

const fn south(points: u64) -> u64 {
    points >> 5 & RAIL_NORTH
}

const fn along_rails(points: u64) -> u64 {
    east(points) | west(points) | north(points) | south(points)
}

fn spread(start: u64, free: u64, step: impl Fn(u64) -> u64) -> u64 {
    let (mut reached, mut front) = (0, start);
    while front != 0 {
        let next = step(front) & !reached;
        reached |= next;
        front = next & free;
    }
    reached
}

/// The same files, file a being the lowest bit, on each of these rows.
const fn rows(files: u64, which: &[u8]) -> u64 {
    match which {
        [] => 0,
        [row, rest @ ..] => files << (5 * *row) | rows(files, rest),
    }
}

const fn joined(one: Point, other: Point) -> bool {
    let mountain = one.row() + other.row() == 11 && one.file() % 2 == 1;
    match (one.file().abs_diff(other.file()), one.row().abs_diff(other.row())) {
        (1, 0) => true,
        (0, 1) => !mountain,
        (1, 1) => Points::CAMPS.has(one) || Points::CAMPS.has(other),
        _ => false,
    }
}

static NEIGHBOURS: [Points; Point::COUNT] = {
    let mut table = [Points::NONE; Point::COUNT];
    let mut pair = 0;
    while pair < Point::COUNT * Point::COUNT {
        let (one, other) = (pair / Point::COUNT, pair % Point::COUNT);
        table[one].0 |= (joined(Point(one as u8), Point(other as u8)) as u64) << other;
        pair += 1;
    }
    table
};

/// A set of points, which iterates from `a1` to `e12`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(u64);

impl Points {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Point::COUNT) - 1);
    pub const CAMPS: Self = Self(rows(0b01010, &[2, 4, 7, 9]) | rows(0b00100, &[3, 8]));
    pub const HEADQUARTERS: Self = Self(rows(0b01010, &[0, 11]));
    pub const RAILWAY: Self = Self(along_rails(Self::ALL.0));
    /// Where pieces stand at the start.
    pub const STARTS: Self = Self(Self::ALL.0 & !Self::CAMPS.0);

    pub const fn has(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }
}

impl PointSet<Point> for Points {
    const NONE: Self = Self::NONE;

    fn has(self, point: Point) -> bool {
        self.has(point)
    }
}

#[expect(clippy::copy_iterator, reason = "a set is a value, and a loop uses up its own copy")]
impl Iterator for Points {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let first = (self.0 != 0).then(|| Point(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl From<Point> for Points {
    fn from(point: Point) -> Self {
        Self(1 << point.0)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, |set, point| set | point.into())
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Points {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Points {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Point> for Arg {
    fn from(point: Point) -> Self {
        point.to_string().into()
    }
}
