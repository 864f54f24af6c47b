//! `/join`: takes a seat, accepts an invitation, or answers the Ready check.

use super::values::TableOption;
use super::{Command, Scope};
use crate::chat::at_table::acting::Acting;
use crate::chat::at_table::finding::{Wanted, Which, fitting, which};
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;

pub fn command() -> Command {
    Command::new("join", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, TableOption { table }: TableOption) -> Answered {
    match which(cx, fitting(cx, table, Wanted::ToJoin).await?, |_| Some(Button::Join)) {
        Which::One(table) => Acting { cx, table, holder: None }.join().await,
        Which::Question(question) => Ok(question),
    }
}
