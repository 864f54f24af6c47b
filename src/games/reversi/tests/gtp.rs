use std::cell::Cell;
use std::time::Duration;

use proptest::prelude::*;

use super::{WIPEOUT, after, start};
use crate::games::reversi::{Colour, gtp};

/// The answers, and the time that passed on a watch that gains 10 ms each time it is read.
fn converse(commands: &str) -> (Vec<String>, Duration) {
    let (mut output, now) = (Vec::new(), Cell::new(Duration::ZERO));
    let watch = || now.replace(now.get() + Duration::from_millis(10));
    gtp::run(&mut commands.as_bytes(), &mut output, &watch).unwrap();
    let output = String::from_utf8(output).unwrap();
    (output.split_terminator("\n\n").map(|answer| answer.trim().to_owned()).collect(), now.get())
}

/// The commands that play these moves, with no passes, and then the answers to `then`.
fn answers_after(moves: &str, then: &str) -> Vec<String> {
    let turns = after(start(), moves).turns;
    let plays = turns.iter().map(|turn| format!("play {:?} {}", turn.colour, turn.square));
    let (mut answers, _) = converse(&format!("{}\n{then}", plays.collect::<Vec<_>>().join("\n")));
    assert!(answers.drain(..turns.len()).all(|answer| answer == "="));
    answers
}

#[test]
fn commands_may_have_ids_comments_and_windows_line_ends() {
    let script = "7 name\r\n\n# hello\nknown_command\tplay # yes\nknown_command fly\nquit\nname\n";
    assert_eq!(converse(script).0, ["=7 Turnhall", "= true", "= false", "="]);
}

#[test]
fn control_characters_are_dropped_and_a_bare_id_is_answered() {
    assert_eq!(converse("na\u{7}me\u{7f}\n12\n").0, ["= Turnhall", "?12 unknown command"]);
}

#[test]
fn every_listed_command_is_known_and_othello_is_the_game() {
    let listed = converse("list_commands").0.concat();
    assert_eq!(listed.lines().count(), 24);
    for command in listed.trim_start_matches("= ").lines() {
        let (answers, _) = converse(&format!("known_command {command}\n{command}"));
        assert!(answers[0] == "= true" && answers[1] != "? unknown command", "{command}");
    }
    let answers = answers_after("f5", "list_games\nset_game Othello\nplay b f5");
    assert_eq!(answers, ["= Othello", "=", "="]);
}

#[test]
fn a_handicap_is_given_in_corners_before_the_game() {
    let script = "fixed_handicap 2\nfinal_status_list alive\nfinal_status_list dead\nundo\n\
                  fixed_handicap 2\nplay w f4\nclear_board\nplace_free_handicap 9\nclear_board\n\
                  set_free_handicap F4 g4\nplay w h4";
    let alive = "= a1\nd4\nd5\ne4\ne5\nh8";
    let (refused, all) = (["? cannot undo", "? board not empty"], "= a1 h8 h1 a8");
    let expected = ["= a1 h8", alive, "=", refused[0], refused[1], "=", "=", all, "=", "=", "="];
    assert_eq!(converse(script).0, expected);
}

#[test]
fn a_file_is_loaded_up_to_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Game.SGF");
    let load = |text: &str, then: &str| {
        std::fs::write(&file, text).unwrap();
        converse(&format!("loadsgf {} {then}\nshowboard", file.display())).0
    };
    let shown = |moves| answers_after(moves, "showboard").concat();
    for text in [
        "(;GM[2]SZ[8]AB[de][ed]AW[dd][ee]PL[B];B[fe];W[df];B[cd])",
        "(;GM[2];B[fe];W[df];B[cd])",
        "(;GM[Othello]B[F5//1.2]W[D6]B[C4];)",
        "f5d6c4",
    ] {
        assert_eq!(load(text, ""), ["=".to_owned(), shown("f5 d6 c4")], "{text}");
        assert_eq!(load(text, "3")[1], shown("f5 d6"), "{text}");
        assert_eq!(load(text, "\nundo")[2], shown("f5 d6"), "{text}");
    }
    let passed = "(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];B[];W[ec])";
    assert_eq!(load(passed, "")[1], shown("d3 c3 b3 b2 f5 a3 a1 c1 e3"));
    assert_eq!(load("(;GM[2]AB[ba][hg]AW[aa][hh]PL[W])", "\nplay w c1")[..2], ["=", "="]);
    for text in [
        "(;GM[1];B[fe])",
        "(;GM[2]SZ[10];B[fe])",
        "(;GM[2];B[fe];W[aa])",
        "(;GM[2]AB[zz])",
        "hello",
    ] {
        assert_eq!(load(text, ""), ["? cannot load file", &converse("showboard").0[0]], "{text}");
    }
}

