//! A scene with its theme, its camera and the moment to show. `layers.rs` draws it.

use super::area::Area;
use super::camera::Camera;
use super::text::{Font, TextStyle};
use super::theme::Theme;
use crate::base::math::{Fixed, Point, Rect};
use crate::view::scene::Scene;

/// A scene through a camera, with no panels.
///
/// There are three levels of detail. Zoomed out, units are markers in their factions' colours. From
/// half scale they are sprites. From 4×, each also has a health bar and a caption.
#[derive(Clone, Copy)]
pub struct Battlefield<'a> {
    pub(crate) scene: &'a dyn Scene,
    pub(crate) theme: &'a dyn Theme,
    pub(crate) camera: Camera,
    pub(super) between_ticks: Fixed,
    /// These are the bits of the selected units' ids, sorted.
    pub(crate) selected: &'a [u64],
    /// Units' captions are written in this style.
    pub(crate) text: TextStyle,
}

impl<'a> Battlefield<'a> {
    /// The scene as it stands after its last tick.
    pub fn new(scene: &'a dyn Scene, theme: &'a dyn Theme, camera: Camera) -> Self {
        Self {
            scene,
            theme,
            camera,
            between_ticks: Fixed::ONE,
            selected: &[],
            text: Font::SMALL.at(7),
        }
    }

    /// Shows a moment from 0, the tick before last, to 1, the last.
    #[must_use]
    pub fn with_moment(mut self, moment: Fixed) -> Self {
        self.between_ticks = moment.clamp(Fixed::ZERO, Fixed::ONE);
        self
    }

    /// Interpolates where something that moved in the last tick is at this moment.
    #[inline]
    pub(crate) fn now(&self, before: Point, after: Point) -> Point {
        Point::new(
            self.between_ticks.lerp(before.x, after.x),
            self.between_ticks.lerp(before.y, after.y),
        )
    }

    pub(super) fn pixels_of(&self, area: Rect) -> Area {
        let (left, top) = self.camera.to_screen(area.min);
        let (right, bottom) = self.camera.to_screen(area.max);
        Area::new(left, top, right - left, bottom - top)
    }
}

impl core::fmt::Debug for Battlefield<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Battlefield").field("camera", &self.camera).finish_non_exhaustive()
    }
}
