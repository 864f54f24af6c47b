//! The three sets of house rules.

use super::track::Die;
use crate::rules::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Online,
    Quick,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Online, Self::Quick];
    pub const NAMES: [&str; 3] = ["classic", "online", "quick"];

    pub fn of(options: &Options) -> Self {
        let named = |preset: &Self| options.word("rules") == Some(preset.name());
        Self::ALL.into_iter().find(named).unwrap_or(Self::Classic)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn takes_off_on(self, die: Die) -> bool {
        match self {
            Self::Classic => die.pips() == 6,
            Self::Online => die.pips() >= 5,
            Self::Quick => die.pips().is_multiple_of(2),
        }
    }

    /// Two planes of one colour on a square bar the way to the others.
    pub fn has_blockades(self) -> bool {
        self == Self::Online
    }

    /// A third six in a turn sends back the planes that the first two moved.
    pub fn punishes_three_sixes(self) -> bool {
        self == Self::Quick
    }
}
