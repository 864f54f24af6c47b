//! The latest things that happened, kept for the story and the picture.

use std::collections::VecDeque;

use super::board::Board;
use super::track::{Colour, Die, Plane, Progress};
use super::trip::Trip;

/// Several rounds of a table for four.
const MOST_KEPT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A plane used the roll that was waiting in this position.
    Moved(Board, Plane),
    /// No plane could use the roll.
    Stuck(Colour, Die),
    /// The mover of this position rolled a third six.
    ThirdSix(Board),
    Left(Colour),
}

impl Event {
    /// Who rolled, and what.
    pub fn roll(&self) -> Option<(Colour, Die)> {
        match *self {
            Self::Moved(before, plane) => Some((plane.colour, before.waiting()?)),
            Self::Stuck(colour, die) => Some((colour, die)),
            Self::ThirdSix(before) => Some((before.mover(), Die::SIX)),
            Self::Left(_) => None,
        }
    }

    pub fn trip(&self) -> Option<Trip> {
        let Self::Moved(before, plane) = self else { return None };
        Some(Trip::of(before, *plane))
    }

    /// The planes that it sent back to their hangars, with where they stood.
    pub fn losses(&self) -> Vec<(Plane, Progress)> {
        match self {
            Self::Moved(before, plane) => Trip::of(before, *plane).captures().collect(),
            Self::ThirdSix(before) => {
                before.at_stake().map(|plane| (plane, before.at(plane))).collect()
            }
            Self::Stuck(..) | Self::Left(_) => Vec::new(),
        }
    }

    fn is_roll_of(&self, colour: Colour) -> bool {
        self.roll().is_some_and(|(roller, _)| roller == colour)
    }

    fn is_roll_of_another(&self, colour: Colour) -> bool {
        self.roll().is_some_and(|(roller, _)| roller != colour)
    }

    fn is_choice_of(&self, colour: Colour) -> bool {
        self.is_roll_of(colour)
            && matches!(self, Self::Moved(before, _) if before.only_choice().is_none())
    }
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News(VecDeque<Event>);

impl News {
    pub fn add(&mut self, event: Event) {
        self.0.truncate(MOST_KEPT - 1);
        self.0.push_front(event);
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Event> {
        self.0.iter()
    }

    /// The colour's latest roll, if it is still kept.
    pub fn last_roll(&self, colour: Colour) -> Option<Die> {
        self.0.iter().find(|event| event.is_roll_of(colour))?.roll().map(|(_, die)| die)
    }

    /// The events of the latest turn in which a plane moved.
    pub fn last_moves(&self) -> impl Iterator<Item = &Event> {
        let changed_the_board =
            |event: &Event| matches!(event, Event::Moved(..) | Event::ThirdSix(_));
        let start = self.find(0, changed_the_board);
        let roller = self.0.get(start).and_then(Event::roll).map(|(colour, _)| colour);
        self.0.range(start..self.find(start, |event| !roller.is_some_and(|c| event.is_roll_of(c))))
    }

    /// How many events reach back to the start of the reader's last complete turn.
    pub fn round(&self, reader: Colour, mover: Colour) -> usize {
        let another = |event: &Event| event.is_roll_of_another(reader);
        let before_this_turn = if reader == mover { self.find(0, another) } else { 0 };
        self.find(self.find(before_this_turn, |event| event.is_roll_of(reader)), another)
    }

    /// How many events have come since the reader last had to choose a plane. With auto-roll,
    /// that is when they last had to look.
    pub fn since_choice(&self, reader: Colour) -> usize {
        self.find(0, |event| event.is_choice_of(reader))
    }

    /// The age of the newest such event that is at least `from` old, or else the number kept.
    fn find(&self, from: usize, such: impl Fn(&Event) -> bool) -> usize {
        (from..self.0.len()).find(|&age| such(&self.0[age])).unwrap_or(self.0.len())
    }
}
