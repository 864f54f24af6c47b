//! The computer as a partner.

use super::*;
use crate::rules::{Advice, Budget, Level};

/// What each level plays for the seat to move, with several seeds.
fn choices(game: &Siguo) -> impl Iterator<Item = Advice<Action>> {
    let view = game.view(Viewer::Seat(mover(game)));
    let thinkers = Level::ALL.into_iter().flat_map(|level| (0..5).map(move |seed| (level, seed)));
    thinkers.map(move |(level, seed)| {
        Siguo::think(&view, &Budget::untimed(level), &mut Random::seed_from_u64(seed)).unwrap()
    })
}

fn always_plays(game: &Siguo, expected: &str, why: &str) {
    for Advice { action, reason, .. } in choices(game) {
        assert_eq!((action.to_string().as_str(), &*reason.id), (expected, why));
    }
}

#[test]
fn every_level_takes_a_flag_that_it_can_see() {
    let game = position(Mode::Dark, "Fh1,Mi4,Lp8/Gl7,Fq8/Mi14,Fh17/Md9,Fa10 1");
    always_plays(&game, "p8-q8", "siguo-why-flag");
}

#[test]
fn every_level_saves_its_partners_flag_before_it_takes_a_general() {
    let text = "Fh1,Mi6,Ck16/Gi7,Kn9,Fq8/Ki4,Fh17/Kd9,Fa10,Lh16 1";
    for mode in [Mode::Open, Mode::Partner] {
        let game = position(mode, text);
        assert!(choices(&game).all(|advice| advice.action.to_string() == "k16-h16"));
    }
    always_plays(&open(text), "k16-h16", "siguo-why-partners-flag");
}

#[test]
fn every_level_makes_way_for_a_partner_who_would_have_no_move() {
    let game = open("Fh1,Mi6,Cg16/Li7,Kn9,Fq8/Lg17,Fh17/Kd9,Fa10 1");
    for advice in choices(&game) {
        assert!(advice.action.to_string().starts_with("g16-"), "{}", advice.action);
    }
}

#[test]
fn no_level_makes_an_attack_that_it_knows_to_be_hopeless() {
    let game = open("Fh1,Ki4,Lk6/Ml7,Fq8/Ki14,Fh17/Kd9,Fa10 1");
    assert!(choices(&game).all(|advice| advice.action.to_string() != "k6-l7"));
}

#[test]
fn it_learns_from_its_partners_fights() {
    let mut game = position(Mode::Dark, "Fh1,Mi4/Gl11,Mn9,Ko10,Fq8/Ck12,Mi14,Fh17/Md9,Fa10 2");
    let strength = |game: &Siguo| {
        let odds = crate::games::siguo::computer::beliefs::odds(&game.view(Viewer::Seat(seat(1))));
        odds[point("l11")][..4].iter().sum::<f32>()
    };
    let before = strength(&game);
    play(&mut game, "l11-k12");
    assert!(strength(&game) > 1.5 * before);
}
