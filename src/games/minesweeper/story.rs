//! What has happened and how things stand, in words.

use super::board::Event;
use super::notation::Verb;
use super::plan::{LIVES, Mode};
use super::view::{Chart, Sight};
use crate::rules::Seat;
use crate::words::{Phrase, say};

const MOST_MOVES_TOLD: usize = 10;

pub fn badge(sight: &Sight, seat: Seat) -> Phrase {
    let standing = sight.standing(seat);
    let percent = standing.percent;
    match sight.plan.mode {
        Mode::Coop => say!("minesweeper-badge-coop", cells = standing.opened.unwrap_or(0)),
        Mode::Flags => {
            let bomb = if standing.has_bomb { " 💣" } else { "" };
            Phrase::literal(format!("{} {}{bomb}", emblem(seat), standing.mines))
        }
        Mode::Race => {
            let number = ["①", "②", "③", "④"][seat.index()];
            if !standing.is_in {
                return say!("minesweeper-badge-out", number = number, percent = percent);
            }
            let at_least = if standing.opened.is_some() { "" } else { "≥" };
            Phrase::literal(format!("{number} {} {at_least}{percent}%", hearts(standing.mines)))
        }
    }
}

/// The colour and shape of a seat's flags in `flags`.
pub fn emblem(seat: Seat) -> &'static str {
    if seat == Seat::FIRST { "🔺" } else { "🟦" }
}

pub fn hearts(lost: usize) -> String {
    "♥".repeat(LIVES - lost) + &"♡".repeat(lost)
}

pub fn tell(sight: &Sight) -> Vec<Phrase> {
    let mut lines = match sight.chart() {
        Some(chart) if sight.plan.mode == Mode::Flags => turns(sight, &chart.board.events),
        Some(chart) => moves(sight, &chart.board.events),
        None => Vec::new(),
    };
    match (sight.plan.mode, sight.chart()) {
        (Mode::Coop, Some(chart)) => lines.extend(coop(sight, chart)),
        (Mode::Flags, Some(chart)) => lines.push(flags(sight, chart)),
        _ => lines.extend(race(sight)),
    }
    lines
}

/// From the viewer's own last move on; for the public, as many moves as there are players.
fn moves(sight: &Sight, events: &[Event]) -> Vec<Phrase> {
    let first = match sight.viewer {
        Some(seat) => events.iter().rposition(|event| event.seat == seat).unwrap_or(0),
        None => events.len().saturating_sub(sight.plan.seats),
    };
    let told = first.max(events.len().saturating_sub(MOST_MOVES_TOLD));
    let gap = (told > first).then(|| say!("minesweeper-earlier"));
    gap.into_iter().chain(events[told..].iter().copied().map(line)).collect()
}

fn line(event: Event) -> Phrase {
    let id = match event.verb {
        Verb::Open if event.mines > 0 => "minesweeper-struck",
        Verb::Open => "minesweeper-opened",
        Verb::Flag => "minesweeper-planted",
        Verb::Unflag => "minesweeper-lifted",
        Verb::Bomb => "minesweeper-bombed",
    };
    say!(
        id,
        player = event.seat,
        cell = event.cell.to_string(),
        cells = event.cells,
        mines = event.mines
    )
}

/// In `flags`: the last turn that is over, and the one in progress.
fn turns(sight: &Sight, events: &[Event]) -> Vec<Phrase> {
    let turns: Vec<_> = events.chunk_by(|one, next| one.seat == next.seat).collect();
    let in_progress = events.last().is_some_and(|event| sight.to_move.contains(event.seat));
    let mut lines = Vec::new();
    for turn in &turns[turns.len().saturating_sub(1 + usize::from(in_progress))..] {
        let (finds, rest): (Vec<&Event>, _) =
            turn.iter().partition(|event| event.verb == Verb::Open && event.mines > 0);
        if !finds.is_empty() {
            let cells: Vec<_> = finds.iter().map(|event| event.cell.to_string()).collect();
            lines.push(say!(
                "minesweeper-found",
                player = turn[0].seat,
                mines = finds.len(),
                cells = cells
            ));
        }
        lines.extend(rest.into_iter().copied().map(line));
    }
    lines
}

pub fn remaining(sight: &Sight, chart: &Chart) -> Phrase {
    let cells = sight.plan.safe_cells() - chart.board.open.len();
    say!("minesweeper-remaining", cells = cells, mines = sight.mines_left(chart))
}

fn coop(sight: &Sight, chart: &Chart) -> Vec<Phrase> {
    let (open, safe) = (chart.board.open.len(), sight.plan.safe_cells());
    if !sight.to_move.is_empty() {
        return vec![if open == 0 { say!("minesweeper-begin") } else { remaining(sight, chart) }];
    }
    let mut lines = vec![match open {
        _ if open == safe => say!("minesweeper-cleared", cells = safe),
        _ => say!("minesweeper-got-to", open = open, cells = safe),
    }];
    if sight.plan.seats > 1 && open > 0 {
        let share = |seat| {
            let opened = sight.standing(seat).opened.unwrap_or(0);
            say!("minesweeper-share", player = seat, percent = (100 * opened + open / 2) / open)
        };
        let shares: Vec<_> = Seat::all(sight.plan.seats).map(share).collect();
        lines.push(say!("minesweeper-shares", shares = shares));
    }
    lines
}

pub fn flags(sight: &Sight, chart: &Chart) -> Phrase {
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| sight.standing(seat).mines);
    let id = if sight.over { "minesweeper-flags-over" } else { "minesweeper-flags-standing" };
    say!(
        id,
        first = first,
        second = second,
        target = sight.plan.majority(),
        mines = sight.mines_left(chart)
    )
}

fn race(sight: &Sight) -> Vec<Phrase> {
    let seats = Seat::all(sight.plan.seats);
    let mut lines: Vec<_> = (seats.clone())
        .filter(|&seat| sight.standing(seat).mines == LIVES)
        .map(|seat| say!("minesweeper-no-lives", player = seat))
        .collect();
    let cleared = seats.clone().find(|&seat| sight.standing(seat).percent == 100);
    lines.extend(match (cleared, sight.chart()) {
        (Some(seat), _) => Some(say!("minesweeper-race-cleared", player = seat)),
        _ if sight.over => Some(say!("minesweeper-race-last")),
        _ if sight.to_move.is_empty() => None,
        (None, Some(chart)) => Some(remaining(sight, chart)),
        (None, None) => Some(say!("minesweeper-race-private")),
    });
    if sight.to_move.is_empty() {
        let count = |seat| {
            say!(
                "minesweeper-count",
                player = seat,
                cells = sight.standing(seat).opened.unwrap_or(0)
            )
        };
        lines.push(say!("minesweeper-counts", counts = seats.map(count).collect::<Vec<_>>()));
    }
    lines
}
