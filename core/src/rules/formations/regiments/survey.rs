//! What a regiment finds out about its members, once in a think period.

use crate::base::math::{Heading, Vector};
use crate::rules::effects::breaking_point;
use crate::rules::gait::{Gait, is_in_front};
use crate::rules::tuning;
use crate::state::regiments::{Place, Regiment};
use crate::state::scratch::RowList;
use crate::state::units::{Doing, Units};

/// A regiment's reach counts as no more than this, so that other lengths can be added to it.
const LONGEST_REACH: i32 = 1 << 28;

/// What is known of the members who do not rout, taken together.
pub(super) struct Survey {
    pub count: u32,
    /// The one who picks the enemy, which is the nearest to the middle of the front.
    pub leader: usize,
    /// An enemy who has attacked a member from afar.
    pub attacker: Option<usize>,
    pub centre: Vector,
    /// The mean of the ways from their places to them.
    pub drift: Vector,
    /// The mean length of those ways.
    pub disorder: i32,
    /// How many stand and fight hand to hand in front.
    pub engaged: u32,
    /// How far those are behind their places, on average.
    pub lag: i32,
    /// How many fight hand to hand on a flank or in the rear.
    pub outflanked: u32,
    /// How many have no morale left.
    pub shaken: u32,
    /// The speed of the slowest who can walk.
    pub speed: i32,
    /// The most sluggish of their traits. It has knockback only if all have.
    pub gait: Gait,
    /// The shortest reach among the armed, and at most [`LONGEST_REACH`].
    pub reach: i32,
    /// Whether all the armed shoot.
    pub shoots: bool,
}

impl Survey {
    /// There must be at least one member.
    pub(super) fn of(units: &Units<'_>, regiment: &Regiment, members: &RowList<'_>) -> Self {
        let ahead = Heading::of(regiment.facing);
        let mut survey = Self {
            count: members.len() as u32,
            leader: 0,
            attacker: None,
            centre: Vector::ZERO,
            drift: Vector::ZERO,
            disorder: 0,
            engaged: 0,
            lag: 0,
            outflanked: 0,
            shaken: 0,
            speed: 0,
            gait: Gait { knockback: 1, ..Gait::default() },
            reach: LONGEST_REACH,
            shoots: true,
        };
        let mut sums = Sums::default();
        let mut leader = (u32::MAX, u32::MAX);
        let mut kinds = 0_u32;
        let slot = |row: usize| units.columns.tags[row].slot();
        for row in members.iter() {
            let place = Place::of(units, row);
            let position = units.position(row);
            let error = position - units.columns.homes[slot(row) as usize].place();
            sums.add(position, error);

            let from_middle = u32::from(place.file).abs_diff(regiment.files() / 2);
            let rank = (u32::from(place.rank) << 16 | from_middle, slot(row));
            if rank < leader {
                leader = rank;
                survey.leader = row;
            }
            if let Some(attacker) = units.attacker_of(row)
                && survey.attacker.is_none_or(|known| slot(attacker) < slot(known))
            {
                survey.attacker = Some(attacker);
            }
            let kind = 1 << units.columns.tags[row].kind();
            if kinds & kind == 0 || units.may_move_differently(row) {
                kinds |= kind;
                survey.add_traits(units, row);
            }
            survey.shaken += u32::from(is_shaken(units, row));
            match opponent(units, row) {
                Some(way) if !is_in_front(ahead, way) => survey.outflanked += 1,
                Some(_) => {
                    survey.engaged += 1;
                    sums.lag -= i64::from(ahead.along(error));
                }
                None => {}
            }
        }
        let mean = |sum: i64| (sum / i64::from(survey.count)) as i32;
        survey.centre = Vector::new(mean(sums.position[0]), mean(sums.position[1]));
        survey.drift = Vector::new(mean(sums.error[0]), mean(sums.error[1]));
        survey.disorder = mean(sums.disorder);
        survey.lag = (sums.lag / i64::from(survey.engaged.max(1))) as i32;
        survey
    }

    /// Whether enough of it fights on a flank or in the rear to pin it, and to frighten all of it.
    pub(super) fn is_outflanked(&self) -> bool {
        self.outflanked as i32 > tuning::OUTFLANKED_SHARE.of(self.count.isqrt() as i32)
    }

    fn add_traits(&mut self, units: &Units<'_>, row: usize) {
        // Zero means that there is no limit, so it counts as the greatest.
        let least =
            |one: u32, other: u32| one.wrapping_sub(1).min(other.wrapping_sub(1)).wrapping_add(1);
        let gait = Gait::of(units, row);
        self.speed = least(self.speed as u32, units.speed(row) as u32) as i32;
        self.gait = Gait {
            turn_rate: least(self.gait.turn_rate, gait.turn_rate),
            acceleration: least(self.gait.acceleration as u32, gait.acceleration as u32) as i32,
            knockback: self.gait.knockback.min(gait.knockback),
        };
        if units.is_armed(row) {
            self.reach = self.reach.min(units.modifier(row).reach_of(units.first_weapon(row)));
            self.shoots &= units.traits(row).shoots();
        }
    }
}

#[derive(Default)]
struct Sums {
    position: [i64; 2],
    error: [i64; 2],
    disorder: i64,
    lag: i64,
}

impl Sums {
    #[inline]
    fn add(&mut self, position: Vector, error: Vector) {
        self.position[0] += i64::from(position.x);
        self.position[1] += i64::from(position.y);
        self.error[0] += i64::from(error.x);
        self.error[1] += i64::from(error.y);
        self.disorder += i64::from(error.x.abs().max(error.y.abs()));
    }
}

#[inline]
fn is_shaken(units: &Units<'_>, row: usize) -> bool {
    let fear = units.condition(row).map_or(0, |condition| condition.fear);
    fear > 0 && fear >= breaking_point(units.full_morale(row)) as u32
}

/// The way to the enemy that a unit stands and fights hand to hand, if there is one who does not rout.
#[inline]
pub(super) fn opponent(units: &Units<'_>, row: usize) -> Option<Vector> {
    let target = units.target_of(row)?;
    let is_running = || {
        let step = units.columns.steps[row].vector(units.prepared_kind(row).step_shift);
        units.has_momentum(row) && Gait::of(units, row).is_running(units, row, step)
    };
    let is_fighting = units.columns.states[row].doing() == Doing::Striking
        && !units.weapon_against(row, target).basic.shoots()
        && !is_running()
        && !units.is_routing(target);
    is_fighting.then(|| units.position(target) - units.position(row))
}
