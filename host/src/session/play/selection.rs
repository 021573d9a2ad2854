//! The units that a player has selected, and the groups that they have set.

use leveret_core::viewer::Viewer;
use leveret_core::{FactionId, Fixed, Point, Rect, Scene, Unit, UnitId};

/// The viewer holds the selected ids. This holds what was last seen of those units, since a remote
/// scene loses sight of the ones off the screen.
#[derive(Debug, Default)]
pub(super) struct Selected {
    /// They are in the order of their ids.
    pub units: Vec<Unit>,
    /// There is a control group for each digit.
    pub groups: [Vec<Unit>; 10],
}

impl Selected {
    /// Brings the units up to date, and drops those that are dead or have changed sides. `also_known` has more
    /// that were seen, in the order of their ids.
    pub(super) fn refresh(
        &mut self,
        also_known: &[Unit],
        viewer: &mut Viewer<Vec<u64>>,
        scene: &dyn Scene,
    ) {
        let known = std::mem::take(&mut self.units);
        let player = viewer.player();
        viewer.retain_selected(|id| {
            let last_seen =
                if scene.is_whole() { None } else { find(&known, id).or(find(also_known, id)) };
            let mut unit =
                scene.unit(id).or(last_seen.copied()).filter(|unit| Some(unit.faction) == player);
            // A regiment's number changes as it marches, so one that is half in view would seem to be two.
            if let (Some(unit), Some(last_seen)) = (&mut unit, last_seen) {
                unit.regiment = unit.regiment.map(|number| last_seen.regiment.unwrap_or(number));
            }
            self.units.extend(unit);
            unit.is_some()
        });
    }

    /// Selects these units, in place of the others or as well.
    pub(super) fn select(
        &mut self,
        units: &[Unit],
        adds: bool,
        viewer: &mut Viewer<Vec<u64>>,
        scene: &dyn Scene,
    ) {
        if !adds {
            self.units.clear();
        }
        let new = units.iter().filter(|unit| !self.contains(unit));
        viewer.select(new.chain(&self.units).map(|unit| unit.id), scene);
        self.refresh(units, viewer, scene);
        viewer.inspect(if let [only] = &self.units[..] { Some(only.id) } else { None });
    }

    pub(super) fn contains(&self, unit: &Unit) -> bool {
        find(&self.units, unit.id).is_some()
    }
}

#[inline(never)]
fn find(units: &[Unit], id: UnitId) -> Option<&Unit> {
    units.get(units.partition_point(|unit| unit.id < id)).filter(|unit| unit.id == id)
}

/// The units of a faction that stand in an area, and pass a test.
pub(super) fn units_in(
    scene: &dyn Scene,
    faction: FactionId,
    area: Rect,
    test: &dyn Fn(&Unit) -> bool,
) -> Vec<Unit> {
    let mut units = Vec::new();
    scene.visit_units(area, &mut |unit| {
        if unit.faction == faction && area.contains(unit.position) && test(unit) {
            units.push(*unit);
        }
    });
    units
}

/// These units, with all the other members of their regiments.
pub(super) fn with_regiments(mut units: Vec<Unit>, scene: &dyn Scene) -> Vec<Unit> {
    let Some(faction) = units.first().map(|unit| unit.faction) else { return units };
    let mut regiments = Vec::new();
    units.retain(|unit| {
        regiments.extend(unit.regiment.filter(|number| !regiments.contains(number)));
        unit.regiment.is_none()
    });
    if !regiments.is_empty() {
        let is_member =
            |unit: &Unit| unit.regiment.is_some_and(|number| regiments.contains(&number));
        units.extend(&units_in(scene, faction, scene.settings().map(), &is_member));
    }
    units
}

/// The mean of a point for each unit.
pub(super) fn mean(units: &[Unit], point: fn(&Unit) -> Point) -> Point {
    let mut sums = [0_i64; 2];
    for Point { x, y } in units.iter().map(point) {
        sums = [sums[0] + i64::from(x.to_bits()), sums[1] + i64::from(y.to_bits())];
    }
    let [x, y] = sums.map(|sum| Fixed::from_bits((sum / units.len().max(1) as i64) as i32));
    Point::new(x, y)
}

pub(super) fn centre(units: &[Unit]) -> Point {
    mean(units, |unit| unit.position)
}
