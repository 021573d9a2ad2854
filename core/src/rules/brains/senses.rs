//! What a thinking unit can find out.

use super::homes::{is_at_home, is_home_taken};
use crate::base::math::{Fixed, Rect, Vector, square};
use crate::base::random::{Dice, Purpose, shuffle};
use crate::base::spatial::NearestSearch;
use crate::model::commands::Order;
use crate::model::game_values::{GameValue, GameValues};
use crate::model::ids::{FactionSet, UnitId};
use crate::model::kinds::{Kind, StoredKind};
use crate::model::settings::Settings;
use crate::rules::line_of_fire::is_behind_tree;
use crate::rules::version::Version;
use crate::state::forest::{Forest, Posture, TreeId};
use crate::state::terrain::Terrain;
use crate::state::units::{Aim, SearchMask, Tag, Unit, Units};

/// One unit's view of the world, frozen at the start of the tick's thinking.
#[derive(Clone, Copy)]
pub struct Senses<'a> {
    pub(crate) units: &'a Units<'a>,
    pub(crate) forest: &'a Forest<'a>,
    pub(crate) terrain: Option<&'a Terrain<'a>>,
    world: &'a FrozenWorld<'a>,
    pub(crate) row: usize,
    // A thought needs these many times, so they are looked up once.
    pub(crate) tag: Tag,
    pub(crate) position: Vector,
    /// When a brain is asked, these have the unit's own speed, and the reach of its longest weapon.
    pub(crate) traits: &'a StoredKind,
    pub(crate) order: Order,
    pub(crate) enemies: FactionSet,
    pub(crate) target: Option<usize>,
    /// The squared distance to the centre of its target, if it has one.
    pub(super) target_distance_squared: u64,
    pub(super) is_target_in_reach: bool,
    pub(crate) foresight: Foresight,
    /// The enemies that the search under way may choose, unless it may choose any.
    pub(super) quarry: Option<Quarry>,
}

/// The enemies that a search may choose.
#[derive(Clone, Copy)]
pub(super) struct Quarry {
    /// A bit for each of their kinds.
    pub kinds: u32,
    pub distance: Distance,
    /// Whether it passes over those who rout.
    pub spares_routers: bool,
}

/// How far away a quarry may be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Distance {
    Any,
    /// They are outside its minimum reach, or in reach of its sidearm.
    NotTooNear,
    InReach,
}

/// What is known of the enemies round a thinker before it thinks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Foresight {
    /// A finished search for its nearest small enemy.
    pub scouted: Option<NearestSearch>,
    /// The row of a unit that a friend nearby has chosen to fight.
    pub hint: Option<usize>,
}

/// The world as every unit senses it in one tick.
pub(crate) struct FrozenWorld<'a> {
    pub units: &'a Units<'a>,
    forest: &'a Forest<'a>,
    /// This has the buildings too, which hide nothing.
    ground: Option<&'a Terrain<'a>>,
    /// This is the same, unless there have only been buildings.
    terrain: Option<&'a Terrain<'a>>,
    targeting: Dice,
    rules_memory: &'a [u32],
    game_values: &'a [GameValue],
}

impl<'a> FrozenWorld<'a> {
    pub(crate) fn new(
        units: &'a Units<'a>,
        forest: &'a Forest<'a>,
        ground: Option<&'a Terrain<'a>>,
    ) -> Self {
        let terrain = ground.filter(|ground| ground.slots() > 0);
        let targeting = Dice::keyed(units.settings.seed, forest.tick, Purpose::Targeting);
        Self { units, forest, ground, terrain, targeting, rules_memory: &[], game_values: &[] }
    }

    /// This world with what only a game's own brains read.
    pub(crate) fn with_game_data(
        self,
        rules_memory: &'a [u32],
        game_values: &'a [GameValue],
    ) -> Self {
        Self { rules_memory, game_values, ..self }
    }

