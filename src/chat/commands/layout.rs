//! `/layout`: a player's named layouts, for the games that have them.

use super::layout_editor::{self, Army, LONGEST_NAME, named, with_lists};
use super::r#move::LONGEST_MOVE;
use super::options::{OptionType, Suggest, Takes, options};
use super::values::{Text, text};
use super::{Command, Scope};
use crate::chat::at_table::acting::Acting;
use crate::chat::at_table::finding::{Wanted, Which, fitting, which};
use crate::chat::cards::AtTable;
use crate::chat::context::Context;
use crate::chat::press::{Button, CardKind};
use crate::chat::reply::Answered;
use crate::chat::{Item, Upload, Value};

use crate::hall::Error;
use crate::ids::TableId;
use crate::rules::{Kind, Viewer, normalise};
use crate::store::{Layout, Page};
use crate::table::{Action, Table, require};
use crate::words::say;

const LARGEST_FILE: u64 = 16 * 1_024;

type LayoutText = Text<LONGEST_MOVE>;

options! {
    struct Save {
        name: Text<LONGEST_NAME> = ("name", "about-any-name"),
        layout: Option<LayoutText> = ("layout", "about-any-layout"),
        file: Option<Upload> = ("file", "about-any-file"),
        table: Option<TableId> = ("table", "about-any-table"),
    }
}

options! {
    struct Load {
        name: Option<SavedName> = ("name", "about-any-name"),
        layout: Option<LayoutText> = ("layout", "about-any-layout"),
        file: Option<Upload> = ("file", "about-any-file"),
        table: Option<TableId> = ("table", "about-any-table"),
    }
}

options! {
    struct Edit {
        name: Option<SavedName> = ("name", "about-any-name"),
    }
}

options! {
    struct Delete {
        name: SavedName = ("name", "about-any-name"),
    }
}

/// The name of one of the caller's layouts. It has room for a layout pasted there by mistake.
struct SavedName(String);

impl OptionType for SavedName {
    const SUGGEST: Option<Suggest> = Some(|cx, _, typed| {
        Box::pin(async move {
            let names =
                cx.store().layouts(cx.caller_id()).await?.into_iter().map(|layout| layout.name);
            let item = |name: String| Item { label: name.clone(), value: name, chosen: false };
            Ok(names.filter(|name| normalise(name).contains(typed)).map(item).collect())
        })
    });

    fn takes() -> Takes {
        text(LONGEST_MOVE)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(Ok(Self(value.text()?.to_owned())))
    }
}

pub fn command() -> Command {
    let subcommands = vec![
        Command::under("layout", "save", |cx, options| Box::pin(save(cx, options))),
        Command::under("layout", "load", |cx, options| Box::pin(load(cx, options))),
        Command::under("layout", "list", |cx, ()| Box::pin(layout_editor::list(cx, None))),
        Command::under("layout", "edit", |cx, options| Box::pin(edit(cx, options))),
        Command::under("layout", "delete", |cx, options| Box::pin(delete(cx, options))),
    ];
    Command::group("layout", Scope::Anywhere, subcommands)
}

async fn save(cx: &Context<'_>, Save { name: Text(name), layout, file, table }: Save) -> Answered {
    let Some(given) = given(cx, layout, file).await? else {
        return match which(cx, fitting(cx, table, Wanted::InPlay).await?, |_| {
            Some(Button::NameLayout)
        }) {
            Which::One(table) => save_own(cx, &table, &name).await,
            Which::Question(question) => Ok(question),
        };
    };
    let mut kinds: Vec<_> = with_lists().collect();
    if table.is_some() {
        kinds =
            fitting(cx, table, Wanted::InPlay).await?.iter().map(|table| table.kind()).collect();
    }
    let readers: Vec<_> = kinds.iter().filter(|kind| kind.read_layout(&given).is_ok()).collect();
    require(readers.len() <= 1, say!("layout-which-table"))?;
    let kind = readers.first().copied().or(kinds.first()).ok_or_else(|| say!("layout-none"))?;
    keep(cx, *kind, &name, &given).await
}

