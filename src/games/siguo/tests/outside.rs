//! Agreement with other programs' counts, and with games that people played.

use serde_json::{Value, json};

use super::*;
use crate::rules::contract::outside_data;

fn data() -> Value {
    serde_json::from_str(&outside_data("siguo_perft.json")).unwrap()
}

fn sorted(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut words: Vec<_> = words.into_iter().map(|word| word.to_string()).collect();
    words.sort();
    words
}

fn listed(list: &Value) -> Vec<String> {
    sorted(list.as_str().unwrap().split(' '))
}

fn board_of(text: &str) -> &str {
    text.split_once(' ').unwrap().0
}

#[test]
#[ignore = "needs outside data"]
fn all_eleven_positions_agree_to_depth_four() {
    let data = data();
    let positions = data["positions"].as_array().unwrap();
    assert_eq!(positions.len(), 11);
    for entry in positions {
        let (name, text) = (&entry["name"], entry["position"].as_str().unwrap());
        let game = position(Mode::Dark, text);
        assert_eq!(game.to_text().as_deref(), Some(text));
        let counts: Vec<_> = (1..=4).map(|depth| game.perft(depth)).collect();
        assert_eq!(Value::from(counts), entry["perft"], "{name}");
        let after = |text: &str| {
            let mut next = game.clone();
            play(&mut next, text);
            next
        };
        let legal = sorted(game.view(Viewer::Seat(mover(&game))).actions());
        assert_eq!(legal, listed(&entry["moves"]), "{name}");
        let divided = legal.iter().map(|text| format!("{text}:{}", after(text).count_lines(1)));
        assert_eq!(sorted(divided), listed(&entry["divide_2"]), "{name}");
        for (text, expected) in entry["after"].as_object().into_iter().flatten() {
            let (next, outcome) = (after(text), after(text).field.outcome());
            let found = json!({
                "board": board_of(&next.to_text().unwrap()),
                "to_move": outcome.is_none().then_some(next.field.to_move),
                "places": outcome.as_ref().and_then(Outcome::places),
            });
            assert_eq!(found, *expected, "{name} after {text}");
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_points_roads_and_railways_agree() {
    let graph = &data()["graph"];
    let sets =
        [("points", Point::ALL), ("camps", Point::CAMPS), ("headquarters", Point::HEADQUARTERS)];
    for (name, points) in sets {
        assert_eq!(sorted(points), listed(&graph[name]), "{name}");
    }
    let roads = |from: Point| from.neighbours() - from.rail_neighbours();
    for (name, ends) in
        [("rail_edges", Point::rail_neighbours as fn(_) -> _), ("road_edges", roads)]
    {
        let edges = Point::ALL.flat_map(|from| ends(from).map(move |to| Action::Move(from, to)));
        let both_ways = listed(&graph[name]).into_iter().flat_map(|edge| {
            let (one, other) = edge.split_once('-').unwrap();
            [format!("{one}-{other}"), format!("{other}-{one}")]
        });
        assert_eq!(sorted(edges), sorted(both_ways), "{name}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn two_thousand_real_games_replay_to_their_board_and_places() {
    let games = outside_data("siguo_qq_games.tsv");
    assert_eq!(games.lines().skip(1).count(), 2000);
    for (number, row) in games.lines().enumerate().skip(1) {
        let [layouts, events, board, places] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("game {number} lacks a column");
        };
        let mut game = refereed("mode=dark", layouts.split(' '));
        for event in events.split(' ') {
            let to_move = game.to_move().iter().next();
            let to_move = to_move.unwrap_or_else(|| panic!("game {number} ends before {event}"));
            let taken = match event.strip_prefix("resign") {
                Some(who) => {
                    game.declare(LogEntry::Forfeit { seat: seat(who.parse().unwrap()) }, Time(0))
                }
                None if event == "timeout" => {
                    game.declare(LogEntry::Timeout { seat: to_move }, Time(0))
                }
                None => game.play(to_move, event, Time(0)),
            };
            taken.unwrap_or_else(|refusal| panic!("game {number}, {event}: {refusal}"));
        }
        assert_eq!(board_of(&game.position().to_text().unwrap()), board, "game {number}");
        let places = places.split(',').map(|place| place.parse().unwrap()).collect();
        assert_eq!(game.ending().unwrap().outcome, Outcome::Places(places), "game {number}");
    }
}
