use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::{Arg, Language, Phrase, say};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// How names and people's text are written in the place where a phrase will be shown.
pub trait Voice {
    fn language(&self) -> Language;

    fn player(&self, index: usize) -> String {
        say!("seat-number", number = index + 1).word(&Plain(self.language()))
    }

    fn text(&self, text: &str) -> String {
        text.to_owned()
    }
}

/// The voice for places with no markup and no names: players are "seat 1" and so on.
pub struct Plain(pub Language);

impl Voice for Plain {
    fn language(&self) -> Language {
        self.0
    }
}

/// The text of each Fluent file of a language.
pub fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    let folder = LOCALES.get_dir(language.code()).expect("every language has a folder");
    folder.files().filter_map(include_dir::File::contents_utf8)
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
    BUNDLES[language as usize].get_or_init(|| {
        let locale = language.code().parse().expect("language codes are well formed");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would break mentions and show up as boxes on some phones.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            let resource = FluentResource::try_new(source.to_owned())
                .unwrap_or_else(|(_, errors)| panic!("the catalogue does not parse: {errors:?}"));
            bundle.add_resource(resource).expect("message ids are unique");
        }
        bundle
    })
}

impl Phrase {
    /// Puts the phrase into words. A gap in the catalogue stops a debug build, so that tests find
    /// it; a release build shows what it has.
    pub fn word(&self, voice: &dyn Voice) -> String {
        let bundle = bundle(voice.language());
        let Some(pattern) = bundle.get_message(&self.id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {} in {:?}", self.id, voice.language());
            return self.id.to_string();
        };
        let mut args = FluentArgs::with_capacity(self.args.len());
        for (name, arg) in &self.args {
            match arg {
                Arg::Number(number) => args.set(*name, FluentValue::from(*number)),
                other => args.set(*name, other.word(voice)),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        text
    }
}

impl Arg {
    fn word(&self, voice: &dyn Voice) -> String {
        match self {
            Self::Text(text) => voice.text(text),
            Self::Markup(markup) => markup.clone(),
            Self::Number(number) => number.to_string(),
            Self::Player(index) => voice.player(*index),
            Self::Phrase(phrase) => phrase.word(voice),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(|item| item.word(voice)).collect();
                items.join(&say!("list-comma").word(voice))
            }
        }
    }
}

/// Plain English, for the command line and logs.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.word(&Plain(Language::English)))
    }
}
