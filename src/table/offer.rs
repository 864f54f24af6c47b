//! What takes everyone's consent: a draw, an undo, a pause, a rematch, a fresh series.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Rejection, require};
use crate::rules::{Seat, Seats, Time, TimeControl};
use crate::words::say;

/// How long an offer stands on a short clock. On a slow one it stands for a move's time.
const OFFER_STANDS: Duration = Duration::from_mins(5);
/// After each offer that is turned down, the next must wait this many more entries of the log.
const PAUSE: usize = 6;
const REMATCH_TRIES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    Undo,
    Rematch,
    Pause,
    ResetSeries,
}

/// Stored as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    /// The seat that made the offer comes first.
    pub agreed: Vec<Seat>,
    pub expires_at: Time,
}

impl Offer {
    pub fn maker(&self) -> Seat {
        self.agreed[0]
    }

    fn has(&self, voters: Seats) -> bool {
        voters.iter().all(|seat| self.agreed.contains(&seat))
    }

    fn ended_by(&self, seat: Seat) -> Fate {
        if seat == self.maker() { Fate::Withdrawn } else { Fate::DeclinedBy(seat) }
    }
}

/// An offer that was not carried, and why. Stored as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dropped {
    pub proposal: Proposal,
    pub maker: Seat,
    pub fate: Fate,
    /// The length of the log at the time.
    pub logged: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    DeclinedBy(Seat),
    Withdrawn,
    Lapsed,
}

/// How many of a seat's offers have been turned down, and the length of the log at the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rebuffs(u8, usize);

/// The offer that stands, and what keeps offers from being used to pester.
///
/// `logged` is always the present length of the match's log.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offers {
    pub standing: Option<Offer>,
    /// The last offer, until there is another.
    pub dropped: Option<Dropped>,
    pub rebuffs: [Rebuffs; Seat::MOST],
}

impl Offers {
    pub fn is_for(&self, proposal: Proposal) -> bool {
        self.standing.as_ref().is_some_and(|offer| offer.proposal == proposal)
    }

    /// Agrees to the offer that stands, or else makes one.
    pub(super) fn agree(
        &mut self,
        seat: Seat,
        proposal: Proposal,
        control: TimeControl,
        (logged, now): (usize, Time),
    ) -> Result<(), Rejection> {
        if let Some(offer) = &mut self.standing {
            require(offer.proposal == proposal, say!("offer-other"))?;
            require(!offer.agreed.contains(&seat), say!("offer-yours"))?;
            offer.agreed.push(seat);
            return Ok(());
        }
        let Rebuffs(count, then) = self.rebuffs[seat.index()];
        match proposal {
            Proposal::Rematch => require(count < REMATCH_TRIES, say!("rematch-enough"))?,
            Proposal::ResetSeries => require(count < REMATCH_TRIES, say!("reset-enough"))?,
            _ => require(logged >= then + PAUSE * usize::from(count), say!("offer-wait"))?,
        }
        let stands = if control.is_slow() { control.allowance() } else { OFFER_STANDS };
        self.dropped = None;
        self.standing = Some(Offer { proposal, agreed: vec![seat], expires_at: now + stands });
        Ok(())
    }

    /// Takes away an offer about the match if all `voters` have agreed to it. One whose maker is no
    /// voter lapses.
    pub(super) fn take_if_carried(&mut self, voters: Seats, logged: usize) -> Option<Offer> {
        self.drop_if(logged, |offer| (!voters.contains(offer.maker())).then_some(Fate::Lapsed));
        self.standing.take_if(|offer| offer.proposal != Proposal::ResetSeries && offer.has(voters))
    }

    /// Takes away an offer to reset the series if `everyone` has agreed, and says whether it did.
    pub(super) fn take_reset(&mut self, everyone: Seats) -> bool {
        let is_carried =
            |offer: &mut Offer| offer.proposal == Proposal::ResetSeries && offer.has(everyone);
        self.standing.take_if(is_carried).is_some()
    }

    /// Turns the offer down or, for its maker, withdraws it.
    pub(super) fn decline(&mut self, seat: Seat, logged: usize) -> Result<(), Rejection> {
        self.standing.as_ref().ok_or(Rejection::Stale)?;
        self.drop_if(logged, |offer| Some(offer.ended_by(seat)));
        Ok(())
    }

    pub(super) fn withdraw(&mut self, seat: Seat, logged: usize) -> Result<(), Rejection> {
        let maker = self.standing.as_ref().ok_or(Rejection::Stale)?.maker();
        require(maker == seat, say!("offer-not-yours"))?;
        self.decline(seat, logged)
    }

    /// Playing on declines an offer, and a move of one's own withdraws a request to undo.
    pub(super) fn answer_by_moving(&mut self, seat: Seat, logged: usize) {
        self.drop_if(logged, |offer| {
            let ends = offer.proposal == Proposal::Undo || !offer.agreed.contains(&seat);
            ends.then(|| offer.ended_by(seat))
        });
    }

    pub(super) fn catch_up(&mut self, logged: usize, now: Time) {
        self.drop_if(logged, |offer| (offer.expires_at <= now).then_some(Fate::Lapsed));
    }

    pub(super) fn next_due(&self) -> Option<Time> {
        self.standing.as_ref().map(|offer| offer.expires_at)
    }

    fn drop_if(&mut self, logged: usize, fate: impl FnOnce(&Offer) -> Option<Fate>) {
        let Some(offer) = &self.standing else { return };
        let (proposal, maker) = (offer.proposal, offer.maker());
        if let Some(fate) = fate(offer) {
            (self.standing, self.dropped) = (None, Some(Dropped { proposal, maker, fate, logged }));
            let Rebuffs(count, then) = &mut self.rebuffs[maker.index()];
            (*count, *then) = (count.saturating_add(1), logged);
        }
    }
}
