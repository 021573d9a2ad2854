//! Whether a shot would hit a tree or a friend.

use super::tuning;
use crate::base::math::{Angle, Bits, Fixed, Heading, ONE, Rect, Sweep, Vector, square};
use crate::model::ids::FactionSet;
use crate::model::kinds::{ShotPath, StoredKind};
use crate::model::limits::HAS_COMBAT;
use crate::state::forest::Forest;
use crate::state::units::{Aim, Course, Doing, SearchMask, Step, Units};

/// A longer line is searched a stretch at a time, so that its box stays close to it.
const STRETCH: i32 = 128 * ONE;

/// What spoils a shot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hindrance {
    Tree,
    FriendInLine,
    FriendAtImpact,
}

/// Whether a tree would stop the shot of the unit in `row` at where its target now stands.
pub(super) fn is_behind_tree(
    units: &Units<'_>,
    forest: &Forest<'_>,
    row: usize,
    target: usize,
) -> bool {
    if forest.standing() == 0 {
        return false;
    }
    let weapon = units.weapon_against(row, target);
    if weapon.path() != ShotPath::Flat || units.attacks_over_walls(row, target) {
        return false;
    }
    let from = units.position(row);
    let shot_radius = weapon.basic.shot_radius;
    let step = units.position(target) - from;
    let sweep = Sweep { from, step, length: step.polar().1.max(1) };
    let distance = sweep.length - units.traits(target).radius - shot_radius;
    forest.is_any_in_the_way(&sweep, distance, shot_radius)
}

/// Whether a shooter is so near that it can strike by hand, if a tree would stop its shot. A small
/// body under a large tree could not be hurt otherwise. A blast needs no such help.
pub(super) fn is_point_blank(units: &Units<'_>, row: usize, target: usize) -> bool {
    let traits = units.weapon_against(row, target).basic;
    let farthest = tuning::POINT_BLANK_RADII * traits.radius + units.traits(target).radius;
    units.settings.version().shooters_seek_a_clear_shot()
        && traits.shot_blast == 0
        && units.position(row).distance_squared(units.position(target)) <= square(farthest)
}

/// A shot that a unit could fire.
pub(super) struct LineOfFire<'a> {
    units: &'a Units<'a>,
    row: usize,
    target: usize,
    /// The shooter's kind, with the weapon that it takes to the target.
    traits: &'a StoredKind,
    path: ShotPath,
    friends: FactionSet,
    heading: Heading,
    sweep: Sweep,
}

