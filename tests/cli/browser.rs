//! The page itself, in headless Chromium.

use crate::chromium::Chromium;
use crate::folder::Folder;
use crate::hall::Hall;

pub const LAPTOP: (u32, u32) = (1366, 768);
pub const PHONE: (u32, u32) = (360, 740);

impl Chromium {
    pub fn be(&mut self, name: &str) {
        self.click(".people a", name);
        self.see(".people [aria-current=true]", name);
    }

    /// Types a line in a pane's command box, and waits for its answer.
    pub fn enter(&mut self, pane: &str, line: &str) {
        self.click(&format!("{pane} [role=combobox]"), "");
        self.write(line);
        self.press("Enter");
        self.wait_for("!shown('.waiting')");
    }

    /// The alt text of the newest picture in a pane, once that has loaded and mentions `text`.
    pub fn picture(&mut self, pane: &str, text: &str) -> String {
        let picture = format!("shown('{pane} .message img')");
        let loaded = format!("{picture}?.naturalWidth && {picture}.alt.includes({text:?})");
        self.wait_for(&format!("{loaded} && {picture}.alt")).as_str().unwrap().to_owned()
    }

    /// Tabs on to the button with this label, and presses it.
    pub fn key_to(&mut self, label: &str) {
        for _ in 0..25 {
            if self.wait_for("[document.activeElement.textContent]")[0] == label {
                return self.press("Enter");
            }
            self.press("Tab");
        }
        panic!("the keyboard does not reach {label}");
    }

    fn fits_the_width(&mut self) {
        let widest = "[document.documentElement, shown('.scroller')].map((it) => it.scrollWidth)";
        assert_eq!(self.wait_for(&format!("Math.max(...{widest})")), PHONE.0);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn gomoku_is_won_and_dark_junqi_resigned_with_each_army_seen_by_its_owner_alone() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    let mut page = Chromium::start();
    page.open(&hall.address, LAPTOP);
    page.see(".welcome", "Welcome to Turnhall");
    page.screenshot("welcome");

    page.enter("#room", "/play gomoku opponent:Bruno side:first clock:1d");
    page.be("Bruno");
    page.click("#room .key", "Accept");
    for (name, point) in ["Alice", "Bruno"].iter().cycle().zip("h8 h9 i8 i9 j8 j9 k8 k9".split(' '))
    {
        page.be(name);
        page.enter("#room", point);
        page.picture("#room", &format!("The last stone is on {point}."));
    }
    page.be("Alice");
    page.click("#room .key", "l8");
    page.see("#room .message", "Alice wins.");
    page.screenshot("gomoku");
    page.enter("#room", "/leaderboard gomoku");
    page.wait_for("/Leaderboard.*Alice.*Bruno/s.test(shown('#room .message').innerText)");
    page.screenshot("leaderboard");

    page.enter("#room", "/play junqi side:first clock:1d");
    page.be("Bruno");
    page.click("#room .key", "Join");
    for name in ["Bruno", "Alice"] {
        page.be(name);
        page.click("#dms .key", "Ready");
        page.wait_for("!shown('#dms .key', 'Shuffle')");
    }
    for (name, step) in [("Alice", "c6-b5"), ("Bruno", "a7-b8"), ("Alice", "e6-d5")] {
        page.be(name);
        page.see("#dms .message", "Your move.");
        page.enter("#dms", step);
    }
    page.be("Bruno");
    page.picture("#dms", "Red: hidden");
    assert!(!page.picture("#dms", "").contains("Blue: hidden"));
    page.be("Alice");
    page.picture("#dms", "Blue: hidden");
    assert!(!page.picture("#dms", "").contains("Red: hidden"));
    assert!(page.picture("#room", "Red: hidden").contains("Blue: hidden"));
    page.screenshot("junqi");

    page.click("#dms .key", "More…");
    page.click("#dms .key", "Resign");
    page.see("#dms .message", "Resign this match?");
    page.click("#dms .key", "Resign");
    page.see("#room .message", "Bruno wins by resignation.");
    assert!(!page.picture("#room", "Junqi").contains("hidden"));
    page.enter("#room", "/leaderboard junqi");
    page.wait_for("/Leaderboard.*Bruno.*Alice/s.test(shown('#room .message').innerText)");
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_starts_a_game_in_one_tap_and_loses_nothing_to_a_restart_or_a_reload() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    let mut page = Chromium::start();
    page.open(&hall.address, PHONE);
    page.fits_the_width();
    page.screenshot("phone-welcome");
    page.click(".welcome [aria-label^='Reversi'].primary", "");
    page.see(".message", "Alice to move");
    let board = page.picture("#room", "Reversi");
    page.fits_the_width();
    page.screenshot("phone-reversi");

    let port = hall.port().to_owned();
    drop(hall);
    page.see(".offline", "isn't answering");
    let hall = Hall::start_on(&folder, &port);
    page.wait_for("!shown('.offline')");
    page.open(&hall.address, PHONE);
    assert_eq!(page.picture("#room", "Reversi"), board);

    page.wait_for("localStorage.language = 'zh-TW'");
    page.open(&hall.address, PHONE);
    page.see(".tab", "私訊");
    page.click(".slash", "");
    page.see("[role=option]", "/排行榜");
    page.screenshot("phone-chinese");
}

#[test]
#[ignore = "needs Chromium"]
fn the_keyboard_is_enough_and_typed_text_stays_text() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    let mut page = Chromium::start();
    page.open(&hall.address, LAPTOP);
    page.press("/");
    for (typed, suggested) in
        [("pl", "/play"), ("ju", "/play junqi"), ("comp", "computer:"), ("ea", "Easy")]
    {
        page.write(typed);
        page.wait_for(&format!(
            "shown('[role=option]:first-child strong')?.textContent === {suggested:?}"
        ));
        page.press("Tab");
    }
    page.press("Enter");
    page.see("#dms .key", "Shuffle");

    page.press("Alt+Digit0");
    page.press("Alt+ArrowUp");
    page.key_to("More…");
    page.see("#dms .key", "Save layout");
    page.press("Alt+ArrowUp");
    page.key_to("Save layout");
    page.see("dialog", "Save layout");
    let name = "<b>**x**</b> [a](b) <@1>";
    page.write(name);
    page.press("Enter");
    let shown = "shown('#dms .text', 'Saved as')?.textContent.replaceAll('\\u200b', '')";
    assert!(page.wait_for(shown).as_str().unwrap().starts_with(&format!("Saved as “{name}”.")));

    page.press("Alt+Digit2");
    page.see("#dms h2", "Bruno");
    page.wait_for("!shown('#dms .message')");
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_plays_in_a_knockout_against_computers() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    let mut page = Chromium::start();
    page.open(&hall.address, PHONE);
    page.enter("#room", "/tournament create game:reversi format:knockout computers:3 break:0s");
    page.click("#room .key", "Join");
    page.see("#room .message", "Entered (4 of 64)");
    for label in ["Manage", "Start", "Ready"] {
        page.click("#room .key", label);
    }
    page.picture("#room", "Reversi");
    page.enter("#room", "/tournament standings");
    page.click("#room .key", "Bracket");
    page.picture("#room", "Round 1");
    page.fits_the_width();
    page.screenshot("bracket");
    page.enter("#room", "/resign");
    page.see("#room .message", "Forfeited by Alice");
}
