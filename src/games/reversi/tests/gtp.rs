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
        line in "(play|undo|boardsize|time_left|time_settings)( (b|f5|pass|0|1e30|nan|\\PC{1,3})){0,3}"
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
