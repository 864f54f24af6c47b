//! The command box's line, read as Discord's client would read it: `/play gomoku size:9`.
//!
//! The first option, a choice and a person need no name, and a line with no slash is a move.

mod completion;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use completion::Completion;

use super::people::Visitor;
use crate::chat::{Command, Invocation, Name, Parameter, Scope, Takes, Upload, Value};
use crate::rules::normalise;
use crate::words::{Language, Phrase, Plain, say};

/// The second and third are what the same key gives on a Chinese keyboard.
const SLASHES: [char; 3] = ['/', '／', '、'];
const COLONS: [char; 3] = [':', '：', '='];

pub struct Line<'a> {
    /// Starts with `/`. Every position below is a byte offset in it.
    text: String,
    voice: Plain,
    in_dm: bool,
    /// The command and its subcommand, as far as they are named.
    path: Vec<&'a Command>,
    /// What the word after the path should name; empty once the path is whole.
    choices: &'a [Command],
    fields: Vec<Field<'a>>,
}

/// An option, with where its name starts and where its value lies.
struct Field<'a> {
    parameter: &'a Parameter,
    start: usize,
    value: Range<usize>,
}

impl Field<'_> {
    fn is_for(&self, parameter: &Parameter) -> bool {
        self.parameter.name.key == parameter.name.key
    }
}

/// Each word after the slash, with where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text[1..].split_whitespace().map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

impl<'a> Line<'a> {
    pub fn new(typed: &str, commands: &'a [Command], language: Language, in_dm: bool) -> Self {
        let text = match typed.trim_start().strip_prefix(SLASHES) {
            Some(rest) => format!("/{rest}"),
            None => format!("/move {}", typed.trim_start()),
        };
        let (voice, path, fields) = (Plain(language), Vec::new(), Vec::new());
        let mut line = Self { text: text.clone(), voice, in_dm, path, choices: commands, fields };
        for (start, word) in words(&text) {
            if line.choices.is_empty() {
                line.take_into_field(start, word);
            } else if let Some(command) = line.choices.iter().find(|it| line.names(&it.name, word))
            {
                line.path.push(command);
                line.choices = &command.subcommands;
            } else {
                break;
            }
        }
        line
    }

    fn take_into_field(&mut self, start: usize, word: &str) {
        let end = start + word.len();
        let named = word.split_once(COLONS).and_then(|(name, value)| {
            let parameter = self.parameters().find(|it| self.names(&it.name, name))?;
            Some(Field { parameter, start, value: end - value.len()..end })
        });
        let unnamed = || Some(Field { parameter: self.unnamed(word)?, start, value: start..end });
        match (named.or_else(unnamed), self.fields.last_mut()) {
            (Some(field), _) => self.fields.push(field),
            (None, Some(field)) => field.value.end = end,
            (None, None) => {}
        }
    }

