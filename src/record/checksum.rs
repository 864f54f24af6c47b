//! Running checksums, which show where a record was edited. They hold no key, so whoever edits a
//! record on purpose can make them afresh.

use std::iter;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Record;

/// How much of each SHA-256 is written.
const BYTES_KEPT: usize = 4;

impl Record {
    /// One for the heading, then one for each action with all that went before it.
    pub(super) fn running_checksums(&self) -> impl Iterator<Item = String> {
        let heading = json!({
            "id": self.id,
            "game": self.game,
            "options": self.options,
            "players": self.players,
        });
        let actions = self.actions.iter().map(|action| Value::Object(action.0.clone()));
        iter::once(heading).chain(actions).scan(Sha256::new(), |so_far, mut part| {
            // Tools that tidy JSON may reorder keys.
            part.sort_all_objects();
            so_far.update(part.to_string());
            Some(hex::encode(&so_far.clone().finalize()[..BYTES_KEPT]))
        })
    }
}
