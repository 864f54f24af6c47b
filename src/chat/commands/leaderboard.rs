//! `/leaderboard`: this server's standings.

use super::options::{Choices, options};
use super::{Command, Scope};
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::cards::{
    add_game_menu, game_name, rating, tally, tenths, title, turn_pages, word,
};
use crate::chat::context::Context;
use crate::chat::press::{LeaderboardPage, Press};
use crate::chat::reply::Answered;
use crate::games;
use crate::hall::{Error, month_before, month_of, rating_now};
use crate::rules::{Kind, LEVEL, MODE, Options, Tone};
use crate::store::{Line, Page, Pool, Ranking, Tally};
use crate::words::{Language, Phrase, say};

const LINES_A_PAGE: u32 = 10;
const LINES_IN_OVERVIEW: u32 = 3;

options! {
    struct Given {
        kind: Option<Kind> = ("game", "about-any-game"),
        mode: Option<Mode> = ("mode", "about-leaderboard-mode"),
        period: Option<Period> = ("period", "about-leaderboard-period"),
    }
}

/// The word of a mode that one game or more has.
struct Mode(&'static str);

impl Choices for Mode {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        let mut modes: Vec<(Self, _, _)> = Vec::new();
        for key in games::ALL.iter().flat_map(|kind| kind.info.words(MODE)) {
            if !modes.iter().any(|(_, listed, _)| listed == key) {
                let labels =
                    with_mode(Some(key)).into_iter().map(|kind| word(kind.info.name, MODE, key));
                modes.push((Self(key), *key, dotted(labels)));
            }
        }
        modes
    }
}

#[derive(PartialEq, Eq)]
enum Period {
    AllTime,
    Month,
    LastMonth,
}

impl Choices for Period {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        vec![
            (Self::AllTime, "all-time", say!("period-all")),
            (Self::Month, "month", say!("period-month")),
            (Self::LastMonth, "last-month", say!("period-last-month")),
        ]
    }
}

