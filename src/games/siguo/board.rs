//! The 129 points, and the roads and railways between them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};
use std::sync::LazyLock;

use crate::games::junqi::battle::{PointSet, Station};
use crate::games::junqi::layout::Slot;
use crate::rules::{Cell, Seat};
use crate::words::Arg;

/// The board has this many files and rows.
pub const SIDE: usize = 17;
const TERRITORIES: usize = 4 * Slot::COUNT;

/// The four territories come first, each in the order of a layout, and then the nine centre posts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u8);

impl Point {
    /// Both count from 0.
    pub fn at(file: usize, row: usize) -> Option<Self> {
        *MAP.grid.get(row)?.get(file)?
    }

    pub fn in_territory(seat: Seat, slot: Slot) -> Self {
        Self((seat.index() * Slot::COUNT + slot.index()) as u8)
    }

    /// The file and the row, from 0.
    pub fn coordinates(self) -> (usize, usize) {
        let index = self.index();
        match index.checked_sub(TERRITORIES) {
            Some(post) => (6 + post % 3 * 2, 6 + post / 3 * 2),
            None => turned((6 + index % 5, 5 - index % Slot::COUNT / 5), index / Slot::COUNT),
        }
    }

    /// Whose territory it is in; nobody's in the centre.
    pub fn territory(self) -> Option<Seat> {
        (self.index() < TERRITORIES).then(|| Seat::at(self.index() / Slot::COUNT))
    }

    /// One rail edge away.
    pub fn rail_neighbours(self) -> Points {
        MAP.rails[self]
    }

    /// The points that a move to `to`, which is in reach, passes through. Both ends are included.
    pub fn route(self, to: Self, occupied: Points) -> Vec<Self> {
        let slide = MAP.rays[self].iter().find_map(|ray| {
            let passed = &ray[..ray.iter().position(|&point| point == to)?];
            passed.iter().all(|&point| !occupied.has(point)).then_some(passed)
        });
        let passed = match slide {
            Some(passed) => passed.to_vec(),
            None if self.neighbours().has(to) => Vec::new(),
            None => self.detour(to, occupied),
        };
        [vec![self], passed, vec![to]].concat()
    }

    /// The points that an engineer passes on a shortest way.
    fn detour(self, to: Self, occupied: Points) -> Vec<Self> {
        let (mut rings, mut ring) = (Vec::new(), to.rail_neighbours());
        let mut seen = (occupied - self.into()) | to.into();
        while !ring.has(self) && !(ring - seen).is_empty() {
            rings.push(ring - seen);
            let next = (ring - seen).flat_map(Self::rail_neighbours).collect();
            (seen, ring) = (seen | ring, next);
        }
        let step = |here: &mut Self, ring: Points| {
            *here = (here.rail_neighbours() & ring).next()?;
            Some(*here)
        };
        rings.into_iter().rev().scan(self, step).collect()
    }
}

/// Where a place on the board is after so many quarter turns anticlockwise.
pub fn turned(place: (usize, usize), quarters: usize) -> (usize, usize) {
    (0..quarters).fold(place, |(file, row), _| (SIDE - 1 - row, file))
}

impl Station for Point {
    type Set = Points;

    const COUNT: usize = TERRITORIES + 9;
    const ALL: Points = Points([u64::MAX, u64::MAX, 1]);
    const CAMPS: Points = Points::in_every_territory(&[6, 8, 12, 16, 18]);
    const HEADQUARTERS: Points = Points::in_every_territory(&[26, 28]);
    const MOVE_EXAMPLE: &str = "k6-l7";
    const SWAP_EXAMPLE: &str = "swap g6 h4";
    const OFF_BOARD: &str = "siguo-off-board";

    fn of(cell: Cell) -> Option<Self> {
        Self::at(cell.letter.into(), usize::from(cell.number).checked_sub(1)?)
    }

    fn cell(self) -> Cell {
        let (file, row) = self.coordinates();
        Cell { letter: file as u8, number: row as u8 + 1 }
    }

