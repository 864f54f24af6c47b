//! The network in floating point, with the slopes of its loss.
//!
//! A pattern's row is fitted as a sum of parts that it shares with others, so that a rare pattern
//! starts from what its shapes and its stones are worth.

use std::array;

use rand::RngExt;

use super::samples::{Sample, patterns_with_stones};
use turnhall::games::gomoku::board::{Board, Colour, Point};
use turnhall::games::gomoku::computer::lines::{Content, Lines};
use turnhall::games::gomoku::computer::network::{
    CHANNEL_ONE, CHANNELS, HEAD_ONE, HIDDEN, Head, INPUTS, ROLES, TOTAL_SCALE,
};
use turnhall::games::gomoku::computer::patterns::{PATTERNS, RAYS, REACH, Ray, ray, recoloured};
use turnhall::games::gomoku::computer::shapes::Shape;
use turnhall::games::gomoku::rule::Goal;
use turnhall::rules::{Random, chances};

/// How much the loss on moves counts beside that on values.
const MOVE_WEIGHT: f32 = 0.25;

/// Where each kind of part begins: Black's shape, White's, the two together, a stone by colour and
/// distance, a ray, and the pattern itself.
const SHAPES: usize = Shape::ALL.len();
const PAIRS: usize = 2 * SHAPES;
const STONES: usize = PAIRS + SHAPES * SHAPES;
const HALVES: usize = STONES + 3 * REACH;
pub const WHOLES: usize = HALVES + RAYS;
const PARTS: usize = WHOLES + PATTERNS;

type Row = [f32; CHANNELS];
/// Black's row and White's.
pub type Rows = [Row; 2];

/// Also holds slopes and their running means, one for each weight.
#[derive(Clone)]
pub struct Model {
    pub parts: Vec<Row>,
    pub biases: [Row; ROLES],
    pub head: Head,
}

/// What the patterns are made of.
pub struct Recipes {
    /// By pattern. One with no stone has no parts.
    parts: Vec<Vec<usize>>,
    recoloured: Vec<usize>,
}

impl Recipes {
    pub fn new() -> Self {
        let has_stones = patterns_with_stones();
        let parts = |pattern: usize| {
            let (behind, ahead) = (pattern / RAYS, pattern % RAYS);
            let rays = [behind, ahead].map(ray);
            let [own, other] = Colour::BOTH.map(|colour| shape(rays, colour) as usize);
            let whole = behind.min(ahead) * RAYS + behind.max(ahead);
            let mut parts = vec![own, SHAPES + other, PAIRS + own * SHAPES + other];
            parts.extend([HALVES + behind, HALVES + ahead, WHOLES + whole]);
            for ray in rays {
                let taken = ray.into_iter().enumerate().filter(|&(_, at)| at != Content::Free);
                parts.extend(taken.map(|(steps, at)| STONES + REACH * (at as usize - 1) + steps));
            }
            if has_stones[pattern] { parts } else { Vec::new() }
        };
        Self { parts: (0..PATTERNS).map(parts).collect(), recoloured: recoloured() }
    }

    /// Every pattern's rows.
    pub fn mix(&self, model: &Model, rows: &mut [Rows]) {
        for (pattern, parts) in self.parts.iter().enumerate() {
            let mut row = [0.0; CHANNELS];
            for &part in parts {
                add(&mut row, &model.parts[part], 1.0);
            }
            (rows[pattern][0], rows[self.recoloured[pattern]][1]) = (row, row);
        }
    }

    /// Passes the slopes of the rows on to their parts.
    pub fn unmix(&self, rows: &[Rows], slopes: &mut Model) {
        for (pattern, parts) in self.parts.iter().enumerate() {
            let mut row = rows[pattern][0];
            add(&mut row, &rows[self.recoloured[pattern]][1], 1.0);
            for &part in parts {
                add(&mut slopes.parts[part], &row, 1.0);
            }
        }
    }
}

