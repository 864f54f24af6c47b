//! What the games for two and for four have in common. Moves, controls, marks, deductions and the
//! computer's values are written against these traits, and so serve both boards.

use std::fmt::{Debug, Display};
use std::ops::{BitAnd, BitOr, Sub};

use super::field::{March, Tag};
use super::layout::{Layout, Slot};
use super::piece::{Colour, Piece};
use crate::rules::Cell;
use crate::words::Phrase;

/// A point of either board. It displays as notation.
pub trait Station: Copy + Ord + Debug + Display + 'static {
    type Set: PointSet<Self>;

    const COUNT: usize;
    const ALL: Self::Set;
    const CAMPS: Self::Set;
    const HEADQUARTERS: Self::Set;
    /// What refusals give as notation that would have worked.
    const MOVE_EXAMPLE: &str;
    const SWAP_EXAMPLE: &str;
    /// The message for a `point` that this board lacks.
    const OFF_BOARD: &str;

    fn of(cell: Cell) -> Option<Self>;

    fn cell(self) -> Cell;

    /// Below [`Station::COUNT`].
    fn index(self) -> usize;

    /// Its place in the layout of whichever territory it is in.
    fn slot(self) -> Option<Slot>;

    /// One edge away, by road or rail.
    fn neighbours(self) -> Self::Set;

    /// Where one move leads from here, the first piece in each way included. Only an engineer
    /// `turns` on the railway.
    fn reach(self, turns: bool, occupied: Self::Set) -> Self::Set;

    /// Its name on a key or in a picture.
    fn label(self) -> String {
        self.to_string()
    }

    /// Reads exactly what [`Display`] writes.
    fn named(name: &str) -> Option<Self> {
        let letter = name.bytes().next()?.checked_sub(b'a')?;
        Self::of(Cell { letter, number: name.get(1..)?.parse().ok()? })
    }

    fn is_camp(self) -> bool {
        Self::CAMPS.has(self)
    }

    fn is_headquarters(self) -> bool {
        Self::HEADQUARTERS.has(self)
    }
}

/// A set of points, which iterates over them.
pub trait PointSet<P: Station>:
    Copy
    + Eq
    + Iterator<Item = P>
    + FromIterator<P>
    + From<P>
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + Sub<Output = Self>
{
    const NONE: Self;

    fn has(self, point: P) -> bool;

    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In the order of their names: `a1`, `a2` and so on.
    fn by_name(self) -> Vec<P> {
        let mut points: Vec<_> = self.collect();
        points.sort_by_cached_key(|point| point.cell());
        points
    }

    fn labels(self) -> Vec<String> {
        self.by_name().into_iter().map(P::label).collect()
    }
}

/// One viewer's knowledge of a match on the board of `P`. Partners share a [`Colour`].
pub trait Battle<P: Station> {
    fn tag(&self, point: P) -> Option<Tag<P>>;

    /// Which piece a tag is, if the viewer knows.
    fn known(&self, tag: Tag<P>) -> Option<Piece>;

    /// What the story calls a piece.
    fn name(&self, tag: Tag<P>) -> Phrase;

    /// Where this colour's pieces stand.
    fn held(&self, colour: Colour) -> P::Set;

    /// Where the pieces of the seat to move stand.
    fn movers(&self) -> P::Set;

    /// Where the viewer's pieces started, in a match that began with deployment.
    fn deployment(&self) -> P::Set;

    /// Where the pieces stand whose ranks the viewer is playing to find out.
    fn guessed(&self) -> P::Set;

    fn marches(&self) -> impl Iterator<Item = March<P>>;

    /// The moves since the last fight.
    fn quiet(&self) -> usize;

    /// Whether anyone is still setting out an army.
    fn is_deploying(&self) -> bool;

    /// Whether the viewer may still change their layout.
    fn is_arranging(&self) -> bool;

    fn has_the_move(&self) -> bool;

    /// Whether the viewer is no player.
    fn is_public(&self) -> bool;

    /// Whether play is on with no rank that only some players know.
    fn is_in_the_open(&self) -> bool;

    /// How many armies this colour has on the board.
    fn armies(&self, _colour: Colour) -> usize {
        1
    }

    fn is_flip(&self) -> bool {
        false
    }

    /// Whether the seats have yet to take their colours.
    fn is_colourless(&self) -> bool {
        false
    }

    fn face_down(&self) -> P::Set {
        P::Set::NONE
    }

    /// The mines that must still be cleared before this colour's flag can be attacked.
    fn guards(&self, _colour: Colour) -> usize {
        0
    }

    /// The points that no piece leaves.
    fn traps(&self) -> P::Set {
        if self.is_flip() { P::Set::NONE } else { P::HEADQUARTERS }
    }

    fn occupied(&self) -> P::Set {
        self.held(Colour::Red) | self.held(Colour::Blue) | self.face_down()
    }

    fn piece(&self, point: P) -> Option<Piece> {
        self.known(self.tag(point)?)
    }

    /// The pieces on these points.
    fn tags(&self, points: P::Set) -> impl Iterator<Item = (P, Tag<P>)> {
        points.filter_map(|point| Some((point, self.tag(point)?)))
    }

    fn find(&self, tag: Tag<P>) -> Option<P> {
        self.occupied().find(|&point| self.tag(point) == Some(tag))
    }

    /// Whether this is a piece on the board whose rank the viewer has yet to see.
    fn is_guessing_at(&self, tag: Tag<P>) -> bool {
        self.tags(self.guessed()).any(|(_, guessed)| guessed == tag)
    }

    /// The layout that the viewer started from, or will.
    fn own_layout(&self) -> Option<Layout> {
        let mut slots = [None; Slot::COUNT];
        for start in self.deployment() {
            slots[start.slot()?.index()] = Some(self.known(Tag(start))?.rank);
        }
        Layout::new(slots).ok()
    }
}
