//! The fitted network, which gives a position's value and each move's appeal.
//!
//! For either colour, a free point has [`CHANNELS`] numbers: a bias plus a row for each of its four
//! patterns, cut off below zero. Their totals over the board feed the [`Head`].

use std::sync::LazyLock;

use super::cells::{Cell, Gap};
use super::grid::Grid;
use super::patterns::{PATTERNS, recoloured};
use super::shapes::Threat;
use crate::games::gomoku::board::Colour;
use crate::games::gomoku::rule::Rule;

pub const CHANNELS: usize = 32;
pub const HIDDEN: usize = 32;
/// A colour plays freestyle, standard, or Renju as Black or as White.
pub const ROLES: usize = 4;
/// The threats whose points are counted for the head.
const COUNTED: [Threat; 7] = [
    Threat::Foul,
    Threat::Three,
    Threat::DoubleThree,
    Threat::Four,
    Threat::FourAndMore,
    Threat::FourThree,
    Threat::OpenFour,
];
/// The totals of both colours, their counts of threats, and the mover's role.
pub const INPUTS: usize = 2 * CHANNELS + 2 * COUNTED.len() + ROLES;
/// Each pair of threats, pressed or not; and for two stones, each gap or none, attacking or not.
const CUES: usize = 2 * Threat::COUNT * Threat::COUNT + 4 * (Gap::KINDS + 1);

/// A channel of 1 is kept as this whole number.
pub const CHANNEL_ONE: f32 = 64.0;
/// A total over the board is this much as an input.
pub const TOTAL_SCALE: f32 = 1.0 / 8.0;
/// A weight of 1 in the head is saved as this whole number.
pub const HEAD_ONE: f32 = 2048.0;

pub static FITTED: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("../../../../assets/gomoku/network.bin")));

/// The last stone and the one before it, where they are known.
pub type Recent = [Option<Cell>; 2];

/// Black's channels and White's, in a cache line each.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Channels(pub [[i16; CHANNELS]; 2]);

impl Channels {
    pub const ZERO: Self = Self([[0; CHANNELS]; 2]);

    pub fn plus(self, other: &Self) -> Self {
        self.zip(other, i16::wrapping_add)
    }

    pub fn minus(self, other: &Self) -> Self {
        self.zip(other, i16::wrapping_sub)
    }

    pub fn cut_off(self) -> Self {
        self.zip(&Self::ZERO, i16::max)
    }

    /// The channels, cut off, times their tastes. Inlined, it is no longer compiled to vectors.
    #[inline(never)]
    pub fn liking(&self, taste: &Self) -> i32 {
        let (channels, taste) = (self.0.as_flattened(), taste.0.as_flattened());
        channels
            .iter()
            .zip(taste)
            .map(|(&has, &likes)| i32::from(has.max(0)) * i32::from(likes))
            .sum()
    }

    fn zip(mut self, other: &Self, join: impl Fn(i16, i16) -> i16) -> Self {
        let (own, other) = (self.0.as_flattened_mut(), other.0.as_flattened());
        for lane in 0..2 * CHANNELS {
            own[lane] = join(own[lane], other[lane]);
        }
        self
    }
}

pub struct Network {
    /// By pattern. One with no stone adds nothing.
    pub rows: Vec<Channels>,
    /// By role. None is above zero, so a point far from all stones counts for nothing, and the
    /// size of the board does not matter.
    pub biases: [[i16; CHANNELS]; ROLES],
    pub head: Head,
}

impl Network {
    /// From little-endian `i16`s: Black's rows, the biases, and [`Head::weights`].
    pub fn read(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().expect("the file holds every weight");
        let mut row = || [(); CHANNELS].map(|()| next());
        let blacks: Vec<_> = (0..PATTERNS).map(|_| row()).collect();
        let rows = blacks.iter().zip(recoloured()).map(|(&own, at)| Channels([own, blacks[at]]));
        let mut network =
            Self { rows: rows.collect(), biases: [(); ROLES].map(|()| row()), head: Head::ZERO };
        network.head.weights().for_each(|weight| *weight = f32::from(next()) / HEAD_ONE);
        network
    }
}

