//! The client's three rectangles: the screen, the roaming range round that, and the view range
//! round both.

use super::message::Request;
use super::mirror::Mirror;
use crate::base::math::{Fixed, Rect};
use crate::view::scene::Scene;
use crate::world::Storage;

/// Decides when a client must ask for another view range.
///
/// The screen moves without any request while it stays inside its *roaming range*. The range is
/// centred on the screen again when the screen leaves it, or zooms in until half of it would do.
/// The *view range* is wider by a margin, for things that overlap the edge.
#[derive(Clone, Debug)]
pub struct Lookout {
    slack_percent: u16,
    roaming: Option<Rect>,
}

impl Lookout {
    /// A lookout that has asked for nothing, with a slack of 25.
    pub const fn new() -> Self {
        Self { slack_percent: 25, roaming: None }
    }

    /// Sets how far the roaming range reaches past each edge of the screen, as a share of its
    /// shorter side.
    #[must_use]
    pub const fn with_slack_percent(mut self, percent: u16) -> Self {
        self.slack_percent = percent;
        self
    }

    /// Makes the lookout send a fresh request, as a new link needs.
    pub fn forget(&mut self) {
        self.roaming = None;
    }

    /// Where the screen may move without a request, once there has been one.
    pub const fn roaming_range(&self) -> Option<Rect> {
        self.roaming
    }

    /// Takes the part of the map that is on the screen, and gives a request if one is needed. It
    /// asks nothing until `mirror` has been welcomed.
    pub fn look(&mut self, screen: Rect, mirror: &Mirror<impl Storage>) -> Option<Request> {
        let margin = mirror.margin()?;
        let map = mirror.settings().map();
        let (width, height) = sides(screen);
        let slack = (width.min(height) * u64::from(self.slack_percent) / 100).min(i32::MAX as u64);
        let wanted = screen.grown(Fixed::from_bits(slack as i32));
        // There is nothing to ask about beyond the map.
        let is_covered = |roaming: Rect| {
            !screen.intersects(map)
                || roaming.contains(map.clamp(screen.min))
                    && roaming.contains(map.clamp(screen.max))
        };
        let is_twice_too_big = |roaming: Rect| extent(roaming) / 2 > extent(wanted);
        if self.roaming.is_some_and(|roaming| is_covered(roaming) && !is_twice_too_big(roaming)) {
            return None;
        }
        Some(Request::View(self.roaming.insert(wanted).grown(margin)))
    }
}

impl Default for Lookout {
    fn default() -> Self {
        Self::new()
    }
}

fn sides(area: Rect) -> (u64, u64) {
    (
        area.max.x.unsigned_dist(area.min.x).to_bits().into(),
        area.max.y.unsigned_dist(area.min.y).to_bits().into(),
    )
}

fn extent(area: Rect) -> u64 {
    sides(area).0 * sides(area).1
}
