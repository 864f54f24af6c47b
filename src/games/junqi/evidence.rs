//! What a player can prove about the enemy's pieces, from their own view alone.

use super::field::{March, Tag};
use super::layout::Slot;
use super::piece::{Colour, Fight, Rank, Ranks};
use super::view::Sight;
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
    pub moved: bool,
}

pub fn suspects(sight: &Sight, colour: Colour) -> Vec<Suspect> {
    let field = &sight.field;
    let unknown = Suspect { tag: None, possible: Ranks::ALL, witness: Rank::Flag, moved: false };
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
                sight.known[tag].is_none_or(|piece| piece.rank == rank)
                    && !(leaderless && rank == Rank::Marshal)
                    && !(field.deployed && Slot::of(tag.0).forbids(rank).is_some())
            }
        });
    }
    for march in field.marches() {
        let involved = [Some(march.mover), march.fight.map(|(defender, _)| defender)];
        for suspect in &mut army {
            if let Some(tag) = suspect.tag.filter(|&tag| involved.contains(&Some(tag))) {
                suspect.moved |= tag == march.mover;
                suspect.possible.keep(|rank| explains(sight, march, tag, colour, rank));
            }
        }
    }
    count_heads(&mut army);
    army
}

/// Whether the move could have gone as it did, had this piece of this colour this rank.
fn explains(sight: &Sight, march: March, tag: Tag, colour: Colour, rank: Rank) -> bool {
    let moved = tag == march.mover;
    if moved && (!rank.moves() || march.turned && rank != Rank::Engineer) {
        return false;
    }
    let Some((defender, fight)) = march.fight else { return true };
    let fell = fight != if moved { Fight::Won } else { Fight::Lost };
    let fits = |other: Rank| fight == if moved { rank.attack(other) } else { other.attack(rank) };
    let other = sight.known[if moved { defender } else { march.mover }];
    other.is_none_or(|other| fits(other.rank))
        && (!fell || rank != Rank::Flag || sight.revealed)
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

/// The hidden enemy pieces on the board, at a table that shows deductions.
pub fn overlay(sight: &Sight) -> Vec<(Tag, Suspect)> {
    let Some(enemy) = sight.hidden_enemy().filter(|_| sight.deductions) else { return Vec::new() };
    let hidden = |&tag: &Tag| sight.known[tag].is_none() && sight.field.find(tag).is_some();
    let tagged = |suspect: Suspect| Some((suspect.tag.filter(hidden)?, suspect));
    suspects(sight, enemy).into_iter().filter_map(tagged).collect()
}

impl Suspect {
    /// A few characters, such as `8`, `≥7` or `≥5/N`, once it is known to be no small piece or
    /// little else is left.
    pub fn verdict(self, language: Language) -> Option<String> {
        let ranks: Vec<_> = self.possible.iter().collect();
        let sign = |rank: &Rank| rank.sign(language).to_string();
        let (officers, others) = ranks.split_at(ranks.partition_point(|&rank| rank < Rank::Bomb));
        let weakest = match officers {
            [] => None,
            [only] => Some(sign(only)),
            [.., Rank::Engineer] => return None,
            [.., weakest] => Some(format!("≥{}", sign(weakest))),
        };
        let signs: Vec<_> = weakest.into_iter().chain(others.iter().map(sign)).collect();
        (signs.len() <= 2).then(|| signs.join("/"))
    }
}
