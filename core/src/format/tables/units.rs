//! The tables of units, of their memories and of their corpses.

use super::forest::TreeTable;
use super::setup::KindTable;
use super::terrain::ObstacleTable;
use crate::base::codec::{Codec, Field, record};
use crate::base::math::Vector;
use crate::format::error::SaveError;
use crate::format::table::{Extent, Role, SavedBattle, Table, field_of};
use crate::model::commands::Order;
use crate::model::ids::{ArmyId, FactionId, KindId};
use crate::model::limits;
use crate::rules::commands::{BattleFacts, validate_order};
use crate::rules::game::Game;
use crate::rules::{kinds, tuning};
use crate::state::block::WorldRef;
use crate::state::kinds::PreparedKind;
use crate::state::units::{
    Aim, Doing, Health, Home, NOBODY, PackedUnit, RETIRED, SlotEntry, Step, StoredCorpse, Tag,
    UnitColumns, UnitGrid, UnitState, Units, wall_in_aim,
};
use crate::world::{Builder, SetupError};

record! {
    /// A slot, and the unit in it. All but the generation is zeros if it has none.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(in crate::format) struct UnitRecord {
        pub generation: u32,
        pub faction: u8 => bits(8),
        pub kind: u8 => bits(8),
        pub order: u8 => bits(8).shown_as(Form::Name(order_name)),
        /// From the high end, these say whether it has given up a chase, slips, has arrived, is
        /// blocked and is left-handed.
        pub flags: u8 => bits(8),
        pub intent: u8 => bits(8),
        pub doing: u8 => bits(8).shown_as(Form::Name(doing_name)),
        pub facing: u8 => bits(16),
        pub cooldown: u16 => bits(16),
        pub army: u16 => bits(16),
        pub hp: u16 => bits(16),
        pub damage: u16 => bits(16),
        /// The argument of its intent. Another unit is named by its slot.
        pub target: u32,
        pub position: Vector => flat(),
        pub step: Vector => parts(&["step.x", "step.y"]),
        pub home: Vector => parts(&["place.x", "place.y"]),
    }
}

fn order_name(code: u32) -> &'static str {
    match Order::from_code(code as u8) {
        Order::ChargeAt(_) if code >= 0x80 => "charge at one faction",
        order => order.name(),
    }
}

fn doing_name(code: u32) -> &'static str {
    Doing::from_code(code as u8 & 7).name()
}

impl UnitRecord {
    /// The record of a slot that has been used.
    pub(in crate::format) fn of_slot(units: &Units<'_>, slot: usize) -> Self {
        // Every column is named here, so that a new one cannot be left out of saves unnoticed.
        let UnitColumns {
            x,
            y,
            tags,
            steps,
            states,
            aims,
            health,
            entries,
            generations,
            homes,
            kinds,
            courses: _,
            chase_starts: _,
            conditions: _,
            memories: _,
            armies: _,
            pyramid: _,
            needs: _,
            vitals: _,
            chores: _,
            modifiers: _,
            combat_kinds: _,
            kind_marks: _,
            quadtree: _,
        } = &units.columns;
        let generation =
            generations.get(slot).copied().unwrap_or(entries[slot].row().is_none().into());
        let Some(row) = entries[slot].row() else { return Self { generation, ..Self::default() } };
        let unit = PackedUnit {
            tag: tags[row],
            position: Vector::new(x[row], y[row]),
            step: steps[row],
            state: states[row],
            aim: match states[row].aim() {
                Aim::WalkTo | Aim::Steer | Aim::Chop => aims[row],
                _ => units.unit_named_by(row).map_or(NOBODY, |target| tags[target].slot()),
            },
            health: health[row],
            entry: entries[slot],
            home: homes[slot],
        };
        Self::new(generation, &unit, &kinds[unit.tag.kind()])
    }

    #[inline]
    fn new(generation: u32, unit: &PackedUnit, kind: &PreparedKind) -> Self {
        let PackedUnit { tag, position, step, state, aim, health, entry, home } = *unit;
        let flags = [
            entry.has_given_up(),
            tag.is_slipping(),
            entry.has_arrived(),
            state.is_blocked(),
            state.is_left_handed(),
        ];
        Self {
            generation,
            faction: tag.faction().0,
            kind: tag.kind() as u8,
            order: entry.order().code(),
            flags: flags.into_iter().fold(0, |bits, flag| bits << 1 | u8::from(flag)),
            intent: state.aim() as u8,
            doing: state.doing() as u8,
            facing: state.facing,
            cooldown: state.cooldown,
            army: home.army().map_or(Home::NO_ARMY, |army| army.0),
            hp: health.hp,
            damage: health.hurt,
            target: aim,
            position,
            step: step.vector(kind.step_shift),
            home: home.place(),
        }
    }

