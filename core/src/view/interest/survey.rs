//! What all observers share for one tick.

use super::bits::Writer;
use super::cell_index::CellIndex;
use super::density::{CoarseGrid, Count, MINIMAP_SQUARES, VIEW_SQUARES};
use super::message::{Body, Head, MINIMAP, RECORD_WORDS, VERSION, WELCOME};
use super::record::{Record, key, layer, layer_of};
use crate::base::codec::Codec;
use crate::base::math::{ONE, Rect, Vector};
use crate::base::memory::{take_mut, words_for};
use crate::model::ids::{FactionId, FactionSet, KindId, ObstacleId};
use crate::state::block::WorldRef;
use crate::state::capacity::Capacity;
use crate::state::units::{SearchMask, Vision};
use crate::view::scene::shot_margin;
use crate::world::{Outcome, Storage, World};

/// The words of memory for a [`Survey`] of a world, with feeds of up to this many things.
pub const fn survey_words(capacity: &Capacity, things: usize) -> usize {
    words_for::<u32>(CellIndex::links(capacity.shots() as usize))
        + words_for::<u32>(CellIndex::links(capacity.corpses() as usize))
        + words_for::<Count>(VIEW_SQUARES)
        + things * WORDS_PER_THING
}

const WORDS_PER_THING: usize = 1 + words_for::<Record>(1);

/// A world at one tick, ready to be searched by any number of [`Feed`](super::Feed)s.
///
/// Making one indexes the shots and corpses. After that, a feed's cost follows what it sees.
pub struct Survey<'a> {
    world: WorldRef<'a>,
    shots: CellIndex<'a>,
    corpses: CellIndex<'a>,
    counts: &'a mut [Count],
    /// Each entry has a thing's key in its high half, and its index in the world in its low half.
    found: &'a mut [u64],
    records: &'a mut [Record],
}

impl<'a> Survey<'a> {
    /// Surveys a world. `block` may hold anything. Returns `None` if it is shorter than
    /// [`survey_words`] for no things.
    pub fn new(block: &'a mut [u64], world: &'a World<impl Storage>) -> Option<Self> {
        Self::of_view(block, world.view())
    }

    fn of_view(mut block: &'a mut [u64], world: WorldRef<'a>) -> Option<Self> {
        let capacity = &world.header.capacity;
        let settings = &world.header.settings;
        let shots = world.shots();
        let things = block.len().checked_sub(survey_words(capacity, 0))? / WORDS_PER_THING;
        let corpses = &world.other.corpses[..world.header.corpse_ring.len()];
        Some(Self {
            world,
            shots: CellIndex::new(
                take_mut(&mut block, CellIndex::links(capacity.shots() as usize)),
                settings.map(),
                shots.shots().iter().map(|flight| flight.position),
            ),
            corpses: CellIndex::new(
                take_mut(&mut block, CellIndex::links(capacity.corpses() as usize)),
                settings.map(),
                corpses.iter().map(|corpse| corpse.unpack(settings).position.raw()),
            ),
            counts: take_mut(&mut block, VIEW_SQUARES),
            found: take_mut(&mut block, things),
            records: take_mut(&mut block, things),
        })
    }

