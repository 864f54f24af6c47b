//! What a table for four with private views costs: its pictures, and its requests.

use crate::report::Target::AtMost;
use crate::report::{kb, row};
use crate::{pictures, requests};

const GAME: &str = "siguo";

pub async fn measure() {
    for mode in ["dark", "partner", "open"] {
        // Early on, while nearly all the pieces are there to draw.
        let cost = pictures::board(&format!("{GAME} mode={mode}"), 40);
        row(&format!("{GAME} {mode}, a picture"), "", 1e3 * cost.seconds, "ms", AtMost(2.5));
        row("  size", "", kb(cost.bytes), "KB", AtMost(150.0));
    }
    requests::of_variant(GAME, Some("dark"), [4.0, 4.0]).await;
}
