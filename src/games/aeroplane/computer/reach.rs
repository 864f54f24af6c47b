//! The squares on which each colour could capture with its next roll.

use std::array;
use std::sync::LazyLock;

use crate::games::aeroplane::board::Board;
use crate::games::aeroplane::preset::Preset;
use crate::games::aeroplane::track::{Colour, Die, Plane, Progress, RING};
use crate::games::aeroplane::trip::{Step, Trip};

/// For each face of the die, a set of squares: a bit for each of the ring's, then one for each
/// colour's crossing.
type Hits = [u64; 6];

/// The hits by colour and progress, for a plane with nothing in its way.
static HITS: LazyLock<[Vec<Hits>; 4]> = LazyLock::new(|| {
    Colour::ALL.map(|colour| {
        let route = Progress::HANGAR.0..=Progress::FINISH.0;
        route.map(|at| Die::FACES.map(|die| hits(colour, Progress(at), die))).collect()
    })
});

fn hits(colour: Colour, from: Progress, die: Die) -> u64 {
    if !(Progress::PAD..Progress::ENTRANCE).contains(&from) {
        return 0;
    }
    let alone = [from];
    let fleets = array::from_fn(|index| &alone[..usize::from(index == colour.index())]);
    let mut board = Board::new(Preset::Classic, fleets, colour);
    board.roll(die);
    let trip = Trip::of(&board, Plane { colour, index: 0 });
    let crossed =
        trip.steps.contains(&Step::Flew).then(|| bit(colour.opposite(), Progress::CROSSING));
    let stops = trip.stops().into_iter().filter(|&stop| stop <= Progress::ENTRANCE);
    stops.map(|stop| bit(colour, stop)).chain(crossed).fold(0, |all, bit| all | bit)
}

/// No bit, where a plane cannot be captured.
fn bit(colour: Colour, at: Progress) -> u64 {
    match at.square(colour) {
        Some(square) => 1 << square,
        None => u64::from(at == Progress::CROSSING) << (RING + colour.index()),
    }
}

/// Each colour's hits. Blockades and second rolls are left out of account.
pub struct Reach([Hits; 4]);

impl Reach {
    pub fn of(board: &Board) -> Self {
        let mut reach = [[0; 6]; 4];
        for colour in board.flying() {
            for at in board.fleet(colour) {
                let hits = &HITS[colour.index()][at.index()];
                reach[colour.index()].iter_mut().zip(hits).for_each(|(all, hit)| *all |= hit);
            }
        }
        Self(reach)
    }

    /// The faces with which a rival would capture a plane here, summed over the rivals.
    pub fn rolls_that_hit(&self, colour: Colour, at: Progress) -> usize {
        let bit = bit(colour, at);
        let faces =
            |rival: Colour| self.0[rival.index()].iter().filter(|&hits| hits & bit != 0).count();
        colour.others().into_iter().map(faces).sum()
    }
}
