//! The picture: one board under its counters or, for the public of a race, a panel for each racer.

mod sprites;

use self::sprites::{
    AMBER, BLUE, DARK, GROUND, LARGEST_TILE, PALE, PALETTE, PANEL, RED, Sprites, TURF, WHITE,
};
use crate::games::minesweeper::cells::{Area, Size};
use crate::games::minesweeper::notation::Verb;
use crate::games::minesweeper::pad::{self, Draft, KEYPAD, areas};
use crate::games::minesweeper::plan::{BLAST, LIVES, Mode};
use crate::games::minesweeper::text_board::row_name;
use crate::games::minesweeper::view::{BoardView, MinesweeperView, Summary, Tile};
use crate::paint::{Canvas, Ink, Rect, Stencil};
use crate::rules::{Cell, Region, Seat};

/// Encoding is the cost of a picture, so cells shrink to keep it within this many pixels.
const MOST_PIXELS: u32 = 768 * 768;
const LONGEST_SIDE: u32 = 1_000;
const SMALLEST_TILE: u32 = 8;
const SMALLEST_NAMED_TILE: u32 = 36;
/// Holds the coordinates.
const MARGIN: u32 = 32;
const HEADER: u32 = 60;
/// Above the counters.
const TOP: u32 = 12;
/// The counters need this much room, however small the field.
const NARROWEST: u32 = 320;
const GUTTER: u32 = 20;
const ICON: i32 = 44;

type Pixel = (i32, i32);

pub fn draw(view: &MinesweeperView, draft: Draft) -> Canvas {
    match view.board() {
        Some(seen) => board(view, seen, draft),
        None => race(view),
    }
}

/// A cell makes the move of the tool in hand. Where cells are too small for that, they zoom in.
pub fn regions(view: &MinesweeperView, draft: Draft) -> Vec<Region> {
    let Some(seen) = view.board_in_play() else { return Vec::new() };
    let (Layout { grid, overview, .. }, tool) = (Layout::of(view, seen, draft), draft.tool(view));
    let zooms = |grid: &Grid| {
        let zoom = |area| Region::step(grid.rect(area), &Draft::Zoom(tool, area.centre()));
        areas(seen.size).map(zoom).collect::<Vec<_>>()
    };
    if pad::is_wide(grid.area.size()) {
        return zooms(&grid);
    }
    let play = |cell| {
        let action = pad::action(view, seen, tool, cell)?;
        Some(Region::play(grid.rect(Area { first: cell, last: cell }), &action))
    };
    grid.area.cells().filter_map(play).chain(overview.iter().flat_map(zooms)).collect()
}

/// The largest tiles at which the picture, whose size `measure` gives, is within the limits.
fn fit(measure: impl Fn(u32) -> (u32, u32)) -> (&'static Sprites, (u32, u32)) {
    let fits = |&side: &u32| {
        let (width, height) = measure(side);
        width * height <= MOST_PIXELS && width.max(height) <= LONGEST_SIDE
    };
    let side = (SMALLEST_TILE..=LARGEST_TILE).rev().step_by(2).find(fits).unwrap_or(SMALLEST_TILE);
    (Sprites::sized(side), measure(side))
}

/// Where the cells of an area lie in the picture.
struct Grid {
    area: Area,
    corner: Pixel,
    sprites: &'static Sprites,
}

fn extent(cells: Size, side: u32) -> (u32, u32) {
    (u32::from(cells.width) * side, u32::from(cells.height) * side)
}

impl Grid {
    /// Centred in a column of the picture.
    fn new(area: Area, sprites: &'static Sprites, (left, top): Pixel, width: u32) -> Self {
        let spare = width - extent(area.size(), sprites.side).0;
        Self { area, corner: (left + spare as i32 / 2, top), sprites }
    }

    fn corner_of(&self, cell: Cell) -> Pixel {
        let (side, first) = (self.sprites.side as i32, self.area.first);
        (
            self.corner.0 + side * i32::from(cell.number - first.number),
            self.corner.1 + side * i32::from(cell.letter - first.letter),
        )
    }

    fn rect(&self, area: Area) -> Rect {
        Rect { corner: self.corner_of(area.first), size: extent(area.size(), self.sprites.side) }
    }

    fn middle_of(&self, cell: Cell) -> Pixel {
        let ((x, y), half) = (self.corner_of(cell), self.sprites.side as i32 / 2);
        (x + half, y + half)
    }

