//! Judges a board by looking up what stands on each of its lines and corners.
//!
//! A pattern's squares are the digits of a number in balanced ternary: 1 for the mover's disc,
//! -1 for the other side's, 0 for none. A move then adds to a few numbers, and the change of
//! sides negates them all.

use std::sync::LazyLock;

use super::{DISC, Score, WIPEOUT};
use crate::games::reversi::{Board, Square, Squares};

/// Each stands for all its rotations and reflections, which share their weights.
const SHAPES: [&str; 11] = [
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
    "a1 b1 c1 d1 a2 b2 c2 d2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5",
    "e1 f2 g3 h4",
];
/// How many patterns the shapes make.
const PATTERNS: usize = 46;
/// The first entries of a table are for three counts: each side's moves, and the empty squares.
const COUNTS: usize = 65;
/// Room for every entry. A power of two, so that a look-up needs no bounds check.
const ENTRIES: usize = 1 << 17;
/// Each stretch of the game has weights of its own.
pub const STAGES: usize = 4;

/// The number that each pattern shows, padded to whole vector registers.
type Readings = [i16; PATTERNS.next_multiple_of(8)];

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

/// Written by the ladder's `train` part.
pub static LEARNED: LazyLock<Weights> =
    LazyLock::new(|| Weights::unpack(include_bytes!("../../../../assets/reversi/weights.bin")));

/// Where each pattern's entries lie in a table, and which weight each entry holds.
pub struct Layout {
    /// What a disc of the mover's on each square adds to the readings.
    worth: [Readings; 64],
    /// The entry for each pattern when it is empty.
    centres: Vec<i32>,
    /// Each entry's slot. Mirror images have the same slot.
    pub slots: Vec<u32>,
    /// The number of weights in a stage.
    pub slot_count: usize,
}

impl Layout {
    fn new() -> Self {
        let mut layout = Self {
            worth: [[0; _]; 64],
            centres: Vec::new(),
            slots: (0..3 * COUNTS as u32).collect(),
            slot_count: 3 * COUNTS,
        };
        for shape in SHAPES {
            layout.add(&shape.split(' ').map(Square::named).collect::<Vec<_>>());
        }
        assert!(layout.centres.len() == PATTERNS && layout.slots.len() <= ENTRIES);
        layout
    }

    fn add(&mut self, shape: &[Square]) {
        let (first, size) = (self.slots.len(), 3_usize.pow(shape.len() as u32));
        let mut covered: Vec<Squares> = Vec::new();
        let mut mirror = shape.to_vec();
        for symmetry in 0..8 {
            let image: Vec<_> = shape.iter().map(|&square| reflect(square, symmetry)).collect();
            let squares = image.iter().copied().collect();
            if !covered.contains(&squares) {
                covered.push(squares);
                for (place, square) in (0..).zip(&image) {
                    self.worth[square.index()][self.centres.len()] = 3_i16.pow(place);
                }
                self.centres.push((first + size / 2) as i32);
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

/// A board with its patterns read.
#[derive(Clone)]
pub struct Node {
    pub board: Board,
    readings: Readings,
}

impl Node {
    pub fn new(board: Board) -> Self {
        let mut readings = [0; _];
        LAYOUT.count(&mut readings, board.own, 1);
        LAYOUT.count(&mut readings, board.other, -1);
        Self { board, readings }
    }

    pub fn play(&self, square: Square) -> Self {
        let flips = self.board.flips(square);
        let mut readings = self.pass().readings;
        LAYOUT.count(&mut readings, square.into(), -1);
        LAYOUT.count(&mut readings, flips, -2);
        Self { board: self.board.turn(square, flips), readings }
    }

    pub fn pass(&self) -> Self {
        Self { board: self.board.pass(), readings: self.readings.map(|reading| -reading) }
    }

    pub fn stage(&self) -> usize {
        (self.board.empties().len().saturating_sub(6) as usize / 12).min(STAGES - 1)
    }

    /// The entries whose weights add up to the score. `None` once the game is over.
    pub fn entries(&self) -> Option<impl Iterator<Item = usize>> {
        let [own, other, empty] =
            [self.board.moves(), self.board.pass().moves(), self.board.empties()]
                .map(|squares| squares.len() as usize);
        let patterns = LAYOUT.centres.iter().zip(&self.readings);
        let patterns = patterns.map(|(centre, &reading)| (centre + i32::from(reading)) as usize);
        (own + other > 0).then(|| patterns.chain([own, COUNTS + other, 2 * COUNTS + empty]))
    }
}

/// A table for each stage.
pub struct Weights(Vec<[i8; ENTRIES]>);

impl Weights {
    /// `packed` has a signed byte for each slot of each stage in turn, in parts of a [`DISC`].
    pub fn unpack(packed: &[u8]) -> Self {
        assert_eq!(packed.len(), STAGES * LAYOUT.slot_count, "the weights are for other patterns");
        let entries = packed.chunks(LAYOUT.slot_count).flat_map(|stage| {
            let slot =
                |entry| LAYOUT.slots.get(entry).map_or(0, |&slot| stage[slot as usize] as i8);
            (0..ENTRIES).map(slot)
        });
        Self(entries.collect::<Vec<_>>().as_chunks().0.to_vec())
    }

    /// Only a finished game scores a wipeout.
    pub fn judge(&self, node: &Node) -> Score {
        let Some(entries) = node.entries() else { return node.board.margin() * DISC };
        let table = &self.0[node.stage()];
        let sum: Score = entries.map(|entry| Score::from(table[entry % ENTRIES])).sum();
        sum.clamp(DISC - WIPEOUT, WIPEOUT - DISC)
    }
}
