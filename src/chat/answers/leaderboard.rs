//! `/leaderboard`.

use super::game;
use super::history::turn_pages;
use crate::chat::cards::{game_name, rating, tenths, title, word};
use crate::chat::pen::{Pen, dotted};
use crate::chat::press::{Press, Standings};
use crate::chat::visit::Visit;
use crate::chat::{Card, Invocation, Visibility};
use crate::games;
use crate::hall::{Error, month_of, rating_now};
use crate::rules::{Kind, LEVEL, MODE, Options, Tone};
use crate::store::{Line, Page, Pool, Ranking, Tally};
use crate::words::{Language, Phrase, say};

const LINES_A_PAGE: u32 = 10;
const LINES_IN_OVERVIEW: u32 = 3;

/// One list of a game's.
enum Board {
    /// Of this mode, which is empty if the game's modes are rated together.
    Rated(&'static str),
    /// Of this level.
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

pub fn tally(Tally { wins, draws, losses }: Tally) -> Phrase {
    say!("tally", wins = wins, draws = draws, losses = losses)
}

impl Visit<'_> {
    pub async fn leaderboard_command(&self, command: &Invocation) -> Result<(), Error> {
        let mode = command.text("mode");
        let has_mode = |kind: &Kind| mode.is_some_and(|mode| kind.info.words(MODE).contains(&mode));
        let kind = command
            .text("game")
            .map(game)
            .transpose()?
            .or(games::ALL.iter().copied().find(has_mode));
        if let Some(kind) = kind.filter(|kind| mode.is_some() && !has_mode(kind)) {
            return Err(match kind.info.words(MODE) {
                [] => say!("leaderboard-no-modes", game = game_name(kind.info.name)),
                words => say!("option-not-among", option = MODE, words = words.to_vec()),
            }
            .into());
        }
        self.leaderboard(&Standings {
            game: kind.map(|kind| kind.info.name.to_owned()),
            mode: mode.map(str::to_owned),
            monthly: command.text("period") == Some("month"),
            page: 0,
        })
        .await
    }

    pub async fn leaderboard(&self, wanted: &Standings) -> Result<(), Error> {
        self.share(async |language| self.standings(wanted, language).await).await
    }

    /// A command's card is for the room. Whoever then turns its pages gets a copy of their own.
    pub async fn share(
        &self,
        card: impl AsyncFnOnce(Language) -> Result<Card, Error>,
    ) -> Result<(), Error> {
        if self.source().is_some() {
            self.show(&card(self.request.language).await?).await;
        } else {
            self.say(&card(self.room_language().await?).await?, Visibility::Public).await;
        }
        Ok(())
    }

    async fn standings(&self, wanted: &Standings, language: Language) -> Result<Card, Error> {
        let (kinds, page) = match &wanted.game {
            Some(name) => (vec![game(name)?], Page { number: wanted.page, size: LINES_A_PAGE }),
            None => (games::ALL.to_vec(), Page { number: 0, size: LINES_IN_OVERVIEW }),
        };
        let month = wanted.monthly.then(|| month_of(self.hall().now()));
        let mut pen = Pen::new(language);
        pen.heading(
            &month
                .as_deref()
                .map_or(say!("leaderboard-all"), |month| say!("leaderboard-month", month = month)),
        );
        let (mut has_more, mut has_rated) = (false, false);
        for kind in kinds {
            let mut is_empty = true;
            for board in boards(kind, wanted.mode.as_deref()) {
                let Some((title, ranking)) =
                    self.ranking(kind, &board, month.as_deref(), page).await?
                else {
                    continue;
                };
                has_more |= ranking.has_more && wanted.game.is_some();
                has_rated |= matches!(board, Board::Rated(_));
                is_empty = false;
                pen.line(&say!("bold", text = title));
                for Line { rank, person, name, value } in
                    ranking.lines.into_iter().chain(ranking.own)
                {
                    let id = if person == self.request.caller.id {
                        "leaderboard-own-line"
                    } else {
                        "leaderboard-line"
                    };
                    pen.line(&say!(id, rank = rank, name = name, figures = value));
                }
            }
            if is_empty {
                pen.line(&say!("leaderboard-empty", game = game_name(kind.info.name)));
            }
        }
        if wanted.monthly {
            pen.small(&say!("leaderboard-points"));
        } else if has_rated {
            pen.small(&say!("leaderboard-provisional"));
        }
        add_controls(&mut pen, wanted, has_more);
        Ok(pen.finish())
    }

    /// A board's title and lines, unless it has none.
    async fn ranking(
        &self,
        kind: Kind,
        board: &Board,
        month: Option<&str>,
        page: Page,
    ) -> Result<Option<(Phrase, Ranking<Phrase>)>, Error> {
        let (store, reader, now) = (self.store(), self.request.caller.id, self.hall().now());
        let (server, game) = (self.venue()?.id, kind.info.name);
        let pool = |mode: &str| Pool { server, game: game.to_owned(), mode: mode.to_owned() };
        let (title, ranking) = match (board, month) {
            (Board::Rated(mode), None) => {
                let ranking = store.by_rating(&pool(mode), page, reader).await?;
                let figures = |standing| {
                    dotted([
                        Phrase::literal(rating(rating_now(&standing, now))),
                        tally(standing.tally),
                    ])
                };
                (title(game, mode), ranking.map(figures))
            }
            (Board::Rated(mode), Some(month)) => {
                let ranking = store.by_month(&pool(mode), month, page, reader).await?;
                let points = |month: Tally| {
                    (f64::from(month.wins) + f64::from(month.draws) / 2.0).to_string()
                };
                (
                    title(game, mode),
                    ranking.map(|month| {
                        dotted([say!("points", points = points(month)), tally(month)])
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
}

fn add_controls(pen: &mut Pen, shown: &Standings, has_more: bool) {
    let period = if shown.monthly { say!("period-all") } else { say!("period-month") };
    let other = Press::Leaderboard(Standings { monthly: !shown.monthly, page: 0, ..shown.clone() });
    let mut buttons = vec![pen.button(&period, &other, Tone::Primary)];
    if has_more || shown.page > 0 {
        buttons.extend(turn_pages(pen, shown.page, has_more, |page| {
            Press::Leaderboard(Standings { page, ..shown.clone() })
        }));
    }
    pen.buttons(buttons);
    let of = |game| {
        Press::Leaderboard(Standings { game, monthly: shown.monthly, ..Standings::default() })
    };
    add_game_menu(pen, shown.game.as_deref(), of);
}

/// A menu of all games together, and of each.
pub fn add_game_menu(pen: &mut Pen, shown: Option<&str>, press: impl Fn(Option<String>) -> Press) {
    let games = [None].into_iter().chain(games::ALL.iter().map(|kind| Some(kind.info.name)));
    let item = |game: Option<&str>| {
        (game.map_or(say!("all-games"), game_name), press(game.map(str::to_owned)), game == shown)
    };
    pen.menu(&say!("option-game"), games.map(item));
}