    fn tiles(&self, canvas: &mut Canvas, seen: &BoardView) {
        for cell in self.area.cells() {
            let sprite = self.sprites.of(seen.tile(cell), seen.board.latest.contains(cell));
            canvas.paste(sprite, self.corner_of(cell));
        }
        if let Some(event) = seen.last_move().filter(|event| self.area.contains(event.cell)) {
            if event.verb == Verb::Bomb {
                self.outline(canvas, seen.size.around(event.cell, BLAST), 4, AMBER);
            }
            canvas.stamp(&self.sprites.cursor, self.corner_of(event.cell), AMBER);
        }
    }

    /// Writes coordinates on all four sides, with the last move's picked out.
    fn coordinates(&self, canvas: &mut Canvas, last: Option<Cell>) {
        let Area { first, last: end } = self.area;
        let (width, height) = extent(self.area.size(), self.sprites.side);
        let ((left, top), gap) = (self.corner, MARGIN as i32 / 2);
        let em = (self.sprites.side * 2 / 3).min(26);
        let ink = |marked| if marked { AMBER } else { PALE };
        for number in first.number..=end.number {
            let x = self.middle_of(Cell { number, ..first }).0;
            for y in [top - gap, top + height as i32 + gap] {
                canvas.write(
                    &number.to_string(),
                    (x, y),
                    em,
                    ink(last.is_some_and(|cell| cell.number == number)),
                );
            }
        }
        for letter in first.letter..=end.letter {
            let y = self.middle_of(Cell { letter, ..first }).1 - 2;
            for x in [left - gap, left + width as i32 + gap] {
                let marked = last.is_some_and(|cell| cell.letter == letter);
                canvas.write(&row_name(letter).to_string(), (x, y), em + 3, ink(marked));
            }
        }
    }

    /// Around as much of an area as is shown.
    fn outline(&self, canvas: &mut Canvas, area: Area, weight: u32, ink: Ink) {
        let mut shown = area.cells().filter(|&cell| self.area.contains(cell));
        let Some(first) = shown.next() else { return };
        let size = Area { first, last: shown.last().unwrap_or(first) }.size();
        let ((x, y), (width, height)) = (self.corner_of(first), extent(size, self.sprites.side));
        let (x, y) = (x - weight as i32 / 2, y - weight as i32 / 2);
        for step in [0, 1] {
            canvas.fill((x, y + step * height as i32), (width + weight, weight), ink);
            canvas.fill((x + step * width as i32, y), (weight, height + weight), ink);
        }
    }

    /// Frames and names the cells that have a button.
    fn keypad(&self, canvas: &mut Canvas, seen: &BoardView, keypad: Area) {
        self.outline(canvas, keypad, 10, DARK);
        self.outline(canvas, keypad, 4, WHITE);
        self.names(canvas, seen, keypad.cells());
    }

    /// Names the closed cells among these as their buttons do.
    fn names(&self, canvas: &mut Canvas, seen: &BoardView, cells: impl IntoIterator<Item = Cell>) {
        if self.sprites.side < SMALLEST_NAMED_TILE {
            return;
        }
        for cell in cells.into_iter().filter(|&cell| seen.tile(cell) == Tile::Closed) {
            canvas.write(&cell.to_string(), self.middle_of(cell), self.sprites.side * 3 / 8, DARK);
        }
    }
}

/// Where the parts of one board's picture lie.
struct Layout {
    size: (u32, u32),
    grid: Grid,
    /// All of a wide field in miniature, beside the counters, when `grid` has only a part of it.
    overview: Option<Grid>,
}

impl Layout {
    fn of(view: &MinesweeperView, seen: &BoardView, draft: Draft) -> Self {
        let area =
            if draft == Draft::Start { pad::part_in_play(view, seen) } else { seen.shown(draft) };
        let is_part = pad::is_wide(seen.size) && area != seen.size.whole();
        let miniature = is_part.then(|| extent(seen.size, SMALLEST_TILE));
        let header = miniature.map_or(HEADER, |(_, height)| HEADER.max(height + TOP));
        let narrowest = NARROWEST + miniature.map_or(0, |(width, _)| width);
        let inner = |side| extent(area.size(), side).0.max(narrowest);
        let (sprites, size) = fit(|side| {
            (inner(side) + 2 * MARGIN, header + extent(area.size(), side).1 + 2 * MARGIN)
        });
        let overview = miniature.map(|(width, _)| {
            let corner = ((size.0 - MARGIN - width) as i32, TOP as i32);
            Grid::new(seen.size.whole(), Sprites::sized(SMALLEST_TILE), corner, width)
        });
        let corner = (MARGIN as i32, (header + MARGIN) as i32);
        Self { size, grid: Grid::new(area, sprites, corner, inner(sprites.side)), overview }
    }
}

