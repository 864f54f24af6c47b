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

/// The cells that fit on a pad.
pub const KEYPAD: Size = Size { width: Pad::MOST_BUTTONS as u8, height: Pad::MOST_ROWS as u8 };
/// [`Verb::Flag`] also lifts flags.
const TOOLS: [Verb; 3] = [Verb::Open, Verb::Flag, Verb::Bomb];
/// How much nearer, in squared steps, a cell counts when it touches an open one.
const EDGE_PULL: u32 = 50;
const MOST_CHORDS: usize = 4;
/// The widest field whose cells can be read on a phone.
const WIDEST_WHOLE: u8 = 16;
/// How much of a wider field is shown, and by how many columns and rows that part moves at a time.
const PART: Size = Size { width: 14, height: 10 };
const STRIDE: Size = Size { width: 4, height: 3 };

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

    pub fn tool(self, view: &MinesweeperView) -> Verb {
        match self {
            Self::Start => view.tool,
            Self::Choose(tool) | Self::Zoom(tool, _) => tool,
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
    let pad = match (draft, view.keypad) {
        (Draft::Start, Some(centre)) => controls.zoom(view.tool, centre),
        (Draft::Start, None) => controls.nearby(),
        (Draft::Choose(tool), _) => controls.choose(tool),
        (Draft::Zoom(tool, centre), _) => controls.zoom(tool, centre),
    };
    pad.with_tools(controls.tools(draft))
}

/// The cells that have a button before anything is tapped, where they are not a keypad.
pub fn within_reach(view: &MinesweeperView) -> Vec<Cell> {
    let Some(seen) = view.board_in_play() else { return Vec::new() };
    let mut cells = Controls { view, seen }.nearest(view.tool, KEYPAD.count());
    let part = part_in_play(view, seen);
    cells.retain(|&cell| part.contains(cell));
    cells
}

/// What the picture shows before anything is tapped: all of the field, unless that is too wide.
pub fn part_in_play(view: &MinesweeperView, seen: &BoardView) -> Area {
    if !is_wide(seen.size) || view.actor().is_none() {
        return seen.size.whole();
    }
    let Cell { letter, number } = Controls { view, seen }.next_cell();
    let snapped = |line: u8, stride: u8| line / stride * stride + stride / 2;
    let centre =
        Cell { letter: snapped(letter, STRIDE.height), number: snapped(number, STRIDE.width) };
    seen.size.window(centre, PART)
}

pub fn is_wide(size: Size) -> bool {
    size.width > WIDEST_WHOLE
}

/// The move that a tool makes on a cell, if it makes one.
pub fn action(view: &MinesweeperView, seen: &BoardView, tool: Verb, cell: Cell) -> Option<Action> {
    Some(Controls { view, seen }.verb(tool, cell)?.at(cell))
}

struct Controls<'a> {
    view: &'a MinesweeperView,
    seen: &'a BoardView,
}

impl Controls<'_> {
    fn nearby(&self) -> Pad {
        let (tool, near) = (self.view.tool, within_reach(self.view));
        let has_chord = near.iter().any(|&cell| self.seen.board.open.contains(cell));
        let prompt = if tool == Verb::Open && !has_chord {
            say!("minesweeper-prompt-start")
        } else {
            self.prompt(tool)
        };
        Pad::new(Some(prompt), self.rows_of(tool, near))
    }

    fn choose(&self, tool: Verb) -> Pad {
        let useful = |area: &Area| area.cells().any(|cell| self.key(tool, cell).is_some());
        let areas: Vec<_> = areas(self.seen.size).filter(useful).collect();
        let key =
            |area: &Area| Draft::Zoom(tool, area.centre()).key(Phrase::literal(area.to_string()));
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
        // The cells that are near the last move were on the first pad, for the tool in hand.
        let offers_cells = tool != self.view.tool && tool != Verb::Bomb;
        let choices: Vec<_> = if !offers_cells && areas.len() <= KEYPAD.count() {
            Row::wrap(&areas.iter().map(key).collect::<Vec<_>>()).collect()
        } else {
            areas.chunk_by(|one, other| menu_of(one) == menu_of(other)).map(menu).collect()
        };
        let spare = if offers_cells { Pad::MOST_ROWS - choices.len() } else { 0 };
        let mut rows = self.rows_of(tool, self.nearest(tool, spare * Pad::MOST_BUTTONS));
        rows.extend(choices);
        let prompt = match tool {
            Verb::Open if offers_cells => say!("minesweeper-prompt-area-open"),
            Verb::Flag | Verb::Unflag if offers_cells => say!("minesweeper-prompt-area-flag"),
            Verb::Open | Verb::Flag | Verb::Unflag => say!("minesweeper-prompt-area"),
            Verb::Bomb => say!("minesweeper-prompt-area-bomb"),
        };
        Pad::new(Some(prompt), rows)
    }

    /// A button for each cell, laid out as on the field.
    fn zoom(&self, tool: Verb, centre: Cell) -> Pad {
        let key = |cell| {
            self.key(tool, cell)
                .unwrap_or_else(|| Key::new(Phrase::literal(face(self.seen.tile(cell))), Tap::Off))
        };
        let keypad = self.seen.size.window(centre, KEYPAD);
        let rows = keypad.rows().map(|row| Row::Buttons(row.map(key).collect())).collect();
        Pad::new(Some(self.prompt(tool)), rows)
    }

    fn prompt(&self, tool: Verb) -> Phrase {
        match tool {
            Verb::Open if self.view.plan.mode == Mode::Flags => say!("minesweeper-prompt-find"),
            Verb::Open => say!("minesweeper-prompt-open"),
            Verb::Flag | Verb::Unflag => say!("minesweeper-prompt-flag"),
            Verb::Bomb => say!("minesweeper-prompt-bomb"),
        }
    }

    /// The same three on every pad, with the tool in hand picked out.
    fn tools(&self, draft: Draft) -> [Key; Pad::MOST_TOOLS] {
        let in_hand = draft.tool(self.view);
        let key = |tool| match draft {
            _ if !self.view.offers(tool) => Key::new(name(tool), Tap::Off),
            _ if tool == in_hand => Draft::Choose(tool).key(name(tool)).toned(Tone::Primary),
            Draft::Zoom(_, centre) => Draft::Zoom(tool, centre).key(name(tool)),
            Draft::Start | Draft::Choose(_) => Draft::Choose(tool).key(name(tool)),
        };
        let last = match draft {
            Draft::Start => {
                Draft::Zoom(in_hand, self.next_cell()).key(say!("minesweeper-key-zoom"))
            }
            Draft::Choose(_) | Draft::Zoom(..) => Draft::Start.key(say!("minesweeper-key-back")),
        };
        let second = if self.view.plan.mode == Mode::Flags { Verb::Bomb } else { Verb::Flag };
        [key(Verb::Open), key(second), last]
    }

    fn focus(&self) -> Cell {
        self.view.keypad.unwrap_or(self.seen.focus())
    }

    /// Where the next move is likeliest to be.
    fn next_cell(&self) -> Cell {
        let nearest = || self.nearest(Verb::Open, 1).pop();
        self.view.keypad.or_else(nearest).unwrap_or(self.focus())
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
            distance(cell, self.focus()) + if inland { EDGE_PULL } else { 0 }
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
