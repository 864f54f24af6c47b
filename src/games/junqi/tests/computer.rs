//! The computer's tactics.

use std::cell::Cell;

use rand::SeedableRng;

use super::*;
use crate::games::junqi::computer::beliefs::Beliefs;
use crate::games::junqi::computer::daring::Daring;
use crate::games::junqi::computer::worth::Worth;
use crate::games::junqi::piece::Rank;
use crate::rules::{Advice, Budget, Level};

fn advice(view: &JunqiView, level: Level) -> Advice<Action> {
    Junqi::think(view, &Budget::untimed(level), &mut Random::seed_from_u64(1)).unwrap()
}

pub fn choice(view: &JunqiView, level: Level) -> Action {
    advice(view, level).action
}

fn expert(game: &Junqi) -> String {
    choice(&game.view(Viewer::Seat(mover(game))), Level::Expert).to_string()
}

#[test]
fn every_level_takes_a_flag_that_it_can_see() {
    for variant in ["mode=dark", "mode=open"] {
        let view = position(variant, "Fb1 Ma6 Ld11 fd12 ga7 ka12").view(RED);
        for level in Level::ALL {
            let Advice { action, reason, .. } = advice(&view, level);
            assert_eq!((action.to_string().as_str(), &*reason.id), ("d11-d12", "junqi-why-flag"));
        }
    }
}

#[test]
fn it_saves_its_flag_before_it_takes_a_general() {
    let game = position("mode=open", "Fb1 Ce2 Ma6 fd12 lb2 ga7 ka12");
    assert_eq!(expert(&game), "e2-b2");
}

#[test]
fn it_bombs_a_marshal_and_not_a_lieutenant() {
    assert_eq!(
        expert(&position("mode=open", "Fb1 Xa6 Ge2 fd12 nd11 nc12 ne12 ma9 lc6 ka12")),
        "a6-a9"
    );
}

#[test]
fn it_clears_a_mine_and_takes_the_flag_behind_it() {
    let mut game = position("mode=open", "Fb1 Na1 Nb2 Nc1 Ea6 Mc9 fd12 nd11 nc12 ne12 lb3");
    for _ in 0..3 {
        let best = expert(&game);
        play(&mut game, &best);
    }
    assert_eq!(game.status(), Status::Over(crate::rules::Outcome::win(Seat::FIRST)));
}

#[test]
fn it_remembers_a_fight_and_answers_the_marshal_with_a_bomb() {
    let mut game = deployed("mode=dark", "DKEJG/X.K.X/ML.EB/C.D.C/JNBEK/NFNLL");
    play(&mut game, "c5-c4, e7-e6");
    assert_eq!(expert(&game), "e5-e6");
}

#[test]
fn even_easy_makes_no_attack_that_it_knows_to_be_hopeless() {
    let view = skirmish("La6 ma7").view(RED);
    for seed in 0..40 {
        let easy =
            Junqi::think(&view, &Budget::untimed(Level::Easy), &mut Random::seed_from_u64(seed));
        assert_ne!(easy.unwrap().action.to_string(), "a6-a7");
    }
}

#[test]
fn it_repeats_a_position_when_behind_and_not_when_ahead() {
    for (list, draws) in [("Lc4 mc9 ga12 da11", true), ("Mc4 Ge1 De2 lc9", false)] {
        let mut game = position("mode=open", &format!("Fb1 fd12 nd11 nc12 ne12 {list}"));
        play(&mut game, "c4-b3, c9-b8, b3-c4, b8-c8, c4-d3, c8-b8, d3-c4, b8-c9, c4-b3, c9-b8");
        assert_eq!(expert(&game) == "b3-c4", draws, "{list}");
    }
}

#[test]
fn a_repetition_is_seen_a_move_ahead() {
    let mut game = skirmish("");
    for step in ["e1-e2", "a12-a11", "e2-e1", "a11-a12", "e1-e2", "a12-a11", "e2-e1"] {
        assert!(!game.field.is_one_move_from_repetition(), "before {step}");
        play(&mut game, step);
    }
    assert!(game.field.is_one_move_from_repetition());
    play(&mut game, "a11-a12");
    assert_eq!(game.field.occurrences(), 3);
}

#[test]
fn a_piece_that_leaves_a_known_marshal_alone_is_hardly_a_bomb() {
    // Red's marshal takes two pieces, and then stands beside a9 while Blue does other things.
    let mut game = deployed("mode=dark", "MKEJG/X.K.X/DL.EB/C.D.C/JNBEK/NFNLL");
    play(&mut game, "a6-a7, c8-d8, a7-a8, d8-c8, e6-d5, c8-d8, c5-c4, d8-c9, c4-b3, c9-d8");
    let view = game.view(RED);
    let (plain, mut read) = (Beliefs::of(&view), Beliefs::of(&view));
    read.read_conduct(&view);
    let bomb = |beliefs: &Beliefs| beliefs.odds[Tag(point("a9"))][Rank::Bomb.index()];
    assert!(bomb(&read) < bomb(&plain) / 2.0, "{} {}", bomb(&read), bomb(&plain));
    let possible = |beliefs: &Beliefs| beliefs.odds.0.map(|odds| odds.map(|chance| chance > 0.0));
    assert_eq!(possible(&read), possible(&plain));
}

#[test]
fn enemy_bombs_are_feared_more_by_a_piece_that_has_shown_its_strength() {
    let view = deployed("mode=dark", PRESETS[0].1).view(RED);
    let beliefs = Beliefs::of(&view);
    let worth = Worth::new(&view, &beliefs.odds.0, &[], Colour::Red);
    let daring = Daring::new(&view, &beliefs, &worth, Colour::Red);
    let against_the_marshal = |attacker, victim| daring.of(attacker, Tag(point("e5")), victim);
    let [unknown, shown] =
        [None, Some(Rank::General)].map(|it| against_the_marshal(Rank::Bomb, it));
    assert!(unknown < 0.4 && shown > 2.0 * unknown, "{unknown} {shown}");
}

#[test]
fn it_answers_at_once_when_time_is_up() {
    let (view, asked) = (deployed("mode=dark", PRESETS[0].1).view(RED), Cell::new(0));
    let time_is_up = || asked.replace(asked.get() + 1) >= 3;
    let budget = Budget { level: Level::Expert, until_time_is_up: true, time_is_up: &time_is_up };
    let advice = Junqi::think(&view, &budget, &mut Random::seed_from_u64(0)).unwrap();
    assert!(view.actions().contains(&advice.action) && asked.get() < 100);
}

#[test]
fn a_threat_that_a_hint_names_could_be_carried_out() {
    let mut threats = 0;
    for seed in 0..12 {
        let mut game = Junqi::new(&options("mode=flip"), &mut Chance::seeded(seed)).unwrap();
        while game.field.end.is_none() && game.field.events.len() < 120 {
            let viewer = Viewer::Seat(mover(&game));
            let Advice { action, reason, .. } = advice(&game.view(viewer), Level::Easy);
            play(&mut game, &action.to_string());
            if let (Action::Move(_, to), "junqi-why-threat") = (action, &*reason.id) {
                let reason = reason.to_string();
                let prey = point(reason.trim_end_matches('.').rsplit(' ').next().unwrap());
                assert!(game.view(viewer).destinations(to).has(prey), "{action}: {reason}");
                threats += 1;
            }
        }
    }
    assert!(threats > 20, "{threats}");
}
