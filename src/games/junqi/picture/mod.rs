//! The board as its viewer sits at it.

pub(super) mod art;

use self::art::{BLUE, BOARD, DARK, GOLD, GREEN, KHAKI, RED, ROAD, SHAPES, SIZE, TILE, WHITE};
use super::moves::Moves;
use crate::games::junqi::board::{Point, Points};
use crate::games::junqi::evidence::{self, Clue};
use crate::games::junqi::field::{Event, March};
use crate::games::junqi::notebook::{self, Mark};
use crate::games::junqi::pad::{self, Draft};
use crate::games::junqi::piece::{Colour, Fight, Piece, Rank};
use crate::games::junqi::view::JunqiView;
use crate::paint::{Canvas, Ink, Rect, Stencil};
use crate::rules::{Look, Region};
use crate::words::Language;

type Pixel = (i32, i32);

pub fn draw(view: &JunqiView, look: &Look) -> Canvas {
    let mut painter = Painter { canvas: BOARD.clone(), view, language: look.language };
    let (chosen, choices) = match Draft::read(view, look.draft) {
        Draft::Moving(from) => (Some(from), view.destinations(from)),
        Draft::Swapping(one) => (Some(one), Points::NONE),
        Draft::Marking(tag) => (view.field.find(tag), Points::NONE),
        Draft::Fresh | Draft::Notebook => (None, Points::NONE),
    };
    let last = view.field.events.last().copied().filter(|_| chosen.is_none());
    painter.coordinates();
    match last {
        Some(Event::Flip(tag)) => painter.rim(tag.0, GOLD),
        Some(Event::Move(march)) => painter.trail(march),
        None => {}
    }
    if let Some(point) = chosen {
        painter.rim(point, GOLD);
    }
    choices.for_each(|point| painter.rim(point, DARK));
    painter.pieces();
    if let Some(Event::Move(march)) = last {
        painter.clash(march);
    }
    for (tag, mark) in notebook::marks(view, look.notes) {
        if let Some(point) = view.field.find(tag) {
            painter.sticker(point, mark);
        }
    }
    choices.for_each(|point| painter.destination(point));
    painter.canvas
}

pub fn regions(view: &JunqiView, look: &Look) -> Vec<Region> {
    const POINT: (u32, u32) = (124, 60);
    let draft = Draft::read(view, look.draft);
    let region = |point| {
        let tap = pad::tap_at(view, draft, point)?;
        Some(Region { area: Rect::around(centre(view, point), POINT), tap })
    };
    Points::ALL.filter_map(region).collect()
}

/// The viewer's own half, which is the lower one.
pub fn own_half() -> Rect {
    Rect { corner: (0, SIZE.1 / 2), size: (SIZE.0 as u32, SIZE.1 as u32 / 2) }
}

fn centre(view: &JunqiView, point: Point) -> Pixel {
    art::centre(if view.is_turned() { point.opposite() } else { point })
}

fn ink(colour: Colour) -> Ink {
    [RED, BLUE][colour.index()]
}

struct Painter<'a> {
    canvas: Canvas,
    view: &'a JunqiView,
    language: Language,
}

