//! The table of shots in flight.

use super::progress::ProgressTable;
use crate::base::codec::record;
use crate::base::math::Vector;
use crate::format::error::SaveError;
use crate::format::table::{SavedBattle, Table};
use crate::model::ids::{FactionId, KindId, UnitId};
use crate::model::limits::{self, HAS_COMBAT};
use crate::rules::commands::BattleFacts;
use crate::rules::game::Game;
use crate::rules::tuning;
use crate::state::block::WorldRef;
use crate::state::shots::{ShotFlags, StoredShot};
use crate::state::units::{INDEX_MASK, NOBODY, Tag};
use crate::world::Builder;

record! {
    /// A shot in flight.
    #[derive(Clone, Copy)]
    pub(in crate::format) struct ShotRecord {
        serial: u64,
        position: Vector => flat(),
        step: Vector => parts(&["step.x", "step.y"]),
        range: i32,
        shooter: UnitId,
        faction: FactionId,
        kind: KindId,
        harmful: bool,
        /// Its other [`ShotFlags`].
        flags: u32,
    }
}

impl ShotRecord {
    fn is_valid(&self, save: &SavedBattle<'_>, shots_fired: u64) -> bool {
        let flags = ShotFlags(self.flags);
        let kind = save.kind(self.kind);
        let armed =
            if flags.has(ShotFlags::SIDEARM) { kind.and_then(|kind| kind.sidearm()) } else { kind };
        let Some(traits) = armed.map(|kind| kind.0) else { return false };
        let may_be_special = HAS_COMBAT && save.capacity.has_combat();
        let longest_range = if may_be_special {
            // A modifier may have lengthened its shooter's reach.
            tuning::longest_flight(traits.radius + limits::RANGE.end().to_bits())
        } else {
            tuning::MOST_SHOT_RANGE.of(traits.radius + traits.reach)
        };
        let longest_step = tuning::with_rounding_margin(traits.shot_speed) as u32 + 1;
        traits.shoots()
            && self.serial < shots_fired
            && self.shooter.slot <= INDEX_MASK
            && save.settings.factions().contains(self.faction)
            && save.settings.map().contains(self.position.point())
            && self.step.x.unsigned_abs().max(self.step.y.unsigned_abs()) <= longest_step
            && (1..=longest_range).contains(&self.range)
            && (self.flags == 0 || may_be_special && !flags.has(ShotFlags::HARMFUL))
    }

    fn pack(&self) -> StoredShot {
        StoredShot {
            position: self.position,
            step: self.step,
            range: self.range,
            shooter: Tag::new(self.shooter.slot, self.kind, self.faction),
            generation: self.shooter.generation,
            flags: ShotFlags(self.flags).with_if(self.harmful, ShotFlags::HARMFUL),
            struck: NOBODY,
        }
    }
}

/// The shots, in the order of their pool.
pub(in crate::format) struct ShotTable;

impl Table for ShotTable {
    const NUMBER: u32 = 9;
    const NOUN: &str = "shot";

    type Record = ShotRecord;

    fn len(world: &WorldRef<'_>) -> usize {
        world.shots().len()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        let shots = world.shots();
        let shot = shots.shots()[index];
        // What a shot has struck means nothing between ticks.
        let StoredShot { position, step, range, shooter, generation, flags, struck: _ } = shot;
        Some(ShotRecord {
            serial: shots.serial_at(index),
            position,
            step,
            range,
            shooter: UnitId { slot: shooter.slot(), generation },
            faction: shooter.faction(),
            kind: shooter.badge().kind,
            harmful: flags.has(ShotFlags::HARMFUL),
            flags: flags.0 & !ShotFlags::HARMFUL,
        })
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(save.capacity.shots())?;
        let shots_fired = save.get::<ProgressTable>(0).map_or(0, |progress| progress.shots_fired);
        save.check_each::<Self>(|_, record| record.is_valid(save, shots_fired))
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut shots = builder.world().shots;
        let fired = shots.header.counts.taken;
        for (_, record) in save.records::<Self>() {
            // The pool gives each shot its count so far as a serial.
            shots.header.counts.taken = record.serial;
            // The audit found room for it.
            shots.with_pool(|pool, _| _ = pool.take(record.pack()));
        }
        shots.header.counts.taken = fired;
        Ok(())
    }
}
