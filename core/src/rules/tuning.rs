//! Every tuned constant of the rules, with its reason.
//!
//! Each of these bears on how battles come out, so none may change within a version of the rules.
//! The sizes of the index's cells, which also do, are in [`UnitGrid`](crate::state::units::UnitGrid).

use crate::base::math::{Angle, Fixed, ONE};
use crate::base::simd::Ints;
use crate::model::limits;
use crate::state::units::Condition;
use core::ops::RangeInclusive;

/// A fraction, as its numerator and its denominator.
#[derive(Clone, Copy)]
pub(crate) struct Share(i32, i32);

impl Share {
    pub(super) const WHOLE: Self = Self(1, 1);

    /// This share of a whole, rounded towards zero.
    #[inline(always)]
    pub(crate) const fn of(self, whole: i32) -> i32 {
        whole * self.0 / self.1
    }

    /// This share of each lane. No lane may be negative, and the denominator must be a power of two.
    #[inline(always)]
    pub(crate) fn of_each<I: Ints>(self, wholes: I) -> I {
        debug_assert!(self.1.count_ones() == 1);
        (wholes * self.0) >> self.1.ilog2()
    }
}

/// A length with room for rounding, since a step that is capped or turned can come out a hair over.
#[inline(always)]
pub(crate) const fn with_rounding_margin(length: i32) -> i32 {
    length + ROUNDING_MARGIN.of(length)
}

/// Does what [`with_rounding_margin`] does, in every lane.
#[inline(always)]
pub(crate) fn with_rounding_margin_each<I: Ints>(lengths: I) -> I {
    lengths + ROUNDING_MARGIN.of_each(lengths)
}

const ROUNDING_MARGIN: Share = Share(1, 1024);

// Crowds

/// Two bodies may overlap with no push by the smaller radius shifted right this far, which is a
/// sixteenth of it. Without that slop a crowd would never come to rest.
pub(super) const SLOP_SHIFT: u32 = 4;

/// How far bodies of these radii may overlap with no push.
#[inline(always)]
pub(super) fn slop(radius: i32, other_radius: i32) -> i32 {
    radius.min(other_radius) >> SLOP_SHIFT
}

/// This much of an overlap is undone in a tick. To undo all of it would make a crowd jitter.
pub(super) const OVERLAP_UNDONE: Share = Share(1, 2);
/// A unit can be pushed this much of its radius in a tick, even if it is slower or cannot walk.
pub(super) const LEAST_STEP_LIMIT: Share = Share(1, 8);
/// A body this many times as heavy as another walks on as though that were not there.
pub(super) const OVERBEARING_MASS: i64 = 8;
/// Two bodies in an exact line are also pushed sideways once they are nearer than this much of
/// their contact distance. A file squeezed along an edge of the map would never buckle otherwise.
pub(super) const BUCKLING_DISTANCE: Share = Share(3, 4);
/// The sideways part of such a push is this much of the distance between them.
pub(super) const BUCKLING_SKEW: Share = Share(1, 4);
/// The sideways part is at least this much of their contact distance, so that two on one spot part as well.
pub(super) const LEAST_BUCKLING_SKEW: Share = Share(1, 16);
/// A buried unit keeps one direction for this many ticks, which is long enough to leave a heap.
pub(super) const WANDER_TICKS: u64 = 32;

// Walking

/// Blocking is judged on lengths that are shifted right until three of the widest radius fit in
/// this many bits, so that the test fits in 16-bit lanes.
pub(super) const CONTACT_BITS: u32 = 11;
/// Headings have this many fractional bits in that test.
pub(super) const CONTACT_HEADING_BITS: u32 = 12;
/// A blocked unit steps aside at this much of its pace, so that it does not overshoot a gap.
pub(super) const SIDESTEP_PACE: Share = Share(1, 2);
/// A walker looks aside only as far as it looks ahead shifted right by this, so that it can scrape along
/// a row of bodies.
pub(super) const SIDESTEP_LOOK_SHIFT: u32 = 2;
/// A unit with every way blocked tries its other side after this many ticks, on average.
pub(super) const STUCK_TICKS: u32 = 128;
/// A unit backs away at this much of its speed, so that an equal can catch it.
pub(super) const RETREAT_PACE: Share = Share(1, 2);
/// An attacker stops this much of its reach inside it, so that rounding or a nudge does not take
/// it out again.
pub(super) const REACH_MARGIN: Share = Share(1, 2);
/// An attacker's margin is at most this much of its radius, so that a shooter keeps its distance.
pub(super) const MOST_REACH_MARGIN: Share = Share(1, 4);
/// A unit is at its place within this distance, beyond what its steps round away.
pub(super) const ARRIVAL_DISTANCE: i32 = ONE / 64;

