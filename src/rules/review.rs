//! What a game says of one move of a finished match: see [`super::Game::assess`].

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// How things stand after the move.
    pub balance: Balance,
    /// `None` unless the player could have known what was best.
    pub judgement: Option<Judgement>,
    /// How much the match turned on the move, from 0 to 1. At 0 it is never a key moment.
    pub swing: f32,
    /// One plain sentence, which names no player.
    pub remark: Phrase,
    pub tallies: Vec<Tally>,
}

/// One column of a review's graph.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub measure: Measure,
    /// By seat. The shares add up to at most 1.
    pub bands: Vec<(Hue, f32)>,
}

/// What the shares of a [`Balance`] are shares of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The chances of winning.
    Chances,
    /// The forces on the board.
    Forces,
    /// The work done, or the points scored.
    Progress,
}

/// A seat's colour in the graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hue {
    Black,
    White,
    Red,
    Blue,
    Yellow,
    Green,
}

impl Hue {
    /// For four seats, in order.
    pub const BRIGHT: [Self; Seat::MOST] = [Self::Red, Self::Blue, Self::Yellow, Self::Green];
}

/// A move beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub best: String,
    /// What the move gave away: final discs in Reversi, and elsewhere chances from 0 to 1.
    pub loss: f32,
    /// Both moves were solved.
    pub exact: bool,
    /// Never for an unproved loss within the error of the game's search.
    pub mark: Option<Mark>,
    /// The chances given away, from 0 to 1, for the player's accuracy. `None` with no real choice.
    pub cost: Option<f32>,
}

impl Judgement {
    /// Of a move that left nothing to get wrong.
    pub fn no_choice(action: &impl ToString) -> Self {
        Self { best: action.to_string(), loss: 0.0, exact: false, mark: None, cost: None }
    }

    /// The [`Assessment::swing`] of a move that matters only as far as it was wrong.
    pub fn swing(&self) -> f32 {
        self.mark.and(self.cost).map_or(0.0, |cost| cost.max(f32::EPSILON))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// As it is written after a move.
    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// The gravest mark whose bar the loss is over. The bars are in the order of [`Mark::ALL`].
    pub fn over(bars: [f32; 3], loss: f32) -> Option<Self> {
        Self::ALL.into_iter().zip(bars).rfind(|&(_, bar)| loss > bar).map(|(mark, _)| mark)
    }
}

/// Something that a review adds up for a seat. Its message is given the sum as `$count`, and with
/// a sign as `$signed`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub seat: Seat,
    pub message: &'static str,
    pub amount: f32,
}

impl Tally {
    /// Counts one for the message at `index`, and lists the others so that a sum of 0 is told too.
    pub fn one_of(seat: Seat, messages: &[&'static str], index: usize) -> Vec<Self> {
        let tally = |(at, &message)| Self { seat, message, amount: f32::from(at == index) };
        messages.iter().enumerate().map(tally).collect()
    }
}

/// The chances, from 0 to 1, of a side whose lead is the logarithm of its odds.
pub fn chances(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}
