//! Moves, positions and layouts as people write them.

use proptest::prelude::*;

use super::*;
use crate::rules::Level;
use crate::rules::contract::seeded_cases;

const LAYOUT: &str = "MBKED/C.K.C/GE.KD/X.L.J/BNLNX/JFNLE";
const IN_CHINESE: &str = "司令 旅长 连长 工兵 师长\r\n团长 行营 连长 行营 团长\r\n军长 工兵 行营 连长 师长\r\n\
    炸弹 行营 排长 行营 营长\r\n旅长 地雷 排长 地雷 炸弹\r\n营长 军旗 地雷 排长 工兵\r\n";

fn read(text: &str) -> String {
    Junqi::read(&Typed::new(text)).map_or_else(|no| no.phrase().id.to_string(), |it| it.to_string())
}

fn loaded(file: impl AsRef<[u8]>) -> String {
    Junqi::read_layout(file.as_ref()).map_or_else(|no| no.to_string(), |it| it.to_string())
}

fn jql() -> Vec<u8> {
    let slots = [
        5, 8, 11, 13, 7, 9, 0, 11, 0, 9, 6, 13, 0, 11, 7, 4, 0, 12, 0, 10, 8, 3, 12, 3, 4, 10, 2,
        3, 12, 13,
    ];
    [b"QQGame JQL File\0\x57\x04\0\0".as_slice(), &slots].concat()
}

#[test]
fn moves_are_read_in_every_form() {
    for (meant, forms) in [
        ("a6-a7", &["A6 A7", "a6a7", "a6xa7", "a6→a7", "ａ６到ａ７", "a6-a7 · Bomb attacks"][..]),
        ("flip a6", &["FLIP a6", "flip 6a", "翻a6", "翻開 a6", "a6"]),
        ("swap a1 b2", &["swap b2 a1", "swap a1-b2", "交换 a1，b2"]),
        ("ready", &[" Ready ", "准备", "準備"]),
        ("shuffle", &["Shuffle", "随机"]),
        (&format!("layout {LAYOUT}"), &[LAYOUT, &format!("布阵：{IN_CHINESE}")]),
        ("junqi-off-board", &["a6-a13", "f1-a1", "flip a0"]),
        ("move-ambiguous", &["6,6"]),
        ("move-unreadable", &["", "swap", "swap a1", "a1 a2 a3", "charge"]),
    ] {
        for form in forms {
            assert_eq!(read(form), meant, "{form}");
        }
    }
}

#[test]
fn a_layout_survives_however_it_was_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let gbk = b"\xcb\xbe\xc1\xee BKED/C\xd0\xd0\xd3\xaaK.C/GE.KD/X.L.J/BNLNX/J\xbe\xfc\xc6\xecNLE";
    let files: [Vec<u8>; 12] = [
        jql(),
        format!("\u{feff}{}\r\n", LAYOUT.replace('/', "\r\n")).into(),
        format!("  \"layout {}\" ", LAYOUT.to_lowercase()).into(),
        format!("```\n{}\n```", LAYOUT.replace('.', "")).into(),
        "96317/5.3.5/81.37/X.2.4/6N2NX/4FN21".into(),
        "司旅連兵師／團。連。團／軍工。連師／炸。排。營／旅雷排雷炸／營旗雷排兵".into(),
        IN_CHINESE.into(),
        utf16(&format!("\u{feff}{IN_CHINESE}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{IN_CHINESE}"), u16::to_be_bytes),
        utf16(LAYOUT, u16::to_le_bytes),
        utf16(LAYOUT, u16::to_be_bytes),
        gbk.to_vec(),
    ];
    for (number, file) in files.iter().enumerate() {
        assert_eq!(loaded(file), format!("layout {LAYOUT}"), "file {number}");
    }
}

#[test]
fn gbk_is_read_however_little_chinese_it_holds() {
    for text in [
        IN_CHINESE,
        "司旅连兵师/团.连.团/军兵.连师/炸.排.营/旅雷排雷炸/营旗雷排兵",
        "司旅連兵師團連團軍工連師炸排營旅雷排雷炸營旗雷排兵",
        &LAYOUT.replace('/', "，"),
        &LAYOUT.replace('.', "。"),
        &LAYOUT.replace('F', "旗"),
    ] {
        assert_eq!(loaded(encoding_rs::GBK.encode(text).0), format!("layout {LAYOUT}"), "{text}");
    }
}

#[test]
fn a_layout_is_read_as_players_share_it() {
    let short = "司旅连兵师/团.连.团/军兵.连师/炸.排.营/旅雷排雷炸/营旗雷排兵";
    let back_first = short.rsplit('/').collect::<Vec<_>>().join("\n");
    let camps =
        ["…", "·", "．", "\u{3000}", "  ", "()", "..."].map(|camp| short.replace('.', camp));
    let others = [
        short.replace('司', "令").replace('炸', "弹").replace('雷', "地").replace('兵', "工"),
        short.replace('炸', "彈"),
        format!("(3)“司令出击”\r\n{short}"),
        format!("(3)“司令出击” {}", short.replace('/', " ")),
        format!("1.\n{short}"),
        format!("My best defence\n\n{LAYOUT}\n"),
        back_first.replace('.', " "),
        back_first,
    ];
    for text in camps.iter().chain(&others) {
        assert_eq!(loaded(text), format!("layout {LAYOUT}"), "{text}");
    }
}

