//! Trains the network that reads a piece's conduct, on the computer's own games and on people's
//! four-nation games.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use turnhall::games::junqi::battle::{Battle, Station};
use turnhall::games::junqi::computer::beliefs::{Beliefs, Odds, normalised};
use turnhall::games::junqi::computer::conduct::{Conduct, Features};
use turnhall::games::junqi::computer::reader::{HIDDEN, Reader};
use turnhall::games::junqi::computer::{Skill, think_with};
use turnhall::games::junqi::evidence::Army;
use turnhall::games::junqi::field::Tag;
use turnhall::games::junqi::layout::Layout;
use turnhall::games::junqi::notation::Action;
use turnhall::games::junqi::piece::{Colour, Rank};
use turnhall::games::siguo::field::{SEATS, after, seats, side};
use turnhall::games::siguo::{self, Siguo};
use turnhall::rules::{Chance, Game, Random, Status, Typed, Viewer};

use super::habits::{Half, data, deployed, layout, layouts};
use crate::duel::start;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/junqi/reader.bin");
/// A quick `expert` that reads no conduct, so that the games do not depend on the weights.
const TEACHER: Skill = Skill { nodes: 4_000, depth: 12, guesses: 4, whim: 1.0, shrewd: false };
/// The chance that a position is learnt from, in the computer's games and in people's.
const SAMPLED: [f64; 2] = [0.1, 0.02];
/// One part in so many of the games is kept back for the test.
const TESTED: usize = 10;
/// The learning rate in each pass over the examples.
const RATES: [f32; 5] = [0.004, 0.003, 0.002, 0.001, 0.0003];

/// A hidden piece at one moment of a game.
struct Example {
    features: Features,
    /// The beliefs that take no account of conduct.
    odds: Odds,
    rank: Rank,
}

pub fn run(games: u64) {
    let (armies, mut random) = (layouts(Half::Counted), Random::seed_from_u64(0));
    let pairs = (0..games).zip(armies.as_chunks().0.iter().cycle());
    let own: Vec<_> = pairs.map(|(seed, &armies)| own_game(armies, seed, &mut random)).collect();
    let rows = data("siguo_qq_games.tsv");
    let peoples: Vec<_> = rows.lines().skip(1).map(|row| peoples_game(row, &mut random)).collect();
    let [own, peoples] = [&own, &peoples].map(|games| games.split_at(games.len() / TESTED));
    let mut examples: Vec<_> = own.1.iter().chain(peoples.1).flatten().collect();
    let mut reader = Reader::from_fn(|| random.random_range(-0.1..0.1));
    for rate in RATES {
        examples.shuffle(&mut random);
        examples.iter().for_each(|example| learn(&mut reader, example, rate));
    }
    for (name, (tested, _)) in [("the computer's", own), ("people's", peoples)] {
        let (mut count, mut before, mut after) = (0.0, 0.0, 0.0);
        for example @ Example { odds, rank, .. } in tested.iter().flatten() {
            let read = weighed(example, reader.read(&example.features));
            count += 1.0;
            before -= f64::from(odds[rank.index()].log2());
            after -= f64::from(read[rank.index()].log2());
        }
        let (before, after) = (before / count, after / count);
        println!(
            "{} of {name} games: {before:.3} bits a piece, and {after:.3} once read",
            tested.len()
        );
    }
    let weights = reader.inputs.iter().chain(&reader.outputs).flatten();
    let bytes: Vec<_> = weights.flat_map(|weight| weight.to_le_bytes()).collect();
    std::fs::write(FILE, bytes).expect("the file can be written");
}

fn weighed(example: &Example, factors: Odds) -> Odds {
    normalised(std::array::from_fn(|rank| example.odds[rank] * factors[rank]))
}

