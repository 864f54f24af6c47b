//! `/puzzle`: today's puzzles, and then more at the caller's grade.

use super::options::{Choices, options};
use super::{Command, Scope};
use crate::chat::cards::puzzle::PuzzleCards;
use crate::chat::context::Context;
use crate::chat::practice::{AtWorksheet, PuzzleButton};
use crate::chat::reply::{Answered, Reply};
use crate::games;
use crate::hall::Error;
use crate::puzzle::{Attempt, AttemptState, Day, Puzzle};
use crate::rules::Kind;
use crate::store::{Room, Worksheet};
use crate::words::{Phrase, say};

/// A game that has puzzles.
#[derive(Clone, Copy)]
struct PuzzleGame(Kind);

impl Choices for PuzzleGame {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        let setting = Kind::all().into_iter().filter(|(kind, ..)| kind.info.puzzles.is_some());
        setting.map(|(kind, key, name)| (Self(kind), key, name)).collect()
    }
}

options! {
    struct Given {
        game: Option<PuzzleGame> = ("game", "about-puzzle-game"),
    }
}

pub fn command() -> Command {
    Command::new("puzzle", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

/// The first of today's that the caller has not finished; after those, the further puzzle that they
/// left open; and else a new one.
async fn run(cx: &Context<'_>, Given { game }: Given) -> Answered {
    let kinds: Vec<_> =
        Puzzle::kinds().filter(|&kind| game.is_none_or(|game| game.0 == kind)).collect();
    let (day, attempts) =
        (today(cx).await?, cx.store().worksheets::<Attempt>(cx.caller_id()).await?);
    let of = |kind: Kind| {
        attempts.iter().filter(move |sheet| sheet.content.line.game() == kind.info.name)
    };
    let is_open = |sheet: &&Worksheet<Attempt>| sheet.content.state == AttemptState::Open;
    let is_done =
        |kind: Kind| of(kind).any(|sheet| sheet.content.day == Some(day) && !is_open(&sheet));
    if let Some(kind) = kinds.iter().find(|&&kind| !is_done(kind)) {
        return daily(cx, kind.info.name).await;
    }
    let left_open = kinds
        .iter()
        .flat_map(|&kind| of(kind))
        .filter(is_open)
        .find(|sheet| sheet.content.day.is_none());
    match left_open {
        Some(sheet) => show(cx, sheet.clone(), "", None).await,
        None => another(cx, kinds[rand::random_range(0..kinds.len())]).await,
    }
}

async fn room(cx: &Context<'_>) -> Result<Option<Room>, Error> {
    let Some(room) = cx.request.place.room() else { return Ok(None) };
    Ok(Some(cx.store().room(room).await?))
}

/// The date in the room or, outside one, in UTC.
async fn today(cx: &Context<'_>) -> Result<Day, Error> {
    Ok(Day::at(cx.hall.now(), &room(cx).await?.unwrap_or_default().zone()))
}

pub async fn daily(cx: &Context<'_>, game: &str) -> Answered {
    let kind = games::find(game).ok_or(Error::Stale)?;
    let sheet = cx.hall.puzzles.daily(cx.caller().await?, kind, today(cx).await?).await?;
    show(cx, sheet, "", None).await
}

async fn another(cx: &Context<'_>, kind: Kind) -> Answered {
    let _ticket = cx.hall.lane.join(cx.caller_id())?;
    show(cx, cx.hall.puzzles.another(cx.caller().await?, kind).await?, "", None).await
}

async fn cards(cx: &Context<'_>, sheet: Worksheet<Attempt>) -> Result<PuzzleCards, Error> {
    Ok(PuzzleCards {
        sheet,
        solver: cx.store().solver(cx.caller_id()).await?,
        today: today(cx).await?,
        may_start_cards: cx.request.caller_manages
            && room(cx).await?.is_some_and(|room| room.puzzles.is_none()),
    })
}

/// Whoever looks at their solved daily puzzle in a room is named on that room's card.
async fn show(
    cx: &Context<'_>,
    sheet: Worksheet<Attempt>,
    draft: &str,
    said: Option<Phrase>,
) -> Answered {
    let Attempt { day, state, line, .. } = &sheet.content;
    if let Some((room, day)) =
        cx.request.place.room().zip(*day).filter(|_| *state == AttemptState::Solved)
    {
        cx.hall.puzzles.name_solver(room, day, sheet.owner, line.game().to_owned()).await?;
    }
    let (cards, surface) = (cards(cx, sheet).await?, cx.surface().await?);
    Ok(Reply::InPlace(cards.private(surface, draft, said)?))
}

pub async fn press(
    cx: &Context<'_>,
    AtWorksheet(id, revision): AtWorksheet,
    button: PuzzleButton,
) -> Answered {
    let sheet =
        cx.store().worksheet::<Attempt>(id).await?.filter(|sheet| sheet.owner == cx.caller_id());
    let sheet = sheet.ok_or_else(|| say!("worksheet-gone"))?;
    let tried = match button {
        // Another card of the same attempt has moved on, and this one catches up.
        _ if revision != sheet.revision => {
            return show(cx, sheet, "", Some(say!("worksheet-moved-on"))).await;
        }
        PuzzleButton::Step(draft) => return show(cx, sheet, &draft, None).await,
        PuzzleButton::Another => return another(cx, sheet.content.line.kind()?).await,
        PuzzleButton::Share if sheet.content.state == AttemptState::Open => {
            return Err(Error::Stale);
        }
        PuzzleButton::Share => {
            let (cards, language) = (cards(cx, sheet).await?, cx.public_language().await?);
            return Ok(Reply::Public(cards.shared(language, &cx.request.caller.name)?));
        }
        PuzzleButton::Move(text) => Some(text),
        PuzzleButton::GiveUp => None,
    };
    let _ticket = cx.hall.lane.join(cx.caller_id())?;
    let (sheet, said) = cx.hall.puzzles.try_move(sheet, tried).await?;
    show(cx, sheet, "", said).await
}
