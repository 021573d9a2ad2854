//! What one observer has been told.

use super::bits::Writer;
use super::delta;
use super::message::{Body, Head, Request};
use super::record::{Record, coarse};
use super::survey::Survey;
use crate::base::math::{Fixed, Rect, Vector, length};
use crate::base::memory::{take_mut, words_for};
use crate::model::ids::FactionId;
use crate::world::Storage;

/// The words of memory for a [`Feed`] of up to this many things.
pub const fn feed_words(things: usize) -> usize {
    words_for::<Record>(things)
}

/// A thing enters at the edge of the view range, but leaves only this far beyond it, so none
/// flickers.
const EXIT_MARGIN: Fixed = length(32);
const COARSE_MAPS_PER_SECOND: u64 = 4;
const FOG_MAPS_PER_SECOND: u64 = 8;

/// The server's end of one observer's view.
///
/// Each update is the difference from the last one, however many ticks ago that was. To spare a
/// slow observer, make fewer updates, but send every one that is made.
#[derive(Clone, Debug)]
pub struct Feed<S> {
    block: S,
    state: FeedState,
}

#[derive(Clone, Debug, Default)]
struct FeedState {
    view: Option<Rect>,
    refresh: Option<Rect>,
    has_request: bool,
    /// The last update had this head.
    last: Option<Head>,
    /// The observer holds this many records.
    known: usize,
    /// If the observer holds a coarse map instead, it is of this tick.
    coarse_tick: Option<u64>,
    seen_by: Option<FactionId>,
    /// The last map of the fog was sent at this tick.
    fog_tick: u64,
}

impl<S: Storage> Feed<S> {
    /// A feed that has been asked for nothing. `block` may hold anything, and its length sets how
    /// many things a view may hold; see [`feed_words`]. The observer's mirror needs room for as
    /// many.
    pub fn new(block: S) -> Self {
        Self { block, state: FeedState::default() }
    }

    /// Limits the feed to what a faction [sees](crate::World::seen_by), and has it send where the
    /// fog lies.
    #[must_use]
    pub fn with_fog(mut self, faction: FactionId) -> Self {
        self.state.seen_by = Some(faction);
        self
    }

    /// Takes a request, which the next update answers. It replaces an unanswered one of the same
    /// type.
    pub fn handle(&mut self, request: Request) {
        match request {
            Request::Refresh(region) => self.state.refresh = Some(region),
            Request::View(range) => self.state.view = Some(range),
        }
        self.state.has_request = true;
    }

    /// Whether there would be an update for a world at this tick.
    pub fn is_due(&self, tick: u64) -> bool {
        self.state.has_request
            || self.state.view.is_some() && self.state.last.is_some_and(|last| last.tick != tick)
    }

    /// Writes the next update, if one is due. The length of `message` is its budget: a view that
    /// does not fit in that, or in the feed's room, comes as a coarse map. With under 256 bytes,
    /// there may be no update.
    pub fn update<'m>(
        &mut self,
        survey: &mut Survey<'_>,
        message: &'m mut [u8],
    ) -> Option<&'m [u8]> {
        let head = survey.head(
            self.state.last.map_or(0, |last| last.serial.wrapping_add(1)),
            self.state.seen_by,
        );
        let things = self.block.as_ref().len() / feed_words(1);
        let len = self.is_due(head.tick).then(|| {
            self.state.update(head, take_mut(&mut self.block.as_mut(), things), survey, message)
        })??;
        Some(&message[..len])
    }
}

impl FeedState {
    fn update(
        &mut self,
        head: Head,
        known: &mut [Record],
        survey: &mut Survey<'_>,
        message: &mut [u8],
    ) -> Option<usize> {
        let period = survey.ticks_per_second().div_ceil(COARSE_MAPS_PER_SECOND);
        let len = if !self.has_request
            && self.coarse_tick.is_some_and(|tick| head.tick.abs_diff(tick) < period)
        {
            self.begin(Head { body: Body::StillCoarse, ..head }, survey, message).finish()
        } else {
            self.write_things(head, known, survey, message)
                .or_else(|| self.write_coarse(head, survey, message))
        }?;
        if self.is_fog_due(head.tick, survey) {
            self.fog_tick = head.tick;
        }
        self.last = Some(head);
        self.refresh = None;
        self.has_request = false;
        Some(len)
    }

