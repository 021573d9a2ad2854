//! From a plan and what was felt, to a step and perhaps a blow.

use super::{Felt, Plan, Stage};
use crate::kinds::Profile;
use crate::math::{Fixed, Rect, Vector, square};
use crate::random::shuffle;
use crate::units::{Among, Doing, NOBODY, State, Step};

/// A unit with every way blocked tries its other side after this many ticks, on average.
const STUCK_TICKS: u32 = 128;

impl Stage<'_> {
    /// Writes the unit's step and state, and gives the row of the unit that it strikes.
    #[inline(always)]
    pub(super) fn stride(
        &self,
        row: usize,
        plan: &Plan,
        felt: &Felt,
        step: &mut Step,
        state: &mut State,
    ) -> u32 {
        let profile = self.units.profile(row);
        state.cooldown = state.cooldown.saturating_sub(1);
        let walk = self.walk_or_sidestep(row, plan, felt, state);
        let mut wanted = walk + felt.push;
        let mut moved = Vector::ZERO;
        if wanted != Vector::ZERO {
            // Averaging with the last step damps jitter. But the last step of a walk must be exact,
            // and a unit that has just stopped must not coast on.
            let just_stopped =
                plan.pace == 0 && matches!(state.doing(), Doing::Walking | Doing::Charging);
            if (!plan.is_last || felt.blocked.ahead) && !just_stopped {
                wanted = (wanted + step.vector(profile.step_shift)).half();
            }
            *step = Step::new(
                self.keep_in_bounds(row, profile, wanted.capped(profile.step_limit)),
                profile.step_shift,
            );
            moved = step.vector(profile.step_shift);
        } else {
            *step = Step::NONE;
        }

        let walks = walk != Vector::ZERO && profile.traits.speed > 0;
        let charges = walks
            && plan.is_last
            && state.cooldown == 0
            && self.ends_in_reach(row, plan.target, moved);
        state.set_doing(match (plan.in_reach, charges, walks) {
            (true, ..) => Doing::Striking,
            (_, true, _) => Doing::Charging,
            (.., true) => Doing::Walking,
            _ => Doing::Standing,
        });
        if plan.pace > 0 {
            state.facing = plan.heading.facing();
        }
        if !(charges || plan.in_reach && state.cooldown == 0) {
            return NOBODY;
        }
        let offset = self.units.position(plan.target as usize) - self.units.position(row);
        if offset != Vector::ZERO {
            state.facing = offset.polar().0.facing();
        }
        state.cooldown = profile.traits.attack_period_ticks;
        plan.target
    }

    /// A blocked unit steps aside at half speed, if that way is clear. It keeps to one side, which
    /// takes it round what blocks it; choosing afresh each time would leave it dithering.
    #[inline(always)]
    fn walk_or_sidestep(&self, row: usize, plan: &Plan, felt: &Felt, state: &mut State) -> Vector {
        state.set_blocked(felt.blocked.ahead);
        if !felt.blocked.ahead {
            return plan.heading.times(plan.pace);
        }
        let aside = plan.side().times(plan.pace / 2);
        // Without this, a unit whose way round a body bends towards it would wedge itself there.
        let back = (aside - plan.heading.times(plan.pace / 2)).half();
        let (position, map) = (self.units.position(row), self.units.settings.map());
        for (step, blocked) in [(aside, felt.blocked.aside), (back, felt.blocked.back)] {
            if !blocked && map.contains((position + step).point()) {
                return step;
            }
        }
        if shuffle(self.columns().tags[row].slot(), self.sidestep_key).is_multiple_of(STUCK_TICKS) {
            state.set_left_handed(!plan.left_handed);
        }
        Vector::ZERO
    }

    #[inline(always)]
    fn ends_in_reach(&self, row: usize, target: u32, step: Vector) -> bool {
        target != NOBODY && {
            let (mine, theirs) =
                (&self.units.profile(row).traits, &self.units.profile(target as usize).traits);
            let offset = self.units.position(target as usize) - self.units.position(row) - step;
            offset.length_squared() <= square(mine.radius + theirs.radius + mine.reach)
        }
    }

    /// Shortens a step so that it stays on the map, and leaps over no enemy.
    #[inline(always)]
    fn keep_in_bounds(&self, row: usize, profile: &Profile, mut step: Vector) -> Vector {
        let position = self.units.position(row);
        step = self.units.settings.map().clamp((position + step).point()).raw() - position;
        if step.length_squared() > square(profile.traits.radius) {
            self.stop_short(row, step)
        } else {
            step
        }
    }

    /// A step longer than the unit's radius could pass an enemy between one look and the next.
    #[inline(never)]
    fn stop_short(&self, row: usize, step: Vector) -> Vector {
        let (units, tag, mine) = (&self.units, self.columns().tags[row], self.units.profile(row));
        let (position, (heading, length)) = (units.position(row), step.polar());
        // Twice the step: an enemy that is as fast may be coming the other way.
        let path = Rect::new(position.point(), (position + step + step).point())
            .grown(Fixed::from_bits(mine.traits.radius));
        let mut allowed = length;
        for other in units.rows_near(path, Among::solid(units.settings.enemies_of(tag.faction()))) {
            let (offset, theirs) = (units.position(other) - position, &units.profile(other).traits);
            let (forward, sideways) = (heading.along(offset), heading.right().along(offset));
            let half_chord_squared =
                square(mine.traits.radius + theirs.radius).checked_sub(square(sideways));
            let in_the_way =
                forward > 0 && (mine.brushes_aside >> self.columns().tags[other].kind()) & 1 == 0;
            if let Some(half_chord_squared) = half_chord_squared.filter(|_| in_the_way) {
                let free = forward - half_chord_squared.isqrt() as i32;
                let share = if theirs.speed > theirs.radius { free / 2 } else { free };
                allowed = allowed.min(share.max(mine.traits.radius.min(theirs.radius) / 2));
            }
        }
        if allowed < length { heading.times(allowed) } else { step }
    }
}
