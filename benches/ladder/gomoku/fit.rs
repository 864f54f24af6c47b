//! Fits the network from a random start, by Adam with weight decay.

use rand::seq::SliceRandom;

use super::model::{Model, Recipes, Rows, WHOLES};
use super::samples::Sample;
use turnhall::games::gomoku::computer::network::CHANNELS;
use turnhall::games::gomoku::computer::patterns::PATTERNS;
use turnhall::rules::Random;

const EPOCHS: usize = 10;
const BATCH: usize = 1024;
/// The first steps' length, which falls evenly to nothing.
const RATE: f32 = 0.008;
const DECAY: f32 = 0.02;
/// A pattern's own part is seen far less often than those that it shares, so it is held back more.
const WHOLE_DECAY: f32 = 0.5;
const WHOLE_RATE: f32 = 0.3;

/// The network's file. `unseen` samples only measure it.
pub fn fit(samples: &mut [Sample], unseen: &[Sample], random: &mut Random) -> Vec<u8> {
    let (recipes, mut model) = (Recipes::new(), Model::random(random));
    let mut adam = Adam { means: Model::zero(), squares: Model::zero(), steps: 0 };
    let mut rows = vec![Rows::default(); PATTERNS];
    let mut by_row = rows.clone();
    let steps = EPOCHS * samples.len().div_ceil(BATCH);
    recipes.mix(&model, &mut rows);
    for epoch in 1..=EPOCHS {
        samples.shuffle(random);
        for batch in samples.chunks(BATCH) {
            let mut slopes = Model::zero();
            by_row.fill(Rows::default());
            for sample in batch {
                model.backward(sample, &model.forward(&rows, sample), &mut by_row, &mut slopes);
            }
            recipes.unmix(&by_row, &mut slopes);
            adam.step(&mut model, slopes, RATE * (1.0 - adam.steps as f32 / steps as f32));
            recipes.mix(&model, &mut rows);
        }
        let losses = |samples: &[Sample]| {
            let each = samples.iter().map(|sample| model.forward(&rows, sample).losses(sample));
            let [value, best] = each.fold([0.0; 2], |sums, it| [sums[0] + it[0], sums[1] + it[1]]);
            format!("{:.4} and {:.4}", value / samples.len() as f32, best / samples.len() as f32)
        };
        let (seen, unseen) = (losses(&samples[..unseen.len()]), losses(unseen));
        println!("epoch {epoch}: log loss on values and moves {seen}; on unseen games {unseen}");
    }
    model.bytes(&rows)
}

/// Running means of each weight's slope, and of its square.
struct Adam {
    means: Model,
    squares: Model,
    steps: i32,
}

impl Adam {
    fn step(&mut self, model: &mut Model, mut slopes: Model, rate: f32) {
        const MEMORY: [f32; 2] = [0.9, 0.995];
        self.steps += 1;
        let rate = rate * (1.0 - MEMORY[1].powi(self.steps)).sqrt();
        let nudge = |weight: &mut f32,
                     slope: f32,
                     mean: &mut f32,
                     square: &mut f32,
                     rate: f32,
                     decay: f32| {
            // The tiny slope keeps an unused weight's means from becoming subnormal, and slow.
            let slope = slope + 1e-12;
            *mean = slope + MEMORY[0] * (*mean - slope);
            *square = slope * slope + MEMORY[1] * (*square - slope * slope);
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
        };
        for (part, row) in model.parts.iter_mut().enumerate() {
            let (rate, decay) =
                if part < WHOLES { (rate, DECAY) } else { (rate * WHOLE_RATE, WHOLE_DECAY) };
            let (means, squares) = (&mut self.means.parts[part], &mut self.squares.parts[part]);
            let slopes = slopes.parts[part];
            for at in 0..CHANNELS {
                nudge(&mut row[at], slopes[at], &mut means[at], &mut squares[at], rate, decay);
            }
        }
        let memories = self.means.upper_weights().zip(self.squares.upper_weights());
        for ((weight, slope), (mean, square)) in
            model.upper_weights().zip(slopes.upper_weights()).zip(memories)
        {
            nudge(weight, *slope, mean, square, rate, DECAY);
        }
        model.biases.as_flattened_mut().iter_mut().for_each(|bias| *bias = bias.min(0.0));
    }
}
