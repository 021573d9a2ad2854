//! What all observers share for one tick.

use super::bits::Writer;
use super::density::{Count, MINIMAP_SQUARES, Squares, VIEW_SQUARES};
use super::message::{Body, Head, MINIMAP, RECORD_WORDS, VERSION, WELCOME};
use super::pins::Pins;
use super::record::{Record, key, layer, layer_of};
use crate::ids::{FactionId, FactionSet, ObstacleId};
use crate::kinds::Kind;
use crate::math::{ONE, Rect, Vector};
use crate::memory::{take_mut, words_for};
use crate::units::Among;
use crate::words::Words;
use crate::world::{Capacity, Outcome, Storage, View, World};

/// The words of memory for a [`Survey`] of a world, with feeds of up to this many things.
pub const fn survey_words(capacity: &Capacity, things: usize) -> usize {
    words_for::<u32>(Pins::links(capacity.shots() as usize))
        + words_for::<u32>(Pins::links(capacity.corpses() as usize))
        + words_for::<Count>(VIEW_SQUARES)
        + things * WORDS_PER_THING
}

const WORDS_PER_THING: usize = 1 + words_for::<Record>(1);

/// A world at one tick, ready to be searched by any number of [`Feed`](super::Feed)s.
///
/// Making one indexes the shots and corpses. After that, a feed's cost follows what it sees.
pub struct Survey<'a> {
    world: View<'a>,
    shots: Pins<'a>,
    corpses: Pins<'a>,
    counts: &'a mut [Count],
    /// Each is a key above the place where the world keeps that thing.
    found: &'a mut [u64],
    records: &'a mut [Record],
}

impl<'a> Survey<'a> {
    /// `None` if `block` is shorter than [`survey_words`] for no things. It may hold anything.
    pub fn new(block: &'a mut [u64], world: &'a World<impl Storage>) -> Option<Self> {
        Self::of_view(block, world.view())
    }

    fn of_view(mut block: &'a mut [u64], world: View<'a>) -> Option<Self> {
        let (capacity, settings, shots) =
            (&world.header.capacity, &world.header.settings, world.shots());
        let things = block.len().checked_sub(survey_words(capacity, 0))? / WORDS_PER_THING;
        let graves = &world.stores.graves[..world.header.graveyard.len()];
        Some(Self {
            world,
            shots: Pins::new(
                take_mut(&mut block, Pins::links(capacity.shots() as usize)),
                settings.map(),
                shots.flights().iter().map(|flight| flight.position),
            ),
            corpses: Pins::new(
                take_mut(&mut block, Pins::links(capacity.corpses() as usize)),
                settings.map(),
                graves.iter().map(|grave| grave.corpse(settings).position.raw()),
            ),
            counts: take_mut(&mut block, VIEW_SQUARES),
            found: take_mut(&mut block, things),
            records: take_mut(&mut block, things),
        })
    }

