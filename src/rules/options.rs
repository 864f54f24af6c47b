use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Info, Refusal};
use crate::words::{Phrase, say};

/// The option that sets the number of seats, in any game that has one.
pub const PLAYERS: &str = "players";
/// The option whose words are rated apart: see [`super::Terms::mode`].
pub const MODE: &str = "mode";
/// The option whose words have best times: see [`super::Terms::timed`].
pub const LEVEL: &str = "level";

/// One of a game's own `/play` options. Its wording is `GAME-option-NAME` (the description),
/// `option-NAME` (its name as typed) and, for each word it allows, `GAME-NAME-WORD`.
pub struct OptionSpec {
    pub name: &'static str,
    pub allows: Allowed,
}

/// What an option is called in the reader's language.
pub fn option_name(name: &str) -> Phrase {
    say!(format!("option-{name}"))
}

impl Info {
    /// The words that an option allows; none if the game has no such option.
    pub fn words(&self, option: &str) -> &'static [&'static str] {
        match self.options.iter().find(|spec| spec.name == option) {
            Some(OptionSpec { allows: Allowed::Word(words), .. }) => words,
            _ => &[],
        }
    }
}

pub enum Allowed {
    /// One of these; the default comes first.
    Word(&'static [&'static str]),
    /// A number from the first to the second, both included.
    Number(u32, u32),
    Flag,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Choice {
    Flag(bool),
    Number(u32),
    Word(String),
}

/// The values chosen for a game's options, in order of name. Stored as a map, but held as a list:
/// a tree's one node would be an eighth of a table's memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ByName", into = "ByName")]
pub struct Options(Vec<(String, Choice)>);

type ByName = BTreeMap<String, Choice>;

impl From<ByName> for Options {
    fn from(choices: ByName) -> Self {
        Self(choices.into_iter().collect())
    }
}

impl From<Options> for ByName {
    fn from(options: Options) -> Self {
        options.0.into_iter().collect()
    }
}

impl Options {
    /// Reads `key=value` pairs. Whether the game allows them is for [`Options::check`].
    pub fn read<'a>(pairs: impl IntoIterator<Item = &'a str>) -> Result<Self, Refusal> {
        pairs.into_iter().try_fold(Self::default(), |options, pair| {
            let unreadable = || Refusal::BadOption(say!("option-unreadable", text = pair));
            let (name, value) = pair.split_once('=').ok_or_else(unreadable)?;
            let value = value.trim().to_lowercase();
            let flag = value.parse().map(Choice::Flag);
            let choice = flag.or_else(|_| value.parse().map(Choice::Number));
            Ok(options.with(name.trim(), choice.unwrap_or(Choice::Word(value))))
        })
    }

    pub fn with(self, name: &str, choice: impl Into<Choice>) -> Self {
        self.overlaid(&Self(vec![(name.to_owned(), choice.into())]))
    }

    /// These options, with `others` in place of any of the same name.
    pub fn overlaid(self, others: &Self) -> Self {
        let mut choices = ByName::from(self);
        choices.extend(others.0.iter().cloned());
        choices.into()
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(known, _)| known != name);
        self
    }

    pub fn get(&self, name: &str) -> Option<&Choice> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, choice)| choice)
    }

    pub fn word(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Choice::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        match self.get(name)? {
            Choice::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Choice::Flag(true))
    }

    /// Each option exists and has a value that it allows, taken alone.
    pub(super) fn check(&self, info: &Info) -> Result<(), Refusal> {
        for (name, choice) in &self.0 {
            let option = name.as_str();
            let spec = info.options.iter().find(|spec| spec.name == name);
            let complaint = match (spec.map(|spec| &spec.allows), choice) {
                (None, _) if info.options.is_empty() => say!("option-none", option = option),
                (None, _) => {
                    let known: Vec<_> =
                        info.options.iter().map(|spec| option_name(spec.name)).collect();
                    say!("option-unknown", option = option, known = known)
                }
                (Some(Allowed::Word(words)), Choice::Word(word)) if words.contains(&&**word) => {
                    continue;
                }
                (Some(Allowed::Number(least, most)), Choice::Number(number))
                    if (least..=most).contains(&number) =>
                {
                    continue;
                }
                (Some(Allowed::Flag), Choice::Flag(_)) => continue,
                (Some(Allowed::Word(words)), _) => {
                    say!("option-not-among", option = option_name(name), words = words.to_vec())
                }
                (Some(Allowed::Number(least, most)), _) => {
                    say!(
                        "option-not-within",
                        option = option_name(name),
                        least = *least,
                        most = *most
                    )
                }
                (Some(Allowed::Flag), _) => {
                    say!(
                        "option-not-among",
                        option = option_name(name),
                        words = vec!["true", "false"]
                    )
                }
            };
            return Err(Refusal::BadOption(complaint));
        }
        Ok(())
    }
}

impl From<&str> for Choice {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

impl From<u32> for Choice {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Choice {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}
