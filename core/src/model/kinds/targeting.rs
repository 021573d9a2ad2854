//! How a unit chooses its enemy.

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
