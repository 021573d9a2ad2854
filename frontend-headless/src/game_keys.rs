//! The reader takes any key in a `game` table, so a mistyped one would change nothing and say nothing.

use std::collections::BTreeSet;

use leveret_core::KindId;
use leveret_host::Scenario;

use crate::terminal::warn;

/// Lists the keys of all a scenario's `game` tables.
pub(crate) fn game_keys(scenario: &Scenario) -> BTreeSet<&str> {
    let kinds = (0..scenario.setup().kinds().len() as u8).map(KindId::new);
    let owners = kinds.map(Some).chain([None]);
    owners.flat_map(|owner| scenario.game_values(owner)).map(|(key, _)| key).collect()
}

/// Warns of each key that `changed` has, and no `game` table of `original` does.
pub(crate) fn warn_of_new_game_keys(original: &Scenario, changed: &Scenario) {
    for key in game_keys(changed).difference(&game_keys(original)) {
        let origin = original.origin();
        warn(&format!("{origin}: no `game` table has the key `{key}`; check its spelling"));
    }
}
