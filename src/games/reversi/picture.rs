//! The board as a picture: green baize in a dark frame, with the score underneath.

use std::sync::LazyLock;

use super::view::{Mark, Tile};
use super::{Colour, Position, ReversiView, Square};
use crate::paint::{Canvas, Ink, Palette, Rect, Stencil};

const SIZE: (u32, u32) = (720, 776);
const CELL: i32 = 80;
const MARGIN: i32 = 40;
const SIDE: i32 = 8 * CELL;
/// Smaller than a cell, so that pasting one leaves the grid and its dots alone.
const SPRITE: i32 = 72;
/// The middle of the score line.
const FOOT: i32 = MARGIN + SIDE + 48;
const BAR: (i32, i32) = (340, 16);

const FRAME: Ink = Ink(0);
const BAIZE: Ink = Ink(1);
const GRID: Ink = Ink(2);
const BLACK: Ink = Ink(3);
const BLACK_RIM: Ink = Ink(4);
const WHITE: Ink = Ink(5);
const WHITE_RIM: Ink = Ink(6);
const AMBER: Ink = Ink(7);
const LABEL: Ink = Ink(8);
const PANEL: Ink = Ink(9);

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let inks = [
        0x1c_2f2a, 0x2f_9166, 0x22_7350, 0x17_191d, 0x34_3941, 0xf8_f6f0, 0xd3_d0c6, 0xf2_8c1e,
        0xb9_d3c6, 0x45_6b5d,
    ];
    let edges = [
        (FRAME, BAIZE),
        (FRAME, LABEL),
        (FRAME, PANEL),
        (BAIZE, GRID),
        (BAIZE, BLACK),
        (BAIZE, WHITE),
        (BAIZE, AMBER),
        (GRID, BLACK),
        (GRID, WHITE),
        (BLACK, BLACK_RIM),
        (BLACK, AMBER),
        (WHITE, WHITE_RIM),
        (WHITE, AMBER),
        (PANEL, BLACK),
        (PANEL, WHITE),
        (PANEL, AMBER),
        (FRAME, AMBER),
    ];
    Palette::new(&inks, &edges)
});

/// All that is drawn once. The arrays are by colour.
struct Art {
    ground: Canvas,
    /// Then by [`Mark`].
    discs: [[Canvas; 3]; 2],
    legal: [Canvas; 2],
    spotlight: Stencil,
}

static ART: LazyLock<Art> = LazyLock::new(|| Art {
    ground: ground(),
    discs: Colour::BOTH.map(|colour| {
        [Mark::Untouched, Mark::Flipped, Mark::Placed].map(|mark| disc(colour, mark))
    }),
    legal: Colour::BOTH.map(|colour| {
        let mut sprite = sprite();
        sprite.draw(&Stencil::ring(MIDDLE, 26.0, 2.0), inks(colour).0);
        sprite
    }),
    spotlight: Stencil::frame((0.0, 0.0), PLATE, 22.0, 4.0),
});

const MIDDLE: (f32, f32) = (SPRITE as f32 / 2.0, SPRITE as f32 / 2.0);
/// What a side's disc and score stand on.
const PLATE: (f32, f32) = (132.0, 62.0);

pub fn draw(view: &ReversiView) -> Canvas {
    let now = view.game.now;
    let mut canvas = ART.ground.clone();
    for (square, tile) in view.tiles() {
        let (x, y) = centre(square);
        let corner = (x - SPRITE / 2, y - SPRITE / 2);
        match tile {
            Tile::Empty => {}
            Tile::Disc(colour, mark) => {
                canvas.paste(&ART.discs[colour as usize][mark as usize], corner);
            }
            Tile::Legal => {
                canvas.paste(&ART.legal[now.mover as usize], corner);
                canvas.write(&square.to_string(), (x, y - 1), 26, inks(now.mover).0);
            }
        }
    }
    draw_scores(&mut canvas, now);
    if !view.open_moves().is_empty() {
        canvas.stamp(&ART.spotlight, (plate(now.mover), FOOT), AMBER);
    }
    canvas
}

