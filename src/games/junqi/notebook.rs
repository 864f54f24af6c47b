//! A player's private guesses, which follow the enemy pieces that they are stuck on.
//!
//! Notes are words like `a7=M`: the piece that started on `a7` is taken for the marshal.

use std::collections::BTreeMap;

use super::battle::{Battle, PointSet, Station};
use super::field::Tag;
use super::piece::Rank;
use crate::rules::Look;
use crate::words::{Language, Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Rank(Rank),
    Big,
    Small,
    Beware,
}

impl Mark {
    pub fn all() -> impl Iterator<Item = Self> {
        Rank::ALL.into_iter().map(Self::Rank).chain([Self::Big, Self::Small, Self::Beware])
    }

    fn code(self) -> char {
        match self {
            Self::Rank(rank) => rank.code(),
            Self::Big => '+',
            Self::Small => '-',
            Self::Beware => '!',
        }
    }

    pub fn sign(self, language: Language) -> char {
        match self {
            Self::Rank(rank) => rank.sign(language),
            Self::Small => '–',
            Self::Big | Self::Beware => self.code(),
        }
    }

    pub fn label(self, language: Language) -> Phrase {
        match self {
            Self::Rank(rank) if rank.strength().is_some() && language == Language::English => {
                Phrase::literal(rank.sign(language).to_string())
            }
            Self::Rank(rank) => rank.name(),
            Self::Big => say!("junqi-mark-big"),
            Self::Small => say!("junqi-mark-small"),
            Self::Beware => say!("junqi-mark-beware"),
        }
    }
}

/// The note that sets or clears a piece's mark.
pub fn note(tag: Tag<impl Station>, mark: Option<Mark>) -> String {
    format!("{}={}", tag.0, String::from_iter(mark.map(Mark::code)))
}

/// The marks that still apply. A later note replaces an earlier one.
pub fn marks<P: Station>(view: &impl Battle<P>, notes: &str) -> BTreeMap<Tag<P>, Mark> {
    let guessed: P::Set = view.tags(view.guessed()).map(|(_, tag)| tag.0).collect();
    let mut marks = BTreeMap::new();
    for (name, code) in notes.split(' ').filter_map(|note| note.split_once('=')) {
        let Some(tag) = P::named(name).map(Tag).filter(|&tag| guessed.has(tag.0)) else {
            continue;
        };
        if code.is_empty() {
            marks.remove(&tag);
        } else if let Some(mark) = Mark::all().find(|mark| code.chars().eq([mark.code()])) {
            marks.insert(tag, mark);
        }
    }
    marks
}

/// The viewer's marks in a line, if they have any.
pub fn list<P: Station>(view: &impl Battle<P>, look: &Look) -> Option<Phrase> {
    let entry = |(tag, mark): (_, Mark)| {
        Some(format!("{} {}", view.find(tag)?.label(), mark.sign(look.language)))
    };
    let entries: Vec<_> = marks(view, look.notes).into_iter().filter_map(entry).collect();
    (!entries.is_empty()).then(|| say!("junqi-marked", entries = entries))
}

pub fn annotate<P: Station>(view: &impl Battle<P>, notes: &str, latest: &str) -> String {
    let marks = marks(view, &format!("{notes} {latest}"));
    marks.into_iter().map(|(tag, mark)| note(tag, Some(mark))).collect::<Vec<_>>().join(" ")
}
