use std::cell::Cell;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::gomoku::board::Board;
use crate::games::gomoku::computer::evaluator::Evaluator;
use crate::games::gomoku::computer::grid::Grid;
use crate::games::gomoku::computer::network::FITTED;
use crate::games::gomoku::computer::search::EDGE;
use crate::games::gomoku::computer::shapes::Threat;
use crate::games::gomoku::computer::{Effort, best};
use crate::rules::{Advice, Budget, Level, Random, Viewer};

fn advice(game: &Gomoku, budget: &Budget, seed: u64) -> Advice<Action> {
    let view = game.view(Viewer::Seat(game.mover()));
    Gomoku::think(&view, budget, &mut Random::seed_from_u64(seed)).unwrap()
}

fn assert_plays(game: &Gomoku, levels: &[Level], among: &[&str], reason: &str) {
    for &level in levels {
        let Advice { action, reason: given, .. } = advice(game, &Budget::untimed(level), 1);
        assert!(among.contains(&action.to_string().as_str()), "{level} played {action}");
        assert_eq!(given.id, reason, "{level}");
    }
}

#[test]
fn every_level_wins_in_one_rather_than_block() {
    for rule in Rule::ALL {
        let game = position(rule, "d4 e5 f6 g7", "c3 k1 k2 k3 k4", Colour::Black);
        assert_plays(&game, &Level::ALL, &["h8"], "gomoku-why-five");
    }
}

#[test]
fn every_level_blocks_a_four() {
    for rule in Rule::ALL {
        let game = position(rule, "d4 e5 g7 h8", "k2 k3 k4", Colour::White);
        assert_plays(&game, &Level::ALL, &["f6"], "gomoku-why-block-four");
    }
}

#[test]
fn an_open_three_is_always_blocked_from_medium_up_and_sometimes_by_easy() {
    let game = position(Rule::Freestyle, "g8 h8 i8", "h9 h7", Colour::White);
    assert_plays(&game, &Level::ALL[1..], &["f8", "j8"], "gomoku-why-block-three");
    let blocks = |&seed: &u64| {
        ["f8", "j8"]
            .map(action)
            .contains(&advice(&game, &Budget::untimed(Level::Easy), seed).action)
    };
    assert!((10..35).contains(&(0..40).filter(blocks).count()));
}

#[test]
fn a_six_is_not_taken_for_a_win_in_standard() {
    let game = position(Rule::Standard, "c3 d3 e3 g3 h3", "b3 k1 k2 k3 k4", Colour::Black);
    assert_plays(&game, &Level::ALL, &["k5"], "gomoku-why-block-four");
}

#[test]
fn white_wins_with_a_four_that_black_may_not_block() {
    let game = position(Rule::Renju, "f8 g8 h6 h7 m13", "j10 k11 l12", Colour::White);
    assert_plays(&game, &Level::ALL[2..], &["i9"], "gomoku-why-forced-win");
    let lost = after(game, "i9");
    for level in Level::ALL {
        assert!(
            lost.is_playable(advice(&lost, &Budget::untimed(level), 1).action.point().unwrap())
        );
    }
}

#[test]
fn a_win_by_fours_is_carried_through_against_an_open_three() {
    // Black has e2, then e5, then an open four.
    let mut game =
        position(Rule::Freestyle, "b2 c2 d2 e3 e4 f6 g7", "a2 e1 l9 l10 l11", Colour::Black);
    for _ in 0..9 {
        if game.finish.is_none() {
            game.play(advice(&game, &Budget::untimed(Level::Hard), 1).action).unwrap();
        }
    }
    assert_eq!(game.status(), won_by(Seat::FIRST));
}

#[test]
fn in_swap2_the_computer_takes_the_side_that_is_plainly_better() {
    let offered = |stones| after(Gomoku::swap2(Rule::Standard, 15), stones);
    assert_plays(&offered("h8 a1 h9"), &[Level::Hard], &["black"], "gomoku-why-black");
    assert_plays(&offered("a1 h8 o15"), &[Level::Hard], &["white"], "gomoku-why-white");
}

