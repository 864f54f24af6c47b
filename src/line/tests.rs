use proptest::prelude::*;
use rand::SeedableRng;

use super::{Import, Line, NOW};
use crate::games;
use crate::record::{Player, Record};
use crate::rules::contract::{outside_data, play_at_random, seeded_cases, setup};
use crate::rules::{LogEntry, Match, Options, Random, Seat};
use crate::saved::decode;

const START: &str = "---------------------------OX------XO---------------------------";
/// Black must pass after the eighth move.
const WITH_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

fn read(game: &str, text: &str) -> Result<Import, String> {
    Import::read(text, text.len(), games::find(game), &Options::default())
        .map_err(|why| why.to_string())
}

fn moves(game: &str, text: &str) -> String {
    let import = read(game, text).unwrap_or_else(|why| panic!("{text}: {why}"));
    import.line.moves().collect::<Vec<_>>().join(" ")
}

fn names(import: &Import) -> Vec<&str> {
    import.names.iter().map(|name| name.as_deref().unwrap_or("-")).collect()
}

/// A file as Windows and editors save it.
fn saved_forms(text: &str) -> Vec<String> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let titled = |title| format!("{title}\n\n{text}\n\n").into_bytes();
    let forms: [Vec<u8>; 7] = [
        windows.clone().into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        utf16,
        titled("Club night, round 2 (table B3), 2026-05-01"),
        titled("俱乐部第二轮对局"),
        titled("Black vs White"),
    ];
    forms.iter().map(|bytes| decode(bytes)).collect()
}

#[test]
fn a_reversi_game_is_read_however_it_is_written() {
    for text in [
        "f5d6c3d3c4\n",
        "F5 D6 C3 D3 C4",
        "F5d6C3d3C4",
        "f5,d6; c3-d3\tc4",
        "f 5 d 6 c 3 d 3 c 4",
        "Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４",
        "1. F5 d6 2. C3 d3 3. C4",
        "1.f5\n2.d6\n3.c3\n4.d3\n5.c4\n",
        "1) f5 d6\n2) c3 d3\n3) c4 resigns",
        "Game 1: f5d6c3d3c4\nWhite lost on time",
        "[Event \"?\"]\n[Site \"a1 b2\"]\n\n1. f5 {best; e6} d6 (1... f6 2. e6) 2. c3! d3 $1 ; f4\n3. c4 36-28\n",
        &format!(
            "(;GM[Othello]PC[GGS/os]TY[8]BO[8 {} *]B[F5//0.1]W[d6/-1.2/4]B[c3]W[d3]B[c4];)",
            START.replace('X', "*")
        ),
    ] {
        for form in saved_forms(text).into_iter().chain([text.to_owned()]) {
            assert_eq!(moves("reversi", &form), "f5 d6 c3 d3 c4", "{form}");
            assert_eq!(read("", &form), read("reversi", text), "{form}");
        }
    }
}

#[test]
fn a_forced_pass_may_be_written_and_no_other() {
    for pass in ["", "pass", "--", "PA", "ps"] {
        for text in
            [format!("{WITH_PASS} {pass} e3"), format!("{WITH_PASS}{pass}e3").replace(' ', "")]
        {
            assert_eq!(moves("reversi", &text), format!("{WITH_PASS} e3"));
        }
    }
    assert!(read("reversi", "f5 pass d6").unwrap_err().starts_with("Move 2 (pass)"));
    assert!(read("reversi", &format!("{WITH_PASS} -- -- e3")).unwrap_err().starts_with("Move 10 "));
}