/// The freestyle shape between two rays, found by laying them along a row.
fn shape(rays: [Ray; 2], colour: Colour) -> Shape {
    let (mut board, middle) = (Board::new(9), Point { column: 4, row: 0 });
    for (way, ray) in [-1, 1].into_iter().zip(rays) {
        for (steps, content) in (1..).zip(ray).filter(|&(_, content)| content != Content::Free) {
            let stone = if content == colour.into() { colour } else { colour.other() };
            board.toggle(middle.step((way, 0), steps), stone);
        }
    }
    Shape::at(
        Lines::of(&board).through(middle)[0].window(0),
        colour,
        Shape::table(Goal::FiveOrMore),
    )
}

/// What a sample came to, from its points' channels up. The mover's channels come first.
pub struct Pass {
    channels: Vec<Rows>,
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    taste: [f32; 2 * CHANNELS],
    chance: f32,
    /// That each move is the best.
    likelihoods: Vec<f32>,
}

impl Pass {
    /// The log loss on the value, and on the move.
    pub fn losses(&self, sample: &Sample) -> [f32; 2] {
        let (chance, worth) = (self.chance.clamp(1e-6, 1.0 - 1e-6), sample.worth);
        let value = -worth * chance.ln() - (1.0 - worth) * (1.0 - chance).ln();
        [value, self.likelihoods.first().map_or(0.0, |best| -best.max(1e-9).ln())]
    }
}

impl Model {
    pub fn zero() -> Self {
        Self {
            parts: vec![[0.0; CHANNELS]; PARTS],
            biases: [[0.0; CHANNELS]; ROLES],
            head: Head::ZERO,
        }
    }

    pub fn random(random: &mut Random) -> Self {
        let mut model = Self::zero();
        let mut scatter = |weights: &mut [f32], reach: f32| {
            weights.fill_with(|| random.random_range(-reach..reach));
        };
        scatter(model.parts[..PAIRS].as_flattened_mut(), 0.15);
        scatter(model.parts[STONES..HALVES].as_flattened_mut(), 0.05);
        scatter(model.head.hidden.as_flattened_mut(), 0.1);
        scatter(&mut model.head.value, 0.2);
        scatter(&mut model.head.taste[HIDDEN], 0.3);
        model
    }

