//! Solvers that share nothing with the games: arrays, loops and no cleverness. They read the games'
//! notation and position texts.

/// A cell's name as its letter and its number, both from 0.
fn coordinates(name: &str) -> (i32, i32) {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
}

fn name(letter: i32, number: i32) -> String {
    format!("{}{}", char::from(b'a' + u8::try_from(letter).unwrap()), number + 1)
}

fn index(number: i32) -> usize {
    usize::try_from(number).unwrap()
}

const AROUND: [(i32, i32); 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

/// The mover's discs are 1 and the other side's -1.
#[derive(Clone, Copy)]
pub struct Reversi([i8; 64]);

impl Reversi {
    pub fn read(text: &str) -> Self {
        let (signs, mover) = (text.as_bytes(), text.as_bytes()[65]);
        Self(std::array::from_fn(|at| {
            i8::from(signs[at] != b'-') * if signs[at] == mover { 1 } else { -1 }
        }))
    }

    fn at(&self, x: i32, y: i32) -> i8 {
        if (0..8).contains(&x) && (0..8).contains(&y) { self.0[index(8 * y + x)] } else { 0 }
    }

    fn passed(&self) -> Self {
        Self(self.0.map(|disc| -disc))
    }

    fn after(&self, x: i32, y: i32) -> Option<Self> {
        let mut next = None;
        for (dx, dy) in AROUND {
            let run = (1..9).find(|step| self.at(x + dx * step, y + dy * step) != -1).unwrap();
            if run > 1 && self.at(x + dx * run, y + dy * run) == 1 {
                for step in 0..run {
                    next.get_or_insert(*self).0[index(8 * (y + dy * step) + x + dx * step)] = 1;
                }
            }
        }
        next.map(|next: Self| next.passed())
    }

    fn moves(&self) -> impl Iterator<Item = (i32, Self)> {
        let empty = (0..64).filter(|&at| self.0[index(at)] == 0);
        empty.filter_map(|at| Some((at, self.after(at % 8, at / 8)?)))
    }

    fn value(&self, mut alpha: i32, beta: i32, passed: bool) -> i32 {
        let mut moved = false;
        for (_, next) in self.moves() {
            moved = true;
            alpha = alpha.max(-next.value(-beta, -alpha, false));
            if alpha >= beta {
                break;
            }
        }
        let lead: i32 = self.0.iter().map(|&disc| i32::from(disc)).sum();
        match (moved, passed) {
            (true, _) => alpha,
            (false, false) => -self.passed().value(-beta, -alpha, true),
            (false, true) => {
                lead + lead.signum() * self.0.iter().map(|&disc| i32::from(disc == 0)).sum::<i32>()
            }
        }
    }

    /// Each move with its final margin, exact as far as `reach` either way.
    pub fn margins(&self, reach: i32) -> Vec<(String, i32)> {
        let margin =
            |(at, next): (i32, Self)| (name(at % 8, at / 8), -next.value(-reach, reach, false));
        self.moves().map(margin).collect()
    }
}

/// Freestyle on 15 lines. The mover's stones are 1 and the other side's -1.
#[derive(Clone, Copy)]
pub struct Gomoku([i8; 225]);

impl Gomoku {
    pub fn of<'a>(moves: impl IntoIterator<Item = &'a str>) -> Self {
        moves.into_iter().fold(Self([0; 225]), Self::after)
    }

    pub fn after(mut self, point: &str) -> Self {
        let (x, y) = coordinates(point);
        assert_eq!(std::mem::replace(&mut self.0[index(15 * y + x)], 1), 0, "{point} is taken");
        self.passed()
    }

    pub fn passed(self) -> Self {
        Self(self.0.map(|stone| -stone))
    }

    /// The free points of every row of five that holds this many of the mover's stones and no other.
    fn completing(&self, stones: i8) -> Vec<String> {
        let mut points = Vec::new();
        for (x, y) in (0..225).map(|at| (at % 15, at / 15)) {
            for (dx, dy) in &AROUND[..4] {
                if !(0..15).contains(&(x + 4 * dx)) || !(0..15).contains(&(y + 4 * dy)) {
                    continue;
                }
                let row = [0, 1, 2, 3, 4].map(|step| 15 * (y + step * dy) + x + step * dx);
                let held = row.map(|at| self.0[index(at)]);
                if held.iter().sum::<i8>() == stones && !held.contains(&-1) {
                    let free = row.into_iter().filter(|&at| self.0[index(at)] == 0);
                    points.extend(free.map(|at| name(at % 15, at / 15)));
                }
            }
        }
        points.sort();
        points.dedup();
        points
    }

    /// Where the mover makes five.
    pub fn fives(&self) -> Vec<String> {
        self.completing(4)
    }

    /// The first moves of the wins by fours in at most this many moves, the five included.
    pub fn wins(&self, moves: u8) -> Vec<String> {
        let fives = self.fives();
        if !fives.is_empty() || moves < 2 {
            return fives;
        }
        let wins = |four: &String| {
            let defender = self.after(four);
            let block = &defender.passed().fives()[0];
            defender.fives().is_empty() && !defender.after(block).wins(moves - 1).is_empty()
        };
        self.completing(3).into_iter().filter(wins).collect()
    }
}

