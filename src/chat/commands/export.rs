//! `/export`: a finished match as a record, and as its game's community keeps it.

use super::values::MatchOption;
use super::{Command, Scope};
use crate::chat::at_table::finding;
use crate::chat::builder::CardBuilder;
use crate::chat::cards::{outline, result};
use crate::chat::context::Context;
use crate::chat::names::names;
use crate::chat::reply::{Answered, Reply};
use crate::hall::Error;
use crate::record::{Player, Record};
use crate::rules::{Heading, Match, Viewer};
use crate::table::{Occupant, Table, require};
use crate::words::say;

pub fn command() -> Command {
    Command::new("export", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, MatchOption { played }: MatchOption) -> Answered {
    files(cx, &*finding::finished(cx, played.map(|id| id.0)).await?)
}

pub fn files(cx: &Context<'_>, table: &Table) -> Answered {
    let (game, mut card) = (ended(table)?, cx.card());
    caption(&mut card, table);
    let stem = format!("{}-{}", table.kind().info.name, table.id);
    card.attach(format!("{stem}.json"), record(table)?.to_json().into_bytes(), &[]);
    let names: Vec<_> = names(&table.players).map(|name| card.plain(&name)).collect();
    let transcript = game.ending().cloned().and_then(|ending| {
        let heading = Heading { names: &names, started_at: game.log().line(0).at, ending };
        game.view(Viewer::Public).shown().transcript(&heading)
    });
    if let Some(transcript) = transcript.filter(|transcript| !transcript.text.is_empty()) {
        card.attach(format!("{stem}.{}", transcript.extension), transcript.text.into_bytes(), &[]);
    }
    Ok(Reply::Private(card.finish()))
}

/// The match, once nothing in it is secret any more.
pub fn ended(table: &Table) -> Result<&Match, Error> {
    let game = table.stage.started()?;
    require(game.ending().is_some(), say!("match-unfinished"))?;
    Ok(game)
}

pub fn record(table: &Table) -> Result<Record, Error> {
    let players = table.players.iter().map(|player| match &player.occupant {
        Occupant::Person(person) => {
            Player::Person { id: person.id.into(), name: person.name.clone() }
        }
        Occupant::Computer(level) => Player::Computer(*level),
        Occupant::Anonymous => Player::Anonymous,
    });
    let record = Record::of(&table.id.to_string(), table.stage.started()?, players.collect());
    let record = record.ok_or_else(|| say!("match-unfinished"))?;
    Ok(if table.stage.verdict().is_some_and(|verdict| verdict.voided) {
        record.voided()
    } else {
        record
    })
}

pub fn caption(card: &mut CardBuilder, table: &Table) {
    card.line(&outline(&table.summary()));
    card.lines(result(&table.summary()));
}
