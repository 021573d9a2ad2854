//! The tables of a save. Each file has the records of one subject, with their audit and their restoring.

#[cfg(feature = "combat")]
mod combat;
mod commands;
mod forest;
mod progress;
#[cfg(test)]
mod released;
mod setup;
mod shots;
mod tactics;
mod terrain;
mod units;
mod upgrades;

pub(super) use forest::ForestTable;
pub(super) use progress::ProgressTable;
pub(super) use setup::{CapacityTable, KindTable, SettingsTable};
pub(super) use units::UnitRecord;
pub(super) use units::UnitTable;

use super::table::AnyTable;

/// Every table, in the order of their numbers.
pub(super) const ALL: &[AnyTable] = &[
    AnyTable::of::<CapacityTable>(),
    AnyTable::of::<SettingsTable>(),
    AnyTable::of::<KindTable>(),
    AnyTable::of::<setup::ArmyTable>(),
    AnyTable::of::<ProgressTable>(),
    AnyTable::of::<units::UnitTable>(),
    AnyTable::of::<units::MemoryTable>(),
    AnyTable::of::<progress::RulesMemoryTable>(),
    AnyTable::of::<shots::ShotTable>(),
    AnyTable::of::<ForestTable>(),
    AnyTable::of::<forest::TreeTable>(),
    AnyTable::of::<commands::CommandTable>(),
    AnyTable::of::<units::CorpseTable>(),
    AnyTable::of::<terrain::ObstacleTable>(),
    AnyTable::of::<tactics::TacticsTable>(),
    AnyTable::of::<tactics::FormationTable>(),
    AnyTable::of::<terrain::PathTable>(),
    AnyTable::of::<terrain::FieldTable>(),
    AnyTable::of::<terrain::DistanceTable>(),
    AnyTable::of::<terrain::CellCodeTable>(),
    AnyTable::of::<progress::VictoryTable>(),
    AnyTable::of::<commands::UnscheduledTable>(),
    #[cfg(feature = "combat")]
    AnyTable::of::<setup::GameValueTable>(),
    #[cfg(feature = "combat")]
    AnyTable::of::<upgrades::UpgradeTable>(),
    #[cfg(feature = "combat")]
    AnyTable::of::<upgrades::TopSpeedTable>(),
    #[cfg(feature = "combat")]
    AnyTable::of::<combat::CombatTable>(),
];