/// Each side's count, and its share of the 64 squares as a bar that grows from its own end.
fn draw_scores(canvas: &mut Canvas, now: Position) {
    let middle = MARGIN + SIDE / 2;
    for colour in Colour::BOTH {
        let score = now.score(colour);
        canvas.write(&score.to_string(), (plate(colour) - 27 * wing(colour), FOOT), 40, WHITE);
        let length = BAR.0 * score as i32 / 64;
        let left = match colour {
            Colour::Black => middle - BAR.0 / 2,
            Colour::White => middle + BAR.0 / 2 - length,
        };
        canvas.fill((left, FOOT - BAR.1 / 2), (length as u32, BAR.1 as u32), inks(colour).0);
    }
    canvas.fill((middle - 1, FOOT - BAR.1), (2, 2 * BAR.1 as u32), LABEL);
}

fn ground() -> Canvas {
    let mut canvas = Canvas::new(SIZE, &PALETTE, FRAME);
    let (middle, side) = ((MARGIN + SIDE / 2) as f32, SIDE as f32);
    canvas.draw(&Stencil::tile((middle, middle), (side, side), 10.0), BAIZE);
    for line in 1..8 {
        let at = MARGIN + line * CELL - 1;
        canvas.fill((at, MARGIN), (2, SIDE as u32), GRID);
        canvas.fill((MARGIN, at), (SIDE as u32, 2), GRID);
    }
    for (column, row) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
        let crossing = (MARGIN + column * CELL, MARGIN + row * CELL);
        canvas.stamp(&Stencil::disc((0.0, 0.0), 5.5), crossing, GRID);
    }
    for line in 0..8 {
        let (at, _) = centre(Square::at(line, 0));
        canvas.write(&char::from(b'a' + line).to_string(), (at, MARGIN / 2 - 2), 26, LABEL);
        for x in [MARGIN / 2, MARGIN + SIDE + MARGIN / 2] {
            canvas.write(&(line + 1).to_string(), (x, at), 26, LABEL);
        }
    }
    let trough = (BAR.0 as f32 + 10.0, BAR.1 as f32 + 10.0);
    canvas.draw(&Stencil::tile((middle, FOOT as f32), trough, 7.0), PANEL);
    for colour in Colour::BOTH {
        canvas.stamp(&Stencil::tile((0.0, 0.0), PLATE, 22.0), (plate(colour), FOOT), PANEL);
        let spot = (plate(colour) + 33 * wing(colour), FOOT);
        canvas.stamp(&Stencil::disc((0.0, 0.0), 21.0), spot, inks(colour).0);
    }
    canvas
}

fn disc(colour: Colour, mark: Mark) -> Canvas {
    let (mut sprite, (x, y), (face, rim)) = (sprite(), MIDDLE, inks(colour));
    sprite.draw(&Stencil::disc((x, y + 2.5), 33.0), GRID);
    sprite.draw(&Stencil::disc(MIDDLE, 33.0), face);
    match mark {
        Mark::Untouched => sprite.draw(&Stencil::ring(MIDDLE, 26.0, 1.5), rim),
        Mark::Flipped => {
            let diamond = [(x, y - 11.0), (x + 11.0, y), (x, y + 11.0), (x - 11.0, y)];
            sprite.draw(&Stencil::ring(MIDDLE, 26.0, 1.5), rim);
            sprite.draw(&Stencil::polygon(&diamond), AMBER);
        }
        Mark::Placed => {
            sprite.draw(&Stencil::ring(MIDDLE, 32.5, 6.0), AMBER);
            sprite.draw(&Stencil::disc(MIDDLE, 11.0), AMBER);
        }
    }
    sprite
}

fn sprite() -> Canvas {
    Canvas::new((SPRITE as u32, SPRITE as u32), &PALETTE, BAIZE)
}

/// A disc's face and the groove near its rim.
fn inks(colour: Colour) -> (Ink, Ink) {
    match colour {
        Colour::Black => (BLACK, BLACK_RIM),
        Colour::White => (WHITE, WHITE_RIM),
    }
}

pub fn area(square: Square) -> Rect {
    Rect::around(centre(square), (CELL as u32, CELL as u32))
}

fn centre(square: Square) -> (i32, i32) {
    let along = |line: u8| MARGIN + i32::from(line) * CELL + CELL / 2;
    (along(square.column()), along(square.row()))
}

/// Which way from the middle a side's score stands.
fn wing(colour: Colour) -> i32 {
    match colour {
        Colour::Black => -1,
        Colour::White => 1,
    }
}

fn plate(colour: Colour) -> i32 {
    MARGIN + SIDE / 2 + wing(colour) * (SIDE - PLATE.0 as i32) / 2
}
