//! The checks that a command must pass to be queued. They rest only on what never changes.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::base::codec::Codec;
use crate::base::math::{Point, Rect};
use crate::model::commands::{
    Action, Army, Command, Formation, Issuer, Order, Placement, Selection,
};
use crate::model::ids::{ArmyId, FactionId, KindId};
use crate::model::kinds::{Kind, Modifier};
use crate::model::limits;
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::victories::{Goal, Victory};
use crate::state::commands::{CommandQueue, StoredCommand};
use crate::state::units::{ArmyState, Units};

/// What never changes in a battle, from a world or from a save.
pub(crate) trait BattleFacts {
    fn settings(&self) -> &Settings;
    fn kind(&self, kind: KindId) -> Option<Kind>;
    fn faction_of(&self, army: ArmyId) -> Option<FactionId>;
}

impl BattleFacts for Units<'_> {
    fn settings(&self) -> &Settings {
        self.settings
    }

    fn kind(&self, kind: KindId) -> Option<Kind> {
        self.kind(kind)
    }

    fn faction_of(&self, army: ArmyId) -> Option<FactionId> {
        self.armies().get(army.index()).map(ArmyState::faction)
    }
}

/// Queues a command if it is valid, and returns its place.
pub(crate) fn submit<'a>(
    facts: &dyn BattleFacts,
    queue: &'a mut CommandQueue<'_>,
    now: u64,
    command: Command,
) -> Result<&'a mut StoredCommand, Refusal> {
    validate(facts, &command)?;
    queue.push(command, now)
}

pub(crate) fn validate(facts: &dyn BattleFacts, command: &Command) -> Result<(), Refusal> {
    let action = command.action();
    let player = match command.issuer() {
        Issuer::Player(faction) => validate_faction(facts, faction).map(|()| Some(faction))?,
        Issuer::Host | Issuer::Rules => None,
    };
    Refusal::LeftOut.unless(action.is_built())?;
    Refusal::Forbidden.unless(player.is_none() || is_for_players(&action))?;
    if let Some(selection) = action.selection() {
        validate_selection(facts, selection, player)?;
    }
    let on_map = |place: Point| Refusal::OffMap.unless(facts.settings().map().contains(place));
    match action {
        Action::Order(_, order) => validate_order(facts, order),
        Action::OrderRanks(_, order, _) => {
            validate_ranks(facts, order.suits_ranks())?;
            validate_order(facts, order)
        }
        Action::LineUp(_, block) => Refusal::OutOfRange.unless(block.spacing_is_in_range()),
        Action::March(_, march) => {
            Refusal::OutOfRange.unless(limits::SPACING.contains(&march.spacing))?;
            if let Some(keeps_ranks) = march.style.keeps_ranks {
                validate_ranks(facts, !keeps_ranks || march.style.formation != Formation::Ring)?;
            }
            on_map(march.to)
        }
        Action::Spawn(army) => validate_army(facts, &army),
        Action::Teleport(_, place) => on_map(place),
        Action::SetKind(_, kind) => Refusal::NoSuchKind.unless(facts.kind(kind).is_some()),
        Action::SetFaction(_, faction) => validate_faction(facts, faction),
        Action::Modify(_, modifier, ticks) => validate_modifier(facts, modifier, ticks),
        Action::SetCommander(faction, _) => {
            Refusal::NeedsLaterRules.unless(facts.settings().version().has_commanders())?;
            validate_faction(facts, faction)
        }
        Action::Upgrade(faction, kind, modifier, ticks) => {
            validate_faction(facts, faction)?;
            Refusal::NoSuchKind.unless(facts.kind(kind).is_some())?;
            validate_modifier(facts, modifier, ticks)
        }
        Action::Plant(sapling) => {
            on_map(sapling.position)?;
            let has_size = limits::TREE_SIZE_PERCENT.contains(&sapling.size_percent);
            Refusal::OutOfRange.unless(has_size && sapling.look < limits::TREE_LOOKS)
        }
        Action::SetGrowPeriod(period) => {
            Refusal::OutOfRange.unless(limits::PERIOD.contains(&period))
        }
        Action::Build(_, obstacle) => obstacle.validate(facts.settings()),
        // Whatever else these name can only be checked when they apply.
        Action::Remove(_)
        | Action::Enlist(_)
        | Action::Steer(..)
        | Action::Fire(..)
        | Action::Attack(..)
        | Action::Damage(..)
        | Action::Heal(..)
        | Action::Signal(_)
        | Action::Breach(..)
        | Action::Fell(_)
        | Action::Revive(_)
        | Action::PauseGrowth(_)
        | Action::Demolish(_)
        | Action::SetOpen(..) => Ok(()),
    }
}