// Walls. Each depth is a share of the body's radius. A body is put down and slides less deep than
// a step may end, and a step ends less deep than a line may graze, so that each passes the next.

/// A slide moves a body out of any wall that it is deeper in than this.
pub(super) const SLIDING_DEPTH: Share = Share(1, 64);
/// A body is put down no deeper than this.
pub(super) const PLACING_DEPTH: Share = Share(1, 32);
/// A step ends no deeper than this.
pub(super) const STEPPING_DEPTH: Share = Share(1, 16);
/// A line can be walked if it grazes no deeper than this.
pub(super) const GRAZING_DEPTH: Share = Share(1, 8);
/// A step longer than this much of the radius could cross a wall and end clear of it, so it is swept.
pub(super) const LONG_STEP: Share = Share(3, 4);
/// A slide moves a body out of this many walls in turn, which is enough for a corner.
pub(super) const SLIDING_TRIES: u32 = 3;
/// A path's meeting with a wall is found to within this distance.
pub(super) const WALL_PRECISION: i32 = ONE / 16;
/// This many free places are tried for one on the same side of the walls, before any will do.
pub(super) const FREE_PLACE_TRIES: usize = 128;
/// Each ring of places that is tried is this much wider than the last, so the search is short
/// on any map.
pub(super) const RING_GROWTH: Share = Share(1, 4);
/// The first ring is this much of the body's radius away, so that the body is moved little.
pub(super) const FIRST_RING: Share = Share(1, 2);
/// A ring has this many places, which are then about as far apart as the rings are.
pub(super) const PLACES_PER_RING: u32 = 16;
/// A sidestep comes to nothing if a wall would leave it under the square of its length divided by
/// this, so that a unit in a corner can rest.
pub(super) const LEAST_SLIDE_DIVISOR: u64 = 4;

// Paths

/// Within this many cells of its destination, a unit does not go round slow ground.
pub(super) const CLOSE_CELLS: i32 = 4;
/// A flow field serves any destination within this many cells of its own, so that a crowd shares one.
pub(super) const SHARED_CELLS: i32 = 12;
/// A field also serves a destination within this much of a unit's distance from it, since from afar
/// the ways to both are alike.
pub(super) const SHARED_DISTANCE: Share = Share(1, 2);
/// A field that leads to a faction is built again once it is this old, since those units move.
pub(super) const FIELD_REFRESH_TICKS: u32 = 60;
/// A field may be replaced after this many think periods in which no unit has followed it.
pub(super) const FIELD_IDLE_PERIODS: u32 = 2;
/// A tick spends at least this much work on fields, counted in cells, so that a small map's are
/// ready at once.
pub(super) const LEAST_FIELD_WORK: usize = 2048;
/// On a larger map, a tick's work is the number of cells divided by this, so that a field takes as
/// many ticks on any map.
pub(super) const FIELD_WORK_DIVISOR: usize = 2;
/// A cell counts as this much work when it is swept, published, or linked in the open.
pub(super) const CELL_WORK: usize = 2;
/// A cell counts as this much work when it is linked near an obstacle, which takes searches.
pub(super) const WALLED_CELL_WORK: usize = 32;
/// Slow ground within this much of a cell's side of its centre slows the cell, which covers its corners.
pub(super) const SLOW_GROUND_REACH: Share = Share(3, 4);
/// At a dead end, a unit goes this much of a cell's side from the cell's centre, and so stays in it.
pub(super) const DEAD_END_REACH: Share = Share(7, 16);
/// For a unit with no way to its destination, coming one cell nearer is worth a walk of this many.
pub(super) const NEARNESS_WORTH: u32 = 16;
/// A distance that falls by less than a cell divided by this is not worth another sweep.
pub(super) const NOTABLE_GAIN_DIVISOR: u32 = 16;
/// A waypoint is at most this many cells ahead, which bounds the lines that are tried.
pub(super) const MOST_CELLS_AHEAD: usize = 8;
/// A waypoint may be reached by a line with only this much of the radius clear, since the body
/// slides round the corner.
pub(super) const CORNER_CLEARANCE: Share = Share(1, 2);
/// A unit that is jammed in a gap keeps its body solid in this many thoughts out of 16. In the
/// others it slips through friends, so that two crowds that meet there cannot lock.
pub(super) const SOLID_THOUGHTS_IN_16: u32 = 4;

