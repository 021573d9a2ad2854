//! The whole state: a small header, and the block cut into its parts.

mod capacity;

pub use capacity::{Capacity, OtherCapacity};

use crate::bands::{Band, Count};
use crate::command::{Queue, Slip};
use crate::event::{Entry, Events, Log, Tally};
use crate::forest::{Forest, ForestMut, Warden, Woods, WoodsMut};
use crate::ids::FactionSet;
use crate::limits::HAS_GAME;
use crate::memory::columns;
use crate::settings::Settings;
use crate::shots::{Quiver, QuiverMut, Shots, ShotsMut, Volley};
use crate::simd::Width;
use crate::terrain::{Ground, Land};
use crate::units::{Columns, ColumnsMut, Grave, Graveyard, Private, Roster, Units, UnitsMut};
use crate::victory::Stake;

/// The state whose size is fixed.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub capacity: Capacity,
    pub settings: Settings,
    pub width: Width,
    pub progress: Progress,
    pub roster: Roster,
    pub volley: Volley,
    pub warden: Warden,
    pub graveyard: Graveyard,
    pub events: Tally,
    pub waiting_commands: u32,
}

/// How far the battle has come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Complete ticks.
    pub tick: u64,
    /// Whether hostile factions have ever had units at the same time, or had them due.
    pub contested: bool,
    /// The winners, if the rules or a victory have named them.
    pub verdict: Option<FactionSet>,
    /// How many of the stakes are in use.
    pub victories: u8,
}

impl Progress {
    /// The winners by annihilation, if that decides the battle now.
    pub(crate) fn last_standing(
        &self,
        settings: &Settings,
        roster: &Roster,
        waiting: &[Slip],
    ) -> Option<FactionSet> {
        let living = roster.living_factions();
        if !self.contested || !settings.annihilation() || settings.any_hostile(living) {
            return None;
        }
        Some(Queue::with_arrivals(waiting, living))
            .filter(|&winners| !settings.any_hostile(winners))
    }
}

columns! {
    /// All that the block holds besides the units' columns.
    struct Stores / StoresMut (capacity: &Capacity) {
        scratch: [u64; capacity.unit_sizes().rows()],
        memories: [u32; capacity.unit_sizes().rows() * capacity.brain_words() as usize],
        rules_memory: [u32; capacity.rules_words() as usize],
        slips: [Slip; capacity.commands() as usize],
        entries: [Entry; capacity.events() as usize],
        graves: [Grave; capacity.corpses() as usize],
        bands: [Band; capacity.formations() as usize],
        counts: [Count; capacity.formations() as usize],
        stakes: [Stake; capacity.victories() as usize],
    }
}

const fn words(capacity: &Capacity) -> usize {
    Columns::words(capacity.unit_sizes())
        + Stores::words(capacity)
        + Quiver::words(capacity.shot_sizes())
        + Woods::words(capacity.tree_slots())
        + Land::words(capacity.land_sizes())
}

/// A world, for reading.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub header: &'a Header,
    pub units: Units<'a>,
    pub stores: Stores<'a>,
    quiver: Quiver<'a>,
    pub forest: Forest<'a>,
    pub ground: Ground<&'a [u64]>,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(header: &'a Header, mut block: &'a [u64]) -> Self {
        let columns = Columns::carve(&mut block, header.capacity.unit_sizes());
        let units = Units {
            columns,
            roster: &header.roster,
            settings: &header.settings,
            width: header.width,
        };
        let stores = Stores::carve(&mut block, &header.capacity);
        let quiver = Quiver::carve(&mut block, header.capacity.shot_sizes());
        let woods = Woods::carve(&mut block, header.capacity.tree_slots());
        Self {
            header,
            units,
            stores,
            quiver,
            forest: Forest { woods, warden: &header.warden, tick: header.progress.tick },
            ground: Ground {
                block,
                sizes: header.capacity.land_sizes(),
                corner: header.settings.size,
            },
        }
    }

    pub(crate) fn shots(&self) -> Shots<'a> {
        Shots::new(self.quiver, &self.header.volley)
    }

    pub(crate) fn events(&self) -> Events<'a> {
        Events::new(self.stores.entries, self.header.events)
    }

    pub(crate) fn slips(&self) -> &'a [Slip] {
        &self.stores.slips[..self.header.waiting_commands as usize]
    }

    pub(crate) fn stakes(&self) -> &'a [Stake] {
        if HAS_GAME { &self.stores.stakes[..self.header.progress.victories.into()] } else { &[] }
    }

    pub(crate) fn memory(&self, row: usize) -> &'a [u32] {
        let words = self.header.capacity.brain_words() as usize;
        &self.stores.memories[row * words..][..words]
    }
}

/// A world but for its waiting commands, in parts that can be borrowed one by one.
pub(crate) struct Parts<'a> {
    pub progress: &'a mut Progress,
    pub units: UnitsMut<'a>,
    pub private: Private<'a>,
    pub shots: ShotsMut<'a>,
    pub forest: ForestMut<'a>,
    pub ground: Ground<&'a mut [u64]>,
    pub bands: &'a mut [Band],
    pub counts: &'a mut [Count],
    pub stakes: &'a mut [Stake],
    /// Whether any unit has lost the last of its health in this tick.
    pub any_died: bool,
    pub log: Log<'a>,
    pub graveyard: &'a mut Graveyard,
    pub graves: &'a mut [Grave],
    pub rules_memory: &'a mut [u32],
}

impl<'a> Parts<'a> {
    pub(crate) fn new(header: &'a mut Header, mut block: &'a mut [u64]) -> (Self, Queue<'a>) {
        let columns = ColumnsMut::carve(&mut block, header.capacity.unit_sizes());
        let StoresMut {
            scratch,
            memories,
            rules_memory,
            slips,
            entries,
            graves,
            bands,
            counts,
            stakes,
        } = StoresMut::carve(&mut block, &header.capacity);
        let parts = Self {
            progress: &mut header.progress,
            units: UnitsMut {
                columns,
                roster: &mut header.roster,
                crew: Default::default(),
                settings: &header.settings,
                width: header.width,
            },
            private: Private {
                scratch,
                memories,
                brain_words: header.capacity.brain_words() as usize,
            },
            shots: ShotsMut {
                quiver: QuiverMut::carve(&mut block, header.capacity.shot_sizes()),
                volley: &mut header.volley,
            },
            forest: ForestMut {
                woods: WoodsMut::carve(&mut block, header.capacity.tree_slots()),
                warden: &mut header.warden,
            },
            ground: Ground {
                block,
                sizes: header.capacity.land_sizes(),
                corner: header.settings.size,
            },
            bands,
            counts,
            stakes,
            any_died: false,
            log: Log { entries, tally: &mut header.events },
            graveyard: &mut header.graveyard,
            graves,
            rules_memory,
        };
        (parts, Queue { slips, len: &mut header.waiting_commands })
    }
}