#[test]
fn a_move_for_a_regression_test_is_not_played() {
    let answers = answers_after(WIPEOUT, "undo\nreg_genmove b\nreg_genmove b\nfinal_score");
    assert_eq!(answers, ["=", "= c5", "= c5", "? cannot score"]);
}

#[test]
fn a_bad_command_is_refused_and_changes_nothing() {
    for (command, complaint) in [
        ("fly", "unknown command"),
        ("boardsize 19", "unacceptable size"),
        ("play black", "syntax error"),
        ("play red f5", "syntax error"),
        ("play black a1", "illegal move"),
        ("play white f5", "illegal move"),
        ("play black pass", "illegal move"),
        ("genmove white", "it is the other colour's turn"),
        ("undo", "cannot undo"),
        ("final_score", "cannot score"),
        ("boardsize eight", "syntax error"),
        ("komi much", "syntax error"),
        ("set_game Go", "unsupported game"),
        ("reg_genmove white", "it is the other colour's turn"),
        ("fixed_handicap 1", "invalid number of stones"),
        ("fixed_handicap 5", "invalid number of stones"),
        ("place_free_handicap 64", "invalid number of stones"),
        ("set_free_handicap a1", "bad vertex list"),
        ("set_free_handicap a1 a1", "bad vertex list"),
        ("set_free_handicap a1 d4", "bad vertex list"),
        ("set_free_handicap a1 pass", "bad vertex list"),
        ("final_status_list asleep", "syntax error"),
        ("loadsgf no-such-file.sgf", "cannot load file"),
        ("time_settings -1 0 0", "syntax error"),
    ] {
        let (answers, _) = converse(&format!("showboard\n{command}\nshowboard"));
        assert_eq!(answers[1], format!("? {complaint}"));
        assert_eq!(answers[0], answers[2]);
    }
}

#[test]
fn a_pass_may_be_sent_asked_for_or_left_out() {
    let moves = "d3 c3 b3 b2 f5 a3 a1 c1";
    assert_eq!(after(start(), moves).passer(), Some(Colour::Black));
    assert_eq!(answers_after(moves, "play w e3"), ["="]);
    assert_eq!(answers_after(moves, "play b PASS\nundo\nplay w e3"), ["="; 3]);
    assert_eq!(answers_after(moves, "genmove b\nplay w e3"), ["= pass", "="]);
}

#[test]
fn a_game_is_finished_scored_and_taken_back() {
    let answers = answers_after(WIPEOUT, "undo\ngenmove black\ngenmove white\nfinal_score");
    assert_eq!(answers, ["=", "= c5", "= pass", "= B+64"]);
}

#[test]
fn the_time_settings_are_kept() {
    for clock in ["time_settings 0 0.2 1", "time_settings 6 0 0", "time_left b 1 5"] {
        let (answers, spent) = converse(&format!("{clock}\ngenmove b"));
        assert!(["= c4", "= d3", "= e6", "= f5"].contains(&&*answers[1]));
        assert!((150..=210).contains(&spent.as_millis()), "{clock}: {spent:?}");
    }
}

proptest! {
    #![proptest_config(crate::rules::contract::seeded_cases())]

    #[test]
    fn every_command_gets_one_answer(
        line in "(play|undo|fixed_handicap|set_free_handicap|boardsize|time_left|time_settings)( (b|f5|pass|0|1e30|nan|\\PC{1,3})){0,3}"
    ) {
        prop_assert_eq!(converse(&line).0.len(), 1);
    }
}

#[test]
fn an_endless_line_is_refused() {
    let mut endless = std::io::BufReader::new(std::io::repeat(b'a'));
    let error = gtp::run(&mut endless, &mut Vec::new(), &Default::default).unwrap_err();
    assert!(error.to_string().starts_with("a line is longer than 65536 bytes"));
}
