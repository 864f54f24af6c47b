//! The rules of outflanking, on bitboards.

use super::{Square, Squares};

/// Columns b to g. A line of discs within them cannot run off one side and on at the other.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;

/// The step in square numbers along each of the four kinds of line, with the squares that have
/// a neighbour on both sides along it.
pub(super) const AXES: [(u32, u64); 4] = [
    (1, INNER_COLUMNS),
    (8, INNER_ROWS),
    (7, INNER_COLUMNS & INNER_ROWS),
    (9, INNER_COLUMNS & INNER_ROWS),
];

/// The rays from each square to the edge: four towards higher numbers, then their opposites.
pub(super) static RAYS: [[u64; 8]; 64] = {
    let steps = [(1, 0), (0, 1), (-1, 1), (1, 1), (-1, 0), (0, -1), (1, -1), (-1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut ray = 0;
    while ray < 64 * 8 {
        let (square, (across, down)) = (ray / 8, steps[ray % 8]);
        let (mut column, mut row) = (square as i32 % 8 + across, square as i32 / 8 + down);
        while matches!((column, row), (0..8, 0..8)) {
            rays[square][ray % 8] |= 1 << (row * 8 + column);
            (column, row) = (column + across, row + down);
        }
        ray += 1;
    }
    rays
};

/// The discs as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub own: Squares,
    pub other: Squares,
}

impl Board {
    pub const START: Self = Self { own: Squares(0x08_1000_0000), other: Squares(0x10_0800_0000) };

    pub fn empties(self) -> Squares {
        !(self.own | self.other)
    }

    pub fn moves(self) -> Squares {
        let mut ends = 0;
        for (step, inner) in AXES {
            let other = self.other.0 & inner;
            let pairs = other & (other << step);
            let mut up = other & (self.own.0 << step);
            let mut down = other & (self.own.0 >> step);
            up |= other & (up << step);
            down |= other & (down >> step);
            // Two doubled steps more cover the longest line that can turn, which is six.
            for _ in 0..2 {
                up |= pairs & (up << (2 * step));
                down |= (pairs >> step) & (down >> (2 * step));
            }
            ends |= (up << step) | (down >> step);
        }
        Squares(ends) & self.empties()
    }

    /// The discs that a move to this empty square would turn.
    pub fn flips(self, square: Square) -> Squares {
        let (rising, falling) = RAYS[square.index()].split_at(4);
        let mut flips = 0;
        for ray in rising {
            let stops = ray & !self.other.0;
            let anchor = stops & stops.wrapping_neg() & self.own.0;
            flips |= ray & anchor.saturating_sub(1);
        }
        for ray in falling {
            let stops = ray & !self.other.0;
            let anchor = (1 << (stops | 1).ilog2()) & ray & self.own.0;
            flips |= ray & (anchor.wrapping_neg() << 1);
        }
        Squares(flips)
    }

    /// The board for the other side, after a legal move.
    pub fn play(self, square: Square) -> Self {
        self.turn(square, self.flips(square))
    }

    /// [`Board::play`], for a caller that already has the flips.
    pub fn turn(self, square: Square, flips: Squares) -> Self {
        Self { own: self.other & !flips, other: self.own | flips | square.into() }
    }

    pub fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub fn must_pass(self) -> bool {
        self.moves().is_empty() && !self.pass().moves().is_empty()
    }

    /// The mover's lead if the game ends here: the empty squares go to the winner.
    pub fn margin(self) -> i32 {
        let (own, other) = (self.own.len() as i32, self.other.len() as i32);
        own - other + (own - other).signum() * (64 - own - other)
    }

    /// Discs of the side that has just moved which can never be turned: along each of their
    /// lines there is the edge, another such disc, or no empty square. It may miss a few.
    pub fn stable(self) -> Squares {
        let mut open = [0; 4];
        for square in self.empties().iter() {
            let rays = &RAYS[square.index()];
            for (axis, open) in open.iter_mut().enumerate() {
                *open |= rays[axis] | rays[axis + 4];
            }
        }
        let mut stable = 0;
        loop {
            let mut safe = self.other.0;
            for ((step, inner), open) in AXES.into_iter().zip(open) {
                safe &= !(inner & open) | (stable << step) | (stable >> step);
            }
            if safe == stable {
                return Squares(stable);
            }
            stable = safe;
        }
    }

    /// Well mixed in its high bits.
    pub fn fingerprint(self) -> u64 {
        let own = self.own.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let other = self.other.0.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let mixed = own ^ other.rotate_left(32);
        (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    /// The same for a board however it is turned or mirrored.
    pub fn under_any_symmetry(self) -> String {
        let turned = |symmetry: u8| {
            let image = |square: Square| {
                let mirrored =
                    |line: u8, bit: u8| if symmetry & bit == 0 { line } else { 7 - line };
                let (column, row) = (mirrored(square.column(), 1), mirrored(square.row(), 2));
                if symmetry & 4 == 0 { Square::at(column, row) } else { Square::at(row, column) }
            };
            [self.own, self.other].map(|discs| discs.iter().map(image).collect::<Squares>().0)
        };
        format!("{:x?}", (0..8).map(turned).min())
    }

    /// A pass uses a ply, and a finished game is one leaf at every greater depth.
    pub fn perft(self, depth: u32) -> u64 {
        let moves = self.moves();
        match depth {
            0 => 1,
            1 => moves.len().max(1).into(),
            _ if !moves.is_empty() => {
                moves.iter().map(|square| self.play(square).perft(depth - 1)).sum()
            }
            _ if self.must_pass() => self.pass().perft(depth - 1),
            _ => 1,
        }
    }
}