pub fn command() -> Command {
    Command::new("leaderboard", Scope::Servers, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, Given { kind, mode, period }: Given) -> Answered {
    let mode = mode.map(|mode| mode.0);
    let kind = match (kind, &with_mode(mode)[..]) {
        (Some(kind), fitting) if !fitting.contains(&kind) => {
            return Err(match kind.info.words(MODE) {
                [] => say!("leaderboard-no-modes", game = game_name(kind.info.name)),
                words => say!("option-not-among", option = MODE, words = words.to_vec()),
            }
            .into());
        }
        (None, &[only]) => Some(only),
        (kind, _) => kind,
    };
    let last = period == Some(Period::LastMonth);
    let (game, mode) = (kind.map(|kind| kind.info.name.to_owned()), mode.map(str::to_owned));
    show(
        cx,
        &LeaderboardPage {
            game,
            mode,
            monthly: last || period == Some(Period::Month),
            last,
            page: 0,
        },
    )
    .await
}

pub async fn show(cx: &Context<'_>, wanted: &LeaderboardPage) -> Answered {
    cx.share(async |language| card(cx, wanted, language).await).await
}

/// The games that have this mode; with none, all games.
fn with_mode(mode: Option<&str>) -> Vec<Kind> {
    let has_mode = |kind: &Kind| mode.is_none_or(|mode| kind.info.words(MODE).contains(&mode));
    games::ALL.iter().copied().filter(has_mode).collect()
}

/// One list of a game's.
enum Board {
    /// The ratings of this mode, which is empty if the game's modes are rated together.
    Rated(&'static str),
    /// The best times of this level.
    Timed(&'static str),
}

fn boards(kind: Kind, mode: Option<&str>) -> Vec<Board> {
    let modes = kind.info.words(MODE).iter().filter(|word| mode.is_none_or(|mode| mode == **word));
    let mut options: Vec<_> = modes.map(|word| Options::default().with(MODE, *word)).collect();
    if kind.info.words(MODE).is_empty() {
        options.push(Options::default());
    }
    let mut boards = Vec::new();
    for options in options {
        match kind.terms(&options) {
            Ok(terms) if terms.is_cooperative() => {
                let timed =
                    |level: &&str| kind.terms(&options.clone().with(LEVEL, *level)).ok()?.timed;
                boards.extend(kind.info.words(LEVEL).iter().filter_map(timed).map(Board::Timed));
            }
            Ok(terms) => boards.push(Board::Rated(terms.mode.unwrap_or_default())),
            Err(_) => {}
        }
    }
    boards
}

async fn card(
    cx: &Context<'_>,
    wanted: &LeaderboardPage,
    language: Language,
) -> Result<Card, Error> {
    let (kinds, page) = match &wanted.game {
        Some(name) => {
            (vec![Kind::named("game", name)?], Page { number: wanted.page, size: LINES_A_PAGE })
        }
        None => (with_mode(wanted.mode.as_deref()), Page { number: 0, size: LINES_IN_OVERVIEW }),
    };
    let month =
        wanted.monthly.then(|| if wanted.last { month_before } else { month_of }(cx.hall.now()));
    let mut card = CardBuilder::new(language);
    card.heading(
        &month
            .as_deref()
            .map_or(say!("leaderboard-all"), |month| say!("leaderboard-month", month = month)),
    );
    let (mut has_more, mut has_rated) = (false, false);
    for kind in kinds {
        let mut is_empty = true;
        for board in boards(kind, wanted.mode.as_deref()) {
            let Some((title, ranking)) = ranking(cx, kind, &board, month.as_deref(), page).await?
            else {
                continue;
            };
            has_more |= ranking.has_more && wanted.game.is_some();
            has_rated |= matches!(board, Board::Rated(_));
            is_empty = false;
            card.line(&say!("bold", text = title));
            for Line { rank, person, name, value } in ranking.lines.into_iter().chain(ranking.own) {
                let id = if person == cx.caller_id() {
                    "leaderboard-own-line"
                } else {
                    "leaderboard-line"
                };
                card.line(&say!(id, rank = rank, name = name, figures = value));
            }
        }
        if is_empty {
            card.line(&say!("leaderboard-empty", game = game_name(kind.info.name)));
        }
    }
    if wanted.monthly {
        card.small(&say!("leaderboard-points"));
    } else if has_rated {
        card.small(&say!("leaderboard-provisional"));
    }
    add_controls(&mut card, wanted, has_more);
    Ok(card.finish())
}

/// A board's title and lines, unless it has none.
async fn ranking(
    cx: &Context<'_>,
    kind: Kind,
    board: &Board,
    month: Option<&str>,
    page: Page,
) -> Result<Option<(Phrase, Ranking<Phrase>)>, Error> {
    let (store, reader, now) = (cx.store(), cx.caller_id(), cx.hall.now());
    let (server, game) = (cx.room()?.0, kind.info.name);
    let pool = |mode: &str| Pool { server, game: game.to_owned(), mode: mode.to_owned() };
    let (title, ranking) = match (board, month) {
        (Board::Rated(mode), None) => {
            let ranking = store.by_rating(&pool(mode), page, reader).await?;
            let figures = |standing| {
                dotted([Phrase::literal(rating(rating_now(&standing, now))), tally(standing.tally)])
            };
            (title(game, mode), ranking.map(figures))
        }
        (Board::Rated(mode), Some(month)) => {
            let ranking = store.by_month(&pool(mode), month, page, reader).await?;
            let points =
                |month: Tally| (f64::from(month.wins) + f64::from(month.draws) / 2.0).to_string();
            (
                title(game, mode),
                ranking.map(|month| {
                    dotted([
                        say!(
                            "points",
                            points = points(month),
                            halves = 2 * month.wins + month.draws
                        ),
                        tally(month),
                    ])
                }),
            )
        }
        (Board::Timed(level), None) => {
            let ranking = store.by_time(server, [game, level], page, reader).await?;
            let title = dotted([game_name(game), word(game, LEVEL, level), say!("best-times")]);
            (title, ranking.map(|best| Phrase::literal(tenths(best.millis))))
        }
        (Board::Timed(_), Some(_)) => return Ok(None),
    };
    Ok((!ranking.lines.is_empty()).then_some((title, ranking)))
}

fn add_controls(card: &mut CardBuilder, shown: &LeaderboardPage, has_more: bool) {
    let period = if shown.monthly { say!("period-all") } else { say!("period-month") };
    let other = Press::Leaderboard(LeaderboardPage {
        monthly: !shown.monthly,
        last: false,
        page: 0,
        ..shown.clone()
    });
    let mut buttons = vec![card.button(&period, &other, Tone::Primary)];
    if shown.monthly {
        let label = if shown.last { say!("period-month") } else { say!("period-last-month") };
        let other = LeaderboardPage { last: !shown.last, page: 0, ..shown.clone() };
        buttons.push(card.button(&label, &Press::Leaderboard(other), Tone::Plain));
    }
    if has_more || shown.page > 0 {
        buttons.extend(turn_pages(card, shown.page, has_more, |page| {
            Press::Leaderboard(LeaderboardPage { page, ..shown.clone() })
        }));
    }
    card.buttons(buttons);
    let of = |game| {
        Press::Leaderboard(LeaderboardPage {
            game,
            monthly: shown.monthly,
            last: shown.last,
            ..LeaderboardPage::default()
        })
    };
    add_game_menu(card, shown.game.as_deref(), of);
}
