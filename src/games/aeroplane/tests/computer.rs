//! What the computers see.

use std::cell::Cell;

use rand::SeedableRng;

use super::{mover, position};
use crate::games::aeroplane::Aeroplane;
use crate::games::aeroplane::computer::evaluation::FITTED;
use crate::rules::{Budget, Game, Level, Random, Viewer};

/// The move, and the end of its reason's id.
fn advice(rules: &str, text: &str, budget: &Budget) -> String {
    let game = position(rules, text);
    let view = game.view(Viewer::Seat(mover(&game)));
    let advice = Aeroplane::think(&view, budget, &mut Random::seed_from_u64(0)).unwrap();
    format!("{} {}", advice.action, advice.reason.id.rsplit('-').next().unwrap())
}

fn from_level(lowest: Level, rules: &str, text: &str, expected: &str) {
    for level in Level::ALL.into_iter().filter(|&level| level >= lowest) {
        assert_eq!(advice(rules, text, &Budget::untimed(level)), expected, "{level}");
    }
}

#[test]
fn every_level_brings_a_plane_in_rather_than_bounce() {
    from_level(Level::Easy, "classic", "55,53/-/52,56/- r 3", "2 finish");
}

#[test]
fn a_rival_near_home_is_captured() {
    from_level(Level::Medium, "classic", "5,20/-/49,56/- r 3", "2 capture");
}

#[test]
fn a_flight_is_aimed_at_a_plane_on_the_crossing() {
    from_level(Level::Medium, "classic", "38,16/-/53,56/- r 2", "2 capture");
}

#[test]
fn a_plane_near_home_flees_its_pursuers_rather_than_another_jump() {
    from_level(Level::Hard, "classic", "48,3/-/19,20/- r 3", "1 column");
}

#[test]
fn easy_never_throws_a_plane_away_on_a_blockade() {
    assert_eq!(advice("online", "44,5/-/21,21/- r 3", &Budget::untimed(Level::Easy)), "2 safe");
}

#[test]
fn the_evaluation_knows_who_is_ahead() {
    let chances = |text| FITTED.chances(&position("classic", text).board);
    assert!(chances("56,56,56,52/-/h,h,h,4/- y -")[0] > 0.95);
    assert!((0.45..0.6).contains(&chances("h,h,h,h/-/h,h,h,h/- r -")[0]));
    assert!(chances("h,h,3,9/h,h,3,9/56,56,52,54/h,h,3,9 r -")[2] > 0.8);
}

#[test]
fn a_timed_search_stops_at_the_first_yes_and_still_has_a_move() {
    for patience in [0, 50] {
        let asked = Cell::new(0);
        let time_is_up = || asked.replace(asked.get() + 1) >= patience;
        let budget = Budget { level: Level::Easy, until_time_is_up: true, time_is_up: &time_is_up };
        assert_eq!(advice("classic", "5,20/-/49,3/- r 3", &budget), "2 capture");
        assert_eq!(asked.get(), patience + 1);
    }
}
