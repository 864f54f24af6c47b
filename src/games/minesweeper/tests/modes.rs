//! What is special to `coop`, `flags` and `race`.

use super::*;
use crate::rules::{LogEntry, Match, Seats, Time, View};

const THREE_MINES: &str = "*.*.*/...../...../...../.....";
/// Nine mines, so five win.
const RICH: &str = "***.../....../....../....../...***/...***";

fn turn(seats: &[usize]) -> Status {
    Status::Turn(seats.iter().map(|&index| Seat::at(index)).collect::<Seats>())
}

#[test]
fn in_coop_anyone_acts_and_a_mine_ends_it_for_all() {
    let game = position("players=3", THREE_MINES).after(TWO, "b1, b2");
    assert_eq!(game.status(), turn(&[0, 1, 2]));
    assert_eq!(game.after(ONE, "a1").status(), together(false));
}

#[test]
fn in_coop_the_others_play_on_until_the_last_has_left() {
    let mut game = position("players=2", THREE_MINES);
    assert!(game.is_in(ONE));
    game.forfeit(ONE);
    assert_eq!(game.status(), turn(&[1]));
    assert!(game.is_in(TWO));
    game.forfeit(TWO);
    assert_eq!(game.status(), together(false));
}

#[test]
fn in_flags_a_mine_scores_and_keeps_the_turn_and_a_safe_cell_ends_it() {
    let game = position("mode=flags", RICH).after(ONE, "a1, a2");
    assert_eq!((game.status(), game.scores()), (turn(&[0]), Some(vec![2, 0])));
    assert_eq!(game.after(ONE, "b1").status(), turn(&[1]));
}

#[test]
fn in_flags_the_first_to_26_wins() {
    let mut game = start("mode=flags", 0);
    for mine in game.field.mines.iter().take(26) {
        assert_eq!(game.status(), turn(&[0]));
        game = game.after(ONE, &mine.to_string());
    }
    assert_eq!(game.status(), places(&[1, 2]));
}

#[test]
fn in_flags_a_move_is_one_closed_cell() {
    let game = position("mode=flags", RICH).after(ONE, "b1").after(TWO, "a1");
    assert_eq!(game.refusal(TWO, "b1"), "minesweeper-already-open");
    assert_eq!(game.refusal(TWO, "a1"), "minesweeper-already-open");
    assert_eq!(game.refusal(TWO, "a2 a3"), "minesweeper-one-cell");
    assert_eq!(game.refusal(TWO, "flag a2"), "minesweeper-no-flags");
}

#[test]
fn the_bomb_is_used_once_and_only_when_behind() {
    let game = position("mode=flags", RICH);
    assert_eq!(game.refusal(ONE, "bomb c3"), "minesweeper-bomb-not-behind");
    let game = game.after(ONE, "f6, f5, f4, d6").after(TWO, "bomb a6");
    assert_eq!((game.scores(), game.status()), (Some(vec![3, 0]), turn(&[0])));
    assert_eq!(game.refusal(ONE, "bomb a1"), "minesweeper-bomb-not-behind");
    assert_eq!(game.refusal(TWO, "bomb a1"), "minesweeper-bomb-spent");
}

#[test]
fn the_bomb_opens_five_by_five_cut_off_at_the_edge_and_ends_the_turn() {
    let game = position("mode=flags", "**.*./...../*.*../*...*/....*").after(ONE, "e5, e4");
    let game = game.after(TWO, "bomb a1");
    assert_eq!(game.text(), "**2*./343../*3*../*...*/...2*");
    assert_eq!((game.scores(), game.status()), (Some(vec![1, 4]), turn(&[0])));
    assert_eq!(game.refusal(ONE, "bomb a1"), "minesweeper-bomb-wasted");
}

