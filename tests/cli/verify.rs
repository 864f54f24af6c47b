//! `verify`, on files. What makes a record sound is tested beside `src/record`.

use crate::folder::{Folder, Ran, as_saved, run};

fn documented_record() -> &'static str {
    include_str!("../../docs/record.md").split("```").nth(1).unwrap().trim_start_matches("json")
}

fn verify(bytes: impl AsRef<[u8]>) -> Ran {
    Folder::new().with("match.json", bytes).run("verify match.json")
}

#[test]
fn the_record_in_the_docs_is_sound_however_it_is_saved() {
    for bytes in as_saved(&documented_record().replace("ann", "安")) {
        assert!(verify(bytes).printed().starts_with("Match k3f9x2 (gomoku) is sound"));
    }
}

#[test]
fn a_fault_is_exit_1_and_says_where() {
    let record = documented_record();
    verify(record.replace("i9", "h8")).fails(1, "Action 2 (seat 2, h8) is wrong");
    verify(record.replace("[2, 1]", "[1, 2]")).fails(1, "The result is wrong");
}

#[test]
fn a_file_that_is_no_record_is_told_why() {
    verify(&documented_record()[..200]).fails(1, "The file is cut short");
    verify(b"\x89PNG\r\n\x1a\n").fails(1, "This is not a match record");
    verify("").fails(1, "The file is empty");
    verify(vec![b' '; 9 << 20]).fails(1, "match.json is too large");
    run("verify missing.json").fails(1, "cannot read missing.json");
    run("verify .").fails(1, "cannot read .");
}

#[test]
fn what_a_file_or_an_argument_holds_cannot_drive_the_terminal() {
    let record = documented_record();
    verify(record.replace("\"rule\":", "\"\\u001b[2J\":")).fails(1, "“\\u{1b}[2J”");
    run("verify \u{1b}[2J").fails(1, "cannot read \\u{1b}[2J");
    run("verify a \u{7}b").fails(2, "unexpected argument");
}
