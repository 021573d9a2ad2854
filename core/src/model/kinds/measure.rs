//! What a trait measures, which gives its range and the way that a file writes it.

use core::ops::RangeInclusive;

use crate::base::math::{Amount, Factor, Fixed};
use crate::base::random::Chance;
use crate::model::limits;

/// What a trait measures, with the range of a value that is set. A trait that is left as the hare
/// has it is always valid, so zero can mean that it is off.
#[derive(Clone, Debug)]
pub enum Measure {
    /// A whole number, from this one up to 65,535.
    Whole(u16),
    /// A whole number, from 1 up to this one.
    Count(u16),
    /// The steps of an amount of health.
    Amount(RangeInclusive<Amount>),
    /// The steps of a factor.
    Factor(RangeInclusive<Factor>),
    /// A length, in map units.
    Length(RangeInclusive<Fixed>),
    /// A length in each tick. A file gives it for a second.
    Speed(RangeInclusive<Fixed>),
    /// From 1 to 65,535 ticks. A file gives seconds.
    Ticks,
    /// From 0 to 65,535 ticks. A file gives seconds.
    Delay,
    /// The bits of a [`Chance`]. A file gives a number from 0 to 1.
    Chance,
    /// The bits of an [`Angle`](crate::Angle). A file gives degrees.
    Angle,
    /// The bits of the angle in each tick, up to half a turn. A file gives degrees a second.
    TurnRate,
    /// The change of a speed for each tick, in each tick. A file gives both for a second.
    Acceleration,
    /// 0 or 1. A file gives true or false.
    Flag,
    /// The index of one of these words.
    Choice(&'static [&'static str]),
}

impl Measure {
    /// Whether a raw value is in range.
    #[inline(always)]
    pub fn admits(&self, raw: i64) -> bool {
        let most = i64::from(u16::MAX);
        let range = match self {
            Self::Whole(least) => (*least).into()..=most,
            Self::Length(range) | Self::Speed(range) => {
                range.start().to_bits().into()..=range.end().to_bits().into()
            }
            Self::Count(most) => 1..=(*most).into(),
            Self::Amount(range) => range.start().to_steps().into()..=range.end().to_steps().into(),
            Self::Factor(range) => range.start().to_steps().into()..=range.end().to_steps().into(),
            Self::Ticks => 1..=most,
            Self::Delay => 0..=most,
            Self::Chance => 0..=Chance::ALWAYS.to_bits().into(),
            Self::Angle => 0..=u32::MAX.into(),
            Self::TurnRate => 0..=1 << 31,
            Self::Acceleration => 0..=limits::SPEED_PER_TICK.end().to_bits().into(),
            Self::Flag => 0..=1,
            Self::Choice(words) => 0..=words.len() as i64 - 1,
        };
        range.contains(&raw)
    }
}
