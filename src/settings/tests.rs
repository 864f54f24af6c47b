use std::path::Path;

use proptest::prelude::*;

use super::{Settings, Sources, env_file};
use crate::rules::contract::seeded_cases;
use crate::saved;

fn read(environment: &[(&str, &str)], file: &str) -> Result<Settings, String> {
    let file = env_file::parse(&saved::decode(file.as_bytes())).map_err(|line| line.to_string())?;
    let environment = |name: &str| {
        environment.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).to_owned())
    };
    Settings::read(Sources { environment: &environment, file }).map_err(|bad| bad.to_string())
}

fn token(environment: &[(&str, &str)], file: &str) -> Option<String> {
    read(environment, file).unwrap().token.map(|token| token.expose().to_owned())
}

#[test]
fn a_token_is_read_however_it_was_pasted() {
    for file in [
        "DISCORD_TOKEN=a.b-c",
        "  DISCORD_TOKEN = a.b-c  ",
        "DISCORD_TOKEN=\"a.b-c\" # mine",
        "DISCORD_TOKEN=' a.b-c '",
        "DISCORD_TOKEN=“a.b-c”",
        "DISCORD_TOKEN=a.b-c\t# it's mine",
        "DISCORD_TOKEN=Bot a.b-c",
        "DISCORD_TOKEN=\"bot  a.b-c\"",
        "DISCORD_TOKEN＝\u{a0}a.b-c\u{200b}",
        "export DISCORD_TOKEN=a.b-c",
        "discord_token=a.b-c",
        "\"DISCORD_TOKEN=a.b-c\" ",
        "DISCORD_TOKEN=\n# \u{fffd}\nDISCORD_TOKEN=a.b-c\nDISCORD_TOKEN=a.b-c",
        "A=1\nD\0I\0S\0C\0O\0R\0D\0_\0T\0O\0K\0E\0N\0=\0a\0.\0b\0-\0c\0\n\0",
    ] {
        assert_eq!(token(&[], file).as_deref(), Some("a.b-c"), "{file}");
    }
    assert_eq!(token(&[("DISCORD_TOKEN", "\"Bot a.b-c\"\r")], "").as_deref(), Some("a.b-c"));
}

#[test]
fn the_environment_comes_before_the_file_even_when_empty() {
    assert_eq!(token(&[("DISCORD_TOKEN", "near")], "DISCORD_TOKEN=far").as_deref(), Some("near"));
    assert_eq!(token(&[("DISCORD_TOKEN", "")], "DISCORD_TOKEN=far"), None);
}

#[test]
fn a_doubt_is_named_without_quoting_the_value() {
    for (file, told) in [
        ("s3cret", "line 1 is not of the form NAME=value"),
        ("\nDISCORD_TOKEN: s3cret", "line 2 is not of the form NAME=value"),
        ("DISCORD_TOKEN=\"s3cret", "line 1 has a quotation mark"),
        ("DISCORD_TOKEN=s3cret\nDISCORD_TOKEN=other", "lines 1 and 2 give different values"),
        ("DISCORD_TOKEN=s3cret s3cret", "DISCORD_TOKEN should be"),
        ("DISCORD_TOKEN=<s3cret>", "DISCORD_TOKEN should be"),
        ("DATABASE_URL=s3cret\u{fffd}.db", "line 1 is not in UTF-8"),
        ("DATABASE_URL=postgres://me:s3cret@host/db", "DATABASE_URL should be a SQLite file"),
        ("DATABASE_URL=sqlite::memory:", "DATABASE_URL should be a SQLite file"),
        ("TURNHALL_MAX_TABLES=20,000", "TURNHALL_MAX_TABLES should be a whole number"),
        ("TURNHALL_MAX_PLAYERS=0", "TURNHALL_MAX_PLAYERS should be a whole number from 1"),
        ("TURNHALL_USER_RATE=-1", "TURNHALL_USER_RATE should be a whole number"),
        ("TURNHALL_METRICS_ADDR=9090", "TURNHALL_METRICS_ADDR should be an address with a port"),
        ("TURNHALL_STANDIN_REST=192.0.2.1:443", "TURNHALL_STANDIN_REST should be an address on"),
        ("TURNHALL_STANDIN_REST=127.0.0.1:1", "set all of"),
    ] {
        let error = read(&[], file).err().expect(file);
        assert!(error.starts_with(told) && !error.contains("s3cret"), "{error}");
    }
}

#[test]
fn the_database_is_a_url_or_a_path_and_the_browser_hall_keeps_its_own() {
    for (url, file, local) in [
        ("sqlite://hall.db", "hall.db", "hall-local.db"),
        ("sqlite:hall?mode=rwc", "hall", "hall-local.db"),
        (
            "sqlite:///srv/my games/#1.sqlite",
            "/srv/my games/#1.sqlite",
            "/srv/my games/#1-local.db",
        ),
        (r"C:\new\turnhall.db", r"C:\new\turnhall.db", r"C:\new\turnhall-local.db"),
    ] {
        let settings = read(&[], &format!("DATABASE_URL={url}")).unwrap();
        assert_eq!(settings.database, Path::new(file));
        assert_eq!(settings.local_database(), Path::new(local));
    }
}

#[test]
fn a_misspelt_name_is_pointed_out_and_other_programs_names_are_not() {
    let settings = read(&[], "TURNHALL_MAX_TABLE=5\nBOT_TOKEN=x\nTZ=UTC\nTURNHALL_USER_RATE=0");
    assert_eq!(settings.unwrap().misspelt, ["BOT_TOKEN", "TURNHALL_MAX_TABLE"]);
}

#[test]
fn the_example_file_lists_every_setting_with_its_default() {
    let example = include_str!("../../.env.example");
    let uncommented =
        example.replace("# TURNHALL_", "TURNHALL_").replace("# DATABASE_", "DATABASE_");
    let defaults = read(&[], "").unwrap().to_string();
    assert_eq!(read(&[], &uncommented).unwrap().to_string(), defaults);
    for (name, _) in defaults.lines().filter_map(|line| line.split_once('=')) {
        assert!(example.contains(&format!("{name}=")), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn no_file_panics_or_shows_its_token(
        file in "((DISCORD_TOKEN|TURNHALL_USER_RATE|)[= ＝]{0,2}(Bot |[ \"'“”#=\\PC]|s3cret){0,5}\n){0,3}",
    ) {
        let told = read(&[], &file).map_or_else(|error| error, |settings| settings.to_string());
        prop_assert!(!told.contains("s3cret"), "{told}");
    }
}
