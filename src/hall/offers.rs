//! What takes everyone's consent: a draw, an undo, a rematch.

use std::time::Duration;

use super::{Error, Table, require};
use crate::ids::TableId;
use crate::rules::{LogEntry, Seat, Secret, Time};
use crate::store::{
    Affairs, Closure, Occupant, Offer, Player, Presence, Proposal, Score, Sheet, ThreadPlan,
};
use crate::words::say;

const OFFER_STANDS: Duration = Duration::from_mins(5);
/// After each offer that is turned down, the next must wait this many more entries of the log.
const PAUSE: usize = 6;
const REMATCH_TRIES: u8 = 2;

impl Table {
    pub fn offers(&self, proposal: Proposal) -> bool {
        self.sheet.affairs.offer.as_ref().is_some_and(|offer| offer.proposal == proposal)
    }

    /// Refuses what this table never allows, or not as things stand.
    pub fn check_proposal(&self, seat: Seat, proposal: Proposal) -> Result<(), Error> {
        let game = self.started()?;
        if proposal == Proposal::Rematch {
            let erased = self.seats().any(|(_, player)| player.occupant == Occupant::Anonymous);
            require(game.ending().is_some(), say!("rematch-too-soon"))?;
            require(self.sheet.affairs.rematch.is_none(), say!("rematch-made"))?;
            let lost = self.sheet.affairs.closure == Some(Closure::Unreachable);
            require(!lost || self.sheet.thread.is_some(), say!("rematch-without-room"))?;
            return require(!erased, say!("rematch-without-player"));
        }
        require(game.ending().is_none(), say!("match-over"))?;
        require(!game.has_forfeited(seat), say!("already-out"))?;
        if proposal == Proposal::Draw {
            require(!self.terms.is_cooperative(), say!("draw-together"))?;
            require(!self.has_computers(), say!("draw-computer"))?;
            require(game.under_way(), say!("draw-too-soon"))
        } else {
            require(self.terms.allow_undo(), say!("undo-secrets"))?;
            require(!self.sheet.rated, say!("undo-rated"))?;
            require(game.can_undo(seat), say!("undo-nothing"))
        }
    }

    /// `sequel` is the id for a rematch, should this complete one.
    pub(super) fn propose(
        &mut self,
        seat: Seat,
        proposal: Proposal,
        sequel: Option<TableId>,
        now: Time,
    ) -> Result<(), Error> {
        let mut offer = match self.sheet.affairs.offer.take() {
            Some(offer) if offer.proposal == proposal => offer,
            Some(_) => return Err(say!("offer-other").into()),
            None => self.new_offer(seat, proposal, now)?,
        };
        require(self.has_a_say(seat), say!("already-out"))?;
        require(!offer.agreed.contains(&seat), say!("offer-yours"))?;
        self.check_proposal(offer.agreed.first().copied().unwrap_or(seat), proposal)?;
        offer.agreed.push(seat);
        if self.people().any(|(seat, _)| self.has_a_say(seat) && !offer.agreed.contains(&seat)) {
            // During play, the ping for a turn brings people to the board.
            if proposal == Proposal::Rematch
                && offer.agreed.len() == 1
                && self.sheet.control.is_slow()
            {
                for other in Seat::all(self.terms.seats).filter(|other| *other != seat) {
                    if self.reminds(other) {
                        self.summon(other);
                    }
                }
            }
            self.sheet.affairs.offer = Some(offer);
            return Ok(());
        }
        self.resume(now)?;
        match proposal {
            Proposal::Draw => self.declare(LogEntry::Agreement, now),
            Proposal::Undo => self.declare(LogEntry::Undo { seat: offer.agreed[0] }, now),
            Proposal::Rematch => {
                self.sheet.affairs.rematch = sequel;
                Ok(())
            }
        }
    }

    /// Whoever has left a match has no say in it, though they have in a rematch.
    fn has_a_say(&self, seat: Seat) -> bool {
        self.in_play().is_none_or(|game| !game.has_forfeited(seat))
    }

