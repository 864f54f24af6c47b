//! Moving on the cross, going out, and how a match ends.

use std::time::Duration;

use super::*;
use crate::rules::{Reason, Setup};

/// A flag and a captain in a camp for each seat, with these pieces added.
fn skirmish(added: [&str; 4]) -> Siguo {
    let armies = ["Fh1,Ki4", "Fq8,Kn9", "Fh17,Ki14", "Fa10,Kd9"].into_iter().zip(added);
    let armies = armies.map(|(own, more)| format!("{own},{more}").trim_end_matches(',').to_owned());
    open(&format!("{} 1", armies.collect::<Vec<_>>().join("/")))
}

fn refusal(game: &Siguo, text: &str) -> String {
    act(&mut game.clone(), text).unwrap_err().to_string()
}

fn places(places: [u8; 4]) -> Outcome {
    Outcome::Places(places.to_vec())
}

/// Everyone has made one quiet move.
fn under_way(game: &mut Match) {
    for (seat, text) in seats().zip(["h6-h5", "l8-m8", "j12-j13", "f10-e10"]) {
        game.play(seat, text, Time(0)).unwrap();
    }
}

fn with_presets() -> Match {
    refereed("mode=dark", PRESETS.map(|(_, layout)| layout))
}

#[test]
fn a_start_has_the_counts_of_the_rules() {
    let layouts = [
        "DKEJM/X.K.B/GL.EX/C.D.C/JNBEK/NFNLL",
        "BEKCD/J.L.X/KM.GE/D.X.B/CEJNK/LLNFN",
        "MLDKG/E.X.E/BC.CB/J.D.X/NKEJN/LFKNL",
        "EKEKE/M.G.D/XD.BX/B.C.C/JLNNJ/LKLFN",
    ];
    let game = refereed("mode=open", layouts);
    assert_eq!([1, 2, 3].map(|depth| game.position().perft(depth).unwrap()), [54, 2258, 91935]);
}

#[test]
fn any_piece_rounds_a_curve_and_only_an_engineer_turns() {
    for (from, to, officer) in
        [("k3", "n7", true), ("j6", "l7", false), ("k6", "l8", false), ("k9", "m7", false)]
    {
        for (code, allowed) in [('M', officer), ('E', true)] {
            let mut game = skirmish([&format!("{code}{from}"), "", "", ""]);
            assert_eq!(act(&mut game, &format!("{from}-{to}")).is_ok(), allowed, "{code}{from}");
        }
    }
}

#[test]
fn a_partners_piece_cannot_be_attacked_passed_or_moved() {
    let game = skirmish(["Mg6", "", "Lg9", ""]);
    assert!(refusal(&game, "g6-g9").starts_with("Your partner's piece is on G9."));
    assert!(refusal(&game, "g6-g11").starts_with("The way to G11 is blocked"));
    assert!(refusal(&game, "g9-g11").starts_with("You have no piece to move on G9."));
}

#[test]
fn moves_are_read_as_in_junqi() {
    for text in ["k6-l7", "K6 L7", "k6xl7", "ｋ６到ｌ７", "k6l7"] {
        assert_eq!(Siguo::read(&Typed::new(text)), Ok(Action::Move(point("k6"), point("l7"))));
    }
    let game = deployed(Mode::Dark);
    assert!(refusal(&game, "h6-h7").starts_with("There is no h7."));
    assert!(
        refusal(&game, "k6").contains("like k6-l7") && refusal(&game, "ready").contains("k6-l7")
    );
}

#[test]
fn a_seat_whose_flag_falls_leaves_the_board_and_is_skipped() {
    for (attacker, left) in [("Lp8", "Fh1,Ki4,Lq8"), ("Xp8", "Fh1,Ki4")] {
        let mut game = skirmish([attacker, "Mk9", "", ""]);
        play(&mut game, "p8-q8");
        assert_eq!(game.to_text().unwrap(), format!("{left}/-/Ki14,Fh17/Kd9,Fa10 3"));
        play(&mut game, "i14-i13, d9-e9, i4-i5");
        assert_eq!(mover(&game), seat(3));
    }
}

#[test]
fn the_defender_goes_out_first_so_the_last_trade_wins() {
    let mut game = open("-/Cl9,Fq10/Cg9,Fh17/- 2");
    play(&mut game, "l9-g9");
    assert_eq!(game.status(), Status::Over(places([2, 1, 2, 1])));
}

