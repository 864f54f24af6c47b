//! `review` and `puzzle`, and games from elsewhere as a position.

use serde_json::json;

use crate::folder::{Folder, as_saved, run};

/// A position with no moves after it.
const ENDING: &str = "-OOOOOOXXXXXXXXXXXXXXXXXXXXXXXXXOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO- X";

#[test]
fn a_review_judges_each_move_however_its_file_was_saved() {
    let sgf = "(;GM[4]PB[Ann\u{1b}\\]]PW[Bo]AB[hh][ih][jh]AW[hi][ii]\n;W[aa];B[kh])\n(;B[hh])\n";
    for saved in as_saved(sgf) {
        let folder = Folder::new().with("game.sgf", saved);
        let ran = folder.run("review gomoku --file game.sgf --json");
        assert_eq!(ran.json()["moves"][0]["mark"], "blunder");
        let winning = json!({"move": "k8", "best": "k8", "loss": 0, "exact": true, "mark": null});
        assert_eq!(ran.json()["moves"][1], winning);
        assert!(ran.logged().contains("several games"));
    }
    let folder = Folder::new().with("game.sgf", sgf);
    let ran = folder.run("review gomoku --file game.sgf --png graph.png");
    assert!(ran.printed().starts_with("Ann]: 100% accuracy\nBo: "), "{ran:?}");
    assert!(ran.printed().contains("*   1. ?? a15 "), "{ran:?}");
    assert!(image::open(folder.path("graph.png")).is_ok());
}

#[test]
fn a_file_that_cannot_be_reviewed_is_told_why() {
    for (text, cause) in [
        ("f5 d6 a1".to_owned(), "Move 3 (a1)"),
        (ENDING.to_owned(), "no moves"),
        (" ".repeat(300_000) + "f5", "at most 256 KB"),
    ] {
        Folder::new().with("game", text).run("review reversi --file game").fails(1, cause);
    }
    run("review reversi --file nowhere").fails(1, "cannot read");
}

#[test]
fn a_move_may_be_a_transcript_and_a_position_another_programs() {
    let shown = |position: &str| run(&format!("show reversi --json {position}")).json();
    let one_by_one = shown("--move f5 --move f4 --move f3 --move g4");
    let text = one_by_one["position"].as_str().unwrap();
    for given in [
        "--move f5f4f3g4".to_owned(),
        "--move '1. F5 f4 2. F3 g4'".to_owned(),
        "--position f5f4 --move f3g4".to_owned(),
        format!("--position '{text};'"),
        format!("--position '{}'", text.replace('X', "*")),
    ] {
        assert_eq!(shown(&given), one_by_one, "{given}");
    }
    let passing = "--move d3c3b3b2f5a3a1c1";
    assert_eq!(shown(&format!("{passing} --move pass --move e3")), shown(&format!("{passing}e3")));
    run("show reversi --move f5 --move pass").fails(1, "move 2 (pass)");
    run("show reversi --move f5d6 --move c3a1").fails(1, "move 4 (a1)");

    let best = run(&format!("best reversi --level easy {passing}")).json();
    assert_eq!((&best["seat"], &best["passed"]), (&json!(2), &json!(1)));
}

#[test]
fn a_puzzles_solution_wins_from_what_it_gives() {
    for (game, start) in [("reversi", "position"), ("gomoku", "moves")] {
        let puzzle = run(&format!("puzzle {game} --seed 7 --json")).json();
        let list = |name: &str| puzzle[name].to_string().replace(['[', ']', '"'], "");
        let given = format!("show {game} --json --position '{}'", list(start));
        let solver = run(&given).json()["to_move"][0].as_u64().unwrap();
        let places = run(&format!("{given} --move {}", list("solution"))).json()["places"].clone();
        assert_eq!(places, if solver == 1 { json!([1, 2]) } else { json!([2, 1]) });
    }
    let printed = run("puzzle minesweeper --seed 7").printed().to_owned();
    assert!(
        printed.contains("proved safe") && printed.contains("Seed 7, grade 1 of 7"),
        "{printed}"
    );
    run("puzzle junqi").fails(1, "no puzzles");
}
