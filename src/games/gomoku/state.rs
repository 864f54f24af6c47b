//! A match in progress: whose turn it is, and what a move does.

use super::board::{Board, Colour, Point, letter};
use super::notation::Action;
use super::rule::{Foul, Rule};
use crate::rules::{Refusal, Seat};
use crate::words::say;

/// The stones on the board when Swap2 offers its first choice, and its second.
pub const FIRST_OFFER: usize = 3;
pub const SECOND_OFFER: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Gomoku {
    pub rule: Rule,
    pub board: Board,
    pub(super) phase: Phase,
    pub(super) history: Vec<(Seat, Action)>,
    /// The points that the next stone may not take.
    pub(super) forbidden: Vec<(Point, Foul)>,
    pub(super) finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Swap2: one seat places stones of both colours until the board holds this many.
    Offering {
        seat: Seat,
        stones: usize,
    },
    /// Swap2: the other seat answers the offer.
    Choosing {
        seat: Seat,
    },
    Playing {
        black: Seat,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finish {
    Row(Colour, Vec<Point>),
    FullBoard,
    /// Every free point is forbidden to Black.
    NoPoint,
}

impl Gomoku {
    pub fn free(rule: Rule, size: u8) -> Self {
        Self {
            rule,
            board: Board::new(size),
            phase: Phase::Playing { black: Seat::FIRST },
            history: Vec::new(),
            forbidden: Vec::new(),
            finish: None,
        }
    }

    pub fn swap2(rule: Rule, size: u8) -> Self {
        let phase = Phase::Offering { seat: Seat::FIRST, stones: FIRST_OFFER };
        Self { phase, ..Self::free(rule, size) }
    }

    /// The stones in the order of play. Colours alternate whoever places them.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        let points = self.history.iter().filter_map(|(_, action)| action.point());
        points.zip(Colour::BOTH.into_iter().cycle())
    }

    pub fn last_stone(&self) -> Option<Point> {
        self.history.iter().rev().find_map(|(_, action)| action.point())
    }

    /// Where the play is: at the last stone, or else at the centre.
    pub(super) fn focus(&self) -> Point {
        self.last_stone().unwrap_or_else(|| self.board.centre())
    }

    pub fn next_colour(&self) -> Colour {
        Colour::after(self.board.stone_count())
    }

    pub(super) fn black_seat(&self) -> Option<Seat> {
        match self.phase {
            Phase::Playing { black } => Some(black),
            Phase::Offering { .. } | Phase::Choosing { .. } => None,
        }
    }

    /// The seat that acts next, unless the match is over.
    pub fn mover(&self) -> Seat {
        match self.phase {
            Phase::Offering { seat, .. } | Phase::Choosing { seat } => seat,
            Phase::Playing { black } if self.next_colour() == Colour::Black => black,
            Phase::Playing { black } => black.other(),
        }
    }

    pub(super) fn foul(&self, point: Point) -> Option<Foul> {
        self.forbidden.iter().find_map(|&(at, foul)| (at == point).then_some(foul))
    }

    pub fn is_playable(&self, point: Point) -> bool {
        self.board.is_free(point) && self.foul(point).is_none()
    }

    /// The answers to a Swap2 offer; empty when none is waiting.
    pub(super) fn choices(&self) -> &'static [Action] {
        const ALL: [Action; 3] =
            [Action::Take(Colour::Black), Action::Take(Colour::White), Action::Add];
        match self.phase {
            Phase::Choosing { .. } if self.board.stone_count() == FIRST_OFFER => &ALL,
            Phase::Choosing { .. } => &ALL[..2],
            Phase::Offering { .. } | Phase::Playing { .. } => &[],
        }
    }

    /// Acts for the [`Gomoku::mover`]. A refusal changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        let seat = self.mover();
        self.history.push((seat, action));
        match action {
            Action::Place(point) => self.place(point),
            Action::Take(Colour::Black) => self.phase = Phase::Playing { black: seat },
            Action::Take(Colour::White) => self.phase = Phase::Playing { black: seat.other() },
            Action::Add => self.phase = Phase::Offering { seat, stones: SECOND_OFFER },
        }
        Ok(())
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        if self.finish.is_some() {
            return Err(Refusal::NotNow(say!("match-over")));
        }
        let complaint = match (action, self.choices()) {
            (_, choices) if choices.contains(&action) => return Ok(()),
            (_, choices @ [_, ..]) => {
                let choices: Vec<_> = choices.iter().map(Action::to_string).collect();
                say!("gomoku-choose-first", choices = choices)
            }
            (Action::Take(_) | Action::Add, []) => {
                say!("gomoku-no-choice", example = self.example())
            }
            (Action::Place(point), []) => match self.foul(point) {
                Some(foul) => {
                    say!("gomoku-forbidden", point = point.to_string(), foul = foul.words())
                }
                None if self.board.is_free(point) => return Ok(()),
                None if self.board.contains(point) => {
                    say!("gomoku-taken", point = point.to_string(), example = self.example())
                }
                None => say!(
                    "gomoku-off-board",
                    point = point.to_string(),
                    letter = letter(self.board.size() - 1).to_string(),
                    size = self.board.size(),
                ),
            },
        };
        Err(Refusal::Illegal(complaint))
    }

    /// A point that would have been accepted.
    fn example(&self) -> String {
        self.playable_points().first().map(Point::to_string).unwrap_or_default()
    }

    /// The points in rings around the [`Gomoku::focus`], so that a short list holds the nearest.
    pub fn playable_points(&self) -> Vec<Point> {
        let (focus, size) = (self.focus(), self.board.size() as i8);
        let mut points = Vec::with_capacity(size as usize * size as usize);
        points.extend(Some(focus).filter(|&point| self.is_playable(point)));
        for ring in 1..size {
            let mut point = focus.step((-1, 1), ring);
            for side in [(1, 0), (0, -1), (-1, 0), (0, 1)] {
                for _ in 0..2 * ring {
                    if self.is_playable(point) {
                        points.push(point);
                    }
                    point = point.step(side, 1);
                }
            }
        }
        points
    }

    fn place(&mut self, point: Point) {
        let colour = self.next_colour();
        self.board.toggle(point, colour);
        self.forbidden.clear();
        let row = self.rule.winning_stones(&self.board, point, colour);
        if !row.is_empty() {
            self.finish = Some(Finish::Row(colour, row));
            return;
        }
        let (board, next) = (&self.board, colour.other());
        if self.rule.restricts(next) {
            let free = board.points().filter(|&point| board.is_free(point));
            let foul = |point| Some((point, self.rule.foul(board, point, next)?));
            self.forbidden.extend(free.filter_map(foul));
        }
        let placed = board.stone_count();
        match usize::from(board.size()).pow(2) - placed {
            0 => self.finish = Some(Finish::FullBoard),
            free if free == self.forbidden.len() => self.finish = Some(Finish::NoPoint),
            _ => {}
        }
        if let Phase::Offering { seat, stones } = self.phase
            && stones == placed
        {
            self.phase = Phase::Choosing { seat: seat.other() };
        }
    }
}
