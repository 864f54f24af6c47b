//! The network at work on a line of play. It catches up with the stones only when it is asked
//! something, so those of a run of fours cost it nothing.

use super::cells::Cell;
use super::grid::Grid;
use super::lines::Lines;
use super::network::{
    self, CHANNEL_ONE, CHANNELS, Channels, HIDDEN, Network, Recent, TOTAL_SCALE, cues, role,
};
use super::patterns::{REACH, pattern};
use crate::games::gomoku::board::Colour;

/// A value or an appeal of this much multiplies the odds by e.
pub const EDGE: i32 = 256;
/// Keeps an estimate well short of the scores that stand for proofs.
const SUREST: f32 = 32.0;
/// A taste of 1 is worked with as this whole number.
const TASTE_ONE: f32 = 1024.0;

pub struct Evaluator<'a> {
    network: &'a Network,
    /// The stones placed since the start, of which the first `steps.len()` are counted in.
    stones: Vec<(Cell, Colour)>,
    /// From before each stone that is counted in: the totals, and the length of `replaced`.
    steps: Vec<(Channels, usize)>,
    lines: Lines,
    /// Each point's channels, before they are cut off.
    sums: Box<[Channels; Cell::COUNT]>,
    /// These wrap, and are read as unsigned.
    totals: Channels,
    replaced: Vec<Channels>,
    replaced_at: Vec<Cell>,
}

/// What the network makes of one position.
pub struct Opinion {
    /// The mover's prospects.
    pub value: i32,
    hidden: [f32; HIDDEN],
}

impl<'a> Evaluator<'a> {
    pub fn new(grid: &Grid, network: &'a Network) -> Self {
        let (board, lines) = (&grid.board, grid.lines().clone());
        let bias = Channels(Colour::BOTH.map(|colour| network.biases[role(grid.rule, colour)]));
        let (mut sums, mut totals) = (vec![Channels::ZERO; Cell::COUNT], Channels::ZERO);
        for point in board.points().filter(|&point| board.is_free(point)) {
            let rows = lines.through(point).map(|line| &network.rows[pattern(line.window(0))]);
            let sum = rows.into_iter().fold(bias, Channels::plus);
            sums[Cell::from(point).index()] = sum;
            totals = totals.plus(&sum.cut_off());
        }
        Self {
            network,
            stones: Vec::new(),
            steps: Vec::new(),
            lines,
            sums: sums.try_into().expect("the length fits"),
            totals,
            replaced: Vec::new(),
            replaced_at: Vec::new(),
        }
    }

    pub fn place(&mut self, cell: Cell, colour: Colour) {
        self.stones.push((cell, colour));
    }

    /// Takes back the latest [`Evaluator::place`].
    pub fn lift(&mut self) {
        let (cell, colour) = self.stones.pop().expect("a stone was placed");
        if self.steps.len() > self.stones.len()
            && let Some((totals, length)) = self.steps.pop()
        {
            self.totals = totals;
            self.lines.toggle(cell.point(), colour);
            for (near, sum) in self.replaced_at[length..].iter().zip(&self.replaced[length..]) {
                self.sums[near.index()] = *sum;
            }
            self.replaced.truncate(length);
            self.replaced_at.truncate(length);
        }
    }

    fn catch_up(&mut self) {
        while let Some(&(cell, colour)) = self.stones.get(self.steps.len()) {
            self.steps.push((self.totals, self.replaced.len()));
            let mut totals = self.totals.minus(&self.sums[cell.index()].cut_off());
            let (rows, before) = (&self.network.rows, self.lines.through(cell.point()));
            self.lines.toggle(cell.point(), colour);
            for (axis, line) in self.lines.through(cell.point()).into_iter().enumerate() {
                for steps in line.free_within(REACH as i16) {
                    let near = cell.offset(steps * Cell::STRIDES[axis]);
                    let old = self.sums[near.index()];
                    let new = old
                        .minus(&rows[pattern(before[axis].window(steps))])
                        .plus(&rows[pattern(line.window(steps))]);
                    self.sums[near.index()] = new;
                    totals = totals.minus(&old.cut_off()).plus(&new.cut_off());
                    self.replaced.push(old);
                    self.replaced_at.push(near);
                }
            }
            self.totals = totals;
        }
    }

    /// `grid` has the same stones.
    pub fn opinion(&mut self, grid: &Grid) -> Opinion {
        self.catch_up();
        let mut inputs = network::inputs(grid);
        for (inputs, colour) in inputs.chunks_mut(CHANNELS).zip([grid.mover, grid.mover.other()]) {
            for (input, total) in inputs.iter_mut().zip(self.totals.0[colour as usize]) {
                *input = f32::from(total as u16) * (TOTAL_SCALE / CHANNEL_ONE);
            }
        }
        let hidden = self.network.head.hidden(&inputs);
        let value = self.network.head.value(&hidden).clamp(-SUREST, SUREST);
        Opinion { value: (value * EDGE as f32) as i32, hidden }
    }

    /// Tells how likely a free cell is to be the mover's best. `opinion` is of this position.
    pub fn appeal(&self, grid: &Grid, opinion: &Opinion) -> impl Fn(Cell) -> i32 {
        let (head, is_pressed) = (&self.network.head, grid.is_pressed());
        let mut taste = Channels::ZERO;
        for (whole, taste) in taste.0.as_flattened_mut().iter_mut().zip(head.taste(&opinion.hidden))
        {
            *whole = (taste * TASTE_ONE) as i16;
        }
        taste.0.swap(0, grid.mover as usize);
        let recent: Recent =
            [0, 1].map(|age| self.stones.iter().rev().nth(age).map(|&(cell, _)| cell));
        move |cell| {
            let liking = self.sums[cell.index()].liking(&taste);
            let cues: f32 =
                cues(grid, cell, is_pressed, recent).iter().map(|&cue| head.cues[cue]).sum();
            ((liking as f32 / (CHANNEL_ONE * TASTE_ONE) + cues) * EDGE as f32) as i32
        }
    }
}
