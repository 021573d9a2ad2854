//! How fast a unit turns and changes its speed, and what it can ride down.

use super::tuning;
use crate::base::math::{Angle, Heading, Vector};
use crate::state::units::Units;

/// A unit's momentum traits. Each is zero if it has no such limit or power.
#[derive(Clone, Copy, Default)]
pub(super) struct Gait {
    /// The bits of the angle that it turns in a tick.
    pub turn_rate: u32,
    /// The most that its step changes in a tick.
    pub acceleration: i32,
    pub knockback: i32,
}

impl Gait {
    #[inline]
    pub(super) fn of(units: &Units<'_>, row: usize) -> Self {
        let body = units.body(units.columns.tags[row].kind()).traits;
        let acceleration = match body.acceleration {
            // Knockback makes sense only with a run-up, which then takes a second.
            0 if body.knockback > 0 => {
                units.traits(row).speed / i32::from(units.settings.ticks_per_second()) + 1
            }
            acceleration => acceleration,
        };
        // Any less would be lost when a step is rounded.
        let least = units.prepared_kind(row).shortest_step() * acceleration.signum();
        Self {
            turn_rate: body.turn_rate,
            acceleration: acceleration.max(least),
            knockback: body.knockback,
        }
    }

    /// A facing that has turned towards another for one tick.
    pub(super) fn turned(self, facing: u8, wanted: u8, tick: u64) -> u8 {
        if self.turn_rate == 0 {
            return wanted;
        }
        // Facings are coarse, so the fraction that each tick leaves over is carried on to the next.
        let carried = (tick as u32).wrapping_mul(self.turn_rate) % Angle::FACING_STEP;
        let most = ((carried + self.turn_rate) / Angle::FACING_STEP) as i32;
        facing.wrapping_add(i32::from(wanted.wrapping_sub(facing) as i8).clamp(-most, most) as u8)
    }

    /// Whether a unit with this facing can strike or shoot a way.
    pub(super) fn can_strike(self, facing: u8, way: Vector) -> bool {
        self.turn_rate == 0 || is_in_front(Heading::of_facing(facing), way)
    }

    /// The pace at which it can turn to any goal that is this far away.
    pub(super) fn turning_pace(self, distance: i32) -> i32 {
        // A whole turn is about six radians, and the goal must lie outside its turning circle.
        let swept = i64::from(distance) * i64::from(self.turn_rate);
        // This is `swept * 3 >> 32`, in an order that cannot overflow.
        ((swept / 4 * 3) >> 30).clamp(1, i32::MAX.into()) as i32
    }

    /// The greatest pace from which it can stop within a distance.
    pub(super) fn braking_pace(self, distance: i32) -> i32 {
        let step = self.acceleration as u64;
        let root = (step * step / 4 + 2 * step * distance.max(0) as u64).isqrt();
        ((root - step / 2) as i32).max(self.acceleration)
    }

    /// The distance that it takes to reach a speed from rest, with a margin.
    pub(super) fn run_up(self, speed: i32) -> i32 {
        let distance = i64::from(speed).pow(2) / i64::from(2 * self.acceleration).max(1);
        tuning::RUN_UP_MARGIN.of(distance.min(tuning::LONGEST_RUN_UP.into()) as i32)
    }

    /// Whether a velocity is enough to throw anybody.
    pub(super) fn is_running(self, units: &Units<'_>, row: usize, velocity: Vector) -> bool {
        self.knockback > 0 && velocity.is_longer_than(tuning::RUNNING_PACE.of(units.speed(row)))
    }

    /// Whether the unit in `row` throws another that it runs into.
    pub(super) fn throws(self, units: &Units<'_>, row: usize, other: usize) -> bool {
        self.knockback > 0
            && !units.traits(other).is_immovable()
            && units.share_a_layer(row, other)
            && units.prepared_kind(other).mass < units.prepared_kind(row).mass
    }
}

/// Whether a way lies in the arc in front of a facing.
pub(super) fn is_in_front(facing: Heading, way: Vector) -> bool {
    way == Vector::ZERO || facing.along(way.polar().0.vector()) >= tuning::FLANK_COSINE
}
