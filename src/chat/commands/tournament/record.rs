//! A person's events and titles, for `/stats`.

use crate::chat::cards::game_name;
use crate::chat::context::Context;
use crate::event::Format;
use crate::hall::Error;
use crate::ids::PersonId;
use crate::store::Participation;
use crate::words::{Phrase, say};

const LATEST: usize = 3;

/// A count and the latest few, of this server's events in one game or all. Empty if there are none.
pub async fn record(
    cx: &Context<'_>,
    person: PersonId,
    only: Option<&str>,
) -> Result<Vec<Phrase>, Error> {
    let (server, mut events) = (cx.room()?.0, cx.store().participations(person).await?);
    events.retain(|event| {
        event.server == server && event.rank.is_some() && only.is_none_or(|game| game == event.game)
    });
    let titles = events.iter().filter(|event| event.has_title).count();
    let count = (!events.is_empty())
        .then(|| say!("stats-tournaments", events = events.len(), titles = titles));
    Ok(count.into_iter().chain(events.iter().take(LATEST).map(line)).collect())
}

fn line(event: &Participation) -> Phrase {
    let format = Format::from_key(&event.format).unwrap_or_default().name();
    let usual = say!("tournament-title", game = game_name(&event.game), format = format);
    say!(
        "stats-tournament",
        medal = if event.has_title { "🏆" } else { "·" },
        title = event.name.as_deref().map_or(usual, Phrase::literal),
        rank = event.rank.unwrap_or_default(),
        players = event.players,
    )
}
