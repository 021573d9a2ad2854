//! Landing the tick's blows, all together, so that two duellists can kill each other.

use bytemuck::cast_slice_mut;

use crate::event::{Event, Log};
use crate::ids::UnitId;
use crate::math::Vector;
use crate::random::{Chance, Dice, Purpose};
use crate::simd::vectorised;
use crate::units::{Grave, NOBODY, UnitsMut, unusual_rows};
use crate::world::Parts;

/// The first half of the scratch holds each row's victim, as the acting phase left it.
#[inline(never)]
pub(super) fn land(world: &mut Parts<'_>) {
    let (rows, units) = (world.units.roster.rows as usize, &mut world.units);
    let victims = cast_slice_mut::<u64, u32>(world.private.scratch);
    let dice = Dice::keyed(units.settings.seed, world.progress.tick, Purpose::Accuracy);
    let mut any_died = false;
    vectorised!(units.width, |simd| {
        units.columns.health[..rows].iter_mut().for_each(|health| health.forget_hurt());
        for row in unusual_rows(simd, victims, rows, NOBODY) {
            let (columns, victim) = (&units.columns, victims[row] as usize);
            let (striker, traits) =
                (columns.tags[row], &columns.kinds[columns.tags[row].kind()].traits);
            let accuracy = Chance(traits.accuracy);
            if accuracy == Chance::ALWAYS || dice.of(striker.slot().into()).succeeds(accuracy) {
                let damage = traits.damage_to(&columns.kinds[columns.tags[victim].kind()].traits);
                any_died |= wound(units, &mut world.log, victim, damage, |generations| {
                    Some(striker.id(generations))
                });
            }
        }
    },);
    if any_died {
        bury_the_dead(world);
    }
}

/// Takes health from a unit, and says whether that killed it. The health that is left does not
/// depend on the order of the blows; who is named the killer follows the order of the rows.
#[inline(always)]
fn wound(
    units: &mut UnitsMut<'_>,
    log: &mut Log<'_>,
    row: usize,
    damage: u16,
    by: impl Fn(&[u32]) -> Option<UnitId>,
) -> bool {
    let columns = &mut units.columns;
    let (health, tag, generations) =
        (&mut columns.health[row], columns.tags[row], &*columns.generations);
    let damage = damage.min(health.hp);
    if damage == 0 {
        return false;
    }
    health.hp -= damage;
    health.hurt += damage;
    log.push_frequent(|| Event::Hit { unit: tag.id(generations), by: by(generations), damage });
    if health.hp > 0 {
        return false;
    }
    let at = Vector::new(columns.x[row], columns.y[row]).point();
    log.push(Event::Died {
        unit: tag.id(generations),
        killer: by(generations),
        badge: tag.badge(),
        at,
    });
    true
}

fn bury_the_dead(world: &mut Parts<'_>) {
    let (units, mut row) = (&mut world.units, 0);
    while let Some(skipped) = units.columns.health[row..units.roster.rows as usize]
        .iter()
        .position(|health| health.hp == 0)
    {
        row += skipped;
        let (tag, position) = (units.columns.tags[row], units.shared().position(row).point());
        world.graveyard.bury(
            world.graves,
            Grave::new(tag, position, units.columns.states[row].facing, units.settings),
        );
        units.roster.dead[tag.faction().index()] += 1;
        units.dismiss(row);
        row += 1;
    }
}
