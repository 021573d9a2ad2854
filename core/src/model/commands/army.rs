//! Armies, where they stand, and the orders that they take.

use crate::base::codec::{codec_as, codec_of_fields, codec_of_variants};
use crate::base::math::{Angle, Fixed, Point, Rect, Vector, round_shift};
use crate::model::ids::{ArmyId, FactionId, KindId};
use crate::model::limits;

/// What a unit wants. Its brain turns that into action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Do nothing, even when struck.
    Wait,
    /// Stay, and strike what is in reach.
    Hold,
    /// Fight what is in sight, then return to where it stood when given the order.
    #[default]
    Guard,
    /// Go for the nearest enemy anywhere on the map.
    Charge,
    /// Go for the nearest enemy of this faction, and no other.
    ChargeAt(FactionId),
    /// Walk to its place, slipping through friends, then guard.
    LineUp,
    /// Do only what [`Action::Steer`](crate::Action::Steer) and [`Fire`](crate::Action::Fire) say.
    Steered,
    /// Keep after the target that it has until that is gone, then guard where it stands.
    Hunt,
    /// Walk to its place in a formation, then guard.
    Move,
    /// The same, but fight what is in sight on the way.
    Advance,
}

impl Order {
    /// The order's word in scenario files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Hold => "hold",
            Self::Guard => "guard",
            Self::Charge | Self::ChargeAt(_) => "charge",
            Self::LineUp => "line_up",
            Self::Steered => "steered",
            Self::Hunt => "hunt",
            Self::Move => "move",
            Self::Advance => "advance",
        }
    }

    /// Whether it becomes `Guard` once the unit is at its place.
    #[inline]
    pub(crate) const fn ends_at_home(self) -> bool {
        matches!(self, Self::LineUp | Self::Move | Self::Advance)
    }

    /// One byte for an order whose faction, if it names one, exists.
    #[inline]
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Wait => 0,
            Self::Hold => 1,
            Self::Guard => 2,
            Self::Charge => 3,
            Self::LineUp => 4,
            Self::Steered => 5,
            Self::Hunt => 6,
            Self::Move => 7,
            Self::Advance => 8,
            Self::ChargeAt(faction) => 0x80 | faction.0,
        }
    }

    #[inline]
    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Wait,
            1 => Self::Hold,
            2 => Self::Guard,
            3 => Self::Charge,
            4 => Self::LineUp,
            5 => Self::Steered,
            6 => Self::Hunt,
            7 => Self::Move,
            8 => Self::Advance,
            _ => Self::ChargeAt(FactionId(code & 0x7F)),
        }
    }
}

codec_of_variants!(Order {
    0 => Wait,
    1 => Hold,
    2 => Guard,
    3 => Charge,
    4 => LineUp,
    5 => ChargeAt(faction),
    6 => Steered,
    7 => Hunt,
    8 => Move,
    9 => Advance,
});

/// Places in rows. The first row runs from the first place along the block's angle, and further
/// rows lie 90 degrees clockwise of it. Units that start in a block face away from the later rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    first: Point,
    angle: Angle,
    /// Zero for a square.
    columns: u32,
    spacing: Option<Fixed>,
}

codec_as!(Option<Fixed> as (bool, Fixed), |length| (length.is_some(), length.unwrap_or_default()), |(given, length)| {
    (given || length == 0).then_some(given.then_some(length))
});
codec_of_fields!(Block { first, angle, columns, spacing });

impl Block {
    /// A square block along +x with its first place here, spaced by the widest unit's diameter.
    pub const fn at(first: Point) -> Self {
        Self { first, angle: Angle::ZERO, columns: 0, spacing: None }
    }

    /// Sets the direction of the first row.
    #[must_use]
    pub const fn with_angle(mut self, angle: Angle) -> Self {
        self.angle = angle;
        self
    }

    /// Sets the places in each row. Zero makes the block a square again.
    #[must_use]
    pub const fn with_columns(mut self, columns: u32) -> Self {
        self.columns = columns;
        self
    }

    /// Sets the distance between neighbouring places, which may be zero.
    #[must_use]
    pub const fn with_spacing(mut self, spacing: Fixed) -> Self {
        self.spacing = Some(spacing);
        self
    }