/// A unit that a friend has wedged against a wall slips in this many thoughts out of 16. More often,
/// and a crowd that waits at a full gap would pile up there.
pub(super) const UNWEDGING_THOUGHTS_IN_16: u32 = 2;
/// A wall wedges a body that is within this much of its radius of it.
pub(super) const WEDGING_GAP: Share = Share(1, 4);
/// A unit that is cut off and blocked looks for settled units ahead in this many thoughts out of
/// 16, so that a crowd spreads along a wall before it stops.
pub(super) const SETTLING_THOUGHTS_IN_16: u32 = 1;
/// A unit looks for settled ones within this many of its radii.
pub(super) const SETTLING_RADII: i32 = 2;

// Narrow gaps. Each distance is so many cells, and so many of the body's radii besides.

/// The grid may miss a gap that is less than this many cells wider than the body.
pub(super) const NARROW_GAP_CELLS: Share = Share(3, 2);
/// A cell stands for a place up to this much of its side from its centre, which covers its corners.
pub(super) const ANCHOR_CELLS: Share = Share(3, 4);
/// A cell is tight within this many radii of a narrow gap, beyond [`NARROW_GAP_CELLS`].
pub(super) const TIGHT_RADII: i32 = 2;
/// A route may bulge this many radii beyond half a cell, which takes it round the end of a wall.
pub(super) const ROUTE_BULGE_RADII: i32 = 3;
/// A link may be this many radii and half a cell longer than a straight one. A longer one would
/// pass through other cells, which might lead back to it.
pub(super) const LINK_DETOUR_RADII: i32 = 2;
/// A route keeps this much of the radius clear of corners, which is half of what the narrowest
/// promised gap has to spare on each side.
pub(super) const ROUTE_MARGIN: Share = Share(1, 8);
/// A place looks at this many of the nearest obstacles for gaps, which bounds the work.
pub(super) const MOST_NEAR_OBSTACLES: usize = 12;
/// A door or a bend takes at most this many obstacles. More round one cell may be a maze.
pub(super) const MOST_PLAIN_OBSTACLES: usize = 4;
/// A route is chosen from among this many places, for the same reason.
pub(super) const MOST_ROUTE_PLACES: usize = 40;
/// A quarter turn round an obstacle takes at most this many straight pieces.
pub(super) const MOST_PIECES_PER_QUARTER: u32 = 24;
/// A unit seeks a route to the anchor this many ahead, so that it does not turn back to a nearer one.
pub(super) const ANCHORS_AHEAD: usize = 4;
/// A tight cell counts as this much work when it is linked.
pub(super) const TIGHT_CELL_WORK: usize = 256;
/// A body leaves room for those that are at most this much of its width.
pub(super) const NARROWER_BODY: Share = Share(7, 8);
/// That room is this many of their radii, so that two can pass.
pub(super) const WAITING_ROOM_RADII: i32 = 5;
/// A body looks this many cells ahead for the end of its way.
pub(super) const MOST_CELLS_TO_DEAD_END: usize = 64;

// Buildings

/// A lone building is at most this many of the narrowest walker's radii, so a sidestep soon rounds it.
pub(super) const LONE_BUILDING_RADII: i32 = 8;
/// It also has this many of the widest walker's radii free all round.
pub(super) const LONE_BUILDING_ROOM_RADII: i32 = 4;

// Traffic

/// A kind strikes from afar if it shoots, or if it reaches this many of its radii.
pub(super) const LONG_REACH_RADII: i32 = 4;
/// A blocked unit asks its way through in one thought out of this many, since that takes a search.
pub(super) const THOUGHTS_PER_ASKING: u32 = 6;

/// A unit against the map's edge is squeezed out once a friend is within this much of their contact distance.
pub(super) const SQUEEZED_DISTANCE: Share = Share(7, 8);
/// It leaves in a fan this many degrees wide, so that those who leave do not make a new heap.
pub(super) const LEAVING_FAN_DEGREES: u32 = 80;
/// It leaves only for empty ground, which it looks for at these distances, in its radii.
pub(super) const ROOM_SEEKING_RADII: [i32; 4] = [12, 24, 36, 48];
/// It walks at most this many of its radii between thoughts, so that it stops close to the crowd.
pub(super) const MOST_LEAVING_RADII: i32 = 4;

// Formations

