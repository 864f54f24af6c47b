//! `/hint`: suggests a move, in an unrated match.

use super::values::TableOption;
use super::{Command, Scope};
use crate::chat::at_table::acting::Acting;
use crate::chat::at_table::finding::{Wanted, Which, fitting, which};
use crate::chat::at_table::menus;
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;

pub fn command() -> Command {
    Command::new("hint", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, TableOption { table }: TableOption) -> Answered {
    match which(cx, fitting(cx, table, Wanted::InPlay).await?, |_| Some(Button::Hint)) {
        Which::One(table) => menus::hint(&Acting { cx, table, holder: None }).await,
        Which::Question(question) => Ok(question),
    }
}
