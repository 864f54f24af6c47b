use std::borrow::Cow;
use std::time::Duration;

use super::Canvas;

/// The palette index that no canvas uses.
const UNCHANGED: u8 = 255;

/// An animated GIF in the making. A frame holds only what differs from the one before.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Canvas,
}

impl Animation {
    pub fn new(first: Canvas, pause: Duration) -> Self {
        let mut colours = first.palette.rgb().to_vec();
        colours.resize(256 * 3, 0);
        let (width, height) = (first.width as u16, first.height as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)
            .expect("a GIF encodes into memory");
        encoder.set_repeat(gif::Repeat::Infinite).expect("a GIF encodes into memory");
        let whole =
            gif::Frame { width, height, buffer: Cow::Borrowed(&first.pixels), ..frame(pause) };
        encoder.write_frame(&whole).expect("a GIF encodes into memory");
        Self { encoder, shown: first }
    }

    /// `next` has the size and palette of the first frame.
    pub fn show(&mut self, next: Canvas, pause: Duration) {
        assert_eq!((next.width, next.height), (self.shown.width, self.shown.height));
        let rows = || self.shown.pixels.chunks(next.width).zip(next.pixels.chunks(next.width));
        let (mut left, mut right, mut top, mut bottom) = (next.width, 0, next.height, 0);
        for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
            let differs = |(old, new): (&u8, &u8)| old != new;
            left = old.iter().zip(new).take(left).position(differs).unwrap_or(left);
            right += old[right..].iter().zip(&new[right..]).rposition(differs).map_or(0, |x| x + 1);
            (top, bottom) = (top.min(y), y + 1);
        }
        if bottom == 0 {
            (left, right, top, bottom) = (0, 1, 0, 1);
        }
        let mut patch = Vec::with_capacity((right - left) * (bottom - top));
        for (old, new) in rows().take(bottom).skip(top) {
            let pairs = old[left..right].iter().zip(&new[left..right]);
            patch.extend(pairs.map(|(old, new)| if old == new { UNCHANGED } else { *new }));
        }
        let patch = gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(patch),
            ..frame(pause)
        };
        self.encoder.write_frame(&patch).expect("a GIF encodes into memory");
        self.shown = next;
    }

    pub fn gif(self) -> Vec<u8> {
        self.encoder.into_inner().expect("a GIF encodes into memory")
    }
}

fn frame<'a>(pause: Duration) -> gif::Frame<'a> {
    gif::Frame {
        delay: (pause.as_millis() / 10) as u16,
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}
