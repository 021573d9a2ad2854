//! What a kind shoots.

use crate::base::math::{Angle, Factor, Fixed};

/// How a shot gets to its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShotPath {
    /// It is aimed ahead of a mover, and stops at the first wall, tree or enemy.
    #[default]
    Flat,
    /// It flies over walls, trees and bodies, and comes down where its target stood when it was fired.
    Arc,
    /// It follows its target, and meets nothing else.
    Homing,
}

impl ShotPath {
    pub(crate) fn passes_over_walls(self) -> bool {
        self == Self::Arc
    }

    /// Each one's word in scenario files, in the order of their codes.
    pub(super) const NAMES: &[&str] = &["flat", "arc", "homing"];

    #[inline(always)]
    pub(crate) const fn from_code(code: u32) -> Self {
        match code {
            1 => Self::Arc,
            2 => Self::Homing,
            _ => Self::Flat,
        }
    }
}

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
    path: ShotPath,
    falloff: Factor,
}

impl Missile {
    /// A shot of radius 1 that flies true, this far in each tick.
    pub const fn new(speed_per_tick: Fixed) -> Self {
        Self {
            speed_per_tick,
            radius: Fixed::ONE,
            spread: Angle::ZERO,
            blast: Fixed::ZERO,
            path: ShotPath::Flat,
            falloff: Factor::ZERO,
        }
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

    /// Sets how it gets to its target. Any path but a flat one needs version 2 of the rules.
    #[must_use]
    pub const fn with_path(mut self, path: ShotPath) -> Self {
        self.path = path;
        self
    }

    /// Sets the share of its blast's damage that is lost at the blast's edge, from version 2 of the rules.
    #[must_use]
    pub const fn with_falloff(mut self, falloff: Factor) -> Self {
        self.falloff = falloff;
        self
    }

    /// How it gets to its target.
    pub const fn path(&self) -> ShotPath {
        self.path
    }

    /// The share of its blast's damage that is lost at the blast's edge.
    pub const fn falloff(&self) -> Factor {
        self.falloff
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
