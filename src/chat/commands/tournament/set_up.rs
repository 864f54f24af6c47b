//! Creating an event by tapping.

use super::choosing::label;
use super::create::{Duel, create, organised_room};
use crate::chat::builder::{CardBuilder, date_and_time, dotted};
use crate::chat::cards::{AtEvent, clock};
use crate::chat::commands::options::Choices;
use crate::chat::context::Context;
use crate::chat::press::{CardKind, EventButton, EventPicks, EventView, Press, RoomChange};
use crate::chat::reply::{Answered, Reply};
use crate::event::{Format, Plan, Repeat, Variant, Wishes};
use crate::hall::Error;
use crate::rules::{Kind, TimeControl, Tone};
use crate::store::Organisers;
use crate::words::{Phrase, say};

/// The starts on offer, each with its label's message.
const STARTS: [(&str, &str); 9] = [
    ("", "start-by-host"),
    ("5m", "start-5m"),
    ("20m", "start-20m"),
    ("1h", "start-1h"),
    ("20:00", "start-evening"),
    ("tomorrow 20:00", "start-tomorrow"),
    ("fri 20:00", "start-friday"),
    ("sat 20:00", "start-saturday"),
    ("sun 20:00", "start-sunday"),
];
const CLOCKS: [&str; 7] = ["3+2", "5+3", "10+5", "30s", "1m", "1d", "3d"];
const COMPUTERS: [u32; 5] = [0, 2, 3, 5, 7];
const LISTED: u32 = 5;

/// What a tournament is, the room's own, and the way to a new one.
pub async fn introduce(cx: &Context<'_>) -> Answered {
    let (id, mut card) = (cx.room()?.1, cx.card());
    let room = cx.store().room(id).await?;
    card.heading(&say!("button-tournaments"));
    card.line(&say!("tournament-introduction"));
    card.small(&room_line(room.organisers, &room.timezone));
    let first = Duel::all().first().map(|(_, game, _)| (*game).to_owned()).unwrap_or_default();
    let picks = EventPicks { game: first, clock: "5+3".into(), ..EventPicks::default() };
    let mut buttons =
        vec![card.button(&say!("button-new-tournament"), &Press::PlanEvent(picks), Tone::Good)];
    if cx.request.caller_manages {
        let (label, others) = match room.organisers {
            Organisers::Moderators => (say!("button-let-everyone"), Organisers::Everyone),
            Organisers::Everyone => (say!("button-moderators-only"), Organisers::Moderators),
        };
        let changes =
            [(say!("button-zone"), RoomChange::AskZone), (label, RoomChange::Organisers(others))];
        buttons.extend(
            changes.map(|(label, change)| card.button(&label, &Press::Room(change), Tone::Plain)),
        );
    }
    card.buttons(buttons);
    let mut items = Vec::new();
    for (id, _) in cx.store().events_in(id, LISTED).await? {
        let show = AtEvent(id, CardKind::Menu).press(EventButton::Show(EventView::Overview, 0));
        items.extend(cx.store().event(id).await?.map(|event| (label(&event), show, false)));
    }
    card.menu(&say!("menu-tournaments"), items);
    Ok(Reply::InPlace(card.finish()))
}

/// A room's settings for tournaments.
pub fn room_line(organisers: Organisers, zone: &str) -> Phrase {
    match organisers {
        Organisers::Moderators => say!("room-tournaments-moderators", zone = zone),
        Organisers::Everyone => say!("room-tournaments-everyone", zone = zone),
    }
}

fn wishes(picks: &EventPicks) -> Result<(Kind, Wishes<'_>), Error> {
    let wishes = Wishes {
        format: *Format::ALL.get(picks.format).ok_or(Error::Stale)?,
        variant: Some(picks.variant.as_str()).filter(|word| !word.is_empty()),
        starts: Some(picks.starts.as_str()).filter(|text| !text.is_empty()),
        clock: Some(picks.clock.parse()?),
        computers: Some(picks.computers),
        repeat: *Repeat::ALL.get(picks.repeat).ok_or(Error::Stale)?,
        ..Wishes::default()
    };
    Ok((Duel::named("game", &picks.game)?.0, wishes))
}

