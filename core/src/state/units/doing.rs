//! What a unit is doing.

/// What a unit did in the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Doing {
    /// Nothing, though it may have been pushed.
    Standing,
    /// Walking, or stepping round what blocks it.
    Walking,
    /// Striking a target in reach, or readying the next blow.
    Striking,
    /// Closing the last step and striking, in one tick.
    Charging,
    /// Stunned: it neither thinks nor acts.
    Unconscious,
    /// What a [`Corpse`](crate::Corpse) is doing.
    Dead,
}

impl Doing {
    #[inline(always)]
    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            1 => Self::Walking,
            2 => Self::Striking,
            3 => Self::Charging,
            4 => Self::Unconscious,
            _ => Self::Standing,
        }
    }

    /// One lower-case word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standing => "standing",
            Self::Walking => "walking",
            Self::Striking => "striking",
            Self::Charging => "charging",
            Self::Unconscious => "unconscious",
            Self::Dead => "dead",
        }
    }
}