impl<'a> LineOfFire<'a> {
    /// Whether shots are held for the sake of friends in this battle.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn is_minded(units: &Units<'_>) -> bool {
        units.settings.friendly_fire && units.settings.version().shooters_spare_friends()
    }

    /// The shot of the unit in `row`, at a target that is `distance` along `heading`.
    pub(super) fn new(
        units: &'a Units<'a>,
        row: usize,
        target: usize,
        heading: Heading,
        distance: i32,
    ) -> Self {
        let weapon = units.weapon_against(row, target);
        let length = distance.max(1);
        let sweep = Sweep { from: units.position(row), step: heading.times(length), length };
        let friends = units.settings.friends_of(units.columns.tags[row].faction());
        Self {
            units,
            row,
            target,
            traits: weapon.basic,
            path: weapon.path(),
            friends,
            heading,
            sweep,
        }
    }

    /// The way in which it would hit a friend, if it would.
    #[inline(never)]
    pub(super) fn danger(&self) -> Option<Hindrance> {
        let is_flat = !HAS_COMBAT || self.path == ShotPath::Flat;
        let flight = if is_flat { self.flight() } else { self.sweep.length };
        let has_blast = self.traits.shot_blast > 0;
        if is_flat && self.has_friend_within(flight, &|_| true) {
            Some(Hindrance::FriendInLine)
        } else if self.path == ShotPath::Homing && !has_blast {
            None
        } else if (has_blast || !is_flat) && self.has_friend_in_blast(flight)
            || self.has_friend_closing_in(flight)
        {
            Some(Hindrance::FriendAtImpact)
        } else {
            None
        }
    }

    /// Whether a friend in its line is a shooter with a target.
    pub(super) fn is_behind_shooter(&self) -> bool {
        let units = self.units;
        self.has_friend_within(self.flight(), &|other| {
            units.traits(other).shoots() && units.target_of(other).is_some()
        })
    }

    /// How far it flies before it meets an enemy.
    fn flight(&self) -> i32 {
        let mut flight = self.sweep.length;
        let mut start = 0;
        while start < flight {
            let area = self.sweep.area(start, flight.min(start + STRETCH));
            let area = area.grown(Fixed::from_bits(self.traits.shot_radius));
            for other in self.units.rows_near(area, SearchMask::solid(FactionSet(!self.friends.0)))
            {
                let radius = self.units.traits(other).radius + self.traits.shot_radius;
                let entry = self.sweep.entry(self.units.position(other), radius);
                let entry = entry.filter(|_| self.units.share_a_layer(other, self.target));
                flight = entry.map_or(flight, |entry| entry.min(flight));
            }
            start += STRETCH;
        }
        flight
    }

    /// Whether a friend that `counts` is in the fan of its first `flight`, or will be when it passes.
    fn has_friend_within(&self, flight: i32, counts: &dyn Fn(usize) -> bool) -> bool {
        (0..flight.max(1)).step_by(STRETCH as usize).any(|start| {
            let end = flight.min(start + STRETCH);
            let margin = self.half_width(end) + self.advance(end);
            self.any_friend_near(self.sweep.area(start, end), margin, &|other| {
                let now = self.units.position(other);
                let along = self.heading.along(now - self.sweep.from).clamp(0, flight);
                let radius = self.units.traits(other).radius + self.half_width(along);
                let stride = self.units.columns.steps[other]
                    .vector(self.units.prepared_kind(other).step_shift);
                let (way, pace) = stride.polar();
                let then = now + way.times(self.covered(pace, along));
                counts(other)
                    && !self.units.share_ranks(self.row, other)
                    && [now, then].into_iter().any(|place| {
                        self.sweep.entry(place, radius).is_some_and(|entry| entry <= flight)
                    })
            })
        })
    }

    /// Whether a friend is within its blast, or is coming that way and could be in time.
    fn has_friend_in_blast(&self, flight: i32) -> bool {
        let impact = self.sweep.at(flight);
        let blast = self.traits.shot_blast + self.half_width(flight);
        // A crew whose blast spans its whole range could never fire if it minded its like.
        let is_reckless = self.traits.shot_blast >= tuning::retreat_range(self.traits.reach);
        let own_kind = self.units.columns.tags[self.row].kind();
        let area = Rect::around(impact.point(), Fixed::ZERO);
        self.any_friend_near(area, blast + self.advance(flight), &|other| {
            let theirs = self.units.prepared_kind(other);
            let offset = impact - self.units.position(other);
            let step = self.units.columns.steps[other];
            let is_coming = step != Step::NONE && step.vector(theirs.step_shift).dot(offset) > 0;
            let advance = if is_coming { self.covered(self.units.speed(other), flight) } else { 0 };
            !(is_reckless && self.units.columns.tags[other].kind() == own_kind)
                && offset.length_squared() <= square(blast + theirs.traits.radius + advance)
        })
    }

    /// Whether a friend who is walking to a hand-to-hand fight could be at the impact in time. Its
    /// present step says little, since it turns whenever it is blocked or its target dies.
    fn has_friend_closing_in(&self, flight: i32) -> bool {
        let units = self.units;
        let impact = self.sweep.at(flight);
        let width = self.traits.shot_blast + self.half_width(flight);
        let area = Rect::around(impact.point(), Fixed::ZERO);
        self.any_friend_near(area, width + self.advance(flight), &|other| {
            let theirs = units.traits(other);
            let state = units.columns.states[other];
            let farthest = width + theirs.radius + self.covered(units.speed(other), flight);
            state.aim() == Aim::Attack
                && state.doing() != Doing::Striking
                && !theirs.shoots()
                && !units.course(other).has(Course::CUT_OFF)
                && impact.distance_squared(units.position(other)) <= square(farthest)
        })
    }

    fn any_friend_near(&self, area: Rect, margin: i32, test: &dyn Fn(usize) -> bool) -> bool {
        let area = area.grown(Fixed::from_bits(margin));
        self.units.rows_near(area, SearchMask::solid(self.friends)).any(|other| {
            other != self.row && self.units.share_a_layer(other, self.target) && test(other)
        })
    }

    /// How far from its line the shot may reach, at a distance along it.
    fn half_width(&self, distance: i32) -> i32 {
        let half_fan = (self.traits.shot_spread / 2).min(Angle::QUARTER_TURN.to_bits());
        let Vector { y: stray, .. } = Heading::of(Angle::from_bits(half_fan)).times(distance);
        self.traits.shot_radius + stray
    }

    /// How far any living unit can come while the shot flies a distance.
    fn advance(&self, distance: i32) -> i32 {
        let kinds =
            Bits(self.units.header.living_kinds).map(|kind| &self.units.columns.kinds[kind]);
        let fastest =
            kinds.map(|kind| tuning::with_rounding_margin(kind.step_limit)).fold(0, i32::max);
        self.covered(fastest, distance)
    }

    /// How far a unit at this pace comes while the shot flies a distance.
    fn covered(&self, pace: i32, distance: i32) -> i32 {
        let ticks = distance / self.traits.shot_speed;
        pace.saturating_mul(ticks).min(tuning::MOST_FRIEND_ADVANCE_RADII * self.traits.radius)
    }
}
