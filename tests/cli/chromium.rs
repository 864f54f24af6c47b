//! Headless Chromium, driven over the `DevTools` protocol with real clicks and keys.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::hall::PATIENCE;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --no-proxy-server --lang=en-US \
    --remote-debugging-port=0";

/// `shown(selector, text)` gives the last visible element that has the text.
const HELPERS: &str =
    "const shown = (selector, text = '') => [...document.querySelectorAll(selector)]
    .findLast((it) => it.checkVisibility() && it.textContent.includes(text));";

pub struct Chromium {
    process: Child,
    socket: WebSocket<TcpStream>,
    session: Value,
    calls: u64,
    /// Since 1970.
    last_click: Duration,
    _profile: TempDir,
}

impl Chromium {
    pub fn start() -> Self {
        let profile = TempDir::new().unwrap();
        let is_root = fs::metadata(&profile).unwrap().uid() == 0;
        let mut process = Command::new(env::var("CHROMIUM").unwrap_or("chromium".into()))
            .args(FLAGS.split_whitespace())
            .arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .args(is_root.then_some("--no-sandbox"))
            .stderr(Stdio::piped())
            .spawn()
            .expect("chromium is installed");
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let url =
            log.find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned()));
        let url = url.expect("chromium starts");
        thread::spawn(move || log.count());
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(PATIENCE * 2)).unwrap();
        let socket = tungstenite::client(url, stream).unwrap().0;

        let last_click = UNIX_EPOCH.elapsed().unwrap();
        let mut browser =
            Self { process, socket, session: Value::Null, calls: 0, last_click, _profile: profile };
        let tab = browser.call("Target.createTarget", &json!({"url": "about:blank"}));
        let tab = json!({"targetId": tab["targetId"], "flatten": true});
        browser.session = browser.call("Target.attachToTarget", &tab)["sessionId"].take();
        browser.call("Runtime.enable", &json!({}));
        browser.call("Emulation.setFocusEmulationEnabled", &json!({"enabled": true}));
        browser
    }

    /// An exception in the page fails the test.
    fn try_call(&mut self, method: &str, params: &Value) -> Result<Value, Value> {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if !self.session.is_null() {
            call["sessionId"] = self.session.clone();
        }
        self.socket.send(Message::Text(call.to_string())).unwrap();
        loop {
            let mut heard: Value =
                serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
            assert_ne!(heard["method"], "Runtime.exceptionThrown", "{heard}");
            if heard["id"] == self.calls {
                return heard.get_mut("result").map(Value::take).ok_or(heard);
            }
        }
    }

    fn call(&mut self, method: &str, params: &Value) -> Value {
        self.try_call(method, params).unwrap()
    }

    pub fn open(&mut self, url: &str, (width, height): (u32, u32)) {
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600});
        self.call("Emulation.setDeviceMetricsOverride", &screen);
        self.call("Page.navigate", &json!({"url": url}));
        self.wait_for("shown('.composer')");
    }

    /// Waits until a JavaScript expression is truthy, and gives its value.
    #[track_caller]
    pub fn wait_for(&mut self, condition: &str) -> Value {
        let expression = format!(
            "(async () => {{ {HELPERS}
                for (const end = Date.now() + {}; Date.now() < end;) {{
                    const value = {condition};
                    if (value) return value instanceof Node || value;
                    await new Promise((wake) => setTimeout(wake, 25));
                }}
                throw document.body.innerText;
            }})()",
            PATIENCE.as_millis()
        );
        let params = json!({"expression": expression, "awaitPromise": true, "returnByValue": true});
        // A page that is loading afresh drops what was running in the old one.
        let answer = (0..3).find_map(|_| self.try_call("Runtime.evaluate", &params).ok());
        let mut answer = answer.expect("the page settles");
        assert!(answer["exceptionDetails"].is_null(), "never {condition}: {}", answer["result"]);
        answer["result"]["value"].take()
    }

    #[track_caller]
    pub fn see(&mut self, selector: &str, text: &str) {
        self.wait_for(&format!("shown({selector:?}, {text:?})"));
    }

    /// Clicks the element's middle, once that has come to rest on the screen. A message may still
    /// arrive and move it, so a click that lands elsewhere is withheld from the page and made again.
    #[track_caller]
    pub fn click(&mut self, selector: &str, text: &str) {
        for _ in 0..5 {
            let middle = self.middle(selector, text);
            self.wait_for(&format!(
                "(window.aim?.abort(), window.aim = new AbortController(), window.missed = true,
                addEventListener('click', (event) => {{
                    window.missed = !shown({selector:?}, {text:?})?.contains(event.target);
                    if (window.missed) event.stopPropagation(), event.preventDefault();
                }}, {{capture: true, once: true, signal: window.aim.signal}}), true)"
            ));
            self.click_at(&middle, Duration::from_secs(1));
            if self.wait_for("[!window.missed]")[0] == true {
                return;
            }
        }
        panic!("{selector} {text:?} never stood still");
    }

    #[track_caller]
    pub fn middle(&mut self, selector: &str, text: &str) -> Value {
        self.wait_for(&format!(
            "await (async (it) => {{
                if (!it) return;
                it.scrollIntoView({{block: 'nearest'}});
                const box = it.getBoundingClientRect();
                const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                await new Promise((wake) => requestAnimationFrame(() => requestAnimationFrame(wake)));
                return it.contains(document.elementFromPoint(x, y)) && {{x, y}};
            }})(shown({selector:?}, {text:?}))"
        ))
    }

    /// The page is told that this much time has passed since the last click, however little has.
    pub fn click_at(&mut self, point: &Value, pause: Duration) {
        self.last_click += pause;
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({
                "type": kind, "x": point["x"], "y": point["y"], "button": "left", "clickCount": 1,
                "timestamp": self.last_click.as_secs_f64(),
            });
            self.call("Input.dispatchMouseEvent", &event);
        }
    }

    pub fn write(&mut self, text: &str) {
        self.call("Input.insertText", &json!({"text": text}));
    }

    /// Presses a key by its name, which may start with `Alt+`.
    pub fn press(&mut self, keys: &str) {
        let key = keys.trim_start_matches("Alt+");
        let (number, text) = match key {
            "Enter" => (13, "\r"),
            "Tab" => (9, ""),
            _ => (0, ""),
        };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({
                "type": kind, "key": key, "code": key, "text": text,
                "windowsVirtualKeyCode": number, "modifiers": u8::from(key != keys),
            });
            self.call("Input.dispatchKeyEvent", &event);
        }
    }

    /// Saves the screen under `target/tmp`, once its pictures are in.
    pub fn screenshot(&mut self, name: &str) {
        self.wait_for("[...document.images].every((it) => it.complete || it.loading === 'lazy')");
        let shot = self.call("Page.captureScreenshot", &json!({}));
        let png = self.wait_for(&format!("Uint8Array.fromBase64({}).toHex()", shot["data"]));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        fs::write(path, hex::decode(png.as_str().unwrap()).unwrap()).unwrap();
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let close = json!({"id": 0, "method": "Browser.close"}).to_string();
        if self.socket.send(Message::Text(close)).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
