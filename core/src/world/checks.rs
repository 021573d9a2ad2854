//! The checks that a block, its settings and its kinds must pass.

use super::error::SetupError;
use crate::base::math::Amount;
use crate::model::ids::KindId;
use crate::model::kinds::Kind;
use crate::model::limits::{self, HAS_COMBAT};
use crate::model::settings::Settings;
use crate::rules::brains::ResolvedBrain;
use crate::rules::game::Game;
use crate::rules::version::LATEST_RULES_VERSION;
use crate::state::capacity::Capacity;

pub(super) fn check_block(
    block: &[u64],
    capacity: &Capacity,
    settings: &Settings,
) -> Result<(), SetupError> {
    if block.len() < capacity.words() {
        return Err(SetupError::BlockTooSmall {
            needed_words: capacity.words(),
            given_words: block.len(),
        });
    }
    check_settings(capacity, settings)
}

/// Refuses rules that are newer than this release. A file is checked for that first, since it may
/// hold much else that is unknown.
pub(crate) const fn check_rules_version(version: u32) -> Result<(), SetupError> {
    if version > LATEST_RULES_VERSION { Err(SetupError::NewerRules(version)) } else { Ok(()) }
}

pub(crate) fn check_settings(capacity: &Capacity, settings: &Settings) -> Result<(), SetupError> {
    check_rules_version(settings.rules_version())?;
    if let Some(pool) = capacity.first_invalid() {
        return Err(SetupError::Capacity(pool));
    }
    let checks = [
        ("version of the rules", settings.rules_version() > 0),
        ("map's width", limits::MAP_SIDE.contains(&settings.size.x)),
        ("map's height", limits::MAP_SIDE.contains(&settings.size.y)),
        ("tick rate", limits::TICKS_PER_SECOND.contains(&settings.ticks_per_second)),
        ("think period", settings.think_period_ticks > 0),
        ("number of factions", usize::from(settings.factions) <= limits::FACTIONS),
        ("least damage", has_valid_min_damage(capacity, settings)),
        ("faction of an alliance", settings.alliances_are_valid()),
    ];
    checks
        .into_iter()
        .find(|(_, is_valid)| !is_valid)
        .map_or(Ok(()), |(name, _)| Err(SetupError::Setting(name)))
}

/// Any least damage but 1 needs later rules, and room for combat.
fn has_valid_min_damage(capacity: &Capacity, settings: &Settings) -> bool {
    settings.min_damage() == Amount::ONE
        || HAS_COMBAT
            && settings.version().has_combat()
            && capacity.has_combat()
            && limits::AMOUNT.contains(&settings.min_damage())
}

pub(crate) fn check_kind(
    id: KindId,
    kind: &Kind,
    capacity: &Capacity,
    settings: &Settings,
    game: &dyn Game,
) -> Result<(), SetupError> {
    match (kind.first_invalid(), ResolvedBrain::named(kind.brain(), |name| game.brain(name))) {
        (Some(name), _) => Err(SetupError::Kind(id, name)),
        (_, ResolvedBrain::Missing) => Err(SetupError::BrainMissing(id)),
        _ if kind.needs_conditions() && !capacity.has_conditions() => {
            Err(SetupError::NeedsConditions(id))
        }
        _ if kind.needs_combat() && !settings.version().has_combat() => {
            Err(SetupError::NeedsLaterRules(id, "combat trait"))
        }
        _ if kind.needs_combat() && !capacity.has_combat()
            || kind.has_auras() && !capacity.has_modifiers() =>
        {
            Err(SetupError::NeedsCombat(id))
        }
        _ => kind
            .0
            .first_later_than(settings.rules_version())
            .map_or(Ok(()), |name| Err(SetupError::NeedsLaterRules(id, name))),
    }
}
