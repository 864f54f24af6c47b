//! A small network that reads a piece's rank from its [conduct](super::conduct).
//! `docs/games/junqi.md` says how to train it again.

use std::sync::LazyLock;

use super::beliefs::Odds;
use super::conduct::{FEATURES, Features};
use crate::games::junqi::piece::Rank;

pub const HIDDEN: usize = 48;
pub type Layer = [f32; HIDDEN];

/// Conduct can be a bluff, so it moves a rank's log odds by no more than this.
const MOST: f32 = 3.0;

pub static TRAINED: LazyLock<Reader> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../../assets/junqi/reader.bin");
    let mut weights = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
    Reader::from_fn(|| weights.next().expect("a whole network"))
});

pub struct Reader {
    /// By feature, what it adds to the hidden layer; then by rank, what the layer adds to it.
    pub inputs: Vec<Layer>,
    pub outputs: Vec<Layer>,
}

impl Reader {
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let mut layers = |count| (0..count).map(|_| std::array::from_fn(|_| weight())).collect();
        Self { inputs: layers(FEATURES), outputs: layers(Rank::COUNT) }
    }

    pub fn hidden(&self, features: &Features) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for (&feature, weights) in features.iter().zip(&self.inputs).filter(|(it, _)| **it != 0.0) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += feature * weight);
        }
        sums.map(|sum: f32| sum.max(0.0))
    }

    /// By rank, from -1 to 1: how far the conduct speaks for it.
    pub fn leanings(&self, hidden: &Layer) -> Odds {
        std::array::from_fn(|rank| {
            let terms = self.outputs[rank].iter().zip(hidden).map(|(weight, unit)| weight * unit);
            terms.sum::<f32>().tanh()
        })
    }

    /// The factors by which these leanings change the odds. None is 0.
    pub fn factors(leanings: Odds) -> Odds {
        leanings.map(|leaning| (MOST * leaning).exp())
    }

    pub fn read(&self, features: &Features) -> Odds {
        Self::factors(self.leanings(&self.hidden(features)))
    }
}
