//! `/study`: a private board on which one person moves for every side.

use super::export::ended;
use super::options::{Choices, options};
use super::outside::{read_file, read_options};
use super::values::{Count, MatchId, Text};
use super::{Command, Scope};
use crate::chat::at_table::finding::visible;
use crate::chat::cards::game_name;
use crate::chat::cards::study::{Passing, card};
use crate::chat::context::Context;
use crate::chat::practice::{AtWorksheet, StudyButton};
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Card, Form, Upload, Value};
use crate::games;
use crate::hall::Error;
use crate::line::{Import, Line};
use crate::rules::{Kind, Options, Tone};
use crate::store::Worksheet;
use crate::table::require;
use crate::words::{Phrase, say};

const LONGEST_MOVES: u16 = 2_000;

/// A game that can be played with no secrets.
#[derive(Clone, Copy)]
struct OpenGame(Kind);

impl Choices for OpenGame {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        let open = Kind::all().into_iter().filter(|(kind, ..)| kind.info.open.is_some());
        open.map(|(kind, key, name)| (Self(kind), key, name)).collect()
    }
}

options! {
    struct Given {
        game: Option<OpenGame> = ("game", "about-study-game"),
        played: Option<MatchId> = ("match", "about-study-match"),
        file: Option<Upload> = ("file", "about-review-file"),
        position: Option<Text<LONGEST_MOVES>> = ("position", "about-study-position"),
        after: Option<Count<0, 5000>> = ("after", "about-study-after"),
        options: Option<Text<100>> = ("options", "about-review-options"),
    }
}

pub fn command() -> Command {
    Command::new("study", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(
    cx: &Context<'_>,
    Given { game, played, file, position, after, options }: Given,
) -> Answered {
    let sources = usize::from(played.is_some())
        + usize::from(file.is_some())
        + usize::from(position.is_some());
    require(sources <= 1, say!("review-one-source"))?;
    let kind = game.map(|game| game.0);
    let options =
        kind.and_then(Line::open_options).unwrap_or_default().overlaid(&read_options(options)?);
    let of = |import: Import| (import.line, import.more);
    let (line, more) = match (played, file, position, kind) {
        (Some(MatchId(id)), ..) => (Line::of(ended(&*visible(cx, id).await?)?), false),
        (_, Some(file), ..) => of(read_file(cx, &file, kind, options).await?),
        (_, _, Some(Text(text)), Some(kind)) => of(Import::of_position(&text, kind, &options)?),
        (_, _, Some(Text(text)), None) => of(Import::read(&text, text.len(), None, &options)?),
        (.., Some(kind)) => (empty(kind, &options)?, false),
        (None, None, None, None) => return resume(cx).await,
    };
    let line = after.map_or_else(|| line.clone(), |Count(moves)| line.after_moves(moves as usize));
    open(cx, line, more.then(|| say!("import-first-of-several"))).await
}

fn empty(kind: Kind, options: &Options) -> Result<Line, Error> {
    Ok(Line::of(&Line::start(kind, options, None, rand::random())?))
}

/// The study that the caller last used or, if they have none, a choice of games.
async fn resume(cx: &Context<'_>) -> Answered {
    if let Some(study) = cx.store().worksheets(cx.caller_id()).await?.first() {
        return Ok(Reply::Private(show(cx, study, Passing::default()).await?));
    }
    let mut card = cx.card();
    card.line(&say!("study-which"));
    let button = |(_, key, _): (_, &str, _)| {
        card.button(&game_name(key), &Press::NewStudy(key.to_owned()), Tone::Primary)
    };
    card.buttons(OpenGame::all().into_iter().map(button).collect::<Vec<_>>());
    Ok(Reply::Private(card.finish()))
}

pub async fn start(cx: &Context<'_>, game: &str) -> Answered {
    let kind = games::find(game).ok_or(Error::Stale)?;
    open(cx, empty(kind, &Line::open_options(kind).unwrap_or_default())?, None).await
}

/// A new study, on a card of its own.
pub async fn open(cx: &Context<'_>, line: Line, remark: Option<Phrase>) -> Answered {
    require(line.can_be_studied(), say!("study-secrets"))?;
    check(cx, &line).await?;
    let study = cx.hall.coach.add(cx.caller().await?, line).await?;
    Ok(Reply::Private(show(cx, &study, Passing { remark, ..Passing::default() }).await?))
}

async fn check(cx: &Context<'_>, line: &Line) -> Result<(), Error> {
    cx.hall.coach.bar(cx.caller_id(), line.kind()?).await?.check(line, &line.replay()?)
}

async fn show(cx: &Context<'_>, study: &Worksheet<Line>, passing: Passing) -> Result<Card, Error> {
    check(cx, &study.content).await?;
    let surface = cx.surface().await?;
    card(study, &study.content.replay()?, surface, passing)
}

pub async fn press(
    cx: &Context<'_>,
    AtWorksheet(id, revision): AtWorksheet,
    button: StudyButton,
    values: &[Value],
) -> Answered {
    let study =
        cx.store().worksheet::<Line>(id).await?.filter(|study| study.owner == cx.caller_id());
    let mut study = study.ok_or_else(|| say!("worksheet-gone"))?;
    let (mut passing, line) = (Passing::default(), study.content.clone());
    match button {
        // Another card of the same study has moved on, and this one catches up.
        _ if revision != study.revision => passing.remark = Some(say!("worksheet-moved-on")),
        StudyButton::Move(text) => study.content.play(&text, rand::random())?,
        StudyButton::Moves => {
            study.content.play_list(
                values.first().and_then(Value::text).unwrap_or_default(),
                rand::random(),
            )?;
        }
        StudyButton::TakeBack => study.content = line.taken_back().ok_or(Error::Stale)?,
        StudyButton::Step(draft) => passing.draft = draft,
        StudyButton::Best => {
            let (game, coach) = (line.replay()?, &cx.hall.coach);
            require(
                !coach.bar(cx.caller_id(), line.kind()?).await?.covers(&game),
                say!("fair-play-position"),
            )?;
            let _ticket = cx.hall.lane.join(cx.caller_id())?;
            passing.advice = Some(coach.best_move(&game).await?);
        }
        StudyButton::AskMoves => {
            let (card, id) =
                (cx.card(), Press::Study(AtWorksheet(id, revision), StudyButton::Moves).id());
            let (title, label) =
                (card.plain(&say!("study-button-type")), card.plain(&say!("study-form-moves")));
            return Ok(Reply::Form(Form { id, title, label, longest: LONGEST_MOVES }));
        }
    }
    if study.content != line {
        check(cx, &study.content).await?;
        study = cx.hall.coach.revise(study).await?;
    }
    Ok(Reply::InPlace(show(cx, &study, passing).await?))
}
