//! `/tournament`, and the controls of an event's cards.

mod choosing;
mod create;
mod entry;
mod manage;
mod record;
pub(in crate::chat) mod set_up;
mod standings;

use futures_util::future::BoxFuture;

use self::choosing::EventOption;
pub use self::record::record;
use super::{Command, Scope};
use crate::chat::Value;
use crate::chat::context::Context;
use crate::chat::press::{CardKind, EventButton, EventView};
use crate::chat::reply::Answered;
use crate::event::Event;
use crate::ids::EventId;

pub fn command() -> Command {
    // A subcommand whose one option is the event that it means.
    macro_rules! at_event {
        ($name:literal, |$cx:ident, $event:ident| $answer:expr) => {
            Command::under(
                "tournament",
                $name,
                |$cx, given: EventOption| -> BoxFuture<'_, Answered> {
                    Box::pin(async move {
                        let $event = &choosing::meant($cx, given.event).await?;
                        $answer
                    })
                },
            )
        };
    }
    let subcommands = vec![
        Command::under("tournament", "create", |cx, options| Box::pin(create::run(cx, options))),
        at_event!("join", |cx, event| entry::join(cx, event, CardKind::Menu).await),
        at_event!("leave", |cx, event| entry::leave(cx, event, CardKind::Menu).await),
        at_event!("start", |cx, event| manage::start(cx, event).await),
        at_event!("cancel", |cx, event| manage::cancel(cx, event).await),
        at_event!("standings", |cx, event| standings::show(cx, event, EventView::Overview, 0)
            .await),
        at_event!("export", |cx, event| Ok(standings::export(cx, event))),
    ];
    Command::group("tournament", Scope::Servers, subcommands)
}

pub async fn press(
    cx: &Context<'_>,
    id: EventId,
    holder: CardKind,
    button: EventButton,
    values: &[Value],
) -> Answered {
    let event: &Event = &choosing::meant(cx, Some(id)).await?;
    match button {
        EventButton::Join => entry::join(cx, event, holder).await,
        EventButton::AskLeave => entry::ask_to_leave(cx, event, holder).await,
        EventButton::Leave => entry::leave(cx, event, holder).await,
        EventButton::Ready => entry::go_to_board(cx, event, true).await,
        EventButton::Board => entry::go_to_board(cx, event, false).await,
        EventButton::Show(view, page) => standings::show(cx, event, view, page).await,
        EventButton::Export => Ok(standings::export(cx, event)),
        EventButton::Manage => manage::panel(cx, event, 0),
        EventButton::ManageGames(page) => manage::panel(cx, event, page),
        EventButton::Start => manage::start(cx, event).await,
        EventButton::AskCancel => manage::ask_to_cancel(cx, event),
        EventButton::Cancel => manage::cancel(cx, event).await,
        EventButton::AskRemove => manage::ask_to_remove(cx, event, values),
        EventButton::Remove(person) => manage::remove(cx, event, person).await,
        EventButton::AskVoid(table) => manage::ask_to_void(cx, event, table),
        EventButton::Void(table) => manage::void(cx, event, table).await,
    }
}