#[test]
fn a_seat_that_is_hemmed_in_goes_out_on_its_turn_and_not_before() {
    let mut game = open("Fh1,Ki4/Lq7,Fq8/Ki14,Fh17/Cp7,Fa10 3");
    play(&mut game, "i14-i13");
    let mut freed = game.clone();
    play(&mut freed, "p7-o7, i4-i5");
    assert_eq!(mover(&freed), seat(2));
    assert!(!open("Fh1,Ki4/Lq7,Fq8/Ki14,Fh17/Cp7,Fa10 2").is_in(seat(2)) && game.is_in(seat(2)));
}

#[test]
fn the_seventieth_quiet_move_draws_and_repetition_does_not() {
    let mut game = skirmish(["", "", "", ""]);
    let round = ["i4-i5", "n9-m9", "i14-i13", "d9-e9", "i5-i4", "m9-n9", "i13-i14", "e9-d9"];
    round.iter().cycle().take(70).for_each(|text| play(&mut game, text));
    assert_eq!(game.status(), Status::Over(places([1; 4])));
}

#[test]
fn a_time_out_skips_the_turn_and_the_fifth_puts_the_seat_out() {
    let mut game = with_presets();
    for used in 1..=5 {
        assert!(game.is_in(seat(1)), "before time-out {used}");
        game.declare(LogEntry::Timeout { seat: seat(1) }, Time(0)).unwrap();
        let there = [("l8", "m8"), ("j12", "j13"), ("f10", "e10")];
        for (seat, (one, other)) in seats().skip(1).zip(there) {
            let (from, to) = if used % 2 == 1 { (one, other) } else { (other, one) };
            game.play(seat, &format!("{from}-{to}"), Time(0)).unwrap();
        }
    }
    assert!(!game.is_in(seat(1)) && game.to_move() == seat(2).into());
    let rebuilt = Match::rebuild(game.setup().clone(), game.log().lines()).unwrap();
    assert_eq!(rebuilt.position().to_text(), game.position().to_text());
}

#[test]
fn a_seat_whose_bank_ran_out_has_time_for_its_next_turn() {
    let setup = Setup { control: "1+0".parse().unwrap(), ..setup(Kind::of::<Siguo>(), "", 0) };
    let mut game = Match::start(setup, Time(0)).unwrap();
    seats().for_each(|seat| game.play(seat, "ready", Time(0)).unwrap());
    game.declare(LogEntry::Timeout { seat: seat(1) }, Time(60_000)).unwrap();
    assert_eq!(game.bank(seat(1)), Duration::from_secs(30));
}

#[test]
fn a_seat_that_resigns_out_of_turn_shares_its_partners_result() {
    let mut game = with_presets();
    under_way(&mut game);
    game.declare(LogEntry::Forfeit { seat: seat(3) }, Time(0)).unwrap();
    assert_eq!(game.to_move(), seat(1).into());
    let mut drawn = game.clone();
    drawn.declare(LogEntry::Agreement, Time(0)).unwrap();
    assert_eq!(drawn.ending().unwrap().outcome, places([1; 4]));
    for enemy in [2, 4] {
        game.declare(LogEntry::Forfeit { seat: seat(enemy) }, Time(0)).unwrap();
    }
    let ending = game.ending().unwrap();
    assert_eq!((&ending.outcome, ending.reason), (&places([1, 2, 1, 2]), Reason::Resignation));
}

#[test]
fn a_position_is_read_in_any_order_and_refused_with_its_fault() {
    let text = open(" Mg6, Fh1/El7,Fq8/-/Fa10,Xf9  3\r\n").to_text().unwrap();
    assert_eq!(text, "Fh1,Mg6/El7,Fq8/-/Xf9,Fa10 4");
    for (text, fault) in [
        ("Fh1,Mg6/El7,Fq8/- 1", "unreadable"),
        ("Fh1,Mh7/El7,Fq8/-/- 1", "unreadable"),
        ("Fh1,Ug6/El7,Fq8/-/- 1", "unreadable"),
        ("Fh1,旗g6/El7,Fq8/-/- 1", "unreadable"),
        ("Fh1,Mg6/El7,Fq8/-/- 5", "unreadable"),
        ("Fh1,Mg6/Eg6,Fq8/-/- 1", "twice"),
        ("Fh1,Mg6/-/Fh17/- 1", "beaten"),
        ("Fh1,Mg6,Mg7/El7,Fq8/-/- 1", "excess"),
        ("Fq10,Mg6/El7,Fq8/-/- 1", "flagless"),
    ] {
        let refusal = Siguo::from_text(&crate::rules::Options::default(), text).unwrap_err();
        assert_eq!(refusal.phrase().id, format!("siguo-position-{fault}"), "{text}");
    }
}
