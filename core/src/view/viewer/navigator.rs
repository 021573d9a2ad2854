//! Moves the camera smoothly, and keeps it over the map.

use core::time::Duration;

use super::controls::Control;
use crate::base::math::{Fixed, Point, Rect, length};
use crate::view::render::Camera;

const MAX_ZOOM: Fixed = Fixed::lit("8");
const MIN_ZOOM: Fixed = Fixed::lit("0.125");
/// A glide covers about two thirds of what is left in this many microseconds.
const GLIDE_MICROS: i64 = 70_000;
const PAN_PIXELS_PER_SECOND: i64 = 900;
/// A tap too short for any frame to see still pans this far.
const NUDGE_PIXELS: i32 = 24;
const PANS: [(Control, i32, i32); 4] =
    [(Control::Up, 0, -1), (Control::Down, 0, 1), (Control::Left, -1, 0), (Control::Right, 1, 0)];

#[derive(Clone, Debug)]
pub(super) struct Navigator {
    map: Rect,
    camera: Camera,
    wanted_zoom: Fixed,
    target: Target,
    held: [bool; 4],
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Centre(Point),
    /// While the zoom changes, this place stays under this pixel.
    Anchor(Point, (i32, i32)),
}

impl Navigator {
    pub(super) fn new(map: Rect, width: u16, height: u16) -> Self {
        let camera = Camera::fitting(map, width, height);
        let mut navigator = Self {
            map,
            camera,
            wanted_zoom: camera.zoom(),
            target: Target::Centre(camera.centre()),
            held: [false; 4],
        };
        navigator.jump(camera.centre(), camera.zoom());
        navigator
    }

    pub(super) fn camera(&self) -> Camera {
        self.camera
    }

    pub(super) fn map(&self) -> Rect {
        self.map
    }

    pub(super) fn set_map(&mut self, map: Rect) {
        if map != self.map {
            *self = Self::new(map, self.size().0, self.size().1);
        }
    }

    /// Resizes the screen. If it showed the whole map, it still does.
    pub(super) fn resize(&mut self, width: u16, height: u16) {
        if self.camera == self.whole_map() {
            *self = Self { held: self.held, ..Self::new(self.map, width, height) };
        } else {
            self.camera = Camera::new(self.camera.centre(), self.camera.zoom(), width, height);
            self.jump(self.camera.centre(), self.camera.zoom());
        }
    }

    pub(super) fn jump(&mut self, centre: Point, zoom: Fixed) {
        self.wanted_zoom = self.allowed(zoom);
        self.place(centre, self.wanted_zoom);
        self.target = Target::Centre(self.camera.centre());
    }

    /// Moves at once, so that `place` is under this pixel.
    pub(super) fn drag(&mut self, place: Point, pixel: (i32, i32)) {
        self.target = Target::Anchor(place, pixel);
        self.anchor(place, pixel, self.camera.zoom());
    }

    pub(super) fn glide_to(&mut self, centre: Point) {
        self.target = Target::Centre(self.map.clamp(centre));
    }

    pub(super) fn fit(&mut self) {
        self.wanted_zoom = self.whole_map().zoom();
        self.glide_to(self.whole_map().centre());
    }

    /// Zooms about a pixel, or else about the middle of the screen.
    pub(super) fn zoom_by(&mut self, notches: Fixed, about: Option<(i32, i32)>) {
        const QUARTER_OCTAVE: Fixed = Fixed::lit("1.1892");
        let size = notches.saturating_abs().min(const { Fixed::lit("16") });
        let mut factor = Fixed::ONE;
        (0..size.int().to_bits() >> Fixed::FRAC_NBITS).for_each(|_| factor *= QUARTER_OCTAVE);
        factor *= size.frac().lerp(Fixed::ONE, QUARTER_OCTAVE);
        let zoom = if notches < 0 {
            self.wanted_zoom / factor
        } else {
            (self.wanted_zoom * factor)
                .max(self.wanted_zoom + Fixed::DELTA * i32::from(notches > 0))
        };
        // Rounding must not leave the zoom just short of a power of two, where the level of detail
        // changes.
        let octave = Fixed::from_bits(1 << (zoom.to_bits() + zoom.to_bits() / 64).max(1).ilog2());
        self.wanted_zoom =
            self.allowed(if size >= 1 && zoom.dist(octave) <= octave / 64 { octave } else { zoom });
        match (about, self.target) {
            (Some(pixel), Target::Anchor(place, held))
                if held == pixel && self.camera.to_screen(place) == pixel => {}
            (Some(pixel), _) => {
                self.target = Target::Anchor(self.camera.to_map(pixel.0, pixel.1), pixel)
            }
            (None, _) => self.target = Target::Centre(self.target_centre()),
        }
    }