    pub(in crate::format) fn is_vacant(&self) -> bool {
        self.hp == 0
    }

    /// Whether its slot's generation follows from whether it is vacant.
    pub(in crate::format) fn is_first_generation(&self) -> bool {
        self.generation == u32::from(self.is_vacant())
    }

    /// Packs its unit, which still names its target by slot. Bits that do not fit are dropped.
    fn pack(&self, slot: usize, kind: &PreparedKind) -> PackedUnit {
        let mut unit = PackedUnit {
            tag: Tag::new(slot as u32, KindId(self.kind & 31), FactionId(self.faction & 7)),
            position: self.position,
            step: Step::new(self.step, kind.step_shift),
            state: UnitState { cooldown: self.cooldown, facing: self.facing, flags: 0 },
            aim: self.target,
            health: Health { hp: self.hp, hurt: self.damage },
            entry: SlotEntry::new(Order::from_code(self.order)),
            home: Home::new(self.home, Some(ArmyId(self.army))),
        };
        unit.state.set_aim(Aim::from_code(self.intent));
        unit.state.set_doing(Doing::from_code(self.doing));
        unit.entry.set_given_up(self.flags & 16 != 0);
        unit.tag.set_slipping(self.flags & 8 != 0);
        unit.entry.set_arrived(self.flags & 4 != 0);
        unit.state.set_blocked(self.flags & 2 != 0);
        unit.state.set_left_handed(self.flags & 1 != 0);
        unit
    }

    /// Whether a battle could hold this living unit.
    fn is_valid(&self, save: &SavedBattle<'_>, slot: usize, kind: &PreparedKind) -> bool {
        let longest_step = tuning::with_rounding_margin(kind.step_limit) as u32;
        if self.step.x.unsigned_abs().max(self.step.y.unsigned_abs()) > longest_step {
            return false;
        }
        let unit = self.pack(slot, kind);
        let faction = unit.tag.faction();
        let map = save.settings.map();
        let target = self.target as usize;
        let has_valid_aim = match unit.state.aim() {
            Aim::WalkTo | Aim::Steer => true,
            Aim::Chop if let Some(piece) = wall_in_aim(self.target) => {
                save.get::<ObstacleTable>(piece.index()).is_some_and(|wall| wall.hp() > 0)
            }
            Aim::Chop => target < save.len::<TreeTable>(),
            _ if self.target == NOBODY => true,
            _ => {
                (unit.state.aims_at_unit() || save.settings.version().guards_answer_fire())
                    && save.get::<UnitTable>(target).is_some_and(|other| !other.is_vacant())
            }
        };
        Self::new(self.generation, &unit, kind) == *self
            && self.generation != RETIRED
            && has_valid_aim
            && save.settings.factions().contains(faction)
            && map.contains(self.position.point())
            && map.contains(self.home.point())
            && (self.hp <= kind.traits.hp || save.allows_modifiers())
            && validate_order(save, unit.entry.order()).is_ok()
            && unit.home.army().is_none_or(|army| save.faction_of(army) == Some(faction))
    }
}

/// Every slot that has been used.
pub(in crate::format) struct UnitTable;

impl Table for UnitTable {
    const NUMBER: u32 = 6;
    const NOUN: &str = "unit";
    const EXTENT: Extent = Extent::Slots;

    type Record = UnitRecord;

    fn len(world: &WorldRef<'_>) -> usize {
        world.units.header.slots as usize
    }