    /// The index and position of a place that would lie off `map`, for `count` units this wide.
    pub fn place_off_map(&self, count: u32, diameter: Fixed, map: Rect) -> Option<(u32, Point)> {
        let last = count.checked_sub(1)?;
        let places = self.places(count, diameter);
        let last_row_start = last - last % places.columns;
        let corners = [
            0,
            last.min(places.columns - 1),
            last_row_start.saturating_sub(1),
            last_row_start,
            last,
        ];
        // Rounding in the sine can leave a place that is meant to be on the edge just outside it.
        let map = map.grown(Fixed::from_bits(4));
        corners
            .into_iter()
            .map(|index| (index, places.get(index).point()))
            .find(|&(_, place)| !map.contains(place))
    }

    pub(crate) fn spacing_is_in_range(&self) -> bool {
        self.spacing.is_none_or(|spacing| limits::SPACING.contains(&spacing))
    }

    pub(crate) fn facing(&self) -> Angle {
        self.angle - Angle::QUARTER_TURN
    }

    pub(crate) fn places(&self, count: u32, diameter: Fixed) -> Places {
        let square = count.saturating_sub(1).isqrt() + 1;
        Places {
            first: self.first.raw(),
            sin_cos: self.angle.sin_cos_q30(),
            columns: if self.columns == 0 { square } else { self.columns },
            spacing: self.spacing.unwrap_or(diameter).to_bits().into(),
        }
    }
}

/// A block, laid out for some number of units.
pub(crate) struct Places {
    first: Vector,
    sin_cos: (i64, i64),
    columns: u32,
    spacing: i64,
}

impl Places {
    /// Saturates, far off any map.
    pub(crate) fn get(&self, index: u32) -> Vector {
        let saturate = |wide: i64| wide.clamp(i32::MIN.into(), i32::MAX.into());
        let along = saturate(i64::from(index % self.columns) * self.spacing);
        let back = saturate(i64::from(index / self.columns) * self.spacing);
        let (sin, cos) = self.sin_cos;
        let moved = |start: i32, by: i64| saturate(i64::from(start) + round_shift(by, 30)) as i32;
        Vector::new(
            moved(self.first.x, along * cos - back * sin),
            moved(self.first.y, along * sin + back * cos),
        )
    }
}

/// Where an army's units start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placement {
    /// In rows.
    Block(Block),
    /// At seeded random places in a rectangle, facing any way.
    Scatter(Rect),
}

codec_of_variants!(Placement {
    0 => Block(block),
    1 => Scatter(area),
});

/// Units of one kind and one faction that enter the map together.
///
/// ```
/// use leveret_core::{Army, Block, FactionId, KindId, Order, Point};
///
/// let rows = Block::at(Point::whole(100, 100)).with_columns(20);
/// let vanguard = Army::in_block(FactionId::new(0), KindId::new(0), 100, rows).with_order(Order::Charge);
/// assert_eq!(vanguard.count(), 100);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Army {
    pub(crate) faction: FactionId,
    pub(crate) kind: KindId,
    pub(crate) count: u32,
    pub(crate) joins: Option<ArmyId>,
    pub(crate) order: Order,
    pub(crate) placement: Placement,
}

codec_of_fields!(Army { faction, kind, count, joins, order, placement });

impl Army {
    /// `count` units on guard in a block, all of whose places must lie on the map.
    pub const fn in_block(faction: FactionId, kind: KindId, count: u32, block: Block) -> Self {
        Self {
            faction,
            kind,
            count,
            joins: None,
            order: Order::Guard,
            placement: Placement::Block(block),
        }
    }

    /// `count` units on guard, scattered over an area that must lie on the map.
    pub const fn scattered(faction: FactionId, kind: KindId, count: u32, area: Rect) -> Self {
        Self {
            faction,
            kind,
            count,
            joins: None,
            order: Order::Guard,
            placement: Placement::Scatter(area),
        }
    }

    /// Sets the order that the units start with.
    #[must_use]
    pub const fn with_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// Makes the units members of an earlier army of their faction. Without this, each army of a
    /// set-up stands alone, and units spawned later belong to none.
    #[must_use]
    pub const fn joining(mut self, army: ArmyId) -> Self {
        self.joins = Some(army);
        self
    }

    /// Its faction.
    pub const fn faction(&self) -> FactionId {
        self.faction
    }

    /// The kind of its units.
    pub const fn kind(&self) -> KindId {
        self.kind
    }

    /// How many units it starts with.
    pub const fn count(&self) -> u32 {
        self.count
    }

    /// The order that they start with.
    pub const fn order(&self) -> Order {
        self.order
    }

    /// Where they start.
    pub const fn placement(&self) -> Placement {
        self.placement
    }
}
