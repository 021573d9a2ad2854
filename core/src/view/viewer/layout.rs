//! Which panels there are, and where each goes.

use super::controls::Control;
use crate::base::math::{Fixed, Point, Rect};
use crate::view::render::{Area, Font, TextStyle};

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

/// A page has buttons, a timeline and hints of its own, so its module is spared the code for these.
pub(super) const HAS_BUTTONS: bool = !cfg!(small_module);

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
    font: Font,
    button_rows: i32,
    has_own_buttons: bool,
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
            panels,
            scale: scale as u8,
            is_compact,
            font: Font::SMALL,
            button_rows: (!is_compact && panels.contains(Panels::BUTTONS)).into(),
            has_own_buttons: false,
        }
    }

    /// A font with small letters needs twice the least size to be read, which is 14 pixels on an ordinary screen.
    pub(super) fn with_font(self, font: Font, density_percent: u16) -> Self {
        let readable = if font.is_small() { 0 } else { (density_percent.min(400) + 25) / 50 };
        Self { font, scale: self.scale.max(readable as u8), ..self }
    }

    pub(super) fn with_own_buttons(self, rows: Option<u8>) -> Self {
        let button_rows = rows.map_or(self.button_rows, i32::from);
        Self { button_rows, has_own_buttons: rows.is_some(), ..self }
    }

    pub(super) fn text(&self) -> TextStyle {
        self.font.at(7 * u16::from(self.scale))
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
        let height = self.button_rows * self.scaled(20);
        Area::new(0, self.screen.height() - height, self.screen.width(), height)
    }

    /// Returns the timeline's area. It sits above the buttons and below the other panels.
    pub(super) fn timeline(&self) -> Area {
        let height =
            if HAS_BUTTONS && self.panels.contains(Panels::TIMELINE) { self.scaled(12) } else { 0 };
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
        let count = BUTTONS.len() as i32;
        let width = (bar.width() / count).min(self.scaled(44));
        let left = (bar.width() - count * width) / 2;
        let is_shown = HAS_BUTTONS && !bar.is_empty() && !self.has_own_buttons;
        (0..).zip(BUTTONS).filter(move |_| is_shown).map(move |(index, (control, label))| {
            let cell = Area::new(left + index * width, bar.y(), width, bar.height());
            (control, label, cell.grown(-self.scaled(1)))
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
