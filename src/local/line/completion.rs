//! What could come next in a line.

use serde::Serialize;

use super::{COLONS, Field, Line, words};
use crate::chat::{Command, Input, Item, Name, Parameter, Takes, Value};

#[derive(Serialize)]
pub struct Completion {
    pub(super) suggestions: Vec<Suggestion>,
    /// Whether a file can be attached to the command.
    takes_file: bool,
}

#[derive(Serialize)]
pub(super) struct Suggestion {
    label: String,
    about: String,
    /// The whole line, once the suggestion is taken.
    pub(super) line: String,
}

impl<'a> Line<'a> {
    /// What to ask the chat, if the option being typed has autocomplete.
    pub fn question(&self) -> Option<Input> {
        let typing = self.field_being_typed()?;
        let Takes::Text { longest, autocomplete: true } = typing.parameter.takes else {
            return None;
        };
        let focused = typing.parameter.name.key.to_owned();
        let so_far = self.value(&typing).chars().take(longest.into()).collect();
        let others = self.fields.iter().filter(|field| !field.is_for(typing.parameter));
        let mut options: Vec<_> = others
            .filter_map(|field| Some((field.parameter.name.key.to_owned(), self.read(field).ok()?)))
            .collect();
        options.push((focused.clone(), Value::Text(so_far)));
        let input = Input::Complete { invocation: self.invocation_with(options), focused };
        self.offers(self.path.first()?).then_some(input)
    }

    /// `suggested` is the chat's answer to [`Line::question`].
    pub fn completion(&self, suggested: Vec<Item>) -> Completion {
        let mut suggestions = self.commands();
        suggestions.extend(self.values(suggested));
        suggestions.extend(self.options());
        suggestions.retain(|suggestion| suggestion.line != self.text);
        Completion { suggestions, takes_file: self.file_parameter().is_some() }
    }

    /// The word that the line ends in; after a space, an empty one.
    fn last_word(&self) -> (usize, &str) {
        let ends_the_line = |(start, word): &(usize, &str)| start + word.len() == self.text.len();
        words(&self.text).find(ends_the_line).unwrap_or((self.text.len(), ""))
    }

    /// How many words come before the last.
    fn words_finished(&self) -> usize {
        words(&self.text).take_while(|&(start, _)| start < self.last_word().0).count()
    }

    fn is_past_the_path(&self) -> bool {
        self.choices.is_empty() && self.words_finished() >= self.path.len()
    }

    fn could_be(&self, name: &Name, typed: &str) -> bool {
        let typed = typed.to_lowercase();
        name.key.starts_with(&typed) || self.shown(name).starts_with(&typed)
    }

    fn commands(&self) -> Vec<Suggestion> {
        let (start, typed) = self.last_word();
        let fitting = match self.path.get(self.words_finished()) {
            Some(&named) => std::slice::from_ref(named),
            None if self.words_finished() == self.path.len() => self.choices,
            None => &[],
        };
        let suggest = |command: &Command| {
            let line = format!("{}{} ", &self.text[..start], self.shown(&command.name));
            let about = command.about.word(&self.voice);
            Suggestion { label: line.trim_end().to_owned(), about, line }
        };
        let fits = |command: &&Command| self.offers(command) && self.could_be(&command.name, typed);
        fitting.iter().filter(fits).map(suggest).collect()
    }

    /// The last one; or, before there is any, a first option that the command cannot do without.
    fn field_being_typed(&self) -> Option<Field<'a>> {
        let end = self.text.len();
        let last =
            self.fields.last().map(|field| Field { value: field.value.start..end, ..*field });
        let first = self.parameters().next().filter(|first| first.required);
        let first = first.map(|parameter| Field { parameter, start: end, value: end..end });
        last.or(first).filter(|_| self.is_past_the_path())
    }

    fn values(&self, suggested: Vec<Item>) -> Vec<Suggestion> {
        let Some(field) = self.field_being_typed() else { return Vec::new() };
        let typed = self.value(&field).trim_start_matches('@').to_lowercase();
        let fits = |text: &str| text.to_lowercase().starts_with(&typed);
        let picks = self.picks(field.parameter).into_iter();
        let picks = picks.filter(|pick| fits(&pick.key) || fits(&pick.label));
        let values = picks.map(|pick| (pick.label, pick.key));
        let values = values.chain(suggested.into_iter().map(|item| (item.label, item.value)));
        let before = &self.text[..field.value.start];
        let suggest = |(label, value)| Suggestion {
            label,
            about: String::new(),
            line: format!("{before}{value} "),
        };
        values.map(suggest).collect()
    }

    fn options(&self) -> Vec<Suggestion> {
        let (start, typed) = self.last_word();
        let value_is_due = self.field_being_typed().is_some_and(|it| self.value(&it).is_empty());
        if !self.is_past_the_path() || value_is_due || typed.contains(COLONS) {
            return Vec::new();
        }
        let is_open = |parameter: &&Parameter| {
            !self.fields.iter().any(|field| field.start < start && field.is_for(parameter))
        };
        let suggest = |parameter: &Parameter| {
            let label = format!("{}:", self.shown(&parameter.name));
            let line = format!("{}{label}", &self.text[..start]);
            Suggestion { label, about: parameter.about.word(&self.voice), line }
        };
        let open = self.parameters().filter(is_open);
        open.filter(|parameter| self.could_be(&parameter.name, typed)).map(suggest).collect()
    }
}
