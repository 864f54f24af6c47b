//! The controls: the layout editor, moves in two taps, and the notebook.

use super::battle::{Battle, PointSet, Station};
use super::field::Tag;
use super::layout::PRESETS;
use super::moves::Moves;
use super::notation::Action;
use super::notebook::{self, Mark};
use super::piece::Rank;
use crate::paint::Rect;
use crate::rules::{Key, Look, Pad, Region, Row, Tap, Tone};
use crate::words::{Language, Phrase, say};

const NOTEBOOK: &str = "note";

/// How far the viewer has tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draft<P> {
    Fresh,
    Swapping(P),
    Moving(P),
    Notebook,
    Marking(Tag<P>),
}

impl<P: Station> Draft<P> {
    pub fn read(view: &impl Battle<P>, text: &str) -> Self {
        if let Some(rest) = text.strip_prefix(NOTEBOOK).filter(|_| !view.guessed().is_empty()) {
            let tag = P::named(rest.trim()).map(Tag);
            let tag = tag.filter(|&tag| view.is_guessing_at(tag));
            return tag.map_or(Self::Notebook, Self::Marking);
        }
        match P::named(text).filter(|&point| can_be_picked(view, point)) {
            Some(point) if view.is_arranging() => Self::Swapping(point),
            Some(point) => Self::Moving(point),
            None => Self::Fresh,
        }
    }

    /// The piece that has been chosen, and where it can go.
    pub fn highlights(self, view: &impl Battle<P>) -> (Option<P>, P::Set) {
        match self {
            Self::Moving(from) => (Some(from), view.destinations(from)),
            Self::Swapping(one) => (Some(one), P::Set::NONE),
            Self::Marking(tag) => (view.find(tag), P::Set::NONE),
            Self::Fresh | Self::Notebook => (None, P::Set::NONE),
        }
    }
}

/// In the dark, which pieces can move is the mover's secret.
fn offers_moves<P: Station>(view: &impl Battle<P>) -> bool {
    view.has_the_move() || view.is_in_the_open() && view.is_public()
}

pub fn controls<P: Station>(view: &impl Battle<P>, look: &Look) -> Pad {
    match Draft::read(view, look.draft) {
        Draft::Swapping(point) => partners(view, point),
        Draft::Moving(from) => destinations(view, from),
        Draft::Notebook => notebook(view, look),
        Draft::Marking(tag) => marks(view, tag, look.language),
        Draft::Fresh if view.is_arranging() => editor(view),
        Draft::Fresh if view.is_deploying() && view.is_public() => {
            let open = step(say!("junqi-key-arrange"), &"arrange").toned(Tone::Primary);
            Pad::default().with_tools([open])
        }
        Draft::Fresh => pieces(view, look.language),
    }
}

/// What can be tapped in a picture that has each point in this `area`.
pub fn regions<P: Station>(
    view: &impl Battle<P>,
    look: &Look,
    area: impl Fn(P) -> Rect,
) -> Vec<Region> {
    let draft = Draft::read(view, look.draft);
    let region = |point| Some(Region { area: area(point), tap: tap_at(view, draft, point)? });
    P::ALL.filter_map(region).collect()
}

fn tap_at<P: Station>(view: &impl Battle<P>, draft: Draft<P>, point: P) -> Option<Tap> {
    let play = |action: Action<P>| Some(Tap::Play(action.to_string()));
    match draft {
        Draft::Swapping(one) | Draft::Moving(one) if one == point => Some(Tap::Step(String::new())),
        Draft::Swapping(one) if view.swaps(one).has(point) => play(Action::swap(one, point)),
        Draft::Moving(from) if view.destinations(from).has(point) => {
            play(Action::Move(from, point))
        }
        Draft::Notebook | Draft::Marking(_) => {
            let tag = view.tag(point).filter(|_| view.guessed().has(point))?;
            Some(Tap::Step(format!("{NOTEBOOK} {}", tag.0)))
        }
        _ if offers_moves(view) && view.face_down().has(point) => play(Action::Flip(point)),
        _ => can_be_picked(view, point).then(|| Tap::Step(point.to_string())),
    }
}

fn can_be_picked<P: Station>(view: &impl Battle<P>, point: P) -> bool {
    if view.is_arranging() {
        return view.deployment().has(point);
    }
    offers_moves(view) && view.movers().has(point) && !view.destinations(point).is_empty()
}

fn step(label: Phrase, draft: &impl ToString) -> Key {
    Key::new(label, Tap::Step(draft.to_string()))
}

