//! Acting at a table, and choosing the form of the answer.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::finding::{self, Wanted, Which};
use super::next;
use crate::chat::builder::CardBuilder;
use crate::chat::context::Context;
use crate::chat::press::{Button, CardKind};
use crate::chat::reply::{Answered, Reply};
use crate::chat::screens::{Lease, Subject, main_screen, own_screen, screen_for_answer};
use crate::chat::{Input, Permission};
use crate::hall::Error;
use crate::ids::TableId;
use crate::rules::Viewer;
use crate::store::{Screen, Shown, Style};
use crate::table::{Act, Action, Actor, Stamp, Table, require};
use crate::words::{Arg, Phrase, say};

/// A table, and the card whose control was used there. `holder` is None for a typed command.
pub struct Acting<'a> {
    pub cx: &'a Context<'a>,
    pub table: Arc<Table>,
    pub holder: Option<CardKind>,
}

/// Does `action` at the table that a command means. If several fit, each is offered with `button`.
pub async fn typed(
    cx: &Context<'_>,
    named: Option<TableId>,
    wanted: Wanted,
    button: Button,
    action: Action,
) -> Answered {
    // A waiting table may have started by the time that its button is tapped.
    let offered = |table: &Table| match (&button, table.stage.lobby()) {
        (Button::Leave, Some(_)) => Some(Button::StandUp),
        _ => Some(button.clone()),
    };
    match finding::which(cx, finding::fitting(cx, named, wanted).await?, offered) {
        Which::One(table) => Acting { cx, table, holder: None }.act(action).await,
        Which::Question(question) => Ok(question),
    }
}

