//! The board as a picture: a copy of the empty board, with a sprite pasted for each stone.

use std::sync::{LazyLock, OnceLock};

use super::Gomoku;
use super::board::{Colour, Point, SIZES, letter};
use super::state::Finish;
use crate::paint::{Canvas, Ink, Palette, Rect, Stencil};

const SIDE: i32 = 768;
/// The least room for coordinates on each side.
const MARGIN: i32 = 32;
const COORDINATE_SIZE: u32 = 23;

const WOOD: Ink = Ink(0);
const GRID: Ink = Ink(1);
const LETTERING: Ink = Ink(2);
const BLACK: Ink = Ink(3);
const WHITE: Ink = Ink(4);
const RED: Ink = Ink(5);
const BLUE: Ink = Ink(6);

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let inks = [0xe9_c88c, 0x9a_7843, 0x54_3c1c, 0x1e_2026, 0xfc_fbf7, 0xd9_2f26, 0x1f_62c9];
    let edges = [
        (WOOD, GRID),
        (WOOD, LETTERING),
        (WOOD, BLACK),
        (WOOD, RED),
        (WOOD, BLUE),
        (WHITE, LETTERING),
        (WHITE, BLACK),
        (WHITE, RED),
        (WHITE, BLUE),
        (BLACK, RED),
    ];
    Palette::new(&inks, &edges)
});

/// `column` is the one chosen on the pad.
pub fn draw(game: &Gomoku, column: Option<u8>) -> Canvas {
    let art = Art::of(game.board.size());
    let mut canvas = art.empty.clone();
    for (point, colour) in game.stones() {
        let (x, y) = art.layout.place(point);
        let half = art.layout.cell / 2;
        canvas.paste(art.stone(point, colour), (x - half, y - half));
    }
    for &(point, _) in &game.forbidden {
        for stroke in &art.cross {
            canvas.stamp(stroke, art.layout.place(point), RED);
        }
    }
    match (&game.finish, game.last_stone()) {
        (Some(finish), _) => art.number_stones(&mut canvas, game, finish),
        (None, Some(last)) => canvas.stamp(&art.dot, art.layout.place(last), RED),
        (None, None) => {}
    }
    if let Some(column) = column {
        art.layout.frame_column(&mut canvas, column);
    }
    canvas
}

/// The square around a point of a board of this size.
pub fn area(size: u8, point: Point) -> Rect {
    let layout = Layout::new(size);
    Rect::around(layout.place(point), (layout.cell as u32, layout.cell as u32))
}

/// Where things lie on a board of one size.
#[derive(Clone, Copy)]
struct Layout {
    size: u8,
    /// The pixels from line to line: even, so that a stone sits squarely on a two-pixel line.
    cell: i32,
}

impl Layout {
    fn new(size: u8) -> Self {
        Self { size, cell: (SIDE - 2 * MARGIN) / i32::from(size) / 2 * 2 }
    }

    fn line(self, index: u8) -> i32 {
        SIDE / 2 + (2 * i32::from(index) + 1 - i32::from(self.size)) * self.cell / 2
    }

    fn place(self, point: Point) -> (i32, i32) {
        (self.line(point.column), SIDE - self.line(point.row))
    }

    fn part(self, of_a_cell: f32) -> f32 {
        self.cell as f32 * of_a_cell
    }

    /// 0 for the first line, 2 for the last and 1 for those between.
    fn zone(self, index: u8) -> usize {
        usize::from(index > 0) + usize::from(index == self.size - 1)
    }

    /// Draws the grid on a canvas whose top left corner is at `origin` in the whole picture.
    fn rule_lines(self, canvas: &mut Canvas, origin: (i32, i32)) {
        let first = self.line(0) - 1;
        let length = (self.line(self.size - 1) + 1 - first) as u32;
        let inner = (1..self.size - 1).map(|index| (index, GRID));
        for (index, ink) in inner.chain([(0, LETTERING), (self.size - 1, LETTERING)]) {
            let at = self.line(index) - 1;
            canvas.fill((first - origin.0, at - origin.1), (length, 2), ink);
            canvas.fill((at - origin.0, first - origin.1), (2, length), ink);
        }
    }

