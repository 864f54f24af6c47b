//! `/room`: a room's settings, and what its moderators can do to its tables.

use super::options::{Choices, OptionType, Suggest, Takes, options};
use super::tournament::set_up::room_line;
use super::values::{Count, USUAL_CLOCKS, table_items};
use super::zone::{self, ZoneName};
use super::{Command, Scope};
use crate::chat::at_table::finding::{labels, room_tables, visible};
use crate::chat::builder::CardBuilder;
use crate::chat::cards::{self, game_name, outline};
use crate::chat::context::Context;
use crate::chat::press::{Press, RoomChange};
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Control, Form, Permission, Value};
use crate::games;
use crate::hall::Error;
use crate::ids::{ChannelId, ServerId, TableId};
use crate::rules::{Kind, TimeControl, Tone};
use crate::store::{Organisers, Room, Threads};
use crate::table::{Act, Closure, Summary, require};
use crate::words::{Language, Phrase, Plain, say};

type MostTables = Count<1, { Room::MOST_TABLES }>;

options! {
    struct Given {
        open: Option<bool> = ("open", "about-room-open"),
        allow: Option<Kind> = ("allow", "about-room-allow"),
        bar: Option<Kind> = ("bar", "about-room-bar"),
        tables: Option<MostTables> = ("tables", "about-room-tables"),
        clock: Option<TimeControl> = ("clock", "about-room-clock"),
        language: Option<RoomLanguage> = ("language", "about-room-language"),
        threads: Option<Threads> = ("threads", "about-room-threads"),
        timezone: Option<ZoneName> = ("timezone", "about-room-timezone"),
        organisers: Option<Organisers> = ("tournaments", "about-room-tournaments"),
        puzzle: Option<DailyCard> = ("puzzle", "about-room-puzzle"),
        end: Option<TableId> = ("end", "about-room-end"),
        void: Option<ResultId> = ("void", "about-room-void"),
    }
}

/// None leaves it to the server.
#[derive(Clone, Copy)]
struct RoomLanguage(Option<Language>);

impl Choices for RoomLanguage {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        let own_name = |language| Phrase::literal(say!("language-name").word(&Plain(language)));
        let languages = Language::ALL
            .map(|language| (Self(Some(language)), language.code(), own_name(language)));
        [(Self(None), "server", say!("language-server"))].into_iter().chain(languages).collect()
    }
}

/// Whether the room gets a card with each day's puzzles.
struct DailyCard(bool);

impl Choices for DailyCard {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        vec![
            (Self(false), "off", say!("room-puzzle-off")),
            (Self(true), "daily", say!("room-puzzle-daily")),
        ]
    }
}

impl Choices for Threads {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        vec![
            (Self::Auto, "auto", say!("threads-auto")),
            (Self::Always, "always", say!("threads-always")),
            (Self::Never, "never", say!("threads-never")),
        ]
    }
}

impl Choices for Organisers {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        vec![
            (Self::Moderators, "moderators", say!("organisers-moderators")),
            (Self::Everyone, "everyone", say!("organisers-everyone")),
        ]
    }
}

/// A table's id, for which the room's latest results are suggested.
struct ResultId(TableId);

impl OptionType for ResultId {
    const SUGGEST: Option<Suggest> = Some(|cx, _, typed| {
        Box::pin(async move { Ok(table_items(cx, recent_results(cx).await?, typed).await) })
    });

    fn takes() -> Takes {
        TableId::takes()
    }

    fn read(option: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(TableId::read(option, value)?.map(Self))
    }
}

