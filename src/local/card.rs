//! A card as the page reads it: the `Card` of `assets/local/api.js`.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::transcript::Attachment;
use crate::chat::{Card, Control, File};
use crate::paint::Rect;
use crate::rules::Tone;

pub fn write(card: &Card) -> (String, Vec<Attachment>) {
    let (files, attachments): (Vec<_>, _) = card.files.iter().map(file).unzip();
    let rows: Vec<Vec<_>> = card.rows.iter().map(|row| row.iter().map(control).collect()).collect();
    let Card { text, panel, pings, .. } = card;
    let card = json!({"text": text, "panel": panel, "files": files, "rows": rows, "pings": pings});
    (card.to_string(), attachments)
}

/// The digest is part of the file's address, so that a changed picture is fetched again.
fn file(File { name, bytes, alt_text, regions }: &File) -> (Value, Attachment) {
    let digest = hex::encode(&Sha256::digest(bytes)[..12]);
    let region =
        |(area, id): &(Rect, String)| json!({"id": id, "corner": area.corner, "size": area.size});
    let regions: Vec<_> = regions.iter().map(region).collect();
    let file = json!({"name": name, "digest": digest, "alt": alt_text, "size": size(bytes), "regions": regions});
    (file, Attachment { digest, bytes: bytes.clone() })
}

/// A picture's width and height, so that the page can keep its place while it loads.
fn size(bytes: &[u8]) -> Option<(u32, u32)> {
    if let [b'G', b'I', b'F', _, _, _, w0, w1, h0, h1, ..] = *bytes {
        return Some((u16::from_le_bytes([w0, w1]).into(), u16::from_le_bytes([h0, h1]).into()));
    }
    Some(png::Decoder::new(std::io::Cursor::new(bytes)).read_header_info().ok()?.size())
}

fn control(control: &Control) -> Value {
    match control {
        Control::Button { id, label, tone, enabled } => {
            let tone = match tone {
                Tone::Plain => "plain",
                Tone::Primary => "primary",
                Tone::Good => "good",
                Tone::Danger => "danger",
            };
            json!({"kind": "button", "id": id, "label": label, "tone": tone, "enabled": enabled})
        }
        Control::Link { url, label } => json!({"kind": "link", "url": url, "label": label}),
        Control::Menu { id, title, items, most } => {
            json!({"kind": "menu", "id": id, "title": title, "items": items, "most": most})
        }
        Control::People { id, title, most } => {
            json!({"kind": "people", "id": id, "title": title, "most": most})
        }
    }
}
