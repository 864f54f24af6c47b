//! Reads what stands on each line and corner of a board, and who can move there.
//!
//! A pattern's squares are the digits of a number in balanced ternary: 1 for the mover's disc,
//! -1 for the other side's, 0 for none. A move then adds to a few numbers, and the change of
//! sides negates them all.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cpu::Cpu;
use crate::games::reversi::{Board, Square, Squares};

/// Each stands for so many rotations and reflections, which share their weights.
const SHAPES: [(&str, usize); 11] = [
    ("a1 b1 c1 a2 b2 c2 a3 b3 c3", 4),
    ("b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", 4),
    ("a1 c1 d1 e1 f1 h1 c2 d2 e2 f2", 4),
    ("a1 b1 c1 d1 a2 b2 c2 d2", 8),
    ("a2 b2 c2 d2 e2 f2 g2 h2", 4),
    ("a3 b3 c3 d3 e3 f3 g3 h3", 4),
    ("a4 b4 c4 d4 e4 f4 g4 h4", 4),
    ("a1 b2 c3 d4 e5 f6 g7 h8", 2),
    ("b1 c2 d3 e4 f5 g6 h7", 4),
    ("c1 d2 e3 f4 g5 h6", 4),
    ("d1 e2 f3 g4 h5", 4),
];
/// How many patterns the shapes make.
const PATTERNS: usize = 46;
/// The entries for the mover's moves, and then as many for the other side's: by their number, and
/// by which of them lie on an edge.
const ACCESS: usize = 64 + 256;
/// The entries for one corner's four squares: see [`corners`].
const CORNER: usize = 1 << 13;

/// The entry for each pattern when it is empty. As constants, these cost a look-up nothing.
const CENTRES: [usize; PATTERNS] = {
    let (mut centres, mut first) = ([0; _], 2 * ACCESS + 4 * CORNER);
    let (mut shape, mut pattern) = (0, 0);
    while shape < SHAPES.len() {
        let (names, images) = SHAPES[shape];
        let (size, end) = (3_usize.pow(names.len() as u32 / 3 + 1), pattern + images);
        while pattern < end {
            centres[pattern] = first + size / 2;
            pattern += 1;
        }
        (shape, first) = (shape + 1, first + size);
    }
    centres
};

/// The number that each pattern shows, padded to whole vector registers.
type Readings = [i16; PATTERNS.next_multiple_of(8)];

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

/// Where each pattern's entries lie in a table, and which weights each entry holds.
pub struct Layout {
    /// What a disc of the mover's on each square adds to the readings.
    worth: [Readings; 64],
    /// Each entry's slot. Mirror images have the same slot.
    pub slots: Vec<u32>,
    /// The number of slots.
    pub slot_count: usize,
}

impl Layout {
    fn new() -> Self {
        let mut layout = Self { worth: [[0; _]; 64], slots: Vec::new(), slot_count: 0 };
        for _side in 0..2 {
            layout.share(0..64);
            layout.share((0..=u8::MAX).map(|edge| edge.min(edge.reverse_bits()).into()));
        }
        layout.share((0..4 * CORNER).map(upright_corner));
        let mut pattern = 0;
        for (names, images) in SHAPES {
            layout.add(&names.split(' ').map(Square::named).collect::<Vec<_>>(), pattern);
            pattern += images;
        }
        layout
    }

    /// Adds an entry for each key. Those with the same key have the same slot.
    fn share(&mut self, keys: impl Iterator<Item = usize>) {
        let mut slots = HashMap::new();
        for key in keys {
            let next = (self.slot_count + slots.len()) as u32;
            self.slots.push(*slots.entry(key).or_insert(next));
        }
        self.slot_count += slots.len();
    }

    /// The images of the shape are numbered from `pattern`.
    fn add(&mut self, shape: &[Square], pattern: usize) {
        let (first, size) = (self.slots.len(), 3_usize.pow(shape.len() as u32));
        let mut covered: Vec<Squares> = Vec::new();
        let mut mirror = shape.to_vec();
        for symmetry in 0..8 {
            let image: Vec<_> = shape.iter().map(|&square| reflect(square, symmetry)).collect();
            let squares = image.iter().copied().collect();
            if !covered.contains(&squares) {
                for (place, square) in (0..).zip(&image) {
                    self.worth[square.index()][pattern + covered.len()] = 3_i16.pow(place);
                }
                covered.push(squares);
            } else if squares == covered[0] && image != shape {
                mirror = image;
            }
        }
        let place = |square| shape.iter().take_while(|&other| other != square).count() as u32;
        let powers: Vec<_> = mirror.iter().map(|square| 3_usize.pow(place(square))).collect();
        for entry in 0..size {
            let add_digit = |(twin, rest), power| (twin + rest % 3 * power, rest / 3);
            let (twin, _) = powers.iter().fold((0, entry), add_digit);
            if twin < entry {
                self.slots.push(self.slots[first + twin]);
            } else {
                self.slots.push(self.slot_count as u32);
                self.slot_count += 1;
            }
        }
    }

