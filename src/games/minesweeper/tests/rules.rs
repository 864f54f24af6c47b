//! Opening, flagging, options and notation.

use proptest::prelude::*;

use super::*;
use crate::games::minesweeper::cells::Size;
use crate::rules::contract::seeded_cases;
use crate::rules::{LogEntry, Match, Time};

/// Mines at a1 and c1 hide b1 from the opening.
const WALL: &str = "*..../...../*..../...../.....";

fn terms(variant: &str) -> Result<Terms, String> {
    let options = Options::read(variant.split_whitespace()).unwrap();
    Kind::of::<Minesweeper>().terms(&options).map_err(|refusal| refusal.to_string())
}

#[test]
fn a_zero_opens_its_neighbours_repeatedly() {
    assert_eq!(position("", WALL).after(ONE, "e5").text(), "*1000/.2000/*1000/11000/00000");
}

#[test]
fn a_field_is_cleared_when_every_safe_cell_is_open() {
    let game = position("", WALL).after(ONE, "e5");
    assert_eq!(game.status(), Status::Turn(ONE.into()));
    assert_eq!(game.after(ONE, "b1").status(), together(true));
}

#[test]
fn flags_never_win() {
    let mut game = position("", WALL).after(ONE, "flag a1 c1");
    assert_eq!(game.status(), Status::Turn(ONE.into()));
    let everything: Cells = game.plan.size.cells().collect();
    assert_eq!(game.attempt(ONE, &format!("flag {everything}")), Ok(Applied::Aside));
    assert_eq!(game.status(), Status::Turn(ONE.into()));
}

#[test]
fn a_flagged_cell_is_not_opened_by_a_move_or_by_a_zero() {
    let game = position("", WALL).after(ONE, "flag a5, e5");
    assert_eq!(game.text(), "*100./.2000/*1000/11000/00000");
    assert_eq!(game.refusal(ONE, "a5"), "minesweeper-flagged");
    assert_eq!(game.after(ONE, "unflag a5, a5 b1").status(), together(true));
}

#[test]
fn a_number_whose_flags_match_opens_its_other_neighbours() {
    let game = position("", WALL).after(ONE, "e5, flag a1");
    assert_eq!(game.clone().attempt(ONE, "b2"), Ok(Applied::Nothing));
    assert_eq!(game.clone().after(ONE, "flag c1, b2").status(), together(true));
    assert_eq!(game.after(ONE, "flag b1, b2").status(), together(false));
}

#[test]
fn repeating_an_action_is_harmless() {
    let game = position("", WALL).after(ONE, "e5, flag a1");
    for text in ["e5", "flag a1", "unflag b1", "flag e5", "e5 e4"] {
        let mut repeated = game.clone();
        assert_eq!(repeated.attempt(ONE, text), Ok(Applied::Nothing), "{text}");
        assert_eq!(repeated, game);
    }
}

#[test]
fn a_list_is_taken_whole_or_not_at_all() {
    let game = position("", WALL).after(ONE, "flag c1");
    assert_eq!(game.refusal(ONE, "a2 f1"), "minesweeper-outside");
    assert_eq!(game.refusal(ONE, "flag a1 z99"), "minesweeper-outside");
    assert_eq!(game.refusal(ONE, "a1 a0"), "minesweeper-outside");
    assert_eq!(game.refusal(ONE, "a2 c1"), "minesweeper-flagged");
    assert_eq!(game.after(ONE, "a2 b2").text(), "*1.../.2.../*..../...../.....");
}

#[test]
fn a_list_stops_where_the_match_ends() {
    assert_eq!(position("", WALL).after(ONE, "a1 e5").text(), WALL);
    let game = position("", WALL).after(ONE, "e5 b1 a1");
    assert_eq!((game.status(), game.boards[0].uncovered), (together(true), Cells::default()));
}

#[test]
fn a_list_does_not_chord_a_cell_that_it_opened_itself() {
    let game = position("", WALL).after(ONE, "flag b1, e5 a2");
    assert_eq!(game.status(), Status::Turn(ONE.into()));
}

#[test]
fn no_mine_is_under_the_first_cell_or_touches_it() {
    for variant in ["field=random", "mines=1", "mines=2", "mines=3", "mines=4", "mines=5"] {
        let unlaid = start(&format!("width=5 height=5 {variant}"), 0);
        for (seed, first) in
            (0..200).zip(unlaid.plan.size.cells().collect::<Vec<_>>().iter().cycle())
        {
            let mut game = unlaid.clone();
            game.apply(ONE, Verb::Open.at(*first), &mut Chance::seeded(seed)).unwrap();
            let mines = game.field.mines;
            assert_eq!((mines.len(), mines.count_around(*first)), (game.plan.mines, 0));
        }
    }
}

#[test]
fn the_opening_never_clears_the_field() {
    for seed in 0..20 {
        assert!(start("mode=race mines=1", seed).first_to_move().is_some());
    }
}

