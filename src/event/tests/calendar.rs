//! Starts, zones and clock changes.

use super::*;

fn utc(text: &str) -> Time {
    format!("{text}Z").parse::<jiff::Timestamp>().unwrap().into()
}

fn read(text: &str, zone_name: &str) -> Result<Time, String> {
    let read = starts::read(text, &zone(zone_name).unwrap(), NOON);
    read.map(|(time, _)| time).map_err(|refusal| refusal.phrase().id.to_string())
}

#[test]
fn a_start_is_read_as_people_write_it() {
    for (expected, texts) in [
        ("2027-01-04 12:20", "20m|20 min|in 20 minutes|２０分钟后|20:20"),
        (
            "2027-01-04 13:30",
            "1h30m|1h 30m|90m|1小時30分鐘|9:30pm|9:30 P.M.|tonight at 9:30|今晚9点半",
        ),
        ("2027-01-05 12:00", "20:00|8pm|tomorrow 8 PM|8pm tomorrow|明天20点|明晚8點|1d"),
        ("2027-01-04 16:00", "12am|0:00|tue 12am"),
        ("2027-01-08 12:00", "fri 8pm|Friday at 20:00|8pm on fri|周五晚上8点|星期五 20：00"),
        ("2027-01-08 12:00", "2027-01-08 20:00|2027/1/8 8pm|2027-01-08T20:00|2027年1月8日20:00"),
        ("2027-01-08 12:00", "jan 8 8pm|8 January 20:00|Fri, Jan 8, 2027 8:00 PM|1月8号 晚上8点"),
        ("2027-01-08 12:00", "<t:1799409600:F>|<t:1799409600>|2027-01-08T13:00+01:00"),
        ("2027-01-08 12:00", "fri noon UTC|fri 7am America/New_York"),
        ("2027-01-08 12:00", "\"fri 8pm\"|「周五晚上8点」|jan 8th 8pm|fri 20:00:00|fri noon GMT"),
        ("2027-01-05 12:00", "20:00:00"),
        ("2027-01-09 12:00", "8pm sat"),
        ("2027-01-11 11:00", "mon 7pm"),
        ("2028-01-01 12:00", "jan 1 8pm"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read(text, "Asia/Shanghai"), Ok(utc(expected)), "{text}");
        }
    }
}

#[test]
fn a_start_that_is_wrong_or_doubtful_names_its_cause() {
    for (id, texts) in [
        ("starts-doubtful", "3/4|3/4 8pm|3.4.2027 20:00|03-04 20:00|fri 3/4 8pm"),
        ("starts-past", "2026-12-24 20:00|today 6am|<t:1000>|0m"),
        ("starts-no-time", "fri|2027-01-08|tomorrow"),
        ("starts-far", "2030-01-01 20:00|400d"),
        ("starts-clock-change", "2027-03-14 2:30|2027-11-07 1:30"),
        ("starts-unreadable", "|8|soon|25:00|13am|next fri 8pm|晚上12点|thu jan 8 8pm"),
        ("starts-unreadable", "2027-02-30 20:00|<t:99999999999999999>"),
        ("zone-unknown", "8pm Mars/Olympus|8pm est|fri 8pm CEST|8pm utc+8"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read(text, "America/New_York"), Err(id.into()), "{text}");
        }
    }
}

proptest::proptest! {
    #![proptest_config(crate::rules::contract::seeded_cases())]

    #[test]
    fn any_start_that_is_read_is_yet_to_come(text in "([0-9]{1,4}|[-:/ t]|am|pm|fri|点|月|\\PC){0,9}") {
        assert!(read(&text, "Europe/London").ok().is_none_or(|start| start > NOON));
    }
}

#[test]
fn a_zone_is_found_by_its_name_or_its_city() {
    for text in ["America/New_York", "america/new york", " New York"] {
        assert_eq!(zone(text).unwrap().iana_name(), Some("America/New_York"));
    }
    assert!(["", "Atlantis", "GMT+8", "Etc/Unknown"].iter().all(|text| zone(text).is_err()));
}

#[test]
fn a_start_and_its_repeats_keep_their_local_time_across_a_clock_change() {
    let london = zone("Europe/London").unwrap();
    let (start, _) = starts::read("mon 8pm", &london, utc("2027-03-26 12:00")).unwrap();
    assert_eq!(start, utc("2027-03-29 19:00"));
    let first = utc("2027-03-26 20:00");
    assert_eq!(Repeat::Weekly.next(first, &london, first), Some(utc("2027-04-02 19:00")));
    // 01:30 is skipped on the 28th, and is back on the 29th.
    let (first, skipped) = (utc("2027-03-27 01:30"), utc("2027-03-28 01:30"));
    assert_eq!(Repeat::Daily.next(first, &london, first), Some(skipped));
    assert_eq!(Repeat::Daily.next(first, &london, skipped), Some(utc("2027-03-29 00:30")));
}
