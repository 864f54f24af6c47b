//! Counts the ways to lay the remaining mines, or lists them where they are few.
//!
//! Cells that touch the same numbers form a group. Groups are filled one after another, and
//! partial layouts that leave every half-filled number in the same state are counted together.
//! One pass forwards and one backwards then give every group's share of mines.

use std::collections::BTreeMap;

use crate::games::minesweeper::cells::Cells;
use crate::rules::Cell;

/// Bounds the memory of a count: eight bytes each.
const MOST_WEIGHTS: usize = 1_000_000;
const MOST_STATES: usize = 20_000;

/// A number: this many mines are among these cells.
pub struct Clue {
    pub need: u8,
    pub cells: Vec<Cell>,
}

/// Cells that no clue tells apart.
pub struct Group {
    pub cells: Vec<Cell>,
    clues: Vec<usize>,
    /// How many of its cells are mines, and how many are not, summed over all layouts.
    pub mined: f64,
    pub clear: f64,
}

pub struct Count {
    pub layouts: f64,
    pub groups: Vec<Group>,
    /// A measure of the work done.
    pub states: usize,
}

/// One way to lay the mines: a bit for each unknown cell, in reading order.
pub type Layout = u64;

/// The mines so far at each half-filled clue, four bits each.
type State = u128;
const SLOTS: u32 = State::BITS / 4;

/// One way to fill a group, from a state before it to a state after it.
struct Step {
    from: usize,
    to: usize,
    mines: usize,
    ways: f64,
}

struct Layer {
    steps: Vec<Step>,
    states_after: usize,
    /// One more than the most mines that the groups before this one can hold.
    width: usize,
}

/// `None` if the clues are too entangled to count within the bounds.
pub fn count(unknown: Cells, clues: &[Clue], mines: usize) -> Option<Count> {
    let mut groups = group(unknown, clues);
    let layers = link(&groups, clues, mines)?;

    // Each state has a row of weights, by the number of mines laid so far.
    let widths = layers.iter().skip(1).map(|layer| layer.width).chain([mines + 1]);
    let mut forward = vec![vec![1.0]];
    for ((index, layer), width) in layers.iter().enumerate().zip(widths) {
        let mut next = vec![0.0; layer.states_after * width];
        for step in &layer.steps {
            let sums = &mut next[step.to * width..][step.mines..width];
            let weights = &forward[index][step.from * layer.width..][..layer.width];
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * step.ways);
        }
        forward.push(next);
    }
    let mut backward: Vec<_> = (0..=mines).map(|laid| f64::from(laid == mines)).collect();
    let mut width = mines + 1;
    for ((layer, group), before) in layers.iter().zip(&mut groups).zip(&forward).rev() {
        let mut previous = vec![0.0; before.len()];
        for step in &layer.steps {
            let onward = &backward[step.to * width..][step.mines..width];
            let row = step.from * layer.width..(step.from + 1) * layer.width;
            let mut through = 0.0;
            for ((sum, weight), rest) in
                previous[row.clone()].iter_mut().zip(&before[row]).zip(onward)
            {
                *sum += rest * step.ways;
                through += weight * rest;
            }
            group.mined += through * step.ways * step.mines as f64;
            group.clear += through * step.ways * (group.cells.len() - step.mines) as f64;
        }
        (backward, width) = (previous, layer.width);
    }
    let states = layers.iter().map(|layer| layer.states_after).sum();
    Some(Count { layouts: backward[0], groups, states })
}

/// In ascending order. `None` if there are too many cells, or the clues are too entangled.
pub fn list(unknown: Cells, clues: &[Clue], mines: usize) -> Option<Vec<Layout>> {
    let cells: Vec<_> = unknown.iter().collect();
    if cells.len() >= Layout::BITS as usize {
        return None;
    }
    let groups = group(unknown, clues);
    let layers = link(&groups, clues, mines)?;
    // By layer and state before it, a bit for each number of mines that can lead there.
    let mut reached = vec![vec![1_u64]];
    for (index, layer) in layers.iter().enumerate() {
        let mut next = vec![0; layer.states_after];
        layer.steps.iter().for_each(|it| next[it.to] |= reached[index][it.from] << it.mines);
        reached.push(next);
    }
    // Going backwards, only what the earlier groups can complete is kept.
    let mut partial: Vec<(usize, Layout)> = vec![(0, 0)];
    for ((layer, group), reached) in layers.iter().zip(&groups).zip(&reached).rev() {
        let bit = |cell| 1 << cells.partition_point(|other| other < cell);
        let bits: Vec<Layout> = group.cells.iter().map(bit).collect();
        for (state, layout) in std::mem::take(&mut partial) {
            for step in layer.steps.iter().filter(|step| step.to == state) {
                let rest = mines.checked_sub(layout.count_ones() as usize + step.mines);
                if rest.is_some_and(|rest| reached[step.from] >> rest & 1 == 1) {
                    choose(&bits, step.mines, layout, &mut |more| partial.push((step.from, more)));
                }
            }
        }
    }
    let mut layouts: Vec<_> = partial.into_iter().map(|(_, layout)| layout).collect();
    layouts.sort_unstable();
    Some(layouts)
}

