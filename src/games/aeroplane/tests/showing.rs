//! The story, the controls, the text board and the picture.

use super::{played, position};
use crate::games::aeroplane::Aeroplane;
use crate::rules::{Game, Look, Options, Seat, Tap, View, Viewer};

fn story(game: &Aeroplane, viewer: Viewer) -> Vec<String> {
    game.view(viewer).story(&Look::default()).iter().map(ToString::to_string).collect()
}

#[test]
fn the_story_tells_what_a_move_did() {
    let tells = |rules, start, deeds: &str| {
        let line = &story(&played(rules, start, "1"), Viewer::Public)[0];
        assert_eq!(line.split_once(": plane 1 ").unwrap().1, deeds);
    };
    tells("classic", "h/-/h/- r 6", "took off.");
    tells("classic", "13/-/h/- r 1", "moved one square, jumped, flew the shortcut.");
    tells(
        "classic",
        "15/5/h,53/- r 3",
        "moved 3 squares, flew the shortcut, jumped, sent Blue 1, Yellow 2 back to the hangar 💥.",
    );
    tells("classic", "49/-/h/- r 3", "entered its home column.");
    tells("classic", "54/-/h/- r 5", "overshot and bounced back to 3 from the finish.");
    tells("classic", "54/-/h/- r 2", "reached the finish 🏁. All planes are in, for first place!");
    tells("online", "20/10,10/-/- r 4", "was turned back by a blockade.");
    tells("online", "16/-/53,53/- r 2", "moved 2 squares, found the shortcut blocked, jumped.");
    tells(
        "online",
        "20/10,10/-/- r 3",
        "moved 3 squares, hit a blockade and went back to the hangar with Blue 1, Blue 2 💥.",
    );
}

#[test]
fn the_story_goes_back_to_the_readers_own_last_turn() {
    let game = played("classic", "h/h/h/- r -", "d1 d2 d3 d6 1 d1 1 d4 d5 d2");
    let round = [
        "🔴 seat 1 rolled 6: plane 1 took off.",
        "🔴 seat 1 rolled 1: plane 1 moved one square.",
        "🔷 seat 2 rolled 4 and could not take off.",
        "⭐ seat 3 rolled 5 and could not take off.",
        "🔴 seat 1 rolled 2.",
    ];
    assert_eq!(story(&game, Viewer::Public), round);
    assert_eq!(story(&game, Viewer::Seat(Seat::at(2))), round[3..]);
}

#[test]
fn a_capture_stays_in_the_story_until_the_reader_has_made_a_choice() {
    let (start, unseen) = ("27,5/-/0/- y 1", "1 d2 2 d2 1");
    let lines = story(&played("classic", start, unseen), Viewer::Public);
    assert!(lines[0].starts_with("Earlier: ⭐ seat 2 rolled 1") && lines[0].contains("Red 1"));
    let lines = story(&played("classic", start, &format!("{unseen} d6 1")), Viewer::Public);
    assert!(!lines.concat().contains("Earlier"));
}

#[test]
fn a_third_six_is_warned_of_and_told() {
    let last =
        |script| story(&played("quick", "h/-/h/- r 6", script), Viewer::Public).pop().unwrap();
    assert_eq!(last("1"), "A 6 earns another roll.");
    assert!(last("1 d6 1").contains("a third 6 would send back"));
    assert!(last("1 d6 1 d6").contains("a third 6, which sent Red 1 back"));
}

#[test]
fn a_long_run_of_sixes_still_fits_the_story() {
    let game = played("classic", "53/-/h/- r -", &"d6 1 ".repeat(40));
    let length: usize = story(&game, Viewer::Public).iter().map(|line| line.chars().count()).sum();
    assert!((800..=1_000).contains(&length));
}

#[test]
fn each_plane_keeps_its_button_and_only_the_movable_ones_work() {
    let pad = position("classic", "h,7,56,7/-/h/- r 3").view(Viewer::Public).pad(&Look::default());
    let taps: Vec<_> = pad.keys().map(|key| key.tap.clone()).collect();
    assert_eq!(taps, [Tap::Off, Tap::Play("2".into()), Tap::Off, Tap::Play("4".into())]);
}

#[test]
fn the_text_board_shows_planes_and_stacks() {
    let view = position("classic", "1,h,53/-/0,7,7/- r -").view(Viewer::Public);
    let board = "         . . . . . . . >
        Y+     g     .
         .     g     .
Y1       .     g     .
 . . . .       g       . . . .
 .             g             .
 .             g             .
 . y y y y y y   r r rR3 r r .
 .             b             .
 .             b             .
 . . . .       b       . . .R1
         .     b     .       >
         .     b     .    R2
         .     b     .
       > . . . . . . .

R1:1   R2:h   R3:53
Y1:0   Y2:7   Y3:7";
    assert_eq!(view.text_board(&Look::default()), board);
}

#[test]
fn the_picture_shows_the_die_the_path_and_the_size_of_a_stack() {
    let picture = |game: Aeroplane| game.view(Viewer::Public).picture(&Look::default());
    let differ = |one, other| picture(one) != picture(other);
    let stuck = |roll| played("classic", "h/-/h/- r -", roll);
    assert!(differ(stuck("d1"), stuck("d2")));
    let reaching_53 = |start| played("classic", start, "1");
    assert!(differ(reaching_53("48/-/h/- r 5"), reaching_53("54/-/h/- r 5")));
    assert!(differ(position("classic", "9,9/-/h/- r -"), position("classic", "9,9,9/-/h/- r -")));
}

#[test]
fn a_crowded_picture_stays_under_120_kb() {
    let crowded = "15,3,28,44/25,7,52,33/8,47,14,53/10,54,22,4 r 3";
    let views = [
        played("classic", crowded, "1 d5").view(Viewer::Public),
        Aeroplane::showcase(&Options::default()),
    ];
    assert!(views.iter().all(|view| view.picture(&Look::default()).png().len() < 120_000));
}
