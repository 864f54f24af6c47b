//! What may be played, judged from a view alone, so that a refusal gives nothing away.

use super::battle::{Battle, PointSet, Station};
use super::layout::Layout;
use super::notation::Action;
use super::piece::{Piece, Rank};
use crate::rules::{Chance, Refusal};
use crate::words::{Phrase, say};

impl<P: Station, B: Battle<P>> Moves<P> for B {}

pub trait Moves<P: Station>: Battle<P> + Sized {
    /// What the viewer may play now.
    fn actions(&self) -> Vec<Action<P>> {
        if self.is_arranging() {
            let swaps = self.deployment().by_name().into_iter().flat_map(|one| {
                let later = self.swaps(one).filter(move |&other| one < other);
                later.map(move |other| Action::Swap(one, other))
            });
            return [Action::Ready, Action::Shuffle].into_iter().chain(swaps).collect();
        }
        if !self.has_the_move() {
            return Vec::new();
        }
        let moves = self.movers().by_name().into_iter().flat_map(|from| {
            self.destinations(from).by_name().into_iter().map(move |to| Action::Move(from, to))
        });
        moves.chain(self.face_down().by_name().into_iter().map(Action::Flip)).collect()
    }

    /// The pieces of the seat to move that have somewhere to go.
    fn movable(&self) -> P::Set {
        self.movers().filter(|&from| !self.destinations(from).is_empty()).collect()
    }

    fn destinations(&self, from: P) -> P::Set {
        let free = |piece: &Piece| piece.rank.moves() && !self.traps().has(from);
        let Some(piece) = self.piece(from).filter(free) else { return P::Set::NONE };
        let (occupied, enemy) = (self.occupied(), piece.colour.other());
        let reach = from.reach(piece.rank == Rank::Engineer, occupied);
        let targets = (reach & self.held(enemy)) - P::CAMPS;
        let guarded = |target: Piece| target.rank == Rank::Flag && self.guards(enemy) > 0;
        (reach - occupied) | targets.filter(|&to| !self.piece(to).is_some_and(guarded)).collect()
    }

    /// The viewer's pieces that this one can change places with, to some effect.
    fn swaps(&self, one: P) -> P::Set {
        let Some(Piece { rank, .. }) = self.piece(one) else { return P::Set::NONE };
        let allows = |point: P, rank| point.slot().is_some_and(|slot| slot.forbids(rank).is_none());
        let fits = |&other: &P| {
            let fits = |with: Piece| with.rank != rank && allows(one, with.rank);
            allows(other, rank) && self.piece(other).is_some_and(fits)
        };
        self.deployment().filter(fits).collect()
    }

    /// The layout that an action in deployment gives the viewer, or none if it declares them ready.
    fn rearranged(
        &self,
        action: Action<P>,
        chance: &mut Chance,
    ) -> Result<Option<Layout>, Refusal> {
        match (action, self.own_layout()) {
            (Action::Layout(layout), _) => Ok(Some(layout)),
            (Action::Shuffle, _) => Ok(Some(Layout::draw(chance.unlogged()))),
            (Action::Swap(one, other), Some(layout)) => swapped(self, layout, one, other).map(Some),
            (Action::Ready, Some(_)) => Ok(None),
            _ => Err(Refusal::NotNow(say!("junqi-still-deploying", example = P::SWAP_EXAMPLE))),
        }
    }

    /// Refuses an action in play unless it is a legal move or flip.
    fn check(&self, action: Action<P>) -> Result<(), Refusal> {
        let fault = match action {
            Action::Move(from, to) => move_fault(self, from, to),
            Action::Flip(point) => flip_fault(self, point),
            _ if self.is_flip() => return Err(Refusal::NotNow(say!("junqi-no-deployment"))),
            _ => {
                let over = say!("junqi-deployment-over", example = P::MOVE_EXAMPLE);
                return Err(Refusal::NotNow(over));
            }
        };
        fault.map(Refusal::Illegal).map_or(Ok(()), Err)
    }
}

fn swapped<P: Station>(
    view: &impl Battle<P>,
    layout: Layout,
    one: P,
    other: P,
) -> Result<Layout, Refusal> {
    let own = view.deployment();
    let slot = |point: P| {
        point.slot().filter(|_| own.has(point)).ok_or_else(|| {
            let own = own.by_name();
            let (first, last) = (own[0], own[own.len() - 1]);
            Refusal::Illegal(say!(
                "junqi-swap-stray",
                point = point.label(),
                first = first.label(),
                last = last.label()
            ))
        })
    };
    let slots = (slot(one)?, slot(other)?);
    if view.piece(one) == view.piece(other) {
        return Err(Refusal::Illegal(say!("junqi-swap-alike")));
    }
    layout.swapped(slots.0, slots.1)
}

fn flip_fault<P: Station>(view: &impl Moves<P>, point: P) -> Option<Phrase> {
    match view.face_down().next() {
        _ if view.face_down().has(point) => None,
        Some(example) => {
            Some(say!("junqi-not-face-down", point = point.label(), example = example.label()))
        }
        None => Some(instead_of(view, say!("junqi-nothing-to-flip", example = P::MOVE_EXAMPLE))),
    }
}

fn move_fault<P: Station>(view: &impl Moves<P>, from: P, to: P) -> Option<Phrase> {
    let open = view.destinations(from);
    let cause = match view.piece(from).filter(|_| view.movers().has(from)) {
        Some(_) if open.has(to) => return None,
        _ if view.is_colourless() => say!("junqi-no-colours"),
        None => say!("junqi-not-yours", point = from.label()),
        Some(piece) if !piece.rank.moves() => say!("junqi-immobile"),
        Some(_) if view.traps().has(from) => say!("junqi-trapped"),
        Some(_) if open.is_empty() => say!("junqi-blocked", point = from.label()),
        Some(piece) => {
            let (cause, points) = (obstacle(view, piece, from, to), open.labels());
            return Some(say!("junqi-can-go", cause = cause, from = from.label(), points = points));
        }
    };
    Some(instead_of(view, cause))
}

fn obstacle<P: Station>(view: &impl Battle<P>, piece: Piece, from: P, to: P) -> Phrase {
    let (occupied, turns) = (view.occupied(), piece.rank == Rank::Engineer);
    let message = if view.movers().has(to) {
        "junqi-own-piece"
    } else if view.held(piece.colour).has(to) {
        "junqi-partners-piece"
    } else if !from.reach(turns, P::Set::NONE).has(to) {
        if from.reach(true, occupied).has(to) { "junqi-corner" } else { "junqi-too-far" }
    } else if !from.reach(turns, occupied).has(to) {
        "junqi-no-jumping"
    } else if view.face_down().has(to) {
        "junqi-face-down-target"
    } else if to.is_camp() {
        "junqi-sheltered"
    } else {
        "junqi-flag-guarded"
    };
    say!(message, point = to.label())
}

/// The cause, and what could be played.
fn instead_of<P: Station>(view: &impl Moves<P>, cause: Phrase) -> Phrase {
    let movable = view.movable();
    match view.face_down().next().filter(|_| movable.is_empty()) {
        Some(point) => say!("junqi-can-flip", cause = cause, example = point.label()),
        None => say!("junqi-can-move", cause = cause, points = movable.labels()),
    }
}
