//! Playing on the page by tapping, on a phone and on a laptop.

use std::time::Duration;

use crate::browser::{LAPTOP, PHONE};
use crate::chromium::Chromium;
use crate::folder::Folder;
use crate::hall::{BRUNO, Hall};

const USES: &str = "performance.getEntriesByName(location.origin + '/api/use').length";

/// Runs a test at each size, in a hall of its own.
fn at_both_sizes(test: impl Fn(&mut Chromium, Hall)) {
    let mut page = Chromium::start();
    for size in [PHONE, LAPTOP] {
        let folder = Folder::new();
        let hall = Hall::start(&folder);
        page.open(&hall.address, size);
        test(&mut page, hall);
    }
}

impl Chromium {
    /// Waits until the last board in a pane is wholly on the screen, under its turn line.
    #[track_caller]
    fn see_turn_and_board(&mut self, pane: &str, board: &str) {
        self.wait_for(&format!(
            "((board) => board && [board, board.closest('.message').querySelector('time')].every((it) => {{
                const [box, frame] = [it, it?.closest('.scroller')].map((it) => it?.getBoundingClientRect());
                return box && box.top >= frame.top && box.bottom <= frame.bottom;
            }}))(shown('{pane} .message {board}'))"
        ));
    }

    fn width(&mut self) -> u64 {
        self.wait_for("innerWidth").as_u64().unwrap()
    }

    fn has_focus(&mut self, label: &str) {
        self.wait_for(&format!("document.activeElement.textContent === {label:?}"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn every_game_is_played_on_its_picture_with_the_turn_and_the_clock_in_sight() {
    at_both_sizes(|page, _hall| {
        let width = page.width();
        for (person, game, played) in [
            ("Alice", "gomoku computer:easy side:first", "Black: h8"),
            ("Bruno", "reversi computer:easy side:first", "Black has"),
            ("Chen", "aeroplane computer:easy side:first", "rolled"),
            ("Alice", "minesweeper level:expert", "Last move"),
        ] {
            page.be(person);
            page.enter("#room", &format!("/play {game}"));
            let name = game.split(' ').next().unwrap();
            page.wait_for(&format!(
                "/{name}/i.test(shown('#room .message:has(.region)')?.innerText)"
            ));
            page.see_turn_and_board("#room", "img");
            page.screenshot(&format!("{name}-{width}"));
            let before = page.picture("#room", "");
            page.click("#room .region:first-of-type", "");
            page.wait_for(&format!("shown('#room .message img').alt !== {before:?}"));
            page.picture("#room", played);
        }

        page.be("Bruno");
        page.enter("#room", "/play junqi computer:easy side:first");
        page.press("Alt+Digit0");
        page.click("#dms .key", "Ready");
        page.see("#dms .message", "Your move");
        page.click("#dms .region", "");
        page.see("#dms .message", "Where should");
        page.see_turn_and_board("#dms", "img");
        page.screenshot(&format!("junqi-{width}"));
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_tap_plays_one_move_and_a_tap_that_fails_says_so() {
    at_both_sizes(|page, hall| {
        page.enter("#room", "/play minesweeper level:intermediate");
        page.picture("#room", "Minesweeper");
        let key = page.middle("#room .row:nth-child(2) .key:first-child", "");
        page.click_at(&key, Duration::from_secs(1));
        page.picture("#room", "Last move");
        page.click_at(&key, Duration::from_millis(200));
        page.click("#room .key", "Zoom");
        page.see("#room .key", "Back");
        page.wait_for("!shown('.waiting')");
        assert_eq!(page.wait_for(USES), 2);

        drop(hall);
        page.see(".offline", "");
        page.click("#room .key", "Back");
        page.see("#room .notice", "didn't go through");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_text_board_shows_to_whoever_chose_it() {
    at_both_sizes(|page, _hall| {
        page.enter("#room", "/settings");
        page.click("#room .key", "Text boards");
        page.see("#room .key", "Text boards: on");
        page.enter("#room", "/play reversi computer:easy side:first");
        page.see_turn_and_board("#room", "pre");
        page.wait_for("!shown('#room .picture')");
        page.be("Bruno");
        page.see_turn_and_board("#room", "img");
        page.wait_for("!shown('#room pre')");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_follows_its_own_thread_and_not_one_that_somebody_else_opened() {
    at_both_sizes(|page, hall| {
        page.enter("#room", "/room threads:always");
        page.enter("#room", "/play gomoku");
        page.see("#room .key", "Join");
        let join = hall.post("send", BRUNO, serde_json::json!({"line": "/join"}));
        tokio::runtime::Runtime::new().unwrap().block_on(join);
        page.see(".tab.unread", "Gomoku");
        page.see(".tab[aria-current=true]", "games");

        page.enter("#room", "/play reversi computer:easy");
        page.see(".tab[aria-current=true]", "Reversi");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_focus_stays_on_the_control_in_use_and_alt_up_types_nothing() {
    at_both_sizes(|page, _hall| {
        page.enter("#room", "/play reversi computer:easy side:first");
        page.see("#room .key", "f5");
        page.press("Alt+ArrowUp");
        page.has_focus("More…");
        page.wait_for("shown('#room [role=combobox]').value === ''");

        page.key_to("d3");
        page.picture("#room", "Black 3, White 3");
        page.wait_for(
            "document.activeElement === shown('#room .row:nth-child(2) .key:nth-child(2)')",
        );
    });
}
