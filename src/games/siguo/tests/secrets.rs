//! Who sees what, in each mode and after going out.

use rand::seq::IndexedRandom;

use super::*;
use crate::games::junqi::evidence;

/// By seat, how many of its pieces the viewer knows, the fallen too.
fn known(game: &Siguo, viewer: Viewer) -> Vec<usize> {
    let view = game.view(viewer);
    seats().map(|seat| game.field.army(seat).filter_map(|tag| view.known(tag)).count()).collect()
}

#[test]
fn each_mode_shows_its_own_armies() {
    for (mode, arranging, playing, public) in [
        (Mode::Dark, [0, 25, 0, 0], [0, 25, 0, 0], 0),
        (Mode::Partner, [0, 25, 0, 25], [0, 25, 0, 25], 0),
        (Mode::Open, [0, 25, 0, 0], [25; 4], 25),
    ] {
        let mut game = deployed(mode);
        assert_eq!(known(&game, Viewer::Seat(seat(2))), playing);
        assert_eq!(known(&game, Viewer::Public), [public; 4]);
        game.field.deploying.set(seat(4), true);
        assert_eq!(known(&game, Viewer::Seat(seat(2))), arranging);
        assert_eq!(known(&game, Viewer::Public), [0; 4]);
    }
}

#[test]
fn a_marshals_fall_shows_that_seats_flag_and_not_its_partners() {
    let mut game = position(Mode::Dark, "Fh1,Mi4,Xk6/Ml7,Kn9,Fq8/Mi14,Fh17/Md9,Fa10 1");
    play(&mut game, "k6-l7");
    assert_eq!(known(&game, Viewer::Public), [0, 1, 0, 0]);
    assert!(story(&game, Viewer::Public).contains("shows the flag on Q8"));
}

#[test]
fn a_seat_that_is_out_gains_nothing_and_gives_nothing_away() {
    for mode in [Mode::Dark, Mode::Partner] {
        let mut game = deployed(mode);
        let before: Vec<_> = viewers().map(|viewer| known(&game, viewer)).collect();
        game.forfeit(seat(2));
        assert!(viewers().map(|viewer| known(&game, viewer)).eq(before));
        game.forfeit(seat(4));
        assert!(viewers().all(|viewer| known(&game, viewer) == [25; 4]));
    }
}

#[test]
fn twins_look_the_same_to_everyone_once_a_seat_is_out() {
    for (mode, seed) in [Mode::Dark, Mode::Partner].into_iter().zip(0..) {
        let (mut game, mut random) = (deployed(mode), Random::seed_from_u64(seed));
        for ply in 0..120 {
            let legal = game.view(Viewer::Seat(mover(&game))).actions();
            play(&mut game, &legal.choose(&mut random).unwrap().to_string());
            if ply == 40 {
                game.forfeit(seat(3));
            }
            for viewer in viewers().filter(|_| ply >= 40) {
                let twin = twin(&game, viewer, &mut random);
                assert!(twin.roster != game.roster && twin.view(viewer) == game.view(viewer));
            }
        }
    }
}

#[test]
fn having_no_move_is_told_without_its_cause() {
    let [spent, hemmed_in] = ["Nq7", "Lq7"].map(|piece| {
        let text = format!("Fh1,Mi4/{piece},Fq8/Mi14,Fh17/Cp7,Md9,Fa10 1");
        let mut game = position(Mode::Dark, &text);
        play(&mut game, "i4-i5");
        game
    });
    assert_eq!(spent.view(Viewer::Public), hemmed_in.view(Viewer::Public));
    assert!(story(&spent, Viewer::Public).contains("Blue has no move left, and is out."));
}

#[test]
fn the_truth_is_never_ruled_out() {
    for (mode, seed) in [Mode::Dark, Mode::Dark, Mode::Partner].into_iter().zip(0..) {
        let (mut game, mut random) = (deployed(mode), Random::seed_from_u64(seed));
        while game.field.end.is_none() {
            let view = game.view(Viewer::Seat(mover(&game)));
            let armies = seats().filter(|_| game.field.events.len() % 5 == 0);
            for suspect in armies.flat_map(|seat| evidence::suspects(&view, &view.army(seat))) {
                assert!(suspect.possible.has(game.piece(suspect.tag.unwrap()).rank));
            }
            play(&mut game, &view.actions().choose(&mut random).unwrap().to_string());
        }
    }
}
