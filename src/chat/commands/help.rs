//! `/help`: how to start, with a button for each game.

use std::future::ready;

use super::{Command, Scope, set_up};
use crate::chat::cards::game_name;
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::Reply;
use crate::games;
use crate::rules::{Kind, Tone};
use crate::words::say;

pub fn command() -> Command {
    Command::new("help", Scope::Anywhere, |cx, ()| Box::pin(ready(Ok(card(cx)))))
}

pub fn card(cx: &Context<'_>) -> Reply {
    let mut card = cx.card();
    card.heading(&say!("help-title"));
    card.line(&say!("help"));
    card.line(&say!("help-pick"));
    let button = |kind: &Kind| {
        card.button(
            &game_name(kind.info.name),
            &Press::SetUp(set_up::defaults(*kind)),
            Tone::Primary,
        )
    };
    let buttons: Vec<_> = games::ALL.iter().map(button).collect();
    card.buttons(buttons);
    let learn = card.button(&say!("button-learn-any"), &Press::Learn, Tone::Good);
    let tournaments = card.button(&say!("button-tournaments"), &Press::Events, Tone::Plain);
    card.buttons([learn].into_iter().chain(cx.room().is_ok().then_some(tournaments)));
    Reply::InPlace(card.finish())
}
