//! Turns primitives into pixels. A pixel's value depends only on its position on the screen, never
//! on the clip, so a frame that is painted in pieces has no seams.

use super::area::Area;
use super::art::{Blob, Ink};
use super::camera::{SUBPIXELS, Subpixel};
use super::colour::{Colour, Format};
use super::ellipse::{Ellipse, Paint};
use super::font;
use super::pen::{Pose, Primitive, Shading, Sink};
use super::surface::Surface;
use super::theme::Image;
use crate::base::math::{Angle, Heading, Vector};
use crate::base::simd::{Simd, vectorised};

const DEAD: Colour = Colour::hex(0x2B_2622);

impl<F: Format> Sink for Surface<'_, F> {
    fn submit(&mut self, bounds: Area, primitive: &Primitive<'_>) {
        let area = bounds.intersection(self.clip);
        match *primitive {
            Primitive::Fill { colour, opacity: 256.. } => {
                (area.top..area.bottom).for_each(|y| self.row(area, y).fill(F::pack(colour)))
            }
            Primitive::Fill { colour, opacity } => self.cover(area, |_, _| (colour, opacity)),
            Primitive::Ring { centre, inner: 0, outer, colour } => {
                let radius = outer.max(SUBPIXELS / 2);
                let paint = Paint::flat(colour, 256);
                let disc = Ellipse { centre, axis: Heading::RIGHT, long: radius, short: radius };
                vectorised!(self.width, |simd| self.ellipse(simd, area, disc, paint));
            }
            Primitive::Ring { centre, inner, outer, colour } => {
                self.ring(area, centre, inner, outer, colour)
            }
            Primitive::Line { from, to, half_width, colour } => {
                self.line(area, from, to, half_width, colour)
            }
            Primitive::Glyph { rows, scale, colour } => self.cover(area, |x, y| {
                let column = (x - bounds.left) / scale;
                let row = rows[((y - bounds.top) / scale) as usize];
                (colour, 256 * u32::from((row >> (font::WIDTH - 1 - column)) & 1))
            }),
            Primitive::Text { ink, colour, .. } => self.cover(area, |x, y| {
                let ink =
                    u32::from(ink[((y - bounds.top) * bounds.width() + x - bounds.left) as usize]);
                (colour, ink + ink / 128)
            }),
            Primitive::Art { blobs, pose, shading } => {
                let heading = Heading::of(Angle::from_facing(pose.facing));
                vectorised!(self.width, |simd| for blob in blobs {
                    self.blob(simd, area, blob, pose, heading, shading);
                });
            }
            Primitive::Image { image, pose, shading } => self.image(area, image, pose, shading),
        }
    }
}

/// Returns the offset of a pixel's middle from `from`, in subpixels.
#[inline(always)]
fn offset(x: i32, y: i32, from: Subpixel) -> Vector {
    Vector::new(x * SUBPIXELS + SUBPIXELS / 2 - from.x, y * SUBPIXELS + SUBPIXELS / 2 - from.y)
}

/// Returns how many 256ths of a pixel are covered by a shape that reaches `depth` beyond its
/// middle.
#[inline(always)]
fn coverage(depth: i32) -> u32 {
    ((depth + SUBPIXELS / 2).clamp(0, SUBPIXELS) * (256 / SUBPIXELS)) as u32
}

