//! Reads a start as people write it, in English or Chinese: `20m`, `fri 8pm`, `周五晚上8点`.

use std::time::Duration;

use jiff::civil::{self, Date};
use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::TimeZone;
use jiff::{Span, SpanRelativeTo, Timestamp, ToSpan};

use super::calendar::{self, local};
use crate::rules::{Refusal, Time, normalise};
use crate::words::say;

const LONGEST_TEXT: usize = 60;
const MOST_DAYS_AHEAD: u16 = 366;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '「', '」'];

const SPAN_WORDS: [(&str, &str); 11] = [
    ("in ", ""),
    ("后", ""),
    ("後", ""),
    ("半小时", "30m"),
    ("半小時", "30m"),
    ("小时", "h"),
    ("小時", "h"),
    ("分钟", "m"),
    ("分鐘", "m"),
    ("秒", "s"),
    ("天", "d"),
];
/// Replaced in this order. `am` and `pm` end up as words of their own.
const MOMENT_WORDS: [(&str, &str); 33] = [
    (",", " "),
    ("a.m.", "am"),
    ("p.m.", "pm"),
    ("am", " am "),
    ("pm", " pm "),
    ("noon", "12:00"),
    ("tonight", "today pm"),
    ("星期", "周"),
    ("礼拜", "周"),
    ("禮拜", "周"),
    ("週", "周"),
    ("周一", " mon "),
    ("周二", " tue "),
    ("周三", " wed "),
    ("周四", " thu "),
    ("周五", " fri "),
    ("周六", " sat "),
    ("周日", " sun "),
    ("周天", " sun "),
    ("今晚", "今天晚上"),
    ("明晚", "明天晚上"),
    ("今天", " today "),
    ("明天", " tomorrow "),
    // Midnight, of a day that is anyone's guess: left unreadable.
    ("晚上12", "?"),
    ("晚上", " pm "),
    ("下午", " pm "),
    ("上午", " am "),
    ("早上", " am "),
    ("點", "点"),
    ("点半", ":30"),
    ("点", ":"),
    ("號", "日"),
    ("号", "日"),
];
const FILLERS: [&str; 3] = ["at", "on", "this"];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const DATES: [&str; 13] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y年%m月%d日",
    "%m月%d日",
    "%b %d",
    "%B %d",
    "%d %b",
    "%d %B",
    "%b %d %Y",
    "%B %d %Y",
    "%d %b %Y",
    "%d %B %Y",
];

#[derive(Clone, Copy)]
enum Problem {
    Unreadable,
    DoubtfulDate,
    NoTime,
    ClockChange,
    Past,
    Far,
}

/// The start, and the zone that it was meant in: `zone`, unless the text ends in another.
pub(super) fn read(typed: &str, zone: &TimeZone, now: Time) -> Result<(Time, TimeZone), Refusal> {
    let quoted: String = typed.chars().take(LONGEST_TEXT).collect();
    let plain = normalise(quoted.trim().trim_matches(QUOTES));
    let (text, zone) = match plain.rsplit_once(' ') {
        Some((text, last)) if is_zone_name(last) => (text, calendar::zone(last)?),
        Some((_, last)) if is_zone_abbreviation(last) => {
            return Err(Refusal::BadOption(say!("zone-unknown", text = last)));
        }
        _ => (plain.as_str(), zone.clone()),
    };
    // `20:00:00` is a time of day, though it would also read as twenty hours.
    let from_now = || span(text).filter(|_| !text.contains(':')).map(|span| now + span);
    let found = match timestamp(text).or_else(from_now) {
        _ if quoted.len() < typed.len() => Err(Problem::Unreadable),
        Some(time) => Ok(time),
        None => on_the_calendar(text, &zone, now),
    };
    let problem = match found {
        Ok(time) if time <= now => Problem::Past,
        Ok(time) if time.since(now) > Duration::from_hours(24) * MOST_DAYS_AHEAD.into() => {
            Problem::Far
        }
        Ok(time) => return Ok((time, zone)),
        Err(problem) => problem,
    };
    let (text, zone) = (quoted, zone.iana_name().unwrap_or_default());
    Err(Refusal::BadOption(match problem {
        Problem::Unreadable => say!("starts-unreadable", text = text),
        Problem::DoubtfulDate => say!("starts-doubtful", text = text),
        Problem::NoTime => say!("starts-no-time", text = text),
        Problem::ClockChange => say!("starts-clock-change", text = text, zone = zone),
        Problem::Past => say!("starts-past", text = text, zone = zone),
        Problem::Far => say!("starts-far", text = text),
    }))
}

/// `utc` or `asia/tokyo`, or what is meant as such a name.
fn is_zone_name(word: &str) -> bool {
    let has_region = word.is_ascii() && word.starts_with(char::is_alphabetic) && word.contains('/');
    has_region || word.starts_with("utc") || word.starts_with("gmt")
}

/// `cst` is in China or in Chicago, and `est` is written in summer too, so none is followed.
fn is_zone_abbreviation(word: &str) -> bool {
    let has_shape = (3..=4).contains(&word.len()) && word.is_ascii() && word.ends_with('t');
    has_shape && word.starts_with(char::is_alphabetic) && !["sat", "oct"].contains(&word)
}

