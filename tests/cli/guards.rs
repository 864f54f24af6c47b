//! What the browser hall's server refuses.

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::hall::{ALICE, BRUNO, Hall, ROOM};

async fn status(request: RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

fn typed(person: u64, channel: u64, line: &str) -> Value {
    json!({"from": {"person": person, "language": "en", "channel": channel}, "line": line})
}

#[tokio::test]
async fn only_its_own_page_is_answered() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    assert!(hall.address.starts_with("http://127.0.0.1:"));
    let help = || hall.request(Method::POST, "/api/send").json(&typed(ALICE, ROOM, "/help"));
    let port = hall.port();
    for (name, value) in [
        ("host", format!("games.example:{port}")),
        ("host", format!("127.0.0.1.example:{port}")),
        ("host", "127.0.0.1".to_owned()),
        ("origin", "https://games.example".to_owned()),
        ("origin", "http://127.0.0.1:1".to_owned()),
        ("origin", "null".to_owned()),
        ("sec-fetch-site", "cross-site".to_owned()),
    ] {
        for path in ["/", "/api/hall", &format!("/api/feed?person={ALICE}")] {
            let request = hall.request(Method::GET, path).header(name, &value);
            assert_eq!(status(request).await, 403, "{path} with {name}: {value}");
        }
        assert_eq!(status(help().header(name, &value)).await, 403, "{name}: {value}");
    }
    assert_eq!(hall.messages(ALICE).await, []);

    assert_eq!(status(help().header("origin", &hall.address)).await, 200);
    assert_eq!(status(help().header("host", format!("localhost:{port}"))).await, 200);
    let link = hall.request(Method::GET, "/").header("sec-fetch-site", "cross-site");
    let page = link.header("sec-fetch-dest", "document").send().await.unwrap();
    assert_eq!(page.status(), 200);
    assert!(
        page.headers()["content-security-policy"].as_bytes().starts_with(b"default-src 'self'")
    );
}

#[tokio::test]
async fn a_request_that_the_page_would_not_make_is_refused_and_changes_nothing() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    let send = || hall.request(Method::POST, "/api/send");
    let brunos_dms = 12;
    for (request, refusal) in [
        (send().json(&typed(ALICE, ROOM, &"a".repeat(165_000))), 413),
        (send().body(typed(ALICE, ROOM, "/help").to_string()), 415),
        (send().header("content-type", "application/json").body("{"), 400),
        (send().json(&typed(5, ROOM, "/help")), 422),
        (send().json(&typed(ALICE, 99, "/help")), 404),
        (send().json(&typed(ALICE, brunos_dms, "/help")), 404),
        (hall.request(Method::GET, "/turnhall-local.db"), 404),
        (hall.request(Method::GET, "/..%2FCargo.toml"), 404),
        (hall.request(Method::GET, "/showcase/chess"), 404),
        (hall.request(Method::GET, "/files/1/00/board.png"), 404),
    ] {
        assert_eq!(status(request).await, refusal);
    }
    assert_eq!(hall.messages(ALICE).await, []);
    assert_eq!(hall.messages(BRUNO).await, []);
}
