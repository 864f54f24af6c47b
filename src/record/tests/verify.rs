use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use super::{every_variant, finished, played};
use crate::games;
use crate::record::{Player, Record};
use crate::rules::contract::seeded_cases;
use crate::rules::{Level, LogEntry, Match, Seat, Time};

fn record(game: &Match) -> Value {
    let players = [
        Player::Person { id: 80_351_110_224_678_912, name: "ann".to_owned() },
        Player::Computer(Level::Hard),
        Player::Anonymous,
        Player::Anonymous,
    ];
    let record = Record::of("k3f9x2", game, players[..game.terms().seats].to_vec()).unwrap();
    serde_json::from_str(&record.to_json()).unwrap()
}

/// What a forger would hand in, since anyone can drop the checksums.
fn forged(game: &Match) -> Value {
    let mut record = record(game);
    record.as_object_mut().unwrap().remove("checksums");
    record
}

fn flaw(record: &Value) -> String {
    Record::verify(&record.to_string()).unwrap_err().to_string()
}

#[track_caller]
fn assert_flaw(record: &Value, start: &str) {
    let flaw = flaw(record);
    assert!(flaw.starts_with(start), "{flaw}");
}

/// The number of the first action that has `field`, and that field.
fn first_with<'a>(record: &'a mut Value, field: &str) -> (usize, &'a mut Value) {
    let actions = (1..).zip(record["actions"].as_array_mut().unwrap());
    { actions }.find_map(|(number, action)| Some((number, action.get_mut(field)?))).unwrap()
}

fn five_in_a_row() -> Match {
    let mut game = played(games::find("gomoku").unwrap(), "", 0, 0);
    for (index, point) in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"].iter().enumerate()
    {
        game.play(Seat::at(index % 2), point, Time(1_798_192_803_120)).unwrap();
    }
    game
}

#[test]
fn a_record_has_the_published_shape() {
    let mut record = forged(&five_in_a_row());
    record["actions"].as_array_mut().unwrap().truncate(1);
    let published = json!({
        "format": 1, "id": "k3f9x2", "game": "gomoku", "rules_version": 1,
        "options": {"rule": "freestyle", "size": 15, "opening": "free"},
        "players": [{"id": "80351110224678912", "name": "ann"}, {"computer": "hard"}],
        "actions": [{"seat": 1, "move": "h8", "at": "2026-12-25T10:00:03.120Z"}],
        "result": {"places": [1, 2], "reason": "rules"}
    });
    assert_eq!(record, published);
}

#[test]
fn a_match_still_being_played_has_no_record() {
    assert!(Record::of("k3f9x2", &played(games::ALL[0], "", 0, 3), Vec::new()).is_none());
}

#[test]
fn every_variant_verifies_however_it_ends() {
    let seat = Seat::FIRST;
    for (kind, variant) in every_variant() {
        let mut endings = vec![played(kind, variant, 1, usize::MAX)];
        for (entries, entry) in
            [(0, LogEntry::Abort), (0, LogEntry::Forfeit { seat }), (40, LogEntry::Agreement)]
        {
            let mut game = played(kind, variant, 2, entries);
            endings.extend(game.declare(entry, Time(0)).is_ok().then_some(game));
        }
        let mut idle = played(kind, variant, 3, 40);
        while let Some(seat) = idle.to_move().iter().next() {
            idle.declare(LogEntry::Timeout { seat }, Time(0)).unwrap();
        }
        for game in endings.iter().chain([&idle]).filter(|game| game.ending().is_some()) {
            let verified = Record::verify(&record(game).to_string());
            assert!(verified.is_ok(), "{} {variant}: {verified:?}", kind.info.name);
        }
    }
}

#[test]
fn undoing_and_resigning_are_events() {
    let mut game = played(games::find("reversi").unwrap(), "", 1, 6);
    game.declare(LogEntry::Undo { seat: Seat::FIRST }, Time(0)).unwrap();
    game.declare(LogEntry::Forfeit { seat: Seat::FIRST }, Time(0)).unwrap();
    let (record, at) = (record(&game), "1970-01-01T00:00:00.000Z");
    assert_eq!(record["actions"][5], json!({"event": "undo", "seat": 1, "at": at}));
    assert_eq!(record["actions"][6], json!({"event": "forfeit", "seat": 1, "at": at}));
    assert_eq!(record["result"], json!({"places": [2, 1], "reason": "resignation"}));
    Record::verify(&record.to_string()).unwrap();
}