/// One step down the slope of the surprise at the piece's true rank.
fn learn(reader: &mut Reader, example: &Example, rate: f32) {
    let hidden = reader.hidden(&example.features);
    let leanings = reader.leanings(&hidden);
    let chances = weighed(example, Reader::factors(leanings));
    let mut blame = [0.0; HIDDEN];
    for (rank, weights) in reader.outputs.iter_mut().enumerate() {
        let error = chances[rank] - f32::from(rank == example.rank.index());
        let step = rate * error * (1.0 - leanings[rank].powi(2));
        for ((weight, blame), unit) in weights.iter_mut().zip(&mut blame).zip(hidden) {
            *blame += step * *weight * f32::from(unit > 0.0);
            *weight -= step * unit;
        }
    }
    for (weights, feature) in reader.inputs.iter_mut().zip(example.features) {
        weights.iter_mut().zip(blame).for_each(|(weight, blame)| *weight -= feature * blame);
    }
}

/// The pieces of an army whose rank is in doubt.
fn examples<P: Station>(
    view: &impl Battle<P>,
    (army, truth): (&Army<P>, &Layout),
    starts: [P::Set; 2],
    odds: &[Odds],
) -> Vec<Example> {
    let conduct = Conduct::of(view, army, starts, odds);
    let example = |&tag: &Tag<P>| {
        let (_, rank) = truth.pieces().find(|&(slot, _)| Some(slot) == tag.0.slot())?;
        let odds = odds[tag.index()];
        (odds[rank.index()] < 0.99).then(|| Example { features: conduct.features(tag), odds, rank })
    };
    army.tags.iter().filter_map(example).collect()
}

fn own_game(armies: [Layout; 2], seed: u64, sampler: &mut Random) -> Vec<Example> {
    let (mut game, mut random) = (deployed(armies), Random::seed_from_u64(seed));
    let mut found = Vec::new();
    while let Status::Turn(seats) = game.status() {
        let seat = seats.iter().next().expect("a seat to move");
        let view = game.view(Viewer::Seat(seat));
        if sampler.random_bool(SAMPLED[0]) {
            let enemy = view.hidden_enemy().expect("a dark game");
            let starts = Colour::BOTH.map(|it| view.field.army(it).map(|tag| tag.0).collect());
            let army = (&view.army(enemy), &armies[enemy.index()]);
            found.extend(examples(&view, army, starts, &Beliefs::of(&view).odds.0));
        }
        let action = think_with(&view, &TEACHER, &|| false, &mut random).expect("a move").action;
        game.apply(seat, action, &mut Chance::seeded(0)).expect("a legal move");
    }
    found
}

/// Up to the first seat that misses a turn or goes out.
fn peoples_game(row: &str, sampler: &mut Random) -> Vec<Example> {
    let columns: Vec<Vec<_>> = row.split('\t').map(|column| column.split(' ').collect()).collect();
    let armies: Vec<_> = columns[0].iter().map(|text| layout(text)).collect();
    let (mut game, chance) = (start::<Siguo>("mode=dark", 0), &mut Chance::seeded(0));
    for (seat, &army) in seats().zip(&armies) {
        for action in [Action::Layout(army), Action::Ready] {
            game.apply(seat, action, chance).expect("a legal layout");
        }
    }
    let moves = columns[1].iter().map_while(|text| Siguo::read(&Typed::new(text)).ok());
    let mut found = Vec::new();
    for (action, seat) in moves.zip(seats().cycle()) {
        let view = game.view(Viewer::Seat(seat));
        if seats().filter(|&seat| view.field.is_in(seat)).count() < SEATS {
            break;
        }
        if sampler.random_bool(SAMPLED[1]) {
            let starts = Colour::BOTH.map(|colour| {
                let armies = seats().filter(|&seat| side(seat) == colour);
                armies.flat_map(|seat| view.field.army(seat)).map(|tag| tag.0).collect()
            });
            let enemy = after(seat, 1);
            let army = (&view.army(enemy), &armies[enemy.index()]);
            found.extend(examples(&view, army, starts, &siguo::computer::beliefs::odds(&view).0));
        }
        game.apply(seat, action, chance).expect("a legal move");
    }
    found
}