fn board(view: &MinesweeperView, seen: &BoardView, draft: Draft) -> Canvas {
    let Layout { size, grid, overview } = Layout::of(view, seen, draft);
    let mut canvas = Canvas::new(size, &PALETTE, GROUND);
    grid.tiles(&mut canvas, seen);
    grid.coordinates(&mut canvas, seen.last_move().map(|event| event.cell));
    match (draft, view.keypad.filter(|_| view.actor().is_some())) {
        (Draft::Zoom(_, centre), _) | (Draft::Start, Some(centre)) => {
            grid.keypad(&mut canvas, seen, seen.size.window(centre, KEYPAD));
        }
        (Draft::Start, None) => grid.names(&mut canvas, seen, pad::within_reach(view)),
        (Draft::Choose(_), _) => {
            areas(seen.size).for_each(|area| grid.outline(&mut canvas, area, 6, DARK));
        }
    }
    let mut right = (size.0 - MARGIN) as i32;
    if let Some(overview) = overview {
        overview.tiles(&mut canvas, seen);
        overview.outline(&mut canvas, grid.area, 4, AMBER);
        right = overview.corner.0 - GUTTER as i32;
    }
    let mut header = Header { canvas: &mut canvas, left: MARGIN as i32, right, top: TOP as i32 };
    if view.plan.mode == Mode::Flags {
        header.scores(view);
    } else {
        header.counters(view, seen);
    }
    canvas
}

/// A strip of counters, filled from both ends.
struct Header<'a> {
    canvas: &'a mut Canvas,
    left: i32,
    right: i32,
    top: i32,
}

#[derive(Clone, Copy)]
enum End {
    Left,
    Right,
}

impl Header<'_> {
    /// Sets room aside, and gives its corner.
    fn take(&mut self, end: End, width: i32) -> Pixel {
        let x = match end {
            End::Left => {
                self.left += width;
                self.left - width
            }
            End::Right => {
                self.right -= width;
                self.right
            }
        };
        (x, self.top)
    }

    fn icon(&mut self, end: End, stencils: &[Stencil], ink: Ink) {
        let corner = self.take(end, ICON);
        for stencil in stencils {
            self.canvas.stamp(stencil, corner, ink);
        }
    }

    fn write(&mut self, end: End, text: &str, width: i32, ink: Ink) {
        let (x, y) = self.take(end, width);
        self.canvas.write(text, (x + width / 2, y + ICON / 2), 34, ink);
    }

    fn lives(&mut self, summary: Summary) {
        for life in 0..LIVES {
            if life < summary.mines {
                self.write(End::Right, "×", ICON, PALE);
            } else {
                self.icon(End::Right, &Sprites::sized(ICON as u32).heart, RED);
            }
        }
    }

    /// Fills the room that is left with a bar, and gives its corner and width.
    fn track(&mut self) -> (Pixel, u32) {
        let (corner, width) = (
            (self.left + 10, self.top + ICON / 2 - 7),
            (self.right - self.left - 20).max(0) as u32,
        );
        self.canvas.fill(corner, (width, 14), PANEL);
        (corner, width)
    }

    fn progress(&mut self, percent: usize) {
        let (corner, width) = self.track();
        self.canvas.fill(corner, (width * percent as u32 / 100, 14), TURF);
    }

    fn counters(&mut self, view: &MinesweeperView, seen: &BoardView) {
        let (open, safe) = (seen.board.open.len(), view.plan.safe_cells());
        let left = if open == safe { 0 } else { view.mines_left(seen) };
        self.icon(End::Left, &Sprites::sized(ICON as u32).mine, PALE);
        self.write(End::Left, &left.to_string(), 70, WHITE);
        if let (Mode::Race, Some(seat)) = (view.plan.mode, view.viewer) {
            self.lives(view.summary(seat));
            self.progress(view.summary(seat).percent);
        } else {
            let percent = (100 * open).checked_div(safe).unwrap_or(100);
            self.write(
                End::Right,
                &format!("{percent}%"),
                96,
                if open == safe { AMBER } else { WHITE },
            );
            self.progress(percent);
        }
    }

    /// Each side's bar grows from its end, and wins by passing the mark in the middle.
    fn scores(&mut self, view: &MinesweeperView) {
        let icons = Sprites::sized(ICON as u32);
        for (seat, end) in [(Seat::FIRST, End::Left), (Seat::SECOND, End::Right)] {
            let (summary, corner) = (view.summary(seat), self.take(end, ICON));
            self.canvas.paste(icons.of(Tile::Found(seat), false), corner);
            self.write(
                end,
                &summary.mines.to_string(),
                56,
                if view.to_move.contains(seat) { AMBER } else { WHITE },
            );
            self.icon(end, if summary.has_bomb { &icons.bomb } else { &[] }, PALE);
        }
        let ((x, y), width) = self.track();
        let length = |seat| width * view.summary(seat).mines as u32 / view.plan.mines as u32;
        let (first, second) = (length(Seat::FIRST), length(Seat::SECOND));
        self.canvas.fill((x, y), (first, 14), RED);
        self.canvas.fill((x + (width - second) as i32, y), (second, 14), BLUE);
        self.canvas.fill((x + width as i32 / 2 - 2, y - 7), (4, 28), WHITE);
    }
}