#[test]
fn racers_start_alike_and_play_apart() {
    let game = start("mode=race players=3", 0);
    assert!(game.input_is_secret() && !game.boards[0].open.is_empty());
    assert!(game.boards.iter().all(|board| *board == game.boards[0]));
    let action = game.advice(ONE, Level::Hard).action;
    let later = game.clone().after(ONE, &action.to_string());
    assert_eq!(later.seen_by(TWO).boards, game.seen_by(TWO).boards);
    assert_eq!(later.seen_by(TWO).stamp(), game.seen_by(TWO).stamp());
    assert_ne!(later.seen_by(ONE).stamp(), game.seen_by(ONE).stamp());
}

#[test]
fn the_public_of_a_race_sees_only_progress() {
    let game = position("mode=race", THREE_MINES);
    let public = |game: &Minesweeper| game.view(Viewer::Public);
    assert_eq!(public(&game.clone().after(ONE, "flag a1")), public(&game));
    assert_eq!(public(&game.clone().after(ONE, "b1")), public(&game.clone().after(ONE, "b4")));
    assert_ne!(public(&game.clone().after(ONE, "b1")), public(&game));
    assert_eq!(game.clone().after(ONE, "b1").seen_by(TWO), game.seen_by(TWO));
}

#[test]
fn in_a_race_a_mine_costs_a_life_stays_marked_and_counts_as_a_flag() {
    let game = position("mode=race", THREE_MINES).after(ONE, "a1, b1");
    assert_eq!(game.seen_by(ONE).boards[0].tile(cell("a1")), Tile::Struck);
    assert_eq!(game.clone().attempt(ONE, "a1"), Ok(Applied::Nothing));
    let game = game.after(ONE, "b1, a3");
    assert!(game.boards[0].open.contains(cell("a2")));
    assert_eq!(game.status(), turn(&[0, 1]));
    assert_eq!(game.after(ONE, "a5").status(), places(&[2, 1]));
}

#[test]
fn the_first_to_clear_wins_and_the_rest_are_placed_by_cells_opened() {
    let game =
        position("mode=race players=4", THREE_MINES).after(ONE, "b1").after(TWO, "e5 a1 a3 a5");
    assert_eq!(game.status(), turn(&[0, 2, 3]));
    assert_eq!(game.after(Seat::at(3), "e5 a2 a4").status(), places(&[3, 2, 4, 1]));
}

#[test]
fn the_last_racer_left_in_ranks_first() {
    let mut game =
        position("mode=race players=3", THREE_MINES).after(ONE, "e5").after(TWO, "a1 a3 a5 b1");
    assert!(!game.is_in(TWO));
    assert!(game.is_in(ONE));
    game.forfeit(ONE);
    assert_eq!(game.status(), places(&[2, 3, 1]));
}

#[test]
fn only_opening_a_cell_renews_a_racers_clock() {
    let setup = setup(Kind::of::<Minesweeper>(), "mode=race", 0);
    let mut game = Match::from_text(setup, THREE_MINES, Time(0)).unwrap();
    game.play(ONE, "flag a1", Time(5)).unwrap();
    game.play(TWO, "b1", Time(7)).unwrap();
    assert_eq!([ONE, TWO].map(|seat| game.turn(seat).unwrap().since), [Time(0), Time(7)]);
}

#[test]
fn every_ending_shows_the_mines() {
    for variant in ["mode=coop", "mode=flags", "mode=race"] {
        for entry in
            [LogEntry::Forfeit { seat: ONE }, LogEntry::Timeout { seat: ONE }, LogEntry::Abort]
        {
            let setup = setup(Kind::of::<Minesweeper>(), variant, 0);
            let mut game = Match::from_text(setup, THREE_MINES, Time(0)).unwrap();
            let mines = |game: &Match| {
                let view = game.view(Viewer::Seat(ONE));
                view.shown().text_board(&crate::rules::Look::default()).matches('*').count()
            };
            assert_eq!(mines(&game), 0);
            game.declare(entry, Time(0)).unwrap();
            assert_eq!(mines(&game), 3, "{variant}");
        }
    }
}
