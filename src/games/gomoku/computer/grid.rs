//! The board as the search sees it. Every free point knows what either colour would make there,
//! and a stone updates only the points in line with it.

use super::cells::{Cell, Cells};
use super::lines::{Lines, Window};
use super::shapes::{Shape, ShapeTable, Shapes, Threat, ThreatTable};
use crate::games::gomoku::board::{Board, Colour};
use crate::games::gomoku::rule::Rule;

/// By colour. A taken point keeps what it last knew, which is right again once its stone is
/// lifted, since stones are lifted in reverse order.
#[derive(Clone, Copy, Default)]
struct Spot {
    shapes: [Shapes; 2],
    threats: [Threat; 2],
}

impl Spot {
    #[expect(clippy::inline_always, reason = "the search spends a quarter of its time here")]
    #[inline(always)]
    fn with(mut self, axis: usize, window: Window, sides: &[Side; 2]) -> Self {
        for (index, colour) in [(0, Colour::Black), (1, Colour::White)] {
            let shape = Shape::at(window, colour, sides[index].shapes);
            self.shapes[index] = self.shapes[index].with(axis, shape);
            self.threats[index] = sides[index].threats[self.shapes[index].index()];
        }
        self
    }
}

/// The free points, by the threat that one colour would make there.
#[derive(Clone)]
struct Side {
    shapes: &'static ShapeTable,
    threats: &'static ThreatTable,
    cells: [Cells; Threat::COUNT],
    counts: [i16; Threat::COUNT],
}

impl Side {
    /// Counts a point in (`sign` 1) or out (-1).
    fn tally(&mut self, cell: Cell, threat: Threat, sign: i16) {
        self.cells[threat as usize].toggle(cell);
        self.counts[threat as usize] += sign;
    }
}

/// The points whose shapes a stone changed, as they were before. Those whose threats changed too
/// are listed again, with the threats of before.
#[derive(Clone)]
struct Changes {
    spots: [(Cell, Spot); Self::ROOM],
    spot_count: usize,
    threats: [(Cell, [Threat; 2]); Self::ROOM],
    threat_count: usize,
}

impl Changes {
    /// A stone reaches 40 points. A power of two spares the bounds checks.
    const ROOM: usize = 64;

    fn none() -> Self {
        Self {
            spots: [Default::default(); Self::ROOM],
            spot_count: 0,
            threats: [Default::default(); Self::ROOM],
            threat_count: 0,
        }
    }
}

#[derive(Clone)]
pub struct Grid {
    pub rule: Rule,
    pub board: Board,
    pub mover: Colour,
    lines: Lines,
    spots: Box<[Spot; Cell::COUNT]>,
    sides: [Side; 2],
    /// One for each stone placed, and spare ones after those.
    changes: Vec<Changes>,
    placed: usize,
    hash: u64,
}

impl Grid {
    pub fn new(board: &Board, rule: Rule, mover: Colour) -> Self {
        let side = |colour| Side {
            shapes: Shape::table(rule.goal(colour)),
            threats: Threat::table(rule.restricts(colour)),
            cells: Default::default(),
            counts: [0; Threat::COUNT],
        };
        let mut grid = Self {
            rule,
            board: *board,
            mover,
            lines: Lines::of(board),
            spots: Box::new([Spot::default(); Cell::COUNT]),
            sides: Colour::BOTH.map(side),
            changes: Vec::new(),
            placed: 0,
            hash: 0,
        };
        for point in board.points().filter(|&point| board.is_free(point)) {
            let spot = &mut grid.spots[Cell::from(point).index()];
            for (axis, line) in grid.lines.through(point).into_iter().enumerate() {
                *spot = spot.with(axis, line.window(0), &grid.sides);
            }
            grid.tally(point.into(), 1);
        }
        grid
    }

    pub fn place(&mut self, cell: Cell) {
        self.toggle(cell);
        self.tally(cell, -1);
        if self.placed == self.changes.len() {
            self.changes.push(Changes::none());
        }
        let changes = &mut self.changes[self.placed];
        // The fifth point along matters only where six is not five.
        let reach = if self.rule == Rule::Freestyle { 4 } else { 5 };
        let (mut spot_count, mut threat_count) = (0, 0);
        for (axis, line) in self.lines.through(cell.point()).into_iter().enumerate() {
            for steps in line.free_within(reach) {
                let near = cell.offset(steps * Cell::STRIDES[axis]);
                let old = self.spots[near.index()];
                let new = old.with(axis, line.window(steps), &self.sides);
                self.spots[near.index()] = new;
                // Written always and counted sometimes: a branch here is mispredicted too often.
                changes.spots[spot_count % Changes::ROOM] = (near, old);
                spot_count += usize::from(new.shapes != old.shapes);
                changes.threats[threat_count % Changes::ROOM] = (near, old.threats);
                threat_count += usize::from(new.threats != old.threats);
            }
        }
        (changes.spot_count, changes.threat_count) = (spot_count, threat_count);
        self.retally(1);
        self.placed += 1;
        self.pass();
    }

    /// Takes back the latest [`Grid::place`].
    pub fn lift(&mut self, cell: Cell) {
        self.pass();
        self.placed -= 1;
        self.retally(-1);
        let changes = &self.changes[self.placed];
        for &(near, old) in &changes.spots[..changes.spot_count] {
            self.spots[near.index()] = old;
        }
        self.tally(cell, 1);
        self.toggle(cell);
    }

    pub fn pass(&mut self) {
        self.mover = self.mover.other();
        self.hash = !self.hash;
    }

    fn toggle(&mut self, cell: Cell) {
        self.board.toggle(cell.point(), self.mover);
        self.lines.toggle(cell.point(), self.mover);
        self.hash ^= scramble(cell, self.mover);
    }

    fn tally(&mut self, cell: Cell, sign: i16) {
        for (side, threat) in self.sides.iter_mut().zip(self.spots[cell.index()].threats) {
            side.tally(cell, threat, sign);
        }
    }

    /// Moves the points that a stone changed to their new threats (`sign` 1), or back (-1).
    fn retally(&mut self, sign: i16) {
        let changes = &self.changes[self.placed];
        for &(near, old) in &changes.threats[..changes.threat_count] {
            let new = self.spots[near.index()].threats;
            for (index, side) in self.sides.iter_mut().enumerate() {
                side.tally(near, old[index], -sign);
                side.tally(near, new[index], sign);
            }
        }
    }

    /// Tells apart the positions of one search.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// What [`Grid::hash`] would be with the mover's stone on the cell.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        !(self.hash ^ scramble(cell, self.mover))
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.spots[cell.index()].threats[colour as usize]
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

    fn side(&self, colour: Colour) -> &Side {
        &self.sides[colour as usize]
    }
}

/// Stands in for a table of random numbers.
fn scramble(cell: Cell, colour: Colour) -> u64 {
    let number = 2 * cell.index() as u64 + colour as u64;
    let spread = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (spread ^ spread >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}
