//! Rectangles of pixels.

/// A rectangle of whole pixels. It includes its left and top edges, and not its right and bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

/// Coordinates are clamped to this, far beyond any screen, so that no sum of them overflows.
pub(super) const MAX_COORDINATE: i32 = 1 << 20;

pub(super) const fn clamped(coordinate: i32) -> i32 {
    if coordinate > MAX_COORDINATE {
        MAX_COORDINATE
    } else if coordinate < -MAX_COORDINATE {
        -MAX_COORDINATE
    } else {
        coordinate
    }
}

impl Area {
    /// The area of this size whose top left pixel is at `x`, `y`.
    #[cfg_attr(small_module, inline(never))]
    #[cfg_attr(not(small_module), inline)]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            left: clamped(x),
            top: clamped(y),
            right: clamped(x.saturating_add(width)),
            bottom: clamped(y.saturating_add(height)),
        }
    }

    /// The left edge.
    pub const fn x(self) -> i32 {
        self.left
    }

    /// The top edge.
    pub const fn y(self) -> i32 {
        self.top
    }

    /// The width, which is never negative.
    #[inline]
    pub const fn width(self) -> i32 {
        if self.right > self.left { self.right - self.left } else { 0 }
    }

    /// The height, which is never negative.
    #[inline]
    pub const fn height(self) -> i32 {
        if self.bottom > self.top { self.bottom - self.top } else { 0 }
    }

    /// Whether the area has no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// Whether the area includes this pixel.
    pub const fn contains(self, x: i32, y: i32) -> bool {
        x >= self.left && x < self.right && y >= self.top && y < self.bottom
    }

    /// The pixels that are in both.
    #[must_use]
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Returns the smallest area that includes both pixels.
    pub fn spanning(a: (i32, i32), b: (i32, i32)) -> Self {
        let side = |a: i32, b: i32| a.saturating_sub(b).saturating_abs().saturating_add(1);
        Self::new(a.0.min(b.0), a.1.min(b.1), side(a.0, b.0), side(a.1, b.1))
    }

    /// Returns this area with a margin on every side. A negative margin shrinks it.
    #[must_use]
    #[inline]
    pub const fn grown(self, margin: i32) -> Self {
        let margin = clamped(margin);
        Self::new(
            self.left - margin,
            self.top - margin,
            self.width() + 2 * margin,
            self.height() + 2 * margin,
        )
    }
}
