//! Where people put each rank, counted from armies that they played with. The shuffle and the
//! computers' beliefs both follow it. `docs/games/junqi.md` says how to count them again.

use std::fmt;
use std::sync::LazyLock;

use super::layout::{Layout, Slot};
use super::piece::Rank;

pub static PEOPLE: LazyLock<Habits> = LazyLock::new(|| {
    let numbers = include_str!("../../../assets/junqi/habits.txt").split_whitespace();
    let mut numbers = numbers.map(|number| number.parse().expect("a count"));
    let row = |_| Rank::ALL.map(|_| numbers.next().expect("a count for each slot and rank"));
    Habits::new(Slot::all().map(row).collect())
});

/// By slot and rank, for armies that have their flag on the left. The others count as mirrored.
pub struct Habits {
    counts: Vec<[u32; Rank::COUNT]>,
    armies: f32,
}

impl Habits {
    fn new(counts: Vec<[u32; Rank::COUNT]>) -> Self {
        Self { armies: counts[0].iter().sum::<u32>() as f32, counts }
    }

    pub fn count(layouts: impl IntoIterator<Item = Layout>) -> Self {
        let mut counts = vec![[0; Rank::COUNT]; Slot::COUNT];
        for layout in layouts {
            let flag = layout.flag();
            for (slot, rank) in layout.pieces() {
                counts[slot.with_flag_on_the_left(flag).index()][rank.index()] += 1;
            }
        }
        Self::new(counts)
    }

    /// The share of armies with their `flag` there that have this rank on this slot. It is 0 only
    /// where the rules forbid that.
    pub fn share(&self, flag: Slot, slot: Slot, rank: Rank) -> f32 {
        if slot.forbids(rank).is_some() || (slot == flag) != (rank == Rank::Flag) {
            return 0.0;
        }
        let count = self.counts[slot.with_flag_on_the_left(flag).index()][rank.index()];
        (count + 1) as f32 / (self.armies + 1.0)
    }
}

/// A line for each slot, as `assets/junqi/habits.txt` has them.
impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: &[u32; Rank::COUNT]| row.map(|count| count.to_string()).join(" ");
        self.counts.iter().try_for_each(|row| writeln!(f, "{}", line(row)))
    }
}