/// Places are this many of the widest radius apart by default, which leaves a little air.
pub(super) const FORMATION_SPACING: Share = Share(11, 5);
/// A formation marches this much under the speed of its slowest, so that even those can catch up.
pub(super) const MARCHING_SLACK: Share = Share(1, 32);
/// A formation slows by this much while it takes its shape.
pub(super) const FORMING_SLACK: Share = Share(1, 4);
/// A formation counts as taking its shape while more than one in this many is out of line.
pub(super) const WALKERS_PER_STRAGGLER: u32 = 32;
/// A member is out of line beyond its radius and this many of its steps.
pub(super) const STRAGGLING_STEPS: i32 = 2;
/// Ranks close over the dead once in this many think periods, since that means a sort.
pub(super) const PERIODS_PER_CLOSING: u64 = 4;
/// A line has this many times fewer ranks than a square of as many units.
pub(super) const LINE_FLATTENING: u32 = 5;
/// A column has this many times fewer files than that square.
pub(super) const COLUMN_NARROWING: u32 = 3;
/// A ring has this many times fewer circles than that square has ranks, which leaves its middle empty.
pub(super) const RING_THINNING: u32 = 4;

// Regiments

/// A regiment that forms as it stands has its places at most this many of the widest radius apart.
pub(super) const WIDEST_SPACING_RADII: u64 = 6;
/// A file takes a member from another only if that is longer by more than this, so that few cross over.
pub(super) const UNEVEN_RANKS: usize = 2;
/// A regiment routs once more than this share of its members have no morale left.
pub(super) const ROUTING_SHARE: Share = Share(1, 2);
/// It has ranks only while more than this share of its members do not rout.
pub(super) const STANDING_SHARE: Share = Share(1, 2);
/// It forms again once more than this share do, so that it does not dissolve again at once.
pub(super) const REFORMING_SHARE: Share = Share(2, 3);
/// It stops once one member is fighting in front for each so many files.
pub(super) const FILES_PER_LOCKING: u32 = 3;
/// It is outflanked when those who fight on its flanks and rear would fill this much of one side, were it square.
pub(super) const OUTFLANKED_SHARE: Share = Share(1, 3);
/// That brings each member this much fear in each tick.
pub(super) const OUTFLANKED_FEAR_PER_TICK: u32 = Condition::POINT / 4;
/// Its places go to its members once those are this many spacings off, on the whole.
pub(super) const DRIFTING_SPACINGS: i32 = 2;
/// As it wheels, its corners move at this much of their speed, which leaves some for going on.
pub(super) const WHEELING_ARC: Share = Share(2, 3);
/// It goes on at this much of its pace while it wheels.
pub(super) const WHEELING_PACE: Share = Share(1, 2);
/// It does not go on while it has more than this left to wheel.
pub(super) const WHEELING_ON_THE_SPOT: Angle = Angle::degrees(30);
/// It sidesteps for at most this many halves of its longer side. Beyond that, two quarter turns take less time.
pub(super) const SIDESTEP_HALF_SIDES: i32 = 5;
/// This much of each wing needs a clear way. The rest may brush a wall, so that a regiment can fill a pass.
pub(super) const CLEAR_WING: Share = Share(3, 4);
/// Shooters stop at this much of the distance from which all could fire, so that a step back does not save their target.
pub(super) const SHOOTING_DISTANCE: Share = Share(7, 8);

// Momentum

/// A blow ends a charge only at more than this much of the unit's speed.
pub(super) const CHARGING_PACE: Share = Share(3, 4);
/// A unit throws others, and rides on, at more than this much of its speed.
pub(super) const RUNNING_PACE: Share = Share(2, 5);
/// It loses this much of its full speed for each body that it throws, besides what that body's mass takes.
/// So depth stops even the heaviest.
pub(super) const THROWING_LOSS: Share = Share(1, 14);
/// A unit that presses on a body ahead loses this much of its speed in a tick, and so stops within a step or two.
pub(super) const BUMPING_LOSS: Share = Share(1, 2);
/// A blocked unit steps aside only at less than this much of its speed.
pub(super) const SWERVING_PACE: Share = Share(1, 16);
/// A thrown unit is down for at least this many ticks, which lets the rider pass.
pub(super) const LEAST_TICKS_DOWN: i32 = 20;
/// A body that is struck off centre flies this many times as far aside as a ball would, which clears a lane.
pub(super) const GLANCING: i32 = 3;
/// A rider pulls out of a melee after about this many seconds.
pub(super) const MELEE_SECONDS: u32 = 3;
/// It then goes this much of the distance that it needs to reach its speed, since its enemy follows.
pub(super) const RUN_UP_MARGIN: Share = Share(3, 2);
/// No run-up is longer than this, which keeps its sums in range.
pub(super) const LONGEST_RUN_UP: i32 = 4096 * ONE;

