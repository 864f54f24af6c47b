//! `/games`: the caller's unfinished tables, the most urgent first.

use super::{Command, Scope};
use crate::chat::at_table::list;
use crate::chat::context::Context;
use crate::chat::reply::{Answered, Reply};
use crate::words::say;

pub fn command() -> Command {
    Command::new("games", Scope::Anywhere, |cx, ()| Box::pin(run(cx)))
}

async fn run(cx: &Context<'_>) -> Answered {
    let mut tables = list::read(cx, cx.store().tables_of(cx.caller_id()).await?).await?;
    tables.sort_by_key(|table| list::urgency(table, cx.caller_id()));
    Ok(Reply::InPlace(list::card(cx, &say!("games-title"), &tables, &say!("games-none"))))
}
