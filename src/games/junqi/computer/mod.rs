//! The computer player.

use rand::seq::IndexedRandom;

use super::notation::Action;
use super::view::Sight;
use crate::rules::{Advice, Budget, Random};
use crate::words::say;

pub fn think(sight: &Sight, _budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
    if sight.arranging().is_some() {
        return Some(Advice {
            action: Action::Ready,
            reason: say!("junqi-why-ready"),
            margin: None,
        });
    }
    let action = *sight.actions().choose(random)?;
    Some(Advice { action, reason: say!("junqi-why-waiting"), margin: None })
}
