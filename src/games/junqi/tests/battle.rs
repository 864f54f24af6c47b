//! Moving, fighting and ending.

use super::*;
use crate::games::junqi::field::End;
use crate::games::junqi::piece::{Fight, Rank};
use crate::rules::Outcome;

#[test]
fn the_board_has_133_edges_of_which_35_are_rail() {
    let edges = |of: fn(Point) -> Points| Points::ALL.flat_map(of).count() / 2;
    assert_eq!((edges(Point::neighbours), edges(Point::rail_neighbours)), (133, 35));
    assert_eq!((Points::RAILWAY.count(), Points::STARTS.count()), (32, 50));
}

#[test]
fn an_officer_slides_straight_and_never_crosses_a_mountain() {
    assert_eq!(destinations(&skirmish("Db6"), "b6"), "a6 b5 c6 d6 e6");
    assert_eq!(destinations(&skirmish("Dc6"), "c6"), "a6 b5 b6 c5 c7 d5 d6 e6");
    assert!(refusal(&skirmish("Db6"), "b6-a7").starts_with("Only an engineer turns corners"));
}

#[test]
fn an_engineer_turns_corners_but_never_jumps_or_leaves_the_rails() {
    let game = skirmish("Eb6 La6 Ld6 jb7 jd7");
    assert_eq!(destinations(&game, "b6"), "b5 b7 c6 c7 d7");
    assert!(refusal(&game, "b6-a7").contains("nothing jumps"));
    assert!(refusal(&game, "b6-c8").ends_with("From b6 you can go to: b5, b7, c6, c7, d7."));
}

#[test]
fn an_engineers_route_goes_round_what_is_in_the_way() {
    let occupied = ["a6", "d6", "b6"].map(point).into_iter().collect();
    let route = point("b6").route(point("a8"), occupied);
    assert_eq!(route, ["b6", "c6", "c7", "b7", "a7", "a8"].map(point));
}

#[test]
fn a_camp_shelters_its_piece_which_may_still_attack() {
    let mut game = skirmish("Ma7 lb8");
    assert!(refusal(&game, "a7-b8").starts_with("A piece in a camp cannot be attacked"));
    play(&mut game, "e1-e2");
    assert!(destinations(&game, "b8").contains("a7"));
}

#[test]
fn mines_flags_and_whatever_is_in_a_headquarters_stay_put() {
    let mut game = skirmish("Na2 Ed1 Mb11");
    for from in ["a2", "b1", "d1"] {
        assert_eq!(destinations(&game, from), "", "{from}");
    }
    play(&mut game, "b11-b12, a12-a11");
    assert!(refusal(&game, "b12-c12").ends_with("never moves. You can move: e1."));
}

#[test]
fn every_pair_fights_as_the_rules_say() {
    let rows = Rank::ALL.into_iter().filter(|rank| rank.moves()).map(|attacker| {
        let sign = |defender| match attacker.attack(defender) {
            Fight::Won => 'W',
            Fight::Lost => 'L',
            Fight::BothFell => '=',
        };
        Rank::ALL.into_iter().map(sign).collect::<String>()
    });
    let table = "=WWWWWWWW=LW L=WWWWWWW=LW LL=WWWWWW=LW LLL=WWWWW=LW LLLL=WWWW=LW \
                 LLLLL=WWW=LW LLLLLL=WW=LW LLLLLLL=W=LW LLLLLLLL==WW ============";
    assert_eq!(rows.collect::<Vec<_>>().join(" "), table);
}

#[test]
fn a_winner_takes_the_point_and_a_mine_outlives_its_victim() {
    for (before, after) in [
        ("Ga6 da7", "Ga7"),
        ("Ma6 na7", "na7"),
        ("Ea6 na7", "Ea7"),
        ("Xa6 na7", ""),
        ("Da6 da7", ""),
    ] {
        let mut game = skirmish(before);
        play(&mut game, "a6-a7");
        assert_eq!(game.diagram().unwrap().pieces, skirmish(after).diagram().unwrap().pieces);
    }
}

