//! `/notify`: has the caller told when a table opens in this room.

use std::time::Duration;

use super::options::{Choices, OptionType, Suggest, Takes, options};
use super::values::text;
use super::{Command, Scope};
use crate::chat::Value;
use crate::chat::builder::countdown;
use crate::chat::cards::game_name;
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::hall::{self, Error};
use crate::rules::{Kind, Tone, Typed, read_span};
use crate::store::Subscription;
use crate::words::{Phrase, say};

const USUAL: Duration = Duration::from_hours(2);
const SHORTEST: Duration = Duration::from_mins(1);
const LONGEST: Duration = Duration::from_hours(30 * 24);
const SUGGESTED: [&str; 6] = ["2h", "8h", "1d", "7d", "30d", "off"];
const OFF: &[&str] = &["off", "stop", "0", "关", "關", "关闭", "關閉"];
/// What the buttons offer, in hours.
const LONGER: [u32; 3] = [24, 7 * 24, 30 * 24];

options! {
    struct Given {
        kind: Option<Kind> = ("game", "about-notify-game"),
        span: Option<Span> = ("for", "about-notify-for"),
    }
}

/// How long a subscription is to last. Zero ends it.
struct Span(Duration);

impl OptionType for Span {
    const SUGGEST: Option<Suggest> = Some(|cx, _, typed| {
        let own =
            Some(typed).filter(|typed| !SUGGESTED.contains(typed) && Span::of(typed).is_some());
        let usual = SUGGESTED.into_iter().filter(|usual| usual.starts_with(typed));
        let item = |text: &str| cx.card().item(&Phrase::literal(text), text.to_owned(), false);
        Box::pin(std::future::ready(Ok(own.into_iter().chain(usual).map(item).collect())))
    });

    fn takes() -> Takes {
        text(20)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(Self::of(value.text()?).ok_or_else(|| say!("notify-unreadable").into()))
    }
}

impl Span {
    fn of(text: &str) -> Option<Self> {
        let typed = Typed::new(text);
        if typed.is(OFF) {
            return Some(Self(Duration::ZERO));
        }
        read_span(typed.as_str()).filter(|span| (SHORTEST..=LONGEST).contains(span)).map(Self)
    }
}

pub fn command() -> Command {
    Command::new("notify", Scope::Servers, |cx, Given { kind, span }| {
        Box::pin(change(cx, kind, span.map_or(USUAL, |span| span.0)))
    })
}

pub async fn press(cx: &Context<'_>, game: Option<&str>, hours: u32) -> Answered {
    let kind = game.map(|game| Kind::named("game", game)).transpose()?;
    change(cx, kind, Duration::from_hours(hours.into()).min(LONGEST)).await
}

async fn change(cx: &Context<'_>, kind: Option<Kind>, span: Duration) -> Answered {
    let ((server, room), caller, now) = (cx.room()?, cx.caller_id(), cx.hall.now());
    let game = kind.map(|kind| kind.info.name);
    if span.is_zero() {
        cx.store().write(move |tx| Box::pin(tx.unsubscribe(caller, room, game))).await?;
    } else {
        let wanted =
            Subscription { server, room, game: game.map(str::to_owned), expires_at: now + span };
        hall::subscribe(cx.store(), cx.caller().await?, wanted, now).await?;
    }
    let mut standing = cx.store().subscriptions(caller).await?;
    standing.retain(|subscription| subscription.room == room && now < subscription.expires_at);
    let mut card = cx.card();
    if standing.is_empty() {
        return Ok(Reply::InPlace(card.only(&say!("notify-none"))));
    }
    for Subscription { game, expires_at, .. } in standing {
        let when = countdown(expires_at);
        card.line(&match game {
            Some(game) => say!("notify-game", game = game_name(&game), when = when),
            None => say!("notify-all", when = when),
        });
    }
    card.small(&say!("notify-explained"));
    let longer = LONGER.into_iter().filter(|_| !span.is_zero()).map(|hours| {
        let press = Press::Notify(game.map(str::to_owned), hours);
        card.button(&say!("holiday-days", days = hours / 24), &press, Tone::Plain)
    });
    let stop = card.button(&say!("button-stop-telling"), &Press::Notify(None, 0), Tone::Danger);
    let buttons: Vec<_> = longer.chain([stop]).collect();
    card.buttons(buttons);
    Ok(Reply::InPlace(card.finish()))
}
