//! The log of what happened in the last tick.

use core::fmt;

use crate::base::codec::Codec;
use crate::model::events::Event;

/// An event, as the world's block holds it.
pub(crate) type StoredEvent = [u32; 8];

/// How full the log is. Rare events grow from the front and frequent ones from the back, so that
/// a flood of hits never crowds out a death.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EventCounts {
    rare: u32,
    frequent: u32,
    dropped: u32,
}

impl EventCounts {
    /// The part of the log that holds no event.
    pub(super) fn vacant(self, entries: &[StoredEvent]) -> &[StoredEvent] {
        &entries[self.rare as usize..entries.len() - self.frequent as usize]
    }
}

/// The events of the last tick, for writing.
pub(crate) struct EventLog<'a> {
    pub entries: &'a mut [StoredEvent],
    pub counts: &'a mut EventCounts,
}

impl EventLog<'_> {
    pub(crate) fn clear(&mut self) {
        *self.counts = EventCounts::default();
    }

    pub(crate) fn push(&mut self, event: Event) {
        if self.is_full() {
            self.counts.dropped = self.counts.dropped.saturating_add(1);
            let Some(fewer) = self.counts.frequent.checked_sub(1) else { return };
            self.counts.frequent = fewer;
        }
        self.entries[self.counts.rare as usize] = event.to_words();
        self.counts.rare += 1;
    }

    /// Adds an event that a rare one may displace. `event` is only called if there is room.
    #[inline(always)]
    pub(crate) fn push_frequent(&mut self, event: impl FnOnce() -> Event) {
        if self.is_full() {
            self.counts.dropped = self.counts.dropped.saturating_add(1);
        } else {
            self.counts.frequent += 1;
            self.entries[self.entries.len() - self.counts.frequent as usize] = event().to_words();
        }
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        (self.counts.rare + self.counts.frequent) as usize == self.entries.len()
    }
}

/// The events of the last tick.
///
/// The list is bounded by [`Capacity::with_events`](crate::Capacity::with_events). Hits, firings and skills come
/// last, and are the first to be dropped. The order is the same on every machine.
#[derive(Clone)]
pub struct Events<'a> {
    rare: core::slice::Iter<'a, StoredEvent>,
    frequent: core::slice::Iter<'a, StoredEvent>,
    dropped: u32,
}

impl<'a> Events<'a> {
    pub(crate) fn new(entries: &'a [StoredEvent], counts: EventCounts) -> Self {
        Self {
            rare: entries[..counts.rare as usize].iter(),
            frequent: entries[entries.len() - counts.frequent as usize..].iter(),
            dropped: counts.dropped,
        }
    }

    /// How many of the tick's events did not fit.
    pub fn dropped(&self) -> u32 {
        self.dropped
    }
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        Event::from_words(self.rare.next().or_else(|| self.frequent.next_back())?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rare.len() + self.frequent.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Events<'_> {}

impl fmt::Debug for Events<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
