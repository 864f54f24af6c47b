//! The text above a match's picture.

use super::naming::minutes;
use super::{Showing, clock, news, options, rating, result, standstill, title};
use crate::chat::builder::{CardBuilder, countdown, dotted, length};
use crate::rules::{AnyView, Look, MODE, Match, PLAYERS, Seat, TimeControl};
use crate::table::{Proposal, RatingChange, Table, Thread};
use crate::words::{Arg, Phrase, say};

/// What is left of a message's length for the story, beside everything else.
const LONGEST_STORY: usize = 900;
/// Of a commitment or a pledge: 128 bits are plenty, and fit a phone's line.
const HEX_DIGITS: usize = 32;

pub fn write(
    card: &mut CardBuilder,
    showing: &Showing,
    game: &Match,
    view: &dyn AnyView,
    look: &Look,
    prompt: Option<&Phrase>,
) {
    let table = showing.table;
    card.heading(&title(table.kind().info.name, table.terms().mode.unwrap_or_default()));
    // On a phone only the last lines stay in sight, so they are kept for what changes.
    small_print(card, showing);
    if showing.is_public() && table.has_private_views() && game.ending().is_none() {
        card.small(&if table.place.is_guest() {
            say!("guest-private-views")
        } else {
            say!("board-private-views")
        });
    }
    if showing.is_public() && table.place.is_guest() && game.ending().is_none() {
        card.small(&say!("guest-print"));
    }
    for seat in game.seats() {
        card.line(&player_line(table, game, seat, view.shown().badge(seat)));
    }
    write_story(card, &view.shown().story(look));
    card.lines(news::events(game, showing.viewer()));
    match table.stage.verdict().and_then(|_| result(&table.summary())) {
        Some(result) => {
            card.line(&result);
            card.lines(news::remarks(&table.stage));
        }
        None => card.line(&standstill::turn(table).unwrap_or_else(|| turn(showing, game))),
    }
    card.lines([prompt.cloned(), offer(table), series(table)].into_iter().flatten());
}

/// The latest lines that there is room for.
fn write_story(card: &mut CardBuilder, story: &[Phrase]) {
    let mut room = LONGEST_STORY;
    let fits = |line: &String| room.checked_sub(length(line) + 1).map(|left| room = left).is_some();
    let lines: Vec<_> =
        story.iter().rev().map(|line| card.marked_up(line)).take_while(fits).collect();
    card.lines(lines.into_iter().rev().map(|line| Phrase::literal(Arg::Markup(line))));
}

fn player_line(table: &Table, game: &Match, seat: Seat, badge: Phrase) -> Phrase {
    let player = &table.players[seat];
    let mut parts = vec![say!("board-player", badge = badge, player = seat)];
    if let Some(ending) = game.ending() {
        let places = ending.outcome.places().filter(|places| places.len() > 2);
        parts.extend(places.map(|places| say!("board-place", place = places[seat.index()])));
        parts.extend(player.rating.map(rating_change));
    } else if game.has_forfeited(seat) {
        parts.push(say!("board-out"));
    } else if game.is_away(seat) {
        parts.push(say!("board-away"));
    } else {
        let banked =
            matches!(table.setup().control, TimeControl::Bank { .. }) && player.person().is_some();
        parts.extend(banked.then(|| Phrase::literal(minutes(game.bank(seat)))));
        parts.extend(standstill::holiday(table, seat));
        parts.extend(game.has_routine_on(seat).then(|| say!("board-routine")));
    }
    dotted(parts)
}

fn rating_change(RatingChange { before, after }: RatingChange) -> Phrase {
    let gain = after.value.round() - before.value.round();
    let gain = format!("{}{}", if gain < 0.0 { '−' } else { '+' }, gain.abs());
    say!("board-rating", before = rating(before), after = rating(after), gain = gain)
}

/// A player who may act is shown their own deadline alone, so that others' moves leave it be.
fn turn(showing: &Showing, game: &Match) -> Phrase {
    let to_move = game.to_move();
    let own = showing.viewer().seat().filter(|seat| to_move.contains(*seat));
    let timed = |seat: &Seat| {
        own.is_none_or(|own| own == *seat) && showing.table.players[*seat].person().is_some()
    };
    let first = to_move
        .iter()
        .filter(timed)
        .filter_map(|seat| game.turn(seat))
        .min_by_key(|turn| turn.deadline);
    let players: Vec<_> = to_move.iter().collect();
    let whose = match (first.map(|turn| countdown(turn.deadline)), own, game.position().preparing())
    {
        (None, ..) => say!("turn-thinking", players = players),
        (Some(when), Some(_), true) => say!("turn-yours-preparing", when = when),
        (Some(when), Some(_), false) => say!("turn-yours", when = when),
        (Some(when), None, true) => say!("turn-preparing", players = players, when = when),
        (Some(when), None, false) => say!("turn-theirs", players = players, when = when),
    };
    // An ephemeral board is out of reach if the bot is down when its token runs out.
    match first
        .or_else(|| game.turn(to_move.iter().next()?))
        .filter(|_| showing.screen.is_ephemeral() || showing.table.place.is_guest())
    {
        Some(turn) => say!("turn-as-of", when = countdown(turn.since), turn = whose),
        None => whose,
    }
}

fn offer(table: &Table) -> Option<Phrase> {
    let offer = table.stage.offer()?;
    let id = match offer.proposal {
        Proposal::Draw => "offer-draw",
        Proposal::Undo => "offer-undo",
        Proposal::Pause => "offer-pause",
        Proposal::Rematch => "offer-rematch",
    };
    Some(say!(id, players = offer.agreed.clone(), when = countdown(offer.expires_at)))
}

fn series(table: &Table) -> Option<Phrase> {
    let score = |((seat, _), half_points): ((Seat, _), u32)| {
        let points = match (half_points / 2, half_points % 2) {
            (0, 1) => "½".to_owned(),
            (whole, 1) => format!("{whole}½"),
            (whole, _) => whole.to_string(),
        };
        say!("series-score", player = seat, points = points)
    };
    let scores = || table.players.seats().zip(table.series().0).map(score).collect::<Vec<_>>();
    (!table.origin.series().is_scoreless()).then(|| say!("series", scores = scores()))
}

/// The table's id and terms, and the proof of its chance.
pub fn small_print(card: &mut CardBuilder, showing: &Showing) {
    let (table, setup) = (showing.table, showing.table.setup());
    let id = table.id.to_string();
    let mut parts = vec![if showing.is_public() {
        say!("print-table", id = id)
    } else {
        say!("print-table-link", id = id, link = Arg::Markup(showing.link.clone()))
    }];
    parts.extend(options(setup.kind, &setup.terms.options, &[MODE, PLAYERS]));
    parts.extend([
        clock(setup.control),
        if table.rated { say!("print-rated") } else { say!("print-unrated") },
    ]);
    card.small(&dotted(parts));
    if table.thread == Thread::Forbidden && showing.is_public() {
        card.small(&say!("print-no-thread"));
    }
    if setup.terms.chance {
        card.small(&say!("print-commitment", hex = &setup.secret.commitment()[..HEX_DIGITS]));
        let pledges = table.log().iter().filter_map(|line| line.entry.drawn()?.pledge.as_ref());
        pledges
            .take(1)
            .for_each(|pledge| card.small(&say!("print-pledge", hex = &pledge[..HEX_DIGITS])));
        if !table.stage.is_live() {
            card.small(&say!("print-secret", hex = setup.secret.hex()));
        }
    }
}
