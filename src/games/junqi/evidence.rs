//! What a player can prove about the enemy's pieces, from their own view alone.

use std::collections::BTreeMap;

use super::field::{March, Tag};
use super::layout::Slot;
use super::piece::{Colour, Fight, Rank, Ranks};
use super::view::JunqiView;
use crate::words::Language;

/// One of the 25 pieces of an army, fallen or standing.
#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    /// None for a piece that a position's text left out.
    pub tag: Option<Tag>,
    /// Exactly the ranks that it has in some army that fits the evidence.
    pub possible: Ranks,
    /// Its rank in one such army.
    pub witness: Rank,
}

pub fn suspects(view: &JunqiView, colour: Colour) -> Vec<Suspect> {
    let field = &view.field;
    let unknown = Suspect { tag: None, possible: Ranks::ALL, witness: Rank::Flag };
    let mut army: Vec<_> =
        field.army(colour).map(|tag| Suspect { tag: Some(tag), ..unknown }).collect();
    army.resize(Rank::ARMY, unknown);
    // A flag that was on show from the start had lost its marshal before the match began.
    let leaderless = field.flags[colour.index()].is_some()
        && !field.marches().any(|march| march.flags_shown[colour.index()]);
    for suspect in &mut army {
        suspect.possible.keep(|rank| match suspect.tag {
            None => rank != Rank::Flag && (leaderless || rank != Rank::Marshal),
            Some(tag) => {
                view.known[tag].is_none_or(|piece| piece.rank == rank)
                    && !(leaderless && rank == Rank::Marshal)
                    && !(field.deployed && Slot::of(tag.0).forbids(rank).is_some())
            }
        });
    }
    for march in field.marches() {
        let involved = [Some(march.mover), march.fight.map(|(defender, _)| defender)];
        for suspect in &mut army {
            if let Some(tag) = suspect.tag.filter(|&tag| involved.contains(&Some(tag))) {
                suspect.possible.keep(|rank| explains(view, march, tag, colour, rank));
            }
        }
    }
    count_heads(&mut army);
    army
}

/// Whether the move could have gone as it did, had this piece of this colour this rank.
fn explains(view: &JunqiView, march: March, tag: Tag, colour: Colour, rank: Rank) -> bool {
    let moved = tag == march.mover;
    if moved && (!rank.moves() || march.turned && rank != Rank::Engineer) {
        return false;
    }
    let Some((defender, fight)) = march.fight else { return true };
    let fell = fight != if moved { Fight::Won } else { Fight::Lost };
    let fits = |other: Rank| fight == if moved { rank.attack(other) } else { other.attack(rank) };
    let other = view.known[if moved { defender } else { march.mover }];
    other.is_none_or(|other| fits(other.rank))
        && (!fell || rank != Rank::Flag || view.revealed)
        && (!fell || (rank == Rank::Marshal) == march.flags_shown[colour.index()])
}

/// Rules out what the size of an army forbids: a second marshal, a fourth mine.
///
/// Given one army that fits, a piece can take another rank exactly when a chain of pieces can
/// each make room for the one before, the last of them taking the rank that was left.
fn count_heads(army: &mut [Suspect]) {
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
fn enlist(
    piece: usize,
    army: &[Suspect],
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
    let entry = |suspect: Suspect| {
        let tag = suspect.tag.filter(|&tag| view.is_guessing_at(tag))?;
        let point = view.field.find(tag)?;
        let at_home = point.row() / 6 == tag.0.row() / 6;
        let among_mines = at_home && Slot::of(point).forbids(Rank::Mine).is_none();
        Some((tag, clues(suspect.possible, among_mines)?))
    };
    enemy.into_iter().flat_map(|enemy| suspects(view, enemy)).filter_map(entry).collect()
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
