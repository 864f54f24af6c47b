//! Tables at which people have partners.

use super::*;
use crate::rules::Level;

fn refusal(refused: Result<(), Rejection>) -> String {
    match refused {
        Err(Rejection::Refused(phrase)) => phrase.id.into(),
        other => panic!("{other:?} is no refusal"),
    }
}

#[test]
fn those_who_only_join_take_the_seats_in_order() {
    let mut scene = Scene::opened("siguo 2m", None);
    (1..4).for_each(|number| scene.apply(Act::Join(person(number))).unwrap());
    assert_eq!(Scene::order(&scene.table), [0, 1, 2, 3]);
}

#[test]
fn people_choose_and_change_sides_while_there_is_room() {
    let mut scene = Scene::opened("siguo 2m", None);
    scene.apply(Act::JoinSide(person(1), 0)).unwrap();
    for side in [0, 2, usize::MAX] {
        assert_eq!(refusal(scene.apply(Act::JoinSide(person(2), side))), "side-full");
    }
    assert_eq!(refusal(scene.apply(Act::JoinSide(person(1), 0))), "already-seated");
    for (number, side) in [(0, 1), (2, 0), (3, 1)] {
        scene.apply(Act::JoinSide(person(number), side)).unwrap();
    }
    assert_eq!(Scene::order(&scene.table), [0, 1, 3, 2]);
    let mut duel = Scene::opened("gomoku 2m", None);
    assert_eq!(refusal(duel.apply(Act::JoinSide(person(1), 1))), "no-partners");
}

#[test]
fn a_partner_sits_opposite_whichever_seat_the_host_gets() {
    let mut hosts_seats = std::collections::BTreeSet::new();
    for seat_choice in [SeatChoice::Second].into_iter().chain([SeatChoice::Random; 80]) {
        let opening = Opening {
            partner: Some(person(1)),
            opponent: Some(person(2)),
            computer: Some(Level::Easy),
            seat_choice,
            ..Scene::opening()
        };
        let (table, effects) = Table::open(&arrangement("siguo 2m"), opening, Time(0)).unwrap();
        let mut scene = Scene { table, effects, now: Time(0) };
        (1..3).for_each(|number| scene.apply(Act::Join(person(number))).unwrap());
        let [host, partner] =
            [0, 1].map(|number| scene.table.players.seat_of(person(number).id).unwrap().index());
        assert!(scene.table.stage.in_play().is_some() && partner == (host + 2) % 4);
        assert!(seat_choice == SeatChoice::Random || host == 1);
        hosts_seats.insert(host);
    }
    assert_eq!(hosts_seats.len(), 4);
}

#[test]
fn computers_fill_the_seats_that_each_side_has_left() {
    for (side, computers) in [(0, [false, true, false, true]), (1, [false, false, true, true])] {
        let mut scene = Scene::opened("siguo 2m", None);
        scene.apply(Act::JoinSide(person(1), side)).unwrap();
        scene.act(0, Action::Fill(Level::Easy));
        assert!(scene.table.players.iter().map(|it| it.computer().is_some()).eq(computers));
    }
}

#[test]
fn only_those_still_in_agree_a_draw_and_a_rematch_keeps_the_partners() {
    let mut scene = Scene::paired("siguo 2m");
    scene.play_until(crate::rules::Match::under_way);
    scene.act(2, Action::Leave);
    for number in [0, 1, 3] {
        scene.act(number, Action::Propose(crate::table::Proposal::Draw));
    }
    assert_eq!(scene.places(), Some([1; 4].as_slice()));
    let (rematch, _) = scene.table.start_rematch(TableId::random(), None, scene.now).unwrap();
    assert_eq!(Scene::order(&rematch), [1, 2, 3, 0]);
}