    #[inline(always)]
    fn count(&self, readings: &mut Readings, squares: Squares, times: i16) {
        for square in squares.iter() {
            for (reading, worth) in readings.iter_mut().zip(&self.worth[square.index()]) {
                // The sum always fits, though twice the highest digit does not.
                *reading = reading.wrapping_add(worth.wrapping_mul(times));
            }
        }
    }
}

/// One of the eight ways to lay the board on itself.
fn reflect(square: Square, symmetry: u8) -> Square {
    let flip = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { 7 - line };
    let (column, row) = (flip(square.column(), 1), flip(square.row(), 2));
    if symmetry & 4 == 0 { Square::at(column, row) } else { Square::at(row, column) }
}

/// For each corner in reading order, a number below [`CORNER`]. Each of the corner's two rows gives
/// two bits from each plane, and the top bit says that its quadrant has an odd number of empties.
#[inline(always)]
fn corners(planes: [Squares; 3], empties: Squares) -> [usize; 4] {
    let [a, b, c] = planes.map(|plane| plane.0);
    let side = |column: u32| {
        let pairs = |plane: u64| (plane >> column) & 0x0303_0000_0000_0303;
        pairs(a) | pairs(b) << 2 | pairs(c) << 4
    };
    let number = |rows: u64, quadrant: usize| {
        let odd = (empties & Squares::QUADRANTS[quadrant]).len() as usize % 2;
        (rows & 0x3f | (rows & 0x3f00) >> 2) as usize | odd << 12
    };
    let (left, right) = (side(0), side(6));
    [number(left, 0), number(right, 1), number(left >> 48, 2), number(right >> 48, 3)]
}

/// The same for every entry of [`corners`] that shows the same, however it is turned or mirrored.
fn upright_corner(entry: usize) -> usize {
    let (corner, number) = (entry / CORNER, entry % CORNER);
    let square = |inward: usize| {
        let (column, row) = ((inward ^ corner) % 2, (inward ^ corner) / 2);
        number >> (6 * row + column) & 0b1_0101
    };
    let (one, another) = (square(1), square(2));
    let digits = [square(0), one.min(another), one.max(another), square(3)];
    digits.iter().fold(number >> 12, |key, digit| key << 5 | digit)
}

/// The squares on each edge, a bit each.
#[inline(always)]
fn edges(Squares(squares): Squares) -> [u64; 4] {
    let column =
        |bits: u64| (bits & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    [squares & 0xff, squares >> 56, column(squares), column(squares >> 7)]
}

/// A board with its patterns read.
#[derive(Clone)]
pub struct Node {
    pub board: Board,
    readings: Readings,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let (layout, mut readings) = (&*LAYOUT, [0; _]);
        layout.count(&mut readings, board.own, 1);
        layout.count(&mut readings, board.other, -1);
        Self { board, readings }
    }

    #[inline(always)]
    pub fn play(&self, cpu: impl Cpu, square: Square) -> Self {
        let (layout, flips) = (&*LAYOUT, cpu.flips(self.board, square));
        let mut readings = self.pass().readings;
        layout.count(&mut readings, square.into(), -1);
        layout.count(&mut readings, flips, -2);
        Self { board: self.board.turn(square, flips), readings }
    }

    #[inline(always)]
    pub fn pass(&self) -> Self {
        let mut readings = self.readings;
        for reading in &mut readings {
            *reading = -*reading;
        }
        Self { board: self.board.pass(), readings }
    }

    /// Visits the entries that describe the board, given the mover's and the other side's moves.
    #[inline(always)]
    pub fn visit(&self, moves: [Squares; 2], mut entry: impl FnMut(usize)) {
        // In three runs, each short enough for the compiler to unroll.
        for run in [0..16, 16..32, 32..PATTERNS] {
            for pattern in run {
                entry(CENTRES[pattern].wrapping_add_signed(self.readings[pattern].into()));
            }
        }
        for (side, moves) in moves.into_iter().enumerate() {
            entry(side * ACCESS + moves.len() as usize);
            for edge in edges(moves) {
                entry(side * ACCESS + 64 + edge as usize);
            }
        }
        let (Board { own, other }, empties) = (self.board, self.board.empties());
        let planes = [own | moves[0], other | moves[1], empties];
        for (corner, number) in corners(planes, empties).into_iter().enumerate() {
            entry(2 * ACCESS + corner * CORNER + number);
        }
    }
}
