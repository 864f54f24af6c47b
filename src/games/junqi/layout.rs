//! How an army is set out before the first move.

use std::fmt::{self, Write};

use rand::RngExt;

use super::battle::Station;
use super::board::Point;
use super::habits::PEOPLE;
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
    /// The left one and the right one.
    pub const HEADQUARTERS: [Self; 2] = [Self(26), Self(28)];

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

    /// Where it is once an army with its flag on `flag` is mirrored, if need be.
    pub fn with_flag_on_the_left(self, flag: Self) -> Self {
        if flag == Self::HEADQUARTERS[0] { self } else { Self(self.row() * 5 + 4 - self.0 % 5) }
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

    /// Any of a great many layouts, those like people's most often. It comes from a random walk
    /// that lets two pieces trade places.
    pub fn draw(random: &mut Random) -> Self {
        const STEPS: usize = 2000;
        let flag = Slot::HEADQUARTERS[random.random_range(0..2)];
        let weight = |slot: Slot, rank: Rank| {
            // Whatever stands in a headquarters never moves.
            let wasted = slot.is_headquarters() && (rank <= Rank::Major || rank == Rank::Bomb);
            if wasted { 0.0 } else { PEOPLE.share(flag, slot, rank) }
        };
        let weights: Vec<_> =
            Slot::all().map(|slot| Rank::ALL.map(|it| weight(slot, it))).collect();
        let start: Vec<_> = PRESETS[0].1.replace('/', "").chars().map(Rank::from_code).collect();
        let mut slots = std::array::from_fn(|slot| start[Slot(slot).with_flag_on_the_left(flag).0]);
        for _ in 0..STEPS {
            let pair = random.random_range(0..Slot::COUNT * Slot::COUNT);
            let (one, other) = (pair / Slot::COUNT, pair % Slot::COUNT);
            let [Some(first), Some(second)] = [slots[one], slots[other]] else { continue };
            let weight = |one_has: Rank, other_has: Rank| {
                weights[one][one_has.index()] * weights[other][other_has.index()]
            };
            if weight(second, first) > weight(first, second) * random.random::<f32>() {
                slots.swap(one, other);
            }
        }
        Self(slots)
    }

    pub fn flag(&self) -> Slot {
        self.pieces().find(|&(_, rank)| rank == Rank::Flag).expect("an army has a flag").0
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
