//! An event at length, for the caller alone: standings, games, rules and files.

use crate::chat::Permission;
use crate::chat::builder::CardBuilder;
use crate::chat::cards::{AtEvent, EventCards, entrants, progress, turn_pages};
use crate::chat::context::Context;
use crate::chat::press::{CardKind, EventButton, EventView};
use crate::chat::reply::{Answered, Reply};
use crate::event::{Chart, Event, Format, Pairing, export};
use crate::hall::Error;
use crate::rules::Tone;
use crate::words::{Phrase, say};

/// Each may have a link, which is long.
const GAMES_A_PAGE: usize = 16;

pub async fn show(cx: &Context<'_>, event: &Event, view: EventView, page: u32) -> Answered {
    let (at, mut card) = (AtEvent(event.id, CardKind::Menu), cx.card());
    card.heading(&say!("tournament-heading", title = event.plan.title()));
    card.lines(progress(event));
    let boards = cx.store().event_boards(event).await?;
    let cards = EventCards::new(event, cx.request.language, &boards, cx.door);
    let games = game_pages(event);
    let pages = match view {
        EventView::Standings => Chart::Standings.pages(event),
        EventView::Results => Chart::Games.pages(event),
        EventView::Games => games.len(),
        EventView::Overview | EventView::Rules => 1,
    };
    let shown = (page as usize).min(pages.saturating_sub(1));
    let write_games = |card: &mut CardBuilder, page: Option<&Vec<&Pairing>>| {
        if let Some(first) = page.and_then(|page| page.first()) {
            card.line(&match event.plan.format {
                Format::Arena => say!("bold", text = say!("button-games")),
                _ => say!("games-of-round", round = first.round),
            });
        }
        card.lines(page.into_iter().flatten().map(|game| cards.game(game)));
    };
    match view {
        EventView::Rules => card.lines(rules(event)),
        _ if event.sheet.round == 0 => card.lines(entrants(event)),
        EventView::Standings => {
            add_chart(cx, &mut card, event, [Chart::Standings; 2], shown).await?;
        }
        EventView::Results => add_chart(cx, &mut card, event, [Chart::Games; 2], shown).await?,
        EventView::Games => write_games(&mut card, games.get(shown)),
        EventView::Overview => {
            add_chart(cx, &mut card, event, [Chart::Standings, Chart::Games], 0).await?;
            write_games(&mut card, games.first());
        }
    }
    if event.sheet.round > 0 {
        let tab = |(label, tab)| {
            (
                label,
                EventButton::Show(tab, 0),
                if tab == view { Tone::Primary } else { Tone::Plain },
            )
        };
        let export = (say!("button-export"), EventButton::Export, Tone::Plain);
        at.buttons(&mut card, tabs(event.plan.format).map(tab).into_iter().chain([export]));
    }
    if pages > 1 {
        let (page, turn) =
            (u32::try_from(shown).unwrap_or(0), |page| at.press(EventButton::Show(view, page)));
        card.small(&say!("tournament-page", page = shown + 1, pages = pages));
        card.buttons(turn_pages(&card, page, shown + 1 < pages, turn));
    }
    Ok(Reply::InPlace(card.finish()))
}

fn tabs(format: Format) -> [(Phrase, EventView); 4] {
    let has_tie_breaks = !format.tie_breaks().is_empty();
    [
        (Chart::Standings.name(format), EventView::Standings),
        (Chart::Games.name(format), EventView::Results),
        (say!("button-games"), EventView::Games),
        (
            if has_tie_breaks { say!("button-tie-breaks") } else { say!("button-how-it-works") },
            EventView::Rules,
        ),
    ]
}

/// A page of one chart as text, and of the same or another as a picture.
async fn add_chart(
    cx: &Context<'_>,
    card: &mut CardBuilder<'_>,
    event: &Event,
    [written, pictured]: [Chart; 2],
    number: usize,
) -> Result<(), Error> {
    let tie_breaks = event.plan.format.tie_breaks().iter().map(|tie_break| tie_break.heading());
    let tie_breaks: Vec<_> = tie_breaks.filter(|_| written == Chart::Standings).collect();
    if !tie_breaks.is_empty() {
        card.small(&say!("standings-key", names = tie_breaks));
    }
    card.lines(written.page(event, number, cx.request.language).lines);
    let wants_text = cx.caller().await?.preferences.text_boards;
    if cx.request.bot_may.include(Permission::AttachFiles) && !wants_text {
        let page = pictured.page(event, number, cx.request.language);
        card.attach("standings.png".into(), page.picture.png(), &page.lines);
    }
    Ok(())
}

/// The latest round first; in an arena, the latest games.
fn game_pages(event: &Event) -> Vec<Vec<&Pairing>> {
    let mut pages = Vec::new();
    for round in (1..=event.sheet.round).rev() {
        let mut games: Vec<_> = event.sheet.in_round(round).collect();
        if event.plan.format == Format::Arena {
            games.reverse();
        }
        pages.extend(games.chunks(GAMES_A_PAGE).map(<[_]>::to_vec));
    }
    pages
}

fn rules(Event { plan, .. }: &Event) -> Vec<Phrase> {
    let tie_breaks = plan.format.tie_breaks();
    let mut lines = vec![plan.format.explanation()];
    lines.extend((!tie_breaks.is_empty()).then(|| say!("tie-breaks-order")));
    lines.extend(tie_breaks.iter().map(|tie_break| tie_break.explanation()));
    lines.push(if plan.is_league() {
        say!("rules-league", hours = plan.limit().as_secs() / 3_600)
    } else {
        say!("rules-live", minutes = plan.limit().as_secs() / 60)
    });
    lines
}

pub fn export(cx: &Context<'_>, event: &Event) -> Reply {
    let (stem, mut card) = (format!("tournament-{}", event.id), cx.card());
    card.line(&event.plan.title());
    card.attach(format!("{stem}.json"), format!("{:#}\n", export::json(event)).into_bytes(), &[]);
    card.attach(format!("{stem}.csv"), export::csv(event, cx.request.language), &[]);
    Reply::Private(card.finish())
}
