//! Fits the evaluation by temporal differences on its own games, starting from noise.

use std::array;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{any_plane, firsts, race};
use turnhall::games::aeroplane::board::Board;
use turnhall::games::aeroplane::computer::evaluation::{Chances, Evaluation, HIDDEN, Layer};
use turnhall::games::aeroplane::computer::features::{Features, INPUTS};
use turnhall::games::aeroplane::computer::search;
use turnhall::games::aeroplane::preset::Preset;
use turnhall::rules::Random;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/aeroplane/weights.bin");
/// How much of a position's target comes from beyond the next position. Dice make the far
/// future mostly noise.
const LAMBDA: f32 = 0.6;
const FIRST_RATE: f32 = 0.02;
/// The games are played in stages, and each learns at this fraction of the last one's rate.
const SLOWING: f32 = 0.65;
const STAGES: u64 = 8;

pub fn run(games: u64) {
    let mut random = Random::seed_from_u64(u64::MAX);
    let mut noise = |size: f32| -> Layer { array::from_fn(|_| random.random_range(-size..size)) };
    let inputs = (0..INPUTS).map(|_| noise(0.1)).collect();
    let mut evaluation = Evaluation { inputs, output: noise(0.3) };
    let mut rate = FIRST_RATE;
    for stage in 1..=STAGES {
        for _ in 0..games / STAGES {
            learn_from_a_game(&mut evaluation, rate, &mut random);
        }
        rate *= SLOWING;
        let ours = |board: &Board, _: &mut Random| search::best(board, &evaluation, 0, &|| false);
        let tally = firsts(2_000, &Board::start(Preset::Classic, 2, 4), ours, any_plane);
        println!("after {} games, against random: {tally}", games / STAGES * stage);
    }
    let weights = evaluation.inputs.iter().chain([&evaluation.output]).flatten();
    let bytes: Vec<_> = weights.flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(FILE, bytes).expect("the weights can be written");
}

/// Half of the games are at the usual table, and the rest at any.
fn table(random: &mut Random) -> Board {
    if random.random() {
        return Board::start(Preset::Classic, 2, 4);
    }
    let preset = *Preset::ALL.choose(random).expect("a preset");
    Board::start(preset, random.random_range(2..=4), random.random_range(2..=4))
}

fn learn_from_a_game(evaluation: &mut Evaluation, rate: f32, random: &mut Random) {
    let mut positions = Vec::new();
    let choose = |board: &Board, _: &mut Random| search::best(board, evaluation, 0, &|| false);
    let first = race(table(random), random, choose, |board| positions.push(*board));
    let mut target = search::certain(first);
    for board in positions.iter().rev() {
        let chances = nudge(evaluation, board, target, rate);
        target = array::from_fn(|index| LAMBDA * target[index] + (1.0 - LAMBDA) * chances[index]);
    }
}

/// One step down the gradient of the cross-entropy. Gives the chances as they were before it.
fn nudge(evaluation: &mut Evaluation, board: &Board, target: Chances, rate: f32) -> Chances {
    let (chances, features) = (evaluation.chances(board), Features::of(board));
    for colour in board.flying() {
        let step = rate * (target[colour.index()] - chances[colour.index()]);
        let hidden = evaluation.hidden(&features, colour);
        let blame: Layer =
            array::from_fn(|unit| f32::from(hidden[unit] > 0.0) * step * evaluation.output[unit]);
        features.list(colour, |input, value| add(&mut evaluation.inputs[input], &blame, value));
        add(&mut evaluation.output, &hidden, step);
    }
    chances
}

fn add(weights: &mut Layer, change: &Layer, times: f32) {
    for unit in 0..HIDDEN {
        weights[unit] += change[unit] * times;
    }
}
