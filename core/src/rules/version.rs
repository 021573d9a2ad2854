//! The versions of the rules.
//!
//! A stored battle keeps its hashes for ever. So a correction that changes an outcome belongs to a
//! new version, and is named here. Other code asks for it by that name, and never compares numbers.

use crate::model::settings::Settings;

/// The version of the rules that a battle has unless it [asks](Settings::with_rules_version) for another.
pub const RULES_VERSION: u32 = 1;

/// The latest version of the rules that this release knows. New battles should ask for it.
pub const LATEST_RULES_VERSION: u32 = 2;

/// A battle's version of the rules.
#[derive(Clone, Copy)]
pub(crate) struct Version(u32);

impl Settings {
    #[inline(always)]
    pub(crate) const fn version(&self) -> Version {
        Version(self.rules_version())
    }
}

/// Declares each correction, with the first version that has it.
macro_rules! corrections {
    ($($(#[$about:meta])* $name:ident since $first:literal;)+) => {
        impl Version {
            $(
                $(#[$about])*
                #[inline(always)]
                pub(crate) const fn $name(self) -> bool {
                    self.0 >= $first
                }
            )+
        }
    };
}

corrections! {
    /// Guards and those who advance go for an attacker that they cannot see.
    guards_answer_fire since 2;
    /// They keep a target that they have lost sight of, and give it up at their leash.
    guards_have_a_leash since 2;
    /// A shooter prefers an enemy that it can hit.
    shooters_seek_a_clear_shot since 2;
    /// With friendly fire on, a shot that would hit friends is held.
    shooters_spare_friends since 2;
    /// The unarmed stay with their friends, and healers go to the wounded.
    support_stays_with_friends since 2;
    /// A choice among many enemies in reach looks at a sample of them.
    targets_are_sampled since 2;
    /// A unit passes through friends who stand in its way.
    standing_friends_give_way since 2;
    /// Two friends who wedge each other in a gap come free.
    wedged_friends_come_free since 2;
    /// A body that is cut off waits where narrower ones can get by.
    wide_bodies_wait_clear since 2;
    /// An immovable kind that cannot walk is an obstacle, and takes no part in a march.
    has_buildings since 2;
    /// Paths lead through gaps that the grid alone would miss.
    paths_find_narrow_gaps since 2;
    /// A formation puts the shortest reach in front.
    short_reach_goes_in_front since 2;
    /// Those who rout run out of range, go round walls, and leave by the map's edge.
    routers_escape since 2;
    /// Only the kinds that have units set the size of the cells.
    cells_fit_the_living since 2;
    /// A queued march that cannot be carried out in full changes nothing.
    marches_are_refused_whole since 2;
    /// A heap against the map's edge or a wall comes apart as one in the open does.
    heaps_leave_the_edge since 2;
    /// A unit that was pushed off its home stops going back if that is taken meanwhile.
    pushed_units_yield_their_home since 2;
    /// A verdict waits only for the spawns of the set-up and of the rules.
    verdicts_ignore_unscheduled_spawns since 2;
    /// Combat traits, regiments, modifiers and game values may be used, and a game sees each blow.
    has_combat since 2;
    /// The built-in commander may lead a faction.
    has_commanders since 2;
    /// Trees may stand in woods of their own from the start.
    has_woods since 2;
}
