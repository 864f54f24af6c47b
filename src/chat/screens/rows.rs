use crate::ids::{ChannelId, MessageId, PersonId};
use crate::rules::Time;
use crate::store::{Address, Content, Screen, ScreenRow};

/// What is known of one owner's screens.
#[derive(Default)]
pub struct Rows {
    /// Oldest first.
    list: Vec<(Screen, ScreenRow)>,
    /// There is a message whose id a crash would lose.
    pub unstored: bool,
    /// After a crash, a screen that has no row may have a message all the same.
    is_doubted: bool,
}

impl Rows {
    pub fn stored(list: Vec<(Screen, ScreenRow)>) -> Self {
        Self { list, ..Self::default() }
    }

    pub fn all(&self) -> &[(Screen, ScreenRow)] {
        &self.list
    }

    pub fn get(&self, screen: Screen) -> Option<&ScreenRow> {
        self.list.iter().find(|(known, _)| *known == screen).map(|(_, row)| row)
    }

    /// Adds the row if it is missing.
    pub fn get_mut(&mut self, screen: Screen) -> &mut ScreenRow {
        let found = self.list.iter().position(|(known, _)| *known == screen);
        let index = found.unwrap_or_else(|| {
            let mut row = ScreenRow::default();
            row.shown.content = if self.is_doubted { Content::Unknown } else { Content::Nothing };
            self.list.reserve_exact(1);
            self.list.push((screen, row));
            self.list.len() - 1
        });
        &mut self.list[index].1
    }

    pub fn address(&self, screen: Screen) -> Option<&Address> {
        self.get(screen)?.address.as_ref()
    }

    /// Whether writing there was refused, and has not worked since.
    pub fn is_refused(&self, screen: Screen) -> bool {
        self.get(screen).is_some_and(|row| row.blocked_until.is_some())
    }

    /// Records a write. Of two messages for one screen the later stays.
    pub fn record(&mut self, screen: Screen, mut written: ScreenRow) {
        let message = written.message();
        self.list.retain(|(other, row)| {
            *other == screen || row.message() != message || message.is_none()
        });
        let row = self.get_mut(screen);
        written.blocked_until = row.blocked_until;
        if row.message() <= message {
            written = std::mem::replace(row, written);
        }
        if written.message() != row.message() {
            self.unstored = true;
            self.discard(written.address);
        }
    }

    /// Has a message removed, once that is stored.
    pub fn discard(&mut self, address: Option<Address>) {
        if let Some(address) = address {
            let message = address.message;
            self.get_mut(Screen::Discarded(message)).address = Some(address);
        }
    }

    /// Has the message of a screen that is no longer wanted removed.
    pub fn take_down(&mut self, screen: Screen, revision: i64) {
        let row = self.get_mut(screen);
        let address = row.address.take();
        (row.shown.content, row.shown.generation) = (Content::Nothing, revision);
        if !matches!(screen, Screen::Dm(_)) {
            self.remove(screen);
        }
        self.discard(address);
    }

    /// Leaves a screen's message as it is from now on.
    pub fn remove(&mut self, screen: Screen) {
        self.list.retain(|(known, _)| *known != screen);
    }

    /// Like [`Rows::remove`], for whichever screen has this ephemeral message.
    pub fn release(&mut self, message: MessageId) {
        self.list.retain(|(_, row)| row.message() != Some(message));
    }

    pub fn screen_of(&self, message: MessageId) -> Option<Screen> {
        self.list.iter().find(|(_, row)| row.message() == Some(message)).map(|(screen, _)| *screen)
    }

    /// Takes down all but the latest `most` ephemeral screens of one player, or of the onlookers.
    pub fn limit_ephemeral(&mut self, reader: Option<PersonId>, most: usize) {
        let latest_first = self.list.iter().rev().map(|(screen, _)| *screen);
        let theirs =
            latest_first.filter(|screen| screen.is_ephemeral() && screen.reader() == reader);
        for screen in theirs.skip(most).collect::<Vec<_>>() {
            self.take_down(screen, 0);
        }
    }

    /// Keeps no trace of a person or their DM, and leaves their messages where they are.
    pub fn forget(&mut self, person: PersonId, dm: Option<ChannelId>) {
        let is_in_dm =
            |row: &ScreenRow| row.address.as_ref().is_some_and(|at| Some(at.channel) == dm);
        self.list.retain(|(screen, row)| screen.reader() != Some(person) && !is_in_dm(row));
    }

    /// After a crash, any message may show something other than what was stored.
    pub fn doubt(&mut self) {
        self.is_doubted = true;
        self.list.iter_mut().for_each(|(_, row)| row.shown.content = Content::Unknown);
    }

    /// Every screen has been written since the crash.
    pub fn trust(&mut self) {
        self.is_doubted = false;
    }

    /// When the next screen has to be given up.
    pub fn next_expiry(&self) -> Option<Time> {
        let kept = self.list.iter().filter(|(screen, _)| !matches!(screen, Screen::Discarded(_)));
        kept.filter_map(|(_, row)| row.token_until()).min()
    }
}
