//! Times and periods, which a file gives in seconds and the core takes in ticks.

use std::ops::RangeInclusive;

use leveret_core::{Period, Settings};

use crate::scenario::decimal::Decimal;
use crate::scenario::fault::Fault;
use crate::scenario::schema::Schema;
use crate::scenario::table::Value;

/// A tick rate turns a file's seconds into the core's ticks.
#[derive(Clone, Copy)]
pub(super) struct TickRate {
    ticks_per_second: u32,
}

impl TickRate {
    const LONGEST_TIME: Decimal = Decimal::whole(1_000_000_000);
    const EXACT_PERIODS: RangeInclusive<Decimal> =
        Decimal::thousandths(1)..=Decimal::whole(1_000_000);
    /// A schema cannot know the rate, so it gives the periods of the slowest, which are the longest.
    const SLOWEST: Self = Self { ticks_per_second: 1 };

    pub(super) fn time_schema() -> Schema {
        Schema::number(Decimal::whole(0)..=Self::LONGEST_TIME)
    }

    pub(super) fn period_schema() -> Schema {
        Schema::number(0..=Self::SLOWEST.longest_period()).titled("Period")
    }

    pub(super) fn period_change_schema() -> Schema {
        let longest = Self::SLOWEST.longest_period();
        Schema::number(-longest..=longest).titled("Period")
    }

    pub(super) fn exact_period_schema() -> Schema {
        Schema::number(Self::EXACT_PERIODS)
    }

    pub(super) fn of(settings: &Settings) -> Self {
        Self { ticks_per_second: settings.ticks_per_second().into() }
    }

    pub(super) fn per_second(self) -> u32 {
        self.ticks_per_second
    }

    /// Reads a time, rounded to the nearest tick with halves up.
    pub(super) fn time(self, value: Value<'_>) -> Result<u64, Fault> {
        Ok(value.number(Decimal::whole(0)..=Self::LONGEST_TIME)?.scaled(self.ticks_per_second, 1)
            as u64)
    }

    /// Reads a period, which is rounded like a [`time`](Self::time) but is at least one tick.
    pub(super) fn period(self, value: Option<Value<'_>>, default: Decimal) -> Result<u16, Fault> {
        let range = Decimal::whole(0)..=Decimal::whole(self.longest_period());
        let seconds = value.map_or(Ok(default), |value| value.number(range))?;
        Ok(seconds.scaled(self.ticks_per_second, 1).max(1) as u16)
    }

    /// Reads a period that may be zero, or with `is_signed` a change to one. It is zero only if it is written so.
    pub(super) fn ticks(self, value: Value<'_>, is_signed: bool) -> Result<i32, Fault> {
        let longest = self.longest_period();
        let least = if is_signed { -longest } else { 0 };
        Ok(value
            .number(Decimal::whole(least)..=Decimal::whole(longest))?
            .steps(self.ticks_per_second, 1))
    }

    /// The whole seconds that fit in 65,535 ticks.
    fn longest_period(self) -> i128 {
        (u32::from(u16::MAX) / self.ticks_per_second).into()
    }

    /// Reads a period without rounding it to ticks, so that repeats keep their exact long-run rate.
    pub(super) fn exact_period(
        self,
        value: Option<Value<'_>>,
        default: Decimal,
    ) -> Result<Period, Fault> {
        let seconds = value.map_or(Ok(default), |value| value.number(Self::EXACT_PERIODS))?;
        Ok(Period::from_billionths(
            seconds.scaled(Period::TICK.to_billionths() as u32, 1) as u64
                * u64::from(self.ticks_per_second),
        ))
    }
}
