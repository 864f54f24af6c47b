//! The controls, the notebook and the picture.

use super::*;
use crate::games::junqi::{notebook, picture};
use crate::rules::Tap;

fn taps(view: &JunqiView, draft: &str) -> Vec<Tap> {
    view.pad(&Look { draft, ..Look::default() }).keys().map(|key| key.tap.clone()).collect()
}

/// All that one tap plays, or two.
fn within_two_taps(view: &JunqiView) -> Vec<Tap> {
    let onward = |tap| if let Tap::Step(draft) = tap { taps(view, &draft) } else { vec![tap] };
    taps(view, "").into_iter().flat_map(onward).collect()
}

#[test]
fn every_action_takes_two_taps_at_most() {
    let mut arranging = Junqi::undeployed(&options("mode=dark"));
    play(&mut arranging, "shuffle");
    let flip = Junqi::new(&options("mode=flip"), &mut Chance::seeded(0)).unwrap();
    let roaming = skirmish("Ea6");
    assert!(destinations(&roaming, "a6").split(' ').count() > 25);
    for game in [arranging, flip, roaming, deployed("mode=dark", PRESETS[0].1)] {
        let view = game.view(RED);
        let reached = within_two_taps(&view);
        for action in view.actions() {
            assert!(reached.contains(&Tap::Play(action.to_string())), "{action}");
        }
    }
}

#[test]
fn the_public_board_offers_moves_only_where_nothing_is_hidden() {
    let [dark, open] = ["mode=dark", "mode=open"].map(|variant| deployed(variant, PRESETS[0].1));
    for draft in ["", "a6", "note", "note a7"] {
        assert_eq!(taps(&dark.view(Viewer::Public), draft), []);
    }
    assert_eq!(within_two_taps(&open.view(Viewer::Public)), within_two_taps(&open.view(RED)));
}

#[test]
fn a_chosen_piece_has_its_destinations_drawn_and_any_other_draft_draws_nothing() {
    let view = deployed("mode=dark", PRESETS[0].1).view(RED);
    let picture = |draft| view.picture(&Look { draft, ..Look::default() });
    assert!(picture("a6") != picture(""));
    assert!(["b1", "a7", "b5", "z9"].into_iter().all(|draft| picture(draft) == picture("")));
}

#[test]
fn each_player_has_their_own_army_at_the_bottom_to_the_end() {
    let mut game = deployed("mode=dark", PRESETS[0].1);
    let bottom_left = |game: &Junqi, viewer| {
        let picture = game.view(viewer).picture(&Look::default()).png();
        let (x, y) = picture::art::centre(point("a1"));
        let pixels = image::load_from_memory(&picture).unwrap().into_rgb8();
        let [red, _, blue] = pixels.get_pixel(x as u32, y as u32 - 21).0;
        if red > blue { Colour::Red } else { Colour::Blue }
    };
    for change in [|game: &mut Junqi| play(game, "a6-b5"), Junqi::reveal] {
        change(&mut game);
        let seen = [RED, BLUE, Viewer::Public].map(|viewer| bottom_left(&game, viewer));
        assert_eq!(seen, [Colour::Red, Colour::Blue, Colour::Red]);
    }
}

#[test]
fn a_mark_follows_its_piece_and_goes_when_it_falls() {
    let mut game = position("mode=dark", "Fb1 Ma1 Xe6 fd12 ma12 ga7");
    let Tap::Step(draft) = taps(&game.view(RED), "note").remove(0) else { panic!("no step") };
    let Tap::Note(note) = taps(&game.view(RED), &draft).remove(1) else { panic!("no note") };
    let notes = game.view(RED).annotate("", &note);
    let look = Look { notes: &notes, ..Look::default() };
    play(&mut game, "a1-a2, a7-e7");
    assert!(game.view(RED).text_board(&look).ends_with("Your marks: e7 8"));
    assert!(game.view(RED).picture(&look) != game.view(RED).picture(&Look::default()));
    assert!(notebook::marks(&game.view(Viewer::Public), &notes).is_empty());
    play(&mut game, "e6-e7");
    assert_eq!(game.view(RED).annotate(&notes, "a12=!"), "a12=!");
}

#[test]
fn a_note_replaces_or_clears_a_mark_and_nonsense_changes_nothing() {
    let view = deployed("mode=dark", PRESETS[0].1).view(RED);
    assert_eq!(view.annotate("a7=M b7=+", "a7=X"), "a7=X b7=+");
    assert_eq!(view.annotate("a7=M b7=+", "a7="), "b7=+");
    for nonsense in ["a6=M", "b8=M", "a7=Q", "a7=MM", "=", "雷=雷"] {
        assert_eq!(view.annotate("a7=M", nonsense), "a7=M", "{nonsense}");
    }
}

#[test]
fn alt_text_fits_with_every_enemy_piece_marked() {
    let view = deployed("mode=dark deductions=true", PRESETS[0].1).view(RED);
    let notes =
        Points::ALL.fold(String::new(), |notes, at| view.annotate(&notes, &format!("{at}=M")));
    let lines = view.alt_text(&Look { notes: &notes, ..Look::default() });
    assert_eq!(notes.split(' ').count(), 25);
    assert!(lines.iter().map(|line| line.to_string().len() + 1).sum::<usize>() <= 1000);
}
