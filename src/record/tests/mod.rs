mod chance;
mod decoder;
mod replay;
mod verify;

use rand::SeedableRng;

use crate::games;
use crate::rules::contract::{play_at_random, setup};
use crate::rules::{Kind, Match, Random, Time};

fn every_variant() -> impl Iterator<Item = (Kind, &'static str)> {
    let variants =
        |&kind: &Kind| kind.shared_tests().variants.iter().map(move |&each| (kind, each));
    games::ALL.iter().flat_map(variants)
}

/// A match of random moves, stopped early if its log reaches `most_entries`.
fn played(kind: Kind, variant: &str, seed: u64, most_entries: usize) -> Match {
    let mut game = Match::start(setup(kind, variant, seed), Time(0)).unwrap();
    let mut random = Random::seed_from_u64(seed);
    while game.ending().is_none() && game.log().len() < most_entries {
        play_at_random(&mut game, &mut random);
    }
    game
}

fn finished(game: &str, variant: &str) -> Match {
    played(games::find(game).unwrap(), variant, 1, usize::MAX)
}
