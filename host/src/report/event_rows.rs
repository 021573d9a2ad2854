//! A tick's events as rows of one table.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};

use leveret_core::{
    Amount, Badge, Event, FactionId, Issuer, KindId, Point, Storage, UnitId, World,
};

use super::units_csv::io_error;
use crate::base::text::{csv_writer, exact, spreadsheet_text};
use crate::scenario::Scenario;

/// One event, in columns that all sorts of event share.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct EventRow {
    /// How many ticks were complete after the one that it came in.
    pub tick: u64,
    /// Its sort, such as `hit` or `tree_felled`.
    pub name: &'static str,
    /// The unit that it is about.
    pub unit: Option<UnitId>,
    /// That unit's faction, or the player who gave a signal or a refused command.
    pub faction: Option<FactionId>,
    /// That unit's kind, or the kind whose brain is missing.
    pub kind: Option<KindId>,
    /// Where it happened. For a unit, that is where it stood at the end of the tick, or where it fell.
    pub at: Option<Point>,
    /// Who struck, killed or felled.
    pub by: Option<UnitId>,
    /// Whom a skill was used on.
    pub target: Option<UnitId>,
    /// For a hit: how far the unit's `hp` fell, and exactly what its shield and health lost.
    pub harm: Option<(u16, Amount)>,
    /// A hit's cause, a skill's number, a wall's id, a signal's numbers or a refusal's reason.
    pub detail: Cow<'static, str>,
}

impl EventRow {
    /// The titles of the columns that [`write_csv`](Self::write_csv) writes.
    pub const TITLES: [&str; 12] = [
        "tick", "event", "unit", "faction", "kind", "x", "y", "by", "target", "damage", "amount",
        "detail",
    ];

    /// The events of a world's last tick.
    pub fn all_of(world: &World<impl Storage>) -> Vec<Self> {
        let mut rows: Vec<_> = world.events().map(Self::bare).collect();
        let departures = rows.iter().filter(|row| row.kind.is_some());
        let departed: HashMap<_, _> =
            departures.map(|row| (row.unit, (row.faction, row.kind, row.at))).collect();
        let units = world.units();
        for row in &mut rows {
            row.tick = world.tick();
            let Some(id) = row.unit else { continue };
            let living = units
                .get(id)
                .map(|unit| (Some(unit.faction), Some(unit.kind), Some(unit.position)));
            (row.faction, row.kind, row.at) =
                living.or_else(|| departed.get(&row.unit).copied()).unwrap_or_default();
        }
        rows
    }

    /// A row with what the event itself holds.
    fn bare(event: Event) -> Self {
        let named = |name| Self { name, ..Self::default() };
        let about = |name, unit| Self { unit: Some(unit), ..named(name) };
        let departure = |name, unit, badge: Badge| Self {
            faction: Some(badge.faction),
            kind: Some(badge.kind),
            ..about(name, unit)
        };
        let given = |name, issuer, detail: String| {
            let faction = if let Issuer::Player(faction) = issuer { Some(faction) } else { None };
            Self { faction, detail: detail.into(), ..named(name) }
        };
        match event {
            Event::Spawned { unit, .. } => about("spawned", unit),
            Event::Fired { unit, .. } => about("fired", unit),
            Event::Routed { unit, .. } => about("routed", unit),
            Event::Rallied { unit, .. } => about("rallied", unit),
            Event::Removed { unit, badge, .. } => departure("removed", unit, badge),
            Event::Fled { unit, badge, .. } => departure("fled", unit, badge),
            Event::Died { unit, killer, badge, at, .. } => {
                Self { by: killer, at: Some(at), ..departure("died", unit, badge) }
            }
            Event::Hit { unit, by, damage, amount, cause, .. } => Self {
                by,
                harm: Some((damage, amount)),
                detail: cause.name().into(),
                ..about("hit", unit)
            },
            Event::Blocked { unit, by, .. } => Self { by: Some(by), ..about("blocked", unit) },
            Event::Cast { unit, skill, target, .. } => {
                Self { target, detail: skill.to_string().into(), ..about("cast", unit) }
            }
            Event::TreeFelled { at, by, .. } => Self { at: Some(at), by, ..named("tree_felled") },
            Event::WallFell { obstacle, at, .. } => Self {
                at: Some(at),
                detail: obstacle.index().to_string().into(),
                ..named("wall_fell")
            },
            Event::Signalled { issuer, numbers, .. } => {
                given("signalled", issuer, numbers.map(|number| number.to_string()).join(" "))
            }
            Event::Refused { issuer, reason, .. } => given("refused", issuer, reason.to_string()),
            Event::BrainMissing { kind, .. } => Self { kind: Some(kind), ..named("brain_missing") },
            _ => named("other"),
        }
    }

    /// Writes rows as lines of CSV, with no header. What an event does not have is an empty cell.
    pub fn write_csv(rows: &[Self], out: impl Write, scenario: &Scenario) -> io::Result<()> {
        fn cell<T>(value: Option<T>, text: impl FnOnce(T) -> String) -> String {
            value.map(text).unwrap_or_default()
        }
        let id = |unit: UnitId| unit.to_string();
        let mut writer = csv_writer(out);
        for row in rows {
            let cells = [
                row.tick.to_string(),
                row.name.into(),
                cell(row.unit, id),
                cell(row.faction, |faction| spreadsheet_text(scenario.faction_name(faction))),
                cell(row.kind, |kind| spreadsheet_text(scenario.kind_name(kind))),
                cell(row.at, |at| exact(at.x)),
                cell(row.at, |at| exact(at.y)),
                cell(row.by, id),
                cell(row.target, id),
                cell(row.harm, |(damage, _)| damage.to_string()),
                cell(row.harm, |(_, amount)| amount.to_string()),
                row.detail.to_string(),
            ];
            writer.write_record(&cells).map_err(io_error)?;
        }
        writer.flush()
    }
}