#[test]
fn a_logged_field_must_fit_its_position() {
    let setup = setup(Kind::of::<Minesweeper>(), "width=5 height=5 mines=2", 0);
    let mut game = Match::start(setup.clone(), Time(0)).unwrap();
    game.play(ONE, "a1", Time(0)).unwrap();
    let rebuild = |field: &str| {
        let mut log: Vec<_> = game.log().lines().collect();
        let LogEntry::Move { drawn: Some(drawn), .. } = &mut log[1].entry else {
            panic!("no field")
        };
        drawn.value = field.to_owned();
        Match::rebuild(setup.clone(), log).err().map(|refusal| refusal.phrase().id.to_string())
    };
    assert_eq!(rebuild("c3 e5"), None);
    for misfit in ["c3", "c3 c3", "c3 d4 e5", "b2 e5", "a1 e5", "c3 f1", "c3 a6"] {
        assert_eq!(rebuild(misfit).as_deref(), Some("minesweeper-field-misfit"), "{misfit}");
    }
    for unreadable in ["", "c3 z1", "c3 a0", "c3 a31"] {
        assert_eq!(rebuild(unreadable).as_deref(), Some("chance-missing"), "{unreadable}");
    }
}

#[test]
fn the_levels_have_their_standard_sizes_and_can_be_overridden() {
    for (variant, width, height, mines) in [
        ("", 9, 9, 10),
        ("level=intermediate", 16, 16, 40),
        ("level=expert", 30, 16, 99),
        ("level=expert height=24", 30, 24, 99),
        ("width=5 height=5", 5, 5, 5),
        ("mode=flags", 16, 16, 51),
    ] {
        let plan = start(variant, 0).plan;
        assert_eq!((plan.size, plan.mines), (Size { width, height }, mines), "{variant}");
    }
}

#[test]
fn options_that_do_not_go_together_say_what_would() {
    for (variant, says) in [
        ("mines=18", "at most 17 mines"),
        ("mode=race players=1", "2 to 4"),
        ("mode=flags players=3", "for two"),
        ("mode=flags level=expert", "leave out “level”"),
        ("width=31", "5 to 30"),
    ] {
        assert!(terms(variant).unwrap_err().contains(says), "{variant}");
    }
}

#[test]
fn only_a_standard_coop_field_has_best_times() {
    assert_eq!(terms("level=expert").unwrap().timed, Some("expert"));
    for variant in ["level=expert mines=10", "width=10", "mode=race", "mode=flags"] {
        assert_eq!(terms(variant).unwrap().timed, None, "{variant}");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    for (written, forms) in [
        (
            "c12",
            &["C12", "12c", "c,12", "Ｃ１２", "open c12", "翻开c12", "c12 · open all around"][..],
        ),
        ("flag c12", &["FLAG  c12", "flagc12", "插旗 c12", "標記：c12", "🚩c12"]),
        ("unflag c12", &["unflag 12c", "拔旗c12", "取消插旗 c12"]),
        ("bomb c12", &["Bomb c12", "炸弹 c12", "炸c12"]),
        ("f1 b2 x3", &["f1,b2,x3", "f1、b2、x3", "f1b2x3"]),
    ] {
        for form in forms {
            assert_eq!(Minesweeper::read(&Typed::new(form)).unwrap().to_string(), written);
        }
    }
    let game = start("", 0);
    assert_eq!(game.refusal(ONE, "flag 8,8"), "move-ambiguous");
    assert_eq!(game.refusal(ONE, "flag"), "move-unreadable");
    assert_eq!(game.refusal(ONE, "bomb c3"), "minesweeper-no-bombs");
}

#[test]
fn position_text_round_trips() {
    let unlaid = start("", 0);
    assert_eq!(position("", &unlaid.text()), unlaid);
    let text = unlaid.after(ONE, "e5").text();
    assert_eq!(position("", &format!(" {} ", text.replace('/', " ／ "))).text(), text);
}

#[test]
fn an_impossible_position_is_refused() {
    let (wide, tall) = ("*".repeat(31), ["*"; 25].join("/"));
    for (text, id) in [
        ("", "minesweeper-position-unreadable"),
        ("*./.", "minesweeper-position-unreadable"),
        ("*9", "minesweeper-position-unreadable"),
        (&wide, "minesweeper-position-unreadable"),
        (&tall, "minesweeper-position-unreadable"),
        ("*2/..", "minesweeper-position-number"),
        ("../..", "minesweeper-position-no-mines"),
    ] {
        assert_eq!(Minesweeper::from_text(&options(""), text).unwrap_err().phrase().id, id);
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn no_move_text_panics(text in "(flag|unflag|bomb|炸)?( ?[a-z][0-9]{1,3}){0,3}|\\PC{0,12}") {
        for variant in ["", "mode=flags"] {
            let before = position(variant, WALL);
            let mut game = before.clone();
            prop_assert!(game.attempt(ONE, &text).is_ok() || game == before);
        }
    }

    #[test]
    fn a_position_is_refused_or_can_be_played(text in "[*.]{3}(/[*.1]{3}){0,3}|[*./0-9雷]{0,12}") {
        for variant in ["", "mode=flags", "mode=race"] {
            if let Ok(mut game) = Minesweeper::from_text(&options(variant), &text) {
                prop_assert_eq!(&game.text(), &text);
                while let Some(seat) = game.first_to_move() {
                    let action = game.advice(seat, Level::Expert).action;
                    game = game.after(seat, &action.to_string());
                }
            }
        }
    }
}
