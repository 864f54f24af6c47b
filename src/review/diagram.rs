//! A board with moves pointed out on it. A move is where a tap on the picture would play it.
#![allow(clippy::cast_precision_loss, reason = "pixel coordinates are small")]

use super::ReviewedMove;
use crate::line::Line;
use crate::paint::{Canvas, Overlay, Rect, Spot, Stencil};
use crate::rules::{AnyView, Look, Refusal, Tap, View, Viewer};
use crate::words::Language;

const WHITE: u32 = 0xff_ffff;
/// The least radius of a pointer's badge, which must be made out on a phone.
const SMALLEST_BADGE: f32 = 14.0;

/// Each has a shape of its own, as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// A cross: the move played, which was a fault.
    Fault,
    /// A dot: the move played, which was no fault.
    Played,
    /// A tick: the best move.
    Best,
}

pub struct Diagram {
    pub view: Box<dyn AnyView>,
    /// One under which the moves are in sight.
    draft: String,
    pub pointers: Vec<(Pointer, Rect)>,
}

impl Diagram {
    /// Points out the first of the moves, and those others that are in sight with it.
    pub fn new(view: Box<dyn AnyView>, moves: &[(Pointer, &str)]) -> Self {
        let find = |draft: &str| {
            let regions = view.shown().regions(&Look { draft, ..Look::default() });
            let place = |&(pointer, text): &(Pointer, &str)| {
                let region = regions
                    .iter()
                    .rfind(|it| matches!(&it.tap, Tap::Play(played) if played == text))?;
                Some((pointer, region.area))
            };
            place(moves.first()?)?;
            Some(moves.iter().filter_map(place).collect::<Vec<_>>())
        };
        let mut drafts = vec![String::new(); usize::from(!moves.is_empty())];
        for _ in 0..2 {
            if let Some((draft, pointers)) =
                drafts.iter().find_map(|draft| Some((draft.clone(), find(draft)?)))
            {
                return Self { view, draft, pointers };
            }
            drafts = drafts.iter().flat_map(|draft| steps(view.shown(), draft)).collect();
        }
        Self { view, draft: String::new(), pointers: Vec::new() }
    }

    /// A choice is shown as its player saw it, with the better move. Any other move is shown
    /// played, with every secret lifted.
    pub fn of_move(line: &Line, reviewed: &ReviewedMove) -> Result<Self, Refusal> {
        if let Some(judgement) = reviewed.judgement.as_ref().filter(|it| it.cost.is_some()) {
            let (played, best) = (reviewed.text.as_str(), judgement.best.as_str());
            let moves = match judgement.mark {
                _ if played == best => vec![(Pointer::Best, played)],
                Some(_) => vec![(Pointer::Fault, played), (Pointer::Best, best)],
                None => vec![(Pointer::Played, played), (Pointer::Best, best)],
            };
            let before = line.before(reviewed.entry).replay()?;
            let diagram = Self::new(before.view(Viewer::Seat(reviewed.seat)), &moves);
            if !diagram.pointers.is_empty() {
                return Ok(diagram);
            }
        }
        let mut after = line.before(reviewed.entry + 1).replay()?.position().copy();
        after.reveal();
        Ok(Self::new(after.view(Viewer::Public), &[]))
    }

    pub fn look(&self, language: Language) -> Look<'_> {
        Look { language, draft: &self.draft, ..Look::default() }
    }
}

/// The drafts that one tap leads to.
fn steps(view: &dyn View, draft: &str) -> Vec<String> {
    let look = Look { draft, ..Look::default() };
    let keys: Vec<_> = view.pad(&look).keys().map(|key| key.tap.clone()).collect();
    let taps = view.regions(&look).into_iter().map(|region| region.tap).chain(keys);
    taps.filter_map(|tap| if let Tap::Step(draft) = tap { Some(draft) } else { None }).collect()
}

impl Pointer {
    /// A picture with these drawn on it.
    pub fn png(picture: &Canvas, pointers: &[(Self, Rect)]) -> Vec<u8> {
        if pointers.is_empty() {
            return picture.png();
        }
        let mut overlay = Overlay::on(picture);
        for &(pointer, area) in pointers {
            pointer.draw(&mut overlay, area);
        }
        overlay.png()
    }

    fn draw(self, overlay: &mut Overlay, Rect { corner, size }: Rect) {
        let (width, height) = (size.0 as f32, size.1 as f32);
        let centre = (corner.0 as f32 + width / 2.0, corner.1 as f32 + height / 2.0);
        let radius = (0.4 * width.min(height)).max(SMALLEST_BADGE);
        let at = |(x, y): Spot| (centre.0 + x * radius, centre.1 + y * radius);
        let stroke = |spots: &[Spot]| {
            Stencil::line(&spots.iter().copied().map(at).collect::<Vec<_>>(), radius / 4.0)
        };
        let (colour, sign) = match self {
            Self::Fault => (
                0xd9_2f26,
                vec![stroke(&[(-0.4, -0.4), (0.4, 0.4)]), stroke(&[(-0.4, 0.4), (0.4, -0.4)])],
            ),
            Self::Played => (0x6b_7280, vec![Stencil::disc(centre, radius / 3.0)]),
            Self::Best => (0x1f_62c9, vec![stroke(&[(-0.48, 0.04), (-0.14, 0.4), (0.48, -0.36)])]),
        };
        overlay.draw(&Stencil::disc(centre, radius + 3.0), WHITE);
        overlay.draw(&Stencil::disc(centre, radius), colour);
        for stencil in &sign {
            overlay.draw(stencil, WHITE);
        }
    }
}