pub fn command() -> Command {
    Command::new("room", Scope::Managers, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, given: Given) -> Answered {
    let old = cx.store().room(managed(cx)?.1).await?;
    let mut room = Room {
        open: given.open.unwrap_or(old.open),
        puzzles: given.puzzle.map_or(old.puzzles, |on| on.0.then(|| cx.request.usual_language())),
        most_tables: given.tables.map_or(old.most_tables, |most| most.0),
        clock: given.clock.unwrap_or(old.clock),
        language: given.language.map_or(old.language, |chosen| chosen.0),
        threads: given.threads.unwrap_or(old.threads),
        timezone: given.timezone.map_or(old.timezone.clone(), |zone| zone.0),
        organisers: given.organisers.unwrap_or(old.organisers),
        ..old.clone()
    };
    room.barred.retain(|game| {
        ![given.allow, given.bar].iter().flatten().any(|kind| kind.info.name == game)
    });
    room.barred.extend(given.bar.map(|kind| kind.info.name.to_owned()));
    // What can be refused comes first, so that a refusal changes nothing.
    let announcement = match (given.end, given.void) {
        (Some(_), Some(_)) => return Err(say!("room-end-or-void").into()),
        (Some(id), None) => Some(end_table(cx, id).await?),
        (None, Some(ResultId(id))) => Some(void(cx, id).await?),
        (None, None) => None,
    };
    save(cx, &old, &room).await?;
    Ok(announcement.unwrap_or_else(|| panel(cx, &room)))
}

pub async fn press(cx: &Context<'_>, change: RoomChange, values: &[Value]) -> Answered {
    let old = cx.store().room(managed(cx)?.1).await?;
    let mut room = old.clone();
    match change {
        RoomChange::Open(open) => room.open = open,
        RoomChange::MostTables(most) => {
            room.most_tables = MostTables::new("tables", most.into())?.0;
        }
        RoomChange::Puzzles(on) => room.puzzles = on.then(|| cx.request.usual_language()),
        RoomChange::Clock(clock) => room.clock = clock,
        RoomChange::Language(language) => room.language = language,
        RoomChange::Threads(threads) => room.threads = threads,
        RoomChange::Organisers(organisers) => room.organisers = organisers,
        RoomChange::AskZone => return Ok(ask_zone(cx)),
        RoomChange::Zone => {
            room.timezone =
                ZoneName::new(values.first().and_then(Value::text).unwrap_or_default())?.0;
        }
        RoomChange::Games => {
            let names = games::ALL.iter().map(|kind| kind.info.name);
            let allowed = |name: &&str| values.iter().any(|value| value.text() == Some(name));
            room.barred = names.filter(|name| !allowed(name)).map(str::to_owned).collect();
        }
        RoomChange::ListTables => {
            let tables = room_tables(cx).await?.iter().map(|table| table.id).collect();
            return pick(cx, &say!("room-pick-table"), tables, RoomChange::End).await;
        }
        RoomChange::ListResults => {
            return pick(
                cx,
                &say!("room-pick-result"),
                recent_results(cx).await?,
                RoomChange::AskVoid,
            )
            .await;
        }
        RoomChange::End(id) => return end_table(cx, id).await,
        RoomChange::AskVoid(id) => return ask_to_void(cx, id).await,
        RoomChange::Void(id) => return void(cx, id).await,
    }
    save(cx, &old, &room).await?;
    Ok(panel(cx, &room))
}

fn ask_zone(cx: &Context<'_>) -> Reply {
    let [title, label] =
        [say!("button-zone"), say!("zone-label")].map(|text| cx.card().plain(&text));
    Reply::Form(Form {
        id: Press::Room(RoomChange::Zone).id(),
        title,
        label,
        longest: zone::LONGEST,
    })
}

/// The server and the room, if the caller is a moderator there.
fn managed(cx: &Context<'_>) -> Result<(ServerId, ChannelId), Error> {
    let room = cx.room()?;
    require(cx.request.caller_manages, say!("room-managers-only"))?;
    Ok(room)
}

async fn recent_results(cx: &Context<'_>) -> Result<Vec<TableId>, Error> {
    let (server, room) = managed(cx)?;
    Ok(cx.store().finished_in(server, room, Room::MOST_TABLES).await?)
}

/// Matches in play change their language only with the room's.
async fn save(cx: &Context<'_>, old: &Room, room: &Room) -> Result<(), Error> {
    let language = (room.language != old.language)
        .then(|| room.language.unwrap_or(cx.request.usual_language()));
    if room != old {
        cx.hall.save_room(cx.room()?, room.clone(), language).await?;
    }
    if room.puzzles.is_some() && old.puzzles.is_none() {
        cx.hall.puzzles.post_cards().await?;
    }
    Ok(())
}

fn panel(cx: &Context<'_>, room: &Room) -> Reply {
    let mut card = cx.card();
    card.heading(&say!("room-title"));
    card.line(&if room.open {
        say!("room-open", most = room.most_tables)
    } else {
        say!("room-is-closed")
    });
    card.lines(room.puzzles.map(|_| say!("room-puzzle-on")));
    let for_threads = [Permission::CreateThreads, Permission::SendInThreads];
    let needed = Permission::ALL
        .into_iter()
        .filter(|it| cx.request.has_threads || !for_threads.contains(it));
    card.line(&room_line(room.organisers, &room.timezone));
    let lacking = needed.filter(|permission| !cx.request.bot_may.include(*permission));
    let lacking: Vec<_> = lacking.map(permission_name).collect();
    card.line(&if lacking.is_empty() {
        say!("room-permitted")
    } else {
        say!("room-lacking", permissions = lacking)
    });
    add_menus(&mut card, room);
    let resize = |most: u32| match most.clamp(1, Room::MOST_TABLES) {
        most if most == room.most_tables => Press::Off,
        most => Press::Room(RoomChange::MostTables(most)),
    };
    let step = |most| if most > 5 { 5 } else { 1 };
    let switch = if room.open { say!("button-close-room") } else { say!("button-open-room") };
    let buttons = [
        (switch, Press::Room(RoomChange::Open(!room.open))),
        (say!("button-fewer-tables"), resize(room.most_tables - step(room.most_tables))),
        (say!("button-more-tables"), resize(room.most_tables + step(room.most_tables + 1))),
        (say!("button-end-table"), Press::Room(RoomChange::ListTables)),
        (say!("button-void"), Press::Room(RoomChange::ListResults)),
    ];
    card.buttons(buttons.map(|(label, press)| card.button(&label, &press, Tone::Plain)));
    Reply::InPlace(card.finish())
}

async fn pick(
    cx: &Context<'_>,
    question: &Phrase,
    tables: Vec<TableId>,
    change: fn(TableId) -> RoomChange,
) -> Answered {
    require(!tables.is_empty(), say!("room-nothing-to-pick"))?;
    let labels = labels(cx, tables).await;
    let mut card = cx.card();
    card.line(question);
    card.menu(
        &say!("option-table"),
        labels.into_iter().map(|(id, label)| (label, Press::Room(change(id)), false)),
    );
    Ok(Reply::Private(card.finish()))
}

/// A moderator's reach is the room in which they have the permission.
async fn table_here(cx: &Context<'_>, id: TableId) -> Result<Summary, Error> {
    let table = visible(cx, id).await?;
    require(table.place.room() == cx.request.place.room(), say!("room-other"))?;
    Ok(table.summary())
}

async fn end_table(cx: &Context<'_>, id: TableId) -> Answered {
    let table = table_here(cx, id).await?;
    cx.hall.tables.apply(id, Act::Close(Closure::Moderator)).await?;
    announce(cx, "room-ended", &table).await
}

async fn ask_to_void(cx: &Context<'_>, id: TableId) -> Answered {
    let (table, mut card) = (table_here(cx, id).await?, cx.card());
    card.line(&outline(&table));
    card.lines(cards::result(&table));
    card.line(&say!("ask-void"));
    card.row(card.button(
        &say!("button-void-it"),
        &Press::Room(RoomChange::Void(id)),
        Tone::Danger,
    ));
    Ok(Reply::InPlace(card.finish()))
}

async fn void(cx: &Context<'_>, id: TableId) -> Answered {
    let table = table_here(cx, id).await?;
    let _turn = cx.hall.lane.join(cx.caller_id())?.wait().await;
    cx.hall.void(id).await?;
    announce(cx, "room-voided", &table).await
}

async fn announce(cx: &Context<'_>, message: &'static str, table: &Summary) -> Answered {
    let name = cx.request.caller.name.as_str();
    let line = say!(message, name = name, id = table.id.to_string(), table = outline(table));
    Ok(Reply::Public(CardBuilder::new(cx.public_language().await?).only(&line)))
}

fn add_menus(card: &mut CardBuilder, room: &Room) {
    let game = |kind: &Kind| {
        let name = kind.info.name;
        card.item(
            &game_name(name),
            name.to_owned(),
            !room.barred.iter().any(|barred| barred == name),
        )
    };
    let items: Vec<_> = games::ALL.iter().map(game).collect();
    let (id, most) = (Press::Room(RoomChange::Games).id(), u8::try_from(items.len()).unwrap_or(1));
    card.row(Control::Menu { id, title: card.plain(&say!("room-games")), items, most });

    let setting = |name: &Phrase, (value, change, chosen): (Phrase, RoomChange, bool)| {
        (say!("setting", name = name.clone(), value = value), Press::Room(change), chosen)
    };
    let clocks = USUAL_CLOCKS.iter().filter_map(|clock| clock.parse().ok()).chain([room.clock]);
    let clocks =
        clocks.map(|clock| (cards::clock(clock), RoomChange::Clock(clock), clock == room.clock));
    let name = say!("room-clock");
    card.menu(&name, clocks.map(|item| setting(&name, item)));
    let language = |(RoomLanguage(language), _, name)| {
        (name, RoomChange::Language(language), language == room.language)
    };
    let name = say!("option-language");
    card.menu(&name, RoomLanguage::all().into_iter().map(|item| setting(&name, language(item))));
    let threads =
        |(threads, _, name)| (name, RoomChange::Threads(threads), threads == room.threads);
    let name = say!("option-threads");
    let threads = Threads::all().into_iter().map(|item| setting(&name, threads(item)));
    // The panel has no row to spare, so this switch ends the last menu.
    let is_off = room.puzzles.is_none();
    let switch = if is_off { say!("room-puzzle-start") } else { say!("room-puzzle-stop") };
    card.menu(&name, threads.chain([(switch, Press::Room(RoomChange::Puzzles(is_off)), false)]));
}

fn permission_name(permission: Permission) -> Phrase {
    match permission {
        Permission::ViewChannel => say!("permission-view"),
        Permission::SendMessages => say!("permission-send"),
        Permission::EmbedLinks => say!("permission-embed"),
        Permission::AttachFiles => say!("permission-attach"),
        Permission::CreateThreads => say!("permission-threads"),
        Permission::SendInThreads => say!("permission-send-in-threads"),
    }
}
