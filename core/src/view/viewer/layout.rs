//! Which panels there are, and where each goes.

use super::controls::Control;
use crate::base::math::{Fixed, Point, Rect};
use crate::view::render::{Area, Pen};

/// A choice of panels. On a screen under 480 pixels wide or 300 high they take a compact form, with
/// no buttons, and the inspector follows the unit in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panels(u8);

impl Panels {
    /// The battlefield alone.
    pub const NONE: Self = Self(0);
    /// Each faction's count of units, the tick, the rates and the outcome.
    pub const STATUS: Self = Self(1);
    /// The bar of buttons.
    pub const BUTTONS: Self = Self(2);
    /// The minimap.
    pub const MINIMAP: Self = Self(4);
    /// The card of the unit that was clicked.
    pub const INSPECTOR: Self = Self(8);
    /// The bar along a recording.
    pub const TIMELINE: Self = Self(16);
    /// Every panel.
    pub const ALL: Self = Self(u8::MAX);

    /// These panels together with `others`.
    #[must_use]
    pub const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// These panels without `others`.
    #[must_use]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether these panels include all of `others`.
    pub const fn contains(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }
}

/// Each button has a control, a label and a key.
const BUTTONS: [(Control, [&str; 2]); 13] = [
    (Control::Left, ["left", "A"]),
    (Control::Up, ["up", "W"]),
    (Control::Down, ["down", "S"]),
    (Control::Right, ["right", "D"]),
    (Control::ZoomIn, ["in", "+"]),
    (Control::ZoomOut, ["out", "-"]),
    (Control::Step, ["step", "N"]),
    (Control::Run, ["run", "R"]),
    (Control::Pause, ["pause", "P"]),
    (Control::Speed, ["speed", "T"]),
    (Control::Restart, ["restart", "0"]),
    (Control::Select, ["select", "B"]),
    (Control::Help, ["keys", "?"]),
];

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub screen: Area,
    map: Rect,
    pub panels: Panels,
    /// Text and the gaps round it are this many times their least size.
    pub scale: u8,
    pub is_compact: bool,
}

impl Layout {
    pub(super) fn new(screen: Area, map: Rect, panels: Panels, least_scale: u8) -> Self {
        let least = i32::from(least_scale.max(1));
        let is_compact = screen.width() < 480 * least || screen.height() < 300 * least;
        let scale = (screen.width() / 480)
            .min(screen.height() / 270)
            .min(2)
            .max(least)
            .max(screen.width().min(screen.height() * 16 / 9) / 800)
            .min(8);
        Self {
            screen,
            map,
            panels: if is_compact { panels.without(Panels::BUTTONS) } else { panels },
            scale: scale as u8,
            is_compact,
        }
    }

    /// Scales a length in step with the text.
    pub(super) fn scaled(&self, pixels: i32) -> i32 {
        pixels * i32::from(self.scale)
    }

    pub(super) fn status(&self) -> Area {
        Area::new(
            0,
            0,
            self.screen.width(),
            if self.panels.contains(Panels::STATUS) { self.scaled(13) } else { 0 },
        )
    }

    pub(super) fn button_bar(&self) -> Area {
        let height = if self.panels.contains(Panels::BUTTONS) { self.scaled(13) + 14 } else { 0 };
        Area::new(0, self.screen.height() - height, self.screen.width(), height)
    }

    /// Returns the timeline's area. It sits above the buttons and below the other panels.
    pub(super) fn timeline(&self) -> Area {
        let height = if self.panels.contains(Panels::TIMELINE) { self.scaled(12) } else { 0 };
        Area::new(0, self.button_bar().y() - height, self.screen.width(), height)
    }

    pub(super) fn track(&self) -> Area {
        Area::new(
            self.scaled(8),
            self.timeline().y() + self.scaled(5),
            self.screen.width() - self.scaled(16),
            self.scaled(2),
        )
    }

    pub(super) fn buttons(self) -> impl Iterator<Item = (Control, [&'static str; 2], Area)> {
        let bar = self.button_bar();
        let gap = self.scaled(2);
        let width = move |word: &str| {
            Pen::text_width(word, self.scale).max(self.scaled(18)) + self.scaled(6)
        };
        let mut x = (bar.width()
            - BUTTONS.iter().map(|(_, [word, _])| width(word) + gap).sum::<i32>()
            + gap)
            / 2;
        BUTTONS.into_iter().filter(move |_| !bar.is_empty()).map(move |(control, label)| {
            let area = Area::new(x, bar.y() + 3, width(label[0]), bar.height() - 6);
            x += area.width() + gap;
            (control, label, area)
        })
    }

    pub(super) fn minimap(&self) -> Option<Area> {
        let side = i64::from(self.screen.width().min(self.screen.height()) / 4);
        let size = self.map.max.raw();
        let margin = self.scaled(4);
        let [width, height] = [size.x, size.y].map(|length| {
            (side * i64::from(length) / i64::from(size.x.max(size.y).max(1))).max(4) as i32
        });
        let area = Area::new(
            self.screen.width() - width - margin,
            self.timeline().y() - height - margin,
            width,
            height,
        );
        (self.panels.contains(Panels::MINIMAP) && side >= 24).then_some(area)
    }

    pub(super) fn pixel_of(&self, minimap: Area, place: Point) -> (i32, i32) {
        let place = self.map.clamp(place);
        let axis = |at: Fixed, side: Fixed, pixels: i32| {
            (i64::from(at.to_bits()) * i64::from(pixels - 1) / i64::from(side.to_bits().max(1)))
                as i32
        };
        (
            minimap.x() + axis(place.x, self.map.max.x, minimap.width()),
            minimap.y() + axis(place.y, self.map.max.y, minimap.height()),
        )
    }

    pub(super) fn place_under(&self, minimap: Area, (x, y): (i32, i32)) -> Point {
        let axis = |at: i32, pixels: i32, side: Fixed| {
            Fixed::from_bits(
                (i64::from(at.clamp(0, pixels)) * i64::from(side.to_bits()) / i64::from(pixels))
                    as i32,
            )
        };
        Point::new(
            axis(x - minimap.x(), minimap.width(), self.map.max.x),
            axis(y - minimap.y(), minimap.height(), self.map.max.y),
        )
    }
}
