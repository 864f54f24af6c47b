//! Who partners whom at a waiting table. Sides are numbered as [`Terms::sides`] lists them, and
//! where nobody has a partner they play no part.

use rand::seq::SliceRandom;

use super::{Player, Players, Rejection, SeatChoice, require};
use crate::rules::{Seat, Seats, Terms};
use crate::words::say;

impl Players {
    /// Those on a side, with their places in the order of arrival.
    pub fn on_side(&self, side: usize) -> impl Iterator<Item = (Seat, &Player)> {
        self.seats().filter(move |(_, player)| player.side == side)
    }

    pub fn room_on(&self, side: usize, terms: &Terms) -> usize {
        terms.sides().nth(side).map_or(0, Seats::len).saturating_sub(self.on_side(side).count())
    }

    /// Adds a player to the side with the most room, the first such.
    pub(super) fn admit(&mut self, player: Player, terms: &Terms) -> &mut Player {
        let sides = (0..terms.sides().count()).rev().filter(|_| terms.has_partners());
        let side = sides.max_by_key(|&side| self.room_on(side, terms)).unwrap_or(0);
        self.push_mut(Player { side, ..player })
    }

    pub(super) fn change_side(
        &mut self,
        seat: Seat,
        side: usize,
        terms: &Terms,
    ) -> Result<(), Rejection> {
        require(terms.has_partners(), say!("no-partners"))?;
        require(self[seat].side == side || self.room_on(side, terms) > 0, say!("side-full"))?;
        self[seat].side = side;
        Ok(())
    }

    /// Puts a full table in the order of its seats, with partners on one side.
    pub(super) fn take_sides(&mut self, terms: &Terms, choice: SeatChoice) {
        let (count, hosts) = (terms.sides().count(), self[Seat::FIRST].side);
        let members = |side| self.on_side(side % count).map(|(_, player)| player.clone()).collect();
        let mut sides: Vec<Vec<_>> = (hosts..hosts + count).map(members).collect();
        match choice {
            SeatChoice::First => {}
            SeatChoice::Second => sides.swap(0, 1),
            SeatChoice::Random => {
                sides.shuffle(&mut rand::rng());
                for side in &mut sides {
                    side.shuffle(&mut rand::rng());
                }
            }
        }
        for (seats, members) in terms.sides().zip(sides) {
            for (seat, player) in seats.iter().zip(members) {
                self[seat] = Player { side: 0, ..player };
            }
        }
    }
}