    fn get(world: &WorldRef<'_>, slot: usize) -> Option<Self::Record> {
        Some(UnitRecord::of_slot(&world.units, slot))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(save.capacity.units())?;
        let grid = UnitGrid::new(save.records::<KindTable>().map(|(_, kind)| kind.0.radius));
        let mut big_units = 0;
        let mut buildings = 0;
        let has_knockback =
            limits::HAS_COMBAT && save.records::<KindTable>().any(|(_, kind)| kind.knockback() > 0);
        // Neighbouring slots are mostly of one kind, so the last is kept.
        let mut last_kind: Option<(u8, PreparedKind, bool)> = None;
        save.check_each::<Self>(|slot, record| {
            if record.is_vacant() {
                return record
                    == UnitRecord { generation: record.generation, ..UnitRecord::default() };
            }
            big_units += u32::from(grid.is_big(record.kind.into()));
            last_kind = last_kind.filter(|&(id, ..)| id == record.kind).or_else(|| {
                let kind = save.kind(KindId(record.kind))?;
                let mut prepared = kinds::prepare(kind.0);
                let thrown = kinds::thrown_speed(&kind.0, has_knockback);
                kinds::allow_speed(&mut prepared, save.top_speed(record.kind.into()).max(thrown));
                Some((record.kind, prepared, kind.is_building()))
            });
            buildings += u32::from(last_kind.is_some_and(|(.., is_building)| is_building));
            last_kind.is_some_and(|(_, kind, _)| record.is_valid(save, slot, &kind))
        })?;
        let room = save.capacity.buildings();
        if save.settings.version().has_buildings() && buildings > room {
            return Err(SaveError::Impossible("building", room as usize));
        }
        let room = save.capacity.big_units();
        if big_units > room {
            Err(SaveError::Impossible("big unit", room as usize))
        } else {
            Ok(())
        }
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let (mut world, _, mut scratch) = builder.parts();
        let units = &mut world.units;
        for kind in (0..units.header.kinds.into()).filter(|_| limits::HAS_COMBAT) {
            kinds::allow_speed(&mut units.columns.kinds[kind], save.top_speed(kind));
        }
        for (slot, record) in save.records::<Self>() {
            units.restore_slot(record.generation);
            if !record.is_vacant() {
                units.header.has_reused_slots |= record.generation > 0;
                units.append(&record.pack(slot, &units.columns.kinds[usize::from(record.kind)]));
            }
        }
        // Now that every slot has its row, targets can be named by row.
        for row in 0..units.header.rows as usize {
            if let Some(slot) = units.shared().unit_named_by(row) {
                units.columns.aims[row] = units.columns.entries[slot].taken_row() as u32;
            }
        }
        units.reindex(&mut scratch);
        Ok(())
    }
}

/// What each unit's brain remembers, by slot.
pub(in crate::format) struct MemoryTable;

impl Table for MemoryTable {
    const NUMBER: u32 = 7;
    const NOUN: &str = "unit";
    const EXTENT: Extent = Extent::Sparse;
    const ROLE: Role = Role::Cause;

    type Record = [u32; limits::BRAIN_WORDS as usize];
    const FIELD: Field = field_of::<Self::Record>("memory");

    fn len(world: &WorldRef<'_>) -> usize {
        if world.header.capacity.brain_words() == 0 { 0 } else { UnitTable::len(world) }
    }

    fn get(world: &WorldRef<'_>, slot: usize) -> Option<Self::Record> {
        let memory = world.units.memory(world.units.columns.entries[slot].row()?);
        Self::Record::from_words(memory)
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        if save.len::<Self>() > 0
            && save.tables.width(Self::NUMBER) > save.capacity.brain_words() as usize
        {
            return Err(SetupError::Capacity("brain_words").into());
        }
        save.check_room::<Self>(save.len::<UnitTable>() as u32)
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut units = builder.world().units;
        for (slot, words) in save.records::<Self>() {
            if let Some(row) = units.columns.entries[slot].row() {
                let memory = units.memory_mut(row);
                memory.copy_from_slice(&words[..memory.len()]);
            }
        }
        Ok(())
    }
}

/// The corpses, oldest first.
pub(in crate::format) struct CorpseTable;

impl Table for CorpseTable {
    const NUMBER: u32 = 13;
    const NOUN: &str = "corpse";
    const ROLE: Role = Role::Ignored;

    type Record = StoredCorpse;

    fn len(world: &WorldRef<'_>) -> usize {
        world.header.corpse_ring.len()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(world.header.corpse_ring.get(world.other.corpses, index))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(limits::CORPSES)?;
        save.check_each::<Self>(|_, stored| {
            let corpse = stored.unpack(&save.settings);
            save.settings.factions().contains(corpse.faction)
                && corpse.kind.index() < save.len::<KindTable>()
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let world = builder.world();
        for (_, corpse) in save.records::<Self>() {
            world.corpse_ring.push(world.corpses, corpse);
        }
        Ok(())
    }
}
