use super::*;
use crate::rules::{Key, Look, Options, Tap, View, Viewer};
use crate::words::Phrase;

fn public(game: &Gomoku) -> impl View + use<> {
    game.view(Viewer::Public)
}

fn lines(phrases: &[Phrase]) -> Vec<String> {
    phrases.iter().map(Phrase::to_string).collect()
}

fn taps(game: &Gomoku, draft: &str) -> Vec<Tap> {
    let pad = public(game).pad(&Look { draft, ..Look::default() });
    pad.keys().map(|Key { tap, .. }| tap.clone()).collect()
}

#[test]
fn a_point_beside_the_last_stone_takes_one_tap_and_any_other_two() {
    for (size, last) in [(9, "a1"), (15, "h8"), (16, "p3"), (20, "t20")] {
        let game = after(Gomoku::free(Rule::Freestyle, size), last);
        let first = taps(&game, "");
        let second = first.iter().flat_map(|tap| match tap {
            Tap::Step(draft) => taps(&game, draft),
            _ => Vec::new(),
        });
        let second: Vec<_> = second.collect();
        for free in game.playable_points() {
            let tap = Tap::Play(free.to_string());
            assert!(first.contains(&tap) || free.distance(point(last)) > 1, "{free}");
            assert!(second.contains(&tap), "{free}");
        }
    }
}

#[test]
fn a_draft_that_is_no_column_counts_as_none() {
    let game = Gomoku::free(Rule::Freestyle, 9);
    for draft in ["j", "A", "é", "ab"] {
        assert_eq!(taps(&game, draft), taps(&game, ""), "{draft}");
    }
}

#[test]
fn a_forbidden_point_is_marked_everywhere_and_cannot_be_tapped() {
    let [renju, standard] = [Rule::Renju, Rule::Standard]
        .map(|rule| position(rule, "f8 g8 h6 h7", "a1 c1 e1 i7", Colour::Black));
    let (view, look) = (public(&renju), Look::default());
    assert!(view.picture(&look) != public(&standard).picture(&look));
    assert!(view.text_board(&look).contains(" 8 . . . . . X X ! . "));
    for told in [view.story(&look), view.alt_text(&look)] {
        assert!(lines(&told).contains(&"Forbidden to Black: h8.".to_owned()));
    }
    for draft in ["", "h"] {
        let offers = |game| taps(game, draft).contains(&Tap::Play("h8".to_owned()));
        assert_eq!((offers(&renju), offers(&standard)), (false, true));
    }
}

#[test]
fn the_renju_showcase_has_a_forbidden_point() {
    assert_ne!(Gomoku::showcase(&Options::default().with("rule", "renju")).game.forbidden, []);
}

#[test]
fn the_text_board_has_row_1_at_the_bottom_and_brackets_the_last_stone() {
    let text =
        public(&after(Gomoku::free(Rule::Freestyle, 9), "a1 i2")).text_board(&Look::default());
    assert!(text.starts_with("   a b c d e f g h i\n 9 . "));
    assert!(text.ends_with("\n 2 . . . . . . . .[O]\n 1 X . . . . . . . ."));
}

#[test]
fn the_story_tells_a_whole_swap2_turn_and_badges_follow_the_choice() {
    let game = after(Gomoku::swap2(Rule::Standard, 15), "h8 h9 i9 add g7 g8");
    assert_eq!(
        lines(&public(&game).story(&Look::default())),
        ["seat 2 chose to add two stones.", "seat 2 played ⚪ g7.", "seat 2 played ⚫ g8."]
    );
    assert_eq!(public(&game).badge(Seat::FIRST).to_string(), "no colour yet");
    assert_eq!(public(&after(game, "white")).badge(Seat::SECOND).to_string(), "⚫ Black");
}

#[test]
fn controls_from_before_an_undo_are_stale() {
    let stamp = |moves| public(&after(Gomoku::free(Rule::Freestyle, 15), moves)).stamp();
    assert_ne!(stamp("h8 h9"), stamp("h8 i9"));
}

#[test]
fn the_fullest_board_fits_its_limits() {
    let view = public(&drawn_game(20));
    let bytes = view.picture(&Look::default()).png().len();
    assert!(bytes < 120_000, "{bytes}");
    assert!(lines(&view.alt_text(&Look::default())).join("\n").chars().count() <= 1_000);
}

#[test]
fn sgf_names_players_by_colour_and_counts_rows_from_the_top() {
    let game = after(Gomoku::swap2(Rule::Renju, 15), "a1 h8 o15 black b2");
    let names = ["ann".to_owned(), r"[b]o\".to_owned()];
    let sgf = |outcome| {
        public(&game).transcript(&crate::rules::contract::heading(&names, outcome)).unwrap().text
    };
    assert_eq!(
        sgf(Outcome::win(Seat::FIRST)),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]PB[[b\\]o\\\\]PW[ann]RE[W+]DT[2027-01-08]\n;B[ao];W[hh];B[oa];W[bn])\n"
    );
    for (reason, result) in
        [(crate::rules::Reason::Resignation, "RE[B+R]"), (crate::rules::Reason::Timeout, "RE[B+T]")]
    {
        let mut heading = crate::rules::contract::heading(&names, Outcome::win(Seat::SECOND));
        heading.ending.reason = reason;
        assert!(public(&game).transcript(&heading).unwrap().text.contains(result));
    }
    assert!(sgf(Outcome::draw()).contains("RE[0]"));
    assert!(sgf(Outcome::Aborted).contains("RE[Void]"));
}
