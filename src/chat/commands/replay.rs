//! `/replay`: a finished match as an animation, and position by position.

use std::sync::Arc;

use tokio::task::spawn_blocking;

use super::export::{caption, ended};
use super::values::MatchOption;
use super::{Command, Scope};
use crate::chat::at_table::finding;
use crate::chat::builder::CardBuilder;
use crate::chat::cards::{outline, result};
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Card, Visibility};
use crate::hall::Error;
use crate::record::Replay;
use crate::rules::{Look, Match, Tone};
use crate::table::Table;
use crate::words::{Language, Phrase, say};

pub fn command() -> Command {
    Command::new("replay", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, MatchOption { played }: MatchOption) -> Answered {
    animation(cx, finding::finished(cx, played.map(|id| id.0)).await?).await
}

/// The command shares it with the match's own server; anything else shows it to the caller alone.
pub async fn animation(cx: &Context<'_>, table: Arc<Table>) -> Answered {
    let (game, server) = (ended(&table)?.clone(), cx.request.place.server());
    let is_shared =
        cx.request.source().is_none() && server.is_some() && server == table.place.server();
    let language = if is_shared { cx.public_language().await? } else { cx.request.language };
    let visibility = if is_shared { Visibility::Public } else { Visibility::Ephemeral };
    let reply = if is_shared { Reply::Public } else { Reply::Private };
    cx.in_lane(visibility, async { animated(&table, game, language).await.map(reply) }).await
}

async fn animated(table: &Table, game: Match, language: Language) -> Result<Card, Error> {
    let gif =
        spawn_blocking(move || Replay::of(&game).gif(language)).await.map_err(|_| say!("fault"))?;
    let mut card = CardBuilder::new(language);
    caption(&mut card, table);
    let alt_text = say!("replay-alt", table = outline(&table.summary()));
    card.attach(format!("{}-{}.gif", table.kind().info.name, table.id), gif, &[alt_text]);
    card.row(card.button(&say!("button-step"), &Press::Frame(table.id, None), Tone::Primary));
    Ok(card.finish())
}

/// One position of a replay. With no `step`, the first, on a card of its own.
pub async fn frame(cx: &Context<'_>, table: Arc<Table>, step: Option<usize>) -> Answered {
    let (game, id) = (ended(&table)?.clone(), table.id);
    let find = move || {
        let replay = Replay::of(&game);
        let (last, step) = (replay.len() - 1, step.unwrap_or(0));
        (replay.view(step), step.min(last), last)
    };
    let (view, at, last) = spawn_blocking(find).await.map_err(|_| say!("fault"))?;
    let mut card = CardBuilder::naming(cx.request.language, &table.players);
    let look = Look { language: card.language(), ..Look::default() };
    card.line(&outline(&table.summary()));
    card.lines(result(&table.summary()).filter(|_| at == last));
    card.line(&say!("replay-step", step = at, last = last));
    card.lines(view.shown().story(&look));
    card.attach(
        "replay.png".into(),
        view.shown().picture(&look).png(),
        &view.shown().alt_text(&look),
    );
    let button = |(sign, to): (&str, usize)| {
        let press =
            if to.min(last) == at { Press::Off } else { Press::Frame(id, Some(to.min(last))) };
        card.button(&Phrase::literal(sign), &press, Tone::Plain)
    };
    let near = [("⏮", 0), ("◀", at.saturating_sub(1)), ("▶", at + 1), ("⏭", last)].map(button);
    let far = [("−10", at.saturating_sub(10)), ("+10", at + 10)].map(button);
    card.buttons(near);
    card.buttons(far);
    Ok(if step.is_some() { Reply::InPlace(card.finish()) } else { Reply::Private(card.finish()) })
}
