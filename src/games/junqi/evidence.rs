//! What a player can prove about the enemy's pieces, from their own view alone.

use std::collections::BTreeMap;

use super::battle::{Battle, Station};
use super::board::Point;
use super::field::{March, Tag};
use super::layout::Slot;
use super::piece::{Colour, Fight, Rank, Ranks};
use super::view::JunqiView;
use crate::words::Language;

/// What is public about one seat's army.
pub struct Army<P> {
    pub colour: Colour,
    /// The fallen too.
    pub tags: Vec<Tag<P>>,
    /// The flag, if it is on show because the marshal is gone.
    pub flag: Option<Tag<P>>,
    /// Whether the pieces started within the rules of deployment.
    pub deployed: bool,
}

impl<P: Station> Army<P> {
    /// Where a piece was deployed.
    pub fn slot(&self, tag: Tag<P>) -> Option<Slot> {
        tag.0.slot().filter(|_| self.deployed)
    }
}

/// One of the 25 pieces of an army, fallen or standing.
#[derive(Clone, Copy, Debug)]
pub struct Suspect<P> {
    /// None for a piece that a position's text left out.
    pub tag: Option<Tag<P>>,
    /// Exactly the ranks that it has in some army that fits the evidence.
    pub possible: Ranks,
    /// Its rank in one such army.
    pub witness: Rank,
}

pub fn suspects<P: Station>(view: &impl Battle<P>, army: &Army<P>) -> Vec<Suspect<P>> {
    let unknown = Suspect { tag: None, possible: Ranks::ALL, witness: Rank::Flag };
    let mut suspects: Vec<_> =
        army.tags.iter().map(|&tag| Suspect { tag: Some(tag), ..unknown }).collect();
    suspects.resize(Rank::ARMY, unknown);
    let mut places = vec![None; P::COUNT];
    army.tags.iter().enumerate().for_each(|(place, tag)| places[tag.index()] = Some(place));
    // A flag that was on show from the start had lost its marshal before the match began.
    let mut leaderless = army.flag.is_some();
    for march in view.marches() {
        for tag in [march.mover].into_iter().chain(march.fight.map(|(defender, _)| defender)) {
            if let Some(place) = places[tag.index()] {
                leaderless &= !march.flags_shown[army.colour.index()];
                suspects[place].possible.keep(|rank| explains(view, march, tag, army.colour, rank));
            }
        }
    }
    for suspect in &mut suspects {
        suspect.possible.keep(|rank| match suspect.tag {
            None => rank != Rank::Flag && (leaderless || rank != Rank::Marshal),
            Some(tag) => {
                view.known(tag).is_none_or(|piece| piece.rank == rank)
                    && !(leaderless && rank == Rank::Marshal)
                    && army.slot(tag).is_none_or(|slot| slot.forbids(rank).is_none())
            }
        });
    }
    count_heads(&mut suspects);
    suspects
}

/// Whether the move could have gone as it did, had this piece of this colour this rank.
fn explains<P: Station>(
    view: &impl Battle<P>,
    march: March<P>,
    tag: Tag<P>,
    colour: Colour,
    rank: Rank,
) -> bool {
    let moved = tag == march.mover;
    if moved && (!rank.moves() || march.turned && rank != Rank::Engineer) {
        return false;
    }
    let Some((defender, fight)) = march.fight else { return true };
    let fell = fight != if moved { Fight::Won } else { Fight::Lost };
    let fits = |other: Rank| fight == if moved { rank.attack(other) } else { other.attack(rank) };
    let other = view.known(if moved { defender } else { march.mover });
    other.map_or_else(|| Rank::ALL.into_iter().any(fits), |other| fits(other.rank))
        && (!fell || rank != Rank::Flag || view.known(tag).is_some())
        && (!fell || (rank == Rank::Marshal) == march.flags_shown[colour.index()])
}

