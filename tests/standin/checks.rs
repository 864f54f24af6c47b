//! Discord's limits on what a request may hold.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::{list, text};

/// What is wrong with a body.
pub type Checked<T = ()> = Result<T, String>;

/// Those of Discord's locales that the bot has words for.
const LOCALES: [&str; 4] = ["en-US", "en-GB", "zh-CN", "zh-TW"];

pub fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// The length of a text or a list, which must be within `bounds`.
pub fn sized(node: &Value, field: &str, bounds: RangeInclusive<usize>) -> Checked<usize> {
    let value = &node[field];
    let length = value.as_str().map_or(list(value).len(), |text| text.chars().count());
    let problem = || format!("{field} has length {length}, outside {bounds:?}: {value}");
    bounds.contains(&length).then_some(length).ok_or_else(problem)
}

fn distinct<'a>(what: &str, mut texts: impl Iterator<Item = &'a str>) -> Checked {
    let mut seen = HashSet::new();
    texts
        .find(|text| !seen.insert(*text))
        .map_or(Ok(()), |text| Err(format!("{what} {text} twice")))
}

pub fn message(body: &Value) -> Checked {
    sized(body, "content", 0..=2_000)?;
    sized(body, "nonce", 0..=25)?;
    sized(body, "embeds", 0..=1)?;
    for embed in list(&body["embeds"]) {
        sized(embed, "description", 1..=4_096)?;
    }
    sized(body, "attachments", 0..=10)?;
    for attachment in list(&body["attachments"]) {
        sized(attachment, "description", 0..=1_024)?;
    }
    // Stricter than Discord, whose default is to ping whoever is mentioned.
    require(
        body["allowed_mentions"]["parse"].is_array(),
        "allowed_mentions is left to its default",
    )?;
    rows(body)
}

pub fn form(body: &Value) -> Checked {
    sized(body, "title", 1..=45)?;
    sized(body, "custom_id", 1..=100)?;
    sized(body, "components", 1..=5)?;
    list(&body["components"]).iter().try_for_each(|label| {
        // Stricter than Discord, which has only deprecated the action row.
        require(label["type"] == 18, "a form's field is not in a Label")?;
        sized(label, "label", 1..=45)?;
        let field = &label["component"];
        require(field["type"] == 4 && field["label"].is_null(), "only text fields are modelled")?;
        sized(field, "custom_id", 1..=100).map(drop)
    })
}

pub fn suggestions(body: &Value) -> Checked {
    sized(body, "choices", 0..=25)?;
    list(&body["choices"]).iter().try_for_each(|choice| {
        sized(choice, "name", 1..=100).and(sized(choice, "value", 1..=100)).map(drop)
    })
}

fn rows(body: &Value) -> Checked {
    sized(body, "components", 0..=5)?;
    let rows = list(&body["components"]);
    for row in rows {
        require(row["type"] == 1, "only action rows are modelled")?;
        let buttons = list(&row["components"]).iter().all(|item| item["type"] == 2);
        sized(row, "components", 1..=if buttons { 5 } else { 1 })?;
    }
    let items = || rows.iter().flat_map(|row| list(&row["components"]));
    items().try_for_each(control)?;
    distinct("custom_id", items().filter_map(|item| item["custom_id"].as_str()))
}

fn control(item: &Value) -> Checked {
    if item["style"] == 5 {
        sized(item, "url", 1..=512)?;
    } else {
        sized(item, "custom_id", 1..=100)?;
    }
    sized(item, "placeholder", 0..=150)?;
    let most = usize::try_from(item["max_values"].as_u64().unwrap_or(1)).unwrap();
    match item["type"].as_u64() {
        Some(2) => sized(item, "label", 1..=80).map(drop),
        Some(3) => {
            sized(item, "options", most.max(1)..=25)?;
            let options = list(&item["options"]);
            for option in options {
                sized(option, "label", 1..=100).and(sized(option, "value", 1..=100))?;
            }
            let chosen = options.iter().filter(|option| option["default"] == true).count();
            require(chosen <= most, "more options are chosen than may be")?;
            distinct("value", options.iter().map(|option| text(&option["value"])))
        }
        Some(5) => require((1..=25).contains(&most), "max_values is outside 1..=25"),
        _ => Err(format!("a component of type {}", item["type"])),
    }
}

pub fn commands(body: &Value) -> Checked {
    require(list(body).len() <= 100, "over 100 commands")?;
    distinct("command", list(body).iter().map(|command| text(&command["name"])))?;
    list(body).iter().try_for_each(|command| {
        if command["type"] == 2 {
            require(
                command.get("description").or(command.get("options")).is_none(),
                "a user command with more than a name",
            )?;
            return longest(command, "name", 32).map(drop);
        }
        let size = command_part(command)?;
        require(size <= 8_000, &format!("/{} has {size} characters", command["name"]))
    })
}

/// A field of a command and its translations.
fn wordings<'a>(node: &'a Value, field: &str) -> Checked<Vec<&'a str>> {
    let translations = node[format!("{field}_localizations")].as_object().into_iter().flatten();
    let mut all = vec![text(&node[field])];
    for (locale, wording) in translations {
        require(LOCALES.contains(&locale.as_str()), &format!("the locale {locale}"))?;
        all.push(text(wording));
    }
    Ok(all)
}

fn longest(node: &Value, field: &str, most: usize) -> Checked<usize> {
    wordings(node, field)?.into_iter().try_fold(0, |longest, wording| {
        let length = wording.chars().count();
        require((1..=most).contains(&length), &format!("the length of {field} {wording:?}"))?;
        Ok(length.max(longest))
    })
}

/// Checks a command or an option, and gives its share of the 8,000 characters.
fn command_part(node: &Value) -> Checked<usize> {
    for name in wordings(node, "name")? {
        let fits = |it: char| "-_'".contains(it) || it.is_alphanumeric() && !it.is_uppercase();
        require(name.chars().all(fits), &format!("the name {name:?}"))?;
    }
    let mut size = longest(node, "name", 32)? + longest(node, "description", 100)?;
    let choices = sized(node, "choices", 0..=25)?;
    require(choices == 0 || node["autocomplete"] != true, "choices with autocomplete")?;
    for choice in list(&node["choices"]) {
        size += longest(choice, "name", 100)? + sized(choice, "value", 1..=100)?;
    }
    sized(node, "options", 0..=25)?;
    let options = list(&node["options"]);
    let subcommands = options.iter().filter(|option| option["type"] == 1).count();
    require([0, options.len()].contains(&subcommands), "subcommands mixed with values")?;
    let in_order = options.is_sorted_by_key(|option| option["required"] != true);
    require(in_order, "a required option after an optional one")?;
    for locale in LOCALES {
        let names = options.iter().flat_map(|option| {
            let (name, shown) = (text(&option["name"]), &option["name_localizations"][locale]);
            std::iter::once(name).chain(shown.as_str().filter(|shown| *shown != name))
        });
        distinct("option", names)?;
    }
    options.iter().try_fold(size, |size, option| Ok(size + command_part(option)?))
}
