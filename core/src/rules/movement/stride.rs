//! From a plan and its contacts, to a step and perhaps a blow.

use super::contacts::Contacts;
use super::plan::Plan;
use super::surroundings::Surroundings;
use crate::base::math::{Fixed, Rect, Sweep, Vector, square};
use crate::base::random::shuffle;
use crate::model::limits::HAS_TACTICS;
use crate::rules::tuning;
use crate::state::kinds::PreparedKind;
use crate::state::terrain::Terrain;
use crate::state::units::{Course, Doing, NOBODY, SearchMask, Step, UnitState};

impl Surroundings<'_> {
    /// Writes the unit's step and state, and gives the word of its victim.
    #[inline(always)]
    pub(super) fn stride(
        &self,
        row: usize,
        plan: &Plan,
        contacts: &Contacts,
        step: &mut Step,
        state: &mut UnitState,
    ) -> u32 {
        if self.units.header.combat.with_momentum.is_empty() {
            self.stride_freely(row, plan, contacts, step, state)
        } else {
            self.stride_by_gait(row, plan, contacts, step, state)
        }
    }

    /// Does that for a unit that turns, starts and stops at once.
    #[cfg_attr(small_module, optimize(speed))]
    #[inline(never)]
    pub(super) fn stride_freely(
        &self,
        row: usize,
        plan: &Plan,
        contacts: &Contacts,
        step: &mut Step,
        state: &mut UnitState,
    ) -> u32 {
        let prepared = self.units.prepared_kind(row);
        state.cooldown = state.cooldown.saturating_sub(1);
        let mut walk = self.among_trees(row, self.walk_or_sidestep(row, plan, contacts, state));
        let terrain = self.near_terrain(row);
        if let Some(terrain) = terrain.filter(|_| walk != Vector::ZERO) {
            walk = self.over_ground(terrain, row, walk, state);
        }
        let mut wanted = walk + contacts.pushes.sum();
        let mut moved = Vector::ZERO;
        if wanted != Vector::ZERO {
            // Averaging with the last step damps jitter. But the last step of a walk must be exact,
            // and a unit that has just stopped must not coast on.
            let just_stopped =
                plan.pace == 0 && matches!(state.doing(), Doing::Walking | Doing::Charging);
            if (!plan.is_last || contacts.blocked.ahead) && !just_stopped {
                wanted = (wanted + step.vector(prepared.step_shift)).half();
            }
            *step = self.step_of(row, terrain, wanted);
            moved = step.vector(prepared.step_shift);
        } else {
            *step = Step::NONE;
        }

        let walks = walk != Vector::ZERO && self.units.speed(row) > 0;
        let charges = walks
            && plan.is_last
            && state.cooldown == 0
            && self.ends_in_reach(row, plan.target, moved);
        state.set_doing(match (plan.in_reach, charges, walks) {
            (true, ..) => Doing::Striking,
            (_, true, _) if prepared.traits.shoots() => Doing::Striking,
            (_, true, _) => Doing::Charging,
            (.., true) => Doing::Walking,
            _ => Doing::Standing,
        });
        if plan.pace > 0 && !plan.in_reach {
            state.facing = plan.heading.facing();
        }
        if !walks {
            self.sleep_if_undisturbed(row, contacts, *step, state);
        }
        if charges || plan.in_reach && state.cooldown == 0 {
            self.strike(row, plan.target, state)
        } else {
            NOBODY
        }
    }

    #[inline(always)]
    pub(super) fn sleep_if_undisturbed(
        &self,
        row: usize,
        contacts: &Contacts,
        step: Step,
        state: &mut UnitState,
    ) {
        if step == Step::NONE && !contacts.pushes.is_any && !self.columns().tags[row].is_buried() {
            state.fall_asleep();
        }
    }

    /// Turns to a victim, and gives its word.
    #[inline(always)]
    fn strike(&self, row: usize, victim: u32, state: &mut UnitState) -> u32 {
        let offset = self.body_of(row, victim).0 - self.units.position(row);
        if offset != Vector::ZERO {
            state.facing = offset.polar().0.facing();
        }
        state.cooldown = self.units.traits(row).attack_period_ticks;
        victim
    }

    /// The terrain, if an obstacle may be within a step.
    #[inline(always)]
    pub(super) fn near_terrain(&self, row: usize) -> Option<&Terrain<'_>> {
        let prepared = self.units.prepared_kind(row);
        self.terrain.filter(|terrain| {
            HAS_TACTICS
                && !self.units.is_flying(row)
                && !terrain.is_far_from_obstacles(
                    self.units.position(row),
                    prepared.traits.radius + 2 * prepared.step_limit,
                )
        })
    }

    /// As much of a movement as the unit's speed, its enemies, the map and the walls allow.
    #[cfg_attr(small_module, optimize(speed))]
    #[cfg_attr(any(small_module, not(vector_unit)), inline(never))]
    #[cfg_attr(all(vector_unit, not(small_module)), inline(always))]
    pub(super) fn step_of(
        &self,
        row: usize,
        terrain: Option<&Terrain<'_>>,
        wanted: Vector,
    ) -> Step {
        let prepared = self.units.prepared_kind(row);
        let step = Step::new(
            self.keep_in_bounds(row, prepared, wanted.capped(self.step_limit(row))),
            prepared.step_shift,
        );
        terrain.map_or(step, |terrain| self.along_walls(terrain, row, step))
    }

    /// A blocked unit steps aside at half speed, if that way is clear. It keeps to one side, which
    /// takes it round what blocks it; choosing afresh each time would leave it dithering.
    #[inline(always)]
    pub(super) fn walk_or_sidestep(
        &self,
        row: usize,
        plan: &Plan,
        contacts: &Contacts,
        state: &mut UnitState,
    ) -> Vector {
        state.set_blocked(contacts.blocked.ahead);
        if !contacts.blocked.ahead {
            return plan.heading.times(plan.pace);
        }
        if self.units.course(row).has(Course::SETTLES) {
            return Vector::ZERO;
        }
        let pace = tuning::SIDESTEP_PACE.of(plan.pace);
        let aside = plan.side().times(pace);
        // Without this, a unit whose way round a body bends towards it would wedge itself there.
        let back = (aside - plan.heading.times(pace)).half();
        let position = self.units.position(row);
        let map = self.units.settings.map();
        for (step, blocked) in [(aside, contacts.blocked.aside), (back, contacts.blocked.back)] {
            if !blocked && map.contains((position + step).point()) {
                return step;
            }
        }
        if shuffle(self.columns().tags[row].slot(), self.sidestep_key)
            .is_multiple_of(tuning::STUCK_TICKS)
        {
            state.set_left_handed(!plan.left_handed);
        }
        Vector::ZERO
    }

    #[inline(always)]
    pub(super) fn ends_in_reach(&self, row: usize, target: u32, step: Vector) -> bool {
        target != NOBODY && {
            let (centre, their_radius) = self.body_of(row, target);
            self.span(row, target, their_radius).includes(centre - self.units.position(row) - step)
        }
    }

    /// Holds a walker that touches a standing tree to its share of its speed.
    #[inline(always)]
    pub(super) fn among_trees(&self, row: usize, walk: Vector) -> Vector {
        if self.forest.standing() == 0 || walk == Vector::ZERO || self.units.is_flying(row) {
            return walk;
        }
        let traits = self.units.traits(row);
        let position = self.units.position(row);
        if !self.forest.reaches(Rect::around(
            position.point(),
            Fixed::from_bits(traits.radius) + self.forest.widest(),
        )) {
            return walk;
        }
        let slowed = self.speed_among_trees(self.units.speed(row));
        // A sidestep is at half speed give or take rounding, and need not look for trees that halve it.
        if walk.length_squared() > square(tuning::with_rounding_margin(slowed))
            && self.forest.touches(position, traits.radius)
        {
            walk.capped(slowed)
        } else {
            walk
        }
    }

    #[inline(always)]
    pub(super) fn speed_among_trees(&self, speed: i32) -> i32 {
        (i64::from(speed) * i64::from(self.forest.header.settings.walking_percent) / 100) as i32
    }

    /// Shortens a step so that it stays on the map, and leaps over no enemy.
    #[inline(always)]
    fn keep_in_bounds(&self, row: usize, prepared: &PreparedKind, mut step: Vector) -> Vector {
        if step.is_longer_than(prepared.traits.radius) {
            // The step is clamped first too, so that it is the path along the edge that is swept.
            step = self.stop_short(row, self.on_map(row, step));
        }
        self.on_map(row, step)
    }

    /// Shortens a long step at the first enemy in its way. One longer than the unit's radius could
    /// pass an enemy between one tick's contacts and the next.
    #[inline(never)]
    fn stop_short(&self, row: usize, step: Vector) -> Vector {
        let units = &self.units;
        let tag = self.columns().tags[row];
        let mine = self.units.prepared_kind(row);
        let (heading, length) = step.polar();
        let sweep = Sweep { from: units.position(row), step, length: length.max(1) };
        // The path is twice the step, since an enemy that is as fast may be coming the other way.
        let path = Rect::new(sweep.from.point(), (sweep.from + step + step).point())
            .grown(Fixed::from_bits(mine.traits.radius));
        let mut allowed = length;
        for other in
            units.rows_near(path, SearchMask::solid(units.settings.enemies_of(tag.faction())))
        {
            let centre = units.position(other);
            let theirs = units.traits(other);
            let in_the_way = (centre - sweep.from).dot(step) > 0
                && units.share_a_layer(row, other)
                && (mine.brushes_aside >> self.columns().tags[other].kind()) & 1 == 0;
            if let Some(free) =
                sweep.entry(centre, mine.traits.radius + theirs.radius).filter(|_| in_the_way)
            {
                let share = if units.speed(other) > theirs.radius { free / 2 } else { free };
                allowed = allowed.min(share.max(mine.traits.radius.min(theirs.radius) / 2));
            }
        }
        if allowed < length { heading.times(allowed) } else { step }
    }
}
