use super::{Scene, person};
use crate::rules::{Level, Match, Seat};
use crate::table::{Act, Action, Closure, Effect, Nudge, Presence, Rejection};

#[test]
fn an_invitation_is_an_effect_and_so_is_taking_it_up() {
    let (host, invitee) = (person(0).id, person(1));
    let mut scene = Scene::opened("reversi 2m", Some(1));
    let invite = Effect::Invite { host, invitee: invitee.clone() };
    assert_eq!(scene.effects, [Effect::Admit(host), invite, Effect::Show]);
    scene.apply(Act::Join(invitee.clone())).unwrap();
    let accept = Effect::Accept { host, invitee: invitee.id };
    assert_eq!(scene.effects, [Effect::Admit(invitee.id), accept, Effect::Show]);
    assert!(scene.table.stage.in_play().is_some());
}

#[test]
fn those_who_sat_down_long_ago_must_press_ready_or_lose_their_seats() {
    let mut scene = Scene::opened("reversi 2m", None);
    scene.pass(121);
    scene.apply(Act::Join(person(1))).unwrap();
    let host = &scene.table.players[Seat::FIRST];
    assert_eq!((host.presence, host.call.nudge), (Presence::Unready, Some(Nudge::Ping)));
    scene.pass(180);
    assert_eq!(Scene::order(&scene.table), [1]);
    scene.pass(1_800);
    assert_eq!((scene.table.stage.closure(), scene.table.wake_at), (Some(Closure::Expired), None));
}

#[test]
fn computers_make_a_match_unrated_and_are_set_thinking() {
    let mut scene = Scene::opened("reversi 2m", None);
    scene.act(0, Action::Fill(Level::Easy));
    scene.act(0, Action::Move("f5".into(), None));
    assert_eq!(scene.effects, [Effect::Think(Seat::SECOND, Level::Easy), Effect::Show]);
    assert!(!scene.table.rated);
}

#[test]
fn an_act_that_changes_nothing_keeps_the_revision_and_has_no_effects() {
    let mut scene = Scene::paired("reversi 2m");
    let revision = scene.table.revision;
    scene.pass(1);
    assert_eq!((scene.table.revision, &scene.effects[..]), (revision, &[][..]));
    assert_eq!(scene.try_act(0, Action::StandUp), Err(Rejection::Stale));
}

#[test]
fn one_of_four_who_leaves_at_once_leaves_three_to_play() {
    let mut scene = Scene::paired("aeroplane 2m players=4");
    scene.act(2, Action::Leave);
    assert!(scene.table.stage.in_play().is_some());
}

#[test]
fn a_player_who_is_home_may_leave_and_keeps_their_place() {
    let mut scene = Scene::paired("aeroplane 2m players=3 planes=2 rules=quick");
    let home = |game: &Match| game.seats().find(|seat| !game.is_in(*seat));
    scene.play_until(|game| home(game).is_some());
    let winner = home(scene.table.stage.in_play().unwrap()).unwrap();
    scene.act(winner.index(), Action::Leave);
    assert_eq!(scene.table.players[winner].presence, Presence::Gone);
    assert_eq!(scene.refusal(winner.index(), Action::Leave), "already-out");
    scene.play_until(|_| false);
    assert_eq!(scene.places().unwrap()[winner.index()], 1);
}
