//! Letting a unit through the friends who stand in its way.
//!
//! A friend gives way if it is idle, strikes from afar, or is too wide to go on. One that fights
//! hand to hand does not. One that is held up itself gives way only to those with a shorter reach.

use crate::base::math::{Fixed, Heading, Rect, square};
use crate::base::random::{Dice, Purpose, shuffle};
use crate::base::simd::{Ints, Simd, vectorised};
use crate::model::ids::FactionSet;
use crate::model::kinds::StoredKind;
use crate::model::limits::HAS_TACTICS;
use crate::rules::tuning;
use crate::state::units::{
    Aim, Course, Doing, SearchMask, States, Step, Tag, Tags, UnitState, Units, UnitsMut,
};

/// Who gives way in this tick. None of what it reads changes as thoughts are adopted.
pub(super) struct Traffic {
    /// A bit for each kind that gives way while it is idle.
    idle_kinds: u32,
    /// A bit for each kind that gives way while it strikes.
    striking_kinds: u32,
    /// No other faction has a unit which gives way. An extra faction here costs time, and changes no result.
    factions: FactionSet,
    pub key: u32,
}

fn strikes_from_afar(traits: &StoredKind) -> bool {
    traits.shoots() || traits.reach >= tuning::LONG_REACH_RADII * traits.radius
}

impl Traffic {
    /// Gives `None` if nobody gives way.
    #[inline(never)]
    pub(super) fn new(units: &Units<'_>, tick: u64) -> Option<Self> {
        if !units.settings.version().standing_friends_give_way() {
            return None;
        }
        let far = units.kinds().iter().map(|kind| strikes_from_afar(&kind.traits));
        let idle_kinds = !units.header.buildings.kinds;
        let mut traffic = Self {
            idle_kinds,
            striking_kinds: idle_kinds
                & far.rev().fold(0, |kinds, is_far| kinds << 1 | u32::from(is_far)),
            factions: FactionSet::NONE,
            key: Dice::keyed(units.settings.seed, tick, Purpose::Asking).roll() as u32,
        };
        traffic.factions = vectorised!(units.width, |simd| traffic.find_factions(simd, units));
        let grid = &units.header.grid;
        if units.header.uses_courses() && (!grid.uniform || units.header.big_units > 0) {
            // Any faction may have a wide body that is cut off.
            traffic.factions = FactionSet::ALL;
        }
        (!traffic.factions.is_empty()).then_some(traffic)
    }

    #[inline(always)]
    fn find_factions<S: Simd>(&self, simd: S, units: &Units<'_>) -> FactionSet {
        let mut factions = simd.splat(0);
        for first in (0..units.len()).step_by(S::LANES) {
            let states = States(simd.load(units.columns.states, first));
            let in_use = simd.counting_from(first) - units.len() as i32;
            let is_idle = in_use & states.were(Doing::Standing) & !states.are_blocked();
            if is_idle.any() || self.striking_kinds != 0 {
                let tags = Tags(simd.load(units.columns.tags, first));
                let is_stopped = states.were(Doing::Striking) | states.are_blocked();
                let gives_way = is_idle & tags.are_among(self.idle_kinds)
                    | in_use & is_stopped & tags.are_among(self.striking_kinds);
                factions = factions | simd.splat(1).shl_each(tags.factions()).only_if(gives_way);
            }
        }
        FactionSet((0..S::LANES).fold(0, |all, lane| all | factions.lane(lane) as u8))
    }

    pub(super) fn gives_way(&self, units: &Units<'_>, row: usize) -> bool {
        let state = units.columns.states[row];
        let kinds = match state.doing() {
            Doing::Standing if !state.is_blocked() => self.idle_kinds,
            Doing::Striking => self.striking_kinds,
            _ => 0,
        };
        (kinds >> units.columns.tags[row].kind()) & 1 != 0
    }

    /// Whether a unit may have to pass anybody. Most do not, and this is quick to find.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn may_concern(&self, units: &UnitsMut<'_>, row: usize) -> bool {
        let columns = &units.columns;
        let tag = columns.tags[row];
        let corner = units.settings.map().max.raw();
        let from_edge = columns.x[row]
            .min(columns.y[row])
            .min(corner.x - columns.x[row])
            .min(corner.y - columns.y[row]);
        from_edge < columns.kinds[tag.kind()].traits.radius
            || self.asks(tag, columns.states[row])
            || is_jostled(columns.states[row], columns.steps[row])
    }

    #[cfg_attr(not(small_module), inline(always))]
    fn asks(&self, tag: Tag, state: UnitState) -> bool {
        let is_its_turn =
            || shuffle(tag.slot(), self.key).is_multiple_of(tuning::THOUGHTS_PER_ASKING);
        (tag.is_slipping() || state.is_blocked() && is_its_turn()) && is_under_way(state.aim())
    }

    /// Whether a unit that is held up, or is passing already, has such a friend just ahead,
    /// and no other friend right in its way.
    #[inline]
    pub(super) fn lets_through(&self, units: &Units<'_>, row: usize) -> bool {
        let tag = units.columns.tags[row];
        let state = units.columns.states[row];
        let friends = FactionSet(!units.header.enemies[tag.faction().index()].0);
        !friends.intersection(self.factions).is_empty()
            && self.asks(tag, state)
            && state.doing() != Doing::Striking
            // One that has come to a stop must not stay inside its friend.
            && (state.is_blocked() || state.doing() != Doing::Standing)
            && self.has_one_ahead(units, row, friends)
    }

    #[inline(never)]
    fn has_one_ahead(&self, units: &Units<'_>, row: usize, friends: FactionSet) -> bool {
        let position = units.position(row);
        let radius = units.traits(row).radius;
        let facing = Heading::of_facing(units.columns.states[row].facing);
        // A unit looks at most one radius ahead for what blocks it.
        let area = Rect::around(position.point(), Fixed::from_bits(2 * radius));
        let mut is_any = false;
        for other in units.rows_near(area, SearchMask::solid(friends)) {
            let offset = units.position(other) - position;
            let ahead = facing.along(offset);
            if ahead <= 0
                || !units.share_a_layer(row, other)
                || offset.length_squared() > square(2 * radius + units.traits(other).radius)
            {
                continue;
            }
            let state = units.columns.states[other];
            let is_in_line = ahead > 2 * facing.right().along(offset).abs();
            let theirs = units.traits(other);
            let is_too_wide = theirs.radius > radius
                && units.course(other).has(Course::CUT_OFF)
                && !units.course(row).has(Course::CUT_OFF);
            let outranges = strikes_from_afar(theirs) && theirs.reach > units.traits(row).reach;
            if is_too_wide || outranges && state.is_blocked() || self.gives_way(units, other) {
                is_any = true;
            } else if is_in_line
                && !outranges
                && (state.is_blocked() || state.doing() == Doing::Striking)
            {
                // To slip on would only pile it onto that one.
                return false;
            }
        }
        is_any
    }
}

/// Whether a unit is being pushed while it has nothing to do.
#[cfg_attr(not(small_module), inline(always))]
pub(super) fn is_jostled(state: UnitState, step: Step) -> bool {
    HAS_TACTICS && state.aim() == Aim::Stand && step != Step::NONE
}

fn is_under_way(aim: Aim) -> bool {
    matches!(aim, Aim::Attack | Aim::WalkTo | Aim::Chop)
}

/// Has a unit slip through its friends until its next thought, if it still means to go on.
pub(super) fn pass(units: &mut UnitsMut<'_>, row: usize) {
    if is_under_way(units.columns.states[row].aim()) {
        units.set_slipping(row, true);
    }
}