fn is_for_players(action: &Action) -> bool {
    match action {
        Action::Order(..)
        | Action::OrderRanks(..)
        | Action::Breach(..)
        | Action::LineUp(..)
        | Action::Steer(..)
        | Action::Fire(..)
        | Action::Attack(..)
        | Action::March(..)
        | Action::SetOpen(..)
        | Action::Enlist(_)
        | Action::Signal(_) => true,
        Action::Spawn(_)
        | Action::Remove(_)
        | Action::Damage(..)
        | Action::Heal(..)
        | Action::Teleport(..)
        | Action::SetKind(..)
        | Action::SetFaction(..)
        | Action::Modify(..)
        | Action::Upgrade(..)
        | Action::Plant(_)
        | Action::Fell(_)
        | Action::Revive(_)
        | Action::PauseGrowth(_)
        | Action::SetGrowPeriod(_)
        | Action::Build(..)
        | Action::SetCommander(..)
        | Action::Demolish(_) => false,
    }
}

pub(crate) fn validate_army(facts: &dyn BattleFacts, army: &Army) -> Result<(), Refusal> {
    validate_faction(facts, army.faction)?;
    validate_order(facts, army.order)?;
    let kind = facts.kind(army.kind).ok_or(Refusal::NoSuchKind)?;
    let map = facts.settings().map();
    if let Some(joined) = army.joins {
        Refusal::NoSuchArmy.unless(facts.faction_of(joined) == Some(army.faction))?;
    }
    match army.placement {
        Placement::Block(block) => {
            Refusal::OutOfRange.unless(block.spacing_is_in_range())?;
            Refusal::OffMap
                .unless(block.place_off_map(army.count, kind.radius() * 2, map).is_none())
        }
        Placement::Scatter(area) => validate_area(facts, area),
    }
}

pub(crate) fn validate_victory(facts: &dyn BattleFacts, victory: &Victory) -> Result<(), Refusal> {
    victory.winner().map_or(Ok(()), |faction| validate_faction(facts, faction))?;
    match victory.goal() {
        Goal::Kill(army) => Refusal::NoSuchArmy.unless(facts.faction_of(army).is_some()),
        Goal::Hold(area, ticks) => {
            Refusal::OutOfRange.unless(ticks > 0).and(validate_area(facts, area))
        }
        Goal::TimeLimit(ticks) => Refusal::OutOfRange.unless(ticks > 0),
    }
}

fn validate_ranks(facts: &dyn BattleFacts, is_possible: bool) -> Result<(), Refusal> {
    Refusal::LeftOut.unless(limits::HAS_COMBAT)?;
    Refusal::NeedsLaterRules.unless(facts.settings().version().has_combat())?;
    Refusal::OutOfRange.unless(is_possible)
}

fn validate_modifier(
    facts: &dyn BattleFacts,
    modifier: Modifier,
    ticks: Option<u16>,
) -> Result<(), Refusal> {
    Refusal::NeedsLaterRules.unless(facts.settings().version().has_combat())?;
    Refusal::OutOfRange.unless(modifier.is_in_range() && ticks != Some(0))
}

fn validate_area(facts: &dyn BattleFacts, area: Rect) -> Result<(), Refusal> {
    let map = facts.settings().map();
    Refusal::OutOfRange.unless(area.contains(area.min))?;
    Refusal::OffMap.unless(map.contains(area.min) && map.contains(area.max))
}

fn validate_faction(facts: &dyn BattleFacts, faction: FactionId) -> Result<(), Refusal> {
    Refusal::NoSuchFaction.unless(facts.settings().factions().contains(faction))
}

pub(crate) fn validate_order(facts: &dyn BattleFacts, order: Order) -> Result<(), Refusal> {
    if let Order::ChargeAt(faction) = order { validate_faction(facts, faction) } else { Ok(()) }
}

fn validate_selection(
    facts: &dyn BattleFacts,
    selection: Selection,
    player: Option<FactionId>,
) -> Result<(), Refusal> {
    let owner = match selection {
        // A unit's faction can only be known when the command applies.
        Selection::Unit(_) => return Ok(()),
        Selection::Group(_) => return Refusal::LeftOut.unless(selection.is_built()),
        Selection::Army(army) => facts.faction_of(army).ok_or(Refusal::NoSuchArmy)?,
        Selection::Faction(faction) | Selection::Within(faction, _) => faction,
    };
    validate_faction(facts, owner)?;
    Refusal::Forbidden.unless(player.is_none_or(|player| player == owner))
}
