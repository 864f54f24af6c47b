//! `/pause`: offers or accepts a pause, or ends one.

use super::values::TableOption;
use super::{Command, Scope};
use crate::chat::at_table::acting::Acting;
use crate::chat::at_table::finding::{Wanted, Which, fitting, which};
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;
use crate::table::{Action, Proposal, Table};

pub fn command() -> Command {
    Command::new("pause", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, TableOption { table }: TableOption) -> Answered {
    let meant = |table: &Table| match table.stage.pause() {
        Some(_) => (Button::EndPause, Action::EndPause),
        None => (Button::Propose(Proposal::Pause), Action::Propose(Proposal::Pause)),
    };
    match which(cx, fitting(cx, table, Wanted::InPlay).await?, |table| Some(meant(table).0)) {
        Which::One(table) => {
            let (_, action) = meant(&table);
            Acting { cx, table, holder: None }.act(action).await
        }
        Which::Question(question) => Ok(question),
    }
}
