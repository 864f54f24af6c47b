use std::cell::Cell;
use std::collections::HashSet;

use rand::SeedableRng;

use super::{after, random_boards, set_up, start};
use crate::games::reversi::computer::cpu::{Cpu, with_best_cpu};
use crate::games::reversi::computer::patterns::Node;
use crate::games::reversi::computer::weights::LEARNED;
use crate::games::reversi::{Board, Square, Squares, computer};
use crate::rules::{Advice, Budget, Level, Random};

fn advice(board: Board, budget: &Budget, seed: u64) -> Advice<Square> {
    computer::think(board, budget, &mut Random::seed_from_u64(seed)).unwrap()
}

fn endless() -> Budget<'static> {
    Budget { until_time_is_up: true, ..Budget::untimed(Level::Expert) }
}

/// Plain alpha-beta, with nothing that could be subtly wrong.
fn final_margin(board: Board, mut alpha: i32, beta: i32) -> i32 {
    if board.must_pass() {
        return -final_margin(board.pass(), -beta, -alpha);
    }
    if board.moves().is_empty() {
        return board.margin();
    }
    for square in board.moves().iter() {
        if alpha < beta {
            alpha = alpha.max(-final_margin(board.play(square), -beta, -alpha));
        }
    }
    alpha
}

#[test]
fn short_endgames_are_solved_exactly() {
    let ending = |seed: u64| {
        let mut boards = random_boards(seed).into_iter();
        Some((seed, boards.find(|board| u64::from(board.empties().len()) == 1 + seed % 12)?))
    };
    for (seed, board) in (0..).filter_map(ending).take(60) {
        let Advice { action, margin, .. } = advice(board, &endless(), seed);
        let best = final_margin(board, -64, 64);
        assert_eq!(margin, Some((best, true)), "seed {seed}");
        assert_eq!(-final_margin(board.play(action), -64, 64), best, "seed {seed}");
    }
}

#[test]
fn a_win_in_one_is_taken_and_proved_at_once() {
    let board = after(start(), "e6 f4 e3 f6 g5 d6 e7 f5").now.board;
    for budget in [Budget::untimed(Level::Medium), Budget::untimed(Level::Hard), endless()] {
        assert_eq!(advice(board, &budget, 0).action, Square::named("c5"));
    }
    assert_eq!(advice(board, &endless(), 0).margin, Some((64, true)));
}

#[test]
fn even_easy_takes_a_corner_and_says_why() {
    let board = set_up(&["-OX", "", "", "-OOOOX", "---XO"], 'X').now.board;
    for seed in 0..10 {
        let Advice { action, reason, .. } = advice(board, &Budget::untimed(Level::Easy), seed);
        assert_eq!((action, &*reason.id), (Square::named("a1"), "reversi-why-corner"));
    }
}

#[test]
fn hard_keeps_off_the_square_that_gives_a_corner_away() {
    let board = after(start(), "f5 f6 e6 f4").now.board;
    assert!(board.moves().contains(Square::named("g7")));
    for seed in 0..5 {
        assert_ne!(advice(board, &Budget::untimed(Level::Hard), seed).action, Square::named("g7"));
    }
}

#[test]
fn openings_vary() {
    let first = |seed| advice(Board::START, &Budget::untimed(Level::Hard), seed).action.to_string();
    assert!((0..8).map(first).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_search_stops_as_soon_as_time_is_up() {
    let (board, asked) = (random_boards(0)[30], Cell::new(0));
    let time_is_up = &|| asked.replace(asked.get() + 1) >= 2;
    let Advice { action, margin, .. } = advice(board, &Budget { time_is_up, ..endless() }, 0);
    assert_eq!(asked.get(), 3);
    assert!(board.moves().contains(action) && matches!(margin, Some((_, false))));
}

#[test]
fn a_board_is_judged_the_same_however_it_lies_or_was_reached() {
    let turned =
        |discs: Squares| discs.iter().map(|at| Square::at(7 - at.row(), at.column())).collect();
    let judge = |board| LEARNED.judge(board);
    for board in random_boards(1) {
        assert_eq!(
            judge(Board { own: turned(board.own), other: turned(board.other) }),
            judge(board)
        );
        for square in board.moves().iter() {
            let reached =
                with_best_cpu!(|cpu| LEARNED.judge_node(cpu, &Node::new(board).play(cpu, square)));
            assert_eq!(reached, judge(board.play(square)));
        }
    }
}

#[test]
fn the_fastest_instructions_find_the_same_moves_and_flips() {
    for board in (0..20).flat_map(random_boards) {
        assert_eq!(with_best_cpu!(|cpu| cpu.moves(board)), board.moves());
        for square in board.empties().iter() {
            assert_eq!(with_best_cpu!(|cpu| cpu.flips(board, square)), board.flips(square));
        }
    }
}
