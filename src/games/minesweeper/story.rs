//! What has happened and how things stand, in words.

use super::board::Event;
use super::notation::Verb;
use super::plan::{LIVES, Mode};
use super::view::{BoardView, MinesweeperView};
use crate::rules::{Headline, Seat, Urgency};
use crate::words::{Phrase, say};

const MOST_MOVES_TOLD: usize = 10;

pub fn badge(view: &MinesweeperView, seat: Seat) -> Phrase {
    let summary = view.summary(seat);
    let percent = summary.percent;
    match view.plan.mode {
        Mode::Coop => say!("minesweeper-badge-coop", cells = summary.opened.unwrap_or(0)),
        Mode::Flags => {
            let bomb = if summary.has_bomb { " 💣" } else { "" };
            Phrase::literal(format!("{} {}{bomb}", emblem(seat), summary.mines))
        }
        Mode::Race => {
            let number = ["①", "②", "③", "④"][seat.index()];
            if !summary.is_in {
                return say!("minesweeper-badge-out", number = number, percent = percent);
            }
            let at_least = if summary.opened.is_some() { "" } else { "≥" };
            Phrase::literal(format!("{number} {} {at_least}{percent}%", hearts(summary.mines)))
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

/// The badges and the picture have the counts.
pub fn headlines(view: &MinesweeperView) -> Vec<Headline> {
    let mut lines = recent(view);
    let is_untouched = view.board().is_some_and(|seen| seen.board.open.is_empty());
    lines.extend((view.plan.mode == Mode::Coop && is_untouched).then(|| say!("minesweeper-begin")));
    lines.extend(view.boards.is_empty().then(|| say!("minesweeper-race-private")));
    lines.into_iter().map(|line| Urgency::Normal.of(line)).collect()
}

fn recent(view: &MinesweeperView) -> Vec<Phrase> {
    match view.board() {
        Some(seen) if view.plan.mode == Mode::Flags => turns(view, &seen.board.events),
        Some(seen) => moves(view, &seen.board.events),
        None => Vec::new(),
    }
}

pub fn tell(view: &MinesweeperView) -> Vec<Phrase> {
    let mut lines = recent(view);
    match (view.plan.mode, view.board()) {
        (Mode::Coop, Some(seen)) => lines.extend(coop(view, seen)),
        (Mode::Flags, Some(seen)) => lines.push(flags(view, seen)),
        _ => lines.extend(race(view)),
    }
    lines
}

/// The moves from the viewer's own last on; for the public, as many as there are players.
fn moves(view: &MinesweeperView, events: &[Event]) -> Vec<Phrase> {
    let first = match view.viewer {
        Some(seat) => events.iter().rposition(|event| event.seat == seat).unwrap_or(0),
        None => events.len().saturating_sub(view.plan.seats),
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
fn turns(view: &MinesweeperView, events: &[Event]) -> Vec<Phrase> {
    let turns: Vec<_> = events.chunk_by(|one, next| one.seat == next.seat).collect();
    let in_progress = events.last().is_some_and(|event| view.to_move.contains(event.seat));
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

pub fn remaining(view: &MinesweeperView, seen: &BoardView) -> Phrase {
    let cells = view.plan.safe_cells() - seen.board.open.len();
    say!("minesweeper-remaining", cells = cells, mines = view.mines_left(seen))
}

fn coop(view: &MinesweeperView, seen: &BoardView) -> Vec<Phrase> {
    let (open, safe) = (seen.board.open.len(), view.plan.safe_cells());
    if !view.to_move.is_empty() {
        return vec![if open == 0 { say!("minesweeper-begin") } else { remaining(view, seen) }];
    }
    let mut lines = vec![match open {
        _ if open == safe => say!("minesweeper-cleared", cells = safe),
        _ => say!("minesweeper-got-to", open = open, cells = safe),
    }];
    if view.plan.seats > 1 && open > 0 {
        let share = |seat| {
            let opened = view.summary(seat).opened.unwrap_or(0);
            say!("minesweeper-share", player = seat, percent = (100 * opened + open / 2) / open)
        };
        let shares: Vec<_> = Seat::all(view.plan.seats).map(share).collect();
        lines.push(say!("minesweeper-shares", shares = shares));
    }
    lines
}

pub fn flags(view: &MinesweeperView, seen: &BoardView) -> Phrase {
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| view.summary(seat).mines);
    let id = if view.over { "minesweeper-flags-over" } else { "minesweeper-flags-standing" };
    say!(
        id,
        first = first,
        second = second,
        target = view.plan.majority(),
        mines = view.mines_left(seen)
    )
}

fn race(view: &MinesweeperView) -> Vec<Phrase> {
    let seats = Seat::all(view.plan.seats);
    let mut lines: Vec<_> = (seats.clone())
        .filter(|&seat| view.summary(seat).mines == LIVES)
        .map(|seat| say!("minesweeper-no-lives", player = seat))
        .collect();
    let cleared = seats.clone().find(|&seat| view.summary(seat).percent == 100);
    lines.extend(match (cleared, view.board()) {
        (Some(seat), _) => Some(say!("minesweeper-race-cleared", player = seat)),
        _ if view.over => Some(say!("minesweeper-race-last")),
        _ if view.to_move.is_empty() => None,
        (None, Some(seen)) => Some(remaining(view, seen)),
        (None, None) => Some(say!("minesweeper-race-private")),
    });
    if view.to_move.is_empty() {
        let count = |seat| {
            say!("minesweeper-count", player = seat, cells = view.summary(seat).opened.unwrap_or(0))
        };
        lines.push(say!("minesweeper-counts", counts = seats.map(count).collect::<Vec<_>>()));
    }
    lines
}
