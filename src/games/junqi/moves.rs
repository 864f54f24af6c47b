//! What may be played, judged from a view alone, so that a refusal gives nothing away.

use super::board::{Point, Points};
use super::field::Mode;
use super::layout::{Layout, Slot};
use super::notation::Action;
use super::piece::{Colour, Piece, Rank};
use super::view::JunqiView;
use crate::rules::Refusal;
use crate::words::{Phrase, say};

impl JunqiView {
    /// What the viewer may play now.
    pub fn actions(&self) -> Vec<Action> {
        if let Some(colour) = self.arranging() {
            let swaps = self.field.held(colour).by_name().into_iter().flat_map(|one| {
                let later = self.partners(one).filter(move |&other| one < other);
                later.map(move |other| Action::Swap(one, other))
            });
            return [Action::Ready, Action::Shuffle].into_iter().chain(swaps).collect();
        }
        if !self.has_the_move() {
            return Vec::new();
        }
        let moves = self.own_points().by_name().into_iter().flat_map(|from| {
            self.destinations(from).by_name().into_iter().map(move |to| Action::Move(from, to))
        });
        moves.chain(self.field.face_down.by_name().into_iter().map(Action::Flip)).collect()
    }

    /// Where the pieces of the side to move stand.
    fn own_points(&self) -> Points {
        let colour = self.field.colour_of(self.field.to_move);
        colour.map_or(Points::NONE, |colour| self.field.held(colour))
    }

    /// The pieces of the side to move that have somewhere to go.
    pub fn movable(&self) -> Points {
        self.own_points().filter(|&from| !self.destinations(from).is_empty()).collect()
    }

    pub fn destinations(&self, from: Point) -> Points {
        let free = |piece: &Piece| piece.rank.moves() && !self.field.mode.traps().has(from);
        let Some(piece) = self.piece(from).filter(free) else { return Points::NONE };
        let (occupied, enemy) = (self.field.occupied(), piece.colour.other());
        let reach = from.reach(piece.rank == Rank::Engineer, occupied);
        let targets = (reach & self.field.held(enemy)) - Points::CAMPS;
        (reach - occupied) | targets.filter(|&to| !self.is_guarded_flag(to)).collect()
    }

    fn is_guarded_flag(&self, point: Point) -> bool {
        let guarded = |piece: Piece| piece.rank == Rank::Flag && self.guards(piece.colour) > 0;
        self.piece(point).is_some_and(guarded)
    }

    /// The mines that must still be cleared before this colour's flag can be attacked.
    pub fn guards(&self, colour: Colour) -> usize {
        if self.field.mode != Mode::Flip {
            return 0;
        }
        Rank::Mine.count() - self.losses(colour).filter(|&rank| rank == Rank::Mine).count()
    }

    /// The viewer's pieces that this one can change places with, to some effect.
    pub fn partners(&self, one: Point) -> Points {
        let Some(Piece { colour, rank }) = self.piece(one) else { return Points::NONE };
        let fits = |&other: &Point| {
            self.piece(other).is_some_and(|partner| {
                partner.rank != rank
                    && Slot::of(other).forbids(rank).is_none()
                    && Slot::of(one).forbids(partner.rank).is_none()
            })
        };
        self.field.held(colour).filter(fits).collect()
    }

    /// The viewer's layout after a swap.
    pub fn swapped(&self, one: Point, other: Point) -> Result<Layout, Refusal> {
        let (Some(colour), Some(layout)) = (self.arranging(), self.own_layout()) else {
            return Err(Refusal::NotNow(say!("junqi-still-deploying")));
        };
        if let Some(stray) = [one, other].into_iter().find(|&at| !self.field.held(colour).has(at)) {
            let [least, most] = [[1, 6], [7, 12]][colour.index()];
            let refusal = say!("junqi-swap-stray", point = stray, least = least, most = most);
            return Err(Refusal::Illegal(refusal));
        }
        if self.piece(one) == self.piece(other) {
            return Err(Refusal::Illegal(say!("junqi-swap-alike")));
        }
        layout.swapped(Slot::of(one), Slot::of(other))
    }

    pub fn check_flip(&self, point: Point) -> Result<(), Refusal> {
        let fault = if self.field.face_down.has(point) {
            return Ok(());
        } else if let Some(example) = self.field.face_down.into_iter().next() {
            say!("junqi-not-face-down", point = point, example = example)
        } else {
            self.instead_of(say!("junqi-nothing-to-flip"))
        };
        Err(Refusal::Illegal(fault))
    }

    pub fn check_move(&self, from: Point, to: Point) -> Result<(), Refusal> {
        let open = self.destinations(from);
        let fault = match self.piece(from).filter(|_| self.own_points().has(from)) {
            Some(_) if open.has(to) => return Ok(()),
            _ if self.field.first.is_none() => self.instead_of(say!("junqi-no-colours")),
            None => self.instead_of(say!("junqi-not-yours", point = from)),
            Some(piece) if !piece.rank.moves() => self.instead_of(say!("junqi-immobile")),
            Some(_) if self.field.mode.traps().has(from) => self.instead_of(say!("junqi-trapped")),
            Some(_) if open.is_empty() => self.instead_of(say!("junqi-blocked", point = from)),
            Some(piece) => {
                let cause = self.obstacle(piece, from, to);
                say!("junqi-can-go", cause = cause, from = from, points = open.by_name())
            }
        };
        Err(Refusal::Illegal(fault))
    }

    fn obstacle(&self, piece: Piece, from: Point, to: Point) -> Phrase {
        let (occupied, turns) = (self.field.occupied(), piece.rank == Rank::Engineer);
        let message = if self.own_points().has(to) {
            "junqi-own-piece"
        } else if !from.reach(turns, Points::NONE).has(to) {
            if from.reach(true, occupied).has(to) { "junqi-corner" } else { "junqi-too-far" }
        } else if !from.reach(turns, occupied).has(to) {
            "junqi-no-jumping"
        } else if self.field.face_down.has(to) {
            "junqi-face-down-target"
        } else if to.is_camp() {
            "junqi-sheltered"
        } else {
            "junqi-flag-guarded"
        };
        say!(message, point = to)
    }

    /// The cause, and what could be played.
    fn instead_of(&self, cause: Phrase) -> Phrase {
        match (self.movable(), self.field.face_down.into_iter().next()) {
            (Points::NONE, Some(point)) => say!("junqi-can-flip", cause = cause, example = point),
            (movable, _) => say!("junqi-can-move", cause = cause, points = movable.by_name()),
        }
    }
}
