//! What the threats on the board settle without a search, and the moves that they leave.

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::shapes::Threat;

/// The mover's lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// Playing here wins within this many moves of both sides.
    Won(Cell, i32),
    /// The opponent makes five next, here or elsewhere.
    Lost(Cell),
    /// A four must be blocked here.
    Forced(Cell),
    /// The opponent is about to make an open four here.
    Pressed(Cell),
    Quiet,
}

impl Situation {
    pub fn danger(self) -> Option<Cell> {
        if let Self::Pressed(danger) = self { Some(danger) } else { None }
    }
}

impl Grid {
    pub fn situation(&self) -> Situation {
        let (own, other) = (self.mover, self.mover.other());
        if let Some(five) = self.first(own, Threat::Five) {
            return Situation::Won(five, 1);
        }
        if let Some(five) = self.first(other, Threat::Five) {
            let stoppable = self.count(other, Threat::Five) == 1 && self.allows(five);
            return if stoppable { Situation::Forced(five) } else { Situation::Lost(five) };
        }
        if let Some(four) = self.first(own, Threat::OpenFour) {
            return Situation::Won(four, 3);
        }
        // A fork wins unless fours can interrupt it, or its follow-up may be forbidden.
        let fork =
            self.first(own, Threat::FourThree).or_else(|| self.first(own, Threat::DoubleThree));
        if let Some(fork) = fork.filter(|_| !self.has_four(other) && !self.rule.restricts(own)) {
            return Situation::Won(fork, 5);
        }
        self.first(other, Threat::OpenFour).map_or(Situation::Quiet, Situation::Pressed)
    }

    /// Whether the opponent is about to make an open four.
    pub fn is_pressed(&self) -> bool {
        self.has(self.mover.other(), Threat::OpenFour)
    }

    /// The cells that may stop an open four at `danger`: each is one where the opponent would
    /// make a four, in line with it.
    pub fn defences(&self, danger: Cell) -> impl Iterator<Item = Cell> + use<> {
        let other = self.mover.other();
        let fours = self.at_least(other, Threat::Four) | self.cells(other, Threat::Foul);
        fours.filter(move |cell| cell.is_in_line_with(danger))
    }

    /// The allowed moves that are worth a look. `danger` is that of [`Situation::Pressed`], which
    /// leaves only defences and fours.
    pub fn likely_moves(&self, danger: Option<Cell>) -> Cells {
        let (own, other) = (self.mover, self.mover.other());
        let mut cells = match danger {
            Some(danger) => {
                let mut cells = self.at_least(own, Threat::Four);
                let is_new = |&cell: &Cell| self.threat(cell, own) < Threat::Four;
                self.defences(danger).filter(is_new).for_each(|cell| cells.toggle(cell));
                cells
            }
            None => self.at_least(own, Threat::Foul) | &self.at_least(other, Threat::Foul),
        };
        if self.has(own, Threat::Foul) {
            let forbidden = cells.clone().filter(|&cell| !self.allows(cell));
            forbidden.for_each(|cell| cells.toggle(cell));
        }
        cells
    }

    /// The likely moves, or failing that all that are allowed.
    pub fn moves(&self, danger: Option<Cell>) -> Vec<Cell> {
        let mut moves: Vec<_> = self.likely_moves(danger).collect();
        if moves.is_empty() {
            moves.extend(self.at_least(self.mover, Threat::None).filter(|&cell| self.allows(cell)));
        }
        moves
    }
}
