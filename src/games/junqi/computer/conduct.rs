//! What each hidden piece has done and left undone, as numbers for the [`Reader`] to judge.
//!
//! Conduct proves nothing, but it tells much: a piece that never took a marshal within its reach
//! is hardly a bomb, and one that runs from every stranger is hardly a marshal.
//!
//! [`Reader`]: super::reader::Reader

use super::beliefs::Odds;
use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::evidence::Army;
use crate::games::junqi::field::{March, Tag};
use crate::games::junqi::layout::Slot;
use crate::games::junqi::piece::{Fight, Rank};

pub const FEATURES: usize = ENCOUNTERS * LOOKS + Rank::COUNT + 28;
pub type Features = [f32; FEATURES];

/// What a piece did on one turn about an enemy within a move of it.
#[derive(Clone, Copy)]
enum Encounter {
    Attacked,
    Approached,
    ApproachedInCamp,
    Fled,
    Waited,
    WaitedInCamp,
    WaitedBesideCamp,
}

const ENCOUNTERS: usize = Encounter::WaitedBesideCamp as usize + 1;
/// The ways that an enemy can look: see [`Career::look`].
const LOOKS: usize = 9;
/// Victims are told apart as this rank or better: great, big and middling.
const PRIZES: [Rank; 3] = [Rank::General, Rank::MajorGeneral, Rank::Colonel];

/// One piece's part in the match so far.
#[derive(Clone, Copy, Default)]
struct Career {
    /// By encounter, and by how the enemy looked then.
    encounters: [[f32; LOOKS]; ENCOUNTERS],
    wins: u16,
    /// For each of [`PRIZES`], the chance that it has beaten such a piece.
    prizes: [f32; 3],
    turned: bool,
    fallen: bool,
    moves: u16,
    advances: u16,
    retreats: u16,
    camps_entered: u16,
    /// The army's turns on which it first and last moved.
    first_turn: u16,
    last_turn: u16,
    /// Before it first moved: the turns on which it had room to, and the moves that ended near it.
    idle_turns: u16,
    visits: u16,
}

impl Career {
    /// How the piece looks to its enemies, as shares that add up to 1: at rest in front, at rest
    /// among the mines, on the move, an engineer, a likely mine, or the victor over a great, a
    /// big, a middling or a small piece.
    fn look(&self, start: Option<Slot>) -> [f32; LOOKS] {
        let among_mines = self.moves == 0 && start.is_some_and(|slot| slot.row() >= 4);
        let only = |look| std::array::from_fn(|any| f32::from(any == look));
        let [great, big, middling] = self.prizes;
        match (self.wins, self.moves) {
            _ if self.turned => only(3),
            (0, 0) => only(usize::from(among_mines)),
            (0, _) => only(2),
            _ if among_mines => only(4),
            _ => [0.0, 0.0, 0.0, 0.0, 0.0, great, big - great, middling - big, 1.0 - middling],
        }
    }

    fn beat(&mut self, victim: &Odds) {
        self.wins += 1;
        for (chance, prize) in self.prizes.iter_mut().zip(PRIZES) {
            *chance += (1.0 - *chance) * victim[..=prize.index()].iter().sum::<f32>();
        }
    }
}

/// The match played over, with an eye on one army.
pub struct Conduct<'a, P: Station> {
    army: &'a Army<P>,
    odds: &'a [Odds],
    /// The army's own territory.
    home: P::Set,
    /// Where the army's pieces stand, its enemies', and all pieces.
    own: P::Set,
    enemies: P::Set,
    occupied: P::Set,
    /// By point, the piece that last stood there.
    tags: Vec<Option<Tag<P>>>,
    /// By tag, where the piece is or fell, and its career.
    places: Vec<Option<P>>,
    careers: Vec<Career>,
    turns: u16,
    /// By colour, whether a marshal has fallen.
    leaderless: [bool; 2],
}

impl<'a, P: Station> Conduct<'a, P> {
    /// `starts` are where each colour's pieces started, and `odds` are by tag.
    pub fn of(
        view: &impl Battle<P>,
        army: &'a Army<P>,
        starts: [P::Set; 2],
        odds: &'a [Odds],
    ) -> Self {
        let own: P::Set = army.tags.iter().map(|tag| tag.0).collect();
        let camps = own.flat_map(P::neighbours).collect::<P::Set>() & P::CAMPS;
        let (occupied, mut places) = (starts[0] | starts[1], vec![None; P::COUNT]);
        occupied.for_each(|start| places[start.index()] = Some(start));
        let mut conduct = Self {
            army,
            odds,
            home: own | camps,
            own,
            enemies: starts[army.colour.other().index()],
            occupied,
            tags: places.iter().map(|place| place.map(Tag)).collect(),
            places,
            careers: vec![Career::default(); P::COUNT],
            turns: 0,
            leaderless: [false; 2],
        };
        for march in view.marches() {
            if conduct.own.has(march.from) {
                conduct.watch(march);
            }
            conduct.play(march);
        }
        conduct
    }

