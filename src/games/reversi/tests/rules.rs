use proptest::prelude::*;

use super::{WHITE_WILL_PASS, WIPEOUT, after, play, random_boards, set_up, start};
use crate::games::reversi::{Board, Position, Reversi, Square, Squares};
use crate::rules::{Game, Outcome, Seat, Status, Typed, Viewer};

fn legal(game: &Reversi, viewer: Viewer) -> Vec<String> {
    Reversi::legal_actions(&game.view(viewer)).iter().map(Square::to_string).collect()
}

#[test]
fn black_starts_with_four_moves() {
    let text = format!("{0}---OX------XO---{0} X", "-".repeat(24));
    assert_eq!(start().to_text(), Some(text));
    assert_eq!(legal(&start(), Viewer::Seat(Seat::FIRST)), ["c4", "d3", "e6", "f5"]);
    assert!(legal(&start(), Viewer::Seat(Seat::SECOND)).is_empty());
    assert!(legal(&start(), Viewer::Public).is_empty());
    assert_eq!(start().scores(), Some(vec![2, 2]));
}

#[test]
fn every_outflanked_line_turns_and_nothing_else() {
    let before = set_up(&["X-X-X", "-OOO", "XO-OOX", "-OOOX", "X-O-X"], 'X');
    let expected = set_up(&["X-X-X", "-XXX", "XXXXXX", "-XOXX", "X-O-X"], 'O');
    assert_eq!(after(before, "c3").now, expected.now);
}

#[test]
fn a_line_does_not_run_round_the_edge() {
    assert!(set_up(&["------XO", "", "", "-------X", "O"], 'X').start.board.moves().is_empty());
}

#[test]
fn one_sides_pass_does_not_end_the_game() {
    let game = after(set_up(WHITE_WILL_PASS, 'X'), "c1");
    assert_eq!(game.status(), Status::Turn(Seat::FIRST.into()));
    assert!(game.to_text().unwrap().ends_with(" X"));
    assert_eq!(game.scores(), Some(vec![5, 2]));
}

#[test]
fn a_position_may_start_with_a_pass_which_perft_counts() {
    let game = set_up(WHITE_WILL_PASS, 'O');
    assert_eq!(game.status(), Status::Turn(Seat::FIRST.into()));
    assert_eq!([1, 2, 3, 4].map(|depth| game.perft(depth).unwrap()), [1, 3, 3, 6]);
}

#[test]
fn the_empty_squares_go_to_the_winner() {
    let game = after(start(), WIPEOUT);
    assert_eq!(game.status(), Status::Over(Outcome::win(Seat::FIRST)));
    assert_eq!(game.scores(), Some(vec![64, 0]));
    assert_eq!(set_up(&["X--OO"], 'X').scores(), Some(vec![1, 63]));
}

#[test]
fn a_draw_is_32_all() {
    let game = set_up(&["X--O"], 'X');
    assert_eq!((game.status(), game.scores()), (Status::Over(Outcome::draw()), Some(vec![32, 32])));
}

#[test]
fn perft_counts_the_openings_and_a_finished_game_once() {
    let counts = [0, 1, 2, 3, 4, 5, 6].map(|depth| start().perft(depth).unwrap());
    assert_eq!(counts, [1, 4, 12, 56, 244, 1396, 8200]);
    assert_eq!([1, 9].map(|depth| after(start(), WIPEOUT).perft(depth)), [Some(1); 2]);
}

#[test]
fn a_move_is_read_however_it_is_typed() {
    for text in ["F5", " f 5 ", "5f", "f,5", "Ｆ５", "f5 · flips 1"] {
        assert_eq!(Reversi::read(&Typed::new(text)), Ok(Square::at(5, 4)), "{text}");
    }
}

#[test]
fn a_refusal_says_what_would_have_worked() {
    for (text, complaint) in [
        ("d4", "d4 already has a disc. You can play: c4, d3, e6, f5."),
        ("a1", "outflank at least one disc. You can play: c4, d3, e6, f5."),
        ("i1", "i1 is off the board"),
        ("a0", "a0 is off the board"),
        ("a9", "a9 is off the board"),
        ("PASS", "your turn passes by itself"),
        ("跳过", "your turn passes by itself"),
        ("5,5", "which number is the row"),
        ("f5 d6", "Write it like f5"),
    ] {
        let mut game = start();
        let refusal = play(&mut game, text).unwrap_err().to_string();
        assert!(refusal.contains(complaint), "{text}: {refusal}");
        assert_eq!(game, start());
    }
}

#[test]
fn a_position_survives_being_laid_out_in_rows() {
    let rows = format!("\u{feff}{0}...ox...\r\n...xo...\r\n{0}x\r\n", "........\r\n".repeat(3));
    assert_eq!(rows.parse(), Ok(Position::START));
}

#[test]
fn a_faulty_position_is_told_its_fault() {
    let board = "-".repeat(64);
    let fault = |text: &str| text.parse::<Position>().unwrap_err().phrase().id.clone();
    for text in ["", &board, &format!("{board} -"), &format!("{board}X X")] {
        assert_eq!(fault(text), "reversi-position-shape");
    }
    assert_eq!(fault(&format!("{board} Q")), "reversi-position-sign");
}

#[test]
fn a_settled_disc_is_never_turned() {
    let mut most = 0;
    for seed in 0..200 {
        let mut stable = Squares::NONE;
        for board in random_boards(seed) {
            stable = stable | board.stable() | board.pass().stable();
            for square in board.moves().iter() {
                assert_eq!(board.flips(square) & stable, Squares::NONE);
            }
        }
        most = most.max(stable.len());
    }
    assert!(most > 50);
}

/// The rule as it is written, one step at a time.
fn flips_by_walking(board: Board, from: Square) -> Squares {
    let line = |across: i8, down: i8| {
        let step = move |square: &Square| {
            let along = |line: u8, step| line.checked_add_signed(step).filter(|&line| line < 8);
            Some(Square::at(along(square.column(), across)?, along(square.row(), down)?))
        };
        let ray: Vec<_> = std::iter::successors(step(&from), step).take(7).collect();
        let end = ray.iter().position(|&square| !board.other.contains(square))?;
        board.own.contains(ray[end]).then(|| ray[..end].to_vec())
    };
    (0..9).filter_map(|way| line(way % 3 - 1, way / 3 - 1)).flatten().collect()
}

proptest! {
    #![proptest_config(crate::rules::contract::seeded_cases())]

    #[test]
    fn the_bitboards_agree_with_the_written_rule(text in "([XO-]|O){64} X") {
        let board = text.parse::<Position>().unwrap().board;
        for square in board.empties().iter() {
            let flips = flips_by_walking(board, square);
            prop_assert_eq!(board.flips(square), flips);
            prop_assert_eq!(board.moves().contains(square), !flips.is_empty());
        }
    }

    #[test]
    fn a_position_is_written_as_it_was_read(text in "[XO-]{64} [XO]") {
        prop_assert_eq!(text.parse::<Position>().unwrap().to_string(), text);
    }

    #[test]
    fn no_text_upsets_the_readers(text in ".{0,80}|[a-j0-9 ,]{0,4}|[XOxo. -]{60,80}") {
        if let Ok(square) = Square::read(&Typed::new(&text)) {
            prop_assert_eq!(Square::named(&square.to_string()), square);
        }
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
