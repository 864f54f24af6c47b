//! Moves and positions as text.

use std::fmt;

use super::cells::{Cells, Size};
use super::field::Field;
use crate::rules::{Cell, Refusal, Typed, normalise};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// A closed cell, or the neighbours of an open one.
    Open,
    Flag,
    Unflag,
    Bomb,
}

impl Verb {
    pub const ALL: [Self; 4] = [Self::Open, Self::Flag, Self::Unflag, Self::Bomb];

    /// The first is the one that is written. A word comes before any that it begins with.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Open => &[
                "open", "dig", "chord", "reveal", "打开", "打開", "翻开", "翻開", "点开", "點開",
                "挖开", "挖開", "开", "開", "挖",
            ],
            Self::Flag => &["flag", "mark", "🚩", "插旗", "标记", "標記", "标雷", "標雷", "旗"],
            Self::Unflag => {
                &["unflag", "unmark", "拔旗", "撤旗", "取消插旗", "取消标记", "取消標記", "取消"]
            }
            Self::Bomb => &["bomb", "💣", "炸弹", "炸彈", "轰炸", "轟炸", "炸"],
        }
    }

    pub fn word(self) -> &'static str {
        self.words()[0]
    }

    pub fn at(self, cell: Cell) -> Action {
        Action { verb: self, cells: vec![cell] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub verb: Verb,
    /// The cells in the order written. Never empty.
    pub cells: Vec<Cell>,
}

impl Action {
    pub fn read(typed: &Typed) -> Result<Self, Refusal> {
        let spoken =
            Verb::ALL.into_iter().find_map(|verb| Some((verb, typed.after(verb.words())?)));
        let Some((verb, rest)) = spoken else {
            return Ok(Self { verb: Verb::Open, cells: typed.cells("c4")? });
        };
        let example = verb.at(Cell { letter: 2, number: 4 }).to_string();
        if rest.as_str().is_empty() {
            return Err(typed.unreadable(&example));
        }
        Ok(Self { verb, cells: rest.cells(&example)? })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = (self.verb != Verb::Open).then(|| self.verb.word().to_owned());
        let words: Vec<_> =
            verb.into_iter().chain(self.cells.iter().map(Cell::to_string)).collect();
        f.write_str(&words.join(" "))
    }
}

/// Rows joined by `/`: `*` any mine, `.` closed, a digit open.
pub fn write_position(field: &Field, open: &Cells) -> String {
    let sign = |cell| match cell {
        _ if field.mines.contains(cell) => '*',
        _ if open.contains(cell) => char::from(b'0' + field.number(cell)),
        _ => '.',
    };
    let rows: Vec<String> = field.size.whole().rows().map(|row| row.map(sign).collect()).collect();
    rows.join("/")
}

/// The field and its open cells. A position may be smaller or denser than a table's field.
pub fn read_position(text: &str) -> Result<(Field, Cells), Refusal> {
    let text = normalise(text).replace(' ', "");
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let width = rows[0].len();
    let sound = |row: &&[u8]| {
        row.len() == width && row.iter().all(|sign| matches!(sign, b'*' | b'.' | b'0'..=b'8'))
    };
    let fits = (1..=Size::LARGEST.width.into()).contains(&width)
        && rows.len() <= Size::LARGEST.height.into();
    if !fits || !rows.iter().all(sound) {
        return Err(Refusal::Unreadable(say!("minesweeper-position-unreadable")));
    }
    let size = Size { width: width as u8, height: rows.len() as u8 };
    let signs = rows.concat();
    let sign = |cell| signs[size.index(cell)];
    let field = Field { size, mines: size.cells().filter(|&cell| sign(cell) == b'*').collect() };
    let open: Cells = size.cells().filter(|&cell| sign(cell).is_ascii_digit()).collect();
    match open.iter().find(|&cell| sign(cell) != b'0' + field.number(cell)) {
        Some(cell) => Err(Refusal::Illegal(say!(
            "minesweeper-position-number",
            cell = cell.to_string(),
            number = field.number(cell)
        ))),
        None => Ok((field, open)),
    }
}
