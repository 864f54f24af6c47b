//! A picture with a row for each player: a number, a name, points, and some columns.

use super::style::{
    BAND, FAINT, LETTERS, PALETTE, PAPER, ROW_HEIGHT, SMALL_LETTERS, STRIPE, TEXT, WIDTH,
};
use crate::event::points::Points;
use crate::event::roster::Seed;
use crate::paint::{Canvas, Ink};

const NUMBER_WIDTH: i32 = 48;
const POINTS_WIDTH: i32 = 68;

pub struct Grid {
    pub points_heading: String,
    pub headings: Vec<String>,
    /// The names get what the columns leave.
    pub column_width: i32,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub number: usize,
    pub player: Seed,
    pub name: String,
    pub points: Points,
    pub cells: Vec<Cell>,
}

#[derive(Default)]
pub struct Cell {
    pub text: String,
    /// It repeats what the text says.
    pub tint: Option<Ink>,
}

impl Cell {
    pub fn plain(value: Points) -> Self {
        Self { text: value.to_string(), tint: None }
    }
}

impl Grid {
    pub fn draw(&self) -> Canvas {
        let height = ROW_HEIGHT * (self.rows.len() as i32 + 1);
        let mut canvas = Canvas::new((WIDTH as u32, height as u32), &PALETTE, PAPER);
        let band = (WIDTH as u32, ROW_HEIGHT as u32);
        let columns = WIDTH - self.column_width * self.headings.len() as i32;
        let left = |column: usize| columns + self.column_width * column as i32;
        let points = columns - POINTS_WIDTH / 2;

        canvas.fill((0, 0), band, BAND);
        canvas.write(&self.points_heading, (points, ROW_HEIGHT / 2), SMALL_LETTERS, PAPER);
        for (column, heading) in self.headings.iter().enumerate() {
            let centre = (left(column) + self.column_width / 2, ROW_HEIGHT / 2);
            canvas.write(heading, centre, SMALL_LETTERS, PAPER);
        }
        for (line, row) in (1..).zip(&self.rows) {
            let (top, middle) = (line * ROW_HEIGHT, line * ROW_HEIGHT + ROW_HEIGHT / 2);
            canvas.fill((0, top), band, if line % 2 == 0 { STRIPE } else { PAPER });
            canvas.write(&row.number.to_string(), (NUMBER_WIDTH / 2, middle), LETTERS, FAINT);
            let room = columns - POINTS_WIDTH - NUMBER_WIDTH;
            canvas.write_within(&row.name, (NUMBER_WIDTH, middle), room as u32, LETTERS, TEXT);
            canvas.write(&row.points.to_string(), (points, middle), LETTERS, TEXT);
            for (column, cell) in row.cells.iter().enumerate() {
                if let Some(tint) = cell.tint {
                    let size = (self.column_width as u32 - 2, ROW_HEIGHT as u32 - 2);
                    canvas.fill((left(column) + 1, top + 1), size, tint);
                }
                let centre = (left(column) + self.column_width / 2, middle);
                let ink = if cell.tint.is_some() { TEXT } else { FAINT };
                canvas.write(&cell.text, centre, SMALL_LETTERS, ink);
            }
        }
        canvas
    }
}