    #[cfg_attr(not(small_module), inline(always))]
    #[cfg_attr(small_module, inline(never), optimize(speed))]
    pub(crate) fn senses(&'a self, row: usize) -> Senses<'a> {
        let Self { units, forest, terrain, .. } = *self;
        let tag = units.columns.tags[row];
        let mut senses = Senses {
            units,
            forest,
            terrain,
            world: self,
            row,
            tag,
            position: units.position(row),
            traits: &units.columns.kinds[tag.kind()].traits,
            order: units.columns.entries[tag.slot() as usize].order(),
            enemies: units.header.enemies[tag.faction().index()],
            target: units.target_of(row),
            target_distance_squared: 0,
            is_target_in_reach: false,
            foresight: Foresight::default(),
            quarry: None,
        };
        if let Some(target) = senses.target {
            senses.target_distance_squared = senses.distance_squared_to(target);
            senses.is_target_in_reach = senses.is_within(target, senses.traits.reach);
        }
        senses
    }
}

impl<'a> Senses<'a> {
    /// The unit that is thinking.
    #[inline]
    pub fn me(&self) -> Unit {
        self.units.at(self.row)
    }

    /// Its kind, as that was set up. [`stats`](Self::stats) has its modifiers too.
    #[inline]
    pub fn kind(&self) -> Kind {
        Kind::from_parts(self.units.traits(self.row), self.units.combat_traits(self.tag.kind()))
    }

    /// Its kind, with all of its [`Modifier`](crate::Modifier)s applied.
    pub fn stats(&self) -> Kind {
        self.units.stats_at(self.row)
    }

    /// The ticks until it can attack again. With 0 or 1, it can in this tick.
    #[inline]
    pub fn cooldown_ticks(&self) -> u16 {
        self.units.columns.states[self.row].cooldown
    }

    /// Whether either of its weapons can hurt a unit.
    pub fn can_hurt(&self, other: UnitId) -> bool {
        let units = self.units;
        units.is_armed(self.row)
            && units.row_of(other).is_some_and(|row| units.may_fight(self.row, row))
    }

    /// The memory of the game's [rules](crate::Game::rules), as they left it after the last tick.
    #[inline]
    pub fn rules_memory(&self) -> &'a [u32] {
        self.world.rules_memory
    }