#[test]
fn a_deployment_is_each_seats_final_layout_and_ready() {
    let mut game = played(games::find("junqi").unwrap(), "mode=dark", 1, 0);
    for (seat, text) in [(0, "shuffle"), (0, "shuffle"), (0, "ready"), (1, "ready")] {
        game.play(Seat::at(seat), text, Time(0)).unwrap();
    }
    game.declare(LogEntry::Abort, Time(0)).unwrap();
    let record = record(&game);
    for seat in [1, 2] {
        let own = record["actions"].as_array().unwrap().iter().filter(|it| it["seat"] == seat);
        let words: Vec<_> = own.filter_map(|it| it["move"].as_str()?.split(' ').next()).collect();
        assert_eq!(words, ["layout", "ready"], "seat {seat}");
    }
}

#[test]
fn a_cooperative_result_says_whether_the_field_was_cleared() {
    let result = &record(&finished("minesweeper", "mode=coop"))["result"];
    assert_eq!(*result, json!({"places": null, "reason": "rules", "cleared": false}));
}

#[test]
fn an_illegal_move_is_named_by_its_number() {
    for (field, value, told) in [
        ("move", json!("h8"), "Action 4 (seat 2, h8) is wrong."),
        ("move", json!("z99"), "Action 4 (seat 2, z99) is wrong."),
        ("seat", json!(1), "Action 4 (seat 1, a2) is wrong."),
        ("seat", json!(3), "Action 4 (seat 3, a2) is wrong. The match has only 2 seats."),
        ("at", json!("noon"), "Action 4 (seat 2, a2) is wrong. Its “at” should be a time"),
    ] {
        let mut record = forged(&five_in_a_row());
        record["actions"][3][field] = value;
        assert_flaw(&record, told);
    }
}

#[test]
fn a_move_changed_to_another_legal_one_fails_its_checksum() {
    let mut record = record(&five_in_a_row());
    record["actions"][3]["move"] = json!("o15");
    assert_flaw(&record, "Action 4 (seat 2, o15) is wrong. It does not match its checksum");
}

#[test]
fn a_missing_or_extra_action_is_found() {
    let mut record = forged(&five_in_a_row());
    let last = record["actions"].as_array_mut().unwrap().pop().unwrap();
    assert_flaw(&record, "The record stops after 8 actions");
    record["actions"].as_array_mut().unwrap().extend([last.clone(), last]);
    assert_flaw(&record, "Action 10 (seat 1, l8) is wrong. The match was already over.");
}

#[test]
fn a_changed_heading_or_result_is_found() {
    for (pointer, value, told) in [
        ("/result/places", json!([2, 1]), "The result is wrong"),
        ("/result/reason", json!("timeout"), "The result is wrong"),
        ("/players/0/name", json!("bo"), "The id, game, options or players differ"),
        ("/players", json!([]), "The match has 2 seats, but the record names 0"),
        ("/options/size", json!(99), "The options are wrong"),
        ("/game", json!("chess"), "The record is of \"chess\""),
        ("/rules_version", json!(99), "The match followed version 99"),
        ("/format", json!(2), "The record is in format 2"),
    ] {
        let mut record = record(&five_in_a_row());
        *record.pointer_mut(pointer).unwrap() = value;
        assert_flaw(&record, told);
    }
}

#[test]
fn a_changed_die_is_told_what_the_secret_gives() {
    let mut record = forged(&finished("aeroplane", "planes=2"));
    let (number, die) = first_with(&mut record, "die");
    let rolled = die.as_u64().unwrap();
    *die = json!(rolled % 6 + 1);
    let why = format!("The die does not follow from the secret, which gives {rolled}.");
    assert_eq!(flaw(&record), format!("Action {number} (seat 1, roll) is wrong. {why}"));
}

#[test]
fn a_changed_secret_fails_its_commitment_or_else_its_draws() {
    for (game, variant) in [("aeroplane", ""), ("junqi", "mode=flip"), ("minesweeper", "")] {
        let mut record = forged(&finished(game, variant));
        let other = played(games::ALL[0], "", 99, 0).setup().secret;
        record["chance"]["secret"] = json!(other.hex());
        assert_flaw(&record, "The secret does not match the commitment");
        record["chance"]["commitment"] = json!(other.commitment());
        assert_flaw(&record, "Action ");
        record.as_object_mut().unwrap().remove("chance");
        assert_flaw(&record, "The match has chance, but the record lacks");
    }
}

