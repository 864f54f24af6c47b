//! Reversi's parts: `levels`, `review`, `spar`, `ffo` and `error`, and by name `spread` and `train`.

mod accuracy;
mod model;
mod opening;
mod spar;
mod train;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::Plan;
use crate::duel::{self, computer};
use crate::stopwatch::stopwatch;
use turnhall::games::reversi::{Reversi, ReversiView, Square};
use turnhall::rules::{Advice, Budget, Chance, Game, Level, Options, Random, Seat, Status, Viewer};

pub fn ladder(plan: &Plan) {
    if plan.includes("review") {
        crate::review::reversi(plan.count_or(60));
    }
    if plan.names("train") {
        train::train(plan.count_or(train::GAMES));
    }
    if plan.includes("levels") {
        let games = plan.count_or(30);
        let easy = duel::duel(games, opening, &mut computer::<Reversi>(Level::Easy), &mut any_move);
        println!("easy against random: {easy}");
        duel::levels(games, opening);
    }
    if plan.includes("spar") {
        spar::spar(plan.count_or(200));
    }
    if plan.includes("error") {
        accuracy::static_error(plan.count_or(200));
    }
    if plan.names("spread") {
        accuracy::spreads(plan.count_or(100));
    }
    if plan.includes("ffo") {
        solve_ffo();
    }
}

fn any_move(view: &ReversiView, random: &mut Random) -> Square {
    *Reversi::legal_actions(view).choose(random).expect("a move")
}

fn mover(game: &Reversi) -> Option<Seat> {
    match game.status() {
        Status::Turn(seats) => seats.iter().next(),
        Status::Over(_) => None,
    }
}

fn advise(game: &Reversi, budget: &Budget) -> Option<Advice<Square>> {
    Reversi::think(&game.view(Viewer::Seat(mover(game)?)), budget, &mut Random::seed_from_u64(0))
}

fn opening(seed: u64) -> Reversi {
    let mut game: Reversi = duel::start("", seed);
    for square in opening::even(seed) {
        let seat = mover(&game).expect("the game goes on");
        game.apply(seat, square, &mut Chance::seeded(0)).expect("a legal move");
    }
    game
}

fn solve_ffo() {
    if std::env::var_os("TURNHALL_DATA").is_none() {
        println!("FFO skipped: set TURNHALL_DATA to the folder that holds reversi_ffo.tsv");
        return;
    }
    let folder = std::env::var("TURNHALL_DATA").expect("TURNHALL_DATA names the data folder");
    let data = std::fs::read_to_string(format!("{folder}/reversi_ffo.tsv")).expect("the data file");
    let rows: Vec<Vec<_>> = data.lines().map(|line| line.split('\t').collect()).collect();
    let endless = Budget { until_time_is_up: true, ..Budget::untimed(Level::Expert) };
    for numbers in [1..=19, 40..=44] {
        let whole = stopwatch();
        for number in numbers.clone() {
            let row = rows.iter().find(|row| row[0] == number.to_string()).expect("the position");
            let [_, board, side, empties, score, best, ..] = row[..] else { panic!("a short row") };
            let game = Reversi::from_text(&Options::default(), &format!("{board} {side}"));
            let watch = stopwatch();
            let Advice { action, margin, .. } =
                advise(&game.expect("a position"), &endless).expect("a move");
            assert_eq!(margin, Some((score.parse().expect("a score"), true)), "FFO {number}");
            assert!(best.contains(&action.to_string()), "FFO {number}: {action} is not the best");
            println!(
                "FFO {number}, {empties} empty: {action} for {score} in {:.2} s",
                watch().as_secs_f64()
            );
        }
        println!("FFO {numbers:?}, all exact: {:.2} s", whole().as_secs_f64());
    }
}
