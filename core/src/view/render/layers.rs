//! Draws a [`Battlefield`]: first the ground, and then each layer of things on it.

use super::area::Area;
use super::battlefield::Battlefield;
use super::camera::Subpixel;
use super::colour::Colour;
use super::figures::Figures;
use super::pen::{Pen, Picture};
use crate::base::math::{Fixed, ONE, Rect, Vector};
use crate::base::random::shuffle;

const OFF_MAP: Colour = Colour::hex(0x16_1A18);
const MEADOW: Colour = Colour::hex(0x55_6E44);
const MOWN: Colour = Colour::hex(0x52_6A42);
const TUFT: Colour = Colour::hex(0x68_8450);
const FLOWER: Colour = Colour::hex(0xA8_B088);
const FOG: Colour = Colour::hex(0x0C_1016);
const UNHELD: Colour = Colour::hex(0xF0_E6B4);

impl Battlefield<'_> {
    /// Lists the squares of side `2^shift` that are on the map and near `area`.
    fn squares(&self, area: Rect, shift: u32) -> impl Iterator<Item = (i32, i32)> + use<> {
        let map = self.scene.settings().map();
        let min = map.clamp(area.min).raw();
        let max = map.clamp(area.max).raw();
        (min.y >> shift..=max.y >> shift)
            .flat_map(move |row| (min.x >> shift..=max.x >> shift).map(move |column| (column, row)))
    }

    /// Covers what is off the map. This comes after the obstacles, which may stick out.
    fn draw_border(&self, pen: &mut Pen<'_>) {
        let map = self.pixels_of(self.scene.settings().map());
        let screen = self.screen();
        for (x, y, right, bottom) in [
            (0, 0, screen.right, map.top),
            (0, map.bottom, screen.right, screen.bottom),
            (0, map.top, map.left, map.bottom),
            (map.right, map.top, screen.right, map.bottom),
        ] {
            pen.fill(Area::new(x, y, right - x, bottom - y), OFF_MAP);
        }
    }

    /// Draws each hill in its holder's colour, with a bar along its top for the time that it has
    /// been held.
    fn draw_hills(&self, pen: &mut Pen<'_>) {
        self.scene.visit_hills(&mut |hill| {
            let area = self.pixels_of(hill.area);
            let colour = hill.holder.map_or(UNHELD, |holder| self.theme.faction_colour(holder));
            let held = i64::from(area.width()) * i64::from(hill.held_ticks.min(hill.needed_ticks))
                / i64::from(hill.needed_ticks.max(1));
            pen.shade(area, colour, 40);
            pen.outline(area, colour);
            pen.fill(Area::new(area.x(), area.y() - 6, held as i32, 6), colour);
        });
    }

    /// Draws the fog under the figures, so that anything seen at its edge shows whole.
    fn draw_fog(&self, pen: &mut Pen<'_>, area: Rect) {
        let map = self.pixels_of(self.scene.settings().map());
        let grain = const { Fixed::lit("10") }.saturating_div(self.camera.zoom());
        self.scene.visit_fog(area, grain, &mut |fog| {
            pen.shade(self.pixels_of(fog).intersection(map), FOG, 140)
        });
    }

    /// Draws a meadow mown in squares, with tufts close up, so that the eye can follow a pan.
    fn draw_ground(&self, pen: &mut Pen<'_>) {
        let map = self.pixels_of(self.scene.settings().map());
        let zoom = self.camera.zoom();
        if let Some(colour) = self.theme.ground() {
            // Clipped to the screen, the fill is the same wherever the camera is, so a pan dirties
            // none of it.
            return pen.fill(map.intersection(self.screen()), colour);
        }
        // The squares are 256 map units across, or larger if that would be under 32 pixels.
        let shift = (29 - zoom.to_bits().ilog2()).clamp(20, 28);
        for (column, row) in self.squares(self.camera.shown_in(pen.clip()), shift) {
            let corner =
                |step: i32| Vector::new((column + step) << shift, (row + step) << shift).point();
            let square = self.pixels_of(Rect::new(corner(0), corner(1))).intersection(map);
            pen.fill(square, if (column + row) % 2 == 0 { MEADOW } else { MOWN });
        }
        if zoom < 1 {
            return;
        }
        let blade = self.camera.span(const { Fixed::lit("3") });
        let width = self.camera.span(const { Fixed::lit("0.4") });
        for (column, row) in self
            .squares(self.camera.shown_in(pen.clip().grown(4)).grown(const { Fixed::lit("5") }), 18)
        {
            let bits = shuffle((row << 16 | column) as u32, 0x51ED) as i32;
            let place = Vector::new(
                (column << 18) + (bits & 63) * ONE,
                (row << 18) + ((bits >> 6) & 63) * ONE,
            )
            .point();
            let root = self.camera.subpixel(place);
            if !self.scene.settings().map().grown(const { Fixed::lit("-4") }).contains(place) {
                continue;
            } else if (bits >> 12) & 7 == 0 {
                pen.disc(root, 2 * width, FLOWER);
                continue;
            }
            for lean in -1..=1 {
                let foot = root.x + lean * blade / 4;
                let tip = root.x + lean * blade * 2 / 3;
                pen.stroke(
                    Subpixel { x: foot, ..root },
                    Subpixel { x: tip, y: root.y - blade + lean.abs() * blade / 4 },
                    width,
                    TUFT,
                );
            }
        }
    }
}

impl Picture for Battlefield<'_> {
    fn screen(&self) -> Area {
        self.camera.screen()
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        self.draw_ground(pen);
        // Markers have a least size, which reaches a few pixels past a small body.
        let scene = self.scene;
        let figures = Figures::new(self);
        let area = self.camera.shown_in(pen.clip().grown(5));
        self.draw_obstacles(pen, area);
        self.draw_fog(pen, area);
        self.draw_border(pen);
        self.draw_hills(pen);
        scene.visit_crowds(area, &mut |crowd| figures.crowd(pen, crowd));
        scene.visit_corpses(area, &mut |corpse| figures.corpse(pen, corpse));
        scene.visit_trees(area, &mut |tree| figures.tree(pen, tree));
        if figures.has_flyers() {
            scene.visit_units(area, &mut |unit| {
                if !figures.flies(unit) {
                    figures.unit(pen, unit)
                }
            });
            scene.visit_units(area, &mut |unit| {
                if figures.flies(unit) {
                    figures.shadow(pen, unit)
                }
            });
            scene.visit_units(area, &mut |unit| {
                if figures.flies(unit) {
                    figures.unit(pen, unit)
                }
            });
        } else {
            scene.visit_units(area, &mut |unit| figures.unit(pen, unit));
        }
        scene.visit_shots(area, &mut |shot| figures.shot(pen, shot));
        if self.camera.zoom() >= 4 {
            let area = self.camera.shown_in(pen.clip().grown(figures.caption_reach()));
            scene.visit_units(area, &mut |unit| figures.caption(pen, unit));
        }
    }
}
