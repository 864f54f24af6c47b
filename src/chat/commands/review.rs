//! `/review`: where a finished match, or a game from elsewhere, was won and lost.

use std::time::Duration;

use tokio::task::spawn_blocking;

use super::export::ended;
use super::options::options;
use super::outside::{read_file, read_options};
use super::values::{MatchId, Text};
use super::{Command, Scope, study};
use crate::chat::at_table::finding::{finished, visible};
use crate::chat::cards::result;
use crate::chat::cards::review::{ReviewCards, progress};
use crate::chat::context::Context;
use crate::chat::names::names;
use crate::chat::practice::{ReviewButton, Reviewed};
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Card, Upload, Visibility};
use crate::hall::{Error, Ticket};
use crate::ids::WorksheetId;
use crate::line::{Import, Line};
use crate::review::{OutsideReview, Review, Reviewer};
use crate::rules::Kind;
use crate::store::{Token, Worksheet};
use crate::table::{Table, require};
use crate::words::{Phrase, say};

const PROGRESS_EVERY: Duration = Duration::from_secs(1);

options! {
    struct Given {
        played: Option<MatchId> = ("match", "about-any-match"),
        file: Option<Upload> = ("file", "about-review-file"),
        moves: Option<Text<4000>> = ("moves", "about-review-moves"),
        game: Option<Kind> = ("game", "about-review-game"),
        options: Option<Text<100>> = ("options", "about-review-options"),
    }
}

pub fn command() -> Command {
    Command::new("review", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, Given { played, file, moves, game, options }: Given) -> Answered {
    let sources =
        usize::from(played.is_some()) + usize::from(file.is_some()) + usize::from(moves.is_some());
    require(sources <= 1, say!("review-one-source"))?;
    let options = read_options(options)?;
    match (file, moves) {
        (Some(file), _) => of_outside(cx, read_file(cx, &file, game, options).await?).await,
        (_, Some(Text(text))) => {
            of_outside(cx, Import::read(&text, text.len(), game, &options)?).await
        }
        (None, None) => of_match(cx, &*finished(cx, played.map(|id| id.0)).await?).await,
    }
}

async fn of_match(cx: &Context<'_>, table: &Table) -> Answered {
    let (line, coach) = (Line::of(ended(table)?), &cx.hall.coach);
    coach.bar(cx.caller_id(), table.kind()).await?;
    if cx.store().review(table.id).await?.is_some() {
        return Ok(Reply::Private(overview(cx, Reviewed::Match(table.id)).await?));
    }
    let waiting = Waiting::for_lane(cx, &line).await?;
    let made = async {
        // Somebody ahead in the lane may have asked for the same match.
        if cx.store().review(table.id).await?.is_none() {
            coach.save_review(table.id, waiting.review(&line).await?).await?;
        }
        overview(cx, Reviewed::Match(table.id)).await
    };
    waiting.end(made.await).await
}

async fn of_outside(cx: &Context<'_>, Import { line, names, more }: Import) -> Answered {
    let coach = &cx.hall.coach;
    coach.bar(cx.caller_id(), line.kind()?).await?.check_all(&line)?;
    let kept = cx.store().worksheets::<OutsideReview>(cx.caller_id()).await?;
    if let Some(mut sheet) = kept.into_iter().find(|sheet| sheet.content.line == line) {
        sheet.content.more = more;
        let id = coach.revise(sheet).await?.id;
        coach.remember_names(id, names);
        return Ok(Reply::Private(overview(cx, Reviewed::Worksheet(id)).await?));
    }
    let waiting = Waiting::for_lane(cx, &line).await?;
    let made = async {
        let review = waiting.review(&line).await?;
        let content = OutsideReview { line, review, more, is_shared: false };
        let id = coach.add(cx.caller().await?, content).await?.id;
        coach.remember_names(id, names);
        overview(cx, Reviewed::Worksheet(id)).await
    };
    waiting.end(made.await).await
}

/// A turn in the lane, with the card that stands while a review is made, if that arrived.
struct Waiting<'a> {
    cx: &'a Context<'a>,
    token: Option<Token>,
    _turn: Ticket<'a>,
}

impl<'a> Waiting<'a> {
    async fn for_lane(cx: &'a Context<'a>, line: &Line) -> Result<Self, Error> {
        require(line.moves().next().is_some(), say!("review-no-moves"))?;
        let ticket = cx.hall.lane.join(cx.caller_id())?;
        let sent = cx.exchange.say(&progress(cx.request.language, 0), Visibility::Ephemeral).await;
        Ok(Self {
            cx,
            token: sent.ok().flatten().map(|sent| sent.token),
            _turn: ticket.wait().await,
        })
    }

