//! The text above a match's picture.

use super::details::write_secret;
use super::naming::{minutes, notable};
use super::{Showing, game_name, news, offers, paired, rating, result, standstill};
use crate::chat::builder::{CardBuilder, countdown, dotted};
use crate::rules::{AnyView, Headline, Look, Match, Seat, Seats, TimeControl, Urgency};
use crate::table::{Origin, RatingChange, Table, Thread};
use crate::words::{Arg, Phrase, say};

/// During play, for up to two seats. Each further seat adds one.
const MOST_LINES: usize = 5;
/// What is left of a message's length for a finished match's story.
const LONGEST_STORY: usize = 600;
const COMMITMENT_DIGITS: usize = 16;

/// On a phone only the last lines stay in sight, so whose turn it is, or who won, comes last.
pub fn write(
    card: &mut CardBuilder,
    showing: &Showing,
    game: &Match,
    view: &dyn AnyView,
    look: &Look,
    prompt: Option<&Phrase>,
) {
    let table = showing.table;
    let could_be_rated = !table.players.has_computers() && !table.terms().is_cooperative();
    let unrated = (could_be_rated && !table.rated).then(|| say!("print-unrated"));
    card.line(&title_line(showing, unrated.into_iter().chain(series(table))));
    let seats = game.terms().sides().flat_map(Seats::iter);
    let players: Vec<_> =
        seats.map(|seat| player_line(table, game, seat, view.shown().badge(seat))).collect();
    if let Some(result) = table.stage.verdict().and_then(|_| result(&table.summary())) {
        write_secret(card, table);
        card.lines(players);
        card.latest_lines(&view.shown().story(look), LONGEST_STORY);
        card.lines(news::events(game, showing.viewer()));
        card.line(&paired::forfeit(table, game).unwrap_or(result));
        card.lines(news::remarks(&table.stage));
        return card.lines(offers::line(table, game, 0));
    }
    let headlines = headlines(showing, game, view, look, prompt);
    // Between the title and the turn. Players share lines if the news needs theirs.
    let room = MOST_LINES + players.len().saturating_sub(2) - 2;
    let pressing = headlines.iter().filter(|headline| headline.urgency > Urgency::Low).count();
    let players = if players.len() + pressing > room { in_pairs(&players) } else { players };
    let news = most_urgent(headlines, room - players.len());
    card.lines(players.into_iter().chain(news));
    card.line(&standstill::turn(table).unwrap_or_else(|| turn(showing, game)));
}

/// The game, whatever is unusual about the table, and the start of its commitment. On a private
/// card the name leads to the public one.
pub(super) fn title_line(showing: &Showing, more: impl IntoIterator<Item = Phrase>) -> Phrase {
    let setup = showing.table.setup();
    let name = say!("bold", text = game_name(setup.kind.info.name));
    let name = if showing.is_public() {
        name
    } else {
        say!("link", text = name, link = Arg::Markup(showing.link.clone()))
    };
    let options = notable(setup.kind, &setup.terms.options);
    let commitment =
        || say!("print-committed", hex = &setup.secret.commitment()[..COMMITMENT_DIGITS]);
    let round = match showing.table.origin {
        Origin::Event { round, .. } => Some(say!("print-tournament-round", round = round)),
        Origin::Opened | Origin::Rematch { .. } => None,
    };
    let parts = [name].into_iter().chain(round).chain(options).chain(more);
    dotted(parts.chain(setup.terms.chance.then(commitment)))
}

/// All that the card might say, in the order in which it would.
fn headlines(
    showing: &Showing,
    game: &Match,
    view: &dyn AnyView,
    look: &Look,
    prompt: Option<&Phrase>,
) -> Vec<Headline> {
    let (table, viewer) = (showing.table, showing.viewer());
    let is_guest = table.place.is_guest();
    let has_dms = !is_guest && table.origin.event().is_none();
    let notes = [
        (is_guest, "guest-print"),
        (
            table.has_private_views(),
            if has_dms { "board-private-views" } else { "board-own-views" },
        ),
        (table.thread == Thread::Forbidden && !game.under_way(), "print-no-thread"),
    ];
    let notes = notes.into_iter().filter(|(applies, _)| *applies && showing.is_public());
    let mut headlines: Vec<_> = notes.map(|(_, note)| Urgency::Low.of(say!(note))).collect();
    headlines.extend(view.shown().headlines(look));
    headlines.extend(news::events(game, viewer).into_iter().map(|event| Urgency::High.of(event)));
    let prompting = if look.draft.is_empty() { Urgency::Low } else { Urgency::High };
    headlines.extend(prompt.cloned().map(|prompt| prompting.of(prompt)));
    let offer = offers::line(table, game, news::start_of_news(game, viewer));
    headlines.extend(offer.map(|offer| Urgency::High.of(offer)));
    headlines
}

/// Among equals, the earliest go first.
fn most_urgent(mut headlines: Vec<Headline>, room: usize) -> impl Iterator<Item = Phrase> {
    while headlines.len() > room
        && let Some(least) = (0..headlines.len()).min_by_key(|&index| headlines[index].urgency)
    {
        headlines.remove(least);
    }
    headlines.into_iter().map(|headline| headline.line)
}

fn in_pairs(lines: &[Phrase]) -> Vec<Phrase> {
    let join = |pair: &[Phrase]| match pair {
        [left, right] => say!("board-pair", left = left.clone(), right = right.clone()),
        _ => pair[0].clone(),
    };
    lines.chunks(2).map(join).collect()
}

fn player_line(table: &Table, game: &Match, seat: Seat, badge: Phrase) -> Phrase {
    let player = &table.players[seat];
    let mut parts = vec![say!("board-player", badge = badge, player = seat)];
    if let Some(ending) = game.ending() {
        let places = ending.outcome.places().filter(|_| game.terms().sides().count() > 2);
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