    /// Writes the message that a mirror needs before any other: the map and the kinds, but not the seed.
    /// `None` if it does not fit, which it does in 32 KiB.
    pub fn welcome<'m>(&self, message: &'m mut [u8]) -> Option<&'m [u8]> {
        let (mut out, kinds) = (Writer::new(message), self.world.units.kinds());
        out.bits(WELCOME, 8);
        out.words(&[VERSION, self.margin() as u32, kinds.len() as u32]);
        out.words(&self.world.header.settings.with_seed(0).to_words::<RECORD_WORDS>());
        kinds.iter().for_each(|kind| out.words(&Kind(kind.traits).to_words::<RECORD_WORDS>()));
        out.finish().map(|len| &message[..len])
    }

    /// How far beyond a screen the centre of something can be, and still show on it.
    fn margin(&self) -> i32 {
        const CAPTION: i32 = 16 * ONE;
        let bodies = self.world.units.kinds().iter().map(|kind| {
            (2 * kind.traits.radius + kind.step_limit)
                .max(2 * (kind.traits.shot_radius + kind.traits.shot_speed))
        });
        bodies.fold(2 * self.world.forest.widest().to_bits(), i32::max) + CAPTION
    }

    /// Writes the message that fills a mirror's minimap. It is the same for every observer, and looks at every
    /// unit, so make it once or twice a second. It is coarser if `message` has less than 32 KiB.
    pub fn minimap<'m>(&mut self, message: &'m mut [u8]) -> Option<&'m [u8]> {
        let squares = Squares::covering(
            self.world.header.settings.map(),
            MINIMAP_SQUARES.min(message.len() / 2),
        );
        let mut out = Writer::new(message);
        out.bits(MINIMAP, 8);
        squares.write(&mut out, self.counts, self.world.units, None, None);
        out.finish().map(|len| &message[..len])
    }

    pub(super) fn write_coarse(&mut self, out: &mut Writer<'_>, area: Rect, budget_bytes: usize) {
        let map = self.world.header.settings.map();
        let squares = Squares::covering(
            Rect::new(map.clamp(area.min), map.clamp(area.max)),
            VIEW_SQUARES.min(budget_bytes / 2),
        );
        squares.write(
            out,
            self.counts,
            self.world.units,
            Some(self.world.forest),
            self.world.ground.if_any(),
        );
    }

    pub(super) fn head(&self, serial: u8) -> Head {
        Head {
            body: Body::Fresh,
            serial,
            tick: self.world.header.progress.tick,
            winners: Outcome::of(&self.world).map(|outcome| outcome.winners()),
            alive: core::array::from_fn(|faction| self.world.units.alive(FactionId(faction as u8))),
        }
    }

    pub(super) fn ticks_per_second(&self) -> u64 {
        self.world.header.settings.ticks_per_second().into()
    }

    /// The things in any of `areas`, in the order of their keys; or `None` if there are more than `most`.
    pub(super) fn gather(&mut self, areas: &[Rect], most: usize) -> Option<&mut [Record]> {
        let (View { units, forest, stores, .. }, shots) = (self.world, self.world.shots());
        let terrain = self.world.ground.terrain();
        let (room, mut len) = (most.min(self.found.len()), 0);
        for (index, &area) in areas.iter().enumerate() {
            let mut add = |key: u32, at: usize, place: Vector| {
                if area.contains(place.point())
                    && !areas[..index].iter().any(|earlier| earlier.contains(place.point()))
                {
                    *self.found[..room].get_mut(len)? = u64::from(key) << 32 | at as u64;
                    len += 1;
                }
                Some(())
            };
            for row in units.rows_in(area, Among::all(FactionSet::ALL)) {
                add(key(layer::UNITS, units.columns.tags[row].slot()), row, units.position(row))?;
            }
            for at in self.shots.near(area) {
                add(key(layer::SHOTS, shots.slot_at(at)), at, shots.flights()[at].position)?;
            }
            for at in self.corpses.near(area) {
                add(
                    key(layer::CORPSES, at as u32),
                    at,
                    stores.graves[at].corpse(units.settings).position.raw(),
                )?;
            }
            for (slot, trunk) in forest.trunks_in(area) {
                add(key(layer::TREES, slot as u32), slot, trunk.position())?;
            }
            for (id, obstacle) in terrain.near(area) {
                if !areas[..index]
                    .iter()
                    .any(|earlier| earlier.intersects(obstacle.outline().bounds()))
                {
                    *self.found[..room].get_mut(len)? =
                        u64::from(key(layer::OBSTACLES, id.0.into())) << 32 | u64::from(id.0);
                    len += 1;
                }
            }
        }
        self.found[..len].sort_unstable();
        for (record, &found) in self.records.iter_mut().zip(&self.found[..len]) {
            let (key, at) = ((found >> 32) as u32, found as u32 as usize);
            *record = match layer_of(key) {
                layer::UNITS => Record::of_unit(&units.at(at)),
                layer::SHOTS => Record::of_shot(key, &shots.at(at)?),
                layer::CORPSES => Record::of_corpse(key, &stores.graves[at].corpse(units.settings)),
                layer::TREES => Record::of_tree(key, &forest.at(at), forest.tick),
                _ => {
                    Record::of_obstacle(ObstacleId(at as u16), &terrain.get(ObstacleId(at as u16))?)
                }
            };
        }
        Some(&mut self.records[..len])
    }
}

impl core::fmt::Debug for Survey<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Survey")
            .field("tick", &self.world.header.progress.tick)
            .finish_non_exhaustive()
    }
}
