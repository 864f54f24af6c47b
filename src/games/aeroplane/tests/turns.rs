//! Whose turn it is, what plays itself, and who takes which place.

use rand::SeedableRng;

use super::{attempt, mover, played, position, text};
use crate::games::aeroplane::Aeroplane;
use crate::games::aeroplane::notation::Action;
use crate::rules::contract::{play_at_random, setup};
use crate::rules::{
    By, Game, Kind, LogEntry, LogLine, Match, Outcome, Random, Reason, Seat, Setup, Status, Time,
    Viewer,
};

fn after(rules: &str, start: &str, script: &str) -> String {
    text(&played(rules, start, script))
}

fn start(variant: &str) -> Match {
    Match::start(setup(Kind::of::<Aeroplane>(), variant, 1), Time(0)).unwrap()
}

fn places(places: &[u8]) -> Status {
    Status::Over(Outcome::Places(places.to_vec()))
}

#[test]
fn two_players_face_each_other_and_three_leave_green_out() {
    let start = |variant| start(variant).position().to_text().unwrap();
    assert_eq!(start(""), "h,h,h,h/-/h,h,h,h/- r -");
    assert_eq!(start("players=3 planes=2"), "h,h/h,h/h,h/- r -");
}

#[test]
fn seats_count_the_colours_in_play() {
    assert_eq!(mover(&position("classic", "h/-/h/- y -")), Seat::SECOND);
    assert_eq!(mover(&position("classic", "-/h/h/h g -")), Seat::at(2));
}

#[test]
fn the_turn_passes_when_no_plane_can_take_off() {
    for (rules, take_offs) in [("classic", "6"), ("online", "56"), ("quick", "246")] {
        for pips in '1'..='6' {
            let rest = if take_offs.contains(pips) { format!("r {pips}") } else { "y -".into() };
            assert_eq!(
                after(rules, "h,56/-/h/- r -", &format!("d{pips}")),
                format!("h,56/-/h/- {rest}")
            );
        }
    }
}

#[test]
fn only_a_six_earns_another_roll() {
    assert_eq!(after("classic", "h/-/h/- r 6", "1"), "0/-/h/- r -");
    assert_eq!(after("classic", "53/-/h/- r 6", "1"), "53/-/h/- r -");
    assert_eq!(after("classic", "50,h/-/h/- r 6", "1"), "56,h/-/h/- r -");
    assert_eq!(after("online", "h/-/h/- r 5", "1"), "0/-/h/- y -");
    assert_eq!(after("quick", "h/-/h/- r 4", "1"), "0/-/h/- y -");
    assert_eq!(after("classic", "0/40/-/- r 1", "1"), "1/h/-/- b -");
    assert_eq!(after("classic", "55,h/-/h/- r 1", "1"), "56,h/-/h/- y -");
}

#[test]
fn three_sixes_go_unpunished_outside_quick() {
    for rules in ["classic", "online"] {
        assert_eq!(after(rules, "h/-/h/- r -", "d6 1 d6 1 d6 1 d1 1"), "17/-/h/- y -");
    }
}

#[test]
fn a_third_six_sends_back_the_planes_that_the_first_two_moved() {
    assert_eq!(after("quick", "h,21/-/h/- r -", "d6 1 d6 1"), "10,21/-/h/- r -");
    assert_eq!(after("quick", "h,21/-/h/- r -", "d6 1 d6 1 d6"), "h,21/-/h/- y -");
    assert_eq!(after("quick", "h,21,5/-/h/- r 6", "1 d6 2 d6"), "h,h,5/-/h/- y -");
}

#[test]
fn captures_and_finishes_stand_after_a_third_six() {
    assert_eq!(after("quick", "50,21/-/1/- r -", "d6 1 d6 2 d6"), "56,h/-/h/- y -");
}

#[test]
fn the_count_of_sixes_restarts_each_turn() {
    assert_eq!(after("quick", "h/-/h/- r -", "d6 1 d6 1 d1 1 d1 d6 1"), "17/-/h/- r -");
}

#[test]
fn the_last_plane_takes_a_place_and_no_further_roll() {
    let game = played("classic", "56,56,56,50/h/h/- r 6", "4");
    assert_eq!(text(&game), "56,56,56,56/h/h/- b -");
}

#[test]
fn the_others_play_on_for_places_and_skip_those_who_are_in() {
    let game = played("classic", "h/55/55/55 y -", "d1 1 d2 1 d1 d1 1 d1 1");
    assert_eq!(game.status(), places(&[4, 2, 1, 3]));
}

#[test]
fn whoever_leaves_takes_the_lowest_place_still_free() {
    let mut game = played("classic", "55/7,9/20/h r 1", "1 d3");
    assert!(game.is_in(Seat::SECOND));
    game.forfeit(Seat::SECOND);
    assert_eq!(text(&game), "56/-/20/h y -");
    assert_eq!(mover(&game), Seat::at(2));
    assert!(!game.is_in(Seat::SECOND) && !game.is_in(Seat::FIRST));
    assert!(game.is_in(Seat::at(3)));
    game.forfeit(Seat::at(3));
    assert_eq!(game.status(), places(&[1, 4, 2, 3]));
}

