//! `/move`: plays a typed move.

use super::options::{Field, OptionType, Suggest, Takes, options};
use super::values::text;
use super::{Command, Scope};
use crate::chat::at_table::acting::Acting;
use crate::chat::at_table::finding::{Wanted, Which, fitting, which};
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::context::Context;
use crate::chat::press::Button;
use crate::chat::reply::Answered;
use crate::chat::{Card, Invocation, Item, Value};
use crate::hall::Error;
use crate::ids::TableId;
use crate::rules::{Pad, Typed, Viewer};
use crate::table::{Action, Stamp, Table};
use crate::words::{Phrase, say};

/// Room for a layout, or a long list of cells.
pub const LONGEST_MOVE: u16 = 400;

options! {
    struct Given {
        typed: MoveText = ("move", "about-any-move"),
        table: Option<TableId> = ("table", "about-any-table"),
    }
}

struct MoveText(String);

impl OptionType for MoveText {
    const SUGGEST: Option<Suggest> =
        Some(|cx, invocation, typed| Box::pin(suggest(cx, invocation, typed)));

    fn takes() -> Takes {
        text(LONGEST_MOVE)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        let fits = value.text().filter(|text| text.chars().count() <= LONGEST_MOVE.into());
        Some(
            fits.map(|text| Self(text.to_owned()))
                .ok_or_else(|| say!("move-too-long", most = LONGEST_MOVE).into()),
        )
    }
}

pub fn command() -> Command {
    Command::new("move", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, Given { typed: MoveText(text), table }: Given) -> Answered {
    let button = |table: &Table| {
        let stamp = Stamp::seen_by(table.stage.in_play()?, table.players.viewer(cx.caller_id()));
        let text =
            table.kind().notation(&text).ok().filter(|text| text.len() <= Pad::LONGEST_TAP)?;
        Some(Button::Move(stamp, text))
    };
    let tables = fitting(cx, table, Wanted::InPlay).await?;
    if tables.len() > 1 && tables.iter().all(|table| table.kind().notation(&text).is_err()) {
        let awaited = tables.iter().find(|table| table.waits_for(cx.caller_id()));
        awaited.unwrap_or(&tables[0]).kind().notation(&text)?;
    }
    match which(cx, tables, button) {
        Which::One(table) => Acting { cx, table, holder: None }.act(Action::Move(text, None)).await,
        Which::Question(question) => Ok(question),
    }
}

/// The caller's legal moves: the one typed, then those that begin so, then those that hold it.
async fn suggest(
    cx: &Context<'_>,
    invocation: &Invocation,
    typed: &str,
) -> Result<Vec<Item>, Error> {
    let mut tables = fitting(cx, Field::given("table", invocation)?, Wanted::InPlay).await?;
    tables.retain(|table| table.waits_for(cx.caller_id()));
    let [table] = &tables[..] else { return Ok(Vec::new()) };
    let view = table.stage.started()?.view(Viewer::Seat(table.players.seat_for(cx.caller_id())?));
    let bare = |text: &str| text.replace(|character: char| !character.is_alphanumeric(), "");
    let (whole, part) = (table.kind().notation(typed).ok(), bare(Typed::new(typed).as_str()));
    let card = CardBuilder::naming(cx.request.language, &table.players);
    let closeness = |text: &str, about: Option<&Phrase>| match bare(text).find(&part) {
        _ if whole.as_deref() == Some(text) => Some(0),
        Some(0) => Some(1),
        Some(_) => Some(2),
        None => (!part.is_ascii() && card.plain(about?).contains(&part)).then_some(3),
    };
    let legal = view.legal().into_iter().filter(|(text, _)| text.len() <= Pad::LONGEST_TAP);
    let mut close: Vec<_> = legal
        .filter_map(|(text, about)| Some((closeness(&text, about.as_ref())?, text, about)))
        .collect();
    close.sort_by_key(|(closeness, ..)| *closeness);
    let item = |(_, text, about): (u8, String, Option<Phrase>)| {
        card.item(&dotted([Phrase::literal(text.as_str())].into_iter().chain(about)), text, false)
    };
    Ok(close.into_iter().take(Card::MOST_ITEMS).map(item).collect())
}
