//! Fits the pattern weights to the computer's own games, starting from none at all.
//!
//! Each round plays with the weights so far, labels every position with what the later searches
//! of its game found, and fits the weights to the labels of the latest rounds.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    reason = "scores and counts are small, and weights are rounded on purpose"
)]

use std::collections::VecDeque;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use turnhall::games::reversi::Board;
use turnhall::games::reversi::computer::patterns::{LAYOUT, Node, STAGES, Weights};
use turnhall::games::reversi::computer::{DISC, Root, Search};
use turnhall::rules::Random;

pub const GAMES: u64 = 210_000;
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/reversi/weights.bin");
/// How far the players of each round look. Early weights are not worth a deep search.
const DEPTHS: [u32; 15] = [1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4];
const SOLVED_FROM: u32 = 11;
/// The part of a label that comes from the next position's label; the rest is its own search.
const HINDSIGHT: f32 = 0.7;
/// One move in so many is random, so that the weights also know bad positions.
const SLIPS: u32 = 25;
/// The step of each pass over the samples.
const RATES: [f32; 2] = [0.002, 0.0005];

#[derive(Clone, Copy)]
struct Sample {
    board: Board,
    label: f32,
}

pub fn train(games: u64) {
    let mut random = Random::seed_from_u64(0);
    let mut model = Model(vec![[0.0; STAGES + 1]; LAYOUT.slot_count]);
    let mut rounds = VecDeque::new();
    for (round, depth) in (1..).zip(DEPTHS) {
        let weights = Weights::unpack(&model.pack());
        let mut search = Search::new(&weights, u64::MAX, &|| false);
        let mut fresh = Vec::new();
        for _ in 0..games / DEPTHS.len() as u64 {
            fresh.extend(play(&mut search, depth, &mut random));
        }
        let error = fresh.iter().map(|sample| f64::from(model.learn(sample, 0.0).abs()));
        let error = error.sum::<f64>() / fresh.len() as f64 / f64::from(DISC);
        println!("round {round}: {} new positions, misjudged by {error:.2} discs", fresh.len());
        rounds.push_front(fresh);
        rounds.truncate(round / 2 + 1);
        let mut samples = rounds.make_contiguous().concat();
        for rate in RATES {
            samples.shuffle(&mut random);
            for sample in &samples {
                model.learn(sample, rate);
            }
        }
    }
    std::fs::write(FILE, model.pack()).expect("the weights can be written");
    println!("wrote {FILE}");
}

/// One game from a random opening, as labelled positions.
fn play(search: &mut Search, depth: u32, random: &mut Random) -> Vec<Sample> {
    let opening = random.random_range(2..14);
    let mut board = Board::START;
    // Each position, with the sign that makes the next label count for it: none after a slip.
    let mut line: Vec<(Sample, Option<f32>)> = Vec::new();
    while let Some(mut root) = Root::among(board, board.moves(), || 0) {
        let solved = board.empties().len() <= SOLVED_FROM;
        search.look(&mut root, if solved { 1 } else { depth }).expect("no limit");
        if solved {
            search.solve(&mut root).expect("no limit");
        }
        let slip = line.len() < opening || random.random_ratio(1, SLIPS);
        let any = board.moves().iter().choose(random).filter(|_| slip);
        let next = board.play(any.unwrap_or(root.best()));
        let sign = if next.must_pass() { 1.0 } else { -1.0 };
        line.push((
            Sample { board, label: root.score() as f32 },
            (!slip && !solved).then_some(sign),
        ));
        board = if next.must_pass() { next.pass() } else { next };
    }
    let mut later = (board.margin() * DISC) as f32;
    let label = |(mut sample, sign): (Sample, Option<f32>)| {
        if let Some(sign) = sign {
            sample.label += HINDSIGHT * (sign * later - sample.label);
        }
        later = sample.label;
        sample
    };
    line.into_iter().rev().map(label).collect()
}

/// By slot, a part for each stage and a last one common to all, through which a pattern that is
/// rare at one stage learns from the others.
struct Model(Vec<[f32; STAGES + 1]>);

impl Model {
    /// A step of gradient descent on the squared error. Gives the error before it.
    fn learn(&mut self, sample: &Sample, rate: f32) -> f32 {
        let node = Node::new(sample.board);
        let entries = node.entries().expect("a sample has a move");
        let slots: Vec<_> = entries.map(|entry| LAYOUT.slots[entry] as usize).collect();
        let stage = node.stage();
        let guess: f32 = slots.iter().map(|&slot| self.0[slot][stage] + self.0[slot][STAGES]).sum();
        let error = sample.label - guess;
        for slot in slots {
            self.0[slot][stage] += rate * error;
            self.0[slot][STAGES] += rate * error;
        }
        error
    }

    fn pack(&self) -> Vec<u8> {
        let stage = |stage| self.0.iter().map(move |parts| parts[stage] + parts[STAGES]);
        (0..STAGES)
            .flat_map(stage)
            .map(|weight: f32| (weight.round() as i8).cast_unsigned())
            .collect()
    }
}
