//! What everyone can see of a match. There is no rank here, so a view may hold all of it.

use std::ops::{Index, IndexMut};

use super::battle::{PointSet, Station};
use super::board::{Point, Points};
use super::piece::{Colour, Fight, Piece, Rank};
use crate::rules::{Options, Outcome, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Dark,
    Open,
    Flip,
}

impl Mode {
    pub const WORDS: [&str; 3] = ["dark", "open", "flip"];

    pub fn of(options: &Options) -> Self {
        match options.word("mode") {
            Some("open") => Self::Open,
            Some("flip") => Self::Flip,
            _ => Self::Dark,
        }
    }

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// Tells a piece from all others by the point where it started, which says nothing of its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag<P = Point>(pub P);

impl<P: Station> Tag<P> {
    pub fn index(self) -> usize {
        self.0.index()
    }
}

/// Something about each piece, fallen or standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByTag<T>(pub [T; Point::COUNT]);

impl<T> ByTag<T> {
    pub fn from_fn(mut value: impl FnMut(Tag) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Tag(Point::at(index % 5, index / 5)))))
    }
}

impl<T> Index<Tag> for ByTag<T> {
    type Output = T;

    fn index(&self, tag: Tag) -> &T {
        &self.0[tag.0.index()]
    }
}

impl<T> IndexMut<Tag> for ByTag<T> {
    fn index_mut(&mut self, tag: Tag) -> &mut T {
        &mut self.0[tag.0.index()]
    }
}

/// Which piece each tag is, as far as that is known.
pub type Roster = ByTag<Option<Piece>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The piece was turned up where it started.
    Flip(Tag),
    Move(March),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct March<P = Point> {
    pub mover: Tag<P>,
    pub from: P,
    pub to: P,
    /// The piece went round a corner of the railway.
    pub turned: bool,
    /// The defender, and how the attack came out.
    pub fight: Option<(Tag<P>, Fight)>,
    /// By colour: the marshal fell here, which shows the flag.
    pub flags_shown: [bool; 2],
}

impl<P: Station> March<P> {
    /// A legal move among `occupied` points, against the `defender` if there is one. `piece` says
    /// which piece a tag is, and `hidden` that flags are secret until a marshal falls.
    pub fn resolve(
        (from, mover): (P, Tag<P>),
        (to, defender): (P, Option<Tag<P>>),
        occupied: P::Set,
        hidden: bool,
        piece: impl Fn(Tag<P>) -> Piece,
    ) -> Self {
        let fight = defender.map(|tag| (tag, piece(mover).rank.attack(piece(tag).rank)));
        let turned = !from.reach(false, occupied).has(to);
        let mut march = Self { mover, from, to, turned, fight, flags_shown: [false; 2] };
        for Piece { colour, rank } in march.fallen().map(piece) {
            march.flags_shown[colour.index()] = hidden && rank == Rank::Marshal;
        }
        march
    }

    pub fn fallen(self) -> impl Iterator<Item = Tag<P>> {
        let fallen = self.fight.map(|(defender, fight)| {
            [
                (fight != Fight::Won).then_some(self.mover),
                (fight != Fight::Lost).then_some(defender),
            ]
        });
        fallen.into_iter().flatten().flatten()
    }
}

/// Why the rules ended a match. A colour is the loser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    FlagTaken(Colour),
    NoPieces(Colour),
    HemmedIn(Colour),
    BothSpent,
    Quiet,
    Repetition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub mode: Mode,
    /// The seats that are still setting out their armies.
    pub deploying: Seats,
    /// Whether the pieces started within the rules of deployment.
    pub deployed: bool,
    pub to_move: Seat,
    /// The colour of the first seat, once it has one.
    pub first: Option<Colour>,
    pub face_down: Points,
    /// By colour, the flags that a marshal's fall has shown.
    pub flags: [Option<Tag>; 2],
    pub events: Vec<Event>,
    pub end: Option<End>,
    tags: [Option<Tag>; Point::COUNT],
    /// By colour, where the pieces stand that are not face down, and where they started.
    held: [Points; 2],
    enlisted: [Points; 2],
}

impl Field {
    /// So many plies in a row without a fight or a flip are a draw.
    pub const QUIET_LIMIT: usize = 70;

    /// Pieces on these points, with Red to move.
    pub fn new(mode: Mode, held: [Points; 2], face_down: Points) -> Self {
        let occupied = held[0] | held[1] | face_down;
        Self {
            mode,
            deploying: Seats::default(),
            deployed: false,
            to_move: Seat::FIRST,
            first: (mode != Mode::Flip).then_some(Colour::Red),
            face_down,
            flags: [None; 2],
            events: Vec::new(),
            end: None,
            tags: ByTag::from_fn(|tag| occupied.has(tag.0).then_some(tag)).0,
            held,
            enlisted: held,
        }
    }

    pub fn tag(&self, point: Point) -> Option<Tag> {
        self.tags[point.index()]
    }

