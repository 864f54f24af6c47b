//! A match in progress, and what each action does to it.

use super::board::{Board, Rolled};
use super::news::{Event, News};
use super::notation::Action;
use super::track::{Die, Plane, Progress};
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aeroplane {
    pub(super) board: Board,
    pub(super) news: News,
    /// Rolls and moves so far, and turns given up.
    pub(super) actions: u32,
}

impl Aeroplane {
    pub(super) fn on(board: Board) -> Self {
        Self { board, news: News::default(), actions: 0 }
    }

    pub(super) fn roll(&mut self, die: Die) {
        let before = self.board;
        match self.board.roll(die) {
            Rolled::Waiting => {}
            Rolled::Useless => self.news.add(Event::Stuck(before.mover(), die)),
            Rolled::ThirdSix => self.news.add(Event::ThirdSix(before)),
        }
    }

    pub(super) fn play(&mut self, plane: Plane) {
        self.news.add(Event::Moved(self.board, plane));
        self.board = self.board.after(plane);
    }

    /// Why the mover may not do this.
    pub(super) fn objection(&self, action: Action) -> Option<Phrase> {
        let board = &self.board;
        let planes = || board.movable().map(Plane::number).collect::<Vec<_>>();
        let index = match (action, board.waiting()) {
            (Action::Roll, None) => return None,
            (Action::Roll, Some(die)) => {
                return Some(say!("aeroplane-already-rolled", die = die.pips(), planes = planes()));
            }
            (Action::Move(_), None) => return Some(say!("aeroplane-roll-first")),
            (Action::Move(index), Some(_)) => index,
        };
        if board.movable().any(|plane| plane.index == index) {
            return None;
        }
        let (plane, planes) = (index + 1, planes());
        Some(match board.fleet(board.mover()).get(usize::from(index)) {
            None => say!("aeroplane-no-such-plane", plane = plane, planes = planes),
            Some(&Progress::FINISH) => say!("aeroplane-already-in", plane = plane, planes = planes),
            Some(_) => {
                let rolls = board.preset.take_off_rolls();
                say!("aeroplane-grounded", plane = plane, rolls = rolls, planes = planes)
            }
        })
    }
}