impl Acting<'_> {
    pub async fn act(&self, action: Action) -> Answered {
        self.apply(Act::By(self.actor(), action), None).await
    }

    pub async fn join(&self) -> Answered {
        self.apply(Act::Join(self.cx.caller().await?), None).await
    }

    /// `draft` is the part of a move that the act has tapped.
    pub fn apply(&self, act: Act, draft: Option<String>) -> BoxFuture<'_, Answered> {
        Box::pin(async move {
            let (cx, id) = (self.cx, self.table.id);
            let action = if let Act::By(_, action) = &act { Some(action) } else { None };
            let is_move = matches!(action, Some(Action::Move(..)));
            let screen = screen_for_answer(&self.table, cx.request, self.holder, action);
            // The lease comes first, or the worker would spend a request on what the answer shows.
            let mut lease = cx.lease(id, screen).await?;
            let table = match cx.hall.tables.apply_once(id, act, cx.request.id).await {
                Ok(table) => table,
                Err(Error::Stale) => {
                    let board = self.board(lease, cx.hall.tables.get(id).await?, None).await?;
                    return Ok(board.then(cx.tell(&say!("stale"))));
                }
                Err(Error::Refused(reason)) => return self.refuse_with(lease, &reason).await,
                Err(error) => return Err(error),
            };
            lease.replaces_others = true;
            let rematch =
                |table: &Table| table.stage.finished().and_then(|finished| finished.rematch);
            if rematch(&table) != rematch(&self.table)
                && cx.request.source().is_none_or(|source| source.ephemeral)
            {
                return Ok(
                    self.sign_off(&say!("rematch-begun", link = Arg::Markup(cx.link(&table))))
                );
            }
            if self.is_under_board(&table).await? {
                return Ok(self.sign_off(&say!("done-on-board")));
            }
            let next = if is_move { Box::pin(next::after_move(cx, &table)).await? } else { None };
            Ok(next.into_iter().fold(self.board(lease, table, draft).await?, Reply::then))
        })
    }

    /// Shows the caller alone their own view or, if they have no seat, the public one.
    pub async fn look(&self) -> Answered {
        let (cx, id) = (self.cx, self.table.id);
        let lease = cx.lease(id, own_screen(&self.table, cx.request)).await?;
        // Looking must work while nothing can be saved.
        let table = match cx.hall.tables.tend(id).await {
            Err(Error::Fault(_)) => cx.hall.tables.get(id).await?,
            tended => tended?,
        };
        self.own_board(Some(lease), table, None).await
    }

    /// Goes back from the question whether to resign.
    pub async fn play_on(&self) -> Answered {
        if self.is_under_board(&self.table).await? {
            Ok(self.sign_off(&say!("played-on")))
        } else {
            self.look().await
        }
    }

    pub async fn repost(&self) -> Answered {
        let table = &self.table;
        table.players.seat_for(self.cx.caller_id())?;
        require(table.stage.is_live(), say!("match-over"))?;
        let lease = self
            .cx
            .lease(table.id, main_screen(table.place, table.home(), self.cx.caller_id()))
            .await?;
        if table.place.is_guest() {
            require(self.cx.request.place == table.place, say!("no-such-table"))?;
            return Ok(Reply::Screen(lease, Subject::Table(table.clone()), Shown::default()));
        }
        lease.repost();
        Ok(Reply::Nothing)
    }

    /// Refuses with the names of the table's players.
    pub fn refuse(&self, reason: &Phrase) -> Reply {
        Reply::Private(
            CardBuilder::naming(self.cx.request.language, &self.table.players).only(reason),
        )
    }

    /// A menu keeps a choice until its message is edited, so a refused one is drawn again.
    async fn refuse_with(&self, lease: Lease, reason: &Phrase) -> Answered {
        let is_menu =
            matches!(&self.cx.request.input, Input::Control { values, .. } if !values.is_empty());
        if !is_menu || self.holder == Some(CardKind::Menu) {
            return Ok(self.refuse(reason).refusing(self.cx.request));
        }
        let table = self.cx.hall.tables.get(self.table.id).await?;
        Ok(self.board(lease, table, None).await?.then(self.refuse(reason)))
    }

    /// The leased screen where the answer can be that, and else the caller's own.
    async fn board(&self, lease: Lease, table: Arc<Table>, draft: Option<String>) -> Answered {
        let (request, caller) = (self.cx.request, self.cx.caller_id());
        if lease.screen.is_ephemeral() {
            return self.own_board(Some(lease), table, draft).await;
        }
        lease.note_reach(request);
        if request.source().is_some_and(|source| !lease.can_update(request, source.message)) {
            return if draft.is_some() {
                self.own_board(None, table, draft).await
            } else {
                Ok(Reply::Nothing)
            };
        }
        let has_no_dm = table.has_private_views()
            && table.stage.in_play().is_some()
            && (table.place.is_guest()
                || (lease.are_dms_closed(caller) || table.origin.event().is_some()));
        let shown = Shown { draft: stamped(&table, lease.screen, draft), ..Shown::default() };
        let board = Reply::Screen(lease, Subject::Table(table.clone()), shown);
        if has_no_dm && request.source().is_none() {
            return Ok(board.then(self.own_board(None, table, None).await?));
        }
        Ok(board)
    }

    /// A lease from before the caller sat down or stood up is exchanged.
    async fn own_board(
        &self,
        lease: Option<Lease>,
        table: Arc<Table>,
        draft: Option<String>,
    ) -> Answered {
        let (cx, screen) = (self.cx, own_screen(&table, self.cx.request));
        let lease = match lease.filter(|lease| lease.screen.reader() == screen.reader()) {
            Some(lease) => lease,
            None => cx.lease(table.id, screen).await?,
        };
        lease.note_reach(cx.request);
        let (draft, style) = (stamped(&table, screen, draft), Some(Style::of(&cx.caller().await?)));
        Ok(Reply::Screen(lease, Subject::Table(table), Shown { draft, style, ..Shown::default() }))
    }

    /// Whether a menu was used where the caller's live board already is. A private copy of that
    /// board would only stand below it.
    async fn is_under_board(&self, table: &Table) -> Result<bool, Error> {
        let request = self.cx.request;
        let here = request.place.channel();
        let board_is_here = if table.has_private_views() {
            request.place.is_bot_dm() && !table.place.is_guest()
        } else {
            here == table.home() || Some(here) == table.thread.open()
        };
        Ok(self.holder == Some(CardKind::Menu)
            && request.source().is_some_and(|source| source.ephemeral)
            && board_is_here
            && table.stage.game().is_some()
            && !self.cx.caller().await?.preferences.text_boards)
    }

    /// Leaves one line in place of the private card that was used, if one was.
    fn sign_off(&self, line: &Phrase) -> Reply {
        Reply::InPlace(self.cx.card().only(line))
    }

    pub fn actor(&self) -> Actor {
        let request = self.cx.request;
        let in_room =
            request.place.room().is_some() && request.place.room() == self.table.place.room();
        Actor {
            id: request.caller.id,
            name: (request.place.server() == self.table.place.server())
                .then(|| request.caller.name.clone()),
            language: request.language,
            in_dm: request.place.is_bot_dm(),
            may_attach: in_room.then(|| request.bot_may.include(Permission::AttachFiles)),
        }
    }
}

/// Ties a draft to the position as the screen shows it.
fn stamped(table: &Table, screen: Screen, draft: Option<String>) -> Option<(Stamp, String)> {
    let viewer = screen.reader().map_or(Viewer::Public, |reader| table.players.viewer(reader));
    let (game, draft) = table.stage.in_play().zip(draft)?;
    Some((Stamp::seen_by(game, viewer), draft))
}
