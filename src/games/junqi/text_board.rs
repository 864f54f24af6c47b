//! The board without a picture: in sentences, and in fixed-width characters.

use super::battle::{Battle, PointSet, Station};
use super::board::{Point, Points};
use super::evidence::Clue;
use super::field::Tag;
use super::piece::{Colour, Piece, Rank};
use super::view::JunqiView;
use super::{evidence, notebook, story};
use crate::rules::Look;
use crate::words::{Language, Phrase, Plain, say};

pub fn alt_text(view: &JunqiView, look: &Look) -> Vec<Phrase> {
    let mut lines = vec![say!("junqi-alt")];
    let names = |points: Points| {
        points.by_name().iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    };
    for colour in Colour::BOTH {
        let group = |name: Phrase, piece: Option<Piece>| {
            let points = view.field.held(colour) | view.field.face_down;
            let points = if piece.is_some() { points } else { view.field.held(colour) };
            let points: Points = points.filter(|&point| view.piece(point) == piece).collect();
            (!points.is_empty())
                .then(|| say!("junqi-alt-group", name = name, points = names(points)))
        };
        let known = Rank::ALL.map(|rank| group(rank.name(), Some(Piece { colour, rank })));
        let hidden = group(say!("junqi-alt-hidden"), None);
        let groups: Vec<_> = known.into_iter().chain([hidden]).flatten().collect();
        if !groups.is_empty() {
            lines.push(say!("junqi-alt-army", colour = colour, groups = groups));
        }
    }
    if !view.revealed && !view.field.face_down.is_empty() {
        lines.push(say!("junqi-alt-face-down", points = names(view.field.face_down)));
    }
    lines.extend(story::recent(view, 1).into_iter().take(1));
    lines.extend(annotations(view, look));
    lines
}

/// The deductions and the viewer's marks, which a picture has on the pieces.
fn annotations(view: &JunqiView, look: &Look) -> impl Iterator<Item = Phrase> {
    let entry = |(tag, clues): (Tag, Vec<Clue>)| {
        let clues: Vec<_> = clues.iter().map(|clue| clue.text(look.language)).collect();
        Some(format!("{} {}", view.find(tag)?, clues.join("/")))
    };
    let entries: Vec<_> = evidence::overlay(view).into_iter().filter_map(entry).collect();
    let proved = (!entries.is_empty()).then(|| say!("junqi-proved", entries = entries));
    proved.into_iter().chain(notebook::list(view, look))
}

pub fn write(view: &JunqiView, look: &Look) -> String {
    let language = look.language;
    let line = |label: String, cell: &dyn Fn(usize) -> [char; 4]| {
        let cells = (0..5).map(cell).flat_map(|[open, first, second, close]| {
            [open, widen(first, language), widen(second, language), close]
        });
        format!("{label:>2} {}", cells.collect::<String>()).trim_end().to_owned()
    };
    let point = |column, down: usize| {
        let point = Point::at(column, 11 - down);
        if view.is_turned() { point.opposite() } else { point }
    };
    let letter = |column| char::from(b'a' + point(column, 0).file() as u8);
    let mut lines = vec![line(String::new(), &|column| [' ', letter(column), ' ', ' '])];
    for down in 0..12 {
        if down == 6 {
            let front = |column| if column % 2 == 0 { '|' } else { '^' };
            lines.push(line(String::new(), &|column| [' ', front(column), front(column), ' ']));
        }
        let number = (point(0, down).row() + 1).to_string();
        lines.push(line(number, &|column| cell(view, point(column, down), language)));
    }
    let notes = [say!("junqi-legend")].into_iter().chain(annotations(view, look));
    lines.extend(notes.map(|phrase| phrase.word(&Plain(language))));
    lines.join("\n")
}

fn cell(view: &JunqiView, point: Point, language: Language) -> [char; 4] {
    let ([open, close], empty) = match point {
        _ if point.is_camp() => (['(', ')'], ' '),
        _ if point.is_headquarters() => (['[', ']'], ' '),
        _ if Points::RAILWAY.has(point) => ([' ', ' '], '='),
        _ => ([' ', ' '], '.'),
    };
    let initial = |colour: Colour| {
        [['r', 'b'], ['红', '蓝'], ['紅', '藍']][language as usize][colour.index()]
    };
    let [first, second] = match (view.field.tag(point), view.piece(point)) {
        (None, _) => [empty; 2],
        (_, Some(piece)) => [initial(piece.colour), piece.rank.sign(language)],
        (Some(tag), None) => [view.field.colour(tag).map_or('?', initial), '?'],
    };
    [open, first, second, close]
}

/// Among Chinese characters, the others must be full-width too for the columns to line up.
fn widen(character: char, language: Language) -> char {
    match character {
        _ if language == Language::English => character,
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xfee0).unwrap_or(character),
        _ => character,
    }
}
