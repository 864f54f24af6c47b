//! A GIF reader written from the `GIF89a` specification. It shares no code with the encoder.

/// The whole picture as it stands after one frame.
pub struct Frame<'a> {
    pub hundredths: u16,
    pixels: &'a [u8],
    colours: &'a [u8],
}

impl Frame<'_> {
    pub fn rgb(&self) -> Vec<u8> {
        let colour = |&index: &u8| &self.colours[usize::from(index) * 3..][..3];
        self.pixels.iter().flat_map(colour).copied().collect()
    }
}

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        self.0.split_off(..count).expect("the file goes on")
    }

    fn byte(&mut self) -> u8 {
        self.take(1)[0]
    }

    fn number(&mut self) -> usize {
        usize::from(u16::from_le_bytes([self.byte(), self.byte()]))
    }

    fn sub_blocks(&mut self) -> Vec<u8> {
        let mut data = Vec::new();
        while let length @ 1.. = self.byte() {
            data.extend(self.take(length.into()));
        }
        data
    }
}

/// Shows each frame to `visit` with its number, and says how many there were.
pub fn decode(gif: &[u8], mut visit: impl FnMut(usize, &Frame)) -> usize {
    let mut bytes = Bytes(gif);
    assert_eq!(bytes.take(6), b"GIF89a");
    let (width, height, flags) = (bytes.number(), bytes.number(), bytes.take(3)[0]);
    let colours = bytes.take(3 * (2 << (flags & 7)));
    let mut pixels = vec![0; width * height];
    let (mut frames, mut hundredths, mut transparent) = (0, 0, None);
    loop {
        match bytes.byte() {
            b'!' => {
                if let (0xf9, control) = (bytes.byte(), bytes.sub_blocks()) {
                    assert!(control[0] >> 2 & 7 <= 1, "a frame stays in place");
                    hundredths = u16::from_le_bytes([control[1], control[2]]);
                    transparent = (control[0] & 1 == 1).then_some(control[3]);
                }
            }
            b',' => {
                let [left, top, across, down] = [(); 4].map(|()| bytes.number());
                assert!(left + across <= width && top + down <= height);
                assert_eq!(bytes.byte(), 0, "a frame has no colours of its own, nor interlacing");
                let patch = expand(bytes.byte(), &bytes.sub_blocks());
                assert_eq!(patch.len(), across * down);
                for (at, &index) in patch.iter().enumerate() {
                    if Some(index) != transparent {
                        pixels[(top + at / across) * width + left + at % across] = index;
                    }
                }
                visit(frames, &Frame { hundredths, pixels: &pixels, colours });
                frames += 1;
            }
            b';' => return frames,
            other => panic!("no block starts with {other:#x}"),
        }
    }
}

/// LZW. Each word of the table is a range of the output so far.
fn expand(root_bits: u8, data: &[u8]) -> Vec<u8> {
    let clear = 1_usize << root_bits;
    let (mut out, mut words, mut bit) = (Vec::new(), Vec::new(), 0);
    let mut previous = None;
    loop {
        let width = ((clear + 2 + words.len()).ilog2() as usize + 1).min(12);
        let digit = |at: usize| usize::from(data[(bit + at) / 8] >> ((bit + at) % 8) & 1) << at;
        let code: usize = (0..width).map(digit).sum();
        bit += width;
        if code == clear + 1 {
            return out;
        } else if code == clear {
            (words, previous) = (Vec::new(), None);
            continue;
        }
        let start = out.len();
        words.extend(previous.replace(start).map(|from| from..=start));
        if code < clear {
            out.push(u8::try_from(code).unwrap());
        } else {
            words[code - clear - 2].clone().for_each(|at| out.push(out[at]));
        }
    }
}