/// Rules out what the size of an army forbids: a second marshal, a fourth mine.
///
/// Given one army that fits, a piece can take another rank exactly when a chain of pieces can
/// each make room for the one before, the last of them taking the rank that was left.
fn count_heads<P>(army: &mut [Suspect<P>]) {
    let mut holders: [Vec<usize>; Rank::COUNT] = Default::default();
    for piece in 0..army.len() {
        let placed = enlist(piece, army, &mut holders, &mut [false; Rank::COUNT]);
        debug_assert!(placed, "the true army fits the evidence");
    }
    let mut yields = [[false; Rank::COUNT]; Rank::COUNT];
    for (rank, holders) in Rank::ALL.into_iter().zip(&holders) {
        for &piece in holders {
            army[piece].witness = rank;
            army[piece].possible.iter().for_each(|to| yields[rank.index()][to.index()] = true);
        }
    }
    for via in 0..Rank::COUNT {
        let onward = yields[via];
        for row in yields.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(onward).for_each(|(reached, onward)| *reached |= onward);
        }
    }
    for suspect in army {
        suspect.possible.keep(|rank| yields[rank.index()][suspect.witness.index()]);
    }
}

/// Finds a rank for one more piece, moving others along if need be.
fn enlist<P>(
    piece: usize,
    army: &[Suspect<P>],
    holders: &mut [Vec<usize>; Rank::COUNT],
    tried: &mut [bool; Rank::COUNT],
) -> bool {
    for rank in army[piece].possible.iter() {
        if std::mem::replace(&mut tried[rank.index()], true) {
            continue;
        }
        if holders[rank.index()].len() < rank.count() {
            holders[rank.index()].push(piece);
            return true;
        }
        for place in 0..rank.count() {
            if enlist(holders[rank.index()][place], army, holders, tried) {
                holders[rank.index()][place] = piece;
                return true;
            }
        }
    }
    false
}

/// A part of what is shown of a hidden piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Is(Rank),
    AtLeast(Rank),
    /// It stands where mines lie, and is none.
    NoMine,
}

impl Clue {
    pub fn text(self, language: Language) -> String {
        match self {
            Self::Is(rank) => rank.sign(language).into(),
            Self::AtLeast(rank) => format!("≥{}", rank.sign(language)),
            Self::NoMine => format!("≠{}", Rank::Mine.sign(language)),
        }
    }
}

/// At a table that shows deductions: one clue, or two alternatives, for each hidden enemy piece
/// of which there is something to say.
pub fn overlay(view: &JunqiView) -> BTreeMap<Tag, Vec<Clue>> {
    let enemy = view.hidden_enemy().filter(|_| view.deductions);
    let entry = |suspect: Suspect<Point>| {
        let tag = suspect.tag.filter(|&tag| view.is_guessing_at(tag))?;
        let point = view.field.find(tag)?;
        let at_home = point.row() / 6 == tag.0.row() / 6;
        let among_mines = at_home && Slot::of(point).forbids(Rank::Mine).is_none();
        Some((tag, clues(suspect.possible, among_mines)?))
    };
    enemy
        .into_iter()
        .flat_map(|enemy| suspects(view, &view.army(enemy)))
        .filter_map(entry)
        .collect()
}

fn clues(possible: Ranks, among_mines: bool) -> Option<Vec<Clue>> {
    let ranks: Vec<_> = possible.iter().collect();
    let (officers, others) = ranks.split_at(ranks.partition_point(|&rank| rank < Rank::Bomb));
    let officer = match *officers {
        [] => None,
        [only] => Some(Clue::Is(only)),
        [.., weakest] => Some(Clue::AtLeast(weakest)),
    };
    let clues: Vec<_> = officer.into_iter().chain(others.iter().copied().map(Clue::Is)).collect();
    if clues.len() <= 2 && officer != Some(Clue::AtLeast(Rank::Engineer)) {
        return Some(clues);
    }
    (among_mines && !possible.has(Rank::Mine)).then(|| vec![Clue::NoMine])
}
