//! The types of option that several commands take.

use super::options::{Choices, OptionType, Suggest, Takes, options};
use crate::chat::at_table::finding::{labels, own_tables, room_tables};
use crate::chat::builder::dotted;
use crate::chat::cards::{clock, game_name};
use crate::chat::context::Context;
use crate::chat::names::level;
use crate::chat::{Account, Item, Upload, Value};
use crate::games;
use crate::hall::Error;
use crate::ids::TableId;
use crate::rules::{Kind, Level, TimeControl, Typed, normalise, option_name};
use crate::store::Page;
use crate::words::{Phrase, say};

pub const USUAL_CLOCKS: [&str; 10] =
    ["30s", "1m", "2m", "5m", "3+2", "5+3", "10+5", "12h", "1d", "3d"];

options! {
    /// The options of a command that needs only its table.
    pub struct TableOption {
        table: Option<TableId> = ("table", "about-any-table"),
    }
}

options! {
    /// The options of a command that needs only a finished match.
    pub struct MatchOption {
        played: Option<MatchId> = ("match", "about-any-match"),
    }
}

/// Text of at most this many characters, with no autocomplete unless its type has one.
pub const fn text(longest: u16) -> Takes {
    Takes::Text { longest, autocomplete: false }
}

/// Any text. The handler says what is wrong with one that is too long.
pub struct Text<const LONGEST: u16>(pub String);

impl<const LONGEST: u16> OptionType for Text<LONGEST> {
    fn takes() -> Takes {
        text(LONGEST)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(Ok(Self(value.text()?.to_owned())))
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy)]
pub struct Count<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> Count<LEAST, MOST> {
    pub fn new(option: &'static str, number: i64) -> Result<Self, Error> {
        let within = u32::try_from(number).ok().filter(|number| (LEAST..=MOST).contains(number));
        within.map(Self).ok_or_else(|| {
            say!("option-not-within", option = option_name(option), least = LEAST, most = MOST)
                .into()
        })
    }
}

impl<const LEAST: u32, const MOST: u32> OptionType for Count<LEAST, MOST> {
    fn takes() -> Takes {
        Takes::Number { least: LEAST, most: MOST }
    }

    fn read(option: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        if let Value::Number(number) = value { Some(Self::new(option, *number)) } else { None }
    }
}

impl OptionType for bool {
    fn takes() -> Takes {
        Takes::Flag
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        if let Value::Flag(flag) = value { Some(Ok(*flag)) } else { None }
    }
}

impl OptionType for Account {
    fn takes() -> Takes {
        Takes::Person
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        value.person().cloned().map(Ok)
    }
}

impl OptionType for Upload {
    fn takes() -> Takes {
        Takes::Upload
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        if let Value::Upload(upload) = value { Some(Ok(upload.clone())) } else { None }
    }
}

impl Choices for Kind {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        games::ALL.iter().map(|kind| (*kind, kind.info.name, game_name(kind.info.name))).collect()
    }
}

impl Choices for Level {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        Self::ALL.into_iter().zip(Self::NAMES).map(|(one, word)| (one, word, level(one))).collect()
    }
}

impl OptionType for TimeControl {
    const SUGGEST: Option<Suggest> =
        Some(|cx, _, typed| Box::pin(async move { Ok(clocks(cx, typed)) }));

    fn takes() -> Takes {
        text(20)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(Typed::new(value.text()?).as_str().parse().map_err(Error::from))
    }
}

fn clocks(cx: &Context<'_>, typed: &str) -> Vec<Item> {
    let usual = USUAL_CLOCKS.into_iter().filter(|usual| usual.starts_with(typed));
    let mut controls: Vec<TimeControl> =
        [typed].into_iter().chain(usual).filter_map(|text| text.parse().ok()).collect();
    controls.dedup();
    let item = |control: TimeControl| {
        cx.card().item(
            &dotted([Phrase::literal(control.to_string()), clock(control)]),
            control.to_string(),
            false,
        )
    };
    controls.into_iter().map(item).collect()
}

/// Suggests the unfinished tables here, the caller's first.
impl OptionType for TableId {
    const SUGGEST: Option<Suggest> = Some(|cx, _, typed| {
        Box::pin(async move {
            let mut ids: Vec<_> = own_tables(cx).await?.iter().map(|table| table.id).collect();
            let others: Vec<_> = room_tables(cx)
                .await?
                .iter()
                .map(|table| table.id)
                .filter(|id| !ids.contains(id))
                .collect();
            ids.extend(others);
            Ok(table_items(cx, ids, typed).await)
        })
    });

    fn takes() -> Takes {
        text(100)
    }

    /// Reads an id as people type it, or from the label of a suggestion.
    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(
            Typed::new(value.text()?)
                .as_str()
                .trim_start_matches('#')
                .parse()
                .or(Err(Error::NoSuchTable)),
        )
    }
}

/// A table's id, for which the caller's finished matches are suggested.
#[derive(Clone, Copy)]
pub struct MatchId(pub TableId);

impl OptionType for MatchId {
    const SUGGEST: Option<Suggest> = Some(|cx, _, typed| {
        Box::pin(async move {
            let page = Page { number: 0, size: 24 };
            let ids = cx.store().history(cx.caller_id(), cx.request.place.server(), page).await?;
            Ok(table_items(cx, ids, typed).await)
        })
    });

    fn takes() -> Takes {
        TableId::takes()
    }

    fn read(option: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(TableId::read(option, value)?.map(Self))
    }
}

/// Suggestions for those of the tables whose label holds what was typed.
pub async fn table_items(cx: &Context<'_>, tables: Vec<TableId>, typed: &str) -> Vec<Item> {
    let labels = labels(cx, tables).await;
    let items = labels.iter().map(|(id, label)| cx.card().item(label, id.to_string(), false));
    items.filter(|item| normalise(&item.label).contains(typed)).collect()
}
