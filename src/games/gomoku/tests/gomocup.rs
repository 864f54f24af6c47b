use std::cell::Cell;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::rules::contract::seeded_cases;

/// The engine's replies, and the milliseconds it took on a clock that ticks when it is read.
fn converse(input: &str) -> (Vec<String>, u64) {
    let (millis, mut output) = (Cell::new(0), Vec::new());
    let now = || Duration::from_millis(millis.replace(millis.get() + 1));
    (Gomoku::INFO.engine.unwrap().run)(&mut input.as_bytes(), &mut output, &now).unwrap();
    (String::from_utf8(output).unwrap().lines().map(str::to_owned).collect(), millis.get())
}

#[test]
fn the_engine_plays_within_its_time_until_told_to_end() {
    let (replies, millis) = converse(
        "START 15\r\nINFO timeout_turn 20\r\nBEGIN\r\nTURN 7,8\r\nRESTART\r\nBEGIN\r\nEND\r\nABOUT",
    );
    assert_eq!([&replies[..2], &replies[3..]], [["OK", "7,7"]; 2]);
    assert!(replies[2].split(',').all(|at| (4..=11).contains(&at.parse().unwrap())));
    assert!((18..25).contains(&millis), "{millis}");
}

#[test]
fn the_engine_plays_by_the_rule_that_it_is_told() {
    let own = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1";
    let other = "9,0,2\n9,1,2\n9,2,2\n9,3,2\n14,14,2";
    for (rule, reply) in [(0, "3,0"), (1, "9,4"), (4, "9,4")] {
        let input = format!("START 15\nINFO rule {rule}\nBOARD\n{own}\n{other}\nDONE");
        assert_eq!(converse(&input).0, ["OK", reply]);
    }
    let as_white = format!("START 15\nINFO rule 4\nBOARD\n{own}\n{other}\n12,14,2\nDONE");
    assert_eq!(converse(&as_white).0, ["OK", "3,0"]);
}

#[test]
fn a_faulty_command_is_answered_and_loses_nothing() {
    let input = "BEGIN\nSTART 8\nSTART 9\nBEGIN\nTURN 9,0\nBOARD\n1,1,7\nDONE\nTURN 4,4\nHELLO\nTAKEBACK 4,4\nBEGIN";
    let (replies, _) = converse(input);
    let heads: Vec<_> = replies.iter().filter_map(|reply| reply.split(' ').next()).collect();
    assert_eq!(heads.join(" "), "ERROR ERROR OK 4,4 ERROR ERROR ERROR UNKNOWN OK 4,4");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded_cases() })]

    #[test]
    fn the_engine_outlives_any_input(
        input in "((START (9|20|300)|BEGIN|BOARD|DONE|INFO rule -?[0-9]|(TURN |TAKEBACK )?1?[0-9],1?[0-9](,[0-3])?|\\PC{0,2})\n){0,12}"
    ) {
        let (replies, _) = converse(&format!("START 15\nINFO timeout_turn 0\n{input}DONE\nABOUT"));
        prop_assert!(replies.last().unwrap().starts_with("name="));
    }
}
