use super::Scene;
use crate::ids::TableId;
use crate::rules::Match;
use crate::table::{Action, Effect, Proposal, Series, Table};
use crate::words::Language;

const DRAW: Action = Action::Propose(Proposal::Draw);
const REMATCH: Action = Action::Propose(Proposal::Rematch);

fn three_under_way() -> Scene {
    let mut scene = Scene::paired("aeroplane 2m players=3 planes=2 rules=quick");
    scene.play_until(|game| game.log().len() > 20);
    scene
}

#[test]
fn a_draw_takes_only_those_who_are_still_playing() {
    let mut scene = three_under_way();
    let home = |game: &Match| game.seats().position(|seat| !game.is_in(seat));
    scene.play_until(|game| home(game).is_some());
    let winner = home(scene.table.stage.in_play().unwrap()).unwrap();
    assert_eq!(scene.refusal(winner, DRAW), "already-out");
    (0..3).filter(|other| *other != winner).for_each(|other| scene.act(other, DRAW));
    let mut expected = [2; 3];
    expected[winner] = 1;
    assert_eq!(scene.places().unwrap(), expected);
}

#[test]
fn a_draw_that_two_have_agreed_is_carried_when_the_third_resigns() {
    let mut scene = three_under_way();
    scene.act(0, DRAW);
    scene.act(1, DRAW);
    scene.act(2, Action::Leave);
    assert_eq!(scene.places().unwrap(), [1, 1, 3]);
    assert_eq!(scene.effects, [Effect::Score, Effect::Show]);
}

#[test]
fn an_offer_goes_with_the_seat_that_made_it() {
    let mut scene = three_under_way();
    scene.act(0, DRAW);
    scene.act(1, DRAW);
    scene.act(0, Action::Leave);
    assert!(scene.table.stage.in_play().is_some() && scene.table.stage.offer().is_none());
}

fn rematch(scene: &mut Scene, language: Option<Language>) -> Table {
    scene.act(0, REMATCH);
    assert!(!scene.effects.contains(&Effect::Rematch));
    scene.act(1, REMATCH);
    assert!(scene.effects.contains(&Effect::Rematch));
    scene.table.start_rematch(TableId::random(), language, scene.now).unwrap().0
}

#[test]
fn a_rematch_swaps_the_seats_carries_the_score_and_speaks_the_rooms_language() {
    let mut scene = Scene::paired("reversi 2m");
    scene.play_until(Match::under_way);
    scene.act(1, Action::Leave);
    let next = rematch(&mut scene, Some(Language::Simplified));
    assert_eq!((Scene::order(&next), next.series()), (vec![1, 0], Series([0, 2, 0, 0])));
    assert_eq!(next.language, Language::Simplified);
    assert_eq!(scene.refusal(0, REMATCH), "rematch-made");
}

#[test]
fn a_rematch_of_a_match_that_was_called_off_keeps_the_seats() {
    let mut scene = Scene::paired("reversi 2m");
    scene.act(1, Action::Leave);
    assert_eq!(Scene::order(&rematch(&mut scene, None)), [0, 1]);
}