    fn empty_board(self) -> Canvas {
        let mut canvas = Canvas::new((SIDE as u32, SIDE as u32), &PALETTE, WOOD);
        self.rule_lines(&mut canvas, (0, 0));
        let near = if self.size < 13 { 2 } else { 3 };
        let (far, middle) = (self.size - 1 - near, self.size / 2);
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        let star = Stencil::disc((0.0, 0.0), 5.5);
        for (column, row) in
            corners.into_iter().chain((self.size % 2 == 1).then_some((middle, middle)))
        {
            canvas.stamp(&star, self.place(Point { column, row }), LETTERING);
        }
        let margin = (self.line(0) - self.cell / 2) / 2 + 2;
        for index in 0..self.size {
            let (x, y) = self.place(Point { column: index, row: index });
            let column = letter(index).to_ascii_uppercase().to_string();
            for edge in [margin, SIDE - margin] {
                canvas.write(&column, (x, edge), COORDINATE_SIZE, LETTERING);
                canvas.write(&(index + 1).to_string(), (edge, y), COORDINATE_SIZE, LETTERING);
            }
        }
        canvas
    }

    /// A stone with the piece of the board that it stands on.
    fn sprite(self, point: Point, colour: Colour) -> Canvas {
        let mut sprite = Canvas::new((self.cell as u32, self.cell as u32), &PALETTE, WOOD);
        let ((x, y), half) = (self.place(point), self.cell / 2);
        self.rule_lines(&mut sprite, (x - half, y - half));
        let (centre, radius) = ((self.part(0.5), self.part(0.5)), self.part(0.5) - 1.5);
        match colour {
            Colour::Black => sprite.draw(&Stencil::disc(centre, radius), BLACK),
            Colour::White => {
                sprite.draw(&Stencil::disc(centre, radius), LETTERING);
                sprite.draw(&Stencil::disc(centre, radius - 1.8), WHITE);
            }
        }
        sprite
    }

    fn frame_column(self, canvas: &mut Canvas, column: u8) {
        let centre = (self.line(column) as f32, SIDE as f32 / 2.0);
        let size = (self.part(1.0), SIDE as f32 - 8.0);
        canvas.draw(&Stencil::frame(centre, size, 14.0, 4.0), BLUE);
    }
}

/// What is drawn once for each size.
struct Art {
    layout: Layout,
    empty: Canvas,
    /// The sprites by colour, then the [`Layout::zone`] of the column and of the row.
    stones: [[[Canvas; 3]; 3]; 2],
    dot: Stencil,
    ring: Stencil,
    cross: [Stencil; 2],
}

impl Art {
    fn of(size: u8) -> &'static Self {
        const COUNT: usize = (*SIZES.end() - *SIZES.start() + 1) as usize;
        static ART: [OnceLock<Art>; COUNT] = [const { OnceLock::new() }; COUNT];
        ART[usize::from(size - SIZES.start())].get_or_init(|| Self::new(Layout::new(size)))
    }

    fn new(layout: Layout) -> Self {
        let zones = [0, 1, layout.size - 1];
        let sprites = |colour| {
            zones.map(|column| zones.map(|row| layout.sprite(Point { column, row }, colour)))
        };
        let arm = layout.part(0.22);
        let stroke = |rise: f32| Stencil::line(&[(-arm, -rise), (arm, rise)], layout.part(0.13));
        Self {
            layout,
            empty: layout.empty_board(),
            stones: Colour::BOTH.map(sprites),
            dot: Stencil::disc((0.0, 0.0), layout.part(0.18)),
            ring: Stencil::ring((0.0, 0.0), layout.part(0.46), layout.part(0.12)),
            cross: [arm, -arm].map(stroke),
        }
    }

    fn stone(&self, point: Point, colour: Colour) -> &Canvas {
        &self.stones[colour as usize][self.layout.zone(point.column)][self.layout.zone(point.row)]
    }

    /// A finished game is shown as players record one, with the winning row ringed.
    fn number_stones(&self, canvas: &mut Canvas, game: &Gomoku, finish: &Finish) {
        for (number, (point, colour)) in (1_u16..).zip(game.stones()) {
            let size = self.layout.part(if number < 100 { 0.48 } else { 0.38 }) as u32;
            let ink = if colour == Colour::Black { WHITE } else { BLACK };
            canvas.write(&number.to_string(), self.layout.place(point), size, ink);
        }
        if let Finish::Row(_, row) = finish {
            for &point in row {
                canvas.stamp(&self.ring, self.layout.place(point), RED);
            }
        }
    }
}