/// What a player sees of a Minesweeper position's text.
pub struct Minesweeper {
    closed: Vec<(i32, i32)>,
    /// Each number, with its closed neighbours by their places in `closed`.
    clues: Vec<(usize, Vec<usize>)>,
    mines: usize,
}

impl Minesweeper {
    pub fn read(text: &str) -> Self {
        let rows = (0..).zip(text.split('/'));
        let cells: Vec<_> = rows
            .flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, sign)| (y, x, sign)))
            .collect();
        let (open, closed): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|cell| cell.2.is_ascii_digit());
        let closed: Vec<(i32, i32)> = closed.into_iter().map(|(y, x, _)| (y, x)).collect();
        let clue = |(y, x, sign): (i32, i32, u8)| {
            let near = AROUND
                .iter()
                .filter_map(|(dy, dx)| closed.iter().position(|&cell| cell == (y + dy, x + dx)));
            (usize::from(sign - b'0'), near.collect())
        };
        Self {
            clues: open.into_iter().map(clue).collect(),
            closed,
            mines: text.matches('*').count(),
        }
    }

    /// Whether the cells still open to choice can be filled so that all the numbers are right.
    fn fits(&self, layout: &mut [Option<bool>]) -> bool {
        let count =
            |cells: &[usize], state| cells.iter().filter(|&&cell| layout[cell] == state).count();
        let mut next: Option<(usize, usize)> = None;
        for (number, cells) in &self.clues {
            let (mines, free) = (count(cells, Some(true)), count(cells, None));
            if mines > *number || mines + free < *number {
                return false;
            }
            let cell = cells.iter().find(|&&cell| layout[cell].is_none());
            next = next.into_iter().chain(cell.map(|&cell| (free, cell))).min();
        }
        let total = |state| layout.iter().filter(|&&cell| cell == state).count();
        if !(total(Some(true))..=total(Some(true)) + total(None)).contains(&self.mines) {
            return false;
        }
        let Some((_, cell)) = next else { return true };
        let fits = [false, true].into_iter().any(|mine| {
            layout[cell] = Some(mine);
            self.fits(layout)
        });
        layout[cell] = None;
        fits
    }

    /// The closed cells that hold a mine in no layout.
    pub fn safe(&self) -> Vec<String> {
        let is_safe = |&cell: &usize| {
            let mut layout = vec![None; self.closed.len()];
            layout[cell] = Some(true);
            !self.fits(&mut layout)
        };
        let safe = (0..self.closed.len()).filter(is_safe);
        safe.map(|cell| name(self.closed[cell].0, self.closed[cell].1)).collect()
    }
}
