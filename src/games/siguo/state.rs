//! A match with its secrets, and what each action does to it.

use super::board::{ByPoint, Point, Points};
use super::field::{End, Event, Exit, Field, March, Mode, SEATS, Tag, after, seats, side};
use super::notation::{Action, Diagram};
use super::view::SiguoView;
use crate::games::junqi::battle::{PointSet, Station};
use crate::games::junqi::field::Field as JunqiField;
use crate::games::junqi::layout::Layout;
use crate::games::junqi::moves::Moves;
use crate::games::junqi::piece::{Piece, Rank};
use crate::rules::{Applied, Chance, Refusal, Seat, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub struct Siguo {
    pub(super) field: Field,
    /// Each piece's rank, by where it started. An army is missing until it has been laid out.
    pub(super) roster: ByPoint<Option<Rank>>,
    pub(super) revealed: bool,
    /// By seat, how often it has acted in deployment.
    pub(super) edits: [u32; SEATS],
}

impl Siguo {
    fn on(field: Field) -> Self {
        Self { field, roster: ByPoint::from_fn(|_| None), revealed: false, edits: [0; SEATS] }
    }

    pub(super) fn undeployed(mode: Mode) -> Self {
        let held = std::array::from_fn(|seat| Points::territory(Seat::at(seat)) - Point::CAMPS);
        let mut field = Field::new(mode, held);
        (field.deploying, field.deployed) = (seats().collect(), true);
        Self::on(field)
    }

    pub(super) fn from_diagram(diagram: &Diagram, mode: Mode) -> Self {
        let held = diagram.armies.each_ref().map(|army| army.iter().map(|it| it.0).collect());
        let mut game = Self::on(Field::new(mode, held));
        for &(point, rank) in diagram.armies.iter().flatten() {
            game.roster[point] = Some(rank);
        }
        for seat in seats() {
            if game.find_piece(seat, Rank::Marshal).is_none() {
                game.show_flag(seat);
            }
        }
        game.give_turn(diagram.to_move);
        game
    }

    /// There is none before the armies are laid out.
    pub(super) fn diagram(&self) -> Option<Diagram> {
        let mut armies: [Vec<_>; SEATS] = Default::default();
        for (seat, army) in seats().zip(&mut armies) {
            for point in self.field.held(seat) {
                army.push((point, self.roster[self.field.tag(point)?.0]?));
            }
        }
        Some(Diagram { armies, to_move: self.field.to_move })
    }

    pub(super) fn view_for(&self, viewer: Viewer) -> SiguoView {
        let field = &self.field;
        let revealed = self.revealed || field.end.is_some();
        let sees = |owner: Seat| match field.mode {
            _ if revealed || viewer == Viewer::Seat(owner) => true,
            Mode::Dark => false,
            Mode::Partner => viewer.seat().is_some_and(|seat| side(seat) == side(owner)),
            Mode::Open => field.deploying.is_empty(),
        };
        let mut known = ByPoint([None; Point::COUNT]);
        let mut show = |tag: Tag, owner| {
            known[tag.0] = self.roster[tag.0].map(|rank| Piece { colour: side(owner), rank });
        };
        for owner in seats().filter(|&owner| sees(owner)) {
            field.army(owner).for_each(|tag| show(tag, owner));
        }
        for flag in field.flags.into_iter().flatten().chain(field.flags_taken()) {
            show(flag, field.owner(flag));
        }
        let edits = viewer.seat().map_or(0, |seat| self.edits[seat.index()]);
        SiguoView { field: field.clone(), viewer, known, revealed, edits }
    }

    pub(super) fn has_layout(&self, seat: Seat) -> bool {
        self.field.army(seat).all(|tag| self.roster[tag.0].is_some())
    }

    pub(super) fn lay_out(&mut self, seat: Seat, layout: &Layout) {
        for (slot, rank) in layout.pieces() {
            self.roster[Point::in_territory(seat, slot)] = Some(rank);
        }
    }

    pub(super) fn deploy(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut Chance,
    ) -> Result<Applied<Action>, Refusal> {
        let layout = self.view_for(Viewer::Seat(seat)).rearranged(action, chance)?;
        self.edits[seat.index()] = self.edits[seat.index()].wrapping_add(1);
        if let Some(layout) = layout {
            self.lay_out(seat, &layout);
            return Ok(Applied::Draft(Action::Layout(layout)));
        }
        self.field.deploying.set(seat, false);
        Ok(Applied::Aside)
    }

    pub(super) fn play(&mut self, seat: Seat, action: Action) -> Result<Applied<Action>, Refusal> {
        self.view_for(Viewer::Seat(seat)).check(action)?;
        let Action::Move(from, to) = action else { unreachable!("only moves pass the check") };
        self.march(from, to);
        if self.field.end.is_none() && self.field.quiet >= JunqiField::QUIET_LIMIT {
            self.field.end = Some(End::Quiet);
        }
        Ok(Applied::Progress)
    }

    /// The seat to move has run out of time.
    pub(super) fn time_out(&mut self) {
        let seat = self.field.to_move;
        let used = &mut self.field.timeouts[seat.index()];
        *used += 1;
        match *used {
            Field::LAST_TIMEOUT => self.field.put_out(seat, Exit::TimedOut),
            used => self.field.events.push(Event::Skip(seat, used)),
        }
        self.give_turn(after(seat, 1));
    }

    pub(super) fn resign(&mut self, seat: Seat) {
        self.field.put_out(seat, Exit::Resigned);
        self.give_turn(self.field.to_move);
    }

    pub(super) fn piece(&self, tag: Tag) -> Piece {
        let rank = self.roster[tag.0].expect("play starts with all armies laid out");
        Piece { colour: side(self.field.owner(tag)), rank }
    }

    /// Plays a legal move, puts out whom it must, and passes the turn on.
    fn march(&mut self, from: Point, to: Point) {
        let field = &self.field;
        let (seat, mover) = (field.to_move, field.tag(from).expect("the move was checked"));
        let (target, hidden) = ((to, field.tag(to)), field.mode != Mode::Open);
        let march =
            March::resolve((from, mover), target, field.occupied(), hidden, |tag| self.piece(tag));
        for tag in march.fallen() {
            if march.flags_shown[self.piece(tag).colour.index()] {
                self.show_flag(self.field.owner(tag));
            }
        }
        self.field.march(march);
        if let Some((tag, _)) = march.fight {
            if self.piece(tag).rank == Rank::Flag {
                self.field.lose_flag(tag);
            } else {
                self.put_out_if_stuck(self.field.owner(tag));
            }
        }
        self.put_out_if_stuck(seat);
        self.give_turn(after(seat, 1));
    }

    /// Gives the turn to the first seat from this one on that is in and has a move.
    fn give_turn(&mut self, first: Seat) {
        for seat in (0..SEATS).map(|places| after(first, places)) {
            self.put_out_if_stuck(seat);
            if self.field.is_in(seat) {
                self.field.to_move = seat;
                return;
            }
        }
    }

    fn put_out_if_stuck(&mut self, seat: Seat) {
        let field = &self.field;
        if field.end.is_none() && field.is_in(seat) && self.reaches(seat).all(|it| it.1.is_empty())
        {
            self.field.put_out(seat, Exit::NoMove);
        }
    }

    /// Each of the seat's mobile pieces, with its destinations.
    fn reaches(&self, seat: Seat) -> impl Iterator<Item = (Point, Points)> {
        let (field, occupied) = (&self.field, self.field.occupied());
        let closed = field.held_by_side(side(seat)) | (occupied & Point::CAMPS);
        (field.held(seat) - Point::HEADQUARTERS).filter_map(move |from| {
            let rank = self.piece(field.tag(from)?).rank;
            rank.moves().then(|| (from, from.reach(rank == Rank::Engineer, occupied) - closed))
        })
    }

    fn show_flag(&mut self, seat: Seat) {
        self.field.flags[seat.index()] = self.find_piece(seat, Rank::Flag);
    }

    fn find_piece(&self, seat: Seat, rank: Rank) -> Option<Tag> {
        let mut tags = self.field.held(seat).filter_map(|point| self.field.tag(point));
        tags.find(|&tag| self.piece(tag).rank == rank)
    }

    /// Seats go out as in play, and no draw applies.
    pub(super) fn count_lines(&self, depth: u32) -> u64 {
        if depth == 0 || self.field.end.is_some() {
            return u64::from(depth == 0);
        }
        let onward = |from, to| {
            let mut next = self.clone();
            next.march(from, to);
            next.count_lines(depth - 1)
        };
        let lines = |(from, destinations): (Point, Points)| match depth {
            1 => destinations.count() as u64,
            _ => destinations.map(|to| onward(from, to)).sum(),
        };
        self.reaches(self.field.to_move).map(lines).sum()
    }
}
