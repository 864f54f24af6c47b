//! The board without a picture: in fixed-width characters, and in sentences.

use super::board::Board;
use super::news::Event;
use super::track::{Colour, Plane, Progress, QUARTER, RING};
use super::view::AeroplaneView;
use crate::words::{Phrase, say};

/// A column and a row.
type Cell = (usize, usize);

const SIDE: usize = 15;
/// Red's quarter of the ring.
const SQUARES: [Cell; QUARTER] = [
    (14, 10),
    (13, 10),
    (12, 10),
    (11, 10),
    (10, 11),
    (10, 12),
    (10, 13),
    (10, 14),
    (9, 14),
    (8, 14),
    (7, 14),
    (6, 14),
    (5, 14),
];

/// `R1` is Red's plane 1 and `R+` a stack; `.` is a ring square, `>` a pad, and a small letter a
/// square of that colour's home column.
pub fn write(board: &Board) -> String {
    let mut grid = [[[' '; 2]; SIDE]; SIDE];
    let mut mark = |(column, row): Cell, text| grid[row][column] = text;
    for square in 0..RING {
        mark(ring_cell(square), [' ', '.']);
    }
    for colour in Colour::ALL {
        let first = Plane { colour, index: 0 };
        mark(cell(first, Progress::PAD), [' ', '>']);
        for at in Progress::ENTRANCE.0 + 1..=Progress::FINISH.0 {
            mark(cell(first, Progress(at)), [' ', colour.letter()]);
        }
        for (plane, at) in board.planes(colour).filter(|&(_, at)| at != Progress::FINISH) {
            let stacked = at != Progress::HANGAR && board.count_on(colour, at) > 1;
            let number = if stacked { '+' } else { char::from(b'0' + plane.number()) };
            mark(cell(plane, at), [capital(colour), number]);
        }
    }
    let rows = grid.iter().map(|row| row.map(String::from_iter).concat());
    let fleets = board.seated().map(|colour| {
        let entry =
            |(plane, at): (Plane, _)| format!("{}{}:{at:<3}", capital(colour), plane.number());
        board.planes(colour).map(entry).collect::<Vec<_>>().join(" ")
    });
    let fleets = fleets.filter(|fleet| !fleet.is_empty());
    let lines: Vec<_> = rows.chain([String::new()]).chain(fleets).collect();
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn capital(colour: Colour) -> char {
    colour.letter().to_ascii_uppercase()
}

fn cell(plane: Plane, at: Progress) -> Cell {
    if let Some(square) = at.square(plane.colour) {
        return ring_cell(square);
    }
    let index = usize::from(plane.index);
    let for_red = match at {
        Progress::HANGAR => (12 + index % 2, 12 + index / 2),
        Progress::PAD => (14, 11),
        _ => (8 + (Progress::FINISH.0 - at.0) as usize, 7),
    };
    turned(for_red, plane.colour.index())
}

fn ring_cell(square: usize) -> Cell {
    turned(SQUARES[square % QUARTER], square / QUARTER)
}

fn turned(cell: Cell, quarters: usize) -> Cell {
    (0..quarters).fold(cell, |(column, row), _| (SIDE - 1 - row, column))
}

pub fn alt_text(view: &AeroplaneView) -> Vec<Phrase> {
    let board = &view.board;
    let mut lines = vec![say!("aeroplane-alt-board")];
    for colour in board.seated().filter(|&colour| !board.fleet(colour).is_empty()) {
        let place = |(plane, at): (Plane, Progress)| {
            say!("aeroplane-alt-plane", plane = plane.number(), place = at.name())
        };
        let planes: Vec<_> = board.planes(colour).map(place).collect();
        lines.push(say!("aeroplane-alt-fleet", colour = colour.name(), planes = planes));
    }
    let waiting = board.waiting().map(|die| (board.mover(), die));
    let latest = waiting.or_else(|| view.news.newest_first().find_map(Event::roll));
    lines.extend(
        latest.map(|(colour, die)| {
            say!("aeroplane-alt-die", colour = colour.name(), die = die.pips())
        }),
    );
    lines
}
