//! Moves and positions as people write them.

use proptest::prelude::*;

use super::{options, played, position, text};
use crate::games::aeroplane::Aeroplane;
use crate::rules::contract::seeded_cases;
use crate::rules::{Game, Look, Outcome, Seat, Status, Typed, View, Viewer};

fn read(typed: &str) -> Option<String> {
    Aeroplane::read(&Typed::new(typed)).ok().map(|action| action.to_string())
}

fn complaint(text: &str) -> String {
    Aeroplane::from_text(&options("classic"), text).unwrap_err().phrase().id.to_string()
}

#[test]
fn moves_are_read_however_they_are_typed() {
    for typed in ["roll", " ROLL ", "ｒｏｌｌ", "🎲", "掷骰子", "擲骰", "roll · roll the die"]
    {
        assert_eq!(read(typed).as_deref(), Some("roll"), "{typed}");
    }
    for typed in ["2", " ２ ", "Plane 2", "p2", "#2", "2号", "二號機", "飞机 2", "2 · on square 14"]
    {
        assert_eq!(read(typed).as_deref(), Some("2"), "{typed}");
    }
    for typed in ["", "0", "5", "12", "1 2", "-1", "plane", "roll 6"] {
        assert_eq!(read(typed), None, "{typed}");
    }
}

#[test]
fn a_position_is_read_however_it_is_spaced() {
    let clean = "15,h,h,h/-/5,h,h,h/- r 3";
    for typed in [clean, "\u{feff} 15, H, h, h / - / 5，h，h，h / -  R  ３\r\n"] {
        assert_eq!(text(&position("classic", typed)), clean);
    }
}

#[test]
fn a_given_roll_that_no_plane_can_use_passes_the_turn() {
    assert_eq!(text(&position("classic", "h,h/-/h,h/- r 5")), "h,h/-/h,h/- y -");
}

#[test]
fn a_final_position_reads_back_as_over() {
    let game = position("classic", &text(&played("classic", "3/-/55/- y 1", "1")));
    assert_eq!(game.status(), Status::Over(Outcome::win(Seat::SECOND)));
}

#[test]
fn a_faulty_position_is_refused_with_its_fault() {
    let unreadable = [
        "",
        "h/-/h r -",
        "h/-/h/- r",
        "h/-/h/- x -",
        "h/-/h/- r 7",
        "57/-/h/- r -",
        "-1/-/h/- r -",
    ];
    for text in unreadable.into_iter().chain(["h,h,h,h,h/-/h/- r -", "h,/-/h/- r -"]) {
        assert_eq!(complaint(text), "aeroplane-position-unreadable", "{text}");
    }
    assert_eq!(complaint("h/-/-/- r -"), "aeroplane-position-alone");
    assert_eq!(complaint("h/-/h/- b -"), "aeroplane-position-mover");
    assert_eq!(complaint("56/h/h/- r -"), "aeroplane-position-mover");
    assert_eq!(complaint("1/40/-/- r -"), "aeroplane-position-shared");
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn no_text_makes_a_reader_panic(typed in "\\PC{0,12}|[0-9h,/ rbygp#号-]{0,30}") {
        if let Some(written) = read(&typed) {
            prop_assert_eq!(read(&written), Some(written));
        }
        drop(Aeroplane::from_text(&options("classic"), &typed));
    }

    #[test]
    fn any_position_that_is_read_can_be_written_and_shown(
        fleets in prop::array::uniform4("-|(h|56|[1-5]?[0-6])(,(h|56|[1-5]?[0-6])){0,3}"),
        turn in "[rbyg] [1-6-]",
    ) {
        let typed = format!("{} {turn}", fleets.join("/"));
        if let Ok(game) = Aeroplane::from_text(&options("online"), &typed) {
            prop_assert_eq!(&position("online", &text(&game)), &game);
            let (view, look) = (game.view(Viewer::Public), Look::default());
            drop((view.picture(&look), view.text_board(&look), view.story(&look), view.pad(&look)));
            Seat::all(Seat::MOST).for_each(|seat| drop(view.badge(seat)));
        }
    }
}
