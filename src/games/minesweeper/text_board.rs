//! The picture as characters and as words.

use super::cells::{Area, Size};
use super::pad::Draft;
use super::plan::{LIVES, Mode};
use super::story;
use super::view::{BoardView, MinesweeperView, Tile};
use crate::rules::{Cell, Seat};
use crate::words::{Phrase, say};

const BAR: usize = 20;

fn sign(tile: Tile) -> char {
    match tile {
        Tile::Closed => '#',
        Tile::Flag => 'F',
        Tile::Open(0) => '.',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Struck => 'X',
        Tile::Found(Seat::FIRST) => 'R',
        Tile::Found(_) => 'B',
        Tile::Mine => '*',
        Tile::WrongFlag => '!',
    }
}

pub fn row_name(letter: u8) -> char {
    char::from(b'a' + letter)
}

pub fn write(view: &MinesweeperView, draft: Draft) -> String {
    let lines = match view.board() {
        Some(seen) => grid(seen, seen.shown(draft)),
        None => Seat::all(view.plan.seats).map(|seat| lane(view, seat)).collect(),
    };
    lines.join("\n")
}

/// Column numbers are written downwards, tens above units, and `>` points at the last move.
fn grid(seen: &BoardView, area: Area) -> Vec<String> {
    let heading = |digit: fn(u8) -> Option<u8>| -> String {
        let sign = |number| digit(number).map_or(' ', |digit| char::from(b'0' + digit));
        let signs = (area.first.number..=area.last.number).flat_map(|number| [' ', sign(number)]);
        std::iter::once(' ').chain(signs).collect()
    };
    let tens =
        (area.last.number >= 10).then(|| heading(|number| (number >= 10).then_some(number / 10)));
    let last = seen.last_move().map(|event| event.cell);
    let signs = |cell| [if Some(cell) == last { '>' } else { ' ' }, sign(seen.tile(cell))];
    let rows = (area.first.letter..).zip(area.rows()).map(|(letter, row)| {
        std::iter::once(row_name(letter)).chain(row.flat_map(signs)).collect()
    });
    tens.into_iter().chain([heading(|number| Some(number % 10))]).chain(rows).collect()
}

fn lane(view: &MinesweeperView, seat: Seat) -> String {
    let summary = view.summary(seat);
    let bar = "=".repeat(summary.percent * BAR / 100);
    format!("{seat} [{bar:BAR$}] {:3}% {}", summary.percent, story::hearts(summary.mines))
}

pub fn alt_text(view: &MinesweeperView, draft: Draft) -> Vec<Phrase> {
    let Size { width, height } = view.plan.size;
    let mut lines =
        vec![say!("minesweeper-alt", width = width, height = height, mines = view.plan.mines)];
    let Some(seen) = view.board() else {
        lines.extend(Seat::all(view.plan.seats).map(|seat| {
            let summary = view.summary(seat);
            let left = LIVES - summary.mines;
            say!("minesweeper-alt-racer", player = seat, percent = summary.percent, lives = left)
        }));
        return lines;
    };
    let flags = view.plan.mode == Mode::Flags;
    lines.push(if flags { story::flags(view, seen) } else { story::remaining(view, seen) });
    lines.extend(
        seen.last_move().map(|event| say!("minesweeper-alt-last", cell = event.cell.to_string())),
    );

    // A large field does not fit, so the rows read out are those around the action.
    let area =
        seen.close_up(if let Draft::Zoom(_, centre) = draft { centre } else { seen.focus() });
    let id = if flags { "minesweeper-alt-key-flags" } else { "minesweeper-alt-key" };
    lines.push(say!(id, area = area.to_string()));
    let spoken = |cell: Cell| match seen.tile(cell) {
        Tile::Open(0) => [' ', '0'],
        tile => [' ', sign(tile)],
    };
    lines.extend((area.first.letter..).zip(area.rows()).map(|(letter, row)| {
        Phrase::literal(format!(
            "{}:{}",
            row_name(letter),
            row.flat_map(spoken).collect::<String>()
        ))
    }));
    lines
}
