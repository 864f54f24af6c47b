//! The board as the search sees it. Every free point knows what either colour would make there,
//! and a stone updates only the points in line with it.

use super::cells::{Cell, Cells};
use super::shapes::{BLOCKED, OWN, Shape, Shapes, Threat, place_value};
use super::weights::{Judgement, Worth};
use crate::games::gomoku::board::{Board, Colour, DIRECTIONS, Line};
use crate::games::gomoku::rule::Rule;

/// The steps to each point that a stone affects, nearest first, with the stone's place value in
/// that point's key.
const REACH: [(i16, u16); 10] = {
    let (mut reach, mut index) = ([(0, 0); 10], 0);
    while index < reach.len() {
        let steps = (index as i8 / 2 + 1) * if index % 2 == 0 { 1 } else { -1 };
        reach[index] = (steps as i16, place_value(-steps));
        index += 1;
    }
    reach
};

/// By colour. A taken point keeps what it last knew, which is right again once its stone is
/// lifted, since stones are lifted in reverse order.
#[derive(Clone, Copy, Default)]
struct Spot {
    keys: [[u16; 2]; 4],
    shapes: [Shapes; 2],
    free: bool,
}

/// One colour's view of all free points.
struct Side<'a> {
    lines: &'static [Shape],
    worths: &'a [Worth],
    /// The position's value with the move, and without.
    value: [i32; 2],
    cells: [Cells; Threat::COUNT],
    counts: [i16; Threat::COUNT],
}

impl Side<'_> {
    /// Counts a point in (`sign` 1) or out (-1).
    fn tally(&mut self, cell: Cell, shapes: Shapes, sign: i16) {
        let Worth { threat, value, .. } = self.worths[shapes.index()];
        self.value[0] += i32::from(sign) * i32::from(value[0]);
        self.value[1] += i32::from(sign) * i32::from(value[1]);
        self.cells[threat as usize].toggle(cell);
        self.counts[threat as usize] += sign;
    }
}

pub struct Grid<'a> {
    pub rule: Rule,
    pub board: Board,
    pub mover: Colour,
    spots: Box<[Spot; Cell::COUNT]>,
    sides: [Side<'a>; 2],
    reach: &'static [(i16, u16)],
    tempo: i32,
    hash: u64,
}

impl<'a> Grid<'a> {
    pub fn new(board: &Board, rule: Rule, mover: Colour, judgement: &'a Judgement) -> Self {
        let side = |colour| Side {
            lines: Shape::table(rule.goal(colour)),
            worths: judgement.worths(rule.restricts(colour)),
            value: [0; 2],
            cells: Default::default(),
            counts: [0; Threat::COUNT],
        };
        let mut grid = Self {
            rule,
            board: *board,
            mover,
            spots: vec![Spot::default(); Cell::COUNT].try_into().ok().expect("the length fits"),
            sides: Colour::BOTH.map(side),
            // The fifth point along matters only where six is not five.
            reach: if rule == Rule::Freestyle { &REACH[..8] } else { &REACH },
            tempo: judgement.tempo,
            hash: 0,
        };
        for point in board.points().filter(|&point| board.is_free(point)) {
            let spot = &mut grid.spots[Cell::from(point).index()];
            spot.free = true;
            for (index, side) in grid.sides.iter_mut().enumerate() {
                for (axis, direction) in DIRECTIONS.into_iter().enumerate() {
                    let key = key_of(board.line(point, direction, Colour::BOTH[index]));
                    spot.keys[axis][index] = key;
                    spot.shapes[index] =
                        spot.shapes[index].with(axis, side.lines[usize::from(key)]);
                }
                side.tally(point.into(), spot.shapes[index], 1);
            }
        }
        grid
    }

    pub fn place(&mut self, cell: Cell) {
        self.change::<1>(cell);
        self.pass();
    }

    /// Takes back the latest [`Grid::place`].
    pub fn lift(&mut self, cell: Cell) {
        self.pass();
        self.change::<-1>(cell);
    }

    pub fn pass(&mut self) {
        self.mover = self.mover.other();
        self.hash = !self.hash;
    }

