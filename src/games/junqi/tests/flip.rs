//! Flip mode.

use super::*;
use crate::games::junqi::field::End;
use crate::games::junqi::notation::Deal;
use crate::rules::Outcome;

/// These pieces where they are listed, and the rest in order on the other points.
fn dealt(list: &str) -> Junqi {
    let placed = diagram(list).pieces;
    let mut rest: Vec<_> = Piece::full_set().collect();
    for piece in placed.iter().flatten() {
        rest.remove(rest.iter().position(|other| other == piece).unwrap());
    }
    let mut rest = rest.into_iter();
    let pieces = Points::STARTS.filter_map(|at| placed[at.index()].or_else(|| rest.next()));
    Junqi::dealt(Deal(pieces.collect()), &options("mode=flip"))
}

#[test]
fn a_seat_takes_the_colour_that_it_flips_twice_running() {
    let mut game = dealt("Ma6 Gb6 mc6 Dd6");
    play(&mut game, "a6, b6, c6");
    assert_eq!(game.field.first, None);
    assert!(refusal(&game, "b6-b5").starts_with("Nobody has a colour yet"));
    play(&mut game, "d6");
    assert_eq!(game.view(Viewer::Seat(Seat::SECOND)).colour(), Some(Colour::Red));
    assert_eq!(game.view(Viewer::Public).badge(Seat::FIRST).to_string(), "🔷 Blue");
    assert!(refusal(&game, "a6-b5").ends_with("You can move: c6."));
}

#[test]
fn if_that_never_happens_the_first_seat_takes_its_last_flip() {
    let mut game = dealt("");
    let (mut red, mut blue) = (Points::STARTS.take(25), Points::STARTS.skip(25));
    for ply in 0..50 {
        assert_eq!(game.field.first, None);
        let next = if matches!(ply % 4, 1 | 2) { red.next() } else { blue.next() };
        play(&mut game, &format!("flip {}", next.unwrap()));
    }
    assert_eq!(game.field.first, Some(Colour::Blue));
}

#[test]
fn face_down_pieces_block_and_are_refused_alike_whatever_they_are() {
    let refusals = ["la7", "La7", "fa7"].map(|hidden| {
        let mut game = dealt(&format!("Ma6 Ge6 ea1 ee1 {hidden}"));
        play(&mut game, "a6, a1, e6, e1");
        ["a6-a7", "a6-a8", "a7-b8"].map(|text| refusal(&game, text))
    });
    assert!(refusals[0][0].starts_with("A face-down piece cannot be attacked"));
    assert!(refusals.iter().all(|other| *other == refusals[0]));
}

#[test]
fn a_headquarters_holds_nobody() {
    let mut game = dealt("Mb1 Ge6 eb2 ee1");
    play(&mut game, "b1, b2, e6, e1");
    assert_eq!(destinations(&game, "b1"), "b2");
}

#[test]
fn the_flag_falls_only_after_its_three_mines_and_the_win_goes_to_the_seat() {
    let mut game = dealt("ea6 Nb6 Nc6 Nd6 Fe6 le5 ma1 Ma12");
    play(&mut game, "a6, b6, e5, c6, a6-b6, e6, b6-c6, a12");
    assert!(refusal(&game, "e5-e6").starts_with("A flag cannot be attacked until"));
    assert!(story(&game.view(Viewer::Public)).contains("Red 1, Blue 3"));
    play(&mut game, "a1, d6, c6-d6, b12, e5-e6");
    assert_eq!(game.field.end, Some(End::FlagTaken(Colour::Red)));
    assert_eq!(game.status(), Status::Over(Outcome::win(Seat::FIRST)));
}

#[test]
fn a_side_with_only_face_down_pieces_plays_on_and_a_flip_ends_a_lull() {
    let mut game = dealt("La6 Fe1 ma7 ga12");
    play(&mut game, "a6, a7, e1, a12, a6-a7, a7-a6");
    assert_eq!((game.field.end, game.field.quiet()), (None, 1));
    play(&mut game, "c1");
    assert_eq!(game.field.quiet(), 0);
}

#[test]
fn a_deal_is_the_whole_set_and_nothing_else() {
    let set = "MGDDBBCCJJKKKLLLEEEXXNNNFmgddbbccjjkkkllleeexxnnnf";
    assert_eq!(Deal(Piece::full_set().collect()).to_string(), set);
    assert!(set.parse::<Deal>().is_ok());
    for wrong in [&set[1..], &set.replace('f', "m"), &format!("{set}M")] {
        assert!(wrong.parse::<Deal>().is_err(), "{wrong}");
    }
}
