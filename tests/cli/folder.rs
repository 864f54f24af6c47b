use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run the binary in, with none of the caller's environment.
pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// `line` is split at spaces, except within single quotes.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turnhall"));
        command.env_clear().current_dir(&self.0);
        for (index, part) in line.split('\'').enumerate() {
            match index % 2 {
                0 => command.args(part.split_whitespace()),
                _ => command.arg(part),
            };
        }
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line), "")
    }
}

pub fn run(line: &str) -> Ran {
    Folder::new().run(line)
}

impl Ran {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What a successful run printed.
    #[track_caller]
    pub fn printed(&self) -> &str {
        assert_eq!(self.code, Some(0), "{self:?}");
        &self.out
    }

    pub fn logged(&self) -> &str {
        &self.err
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.printed().lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, code: i32, saying: &str) {
        assert!(self.code == Some(code) && self.err.contains(saying), "{self:?}");
        assert_eq!(self.out, "");
    }
}

/// The same text as Unix, Notepad and PowerShell save it.
pub fn as_saved(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), windows.into(), utf16]
}

/// What a page of the docs says that each `$ turnhall …` prints.
pub fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = page.lines().zip(page.lines().skip(1));
    pairs.filter_map(|(line, printed)| Some((line.strip_prefix("$ turnhall ")?, printed)))
}
