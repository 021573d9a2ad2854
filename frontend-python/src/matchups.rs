//! What it takes each kind to kill each other kind, as `leveret check` lists it.

use leveret_core::Amount;
use leveret_host::Scenario;
use leveret_host::report::kills;

/// The attacker, the victim, whether it is by a sidearm, the damage of a hit, the attacks and the seconds.
pub(crate) type Matchup<'a> = (&'a str, &'a str, bool, f64, f64, f64);

/// A weapon that does no harm takes infinitely long.
pub(crate) fn of(scenario: &Scenario) -> Vec<Matchup<'_>> {
    let rows = kills(&scenario.setup()).into_iter().map(|kill| {
        (
            scenario.kind_name(kill.attacker),
            scenario.kind_name(kill.victim),
            kill.is_by_sidearm,
            f64::from(kill.damage.to_steps()) / f64::from(Amount::ONE.to_steps()),
            kill.attacks.map_or(f64::INFINITY, f64::from),
            kill.seconds.unwrap_or(f64::INFINITY),
        )
    });
    rows.collect()
}
