mod computer;
mod gomocup;
mod outside;
mod renju;
mod rules;
mod showing;

use super::board::{Colour, Point};
use super::rule::Rule;
use super::{Action, Gomoku};
use crate::rules::{Game, Outcome, Refusal, Seat, Status, Typed};

fn action(text: &str) -> Action {
    Gomoku::read(&Typed::new(text)).unwrap()
}

fn point(text: &str) -> Point {
    action(text).point().unwrap()
}

fn after(mut game: Gomoku, moves: &str) -> Gomoku {
    for text in moves.split_whitespace() {
        game.play(action(text)).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
    game
}

/// These stones on 15 lines, with `mover` to play. The side that has too few gets more along the
/// top edge, too far apart to matter.
fn position(rule: Rule, black: &str, white: &str, mover: Colour) -> Gomoku {
    let [black, white] = [black, white].map(|stones| stones.split_whitespace().collect::<Vec<_>>());
    let extra = usize::from(mover == Colour::White);
    let pairs = white.len().max(black.len().saturating_sub(extra));
    let mut spare = ["a15", "o15", "h15", "c14", "m14", "f14", "j14", "a12", "o12"].into_iter();
    let stones = (0..2 * pairs + extra).map(|turn| {
        [&black, &white][turn % 2].get(turn / 2).copied().or_else(|| spare.next()).unwrap()
    });
    after(Gomoku::free(rule, 15), &stones.collect::<Vec<_>>().join(" "))
}

/// The sentence that refuses a move, which must have changed nothing.
fn refusal(game: &Gomoku, text: &str) -> String {
    let mut tried = game.clone();
    let refusal: Refusal = tried.play(action(text)).unwrap_err();
    assert_eq!(tried, *game);
    refusal.to_string()
}

fn won_by(seat: Seat) -> Status {
    Status::Over(Outcome::win(seat))
}

/// Fills the board with no row longer than two.
fn drawn_game(size: u8) -> Gomoku {
    let mut game = Gomoku::free(Rule::Freestyle, size);
    let (black, white): (Vec<_>, Vec<_>) =
        game.board.points().partition(|point| (point.column / 2 + point.row).is_multiple_of(2));
    for turn in 0..black.len() + white.len() {
        game.play(Action::Place([&black, &white][turn % 2][turn / 2])).unwrap();
    }
    game
}

/// Offers in Swap2 that favour neither colour much. Which of them are even is the network's opinion.
const CLOSE_OFFERS: [&str; 8] = [
    "f7 d6 b7",
    "h6 h4 i2",
    "j6 k4 n7",
    "g5 f2 j1",
    "i5 j2 n2",
    "j9 l9 n9",
    "e7 b6 a10",
    "f10 e12 e14",
];
