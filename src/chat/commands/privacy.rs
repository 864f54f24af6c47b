//! `/privacy`: a copy of what is stored about the caller, and its deletion.

use std::future::ready;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::export::record;
use super::{Command, Scope};
use crate::chat::Visibility;
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::hall::Error;
use crate::ids::PersonId;
use crate::line::Line;
use crate::puzzle::Attempt;
use crate::review::OutsideReview;
use crate::rules::{Look, Tone, Viewer};
use crate::store::{Found, Page};
use crate::table::Table;
use crate::words::say;

/// Bytes of match records in an export, which must stay within Discord's upload limit.
const RECORDS_SIZE: usize = 6_000_000;
const EVERYTHING: Page = Page { number: 0, size: 100_000 };

/// All that is stored about one person.
#[derive(Serialize)]
struct Stored {
    #[serde(flatten)]
    rest: Value,
    matches: Vec<Box<RawValue>>,
}

pub fn command() -> Command {
    let export = Command::under("privacy", "export", |cx, ()| {
        Box::pin(cx.in_lane(Visibility::Ephemeral, export(cx)))
    });
    let delete =
        Command::under("privacy", "delete", |cx, ()| Box::pin(ready(Ok(ask_to_erase(cx)))));
    Command::group("privacy", Scope::Anywhere, vec![export, delete])
}

async fn export(cx: &Context<'_>) -> Answered {
    let (store, id) = (cx.store(), cx.caller_id());
    let mut tables = Vec::new();
    for table in store.undecided_tables_of(id).await? {
        tables.extend(cx.hall.tables.get(table).await.ok().and_then(|table| own_part(&table, id)));
    }
    let (mut matches, mut size) = (Vec::new(), 0);
    for played in store.history(id, None, EVERYTHING).await? {
        // Past the hall's memory, which is for the tables in play; and as text, a tenth of a tree.
        let whole = match if size < RECORDS_SIZE { store.table(played).await.ok() } else { None } {
            Some(Found::Table(table)) => own_part(&table, id),
            _ => None,
        };
        let entry = to_raw_value(&whole.unwrap_or_else(|| json!({"id": played.to_string()})));
        let entry = entry.map_err(|_| say!("fault"))?;
        size += entry.get().len();
        matches.push(entry);
    }
    let person = store.person(id, None).await?.map(|person| {
        json!({"id": id.to_string(), "name": person.name, "language": person.language, "settings": person.preferences})
    });
    let (studies, attempts) = (store.worksheets(id).await?, store.worksheets(id).await?);
    let reviewed = store.worksheets::<OutsideReview>(id).await?;
    let cards = store.puzzle_cards_naming(id).await?;
    let rest = json!({
        "person": person,
        "names_in_servers": store.server_names(id).await?,
        "dm_channel": store.dm(id).await?.map(|dm| dm.to_string()),
        "layouts": store.layouts(id).await?,
        "subscriptions": store.subscriptions(id).await?,
        "studies": studies.iter().map(|sheet| line_of(&sheet.content)).collect::<Vec<_>>(),
        "reviewed_games": reviewed.iter().map(|sheet| line_of(&sheet.content.line)).collect::<Vec<_>>(),
        "puzzles": attempts.iter().map(|sheet| attempt_of(&sheet.content)).collect::<Vec<_>>(),
        "puzzle_record": store.solver(id).await?,
        "named_on_puzzle_cards_in": cards.iter().map(|(_, room)| room.to_string()).collect::<Vec<_>>(),
        "statistics": store.statistics(id, None, None).await?,
        "tournaments": store.participations(id).await?,
        "unfinished_tables": tables,
    });
    let stored = serde_json::to_vec(&Stored { rest, matches }).map_err(|_| say!("fault"))?;
    let mut card = cx.card();
    card.line(&say!("privacy-exported"));
    card.attach("turnhall-data.json".into(), stored, &[]);
    Ok(Reply::InPlace(card.finish()))
}

fn line_of(line: &Line) -> Value {
    let moves: Vec<_> = line.moves().collect();
    json!({"game": line.game(), "options": line.options(), "position": line.position(), "moves": moves})
}

/// Without the puzzle's position, which for mines would give the answer away.
fn attempt_of(Attempt { day, line, misses, state, .. }: &Attempt) -> Value {
    let (day, moves) = (day.map(|day| day.to_string()), line.moves().collect::<Vec<_>>());
    json!({"game": line.game(), "day": day, "moves": moves, "misses": misses, "state": state})
}

/// A finished match whole; of an unfinished one, the person's own view and no more.
fn own_part(table: &Table, person: PersonId) -> Option<Value> {
    let seat = table.players.seat_of(person)?;
    let player = &table.players[seat];
    let look = Look { notes: &player.notes, ..Look::default() };
    Some(json!({
        "id": table.id.to_string(),
        "server": table.place.server().map(|server| server.to_string()),
        "game": table.kind().info.name,
        "seat": seat,
        "notes": player.notes,
        "rating": player.rating,
        "view": table.stage.in_play().map(|game| game.view(Viewer::Seat(seat)).shown().text_board(&look)),
        "record": record(table).ok(),
    }))
}

fn ask_to_erase(cx: &Context<'_>) -> Reply {
    let mut card = cx.card();
    card.line(&say!("ask-erase"));
    card.row(card.button(&say!("button-erase"), &Press::Erase, Tone::Danger));
    Reply::InPlace(card.finish())
}

pub async fn erase(cx: &Context<'_>) -> Answered {
    // A confirmation counts only on the private card that asked for it.
    cx.request.source().filter(|source| source.ephemeral).ok_or(Error::Stale)?;
    let _turn = cx.hall.lane.join(cx.caller_id())?.wait().await;
    cx.screens.erase(cx.caller_id()).await?;
    Ok(Reply::InPlace(cx.card().only(&say!("privacy-erased"))))
}
