//! `/leave`: gives up a seat, declines an invitation, or resigns.

use super::values::TableOption;
use super::{Command, Scope};
use crate::chat::at_table::acting;
use crate::chat::at_table::finding::Wanted;
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;
use crate::table::Action;

pub fn command() -> Command {
    Command::new("leave", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, TableOption { table }: TableOption) -> Answered {
    acting::typed(cx, table, Wanted::Own, Button::Leave, Action::Leave).await
}
