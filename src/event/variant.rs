//! The modes and rules of a game that an event can be held in.

use crate::rules::{Allowed, Kind, Options, PLAYERS, Refusal, Terms, normalise};
use crate::words::{Language, Phrase, Plain, say};

/// One word of one of a game's options, such as `renju`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    game: &'static str,
    option: &'static str,
    pub word: &'static str,
}

impl Variant {
    /// Those that make a game between two, the game's usual one first.
    pub fn all(kind: Kind) -> Vec<Self> {
        let mut all: Vec<_> =
            Self::words(kind).filter(|variant| duel(kind, &[*variant]).is_some()).collect();
        all.sort_by_key(|variant| Some(variant.word) != kind.info.event_variant);
        all
    }

    fn words(kind: Kind) -> impl Iterator<Item = Self> {
        kind.info.options.iter().flat_map(move |option| {
            let words = if let Allowed::Word(words) = option.allows { words } else { &[] };
            words.iter().map(move |word| Self { game: kind.info.name, option: option.name, word })
        })
    }

    pub fn name(self) -> Phrase {
        say!(format!("{}-{}-{}", self.game, self.option, self.word))
    }

    /// By its word, or by its name in any language.
    fn is_called(self, text: &str) -> bool {
        let name = |language| normalise(&self.name().word(&Plain(language)));
        text == self.word || Language::ALL.into_iter().any(|language| name(language) == text)
    }
}

/// Whether the game can be played between two at all.
pub fn suits_events(kind: Kind) -> bool {
    terms(kind, None).is_ok()
}

/// The terms of an event's games. `typed` is a variant, or several such as `renju swap2`.
pub(super) fn terms(kind: Kind, typed: Option<&str>) -> Result<Terms, Refusal> {
    let offered = Variant::all(kind);
    let find = |text: &str| Variant::words(kind).find(|variant| variant.is_called(text));
    let chosen: Option<Vec<_>> = match typed.map(normalise) {
        None => Some(offered.first().copied().into_iter().collect()),
        Some(text) => find(&text).map(|variant| vec![variant]).or_else(|| {
            text.split([' ', ',', '+']).filter(|word| !word.is_empty()).map(find).collect()
        }),
    };
    chosen.and_then(|chosen| duel(kind, &chosen)).ok_or_else(|| {
        let words: Vec<_> = offered.iter().map(|variant| variant.word).collect();
        Refusal::BadOption(match typed {
            None => say!("tournament-not-for-two"),
            Some(_) if words.is_empty() => say!("tournament-no-variants"),
            Some(_) => say!("tournament-bad-variant", variants = words),
        })
    })
}

fn duel(kind: Kind, variants: &[Variant]) -> Option<Terms> {
    let with = |options: Options, variant: &Variant| options.with(variant.option, variant.word);
    let options = variants.iter().fold(Options::default(), with);
    let candidates = [options.clone(), options.with(PLAYERS, 2)];
    let mut terms = candidates.iter().filter_map(|options| kind.terms(options).ok());
    terms.find(Terms::is_duel)
}
