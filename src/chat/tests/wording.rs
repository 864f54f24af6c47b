//! The catalogue has all that the code says, in every language, and nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Entry;

use crate::chat::{Command, Name, Takes, commands};
use crate::games;
use crate::words::{Language, Phrase, Plain, sources};

/// Each message's id, with the variables that it uses.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let entries =
        sources(language).flat_map(|source| fluent_syntax::parser::parse(source).unwrap().body);
    let message = |entry: Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value);
        let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        Some((
            message.id.name.to_owned(),
            variables.map(|rest| rest.split('"').next().unwrap().into()).collect(),
        ))
    };
    entries.filter_map(message).collect()
}

/// The program's source, without its tests.
fn code(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.file_stem().is_some_and(|stem| stem == "tests") => String::new(),
        path if path.is_dir() => code(&path),
        path => std::fs::read_to_string(path)
            .unwrap()
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .into(),
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

fn phrases(command: &Command) -> Vec<&Phrase> {
    let mut found = vec![&command.name.shown, &command.about];
    for parameter in &command.parameters {
        found.extend([&parameter.name.shown, &parameter.about]);
        if let Takes::OneOf(choices) = &parameter.takes {
            found.extend(choices.iter().map(|choice| &choice.shown));
        }
    }
    found.into_iter().chain(command.subcommands.iter().flat_map(phrases)).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = catalogue(Language::English);
    for language in [Language::Simplified, Language::Traditional] {
        let other = catalogue(language);
        let differs = |id: &&String| english.get(*id) != other.get(*id);
        assert_eq!(
            english.keys().chain(other.keys()).filter(differs).collect::<Vec<_>>(),
            [""; 0],
            "{language:?}"
        );
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (source, catalogue) = (code(&root.join("src")), catalogue(Language::English));
    let page = code(&root.join("assets/local"));
    let mut said: BTreeSet<String> =
        commands().iter().flat_map(phrases).map(|phrase| phrase.id.to_string()).collect();
    for kind in games::ALL.iter().filter(|kind| kind.info.routine) {
        said.extend(["on", "off"].map(|switch| format!("{}-routine-{switch}", kind.info.name)));
    }
    let literals = source
        .split("say!(")
        .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    said.extend(literals.map(str::to_owned));
    let references = sources(Language::English).flat_map(|file| file.split("{ ").skip(1));
    said.extend(
        references
            .filter_map(|rest| rest.split_once(" }"))
            .map(|(id, _)| id.to_owned())
            .filter(|id| catalogue.contains_key(id)),
    );
    let missing: Vec<_> = said.iter().filter(|id| !catalogue.contains_key(*id)).collect();
    let is_used = |id: &String| {
        said.contains(id) || [&source, &page].iter().any(|text| text.contains(&format!("\"{id}\"")))
    };
    let unused: Vec<_> = catalogue.keys().filter(|id| !is_used(id)).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
}

/// Discord's rules for names and descriptions. English names are the keys.
fn check_commands(commands: &[Command], language: Language) {
    let check_names = |names: Vec<(&Name, &Phrase)>| {
        let mut seen = BTreeSet::new();
        for (name, about) in names {
            let shown = if language == Language::English {
                name.key.into()
            } else {
                name.shown.word(&Plain(language))
            };
            let is_allowed = |character: char| {
                (character.is_alphanumeric() && !character.is_uppercase()) || character == '-'
            };
            assert!(
                shown.chars().all(is_allowed)
                    && shown.chars().count() <= 32
                    && seen.insert(shown.clone()),
                "{shown}"
            );
            assert!((1..=100).contains(&about.word(&Plain(language)).chars().count()), "{about}");
        }
    };
    check_names(commands.iter().map(|command| (&command.name, &command.about)).collect());
    for command in commands {
        check_names(
            command
                .parameters
                .iter()
                .map(|parameter| (&parameter.name, &parameter.about))
                .collect(),
        );
        check_commands(&command.subcommands, language);
    }
}

#[test]
fn commands_are_well_named_in_every_language() {
    for language in Language::ALL {
        check_commands(&commands(), language);
    }
}
