//! Units, events, a battle's fixed facts and the state of a link, in the shapes that
//! `web/src/types.ts` declares.

use std::io;

use leveret_core::render::Theme;
use leveret_core::{Amount, Event, Issuer, KindId, Scene, Unit};
use leveret_host::report::RefusedCommand;
use leveret_host::text::exact;
use leveret_host::{Scenario, Seat, Session, Watcher};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::ids;
use crate::lengths::{length, map_units};

/// Every float here is a fixed-point value, so this formatter prints it as one. That keeps the
/// tables of a general float printer out of the module. An `i32` is the steps of an [`Amount`].
struct FixedPointFormatter;

impl Formatter for FixedPointFormatter {
    fn write_f64<W: io::Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        out.write_all(exact(length(value)).as_bytes())
    }

    fn write_i32<W: io::Write + ?Sized>(&mut self, out: &mut W, steps: i32) -> io::Result<()> {
        out.write_all(Amount::from_steps(steps).to_string().as_bytes())
    }
}

/// An amount, which the formatter prints as a decimal.
#[derive(Serialize)]
#[serde(transparent)]
struct AmountJson(i32);

impl From<Amount> for AmountJson {
    fn from(amount: Amount) -> Self {
        Self(amount.to_steps())
    }
}

fn to_json(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    // Plain structs cannot fail to be written to memory, and JSON is always UTF-8.
    let _ = value.serialize(&mut Serializer::with_formatter(&mut bytes, FixedPointFormatter));
    String::from_utf8(bytes).unwrap_or_default()
}

#[derive(Serialize)]
struct UnitJson<'a> {
    id: u64,
    faction: &'a str,
    kind: &'a str,
    army: Option<&'a str>,
    x: f64,
    y: f64,
    facing: f64,
    hp: u64,
    health: AmountJson,
    shield: AmountJson,
    wants: &'a str,
    doing: &'a str,
    damage: u64,
    target: Option<u64>,
    morale: u64,
    stamina: u64,
    mana: u64,
    routing: bool,
    poisoned: bool,
}

pub(crate) fn units(scenario: &Scenario, units: &mut dyn Iterator<Item = Unit>) -> String {
    let shapes = units.map(|unit| UnitJson {
        id: ids::to_number(unit.id),
        faction: scenario.faction_name(unit.faction),
        kind: scenario.kind_name(unit.kind),
        army: unit.army.and_then(|army| scenario.army_name(army)),
        x: map_units(unit.position.x),
        y: map_units(unit.position.y),
        facing: map_units(unit.facing.to_degrees()),
        hp: unit.hp.into(),
        health: unit.health.into(),
        shield: unit.shield.into(),
        wants: unit.wants.name(),
        doing: unit.doing.name(),
        damage: unit.undergoing.damage.into(),
        target: unit.target.map(ids::to_number),
        morale: unit.morale.into(),
        stamina: unit.stamina.into(),
        mana: unit.mana.into(),
        routing: unit.undergoing.is_routing,
        poisoned: unit.undergoing.is_poisoned,
    });
    to_json(&shapes.collect::<Vec<_>>())
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum EventJson<'a> {
    Spawned { unit: u64 },
    Removed { unit: u64 },
    Fired { unit: u64 },
    Routed { unit: u64 },
    Rallied { unit: u64 },
    Fled { unit: u64 },
    Cast { unit: u64, skill: u64, target: Option<u64> },
    Hit { unit: u64, by: Option<u64>, damage: u64, amount: AmountJson, cause: &'a str },
    Blocked { unit: u64, by: u64 },
    Died { unit: u64, killer: Option<u64>, faction: &'a str, kind: &'a str, x: f64, y: f64 },
    TreeFelled { x: f64, y: f64, by: Option<u64> },
    WallFell { obstacle: usize, x: f64, y: f64 },
    Signalled { player: Option<&'a str>, numbers: [u32; 4] },
    Refused(RefusalJson<'a>),
}

#[derive(Serialize)]
struct RefusalJson<'a> {
    reason: String,
    tick: u64,
    line: Option<u64>,
    player: Option<&'a str>,
    message: String,
}

fn player_of(scenario: &Scenario, issuer: Issuer) -> Option<&str> {
    let Issuer::Player(faction) = issuer else { return None };
    Some(scenario.faction_name(faction))
}

fn refusal<'a>(scenario: &'a Scenario, refused: &RefusedCommand) -> RefusalJson<'a> {
    RefusalJson {
        reason: refused.reason.to_string(),
        tick: refused.command.tick().unwrap_or_default(),
        line: refused.line.map(|line| line as u64),
        player: player_of(scenario, refused.command.issuer()),
        message: refused.with_line(),
    }
}

pub(crate) fn refusals(session: &Session) -> String {
    let shapes = session.log().refusals().map(|refused| refusal(session.scenario(), refused));
    to_json(&shapes.collect::<Vec<_>>())
}

/// Lists the events of the last tick, leaving out those that the package does not declare.
pub(crate) fn events(session: &Session) -> String {
    let scenario = session.scenario();
    let world = session.world();
    // The session's log has each refusal's line, and also those that the world had no room for.
    let is_of_last_tick =
        |refused: &&RefusedCommand| refused.command.tick() == world.tick().checked_sub(1);
    let latest = session.log().latest_refusals().filter(is_of_last_tick);
    let mut refusals = latest.map(|refused| EventJson::Refused(refusal(scenario, refused)));
    let mut shapes = Vec::new();
    for one in world.events() {
        let logged = matches!(one, Event::Refused { .. }).then(|| refusals.next()).flatten();
        shapes.extend(logged.or_else(|| event(scenario, world.tick(), one)));
    }
    shapes.extend(refusals);
    to_json(&shapes)
}

