use std::sync::LazyLock;

use proptest::prelude::*;

use super::Line;
use crate::chat::{self, Command, Input, Invocation, Item, Value};
use crate::rules::contract::seeded_cases;
use crate::words::Language;

static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(chat::commands);

fn line(typed: &str) -> Line<'static> {
    Line::new(typed, &COMMANDS, Language::English, false)
}

fn written(Invocation { command, subcommand, options }: Invocation) -> String {
    let options = options.into_iter().map(|(name, value)| match value {
        Value::Person(account) => format!("{name}=@{}", account.name),
        value => format!("{name}={value:?}"),
    });
    [command].into_iter().chain(subcommand).chain(options).collect::<Vec<_>>().join(" ")
}

fn completed(line: &Line, suggested: Vec<Item>) -> Vec<String> {
    line.completion(suggested).suggestions.into_iter().map(|it| it.line).collect()
}

#[test]
fn a_line_is_read_as_people_type_it() {
    for (typed, read) in [
        ("/help", "help"),
        (" ／PLAY  Gomoku size：９ rated=no", "play gomoku size=Number(9) rated=Flag(false)"),
        ("/play reversi @bruno clock: 5+3", r#"play reversi opponent=@Bruno clock=Text("5+3")"#),
        ("/move swap a1 b2 table:k3f9x2", r#"move move=Text("swap a1 b2") table=Text("k3f9x2")"#),
        ("/play gomoku Chen rule: renju", r#"play gomoku opponent=@Chen rule=Text("renju")"#),
        ("/play junqi flip hard", r#"play junqi mode=Text("flip") computer=Text("hard")"#),
        ("h8", r#"move move=Text("h8")"#),
    ] {
        assert_eq!(written(line(typed).invocation(None).unwrap()), read);
    }
}

#[test]
fn what_discord_would_not_send_is_refused_with_what_would_work() {
    for (typed, told) in [
        ("/dance", "There is no such command"),
        ("/play chess", "/play goes on with one of: junqi, siguo, gomoku"),
        ("/play gomoku size:99", "“size” is a number from 9 to 20"),
        ("/play gomoku rule:go", "“rule” is one of: freestyle, standard, renju"),
        ("/play gomoku colour:black", "This command's options are: "),
        ("/play gomoku size:9 size:10", "“size” is given twice"),
        ("/move", "“move” needs a value"),
        (&"a".repeat(5_000), "“move” can have at most"),
    ] {
        let refusal = line(typed).invocation(None).unwrap_err().to_string();
        assert!(refusal.starts_with(told), "{refusal}");
    }
    let in_dm = Line::new("/leaderboard", &COMMANDS, Language::English, true);
    assert!(in_dm.invocation(None).unwrap_err().to_string().contains("works in the channel"));
}

#[test]
fn commands_options_and_values_are_completed_in_turn() {
    for (typed, lines) in [
        ("/pl", &["/play "][..]),
        ("/play", &["/play "]),
        ("/play go", &["/play gomoku "]),
        ("/play gomoku com", &["/play gomoku computer:"]),
        ("/play gomoku opp", &["/play gomoku opponent:"]),
        (
            "/play gomoku computer:e",
            &["/play gomoku computer:easy ", "/play gomoku computer:expert "],
        ),
        ("/play gomoku opponent:b", &["/play gomoku opponent:Bruno "]),
        ("/play gomoku size:9 si", &["/play gomoku size:9 side:"]),
        ("/rules r", &["/rules reversi "]),
        ("/dance on", &[]),
    ] {
        assert_eq!(completed(&line(typed), Vec::new()), lines, "{typed}");
    }
}

#[test]
fn the_chat_is_asked_for_moves() {
    let line = line("/move table:k3f9x2 move:a6 a");
    let Some(Input::Complete { invocation, focused }) = line.question() else {
        panic!("no question")
    };
    assert_eq!(focused, "move");
    assert_eq!(written(invocation), r#"move table=Text("k3f9x2") move=Text("a6 a")"#);
    let item = Item { label: "a6-a7 · attack".into(), value: "a6-a7".into(), chosen: false };
    assert_eq!(completed(&line, vec![item]), ["/move table:k3f9x2 move:a6-a7 "]);
}

#[test]
fn every_command_can_be_reached_by_suggestions_in_every_language() {
    for language in Language::ALL {
        let line = |typed: &str| Line::new(typed, &COMMANDS, language, false);
        let offered = completed(&line("/"), Vec::new());
        let reached: Vec<_> = offered.iter().map(|typed| line(typed).path[0].name.key).collect();
        assert_eq!(reached, COMMANDS.iter().map(|command| command.name.key).collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn no_line_panics(
        typed in "[/／、]?(play |move |layout |gomoku |load |size|table|[:：= 　@]|\\PC){0,8}",
    ) {
        let line = line(&typed);
        let _ = (line.invocation(None), line.question());
        prop_assert!(completed(&line, Vec::new()).iter().all(|line| line.starts_with('/')));
    }
}