/// `20m`, `1h 30m`, `in 2 hours`, `20分钟`.
pub(super) fn span(typed: &str) -> Option<Duration> {
    let span: Span = replaced(&normalise(typed), &SPAN_WORDS).parse().ok()?;
    span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?.try_into().ok()
}

/// Discord's `<t:1799438400:F>`, or a time with its offset.
fn timestamp(text: &str) -> Option<Time> {
    let stamp = match text.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        Some(inner) => Timestamp::from_second(inner.split(':').next()?.parse().ok()?),
        None => text.parse(),
    };
    stamp.ok().map(Time::from)
}

/// A time of day, on the first day that fits the rest of the text and on which it is yet to come.
fn on_the_calendar(text: &str, zone: &TimeZone, now: Time) -> Result<Time, Problem> {
    let text = replaced(text, &MOMENT_WORDS).replace('日', "日 ");
    let mut words: Vec<_> =
        text.split_whitespace().filter(|word| !FILLERS.contains(word)).map(cardinal).collect();
    // `2027-01-08t20:00` is two words.
    if let [word] = words[..]
        && let Some((date, time)) = word.split_once('t').filter(|(date, _)| date.contains('-'))
    {
        words = vec![date, time];
    }
    let time = take_time(&mut words);
    let today = local(now, zone).date();
    let days = days(&words, today)?;
    let time = time.ok_or(if words.is_empty() { Problem::Unreadable } else { Problem::NoTime })?;
    for day in days {
        let start = zone.to_ambiguous_timestamp(day.to_datetime(time));
        if start.later().is_ok_and(|start| Time::from(start) > now) {
            return start.unambiguous().map(Time::from).or(Err(Problem::ClockChange));
        }
    }
    Err(Problem::Past)
}

/// `8` for `8th`, and any other word as it is.
fn cardinal(word: &str) -> &str {
    let number = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    number.filter(|number| number.parse::<u8>().is_ok()).unwrap_or(word)
}

/// Takes out the words that give a time of day: one with a colon, or an hour with `am` or `pm`.
fn take_time(words: &mut Vec<&str>) -> Option<civil::Time> {
    let half = words.iter().rposition(|word| ["am", "pm"].contains(word));
    let is_hour = |place: &usize| words.get(*place).is_some_and(|word| word.parse::<i8>().is_ok());
    let beside_half = || [half?.wrapping_sub(1), half? + 1].into_iter().find(is_hour);
    let place = words.iter().position(|word| word.contains(':')).or_else(beside_half)?;
    let mut parts = words[place].trim_end_matches(['分', ':']).split(':').map(str::parse::<i8>);
    let (hour, minute) = (parts.next()?.ok()?, parts.next().unwrap_or(Ok(0)).ok()?);
    let hour = match (half.map(|half| words[half]), hour) {
        (Some("am"), 12) => 0,
        (Some("am"), 13..) => return None,
        (Some("pm"), 1..12) => hour + 12,
        _ => hour,
    };
    let time = civil::Time::new(hour, minute, parts.next().unwrap_or(Ok(0)).ok()?, 0).ok()?;
    words.remove(place);
    words.retain(|word| !["am", "pm"].contains(word));
    Some(time)
}

/// The days that the words may mean, soonest first. A weekday before a date must agree with it.
fn days(words: &[&str], today: Date) -> Result<Vec<Date>, Problem> {
    let is_named = |name: &&str| words[0].len() >= 3 && name.starts_with(words[0]);
    let weekday = words.first().and_then(|_| WEEKDAYS.iter().position(is_named));
    let rest = words[usize::from(weekday.is_some())..].join(" ");
    let coming = || today.series(1.day()).take(usize::from(MOST_DAYS_AHEAD) + 1);
    let date = DATES.iter().find_map(|format| BrokenDownTime::parse(format, &rest).ok());
    let mut days: Vec<_> = match (rest.as_str(), date) {
        ("", _) => coming().take(8).collect(),
        ("today", _) => vec![today],
        ("tomorrow", _) => coming().skip(1).take(1).collect(),
        _ if is_doubtful(&rest) => return Err(Problem::DoubtfulDate),
        (_, Some(date)) if date.year().is_some() => date.to_date().into_iter().collect(),
        (_, Some(date)) => {
            let fits =
                |day: &Date| (Some(day.month()), Some(day.day())) == (date.month(), date.day());
            coming().filter(fits).take(1).collect()
        }
        (_, None) => Vec::new(),
    };
    let number = |day: &Date| usize::from(day.weekday().to_monday_zero_offset().unsigned_abs());
    days.retain(|day| weekday.is_none_or(|weekday| number(day) == weekday));
    if days.is_empty() { Err(Problem::Unreadable) } else { Ok(days) }
}

/// `3/4` and `3.4.2027` are in March to some and in April to others.
fn is_doubtful(date: &str) -> bool {
    let parts: Vec<_> = date.split(['/', '.', '-']).collect();
    parts.len() > 1 && parts[0].len() <= 2 && parts.iter().all(|part| part.parse::<u16>().is_ok())
}

fn replaced(text: &str, words: &[(&str, &str)]) -> String {
    words.iter().fold(text.to_owned(), |text, (word, plain)| text.replace(word, plain))
}