fn event(scenario: &Scenario, tick: u64, event: Event) -> Option<EventJson<'_>> {
    let id = ids::to_number;
    Some(match event {
        Event::Spawned { unit, .. } => EventJson::Spawned { unit: id(unit) },
        Event::Removed { unit, .. } => EventJson::Removed { unit: id(unit) },
        Event::Fired { unit, .. } => EventJson::Fired { unit: id(unit) },
        Event::Routed { unit, .. } => EventJson::Routed { unit: id(unit) },
        Event::Rallied { unit, .. } => EventJson::Rallied { unit: id(unit) },
        Event::Fled { unit, .. } => EventJson::Fled { unit: id(unit) },
        Event::Cast { unit, skill, target, .. } => {
            EventJson::Cast { unit: id(unit), skill: skill.into(), target: target.map(id) }
        }
        Event::Hit { unit, by, damage, amount, cause, .. } => EventJson::Hit {
            unit: id(unit),
            by: by.map(id),
            damage: damage.into(),
            amount: amount.into(),
            cause: cause.name(),
        },
        Event::Blocked { unit, by, .. } => EventJson::Blocked { unit: id(unit), by: id(by) },
        Event::Died { unit, killer, badge, at, .. } => EventJson::Died {
            unit: id(unit),
            killer: killer.map(id),
            faction: scenario.faction_name(badge.faction),
            kind: scenario.kind_name(badge.kind),
            x: map_units(at.x),
            y: map_units(at.y),
        },
        Event::TreeFelled { at, by, .. } => {
            EventJson::TreeFelled { x: map_units(at.x), y: map_units(at.y), by: by.map(id) }
        }
        Event::WallFell { obstacle, at, .. } => EventJson::WallFell {
            obstacle: obstacle.index(),
            x: map_units(at.x),
            y: map_units(at.y),
        },
        Event::Signalled { issuer, numbers, .. } => {
            EventJson::Signalled { player: player_of(scenario, issuer), numbers }
        }
        Event::Refused { issuer, reason, .. } => EventJson::Refused(RefusalJson {
            reason: reason.to_string(),
            tick: tick - 1,
            line: None,
            player: player_of(scenario, issuer),
            message: reason.to_string(),
        }),
        _ => return None,
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FactsJson<'a> {
    name: &'a str,
    /// The seed is text, because a JavaScript number cannot hold 64 bits.
    seed: String,
    ticks_per_second: u64,
    map: MapJson,
    factions: Vec<FactionJson<'a>>,
    kinds: Vec<KindJson<'a>>,
    game: Vec<[&'a str; 2]>,
}

#[derive(Serialize)]
struct MapJson {
    width: f64,
    height: f64,
}

#[derive(Serialize)]
struct FactionJson<'a> {
    name: &'a str,
    colour: String,
}

#[derive(Serialize)]
struct KindJson<'a> {
    name: &'a str,
    radius: f64,
    hp: u64,
    shield: AmountJson,
    flying: bool,
    tags: Vec<&'a str>,
    game: Vec<[&'a str; 2]>,
}

/// Describes what stays the same throughout a battle.
pub(crate) fn facts(session: &Session) -> String {
    let scenario = session.scenario();
    let setup = scenario.setup();
    let settings = setup.settings();
    let corner = settings.map().max;
    let factions = settings.factions().iter().map(|faction| {
        let [red, green, blue] = session.artwork().faction_colour(faction).to_rgb();
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        FactionJson { name: scenario.faction_name(faction), colour }
    });
    let game = |kind| scenario.game_values(kind).map(<[&str; 2]>::from).collect();
    let kinds = (0..).map(KindId::new).zip(setup.kinds()).map(|(id, kind)| KindJson {
        name: scenario.kind_name(id),
        radius: map_units(kind.radius()),
        hp: kind.hp().into(),
        shield: kind.shield_hp().into(),
        flying: kind.is_flying(),
        tags: kind.tags().map(|tag| scenario.tag_name(tag)).collect(),
        game: game(Some(id)),
    });
    to_json(&FactsJson {
        name: scenario.name(),
        seed: settings.seed().to_string(),
        ticks_per_second: settings.ticks_per_second().into(),
        map: MapJson { width: map_units(corner.x), height: map_units(corner.y) },
        factions: factions.collect(),
        kinds: kinds.collect(),
        game: game(None),
    })
}

#[derive(Serialize)]
struct LinkJson<'a> {
    state: &'a str,
    seat: &'a str,
    faction: Option<&'a str>,
    factions: Vec<&'a str>,
    winners: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<VerdictJson<'a>>,
}

#[derive(Serialize)]
struct VerdictJson<'a> {
    ticks: u64,
    hash: &'a str,
    alive: Vec<u64>,
}

pub(crate) fn link(watcher: &Watcher) -> String {
    let name = |faction| watcher.artwork().faction_name(faction);
    let (seat, faction) = match watcher.seat() {
        Seat::Player(faction) => ("player", Some(name(faction))),
        Seat::Host => ("host", None),
        _ => ("spectator", None),
    };
    let scene = watcher.mirror();
    to_json(&LinkJson {
        state: watcher.link().name(),
        seat,
        faction,
        factions: scene.settings().factions().iter().map(name).collect(),
        verdict: watcher.verdict().map(|verdict| VerdictJson {
            ticks: verdict.ticks,
            hash: &verdict.hash,
            alive: verdict.alive.iter().map(|&count| count.into()).collect(),
        }),
        winners: scene.outcome().map(|outcome| outcome.winners().iter().map(name).collect()),
    })
}
