//! An event as files: all of it in JSON, and its standings in CSV. `docs/tournament-rules.md` has both.

use serde_json::{Value, json};

use super::formats::Format;
use super::roster::{Seed, Who};
use super::scoresheet::Pairing;
use super::state::Event;
use crate::words::{Language, Plain};

/// Without it a spreadsheet reads Chinese names in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn json(event: &Event) -> Value {
    let player = |(seed, _): (Seed, _)| json!({"id": id(event, seed), "seed": seed.number()});
    let standings = event.standings().into_iter().map(|standing| {
        json!({
            "id": id(event, standing.player),
            "rank": standing.rank,
            "points": standing.merit.points,
            "tiebreaks": standing.merit.tie_breaks,
        })
    });
    json!({
        "format": event.plan.format.key(),
        "finished": event.stage.finish().is_some(),
        "players": event.roster.iter().map(player).collect::<Value>(),
        "rounds": (1..=event.sheet.round).map(|number| round(event, number)).collect::<Value>(),
        "standings": standings.collect::<Value>(),
    })
}

fn round(event: &Event, number: usize) -> Value {
    let mut games: Vec<_> = event.sheet.in_round(number).collect();
    if event.plan.format == Format::Arena {
        games.sort_by_key(|game| (game.is_running(), game.result.map(|(_, at)| at)));
    } else {
        // A replay follows its draw.
        let paired = games.clone();
        let tie = |game: &Pairing| {
            paired.iter().position(|first| first.players.contains(&game.players[0]))
        };
        games.sort_by_key(|game| tie(game));
    }
    let games = games.into_iter().map(|game| {
        let played = game.result.is_some_and(|(result, _)| result.is_played());
        let table = game.table.filter(|_| played || game.is_running());
        json!({
            "seats": game.players.map(|player| id(event, player)),
            "points": game.points(),
            "played": played,
            "match": table.map(|table| table.to_string()),
        })
    });
    let byes = event.sheet.byes.iter().filter(|bye| bye.round == number).map(|bye| {
        let points = event.plan.format.bye_points();
        json!({"seats": [id(event, bye.player)], "points": [points], "played": false, "match": null})
    });
    games.chain(byes).collect()
}

pub fn csv(event: &Event, language: Language) -> Vec<u8> {
    let mut file = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let tie_breaks = event.plan.format.tie_breaks().iter().map(|tie_break| tie_break.key());
    let headings: Vec<_> =
        ["rank", "id", "name", "seed", "points"].into_iter().chain(tie_breaks).collect();
    let written = file.write_record(headings).and_then(|()| {
        event.standings().into_iter().try_for_each(|standing| {
            let (player, merit) = (standing.player, standing.merit);
            let name = inert(event.roster[player].who.name().word(&Plain(language)));
            let who = (id(event, player), name, player.number());
            file.serialize((standing.rank, who, merit.points, merit.tie_breaks))
        })
    });
    written.ok().and(file.into_inner().ok()).expect("rows of one length are written to memory")
}

/// Text that no spreadsheet takes for a formula.
fn inert(text: String) -> String {
    let signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_risky = text.trim_start().starts_with(signs) || text.starts_with(char::is_control);
    if is_risky { format!("'{text}") } else { text }
}

fn id(event: &Event, player: Seed) -> String {
    match &event.roster[player].who {
        Who::Person { id, .. } => id.to_string(),
        Who::Computer { number, level } => format!("computer-{number}-{level}"),
        Who::Anonymous => format!("anonymous-{}", player.number()),
    }
}
