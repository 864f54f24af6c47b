use std::time::Duration;

use rand::SeedableRng;

use super::{Kind, Options, Random, Refusal, Secret, Terms, TimeControl};

/// What is fixed before the first move.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub kind: Kind,
    /// One that the game [`super::Info::replays`].
    pub rules_version: u32,
    pub terms: Terms,
    pub control: TimeControl,
    /// How long each seat may think in all, whatever its clock allows. Using that up loses.
    /// Time spent on a secret set-up does not count.
    pub limit: Option<Duration>,
    pub secret: Secret,
    /// Fixes the chance that otherwise comes from the system.
    pub seed: Option<u64>,
}

impl Setup {
    /// A match away from any table, in which the seed fixes all chance.
    pub fn seeded(kind: Kind, options: &Options, seed: u64) -> Result<Self, Refusal> {
        Ok(Self {
            kind,
            rules_version: kind.info.latest_rules(),
            terms: kind.terms(options)?,
            control: TimeControl::PerMove { seconds: 120 },
            limit: None,
            secret: Secret::new(&mut Random::seed_from_u64(seed)),
            seed: Some(!seed),
        })
    }
}
