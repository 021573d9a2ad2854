//! Trees and the settings of a forest, as plain data.

use super::limits;
use crate::base::codec::{codec_as, record};
use crate::base::math::{Angle, Fixed, Period, Point, Rect, length};

record! {
    /// A kind of tree.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Species {
        pub(crate) scale: Fixed,
        pub(crate) hp: u16,
    }
}

impl Species {
    /// Trees of this base scale, with 20 health.
    pub const fn new(scale: Fixed) -> Self {
        Self { scale, hp: 20 }
    }

    /// Sets the health of each tree: at least 1.
    #[must_use]
    pub const fn with_hp(mut self, hp: u16) -> Self {
        self.hp = hp;
        self
    }

    /// Its base scale.
    pub const fn scale(&self) -> Fixed {
        self.scale
    }

    /// The health of each tree.
    pub const fn hp(&self) -> u16 {
        self.hp
    }
}

record! {
    /// A particular tree, to be planted by [`Action::Plant`](crate::Action::Plant).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Sapling {
        pub(crate) position: Point,
        pub(crate) facing: Angle,
        pub(crate) species: u8,
        pub(crate) look: u8,
        pub(crate) size_percent: u8,
    }
}

impl Sapling {
    /// A tree of the first species, the first look and the base scale. Its place is kept to 1/256 of a
    /// map unit.
    pub const fn at(position: Point) -> Self {
        Self { position, facing: Angle::ZERO, species: 0, look: 0, size_percent: 100 }
    }

    /// Sets its species, by its place in the forest's list.
    #[must_use]
    pub const fn with_species(mut self, species: u8) -> Self {
        self.species = species;
        self
    }

    /// Sets which of the [`limits::TREE_LOOKS`] it has.
    #[must_use]
    pub const fn with_look(mut self, look: u8) -> Self {
        self.look = look;
        self
    }

    /// Sets the way it faces, which is kept to 1/256 of a turn.
    #[must_use]
    pub const fn with_facing(mut self, facing: Angle) -> Self {
        self.facing = facing;
        self
    }

    /// Sets its scale as a share of its species', within [`limits::TREE_SIZE_PERCENT`].
    #[must_use]
    pub const fn with_size_percent(mut self, percent: u8) -> Self {
        self.size_percent = percent;
        self
    }
}

record! {
    /// Trees that stand in one area from the start, besides those of the [forest](ForestSettings::with_initial).
    ///
    /// They take the forest's species and its room. Woods need version 2 of the rules, and the feature `tactics`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Wood {
        pub(crate) area: Rect,
        pub(crate) trees: u32,
    }
}

impl Wood {
    /// This many trees, at seeded random places in `area`. None stands in a wall, so there may be fewer.
    pub const fn new(area: Rect, trees: u32) -> Self {
        Self { area, trees }
    }
}

/// Whether an area has its corners in order, and lies on the map.
pub(crate) fn is_on_map(area: Rect, map: Rect) -> bool {
    area.contains(area.min) && map.contains(area.min) && map.contains(area.max)
}

