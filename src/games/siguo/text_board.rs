//! The board without a picture: in sentences, and in fixed-width characters.

use super::board::{Point, SIDE, turned};
use super::field::{SEATS, seats};
use super::story::colour;
use super::view::SiguoView;
use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::notebook;
use crate::rules::Look;
use crate::words::{Language, Phrase, Plain, say};

/// Ranks go by their one-character signs, so that a hundred pieces fit.
pub fn alt_text(view: &SiguoView, look: &Look) -> Vec<Phrase> {
    let marks = notebook::marks(view, look.notes);
    let entry = |point: Point| {
        let mark = view.tag(point).and_then(|tag| marks.get(&tag));
        match (view.piece(point), mark) {
            (Some(piece), _) => format!("{}={}", point.label(), piece.rank.sign(look.language)),
            (None, Some(mark)) => format!("{}={}?", point.label(), mark.sign(look.language)),
            (None, None) => point.label(),
        }
    };
    let army = |seat| {
        let pieces: Vec<_> = view.field.held(seat).by_name().into_iter().map(entry).collect();
        say!("junqi-alt-army", colour = colour(seat), groups = pieces.join(" "))
    };
    let armies = seats().filter(|&seat| view.field.is_in(seat)).map(army);
    [say!("siguo-alt")].into_iter().chain(armies).collect()
}

/// A point takes two narrow characters in every language, or 17 of them would not fit a phone.
pub fn write(view: &SiguoView, look: &Look) -> String {
    let place = |across, up| turned((across, up), view.nearest().index());
    let upright = view.nearest().index().is_multiple_of(2);
    let name = |(file, row): (usize, usize), lettered: bool| {
        if lettered { char::from(b'A' + file as u8).to_string() } else { (row + 1).to_string() }
    };
    // Two-digit numbers would run together, so the heading takes two lines.
    let heading = |parity: usize| {
        let names = (0..SIDE).map(|across| match name(place(across, 0), upright) {
            name if across % 2 == parity => format!("{name:2}"),
            _ => "  ".to_owned(),
        });
        format!("   {}", names.collect::<String>())
    };
    let row = |up| {
        let cells = (0..SIDE).flat_map(|across| cell(view, place(across, up)));
        format!("{:>2} {}", name(place(0, up), !upright), cells.collect::<String>())
    };
    let lines = [heading(0), heading(1)].into_iter().chain((0..SIDE).rev().map(row));
    let notes = [say!("siguo-legend")].into_iter().chain(notebook::list(view, look));
    let notes = notes.map(|phrase| phrase.word(&Plain(look.language)));
    lines.map(|line| line.trim_end().to_owned()).chain(notes).collect::<Vec<_>>().join("\n")
}

fn cell(view: &SiguoView, (file, row): (usize, usize)) -> [char; 2] {
    const INITIALS: [char; SEATS] = ['r', 'b', 'o', 'g'];
    let Some(point) = Point::at(file, row) else { return [' '; 2] };
    match view.tag(point) {
        Some(tag) => {
            let sign = view.known(tag).map_or('?', |piece| piece.rank.sign(Language::English));
            [INITIALS[view.field.owner(tag).index()], sign]
        }
        None if point.is_camp() => ['(', ')'],
        None if point.is_headquarters() => ['[', ']'],
        None if point.rail_neighbours().is_empty() => ['.', ' '],
        None => ['=', ' '],
    }
}
