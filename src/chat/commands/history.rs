//! `/history`: a person's finished matches, with buttons to replay and export them.

use super::options::options;
use super::{Command, Scope};
use crate::chat::Account;
use crate::chat::builder::{date, dotted};
use crate::chat::cards::{outline, result, turn_pages};
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::ids::PersonId;
use crate::rules::Tone;
use crate::store::Page;
use crate::table::require;
use crate::words::{Phrase, say};

/// A row of buttons' worth.
const MATCHES_A_PAGE: u32 = 5;

options! {
    struct Given {
        player: Option<Account> = ("player", "about-any-player"),
    }
}

pub fn command() -> Command {
    Command::new("history", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, Given { player }: Given) -> Answered {
    show(cx, player.map_or(cx.caller_id(), |player| player.id), 0).await
}

pub async fn show(cx: &Context<'_>, person: PersonId, number: u32) -> Answered {
    require(cx.request.place.server().is_some() || person == cx.caller_id(), say!("servers-only"))?;
    let ids = cx
        .store()
        .history(person, cx.request.place.server(), Page { number, size: MATCHES_A_PAGE })
        .await?;
    require(!ids.is_empty(), say!("history-none"))?;
    let mut card = cx.card();
    let name = cx.stored_person(person).await?.map(|person| person.name).unwrap_or_default();
    card.heading(&say!("history-title", name = name));
    let (mut replays, mut reviews, mut exports) = (Vec::new(), Vec::new(), Vec::new());
    for (index, id) in (1..=MATCHES_A_PAGE).zip(&ids) {
        let Ok(Some(table)) = cx.store().summary(*id).await else { continue };
        let (Some(verdict), Some(result)) = (&table.verdict, result(&table)) else { continue };
        let place = number * MATCHES_A_PAGE + index;
        card.line(&say!("history-match", number = place, table = outline(&table)));
        let details =
            [Phrase::literal(date(verdict.ended_at)), Phrase::literal(id.to_string()), result];
        card.small(&dotted(details));
        replays.push(card.button(
            &say!("history-replay", number = place),
            &Press::Replay(*id),
            Tone::Primary,
        ));
        reviews.push(card.button(
            &say!("history-review", number = place),
            &Press::review(*id),
            Tone::Plain,
        ));
        exports.push(card.button(
            &say!("history-export", number = place),
            &Press::Export(*id),
            Tone::Plain,
        ));
    }
    card.buttons(replays);
    card.buttons(reviews);
    card.buttons(exports);
    let has_more = ids.len() > MATCHES_A_PAGE as usize;
    if has_more || number > 0 {
        card.buttons(turn_pages(&card, number, has_more, |page| Press::History(person, page)));
    }
    Ok(Reply::InPlace(card.finish()))
}
