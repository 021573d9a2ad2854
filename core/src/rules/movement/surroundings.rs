//! What units read and write as they act.

use crate::base::math::{Vector, shift_to_fit, square};
use crate::base::random::{Dice, Purpose};
use crate::rules::victims::Victim;
use crate::rules::{kinds, tuning};
use crate::state::forest::Forest;
use crate::state::terrain::Terrain;
use crate::state::units::{Step, UnitColumns, UnitState, Units};

/// What all units read as they act.
pub(super) struct Surroundings<'a> {
    /// These lack the steps and the states, which are being written.
    pub units: Units<'a>,
    pub forest: Forest<'a>,
    pub terrain: Option<&'a Terrain<'a>>,
    pub tick: u64,
    pub sidestep_key: u32,
    pub parting: Dice,
    /// The shift of the lengths by which blocking is judged: between two small bodies, and then
    /// where either is big.
    pub contact_shifts: [u32; 2],
}

/// What a run of rows writes. It starts at a multiple of [`LEAF`](crate::base::spatial::pyramid::LEAF).
pub(super) struct MovingRows<'a> {
    pub first_row: usize,
    /// How many rows are in use. The columns have room for whole leaves.
    pub len: usize,
    pub steps: &'a mut [Step],
    pub states: &'a mut [UnitState],
    pub victims: &'a mut [u32],
    pub marks: &'a mut [u32],
}

/// The distances between centres at which a unit can strike a victim.
pub(super) struct Span {
    pub nearest: i32,
    pub farthest: i32,
    /// How far the weapon reaches beyond its minimum.
    pub depth: i32,
}

impl Span {
    #[inline(always)]
    pub(super) fn includes(&self, offset: Vector) -> bool {
        (square(self.nearest)..=square(self.farthest)).contains(&offset.length_squared())
    }
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(units: Units<'a>, forest: Forest<'a>) -> Self {
        let tick = forest.tick;
        let dice = |purpose| Dice::keyed(units.settings.seed, tick, purpose);
        Self {
            units,
            forest,
            terrain: None,
            tick,
            sidestep_key: dice(Purpose::Sidestep).roll() as u32,
            parting: dice(Purpose::Parting),
            contact_shifts: units
                .header
                .grid
                .widest
                .map(|widest| shift_to_fit(3 * widest, tuning::CONTACT_BITS)),
        }
    }

    /// The centre and radius of a unit or a tree, by its word as a [`Victim`]. Of a wall, it is
    /// the point that the unit in `row` strikes.
    #[inline(always)]
    pub(super) fn body_of(&self, row: usize, victim: u32) -> (Vector, i32) {
        match Victim::of(victim) {
            Victim::Wall(piece) => {
                let from = self.units.position(row);
                (self.terrain.map_or(from, |terrain| terrain.point_to_strike(piece, from)), 0)
            }
            Victim::Tree(slot) => (
                self.forest.columns.trees[slot].position(),
                self.forest.radius(self.forest.columns.trees[slot]),
            ),
            _ => (self.units.position(victim as usize), self.units.traits(victim as usize).radius),
        }
    }

    /// The span for a victim with this radius, which is given by its word.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn span(&self, row: usize, victim: u32, their_radius: i32) -> Span {
        let units = &self.units;
        let traits = units.traits(row);
        let contact = traits.radius + their_radius;
        if !units.has_several_ranges(row) && !units.may_move_differently(row) {
            return Span { nearest: 0, farthest: contact + traits.reach, depth: traits.reach };
        }
        let weapon = Victim::of(victim).weapon_of(units, row);
        let reach = units.modifier(row).reach_of(weapon);
        let min_reach = weapon.traits.min_reach;
        let nearest = if min_reach > 0 { contact + min_reach } else { 0 };
        Span { nearest, farthest: contact + reach, depth: reach - min_reach }
    }

    /// The longest step of a unit, walked and pushed together.
    #[inline(always)]
    pub(super) fn step_limit(&self, row: usize) -> i32 {
        if self.units.may_move_differently(row) {
            self.own_step_limit(row)
        } else {
            self.units.prepared_kind(row).step_limit
        }
    }

    /// The step limit of a unit whose speed may have changed. For a unit with no modifier it must
    /// equal its kind's limit, since a save forgets the modifiers that have ended.
    #[inline(never)]
    fn own_step_limit(&self, row: usize) -> i32 {
        let traits = self.units.traits(row);
        let thrown = kinds::thrown_speed(traits, !self.units.header.combat.throwing.is_empty());
        kinds::step_limit(self.units.speed(row).max(thrown), traits.radius)
    }

    /// Shortens a step so that it ends on the map.
    #[inline(always)]
    pub(super) fn on_map(&self, row: usize, step: Vector) -> Vector {
        let position = self.units.position(row);
        self.units.settings.map().clamp((position + step).point()).raw() - position
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> &UnitColumns<'_> {
        &self.units.columns
    }
}