/// Each way to add so many of these bits to a layout.
fn choose(bits: &[Layout], count: usize, layout: Layout, found: &mut impl FnMut(Layout)) {
    let Some(fewer) = count.checked_sub(1) else { return found(layout) };
    for first in 0..bits.len() - fewer {
        choose(&bits[first + 1..], fewer, layout | bits[first], found);
    }
}

/// The cells that no clue touches come last, so that the rows of weights stay short until then.
fn group(mut unknown: Cells, clues: &[Clue]) -> Vec<Group> {
    let mut touching: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    for (index, clue) in clues.iter().enumerate() {
        clue.cells.iter().for_each(|&cell| touching.entry(cell).or_default().push(index));
    }
    let mut alike: BTreeMap<Vec<usize>, Vec<Cell>> = BTreeMap::new();
    for (cell, clues) in touching {
        unknown.remove(cell);
        alike.entry(clues).or_default().push(cell);
    }
    let group = |(clues, cells)| Group { cells, clues, mined: 0.0, clear: 0.0 };
    let mut groups = in_order(alike.into_iter().map(group).collect(), clues);
    groups.push(group((Vec::new(), unknown.iter().collect())));
    groups
}

/// Greedily keeps few clues half filled, since the states multiply with them.
fn in_order(mut groups: Vec<Group>, clues: &[Clue]) -> Vec<Group> {
    let mut filled = vec![0; clues.len()];
    for done in 0..groups.len() {
        let cost = |group: &Group| {
            let (mut begun, mut finished) = (0, 0);
            for &clue in &group.clues {
                begun += i32::from(filled[clue] == 0);
                finished += i32::from(filled[clue] + group.cells.len() == clues[clue].cells.len());
            }
            (begun == group.clues.len() as i32, begun - finished)
        };
        let next = (done..groups.len()).min_by_key(|&index| cost(&groups[index])).unwrap_or(done);
        groups[done..=next].rotate_right(1);
        groups[done].clues.iter().for_each(|&clue| filled[clue] += groups[done].cells.len());
    }
    groups
}

fn link(groups: &[Group], clues: &[Clue], mines: usize) -> Option<Vec<Layer>> {
    let mut room: Vec<usize> = clues.iter().map(|clue| clue.cells.len()).collect();
    let mut shifts = vec![0; clues.len()];
    let mut free: Vec<u32> = (0..SLOTS).map(|slot| 4 * slot).collect();
    let mut allowance = MOST_STATES.min(MOST_WEIGHTS / (mines + 1));
    let mut states: Vec<State> = vec![0];
    let (mut layers, mut width) = (Vec::with_capacity(groups.len()), 1);
    for group in groups {
        let size = group.cells.len();
        for &clue in &group.clues {
            if room[clue] == clues[clue].cells.len() {
                shifts[clue] = free.pop()?;
            }
            room[clue] -= size;
        }
        let fill = |state: State, laid: usize| {
            group.clues.iter().try_fold(state, |state, &clue| {
                let has = (state >> shifts[clue] & 0xf) as usize + laid;
                let lacks = usize::from(clues[clue].need).checked_sub(has)?;
                let kept = if room[clue] == 0 { 0 } else { has as State };
                (lacks <= room[clue])
                    .then_some(state & !(0xf << shifts[clue]) | kept << shifts[clue])
            })
        };
        let (mut next, mut places, mut steps) = (Vec::new(), BTreeMap::new(), Vec::new());
        for (from, &state) in states.iter().enumerate() {
            let mut ways = 1.0;
            for laid in 0..=size.min(mines) {
                if let Some(state) = fill(state, laid) {
                    let to = *places.entry(state).or_insert_with(|| {
                        next.push(state);
                        next.len() - 1
                    });
                    steps.push(Step { from, to, mines: laid, ways });
                }
                ways *= (size - laid) as f64 / (laid + 1) as f64;
            }
        }
        free.extend(group.clues.iter().filter(|&&clue| room[clue] == 0).map(|&clue| shifts[clue]));
        allowance = allowance.checked_sub(next.len())?;
        let most = steps.iter().map(|step| step.mines).max().unwrap_or(0);
        layers.push(Layer { steps, states_after: next.len(), width });
        (states, width) = (next, (width + most).min(mines + 1));
    }
    Some(layers)
}
