//! What a stone would make on a free point: a shape on each line, and a threat from all four.

use std::sync::OnceLock;

use crate::games::gomoku::board::Line;
use crate::games::gomoku::rule::Goal;

/// Each is named for what one more stone makes of it: a `Three` becomes an `OpenFour`, a
/// `ClosedThree` only a `Four`. The wide ones can do so in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Dead,
    One,
    ClosedTwo,
    Two,
    WideTwo,
    ClosedThree,
    Three,
    WideThree,
    Four,
    OpenFour,
    /// Such as `X.XXX.X`.
    TwoFours,
    Five,
    Overline,
}

/// The digits of a line's key, which is its ten points as a number in base 3. Free is 0.
pub const BLOCKED: u16 = 1;
pub const OWN: u16 = 2;
const KEYS: u16 = 3_u16.pow(10);

/// The place value, in a key, of the point this many steps along the line.
pub const fn place_value(steps: i8) -> u16 {
    3_u16.pow(if steps < 0 { steps + 5 } else { steps + 4 } as u32)
}

impl Shape {
    pub const ALL: [Self; 13] = [
        Self::Dead,
        Self::One,
        Self::ClosedTwo,
        Self::Two,
        Self::WideTwo,
        Self::ClosedThree,
        Self::Three,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::TwoFours,
        Self::Five,
        Self::Overline,
    ];

    /// The shape of every line, by key.
    pub fn table(goal: Goal) -> &'static [Self] {
        static TABLES: [OnceLock<Vec<Shape>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[goal as usize].get_or_init(|| {
            let mut table = vec![Self::Dead; usize::from(KEYS)];
            // A stone raises the key, so every extension is known by the time it is needed.
            for key in (0..KEYS).rev() {
                table[usize::from(key)] = Self::of(key, goal, &table);
            }
            table
        })
    }

    fn of(key: u16, goal: Goal, known: &[Self]) -> Self {
        let (mut line, mut leads_to) = (Line::LONE, [0; Self::ALL.len()]);
        for steps in Line::STEPS {
            let value = place_value(steps);
            match key / value % 3 {
                OWN => line.own |= Line::bit(steps),
                BLOCKED => {}
                _ => leads_to[known[usize::from(key + OWN * value)] as usize] += 1,
            }
        }
        let ways =
            |shapes: &[Self]| shapes.iter().map(|&shape| leads_to[shape as usize]).sum::<u8>();
        let threes = ways(&[Self::Three, Self::WideThree]);
        match (ways(&[Self::Five]), ways(&[Self::OpenFour])) {
            _ if goal.is_met(line) => Self::Five,
            _ if line.run() > 5 => Self::Overline,
            (2.., _) if line.run() == 4 => Self::OpenFour,
            (2.., _) => Self::TwoFours,
            (1, _) => Self::Four,
            (0, 2..) => Self::WideThree,
            (0, 1) => Self::Three,
            _ if ways(&[Self::Four, Self::TwoFours]) > 0 => Self::ClosedThree,
            _ if threes > 2 => Self::WideTwo,
            _ if threes > 0 => Self::Two,
            _ if ways(&[Self::ClosedThree]) > 0 => Self::ClosedTwo,
            _ if ways(&[Self::ClosedTwo, Self::Two, Self::WideTwo]) > 0 => Self::One,
            _ => Self::Dead,
        }
    }
}

/// A point's shape in each of the four directions, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..4)
            .fold(vec![Self::default()], |partial, direction| {
                let grown = |shapes: Self| Shape::ALL.map(|shape| shapes.with(direction, shape));
                partial.into_iter().flat_map(grown).collect()
            })
            .into_iter()
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    pub fn each(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| Shape::ALL[self.index() >> shift & 15])
    }
}

/// Threats from the mildest up, apart from `Foul`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// Looks forbidden. Only the rule itself can tell a false double three from a real one.
    Foul,
    /// An open two or a closed three.
    Building,
    Three,
    DoubleThree,
    Four,
    /// A four that also builds on another line.
    FourAndMore,
    FourThree,
    /// Or two fours: either way, there are two points that make five.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    /// `restricted` is for Black in Renju.
    pub fn of(shapes: Shapes, restricted: bool) -> Self {
        let each = shapes.each();
        let count = |from, to| each.iter().filter(|shape| (from..=to).contains(*shape)).count();
        let has = |shape| each.contains(&shape);
        let fours = count(Shape::Four, Shape::TwoFours) + count(Shape::TwoFours, Shape::TwoFours);
        let threes = count(Shape::Three, Shape::WideThree);
        let building = count(Shape::Two, Shape::ClosedThree);
        match (fours, threes) {
            _ if has(Shape::Five) => Self::Five,
            _ if restricted && (fours > 1 || threes > 1 || has(Shape::Overline)) => Self::Foul,
            _ if fours > 1 || has(Shape::OpenFour) => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, 0) if building > 0 => Self::FourAndMore,
            (1, 0) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            (_, 1) => Self::Three,
            _ if building > 0 => Self::Building,
            _ => Self::None,
        }
    }
}
