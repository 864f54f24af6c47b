//! The board, turned so that its viewer sits at the bottom.

mod art;

use self::art::{ARMIES, BOARDS, PIECE, PITCH, SHAPES, SIZE};
use super::board::{Point, Points, turned};
use super::field::{Event, March, Tag, seats, side};
use super::view::SiguoView;
use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::notebook;
use crate::games::junqi::pad::{self, Draft};
use crate::games::junqi::picture::art::{DARK, GOLD, Pixel, ROAD, WHITE};
use crate::games::junqi::picture::signs::{burst, sticker, trail};
use crate::games::junqi::piece::{Fight, Rank};
use crate::paint::{Canvas, Ink, Rect, Stencil};
use crate::rules::{Look, Region, Seat};
use crate::words::Language;

pub fn draw(view: &SiguoView, look: &Look) -> Canvas {
    let canvas = BOARDS[view.nearest().index()].clone();
    let mut painter = Painter { canvas, view, language: look.language };
    let draft = Draft::read(view, look.draft);
    let (chosen, choices) = draft.highlights(view);
    let round = if chosen.is_none() { view.field.round_of(view.reader()) } else { &[] };
    let marches = || round.iter().copied().filter_map(Event::march);
    seats().for_each(|seat| painter.corner(seat));
    painter.removed();
    painter.trails(marches());
    if let Some(point) = chosen {
        painter.rim(point, GOLD);
    }
    choices.for_each(|point| painter.rim(point, DARK));
    view.tags(Point::ALL).for_each(|(point, tag)| painter.piece(point, tag));
    if draft == Draft::Notebook {
        view.guessed().for_each(|point| painter.name(point));
    }
    for (tag, mark) in notebook::marks(view, look.notes) {
        if let Some(point) = view.find(tag) {
            sticker(&mut painter.canvas, mark, look.language, centre(view, point));
        }
    }
    marches().for_each(|march| painter.clash(march));
    choices.for_each(|point| painter.destination(point));
    painter.canvas
}

pub fn regions(view: &SiguoView, look: &Look) -> Vec<Region> {
    pad::regions(view, look, |point| {
        Rect::around(centre(view, point), (PITCH as u32, PITCH as u32))
    })
}

/// The viewer's own territory, which is the lowest, with its coordinates.
pub fn own_territory() -> Rect {
    let (x, y) = art::pixel((5, 5));
    let corner = (x - PITCH / 2, y - PITCH * 2 / 3);
    Rect { corner, size: (7 * PITCH as u32, (SIZE - corner.1) as u32) }
}

pub fn centre(view: &SiguoView, point: Point) -> Pixel {
    art::seen_from(view.nearest(), point.coordinates())
}

struct Painter<'a> {
    canvas: Canvas,
    view: &'a SiguoView,
    language: Language,
}

