use super::{WHITE_WILL_PASS, WIPEOUT, after, set_up, start};
use crate::games::reversi::Reversi;
use crate::rules::{Game, Look, Outcome, Row, Seat, Tap, View, Viewer};

fn story(game: &Reversi, viewer: Viewer) -> String {
    let lines = game.view(viewer).story(&Look::default());
    lines.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_board_marks_the_last_move_its_flips_and_the_legal_squares() {
    let board = after(start(), "f5").view(Viewer::Public).text_board(&Look::default());
    let rows: Vec<_> = board.lines().skip(4).take(3).collect();
    let expected =
        ["4  .  .  .  O  X  *  .  .", "5  .  .  .  X (X)[X] .  .", "6  .  .  .  *  .  *  .  ."];
    assert_eq!(rows, expected);
    assert!(board.contains("X Black 4, O White 1"));
}

#[test]
fn the_alt_text_names_every_disc_and_move() {
    let lines = after(start(), "f5").view(Viewer::Public).alt_text(&Look::default());
    let lines: Vec<_> = lines.iter().skip(2).map(ToString::to_string).collect();
    let expected = [
        "The last move, f5, flipped e5.",
        "White can play d6, f4, f6.",
        "Black has d5, e4, e5, f5.",
        "White has d4.",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_table_is_told_of_a_pass() {
    let game = after(set_up(WHITE_WILL_PASS, 'X'), "c1");
    let told = "Black played c1 and flipped 1 disc. White has no move and passes.";
    assert!(story(&game, Viewer::Public).starts_with(told));
    assert!(!story(&after(start(), "f5"), Viewer::Public).contains("pass"));
}

#[test]
fn whoever_passed_is_told_every_move_since() {
    let game = after(set_up(WHITE_WILL_PASS, 'X'), "c1 c3");
    let told = "Black played c1, c3 while White had to pass, and flipped 2 discs.";
    assert!(story(&game, Viewer::Seat(Seat::SECOND)).starts_with(told));
}

#[test]
fn an_early_end_is_explained() {
    let told = "The 51 empty squares go to Black. Final score: Black 64, White 0.";
    assert!(story(&after(start(), WIPEOUT), Viewer::Public).ends_with(told));
}

#[test]
fn each_of_28_moves_takes_one_tap() {
    let inner = "-OXXXXO-";
    let game = set_up(&["", "-OOOOOO-", inner, inner, inner, inner, "-OOOOOO-"], 'X');
    let pad = game.view(Viewer::Public).pad(&Look::default());
    let legal = Reversi::legal_actions(&game.view(Viewer::Seat(Seat::FIRST)));
    assert_eq!(legal.len(), 28);
    let taps = legal.iter().map(|square| Tap::Play(square.to_string()));
    assert!(pad.keys().map(|key| key.tap.clone()).eq(taps));
    assert!(matches!(&pad.rows[..], [_, _, Row::Menu(_, rest)] if rest.len() == 18));
}

#[test]
fn a_resigned_match_shows_no_moves() {
    let mut game = after(start(), "f5 d6");
    let live = game.view(Viewer::Public);
    game.reveal();
    let (ended, look) = (game.view(Viewer::Public), Look::default());
    assert!(ended.pad(&look).rows.is_empty());
    assert!(ended.picture(&look) != live.picture(&look));
}

#[test]
fn another_move_after_an_undo_outdates_the_controls() {
    let stamp = |moves| after(start(), moves).view(Viewer::Public).stamp();
    assert_ne!(stamp("f5 d6"), stamp("f5 f6"));
}

#[test]
fn the_transcript_runs_the_moves_together_without_passes() {
    let view = after(set_up(WHITE_WILL_PASS, 'X'), "c1 c5 c3").view(Viewer::Public);
    assert_eq!(
        view.transcript(&crate::rules::contract::heading(&[], Outcome::win(Seat::FIRST)))
            .unwrap()
            .text,
        "c1c5c3\n"
    );
}