record! {
    /// How a forest grows and is tended. Its room is set by [`Capacity::with_trees`](crate::Capacity::with_trees)
    /// and [`with_stumps`](crate::Capacity::with_stumps).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct ForestSettings {
        pub(crate) area: Rect,
        pub(crate) initial: u32,
        pub(crate) delay_ticks: u64,
        pub(crate) grow_period: Period,
        pub(crate) grow_count: u32,
        pub(crate) check_period: Period,
        pub(crate) check_count: u32,
        pub(crate) radius: Fixed,
        pub(crate) walking_percent: u8,
        species: SpeciesList,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct SpeciesList {
    len: u8,
    all: [Species; limits::SPECIES],
}

impl SpeciesList {
    /// A list that is too long is left empty, so that building a world refuses it.
    const fn new(species: &[Species]) -> Self {
        let mut list =
            Self { len: 0, all: [Species::new(Fixed::ZERO).with_hp(0); limits::SPECIES] };
        if species.len() <= limits::SPECIES {
            list.len = species.len() as u8;
            list.all.split_at_mut(species.len()).0.copy_from_slice(species);
        }
        list
    }
}

codec_as!(SpeciesList as (u8, [Species; limits::SPECIES]), |list| (list.len, list.all), |(
    len,
    all,
)| {
    (usize::from(len) <= limits::SPECIES).then_some(SpeciesList { len, all })
});

impl ForestSettings {
    /// A forest that starts empty and grows over `area`: a tree each 1.5 ticks, with 100 checked each
    /// 3 ticks, in two species of base scales 1 and 0.8.
    pub const fn new(area: Rect) -> Self {
        Self {
            area,
            initial: 0,
            delay_ticks: 0,
            grow_period: Period::ratio(3, 2),
            grow_count: 1,
            check_period: Period::ratio(3, 1),
            check_count: 100,
            radius: length(12),
            walking_percent: 50,
            species: SpeciesList::new(&[
                Species::new(Fixed::ONE),
                Species::new(const { Fixed::lit("0.8") }),
            ]),
        }
    }

    /// Sets how many trees stand at the start.
    #[must_use]
    pub const fn with_initial(mut self, trees: u32) -> Self {
        self.initial = trees;
        self
    }

    /// Sets how many ticks pass before growth starts.
    #[must_use]
    pub const fn with_delay_ticks(mut self, ticks: u64) -> Self {
        self.delay_ticks = ticks;
        self
    }

    /// Makes `count` trees appear in each `period`, while there is room.
    #[must_use]
    pub const fn with_growth(mut self, count: u32, period: Period) -> Self {
        self.grow_count = count;
        self.grow_period = period;
        self
    }

    /// Makes the supervisor visit `count` trees in each `period`, moving the felled to the stumps.
    #[must_use]
    pub const fn with_checks(mut self, count: u32, period: Period) -> Self {
        self.check_count = count;
        self.check_period = period;
        self
    }

    /// Sets the radius of a tree whose scale is 1.
    #[must_use]
    pub const fn with_radius(mut self, radius: Fixed) -> Self {
        self.radius = radius;
        self
    }

    /// Sets the share of its speed, up to 100, that a unit keeps while it touches a standing tree.
    #[must_use]
    pub const fn with_walking_percent(mut self, percent: u8) -> Self {
        self.walking_percent = percent;
        self
    }

    /// Sets the species, of which there may be 1 to [`limits::SPECIES`]. All are equally common.
    #[must_use]
    pub const fn with_species(mut self, species: &[Species]) -> Self {
        self.species = SpeciesList::new(species);
        self
    }

    /// The time from one growth to the next.
    pub const fn grow_period(&self) -> Period {
        self.grow_period
    }

    /// The time from one of the supervisor's rounds to the next.
    pub const fn check_period(&self) -> Period {
        self.check_period
    }

    /// Where trees grow.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The species.
    #[inline]
    pub fn species(&self) -> &[Species] {
        &self.species.all[..self.species.len.into()]
    }

    /// The first setting that is out of its range, if any is.
    pub(crate) fn first_invalid(&self, map: Rect, max_trees: u32) -> Option<&'static str> {
        let is_valid =
            |species: &Species| limits::TREE_SCALE.contains(&species.scale) && species.hp > 0;
        let checks = [
            ("forest's area", is_on_map(self.area, map)),
            ("initial number of trees", self.initial <= max_trees),
            (
                "forest's period",
                limits::PERIOD.contains(&self.grow_period)
                    && limits::PERIOD.contains(&self.check_period),
            ),
            ("radius of a tree", limits::TREE_RADIUS.contains(&self.radius)),
            ("walking speed among trees", self.walking_percent <= 100),
            ("list of species", !self.species().is_empty() && self.species().iter().all(is_valid)),
        ];
        checks.into_iter().find(|(_, is_valid)| !is_valid).map(|(name, _)| name)
    }
}