    async fn review(&self, line: &Line) -> Result<Review, Error> {
        let (hall, language) = (self.cx.hall, self.cx.request.language);
        let (mut reviewer, mut shown_at) = (Reviewer::new(line)?, hall.now());
        while !reviewer.is_done() {
            if hall.now().since(shown_at) >= PROGRESS_EVERY {
                self.show(&progress(language, reviewer.percent_done())).await;
                shown_at = hall.now();
            }
            reviewer = hall.coach.advance(reviewer).await?;
        }
        Ok(reviewer.finish())
    }

    async fn show(&self, card: &Card) -> bool {
        let Some(token) = &self.token else { return false };
        self.cx.door.edit_by_token(token, card).await.is_ok()
    }

    /// The card becomes the overview, or else makes way for another answer.
    async fn end(&self, overview: Result<Card, Error>) -> Answered {
        if let Ok(card) = &overview
            && self.show(card).await
        {
            return Ok(Reply::Nothing);
        }
        if let Some(token) = &self.token {
            let _ = self.cx.door.remove_by_token(token).await;
        }
        overview.map(Reply::Private)
    }
}

async fn overview(cx: &Context<'_>, reviewed: Reviewed) -> Result<Card, Error> {
    let (cards, language) = (cards(cx, reviewed).await?, cx.request.language);
    spawn_blocking(move || cards.overview(language, None)).await.map_err(|_| say!("fault"))?
}

/// A game from elsewhere is its bringer's alone until they share it.
async fn outside(cx: &Context<'_>, id: WorksheetId) -> Result<Worksheet<OutsideReview>, Error> {
    let sheet = cx.store().worksheet::<OutsideReview>(id).await?;
    let sheet = sheet.filter(|sheet| sheet.owner == cx.caller_id() || sheet.content.is_shared);
    sheet.ok_or_else(|| say!("worksheet-gone").into())
}

async fn cards(cx: &Context<'_>, of: Reviewed) -> Result<ReviewCards, Error> {
    let (line, review, names, remark) = match of {
        Reviewed::Match(id) => {
            let table = visible(cx, id).await?;
            let review = cx.store().review(id).await?.ok_or(Error::Stale)?;
            let names = names(&table.players).map(Some).collect();
            (Line::of(ended(&table)?), review, names, result(&table.summary()))
        }
        Reviewed::Worksheet(id) => {
            let OutsideReview { line, review, more, .. } = outside(cx, id).await?.content;
            let names = cx.hall.coach.names(id).into_iter().map(|name| name.map(Phrase::literal));
            (line, review, names.collect(), more.then(|| say!("import-first-of-several")))
        }
    };
    let bar = cx.hall.coach.bar(cx.caller_id(), line.kind()?).await?;
    Ok(ReviewCards { of, line, review, names, remark, bar })
}

pub async fn press(cx: &Context<'_>, reviewed: Reviewed, button: ReviewButton) -> Answered {
    match (button, reviewed) {
        (ReviewButton::Open, Reviewed::Match(id)) => of_match(cx, &*visible(cx, id).await?).await,
        (ReviewButton::Open | ReviewButton::Overview, _) => {
            Ok(Reply::InPlace(overview(cx, reviewed).await?))
        }
        (ReviewButton::Step(number), _) => {
            let (cards, surface) = (cards(cx, reviewed).await?, cx.surface().await?);
            let card = spawn_blocking(move || cards.step(number, surface));
            Ok(Reply::InPlace(card.await.map_err(|_| say!("fault"))??))
        }
        (ReviewButton::Try(number), _) => {
            let ReviewCards { line, review, .. } = cards(cx, reviewed).await?;
            let (_, step) = review.steps().find(|(at, _)| *at == number).ok_or(Error::Stale)?;
            study::open(cx, line.before(step.entry), None).await
        }
        (ReviewButton::Share, _) => {
            let cards = cards(cx, reviewed).await?;
            if let Reviewed::Worksheet(id) = reviewed {
                let mut sheet = outside(cx, id).await?;
                sheet.content.is_shared = true;
                cx.hall.coach.revise(sheet).await?;
            }
            let (language, name) = (cx.public_language().await?, cx.request.caller.name.clone());
            let card = spawn_blocking(move || cards.overview(language, Some(&name)));
            Ok(Reply::Public(card.await.map_err(|_| say!("fault"))??))
        }
    }
}
