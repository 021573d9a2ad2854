//! A key with a run of values.

use std::str::FromStr;

use super::decimal::Decimal;
use crate::base::InputError;

/// A key of a scenario, and evenly spaced values for it. It parses from `KEY=FROM..TO:STEP`, where
/// the step may be left out for 1.
///
/// ```
/// let sweep: leveret_host::Sweep = "kinds.hare.accuracy=0.5..0.8:0.1".parse()?;
/// assert_eq!(sweep.values(), ["0.5", "0.6", "0.7", "0.8"]);
/// # Ok::<(), leveret_host::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    key: String,
    values: Vec<String>,
}

impl Sweep {
    /// The most values that a sweep may have.
    pub const MAX_VALUES: usize = 1000;

    /// The key, for [`Overrides::with`](crate::Overrides::with).
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The values as exact decimals, in rising order. There is at least one.
    pub fn values(&self) -> &[String] {
        &self.values
    }
}

impl FromStr for Sweep {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let parts = || {
            let (key, range) = text.rsplit_once('=')?;
            let (ends, step) = range.split_once(':').unwrap_or((range, "1"));
            let (from, to) = ends.split_once("..").filter(|(_, to)| !to.starts_with('.'))?;
            Some((key.trim(), Decimal::parse(from)?, Decimal::parse(to)?, Decimal::parse(step)?))
        };
        let (key, from, to, step) = parts().ok_or_else(|| {
            InputError::new(
                text,
                "write it as KEY=FROM..TO:STEP, such as kinds.hare.speed=100..200:12.5",
            )
        })?;
        if from > to || step <= Decimal::whole(0) {
            return Err(InputError::new(text, "it must run upwards, with a step over 0"));
        }
        let values = std::iter::successors(Some(from), |value| value.checked_add(step))
            .take_while(|&value| value <= to);
        let values: Vec<_> =
            values.take(Self::MAX_VALUES + 1).map(|value| value.to_string()).collect();
        if values.len() > Self::MAX_VALUES {
            return Err(InputError::new(
                text,
                format!("it may have at most {} values", Self::MAX_VALUES),
            ));
        }
        Ok(Self { key: key.into(), values })
    }
}
