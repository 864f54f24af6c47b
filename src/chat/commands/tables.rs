//! `/tables`: the room's unfinished tables.

use super::{Command, Scope};
use crate::chat::at_table::list;
use crate::chat::context::Context;
use crate::chat::reply::{Answered, Reply};
use crate::words::say;

pub fn command() -> Command {
    Command::new("tables", Scope::Shared, |cx, ()| Box::pin(run(cx)))
}

async fn run(cx: &Context<'_>) -> Answered {
    let room = cx.request.place.shared().ok_or_else(|| say!("servers-only"))?;
    let tables = list::read(cx, cx.store().tables_in(room).await?).await?;
    Ok(Reply::InPlace(list::card(cx, &say!("tables-title"), &tables, &say!("no-open-table"))))
}