    /// Notes what a move of the army's says of each of its pieces.
    fn watch(&mut self, March { mover, from, to, fight, .. }: March<P>) {
        self.turns += 1;
        let near: P::Set = to.neighbours().flat_map(P::neighbours).collect();
        for at in self.own - from.into() {
            let (piece, reach) = (self.tag(at), at.reach(false, self.occupied));
            let career = &mut self.careers[piece.index()];
            if career.moves == 0 {
                career.idle_turns += u16::from(!(reach - self.occupied).is_empty());
                career.visits += u16::from(near.has(at));
            }
            // To prefer another fight says little.
            let met = if fight.is_none() { reach & self.enemies } else { P::Set::NONE };
            if at.is_camp() {
                self.meet(piece, Encounter::WaitedInCamp, met - P::CAMPS);
            } else {
                self.meet(piece, Encounter::Waited, met - P::CAMPS);
                self.meet(piece, Encounter::WaitedBesideCamp, met & P::CAMPS);
            }
        }
        let others = self.occupied - from.into();
        let [before, after] = [from, to].map(|at| at.reach(false, others) & self.enemies);
        if fight.is_some() {
            self.meet(mover, Encounter::Attacked, to.into());
        } else if to.is_camp() {
            self.meet(mover, Encounter::ApproachedInCamp, after - before);
            self.meet(mover, Encounter::Fled, before);
        } else {
            self.meet(mover, Encounter::Approached, after - before);
            self.meet(mover, Encounter::Fled, before - after);
        }
        let [was, is] = [from, to].map(|point| self.advance(point));
        let career = &mut self.careers[mover.index()];
        career.advances += u16::from(is > was);
        career.retreats += u16::from(is < was);
        career.camps_entered += u16::from(to.is_camp());
        if career.moves == 0 {
            career.first_turn = self.turns;
        }
        career.last_turn = self.turns;
    }

    fn meet(&mut self, piece: Tag<P>, encounter: Encounter, enemies: P::Set) {
        for at in enemies {
            let enemy = self.tag(at);
            let look = self.careers[enemy.index()].look(enemy.0.slot());
            let counts = &mut self.careers[piece.index()].encounters[encounter as usize];
            counts.iter_mut().zip(look).for_each(|(count, share)| *count += share);
        }
    }

    fn play(&mut self, march: March<P>) {
        let March { mover, from, to, .. } = march;
        self.places[mover.index()] = Some(to);
        self.careers[mover.index()].moves += 1;
        self.careers[mover.index()].turned |= march.turned;
        march.fallen().for_each(|tag| self.careers[tag.index()].fallen = true);
        self.leaderless = [0, 1].map(|colour| self.leaderless[colour] || march.flags_shown[colour]);
        let (defender, fight) = march.fight.unwrap_or((mover, Fight::Won));
        if defender != mover && fight != Fight::BothFell {
            let [victor, victim] =
                if fight == Fight::Won { [mover, defender] } else { [defender, mover] };
            self.careers[victor.index()].beat(&self.odds[victim.index()]);
        }
        for set in [&mut self.own, &mut self.enemies, &mut self.occupied] {
            let rest = *set - from.into();
            *set = match fight {
                Fight::Lost => rest,
                Fight::Won if set.has(from) => rest | to.into(),
                Fight::Won | Fight::BothFell => rest - to.into(),
            };
        }
        if fight == Fight::Won {
            self.tags[to.index()] = Some(mover);
        }
    }

    fn tag(&self, point: P) -> Tag<P> {
        self.tags[point.index()].expect("a piece stands there")
    }

    /// How far a point is from the army's back row, in rows.
    fn advance(&self, point: P) -> usize {
        let row = point.slot().map_or(0, Slot::row);
        if self.home.has(point) { 5 - row } else { 6 + row }
    }

    /// Each is between -1 and 2 or so.
    pub fn features(&self, tag: Tag<P>) -> Features {
        let (career, colour) = (&self.careers[tag.index()], self.army.colour);
        let place = self.places[tag.index()].unwrap_or(tag.0);
        let (advance, start) = (self.advance(place), self.advance(tag.0));
        let counts = [
            career.wins,
            career.moves,
            career.advances,
            career.retreats,
            career.camps_entered,
            career.first_turn,
            self.turns - career.last_turn,
            career.idle_turns,
            career.visits,
            self.turns,
        ];
        let facts = [
            true,
            career.moves == 0,
            career.fallen,
            place.is_camp(),
            place.is_camp() && advance == 2,
            place.is_headquarters(),
            advance <= 1,
            advance >= 4,
            advance >= 6,
            advance >= 10,
            start == 0,
            start == 1,
            start == 5,
            self.leaderless[colour.index()],
            self.leaderless[colour.other().index()],
        ];
        let [own, enemies] = [self.own, self.enemies].map(|set| set.count() as f32);
        let all = self.occupied.count() as f32;
        let shares = [own / Rank::ARMY as f32, 4.0 * enemies / all - 2.0, career.prizes[1]];
        let mut features = (career.encounters.as_flattened().iter().map(|count| count.ln_1p()))
            .chain(self.odds[tag.index()].map(f32::sqrt))
            .chain(counts.map(|count| f32::from(count).ln_1p() / 3.0))
            .chain(facts.map(f32::from))
            .chain(shares);
        std::array::from_fn(|_| features.next().expect("as many as there are features"))
    }
}
