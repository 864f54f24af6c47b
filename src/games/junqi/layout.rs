//! How an army is set out before the first move.

use std::fmt::{self, Write};

use rand::seq::IndexedRandom;

use super::battle::Station;
use super::board::Point;
use super::piece::{Colour, Rank};
use crate::rules::{Random, Refusal};
use crate::words::say;

/// Starting points for the editor, with the messages that name them.
pub const PRESETS: [(&str, &str); 4] = [
    ("junqi-preset-fortress", "DKCJG/X.E.M/CK.EB/D.X.E/BNJKL/NFNLL"),
    ("junqi-preset-assault", "MLDKG/D.E.B/XC.JX/B.K.E/EJCNK/LLNFN"),
    ("junqi-preset-ambush", "CEJLC/X.D.X/GK.KM/E.B.E/NDNBJ/LFNLK"),
    ("junqi-preset-feint", "BKGED/M.L.X/EJ.CK/X.J.D/CNEBN/NLKFL"),
];

/// A point of one's own half as its owner sees it: front row first, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

impl Slot {
    pub const COUNT: usize = 30;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Within whichever half the point is in.
    pub fn of(point: Point) -> Self {
        let point = if point.row() < 6 { point } else { point.opposite() };
        Self((5 - point.row()) * 5 + point.file())
    }

    pub fn point(self, colour: Colour) -> Point {
        let point = Point::at(self.0 % 5, 5 - self.row());
        if colour == Colour::Red { point } else { point.opposite() }
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// Whether a road or a railway joins the two.
    pub fn touches(self, other: Self) -> bool {
        self.point(Colour::Red).neighbours().has(other.point(Colour::Red))
    }

    /// 0 is the front.
    pub fn row(self) -> usize {
        self.0 / 5
    }

    pub fn is_camp(self) -> bool {
        self.point(Colour::Red).is_camp()
    }

    pub fn is_headquarters(self) -> bool {
        self.point(Colour::Red).is_headquarters()
    }

    /// The message of the rule that keeps this rank off this slot.
    pub fn forbids(self, rank: Rank) -> Option<&'static str> {
        match rank {
            Rank::Flag if !self.is_headquarters() => Some("junqi-layout-flag"),
            Rank::Mine if self.row() < 4 => Some("junqi-layout-mine"),
            Rank::Bomb if self.row() == 0 => Some("junqi-layout-bomb"),
            _ => None,
        }
    }

    /// How much a sensible player likes this rank here. Whatever stands in a headquarters never
    /// moves and the back row is slow to come out, so they get what can be spared.
    pub fn appeal(self, rank: Rank) -> u32 {
        if self.is_headquarters() {
            return match rank {
                Rank::Flag | Rank::Lieutenant => 12,
                Rank::Captain => 3,
                Rank::Mine => 2,
                _ => 0,
            };
        }
        let by_row = match rank {
            Rank::Marshal | Rank::General => [6, 5, 3, 2, 1, 0],
            Rank::MajorGeneral => [6, 4, 2, 2, 2, 0],
            Rank::Brigadier => [3, 3, 3, 3, 4, 0],
            Rank::Colonel => [3, 2, 2, 2, 3, 1],
            Rank::Major => [2; 6],
            Rank::Captain | Rank::Lieutenant => [2, 2, 2, 2, 2, 4],
            Rank::Engineer => [2, 3, 3, 3, 2, 0],
            Rank::Bomb => [0, 5, 4, 4, 1, 0],
            Rank::Mine => [0, 0, 0, 0, 4, 8],
            Rank::Flag => [0; 6],
        };
        by_row[self.row()]
    }
}

/// A whole army, set out within the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout([Option<Rank>; Slot::COUNT]);

impl Layout {
    pub fn new(slots: [Option<Rank>; Slot::COUNT]) -> Result<Self, Refusal> {
        if Slot::all().any(|slot| slot.is_camp() != slots[slot.0].is_none()) {
            return Err(Refusal::Illegal(say!("junqi-layout-camps", example = PRESETS[0].1)));
        }
        let layout = Self(slots);
        let miscounted = |rank: Rank| {
            let found = layout.pieces().filter(|&(_, other)| other == rank).count();
            let code = rank.code().to_string();
            let wanted = rank.count();
            (found != wanted).then(|| {
                say!("junqi-miscount", rank = rank, code = code, found = found, wanted = wanted)
            })
        };
        let faults: Vec<_> = Rank::ALL.into_iter().filter_map(miscounted).collect();
        if !faults.is_empty() {
            return Err(Refusal::Illegal(say!("junqi-layout-counts", faults = faults)));
        }
        let broken = layout.pieces().find_map(|(slot, rank)| slot.forbids(rank));
        broken.map_or(Ok(layout), |rule| Err(Refusal::Illegal(say!(rule))))
    }

    /// Any of a great many layouts, the sensible ones most often.
    pub fn draw(random: &mut Random) -> Self {
        const FUSSIEST_FIRST: [Rank; 11] = {
            use Rank::{
                Bomb, Brigadier, Captain, Colonel, Engineer, General, Lieutenant, Major,
                MajorGeneral, Marshal, Mine,
            };
            [
                Mine,
                Marshal,
                General,
                MajorGeneral,
                Bomb,
                Engineer,
                Brigadier,
                Colonel,
                Major,
                Lieutenant,
                Captain,
            ]
        };
        let mut slots = [None; Slot::COUNT];
        let (flag, spare) =
            *[(Slot(26), Slot(28)), (Slot(28), Slot(26))].choose(random).expect("two");
        let decoys = [Rank::Lieutenant, Rank::Captain, Rank::Mine];
        let decoy = *decoys.choose_weighted(random, |&rank| spare.appeal(rank)).expect("appealing");
        (slots[flag.0], slots[spare.0]) = (Some(Rank::Flag), Some(decoy));
        let guards = flag.point(Colour::Red).neighbours();
        for rank in FUSSIEST_FIRST {
            for _ in usize::from(rank == decoy)..rank.count() {
                let free: Vec<_> =
                    Slot::all().filter(|slot| !slot.is_camp() && slots[slot.0].is_none()).collect();
                let appeal = |slot: &Slot| {
                    let guarding = rank == Rank::Mine && guards.has(slot.point(Colour::Red));
                    slot.appeal(rank) * if guarding { 6 } else { 1 }
                };
                let slot = free.choose_weighted(random, appeal).expect("the fussy go first");
                slots[slot.0] = Some(rank);
            }
        }
        Self(slots)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Slot, Rank)> {
        Slot::all().zip(self.0).filter_map(|(slot, rank)| Some((slot, rank?)))
    }

    /// Both pieces must be allowed where they land.
    pub fn swapped(mut self, one: Slot, other: Slot) -> Result<Self, Refusal> {
        self.0.swap(one.0, other.0);
        Self::new(self.0)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, rank) in self.0.iter().enumerate() {
            if index > 0 && index % 5 == 0 {
                f.write_char('/')?;
            }
            f.write_char(rank.map_or('.', Rank::code))?;
        }
        Ok(())
    }
}
