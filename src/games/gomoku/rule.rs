//! What wins under each rule, and what Renju forbids.

use super::board::{Board, Colour, DIRECTIONS, Direction, Line, Point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    #[default]
    Freestyle,
    Standard,
    Renju,
}

/// The rows that win for a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    FiveOrMore,
    ExactlyFive,
}

/// Why Renju forbids Black a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];
    pub const NAMES: [&str; 3] = ["freestyle", "standard", "renju"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn goal(self, colour: Colour) -> Goal {
        match (self, colour) {
            (Self::Freestyle, _) | (Self::Renju, Colour::White) => Goal::FiveOrMore,
            (Self::Standard, _) | (Self::Renju, Colour::Black) => Goal::ExactlyFive,
        }
    }

    /// Whether points can be forbidden to this colour.
    pub fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == Colour::Black
    }

    /// What forbids a stone on a free point, if anything does.
    pub fn foul(self, board: &Board, point: Point, colour: Colour) -> Option<Foul> {
        // Two threes, the smallest foul, take four other stones.
        (self.restricts(colour) && board.crowd(point, colour) >= 4)
            .then(|| black_foul(board, point))?
    }

    /// The stones of every winning row through a stone; empty if there is none.
    pub fn winning_stones(self, board: &Board, point: Point, colour: Colour) -> Vec<Point> {
        let mut stones = Vec::new();
        for direction in DIRECTIONS {
            if self.goal(colour).is_met(board.line(point, direction, colour)) {
                for way in [-1, 1] {
                    let ray = (0..).map(|steps| point.step(direction, steps * way));
                    stones.extend(ray.take_while(|&near| board.stone(near) == Some(colour)));
                }
            }
        }
        stones.sort_unstable();
        stones.dedup();
        stones
    }
}

impl Goal {
    pub fn is_met(self, line: Line) -> bool {
        match self {
            Self::FiveOrMore => line.run() >= 5,
            Self::ExactlyFive => line.run() == 5,
        }
    }

    /// The number of points that would complete a winning row.
    pub fn completions(self, line: Line) -> usize {
        line.extensions().filter(|&(_, longer)| self.is_met(longer)).count()
    }

    /// Four in a row that can be completed at either end.
    pub fn is_open_four(self, line: Line) -> bool {
        line.run() == 4 && self.completions(line) == 2
    }
}

fn black_lines(board: &Board, point: Point) -> [(Direction, Line); 4] {
    DIRECTIONS.map(|direction| (direction, board.line(point, direction, Colour::Black)))
}

fn makes_five(lines: &[(Direction, Line)]) -> bool {
    lines.iter().any(|&(_, line)| Goal::ExactlyFive.is_met(line))
}

fn black_foul(board: &Board, point: Point) -> Option<Foul> {
    const GOAL: Goal = Goal::ExactlyFive;
    let lines = black_lines(board, point);
    if makes_five(&lines) {
        return None;
    }
    if lines.iter().any(|(_, line)| line.run() > 5) {
        return Some(Foul::Overline);
    }
    let crowded = || lines.into_iter().filter(|(_, line)| line.own.count_ones() >= 3);
    let fours = |line| if GOAL.is_open_four(line) { 1 } else { GOAL.completions(line) };
    if crowded().map(|(_, line)| fours(line)).sum::<usize>() >= 2 {
        return Some(Foul::DoubleFour);
    }
    let threes = || crowded().filter(|&(_, line)| openings(line).next().is_some());
    if threes().count() < 2 {
        return None;
    }
    let board = board.with(point, Colour::Black);
    let playable =
        |next| !makes_five(&black_lines(&board, next)) && black_foul(&board, next).is_none();
    let real = threes().filter(|&(direction, line)| {
        openings(line).any(|steps| playable(point.step(direction, steps)))
    });
    (real.count() >= 2).then_some(Foul::DoubleThree)
}

/// The steps to each point that turns a black three into an open four.
fn openings(line: Line) -> impl Iterator<Item = i8> {
    let opens = move |longer| line.run() < 4 && Goal::ExactlyFive.is_open_four(longer);
    line.extensions().filter_map(move |(steps, longer)| opens(longer).then_some(steps))
}