#[test]
fn a_reversi_position_is_read_as_other_programs_write_it() {
    let stars = START.replace('X', "*");
    let rows = |text: &str| {
        text.as_bytes()
            .chunks(8)
            .map(|row| String::from_utf8_lossy(row).into_owned())
            .collect::<Vec<_>>()
    };
    let numbered =
        |(number, row): (u8, &String)| format!("{number} {} {number}\n", row.replace("", " "));
    let diagram: String = (1..).zip(&rows(&stars)).map(numbered).collect();
    for text in [
        format!("{START} X;"),
        format!("{START} X; F5:+0; D3:+0;"),
        format!("{stars} *"),
        format!("{} b", START.replace('X', "b").replace('O', "w")),
        format!("{START} Black to move"),
        format!("8 {} *", rows(&stars).join(" ")),
        format!("BO[8 {} *]", rows(&stars).join(" ")),
        format!("{}\nX", rows(START).join("\n")),
        format!("  A B C D E F G H\n{diagram}  A B C D E F G H\n* to move"),
        "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1".to_owned(),
    ] {
        for form in saved_forms(&text).into_iter().chain([text.clone()]) {
            assert_eq!(
                read("", &form).unwrap().line.position(),
                Some(&*format!("{START} X")),
                "{form}"
            );
        }
    }
    assert_eq!(moves("", &format!("[FEN \"{START} O\"]\n1... e3 2. f3")), "e3 f3");
}

#[test]
fn a_gomoku_game_is_read_however_it_is_written() {
    for text in [
        "h8i9j10",
        "1. H8 I9 2. J10 1-0",
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])",
        "(;GM[1]C[a ) and \\] in it]\n;B[hh]\n(;W[ig](;B[jf];W[])(;B[aa]))\n(;W[bb]))\n",
        "(\n;GM[5];B[hh];W[ig];B[jf]\n;)",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,15\n10,6,0\n-1\n",
    ] {
        for form in saved_forms(text).into_iter().chain([text.to_owned()]) {
            assert_eq!(moves("gomoku", &form), "h8 i9 j10", "{form}");
            assert_eq!(read("", &form), read("gomoku", "h8i9j10"), "{form}");
        }
    }
    assert_eq!(moves("", "h8 i9 j10 white k11"), "h8 i9 j10 white k11");
}

#[test]
fn a_file_gives_its_options_and_names() {
    let sgf = read("", "(;GM[4]SZ[20]RU[Standard]PB[**a** \\] <@1>]PW[];B[tt];W[aa])").unwrap();
    let options = sgf.line.options();
    assert_eq!((options.number("size"), options.word("rule")), (Some(20), Some("standard")));
    assert_eq!(
        (names(&sgf), sgf.line.moves().collect()),
        (vec!["**a** ] <@1>", "-"], vec!["t1", "a20"])
    );
    let pgn = read("", "[White \"B \\\"b\\\"\"][Black \"甲\"]\n1. f5").unwrap();
    assert_eq!(names(&pgn), ["甲", "B \"b\""]);
    let renju = Options::default().with("rule", "renju");
    let given = Import::read("(;RU[standard];B[hh])", 0, None, &renju).unwrap();
    assert_eq!(given.line.options().word("rule"), Some("renju"));
}

