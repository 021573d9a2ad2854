//! Walls, gates and slow ground, as plain data.

use super::ids::FactionId;
use super::limits;
use super::refusal::Refusal;
use super::settings::Settings;
use crate::base::codec::{codec_of_variants, record};
use crate::base::math::{Fixed, Outline, Point, Rect};

/// The ground that an [`Obstacle`] covers. Its points lie on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// The ground within half of `width` of a segment. Its ends are round, and with no length it
    /// is a disc.
    Line {
        /// One end.
        from: Point,
        /// The other end.
        to: Point,
        /// Its width, within [`limits::OBSTACLE_WIDTH`].
        width: Fixed,
    },
    /// An upright rectangle.
    Rect(Rect),
}

codec_of_variants!(Shape {
    1 => Line { from, to, width },
    2 => Rect(area),
});

record! {
    /// A wall, a gate, or ground that slows.
    ///
    /// ```
    /// use leveret_core::{Obstacle, Point, Rect, Shape, length};
    ///
    /// let wall = Obstacle::wall(Shape::Line { from: Point::whole(500, 0), to: Point::whole(700, 400), width: length(30) });
    /// let marsh = Obstacle::slow(Shape::Rect(Rect::whole(0, 0, 200, 200)), 40);
    /// assert!(wall.blocks() && !marsh.blocks());
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Obstacle {
        pace_percent: u8,
        is_gate: bool => named("gate"),
        is_open: bool => named("open"),
        keeper: Option<FactionId>,
        shape: Shape,
    }
}

impl Obstacle {
    /// It stops units, blows, shots and sight, and no tree grows in it.
    pub const fn wall(shape: Shape) -> Self {
        Self { pace_percent: 0, is_gate: false, is_open: false, keeper: None, shape }
    }

    /// A wall that [`Action::SetOpen`](crate::Action::SetOpen) opens and closes. It starts closed.
    pub const fn gate(shape: Shape) -> Self {
        Self { is_gate: true, ..Self::wall(shape) }
    }

    /// Ground on which a unit keeps this share of its speed, which is held from 1 to 100.
    pub const fn slow(shape: Shape, percent: u8) -> Self {
        Self {
            pace_percent: if percent > 100 { 100 } else { percent + (percent == 0) as u8 },
            ..Self::wall(shape)
        }
    }

    /// Sets whether a gate is open. Anything else stays as it is.
    #[must_use]
    pub const fn with_open(mut self, open: bool) -> Self {
        self.is_open = open && self.is_gate;
        self
    }

    /// Lets the player of this faction open and close a gate.
    #[must_use]
    pub const fn with_keeper(mut self, faction: FactionId) -> Self {
        self.keeper = Some(faction);
        self
    }

    /// The ground that it covers.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether it is a wall, or a closed gate.
    pub const fn blocks(&self) -> bool {
        self.pace_percent == 0 && !self.is_open
    }

    /// Whether it is a gate.
    pub const fn is_gate(&self) -> bool {
        self.is_gate
    }

    /// The faction whose player may open and close it.
    pub const fn keeper(&self) -> Option<FactionId> {
        self.keeper
    }

    /// The share of its speed that a unit keeps on it, if it is slow ground.
    pub const fn pace_percent(&self) -> Option<u8> {
        if self.pace_percent > 0 { Some(self.pace_percent) } else { None }
    }

    pub(crate) fn outline(&self) -> Outline {
        match self.shape {
            Shape::Line { from, to, width } => Outline::line(from.raw(), to.raw(), width.to_bits()),
            Shape::Rect(area) => Outline::rect(area),
        }
    }

    pub(crate) fn validate(&self, settings: &Settings) -> Result<(), Refusal> {
        let (ends, is_valid) = match self.shape {
            Shape::Line { from, to, width } => {
                ([from, to], limits::OBSTACLE_WIDTH.contains(&width))
            }
            Shape::Rect(area) => ([area.min, area.max], area.contains(area.min)),
        };
        let is_one_thing = self.pace_percent <= if self.is_gate { 0 } else { 100 }
            && (self.is_gate || !self.is_open);
        Refusal::OutOfRange.unless(is_valid && is_one_thing)?;
        Refusal::NoSuchFaction
            .unless(self.keeper.is_none_or(|keeper| settings.factions().contains(keeper)))?;
        Refusal::OffMap.unless(ends.into_iter().all(|end| settings.map().contains(end)))
    }
}
