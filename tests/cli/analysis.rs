//! `show`, `best`, `perft` and `engine`.

use serde_json::json;

use crate::folder::{Folder, Ran, examples, run};

const GAMES: [&str; 6] = ["junqi", "siguo", "gomoku", "reversi", "aeroplane", "minesweeper"];
const ARMIES: &str = "nfnll/knjec/b.x.d/eg.mk/x.l.j/dckeb/DKEJM/X.K.B/GL.EX/C.D.C/JNBEK/NFNLL r";

fn moves(list: &str) -> String {
    list.split(' ').flat_map(|each| [" --move ", each]).collect()
}

#[test]
fn the_examples_in_the_docs_print_what_they_say() {
    let examples: Vec<_> = examples(include_str!("../../docs/command-line.md")).collect();
    assert_eq!(examples.len(), 2);
    for (line, printed) in examples {
        assert_eq!(run(line).printed(), format!("{printed}\n"));
    }
}

#[test]
fn a_finished_match_has_places_and_no_moves() {
    let won = format!("gomoku{}", moves("h8 a1 i8 a2 j8 a3 k8 a4 l8"));
    assert_eq!(
        run(&format!("show {won} --json")).json(),
        json!({"to_move": [], "legal": [], "places": [1, 2], "scores": null, "position": null})
    );
    run(&format!("show {won} --move b1")).fails(1, "move 10 (b1): The match is already over.");
    run(&format!("best {won}")).fails(1, "The match is already over.");
}

#[test]
fn reversi_gives_the_empty_squares_to_the_winner() {
    let shown = run(&format!("show reversi --json{}", moves("e6 f4 e3 f6 g5 d6 e7 f5 c5"))).json();
    assert_eq!((&shown["places"], &shown["scores"]), (&json!([1, 2]), &json!([64, 0])));
}

#[test]
fn a_printed_position_can_be_given_back() {
    for (game, played) in [
        ("junqi", "ready ready"),
        ("siguo", "ready ready ready ready"),
        ("reversi", "f5 d6"),
        ("aeroplane -o players=4", "roll roll roll"),
        ("minesweeper -o level=expert", "e5"),
    ] {
        let shown = run(&format!("show {game} --seed 1 --json{}", moves(played))).json();
        let text = shown["position"].as_str().unwrap();
        assert_eq!(run(&format!("show {game} --position '{text}' --json")).json(), shown);
    }
}

#[test]
fn a_roll_given_in_a_position_waits_for_its_plane() {
    let shown = run("show aeroplane --position '15,h,h,h/-/5,h,h,h/- r 3' --json").json();
    assert_eq!((&shown["to_move"], &shown["legal"]), (&json!([1]), &json!(["1"])));
}

#[test]
fn a_seed_fixes_all_chance_and_without_one_it_varies() {
    for position in ["junqi --move ready --move ready", "minesweeper --move e5"] {
        let shown = |seed: &str| run(&format!("show {position} {seed} --json")).json();
        assert_eq!(shown("--seed 7"), shown("--seed 7"));
        assert_ne!(shown("--seed 7"), shown("--seed 8"));
        assert_ne!(shown(""), shown(""));
    }
}

#[test]
fn a_viewer_is_shown_their_own_army_alone() {
    let blue_rearranged = ARMIES.replacen("knjec", "cnjek", 1);
    let shown = |armies: &str, viewer: &str| {
        run(&format!("show junqi --position '{armies}' {viewer}")).printed().to_owned()
    };
    for viewer in ["", "--viewer public", "--viewer 1"] {
        assert_eq!(shown(ARMIES, viewer), shown(&blue_rearranged, viewer), "{viewer}");
    }
    assert_ne!(shown(ARMIES, "--viewer 2"), shown(&blue_rearranged, "--viewer 2"));
}

#[test]
fn every_game_has_a_picture_and_a_legal_best_move() {
    for game in GAMES {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("show {game} --png board.png")).printed(), "");
        assert!(image::open(folder.path("board.png")).unwrap().width() >= 350);
        let best = run(&format!("best {game} --seed 1 --level easy")).json();
        let best = best["move"].as_str().unwrap();
        run(&format!("show {game} --seed 1 --move '{best}'")).printed();
    }
}

#[test]
fn best_completes_five_in_a_row() {
    let best = run(&format!("best gomoku{}", moves("h8 g8 i8 a2 j8 a4 k8 a6"))).json();
    assert_eq!(best, json!({"move": "l8"}));
}

#[test]
fn best_returns_at_once_from_a_solved_ending_however_long_it_may_think() {
    // Black takes a1, and with it the only white disc.
    let position = format!("-O{} X", "X".repeat(62));
    let best = run(&format!("best reversi --position '{position}' --millis 86400000")).json();
    assert_eq!(best, json!({"move": "a1", "score": 64, "exact": true}));
}

#[test]
fn best_stops_when_its_time_is_up() {
    assert_eq!(run("best reversi --move f5 --millis 20").json()["exact"], false);
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&format!("perft junqi 2 --position '{ARMIES}'")).printed(), "1160\n");
    assert_eq!(run("perft reversi 0").printed(), "1\n");
}

#[test]
fn the_engines_speak_their_protocols() {
    let folder = Folder::new();
    let gtp = "boardsize 8\nclear_board\nplay black f5\ngenmove white\nquit\n";
    let gtp = Ran::of(&mut folder.command("engine gtp"), gtp).printed().to_lowercase();
    assert!(["= f4\n", "= d6\n", "= f6\n"].iter().any(|reply| gtp.contains(reply)), "{gtp}");
    let gomocup = Ran::of(&mut folder.command("engine gomocup"), "START 15\nBEGIN\nEND\n");
    assert_eq!(gomocup.printed().lines().collect::<Vec<_>>(), ["OK", "7,7"]);
}

#[cfg(unix)]
#[test]
fn under_a_brains_name_the_program_is_the_gomocup_engine() {
    use std::os::unix::process::CommandExt;

    let folder = Folder::new();
    for name in ["pbrain-turnhall", "/brains/PBRAIN-Turnhall.exe"] {
        let ran = Ran::of(folder.command("").arg0(name), "START 15\nBEGIN\nEND\n");
        assert_eq!(ran.printed(), "OK\n7,7\n");
    }
    let told = Ran::of(folder.command("perft reversi 1").arg0("pbrain-turnhall"), "");
    assert_eq!(told.printed(), "4\n");
}

#[test]
fn bad_input_is_told_what_is_wrong() {
    for (line, code, told) in [
        ("show gomoku --move h8 --move H8", 1, "move 2 (H8): "),
        ("show gomoku --move 8,8", 1, "move 1 (8,8): “8,8” doesn't say which number is the row"),
        ("show gomoku -o size=99", 1, "“size” is a number from 9 to 20"),
        ("show gomoku -o size", 1, "Write “size” as name=value"),
        ("show gomoku --position x", 1, "This game has no position text"),
        ("show gomoku --viewer 3", 1, "There is no seat 3"),
        ("show gomoku --png no/such/folder.png", 1, "cannot write no/such/folder.png"),
        ("perft aeroplane 2", 1, "not counted in this game"),
        ("show chess", 2, "gomoku"),
        ("best reversi --level master", 2, "easy, medium, hard, expert"),
        ("perft reversi many", 2, "many"),
        ("engine uci", 2, "gtp"),
    ] {
        run(line).fails(code, told);
    }
}
