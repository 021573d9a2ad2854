//! The places of each formation.

use core::ops::Range;

use crate::base::math::{Angle, Heading, Vector};
use crate::model::commands::Formation;
use crate::rules::tuning;

/// A way along which places are in order.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    Back,
    Right,
    Outward,
    Round,
}

/// A formation, laid out for some number of units. Its ranks count from the front, or in a ring from the inside.
#[derive(Clone, Copy)]
pub(super) struct Ranks {
    count: u32,
    /// How many places the first rank has.
    first: u32,
    /// How many more each later rank has.
    growth: u32,
    is_ring: bool,
    /// Whether places must be handed out rank by rank, even in a wide shape.
    is_layered: bool,
    spacing: i64,
    /// How far the centre is behind the front.
    middle: i64,
}

impl Ranks {
    /// `count` must be at least 1. With 0 `columns`, the formation chooses.
    pub(super) fn new(formation: Formation, count: u32, columns: u32, spacing: i32) -> Self {
        let side = (count - 1).isqrt() + 1;
        let (first, growth) = match formation {
            Formation::Wedge => (1, 1),
            Formation::Ring => {
                let rings = (side / tuning::RING_THINNING).max(1);
                ((count - 3 * rings * (rings - 1)).div_ceil(rings).max(6), 6)
            }
            _ if columns > 0 => (columns.min(count), 0),
            Formation::Line => (count.div_ceil(side.div_ceil(tuning::LINE_FLATTENING)), 0),
            Formation::Column => (side.div_ceil(tuning::COLUMN_NARROWING), 0),
            Formation::Kept | Formation::Block => (side, 0),
        };
        let mut ranks = Self {
            count,
            first,
            growth,
            is_ring: formation == Formation::Ring,
            is_layered: false,
            spacing: spacing.into(),
            middle: 0,
        };
        let depths: i64 =
            (0..).zip(ranks.lengths()).map(|(rank, length)| rank * i64::from(length)).sum();
        ranks.middle = depths / i64::from(count) * ranks.spacing
            + depths % i64::from(count) * ranks.spacing / i64::from(count);
        ranks
    }

    /// Sets whether the members come in layers, which must each fill whole ranks as far as they can.
    pub(super) fn with_layers(self, is_layered: bool) -> Self {
        Self { is_layered, ..self }
    }

    /// How many places the first rank has.
    pub(super) fn files(&self) -> u32 {
        self.first
    }

    /// Places are handed out in *runs*: ranks, or in a wide shape, files.
    fn runs_are_files(&self) -> bool {
        !self.is_layered && self.growth == 0 && self.first > self.count / self.first + 1
    }

    /// The order of the runs, and of the places in each.
    pub(super) fn axes(&self) -> [Axis; 2] {
        match (self.is_ring, self.runs_are_files()) {
            (true, _) => [Axis::Outward, Axis::Round],
            (_, true) => [Axis::Right, Axis::Back],
            _ => [Axis::Back, Axis::Right],
        }
    }

    /// The files that reach into a short last rank.
    fn long_files(&self) -> Range<u32> {
        let extra = self.count % self.first;
        let first = (self.first - self.count % self.first) / 2;
        first..first + extra
    }

    /// The length of each run.
    pub(super) fn runs(self) -> impl Iterator<Item = u32> {
        let files = (0..self.first).map(move |file| {
            self.count / self.first + u32::from(self.long_files().contains(&file))
        });
        files
            .take_while(move |_| self.runs_are_files())
            .chain(self.lengths().take_while(move |_| !self.runs_are_files()))
    }

    /// How many stand in each rank. The last may be short.
    fn lengths(self) -> impl Iterator<Item = u32> {
        let mut left = self.count;
        (0..).map(move |rank| self.first + rank * self.growth).map_while(move |room| {
            let length = room.min(left);
            left -= length;
            (length > 0).then_some(length)
        })
    }

    /// The way from the centre to a place in a run of `length`.
    pub(super) fn offset(&self, facing: Heading, run: u32, index: u32, length: u32) -> Vector {
        let (rank, index, length) = match self.runs_are_files() {
            false => (run, index, length),
            true if index < self.count / self.first => (index, run, self.first),
            true => (index, run - self.long_files().start, self.count % self.first),
        };
        let within_reach = |distance: i64| distance.clamp(-(1 << 28), 1 << 28) as i32;
        if self.is_ring {
            let radius = if self.count == 1 {
                0
            } else {
                i64::from(self.first + rank * self.growth) * self.spacing / 6
            };
            let turn = ((2 * u64::from(index) + 1) << 31) / u64::from(length);
            return Heading::of(Angle::from_bits(turn as u32)).times(within_reach(radius));
        }
        let across = (2 * i64::from(index) + 1 - i64::from(length)) * self.spacing / 2;
        facing.times(within_reach(self.middle - i64::from(rank) * self.spacing))
            + facing.right().times(within_reach(across))
    }
}