#[test]
fn a_waiting_roll_outlasts_another_players_leaving() {
    let mut game = position("classic", "3,9/h/h/- r 2");
    game.forfeit(Seat::SECOND);
    assert_eq!(text(&game), "3,9/-/h/- r 2");
}

#[test]
fn a_roll_plays_itself_when_the_movable_planes_stand_together() {
    let forced = |start: &str, roll: &str| {
        let mut game = played("classic", start, roll);
        game.actions += 1;
        game.forced().map(|(_, action)| action.to_string())
    };
    assert_eq!(forced("h,55/-/h/- r -", "d3").as_deref(), Some("2"));
    assert_eq!(after("classic", "h,55/-/h/- r 3", "2"), "h,54/-/h/- y -");
    assert_eq!(forced("56,h,h/-/h/- r -", "d6").as_deref(), Some("2"));
    assert_eq!(forced("h,9,9/-/h/- r -", "d2").as_deref(), Some("2"));
    assert_eq!(forced("h,9,9/-/h/- r -", "d6"), None);
}

#[test]
fn a_roll_given_in_a_position_waits() {
    let game = position("classic", "h,15,15,h/-/5,h,h,h/- r 3");
    assert_eq!(game.forced(), None);
    let legal = |viewer| Aeroplane::legal_actions(&game.view(viewer));
    assert_eq!(legal(Viewer::Seat(Seat::FIRST)), [Action::Move(1), Action::Move(2)]);
    assert_eq!((legal(Viewer::Seat(Seat::SECOND)), legal(Viewer::Public)), (vec![], vec![]));
}

#[test]
fn a_refusal_says_what_would_have_worked() {
    let refusal =
        |start, typed| attempt(&mut position("online", start), typed).unwrap_err().to_string();
    assert!(refusal("h/-/h/- r -", "1").starts_with("Roll the die first"));
    let start = "h,7,56/-/h/- r 3";
    assert_eq!(refusal(start, "roll"), "You have already rolled 3. Choose a plane: 2.");
    assert_eq!(refusal(start, "1"), "Plane 1 needs a 5 or a 6 to take off. You can move: 2.");
    assert_eq!(refusal(start, "3"), "Plane 3 has finished. You can move: 2.");
    assert_eq!(refusal(start, "4"), "You have no plane 4. You can move: 2.");
}

#[test]
fn auto_roll_stops_only_for_a_real_choice() {
    let mut game = start("");
    for seat in Seat::all(2) {
        game.declare(LogEntry::Routine { seat, on: true }, Time(0)).unwrap();
    }
    let mut random = Random::seed_from_u64(0);
    while let Some(seat) = game.to_move().iter().next() {
        assert!(game.view(Viewer::Seat(seat)).legal().len() > 1);
        play_at_random(&mut game, &mut random);
    }
    let rolled_by_hand = |line: LogLine| matches!(&line.entry, LogEntry::Move { text, by: By::Player, .. } if text == "roll");
    assert!(!game.log().lines().any(rolled_by_hand));
}

#[test]
fn under_version_1_a_player_who_never_returns_is_played_for_and_placed_last() {
    let setup = setup(Kind::of::<Aeroplane>(), "players=3 planes=2", 1);
    let start = || Match::start(Setup { rules_version: 1, ..setup.clone() }, Time(0)).unwrap();
    let mut places_by_play = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let (mut game, mut random) = (start(), Random::seed_from_u64(seed));
        while !game.under_way() {
            play_at_random(&mut game, &mut random);
        }
        let absent = game.to_move().iter().next().unwrap();
        game.declare(LogEntry::Timeout { seat: absent }, Time(0)).unwrap();
        while game.ending().is_none() {
            assert!(!game.to_move().contains(absent));
            play_at_random(&mut game, &mut random);
        }
        let ending = game.ending().unwrap();
        assert_eq!(ending.outcome.places().unwrap()[absent.index()], 3);
        // The match is won on time only if the absentee's planes came in first.
        let Status::Over(by_play) = game.position().status() else { panic!("it was cut short") };
        let place = by_play.places().unwrap()[absent.index()];
        assert_eq!(ending.reason, if place == 1 { Reason::Timeout } else { Reason::Rules });
        places_by_play.insert(place);
    }
    assert!(places_by_play.is_superset(&[1, 2].into()));
}

#[test]
fn a_logged_die_must_have_a_real_face() {
    let mut game = start("");
    game.play(Seat::FIRST, "roll", Time(0)).unwrap();
    let mut log: Vec<_> = game.log().lines().take(2).collect();
    assert!(Match::rebuild(game.setup().clone(), log.clone()).is_ok());
    let LogEntry::Move { drawn: Some(drawn), .. } = &mut log[1].entry else {
        panic!("nothing drawn")
    };
    assert_eq!(drawn.name, "die");
    drawn.value = "7".into();
    assert!(Match::rebuild(game.setup().clone(), log.clone()).is_err());
}