pub fn role(rule: Rule, colour: Colour) -> usize {
    rule as usize + usize::from(rule == Rule::Renju && colour == Colour::White)
}

/// Values and appeals are natural logarithms of odds.
#[derive(Clone)]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; INPUTS],
    pub value: [f32; HIDDEN],
    /// What a point's channels add to its appeal, the mover's first: so much for each hidden
    /// number, and the last row always.
    pub taste: [[f32; 2 * CHANNELS]; HIDDEN + 1],
    pub cues: [f32; CUES],
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; INPUTS],
        value: [0.0; HIDDEN],
        taste: [[0.0; 2 * CHANNELS]; HIDDEN + 1],
        cues: [0.0; CUES],
    };

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let (hidden, taste) = (self.hidden.as_flattened_mut(), self.taste.as_flattened_mut());
        hidden.iter_mut().chain(&mut self.value).chain(taste).chain(&mut self.cues)
    }

    pub fn hidden(&self, inputs: &[f32; INPUTS]) -> [f32; HIDDEN] {
        add_rows([0.0; HIDDEN], &self.hidden, inputs).map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// That the mover wins.
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        // Four sums side by side, which the compiler can keep in one register.
        let mut sums = [0.0; 4];
        for (weights, hidden) in self.value.as_chunks::<4>().0.iter().zip(hidden.as_chunks::<4>().0)
        {
            (0..4).for_each(|lane| sums[lane] += weights[lane] * hidden[lane]);
        }
        sums.iter().sum()
    }

    pub fn taste(&self, hidden: &[f32; HIDDEN]) -> [f32; 2 * CHANNELS] {
        add_rows(self.taste[HIDDEN], &self.taste, hidden)
    }
}

/// Adds each row, times its amount, to the sums.
fn add_rows<const N: usize>(mut sums: [f32; N], rows: &[[f32; N]], amounts: &[f32]) -> [f32; N] {
    for (row, amount) in rows.iter().zip(amounts) {
        for lane in 0..N {
            sums[lane] += row[lane] * amount;
        }
    }
    sums
}

/// The head's inputs, with the totals that come first left at zero.
pub fn inputs(grid: &Grid) -> [f32; INPUTS] {
    let mut inputs = [0.0; INPUTS];
    let (counts, roles) = inputs[2 * CHANNELS..].split_at_mut(2 * COUNTED.len());
    for (counts, colour) in counts.chunks_mut(COUNTED.len()).zip([grid.mover, grid.mover.other()]) {
        for (input, threat) in counts.iter_mut().zip(COUNTED) {
            *input = [0.0, 0.7, 1.0, 1.2, 1.35][grid.count(colour, threat).clamp(0, 4) as usize];
        }
    }
    roles[role(grid.rule, grid.mover)] = 1.0;
    inputs
}

/// The places in [`Head::cues`] of what else makes a move appeal: the threats that it makes and
/// stops, and how it lies to the recent stones.
pub fn cues(grid: &Grid, cell: Cell, is_pressed: bool, recent: Recent) -> [usize; 3] {
    let (makes, stops) = (grid.threat(cell, grid.mover), grid.threat(cell, grid.mover.other()));
    let threats = (usize::from(is_pressed) * Threat::COUNT + makes as usize) * Threat::COUNT;
    let gap = |age: usize| {
        let kind = recent[age].map_or(Gap::KINDS, |stone| cell.gap(stone).kind.into());
        let list = 2 * age + usize::from(makes >= Threat::Three);
        2 * Threat::COUNT * Threat::COUNT + list * (Gap::KINDS + 1) + kind
    };
    [threats + stops as usize, gap(0), gap(1)]
}
