//! The controls: the layout editor, moves in two taps, and the notebook.

use super::battle::{Battle, PointSet, Station};
use super::board::{Point, Points};
use super::field::Tag;
use super::layout::PRESETS;
use super::moves::Moves;
use super::notation::Action;
use super::notebook::{self, Mark};
use super::piece::Rank;
use super::view::JunqiView;
use crate::rules::{Key, Look, Pad, Row, Tap, Tone, Viewer};
use crate::words::{Language, Phrase, say};

const NOTEBOOK: &str = "note";

/// How far the viewer has tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draft {
    Fresh,
    Swapping(Point),
    Moving(Point),
    Notebook,
    Marking(Tag),
}

impl Draft {
    pub fn read(view: &JunqiView, text: &str) -> Self {
        if let Some(rest) = text.strip_prefix(NOTEBOOK).filter(|_| view.hidden_enemy().is_some()) {
            let tag = Point::named(rest.trim()).map(Tag);
            let tag = tag.filter(|&tag| view.is_guessing_at(tag));
            return tag.map_or(Self::Notebook, Self::Marking);
        }
        match (Point::named(text), view.arranging()) {
            (Some(point), Some(colour)) if view.field.held(colour).has(point) => {
                Self::Swapping(point)
            }
            (Some(point), _) if offers_moves(view) && view.movable().has(point) => {
                Self::Moving(point)
            }
            _ => Self::Fresh,
        }
    }
}

/// In the dark, which pieces can move is the mover's secret.
fn offers_moves(view: &JunqiView) -> bool {
    view.has_the_move() || view.is_in_the_open() && view.is_public()
}

pub fn controls(view: &JunqiView, look: &Look) -> Pad {
    match Draft::read(view, look.draft) {
        Draft::Swapping(point) => partners(view, point),
        Draft::Moving(from) => destinations(view, from),
        Draft::Notebook => notebook(view, look),
        Draft::Marking(tag) => marks(view, tag, look.language),
        Draft::Fresh if view.arranging().is_some() => editor(view),
        Draft::Fresh if view.is_deploying() && view.viewer == Viewer::Public => {
            let open = step(say!("junqi-key-arrange"), &"arrange").toned(Tone::Primary);
            Pad::new(None, vec![Row::Buttons(vec![open])])
        }
        Draft::Fresh => pieces(view, look.language),
    }
}

/// What a tap on a point of the board does, if anything.
pub fn tap_at(view: &JunqiView, draft: Draft, point: Point) -> Option<Tap> {
    let play = |action: Action| Some(Tap::Play(action.to_string()));
    match draft {
        Draft::Swapping(one) | Draft::Moving(one) if one == point => Some(Tap::Step(String::new())),
        Draft::Swapping(one) if view.swaps(one).has(point) => play(Action::swap(one, point)),
        Draft::Moving(from) if view.destinations(from).has(point) => {
            play(Action::Move(from, point))
        }
        Draft::Notebook | Draft::Marking(_) => {
            let tag = view.field.tag(point).filter(|&tag| view.is_guessing_at(tag))?;
            Some(Tap::Step(format!("{NOTEBOOK} {}", tag.0)))
        }
        _ if offers_moves(view) && view.field.face_down.has(point) => play(Action::Flip(point)),
        _ => can_be_picked(view, point).then(|| Tap::Step(point.to_string())),
    }
}

fn can_be_picked(view: &JunqiView, point: Point) -> bool {
    let holds = |colour| view.field.held(colour).has(point);
    match view.arranging() {
        Some(colour) => holds(colour),
        None => {
            offers_moves(view)
                && view.field.colour_of(view.field.to_move).is_some_and(holds)
                && !view.destinations(point).is_empty()
        }
    }
}

fn step(label: Phrase, draft: &impl ToString) -> Key {
    Key::new(label, Tap::Step(draft.to_string()))
}

fn play(label: Phrase, action: Action) -> Key {
    Key::new(label, Tap::Play(action.to_string()))
}

fn back() -> Key {
    step(say!("junqi-key-back"), &"")
}

/// The choices as buttons, or in menus when `room` rows of buttons are too few.
fn fit(title: &Phrase, choices: &[Key], room: usize) -> Vec<Row> {
    if choices.len() <= room * Pad::MOST_BUTTONS {
        Row::wrap(choices).collect()
    } else {
        menus(title, choices)
    }
}

/// One menu, or even ones that each say which choices they hold.
fn menus(title: &Phrase, choices: &[Key]) -> Vec<Row> {
    let count = choices.len().div_ceil(Pad::MOST_MENU_KEYS);
    let menu = |keys: &[Key]| {
        let (first, last) = (keys[0].label.clone(), keys[keys.len() - 1].label.clone());
        let part = say!("junqi-menu-part", title = title.clone(), first = first, last = last);
        Row::Menu(if count == 1 { title.clone() } else { part }, keys.to_vec())
    };
    choices.chunks(choices.len().div_ceil(count.max(1)).max(1)).map(menu).collect()
}

