//! `/draw`: offers a draw, or accepts one.

use super::values::TableOption;
use super::{Command, Scope};
use crate::chat::at_table::acting;
use crate::chat::at_table::finding::Wanted;
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;
use crate::table::{Action, Proposal};

pub fn command() -> Command {
    Command::new("draw", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, TableOption { table }: TableOption) -> Answered {
    acting::typed(
        cx,
        table,
        Wanted::InPlay,
        Button::Propose(Proposal::Draw),
        Action::Propose(Proposal::Draw),
    )
    .await
}