    /// The pieces on these points.
    pub fn tags(&self, points: Points) -> impl Iterator<Item = (Point, Tag)> {
        points.filter_map(|point| Some((point, self.tag(point)?)))
    }

    pub fn find(&self, tag: Tag) -> Option<Point> {
        Points::ALL.into_iter().find(|&point| self.tag(point) == Some(tag))
    }

    pub fn held(&self, colour: Colour) -> Points {
        self.held[colour.index()]
    }

    pub fn occupied(&self) -> Points {
        self.held[0] | self.held[1] | self.face_down
    }

    /// The pieces of this colour, the fallen too, but not those that are face down.
    pub fn army(&self, colour: Colour) -> impl Iterator<Item = Tag> + use<> {
        self.enlisted[colour.index()].map(Tag)
    }

    pub fn colour(&self, tag: Tag) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|colour| self.enlisted[colour.index()].has(tag.0))
    }

    pub fn colour_of(&self, seat: Seat) -> Option<Colour> {
        self.first.map(|first| if seat == Seat::FIRST { first } else { first.other() })
    }

    pub fn marches(&self) -> impl Iterator<Item = March> {
        self.events.iter().filter_map(|event| match event {
            Event::Move(march) => Some(*march),
            Event::Flip(_) => None,
        })
    }

    /// The moves since the last fight or flip, latest first.
    fn lull(&self) -> impl Iterator<Item = &March> {
        self.events.iter().rev().map_while(|event| match event {
            Event::Move(march) if march.fight.is_none() => Some(march),
            _ => None,
        })
    }

    pub fn quiet(&self) -> usize {
        self.lull().count()
    }

    /// How often this position has stood, with the same pieces and the same side to move.
    pub fn occurrences(&self) -> usize {
        let mut earlier = self.tags;
        let same = |(back, march): &(usize, &March)| {
            earlier.swap(march.from.index(), march.to.index());
            back % 2 == 1 && earlier == self.tags
        };
        1 + self.lull().enumerate().filter(same).count()
    }

    /// Whether the side to move could bring a position about for the third time.
    pub fn is_one_move_from_repetition(&self) -> bool {
        let mut earlier = self.tags;
        let rewind = |march: &March| {
            earlier.swap(march.from.index(), march.to.index());
            earlier
        };
        let stood: Vec<_> = self.lull().map(rewind).step_by(2).collect();
        let is_next = |tags: &[Option<Tag>; Point::COUNT]| {
            let changed = Points::ALL.filter(|it| tags[it.index()] != self.tag(*it));
            let (changed, side) = (changed.collect::<Points>(), self.colour_of(self.to_move));
            let from = (changed & side.map_or(Points::NONE, |side| self.held(side))).next();
            changed.count() == 2
                && from.is_some_and(|from| {
                    !(from.reach(true, self.occupied()) & (changed - self.occupied())).is_empty()
                })
        };
        (1..stood.len()).any(|back| stood[..back].contains(&stood[back]) && is_next(&stood[back]))
    }

    pub fn march(&mut self, march: March) {
        for point in [march.from, march.to] {
            if point == march.from || march.fight.is_some_and(|(_, fight)| fight != Fight::Lost) {
                self.tags[point.index()] = None;
                self.held = self.held.map(|held| held - point.into());
            }
        }
        if march.fight.is_none_or(|(_, fight)| fight == Fight::Won) {
            let colour = self.colour(march.mover).expect("a piece that moves is face up");
            self.tags[march.to.index()] = Some(march.mover);
            self.held[colour.index()] |= march.to.into();
        }
        self.conclude(Event::Move(march));
    }

    /// Turns a piece up. A seat takes the colour that it turns up twice running, and if that
    /// never happens the first seat takes the colour of its last flip.
    pub fn flip(&mut self, point: Point, colour: Colour) {
        self.face_down -= point.into();
        self.held[colour.index()] |= point.into();
        self.enlisted[colour.index()] |= point.into();
        if self.first.is_none() {
            let flipped = |back| match self.events.iter().rev().nth(back) {
                Some(&Event::Flip(tag)) => self.colour(tag),
                _ => None,
            };
            if flipped(1) == Some(colour) {
                self.first =
                    Some(if self.to_move == Seat::FIRST { colour } else { colour.other() });
            } else if self.face_down.is_empty() {
                self.first = flipped(0);
            }
        }
        self.conclude(Event::Flip(Tag(point)));
    }

    fn conclude(&mut self, event: Event) {
        self.events.push(event);
        self.to_move = self.to_move.other();
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(match self.end? {
            End::FlagTaken(loser) | End::NoPieces(loser) | End::HemmedIn(loser) => {
                Outcome::win(if self.first == Some(loser) { Seat::SECOND } else { Seat::FIRST })
            }
            End::BothSpent | End::Quiet | End::Repetition => Outcome::draw(),
        })
    }
}
