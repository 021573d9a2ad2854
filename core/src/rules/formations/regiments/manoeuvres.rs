//! How a regiment moves as a body, in the think period to come.

use super::survey::Survey;
use crate::base::math::{Angle, Fixed, Heading, Rect, Vector, square};
use crate::model::commands::Order;
use crate::rules::tuning;
use crate::state::formations::FormationState;
use crate::state::regiments::{Regiment, Status};
use crate::state::units::{SearchMask, Units};

/// The enemy that a regiment has picked.
#[derive(Clone, Copy)]
pub(super) struct Enemy {
    /// The nearest of them.
    pub row: usize,
    /// The middle of that one's regiment, or else its own position.
    pub centre: Vector,
}

pub(super) struct Manoeuvre<'a> {
    pub units: &'a Units<'a>,
    pub formations: &'a [FormationState],
    pub survey: &'a Survey,
    pub regiment: &'a mut Regiment,
}

impl Manoeuvre<'_> {
    /// Moves the regiment's front, and says whether it is at the end of its leg.
    pub(super) fn run(&mut self, enemy: Option<Enemy>) -> bool {
        let survey = self.survey;
        let old_pace = core::mem::take(&mut self.regiment.pace);
        // Its places follow the middle of its members, should those be held up or carried off.
        if survey
            .drift
            .is_longer_than(tuning::DRIFTING_SPACINGS.saturating_mul(self.regiment.spacing()))
        {
            self.regiment.front += survey.drift;
        }
        if self.regiment.status == Status::Withdrawing {
            self.withdraw(old_pace);
            return false;
        }
        let fights = !matches!(self.regiment.order, Order::Wait | Order::Move);
        if fights && self.is_locked(old_pace) {
            self.stand_and_fight();
            return false;
        }
        self.regiment.status = Status::Formed;
        self.regiment.progress = 0;
        let is_pinned = survey.is_outflanked() || survey.engaged > 0 && survey.lag > self.radius();
        match enemy {
            _ if matches!(self.regiment.order, Order::Wait | Order::Hold) => {}
            Some(enemy) if self.rides_through(enemy, old_pace) => {
                self.step(self.ahead(), self.pace(old_pace, i32::MAX));
            }
            _ if fights && is_pinned => {}
            Some(enemy) => self.close_with(enemy, old_pace),
            None if matches!(self.regiment.order, Order::Charge | Order::ChargeAt(_)) => {}
            None => return self.march(old_pace),
        }
        false
    }

    fn ahead(&self) -> Heading {
        Heading::of(self.regiment.facing)
    }

    fn half_depth(&self) -> i32 {
        self.regiment.half_depth(self.survey.count)
    }

    fn middle(&self) -> Vector {
        self.regiment.front - self.ahead().times(self.half_depth())
    }

    fn radius(&self) -> i32 {
        self.units.traits(self.survey.leader).radius
    }

    fn period(&self) -> i32 {
        self.units.settings.think_period_ticks.into()
    }

    /// Whether so much of its front is fighting that it can go no farther.
    fn is_locked(&self, pace: i32) -> bool {
        let front = self.regiment.files().min(self.survey.count);
        let is_riding = self.survey.gait.knockback > 0 && pace > 0;
        let files_per_man = if is_riding { 1 } else { tuning::FILES_PER_LOCKING };
        // Riders who are surrounded are as stuck as those who are stopped in front.
        let surrounded = if self.survey.gait.knockback > 0 { self.survey.outflanked } else { 0 };
        (self.survey.engaged + surrounded) * files_per_man >= front
            || self.survey.engaged > 0 && self.survey.lag > 2 * self.regiment.spacing()
    }

    fn stand_and_fight(&mut self) {
        let survey = self.survey;
        // Its front is where the fighting is.
        if survey.lag.abs() > self.radius() / 2 {
            self.regiment.front = self.regiment.front - self.ahead().times(survey.lag);
        }
        let patience = tuning::MELEE_SECONDS * u32::from(self.units.settings.ticks_per_second());
        self.regiment.status = Status::Fighting;
        self.regiment.progress = (self.regiment.progress + self.period()).min(patience as i32);
        if survey.gait.knockback > 0
            && self.regiment.order != Order::Hold
            && self.regiment.progress == patience as i32
        {
            self.regiment.status = Status::Withdrawing;
            self.regiment.progress = 2 * survey.gait.run_up(survey.speed);
        }
    }

    fn withdraw(&mut self, old_pace: i32) {
        let distance = self.pace(old_pace, self.regiment.progress);
        self.step(-self.ahead(), distance);
        // It gives up in the end, even if it cannot move.
        self.regiment.progress = (self.regiment.progress - distance.max(self.radius() / 4)).max(0);
        if self.regiment.progress == 0 {
            self.regiment.status = Status::Formed;
            self.regiment.pace = 0;
        }
    }

    /// Whether its riders are running so near an enemy that they go straight on.
    fn rides_through(&self, enemy: Enemy, pace: i32) -> bool {
        let Survey { gait, speed, .. } = *self.survey;
        let clear = gait.run_up(speed) + self.half_depth();
        gait.knockback > 0
            && pace > tuning::RUNNING_PACE.of(speed)
            && self.middle().distance_squared(self.units.position(enemy.row)) <= square(clear)
    }

    /// The facing that the regiment wants for an enemy. It does not wheel towards a unit with no ranks
    /// that is already ahead, since it would then meet the rest of that crowd with a corner.
    fn facing_for(&self, enemy: Enemy) -> Angle {
        let way = enemy.centre - self.middle();
        let ahead = self.ahead();
        let is_ahead = ahead.along(way) > 0
            && ahead.right().along(way).abs() <= self.regiment.half_width() / 2;
        let has_ranks = self.units.is_in_ranks(enemy.row);
        if is_ahead && !has_ranks { self.regiment.facing } else { way.angle() }
    }

    fn close_with(&mut self, enemy: Enemy, old_pace: i32) {
        let survey = self.survey;
        let Some(share) = self.wheel_to(self.facing_for(enemy)) else { return };
        if self.units.cannot_strike_so_near(survey.leader, enemy.row) {
            return self.step(-self.ahead(), share.of(self.pace(old_pace, i32::MAX)));
        }
        let way = self.units.position(enemy.row) - self.regiment.front;
        let contact = self.radius() + self.units.traits(enemy.row).radius;
        let gap = if survey.shoots {
            // It goes on until its last rank is in reach too, but keeps its distance.
            let wanted = (survey.reach - 2 * self.half_depth()).max(survey.reach / 2);
            way.polar().1 - contact - tuning::SHOOTING_DISTANCE.of(wanted)
        } else if survey.gait.knockback > 0 {
            i32::MAX
        } else {
            // It creeps on, since the nearest enemy may be off to a side.
            (self.ahead().along(way) - contact).max(self.radius() / 2)
        };
        let distance = share.of(self.pace(old_pace, gap.max(0)));
        if !self.is_behind_friends(distance) {
            self.step(self.ahead(), distance);
        }
    }

    /// Makes for the end of its leg, and says whether it is there.
    fn march(&mut self, old_pace: i32) -> bool {
        let leg = self.regiment.leg;
        let way = leg.to.raw() - self.middle();
        let (heading, distance) = way.polar();
        // For a short way, wheeling there and back would take longer than to step aside.
        let is_near = distance <= self.regiment.half_width().max(self.regiment.spacing());
        if let Some(facing) = leg.facing.filter(|&facing| !is_near && self.sidesteps(way, facing)) {
            self.wheel_to(facing);
            // A share of the pace would also slow its acceleration, so the speed is capped instead.
            let most = tuning::WHEELING_PACE.of(self.survey.speed).saturating_mul(self.period());
            self.step(heading, self.pace(old_pace, distance).min(most));
            return false;
        }
        let facing = if is_near { leg.facing.unwrap_or(self.regiment.facing) } else { way.angle() };
        let share = self.wheel_to(facing).or(is_near.then_some(tuning::WHEELING_PACE));
        let is_there = distance <= self.radius() / 2;
        if let Some(share) = share.filter(|_| !is_there) {
            self.step(heading, share.of(self.pace(old_pace, distance)));
        }
        is_there && self.survey.disorder <= self.regiment.spacing()
    }

    /// Whether it backs or edges along `way`, since it would otherwise wheel away from `facing` only to wheel back.
    fn sidesteps(&self, way: Vector, facing: Angle) -> bool {
        let is_close_to = |angle: Angle| {
            let error = (angle - self.regiment.facing).to_bits() as i32;
            error.unsigned_abs() <= tuning::WHEELING_ON_THE_SPOT.to_bits()
        };
        let half_side = self.regiment.half_width().max(self.half_depth());
        let longest = half_side.saturating_mul(tuning::SIDESTEP_HALF_SIDES);
        is_close_to(facing) && !is_close_to(way.angle()) && !way.is_longer_than(longest)
    }

    /// Wheels about its middle. It gives the share of its pace that is left, if it faces nearly enough that way to go on.
    fn wheel_to(&mut self, wanted: Angle) -> Option<tuning::Share> {
        let survey = self.survey;
        let error = (wanted - self.regiment.facing).to_bits() as i32;
        let corner = Vector::new(self.regiment.half_width(), self.half_depth()).polar().1;
        let arc = i64::from(tuning::WHEELING_ARC.of(survey.speed)) * i64::from(self.period());
        let mut most = arc.min(1 << 30) * Angle::RADIAN / i64::from(corner.max(1));
        if survey.gait.turn_rate > 0 {
            most = most.min(i64::from(survey.gait.turn_rate) * i64::from(self.period()));
        }
        let turn = i64::from(error).clamp(-most, most);
        let middle = self.middle();
        self.regiment.facing = self.regiment.facing + Angle::from_bits(turn as u32);
        self.regiment.front = middle + self.ahead().times(self.half_depth());
        let is_slight = turn.abs() * 4 <= most;
        let share = if is_slight { tuning::Share::WHOLE } else { tuning::WHEELING_PACE };
        ((i64::from(error) - turn).abs() <= i64::from(tuning::WHEELING_ON_THE_SPOT.to_bits()))
            .then_some(share)
    }

    /// How far it goes in a think period, if it must stop within a distance.
    fn pace(&self, old_pace: i32, distance: i32) -> i32 {
        let Survey { gait, speed, disorder, .. } = *self.survey;
        let is_forming = disorder > self.regiment.spacing() && gait.acceleration == 0;
        let slack = if is_forming { tuning::FORMING_SLACK } else { tuning::MARCHING_SLACK };
        let mut pace = speed - slack.of(speed);
        if gait.acceleration > 0 {
            let gain = gait.acceleration.saturating_mul(self.period());
            pace = pace.min(old_pace.saturating_add(gain)).min(gait.braking_pace(distance));
        }
        pace.saturating_mul(self.period()).min(distance).min(1 << 27)
    }

    fn step(&mut self, heading: Heading, distance: i32) {
        self.regiment.front += heading.times(distance);
        self.regiment.pace = distance / self.period();
    }

    /// Whether another regiment of friends is fighting just ahead of the middle of its front.
    fn is_behind_friends(&self, distance: i32) -> bool {
        let units = self.units;
        let ahead = self.ahead();
        let front = self.regiment.front;
        let half_width = self.regiment.half_width() / 2 + self.regiment.spacing();
        let room = distance + self.regiment.spacing();
        let own = units.course(self.survey.leader).formation;
        let friends = units.settings.friends_of(units.columns.tags[self.survey.leader].faction());
        let [left, right] = [-half_width, half_width].map(|side| front + ahead.right().times(side));
        let area = Rect::new(left.point(), right.point()).grown(Fixed::from_bits(room));
        let is_fighting = |number: u32| {
            let formation = self.formations.get((number as usize).wrapping_sub(1));
            formation.is_some_and(Regiment::is_fighting)
        };
        units.rows_near(area, SearchMask::solid(friends)).any(|other| {
            let offset = units.position(other) - front;
            let number = units.course(other).formation;
            number != own
                && is_fighting(number)
                && (0..=room).contains(&ahead.along(offset))
                && ahead.right().along(offset).abs() <= half_width
        })
    }
}