async fn load(cx: &Context<'_>, Load { name, layout, file, table }: Load) -> Answered {
    let name = name.map(|name| name.0).unwrap_or_default();
    let mut given = given(cx, layout, file).await?;
    if given.is_none() && named(cx, &name).await?.is_empty() {
        require(!name.is_empty(), say!("layout-unnamed"))?;
        require(name.chars().count() > LONGEST_NAME.into(), say!("layout-unknown"))?;
        given = Some(name.clone().into_bytes());
    }
    let mut tables = fitting(cx, table, Wanted::InPlay).await?;
    tables.retain(|table| table.kind().info.layouts && table.is_setting_up());
    require(tables.len() <= 1, say!("layout-which-table"))?;
    let table = tables.pop().ok_or_else(|| say!("layout-not-now"))?;
    let text = match given {
        Some(given) => table.kind().read_layout(&given)?,
        None => saved_for(cx, &table, &name).await?,
    };
    Acting { cx, table, holder: Some(CardKind::Menu) }.act(Action::Move(text, None)).await
}

async fn edit(cx: &Context<'_>, Edit { name }: Edit) -> Answered {
    let army = match name {
        Some(SavedName(name)) => Army::saved(&one_named(cx, &name).await?)?,
        None => Army::new(with_lists().next().ok_or_else(|| say!("layout-none"))?)?,
    };
    layout_editor::edit(cx, &army, "").await
}

async fn delete(cx: &Context<'_>, Delete { name }: Delete) -> Answered {
    layout_editor::delete(cx, one_named(cx, &name.0).await?).await
}

async fn one_named(cx: &Context<'_>, name: &str) -> Result<Layout, Error> {
    named(cx, name).await?.pop().ok_or_else(|| say!("layout-unknown").into())
}

/// The move that sets up the caller's layout of this name for this table's game.
pub async fn saved_for(cx: &Context<'_>, table: &Table, name: &str) -> Result<String, Error> {
    let found = named(cx, name)
        .await?
        .into_iter()
        .find(|layout| layout.game == table.kind().info.layout_list());
    found.map(|layout| layout.text).ok_or_else(|| say!("layout-unknown").into())
}

/// The move that sets up the layout of the caller's latest match of this table's game.
pub async fn last_played(cx: &Context<'_>, table: &Table) -> Result<String, Error> {
    const LATEST: Page = Page { number: 0, size: 10 };
    for id in cx.store().history(cx.caller_id(), None, LATEST).await? {
        if cx.store().summary(id).await?.is_some_and(|played| played.game == table.kind().info.name)
            && let Ok(layout) = own_layout(cx, &*cx.hall.tables.get(id).await?)
        {
            return Ok(table.kind().read_layout(layout.as_bytes())?);
        }
    }
    Err(say!("layout-no-last").into())
}

pub fn ask_name(cx: &Context<'_>, table: &Table) -> Answered {
    own_layout(cx, table)?;
    Ok(layout_editor::ask_name(cx, &AtTable(table.id, CardKind::Menu).press(Button::SaveLayout)))
}

pub async fn save_own(cx: &Context<'_>, table: &Table, name: &str) -> Answered {
    keep(cx, table.kind(), name, own_layout(cx, table)?.as_bytes()).await
}

fn own_layout(cx: &Context<'_>, table: &Table) -> Result<String, Error> {
    let view = table.stage.started()?.view(Viewer::Seat(table.players.seat_for(cx.caller_id())?));
    view.shown().layout().ok_or_else(|| say!("layout-none").into())
}

/// The bytes of the command's text or file, if it has either.
async fn given(
    cx: &Context<'_>,
    layout: Option<LayoutText>,
    file: Option<Upload>,
) -> Result<Option<Vec<u8>>, Error> {
    let Some(upload) = file else { return Ok(layout.map(|Text(text)| text.into_bytes())) };
    require(layout.is_none(), say!("layout-text-or-file"))?;
    require(upload.size <= LARGEST_FILE, say!("layout-file-large", most = LARGEST_FILE))?;
    Ok(Some(cx.door.fetch(&upload).await.map_err(|_| say!("layout-file-lost"))?))
}

async fn keep(cx: &Context<'_>, kind: Kind, name: &str, saved: &[u8]) -> Answered {
    layout_editor::save(cx, &Army::read(kind, saved)?, name).await
}
