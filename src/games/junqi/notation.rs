//! Moves, positions and deals as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::battle::Station;
use super::board::Point;
use super::layout::Layout;
use super::layout_text::{self, LAYOUT_WORDS};
use super::piece::{Colour, Piece, Rank};
use crate::rules::{Cell, Dice, Refusal, Typed};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<P = Point> {
    Move(P, P),
    Flip(P),
    /// The lower point first: see [`Action::swap`].
    Swap(P, P),
    Shuffle,
    Layout(Layout),
    Ready,
}

impl<P: Station> Action<P> {
    pub fn swap(one: P, other: P) -> Self {
        Self::Swap(one.min(other), one.max(other))
    }

    pub fn read(typed: &Typed) -> Result<Self, Refusal> {
        if typed.is(&["ready", "done", "准备", "準備", "就绪", "就緒", "完成"]) {
            Ok(Self::Ready)
        } else if typed.is(&["shuffle", "random", "随机", "隨機", "随机布阵", "隨機佈陣"])
        {
            Ok(Self::Shuffle)
        } else if let Some(text) = typed.after(LAYOUT_WORDS) {
            layout_text::read(text.as_str()).map(Self::Layout)
        } else if let Some(rest) = typed.after(&["swap", "交换", "交換", "换", "換"]) {
            points(&rest, P::SWAP_EXAMPLE).map(|[one, other]| Self::swap(one, other))
        } else if let Some(rest) = typed.after(&["flip", "翻开", "翻開", "翻"]) {
            points(&rest, "flip a6").map(|[point]| Self::Flip(point))
        } else if typed.as_str().matches('/').count() == 5 {
            layout_text::read(typed.as_str()).map(Self::Layout)
        } else if let Ok([point]) = points(typed, "") {
            Ok(Self::Flip(point))
        } else {
            points(typed, P::MOVE_EXAMPLE).map(|[from, to]| Self::Move(from, to))
        }
    }
}

fn points<P: Station, const N: usize>(typed: &Typed, example: &str) -> Result<[P; N], Refusal> {
    let off_board = |cell: Cell| Refusal::Illegal(say!(P::OFF_BOARD, point = cell.to_string()));
    let points =
        typed.exactly::<N>(example)?.map(|cell| P::of(cell).ok_or_else(|| off_board(cell)));
    let points: Vec<_> = points.into_iter().collect::<Result<_, _>>()?;
    Ok(std::array::from_fn(|index| points[index]))
}

impl<P: Station> fmt::Display for Action<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(from, to) => write!(f, "{from}-{to}"),
            Self::Flip(point) => write!(f, "flip {point}"),
            Self::Swap(one, other) => write!(f, "swap {one} {other}"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Layout(layout) => write!(f, "layout {layout}"),
            Self::Ready => f.write_str("ready"),
        }
    }
}

/// A position with every piece showing: rows 12 down to 1, then the side to move.
pub struct Diagram {
    pub pieces: [Option<Piece>; Point::COUNT],
    pub to_move: Colour,
}

impl FromStr for Diagram {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let unreadable = || Refusal::Unreadable(say!("junqi-position-unreadable"));
        let (board, to_move) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [board, "r" | "R"] => (board, Colour::Red),
            [board, "b" | "B"] => (board, Colour::Blue),
            _ => return Err(unreadable()),
        };
        if board.split('/').any(|row| row.len() != 5) {
            return Err(unreadable());
        }
        let cell = |code| if code == '.' { Some(None) } else { Piece::from_code(code).map(Some) };
        let cells: Option<Vec<_>> = board.rsplit('/').flat_map(str::chars).map(cell).collect();
        let pieces: [Option<Piece>; Point::COUNT] =
            cells.and_then(|cells| cells.try_into().ok()).ok_or_else(unreadable)?;
        let present = || pieces.iter().flatten();
        let count = |piece| present().filter(|&other| other == piece).count();
        if let Some(&Piece { colour, rank }) = present().find(|p| count(*p) > p.rank.count()) {
            let most = rank.count();
            let excess = say!("junqi-position-excess", colour = colour, rank = rank, most = most);
            return Err(Refusal::Illegal(excess));
        }
        if !present().any(|piece| piece.rank == Rank::Flag) {
            return Err(Refusal::Illegal(say!("junqi-position-flagless")));
        }
        Ok(Self { pieces, to_move })
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, pieces) in self.pieces.chunks(5).enumerate().rev() {
            pieces.iter().try_for_each(|piece| f.write_char(piece.map_or('.', Piece::code)))?;
            f.write_char(if row == 0 { ' ' } else { '/' })?;
        }
        f.write_char(['r', 'b'][self.to_move.index()])
    }
}

/// The 50 pieces of flip mode, for the points from `a1` to `e12` without the camps.
pub struct Deal(pub Vec<Piece>);

impl Deal {
    pub fn draw(dice: &mut Dice) -> Self {
        let mut pieces: Vec<_> = Piece::full_set().collect();
        dice.shuffle(&mut pieces);
        Self(pieces)
    }
}

impl FromStr for Deal {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let pieces: Vec<_> = text.chars().map(Piece::from_code).collect::<Option<_>>().ok_or(())?;
        let mut sorted = pieces.clone();
        sorted.sort_by_key(|piece| (piece.colour.index(), piece.rank));
        if sorted.into_iter().eq(Piece::full_set()) { Ok(Self(pieces)) } else { Err(()) }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_char(piece.code()))
    }
}
