//! Minesweeper: the time to lay a field, the share of random fields cleared, and the levels
//! against each other in `flags` and in a race.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use rand::SeedableRng;

use crate::Plan;
use crate::duel::{self, Tally};
use turnhall::games::minesweeper::Minesweeper;
use turnhall::rules::{Chance, Game, Level, Outcome, Random, Seat, Status, Typed, Viewer};

pub fn ladder(plan: &Plan) {
    if plan.includes("fields") {
        fields(plan.count_or(1_000));
    }
    if plan.includes("clear") {
        for field in ["beginner", "intermediate", "expert"] {
            println!("random {field} fields cleared: {}", clear(field, plan.count_or(10_000)));
        }
    }
    if plan.includes("flags") {
        println!("flags:");
        duel::levels(plan.count_or(1_000), |seed| duel::start::<Minesweeper>("mode=flags", seed));
    }
    if plan.includes("race") {
        println!("race on intermediate fields:");
        for pair in Level::ALL.windows(2) {
            let tally = races([pair[1], pair[0]], plan.count_or(200));
            println!("{} against {}: {tally}", pair[1], pair[0]);
        }
    }
}

fn fields(count: u64) {
    let report = |name: &str, times: &[Duration]| {
        let (count, median, slowest) = (times.len(), median(times), times[times.len() - 1]);
        println!("{name}: median {median:.2?}, slowest of {count} {slowest:.2?}");
    };
    for (level, centre) in [("beginner", "e5"), ("intermediate", "i9"), ("expert", "i16")] {
        report(level, &laying_times(&format!("level={level}"), centre, count));
    }
    let mut custom = Vec::new();
    for (width, height) in (5..=30).flat_map(|width| (5..=24).map(move |height| (width, height))) {
        for (mines, first) in [1, width * height * 21 / 100]
            .into_iter()
            .flat_map(|mines| [(mines, "a1"), (mines, "c3")])
        {
            let variant = format!("width={width} height={height} mines={mines}");
            custom.push((laying_times(&variant, first, count.div_ceil(100)), variant));
        }
    }
    let (_, hardest) = custom.iter().max_by_key(|(times, _)| median(times)).expect("a size");
    report(&format!("the hardest custom field, {hardest}"), &laying_times(hardest, "a1", count));
    let mut all: Vec<_> = custom.into_iter().flat_map(|(times, _)| times).collect();
    all.sort_unstable();
    report("every size with the fewest and the most mines", &all);
}

fn median(sorted: &[Duration]) -> Duration {
    sorted[sorted.len() / 2]
}

/// Of the first move in `coop`, which lays a no-guess field; shortest first.
fn laying_times(variant: &str, first: &str, count: u64) -> Vec<Duration> {
    let time = |seed| {
        let mut game = duel::start::<Minesweeper>(variant, seed);
        let action = Minesweeper::read(&Typed::new(first)).expect("a cell");
        let began = Instant::now();
        game.apply(Seat::FIRST, action, &mut Chance::seeded(seed)).expect("a first move");
        began.elapsed()
    };
    let mut times: Vec<_> = (0..count).map(time).collect();
    times.sort_unstable();
    times
}

fn play(game: &mut Minesweeper, seat: Seat, level: Level, seed: u64, random: &mut Random) {
    let action = duel::computer::<Minesweeper>(level)(&game.view(Viewer::Seat(seat)), random);
    game.apply(seat, action, &mut Chance::seeded(seed)).expect("a legal move");
}

fn clear(field: &str, count: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..count {
        let mut game: Minesweeper = duel::start(&format!("level={field} field=random"), seed);
        let mut random = Random::seed_from_u64(seed);
        while let Status::Turn(_) = game.status() {
            play(&mut game, Seat::FIRST, Level::Expert, seed, &mut random);
        }
        let cleared = game.status() == Status::Over(Outcome::Together { cleared: true });
        tally.add(if cleared { Ordering::Greater } else { Ordering::Less });
    }
    tally
}

/// Each racer moves when its own pace says so, on a simulated clock.
fn races(levels: [Level; 2], count: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..count {
        let mut game: Minesweeper = duel::start("mode=race level=intermediate", seed);
        let mut random = Random::seed_from_u64(seed);
        let mut moved_at = [Duration::ZERO; 2];
        let outcome = loop {
            if let Status::Over(outcome) = game.status() {
                break outcome;
            }
            let due = |seat: Seat| {
                let pause = Minesweeper::pace(&game.view(Viewer::Seat(seat)), levels[seat.index()]);
                (moved_at[seat.index()] + pause, seat)
            };
            let (now, seat) = due(Seat::FIRST).min(due(Seat::SECOND));
            moved_at[seat.index()] = now;
            play(&mut game, seat, levels[seat.index()], seed, &mut random);
        };
        let places = outcome.places().expect("a race has places");
        tally.add(places[1].cmp(&places[0]));
    }
    tally
}