pub async fn card(cx: &Context<'_>, picks: &EventPicks) -> Answered {
    let (room, (kind, wishes), mut card) = (organised_room(cx).await?, wishes(picks)?, cx.card());
    let plan = Plan::new(kind, &wishes, room.zone(), cx.hall.now());
    card.heading(&say!("button-new-tournament"));
    card.line(&wishes.format.explanation());
    match &plan {
        Ok(plan) => card.lines(plan.starts.map(|at| say!("set-up-starts", at = date_and_time(at)))),
        Err(refusal) => card.line(&say!("bold", text = refusal.phrase().clone())),
    }
    card.small(&say!("set-up-more", zone = room.timezone.as_str()));
    add_menus(&mut card, picks);
    let computers = COMPUTERS.into_iter().find(|count| *count > picks.computers).unwrap_or(0);
    let repeat = (picks.repeat + 1) % Repeat::ALL.len();
    let setting = |name, value: Phrase| say!("setting", name = name, value = value);
    let buttons = [
        (
            say!("button-create"),
            if plan.is_ok() { Press::CreateEvent(picks.clone()) } else { Press::Off },
            Tone::Good,
        ),
        (
            setting(say!("set-up-computer-count"), Phrase::literal(picks.computers)),
            Press::PlanEvent(EventPicks { computers, ..picks.clone() }),
            Tone::Plain,
        ),
        (
            setting(say!("set-up-repeat"), wishes.repeat.name()),
            Press::PlanEvent(EventPicks { repeat, ..picks.clone() }),
            Tone::Plain,
        ),
    ];
    card.buttons(buttons.map(|(label, press, tone)| card.button(&label, &press, tone)));
    Ok(Reply::InPlace(card.finish()))
}

fn add_menus(card: &mut CardBuilder, picks: &EventPicks) {
    let mut menu = |title: Phrase, items: Vec<(Phrase, EventPicks)>| {
        let item = |(label, picked): (Phrase, EventPicks)| {
            let is_chosen = picked == *picks;
            (label, Press::PlanEvent(picked), is_chosen)
        };
        card.menu(&title, items.into_iter().map(item));
    };
    let variants = |(Duel(kind), game, name): (Duel, &str, Phrase)| {
        let with = |variant: &str| EventPicks {
            game: game.into(),
            variant: variant.into(),
            ..picks.clone()
        };
        let all = Variant::all(kind);
        // The usual variant goes without a word.
        let usual =
            (dotted([name.clone()].into_iter().chain(all.first().map(|it| it.name()))), with(""));
        let others =
            all.iter().skip(1).map(|it| (dotted([name.clone(), it.name()]), with(it.word)));
        [usual].into_iter().chain(others).collect::<Vec<_>>()
    };
    menu(say!("option-game"), Duel::all().into_iter().flat_map(variants).collect());
    let format =
        |(format, named): (usize, &Format)| (named.name(), EventPicks { format, ..picks.clone() });
    menu(say!("option-format"), Format::ALL.iter().enumerate().map(format).collect());
    let start = |(text, label): (&str, &'static str)| {
        (say!(label), EventPicks { starts: text.into(), ..picks.clone() })
    };
    menu(say!("option-starts"), STARTS.map(start).into());
    let control = |text: &&str| {
        let control: TimeControl = text.parse().ok()?;
        let league = control.is_slow().then(|| say!("set-up-league"));
        let label = dotted([clock(control)].into_iter().chain(league));
        Some((label, EventPicks { clock: (*text).into(), ..picks.clone() }))
    };
    menu(say!("option-clock"), CLOCKS.iter().filter_map(control).collect());
}

pub async fn picked(cx: &Context<'_>, picks: &EventPicks) -> Answered {
    let (kind, wishes) = wishes(picks)?;
    create(cx, kind, &wishes).await
}