/// Each racer's panel holds a figure while the race runs, and their board once it is over.
fn race(view: &MinesweeperView) -> Canvas {
    let (size, seats) = (view.plan.size, view.plan.seats as u32);
    let columns = if seats == 2 && 2 * size.width > 3 * size.height { 1 } else { 2 };
    let panel = |side| {
        let (width, height) = extent(size, side);
        (width.max(NARROWEST), HEADER + height.max(120))
    };
    let (sprites, whole) = fit(|side| {
        let (width, height) = panel(side);
        (GUTTER + columns * (width + GUTTER), seats.div_ceil(columns) * (height + GUTTER))
    });
    let mut canvas = Canvas::new(whole, &PALETTE, GROUND);
    let (width, height) = panel(sprites.side);
    for seat in Seat::all(view.plan.seats) {
        let (summary, index) = (view.summary(seat), seat.index() as u32);
        let left = (GUTTER + index % columns * (width + GUTTER)) as i32;
        let top = (index / columns * (height + GUTTER)) as i32;
        let (corner, room) = ((left, top + HEADER as i32), (width, height - HEADER));
        let percent = format!("{}%", summary.percent);

        let mut header =
            Header { canvas: &mut canvas, left, right: left + width as i32, top: top + 10 };
        let (x, y) = header.take(End::Left, ICON);
        header.canvas.stamp(
            &Sprites::sized(ICON as u32).token,
            (x, y),
            if summary.percent == 100 { AMBER } else { PALE },
        );
        header.canvas.write(&seat.to_string(), (x + ICON / 2, y + ICON / 2), 30, GROUND);
        header.lives(summary);
        if let Some(seen) = view.boards.get(seat.index()) {
            header.write(End::Left, &percent, 104, WHITE);
            Grid::new(size.whole(), sprites, corner, width).tiles(&mut canvas, seen);
        } else {
            gauge(&mut canvas, corner, room, summary);
        }
    }
    canvas
}

/// Fills from the left as the racer clears.
fn gauge(canvas: &mut Canvas, (x, y): Pixel, (width, height): (u32, u32), summary: Summary) {
    let (ink, bar) = if summary.is_in { (WHITE, TURF) } else { (PALE, PALE) };
    canvas.fill((x, y), (width, height), PANEL);
    let (thickness, inset) = (height / 8, 24);
    let corner = (x + inset as i32, y + (height - thickness - height / 8) as i32);
    canvas.fill(corner, (width - 2 * inset, thickness), GROUND);
    canvas.fill(corner, ((width - 2 * inset) * summary.percent as u32 / 100, thickness), bar);
    let middle = (x + width as i32 / 2, y + height as i32 * 2 / 5);
    canvas.write(
        &format!("{}%", summary.percent),
        middle,
        if height < 200 { 64 } else { 104 },
        ink,
    );
}
