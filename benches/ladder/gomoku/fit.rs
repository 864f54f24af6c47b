//! Fits a linear model of a choice among options, by Newton's method.

/// Keeps the weights of rare features near zero.
const RIDGE: f64 = 4.0;
const ROUNDS: usize = 9;
/// A full step overshoots while the weights are far off, so the best of these parts is taken.
const STRIDES: [f64; 5] = [1.0, 0.5, 0.2, 0.08, 0.02];

/// The features that an option has, each with its count.
pub type Counts = Vec<(u8, i16)>;

/// Options whose odds are e to the power of their summed weights.
pub struct Choice {
    pub options: Vec<Counts>,
    /// How often the first option is right. Otherwise it is the second.
    pub first: f64,
}

pub fn counts(features: impl IntoIterator<Item = usize>) -> Counts {
    let mut features: Vec<_> = features.into_iter().collect();
    features.sort_unstable();
    let count =
        |same: &[usize]| Some((u8::try_from(same[0]).ok()?, i16::try_from(same.len()).ok()?));
    features.chunk_by(usize::eq).map(|same| count(same).expect("both are small")).collect()
}

/// The likeliest weights, and their mean log loss.
pub fn fit(choices: &[Choice], features: usize) -> (Vec<f64>, f64) {
    let (mut weights, mut loss) = (vec![0.0; features], 0.0);
    for _ in 0..ROUNDS {
        // Each row holds the second derivatives of the loss, and then the first.
        let mut system = vec![vec![0.0; features + 1]; features];
        for (index, row) in system.iter_mut().enumerate() {
            (row[index], row[features]) = (RIDGE, RIDGE * weights[index]);
        }
        for choice in choices {
            choice.add_to(&mut system, &weights);
        }
        let steps = solve(system);
        let tries = STRIDES.map(|stride| {
            let moved = weights.iter().zip(&steps).map(|(weight, step)| weight - stride * step);
            let moved: Vec<_> = moved.collect();
            let loss: f64 = choices.iter().map(|choice| choice.loss(&moved)).sum();
            (moved, loss)
        });
        let sound = tries.into_iter().filter(|(_, loss)| loss.is_finite());
        (weights, loss) =
            sound.min_by(|one, other| one.1.total_cmp(&other.1)).expect("a sound step");
    }
    (weights, loss / f64::from(u32::try_from(choices.len()).expect("they fit in memory")))
}

fn terms(option: &Counts) -> impl Iterator<Item = (usize, f64)> {
    option.iter().map(|&(feature, count)| (usize::from(feature), f64::from(count)))
}

impl Choice {
    fn chances(&self, weights: &[f64]) -> Vec<f64> {
        let odds = |option| {
            terms(option).map(|(feature, count)| weights[feature] * count).sum::<f64>().exp()
        };
        let odds: Vec<_> = self.options.iter().map(odds).collect();
        let total: f64 = odds.iter().sum();
        odds.into_iter().map(|odds| odds / total).collect()
    }

    fn wanted(&self) -> [f64; 2] {
        [self.first, 1.0 - self.first]
    }

    fn loss(&self, weights: &[f64]) -> f64 {
        self.wanted()
            .iter()
            .zip(self.chances(weights))
            .map(|(wanted, chance)| -wanted * chance.ln())
            .sum()
    }

    /// Adds the derivatives of its loss to the system.
    fn add_to(&self, system: &mut [Vec<f64>], weights: &[f64]) {
        let (chances, wanted) = (self.chances(weights), self.wanted());
        let mut means = vec![0.0; weights.len()];
        for (index, option) in self.options.iter().enumerate() {
            let chance = chances[index];
            for (feature, count) in terms(option) {
                means[feature] += chance * count;
                system[feature][weights.len()] +=
                    (chance - wanted.get(index).unwrap_or(&0.0)) * count;
                for (other, other_count) in terms(option) {
                    system[feature][other] += chance * count * other_count;
                }
            }
        }
        for (row, mean) in system.iter_mut().zip(&means).filter(|(_, mean)| **mean > 0.0) {
            row.iter_mut().zip(&means).for_each(|(entry, other)| *entry -= mean * other);
        }
    }
}

/// Gauss-Jordan elimination. The ridge keeps the diagonal positive, so no rows need swapping.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..system.len() {
        let pivot: Vec<_> =
            system[index].iter().map(|entry| entry / system[index][index]).collect();
        for row in &mut system {
            let factor = row[index];
            row.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
        }
        system[index] = pivot;
    }
    system.iter().map(|row| row[system.len()]).collect()
}
