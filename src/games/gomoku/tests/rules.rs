use proptest::prelude::*;

use super::*;
use crate::rules::contract::seeded_cases;
use crate::rules::{Kind, Options, Viewer};

fn turn_of(seat: Seat) -> Status {
    Status::Turn(seat.into())
}

#[test]
fn five_in_a_row_wins_in_every_direction_and_at_every_edge() {
    for rule in Rule::ALL {
        for (four, fifth) in [
            ("a1 b1 d1 e1", "c1"),
            ("o1 o2 o3 o4", "o5"),
            ("b2 c3 d4 e5", "a1"),
            ("k5 l4 m3 n2", "o1"),
        ] {
            let black = after(position(rule, four, "", Colour::Black), fifth);
            let white = after(position(rule, "", four, Colour::White), fifth);
            assert_eq!([black.status(), white.status()], [Seat::FIRST, Seat::SECOND].map(won_by));
        }
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    let game = after(position(Rule::Freestyle, "m1 n1 o1 a2", "", Colour::Black), "b2");
    assert_eq!(game.status(), turn_of(Seat::SECOND));
}

#[test]
fn six_in_a_row_wins_only_in_freestyle_and_for_white_in_renju() {
    let six = |rule, colour| {
        let (stones, none) = ("c3 d3 e3 g3 h3", "");
        let (black, white) = if colour == Colour::Black { (stones, none) } else { (none, stones) };
        after(position(rule, black, white, colour), "f3").status()
    };
    assert_eq!(six(Rule::Freestyle, Colour::Black), won_by(Seat::FIRST));
    assert_eq!(six(Rule::Freestyle, Colour::White), won_by(Seat::SECOND));
    assert_eq!(six(Rule::Standard, Colour::Black), turn_of(Seat::SECOND));
    assert_eq!(six(Rule::Standard, Colour::White), turn_of(Seat::FIRST));
    assert_eq!(six(Rule::Renju, Colour::White), won_by(Seat::SECOND));
}

#[test]
fn in_standard_a_five_wins_even_when_it_crosses_a_six() {
    let game = position(Rule::Standard, "c3 d3 e3 g3 h3 f4 f5 f6 f7", "", Colour::Black);
    assert_eq!(after(game, "f3").status(), won_by(Seat::FIRST));
}

#[test]
fn a_full_board_is_a_draw() {
    assert_eq!(drawn_game(9).status(), Status::Over(Outcome::draw()));
}

#[test]
fn a_refusal_says_what_would_have_worked() {
    let game = after(Gomoku::free(Rule::Freestyle, 9), "e5");
    assert!(refusal(&game, "e5").ends_with("Choose a free point, such as d6."));
    for outside in ["j1", "a10", "z255"] {
        assert!(refusal(&game, outside).ends_with("from a to i, and rows from 1 to 9."));
    }
    assert!(refusal(&game, "black").ends_with("Place a stone, such as d6."));
}

#[test]
fn renju_is_played_on_15_lines_only() {
    let terms = |options: [&str; 2]| Kind::of::<Gomoku>().terms(&Options::read(options).unwrap());
    assert!(terms(["rule=renju", "size=15"]).is_ok());
    assert!(terms(["rule=renju", "size=19"]).is_err());
    assert!(terms(["rule=standard", "size=20"]).is_ok());
    assert!(terms(["rule=standard", "size=21"]).is_err());
}

#[test]
fn swap2_hands_out_the_colours_and_white_moves_next() {
    for (moves, next) in [
        ("h8 h9", Seat::FIRST),
        ("h8 h9 i9", Seat::SECOND),
        ("h8 h9 i9 white", Seat::SECOND),
        ("h8 h9 i9 black", Seat::FIRST),
        ("h8 h9 i9 add g7", Seat::SECOND),
        ("h8 h9 i9 add g7 g8", Seat::FIRST),
        ("h8 h9 i9 add g7 g8 white", Seat::FIRST),
        ("h8 h9 i9 add g7 g8 black", Seat::SECOND),
    ] {
        let game = after(Gomoku::swap2(Rule::Standard, 15), moves);
        assert_eq!(game.status(), turn_of(next), "{moves}");
        assert!(game.black_seat().is_none() || game.next_colour() == Colour::White, "{moves}");
    }
}

#[test]
fn a_swap2_offer_is_answered_before_play_and_added_to_only_once() {
    let offered = after(Gomoku::swap2(Rule::Standard, 15), "h8 h9 i9");
    assert!(refusal(&offered, "a1").ends_with("one of: black, white, add."));
    assert!(refusal(&after(offered, "add g7 g8"), "add").ends_with("one of: black, white."));
}

#[test]
fn after_a_swap_the_win_goes_to_the_seat_that_took_the_colour() {
    let game = after(Gomoku::swap2(Rule::Renju, 15), "a1 h8 a2 black h9 a3 h10 a4 j3 a5");
    assert_eq!(game.status(), won_by(Seat::SECOND));
}

#[test]
fn legal_moves_are_all_free_points_nearest_the_last_stone_first() {
    let game = after(Gomoku::free(Rule::Freestyle, 20), "k10 t1");
    let legal = Gomoku::legal_actions(&game.view(Viewer::Seat(Seat::FIRST)));
    let points: Vec<_> = legal.iter().filter_map(|action| action.point()).collect();
    assert!(points.is_sorted_by_key(|near| near.distance(point("t1"))));
    assert_eq!(points.iter().collect::<std::collections::BTreeSet<_>>().len(), 398);
    assert_eq!(Gomoku::legal_actions(&game.view(Viewer::Seat(Seat::SECOND))), []);
}

#[test]
fn moves_are_read_as_people_type_them() {
    for (written, forms) in [
        ("i10", &["I10", "10i", "i, 10", "Ｉ１０"][..]),
        ("black", &["Black", "take black", "黑", "执黑", "執黑棋", "black · ⚫ Take Black"]),
        ("white", &["WHITE", "白棋", "选白"]),
        ("add", &[" add ", "加两子", "再擺兩子", "Add two stones"]),
    ] {
        for form in forms {
            assert_eq!(action(form).to_string(), written);
        }
    }
    for text in ["h0", "8,8", "h8 h9", "take", ""] {
        assert!(matches!(Gomoku::read(&Typed::new(text)), Err(Refusal::Unreadable(_))), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn whatever_is_read_as_a_move_reads_back_and_is_judged(text in "\\PC{0,8}|[a-z] ?[0-9]{1,3}") {
        if let Ok(read) = Gomoku::read(&Typed::new(&text)) {
            prop_assert_eq!(action(&read.to_string()), read);
            let mut game = Gomoku::free(Rule::Renju, 15);
            let on_board = read.point().is_some_and(|point| game.board.contains(point));
            prop_assert_eq!(game.play(read).is_ok(), on_board);
        }
    }
}