impl Painter<'_> {
    fn centre(&self, point: Point) -> Pixel {
        centre(self.view, point)
    }

    fn coordinates(&mut self) {
        for (file, letter) in ["a", "b", "c", "d", "e"].into_iter().enumerate() {
            let x = self.centre(Point::at(file, 0)).0;
            for y in [14, SIZE.1 - 17] {
                self.canvas.write(letter, (x, y), 26, DARK);
            }
        }
        for row in 0..12 {
            let y = self.centre(Point::at(0, row)).1;
            for x in [20, SIZE.0 - 20] {
                self.canvas.write(&(row + 1).to_string(), (x, y), 24, DARK);
            }
        }
    }

    /// A border for the piece that is about to be drawn here, if there is one.
    fn rim(&mut self, point: Point, ink: Ink) {
        if let Some(colour) = self.view.field.tag(point).and_then(|t| self.view.field.colour(t)) {
            self.canvas.stamp(&SHAPES.rims[colour.index()], self.centre(point), ink);
        }
    }

    /// An arrow along the way that the last move took, up to the edge of its goal.
    fn trail(&mut self, march: March) {
        const WIDTH: f32 = 8.0;
        let route = march.from.route(march.to, self.view.field.occupied());
        let mut spots: Vec<_> = route.iter().map(|&point| art::spot(self.centre(point))).collect();
        let (Some(goal), Some(&before)) = (spots.pop(), spots.last()) else { return };
        let (dx, dy) = (goal.0 - before.0, goal.1 - before.1);
        let short = ((TILE.0 / 2.0 + 3.0) / dx.abs()).min((TILE.1 / 2.0 + 3.0) / dy.abs());
        let tip = (goal.0 - dx * short, goal.1 - dy * short);
        let legs = spots.windows(2).map(|leg| Stencil::line(leg, WIDTH));
        for stencil in legs.chain(Stencil::arrow(&[before, tip], WIDTH)) {
            self.canvas.draw(&stencil, GOLD);
        }
        self.canvas.stamp(&SHAPES.dot, self.centre(march.from), GOLD);
        self.rim(march.to, GOLD);
    }

    /// A burst in the colour of each piece that has just fallen.
    fn clash(&mut self, march: March) {
        let (x, y) = self.centre(march.to);
        let places = match march.fight {
            Some((_, Fight::BothFell)) => [(x - 17, y), (x + 17, y)],
            _ => [(x + 52, y + 20); 2],
        };
        let fallen = march.fallen().filter_map(|tag| self.view.field.colour(tag));
        for (colour, place) in fallen.zip(places) {
            for offset in [(-2, 0), (2, 0), (0, -2), (0, 2)] {
                self.canvas.stamp(&SHAPES.burst, (place.0 + offset.0, place.1 + offset.1), WHITE);
            }
            self.canvas.stamp(&SHAPES.burst, place, ink(colour));
            self.canvas.write("×", place, 20, WHITE);
        }
    }

    fn pieces(&mut self) {
        let field = &self.view.field;
        let overlay = evidence::overlay(self.view);
        for (point, tag) in field.tags(Points::ALL) {
            let at = self.centre(point);
            match (self.view.known[tag], field.colour(tag)) {
                (Some(piece), shown) => self.face(piece, at, shown.is_none()),
                (None, Some(colour)) => {
                    self.back(colour, at, overlay.get(&tag).map_or(&[], Vec::as_slice));
                }
                (None, None) => {
                    self.canvas.stamp(&SHAPES.face_down, at, KHAKI);
                    self.canvas.stamp(&SHAPES.face_down_rim, at, ROAD);
                    self.canvas.write(&point.to_string(), at, 22, WHITE);
                }
            }
        }
    }

    /// A piece that was never turned up is drawn `hollow` once the match is over.
    fn face(&mut self, Piece { colour, rank }: Piece, (x, y): Pixel, hollow: bool) {
        self.canvas.stamp(&SHAPES.bodies[colour.index()], (x, y), ink(colour));
        let lettering = match rank {
            _ if hollow => ink(colour),
            Rank::Flag => GOLD,
            _ => WHITE,
        };
        if hollow {
            self.canvas.stamp(&SHAPES.hollows[colour.index()], (x, y), WHITE);
        }
        let name = rank.inscription(self.language);
        if self.language != Language::English {
            return self.canvas.write(name, (x, y), 35, lettering);
        }
        self.canvas.write(name, (x + 16, y), 27, lettering);
        self.sign(rank, (x - 29, y), 40, lettering);
    }

    /// A rank in one character or, where that would be a bare code, as a drawing.
    fn sign(&mut self, rank: Rank, at: Pixel, size: u32, ink: Ink) {
        match SHAPES.icon(rank).filter(|_| self.language == Language::English) {
            Some(icon) => icon.iter().for_each(|part| self.canvas.stamp(part, at, ink)),
            None => self.canvas.write(&rank.sign(self.language).to_string(), at, size, ink),
        }
    }

    fn back(&mut self, colour: Colour, (x, y): Pixel, clues: &[Clue]) {
        self.canvas.stamp(&SHAPES.bodies[colour.index()], (x, y), ink(colour));
        match *clues {
            [clue] => self.clue(clue, (x, y)),
            [one, other] => {
                let shift = if matches!(one, Clue::AtLeast(_)) { 10 } else { 0 };
                self.clue(one, (x - 21, y));
                self.canvas.write("/", (x + shift, y - 2), 22, ROAD);
                self.clue(other, (x + 21 + shift, y));
            }
            _ => self.canvas.stamp(&SHAPES.emblems[colour.index()], (x, y), ROAD),
        }
    }

    fn clue(&mut self, clue: Clue, at: Pixel) {
        match clue {
            Clue::Is(rank) => self.sign(rank, at, 27, WHITE),
            Clue::AtLeast(_) => self.canvas.write(&clue.text(self.language), at, 27, WHITE),
            Clue::NoMine => {
                self.sign(Rank::Mine, at, 27, ROAD);
                self.canvas.stamp(&SHAPES.strike, at, WHITE);
            }
        }
    }

    fn sticker(&mut self, point: Point, mark: Mark) {
        let (x, y) = self.centre(point);
        let at = (x + 44, y - 16);
        self.canvas.stamp(&SHAPES.sticker, at, GOLD);
        match mark {
            Mark::Rank(rank) => self.sign(rank, at, 27, DARK),
            _ => self.canvas.write(&mark.sign(self.language).to_string(), at, 30, DARK),
        }
    }

    /// Names a point as its button does. On a piece the name sits aside, to leave its rank clear.
    fn destination(&mut self, point: Point) {
        let (x, y) = self.centre(point);
        let (chip, at, size, ink) = match self.view.field.tag(point) {
            Some(_) => (&SHAPES.small_chip, (x + 37, y + 23), 22, DARK),
            None => (&SHAPES.chip, (x, y), 26, GREEN),
        };
        self.canvas.stamp(chip, at, ink);
        self.canvas.write(&point.to_string(), at, size, WHITE);
    }
}