    /// The game's own numbers.
    pub fn game_values(&self) -> GameValues<'a> {
        GameValues::new(self.world.game_values)
    }

    /// Whether its speed or its reach may not be those of its kind's first weapon.
    #[inline(always)]
    pub(crate) fn has_own_traits(&self) -> bool {
        self.units.may_move_differently(self.row) || self.units.has_several_ranges(self.row)
    }

    /// Its kind's traits, with its own speed and the reach of its longest weapon.
    pub(crate) fn own_traits(&self) -> StoredKind {
        let units = self.units;
        let reach = units.modifier(self.row).reach_of(units.first_weapon(self.row));
        let reach = reach.max(units.combat_traits(self.tag.kind()).sidearm.reach);
        StoredKind { speed: units.speed(self.row), reach, ..*self.traits }
    }

    /// These senses with other traits.
    pub(crate) fn with_traits(mut self, traits: &'a StoredKind) -> Self {
        self.traits = traits;
        self.is_target_in_reach = self.target.is_some_and(|row| self.is_in_reach(row));
        self
    }

    /// Its order.
    #[inline]
    pub fn order(&self) -> Order {
        self.order
    }

    /// The factions that it fights.
    #[inline]
    pub fn enemies(&self) -> FactionSet {
        self.enemies
    }

    /// All living units, itself among them, for queries of any kind.
    #[inline]
    pub fn units(&self) -> Units<'a> {
        *self.units
    }

    /// The trees and stumps.
    #[inline]
    pub fn forest(&self) -> Forest<'a> {
        *self.forest
    }

    /// The walls, gates and slow ground, if there have been any.
    #[inline]
    pub fn terrain(&self) -> Option<Terrain<'a>> {
        self.terrain.copied()
    }

    /// The tree that it is chopping, while that stands; or else the nearest in sight.
    pub fn pick_tree(&self) -> Option<TreeId> {
        let columns = &self.units.columns;
        let traits = self.traits;
        let current = (columns.states[self.row].aim() == Aim::Chop
            && self.units.wall_of(self.row).is_none())
        .then_some(columns.aims[self.row] as usize);
        let nearest = || {
            self.forest.nearest_slot(
                self.position,
                traits.radius + traits.sight() + self.forest.widest().to_bits(),
                Posture::Standing,
            )
        };
        current
            .filter(|&slot| self.forest.columns.trees[slot].is_standing())
            .or_else(nearest)
            .map(|slot| self.forest.id_at(slot))
    }

    /// Whether a tree would stop a shot at where this unit now stands.
    pub fn is_screened(&self, target: UnitId) -> bool {
        self.units
            .row_of(target)
            .is_some_and(|other| is_behind_tree(self.units, self.forest, self.row, other))
    }

    /// The battle's settings.
    #[inline]
    pub fn settings(&self) -> &'a Settings {
        self.units.settings
    }

    /// How many ticks are complete.
    pub fn tick(&self) -> u64 {
        self.forest.tick
    }

    /// A generator of this unit's own for this tick. Each call starts it afresh, so keep it for a
    /// second draw.
    pub fn dice(&self) -> Dice {
        Dice::keyed(self.settings().seed, self.tick(), Purpose::Brain).of(self.slot() as u64)
    }

    /// Whether it should [`Return`](crate::Intent::Return) to its place: it walked away or has yet to
    /// get there, or it was pushed off and the place is free again.
    pub fn is_astray(&self) -> bool {
        let units = self.units;
        if !units.columns.entries[self.slot()].has_arrived() {
            return true;
        }
        !is_at_home(units, self.row) && !is_home_taken(units, self.row, FactionSet::ALL)
    }

    #[inline(always)]
    pub(super) fn version(&self) -> Version {
        self.units.settings.version()
    }

    /// The walls and the buildings, unless it flies over them.
    fn ground(&self) -> Option<&'a Terrain<'a>> {
        self.world.ground.filter(|_| !self.units.is_flying(self.row))
    }

    /// Whether no wall or building is in its way to a place.
    pub(super) fn can_walk_to(&self, place: Vector) -> bool {
        self.ground().is_none_or(|ground| ground.can_walk(self.position, place, self.traits.radius))
    }

    /// Whether no wall or building is in its way to another unit.
    pub(super) fn has_open_way_to(&self, other: usize) -> bool {
        self.ground().is_none_or(|ground| {
            let radius = self.traits.radius;
            let (heading, distance) = (self.units.position(other) - self.position).polar();
            let left =
                distance - radius - self.units.traits(other).radius - self.reach_against(other);
            ground.can_walk(self.position, self.position + heading.times(left.max(0)), radius)
                && self.sees(other)
        })
    }

    /// The reach of the weapon that it takes to an enemy.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn reach_against(&self, enemy: usize) -> i32 {
        self.units.reach_against(self.row, enemy)
    }

    #[inline]
    pub(super) fn is_in_reach(&self, enemy: usize) -> bool {
        self.is_within(enemy, self.reach_against(enemy))
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(crate) fn is_within(&self, other: usize, gap: i32) -> bool {
        let units = self.units;
        let between_centres = gap + self.traits.radius + units.traits(other).radius;
        self.distance_squared_to(other) <= square(between_centres)
    }

    #[inline(always)]
    pub(super) fn distance_squared_to(&self, other: usize) -> u64 {
        (self.units.position(other) - self.position).length_squared()
    }

    /// The square that every body within `reach` touches.
    pub(super) fn area_in(&self, reach: i32) -> Rect {
        Rect::around(self.position.point(), Fixed::from_bits(reach + self.traits.radius))
    }

    /// Whether any big unit of these factions may be within `reach`.
    #[inline]
    pub(super) fn may_reach_big(&self, factions: FactionSet, reach: i32) -> bool {
        self.units.has_big(SearchMask::solid(factions)) && {
            let area = self.area_in(reach);
            let mut big = self.units.big_rows(SearchMask::solid(factions));
            big.next(|bounds| bounds.intersects(area)).is_some()
        }
    }

    /// A number drawn for a candidate. Of two that are otherwise equal, the lower number wins.
    #[inline(always)]
    pub(super) fn tie_breaker(&self, other: usize, key: u32) -> u32 {
        shuffle(self.units.columns.tags[other].slot(), key)
    }

    pub(super) fn tie_breaker_key(&self) -> u32 {
        self.targeting_dice().roll() as u32
    }

    #[inline]
    pub(super) fn targeting_dice(&self) -> Dice {
        self.world.targeting.of(self.slot() as u64)
    }

    #[inline]
    pub(super) fn slot(&self) -> usize {
        self.tag.slot() as usize
    }
}

impl core::fmt::Debug for Senses<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Senses")
            .field("me", &self.me())
            .field("tick", &self.tick())
            .finish_non_exhaustive()
    }
}
