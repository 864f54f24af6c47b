//! A match's log. Memory holds thousands, and each change to a table copies one, so moves are packed.

use super::{By, LogEntry, LogLine, Seat, Time};

/// It only grows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    lines: Vec<(Time, Packed)>,
    /// Those of the plain moves, end to end.
    texts: String,
    whole: Vec<LogEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Packed {
    /// A move that drew nothing, and where its text is.
    Plain { seat: Seat, by: By, start: u32, length: u16 },
    /// Any other entry, and its place among those that are kept whole.
    Whole(u32),
}

impl Log {
    pub const EMPTY: Self = Self { lines: Vec::new(), texts: String::new(), whole: Vec::new() };

    pub fn push(&mut self, LogLine { at, entry }: LogLine) {
        let place = |length| u32::try_from(length).expect("a match's log is bounded");
        let packed = if let LogEntry::Move { seat, ref text, drawn: None, by } = entry
            && let Ok(length) = text.len().try_into()
        {
            let start = place(self.texts.len());
            self.texts.push_str(text);
            Packed::Plain { seat, by, start, length }
        } else {
            self.whole.push(entry);
            Packed::Whole(place(self.whole.len() - 1))
        };
        self.lines.push((at, packed));
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, index: usize) -> LogLine {
        let (at, packed) = self.lines[index];
        let entry = match packed {
            Packed::Plain { seat, by, start, length } => {
                let text = self.texts[start as usize..][..length.into()].to_owned();
                LogEntry::Move { seat, text, drawn: None, by }
            }
            Packed::Whole(index) => self.whole[index as usize].clone(),
        };
        LogLine { at, entry }
    }

    pub fn last(&self) -> Option<LogLine> {
        self.lines().next_back()
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = LogLine> + ExactSizeIterator {
        self.lines_from(0)
    }

    pub fn lines_from(
        &self,
        first: usize,
    ) -> impl DoubleEndedIterator<Item = LogLine> + ExactSizeIterator {
        (first..self.len()).map(|index| self.line(index))
    }

    /// All entries but the moves that drew nothing. They are few, and need no unpacking.
    pub fn whole_entries(&self) -> &[LogEntry] {
        &self.whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_come_out_as_they_went_in() {
        let moved =
            |seat, text: &str, by| LogEntry::Move { seat, text: text.into(), drawn: None, by };
        let entries = [
            LogEntry::Start { drawn: None },
            moved(Seat::FIRST, "h8", By::Player),
            moved(Seat::SECOND, "", By::Referee),
            LogEntry::Undo { seat: Seat::FIRST },
            moved(Seat::FIRST, &"长".repeat(30_000), By::Player),
            moved(Seat::SECOND, "军棋 a1-b2", By::Player),
        ];
        let lines: Vec<_> =
            (0..).zip(entries).map(|(at, entry)| LogLine { at: Time(at), entry }).collect();
        let mut log = Log::default();
        for line in &lines {
            log.push(line.clone());
        }

        assert_eq!(log.lines().collect::<Vec<_>>(), lines);
        assert!(log.lines_from(2).rev().eq(lines[2..].iter().rev().cloned()));
        assert_eq!(log.whole_entries().len(), 3);
        assert_eq!(size_of_val(&log.lines[0]), 16);
    }
}
