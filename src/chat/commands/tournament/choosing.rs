//! Which event a command means.

use crate::chat::builder::dotted;
use crate::chat::commands::options::{OptionType, Suggest, Takes, options};
use crate::chat::commands::values::text;
use crate::chat::context::Context;
use crate::chat::{Item, Value};
use crate::event::{Act, Event};
use crate::hall::Error;
use crate::ids::EventId;
use crate::rules::normalise;
use crate::store::Fault;
use crate::words::{Phrase, say};

const SUGGESTED: u32 = 10;

options! {
    pub struct EventOption {
        event: Option<EventId> = ("event", "about-any-event"),
    }
}

impl OptionType for EventId {
    const SUGGEST: Option<Suggest> = Some(|cx, _, typed| Box::pin(suggest(cx, typed)));

    fn takes() -> Takes {
        text(100)
    }

    /// Reads a number as people type it, or from the start of a suggestion's label.
    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        let typed = normalise(value.text()?);
        let number = typed.trim_start_matches('#').split(' ').next()?.parse::<u64>();
        Some(number.map(Self::from).or(Err(say!("tournament-unknown").into())))
    }
}

async fn suggest(cx: &Context<'_>, typed: &str) -> Result<Vec<Item>, Error> {
    let mut items = Vec::new();
    for (id, _) in cx.store().events_in(cx.room()?.1, SUGGESTED).await? {
        let event = cx.store().event(id).await?;
        items.extend(event.map(|event| cx.card().item(&label(&event), id.to_string(), false)));
    }
    items.retain(|item| normalise(&item.label).contains(typed));
    Ok(items)
}

pub fn label(event: &Event) -> Phrase {
    let over = event.stage.finish().map(|_| say!("tournament-label-over"));
    dotted([Phrase::literal(event.id.to_string()), event.plan.title()].into_iter().chain(over))
}

/// The named event, which must be of this room; or else the room's latest, an unfinished one first.
pub async fn meant(cx: &Context<'_>, named: Option<EventId>) -> Result<Event, Error> {
    let (_, room) = cx.room()?;
    let id = match named {
        Some(id) => id,
        None => {
            cx.store().events_in(room, 1).await?.pop().ok_or_else(|| say!("tournament-none"))?.0
        }
    };
    let stored = cx.store().event(id).await?.filter(|event| event.site.room == room);
    let stored = stored.ok_or_else(|| say!("tournament-unknown"))?;
    if stored.wake_at().is_none_or(|wake| wake > cx.hall.now()) {
        return Ok(stored);
    }
    // Looking must work while nothing can be saved.
    match cx.hall.events.apply(id, Act::Tick).await {
        Err(Error::Fault(Fault::Database(_) | Fault::Busy)) => Ok(stored),
        tended => tended,
    }
}
