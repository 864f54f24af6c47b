use super::*;
use crate::games::gomoku::rule::Foul;

fn foul_on_h8(black: &str, white: &str) -> Option<Foul> {
    position(Rule::Renju, black, white, Colour::Black).foul(point("h8"))
}

#[test]
fn six_in_a_row_is_forbidden() {
    assert_eq!(foul_on_h8("e8 f8 g8 i8 j8", ""), Some(Foul::Overline));
}

#[test]
fn two_fours_are_forbidden_even_on_one_line() {
    for black in ["e8 f8 g8 h5 h6 h7", "e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(foul_on_h8(black, ""), Some(Foul::DoubleFour), "{black}");
    }
}

#[test]
fn two_open_threes_are_forbidden_whole_or_broken() {
    for black in ["f8 g8 h6 h7", "e8 f8 h7 h10"] {
        assert_eq!(foul_on_h8(black, ""), Some(Foul::DoubleThree), "{black}");
    }
}

#[test]
fn an_open_four_and_a_four_with_a_three_are_allowed() {
    assert_eq!(foul_on_h8("e8 f8 g8", ""), None);
    assert_eq!(foul_on_h8("e8 f8 g8 h6 h7", ""), None);
}

#[test]
fn a_five_is_allowed_whatever_else_it_makes() {
    let game = position(Rule::Renju, "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", Colour::Black);
    assert_eq!(after(game, "h8").status(), won_by(Seat::FIRST));
}

#[test]
fn a_three_with_no_room_for_an_open_four_does_not_count() {
    assert_eq!(foul_on_h8("f8 g8 h6 h7", "e8"), None);
    assert_eq!(foul_on_h8("f8 g8 h6 h7", "d8 j8"), None);
    assert_eq!(foul_on_h8("c8 f8 g8 k8 h6 h7", ""), None, "either four would lead to six");
}

#[test]
fn a_three_does_not_count_if_its_open_four_is_forbidden_or_makes_five() {
    assert_eq!(foul_on_h8("e8 f8 h9 h10", ""), Some(Foul::DoubleThree));
    assert_eq!(foul_on_h8("e8 f8 h9 h10 g5 g6 g7", "g4"), None, "g8 would make two fours");
    assert_eq!(foul_on_h8("e8 f8 h9 h10 g4 g5 g6 g7", "g3"), None, "g8 would make five");
}

#[test]
fn a_forbidden_point_is_refused_to_black_and_open_to_white() {
    let game = position(Rule::Renju, "f8 g8 h6 h7", "", Colour::Black);
    assert!(refusal(&game, "h8").contains("two open threes"));
    assert!(after(game, "a1").is_playable(point("h8")));
    assert!(position(Rule::Standard, "f8 g8 h6 h7", "", Colour::Black).is_playable(point("h8")));
}

#[test]
fn black_with_only_forbidden_points_left_draws() {
    let mut game = Gomoku::free(Rule::Renju, 15);
    let (gap, last) = (point("d1"), point("o15"));
    for at in game.board.points().filter(|&at| at != gap && at != last) {
        let in_the_six = at.row == 0 && at.column < 6;
        let black = in_the_six || (at.column / 2 + at.row).is_multiple_of(2);
        game.board.toggle(at, if black { Colour::Black } else { Colour::White });
    }
    assert_eq!(after(game, "o15").status(), Status::Over(Outcome::draw()));
}
