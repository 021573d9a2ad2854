//! A scene that is rebuilt from messages.

use super::bits::Reader;
use super::delta;
use super::density::{CoarseGrid, MINIMAP_SQUARES, VIEW_SQUARES};
use super::message::{Body, Head, MINIMAP, MessageError, RECORD_WORDS, UPDATE, VERSION, WELCOME};
use super::record::{Record, Thing, key, layer};
use crate::base::codec::Codec;
use crate::base::math::{Amount, Fixed, Point, Rect};
use crate::base::memory::columns;
use crate::model::ids::{FactionId, KindId, ObstacleId, UnitId};
use crate::model::kinds::Kind;
use crate::model::limits;
use crate::model::obstacles::Obstacle;
use crate::model::settings::Settings;
use crate::model::victories::Hill;
use crate::state::capacity::Capacity;
use crate::state::forest::Tree;
use crate::state::shots::Shot;
use crate::state::units::{Corpse, Unit};
use crate::view::scene::{Crowd, Scene};
use crate::world::{Outcome, Storage, check_settings};

columns! {
    /// These are the columns of a mirror's block. A message is read into spare room, so that a bad
    /// one spoils nothing.
    struct MirrorColumns / MirrorColumnsMut (things: usize) {
        view: [u8; VIEW_SQUARES],
        minimap: [u8; MINIMAP_SQUARES],
        fog: [u8; VIEW_SQUARES],
        spare: [u8; VIEW_SQUARES],
        /// The two halves take turns to hold the present update and the one before.
        records: [Record; 2 * things],
    }
}

/// The words of memory for a [`Mirror`] of up to this many things.
pub const fn mirror_words(things: usize) -> usize {
    MirrorColumns::words(things)
}

/// How one update changed what a [`Mirror`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// This thing came into view, or was created.
    Entered(Thing),
    /// This thing went out of view, or was destroyed.
    Left(Thing),
}

/// The client's end of a view: a [`Scene`] of what it has been told, which the ordinary viewer can
/// draw.
#[derive(Clone, Debug)]
pub struct Mirror<S> {
    block: S,
    state: MirrorState,
}

#[derive(Clone, Debug)]
struct MirrorState {
    /// Each half has room for this many things. It is `None` if the block is too short for any.
    things: Option<usize>,
    settings: Settings,
    kinds: heapless::Vec<Kind, { limits::KINDS as usize }>,
    margin: Option<Fixed>,
    last: Option<Head>,
    time_passed: bool,
    /// `half` is the half that holds the present, and `lens` says how much of each is in use.
    half: usize,
    lens: [usize; 2],
    view: Option<CoarseGrid>,
    minimap: CoarseGrid,
    fog: CoarseGrid,
}

impl<S: Storage> Mirror<S> {
    /// An empty mirror. `block` may hold anything, and needs [`mirror_words`].
    pub fn new(block: S) -> Self {
        let things = block
            .as_ref()
            .len()
            .checked_sub(mirror_words(0))
            .map(|left| left / (mirror_words(1) - mirror_words(0)));
        Self { block, state: MirrorState::new(things, Settings::new(1, 1).with_factions(0)) }
    }

    /// Applies the next message. One of an unknown type is ignored.
    pub fn apply(&mut self, message: &[u8]) -> Result<(), MessageError> {
        let columns = MirrorColumnsMut::carve(
            &mut self.block.as_mut(),
            self.state.things.ok_or(MessageError::Unreadable)?,
        );
        self.state.apply(columns, &mut Reader::new(message))
    }

    /// How far the view range reaches past the roaming range. `None` before the welcome.
    pub fn margin(&self) -> Option<Fixed> {
        self.state.margin
    }

    /// Whether the view is too wide for its budget, so that it holds crowds and no things.
    pub fn is_coarse(&self) -> bool {
        self.state.view.is_some()
    }

