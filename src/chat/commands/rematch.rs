//! `/rematch`: offers a rematch, or accepts one.

use super::options::options;
use super::values::MatchId;
use super::{Command, Scope};
use crate::chat::at_table::acting;
use crate::chat::at_table::finding::Wanted;
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;
use crate::table::{Action, Proposal};

options! {
    struct Given {
        played: Option<MatchId> = ("table", "about-any-table"),
    }
}

pub fn command() -> Command {
    Command::new("rematch", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, Given { played }: Given) -> Answered {
    acting::typed(
        cx,
        played.map(|id| id.0),
        Wanted::Finished,
        Button::Propose(Proposal::Rematch),
        Action::Propose(Proposal::Rematch),
    )
    .await
}