/// A key for each of the viewer's pieces on these points, labelled with its full name.
fn named(view: &JunqiView, points: Points, tap: impl Fn(Point) -> Tap) -> Vec<Key> {
    let key = |point: Point| {
        let label = say!("junqi-key-piece", point = point, rank = view.piece(point)?.rank);
        Some(Key::new(label, tap(point)))
    };
    points.by_name().into_iter().filter_map(key).collect()
}

fn editor(view: &JunqiView) -> Pad {
    let own = view.arranging().map_or(Points::NONE, |colour| view.field.held(colour));
    let swappable = own.filter(|&point| !view.swaps(point).is_empty()).collect();
    let pieces = named(view, swappable, |point| Tap::Step(point.to_string()));
    let preset = |(name, text): (&'static str, &str)| {
        Key::new(say!(name), Tap::Play(format!("layout {text}")))
    };
    let mut rows = menus(&say!("junqi-menu-swap"), &pieces);
    rows.push(Row::Menu(say!("junqi-menu-presets"), PRESETS.map(preset).to_vec()));
    rows.push(Row::Buttons(vec![
        play(say!("junqi-key-shuffle"), Action::Shuffle),
        play(say!("junqi-key-ready"), Action::Ready).toned(Tone::Good),
    ]));
    Pad::new(None, rows)
}

fn partners(view: &JunqiView, one: Point) -> Pad {
    let swap = |other| Tap::Play(Action::swap(one, other).to_string());
    let rows = menus(&say!("junqi-menu-partner"), &named(view, view.swaps(one), swap));
    Pad::new(prompt("junqi-prompt-swap", view, one), rows).with_tools([back()])
}

fn prompt(message: &'static str, view: &JunqiView, point: Point) -> Option<Phrase> {
    view.piece(point).map(|piece| say!(message, rank = piece.rank, point = point))
}

fn pieces(view: &JunqiView, language: Language) -> Pad {
    let notebook = view.hidden_enemy().map(|_| step(say!("junqi-key-notebook"), &NOTEBOOK));
    if !offers_moves(view) {
        return Pad::default().with_tools(notebook);
    }
    let flip = |point: Point| play(Phrase::literal(point), Action::Flip(point));
    let flips: Vec<_> = view.field.face_down.by_name().into_iter().map(flip).collect();
    let flips = menus(&say!("junqi-menu-flip"), &flips);
    let key = |point: Point| {
        let label = match view.piece(point)?.rank {
            Rank::Bomb if language == Language::English => format!("{point} 💣"),
            rank if language == Language::English => format!("{point} ({})", rank.sign(language)),
            rank => format!("{point} {}", rank.sign(language)),
        };
        Some(step(Phrase::literal(label), &point).toned(Tone::Primary))
    };
    let keys: Vec<_> = view.movable().by_name().into_iter().filter_map(key).collect();
    let prompt = (!keys.is_empty()).then(|| say!("junqi-prompt-piece"));
    let mut rows = fit(&say!("junqi-menu-piece"), &keys, Pad::MOST_ROWS - flips.len());
    rows.extend(flips);
    Pad::new(prompt, rows).with_tools(notebook)
}

fn destinations(view: &JunqiView, from: Point) -> Pad {
    let key = |to: Point| match view.field.tag(to) {
        Some(_) => {
            play(Phrase::literal(format!("×{to}")), Action::Move(from, to)).toned(Tone::Danger)
        }
        None => play(Phrase::literal(to), Action::Move(from, to)).toned(Tone::Good),
    };
    let keys: Vec<_> = view.destinations(from).by_name().into_iter().map(key).collect();
    let rows = fit(&say!("junqi-menu-destination"), &keys, Pad::MOST_ROWS);
    Pad::new(prompt("junqi-prompt-destination", view, from), rows).with_tools([back()])
}

fn notebook(view: &JunqiView, look: &Look) -> Pad {
    let marks = notebook::marks(view, look.notes);
    let key = |point: Point| {
        let tag = view.field.tag(point).filter(|&tag| view.is_guessing_at(tag))?;
        let label = match marks.get(&tag) {
            Some(mark) => format!("{point} {}?", mark.sign(look.language)),
            None => point.to_string(),
        };
        Some(step(Phrase::literal(label), &format!("{NOTEBOOK} {}", tag.0)))
    };
    let keys: Vec<_> = Points::ALL.by_name().into_iter().filter_map(key).collect();
    let rows = fit(&say!("junqi-menu-notebook"), &keys, Pad::MOST_ROWS);
    Pad::new(Some(say!("junqi-prompt-notebook")), rows).with_tools([back()])
}

fn marks(view: &JunqiView, tag: Tag, language: Language) -> Pad {
    let key = |label, mark| Key::new(label, Tap::Note(notebook::note(tag, mark)));
    let keys: Vec<_> = Mark::all().map(|mark| key(mark.label(language), Some(mark))).collect();
    let clear = key(say!("junqi-key-clear"), None).toned(Tone::Danger);
    let prompt = view.field.find(tag).map(|point| say!("junqi-prompt-mark", point = point));
    Pad::new(prompt, Row::wrap(&keys).collect()).with_tools([back(), clear])
}
