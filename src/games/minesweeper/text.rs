//! The picture as characters and as words.

use super::cells::{Area, Size};
use super::pad::Draft;
use super::plan::{LIVES, Mode};
use super::story;
use super::view::{Chart, Sight, Tile};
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

pub fn board(sight: &Sight, draft: Draft) -> String {
    let lines = match sight.chart() {
        Some(chart) => grid(chart, chart.shown(draft)),
        None => Seat::all(sight.plan.seats).map(|seat| lane(sight, seat)).collect(),
    };
    lines.join("\n")
}

/// Column numbers are written downwards, tens above units, and `>` points at the last move.
fn grid(chart: &Chart, area: Area) -> Vec<String> {
    let heading = |digit: fn(u8) -> Option<u8>| -> String {
        let sign = |number| digit(number).map_or(' ', |digit| char::from(b'0' + digit));
        let signs = (area.first.number..=area.last.number).flat_map(|number| [' ', sign(number)]);
        std::iter::once(' ').chain(signs).collect()
    };
    let tens =
        (area.last.number >= 10).then(|| heading(|number| (number >= 10).then_some(number / 10)));
    let last = chart.last_move().map(|event| event.cell);
    let signs = |cell| [if Some(cell) == last { '>' } else { ' ' }, sign(chart.tile(cell))];
    let rows = (area.first.letter..).zip(area.rows()).map(|(letter, row)| {
        std::iter::once(row_name(letter)).chain(row.flat_map(signs)).collect()
    });
    tens.into_iter().chain([heading(|number| Some(number % 10))]).chain(rows).collect()
}

fn lane(sight: &Sight, seat: Seat) -> String {
    let standing = sight.standing(seat);
    let bar = "=".repeat(standing.percent * BAR / 100);
    format!("{seat} [{bar:BAR$}] {:3}% {}", standing.percent, story::hearts(standing.mines))
}

pub fn alt_text(sight: &Sight, draft: Draft) -> Vec<Phrase> {
    let Size { width, height } = sight.plan.size;
    let mut lines =
        vec![say!("minesweeper-alt", width = width, height = height, mines = sight.plan.mines)];
    let Some(chart) = sight.chart() else {
        lines.extend(Seat::all(sight.plan.seats).map(|seat| {
            let standing = sight.standing(seat);
            let left = LIVES - standing.mines;
            say!("minesweeper-alt-racer", player = seat, percent = standing.percent, lives = left)
        }));
        return lines;
    };
    let flags = sight.plan.mode == Mode::Flags;
    lines.push(if flags { story::flags(sight, chart) } else { story::remaining(sight, chart) });
    lines.extend(
        chart.last_move().map(|event| say!("minesweeper-alt-last", cell = event.cell.to_string())),
    );

    // A large field does not fit, so the rows read out are those around the action.
    let area =
        chart.close_up(if let Draft::Zoom(_, centre) = draft { centre } else { chart.focus() });
    let id = if flags { "minesweeper-alt-key-flags" } else { "minesweeper-alt-key" };
    lines.push(say!(id, area = area.to_string()));
    let spoken = |cell: Cell| match chart.tile(cell) {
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