#[test]
fn in_swap2_an_even_offer_is_answered_with_two_stones_that_keep_it_even() {
    let answer = |game: &Gomoku, level| advice(game, &Budget::untimed(level), 1).action;
    let offers = CLOSE_OFFERS.map(|stones| after(Gomoku::swap2(Rule::Standard, 15), stones));
    let mut game =
        offers.into_iter().find(|game| answer(game, Level::Expert) == Action::Add).unwrap();
    assert_ne!(answer(&game, Level::Hard), Action::Add);
    for _ in 0..3 {
        game.play(answer(&game, Level::Expert)).unwrap();
    }
    let effort = Effort { nodes: 100_000, whim: 0, time_is_up: &|| false };
    let grid = Grid::new(&game.board, game.rule, Colour::White);
    let (_, score) = best(grid, effort, &mut Random::seed_from_u64(0)).unwrap();
    assert!(score.abs() < EDGE, "{score}");
    let last_word = answer(&game, Level::Expert);
    assert!(matches!(last_word, Action::Take(_)), "{last_word}");
}

#[test]
fn the_network_values_a_position_the_same_however_it_is_turned_or_coloured() {
    let value = |black, white, mover| {
        let mut board = Board::new(15);
        for (stones, colour) in [(black, Colour::Black), (white, Colour::White)] {
            str::split(stones, ' ').for_each(|stone| board.toggle(point(stone), colour));
        }
        let grid = Grid::new(&board, Rule::Freestyle, mover);
        Evaluator::new(&grid, &FITTED).opinion(&grid).value
    };
    let ahead = value("c4 d5 e4", "b2 c1 a6", Colour::Black);
    assert!(ahead > EDGE, "{ahead}");
    assert_eq!(value("d3 e4 d5", "b2 a3 f1", Colour::Black), ahead);
    assert_eq!(value("m4 l5 k4", "n2 m1 o6", Colour::Black), ahead);
    assert_eq!(value("b2 c1 a6", "c4 d5 e4", Colour::White), ahead);
}

#[test]
fn the_search_stops_when_time_is_up() {
    let asked = Cell::new(0);
    let time_is_up = &|| asked.replace(asked.get() + 1) >= 3;
    let game = after(Gomoku::free(Rule::Standard, 15), "h8 h9");
    advice(&game, &Budget { level: Level::Expert, until_time_is_up: true, time_is_up }, 1);
    assert_eq!(asked.get(), 4);
}

#[test]
fn the_grid_keeps_in_step_with_the_rules_as_stones_come_and_go() {
    for (seed, rule) in (0..6).zip(Rule::ALL.into_iter().cycle()) {
        let mut random = Random::seed_from_u64(seed);
        let mut game = Gomoku::free(rule, if rule == Rule::Renju { 15 } else { 20 });
        let mut grid = Grid::new(&game.board, rule, Colour::Black);
        let mut evaluator = Evaluator::new(&grid, &FITTED);
        let empty = (evaluator.opinion(&grid).value, grid.hash());
        while game.finish.is_none() {
            let fresh = Grid::new(&game.board, rule, grid.mover);
            // The evaluator is left some stones to catch up with.
            if random.random_bool(0.5) {
                let expected = Evaluator::new(&fresh, &FITTED).opinion(&fresh).value;
                assert_eq!(evaluator.opinion(&grid).value, expected);
            }
            for free in game.board.points().filter(|&at| game.board.is_free(at)) {
                let wins = !rule
                    .winning_stones(&game.board.with(free, grid.mover), free, grid.mover)
                    .is_empty();
                assert_eq!(grid.threat(free.into(), grid.mover) == Threat::Five, wins);
                for colour in Colour::BOTH {
                    assert_eq!(grid.threat(free.into(), colour), fresh.threat(free.into(), colour));
                }
                assert_eq!(grid.allows(free.into()), game.is_playable(free));
            }
            let next = *game.playable_points().choose(&mut random).unwrap();
            game.play(Action::Place(next)).unwrap();
            evaluator.place(next.into(), grid.mover);
            let foreseen = grid.hash_after(next.into());
            grid.place(next.into());
            assert_eq!(grid.hash(), foreseen);
        }
        for (stone, _) in game.stones().collect::<Vec<_>>().into_iter().rev() {
            grid.lift(stone.into());
            evaluator.lift();
        }
        assert_eq!((evaluator.opinion(&grid).value, grid.hash()), empty);
    }
}
