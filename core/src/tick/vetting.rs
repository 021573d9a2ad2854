//! The checks that a command must pass to be queued. They rest only on what never changes.

use crate::command::{Action, Army, Command, Issuer, Order, Placement, Queue, Selection};
use crate::ids::{ArmyId, FactionId, KindId};
use crate::kinds::Kind;
use crate::limits;
use crate::math::Rect;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::units::Units;
use crate::victory::{Goal, Victory};

/// What never changes in a battle, from a world or from a save.
pub(crate) trait Rulebook {
    fn settings(&self) -> &Settings;
    fn kind(&self, kind: KindId) -> Option<Kind>;
    fn faction_of(&self, army: ArmyId) -> Option<FactionId>;
}

impl Rulebook for Units<'_> {
    fn settings(&self) -> &Settings {
        self.settings
    }

    fn kind(&self, kind: KindId) -> Option<Kind> {
        self.kind(kind)
    }

    fn faction_of(&self, army: ArmyId) -> Option<FactionId> {
        self.armies().get(army.index()).map(|muster| muster.faction())
    }
}

pub(crate) fn submit(
    book: &dyn Rulebook,
    queue: &mut Queue<'_>,
    now: u64,
    command: Command,
) -> Result<(), Refusal> {
    vet(book, &command)?;
    queue.push(command, now)
}

pub(crate) fn vet(book: &dyn Rulebook, command: &Command) -> Result<(), Refusal> {
    let player = match command.issuer() {
        Issuer::Player(faction) => vet_faction(book, faction).map(|()| Some(faction))?,
        Issuer::Host | Issuer::Rules => None,
    };
    match command.action() {
        Action::March(..) | Action::Build(..) | Action::Demolish(_) | Action::SetOpen(..)
            if !limits::HAS_TACTICS =>
        {
            return Err(Refusal::LeftOut);
        }
        Action::Damage(..)
        | Action::Heal(..)
        | Action::Teleport(..)
        | Action::SetKind(..)
        | Action::SetFaction(..)
        | Action::Signal(_)
            if !limits::HAS_GAME =>
        {
            return Err(Refusal::LeftOut);
        }
        Action::Order(selection, order) => {
            vet_selection(book, selection, player)?;
            vet_order(book, order)?;
        }
        Action::LineUp(selection, block) => {
            vet_selection(book, selection, player)?;
            Refusal::OutOfRange.unless(block.spacing_is_in_range())?;
        }
        Action::Steer(selection, _) | Action::Fire(selection, _) | Action::Attack(selection, _) => {
            vet_selection(book, selection, player)?
        }
        Action::March(selection, march) => {
            vet_selection(book, selection, player)?;
            Refusal::OutOfRange.unless(limits::SPACING.contains(&march.spacing))?;
            Refusal::OffMap.unless(book.settings().map().contains(march.to))?;
        }
        // Who keeps a gate can only be known when the command applies.
        Action::SetOpen(..) | Action::Signal(_) => {}
        _ if player.is_some() => return Err(Refusal::Forbidden),
        Action::Spawn(army) => vet_army(book, &army)?,
        Action::Remove(selection) | Action::Damage(selection, _) | Action::Heal(selection, _) => {
            vet_selection(book, selection, None)?
        }
        Action::Teleport(selection, place) => {
            vet_selection(book, selection, None)?;
            Refusal::OffMap.unless(book.settings().map().contains(place))?;
        }
        Action::SetKind(selection, kind) => {
            vet_selection(book, selection, None)?;
            book.kind(kind).ok_or(Refusal::NoSuchKind)?;
        }
        Action::SetFaction(selection, faction) => {
            vet_selection(book, selection, None)?;
            vet_faction(book, faction)?;
        }
        Action::Plant(sapling) => {
            Refusal::OffMap.unless(book.settings().map().contains(sapling.position))?;
            Refusal::OutOfRange.unless(
                sapling.look < limits::TREE_LOOKS
                    && limits::TREE_SIZE_PERCENT.contains(&sapling.size_percent),
            )?;
        }
        Action::SetGrowPeriod(period) => {
            Refusal::OutOfRange.unless(limits::PERIOD.contains(&period))?
        }
        Action::Build(_, obstacle) => obstacle.vet(book.settings())?,
        Action::Demolish(_) | Action::Fell(_) | Action::Revive(_) | Action::PauseGrowth(_) => {}
    }
    Ok(())
}

pub(crate) fn vet_army(book: &dyn Rulebook, army: &Army) -> Result<(), Refusal> {
    vet_faction(book, army.faction)?;
    vet_order(book, army.order)?;
    let kind = book.kind(army.kind).ok_or(Refusal::NoSuchKind)?;
    let map = book.settings().map();
    if let Some(joined) = army.joins {
        Refusal::NoSuchArmy.unless(book.faction_of(joined) == Some(army.faction))?;
    }
    match army.placement {
        Placement::Block(block) => {
            Refusal::OutOfRange.unless(block.spacing_is_in_range())?;
            Refusal::OffMap
                .unless(block.place_off_map(army.count, kind.radius() * 2, map).is_none())
        }
        Placement::Scatter(area) => vet_area(book, area),
    }
}

pub(crate) fn vet_victory(book: &dyn Rulebook, victory: &Victory) -> Result<(), Refusal> {
    victory.winner().map_or(Ok(()), |faction| vet_faction(book, faction))?;
    match victory.goal() {
        Goal::Kill(army) => Refusal::NoSuchArmy.unless(book.faction_of(army).is_some()),
        Goal::Hold(area, ticks) => Refusal::OutOfRange.unless(ticks > 0).and(vet_area(book, area)),
        Goal::TimeLimit(ticks) => Refusal::OutOfRange.unless(ticks > 0),
    }
}

fn vet_area(book: &dyn Rulebook, area: Rect) -> Result<(), Refusal> {
    let map = book.settings().map();
    Refusal::OutOfRange.unless(area.contains(area.min))?;
    Refusal::OffMap.unless(map.contains(area.min) && map.contains(area.max))
}

fn vet_faction(book: &dyn Rulebook, faction: FactionId) -> Result<(), Refusal> {
    Refusal::NoSuchFaction.unless(book.settings().factions().contains(faction))
}

pub(crate) fn vet_order(book: &dyn Rulebook, order: Order) -> Result<(), Refusal> {
    if let Order::ChargeAt(faction) = order { vet_faction(book, faction) } else { Ok(()) }
}

fn vet_selection(
    book: &dyn Rulebook,
    selection: Selection,
    player: Option<FactionId>,
) -> Result<(), Refusal> {
    let owner = match selection {
        // Whose it is can only be known when the command applies.
        Selection::Unit(_) => return Ok(()),
        Selection::Army(army) => book.faction_of(army).ok_or(Refusal::NoSuchArmy)?,
        Selection::Faction(faction) | Selection::Within(faction, _) => faction,
    };
    vet_faction(book, owner)?;
    Refusal::Forbidden.unless(player.is_none_or(|player| player == owner))
}
