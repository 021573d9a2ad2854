//! Draws smooth ellipses with a rim, several pixels at a time. Nearly all of a frame's time goes
//! here.

use super::area::Area;
use super::camera::{SUBPIXELS, Subpixel};
use super::colour::{Colour, Format};
use super::surface::Surface;
use crate::base::math::{Heading, Vector};
use crate::base::simd::{Ints, MAX_LANES, Simd};

/// An ellipse's lengths are in subpixels, and each half-axis is at least half a pixel.
#[derive(Clone, Copy)]
pub(super) struct Ellipse {
    pub centre: Subpixel,
    pub axis: Heading,
    pub long: i32,
    pub short: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub fill: Colour,
    pub rim: Colour,
    /// The rim's width is in 256ths of a pixel.
    pub rim_width: i32,
    /// The opacity is in 256ths.
    pub opacity: i32,
}

impl Paint {
    pub(super) fn flat(colour: Colour, opacity: i32) -> Self {
        Self { fill: colour, rim: colour, rim_width: 0, opacity }
    }
}

/// Pixels are mapped onto a plane in which the ellipse is a circle, of radius two to this power.
const UNIT_BITS: u32 = 13;
/// That plane's coordinates carry this many more bits from pixel to pixel.
const EXTRA_BITS: u32 = 11;
/// Coordinates are clamped to this. No ellipse's soft edge reaches it, and two of its squares still
/// fit in an `i32`.
const OUTSIDE: i32 = 23_170;

impl<F: Format> Surface<'_, F> {
    #[inline(always)]
    pub(super) fn ellipse<S: Simd>(&mut self, simd: S, within: Area, shape: Ellipse, paint: Paint) {
        let Ellipse { centre, axis, long, short } = shape;
        let area = shape.bounds().intersection(within);
        if area.is_empty() {
            return;
        }
        let squash = |way: Heading, radius: i32| {
            let inverse = i64::from((1 << 30) / radius);
            let part = |part: i32| {
                ((i64::from(part) * inverse) >> (30 + Heading::BITS - UNIT_BITS - EXTRA_BITS))
                    as i32
            };
            Vector::new(part(way.x), part(way.y))
        };
        let first = Vector::new(
            area.left * SUBPIXELS + SUBPIXELS / 2 - centre.x,
            area.top * SUBPIXELS + SUBPIXELS / 2 - centre.y,
        );
        let to_u = squash(axis, long);
        let to_v = squash(axis.right(), short);
        let lanes = simd.counting_from(0);
        let mut row_u = lanes * (to_u.x * SUBPIXELS) + first.dot(to_u) as i32;
        let mut row_v = lanes * (to_v.x * SUBPIXELS) + first.dot(to_v) as i32;
        let sharpness = long + short;
        let stride = SUBPIXELS * S::LANES as i32;
        let shift = sharpness.ilog2().min(23) + 1;
        let outside = simd.splat(OUTSIDE);
        let is_wide = S::LANES == 1 || area.width() > 20;
        let reach = Area { right: self.clip.right, ..area };

        for y in area.top..area.bottom {
            let row = self.row(reach, y);
            let mut u = row_u;
            let mut v = row_v;
            row_u = row_u + to_u.y * SUBPIXELS;
            row_v = row_v + to_v.y * SUBPIXELS;
            let mut at = 0;
            while at < area.width() as usize {
                let place = (u >> EXTRA_BITS).abs().min(outside)
                    | (v >> EXTRA_BITS).abs().min(outside) << 16;
                let inside = simd.splat(1 << (2 * UNIT_BITS)) - place.dot(place);
                // The depth is in 256ths of a pixel, measured from half a pixel outside the edge.
                let depth = (((inside >> shift) * sharpness) >> (2 * UNIT_BITS - 2 - shift)) + 128;
                let depth = depth & (lanes + (at as i32 - area.width())) >> 31;
                let pixels = &mut row[at..];
                u = u + to_u.x * stride;
                v = v + to_v.x * stride;
                at += S::LANES;
                if is_wide && (simd.splat(0) - depth).signs() == 0 {
                    continue;
                }
                if is_wide && paint.opacity == 256 && (depth - (paint.rim_width + 256)).signs() == 0
                {
                    pixels[..S::LANES].fill(F::pack(paint.fill));
                } else if let Some(whole) = pixels.get_mut(..S::LANES) {
                    blend::<F, S>(simd, whole, depth, paint);
                } else {
                    blend::<F, S>(simd, pixels, depth, paint);
                }
            }
        }
    }
}

impl Ellipse {
    #[inline(always)]
    fn bounds(self) -> Area {
        let part = |way: i32, radius: i32| {
            ((i64::from(way.abs()) * i64::from(radius)) >> Heading::BITS) as i32
        };
        let reach = |a: i32, b: i32| a.max(b) + a.min(b) / 2 + SUBPIXELS / 2;
        let Self { centre, axis, long, short } = self;
        let across = reach(part(axis.x, long), part(axis.y, short));
        let down = reach(part(axis.y, long), part(axis.x, short));
        // A pixel counts if its middle does.
        let edge = |at: i32| (at + SUBPIXELS / 2).div_euclid(SUBPIXELS);
        Area {
            left: edge(centre.x - across),
            top: edge(centre.y - down),
            right: edge(centre.x + across),
            bottom: edge(centre.y + down),
        }
    }
}

/// Blends the paint over at most one vector of pixels.
#[inline(always)]
fn blend<F: Format, S: Simd>(simd: S, pixels: &mut [F::Pixel], depth: S::Ints, paint: Paint) {
    let mut colours = [0; MAX_LANES];
    colours
        .iter_mut()
        .zip(&*pixels)
        .for_each(|(colour, &pixel)| *colour = F::unpack(pixel).0 as i32);
    let ink = mixed(
        simd.splat(paint.rim.0 as i32),
        simd.splat(paint.fill.0 as i32),
        share(simd, depth - paint.rim_width),
    );
    mixed(simd.load(&colours, 0), ink, (share(simd, depth) * paint.opacity) >> 8)
        .store(&mut colours, 0);
    pixels
        .iter_mut()
        .zip(colours)
        .for_each(|(pixel, colour)| *pixel = F::pack(Colour(colour as u32)));
}

#[inline(always)]
fn share<S: Simd>(simd: S, depth: S::Ints) -> S::Ints {
    (depth & !(depth >> 31)).min(simd.splat(256))
}

/// Applies [`Colour::mixed`] in each lane.
#[inline(always)]
fn mixed<I: Ints>(under: I, over: I, share: I) -> I {
    let red_blue = ((under & 0xFF_00FF) << 8) + ((over & 0xFF_00FF) - (under & 0xFF_00FF)) * share;
    let green = ((under & 0xFF00) << 8) + ((over & 0xFF00) - (under & 0xFF00)) * share;
    (red_blue & 0xFF00_FF00_u32 as i32 | green & 0xFF_0000).shr_unsigned(8)
}
