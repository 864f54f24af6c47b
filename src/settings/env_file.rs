//! The lines of a `.env` file.
//!
//! The usual libraries stop at a pasted `Bot abc`, read a Windows path's backslashes as escapes,
//! and quote a bad line, token and all, in their errors.

use std::collections::BTreeMap;

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// Never holds a value, which may be a token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("line {0} is not of the form NAME=value. Mend it, or start it with #")]
    Shape(usize),
    #[error("line {0} has a quotation mark with no partner, or text after the closing one")]
    Quotes(usize),
    #[error("line {0} is not in UTF-8. Save the file again in that encoding")]
    Encoding(usize),
    #[error("lines {0} and {1} give different values to {2}. Keep one of them")]
    Twice(usize, usize, String),
}

/// Reads text from [`crate::saved::decode`], and gives values by their names in capitals.
/// A name with an empty value is left out.
pub fn parse(text: &str) -> Result<BTreeMap<String, String>, BadLine> {
    let mut found = BTreeMap::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = trim(line);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) = assignment(line).ok_or(BadLine::Shape(number))?;
        let value = unquote(value).ok_or(BadLine::Quotes(number))?;
        if value.contains(char::REPLACEMENT_CHARACTER) {
            return Err(BadLine::Encoding(number));
        }
        if !value.is_empty()
            && let Some((earlier, other)) = found.insert(name.clone(), (number, value.to_owned()))
            && other != value
        {
            return Err(BadLine::Twice(earlier, number, name));
        }
    }
    Ok(found.into_iter().map(|(name, (_, value))| (name, value)).collect())
}

fn assignment(line: &str) -> Option<(String, &str)> {
    // Windows's `echo "NAME=value"` keeps the marks.
    let line = if line.starts_with(['"', '\'']) { unquote(line)? } else { line };
    let (before, value) = line.split_once(['=', '＝'])?;
    let words: Vec<_> = before.split_whitespace().collect();
    let ([name] | ["export" | "set", name]) = words[..] else { return None };
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then(|| (name.to_ascii_uppercase(), value))
}

/// A value without its quotation marks, stray spaces and comment.
pub fn unquote(written: &str) -> Option<&str> {
    let quoted = |&(open, close)| Some((trim(written).strip_prefix(open)?, close));
    let Some((rest, close)) = QUOTES.iter().find_map(quoted) else {
        let starts_comment = |at: &usize| written[..*at].ends_with(char::is_whitespace);
        let comment = written.match_indices('#').map(|(at, _)| at).find(starts_comment);
        return Some(trim(&written[..comment.unwrap_or(written.len())]));
    };
    let (value, after) = rest.split_once(close)?;
    (trim(after).is_empty() || trim(after).starts_with('#')).then(|| trim(value))
}

/// Copying from a web page can bring along characters with no width.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}
