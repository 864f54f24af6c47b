//! Agreement with counts that another program confirmed.

use serde_json::Value;

use super::*;
use crate::rules::contract::outside_data;

fn data() -> Value {
    serde_json::from_str(&outside_data("junqi_perft.json")).unwrap()
}

fn sorted(texts: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut texts: Vec<_> = texts.into_iter().map(|text| text.to_string()).collect();
    texts.sort();
    texts
}

#[test]
#[ignore = "needs outside data"]
fn all_twelve_positions_agree_to_depth_four() {
    let data = data();
    let positions = data["positions"].as_array().unwrap();
    assert_eq!(positions.len(), 12);
    for entry in positions {
        let text = entry["position"].as_str().unwrap();
        for variant in ["mode=dark", "mode=open"] {
            let game = Junqi::from_text(&options(variant), text).unwrap();
            assert_eq!(game.to_text().as_deref(), Some(text));
            let legal = game.view(Viewer::Seat(mover(&game))).actions();
            assert_eq!(sorted(legal), sorted(entry["moves"].as_str().unwrap().split(' ')));
            let counts: Vec<_> = (1..=4).map(|depth| game.perft(depth)).collect();
            assert_eq!(Value::from(counts), entry["perft"], "{}", entry["name"]);
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_roads_and_railways_agree() {
    let data = data();
    let roads = |from: Point| from.neighbours() - from.rail_neighbours();
    let rails = |from: Point| from.rail_neighbours();
    for (name, ends) in [("rail_edges", rails as fn(_) -> _), ("road_edges", roads)] {
        let edges =
            |from| ends(from).filter(move |&to| from < to).map(move |to| Action::Move(from, to));
        let listed = data["graph"][name].as_array().unwrap().iter().filter_map(Value::as_str);
        assert_eq!(sorted(Points::ALL.flat_map(edges)), sorted(listed));
    }
}

#[test]
#[ignore = "needs outside data"]
fn shared_layouts_are_read_and_a_handout_of_many_is_refused_as_such() {
    let texts = outside_data("junqi_layout_texts.tsv");
    let rows = texts.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[0] != "caai").collect();
    assert_eq!(rows.len(), 45);
    for row in rows {
        let right = (row[3] != "refuse").then(|| format!("layout {}", row[3]));
        for line_end in ["/", "\r\n", " "] {
            let read = Junqi::read_layout(row[2].replace('/', line_end).as_bytes());
            assert_eq!(read.ok().map(|layout| layout.to_string()), right, "{row:?}");
        }
    }
    let folder = std::path::PathBuf::from(std::env::var_os("TURNHALL_DATA").unwrap());
    let handout = std::fs::read(folder.join("files/junqi_28_layouts_utf16.txt")).unwrap();
    let refusal = Junqi::read_layout(&handout).unwrap_err().to_string();
    assert!(refusal.contains("28 layouts"), "{refusal}");
}
