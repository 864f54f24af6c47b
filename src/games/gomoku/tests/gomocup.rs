use std::cell::Cell;
use std::collections::HashSet;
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

#[test]
fn what_cannot_be_met_is_refused_when_a_move_is_asked_for() {
    for (info, cause) in [
        ("rule 8", "Caro"),
        ("rule 9", "Caro"),
        ("rule 2", "continuous"),
        ("rule 16", "that rule"),
        ("rule five", "that rule"),
        ("max_memory 1000000", "memory"),
    ] {
        let asking = "BEGIN\nTURN 1,1\nBOARD\n1,1,2\nDONE\nSWAP2BOARD\nDONE";
        let input =
            format!("INFO {info}\nSTART 15\n{asking}\nINFO rule 5\nINFO max_memory 0\nBEGIN");
        let (replies, _) = converse(&input);
        assert_eq!([&replies[0], &replies[5]], ["OK", "7,7"], "{info}");
        for reply in &replies[1..5] {
            assert!(reply.starts_with("ERROR") && reply.contains(cause), "{info}: {reply}");
        }
    }
}

#[test]
fn a_move_takes_its_share_of_the_matchs_time() {
    for (info, expected) in [
        ("time_left 150", 9..14),
        ("time_left -5", 0..5),
        ("timeout_match 150", 9..14),
        ("timeout_match 9000\nINFO time_left 150", 9..14),
        ("timeout_match 0\nINFO time_left 0", 18..23),
        ("time_left 2147483647", 18..23),
    ] {
        let (_, millis) =
            converse(&format!("START 15\nINFO timeout_turn 20\nINFO {info}\nTURN 7,7"));
        assert!(expected.contains(&millis), "{info}: {millis}");
    }
}

#[test]
fn a_square_may_be_started_as_a_rectangle_and_a_move_imposed() {
    let input = "RECTSTART 20,15\nRECTSTART 9,9\nPLAY 9,9\nPLAY 0,0\nPLAY 0,0\nPLAY 1,0\nPLAY 2,0\nPLAY 3,0\nTURN 5,5";
    let (replies, _) = converse(input);
    let heads: Vec<_> = replies.iter().filter_map(|reply| reply.split(' ').next()).collect();
    assert_eq!(heads.join(" "), "ERROR OK ERROR 0,0 ERROR 1,0 2,0 3,0 4,0");
}

/// The words of the answer to `SWAP2BOARD` with these stones, which must come in time.
fn swap2(stones: &str) -> Vec<String> {
    let listed = stones.replace(' ', "\n");
    let (replies, millis) = converse(&format!(
        "START 15\nINFO rule 1\nINFO timeout_turn 60\nSWAP2BOARD\n{listed}\nDONE"
    ));
    assert!(millis <= 60, "{millis}");
    replies[1].split(' ').map(str::to_owned).collect()
}

#[test]
fn swap2board_is_answered_in_each_of_its_cases() {
    let is_point =
        |word: &String| word.split(',').filter_map(|it| it.parse::<u8>().ok()).count() == 2;
    let placed = |stones: &str| {
        let mut words = swap2(stones);
        assert!(words.iter().all(is_point), "{words:?}");
        words.retain(|word| !stones.split(' ').any(|stone| stone == word));
        words.into_iter().collect::<HashSet<_>>().len()
    };
    assert_eq!(placed(""), 3);
    assert_eq!(swap2("7,7 0,0 7,8"), ["SWAP"]);
    assert_eq!(placed("0,0 7,7 14,14"), 1);
    let written = |Point { column, row }| format!("{column},{row}");
    let mut offers = CLOSE_OFFERS
        .iter()
        .map(|it| it.split(' ').map(point).map(written).collect::<Vec<_>>().join(" "));
    assert_eq!(placed(&offers.find(|offer| swap2(offer).len() == 2).unwrap()), 2);
    assert_eq!(swap2("7,7 0,0 7,8 14,0 8,8"), ["SWAP"]);
    assert_eq!(placed("0,0 7,7 14,14 7,8 0,14"), 1);
    for faulty in ["7,7", "7,7 7,7 8,8", "7,7 8,8 15,0", "1,1 2,2 3,3 4,4"] {
        assert_eq!(swap2(faulty)[0], "ERROR", "{faulty}");
    }
}

#[test]
fn after_a_swap_the_engine_goes_on_as_black() {
    let opening = "START 15\nINFO timeout_turn 9\nSWAP2BOARD\n7,7\n0,0\n7,8\n14,0\n7,9\nDONE";
    let (replies, _) = converse(&format!("{opening}\nTURN 0,14\nTURN 14,14\nTURN 0,7"));
    assert_eq!(replies[1], "SWAP");
    assert!(replies[2..4].iter().all(|reply| reply.starts_with("7,")), "{replies:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded_cases() })]

    #[test]
    fn the_engine_outlives_any_input(
        input in "((START (9|20|300)|BEGIN|BOARD|SWAP2BOARD|DONE|INFO rule -?[0-9]|(TURN |TAKEBACK |PLAY |RECTSTART )?1?[0-9],1?[0-9](,[0-3])?|\\PC{0,2})\n){0,12}"
    ) {
        let (replies, _) = converse(&format!("START 15\nINFO timeout_turn 0\n{input}DONE\nABOUT"));
        prop_assert!(replies.last().unwrap().starts_with("name="));
    }
}