#[test]
fn of_several_games_the_first_is_taken_and_said_to_be() {
    for (one, first) in [
        ("f5d6c3d3c4\n", "f5 d6 c3 d3 c4"),
        ("1. f5 d6\n2. c3\n\n", "f5 d6 c3"),
        ("[Event \"?\"]\n1. f5 d6 *\n", "f5 d6"),
        ("h8\ni9\nj10\n\n", "h8 i9 j10"),
        ("(;GM[4];B[hh])\n", "h8"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n", "h8"),
    ] {
        assert!(!read("", one).unwrap().more && read("", &one.repeat(2)).unwrap().more, "{one}");
        assert_eq!(moves("", &one.repeat(2)), first);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let too_large = "f5 ".repeat(90_000);
    let too_deep = format!("({})", ";".repeat(200_000));
    for (game, text, cause) in [
        ("", "f5d6c3a1c4", "Move 4 (a1) cannot be played. a1 would flip nothing"),
        ("reversi", "1. f5 d6\n2. xx d3", "Move 3 (xx)"),
        ("reversi", "f5\nd6\ncc\nd3", "Move 3 (cc)"),
        (
            "reversi",
            "e6f4e3f6g5d6e7f5c5a1",
            "Move 10 (a1) cannot be played. The match is already over",
        ),
        ("", "h8 i9 h8", "Move 3 (h8)"),
        ("", "(;GM[4];B[hh];B[ii])", "Move 2 is of the wrong colour"),
        ("", "(;GM[4];B[hh];W[zz])", "Move 2 (zz) is no point"),
        ("", "(;GM[4];B[hh];W[ii", "cut short"),
        ("", "(;GM[4]SZ[25];B[hh])", "board is 25"),
        ("", "(;AB[aa][bb])", "could not have been played"),
        ("", "Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0", "Move 2 (16,1,0)"),
        ("", "Piskvorky 15x20, 11:11, 0\n8,8,0", "board is 15x20"),
        ("gomoku", "(;GM[Othello];B[f5])", "another game"),
        ("junqi", "a6-a7", "no format but"),
        ("", "", "No game was found"),
        ("reversi", "Nothing to see here", "No game was found"),
        ("", "{\"format\": 1", "cut short"),
        ("", &too_large, "at most 256 KB"),
        ("", &too_deep, "too long"),
    ] {
        let refusal = read(game, text).unwrap_err();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
}

#[test]
fn a_record_of_any_game_is_read_as_its_match() {
    for &kind in games::ALL {
        let mut game = Match::start(setup(kind, kind.shared_tests().variants[0], 4), NOW).unwrap();
        let mut random = Random::seed_from_u64(4);
        while game.ending().is_none() {
            play_at_random(&mut game, &mut random);
        }
        let players = game.seats().map(|seat| Player::Person { id: 1, name: format!("p{seat}") });
        let json = Record::of("abc", &game, players.collect()).unwrap().to_json();
        let import = read("", &format!("My game\n{json}")).unwrap();
        assert_eq!((&import.line, names(&import)[0]), (&Line::of(&game), "p1"));
        assert_eq!(import.line.replay().unwrap().ending(), game.ending());
        let other = if kind.info.name == "gomoku" { "reversi" } else { "gomoku" };
        assert!(read(other, &json).unwrap_err().starts_with("This record is of"));
    }
}

#[test]
fn a_line_leaves_out_what_was_taken_back() {
    let mut game = read("", "f5d6c3").unwrap().line.replay().unwrap();
    game.declare(LogEntry::Undo { seat: Seat::SECOND }, NOW).unwrap();
    game.play(Seat::SECOND, "f6", NOW).unwrap();
    game.declare(LogEntry::Forfeit { seat: Seat::FIRST }, NOW).unwrap();
    assert_eq!(Line::of(&game), read("", "f5f6").unwrap().line);
}

#[test]
fn a_position_is_known_again_when_mirrored_or_reached_another_way() {
    let fingerprint =
        |text| read("", text).unwrap().line.replay().unwrap().position().fingerprint();
    for (one, same, other) in [("f5d6c3", "e6f4c3", "f5d6c4"), ("h8i9j10", "f10g9h8", "h8j10i9")] {
        assert_eq!(fingerprint(one), fingerprint(same));
        assert_ne!(fingerprint(one), fingerprint(other));
    }
}

#[test]
#[ignore = "needs outside data"]
fn other_programs_files_are_read() {
    let psq =
        read("", &decode(outside_data("files/gomocup_renju_0_0_7_2.psq").as_bytes())).unwrap();
    assert_eq!(
        (names(&psq), psq.line.options().word("rule")),
        (vec!["CARBON17", "EMBRYO20.R"], Some("renju"))
    );
    // The file stops short of a five.
    assert_eq!((psq.line.moves().count(), psq.line.replay().unwrap().ending()), (38, None));

    let collection = decode(outside_data("files/renju_variations.sgf").as_bytes());
    assert!(read("", &collection).unwrap().more);
    assert_eq!(moves("", &collection), "h8 i9 i7 g9 j7 g8 j9 g7 g10 j8 k7 l7 k6 k8 j6 i8");
    let (_, second) = collection.split_once("\n\n").unwrap();
    assert_eq!(moves("", second), "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 i8");

    for row in outside_data("reversi_wthor_games.tsv").lines().skip(1) {
        let transcript = row.split('\t').next().unwrap();
        assert_eq!(moves("", transcript).replace(' ', ""), transcript);
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn no_text_upsets_a_reader(
        text in r#"(\(;|\)|;|B\[|W\[hh\]|\]|\\|\[Black "|"\]|\{|\}|Piskvorky 15x15|8,8|f5|h8|1\.|--|pass|-{30}|X|/|p|军|İ|:| |\n){0,40}"#
    ) {
        if let Ok(import) = read("", &text) {
            prop_assert!(import.line.replay().is_ok());
        }
    }
}
