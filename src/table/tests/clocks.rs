use super::Scene;
use crate::rules::{Match, Seat, Time};
use crate::table::{Act, Effect, Nudge, Outage};

fn deadline(scene: &Scene) -> Time {
    scene.table.stage.in_play().unwrap().turn(Seat::FIRST).unwrap().deadline
}

#[test]
fn a_silent_player_is_pinged_then_warned_then_loses() {
    let mut scene = Scene::paired("reversi 2m");
    scene.play_until(Match::under_way);
    for (second, nudge) in [(20, Some(Nudge::Ping)), (90, Some(Nudge::Warning)), (120, None)] {
        scene.now = scene.table.wake_at.unwrap();
        scene.pass(0);
        let call = scene.table.players[Seat::FIRST].call;
        assert_eq!((scene.now, call.nudge), (Time(1_000 * second), nudge));
    }
    assert_eq!(scene.places().unwrap(), [2, 1]);
}

#[test]
fn an_outage_is_given_back_once() {
    let mut scene = Scene::paired("reversi 2m");
    scene.now = Time(15_000);
    let outage = Outage { began: Time(10_000), ended: scene.now, holds: false };
    for _ in 0..2 {
        scene.apply(Act::CatchUp(vec![outage])).unwrap();
        assert_eq!(deadline(&scene), Time(125_000));
    }
}

#[test]
fn after_a_long_outage_a_short_clock_stands_still_until_its_boards_are_shown() {
    let mut scene = Scene::paired("reversi 2m");
    scene.now = Time(600_000);
    scene
        .apply(Act::CatchUp(vec![Outage { began: Time(10_000), ended: scene.now, holds: true }]))
        .unwrap();
    assert_eq!((scene.table.wake_at, &scene.effects[..]), (None, &[][..]));
    scene.pass(300);
    scene.apply(Act::Resume(scene.now)).unwrap();
    assert_eq!((deadline(&scene), &scene.effects[..]), (Time(1_010_000), &[Effect::Show][..]));
}

#[test]
fn a_lobby_waits_out_an_outage() {
    let mut scene = Scene::opened("reversi 2m", None);
    scene.now = Time(3_600_000);
    scene
        .apply(Act::CatchUp(vec![Outage { began: Time(0), ended: scene.now, holds: true }]))
        .unwrap();
    assert_eq!(scene.table.wake_at, Some(Time(5_400_000)));
}