    /// Writes the message that a mirror needs before any other: the map and the kinds, but not the
    /// seed. Returns `None` if `message` is too short; 64 KiB is always enough, and so is 32 if no kind has combat traits.
    pub fn welcome<'m>(&self, message: &'m mut [u8]) -> Option<&'m [u8]> {
        let mut out = Writer::new(message);
        let kinds = self.world.units.kinds();
        out.bits(WELCOME, 8);
        out.words(&[VERSION, self.margin() as u32, kinds.len() as u32]);
        out.words(&self.world.header.settings.with_seed(0).to_words::<RECORD_WORDS>());
        for kind in (0..kinds.len() as u8).filter_map(|id| self.world.units.kind(KindId(id))) {
            out.words(&kind.to_words::<RECORD_WORDS>());
        }
        out.finish().map(|len| &message[..len])
    }

    /// Returns how far beyond a screen a thing's centre can be while the thing still shows.
    fn margin(&self) -> i32 {
        const CAPTION: i32 = 16 * ONE;
        let bodies =
            self.world.units.kinds().iter().map(|kind| 2 * kind.traits.radius + kind.step_limit);
        let trees = 2 * self.world.forest.widest().to_bits();
        bodies.fold(trees.max(shot_margin(&self.world.units)), i32::max) + CAPTION
    }

    /// Writes the message that fills a mirror's minimap with what `seen_by` sees, or with
    /// everything. It visits every unit, so make it once or twice a second and share it. The map is
    /// coarser if `message` is under 32 KiB.
    pub fn minimap<'m>(
        &mut self,
        seen_by: Option<FactionId>,
        message: &'m mut [u8],
    ) -> Option<&'m [u8]> {
        let vision = self.vision(seen_by);
        let squares = CoarseGrid::covering(
            self.world.header.settings.map(),
            MINIMAP_SQUARES.min(message.len() / 2),
        );
        let mut out = Writer::new(message);
        out.bits(MINIMAP, 8);
        squares.write(&mut out, self.counts, self.world.units, None, None, vision);
        out.finish().map(|len| &message[..len])
    }

    fn vision(&self, seen_by: Option<FactionId>) -> Option<Vision<'a>> {
        seen_by.map(|faction| Vision::new(self.world.units, faction))
    }

    fn squares(&self, area: Rect, most: usize) -> CoarseGrid {
        let map = self.world.header.settings.map();
        CoarseGrid::covering(
            Rect::new(map.clamp(area.min), map.clamp(area.max)),
            VIEW_SQUARES.min(most),
        )
    }

    pub(super) fn write_coarse(
        &mut self,
        out: &mut Writer<'_>,
        area: Rect,
        budget_bytes: usize,
        seen_by: Option<FactionId>,
    ) {
        let squares = self.squares(area, budget_bytes / 2);
        let vision = self.vision(seen_by);
        let world = &self.world;
        squares.write(
            out,
            self.counts,
            world.units,
            Some(world.forest),
            world.terrain.if_any(),
            vision,
        );
    }

    pub(super) fn write_fog(
        &mut self,
        out: &mut Writer<'_>,
        area: Rect,
        budget_bytes: usize,
        faction: FactionId,
    ) {
        self.squares(area, budget_bytes / 8).write_fog(
            out,
            bytemuck::cast_slice_mut(self.counts),
            Vision::new(self.world.units, faction),
        );
    }

    pub(super) fn head(&self, serial: u8, seen_by: Option<FactionId>) -> Head {
        let units = self.world.units;
        let settings = self.world.units.settings;
        let hidden = seen_by.map_or(FactionSet::NONE, |faction| {
            FactionSet(settings.factions().0 & !settings.friends_of(faction).0)
        });
        Head {
            body: Body::Fresh,
            serial,
            tick: self.world.header.progress.tick,
            winners: Outcome::of(&self.world).map(|outcome| outcome.winners()),
            hidden,
            alive: core::array::from_fn(|faction| FactionId(faction as u8))
                .map(|faction| if hidden.contains(faction) { 0 } else { units.alive(faction) }),
        }
    }

    pub(super) fn ticks_per_second(&self) -> u64 {
        self.world.header.settings.ticks_per_second().into()
    }

    /// Collects the visible things in any of `areas`, sorted by key. Returns `None` if there are
    /// more than `most`.
    pub(super) fn gather(
        &mut self,
        areas: &[Rect],
        most: usize,
        seen_by: Option<FactionId>,
    ) -> Option<&mut [Record]> {
        let WorldRef { units, forest, other, .. } = self.world;
        let shots = self.world.shots();
        let terrain = self.world.terrain.read();
        let victories = self.world.victories();
        let mut vision = self.vision(seen_by);
        let told = vision.map_or(FactionSet::ALL, |vision| vision.friends);
        let room = most.min(self.found.len());
        let mut len = 0;
        let mut keep = |key: u32, at: usize| {
            *self.found[..room].get_mut(len)? = u64::from(key) << 32 | at as u64;
            len += 1;
            Some(())
        };
        for at in (0..victories.len()).filter(|&at| victories[at].hill(told).is_some()) {
            keep(key(layer::HILLS, at as u32), at)?;
        }
        for (index, &area) in areas.iter().enumerate() {
            for (id, obstacle) in terrain.near(area) {
                let outline = obstacle.outline();
                if !areas[..index].iter().any(|earlier| earlier.intersects(outline.bounds()))
                    && vision.is_none_or(|vision| vision.see_outline(&outline))
                {
                    keep(key(layer::OBSTACLES, id.0.into()), id.index())?;
                }
            }
            let mut add = |key: u32, at: usize, place: Vector, radius: i32| {
                let is_wanted = area.contains(place.point())
                    && !areas[..index].iter().any(|earlier| earlier.contains(place.point()))
                    && vision.as_mut().is_none_or(|vision| vision.see(place, radius));
                if is_wanted { keep(key, at) } else { Some(()) }
            };
            for row in units.rows_in(area, SearchMask::all(FactionSet::ALL)) {
                add(
                    key(layer::UNITS, units.columns.tags[row].slot()),
                    row,
                    units.position(row),
                    units.traits(row).radius,
                )?;
            }
            for at in self.shots.near(area) {
                add(key(layer::SHOTS, shots.slot_at(at)), at, shots.shots()[at].position, 0)?;
            }
            for at in self.corpses.near(area) {
                add(
                    key(layer::CORPSES, at as u32),
                    at,
                    other.corpses[at].unpack(units.settings).position.raw(),
                    0,
                )?;
            }
            for (slot, tree) in forest.trees_in(area) {
                add(key(layer::TREES, slot as u32), slot, tree.position(), forest.radius(tree))?;
            }
        }
        self.found[..len].sort_unstable();
        for (record, &found) in self.records.iter_mut().zip(&self.found[..len]) {
            let key = (found >> 32) as u32;
            let at = found as u32 as usize;
            *record = match layer_of(key) {
                layer::UNITS => Record::of_unit(&units.at(at)),
                layer::SHOTS => Record::of_shot(key, &shots.at(at)?),
                layer::CORPSES => Record::of_corpse(key, &other.corpses[at].unpack(units.settings)),
                layer::HILLS => Record::of_hill(key, &victories[at].hill(told)?),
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
