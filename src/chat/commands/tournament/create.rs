//! `/tournament create`.

use crate::chat::cards::game_name;
use crate::chat::commands::options::{Choices, OptionType, Suggest, Takes, options};
use crate::chat::commands::values::{Count, Text, text};
use crate::chat::context::Context;
use crate::chat::reply::{Answered, Reply};
use crate::chat::screens::{EventSubject, Subject};
use crate::chat::{Invocation, Item, Permission, Value};
use crate::event::{Format, Plan, Repeat, Site, Variant, Wishes, suits_events};
use crate::games;
use crate::hall::Error;
use crate::rules::{Kind, TimeControl, Typed, normalise};
use crate::store::{Organisers, Owner, Room, Screen, Shown};
use crate::table::require;
use crate::words::{Phrase, say};

options! {
    pub struct Given {
        game: Duel = ("game", "about-any-game"),
        format: Option<Format> = ("format", "about-create-format"),
        variant: Option<VariantText> = ("variant", "about-create-variant"),
        starts: Option<Text<60>> = ("starts", "about-create-starts"),
        clock: Option<TimeControl> = ("clock", "about-create-clock"),
        rounds: Option<Count<1, 32>> = ("rounds", "about-create-rounds"),
        interval: Option<Text<20>> = ("break", "about-create-break"),
        name: Option<Text<60>> = ("name", "about-create-name"),
        computers: Option<Count<0, 8>> = ("computers", "about-create-computers"),
        rated: Option<bool> = ("rated", "about-any-rated"),
        repeat: Option<Repeat> = ("repeat", "about-create-repeat"),
        at_once: Option<bool> = ("at-once", "about-create-at-once"),
    }
}

/// A game that two can play.
pub struct Duel(pub Kind);

impl Choices for Duel {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        let suited = games::ALL.iter().filter(|kind| suits_events(**kind));
        suited.map(|kind| (Self(*kind), kind.info.name, game_name(kind.info.name))).collect()
    }
}

impl Choices for Format {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        Self::ALL.map(|format| (format, format.key(), format.name())).into()
    }
}

impl Choices for Repeat {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        Self::ALL.map(|repeat| (repeat, repeat.key(), repeat.name())).into()
    }
}

/// Text for which the variants of the chosen game are suggested.
pub struct VariantText(String);

impl OptionType for VariantText {
    const SUGGEST: Option<Suggest> =
        Some(|cx, given, typed| Box::pin(async move { Ok(variants(cx, given, typed)) }));

    fn takes() -> Takes {
        text(100)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(Ok(Self(Typed::new(value.text()?).as_str().to_owned())))
    }
}

fn variants(cx: &Context<'_>, given: &Invocation, typed: &str) -> Vec<Item> {
    let all = given.text("game").and_then(games::find).map(Variant::all).unwrap_or_default();
    let items =
        all.iter().map(|variant| cx.card().item(&variant.name(), variant.word.into(), false));
    items
        .filter(|item| item.value.contains(typed) || normalise(&item.label).contains(typed))
        .collect()
}

pub async fn run(cx: &Context<'_>, given: Given) -> Answered {
    let wishes = Wishes {
        format: given.format.unwrap_or_default(),
        variant: given.variant.as_ref().map(|text| text.0.as_str()),
        starts: given.starts.as_ref().map(|text| text.0.as_str()),
        clock: given.clock,
        rounds: given.rounds.map(|count| count.0),
        interval: given.interval.as_ref().map(|text| text.0.as_str()),
        name: given.name.as_ref().map(|text| text.0.as_str()),
        computers: given.computers.map(|count| count.0),
        rated: given.rated,
        repeat: given.repeat.unwrap_or_default(),
        at_once: given.at_once.unwrap_or_default(),
    };
    create(cx, given.game.0, &wishes).await
}

/// The room's settings, if the caller may create an event in it.
pub async fn organised_room(cx: &Context<'_>) -> Result<Room, Error> {
    let room = cx.store().room(cx.room()?.1).await?;
    let may = cx.request.caller_manages || room.organisers == Organisers::Everyone;
    require(may, say!("tournament-moderators-only"))?;
    Ok(room)
}

pub async fn create(cx: &Context<'_>, kind: Kind, wishes: &Wishes<'_>) -> Answered {
    let (request, (server, room)) = (cx.request, cx.room()?);
    let plan = Plan::new(kind, wishes, organised_room(cx).await?.zone(), cx.hall.now())?;
    let may = |permission| request.bot_may.include(permission);
    let to_send = if request.place.is_thread() {
        Permission::SendInThreads
    } else {
        Permission::SendMessages
    };
    require(may(Permission::ViewChannel) && may(to_send), say!("tournament-cannot-post"))?;
    let site = Site {
        server,
        room,
        channel: request.place.channel(),
        language: request.usual_language(),
        may_attach: may(Permission::AttachFiles),
        may_thread: request.has_threads
            && may(Permission::CreateThreads)
            && may(Permission::SendInThreads),
    };
    let id = cx.hall.events.create(site, cx.caller().await?, plan).await?.id;
    let lease = cx
        .screens
        .lease(Owner::Event(id), Screen::Public(site.channel), cx.request.source())
        .await?;
    let subject = EventSubject::load(cx.hall, id).await?.ok_or(Error::Stale)?;
    Ok(Reply::Screen(lease, Subject::Event(subject), Shown::default()))
}
