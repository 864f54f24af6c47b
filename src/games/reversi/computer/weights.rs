//! Judges a board with a small network over its patterns.
//!
//! Each entry that describes the board adds its weights to a row of sums. The score is a weighted
//! total of those sums and of their positive parts, with factors for each number of empty squares.

use std::sync::LazyLock;

use super::cpu::{Cpu, Portable};
use super::patterns::{LAYOUT, Node};
use super::{DISC, Score, WIPEOUT};
use crate::games::reversi::Board;

/// How many sums there are. They fill one AVX2 register.
pub const SUMS: usize = 16;
/// The weight that stands for one disc.
pub const WEIGHT_UNIT: i16 = 16;
/// The factor that stands for 1.
pub const FACTOR_UNIT: i16 = 32;
/// One for each number of empty squares.
pub const STAGES: usize = 64;
/// Room for every entry. A power of two, so that a look-up needs no bounds check.
const ENTRIES: usize = 1 << 18;

/// Written by the ladder's `train` part.
pub static LEARNED: LazyLock<Weights> =
    LazyLock::new(|| Weights::unpack(include_bytes!("../../../../assets/reversi/weights.bin")));

type Row = [i8; SUMS];

pub struct Weights {
    entries: Box<[Row; ENTRIES]>,
    /// By stage: the factors of the sums, and of their positive parts.
    factors: [[[i16; SUMS]; 2]; STAGES],
}

impl Weights {
    /// `packed` has rows of signed bytes: one for each slot, and then two for each stage.
    pub fn unpack(packed: &[u8]) -> Self {
        let rows = packed.as_chunks::<SUMS>().0;
        assert_eq!(
            rows.len(),
            LAYOUT.slot_count + 2 * STAGES,
            "the weights are for other patterns"
        );
        let row = |index: usize| rows[index].map(u8::cast_signed);
        let mut entries = vec![[0; SUMS]; ENTRIES];
        for (entry, &slot) in LAYOUT.slots.iter().enumerate() {
            entries[entry] = row(slot as usize);
        }
        let factors =
            |stage| [0, 1].map(|part| row(LAYOUT.slot_count + 2 * stage + part).map(i16::from));
        Self {
            entries: entries.try_into().expect("a full table"),
            factors: std::array::from_fn(factors),
        }
    }

    /// Only a finished game scores a wipeout.
    pub fn judge(&self, board: Board) -> Score {
        self.judge_node(Portable, &Node::new(board))
    }

    #[inline(always)]
    pub fn judge_node(&self, cpu: impl Cpu, node: &Node) -> Score {
        const UNIT: Score = WEIGHT_UNIT as Score * FACTOR_UNIT as Score / DISC;
        let board = node.board;
        let moves = [cpu.moves(board), cpu.moves(board.pass())];
        if (moves[0] | moves[1]).is_empty() {
            return board.margin() * DISC;
        }
        let mut sums = [0_i16; SUMS];
        node.visit(
            moves,
            #[inline(always)]
            |entry| {
                for (sum, &weight) in sums.iter_mut().zip(&self.entries[entry % ENTRIES]) {
                    *sum += i16::from(weight);
                }
            },
        );
        let [whole, positive] = &self.factors[board.empties().len() as usize % STAGES];
        let total = UNIT / 2 + cpu.weigh(&sums, whole, positive);
        (total >> UNIT.ilog2()).clamp(DISC - WIPEOUT, WIPEOUT - DISC)
    }
}
