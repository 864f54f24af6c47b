//! The computer's tactics, and its reasons.

use super::*;

fn hint(game: &Minesweeper, seat: Seat, level: Level) -> (String, String) {
    let advice = game.advice(seat, level);
    (advice.action.to_string(), advice.reason.to_string())
}

#[test]
fn a_hint_names_the_number_that_proves_a_cell_safe() {
    let (action, reason) = hint(&position("", "1*1./111."), ONE, Level::Expert);
    assert_eq!(action, "b4");
    assert!(reason.contains("used up by a2") && reason.contains("b4 is safe"), "{reason}");
}

#[test]
fn medium_reads_one_two_one_and_easy_has_to_guess() {
    let game = position("", ".*.*./11211");
    assert_eq!(game.advice(ONE, Level::Easy).reason.id, "minesweeper-why-guess");
    let advice = game.advice(ONE, Level::Medium);
    assert_eq!((&*advice.action.to_string(), &*advice.reason.id), ("a3", "minesweeper-why-pair"));
}

#[test]
fn hard_uses_the_number_of_mines_left() {
    // Mines at a1 and a5 would fit both numbers, but there is only one.
    let game = position("", ".1*1.");
    assert_eq!(game.advice(ONE, Level::Medium).reason.id, "minesweeper-why-guess");
    assert_eq!(game.advice(ONE, Level::Hard).reason.id, "minesweeper-why-every-layout");
}

#[test]
fn a_forced_guess_states_its_risk() {
    assert!(hint(&position("", "*100/.100"), ONE, Level::Expert).1.contains("50%"));
}

#[test]
fn a_hint_does_not_trust_flags_and_lifts_a_wrong_one() {
    let game = position("", "1*1./111.").after(ONE, "flag b4");
    assert_eq!(hint(&game, ONE, Level::Expert).0, "unflag b4");
}

#[test]
fn in_flags_a_certain_mine_is_taken() {
    let game = position("mode=flags", "1*..../11..../....*./*.....");
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        assert_eq!(hint(&game, ONE, level).0, "a2");
    }
}

#[test]
fn in_flags_an_expert_bombs_for_the_win() {
    // No mine is certain, and one blast covers all four that are left.
    let game = position("mode=flags", "*..*/..../.*../*.*.").after(ONE, "a1, b2");
    let action = game.advice(TWO, Level::Expert).action;
    assert_eq!(game.after(TWO, &action.to_string()).status(), places(&[2, 1]));
}

#[test]
fn a_racer_keeps_a_human_pace_that_quickens_with_its_level() {
    let view = start("mode=race", 0).seen_by(ONE);
    let paces = Level::ALL.map(|level| Minesweeper::pace(&view, level));
    assert!(paces.is_sorted_by(|slower, faster| slower > faster));
    assert!(paces[3] >= Duration::from_secs(2));
}
