//! Places in rows.

use crate::base::codec::record;
use crate::base::math::{Angle, Fixed, Point, Rect, Vector, round_shift};
use crate::model::limits;

record! {
    /// Places in rows. The first row runs from the first place along the block's angle, and further
    /// rows lie 90 degrees clockwise of it. Units that start in a block face away from the later rows.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Block {
        first: Point,
        angle: Angle,
        /// Zero makes the block a square.
        columns: u32,
        spacing: Option<Fixed>,
    }
}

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
    /// The place with this index. One that would lie far off any map saturates.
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