    /// All that it holds: units, shots, corpses, trees, obstacles and then hills.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.records(0).iter().filter_map(|record| self.state.thing(record))
    }

    /// What left in the last update, and then what entered.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        let missing_from = |age: usize| {
            let others = self.records(age);
            let is_missing = move |record: &&Record| {
                find(others, record.key)
                    .is_none_or(|other| !record.continues(other, self.state.time_passed))
            };
            self.records(1 - age)
                .iter()
                .filter(is_missing)
                .filter_map(|record| self.state.thing(record))
        };
        missing_from(0).map(Change::Left).chain(missing_from(1).map(Change::Entered))
    }

    fn columns(&self) -> Option<MirrorColumns<'_>> {
        Some(MirrorColumns::carve(&mut self.block.as_ref(), self.state.things?))
    }

    /// Returns the records of `age` updates ago, which is 0 or 1.
    fn records(&self, age: usize) -> &[Record] {
        let half = self.state.half ^ age;
        self.columns().map_or(&[], |columns| {
            &columns.records[half * columns.records.len() / 2..][..self.state.lens[half]]
        })
    }

    fn visit(&self, layer: u32, area: Rect, visit: &mut dyn FnMut(Thing)) {
        let records = self.records(0);
        let area = area.grown(self.state.margin.unwrap_or_default());
        let start = |layer: u32| records.partition_point(|record| record.key < key(layer, 0));
        let near = records[start(layer)..start(layer + 1)]
            .iter()
            .filter(|record| record.passed_through(area));
        near.filter_map(|record| self.state.thing(record)).for_each(visit);
    }
}

fn find(records: &[Record], key: u32) -> Option<&Record> {
    records
        .get(records.partition_point(|record| record.key < key))
        .filter(|record| record.key == key)
}

impl MirrorState {
    fn new(things: Option<usize>, settings: Settings) -> Self {
        Self {
            things,
            settings,
            kinds: heapless::Vec::new(),
            margin: None,
            last: None,
            time_passed: false,
            half: 0,
            lens: [0; 2],
            view: None,
            minimap: CoarseGrid::default(),
            fog: CoarseGrid::default(),
        }
    }

    fn thing(&self, record: &Record) -> Option<Thing> {
        record.thing(self.settings.map(), &self.kinds, self.last.map_or(0, |last| last.tick))
    }

    fn apply(
        &mut self,
        columns: MirrorColumnsMut<'_>,
        from: &mut Reader<'_>,
    ) -> Result<(), MessageError> {
        use MessageError::{OutOfStep, Unreadable, Version};
        match from.bits(8).ok_or(Unreadable)? {
            WELCOME => {
                let mut opening = [0; 3];
                from.words(&mut opening).ok_or(Unreadable)?;
                let [VERSION, margin, kinds] = opening else { return Err(Version(opening[0])) };
                *self = self.read_welcome(from, margin, kinds).ok_or(Unreadable)?;
            }
            UPDATE | MINIMAP if self.margin.is_none() => return Err(OutOfStep),
            UPDATE => {
                let head = Head::read(from).ok_or(Unreadable)?;
                let follows =
                    self.last.is_some_and(|last| last.serial.wrapping_add(1) == head.serial);
                if !follows && matches!(head.body, Body::Delta | Body::StillCoarse) {
                    return Err(OutOfStep);
                }
                self.update(head, columns, from).ok_or(Unreadable)?;
            }
            MINIMAP => {
                self.minimap = read_map(from, columns.spare, columns.minimap).ok_or(Unreadable)?
            }
            _ => {}
        }
        Ok(())
    }

    fn read_welcome(&self, from: &mut Reader<'_>, margin: u32, kinds: u32) -> Option<Self> {
        let mut words = [0; RECORD_WORDS];
        from.words(&mut words)?;
        let settings = Settings::from_first_words(&words)
            // A mirror runs no rules, so it can show a battle of any version.
            .filter(|settings| {
                check_settings(
                    &Capacity::new(0),
                    &settings.with_rules_version(1).with_min_damage(Amount::ONE),
                )
                .is_ok()
            })?;
        let mut state = Self {
            margin: Some(Fixed::from_bits(margin.try_into().ok()?)),
            ..Self::new(self.things, settings)
        };
        for _ in 0..kinds {
            from.words(&mut words)?;
            state
                .kinds
                .push(Kind::from_first_words(&words).filter(|kind| kind.first_invalid().is_none())?)
                .ok()?;
        }
        Some(state)
    }

