//! The pad, the words and the picture.

use std::collections::HashSet;

use super::*;
use crate::rules::{Look, Row, Tap, View};

fn look(draft: &str) -> Look<'_> {
    Look { draft, ..Look::default() }
}

fn story(view: &MinesweeperView) -> Vec<String> {
    view.story(&look("")).iter().map(Phrase::to_string).collect()
}

fn playable(view: &MinesweeperView, draft: &str, taps: usize) -> HashSet<String> {
    let pad = view.pad(&look(draft));
    let moves = pad.keys().flat_map(|key| match &key.tap {
        Tap::Play(action) => HashSet::from([action.clone()]),
        Tap::Step(next) if taps > 1 => playable(view, next, taps - 1),
        _ => HashSet::new(),
    });
    moves.collect()
}

#[test]
fn every_move_takes_at_most_three_taps() {
    let behind = position("mode=flags", &start("mode=flags", 0).text());
    let mine = behind.field.mines.iter().next().unwrap();
    let safe = behind.plan.size.cells().find(|&cell| !behind.field.mines.contains(cell)).unwrap();
    let bomber = behind.after(ONE, &format!("{mine}, {safe}")).seen_by(TWO);
    assert!(bomber.offers(Verb::Bomb));
    let showcase = |variant| Minesweeper::showcase(&options(variant));
    for view in [
        start("width=30 height=24", 0).seen_by(ONE),
        showcase(""),
        showcase("level=intermediate"),
        bomber,
    ] {
        let legal = Minesweeper::legal_actions(&view);
        assert_eq!(playable(&view, "", 3), legal.iter().map(Action::to_string).collect());
    }
}

#[test]
fn a_cell_beside_the_last_move_takes_one_tap_whether_or_not_it_is_safe() {
    let game = start("mode=flags", 0);
    let centre = game
        .plan
        .size
        .cells()
        .skip(100)
        .find(|&cell| !game.field.mines.contains(cell) && game.field.number(cell) > 0)
        .unwrap();
    let public = game.after(ONE, &centre.to_string()).view(Viewer::Public);
    let near = playable(&public, "", 1);
    assert!(
        public
            .plan
            .size
            .around(centre, 1)
            .cells()
            .all(|cell| cell == centre || near.contains(&cell.to_string()))
    );
}

#[test]
fn nobody_who_may_not_act_has_controls() {
    let flags = start("mode=flags", 0).seen_by(TWO);
    let lost = position("", "*..").after(ONE, "a1").seen_by(ONE);
    for view in [flags, lost, start("mode=race", 0).view(Viewer::Public)] {
        assert_eq!(view.pad(&look("open a1")).rows, []);
    }
}

#[test]
fn a_large_field_is_zoomed_around_the_choice() {
    let view = start("level=expert", 0).seen_by(ONE);
    let board = view.text_board(&look("flag p28"));
    assert!(board.starts_with("  2 2 2 2 2 2 2 2 3\n  2 3 4 5 6 7 8 9 0\nh #"), "{board}");
    for nonsense in ["open z99", "open a0", "bomb a1", "flag"] {
        assert_eq!(view.text_board(&look(nonsense)), view.text_board(&look("")));
    }
}

#[test]
fn the_final_board_tells_right_flags_from_wrong_ones() {
    let game = position("", "*.*/.../..*").after(ONE, "flag a1 a2, c1, a3");
    assert_eq!(
        game.view(Viewer::Public).text_board(&look("")),
        "  1 2 3\na F !>X\nb 1 3 #\nc . 1 *"
    );
}

#[test]
fn a_flags_story_tells_the_opponents_whole_turn() {
    let game =
        position("mode=flags", "***.*/...../*.*.*").after(ONE, "b5").after(TWO, "a1, a2, b1");
    assert_eq!(
        story(&game.seen_by(ONE))[..2],
        ["seat 2 found 2 mines: a1, a2.", "seat 2 opened a cell at b1."]
    );
}

