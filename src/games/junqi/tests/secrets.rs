//! What dark play shows, what it hides, and what can be worked out.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::junqi::evidence;
use crate::rules::contract::setup;
use crate::rules::{Kind, LogEntry, Match, Time};
use crate::words::Language;

const FLAGS: &str = "Fb1 Me1 fd12 ma12";

fn after(list: &str, moves: &str) -> Junqi {
    let mut game = position("mode=dark deductions=true", list);
    play(&mut game, moves);
    game
}

/// What Red is shown of the piece on a point.
fn proved(game: &Junqi, at: &str) -> String {
    let clues = evidence::overlay(&game.view(RED)).remove(&game.field.tag(point(at)).unwrap());
    let clues: Vec<_> = clues.into_iter().flatten().map(|it| it.text(Language::English)).collect();
    clues.join("/")
}

#[test]
fn a_fight_tells_its_outcome_and_not_its_cause() {
    for [one, other] in [["Da6 na7", "Da6 ga7"], ["Ea6 xa7", "Ea6 ea7"]] {
        let [one, other] = [one, other].map(|list| after(&format!("{FLAGS} {list}"), "a6-a7"));
        assert_eq!(one.view(RED), other.view(RED));
    }
    let [dug, won] = ["Ea6 na7", "Ga6 la7"].map(|list| after(&format!("{FLAGS} {list}"), "a6-a7"));
    assert_eq!(dug.view(Viewer::Public), won.view(Viewer::Public));
}

#[test]
fn each_player_is_told_only_their_own_losses_by_name() {
    let game = after(&format!("{FLAGS} Xa6 ga7"), "a6-a7");
    let red = "a6-a7: Red's Bomb attacked a Blue piece, and both fell.\n\
               Red has lost: Bomb.\nBlue has lost one piece.";
    assert_eq!(story(&game.view(RED)), red);
    assert!(story(&game.view(BLUE)).ends_with("one piece.\nBlue has lost: General (8)."));
    assert!(story(&game.view(Viewer::Public)).ends_with("one piece.\nBlue has lost one piece."));
}

#[test]
fn a_marshals_fall_shows_its_own_sides_flag() {
    for (list, shown) in [
        ("Ma6 xa7 ma12", [true, false]),
        ("Ma6 na7 ma12", [true, false]),
        ("Xa6 ma7 Ma1", [false, true]),
        ("Ma6 ma7", [true, true]),
        ("Ma6 ga7 ma12", [false, false]),
    ] {
        let public = after(&format!("Fb1 Ke1 fd12 ke12 {list}"), "a6-a7").view(Viewer::Public);
        assert_eq!(["b1", "d12"].map(|at| public.piece(point(at)).is_some()), shown, "{list}");
    }
}

#[test]
fn every_ending_reveals_everything() {
    let (red, blue) = (Seat::FIRST, Seat::SECOND);
    let endings = [
        LogEntry::Forfeit { seat: blue },
        LogEntry::Timeout { seat: red },
        LogEntry::Agreement,
        LogEntry::Abort,
    ];
    for (variant, ending) in
        ["mode=dark", "mode=flip"].into_iter().flat_map(|v| endings.clone().map(|e| (v, e)))
    {
        let mut game = Match::start(setup(Kind::of::<Junqi>(), variant, 0), Time(0)).unwrap();
        for seat in [red, blue, red, blue] {
            let first = game.view(Viewer::Seat(seat)).legal().remove(0).0;
            game.play(seat, &first, Time(0)).unwrap();
        }
        let hides = |game: &Match| {
            game.view(Viewer::Public).shown().text_board(&Look::default()).contains('?')
        };
        assert!(hides(&game));
        game.declare(ending, Time(0)).unwrap();
        assert!(!hides(&game) && game.view(RED).legal().is_empty());
    }
    let won = after("Fb1 Ld11 fd12 ga7", "d11-d12");
    assert!(won.view(Viewer::Public).piece(point("a7")).is_some());
}

#[test]
fn a_lost_fight_proves_a_stronger_piece_or_a_mine_until_it_moves() {
    let mut game = after(&format!("{FLAGS} Ba6 da11"), "a6-a11");
    assert_eq!(proved(&game, "a11"), "≥7/N");
    play(&mut game, "a11-a10");
    assert_eq!(proved(&game, "a10"), "≥7");
}

#[test]
fn a_corner_proves_an_engineer_and_a_beaten_marshal_a_mine() {
    assert_eq!(proved(&after(&format!("{FLAGS} eb7"), "e1-e2, b7-a8"), "a8"), "1");
    assert_eq!(proved(&after(&format!("{FLAGS} eb7"), "e1-e2, b7-a7"), "a7"), "");
    assert_eq!(proved(&after("Fb1 Ke1 Ma6 na11 fd12 me12", "a6-a11"), "a11"), "N");
}

#[test]
fn deployment_and_the_size_of_an_army_narrow_things_further() {
    let mut game = deployed("mode=dark deductions=true", "DKEJG/X.K.B/ML.EX/C.D.C/JNBEK/NFNLL");
    play(&mut game, "a6-a7");
    assert_eq!(proved(&game, "a7"), "≥8", "no mine stands on the front row");
    play(&mut game, "e7-e6");
    assert_eq!([proved(&game, "e6"), proved(&game, "a7")], ["9", "8"], "there is one marshal");
    play(&mut game, "a5-b5, c11-b10, b5-a5, b10-c11");
    assert_eq!([proved(&game, "c11"), proved(&game, "d11")], ["≠N", ""]);
}

#[test]
fn deductions_are_shown_only_to_players_at_a_table_that_has_them() {
    let mut game = after(&format!("{FLAGS} Ba6 da11"), "a6-a11");
    let shown = |game: &Junqi, viewer| game.view(viewer).text_board(&Look::default()).contains('≥');
    assert!(shown(&game, RED) && !shown(&game, Viewer::Public));
    game.deductions = false;
    assert!(!shown(&game, RED));
    assert!(Junqi::terms(&options("mode=open deductions=true")).is_err());
}

#[test]
fn the_truth_is_never_ruled_out() {
    for seed in 0..12 {
        let mut random = Random::seed_from_u64(seed);
        let mut game = deployed("mode=dark", &Layout::draw(&mut random).to_string());
        while game.field.end.is_none() {
            let view = game.view(Viewer::Seat(mover(&game)));
            for suspect in evidence::suspects(&view, &view.army(view.hidden_enemy().unwrap())) {
                assert!(suspect.possible.has(game.roster[suspect.tag.unwrap()].unwrap().rank));
            }
            play(&mut game, &view.actions().choose(&mut random).unwrap().to_string());
        }
    }
}

#[test]
fn a_player_looks_back_over_the_fights_as_they_saw_them() {
    let mut game = position("mode=dark", "Fb1 Ma1 Da6 Ee2 fd12 ma12 ka7 le11");
    play(&mut game, "a6-a7, e11-e10, e2-e3, e10-e3");
    let recap =
        |viewer| game.view(viewer).recap().iter().map(ToString::to_string).collect::<Vec<_>>();
    let seen_by_red = [
        "#1 a6-a7: Red's Major general (7) took a Blue piece.",
        "#4 e10-e3: a Blue piece took Red's Engineer (1).",
    ];
    assert_eq!(recap(RED), seen_by_red);
    assert_eq!(recap(Viewer::Public)[0], "#1 a6-a7: a Red piece took a Blue piece.");
}
