//! `/resign`: resigns at once.

use super::values::TableOption;
use super::{Command, Scope};
use crate::chat::at_table::acting;
use crate::chat::at_table::finding::Wanted;
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;
use crate::table::Action;

pub fn command() -> Command {
    Command::new("resign", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, TableOption { table }: TableOption) -> Answered {
    acting::typed(cx, table, Wanted::InPlay, Button::Leave, Action::Leave).await
}
