//! How a unit chooses its enemy, and which enemies it can hit.

/// How a unit chooses among the enemies in its reach. With none in reach, it takes the nearest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targeting {
    /// It takes the nearest, and keeps that while it stays in reach.
    #[default]
    Nearest,
    /// It takes the one with the least health, afresh at each thought.
    Weakest,
    /// It takes any, with equal chances, and keeps that while it stays in reach.
    Random,
    /// It takes any that others are not about to kill already, so that fewer shots are wasted.
    Spread,
}

impl Targeting {
    /// Each one's word in scenario files, in the order of their codes.
    pub(super) const NAMES: &[&str] = &["nearest", "weakest", "random", "spread"];

    #[inline(always)]
    pub(super) const fn from_code(code: u8) -> Self {
        match code {
            1 => Self::Weakest,
            2 => Self::Random,
            3 => Self::Spread,
            _ => Self::Nearest,
        }
    }
}

/// What a weapon can hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targets {
    /// Units that do not fly. This is the default for a weapon with no shot.
    Ground = 1,
    /// Flyers.
    Air = 2,
    /// Both. This is the default for a weapon with a shot.
    GroundAndAir = 3,
}

impl Targets {
    /// Whether it can hit a flyer, or with `false` a unit on the ground.
    #[inline]
    pub const fn includes(self, is_flying: bool) -> bool {
        self as u8 & if is_flying { Self::Air } else { Self::Ground } as u8 != 0
    }
}
