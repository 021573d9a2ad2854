//! What happens when a running unit with knockback meets its enemies.
//!
//! It throws each lighter one that it touches, and loses speed for each. A thrown unit is stunned
//! for as long as it flies, and takes steps as any other does, so no wall lets it through.

use crate::base::math::{Fixed, Rect, Vector, square};
use crate::rules::gait::Gait;
use crate::rules::tuning;
use crate::state::units::{Course, Doing, SearchMask, Step, Units, UnitsMut};

/// The units that are struck in this tick. Until all are known, each one's course holds its longest
/// throw, with the distance in place of the pace. So the order of the runners does not matter.
struct Throws<'a> {
    courses: &'a mut [Course],
    rows: &'a mut [u32],
    len: usize,
}

impl Throws<'_> {
    fn note(&mut self, row: usize, distance: i32, landing: u32) {
        let course = &mut self.courses[row];
        if !course.has(Course::STRUCK) {
            *course = course.straight();
            course.flags |= Course::STRUCK;
            self.rows[self.len] = row as u32;
            self.len += 1;
        }
        (course.pace, course.waypoint) = (course.pace, course.waypoint).max((distance, landing));
    }
}

/// Has each runner throw those that it runs into. `room` has a word for each row.
#[inline(never)]
pub(super) fn throw(units: &mut UnitsMut<'_>, room: &mut [u32]) {
    let steps = core::mem::take(&mut units.columns.steps);
    let courses = core::mem::take(&mut units.columns.courses);
    let shared = units.shared();
    let mut throws = Throws { courses: &mut *courses, rows: &mut *room, len: 0 };
    let throwing = shared.header.combat.throwing;
    for (row, step) in steps[..shared.len()].iter_mut().enumerate() {
        if throwing.includes(shared.columns.tags[row].kind())
            && shared.columns.states[row].doing() != Doing::Standing
            && throws.courses[row].stunned_ticks == 0
        {
            run_into_enemies(&shared, row, step, &mut throws);
        }
    }
    let thrown = throws.len;
    units.columns.steps = steps;
    units.columns.courses = courses;
    for row in room[..thrown].iter().map(|&row| row as usize) {
        let pace = tuning::thrown_pace(units.shared().traits(row).radius);
        let course = &mut units.columns.courses[row];
        let ticks = course.pace / pace + 1;
        let ticks = ticks.clamp(tuning::LEAST_TICKS_DOWN, u16::MAX.into()) as u16;
        course.stunned_ticks = course.stunned_ticks.max(ticks);
        course.pace = 0;
        course.flags ^= Course::STRUCK | Course::THROWN;
        units.set_slipping(row, false);
        units.note_timer(row);
    }
}

fn run_into_enemies(units: &Units<'_>, row: usize, step: &mut Step, throws: &mut Throws<'_>) {
    let gait = Gait::of(units, row);
    let mine = units.prepared_kind(row);
    let velocity = step.vector(mine.step_shift);
    if !gait.is_running(units, row, velocity) {
        return;
    }
    let (heading, pace) = velocity.polar();
    let speed = units.speed(row).max(pace);
    let from = units.position(row);
    let enemies = units.header.enemies[units.columns.tags[row].faction().index()];
    let area = Rect::around((from + velocity).point(), Fixed::from_bits(mine.traits.radius));
    let mut lost = 0_i32;
    for other in units.rows_near(area, SearchMask::solid(enemies)) {
        let theirs = units.prepared_kind(other);
        let offset = units.position(other) - from;
        let is_met = offset.dot(velocity) > 0
            && (offset - velocity).length_squared()
                < square(mine.traits.radius + theirs.traits.radius);
        if !is_met || throws.courses[other].is_thrown() || !gait.throws(units, row, other) {
            continue;
        }
        let by_mass = |length: i32| scaled(length, theirs.mass, mine.mass);
        let distance = scaled(gait.knockback - by_mass(gait.knockback), pace, speed);
        let aside = heading.right().along(offset.polar().0.vector());
        let way = heading.vector() + heading.right().times(tuning::GLANCING * aside);
        let landing = units.position(other) + way.polar().0.times(distance);
        throws.note(other, distance, units.settings.pack(landing.point()));
        lost = lost.saturating_add(tuning::THROWING_LOSS.of(speed) + by_mass(speed) / 2);
    }
    if lost > 0 {
        // A shorter step along the same line still ends on the map, and crosses no wall.
        let left = |part: i32| scaled(part, (pace - lost).max(0), pace);
        *step = Step::new(Vector::new(left(velocity.x), left(velocity.y)), mine.step_shift);
    }
}

/// A length, times a share that is at most 1.
fn scaled(length: i32, part: i32, whole: i32) -> i32 {
    (i64::from(length) * i64::from(part) / i64::from(whole.max(1))) as i32
}
