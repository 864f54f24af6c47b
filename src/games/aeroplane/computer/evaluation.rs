//! Each colour's chance of being the next to finish, by a small network fitted on self-play.

use std::array;
use std::sync::LazyLock;

use super::features::{Features, INPUTS};
use crate::games::aeroplane::board::Board;
use crate::games::aeroplane::track::Colour;

pub const HIDDEN: usize = 32;

pub type Layer = [f32; HIDDEN];
/// Each colour's chance; they add up to 1.
pub type Chances = [f32; 4];

/// Written by `cargo bench --bench ladder -- aeroplane fit`.
pub static FITTED: LazyLock<Evaluation> = LazyLock::new(|| {
    Evaluation::from_bytes(include_bytes!("../../../../assets/aeroplane/weights.bin"))
});

/// One hidden layer gives each colour a strength, and a softmax turns those into chances.
pub struct Evaluation {
    /// What each input adds to the hidden layer.
    pub inputs: Vec<Layer>,
    pub output: Layer,
}

impl Evaluation {
    /// Little-endian `f32`s: the inputs' rows, then the output's.
    fn from_bytes(bytes: &[u8]) -> Self {
        let weights: Vec<_> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let (output, inputs) = weights.as_chunks().0.split_last().expect("there are weights");
        assert_eq!(inputs.len(), INPUTS, "the weights were fitted for these inputs");
        Self { inputs: inputs.to_vec(), output: *output }
    }

    /// Judges a position in which a roll is due and at least two colours are flying.
    pub fn chances(&self, board: &Board) -> Chances {
        let features = Features::of(board);
        let odds = Colour::ALL.map(|colour| {
            if board.is_flying(colour) { self.odds(&self.hidden(&features, colour)) } else { 0.0 }
        });
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    pub fn hidden(&self, features: &Features, colour: Colour) -> Layer {
        let mut sums = [0.0; HIDDEN];
        features.list(colour, |input, value| {
            let weights = &self.inputs[input];
            sums = array::from_fn(|unit| sums[unit] + weights[unit] * value);
        });
        sums.map(|sum: f32| sum.max(0.0))
    }

    fn odds(&self, hidden: &Layer) -> f32 {
        hidden.iter().zip(&self.output).map(|(unit, weight)| unit * weight).sum::<f32>().exp()
    }
}