/// How far a thrown body flies in a tick. It leaps nobody, and its steps keep their precision.
pub(super) fn thrown_pace(radius: i32) -> i32 {
    Share(3, 4).of(radius).min(15 * ONE / 2)
}

// Sieges

/// A unit weighs a walk against breaking a piece of wall as though so many like it did that together.
pub(super) const BREACHING_CREW: i64 = 4;
/// It looks for a breach through at most this many walls in turn.
pub(super) const MOST_WALLS_IN_THE_WAY: u32 = 3;
/// Friends let a unit through to a wall if it breaks walls this many times as fast as some kind does.
pub(super) const SIEGE_ENGINE_GAIN: i32 = 2;
/// Such a unit stops to widen a narrow breach that is this near.
pub(super) const WIDENING_RANGE: Fixed = Fixed::lit("200");
/// A place this far from a wall's face is in sight of it, and a shot that ends there has hit it.
pub(super) const WALL_FACE_GAP: i32 = ONE / 4;
/// A blast damages at most this many obstacles, which bounds the work.
pub(super) const MOST_PIECES_PER_BLAST: usize = 64;

// Choosing targets

/// A unit keeps its target unless the square of another's distance is less by one part in this
/// many. Asking for a clear gain spares most of a search across open ground.
pub(super) const TARGET_GAIN_DIVISOR: u64 = 64;
/// When a wall hides its first choice, a unit tries every enemy within this many of its radii.
pub(super) const HIDDEN_TARGET_RADII: i32 = 6;
/// Failing those, a unit glances at a place this much of its range away, and as far round that.
pub(super) const GLANCE_DISTANCE: Share = Share(1, 2);

/// A shooter with this reach backs away from an enemy that is this near.
pub(super) const fn retreat_range(reach: i32) -> i32 {
    reach / 2
}

/// A choice among more enemies than it can look at takes the best of this many.
pub(super) const SAMPLED_TARGETS: u32 = 3;
/// A shooter with no clear shot tries this many other enemies in a thought.
pub(super) const OTHER_TARGETS: usize = 4;

/// A wind-up goes on while its target is within this much of the distance at which it could start,
/// so that a step or a nudge does not spoil it.
pub(super) const WINDUP_LEEWAY: Share = Share(3, 2);

// Guards

/// An attack alarms the friends within this much of its victim's sight.
pub(super) const ALARM_DISTANCE: Share = Share(1, 2);
/// That distance is kept within so many of the victim's radii, which bounds the work.
pub(super) const ALARM_RADII: RangeInclusive<i32> = 6..=24;
/// A shooter is worth a long chase if it backs away at no more than this much of the chaser's speed.
pub(super) const CATCHABLE_PACE: Share = Share(3, 4);
/// Such a shooter is caught within this many times its reach.
pub(super) const CATCHING_REACHES: i32 = 3;
/// A unit that has given up a chase must gain this much of its sight on its way before the next.
/// Nothing can then keep it from its goal.
pub(super) const PROGRESS_BETWEEN_CHASES: Share = Share(1, 2);

// Support

/// An unarmed unit is with its friends when an armed one is within this many of its radii.
pub(super) const COMPANY_RADII: i32 = 8;
/// It looks at this many units, spread over the battle, for a friend to go to.
pub(super) const SAMPLED_FRIENDS: usize = 64;

// Shots

/// A shot flies at most this many times the reach, so that a target that runs away can be led.
pub(crate) const MOST_SHOT_RANGE: Share = Share(3, 2);
/// A shot that arcs or homes flies at most three times its shooter's radius and reach, and the widest
/// radius more. So it gets to the centre of any target, and one that cannot catch up ends.
pub(crate) const fn longest_flight(reach: i32) -> i32 {
    3 * reach + limits::RADIUS.end().to_bits()
}
/// A shot's range ends this much of its target's radius short of the centre, which is sure to hit.
pub(super) const AIMING_SHORTFALL: Share = Share(1, 2);
/// The point to lead a target by is refined this many times, by when it hardly moves.
pub(super) const LEADING_ROUNDS: u32 = 3;