#[test]
fn among_short_names_a_general_may_stand_beside_the_flag() {
    let text = "司旅连兵师/团.连.团/营兵.连师/炸.排.营/旅雷排雷炸/军旗雷排兵";
    assert_eq!(loaded(text), "layout MBKED/C.K.C/JE.KD/X.L.J/BNLNX/GFNLE");
}

#[test]
fn a_bad_layout_is_told_its_fault() {
    let jql_with = |place: usize, byte| {
        let mut file = jql();
        file[place] = byte;
        file
    };
    for (file, fault) in [
        (LAYOUT.replace('G', "M").into(), "2 of M, Marshal (9), instead of 1, 0 of G"),
        (LAYOUT.replace('G', "Z").into(), "“z” is not a piece"),
        (LAYOUT[1..].into(), "this has 29"),
        (LAYOUT.replace("C.K", ".CK").into(), "camps start empty"),
        (format!("{LAYOUT}\n{LAYOUT}").into(), "2 layouts"),
        (format!("J{LAYOUT}").into(), "this has 31"),
        (LAYOUT.replace("JF", "FJ").into(), "The flag must"),
        (jql()[..49].to_vec(), "damaged"),
        (jql_with(20, 1), "damaged"),
        (jql_with(20, 6), "not a whole army"),
        (b"QQGame JQS File\0".to_vec(), "replay"),
        (b"\x89PNG\r\n\x1a\n".to_vec(), "neither"),
        (encoding_rs::BIG5.encode("司旅連兵師").0.into(), "as UTF-8"),
        (vec![b' '; 20_000], "neither"),
    ] {
        assert!(loaded(&file).contains(fault), "{fault}: {}", loaded(&file));
    }
}

#[test]
fn a_position_reads_back_as_written_and_a_bad_one_is_told_its_fault() {
    let text = "nfM../.X..e/...../..l../...../...../...../...../..J../...../.g..E/xFNL. b";
    let read = |variant, text: &str| match Junqi::from_text(&options(variant), text) {
        Ok(game) => game.to_text().unwrap(),
        Err(refusal) => refusal.phrase().id.to_string(),
    };
    assert_eq!(read("mode=dark", &format!(" {text}\r\n")), text);
    assert_eq!(read("mode=flip", text), "junqi-position-flip");
    assert_eq!(read("", &text.replace('J', "M")), "junqi-position-excess");
    assert_eq!(read("", &text.replace(['f', 'F'], ".")), "junqi-position-flagless");
    for wrong in [&text[6..], &text.replace(" b", ""), &text.replace('J', "U"), &text[1..]] {
        assert_eq!(read("", wrong), "junqi-position-unreadable");
    }
}

/// Something sound with a few bytes changed, so that a parser is taken deep.
fn damaged(sound: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), 0..14_u8, prop::sample::select(b"MFfmNn./ ".to_vec())];
    prop::collection::vec((0..sound.len(), byte), 0..4).prop_map(move |changes| {
        let mut bytes = sound.clone();
        for (place, byte) in changes {
            bytes[place] = byte;
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn any_move_is_refused_or_reads_back(
        text in "(swap|flip|layout|翻)? ?([a-f][0-9]{1,2}[ x到/-]?){0,3}\\PC?"
    ) {
        if let Ok(action) = Junqi::read(&Typed::new(&text)) {
            prop_assert_eq!(read(&action.to_string()), action.to_string());
        }
    }

    #[test]
    fn any_file_is_refused_or_gives_a_layout_that_reads_back(
        file in prop_oneof![
            damaged(jql()),
            damaged(LAYOUT.into()),
            damaged(IN_CHINESE.into()),
            prop::collection::vec(any::<u8>(), 0..60),
        ]
    ) {
        if let Ok(action) = Junqi::read_layout(&file) {
            prop_assert_eq!(loaded(action.to_string()), action.to_string());
        }
    }

    #[test]
    fn any_position_is_refused_or_can_be_played(
        text in damaged(diagram("Fb1 Na1 Ma6 Ee2 fd12 nd11 ga7 xc9").to_string().into())
    ) {
        if let Ok(game) = Junqi::from_text(&options("mode=dark"), &String::from_utf8_lossy(&text))
            && game.field.end.is_none()
        {
            let view = game.view(Viewer::Seat(mover(&game)));
            let action = computer::choice(&view, Level::Easy);
            prop_assert!(view.actions().contains(&action));
        }
    }
}
