//! Units, events and a battle's fixed facts, in the shapes that `web/src/types.ts` declares.

use leveret_core::render::Theme;
use leveret_core::{Event, FactionId, Issuer, KindId, Point, Unit, UnitId};
use leveret_host::text::exact;
use leveret_host::{Scenario, Session};

/// An id must fit in a JavaScript number, so its slot takes only the bits that it needs.
const SLOT_BITS: u32 = 22;

pub(crate) fn id_to_number(id: UnitId) -> u64 {
    u64::from(id.generation()) << SLOT_BITS | id.slot() as u64
}

pub(crate) fn id_from_number(number: f64) -> UnitId {
    let number = number as u64;
    UnitId::from_bits(number >> SLOT_BITS << 32 | (number % (1 << SLOT_BITS)))
}

pub(crate) fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

pub(crate) fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

fn or_null(value: Option<String>) -> String {
    value.unwrap_or("null".into())
}

fn someone(id: Option<UnitId>) -> String {
    or_null(id.map(|id| id_to_number(id).to_string()))
}

fn place(at: Point) -> String {
    format!(r#""x":{},"y":{}"#, exact(at.x), exact(at.y))
}

fn badge(scenario: &Scenario, faction: FactionId, kind: KindId) -> String {
    format!(
        r#""faction":{},"kind":{}"#,
        quoted(scenario.faction_name(faction)),
        quoted(scenario.kind_name(kind))
    )
}

pub(crate) fn unit(scenario: &Scenario, unit: &Unit) -> String {
    format!(
        r#"{{"id":{},{},"army":{},{},"facing":{},"hp":{},"wants":"{}","doing":"{}","damage":{},"target":{},"morale":{},"stamina":{},"mana":{},"routing":{},"poisoned":{}}}"#,
        id_to_number(unit.id),
        badge(scenario, unit.faction, unit.kind),
        or_null(unit.army.and_then(|army| scenario.army_name(army)).map(quoted)),
        place(unit.position),
        exact(unit.facing.to_degrees()),
        unit.hp,
        unit.wants.name(),
        unit.doing.name(),
        unit.undergoing.damage,
        someone(unit.target),
        unit.morale,
        unit.stamina,
        unit.mana,
        unit.undergoing.is_routing,
        unit.undergoing.is_poisoned,
    )
}

pub(crate) fn event(scenario: &Scenario, event: Event) -> Option<String> {
    let of = |unit: UnitId| format!(r#""unit":{}"#, id_to_number(unit));
    let (name, fields) = match event {
        Event::Spawned { unit, .. } => ("spawned", of(unit)),
        Event::Removed { unit, .. } => ("removed", of(unit)),
        Event::Fired { unit, .. } => ("fired", of(unit)),
        Event::Routed { unit, .. } => ("routed", of(unit)),
        Event::Rallied { unit, .. } => ("rallied", of(unit)),
        Event::Cast { unit, skill, target, .. } => {
            ("cast", format!(r#"{},"skill":{skill},"target":{}"#, of(unit), someone(target)))
        }
        Event::Hit { unit, by, damage, .. } => {
            ("hit", format!(r#"{},"by":{},"damage":{damage}"#, of(unit), someone(by)))
        }
        Event::Died { unit, killer, badge: its, at, .. } => (
            "died",
            format!(
                r#"{},"killer":{},{},{}"#,
                of(unit),
                someone(killer),
                badge(scenario, its.faction, its.kind),
                place(at)
            ),
        ),
        Event::TreeFelled { at, by, .. } => {
            ("treeFelled", format!(r#"{},"by":{}"#, place(at), someone(by)))
        }
        Event::Signalled { issuer, numbers, .. } => {
            let player = if let Issuer::Player(faction) = issuer {
                Some(quoted(scenario.faction_name(faction)))
            } else {
                None
            };
            (
                "signalled",
                format!(
                    r#""player":{},"numbers":{}"#,
                    or_null(player),
                    list(numbers.iter().map(u32::to_string))
                ),
            )
        }
        Event::Refused { reason, .. } => {
            ("refused", format!(r#""reason":{}"#, quoted(&reason.to_string())))
        }
        _ => return None,
    };
    Some(format!(r#"{{"type":"{name}",{fields}}}"#))
}

pub(crate) fn facts(session: &Session) -> String {
    let scenario = session.scenario();
    let setup = session.scenario().setup();
    let settings = setup.settings();
    let corner = setup.settings().map().max;
    let factions = settings.factions().iter().map(|faction| {
        let [red, green, blue] = session.artwork().faction_colour(faction).to_rgb();
        format!(
            r##"{{"name":{},"colour":"#{red:02x}{green:02x}{blue:02x}"}}"##,
            quoted(scenario.faction_name(faction))
        )
    });
    let kinds = (0..).map(KindId::new).zip(setup.kinds()).map(|(id, kind)| {
        format!(
            r#"{{"name":{},"radius":{},"hp":{}}}"#,
            quoted(scenario.kind_name(id)),
            exact(kind.radius()),
            kind.hp()
        )
    });
    format!(
        r#"{{"name":{},"seed":"{}","ticksPerSecond":{},"map":{{"width":{},"height":{}}},"factions":{},"kinds":{}}}"#,
        quoted(scenario.name()),
        settings.seed(),
        settings.ticks_per_second(),
        exact(corner.x),
        exact(corner.y),
        list(factions),
        list(kinds),
    )
}