fn play(label: Phrase, action: Action<impl Station>) -> Key {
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
fn named<P: Station>(view: &impl Battle<P>, points: P::Set, tap: impl Fn(P) -> Tap) -> Vec<Key> {
    let key = |point: P| {
        let label = say!("junqi-key-piece", point = point.label(), rank = view.piece(point)?.rank);
        Some(Key::new(label, tap(point)))
    };
    points.by_name().into_iter().filter_map(key).collect()
}

fn editor<P: Station>(view: &impl Battle<P>) -> Pad {
    let swappable = view.deployment().filter(|&point| !view.swaps(point).is_empty()).collect();
    let pieces = named(view, swappable, |point| Tap::Step(point.to_string()));
    let preset = |(name, text): (&'static str, &str)| {
        Key::new(say!(name), Tap::Play(format!("layout {text}")))
    };
    let mut rows = menus(&say!("junqi-menu-swap"), &pieces);
    rows.push(Row::Menu(say!("junqi-menu-presets"), PRESETS.map(preset).to_vec()));
    rows.push(Row::Buttons(vec![
        play(say!("junqi-key-shuffle"), Action::<P>::Shuffle),
        play(say!("junqi-key-ready"), Action::<P>::Ready).toned(Tone::Good),
    ]));
    Pad::new(None, rows)
}

fn partners<P: Station>(view: &impl Battle<P>, one: P) -> Pad {
    let swap = |other| Tap::Play(Action::swap(one, other).to_string());
    let rows = menus(&say!("junqi-menu-partner"), &named(view, view.swaps(one), swap));
    Pad::new(prompt("junqi-prompt-swap", view, one), rows).with_tools([back()])
}

fn prompt<P: Station>(message: &'static str, view: &impl Battle<P>, point: P) -> Option<Phrase> {
    view.piece(point).map(|piece| say!(message, rank = piece.rank, point = point.label()))
}

fn pieces<P: Station>(view: &impl Battle<P>, language: Language) -> Pad {
    let notebook =
        (!view.guessed().is_empty()).then(|| step(say!("junqi-key-notebook"), &NOTEBOOK));
    if !offers_moves(view) {
        return Pad::default().with_tools(notebook);
    }
    let flip = |point: P| play(Phrase::literal(point.label()), Action::Flip(point));
    let flips: Vec<_> = view.face_down().by_name().into_iter().map(flip).collect();
    let flips = menus(&say!("junqi-menu-flip"), &flips);
    let key = |point: P| {
        let name = point.label();
        let label = match view.piece(point)?.rank {
            Rank::Bomb if language == Language::English => format!("{name} 💣"),
            rank if language == Language::English => format!("{name} ({})", rank.sign(language)),
            rank => format!("{name} {}", rank.sign(language)),
        };
        Some(step(Phrase::literal(label), &point).toned(Tone::Primary))
    };
    let keys: Vec<_> = view.movable().by_name().into_iter().filter_map(key).collect();
    let prompt = (!keys.is_empty()).then(|| say!("junqi-prompt-piece"));
    let mut rows = fit(&say!("junqi-menu-piece"), &keys, Pad::MOST_ROWS - flips.len());
    rows.extend(flips);
    Pad::new(prompt, rows).with_tools(notebook)
}

fn destinations<P: Station>(view: &impl Battle<P>, from: P) -> Pad {
    let key = |to: P| match view.tag(to) {
        Some(_) => play(Phrase::literal(format!("×{}", to.label())), Action::Move(from, to))
            .toned(Tone::Danger),
        None => play(Phrase::literal(to.label()), Action::Move(from, to)).toned(Tone::Good),
    };
    let mut keys: Vec<_> = view.destinations(from).by_name().into_iter().map(key).collect();
    // With four nations' railways all free, an engineer has one destination more than the menus hold.
    let spare = keys.split_off(keys.len().min(Pad::MOST_ROWS * Pad::MOST_MENU_KEYS));
    let tools = [back()].into_iter().chain(spare);
    let rows = fit(&say!("junqi-menu-destination"), &keys, Pad::MOST_ROWS);
    Pad::new(prompt("junqi-prompt-destination", view, from), rows).with_tools(tools)
}

fn notebook<P: Station>(view: &impl Battle<P>, look: &Look) -> Pad {
    let marks = notebook::marks(view, look.notes);
    let key = |point: P| {
        let tag = view.tag(point)?;
        let label = match marks.get(&tag) {
            Some(mark) => format!("{} {}?", point.label(), mark.sign(look.language)),
            None => point.label(),
        };
        Some(step(Phrase::literal(label), &format!("{NOTEBOOK} {}", tag.0)))
    };
    let keys: Vec<_> = view.guessed().by_name().into_iter().filter_map(key).collect();
    let rows = fit(&say!("junqi-menu-notebook"), &keys, Pad::MOST_ROWS);
    Pad::new(Some(say!("junqi-prompt-notebook")), rows).with_tools([back()])
}

fn marks<P: Station>(view: &impl Battle<P>, tag: Tag<P>, language: Language) -> Pad {
    let key = |label, mark| Key::new(label, Tap::Note(notebook::note(tag, mark)));
    let keys: Vec<_> = Mark::all().map(|mark| key(mark.label(language), Some(mark))).collect();
    let clear = key(say!("junqi-key-clear"), None).toned(Tone::Danger);
    let prompt = view.find(tag).map(|point| say!("junqi-prompt-mark", point = point.label()));
    Pad::new(prompt, Row::wrap(&keys).collect()).with_tools([back(), clear])
}
