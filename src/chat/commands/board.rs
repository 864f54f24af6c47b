//! `/board`: shows the caller alone their own view, or the public one.

use super::values::TableOption;
use super::{Command, Scope};
use crate::chat::at_table::acting::Acting;
use crate::chat::at_table::finding::{Wanted, Which, fitting, which};
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;

pub fn command() -> Command {
    Command::new("board", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, TableOption { table }: TableOption) -> Answered {
    match which(cx, fitting(cx, table, Wanted::ToWatch).await?, |_| Some(Button::Look)) {
        Which::One(table) => Acting { cx, table, holder: None }.look().await,
        Which::Question(question) => Ok(question),
    }
}
