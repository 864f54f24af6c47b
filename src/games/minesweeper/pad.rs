//! The controls: a cell near the last move takes one tap, and any other takes three (what to do,
//! the area, the cell).

use std::fmt;

use super::cells::{Area, Size, distance};
use super::notation::{Action, Verb};
use super::plan::Mode;
use super::story::emblem;
use super::view::{BoardView, MinesweeperView, Tile};
use crate::rules::{Cell, Key, Pad, Row, Tap, Tone, Typed};
use crate::words::{Phrase, say};

/// The cells that fit above a row of other controls.
pub const KEYPAD: Size = Size { width: Pad::MOST_BUTTONS as u8, height: Pad::MOST_ROWS as u8 - 1 };
/// [`Verb::Flag`] also lifts flags.
const TOOLS: [Verb; 3] = [Verb::Open, Verb::Flag, Verb::Bomb];
/// How much nearer, in squared steps, a cell counts when it touches an open one.
const EDGE_PULL: u32 = 50;
const MOST_CHORDS: usize = 4;

/// The part of a move tapped so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draft {
    Start,
    /// An area is to be chosen.
    Choose(Verb),
    /// The keypad lies around this cell.
    Zoom(Verb, Cell),
}

impl Draft {
    pub fn read(view: &MinesweeperView, text: &str) -> Self {
        let tool = TOOLS.into_iter().find(|tool| text.starts_with(tool.word()));
        let Some(tool) = tool.filter(|&tool| view.board_in_play().is_some() && view.offers(tool))
        else {
            return Self::Start;
        };
        match Action::read(&Typed::new(text)) {
            _ if text == tool.word() => Self::Choose(tool),
            Ok(Action { cells, .. }) if view.plan.size.contains(cells[0]) => {
                Self::Zoom(tool, cells[0])
            }
            _ => Self::Start,
        }
    }

    fn key(self, label: Phrase) -> Key {
        Key::new(label, Tap::Step(self.to_string()))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => Ok(()),
            Self::Choose(tool) => f.write_str(tool.word()),
            Self::Zoom(tool, centre) => write!(f, "{} {centre}", tool.word()),
        }
    }
}

pub fn lay_out(view: &MinesweeperView, draft: Draft) -> Pad {
    let Some(seen) = view.board_in_play() else { return Pad::default() };
    let controls = Controls { view, seen };
    match draft {
        Draft::Start => controls.start(),
        Draft::Choose(tool) => controls.choose(tool),
        Draft::Zoom(tool, centre) => controls.zoom(tool, centre),
    }
}

/// The cells that have a button before anything is tapped.
pub fn within_reach(view: &MinesweeperView) -> Vec<Cell> {
    let nearest = |seen| Controls { view, seen }.nearest(Verb::Open, KEYPAD.count());
    view.board_in_play().map(nearest).unwrap_or_default()
}

struct Controls<'a> {
    view: &'a MinesweeperView,
    seen: &'a BoardView,
}