impl<F: Format> Surface<'_, F> {
    /// Blends over each pixel the colour that `ink` gives, at the opacity that it gives in 256ths.
    #[inline(always)]
    fn cover(&mut self, area: Area, ink: impl Fn(i32, i32) -> (Colour, u32)) {
        for y in area.top..area.bottom {
            for (pixel, x) in self.row(area, y).iter_mut().zip(area.left..) {
                match ink(x, y) {
                    (_, 0) => {}
                    (colour, 256..) => *pixel = F::pack(colour),
                    (colour, share) => *pixel = F::pack(F::unpack(*pixel).mixed(colour, share)),
                }
            }
        }
    }

    fn ring(&mut self, area: Area, centre: Subpixel, inner: i32, outer: i32, colour: Colour) {
        // Near an edge of radius r, the depth inside it is about (r² - d²) / 2r.
        let edge =
            |radius: i32| (i64::from(radius).pow(2), (1 << 24) / i64::from(2 * radius.max(1)));
        let depth = |(squared, inverse): (i64, i64), distance: i64| {
            (((squared - distance).clamp(-1 << 30, 1 << 30) * inverse) >> 24) as i32
        };
        let outer = edge(outer);
        let hole = edge(inner);
        self.cover(area, |x, y| {
            let distance = offset(x, y, centre).length_squared() as i64;
            (
                colour,
                coverage(depth(outer, distance)).saturating_sub(coverage(depth(hole, distance))),
            )
        });
    }

    fn line(&mut self, area: Area, from: Subpixel, to: Subpixel, half_width: i32, colour: Colour) {
        let (heading, length) = Vector::new(to.x - from.x, to.y - from.y).polar();
        let along = if length == 0 {
            Vector::new(1 << Heading::BITS, 0)
        } else {
            Vector::new(heading.x, heading.y)
        };
        self.cover(area, |x, y| {
            let [forward, sideways] = [along, Vector::new(-along.y, along.x)]
                .map(|way| (offset(x, y, from).dot(way) >> Heading::BITS) as i32);
            let beyond = (-forward).max(forward - length).max(0);
            let sideways = sideways.abs();
            let distance =
                if beyond == 0 { sideways } else { Vector::new(beyond, sideways).polar().1 };
            (colour, coverage(half_width - distance))
        });
    }

    /// Draws one ellipse of a piece of art, with a darker rim.
    #[inline(always)]
    fn blob(
        &mut self,
        simd: impl Simd,
        area: Area,
        blob: &Blob,
        pose: Pose,
        facing: Heading,
        shading: Shading,
    ) {
        let scaled = |hundredths: i16| pose.radius * i32::from(hundredths) / 100;
        let long = scaled(blob.long);
        let short = scaled(blob.short);
        if long.max(short) < SUBPIXELS * 5 / 8
            || matches!((blob.ink, shading), (Ink::Shadow | Ink::Detail(_), Shading::Dead(_)))
        {
            return;
        }
        // Shadows fall the same way whichever way a thing faces.
        let facing = if blob.ink == Ink::Shadow { Heading::RIGHT } else { facing };
        let shift = facing.times(scaled(blob.forward)) + facing.right().times(scaled(blob.right));
        let shape = Ellipse {
            centre: Subpixel { x: pose.centre.x + shift.x, y: pose.centre.y + shift.y },
            axis: if long == short { Heading::RIGHT } else { blob.rotation.apply(facing) },
            long: long.max(SUBPIXELS / 2),
            short: short.max(SUBPIXELS / 2),
        };
        let (fill, rim, opacity) = colours(blob.ink, shading);
        let rim_width = (pose.radius / 20).max(if pose.radius < 8 * SUBPIXELS {
            SUBPIXELS * 5 / 8
        } else {
            SUBPIXELS
        }) * (256 / SUBPIXELS);
        self.ellipse(
            simd,
            area,
            shape,
            Paint { fill, rim, rim_width: if rim == fill { 0 } else { rim_width }, opacity },
        );
    }

    /// Draws an image. Its longer side spans 2.8 radii, so that its corners stay within two.
    fn image(&mut self, area: Area, image: Image<'_>, pose: Pose, shading: Shading) {
        let width = i64::from(image.width);
        let height = i64::from(image.height);
        let facing = Heading::of(Angle::from_facing(pose.facing));
        let texels_per_step = (width.max(height) << 16) * 10 / (28 * i64::from(pose.radius.max(1)));
        self.cover(area, |x, y| {
            let texel = |way: Heading, side: i64| {
                (((offset(x, y, pose.centre).dot(Vector::new(way.x, way.y)) >> 7)
                    * texels_per_step)
                    + (side << 23))
                    >> 24
            };
            let u = texel(facing, width);
            let v = texel(facing.right(), height);
            if !(0..width).contains(&u) || !(0..height).contains(&v) {
                return (Colour::BLACK, 0);
            }
            let [red, green, blue, alpha] = image.pixels[(v * width + u) as usize];
            (
                colours(Ink::Flat(Colour::rgb([red, green, blue])), shading).0,
                u32::from(alpha) + u32::from(alpha >> 7),
            )
        });
    }
}

/// Returns the colour of the fill, that of the rim, and the opacity.
#[inline(always)]
fn colours(ink: Ink, shading: Shading) -> (Colour, Colour, i32) {
    let (tint, flash) = match shading {
        Shading::Dead(edge) => return (DEAD, DEAD.mixed(edge, 170), 256),
        Shading::Tinted(tint) => (tint, 0),
        Shading::Flashing(tint) => (tint, 170),
    };
    let (fill, rimmed) = match ink {
        Ink::Shadow => return (Colour::BLACK, Colour::BLACK, 56),
        Ink::Tint(lighter @ 0..) => (tint.mixed(Colour::WHITE, lighter as u32), true),
        Ink::Tint(darker) => (tint.mixed(Colour::BLACK, darker.unsigned_abs().into()), true),
        Ink::Sheen(lighter) => (tint.mixed(Colour::WHITE, lighter.into()), false),
        Ink::Solid(colour) => (colour, true),
        Ink::Flat(colour) | Ink::Detail(colour) => (colour, false),
    };
    let lit = fill.mixed(Colour::WHITE, flash);
    (lit, if rimmed { fill.mixed(Colour::BLACK, 140) } else { lit }, 256)
}
