//! Typed options: one struct both describes a command's options and holds their values.

use futures_util::future::BoxFuture;

use crate::chat::context::Context;
use crate::chat::{Invocation, Item, Value};
use crate::hall::Error;
use crate::rules::option_name;
use crate::words::{Phrase, say};

/// A name as requests carry it, and what people see in its place in their own language.
#[derive(Clone, Debug)]
pub struct Name {
    pub key: &'static str,
    pub shown: Phrase,
}

/// An option as a front door offers it.
#[derive(Clone)]
pub struct Parameter {
    pub name: Name,
    pub about: Phrase,
    pub required: bool,
    pub takes: Takes,
    pub(super) suggest: Option<Suggest>,
}

#[derive(Clone, Debug)]
pub enum Takes {
    Text {
        longest: u16,
        autocomplete: bool,
    },
    /// The key of one of these, as text.
    OneOf(Vec<Name>),
    Number {
        least: u32,
        most: u32,
    },
    Flag,
    Person,
    Upload,
}

/// Autocomplete for an option, given all the options so far and its own text, normalised.
pub type Suggest =
    for<'a> fn(&'a Context<'a>, &'a Invocation, &'a str) -> BoxFuture<'a, Result<Vec<Item>, Error>>;

impl Parameter {
    pub(super) fn optional(key: &'static str, about: Phrase, takes: Takes) -> Self {
        let name = Name { key, shown: say!(format!("option-{key}")) };
        Self { name, about, required: false, takes, suggest: None }
    }
}

/// All the options of one command. [`options!`] writes this.
pub trait CommandOptions: Sized + 'static {
    fn parameters() -> Vec<Parameter>;

    fn read(invocation: &Invocation) -> Result<Self, Error>;
}

impl CommandOptions for () {
    fn parameters() -> Vec<Parameter> {
        Vec::new()
    }

    fn read(_: &Invocation) -> Result<Self, Error> {
        Ok(())
    }
}

/// What an option can hold.
pub trait OptionType: Sized {
    const SUGGEST: Option<Suggest> = None;

    fn takes() -> Takes;

    /// None if the value is of another kind. `option` is its name, for a refusal.
    fn read(option: &'static str, value: &Value) -> Option<Result<Self, Error>>;
}

/// An [`OptionType`] that is one of a few words.
pub trait Choices: Sized {
    /// Each with its word and its label.
    fn all() -> Vec<(Self, &'static str, Phrase)>;

    fn named(option: &'static str, word: &str) -> Result<Self, Error> {
        let words: Vec<_> = Self::all().into_iter().map(|(_, key, _)| key).collect();
        let found = Self::all().into_iter().find(|(_, key, _)| key.eq_ignore_ascii_case(word));
        found.map(|(choice, ..)| choice).ok_or_else(|| {
            say!("option-not-among", option = option_name(option), words = words).into()
        })
    }
}

impl<T: Choices> OptionType for T {
    fn takes() -> Takes {
        Takes::OneOf(T::all().into_iter().map(|(_, key, shown)| Name { key, shown }).collect())
    }

    fn read(option: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(T::named(option, value.text()?))
    }
}

/// A field of a command's options: an [`OptionType`], which is required, or an `Option` of one.
pub trait Field: Sized {
    fn parameter(option: &'static str, about: Phrase) -> Parameter;

    fn given(option: &'static str, invocation: &Invocation) -> Result<Self, Error>;
}

impl<T: OptionType> Field for Option<T> {
    fn parameter(option: &'static str, about: Phrase) -> Parameter {
        let mut takes = T::takes();
        if let Takes::Text { autocomplete, .. } = &mut takes {
            *autocomplete = T::SUGGEST.is_some();
        }
        Parameter { suggest: T::SUGGEST, ..Parameter::optional(option, about, takes) }
    }

    fn given(option: &'static str, invocation: &Invocation) -> Result<Self, Error> {
        invocation.value(option).and_then(|value| T::read(option, value)).transpose()
    }
}

impl<T: OptionType> Field for T {
    fn parameter(option: &'static str, about: Phrase) -> Parameter {
        Parameter { required: true, ..Option::<T>::parameter(option, about) }
    }

    fn given(option: &'static str, invocation: &Invocation) -> Result<Self, Error> {
        Option::given(option, invocation)?
            .ok_or_else(|| say!("option-missing", option = option_name(option)).into())
    }
}

/// Declares a struct of options. Each field is `FIELD: TYPE = ("NAME", "DESCRIPTION'S MESSAGE")`.
macro_rules! options {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($field:ident: $type:ty = ($option:literal, $about:literal)),* $(,)?
    }) => {
        $(#[$meta])*
        $vis struct $name {
            $($vis $field: $type),*
        }

        impl $crate::chat::commands::options::CommandOptions for $name {
            fn parameters() -> Vec<$crate::chat::Parameter> {
                use $crate::chat::commands::options::Field;
                vec![$(<$type as Field>::parameter($option, $crate::words::say!($about))),*]
            }

            fn read(invocation: &$crate::chat::Invocation) -> Result<Self, $crate::hall::Error> {
                use $crate::chat::commands::options::Field;
                Ok(Self { $($field: Field::given($option, invocation)?),* })
            }
        }
    };
}
pub(super) use options;
