//! Expectimax: the mean over the die, and for each colour the plane that is best for it.

use super::evaluation::{Chances, Evaluation};
use crate::games::aeroplane::board::{Board, Rolled};
use crate::games::aeroplane::track::{Colour, Die, Plane};

/// The best use of the waiting roll, looking up to `rolls` further rolls ahead.
pub fn best(
    board: &Board,
    evaluation: &Evaluation,
    rolls: u32,
    time_is_up: &dyn Fn() -> bool,
) -> Option<Plane> {
    let search = Search { evaluation, time_is_up };
    let deeper_and_deeper = (0..=rolls).map_while(|rolls| search.choose(board, rolls));
    deeper_and_deeper.last().map(|(plane, _)| plane)
}

/// The chances with best play, looking `rolls` rolls ahead past any that is waiting.
pub fn prospects(board: &Board, evaluation: &Evaluation, rolls: u32) -> Chances {
    let search = Search { evaluation, time_is_up: &|| false };
    let chances = match board.waiting() {
        Some(_) => search.choose(board, rolls).map(|(_, chances)| chances),
        None => search.expect(board, rolls),
    };
    chances.expect("time never runs out, and a roll waits only for a plane that can use it")
}

/// The chances once `colour` has brought its last plane in.
pub fn certain(colour: Colour) -> Chances {
    Colour::ALL.map(|other| f32::from(other == colour))
}

/// A search gives `None` when time runs out, which it never does with no rolls to look ahead.
struct Search<'a> {
    evaluation: &'a Evaluation,
    time_is_up: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    fn choose(&self, board: &Board, rolls: u32) -> Option<(Plane, Chances)> {
        let mover = board.mover();
        let mut best: Option<(Plane, Chances)> = None;
        for plane in board.choices() {
            let after = board.after(plane);
            if !after.is_flying(mover) {
                return Some((plane, certain(mover)));
            }
            let chances = self.expect(&after, rolls)?;
            if best.is_none_or(|(_, best)| chances[mover.index()] > best[mover.index()]) {
                best = Some((plane, chances));
            }
        }
        best
    }

    fn expect(&self, board: &Board, rolls: u32) -> Option<Chances> {
        if rolls == 0 {
            return Some(self.evaluation.chances(board));
        }
        if rolls > 1 && (self.time_is_up)() {
            return None;
        }
        let mut mean = [0.0; 4];
        for die in Die::FACES {
            let mut rolled = *board;
            let chances = match rolled.roll(die) {
                Rolled::Waiting => self.choose(&rolled, rolls - 1)?.1,
                Rolled::Useless | Rolled::ThirdSix => self.expect(&rolled, rolls - 1)?,
            };
            mean.iter_mut().zip(chances).for_each(|(mean, chance)| *mean += chance / 6.0);
        }
        Some(mean)
    }
}
