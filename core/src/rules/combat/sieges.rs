//! What blows and shots do to walls that can be broken.

use crate::base::math::{Amount, Factor, Fixed, Rect};
use crate::base::random::{Chance, Dice, Purpose};
use crate::base::simd::baseline;
use crate::model::events::Event;
use crate::model::ids::ObstacleId;
use crate::model::kinds::Circumstances;
use crate::rules::effects::spare_wall;
use crate::rules::tuning;
use crate::rules::victims::{Victim, Victims};
use crate::state::block::WorldMut;
use crate::state::shots::ShotFlags;

/// Lands each blow that is struck at a wall by hand.
#[inline(never)]
pub(super) fn land_blows(world: &mut WorldMut<'_>, victims: &Victims<'_>) {
    let Some(mut terrain) = world.terrain.write() else { return };
    let units = world.units.shared();
    let dice = Dice::keyed(units.settings.seed, world.progress.tick, Purpose::Accuracy);
    for row in victims.strikers(baseline(), units.len()) {
        let tag = units.columns.tags[row];
        if let Victim::Wall(piece) = victims.get(row)
            && dice.of(tag.slot().into()).succeeds(Chance(units.traits(row).accuracy))
        {
            let damage = units.damage_to_walls(tag.kind(), units.modifier(row).attack());
            terrain.damage(piece, units.header.enemies[tag.faction().index()], damage);
        }
    }
}

/// Lets each shot that ends in this tick damage the walls that it, or its blast, touches.
#[inline(never)]
pub(super) fn land_shots(world: &mut WorldMut<'_>) {
    let Some(mut terrain) = world.terrain.write() else { return };
    let units = world.units.shared();
    for shot in &world.shots.columns.shots[..world.shots.header.counts.len as usize] {
        let weapon = shot.weapon(&units);
        let blast = weapon.basic.shot_blast;
        let has_ended = match Victim::of(shot.struck) {
            Victim::Nobody => shot.range <= 0,
            Victim::Whatever => true,
            _ => blast > 0,
        };
        if !has_ended || !shot.flags.has(ShotFlags::HARMFUL) || !shot.flags.meets(false) {
            continue;
        }
        let reach = blast + weapon.basic.shot_radius + 2 * tuning::WALL_FACE_GAP;
        let area = Rect::around(shot.position.point(), Fixed::from_bits(reach));
        let mut touched = heapless::Vec::<ObstacleId, { tuning::MOST_PIECES_PER_BLAST }>::new();
        terrain.shared().near(area).for_each(|(piece, _)| _ = touched.push(piece));
        for piece in touched {
            let gap = terrain.shared().outline_of(piece).way_out(shot.position).1;
            let lost = i64::from(weapon.traits.shot_falloff) * i64::from(gap.clamp(0, blast));
            let circumstances = Circumstances {
                attack: units.attack_gain(shot.shooter_id(), shot.shooter),
                strength: Factor((lost / i64::from(blast.max(1))) as i32).rest(),
                ..Circumstances::USUAL
            };
            let damage =
                if gap <= reach { units.wall_damage(weapon, circumstances) } else { Amount::ZERO };
            terrain.damage(piece, units.header.enemies[shot.shooter.faction().index()], damage);
        }
    }
}

/// Takes down each piece of wall that has no health left, and leaves its rubble.
#[inline(never)]
pub(in crate::rules) fn let_walls_fall(world: &mut WorldMut<'_>) {
    let Some(mut terrain) = world.terrain.write() else { return };
    for piece in (0..terrain.shared().slots() as u16).map(ObstacleId) {
        if let Some(fallen) = terrain.shared().falling(piece) {
            // It is there already, so there is room for it.
            _ = terrain.set(piece, Some(fallen));
            let at = terrain.shared().outline_of(piece).centre().point();
            world.log.push(Event::WallFell { obstacle: piece, at });
            spare_wall(&mut world.units, piece);
        }
    }
}