    /// In capitals, since a small `l` looks like a 1.
    fn label(self) -> String {
        self.to_string().to_uppercase()
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn slot(self) -> Option<Slot> {
        self.territory().and(Slot::all().nth(self.index() % Slot::COUNT))
    }

    fn neighbours(self) -> Points {
        MAP.neighbours[self]
    }

    fn reach(self, turns: bool, occupied: Points) -> Points {
        let map = &*MAP;
        let mut reached = map.rails[self];
        if turns {
            let mut front = reached - occupied;
            while !front.is_empty() {
                let next = front.fold(Points::NONE, |next, point| next | map.rails[point]);
                (front, reached) = (next - reached - occupied, reached | next);
            }
        } else {
            for ray in &map.rays[self] {
                for &point in ray {
                    reached = reached | point.into();
                    if occupied.has(point) {
                        break;
                    }
                }
            }
        }
        (reached | map.neighbours[self]) - self.into()
    }
}

struct Map {
    /// By row and file.
    grid: [[Option<Point>; SIDE]; SIDE],
    neighbours: ByPoint<Points>,
    rails: ByPoint<Points>,
    /// Each way along each rail line through a point, nearest point first.
    rays: ByPoint<Vec<Vec<Point>>>,
}

static MAP: LazyLock<Map> = LazyLock::new(|| {
    let mut map = Map {
        grid: [[None; SIDE]; SIDE],
        neighbours: ByPoint::from_fn(roads),
        rails: ByPoint::from_fn(|_| Points::NONE),
        rays: ByPoint::from_fn(|_| Vec::new()),
    };
    for point in Point::ALL {
        let (file, row) = point.coordinates();
        map.grid[row][file] = Some(point);
    }
    for (line, quarters) in rail_lines().iter().flat_map(|line| (0..4).map(move |n| (line, n))) {
        let places = line.iter().map(|&place| turned(place, quarters));
        let line: Vec<_> = places.filter_map(|(file, row)| map.grid[row][file]).collect();
        for (index, &point) in line.iter().enumerate() {
            for ray in [line[..index].iter().rev().copied().collect(), line[index + 1..].to_vec()] {
                if let Some(&next) = ray.first().filter(|_| !map.rays[point].contains(&ray)) {
                    map.rails[point] = map.rails[point] | next.into();
                    map.neighbours[point] = map.neighbours[point] | next.into();
                    map.rays[point].push(ray);
                }
            }
        }
    }
    map
});

/// Turned four ways, these are the 18 lines; the middle one comes up twice.
fn rail_lines() -> [Vec<(usize, usize)>; 5] {
    [
        (6..=10).map(|file| (file, 5)).collect(),
        (6..=10).map(|file| (file, 1)).collect(),
        (1..=15).map(|row| (6, row)).collect(),
        (5..=11).map(|row| (8, row)).collect(),
        (1..=5).map(|row| (10, row)).chain((11..=15).map(|file| (file, 6))).collect(),
    ]
}

/// A territory is joined up like one half of the board for two.
fn roads(point: Point) -> Points {
    let (Some(seat), Some(slot)) = (point.territory(), point.slot()) else { return Points::NONE };
    let joined = Slot::all().filter(|&other| slot.touches(other));
    joined.map(|other| Point::in_territory(seat, other)).collect()
}

/// Something about each point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByPoint<T>(pub [T; Point::COUNT]);

impl<T> ByPoint<T> {
    pub fn from_fn(mut value: impl FnMut(Point) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Point(index as u8))))
    }
}

impl<T> Index<Point> for ByPoint<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.0[point.index()]
    }
}

impl<T> IndexMut<Point> for ByPoint<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.index()]
    }
}

/// A set of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points([u64; 3]);

impl Points {
    const fn in_every_territory(slots: &[usize]) -> Self {
        let (mut words, mut count) = ([0; 3], 0);
        while count < 4 * slots.len() {
            let index = count % 4 * Slot::COUNT + slots[count / 4];
            words[index / 64] |= 1 << (index % 64);
            count += 1;
        }
        Self(words)
    }

    pub fn territory(seat: Seat) -> Self {
        Slot::all().map(|slot| Point::in_territory(seat, slot)).collect()
    }

    fn merged(self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| merge(self.0[word], other.0[word])))
    }
}

impl PointSet<Point> for Points {
    const NONE: Self = Self([0; 3]);

    fn has(self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.0 % 64) & 1 == 1
    }
}

#[expect(clippy::copy_iterator, reason = "a set is a value, and a loop uses up its own copy")]
impl Iterator for Points {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let place = self.0.iter().position(|&word| word != 0)?;
        let word = &mut self.0[place];
        let first = Point(64 * place as u8 + word.trailing_zeros() as u8);
        *word &= *word - 1;
        Some(first)
    }
}

impl From<Point> for Points {
    fn from(point: Point) -> Self {
        let word = |place| u64::from(point.0 / 64 == place) << (point.0 % 64);
        Self([word(0), word(1), word(2)])
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().map(Self::from).fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.merged(other, u64::bitor)
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.merged(other, u64::bitand)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.merged(other, |kept, dropped| kept & !dropped)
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
        point.label().into()
    }
}
