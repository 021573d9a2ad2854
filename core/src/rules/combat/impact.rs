//! What a shot does where it ends.

use super::hits::{Attack, Hits};
use crate::base::math::{Factor, Fixed, Rect, Vector, square};
use crate::model::events::Cause;
use crate::model::limits::HAS_COMBAT;
use crate::rules::effects::{Harm, calls_for_help, raise_alarm};
use crate::rules::victims::Victim;
use crate::state::scratch::Scratch;
use crate::state::shots::{ShotFlags, StoredShot};
use crate::state::terrain::Terrain;
use crate::state::units::SearchMask;

/// A shot wounds the unit that it met. A blast also wounds all who are near, and damages the trees.
#[inline(never)]
pub(super) fn strike(
    harm: &mut Harm<'_, '_>,
    hits: &mut Hits<'_>,
    shot: &StoredShot,
    victim: Victim,
    terrain: Option<&Terrain<'_>>,
    scratch: &mut Scratch<'_>,
) {
    let weapon = shot.weapon(&harm.units.shared());
    let blast = Blast {
        centre: shot.position,
        radius: weapon.basic.shot_blast,
        falloff: if HAS_COMBAT { weapon.traits.shot_falloff } else { 0 },
        terrain: terrain.filter(|_| shot.flags.meets(false)),
    };
    let tree_damage = weapon.basic.attack;
    let by = shot.shooter_id();
    if let Victim::Unit(row) = victim {
        alarm(harm, hits, shot, row, blast.radius);
    }
    if !shot.flags.has(ShotFlags::HARMFUL) {
        return;
    }
    let mut attack = Attack {
        by,
        tag: shot.shooter,
        is_sidearm: shot.flags.has(ShotFlags::SIDEARM),
        cause: Cause::Shot,
        from: shot.position,
        charge: 0,
        strength: Factor::ONE,
    };
    if let Victim::Unit(row) = victim {
        hits.land(
            harm,
            row,
            Attack { from: harm.units.shared().position(row) - shot.step, ..attack },
        );
    }
    if blast.radius == 0 {
        return;
    }

    let units = harm.units.shared();
    let area = Rect::around(shot.position.point(), Fixed::from_bits(blast.radius));
    let caught = units.rows_near(area, SearchMask::all(shot.factions_hit(&units))).filter(|&row| {
        Victim::Unit(row) != victim
            && shot.flags.meets(units.is_flying(row))
            && blast.catches(units.position(row), units.traits(row).radius)
    });
    let caught = scratch.list(caught);
    if HAS_COMBAT && victim == Victim::Whatever {
        let enemies = units.settings.enemies_of(shot.shooter.faction());
        let callers = caught.iter().filter(|&row| calls_for_help(&units, row, enemies));
        let nearest = callers.min_by_key(|&row| {
            (shot.position.distance_squared(units.position(row)), units.columns.tags[row].slot())
        });
        if let Some(row) = nearest {
            alarm(harm, hits, shot, row, blast.radius);
        }
    }
    attack.cause = Cause::Blast;
    for row in caught.iter() {
        let units = harm.units.shared();
        attack.strength = blast.strength_at(units.position(row), units.traits(row).radius);
        hits.land(harm, row, attack);
    }

    if !hits.are_landing() || !shot.flags.meets(false) {
        return;
    }
    let mut trees = harm.forest.header.grid.cursor(area.grown(harm.forest.shared(0).widest()));
    while let Some((slot, tree)) = harm.forest.next_of(&mut trees) {
        if Victim::Tree(slot) != victim
            && blast.catches(tree.position(), harm.forest.shared(0).radius(tree))
        {
            harm.damage_tree(slot, tree_damage, Some(by));
        }
    }
    if let Victim::Tree(slot) = victim {
        harm.damage_tree(slot, tree_damage, Some(by));
    }
}

/// Tells the guards round a unit who has shot at it.
#[cfg_attr(not(small_module), inline(always))]
fn alarm(harm: &mut Harm<'_, '_>, hits: &Hits<'_>, shot: &StoredShot, row: usize, blast: i32) {
    if hits.are_landing()
        && harm.units.settings.version().guards_answer_fire()
        && let Some(shooter) = harm.units.shared().row_of(shot.shooter_id())
    {
        raise_alarm(harm.units, row, shooter, blast);
    }
}

struct Blast<'a> {
    centre: Vector,
    radius: i32,
    /// The steps of the share that is lost at its edge.
    falloff: i32,
    /// Walls give no shelter from a blast in the air, which so has none.
    terrain: Option<&'a Terrain<'a>>,
}

impl Blast<'_> {
    #[cfg_attr(not(small_module), inline(always))]
    fn catches(&self, centre: Vector, radius: i32) -> bool {
        self.centre.distance_squared(centre) <= square(self.radius + radius)
            && self.terrain.is_none_or(|terrain| terrain.sees(self.centre, centre))
    }

    /// The share of its damage that is left at the nearest edge of a body.
    #[inline(always)]
    fn strength_at(&self, centre: Vector, radius: i32) -> Factor {
        if self.falloff == 0 {
            return Factor::ONE;
        }
        let gap =
            (self.centre.distance_squared(centre).isqrt() as i32 - radius).clamp(0, self.radius);
        Factor((i64::from(self.falloff) * i64::from(gap) / i64::from(self.radius)) as i32).rest()
    }
}