impl Painter<'_> {
    /// Stamps whichever of two shapes is the seat's.
    fn stamp(&mut self, shapes: &[Stencil; 2], seat: Seat, at: Pixel, ink: Ink) {
        self.canvas.stamp(&shapes[side(seat).index()], at, ink);
    }

    /// Seats 3 and 4 have a dark edge, and a dark spot on their backs, which their partners lack.
    fn body(&mut self, seat: Seat, at: Pixel) {
        let ink = ARMIES[seat.index()];
        if seat.index() < 2 {
            return self.stamp(&SHAPES.bodies, seat, at, ink);
        }
        self.stamp(&SHAPES.bodies, seat, at, DARK);
        self.stamp(&SHAPES.hollows, seat, at, ink);
    }

    /// At a seat's right hand: how many pieces it has, or that it is out, and if it is to move.
    fn corner(&mut self, seat: Seat) {
        let (field, place) = (&self.view.field, turned((13, 1), seat.index()));
        let (x, y) = art::seen_from(self.view.nearest(), place);
        if self.view.is_playing() && field.to_move == seat {
            self.stamp(&SHAPES.rims, seat, (x, y), GOLD);
        }
        self.body(seat, (x, y));
        let count =
            if field.is_in(seat) { field.held(seat).count().to_string() } else { "×".into() };
        self.canvas.write(&count, (x, y), 28, WHITE);
    }

    /// At the end, the armies that left the board are drawn hollow wherever there is room.
    fn removed(&mut self) {
        let field = &self.view.field;
        for &(point, tag) in field.removed.iter().filter(|_| field.end.is_some()) {
            let (seat, at) = (field.owner(tag), centre(self.view, point));
            if let Some(piece) = self.view.known(tag).filter(|_| field.tag(point).is_none()) {
                self.stamp(&SHAPES.bodies, seat, at, ROAD);
                self.stamp(&SHAPES.hollows, seat, at, WHITE);
                self.sign(piece.rank, at, ARMIES[seat.index()]);
            }
        }
    }

    /// A border for the piece that is about to be drawn here, if there is one.
    fn rim(&mut self, point: Point, ink: Ink) {
        if let Some(tag) = self.view.tag(point) {
            self.stamp(&SHAPES.rims, self.view.field.owner(tag), centre(self.view, point), ink);
        }
    }

    /// An arrow along the way that each move took, from a small piece of the mover's.
    fn trails(&mut self, marches: impl DoubleEndedIterator<Item = March>) {
        let mut occupied = self.view.occupied();
        for march in marches.rev() {
            let defender = march.fight.map_or(Points::NONE, |_| march.to.into());
            occupied = (occupied - march.to.into()) | defender | march.from.into();
            let route = march.from.route(march.to, occupied).into_iter();
            let route: Vec<_> = route.map(|point| centre(self.view, point)).collect();
            let reach = if self.view.tag(march.to).is_some() { PIECE } else { 0.0 };
            trail(&mut self.canvas, &route, (reach, reach));
            let seat = self.view.field.owner(march.mover);
            self.stamp(&SHAPES.tracks, seat, route[0], ARMIES[seat.index()]);
            self.rim(march.to, GOLD);
        }
    }

    /// A burst in the colour of each piece that fell.
    fn clash(&mut self, march: March) {
        let (x, y) = centre(self.view, march.to);
        let places = match march.fight {
            Some((_, Fight::BothFell)) if self.view.tag(march.to).is_none() => {
                [(x - 12, y - 8), (x + 12, y + 8)]
            }
            _ => [(x + 27, y + 27), (x - 27, y + 27)],
        };
        for (tag, place) in march.fallen().zip(places) {
            burst(&mut self.canvas, place, ARMIES[self.view.field.owner(tag).index()]);
        }
    }

    fn piece(&mut self, point: Point, tag: Tag) {
        let at = centre(self.view, point);
        let seat = self.view.field.owner(tag);
        self.body(seat, at);
        match self.view.known(tag).map(|piece| piece.rank) {
            Some(Rank::Flag) => {
                self.stamp(&SHAPES.insets, seat, at, DARK);
                self.sign(Rank::Flag, at, GOLD);
            }
            Some(rank) => self.sign(rank, at, WHITE),
            None if seat.index() >= 2 => self.stamp(&SHAPES.tracks, seat, at, DARK),
            None => {}
        }
    }

    fn sign(&mut self, rank: Rank, at: Pixel, ink: Ink) {
        let size = if self.language == Language::English { 42 } else { 35 };
        SHAPES.icons.sign(&mut self.canvas, rank, self.language, at, size, ink);
    }

    /// Writes a point's name on the hidden piece that stands there.
    fn name(&mut self, point: Point) {
        self.canvas.write(&point.label(), centre(self.view, point), 21, WHITE);
    }

    /// Names a point as its key does. On a known piece the name sits low, to leave the rank clear.
    fn destination(&mut self, point: Point) {
        let (x, y) = centre(self.view, point);
        let (chip, at, size, inks) = match (self.view.tag(point), self.view.piece(point)) {
            (None, _) => (&SHAPES.chip, (x, y), 25, (GOLD, DARK)),
            (_, None) => (&SHAPES.small_chip, (x, y), 22, (DARK, WHITE)),
            _ => (&SHAPES.small_chip, (x, y + 27), 22, (DARK, WHITE)),
        };
        self.canvas.stamp(chip, at, inks.0);
        self.canvas.write(&point.label(), at, size, inks.1);
    }
}