    pub(super) fn next_zoom(&mut self) {
        match [1, 2, 4, 8]
            .map(|halves| length(halves) / 2)
            .into_iter()
            .find(|&zoom| zoom > self.wanted_zoom)
        {
            Some(zoom) => {
                self.wanted_zoom = zoom;
                self.target = Target::Centre(self.target_centre());
            }
            None => self.fit(),
        }
    }

    pub(super) fn hold(&mut self, control: Control, down: bool) {
        let Some(index) = PANS.iter().position(|pan| pan.0 == control) else { return };
        if !core::mem::replace(&mut self.held[index], down) && down {
            self.pan(PANS[index].1 * NUDGE_PIXELS, PANS[index].2 * NUDGE_PIXELS);
        }
    }

    pub(super) fn pass(&mut self, elapsed: Duration, gliding: bool) {
        let micros = elapsed.as_micros() as i64;
        let pixels = ((micros * PAN_PIXELS_PER_SECOND + 500_000) / 1_000_000) as i32;
        for (held, (_, x, y)) in self.held.into_iter().zip(PANS) {
            if held {
                self.pan(x * pixels, y * pixels);
            }
        }
        // The last stretch, under `close`, is taken at once, so that the camera comes to a dead
        // stop.
        let toward = |from: Fixed, to: Fixed, close: Fixed| {
            let left = i64::from(to.to_bits()) - i64::from(from.to_bits());
            let step = (left * micros / (micros + GLIDE_MICROS)) as i32;
            if !gliding || from.dist(to) <= close {
                to
            } else {
                from + Fixed::from_bits(if step == 0 { left.signum() as i32 } else { step })
            }
        };
        let zoom = toward(self.camera.zoom(), self.wanted_zoom, self.wanted_zoom / 256);
        match self.target {
            Target::Anchor(place, pixel) => self.anchor(place, pixel, zoom),
            Target::Centre(target) => {
                let from = self.camera.centre();
                let close = const { Fixed::lit("0.25") } / zoom;
                self.place(
                    Point::new(toward(from.x, target.x, close), toward(from.y, target.y, close)),
                    zoom,
                );
            }
        }
    }

    fn pan(&mut self, right: i32, down: i32) {
        let centre = self.target_centre();
        let zoom = self.camera.zoom();
        let moved = |at: Fixed, pixels: i32| at.saturating_add(length(pixels).saturating_div(zoom));
        self.glide_to(Point::new(moved(centre.x, right), moved(centre.y, down)));
    }

    fn target_centre(&self) -> Point {
        if let Target::Centre(centre) = self.target { centre } else { self.camera.centre() }
    }

    fn anchor(&mut self, place: Point, pixel: (i32, i32), zoom: Fixed) {
        let offset = Camera::new(Point::default(), zoom, self.size().0, self.size().1)
            .to_map(pixel.0, pixel.1);
        self.place(
            Point::new(place.x.saturating_sub(offset.x), place.y.saturating_sub(offset.y)),
            zoom,
        );
    }

    /// The middle of the screen always shows a place on the map.
    fn place(&mut self, centre: Point, zoom: Fixed) {
        self.camera = Camera::new(self.map.clamp(centre), zoom, self.size().0, self.size().1);
    }

    fn allowed(&self, zoom: Fixed) -> Fixed {
        zoom.clamp(self.whole_map().zoom().min(MIN_ZOOM), MAX_ZOOM)
    }

    fn whole_map(&self) -> Camera {
        let (width, height) = self.size();
        let fitted = Camera::fitting(self.map, self.size().0, self.size().1);
        Camera::new(fitted.centre(), fitted.zoom().min(MAX_ZOOM), width, height)
    }

    fn size(&self) -> (u16, u16) {
        (self.camera.screen().width() as u16, self.camera.screen().height() as u16)
    }
}