impl Controls<'_> {
    fn start(&self) -> Pad {
        let near = within_reach(self.view);
        let zoom = Draft::Zoom(Verb::Open, near.first().copied().unwrap_or(self.seen.focus()));
        let mut tools: Vec<_> =
            self.tools().map(|tool| Draft::Choose(tool).key(name(tool))).collect();
        tools.push(zoom.key(say!("minesweeper-key-zoom")));
        let prompt = if near.iter().any(|&cell| self.seen.board.open.contains(cell)) {
            say!("minesweeper-prompt-open")
        } else {
            say!("minesweeper-prompt-start")
        };
        let mut rows = self.rows_of(Verb::Open, near);
        rows.push(Row::Buttons(tools));
        Pad { prompt: Some(prompt), rows }
    }

    fn choose(&self, tool: Verb) -> Pad {
        let useful = |area: &Area| area.cells().any(|cell| self.key(tool, cell).is_some());
        let areas: Vec<_> = areas(self.seen.size).filter(useful).collect();
        let key = |area: &Area| {
            let (first, last) = (area.first, area.last);
            let centre = Cell {
                letter: first.letter.midpoint(last.letter),
                number: first.number.midpoint(last.number),
            };
            Draft::Zoom(tool, centre).key(Phrase::literal(area.to_string()))
        };
        // A menu holds whole bands of rows, so that its title can say which.
        let width = self.seen.size.width;
        let bands = Pad::MOST_MENU_KEYS as u8 / width.div_ceil(KEYPAD.width);
        let menu_of = |area: &Area| area.first.letter / KEYPAD.height / bands;
        let menu = |areas: &[Area]| {
            let span = Area {
                first: Cell { number: 1, ..areas[0].first },
                last: Cell { number: width, ..areas[areas.len() - 1].last },
            };
            Row::Menu(
                say!("minesweeper-menu-area", span = span.to_string()),
                areas.iter().map(key).collect(),
            )
        };
        let choices: Vec<_> = if tool == Verb::Open && areas.len() <= KEYPAD.count() {
            Row::wrap(&areas.iter().map(key).collect::<Vec<_>>()).collect()
        } else {
            areas.chunk_by(|one, other| menu_of(one) == menu_of(other)).map(menu).collect()
        };
        // The cells to open that are near the last move were on the first pad.
        let spare = if tool == Verb::Flag { Pad::MOST_ROWS - 1 - choices.len() } else { 0 };
        let mut rows = self.rows_of(tool, self.nearest(tool, spare * Pad::MOST_BUTTONS));
        rows.extend(choices);
        rows.push(Row::Buttons(vec![Draft::Start.key(say!("minesweeper-key-back"))]));
        let prompt = match tool {
            Verb::Open => say!("minesweeper-prompt-area"),
            Verb::Flag | Verb::Unflag => say!("minesweeper-prompt-area-flag"),
            Verb::Bomb => say!("minesweeper-prompt-area-bomb"),
        };
        Pad { prompt: Some(prompt), rows }
    }

    /// A button for each cell, laid out as on the field.
    fn zoom(&self, tool: Verb, centre: Cell) -> Pad {
        let key = |cell| {
            self.key(tool, cell)
                .unwrap_or_else(|| Key::new(Phrase::literal(face(self.seen.tile(cell))), Tap::Off))
        };
        let keypad = self.seen.size.window(centre, KEYPAD);
        let mut rows: Vec<_> =
            keypad.rows().map(|row| Row::Buttons(row.map(key).collect())).collect();
        let others = self.tools().filter(|&other| other != tool);
        let mut tools = vec![
            Draft::Start.key(say!("minesweeper-key-back")),
            Draft::Choose(tool).key(say!("minesweeper-key-areas")),
        ];
        tools.extend(others.map(|other| Draft::Zoom(other, centre).key(name(other))));
        rows.push(Row::Buttons(tools));
        let prompt = match tool {
            Verb::Open if self.view.plan.mode == Mode::Flags => say!("minesweeper-prompt-find"),
            Verb::Open => say!("minesweeper-prompt-open"),
            Verb::Flag | Verb::Unflag => say!("minesweeper-prompt-flag"),
            Verb::Bomb => say!("minesweeper-prompt-bomb"),
        };
        Pad { prompt: Some(prompt), rows }
    }

    fn tools(&self) -> impl Iterator<Item = Verb> {
        TOOLS.into_iter().filter(|&tool| self.view.offers(tool))
    }

    /// The move that a tool makes on a cell, if it makes one.
    fn verb(&self, tool: Verb, cell: Cell) -> Option<Verb> {
        let lifts = tool == Verb::Flag && self.seen.tile(cell) == Tile::Flag;
        Some(if lifts { Verb::Unflag } else { tool })
            .filter(|&verb| self.view.allows(self.seen, verb, cell))
    }

    fn key(&self, tool: Verb, cell: Cell) -> Option<Key> {
        let verb = self.verb(tool, cell)?;
        let (label, tone) = match (verb, self.seen.tile(cell)) {
            (Verb::Open, Tile::Open(_)) => (format!("✳{cell}"), Tone::Good),
            (Verb::Open, _) => (cell.to_string(), Tone::Primary),
            (Verb::Unflag, _) => (format!("🚩{cell}"), Tone::Plain),
            (Verb::Flag | Verb::Bomb, _) => (cell.to_string(), Tone::Danger),
        };
        Some(Key::new(Phrase::literal(label), Tap::Play(verb.at(cell).to_string())).toned(tone))
    }

    /// Nearest to the last move first. Only distance and the edge of the open ground count, never
    /// what the numbers prove.
    fn nearest(&self, tool: Verb, count: usize) -> Vec<Cell> {
        let mut cells: Vec<_> =
            self.seen.size.cells().filter(|&cell| self.verb(tool, cell).is_some()).collect();
        cells.sort_by_cached_key(|&cell| {
            let inland = self.seen.board.open.count_around(cell) == 0;
            distance(cell, self.seen.focus()) + if inland { EDGE_PULL } else { 0 }
        });
        // Numbers to chord would otherwise crowd out the closed cells.
        let mut chords = 0..MOST_CHORDS;
        cells.retain(|&cell| !self.seen.board.open.contains(cell) || chords.next().is_some());
        cells.truncate(count);
        cells
    }

    /// The cells in reading order.
    fn rows_of(&self, tool: Verb, mut cells: Vec<Cell>) -> Vec<Row> {
        cells.sort_unstable();
        let keys: Vec<_> = cells.into_iter().filter_map(|cell| self.key(tool, cell)).collect();
        Row::wrap(&keys).collect()
    }
}

/// The field cut into keypads.
pub fn areas(size: Size) -> impl Iterator<Item = Area> {
    let is_corner = |cell: &Cell| {
        cell.letter.is_multiple_of(KEYPAD.height) && (cell.number - 1).is_multiple_of(KEYPAD.width)
    };
    size.cells().filter(is_corner).map(move |first| {
        let letter = (first.letter + KEYPAD.height).min(size.height) - 1;
        let number = (first.number + KEYPAD.width - 1).min(size.width);
        Area { first, last: Cell { letter, number } }
    })
}

fn name(tool: Verb) -> Phrase {
    match tool {
        Verb::Open => say!("minesweeper-key-open"),
        Verb::Flag | Verb::Unflag => say!("minesweeper-key-flag"),
        Verb::Bomb => say!("minesweeper-key-bomb"),
    }
}

/// What a greyed button shows.
fn face(tile: Tile) -> String {
    match tile {
        Tile::Open(number @ 1..) => number.to_string(),
        Tile::Flag | Tile::WrongFlag => "🚩".to_owned(),
        Tile::Struck | Tile::Mine => "💥".to_owned(),
        Tile::Found(seat) => emblem(seat).to_owned(),
        Tile::Open(0) | Tile::Closed => "·".to_owned(),
    }
}
