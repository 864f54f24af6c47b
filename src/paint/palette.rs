use std::sync::OnceLock;

/// Steps of coverage between untouched and fully inked.
pub(super) const SHADES: usize = 16;
/// The last index is left free: a GIF frame uses it for "unchanged".
const MOST_COLOURS: usize = 255;
/// More steps than this between two inks cost bytes and cannot be seen.
const LONGEST_RAMP: usize = 7;

/// One of a palette's named colours: its place in the list given to [`Palette::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub u8);

/// For each shade of one ink, what it makes of each colour underneath.
pub(super) type Mix = [[u8; 256]; SHADES];

/// The colours of a picture. Keep one in a `LazyLock` for each game.
pub struct Palette {
    colours: Vec<[u8; 3]>,
    mixes: Vec<OnceLock<Box<Mix>>>,
}

impl Palette {
    /// `inks` are `0xRRGGBB`. Each pair in `edges` gets a ramp, so that the two meet smoothly;
    /// any other blend takes the nearest colour there is.
    pub fn new(inks: &[u32], edges: &[(Ink, Ink)]) -> Self {
        let mut colours: Vec<[u8; 3]> =
            inks.iter().map(|ink| [(ink >> 16) as u8, (ink >> 8) as u8, *ink as u8]).collect();
        let steps = ((MOST_COLOURS - inks.len()) / edges.len().max(1)).min(LONGEST_RAMP);
        for &(from, to) in edges {
            let (from, to) = (colours[usize::from(from.0)], colours[usize::from(to.0)]);
            colours.extend((1..=steps).map(|step| blend(from, to, step, steps + 1)));
        }
        Self { colours, mixes: inks.iter().map(|_| OnceLock::new()).collect() }
    }

    pub(super) fn rgb(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub(super) fn mix(&self, ink: Ink) -> &Mix {
        self.mixes[usize::from(ink.0)].get_or_init(|| {
            let over = self.colours[usize::from(ink.0)];
            let mut mix = Box::new([[ink.0; 256]; SHADES]);
            for (index, &under) in self.colours.iter().enumerate() {
                mix[0][index] = index as u8;
                for shade in 1..SHADES - 1 {
                    mix[shade][index] = self.nearest(blend(under, over, shade, SHADES - 1));
                }
            }
            mix
        })
    }

    fn nearest(&self, wanted: [u8; 3]) -> u8 {
        let distance = |colour: &[u8; 3]| {
            let gap = |channel: usize| u32::from(colour[channel].abs_diff(wanted[channel])).pow(2);
            3 * gap(0) + 4 * gap(1) + 2 * gap(2)
        };
        let best = self.colours.iter().enumerate().min_by_key(|(_, colour)| distance(colour));
        best.map_or(0, |(index, _)| index as u8)
    }
}

fn blend(from: [u8; 3], to: [u8; 3], step: usize, steps: usize) -> [u8; 3] {
    std::array::from_fn(|channel| {
        let (from, to) = (usize::from(from[channel]), usize::from(to[channel]));
        ((from * (steps - step) + to * step + steps / 2) / steps) as u8
    })
}