#[test]
fn a_coop_story_tells_the_others_moves_and_ends_with_the_shares() {
    let game = position("players=2", "*.*/.../.**").after(ONE, "a2").after(TWO, "flag a1, b1 b2");
    let told =
        ["seat 1 opened a cell at a2.", "seat 2 flagged a1.", "seat 2 opened 2 cells at b2."];
    assert_eq!(story(&game.seen_by(ONE))[..3], told);
    let ended = story(&game.after(TWO, "b3 c1").view(Viewer::Public));
    assert_eq!(ended.last().unwrap(), "Shares: seat 1 20%, seat 2 80%.");
}

#[test]
fn pictures_of_the_extreme_sizes_stay_under_120_kb() {
    let largest = "width=30 height=24 mines=151 field=random";
    for variant in [largest, "width=5 height=24", "width=30 height=5", "width=5 height=5"] {
        let mut race = start(&format!("mode=race players=4 {variant}"), 0);
        let safe: Cells = race.plan.size.cells().collect::<Cells>() - race.field.mines;
        for seat in Seat::all(4) {
            race.attempt(seat, &safe.to_string()).unwrap();
        }
        for viewer in [Viewer::Public, Viewer::Seat(ONE)] {
            let bytes = race.view(viewer).picture(&look("")).png().len();
            assert!(bytes < 120_000, "{variant}: {bytes}");
        }
    }
}

#[test]
fn a_menu_of_areas_says_which_rows_it_holds() {
    let view = start("level=expert", 0).seen_by(ONE);
    let pad = view.pad(&look(Verb::Open.word()));
    let title = |row: &Row| match row {
        Row::Menu(title, _) => Some(title.to_string()),
        Row::Buttons(_) => None,
    };
    let titles: Vec<_> = pad.rows.iter().filter_map(title).collect();
    assert_eq!(titles, ["An area in a1–l30", "An area in m1–p30"]);
}

fn first_pad(view: &MinesweeperView) -> Vec<Tap> {
    view.pad(&look("")).keys().map(|key| key.tap.clone()).collect()
}

#[test]
fn flag_mode_stays_on_until_a_cell_is_opened() {
    let flagged = position("", "*.*/.../..*").after(ONE, "flag a1");
    for view in [flagged.seen_by(ONE), flagged.view(Viewer::Public)] {
        assert!(playable(&view, "", 1).iter().all(|action| action.contains("flag")));
        assert!(playable(&view, "", 1).contains("unflag a1"));
        assert!(playable(&view, "open", 1).contains("a2"));
    }
    assert!(playable(&flagged.after(ONE, "a2").seen_by(ONE), "", 1).contains("b2"));
}

#[test]
fn in_coop_a_partners_moves_leave_every_key_in_its_place() {
    let field = "*.*.*.*.*/........./*.*.*.*.*/........./*.*.*.*.*";
    let before = position("players=2", field).after(ONE, "b4");
    let after = before.clone().after(TWO, "e8, flag a1, b5");
    for viewer in [Viewer::Public, Viewer::Seat(ONE)] {
        let (old, new) = (first_pad(&before.view(viewer)), first_pad(&after.view(viewer)));
        let changed: Vec<_> = old.iter().zip(&new).filter(|(old, new)| old != new).collect();
        assert_eq!(changed, [(&Tap::Play("b5".into()), &Tap::Off)]);
    }
}

#[test]
fn an_expert_field_shows_the_part_in_play_in_cells_that_a_phone_can_read() {
    const PHONE: u32 = 336;
    let view = Minesweeper::showcase(&options("level=expert"));
    let regions = view.regions(&look(""));
    let width = image::load_from_memory(&view.picture(&look("")).png()).unwrap().width();
    let (cells, overview): (Vec<_>, Vec<_>) =
        regions.iter().partition(|region| matches!(region.tap, Tap::Play(_)));
    assert!(cells.iter().all(|cell| cell.area.size.0 * PHONE / width >= 20));
    for action in playable(&view, "", 1) {
        assert!(cells.iter().any(|cell| cell.tap == Tap::Play(action.clone())), "{action}");
    }
    assert_eq!(overview.len(), 36);
}
