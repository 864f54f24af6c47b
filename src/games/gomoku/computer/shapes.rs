//! What a stone would make on a free point: a shape on each line, and a threat from all four.

use std::sync::OnceLock;

use super::lines::{Content, Window};
use crate::games::gomoku::board::{Colour, Line};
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

/// For one colour, a ray is its points up to the first that is neither free nor its own: a bit for
/// each, set for its own and the nearest lowest, and one more bit set above those.
const RAYS: usize = 64;

/// By colour, the ray that a side's bits stand for.
static RAY_BY_BITS: [[[u8; 2]; 1024]; 2] = {
    let (mut rays, mut index) = ([[[1; 2]; 1024]; 2], 0);
    while index < 4096 {
        let (side, bits, colour, mut steps) = (index / 2048, index / 2 % 1024, index % 2, 5);
        while steps > 0 {
            let beyond = rays[side][bits][colour];
            rays[side][bits][colour] = match (Window::content(bits, 5, side, steps), colour) {
                (Content::Free, _) => 2 * beyond,
                (Content::Black, 0) | (Content::White, 1) => 2 * beyond + 1,
                _ => 1,
            };
            steps -= 1;
        }
        index += 1;
    }
    rays
};

/// By the ray behind and the ray ahead.
pub type ShapeTable = [[Shape; RAYS]; RAYS];
/// By [`Shapes::index`].
pub type ThreatTable = [Threat; 1 << 16];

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

    pub fn table(goal: Goal) -> &'static ShapeTable {
        static TABLES: [OnceLock<ShapeTable>; 2] = [const { OnceLock::new() }; 2];
        TABLES[goal as usize].get_or_init(|| {
            let mut table = [[Self::Dead; RAYS]; RAYS];
            // A stone raises a ray's number, so every extension is known by the time it is needed.
            for behind in (1..RAYS).rev() {
                for ahead in (1..RAYS).rev() {
                    table[behind][ahead] = Self::of([behind, ahead], goal, &table);
                }
            }
            table
        })
    }

    /// What the colour would make at the middle of a window.
    pub fn at(window: Window, colour: Colour, table: &ShapeTable) -> Self {
        let bits = window.rays(5);
        let ray = |side: usize| usize::from(RAY_BY_BITS[side][bits[side]][colour as usize]) % RAYS;
        table[ray(0)][ray(1)]
    }

    fn of(rays: [usize; 2], goal: Goal, known: &ShapeTable) -> Self {
        let (mut line, mut leads_to) = (Line::LONE, [0; Self::ALL.len()]);
        for steps in Line::STEPS {
            let (side, bit) = (usize::from(steps > 0), 1 << (steps.abs() - 1));
            let mut longer = rays;
            longer[side] |= bit;
            match () {
                () if 2 * bit > rays[side] => {}
                () if longer == rays => line.own |= Line::bit(steps),
                () => leads_to[known[longer[0]][longer[1]] as usize] += 1,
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
    fn all() -> impl Iterator<Item = Self> {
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

    fn each(self) -> [Shape; 4] {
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
    pub fn table(restricted: bool) -> &'static ThreatTable {
        static TABLES: [OnceLock<Box<ThreatTable>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)].get_or_init(|| {
            let mut table = vec![Self::None; 1 << 16];
            Shapes::all().for_each(|shapes| table[shapes.index()] = Self::of(shapes, restricted));
            table.try_into().expect("the length fits")
        })
    }

    fn of(shapes: Shapes, restricted: bool) -> Self {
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
