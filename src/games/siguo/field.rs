//! What everyone can see of a match. There is no rank here, so a view may hold all of it.

use super::board::{ByPoint, Point, Points};
use crate::games::junqi::battle::PointSet;
use crate::games::junqi::field;
use crate::games::junqi::piece::{Colour, Fight};
use crate::rules::{Options, Outcome, Seat, Seats};

pub type Tag = field::Tag<Point>;
pub type March = field::March<Point>;

pub const SEATS: usize = 4;

pub fn seats() -> impl Iterator<Item = Seat> + Clone {
    Seat::all(SEATS)
}

/// Partners fight as one of Junqi's two colours: seats 1 and 3 as Red, 2 and 4 as Blue.
pub fn side(seat: Seat) -> Colour {
    Colour::BOTH[seat.index() % 2]
}

/// The seat so many places on in the order of play.
pub fn after(seat: Seat, places: usize) -> Seat {
    Seat::at((seat.index() + places) % SEATS)
}

pub fn partner(seat: Seat) -> Seat {
    after(seat, 2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Dark,
    Partner,
    Open,
}

impl Mode {
    pub const WORDS: [&str; 3] = ["dark", "partner", "open"];

    pub fn of(options: &Options) -> Self {
        match options.word("mode") {
            Some("partner") => Self::Partner,
            Some("open") => Self::Open,
            _ => Self::Dark,
        }
    }

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move(March),
    /// The seat ran out of time, for this many times in the match, and lost its turn.
    Skip(Seat, u8),
    Out(Seat, Exit),
}

impl Event {
    pub fn march(self) -> Option<March> {
        if let Self::Move(march) = self { Some(march) } else { None }
    }
}

/// Why a seat went out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    FlagTaken,
    /// Hemmed in or left with no mobile piece: to say which would identify mines.
    NoMove,
    Resigned,
    TimedOut,
}

/// Why the rules ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Both seats of this side are out.
    Beaten(Colour),
    Quiet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub mode: Mode,
    /// The seats that are still setting out their armies.
    pub deploying: Seats,
    /// Whether the pieces started within the rules of deployment.
    pub deployed: bool,
    pub to_move: Seat,
    /// By seat, the flags that a marshal's fall has shown.
    pub flags: [Option<Tag>; SEATS],
    /// By seat, how often it has run out of time.
    pub timeouts: [u8; SEATS],
    /// The moves since the last fight.
    pub quiet: usize,
    pub events: Vec<Event>,
    /// Where the pieces stood that left the board with their seat.
    pub removed: Vec<(Point, Tag)>,
    pub end: Option<End>,
    /// Where the flags stood that have been taken.
    taken: Points,
    tags: ByPoint<Option<Tag>>,
    /// By seat, where its pieces stand and where they started.
    held: [Points; SEATS],
    enlisted: [Points; SEATS],
}

impl Field {
    /// The time-out that puts a seat out.
    pub const LAST_TIMEOUT: u8 = 5;

    /// Pieces on these points, with the first seat to move. A seat with none is out.
    pub fn new(mode: Mode, held: [Points; SEATS]) -> Self {
        let tag = |point| held.iter().any(|points| points.has(point)).then_some(field::Tag(point));
        Self {
            mode,
            deploying: Seats::default(),
            deployed: false,
            to_move: Seat::FIRST,
            flags: [None; SEATS],
            timeouts: [0; SEATS],
            quiet: 0,
            events: Vec::new(),
            removed: Vec::new(),
            end: None,
            taken: Points::NONE,
            tags: ByPoint::from_fn(tag),
            held,
            enlisted: held,
        }
    }

    pub fn tag(&self, point: Point) -> Option<Tag> {
        self.tags[point]
    }

    pub fn held(&self, seat: Seat) -> Points {
        self.held[seat.index()]
    }

    pub fn held_by_side(&self, side: Colour) -> Points {
        self.held[side.index()] | self.held[side.index() + 2]
    }

    pub fn occupied(&self) -> Points {
        self.held[0] | self.held[1] | self.held[2] | self.held[3]
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        !self.held(seat).is_empty()
    }

    /// The seat's pieces, the fallen too.
    pub fn army(&self, seat: Seat) -> impl Iterator<Item = Tag> + use<> {
        self.enlisted[seat.index()].map(field::Tag)
    }

    pub fn owner(&self, tag: Tag) -> Seat {
        seats().find(|seat| self.enlisted[seat.index()].has(tag.0)).expect("a piece has a seat")
    }

    pub fn marches(&self) -> impl Iterator<Item = March> {
        self.events.iter().copied().filter_map(Event::march)
    }

    pub fn flags_taken(&self) -> impl Iterator<Item = Tag> + use<> {
        self.taken.map(field::Tag)
    }

    /// The seat whose turn an event took, if it took one.
    pub fn turn_of(&self, event: Event) -> Option<Seat> {
        match event {
            Event::Move(march) => Some(self.owner(march.mover)),
            Event::Skip(seat, _) => Some(seat),
            Event::Out(..) => None,
        }
    }

    /// The last turn of each seat, back to that of `seat`, with all that they led to.
    pub fn round_of(&self, seat: Seat) -> &[Event] {
        let (mut start, mut seen) = (self.events.len(), Seats::default());
        for &event in self.events.iter().rev() {
            let mover = self.turn_of(event);
            if seen.contains(seat) || mover.is_some_and(|mover| seen.contains(mover)) {
                break;
            }
            seen = seen.iter().chain(mover).collect();
            start -= 1;
        }
        &self.events[start..]
    }

    pub fn march(&mut self, march: March) {
        self.lift(march.from);
        if march.fight.is_some_and(|(_, fight)| fight != Fight::Lost) {
            self.lift(march.to);
        }
        if march.fight.is_none_or(|(_, fight)| fight == Fight::Won) {
            let seat = self.owner(march.mover);
            self.tags[march.to] = Some(march.mover);
            self.held[seat.index()] = self.held(seat) | march.to.into();
        }
        self.quiet = if march.fight.is_some() { 0 } else { self.quiet + 1 };
        self.events.push(Event::Move(march));
    }

    fn lift(&mut self, point: Point) -> Option<Tag> {
        self.held = self.held.map(|held| held - point.into());
        self.tags[point].take()
    }

    pub fn lose_flag(&mut self, flag: Tag) {
        self.taken = self.taken | flag.0.into();
        self.put_out(self.owner(flag), Exit::FlagTaken);
    }

    /// Removes all of a seat's pieces, and ends the match if its partner is out already.
    pub fn put_out(&mut self, seat: Seat, exit: Exit) {
        for point in self.held(seat) {
            let tag = self.lift(point);
            self.removed.extend(tag.map(|tag| (point, tag)));
        }
        self.deploying.set(seat, false);
        self.events.push(Event::Out(seat, exit));
        if !self.is_in(partner(seat)) {
            self.end = Some(End::Beaten(side(seat)));
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.end?;
        let place = |seat| 1 + u8::from(end == End::Beaten(side(seat)));
        Some(Outcome::Places(seats().map(place).collect()))
    }
}
