//! Training: the computer plays itself, and a new network is fitted to its scores and its moves.
//! It is written to `assets/gomoku/network.bin`, for the next build.

use std::fs::{self, File};
use std::io::Write;

use rand::SeedableRng;

use super::fit::fit;
use super::samples::{patterns_with_stones, samples};
use super::selfplay::{Played, play};
use turnhall::rules::Random;

/// The games of every run so far, which are all fitted to.
const GAMES: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/gomoku-games.txt");
const NETWORK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/gomoku/network.bin");
/// Far from the seeds of the openings that strength is measured on.
const FIRST_SEED: u64 = 1 << 32;
/// One game in this many is kept out of the fit, to measure it.
const UNSEEN: usize = 25;

pub fn train(games: u64) {
    let mut file = File::options().create(true).append(true).open(GAMES).expect("a file of games");
    let read = || fs::read_to_string(GAMES).expect("the games can be read");
    let first = FIRST_SEED + read().lines().count() as u64;
    for seed in first..first + games {
        let line = format!("{}\n", play(seed));
        file.write_all(line.as_bytes()).expect("the game can be written");
    }
    let (has_stones, mut random) = (patterns_with_stones(), Random::seed_from_u64(0));
    let (mut seen, mut unseen) = (Vec::new(), Vec::new());
    for (index, line) in read().lines().enumerate() {
        let played = Played::read(line).expect("a line is a game");
        let list = if index % UNSEEN == UNSEEN - 1 { &mut unseen } else { &mut seen };
        list.extend(samples(&played, &has_stones, &mut random));
    }
    println!("fitting to {} positions from {GAMES}", seen.len());
    fs::write(NETWORK, fit(&mut seen, &unseen, &mut random)).expect("the network can be written");
}
