//! How far a search looks, and by how much a shallower one may differ from it.

use super::{DISC, Score};

/// So many moves or, beyond any such number, the end of the game with less and less left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Depth(u8);

/// For each search to the end but the exact one, the tenths of a [`spread`] by which a line must
/// seem to miss before it is left out.
const CAUTION: [Score; 3] = [8, 14, 22];
/// With fewer empty squares than this, leaving lines out saves less than it costs.
pub(super) const SELECTIVE_FROM: u32 = 12;
/// A search that would stop fewer moves than this short of the end goes to the end.
const END_IN_SIGHT: u32 = 11;

impl Depth {
    const END: u8 = 64;
    pub const EXACT: Self = Self(Self::END + CAUTION.len() as u8);

    pub fn of(plies: u32) -> Self {
        Self(plies as u8)
    }

    /// The depths at which to search a board in turn, each of which guides the next.
    pub fn steps(empties: u32) -> impl Iterator<Item = Self> {
        let deepest = empties.saturating_sub(END_IN_SIGHT).max(1 + empties / 7);
        let tries = empties.saturating_sub(SELECTIVE_FROM + 2) / 3;
        let selective = (Self::END..Self::EXACT.0).take(tries as usize);
        (1..=deepest).map(Self::of).chain(selective.map(Self)).chain([Self::EXACT])
    }

    /// More than any game has, if this reaches the end.
    pub fn plies(self) -> u32 {
        self.0.into()
    }

    pub fn reaches_end(self) -> bool {
        self.0 >= Self::END
    }

    /// `None` unless this reaches the end and leaves lines out.
    pub(super) fn caution(self) -> Option<Score> {
        CAUTION.get(usize::from(self.0.checked_sub(Self::END)?)).copied()
    }
}

/// The standard deviation between the scores of a shallow search and a deep one, which the
/// ladder's `spread` part checks.
#[inline(always)]
pub fn spread(empties: u32, shallow: u32, deep: u32) -> Score {
    let hundredths = match shallow {
        0 => 400 + 25 * deep.min(10),
        _ => 280 + 20 * (deep - shallow).min(8) - 20 * shallow.min(9),
    };
    (hundredths * (70 - empties.clamp(20, 48))) as Score * DISC / 4000
}