    /// All but the parts.
    pub fn upper_weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.biases.as_flattened_mut().iter_mut().chain(self.head.weights())
    }

    /// What `Network::read` reads.
    pub fn bytes(mut self, rows: &[Rows]) -> Vec<u8> {
        let channels = rows.iter().map(|rows| rows[0]).chain(self.biases).flatten();
        let head = self.head.weights().map(|weight| *weight * HEAD_ONE);
        let numbers = channels.map(|weight| weight * CHANNEL_ONE).chain(head);
        numbers.flat_map(|number| (number.round() as i16).to_le_bytes()).collect()
    }

    pub fn forward(&self, rows: &[Rows], sample: &Sample) -> Pass {
        let sides = [sample.mover as usize, sample.mover.other() as usize];
        let (bias, mut totals) = (sample.roles.map(|role| self.biases[role]), [[0.0; CHANNELS]; 2]);
        let mut channels = Vec::with_capacity(sample.points.len());
        for patterns in &sample.points {
            let mut sums = bias;
            for &pattern in patterns {
                add(sums.as_flattened_mut(), rows[usize::from(pattern)].as_flattened(), 1.0);
            }
            for sum in sums.as_flattened_mut() {
                *sum = if *sum > 0.0 { *sum } else { 0.0 };
            }
            let cut_off = [sums[sides[0]], sums[sides[1]]];
            add(totals.as_flattened_mut(), cut_off.as_flattened(), 1.0);
            channels.push(cut_off);
        }
        let mut inputs = sample.inputs;
        add(&mut inputs, totals.as_flattened(), TOTAL_SCALE);
        let hidden = self.head.hidden(&inputs);
        let taste = self.head.taste(&hidden);
        let appeal = |(channels, cues): (&Rows, &[u16; 3])| {
            let cues: f32 = cues.iter().map(|&cue| self.head.cues[usize::from(cue)]).sum();
            dot(channels.as_flattened(), &taste) + cues
        };
        let mut likelihoods: Vec<_> = channels.iter().zip(&sample.cues).map(appeal).collect();
        let top = likelihoods.iter().copied().fold(f32::MIN, f32::max);
        for appeal in &mut likelihoods {
            *appeal = (*appeal - top).max(-30.0).exp();
        }
        let total: f32 = likelihoods.iter().sum();
        for odds in &mut likelihoods {
            *odds /= total;
        }
        let chance = chances(self.head.value(&hidden));
        Pass { channels, inputs, hidden, taste, chance, likelihoods }
    }

    /// Adds the slopes of the sample's loss: those of the rows to `rows`, the rest to `slopes`.
    pub fn backward(&self, sample: &Sample, pass: &Pass, rows: &mut [Rows], slopes: &mut Self) {
        let by_appeal = |index: usize| {
            pass.likelihoods.get(index).map_or(0.0, |it| MOVE_WEIGHT * (it - f32::from(index == 0)))
        };
        let mut by_taste = [0.0; 2 * CHANNELS];
        for (index, (channels, cues)) in pass.channels.iter().zip(&sample.cues).enumerate() {
            add(&mut by_taste, channels.as_flattened(), by_appeal(index));
            for &cue in cues {
                slopes.head.cues[usize::from(cue)] += by_appeal(index);
            }
        }
        let by_totals = self.through_head(pass, pass.chance - sample.worth, &by_taste, slopes);
        let mut by_bias = [[0.0; CHANNELS]; 2];
        for (index, (channels, patterns)) in pass.channels.iter().zip(&sample.points).enumerate() {
            let mut by_channel = by_totals;
            add(by_channel.as_flattened_mut(), &pass.taste, by_appeal(index));
            for (slope, channel) in
                by_channel.as_flattened_mut().iter_mut().zip(channels.as_flattened())
            {
                *slope = if *channel > 0.0 { *slope } else { 0.0 };
            }
            let by_sum =
                [by_channel[sample.mover as usize], by_channel[sample.mover.other() as usize]];
            add(by_bias.as_flattened_mut(), by_sum.as_flattened(), 1.0);
            for &pattern in patterns {
                add(rows[usize::from(pattern)].as_flattened_mut(), by_sum.as_flattened(), 1.0);
            }
        }
        for (role, by_bias) in sample.roles.into_iter().zip(by_bias) {
            add(&mut slopes.biases[role], &by_bias, 1.0);
        }
    }

    /// Adds the head's slopes, and gives those of the totals.
    fn through_head(
        &self,
        pass: &Pass,
        by_value: f32,
        by_taste: &[f32],
        slopes: &mut Self,
    ) -> Rows {
        add(&mut slopes.head.value, &pass.hidden, by_value);
        for (row, amount) in slopes.head.taste.iter_mut().zip(pass.hidden.into_iter().chain([1.0]))
        {
            add(row, by_taste, amount);
        }
        let by_hidden: [f32; HIDDEN] = array::from_fn(|unit| {
            let slope = by_value * self.head.value[unit] + dot(&self.head.taste[unit], by_taste);
            if pass.hidden[unit] > 0.0 { slope } else { 0.0 }
        });
        for (row, input) in slopes.head.hidden.iter_mut().zip(pass.inputs) {
            add(row, &by_hidden, input);
        }
        let by_total = |input: usize| TOTAL_SCALE * dot(&self.head.hidden[input], &by_hidden);
        [0, CHANNELS].map(|first| array::from_fn(|channel| by_total(first + channel)))
    }
}

fn add(sums: &mut [f32], row: &[f32], amount: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += amount * number);
}

/// Of lists whose length is a multiple of 8.
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += one[lane] * other[lane]);
    }
    sums.iter().sum()
}
