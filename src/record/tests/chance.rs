//! The worked example of `docs/chance.md`, whose values were computed by the Python on that page.

use serde_json::Value;

use crate::games;
use crate::record::Record;
use crate::rules::contract::setup;
use crate::rules::{LogEntry, Match, Secret, Setup, Time, Viewer};

fn documented(row: &str) -> &'static str {
    let page = include_str!("../../../docs/chance.md");
    let line = page.lines().find(|line| line.starts_with(&format!("| {row} |"))).unwrap();
    line.rsplit('`').nth(1).unwrap()
}

fn secret() -> Secret {
    serde_json::from_value(documented("Secret").into()).unwrap()
}

/// Each `field` among the actions of a short match with the example's secret.
fn drawn(game: &str, variant: &str, field: &str) -> Vec<Value> {
    let setup = Setup { secret: secret(), ..setup(games::find(game).unwrap(), variant, 0) };
    let mut game = Match::start(setup, Time(0)).unwrap();
    for _ in 0..10 {
        let seat = game.to_move().iter().next().unwrap();
        game.play(seat, &game.view(Viewer::Seat(seat)).legal()[0].0, Time(0)).unwrap();
    }
    game.declare(LogEntry::Abort, Time(0)).unwrap();
    let record = Record::of("", &game, Vec::new()).unwrap();
    record.actions.iter().filter_map(|action| action.0.get(field).cloned()).collect()
}

#[test]
fn the_commitment_and_the_pledge_are_as_documented() {
    assert_eq!(secret().commitment(), documented("Commitment"));
    assert_eq!(secret().pledge("a1 b3 c2"), documented("Pledge of `a1 b3 c2`"));
}

#[test]
fn the_dice_are_as_documented() {
    let dice: Vec<_> = drawn("aeroplane", "", "die").iter().map(Value::to_string).collect();
    assert_eq!(dice[..5].join(" "), documented("First five dice"));
}

#[test]
fn the_deal_is_as_documented() {
    assert_eq!(drawn("junqi", "mode=flip", "deal"), [documented("Flip Junqi's deal")]);
}
