//! Chance that players can check afterwards. `docs/chance.md` gives the method.

use std::fmt::{self, Display};
use std::str::FromStr;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Refusal;
use crate::words::say;

/// The generator for whatever needs no proof: layouts, mine fields, computers.
pub type Random = rand_chacha::ChaCha8Rng;

/// A table's 256 secret bits, shown only when its match is over.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex::serde")] [u8; 32]);

impl Secret {
    pub fn new(random: &mut impl rand::Rng) -> Self {
        Self(random.random())
    }

    pub fn hex(&self) -> String {
        hex::encode(self.0)
    }

    /// Shown from the moment the table opens.
    pub fn commitment(&self) -> String {
        self.pledge("")
    }

    /// SHA-256 of the secret followed by `text`.
    pub fn pledge(&self, text: &str) -> String {
        hex::encode(Sha256::new().chain_update(self.0).chain_update(text).finalize())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// What an action drew, as it came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn {
    /// The draw's key in the match record.
    pub name: String,
    pub value: String,
    /// The [`Secret::pledge`] of a value that the secret does not determine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pledge: Option<String>,
}

/// The numbers of one draw, which follow from the secret alone.
pub struct Dice {
    secret: Secret,
    draw: u32,
    counter: u32,
}

impl Dice {
    /// Uniform in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair_range = (1 << 32) / u64::from(bound) * u64::from(bound);
        loop {
            let hash = Sha256::new()
                .chain_update(self.secret.0)
                .chain_update(self.draw.to_be_bytes())
                .chain_update(self.counter.to_be_bytes())
                .finalize();
            self.counter += 1;
            let number = u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]);
            if u64::from(number) < fair_range {
                return number % bound;
            }
        }
    }

    /// Fisher and Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for count in (2..=items.len()).rev() {
            let pick = self.below(u32::try_from(count).expect("a game has few pieces"));
            items.swap(count - 1, pick as usize);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Fresh,
    /// The log says what was drawn.
    Logged,
    /// The log says, and must agree with the secret.
    Audited,
}

/// All the chance of one action, or of the start. It allows one logged draw.
pub struct Chance {
    dice: Dice,
    source: Source,
    seed: Option<u64>,
    random: Option<Box<Random>>,
    logged: Option<Drawn>,
    drawn: Option<Drawn>,
}

impl Chance {
    /// The match's `draw`th draw, from 0. With no `seed`, what the secret does not determine
    /// comes from the system.
    pub(super) fn new(
        secret: Secret,
        draw: u32,
        seed: Option<u64>,
        source: Source,
        logged: Option<Drawn>,
    ) -> Self {
        let dice = Dice { secret, draw, counter: 0 };
        Self { dice, source, seed, random: None, logged, drawn: None }
    }

    /// The chance for one action outside any match; the seed fixes everything.
    pub fn seeded(seed: u64) -> Self {
        let secret = Secret::new(&mut Random::seed_from_u64(seed));
        Self::new(secret, 0, Some(!seed), Source::Fresh, None)
    }

    /// Draws what a stranger can recompute from the secret.
    pub fn fair<T: Display + FromStr>(
        &mut self,
        name: &'static str,
        draw: impl FnOnce(&mut Dice) -> T,
    ) -> Result<T, Refusal> {
        let value = match self.source {
            Source::Logged => self.recall(name)?,
            Source::Fresh | Source::Audited => draw(&mut self.dice),
        };
        self.keep(Drawn { name: name.to_owned(), value: value.to_string(), pledge: None })?;
        Ok(value)
    }

    /// Draws by any method, and pledges the result. When it comes from a log, the game must
    /// still check that it fits the position.
    pub fn pledged<T: Display + FromStr>(
        &mut self,
        name: &'static str,
        draw: impl FnOnce(&mut Random) -> T,
    ) -> Result<T, Refusal> {
        let value = match self.source {
            Source::Fresh => draw(self.unlogged()),
            Source::Logged | Source::Audited => self.recall(name)?,
        };
        let text = value.to_string();
        let pledge = Some(self.dice.secret.pledge(&text));
        self.keep(Drawn { name: name.to_owned(), value: text, pledge })?;
        Ok(value)
    }

    /// Randomness for an action that is logged as what it came to: see [`super::Applied::Draft`].
    pub fn unlogged(&mut self) -> &mut Random {
        self.random.get_or_insert_with(|| {
            Box::new(self.seed.map_or_else(rand::make_rng, Random::seed_from_u64))
        })
    }

    /// What was drawn, once the action is done.
    pub(super) fn finish(self) -> Result<Option<Drawn>, Refusal> {
        match (self.logged, &self.drawn) {
            (Some(logged), None) => Err(Refusal::Illegal(say!("chance-extra", name = logged.name))),
            _ => Ok(self.drawn),
        }
    }

    fn recall<T: FromStr>(&self, name: &str) -> Result<T, Refusal> {
        let value = self.logged.as_ref().and_then(|logged| logged.value.parse().ok());
        value.ok_or_else(|| Refusal::Unreadable(say!("chance-missing", name = name)))
    }

    fn keep(&mut self, drawn: Drawn) -> Result<(), Refusal> {
        debug_assert!(self.drawn.is_none(), "an action draws once");
        if self.source == Source::Audited && self.logged.as_ref() != Some(&drawn) {
            return Err(Refusal::Illegal(match drawn.pledge {
                Some(_) => say!("chance-broken-pledge", name = drawn.name),
                None => say!("chance-differs", name = drawn.name, value = drawn.value),
            }));
        }
        self.drawn = Some(drawn);
        Ok(())
    }
}
