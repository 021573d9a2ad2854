//! The checks that a command must pass to be queued. They rest only on what never changes.

use crate::command::{Action, Army, Command, Issuer, Order, Placement, Queue, Refusal, Selection};
use crate::ids::FactionId;
use crate::limits;
use crate::units::Units;

pub(crate) fn submit(
    units: &Units<'_>,
    queue: &mut Queue<'_>,
    now: u64,
    command: Command,
) -> Result<(), Refusal> {
    let player = match command.issuer() {
        Issuer::Player(faction) => vet_faction(units, faction).map(|()| Some(faction))?,
        Issuer::Host | Issuer::Rules => None,
    };
    match command.action() {
        Action::Order(selection, order) => {
            vet_selection(units, selection, player)?;
            vet_order(units, order)?;
        }
        Action::LineUp(selection, block) => {
            vet_selection(units, selection, player)?;
            Refusal::OutOfRange.unless(block.spacing_is_in_range())?;
        }
        Action::Steer(selection, _) | Action::Fire(selection, _) | Action::Attack(selection, _) => {
            vet_selection(units, selection, player)?
        }
        _ if player.is_some() => return Err(Refusal::Forbidden),
        Action::Spawn(army) => vet_army(units, &army)?,
        Action::Remove(selection) => vet_selection(units, selection, None)?,
        Action::Plant(sapling) => {
            Refusal::OffMap.unless(units.settings.map().contains(sapling.position))?;
            Refusal::OutOfRange.unless(
                sapling.look < limits::TREE_LOOKS
                    && limits::TREE_SIZE_PERCENT.contains(&sapling.size_percent),
            )?;
        }
        Action::SetGrowPeriod(period) => {
            Refusal::OutOfRange.unless(limits::PERIOD.contains(&period))?
        }
        Action::Fell(_) | Action::Revive(_) | Action::PauseGrowth(_) => {}
    }
    queue.push(command, now)
}

pub(crate) fn vet_army(units: &Units<'_>, army: &Army) -> Result<(), Refusal> {
    vet_faction(units, army.faction)?;
    vet_order(units, army.order)?;
    let (kind, map) = (units.kind(army.kind).ok_or(Refusal::NoSuchKind)?, units.settings.map());
    if let Some(joined) = army.joins {
        Refusal::NoSuchArmy.unless(
            units
                .armies()
                .get(joined.index())
                .is_some_and(|muster| muster.faction() == army.faction),
        )?;
    }
    match army.placement {
        Placement::Block(block) => {
            Refusal::OutOfRange.unless(block.spacing_is_in_range())?;
            Refusal::OffMap
                .unless(block.place_off_map(army.count, kind.radius() * 2, map).is_none())
        }
        Placement::Scatter(area) => {
            Refusal::OutOfRange.unless(area.contains(area.min))?;
            Refusal::OffMap.unless(map.contains(area.min) && map.contains(area.max))
        }
    }
}

fn vet_faction(units: &Units<'_>, faction: FactionId) -> Result<(), Refusal> {
    Refusal::NoSuchFaction.unless(units.settings.factions().contains(faction))
}

fn vet_order(units: &Units<'_>, order: Order) -> Result<(), Refusal> {
    if let Order::ChargeAt(faction) = order { vet_faction(units, faction) } else { Ok(()) }
}

fn vet_selection(
    units: &Units<'_>,
    selection: Selection,
    player: Option<FactionId>,
) -> Result<(), Refusal> {
    let owner = match selection {
        // Whose it is can only be known when the command applies.
        Selection::Unit(_) => return Ok(()),
        Selection::Army(army) => {
            units.armies().get(army.index()).ok_or(Refusal::NoSuchArmy)?.faction()
        }
        Selection::Faction(faction) | Selection::Within(faction, _) => faction,
    };
    vet_faction(units, owner)?;
    Refusal::Forbidden.unless(player.is_none_or(|player| player == owner))
}