    fn update(
        &mut self,
        head: Head,
        columns: MirrorColumnsMut<'_>,
        from: &mut Reader<'_>,
    ) -> Option<()> {
        let (first, second) = columns.records.split_at_mut(self.things?);
        let (old, new) = if self.half == 0 { (first, second) } else { (second, first) };
        let time_passed = self.last.is_some_and(|last| last.tick != head.tick);
        // The fog is read twice, and only kept once the rest is known to be sound.
        let fog = from.flag()?.then(|| from.clone());
        if fog.is_some() {
            CoarseGrid::read(from, columns.spare)?;
        }
        // The older half is about to be overwritten, so it counts as empty even if reading fails.
        self.lens[1 - self.half] = 0;
        (self.lens[1 - self.half], self.view) = match head.body {
            Body::Fresh => (delta::read(from, &[], new, false)?, None),
            Body::Delta => {
                (delta::read(from, &old[..self.lens[self.half]], new, time_passed)?, None)
            }
            Body::Coarse => (0, Some(read_map(from, columns.spare, columns.view)?)),
            Body::StillCoarse => (0, self.view),
        };
        self.fog =
            fog.and_then(|mut from| CoarseGrid::read(&mut from, columns.fog)).unwrap_or(self.fog);
        self.half = 1 - self.half;
        self.last = Some(head);
        self.time_passed = time_passed;
        Some(())
    }
}

fn read_map(from: &mut Reader<'_>, spare: &mut [u8], codes: &mut [u8]) -> Option<CoarseGrid> {
    let spare = &mut spare[..codes.len()];
    CoarseGrid::read(from, spare).inspect(|_| codes.copy_from_slice(spare))
}

/// Defines the methods of [`Scene`] that each visit one layer.
macro_rules! visits {
    ($($method:ident: $layer:ident, $sort:ident;)+) => {$(
        fn $method(&self, area: Rect, visit: &mut dyn FnMut(&$sort)) {
            self.visit(layer::$layer, area, &mut |thing| {
                if let Thing::$sort(thing) = thing {
                    visit(&thing);
                }
            });
        }
    )+};
}

impl<S: Storage> Scene for Mirror<S> {
    fn settings(&self) -> &Settings {
        &self.state.settings
    }

    fn tick(&self) -> u64 {
        self.state.last.map_or(0, |last| last.tick)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.last?.winners.map(|winners| Outcome { winners })
    }

    fn alive(&self, faction: FactionId) -> Option<u32> {
        self.state
            .last
            .filter(|last| !last.hidden.contains(faction))?
            .alive
            .get(faction.index())
            .copied()
    }

    fn kind(&self, kind: KindId) -> Option<Kind> {
        self.state.kinds.get(kind.index()).copied()
    }

    fn is_whole(&self) -> bool {
        false
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        match self.state.thing(find(self.records(0), key(layer::UNITS, id.slot))?)? {
            Thing::Unit(unit) if unit.id == id => Some(unit),
            _ => None,
        }
    }

    visits! {
        visit_units: UNITS, Unit;
        visit_shots: SHOTS, Shot;
        visit_corpses: CORPSES, Corpse;
        visit_trees: TREES, Tree;
    }

    fn visit_obstacles(&self, area: Rect, visit: &mut dyn FnMut(ObstacleId, &Obstacle)) {
        self.visit(layer::OBSTACLES, area, &mut |thing| {
            if let Thing::Obstacle(id, obstacle) = thing {
                visit(id, &obstacle);
            }
        });
    }

    fn visit_hills(&self, visit: &mut dyn FnMut(&Hill)) {
        self.visit(layer::HILLS, self.settings().map(), &mut |thing| {
            if let Thing::Hill(hill) = thing {
                visit(&hill);
            }
        });
    }

    fn visit_fog(&self, area: Rect, _: Fixed, visit: &mut dyn FnMut(Rect)) {
        self.columns().inspect(|columns| self.state.fog.visit_fog(columns.fog, area, visit));
    }

    fn visit_crowds(&self, area: Rect, visit: &mut dyn FnMut(&Crowd)) {
        if let Some((squares, columns)) = self.state.view.zip(self.columns()) {
            squares.visit(columns.view, area, visit);
        }
    }

    fn sample_units(&self, most: usize, visit: &mut dyn FnMut(Point, FactionId)) {
        let Some(columns) = self.columns() else { return };
        let mut squares = 0_usize;
        let mut seen = 0;
        self.state.minimap.visit(columns.minimap, self.settings().map(), &mut |_| squares += 1);
        self.state.minimap.visit(columns.minimap, self.settings().map(), &mut |crowd| {
            seen += most.min(squares);
            if seen >= squares {
                seen -= squares;
                visit(crowd.area.centre(), crowd.faction);
            }
        });
    }
}
