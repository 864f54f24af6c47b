//! Every game can be played by tapping its picture.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::games::ALL;
use crate::rules::contract::setup;
use crate::rules::{Look, Match, Random, Region, Tap, Time, View, Viewer};

const MOVES: usize = 12;

/// Taps regions at random until one plays a move.
fn tap(view: &dyn View, random: &mut Random) -> Option<(Region, String)> {
    let mut draft = String::new();
    for _ in 0..100 {
        let region =
            view.regions(&Look { draft: &draft, ..Look::default() }).choose(random)?.clone();
        match &region.tap {
            Tap::Play(_) => return Some((region, draft)),
            Tap::Step(next) => draft.clone_from(next),
            Tap::Note(_) | Tap::Off => panic!("a region that does nothing: {region:?}"),
        }
    }
    None
}

/// A picture of part of a board follows the play.
fn has_scrolled(before: &dyn View, after: &dyn View, look: &Look) -> bool {
    let old = before.regions(look);
    let has_moved = |new: &Region| old.iter().any(|it| it.tap == new.tap) && !old.contains(new);
    after.regions(look).iter().any(has_moved)
}

#[test]
fn a_region_plays_a_legal_move_that_shows_where_it_was_tapped() {
    for &kind in ALL {
        for variant in kind.shared_tests().variants {
            let (mut random, mut tapped) = (Random::seed_from_u64(0), 0);
            let mut game = Match::start(setup(kind, variant, 0), Time(0)).unwrap();
            for number in 0..MOVES {
                let Some(seat) = game.to_move().iter().next() else { break };
                let before = game.view(Viewer::Seat(seat));
                let legal: Vec<_> = before.legal().into_iter().map(|(text, _)| text).collect();
                let is_set_up = game.position().preparing() && number > 0;
                let chosen = tap(before.shown(), &mut random).filter(|_| !is_set_up);
                let Some((Region { area, tap: Tap::Play(text) }, draft)) = chosen else {
                    game.play(seat, &legal[0], Time(0)).unwrap();
                    continue;
                };
                assert!(legal.contains(&text), "{} {variant}: {text}", kind.info.name);
                game.play(seat, &text, Time(0)).unwrap();
                let look = Look { draft: &draft, ..Look::default() };
                let after = game.view(Viewer::Seat(seat));
                let [old, new] =
                    [&before, &after].map(|view| view.shown().picture(&look).crop(area));
                let is_shown = old != new || has_scrolled(before.shown(), after.shown(), &look);
                assert!(is_shown, "{} {variant}: {text} is not at {area:?}", kind.info.name);
                tapped += 1;
            }
            assert!(tapped >= 2, "{} {variant}", kind.info.name);
        }
    }
}

#[test]
fn the_public_picture_takes_taps_unless_the_players_have_their_own() {
    for &kind in ALL {
        for variant in kind.shared_tests().variants {
            let game = Match::start(setup(kind, variant, 0), Time(0)).unwrap();
            let regions = game.view(Viewer::Public).shown().regions(&Look::default());
            assert_eq!(
                regions.is_empty(),
                game.terms().private_views,
                "{} {variant}",
                kind.info.name
            );
        }
    }
}