/// A target is at point-blank range when its edge is within this many of the shooter's radii of the
/// shooter's centre. A walker can always come so near.
pub(super) const POINT_BLANK_RADII: i32 = 2;
/// A friend that is on the move is taken to come at most this many of the shooter's radii before
/// the shot lands, which bounds the search.
pub(super) const MOST_FRIEND_ADVANCE_RADII: i32 = 32;
/// A shooter that looks for a way past its friends keeps to one side for this many ticks.
pub(super) const FLANKING_TICKS: u64 = 128;

// Morale

/// A friend's death nearby brings this much fear.
pub(super) const LOSS_FEAR: u32 = 5 * Condition::POINT;
/// A blow in the flank brings this much fear.
pub(super) const FLANK_FEAR: u32 = 4 * Condition::POINT;
/// A blow in the rear brings this much fear.
pub(super) const REAR_FEAR: u32 = 10 * Condition::POINT;
/// Each friend that flees nearby brings this much fear in each tick.
pub(super) const PANIC_FEAR_PER_TICK: u32 = Condition::POINT / 4;
/// A death is felt within this many radii of the unit that falls.
pub(super) const LOSS_RADII: i32 = 12;
/// Panic is felt within this many radii of the unit that flees.
pub(super) const PANIC_RADII: i32 = 6;
/// The front and the rear each span 60 degrees to either side. This is that angle's cosine, at the
/// scale of a heading.
pub(super) const FLANK_COSINE: i32 = 0x4000;
/// Fear grows to this much of the breaking point and no further, so that rallying takes bounded time.
pub(super) const MOST_FEAR: Share = Share(3, 2);
/// A unit rallies once its fear is down to this much of the breaking point, so that it does not
/// break again at once.
pub(super) const RALLYING_FEAR: Share = Share(1, 2);
/// A unit feels safe with no enemy within this much of its sight.
pub(super) const SAFE_DISTANCE: Share = Share(1, 2);
/// From version 2, it must also be this many of its radii beyond the nearest enemy's reach.
pub(super) const SAFE_MARGIN_RADII: i32 = 4;
/// A unit flees towards a point this many think periods away, so that it never stops between thoughts.
pub(super) const FLEEING_PERIODS: i32 = 2;

// Forests

/// A seed that falls in a wall this many times is lost.
pub(super) const SOWING_TRIES: u32 = 16;
/// A tree grows no nearer to a wall than this much of the widest tree's radius.
pub(super) const SOWING_CLEARANCE: Share = Share(1, 2);

// The commander

/// A squad keeps its march while the goal that it should have lies within this length of the one that it has,
/// or within this share of the way there. Each new order makes it form up afresh.
pub(super) const GOAL_SLACK: i32 = 80 * ONE;
pub(super) const GOAL_SLACK_SHARE: Share = Share(1, 4);
/// A kind that strikes from farther off than this belongs behind the line, with those who shoot.
pub(super) const LONGEST_MELEE_REACH: i32 = 100 * ONE;
/// A squad that is this much faster than the main body can get round a flank in time.
pub(super) const WING_SPEED_GAIN: Share = Share(1, 3);
/// An enemy that closes at this share of its speed is attacking, and can be waited for.
pub(super) const APPROACHING_PACE: Share = Share(1, 3);
/// Lines this close are about to be locked, so the wings can set off.
pub(super) const JOINED_GAP: i32 = 100 * ONE;
/// The line meets an enemy that is this close, so that all of it fights at once.
pub(super) const CHARGING_GAP: i32 = 200 * ONE;
/// Shooters leave their places once an enemy is within this share of their reach. Until then they fire as they stand.
pub(super) const OPENING_RANGE: Share = Share(2, 3);
/// This is added to the way to each enemy squad, so that nearness does not outweigh the odds.
pub(super) const PREY_NEARNESS: i32 = 500 * ONE;
/// A wing keeps this far from the end of either line. Any nearer, it would draw the enemy's charge on itself.
pub(super) const WING_BERTH: i32 = 450 * ONE;
/// It waits this far behind the line, for the same reason.
pub(super) const WING_SETBACK: i32 = 400 * ONE;
/// It turns in once its prey is less than this far ahead.
pub(super) const WING_TURNING_LEAD: i32 = 300 * ONE;
/// It charges its prey from this close.
pub(super) const POUNCING_GAP: i32 = 80 * ONE;
/// With any enemy this close it cannot get away, and fights.
pub(super) const CAUGHT_GAP: i32 = 30 * ONE;
/// In fog, it waits this long before it goes to search. After that, it picks a new place to search this often.
pub(super) const SEARCH_SECONDS: u64 = 40;
