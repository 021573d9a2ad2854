//! The names of factions and kinds, wherever a file uses them.

use leveret_core::{FactionId, KindId};

use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Name, Value};

/// An army that names no kind is of this built-in one.
pub(super) const HARE: &str = "hare";

/// Finds the faction that `value` names.
pub(super) fn faction(value: Value<'_>, scenario: &Scenario) -> Result<FactionId, Fault> {
    let name = value.name()?;
    scenario.faction(name.text).ok_or_else(|| {
        name.unknown("faction", scenario.factions.iter().map(|faction| faction.name.as_str()))
    })
}

/// Finds the kind that `value` names.
pub(super) fn kind(value: Value<'_>, scenario: &Scenario) -> Result<KindId, Fault> {
    let name = value.name()?;
    let known = scenario.kind_labels.iter().map(|label| label.name.as_str());
    scenario
        .kind(name.text)
        .ok_or_else(|| name.unknown("kind", known.filter(|name| *name != HARE).chain([HARE])))
}

/// Refuses a name that differs from an earlier one only in letter case, which is probably a typo.
pub(super) fn check_distinct<'a>(
    name: &Name<'_>,
    mut earlier: impl Iterator<Item = &'a str>,
) -> Result<(), Fault> {
    let Some(twin) = earlier.find(|other| other.eq_ignore_ascii_case(name.text)) else {
        return Ok(());
    };
    let message = format!("`{}` differs from `{twin}` only in letter case or spaces", name.text);
    Err(Fault::new(name.span.clone(), message)
        .hint("spell it the same way each time, or choose another name".to_owned()))
}
