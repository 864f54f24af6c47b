//! The weights in floating point, and the gradient descent that fits them.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    reason = "counts are small, and weights are rounded on purpose"
)]

use std::array;

use rand::RngExt;

use turnhall::games::reversi::Board;
use turnhall::games::reversi::computer::patterns::{LAYOUT, Node};
use turnhall::games::reversi::computer::weights::{FACTOR_UNIT, STAGES, SUMS, WEIGHT_UNIT};
use turnhall::rules::Random;

/// A larger error, in discs, counts as this one.
const LARGEST_ERROR: f32 = 12.0;
/// Factors meet every sample, so they take smaller steps than weights.
const FACTOR_RATE: f32 = 0.001;
/// A slot that more than this share of the samples meet takes smaller steps too.
const COMMON: f32 = 0.001;
/// So many sums start by counting whole, and the rest by their positive parts.
const LINEAR: usize = 6;

type Row = [f32; SUMS];

/// A board with the mover's final margin, in discs.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub label: f32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot(Row);

pub struct Model {
    slots: Vec<Slot>,
    factors: [[Row; 2]; STAGES],
}

impl Model {
    /// At first the linear sums stand for the whole game, for the parity of the empty squares, and
    /// for four stages that overlap. The others differ only by chance.
    pub fn new(random: &mut Random) -> Self {
        let factors = |stage: usize| {
            let whole = |sum: usize| match sum {
                0 => 1.0,
                1 => [-0.3, 0.3][stage % 2],
                2..LINEAR => 0.7 * (1.0 - stage.abs_diff(14 * sum - 22) as f32 / 14.0).max(0.0),
                _ => 0.0,
            };
            let positive = |sum: usize| if sum < LINEAR { 0.0 } else { [0.7, -0.7][sum % 2] };
            [array::from_fn(whole), array::from_fn(positive)]
        };
        let slot = |_| Slot(array::from_fn(|_| random.random_range(-0.02..0.02)));
        Self { slots: (0..LAYOUT.slot_count).map(slot).collect(), factors: array::from_fn(factors) }
    }

    /// One pass over the samples, with steps that fall evenly from the first rate to the second.
    /// Gives the root of the mean squared error.
    pub fn fit(&mut self, samples: &[Sample], (first, last): (f32, f32)) -> f64 {
        let (paces, mut slots, mut squares) = (paces(samples), Vec::new(), 0.0);
        for (index, sample) in samples.iter().enumerate() {
            let rate = first + (last - first) * index as f32 / samples.len() as f32;
            find_slots(sample.board, &mut slots);
            squares += f64::from(self.learn(sample, &slots, &paces, rate).powi(2));
        }
        (squares / samples.len() as f64).sqrt()
    }

    /// Gives the error before the step.
    fn learn(&mut self, sample: &Sample, slots: &[usize], paces: &[f32], rate: f32) -> f32 {
        let mut sums = [0.0; SUMS];
        for &slot in slots {
            sums = array::from_fn(|sum| sums[sum] + self.slots[slot].0[sum]);
        }
        let [whole, positive] = &mut self.factors[sample.board.empties().len() as usize];
        let slopes: Row =
            array::from_fn(|sum| whole[sum] + if sums[sum] > 0.0 { positive[sum] } else { 0.0 });
        let error = sample.label - (0..SUMS).map(|sum| slopes[sum] * sums[sum]).sum::<f32>();
        let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        for &slot in slots {
            let (Slot(row), step) = (&mut self.slots[slot], step * paces[slot]);
            *row = array::from_fn(|sum| storable(row[sum] + step * slopes[sum], WEIGHT_UNIT));
        }
        for sum in 0..SUMS {
            whole[sum] = storable(whole[sum] + FACTOR_RATE * step * sums[sum], FACTOR_UNIT);
            positive[sum] =
                storable(positive[sum] + FACTOR_RATE * step * sums[sum].max(0.0), FACTOR_UNIT);
        }
        error
    }

    pub fn pack(&self) -> Vec<u8> {
        let bytes = |row: &Row, unit: i16| {
            row.map(|value| ((value * f32::from(unit)).round() as i8).cast_unsigned())
        };
        let weights = self.slots.iter().flat_map(|Slot(row)| bytes(row, WEIGHT_UNIT));
        weights
            .chain(self.factors.as_flattened().iter().flat_map(|row| bytes(row, FACTOR_UNIT)))
            .collect()
    }
}

/// The nearest value that fits in a byte.
fn storable(value: f32, unit: i16) -> f32 {
    let most = f32::from(i8::MAX) / f32::from(unit);
    value.clamp(-most, most)
}

fn find_slots(board: Board, slots: &mut Vec<usize>) {
    slots.clear();
    let (layout, moves) = (&*LAYOUT, [board.moves(), board.pass().moves()]);
    Node::new(board).visit(moves, |entry| slots.push(layout.slots[entry] as usize));
}

/// By slot, the part of a full step that it takes. The samples are in random order.
fn paces(samples: &[Sample]) -> Vec<f32> {
    let (some, mut slots) = (&samples[..samples.len().min(100_000)], Vec::new());
    let mut shares = vec![0.0; LAYOUT.slot_count];
    for sample in some {
        find_slots(sample.board, &mut slots);
        for &slot in &slots {
            shares[slot] += 1.0 / some.len() as f32;
        }
    }
    shares.iter().map(|share| (COMMON / (share + COMMON)).sqrt()).collect()
}
