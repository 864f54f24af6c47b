//! Aeroplane Chess. Parts: `random`, `levels`, `review`, `tables`, and by name only, `fit`.

mod fit;

use std::cmp::Ordering;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::Plan;
use crate::duel::{self, Tally};
use turnhall::games::aeroplane::Aeroplane;
use turnhall::games::aeroplane::board::{Board, Rolled};
use turnhall::games::aeroplane::computer::{self, evaluation::FITTED, search};
use turnhall::games::aeroplane::notation::Action;
use turnhall::games::aeroplane::preset::Preset;
use turnhall::games::aeroplane::track::{Colour, Die, Plane};
use turnhall::games::aeroplane::view::AeroplaneView;
use turnhall::rules::{Game, Level, Random};

pub fn ladder(plan: &Plan) {
    if plan.includes("review") {
        crate::review::aeroplane(plan.count_or(60));
    }
    if plan.names("fit") {
        fit::run(plan.count_or(200_000));
    }
    let opening = |seed| duel::start::<Aeroplane>("", seed);
    if plan.includes("random") {
        for level in Level::ALL {
            let ours = &mut duel::computer::<Aeroplane>(level);
            let tally = duel::duel(plan.count_or(10_000), opening, ours, &mut at_random);
            println!("{level} against random: {tally}");
        }
    }
    if plan.includes("levels") {
        duel::levels(plan.count_or(2_000), opening);
    }
    if plan.includes("tables") {
        for preset in Preset::ALL {
            for players in [2, 4] {
                let hard =
                    |board: &Board, _: &mut Random| search::best(board, &FITTED, 0, &|| false);
                let medium = |board: &Board, _: &mut Random| computer::greedy(board);
                let start = Board::start(preset, players, 4);
                let tally = firsts(plan.count_or(2_000), &start, hard, medium);
                println!("hard among medium, {players} players, {}: {tally}", preset.name());
            }
        }
    }
}

fn at_random(view: &AeroplaneView, random: &mut Random) -> Action {
    *Aeroplane::legal_actions(view).choose(random).expect("a move")
}

fn any_plane(board: &Board, random: &mut Random) -> Option<Plane> {
    board.movable().choose(random)
}

/// How often `ours` comes first when `theirs` has all the other seats. It takes each in turn.
fn firsts(
    games: u64,
    start: &Board,
    ours: impl Fn(&Board, &mut Random) -> Option<Plane>,
    theirs: impl Fn(&Board, &mut Random) -> Option<Plane>,
) -> Tally {
    let (mut tally, seated) = (Tally::default(), start.seated().collect::<Vec<_>>());
    for (seed, &us) in (0..games).zip(seated.iter().cycle()) {
        let choose = |board: &Board, random: &mut Random| {
            if board.mover() == us { ours(board, random) } else { theirs(board, random) }
        };
        let first = race(*start, &mut Random::seed_from_u64(seed), choose, |_| {});
        tally.add(if first == us { Ordering::Greater } else { Ordering::Less });
    }
    tally
}

/// Plays until a colour is in, and shows `watch` the position before each roll.
fn race(
    mut board: Board,
    random: &mut Random,
    choose: impl Fn(&Board, &mut Random) -> Option<Plane>,
    mut watch: impl FnMut(&Board),
) -> Colour {
    loop {
        watch(&board);
        let mover = board.mover();
        if board.roll(*Die::FACES.choose(random).expect("a face")) == Rolled::Waiting {
            let plane = board.only_choice().or_else(|| choose(&board, random));
            board = board.after(plane.expect("a plane can use a waiting roll"));
        }
        if !board.is_flying(mover) {
            return mover;
        }
    }
}
