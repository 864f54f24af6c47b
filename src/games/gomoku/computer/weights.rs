//! The fitted numbers: what a point's shapes add to a position, and to the appeal of playing there.

use std::fmt;
use std::sync::LazyLock;

use super::shapes::{Shape, Shapes, Threat};

/// A weight of this much multiplies the odds by e.
pub const UNIT: i32 = 1024;

const GRADES: usize = Shape::OpenFour as usize + 1;
/// Each threat, each shape, and each pair of shapes that cross.
pub const FEATURES: usize = Threat::COUNT + GRADES + GRADES * (GRADES + 1) / 2;

pub static FITTED: LazyLock<Judgement> = LazyLock::new(|| Judgement::new(&Weights::fitted()));

/// The features of a free point for one colour. Some come more than once, and a point far from
/// that colour's stones has none, so that the size of the board does not matter.
pub fn features(shapes: Shapes, restricted: bool) -> Vec<usize> {
    let threat = Threat::of(shapes, restricted);
    let mut features = Vec::from_iter((threat != Threat::None).then_some(threat as usize));
    if threat != Threat::Foul {
        let grade = |shape| match shape {
            Shape::Overline => Shape::Dead as usize,
            _ => Shape::OpenFour.min(shape) as usize,
        };
        let mut grades = shapes.each().map(grade);
        grades.sort_unstable();
        for (index, &high) in
            grades.iter().enumerate().filter(|(_, high)| **high > Shape::One as usize)
        {
            let pairs = Threat::COUNT + GRADES + high * (high + 1) / 2;
            features.push(Threat::COUNT + high);
            features.extend(grades[..index].iter().map(|low| pairs + low));
        }
    }
    features
}

/// Each list holds the features of the side to move, then those of the other side.
pub struct Weights {
    /// Summed over all free points, the odds that the side to move wins. Ends with the worth of
    /// having the move.
    pub value: Vec<i32>,
    /// Summed for one point, the odds that it is the best move.
    pub appeal: Vec<i32>,
}

impl Weights {
    pub fn fitted() -> Self {
        let mut lists = include_str!("../../../../assets/gomoku/weights.txt").lines().map(|line| {
            line.split(' ').map(|weight| weight.parse().expect("weights are numbers")).collect()
        });
        let mut next = || lists.next().expect("there are two lines of weights");
        Self { value: next(), appeal: next() }
    }
}

/// The text of `weights.txt`.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [&self.value, &self.appeal].into_iter().try_for_each(|list| {
            writeln!(f, "{}", list.iter().map(i32::to_string).collect::<Vec<_>>().join(" "))
        })
    }
}

/// The weights of one point's features, summed: when its colour is to move, and when it is not.
#[derive(Clone, Copy, Default)]
pub struct Worth {
    pub threat: Threat,
    pub value: [i16; 2],
    pub appeal: [i16; 2],
}

/// [`Weights`] worked out for all shapes in advance.
pub struct Judgement {
    /// The worths for a free and for a restricted colour, by [`Shapes::index`].
    worths: [Vec<Worth>; 2],
    pub tempo: i32,
}

impl Judgement {
    pub fn new(weights: &Weights) -> Self {
        let table = |restricted| {
            let mut worths = vec![Worth::default(); 1 << 16];
            for shapes in Shapes::all() {
                let features = features(shapes, restricted);
                let sums = |list: &[i32]| {
                    [0, FEATURES].map(|side| {
                        let sum: i32 = features.iter().map(|feature| list[side + feature]).sum();
                        sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16
                    })
                };
                worths[shapes.index()] = Worth {
                    threat: Threat::of(shapes, restricted),
                    value: sums(&weights.value),
                    appeal: sums(&weights.appeal),
                };
            }
            worths
        };
        Self { worths: [false, true].map(table), tempo: weights.value[2 * FEATURES] }
    }

    pub fn worths(&self, restricted: bool) -> &[Worth] {
        &self.worths[usize::from(restricted)]
    }
}
