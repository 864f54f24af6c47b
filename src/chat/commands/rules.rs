//! `/rules`: a game's rules, with a picture.

use super::options::options;
use super::{Command, Scope, set_up};
use crate::chat::at_table::finding::{own_tables, room_tables};
use crate::chat::builder::dotted;
use crate::chat::cards::{self, game_name};
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::rules::{Kind, Look, Options, Tone};
use crate::words::say;

options! {
    struct Given {
        kind: Kind = ("game", "about-any-game"),
    }
}

pub fn command() -> Command {
    Command::new("rules", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

/// Under the options of the caller's table of this game, or else of one in the room.
async fn run(cx: &Context<'_>, Given { kind }: Given) -> Answered {
    for listing in own_tables(cx).await?.into_iter().chain(room_tables(cx).await?) {
        if let Some(table) =
            cx.store().summary(listing.id).await?.filter(|table| table.game == kind.info.name)
        {
            return card(cx, kind, &table.options);
        }
    }
    card(cx, kind, &kind.terms(&Options::default())?.options)
}

pub fn card(cx: &Context<'_>, kind: Kind, options: &Options) -> Answered {
    let mut card = cx.card();
    card.heading(&game_name(kind.info.name));
    card.lines(kind.rules(options));
    if kind.terms(options)?.chance {
        card.line(&say!("rules-chance"));
    }
    if !kind.info.options.is_empty() {
        card.small(&dotted(cards::options(kind, options, &[])));
    }
    let (view, look) =
        (kind.showcase(options), Look { language: card.language(), ..Look::default() });
    card.attach(
        "rules.png".into(),
        view.shown().picture(&look).png(),
        &view.shown().alt_text(&look),
    );
    if cx.room().is_ok() {
        card.row(card.button(
            &say!("button-play"),
            &Press::SetUp(set_up::defaults(kind)),
            Tone::Good,
        ));
    }
    Ok(Reply::Private(card.finish()))
}
