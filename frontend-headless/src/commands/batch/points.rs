//! A point of a sweep has one value for each swept key. A batch with no sweep has one point.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use leveret_core::{FactionId, Game, KindId};
use leveret_host::report::badges;
use leveret_host::text::printable;
use leveret_host::{InputError, Overrides, Scenario, Sweep};

use crate::failure::Failure;
use crate::terminal::warn;

const MAX_POINTS: usize = 10_000;

pub(super) fn sweep(text: &str) -> Result<Sweep, String> {
    text.parse().map_err(|error: InputError| error.message().into())
}

pub(super) struct SweepPoints<'a> {
    base: &'a Scenario,
    /// The last key varies fastest.
    pub sweeps: &'a [Sweep],
    /// These are the pairs of faction and kind that a unit can have at any point.
    pub badges: BTreeSet<(FactionId, KindId)>,
    last_used: Mutex<(usize, Scenario)>,
}

impl<'a> SweepPoints<'a> {
    /// Reads the scenario at every point, so that a bad value is found before any battle is fought.
    pub(super) fn new(
        base: &'a Scenario,
        sweeps: &'a [Sweep],
        game: &dyn Game,
    ) -> Result<Self, Failure> {
        let mut points = Self {
            base,
            sweeps,
            badges: BTreeSet::new(),
            last_used: Mutex::new((usize::MAX, base.clone())),
        };
        let refused = |cause: &str| Err(Failure::Input(format!("--sweep: {cause}")));
        match sweeps {
            [_, _, _, ..] => return refused("it takes one key or two"),
            [first, second] if first.key().eq_ignore_ascii_case(second.key()) => {
                return refused("its two keys are the same");
            }
            _ if sweeps.iter().any(|sweep| sweep.key().eq_ignore_ascii_case("seed")) => {
                return refused("for seeds, use --seed and --runs");
            }
            _ if points.len() > MAX_POINTS => {
                return refused(&format!(
                    "it has {} points, and the limit is {MAX_POINTS}",
                    points.len()
                ));
            }
            _ => {}
        }
        for point in 0..points.len() {
            let scenario = points.scenario(point).map_err(|error| {
                let values: Vec<_> =
                    points.values(point).map(|(key, value)| format!("{key}={value}")).collect();
                Failure::Input(format!(
                    "{error}\n note: that is at the sweep's point {}",
                    printable(&values.join(", "))
                ))
            })?;
            if scenario.setup().kinds().len() != base.setup().kinds().len() {
                return refused("no army is of that kind");
            }
            if point == 0 && !sweeps.is_empty() {
                let told = base.likely_mistakes(game);
                for mistake in scenario.likely_mistakes(game).iter().filter(|it| !told.contains(it))
                {
                    warn(&format!("{}: {mistake}", base.origin()));
                }
            }
            points.badges.extend(badges(&scenario));
        }
        Ok(points)
    }

    pub(super) fn len(&self) -> usize {
        self.sweeps.iter().map(|sweep| sweep.values().len()).product()
    }

    /// Lists each swept key with its value at `point`.
    pub(super) fn values(
        &self,
        point: usize,
    ) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let mut stride = self.len();
        self.sweeps.iter().map(move |sweep| {
            stride /= sweep.values().len();
            (sweep.key(), sweep.values()[point / stride % sweep.values().len()].as_str())
        })
    }

    pub(super) fn scenario(&self, point: usize) -> Result<Scenario, InputError> {
        let mut last = self.last_used.lock().unwrap_or_else(PoisonError::into_inner);
        if last.0 != point && !self.sweeps.is_empty() {
            let overrides = self
                .values(point)
                .fold(Overrides::new(), |overrides, (key, value)| overrides.with(key, value));
            *last = (point, self.base.with_overrides(&overrides)?);
        }
        Ok(last.1.clone())
    }
}
