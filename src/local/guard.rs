//! Keeps other web sites out. Any page open in the same browser can send requests to 127.0.0.1,
//! and can point a name of its own at it.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const SAFEGUARDS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    // A private view stays out of the browser's cache.
    ("cache-control", "no-store"),
];

pub async fn admit(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_from_our_page(request.headers(), port) {
        next.run(request).await
    } else {
        let told = format!("Turnhall answers only its own page, at http://127.0.0.1:{port}");
        (StatusCode::FORBIDDEN, told).into_response()
    };
    for (name, value) in SAFEGUARDS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_from_our_page(headers: &HeaderMap, port: u16) -> bool {
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = header("host").unwrap_or_default();
    let (name, asked_port) = host.split_once(':').unwrap_or((host, "80"));
    // A link from anywhere may lead here; nothing else may come from another site.
    let is_cross_site = header("sec-fetch-site").is_some_and(|site| site != "same-origin")
        && header("sec-fetch-dest") != Some("document");
    matches!(name, "127.0.0.1" | "localhost")
        && asked_port.parse() == Ok(port)
        && header("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
        && !is_cross_site
}
