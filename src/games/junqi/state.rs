//! A match with its secrets, and what each action does to it.

use super::battle::{PointSet, Station};
use super::board::{Point, Points};
use super::field::{ByTag, End, Field, March, Mode, Roster, Tag};
use super::layout::{Layout, Slot};
use super::moves::Moves;
use super::notation::{Action, Deal, Diagram};
use super::piece::{Colour, Piece, Rank};
use super::view::JunqiView;
use crate::rules::{Applied, Chance, Options, Refusal, Seat, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub struct Junqi {
    pub(super) field: Field,
    /// An army is missing here until it has been laid out.
    pub(super) roster: Roster,
    pub(super) deductions: bool,
    pub(super) revealed: bool,
    /// How often each seat has acted in deployment.
    pub(super) edits: [u32; 2],
}

impl Junqi {
    fn on(field: Field, roster: Roster, options: &Options) -> Self {
        Self {
            field,
            roster,
            deductions: options.flag("deductions"),
            revealed: false,
            edits: [0; 2],
        }
    }

    pub(super) fn undeployed(options: &Options) -> Self {
        let half = |colour| Slot::all().map(|slot| slot.point(colour)).collect::<Points>();
        let held = Colour::BOTH.map(|colour| half(colour) & Points::STARTS);
        let mut field = Field::new(Mode::of(options), held, Points::NONE);
        (field.deploying, field.deployed) = (Seat::all(2).collect(), true);
        Self::on(field, ByTag::from_fn(|_| None), options)
    }

    pub(super) fn dealt(deal: Deal, options: &Options) -> Self {
        let mut pieces = deal.0.into_iter();
        let roster = ByTag::from_fn(|tag| if tag.0.is_camp() { None } else { pieces.next() });
        Self::on(Field::new(Mode::Flip, [Points::NONE; 2], Points::STARTS), roster, options)
    }

    pub(super) fn from_diagram(diagram: &Diagram, options: &Options) -> Self {
        let roster = ByTag::from_fn(|tag| diagram.pieces[tag.0.index()]);
        let held = Colour::BOTH.map(|colour| {
            let holds = |&point: &Point| roster[Tag(point)].is_some_and(|p| p.colour == colour);
            Points::ALL.filter(holds).collect()
        });
        let mut game = Self::on(Field::new(Mode::of(options), held, Points::NONE), roster, options);
        game.field.to_move = Seat::at(diagram.to_move.index());
        for colour in Colour::BOTH {
            if game.find_piece(colour, Rank::Marshal).is_none() {
                game.show_flag(colour);
            }
        }
        game.field.end = game.ending();
        game
    }

    /// There is none in flip mode, nor before both armies are laid out.
    pub(super) fn diagram(&self) -> Option<Diagram> {
        let mut pieces = [None; Point::COUNT];
        for (point, tag) in self.field.tags(Points::ALL) {
            pieces[point.index()] = Some(self.roster[tag]?);
        }
        let to_move = self.field.colour_of(self.field.to_move)?;
        (self.field.mode != Mode::Flip).then_some(Diagram { pieces, to_move })
    }

    pub(super) fn view_for(&self, viewer: Viewer) -> JunqiView {
        let field = &self.field;
        let revealed = self.revealed || field.end.is_some();
        let own = viewer.seat().and_then(|seat| field.colour_of(seat));
        let is_own = |tag| own.is_some() && field.colour(tag) == own;
        let visible = |tag| match field.mode {
            _ if revealed => true,
            Mode::Dark => is_own(tag) || field.flags.contains(&Some(tag)),
            Mode::Open => is_own(tag) || field.deploying.is_empty(),
            Mode::Flip => field.colour(tag).is_some(),
        };
        JunqiView {
            field: field.clone(),
            viewer,
            known: ByTag::from_fn(|tag| if visible(tag) { self.roster[tag] } else { None }),
            deductions: self.deductions,
            revealed,
            edits: viewer.seat().map_or(0, |seat| self.edits[seat.index()]),
        }
    }

    pub(super) fn has_layout(&self, seat: Seat) -> bool {
        self.field.army(Colour::BOTH[seat.index()]).all(|tag| self.roster[tag].is_some())
    }

    pub(super) fn lay_out(&mut self, colour: Colour, layout: &Layout) {
        for (slot, rank) in layout.pieces() {
            self.roster[Tag(slot.point(colour))] = Some(Piece { colour, rank });
        }
    }

    pub(super) fn deploy(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut Chance,
    ) -> Result<Applied<Action>, Refusal> {
        let layout = self.view_for(Viewer::Seat(seat)).rearranged(action, chance)?;
        self.edits[seat.index()] = self.edits[seat.index()].wrapping_add(1);
        if let Some(layout) = layout {
            self.lay_out(Colour::BOTH[seat.index()], &layout);
            return Ok(Applied::Draft(Action::Layout(layout)));
        }
        self.field.deploying.set(seat, false);
        Ok(Applied::Aside)
    }

    pub(super) fn play(&mut self, seat: Seat, action: Action) -> Result<Applied<Action>, Refusal> {
        self.view_for(Viewer::Seat(seat)).check(action)?;
        match action {
            Action::Move(from, to) => self.march(from, to),
            Action::Flip(point) => self.field.flip(point, self.piece(Tag(point)).colour),
            _ => unreachable!("only moves and flips pass the check"),
        }
        self.field.end = self.ending();
        Ok(Applied::Progress)
    }

    fn piece(&self, tag: Tag) -> Piece {
        self.roster[tag].expect("play starts with both armies laid out")
    }

    fn march(&mut self, from: Point, to: Point) {
        let field = &self.field;
        let mover = (from, field.tag(from).expect("the move was checked"));
        let (target, hidden) = ((to, field.tag(to)), field.mode == Mode::Dark);
        let march = March::resolve(mover, target, field.occupied(), hidden, |tag| self.piece(tag));
        for colour in Colour::BOTH.into_iter().filter(|colour| march.flags_shown[colour.index()]) {
            self.show_flag(colour);
        }
        self.field.march(march);
    }

    fn show_flag(&mut self, colour: Colour) {
        self.field.flags[colour.index()] = self.find_piece(colour, Rank::Flag);
    }

    fn find_piece(&self, colour: Colour, rank: Rank) -> Option<Tag> {
        let mut tags = self.field.tags(self.field.held(colour) | self.field.face_down);
        tags.find(|&(_, tag)| self.piece(tag) == Piece { colour, rank }).map(|(_, tag)| tag)
    }

    fn has_mobile_piece(&self, colour: Colour) -> bool {
        let traps = if self.field.mode == Mode::Flip { Points::NONE } else { Points::HEADQUARTERS };
        let free = (self.field.held(colour) | self.field.face_down) - traps;
        let mut pieces = self.field.tags(free).map(|(_, tag)| self.piece(tag));
        pieces.any(|piece| piece.colour == colour && piece.rank.moves())
    }

    /// The endings, in the order in which they count.
    fn ending(&self) -> Option<End> {
        let field = &self.field;
        let to_move = field.colour_of(field.to_move)?;
        let flagless = |&colour: &Colour| self.find_piece(colour, Rank::Flag).is_none();
        if let Some(loser) = Colour::BOTH.into_iter().find(flagless) {
            return Some(End::FlagTaken(loser));
        }
        let stuck = || self.view_for(Viewer::Seat(field.to_move)).movable().is_empty();
        match Colour::BOTH.map(|colour| self.has_mobile_piece(colour)) {
            [false, false] => Some(End::BothSpent),
            [false, true] => Some(End::NoPieces(Colour::Red)),
            [true, false] => Some(End::NoPieces(Colour::Blue)),
            _ if field.face_down.is_empty() && stuck() => Some(End::HemmedIn(to_move)),
            _ if field.quiet() >= Field::QUIET_LIMIT => Some(End::Quiet),
            _ => (field.occurrences() >= 3).then_some(End::Repetition),
        }
    }

    /// A fallen flag ends a line, and no other ending applies.
    pub(super) fn count_lines(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        if Colour::BOTH.iter().any(|&colour| self.find_piece(colour, Rank::Flag).is_none()) {
            return 0;
        }
        let view = self.view_for(Viewer::Seat(self.field.to_move));
        let after = |from, to| {
            let mut next = self.clone();
            next.march(from, to);
            next.count_lines(depth - 1)
        };
        let lines = |from| match view.destinations(from) {
            last if depth == 1 => last.count() as u64,
            next => next.map(|to| after(from, to)).sum(),
        };
        view.movable().map(lines).sum()
    }
}
