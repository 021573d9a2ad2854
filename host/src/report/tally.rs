//! What the end of a game shows: each kind's losses, and each faction's strength over time.

#![cfg_attr(
    not(all(feature = "net", not(target_arch = "wasm32"))),
    allow(dead_code, reason = "the server's half is left out of a page")
)]

use leveret_core::{Event, FactionId, FactionSet, KindId, limits};

use crate::base::HeapWorld;
use crate::pictures::Strengths;

type ByKind = [[u32; limits::KINDS as usize]; limits::FACTIONS];

/// Follows a battle until it is decided.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    /// These have died or fled.
    lost: Box<ByKind>,
    /// These were alive when the battle was decided.
    left: Box<ByKind>,
    pub strengths: Strengths,
    is_final: bool,
}

impl Tally {
    pub(crate) fn new(world: &HeapWorld) -> Self {
        let mut tally = Self::default();
        tally.look_at(world);
        tally
    }

    /// Counts the tick that has just run.
    pub(crate) fn after_tick(&mut self, world: &HeapWorld) {
        if self.is_final && world.outcome().is_some() {
            return;
        }
        for event in world.events() {
            if let Event::Died { badge, .. } | Event::Fled { badge, .. } = event {
                self.lost[badge.faction.index()][badge.kind.index()] += 1;
            }
        }
        self.look_at(world);
    }

    fn look_at(&mut self, world: &HeapWorld) {
        self.strengths.record(world);
        self.is_final = world.outcome().is_some();
        if self.is_final {
            self.left.as_flattened_mut().fill(0);
            for unit in world.units().iter() {
                self.left[unit.faction.index()][unit.kind.index()] += 1;
            }
        }
    }

    /// Each kind that a faction has fielded, with how many it lost and how many it has left.
    pub(crate) fn kinds_of(&self, faction: FactionId) -> impl Iterator<Item = (KindId, u32, u32)> {
        let counts = self.lost[faction.index()].iter().zip(&self.left[faction.index()]);
        let kinds = (0..).map(KindId::new).zip(counts);
        kinds.map(|(kind, (&lost, &left))| (kind, lost, left)).filter(|row| row.1 | row.2 != 0)
    }

    /// The tally as little-endian words, with zeros for all but the `shown` factions: the lost, the left,
    /// and then each sample's tick and counts.
    pub(crate) fn to_bytes(&self, shown: FactionSet) -> Vec<u8> {
        let told = |faction: u8, count: u32| {
            if shown.contains(FactionId::new(faction)) { count } else { 0 }
        };
        let mut words = Vec::new();
        for table in [&self.lost, &self.left] {
            for (faction, kinds) in (0..).zip(table.iter()) {
                words.extend(kinds.map(|count| told(faction, count)));
            }
        }
        for &(tick, alive) in &self.strengths.samples {
            words.push(u32::try_from(tick).unwrap_or(u32::MAX));
            words.extend((0..).zip(alive).map(|(faction, count)| told(faction, count)));
        }
        words.into_iter().flat_map(u32::to_le_bytes).collect()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut words = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        let mut tally = Self::default();
        for table in [&mut tally.lost, &mut tally.left] {
            for count in table.as_flattened_mut() {
                *count = words.next()?;
            }
        }
        while let Some(tick) = words.next() {
            let alive = std::array::from_fn(|_| words.next().unwrap_or(0));
            tally.strengths.samples.push((tick.into(), alive));
        }
        Some(tally)
    }
}
