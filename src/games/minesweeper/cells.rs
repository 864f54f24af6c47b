//! The geometry of a field. A [`Cell`]'s letter is its row from the top, and its number is its
//! column from 1.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use crate::rules::{Cell, Refusal, Typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const LARGEST: Self = Self { width: 30, height: 24 };

    pub fn count(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn whole(self) -> Area {
        let last = Cell { letter: self.height - 1, number: self.width };
        Area { first: Cell { letter: 0, number: 1 }, last }
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.whole().cells()
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.whole().contains(cell)
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.letter) * usize::from(self.width) + usize::from(cell.number) - 1
    }

    pub fn centre(self) -> Cell {
        Cell { letter: self.height / 2, number: self.width / 2 + 1 }
    }

    /// The square that reaches this far around a cell, cut off at the edges.
    pub fn around(self, cell: Cell, reach: u8) -> Area {
        Area {
            first: Cell {
                letter: cell.letter.saturating_sub(reach),
                number: cell.number.saturating_sub(reach).max(1),
            },
            last: Cell {
                letter: (cell.letter + reach).min(self.height - 1),
                number: (cell.number + reach).min(self.width),
            },
        }
    }

    /// An area of the wanted size, as nearly centred on a cell as the edges allow.
    pub fn window(self, centre: Cell, wanted: Self) -> Area {
        let (width, height) = (wanted.width.min(self.width), wanted.height.min(self.height));
        let letter = centre.letter.saturating_sub(height / 2).min(self.height - height);
        let number = centre.number.saturating_sub(width / 2).clamp(1, self.width - width + 1);
        let last = Cell { letter: letter + height - 1, number: number + width - 1 };
        Area { first: Cell { letter, number }, last }
    }
}

/// The square of the distance between two cells.
pub fn distance(from: Cell, to: Cell) -> u32 {
    let (down, across) = (from.letter.abs_diff(to.letter), from.number.abs_diff(to.number));
    u32::from(down).pow(2) + u32::from(across).pow(2)
}

/// A rectangle of cells, from its top left to its bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    pub fn centre(self) -> Cell {
        let Self { first, last } = self;
        Cell {
            letter: first.letter.midpoint(last.letter),
            number: first.number.midpoint(last.number),
        }
    }

    pub fn size(self) -> Size {
        Size {
            width: self.last.number - self.first.number + 1,
            height: self.last.letter - self.first.letter + 1,
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.letter..=self.last.letter).contains(&cell.letter)
            && (self.first.number..=self.last.number).contains(&cell.number)
    }

    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        (self.first.letter..=self.last.letter).map(move |letter| {
            (self.first.number..=self.last.number).map(move |number| Cell { letter, number })
        })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flatten()
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            write!(f, "{}", self.first)
        } else {
            write!(f, "{}–{}", self.first, self.last)
        }
    }
}

/// A set of cells: a word for each row, in which a cell's number is its bit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells([u32; Size::LARGEST.height as usize]);

impl Cells {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.letter)] >> cell.number & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.letter)] |= 1 << cell.number;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.letter)] &= !(1 << cell.number);
    }

    /// Adds those of `among` that are the cell or touch it.
    pub fn insert_around(&mut self, cell: Cell, among: &Self) {
        for row in Self::rows_around(cell) {
            self.0[row] |= among.0[row] & 0b111 << (cell.number - 1);
        }
    }

    /// How many are the cell or touch it.
    pub fn count_around(&self, cell: Cell) -> u8 {
        let count = |row: usize| (self.0[row] >> (cell.number - 1) & 0b111).count_ones() as u8;
        Self::rows_around(cell).map(count).sum()
    }

    fn rows_around(cell: Cell) -> std::ops::Range<usize> {
        cell.letter.saturating_sub(1).into()..(cell.letter + 2).min(Size::LARGEST.height).into()
    }

    /// The cells of this set within three steps of a cell.
    pub fn patch(&self, centre: Cell) -> Patch {
        let row = |line: usize| {
            let row = self.0.get((usize::from(centre.letter) + line).wrapping_sub(3));
            (u64::from(row.copied().unwrap_or(0)) << 3 >> centre.number & 0x7f) << (8 * line)
        };
        Patch { centre, bits: (0..7).map(row).sum() }
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes out the first in reading order.
    pub fn pop(&mut self) -> Option<Cell> {
        let letter = self.0.iter().position(|&row| row != 0)?;
        let cell = Cell { letter: letter as u8, number: self.0[letter].trailing_zeros() as u8 };
        self.remove(cell);
        Some(cell)
    }

    /// The cells in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.pop())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// Cells as a field is logged and pledged: in reading order, with spaces between.
impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl FromStr for Cells {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        const EXAMPLE: &str = "a1 c4";
        let typed = Typed::new(text);
        let check = |cell| {
            Size::LARGEST.contains(cell).then_some(cell).ok_or_else(|| typed.unreadable(EXAMPLE))
        };
        typed.cells(EXAMPLE)?.into_iter().map(check).collect()
    }
}

/// A set of cells within three steps of a centre, in one word, so that two numbers near each
/// other are compared in a few instructions. Patches that are combined share their centre.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    centre: Cell,
    /// Seven rows, eight bits apart.
    bits: u64,
}

impl Patch {
    /// The cells that touch a cell, which is at most two steps from the centre.
    pub fn touching(self, cell: Cell) -> Self {
        const RING: u64 = 0x07_05_07;
        let (down, across) =
            (cell.letter + 2 - self.centre.letter, cell.number + 2 - self.centre.number);
        Self { bits: self.bits & RING << (8 * down + across), ..self }
    }

    pub fn len(self) -> u8 {
        self.bits.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn emptied(self) -> Self {
        Self { bits: 0, ..self }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let bit = (!self.is_empty()).then(|| self.bits.trailing_zeros() as u8)?;
            self.bits &= self.bits - 1;
            let Cell { letter, number } = self.centre;
            Some(Cell { letter: letter + bit / 8 - 3, number: number + bit % 8 - 3 })
        })
    }
}

impl BitAnd for Patch {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { bits: self.bits & other.bits, ..self }
    }
}

impl Sub for Patch {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits, ..self }
    }
}