#[test]
fn another_mine_field_breaks_the_pledge() {
    let mut record = forged(&finished("minesweeper", ""));
    let mut other = forged(&played(games::find("minesweeper").unwrap(), "", 2, usize::MAX));
    let (number, field) = first_with(&mut record, "field");
    *field = first_with(&mut other, "field").1.take();
    assert_flaw(&record, &format!("Action {number} "));
    assert!(flaw(&record).ends_with("does not match its pledge."));
}

#[test]
fn a_tool_that_sorts_keys_and_indents_changes_nothing() {
    let mut record = record(&finished("aeroplane", "planes=2"));
    record.sort_all_objects();
    Record::verify(&format!("{record:#}").replace('\n', "\r\n")).unwrap();
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    let text = format!("{:#}", record(&five_in_a_row()));
    for length in 1..text.len() {
        let flaw = Record::verify(&text[..length]).unwrap_err().to_string();
        assert!(flaw.starts_with("The file is cut short"), "{length}: {flaw}");
    }
}

#[test]
fn a_foreign_file_is_called_foreign() {
    for text in ["(;GM[4]SZ[15])", "[1, 2]", r#"{"name": "package"}"#] {
        let flaw = Record::verify(text).unwrap_err().to_string();
        assert!(flaw.starts_with("This is not a match record"), "{flaw}");
    }
    assert_eq!(Record::verify(" \n").unwrap_err().to_string(), "The file is empty.");
}

static SHORT_RECORDS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let short = |(kind, variant)| {
        let mut game = played(kind, variant, 1, 12);
        let _ = game.declare(LogEntry::Abort, Time(0));
        forged(&game)
    };
    every_variant().map(short).collect()
});

/// A JSON pointer to each value inside `value`.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let inside: Vec<_> = match value {
        Value::Array(items) => {
            (0..).zip(items).map(|(at, it)| (format!("{path}/{at}"), it)).collect()
        }
        Value::Object(map) => map.iter().map(|(key, it)| (format!("{path}/{key}"), it)).collect(),
        _ => Vec::new(),
    };
    inside.into_iter().flat_map(|(path, it)| [pointers(it, &path), vec![path]].concat()).collect()
}

fn odd_values() -> impl Strategy<Value = Value> {
    let event = "start|forfeit|timeout|return|undo|hint|routine|credit|agreement|abort";
    prop_oneof![
        Just(Value::Null),
        (0..40).prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        "\\PC{0,12}|[a-z][0-9]{1,2}|[*./0-9]{0,99}".prop_map(Value::from),
        (event, 1..5, any::<u64>()).prop_map(|(event, seat, millis)| {
            let at = "9999-12-31T23:59:59Z";
            json!({"event": event, "seat": seat, "on": true, "millis": millis, "at": at})
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, ..seeded_cases() })]

    #[test]
    fn no_text_passes_for_a_record(text in "[\\PC{}\\[\\]\":,]{0,60}") {
        prop_assert!(Record::verify(&text).is_err());
    }

    #[test]
    fn no_edit_panics(which: Index, place: Index, other: Index, odd in prop::option::of(odd_values())) {
        let mut record = which.get(&SHORT_RECORDS).clone();
        let pointers = pointers(&record, "");
        let value = odd.unwrap_or_else(|| record.pointer(other.get::<String>(&pointers)).unwrap().clone());
        *record.pointer_mut(place.get::<String>(&pointers)).unwrap() = value;
        let told = Record::verify(&record.to_string())
            .map_or_else(|flaw| flaw.to_string(), |verified| verified.to_string());
        prop_assert!(told.ends_with('.'), "{told}");
    }
}

#[test]
fn a_voided_result_says_so_and_any_other_is_silent() {
    let record = Record::of("k3f9x2", &five_in_a_row(), vec![Player::Anonymous; 2]).unwrap();
    let told = |record: &Record| Record::verify(&record.to_json()).unwrap().to_string();
    assert!(!record.to_json().contains("void") && !told(&record).contains("void"));
    let voided = record.voided();
    assert!(voided.to_json().contains("\n  \"voided\": true,\n"));
    assert!(told(&voided).ends_with("That result was voided, and counts for nothing."));
}

#[test]
fn a_record_longer_than_any_match_is_refused_unplayed() {
    let mut record = forged(&five_in_a_row());
    record["actions"] = json!(vec![json!({"event": "undo"}); 30_001]);
    assert_flaw(&record, "The record has 30001 actions, and no match has more than 30000.");
}
