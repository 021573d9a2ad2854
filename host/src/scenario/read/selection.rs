//! Reads which units an order is for.

use leveret_core::{Army, ArmyId, FactionId, Fixed, Selection, UnitId, limits};

use super::{names, places};
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

pub(super) const SELECTION_KEYS: &[&str] = &["army", "faction", "within", "unit"];

/// This describes an order's units as they are at the start, as far as that is known.
#[derive(Clone, Copy, Default)]
pub(super) struct Recipients {
    pub faction: Option<FactionId>,
    pub count: u32,
    pub largest_radius: Fixed,
}

impl Recipients {
    fn with(self, army: &Army, scenario: &Scenario) -> Self {
        Self {
            faction: Some(army.faction()),
            count: self.count + army.count(),
            largest_radius: self.largest_radius.max(scenario.kinds[army.kind().index()].radius()),
        }
    }
}

/// A lookup indexes a scenario's armies by name and by faction, since every command needs them.
pub(super) struct Lookup<'a> {
    pub scenario: &'a Scenario,
    /// These are sorted by name. A map would add its code to the web module.
    armies: Vec<(&'a str, ArmyId)>,
    by_faction: [Recipients; limits::FACTIONS],
}

impl<'a> Lookup<'a> {
    pub(super) fn new(scenario: &'a Scenario) -> Self {
        let mut lookup = Self { scenario, armies: Vec::new(), by_faction: Default::default() };
        for (id, army) in (0..=u16::MAX).map(ArmyId::new).zip(&scenario.armies) {
            let recipients = &mut lookup.by_faction[army.faction().index()];
            *recipients = recipients.with(army, scenario);
            lookup.armies.extend(scenario.army_name(id).map(|name| (name, id)));
        }
        lookup.armies.sort_by_key(|&(name, _)| name);
        lookup
    }

    pub(super) fn army(&self, value: Value<'_>) -> Result<ArmyId, Fault> {
        let name = value.name()?;
        match self.armies.binary_search_by_key(&name.text, |&(known, _)| known) {
            Ok(index) => Ok(self.armies[index].1),
            Err(_) => Err(name.unknown("army", self.armies.iter().map(|&(known, _)| known))),
        }
    }

    pub(super) fn selection(&self, table: &Table<'_>) -> Result<(Selection, Recipients), Fault> {
        if let Some(army) = table.read("army", |army| self.army(army))? {
            table.forbid(
                &["faction", "within", "unit"],
                "and `army` cannot both say who gets the order",
            )?;
            return Ok((
                army.into(),
                Recipients::default().with(&self.scenario.armies[army.index()], self.scenario),
            ));
        }
        if let Some(unit) = table.read("unit", unit)? {
            table
                .forbid(&["faction", "within"], "and `unit` cannot both say who gets the order")?;
            return Ok((unit.into(), Recipients::default()));
        }
        let named = table
            .get("faction")
            .ok_or_else(|| table.fault("needs `army` or `faction`, to say who gets it"))?;
        let faction = names::faction(named, self.scenario)?;
        Ok(match table.read("within", |area| places::rect(area, self.scenario.settings.map()))? {
            Some(area) => (
                Selection::Within(faction, area),
                Recipients { faction: Some(faction), ..Recipients::default() },
            ),
            None => (
                faction.into(),
                Recipients { faction: Some(faction), ..self.by_faction[faction.index()] },
            ),
        })
    }
}

pub(super) fn unit(value: Value<'_>) -> Result<UnitId, Fault> {
    value.whole(0..=u64::MAX - 1).map(UnitId::from_bits)
}