    fn is_fog_due(&self, tick: u64, survey: &Survey<'_>) -> bool {
        self.has_request
            || tick.abs_diff(self.fog_tick)
                >= survey.ticks_per_second().div_ceil(FOG_MAPS_PER_SECOND)
    }

    /// Returns the rectangle that encloses everything that was requested.
    fn area(&self) -> Option<Rect> {
        self.view
            .into_iter()
            .chain(self.refresh)
            .reduce(|view, region| view.including(region.min).including(region.max))
    }

    fn begin<'m>(&self, head: Head, survey: &mut Survey<'_>, message: &'m mut [u8]) -> Writer<'m> {
        let budget = message.len();
        let mut out = Writer::new(message);
        head.write(&mut out);
        let fog = self.area().zip(self.seen_by).filter(|_| self.is_fog_due(head.tick, survey));
        out.flag(fog.is_some());
        if let Some((area, faction)) = fog {
            survey.write_fog(&mut out, area, budget, faction);
        }
        out
    }

    fn write_things(
        &mut self,
        head: Head,
        known: &mut [Record],
        survey: &mut Survey<'_>,
        message: &mut [u8],
    ) -> Option<usize> {
        // Leaving a coarse map needs room to spare, or a view at the limit would flicker between
        // the two.
        let (most, budget) = if self.coarse_tick.is_some() {
            (known.len() * 7 / 8, message.len() * 7 / 8)
        } else {
            (known.len(), message.len())
        };
        let earlier = self.last.filter(|_| self.refresh.is_none() && self.coarse_tick.is_none());
        let old = &known[..earlier.map_or(0, |_| self.known)];
        let time_passed = earlier.is_some_and(|last| last.tick != head.tick);
        let areas: heapless::Vec<Rect, 2> =
            self.view.map(|view| view.grown(EXIT_MARGIN)).into_iter().chain(self.refresh).collect();
        let mut out = self.begin(
            Head { body: earlier.map_or(Body::Fresh, |_| Body::Delta), ..head },
            survey,
            &mut message[..budget],
        );
        let new = survey.gather(&areas, most, self.seen_by)?;
        let len = self.drop_unknown_outside(new, old, time_passed);
        delta::write(&mut out, old, &mut new[..len], time_passed);
        let bytes = out.finish()?;
        known[..len].copy_from_slice(&new[..len]);
        self.known = len;
        self.coarse_tick = None;
        Some(bytes)
    }

    /// Drops the things just outside the view that the observer does not already hold. Returns how
    /// many records are left.
    fn drop_unknown_outside(
        &self,
        new: &mut [Record],
        mut old: &[Record],
        time_passed: bool,
    ) -> usize {
        let wanted = [self.view, self.refresh]
            .map(|area| area.map(|area| (coarse(area.min), coarse(area.max))));
        let holds = |(min, max): &(Vector, Vector), Vector { x, y }| {
            (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&y)
        };
        let mut len = 0;
        for index in 0..new.len() {
            let record = new[index];
            let mut is_known = || {
                old = &old[old.iter().take_while(|earlier| earlier.key < record.key).count()..];
                old.first().is_some_and(|earlier| record.continues(earlier, time_passed))
            };
            if wanted.iter().flatten().any(|area| holds(area, record.place))
                || record.is_wide()
                || is_known()
            {
                new[len] = record;
                len += 1;
            }
        }
        len
    }

    fn write_coarse(
        &mut self,
        head: Head,
        survey: &mut Survey<'_>,
        message: &mut [u8],
    ) -> Option<usize> {
        let area = self.area()?;
        let budget = message.len();
        let mut out = self.begin(Head { body: Body::Coarse, ..head }, survey, message);
        survey.write_coarse(&mut out, area, budget, self.seen_by);
        out.finish().inspect(|_| self.coarse_tick = Some(head.tick))
    }
}
