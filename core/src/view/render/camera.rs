//! Converts between the map and the screen.

use super::area::{Area, MAX_COORDINATE};
use crate::base::math::{Fixed, Point, Rect};

/// A pixel is this many subpixels across. Shapes are placed to the nearest subpixel.
pub(crate) const SUBPIXELS: i32 = 16;

/// This is a position on the screen, in subpixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subpixel {
    pub x: i32,
    pub y: i32,
}

impl Subpixel {
    /// Returns the middle of a pixel.
    pub(crate) fn of_pixel(x: i32, y: i32) -> Self {
        Self {
            x: x.clamp(-MAX_COORDINATE, MAX_COORDINATE) * SUBPIXELS + SUBPIXELS / 2,
            y: y.clamp(-MAX_COORDINATE, MAX_COORDINATE) * SUBPIXELS + SUBPIXELS / 2,
        }
    }

    /// Returns the pixel that holds this position.
    #[inline]
    pub(crate) fn pixel(self) -> (i32, i32) {
        (self.x.div_euclid(SUBPIXELS), self.y.div_euclid(SUBPIXELS))
    }
}

/// Which part of the map a screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    centre: Point,
    zoom: Fixed,
    width: u16,
    height: u16,
}

impl Camera {
    /// The most pixels for each map unit.
    pub const MAX_ZOOM: Fixed = Fixed::lit("64");

    /// A screen of this size with `centre` in its middle, and `zoom` pixels for each map unit. That
    /// is held between the least [`Fixed`] and [`MAX_ZOOM`](Self::MAX_ZOOM).
    pub fn new(centre: Point, zoom: Fixed, width: u16, height: u16) -> Self {
        Self { centre, zoom: zoom.clamp(Fixed::DELTA, Self::MAX_ZOOM), width, height }
    }

    /// A screen of this size that just shows all of `area`.
    pub fn fitting(area: Rect, width: u16, height: u16) -> Self {
        let zoom = |pixels: u16, min: Fixed, max: Fixed| {
            Fixed::from_num(pixels).saturating_div(max.saturating_sub(min).max(Fixed::DELTA))
        };
        Self::new(
            area.centre(),
            zoom(width, area.min.x, area.max.x).min(zoom(height, area.min.y, area.max.y)),
            width,
            height,
        )
    }

    /// The place in the middle of the screen.
    pub const fn centre(&self) -> Point {
        self.centre
    }

    /// Pixels for each map unit.
    pub const fn zoom(&self) -> Fixed {
        self.zoom
    }

    /// The whole screen.
    pub const fn screen(&self) -> Area {
        Area::new(0, 0, self.width as i32, self.height as i32)
    }

    /// The pixel in which a place is shown.
    pub fn to_screen(&self, place: Point) -> (i32, i32) {
        self.subpixel(place).pixel()
    }

    /// The place that is shown in the middle of a pixel.
    pub fn to_map(&self, x: i32, y: i32) -> Point {
        let subpixel = Subpixel::of_pixel(x, y);
        let axis = |sub: i32, side: u16, centre: Fixed| {
            let offset = (i64::from(sub - i32::from(side) * SUBPIXELS / 2) << 20)
                / i64::from(self.zoom.to_bits());
            Fixed::from_bits(
                (i64::from(centre.to_bits()) + offset).clamp(i32::MIN.into(), i32::MAX.into())
                    as i32,
            )
        };
        Point::new(
            axis(subpixel.x, self.width, self.centre.x),
            axis(subpixel.y, self.height, self.centre.y),
        )
    }

    /// A part of the map that covers all that these pixels show.
    pub fn shown_in(&self, area: Area) -> Rect {
        Rect::new(self.to_map(area.left - 1, area.top - 1), self.to_map(area.right, area.bottom))
    }

    #[inline]
    pub(crate) fn subpixel(&self, place: Point) -> Subpixel {
        let axis = |place: Fixed, centre: Fixed, side: u16| {
            self.span_of(i64::from(place.to_bits()) - i64::from(centre.to_bits()))
                + i32::from(side) * SUBPIXELS / 2
        };
        Subpixel {
            x: axis(place.x, self.centre.x, self.width),
            y: axis(place.y, self.centre.y, self.height),
        }
    }

    /// Converts a length on the map to subpixels.
    #[inline]
    pub(crate) fn span(&self, length: Fixed) -> i32 {
        self.span_of(length.to_bits().into())
    }

    #[inline]
    fn span_of(&self, raw: i64) -> i32 {
        ((raw * i64::from(self.zoom.to_bits())) >> 20)
            .clamp((-MAX_COORDINATE * SUBPIXELS).into(), (MAX_COORDINATE * SUBPIXELS).into())
            as i32
    }
}
