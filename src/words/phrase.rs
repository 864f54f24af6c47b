use std::borrow::Cow;

/// Something to say, in no language yet: a message of the catalogue with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

/// A value inside a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// Stays text wherever it is shown, whoever wrote it.
    Text(String),
    /// Markup made by the program, such as a mention or a timestamp.
    Markup(String),
    Number(i64),
    /// Whoever sits in the seat with this index.
    Player(usize),
    Phrase(Phrase),
    /// Joined with the language's comma.
    List(Vec<Arg>),
}

/// `say!("gomoku-taken", point = point.to_string())` makes a [`Phrase`].
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase {
            id: $id.into(),
            args: vec![$((stringify!($name), $crate::words::Arg::from($value))),*],
        }
    };
}
pub(crate) use say;

impl Phrase {
    /// The same in every language: notation, a number, a sign.
    pub fn literal(value: impl Into<Arg>) -> Self {
        say!("literal", value = value.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! numbers {
    ($($int:ty),*) => {$(
        impl From<$int> for Arg {
            fn from(number: $int) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i8, i32, i64);