    /// The option that a word with no name begins. None if it goes on with the last option.
    fn unnamed(&self, word: &str) -> Option<&'a Parameter> {
        let is_text = |parameter: &Parameter| matches!(parameter.takes, Takes::Text { .. });
        let is_given = |it: &Parameter| self.fields.iter().any(|field| field.is_for(it));
        let taker = self.parameters().find(|it| !is_given(it) && self.pick(it, word).is_some());
        match self.fields.last() {
            Some(last) => taker.filter(|_| !is_text(last.parameter) && !last.value.is_empty()),
            None => taker.or(self.parameters().next()),
        }
    }

    /// Those that are typed, which a file is not.
    fn parameters(&self) -> impl Iterator<Item = &'a Parameter> + use<'a> {
        self.all_parameters().iter().filter(|parameter| !matches!(parameter.takes, Takes::Upload))
    }

    fn all_parameters(&self) -> &'a [Parameter] {
        self.path.last().map_or(&[], |&command| &command.parameters)
    }

    fn file_parameter(&self) -> Option<&'a Parameter> {
        self.all_parameters().iter().find(|parameter| matches!(parameter.takes, Takes::Upload))
    }

    /// A command's or an option's name, as one word to type.
    fn shown(&self, name: &Name) -> String {
        let shown = name.shown.word(&self.voice);
        if shown.is_ascii() || shown.contains(' ') { name.key.to_owned() } else { shown }
    }

    fn names(&self, name: &Name, word: &str) -> bool {
        word.eq_ignore_ascii_case(name.key) || word.eq_ignore_ascii_case(&self.shown(name))
    }

    fn offers(&self, command: &Command) -> bool {
        !self.in_dm || command.scope == Scope::Anywhere
    }

    fn value(&self, field: &Field) -> &str {
        self.text[field.value.clone()].trim()
    }

    /// The command's name as its caller sees it.
    pub fn title(&self) -> Option<String> {
        let names: Vec<_> = self.path.iter().map(|command| self.shown(&command.name)).collect();
        (!names.is_empty()).then(|| format!("/{}", names.join(" ")))
    }

    /// Refuses what Discord's client would not have sent.
    pub fn invocation(&self, file: Option<&Upload>) -> Result<Invocation, Phrase> {
        let (Some(&command), Some(title)) = (self.path.first(), self.title()) else {
            return Err(say!("local-no-command"));
        };
        if !self.offers(command) {
            return Err(say!("local-not-in-dm", command = title));
        }
        if !self.choices.is_empty() {
            let words: Vec<_> = self.choices.iter().map(|it| self.shown(&it.name)).collect();
            return Err(say!("local-no-subcommand", command = title, words = words));
        }
        let mut options: Vec<(String, Value)> = Vec::new();
        for field in &self.fields {
            let name = &field.parameter.name;
            if options.iter().any(|(key, _)| key == name.key) {
                return Err(say!("local-option-twice", option = self.shown(name)));
            }
            options.push((name.key.to_owned(), self.read(field)?));
        }
        if let Some((parameter, file)) = self.file_parameter().zip(file) {
            options.push((parameter.name.key.to_owned(), Value::Upload(file.clone())));
        }
        let is_given = |parameter: &Parameter| options.iter().any(|it| it.0 == parameter.name.key);
        match self.all_parameters().iter().find(|it| it.required && !is_given(it)) {
            Some(missing) => Err(self.missing(missing)),
            None => Ok(self.invocation_with(options)),
        }
    }

    fn invocation_with(&self, options: Vec<(String, Value)>) -> Invocation {
        let mut keys = self.path.iter().map(|command| command.name.key.to_owned());
        Invocation { command: keys.next().unwrap_or_default(), subcommand: keys.next(), options }
    }

    fn missing(&self, parameter: &Parameter) -> Phrase {
        let option = self.shown(&parameter.name);
        say!("local-option-missing", option = option, about = parameter.about.clone())
    }

    fn read(&self, field: &Field) -> Result<Value, Phrase> {
        let (text, option) = (self.value(field), self.shown(&field.parameter.name));
        match field.parameter.takes {
            _ if text.is_empty() => Err(self.missing(field.parameter)),
            Takes::Text { longest, .. } if text.chars().count() > usize::from(longest) => {
                Err(say!("local-option-too-long", option = option, most = longest))
            }
            Takes::Text { .. } => Ok(Value::Text(text.to_owned())),
            _ if text.contains(COLONS) && self.pick(field.parameter, text).is_none() => {
                let known: Vec<_> = self.parameters().map(|it| self.shown(&it.name)).collect();
                Err(say!("local-option-unknown", known = known))
            }
            Takes::Number { least, most } => normalise(text)
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number))
                .map(|number| Value::Number(number.into()))
                .ok_or_else(|| {
                    say!("option-not-within", option = option, least = least, most = most)
                }),
            _ => self.pick(field.parameter, text).ok_or_else(|| {
                let words: Vec<_> =
                    self.picks(field.parameter).into_iter().map(|it| it.key).collect();
                say!("option-not-among", option = option, words = words)
            }),
        }
    }

    fn pick(&self, parameter: &Parameter, typed: &str) -> Option<Value> {
        let typed = typed.trim_start_matches('@');
        let is_typed =
            |it: &Pick| [&it.key, &it.label].iter().any(|it| it.eq_ignore_ascii_case(typed));
        self.picks(parameter).into_iter().find(is_typed).map(|pick| pick.value)
    }

    /// All that an option can be, where that is a short list.
    fn picks(&self, parameter: &Parameter) -> Vec<Pick> {
        let pick = |key: String, label, value| Pick { key, label, value };
        match &parameter.takes {
            Takes::OneOf(names) => names
                .iter()
                .map(|name| {
                    pick(
                        name.key.into(),
                        name.shown.word(&self.voice),
                        Value::Text(name.key.into()),
                    )
                })
                .collect(),
            Takes::Flag => [(true, say!("local-yes")), (false, say!("local-no"))]
                .map(|(flag, label)| {
                    pick(flag.to_string(), label.word(&self.voice), Value::Flag(flag))
                })
                .into(),
            Takes::Person => Visitor::ALL
                .map(|it| pick(it.name(), it.name(), Value::Person(it.account())))
                .into(),
            Takes::Text { .. } | Takes::Number { .. } | Takes::Upload => Vec::new(),
        }
    }
}

struct Pick {
    key: String,
    label: String,
    value: Value,
}
