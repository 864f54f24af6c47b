//! `/stats`: one person's figures in this server.

use std::collections::BTreeMap;

use super::options::{Choices, options};
use super::{Command, Scope, tournament};
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::cards::{add_game_menu, chart, rating, tally, tenths, title, word};
use crate::chat::context::Context;
use crate::chat::names::level;
use crate::chat::press::Press;
use crate::chat::reply::Answered;
use crate::chat::{Account, Card};
use crate::hall::{Error, rating_now};
use crate::ids::PersonId;
use crate::rules::{Kind, LEVEL, Time, Tone};
use crate::store::{Against, Pool, Statistics};
use crate::words::{Language, Phrase, say};

/// The chart shows this many of the latest rated matches.
const CHARTED: u32 = 100;
/// With a line for each in each mode, more would not fit a message.
const MOST_PARTNERS: usize = 5;

options! {
    struct Given {
        player: Option<Account> = ("player", "about-any-player"),
        kind: Option<Kind> = ("game", "about-any-game"),
    }
}

pub fn command() -> Command {
    Command::new("stats", Scope::Servers, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, Given { player, kind }: Given) -> Answered {
    show(cx, player.map_or(cx.caller_id(), |player| player.id), kind.map(|kind| kind.info.name))
        .await
}

pub async fn show(cx: &Context<'_>, person: PersonId, only: Option<&str>) -> Answered {
    only.map(|game| Kind::named("game", game)).transpose()?;
    cx.share(async |language| card(cx, person, only, language).await).await
}

async fn card(
    cx: &Context<'_>,
    person: PersonId,
    only: Option<&str>,
    language: Language,
) -> Result<Card, Error> {
    let (store, caller) = (cx.store(), &cx.request.caller);
    let mut figures = store.statistics(person, Some(cx.room()?.0), Some(caller.id)).await?;
    let events = tournament::record(cx, person, only).await?;
    let has_played = figures != Statistics::default() || !events.is_empty();
    let known = cx.stored_person(person).await?.filter(|_| has_played);
    let name = known.ok_or_else(|| say!("history-none"))?.name;
    let wanted = |game: &str| only.is_none_or(|only| only == game);
    figures.standings.retain(|(pool, _)| wanted(&pool.game));
    figures.tallies.retain(|(pool, ..)| wanted(&pool.game));

    let partners = partners(cx, &figures).await?;

    let mut card = CardBuilder::new(language);
    card.heading(&say!("stats-title", name = name));
    let sections = sections(&figures, &caller.name, &partners, cx.hall.now());
    if sections.is_empty() && events.is_empty() {
        card.line(&say!("history-none"));
    }
    for ((game, mode), lines) in sections {
        card.line(&say!("bold", text = title(game, mode)));
        card.lines(lines);
    }
    card.lines(events);
    if let Some((pool, _)) = figures.standings.iter().max_by_key(|(_, standing)| standing.rated_at)
    {
        let ratings = store.rating_history(pool, person, CHARTED).await?;
        if let [first, .., last] = ratings[..] {
            let (game, matches) = (title(&pool.game, &pool.mode), ratings.len() - 1);
            let caption = say!(
                "stats-chart",
                game = game,
                matches = matches,
                first = rating(first),
                last = rating(last)
            );
            card.small(&caption);
            card.attach("rating.png".into(), chart::draw(&ratings).png(), &[caption]);
        }
    }
    add_game_menu(&mut card, only, |game| Press::Stats(person, game));
    card.row(card.button(&say!("button-history"), &Press::History(person, 0), Tone::Plain));
    Ok(card.finish())
}

/// The names of the most frequent partners, and of the caller if they have been one.
async fn partners(
    cx: &Context<'_>,
    figures: &Statistics,
) -> Result<BTreeMap<PersonId, String>, Error> {
    let mut matches = BTreeMap::<_, i32>::new();
    for (_, against, tally) in &figures.tallies {
        if let Against::Partner(partner) = against {
            *matches.entry(*partner).or_default() += tally.matches();
        }
    }
    let mut partners: Vec<_> = matches.into_iter().collect();
    partners.sort_by_key(|&(partner, matches)| (partner != cx.caller_id(), -matches));
    let mut names = BTreeMap::new();
    for (partner, _) in partners.into_iter().take(MOST_PARTNERS) {
        names.extend(cx.stored_person(partner).await?.map(|person| (partner, person.name)));
    }
    Ok(names)
}

/// The lines for each game and mode. The only rival among the figures is `rival`.
fn sections<'a>(
    figures: &'a Statistics,
    rival: &str,
    partners: &BTreeMap<PersonId, String>,
    now: Time,
) -> BTreeMap<(&'a str, &'a str), Vec<Phrase>> {
    let mut sections = BTreeMap::<_, Vec<_>>::new();
    let key = |pool: &'a Pool| (pool.game.as_str(), pool.mode.as_str());
    for (pool, standing) in &figures.standings {
        let rated = say!(
            "stats-rated",
            rating = rating(rating_now(standing, now)),
            tally = tally(standing.tally)
        );
        let streaks = say!("stats-streaks", now = standing.streak, best = standing.best_streak);
        sections.entry(key(pool)).or_default().extend([rated, streaks]);
    }
    let mut tallies: Vec<_> = figures.tallies.iter().collect();
    tallies.sort_by_key(|(_, against, _)| against);
    for (pool, against, counted) in tallies {
        let lines = sections.entry(key(pool)).or_default();
        match against {
            Against::Month(_) => {}
            Against::Rival(_) => {
                lines.push(say!("stats-rival", name = rival, tally = tally(*counted)));
            }
            Against::Partner(partner) => {
                let line = |name| say!("stats-partner", name = name, tally = tally(*counted));
                lines.extend(partners.get(partner).map(String::as_str).map(line));
            }
            Against::Casual => lines.push(say!("stats-casual", tally = tally(*counted))),
            Against::Computer(played) => {
                lines.push(say!("stats-computer", level = level(*played), tally = tally(*counted)));
            }
            Against::Together => {
                lines.push(say!(
                    "stats-together",
                    cleared = counted.wins,
                    matches = counted.matches()
                ));
                let times = figures.best_times.iter().filter(|best| best.game == pool.game);
                lines.extend(times.map(|best| {
                    dotted([
                        say!("stats-best", level = word(&best.game, LEVEL, &best.level)),
                        Phrase::literal(tenths(best.millis)),
                    ])
                }));
            }
        }
    }
    sections
}