    /// Adds (`SIGN` 1) or removes (-1) a stone of the mover's.
    fn change<const SIGN: i16>(&mut self, cell: Cell) {
        self.board.toggle(cell.point(), self.mover);
        self.hash ^= scramble(2 * cell.index() as u64 + self.mover as u64);
        let spot = &mut self.spots[cell.index()];
        spot.free = SIGN < 0;
        for (side, shapes) in self.sides.iter_mut().zip(spot.shapes) {
            side.tally(cell, shapes, -SIGN);
        }
        let digits = Colour::BOTH.map(|colour| if colour == self.mover { OWN } else { BLOCKED });
        for (axis, stride) in Cell::STRIDES.into_iter().enumerate() {
            for &(steps, value) in self.reach {
                let near = cell.offset(steps * stride);
                let spot = &mut self.spots[near.index()];
                if !spot.free {
                    continue;
                }
                for (index, side) in self.sides.iter_mut().enumerate() {
                    let (key, amount) = (&mut spot.keys[axis][index], digits[index] * value);
                    *key = if SIGN > 0 { *key + amount } else { *key - amount };
                    let old = spot.shapes[index];
                    let new = old.with(axis, side.lines[usize::from(*key)]);
                    if new != old {
                        spot.shapes[index] = new;
                        side.tally(near, old, -1);
                        side.tally(near, new, 1);
                    }
                }
            }
        }
    }

    /// Tells apart the positions of one search.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The mover's prospects, in the units of the weights.
    pub fn value(&self) -> i32 {
        let (own, other) = (self.side(self.mover), self.side(self.mover.other()));
        own.value[0] + other.value[1] + self.tempo
    }

    /// How likely a free cell is to be the mover's best.
    pub fn appeal(&self, cell: Cell) -> i32 {
        let (own, other) = (self.worth(cell, self.mover), self.worth(cell, self.mover.other()));
        i32::from(own.appeal[0]) + i32::from(other.appeal[1])
    }

    pub fn shapes(&self, cell: Cell, colour: Colour) -> Shapes {
        self.spots[cell.index()].shapes[colour as usize]
    }

    pub fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.worth(cell, colour).threat
    }

    pub fn count(&self, colour: Colour, threat: Threat) -> i16 {
        self.side(colour).counts[threat as usize]
    }

    pub fn has(&self, colour: Colour, threat: Threat) -> bool {
        self.count(colour, threat) > 0
    }

    /// Whether the colour has a point that makes a four or better.
    pub fn has_four(&self, colour: Colour) -> bool {
        self.side(colour).counts[Threat::Four as usize..].iter().any(|&count| count > 0)
    }

    /// The cells where the colour makes just this threat.
    pub fn cells(&self, colour: Colour, threat: Threat) -> &Cells {
        &self.side(colour).cells[threat as usize]
    }

    pub fn first(&self, colour: Colour, threat: Threat) -> Option<Cell> {
        self.has(colour, threat).then(|| self.cells(colour, threat).clone().next())?
    }

    /// The cells where the colour makes this threat or a greater one.
    pub fn at_least(&self, colour: Colour, threat: Threat) -> Cells {
        self.side(colour).cells[threat as usize..]
            .iter()
            .fold(Cells::default(), |all, cells| all | cells)
    }

    /// Whether the mover may play on a free cell.
    pub fn allows(&self, cell: Cell) -> bool {
        self.threat(cell, self.mover) != Threat::Foul
            || self.rule.foul(&self.board, cell.point(), self.mover).is_none()
    }

    fn side(&self, colour: Colour) -> &Side<'a> {
        &self.sides[colour as usize]
    }

    fn worth(&self, cell: Cell, colour: Colour) -> &Worth {
        &self.side(colour).worths[self.shapes(cell, colour).index()]
    }
}

fn key_of(line: Line) -> u16 {
    let digit = |bit| match (line.own & bit, line.free & bit) {
        (0, 0) => BLOCKED,
        (0, _) => 0,
        _ => OWN,
    };
    Line::STEPS.into_iter().map(|steps| digit(Line::bit(steps)) * place_value(steps)).sum()
}

/// Stands in for a table of random numbers.
fn scramble(number: u64) -> u64 {
    let spread = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (spread ^ spread >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}
