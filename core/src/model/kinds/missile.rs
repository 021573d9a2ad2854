//! What a kind shoots.

use crate::base::math::{Angle, Fixed};

/// The shots of a kind that attacks from afar. They carry its attack, and fly as far as its reach.
///
/// ```
/// use leveret_core::{Angle, Kind, Missile, length};
///
/// const ARROW: Missile = Missile::new(length(20)).with_spread(Angle::degrees(6));
/// const ARCHER: Kind = Kind::HARE.with_shot(ARROW).with_reach(length(300)).with_brain("ranged");
/// assert_eq!(ARCHER.shot(), Some(ARROW));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missile {
    speed_per_tick: Fixed,
    radius: Fixed,
    spread: Angle,
    blast: Fixed,
}

impl Missile {
    /// A shot of radius 1 that flies true, this far in each tick.
    pub const fn new(speed_per_tick: Fixed) -> Self {
        Self { speed_per_tick, radius: Fixed::ONE, spread: Angle::ZERO, blast: Fixed::ZERO }
    }

    /// Sets its radius.
    #[must_use]
    pub const fn with_radius(mut self, radius: Fixed) -> Self {
        self.radius = radius;
        self
    }

    /// Sets the whole width of the fan in which shots leave, evenly spread about the aim.
    #[must_use]
    pub const fn with_spread(mut self, spread: Angle) -> Self {
        self.spread = spread;
        self
    }

    /// Makes it burst where it hits, on every enemy and tree whose edge is within this radius.
    #[must_use]
    pub const fn with_blast(mut self, blast: Fixed) -> Self {
        self.blast = blast;
        self
    }

    /// Map units flown in a tick.
    pub const fn speed_per_tick(&self) -> Fixed {
        self.speed_per_tick
    }

    /// Its radius.
    pub const fn radius(&self) -> Fixed {
        self.radius
    }

    /// The whole width of the fan in which shots leave.
    pub const fn spread(&self) -> Angle {
        self.spread
    }

    /// The radius of its blast, or zero.
    pub const fn blast(&self) -> Fixed {
        self.blast
    }
}