    fn new_offer(&self, seat: Seat, proposal: Proposal, now: Time) -> Result<Offer, Error> {
        self.check_proposal(seat, proposal)?;
        let (rebuffs, then) = self.sheet.affairs.rebuffs[seat.index()];
        match proposal {
            Proposal::Rematch => require(rebuffs < REMATCH_TRIES, say!("rematch-enough"))?,
            _ => require(
                self.log().len() >= then + PAUSE * usize::from(rebuffs),
                say!("offer-wait"),
            )?,
        }
        let control = self.sheet.control;
        let stands = if control.is_slow() { control.allowance() } else { OFFER_STANDS };
        Ok(Offer { proposal, agreed: Vec::new(), expires_at: now + stands })
    }

    /// Turns down the offer, or withdraws one's own.
    pub(super) fn decline(&mut self, seat: Seat) -> Result<(), Error> {
        self.sheet.affairs.offer.as_ref().ok_or(Error::Stale)?;
        require(self.has_a_say(seat), say!("already-out"))?;
        self.drop_offer();
        Ok(())
    }

    pub(super) fn drop_offer(&mut self) {
        let length = self.log().len();
        if let Some(offer) = self.sheet.affairs.offer.take() {
            let (count, then) = &mut self.sheet.affairs.rebuffs[offer.agreed[0].index()];
            (*count, *then) = (count.saturating_add(1), length);
        }
    }

    /// Playing on declines a draw, and any move outdates a request to undo.
    pub(super) fn answer_by_moving(&mut self, seat: Seat) {
        let lapses =
            |offer: &Offer| offer.proposal == Proposal::Undo || !offer.agreed.contains(&seat);
        if self.sheet.affairs.offer.as_ref().is_some_and(lapses) {
            self.drop_offer();
        }
    }

    /// By seat, the half points of this run of rematches, with this match once it is over.
    pub fn series(&self) -> Vec<u32> {
        let affairs = &self.sheet.affairs;
        let verdict =
            self.sheet.verdict.as_ref().filter(|verdict| !verdict.voided && !affairs.series_reset);
        let places = verdict.and_then(|verdict| verdict.ending.outcome.places());
        let points = |(seat, _): (Seat, _)| {
            let earned = places.map_or(0, |places| Score::of(places, seat.index()).half_points());
            earned + affairs.series.get(seat.index()).unwrap_or(&0)
        };
        self.seats().map(points).collect()
    }

    pub(super) fn reset_series(&mut self) {
        self.sheet.affairs.series.clear();
        self.sheet.affairs.series_reset = self.sheet.verdict.is_some();
    }

    /// The rematch, started, with everyone moved up a seat.
    pub(super) fn sequel(&self, id: TableId, now: Time) -> Result<Self, Error> {
        let old = &self.sheet.affairs;
        let again = |player: &Player| match (player.computer(), old.rematch_level) {
            (Some(_), Some(level)) => Player::new(Occupant::Computer(level), Presence::Seated),
            _ => Player::new(player.occupant.clone(), Presence::Seated),
        };
        let mut players: Vec<_> = self.sheet.players.iter().map(again).collect();
        let mut series = self.series();
        players.rotate_left(1);
        series.rotate_left(1);
        if old.rematch_level.is_some() || series.iter().all(|points| *points == 0) {
            series.clear();
        }
        let thread_plan = match old.thread_plan {
            ThreadPlan::Refused => ThreadPlan::Refused,
            ThreadPlan::None | ThreadPlan::Wanted => ThreadPlan::Wanted,
        };
        let affairs = Affairs {
            language: old.language,
            text_only: old.text_only,
            thread_plan,
            series,
            credited_until: now,
            ..Affairs::default()
        };
        let sheet = Sheet {
            id,
            thread: None,
            rules_version: self.kind.info.latest_rules(),
            secret: Secret::new(&mut rand::rng()),
            opened_at: now,
            verdict: None,
            revision: 0,
            players,
            affairs,
            ..self.sheet.clone()
        };
        let mut table = Self { sheet, kind: self.kind, terms: self.terms.clone(), game: None };
        table.start(now)?;
        table.settle(None, now)?;
        Ok(table)
    }
}
