//! The board as its viewer sits at it.

pub mod art;
pub mod signs;

use self::art::{
    BLUE, BOARD, DARK, GOLD, GREEN, KHAKI, Pixel, RED, ROAD, SHAPES, SIZE, TILE, WHITE,
};
use self::signs::ICONS;
use crate::games::junqi::board::{Point, Points};
use crate::games::junqi::evidence::{self, Clue};
use crate::games::junqi::field::{Event, March};
use crate::games::junqi::notebook;
use crate::games::junqi::pad::{self, Draft};
use crate::games::junqi::piece::{Colour, Fight, Piece, Rank};
use crate::games::junqi::view::JunqiView;
use crate::paint::{Canvas, Ink, Rect};
use crate::rules::{Look, Region};
use crate::words::Language;

pub fn draw(view: &JunqiView, look: &Look) -> Canvas {
    let mut painter = Painter { canvas: BOARD.clone(), view, language: look.language };
    let (chosen, choices) = Draft::read(view, look.draft).highlights(view);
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
            let (x, y) = centre(view, point);
            signs::sticker(&mut painter.canvas, mark, look.language, (x + 44, y - 16));
        }
    }
    choices.for_each(|point| painter.destination(point));
    painter.canvas
}

pub fn regions(view: &JunqiView, look: &Look) -> Vec<Region> {
    pad::regions(view, look, |point| Rect::around(centre(view, point), (124, 60)))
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
        let route = march.from.route(march.to, self.view.field.occupied());
        let route: Vec<_> = route.into_iter().map(|point| self.centre(point)).collect();
        signs::trail(&mut self.canvas, &route, TILE);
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
            signs::burst(&mut self.canvas, place, ink(colour));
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

    fn sign(&mut self, rank: Rank, at: Pixel, size: u32, ink: Ink) {
        ICONS.sign(&mut self.canvas, rank, self.language, at, size, ink);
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
