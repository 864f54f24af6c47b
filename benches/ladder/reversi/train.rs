//! Fits the weights to the computer's own games, starting from none at all.
//!
//! Each round plays with the weights so far, labels every position with what the later searches
//! of its game found, and fits the weights to the labels of the latest rounds.
#![allow(clippy::cast_precision_loss, reason = "scores are small")]

use std::collections::VecDeque;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::model::{Model, Sample};
use turnhall::games::reversi::computer::weights::Weights;
use turnhall::games::reversi::computer::{DISC, Depth, Root, Score, Search};
use turnhall::games::reversi::{Board, Square};
use turnhall::rules::Random;

pub const GAMES: u64 = 300_000;
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/reversi/weights.bin");
/// Rounds are many, since each carries what is known of endings only some moves toward the opening.
const ROUNDS: usize = 20;
/// How far the players look, and from how many empty squares they solve, as the rounds go by. Early
/// weights are not worth a deep search.
const REACHES: [(u32, u32); 10] =
    [(1, 6), (1, 8), (2, 8), (2, 10), (3, 10), (4, 10), (4, 12), (4, 12), (4, 12), (4, 12)];
/// The first and last step of the pass that ends each round, and of those that end the last.
const RATES: (f32, f32) = (0.006, 0.000_5);
const LAST_RATES: [(f32, f32); 2] = [(0.003, 0.001), (0.001, 0.0)];
/// The part of a label that comes from the next position's label; the rest is its own search.
/// With less, the middle game's scores stay shrunk toward zero.
const HINDSIGHT: f32 = 0.85;
/// A player that is this far ahead slips more often, which keeps games close.
const AHEAD: Score = 12 * DISC;

pub fn train(games: u64) {
    let mut random = Random::seed_from_u64(0);
    let (mut model, mut rounds) = (Model::new(&mut random), VecDeque::new());
    for round in 1..=ROUNDS {
        let reach = REACHES[(round - 1) * REACHES.len() / ROUNDS];
        let (weights, count) = (Weights::unpack(&model.pack()), games / ROUNDS as u64);
        rounds.push_front((0..count).flat_map(|_| play(&weights, reach, &mut random)).collect());
        rounds.truncate(round / 2 + 1);
        let mut samples: Vec<Sample> = rounds.iter().flat_map(Vec::clone).collect();
        let extra = if round == ROUNDS { &LAST_RATES[..] } else { &[] };
        for &rates in [RATES].iter().chain(extra) {
            samples.shuffle(&mut random);
            let error = model.fit(&samples, rates);
            println!("round {round}: {} positions, misjudged by {error:.2} discs", samples.len());
        }
    }
    std::fs::write(FILE, model.pack()).expect("the weights can be written");
}

/// One game, as labelled positions.
fn play(weights: &Weights, (depth, solved_from): (u32, u32), random: &mut Random) -> Vec<Sample> {
    let (opening, wildness) =
        (random.random_range(6..16), random.random_range(4 * DISC..40 * DISC));
    let (mut board, mut search) = (Board::START, Search::unlimited(weights));
    // Each position, with the sign that makes the next label count for it: none after a slip.
    let mut line: Vec<(Sample, Option<f32>)> = Vec::new();
    while let Some(mut root) = Root::among(board, board.moves(), || 0) {
        let solved = board.empties().len() <= solved_from;
        let plies = if solved { 1 } else { depth };
        let depths = (2 - plies % 2..=plies).step_by(2).map(Depth::of);
        for depth in depths.chain(solved.then_some(Depth::EXACT)) {
            search.look(&mut root, depth).expect("no limit");
        }
        let slips = line.len() < opening
            || random.random_ratio(1, if root.score() > AHEAD { 6 } else { 25 });
        let square = if slips { slip(weights, board, wildness, random) } else { root.best() };
        let next = board.play(square);
        let sign = if next.must_pass() { 1.0 } else { -1.0 };
        let sample = Sample { board, label: root.score() as f32 / DISC as f32 };
        line.push((sample, (square == root.best() && !solved).then_some(sign)));
        board = if next.must_pass() { next.pass() } else { next };
    }
    let mut later = board.margin() as f32;
    let label = |(mut sample, sign): (Sample, Option<f32>)| {
        if let Some(sign) = sign {
            sample.label += HINDSIGHT * (sign * later - sample.label);
        }
        later = sample.label;
        sample
    };
    line.into_iter().rev().map(label).collect()
}

/// A move that looks good at a glance, give or take `wildness`, so that games differ and the weights
/// also know bad positions.
fn slip(weights: &Weights, board: Board, wildness: Score, random: &mut Random) -> Square {
    let appeal =
        |&square: &Square| random.random_range(0..wildness) - weights.judge(board.play(square));
    board.moves().iter().max_by_key(appeal).expect("a move")
}
