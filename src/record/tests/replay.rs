use super::decoder::decode;
use super::{every_variant, finished, played};
use crate::games;
use crate::record::Replay;
use crate::rules::{AnyView, LogEntry, Look, Match, Seat, Time, Viewer};
use crate::words::Language;

fn rgb(view: &dyn AnyView) -> Vec<u8> {
    let png = view.shown().picture(&Look::default()).png();
    image::load_from_memory(&png).unwrap().into_rgb8().into_raw()
}

fn text(view: &dyn AnyView) -> String {
    view.shown().text_board(&Look::default())
}

fn stopped(mut game: Match) -> Match {
    if game.ending().is_none() {
        game.declare(LogEntry::Abort, Time(0)).unwrap();
    }
    game
}

#[test]
fn every_variant_has_a_frame_for_each_position_and_rests_on_the_last() {
    for (kind, variant) in every_variant() {
        let game = stopped(played(kind, variant, 1, 12));
        let replay = Replay::of(&game);
        let mut pauses = Vec::new();
        decode(&replay.gif(Language::English), |_, frame| pauses.push(frame.hundredths));
        assert_eq!(pauses.len(), replay.len(), "{} {variant}", kind.info.name);
        let last = pauses.pop().unwrap();
        assert!(pauses.iter().all(|pause| (10..last).contains(pause)), "{pauses:?} {last}");
        assert_eq!(text(&*replay.view(usize::MAX)), text(&*game.view(Viewer::Public)));
    }
}

#[test]
fn the_last_frame_adds_up_to_the_final_picture_in_every_game() {
    for &kind in games::ALL {
        let game = stopped(played(kind, "", 1, 60));
        let replay = Replay::of(&game);
        let mut last = Vec::new();
        decode(&replay.gif(Language::English), |number, frame| {
            if number + 1 == replay.len() {
                last = frame.rgb();
            }
        });
        assert!(last == rgb(&*game.view(Viewer::Public)), "{}", kind.info.name);
    }
}

#[test]
fn a_replay_shows_from_its_first_step_what_the_match_hid() {
    let mut game = played(games::find("junqi").unwrap(), "mode=dark", 1, 0);
    Seat::all(2).for_each(|seat| game.play(seat, "ready", Time(0)).unwrap());
    let hidden = text(&*game.view(Viewer::Public));
    let revealed = text(&*stopped(game.clone()).view(Viewer::Public));
    assert_ne!(hidden, revealed);

    let (first_move, _) = game.view(Viewer::Seat(Seat::FIRST)).legal().remove(0);
    game.play(Seat::FIRST, &first_move, Time(0)).unwrap();
    let replay = Replay::of(&stopped(game));
    assert_eq!((replay.len(), text(&*replay.view(0))), (2, revealed));
}

#[test]
fn three_hundred_moves_stay_under_five_megabytes() {
    let long_games = [("junqi", "mode=dark"), ("junqi", "mode=flip"), ("aeroplane", "players=4")];
    for (name, variant) in long_games {
        let kind = games::find(name).unwrap();
        let replays = (0..50).map(|seed| Replay::of(&stopped(played(kind, variant, seed, 340))));
        let replay = { replays }.find(|replay| replay.len() >= 300).expect("some match is long");
        let gif = replay.gif(Language::English);
        assert!(gif.len() < 5_000_000, "{name}: {} bytes", gif.len());
        assert_eq!(decode(&gif, |_, _| {}), replay.len(), "{name}: no position is left out");
    }
}

#[test]
fn a_replay_too_large_to_upload_drops_positions_but_keeps_both_ends() {
    let replay = Replay::of(&finished("reversi", ""));
    let limit = replay.gif(Language::English).len() * 3 / 4;
    let gif = replay.gif_within(limit, Language::English);
    assert!(gif.len() <= limit);

    let frames = decode(&gif, |_, _| {});
    assert!((2..replay.len()).contains(&frames), "{frames} frames");
    let mut ends = Vec::new();
    decode(&gif, |number, frame| {
        if number == 0 || number + 1 == frames {
            ends.push(frame.rgb());
        }
    });
    assert!(ends == [0, usize::MAX].map(|step| rgb(&*replay.view(step))));
}