fn end_after(list: &str, moves: &str) -> (Option<End>, Status) {
    let mut game = position("mode=dark", list);
    play(&mut game, moves);
    (game.field.end, game.status())
}

#[test]
fn taking_the_flag_wins_even_with_the_last_piece_or_a_bomb() {
    for taker in ["E", "X"] {
        let won = (Some(End::FlagTaken(Colour::Blue)), Status::Over(Outcome::win(Seat::FIRST)));
        assert_eq!(end_after(&format!("Fb1 {taker}d11 fd12 ma7"), "d11-d12"), won);
    }
}

#[test]
fn a_side_with_no_mobile_piece_loses_at_once_even_on_its_own_move() {
    let lost = (Some(End::NoPieces(Colour::Red)), Status::Over(Outcome::win(Seat::SECOND)));
    assert_eq!(end_after("Fb1 Md1 La6 fd12 ma7", "a6-a7"), lost);
    assert_eq!(end_after("Fb1 Mb11 fd12 la7", "b11-b12"), lost);
}

#[test]
fn the_last_mobile_pieces_trading_off_is_a_draw() {
    let drawn = (Some(End::BothSpent), Status::Over(Outcome::draw()));
    assert_eq!(end_after("Fb1 Xa6 fd12 ma7", "a6-a7"), drawn);
}

#[test]
fn a_side_that_is_hemmed_in_loses() {
    let won = (Some(End::HemmedIn(Colour::Blue)), Status::Over(Outcome::win(Seat::FIRST)));
    assert_eq!(end_after("Fb1 La6 fd12 me12 ne11", "a6-a7"), won);
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw() {
    let mut game = skirmish("");
    play(&mut game, "e1-e2, a12-a11, e2-e1, a11-a12");
    assert!(story(&game.view(RED)).contains("has stood twice"));
    play(&mut game, "e1-e2, a12-a11, e2-e1");
    assert_eq!(game.field.end, None);
    play(&mut game, "a11-a12");
    assert_eq!(game.field.end, Some(End::Repetition));
}

#[test]
fn two_pieces_of_one_rank_changing_places_repeat_nothing() {
    let mut game = skirmish("La2 Lb2");
    play(
        &mut game,
        "a2-b3, a12-a11, b2-a2, a11-b11, b3-b2, b11-c11, e1-e2, c11-a11, e2-e1, a11-a12",
    );
    assert_eq!(game.to_text(), skirmish("La2 Lb2").to_text());
    assert_eq!(game.field.occurrences(), 1);
}

#[test]
fn seventy_plies_without_a_fight_are_a_draw_and_a_fight_starts_the_count_again() {
    let red = ["a2", "a3", "a4", "a5", "a6"];
    let blue = ["e7", "e8", "e9", "e10", "e11", "d10", "d9", "d8"];
    let mut game = skirmish("La2 le7 Gc6 jc7");
    for ply in 0..69 {
        let tour = if ply % 2 == 0 { &red[..] } else { &blue[..] };
        let [from, to] = [0, 1].map(|ahead| tour[(ply / 2 + ahead) % tour.len()]);
        assert_eq!(story(&game.view(RED)).contains("without a fight"), ply >= 40);
        play(&mut game, &format!("{from}-{to}"));
    }
    let mut fought = game.clone();
    play(&mut fought, "c7-c6");
    assert_eq!((fought.field.end, fought.field.quiet()), (None, 0));
    play(&mut game, "c7-c8");
    assert_eq!((game.field.end, game.status()), (Some(End::Quiet), Status::Over(Outcome::draw())));
}

#[test]
fn a_fallen_flag_ends_a_line_of_perft() {
    // Of three moves, one takes the flag, and Blue has two answers to each of the others.
    let game = position("mode=open", "Fb1 Lc12 fd12 la1 Nc1");
    assert_eq!([0, 1, 2].map(|depth| game.perft(depth).unwrap()), [1, 3, 4]);
}
