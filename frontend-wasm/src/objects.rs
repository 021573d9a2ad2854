//! Units, events, a battle's fixed facts and the state of a link, in the shapes that
//! `web/src/types.ts` declares.

use leveret_core::render::Theme;
use leveret_core::{Event, FactionSet, Issuer, KindId, Refusal, Scene, Unit, UnitId};
use leveret_host::report::RefusedCommand;
use leveret_host::{Link, Report, Scenario, Seat};

use crate::builder::Builder;
use crate::engine::Session;

const REFUSED_KEYS: &str = "type reason tick line player message";

pub(crate) fn units(out: &Builder, scenario: &Scenario, units: &mut dyn Iterator<Item = Unit>) {
    for unit in units {
        out.object("id faction kind army x y facing hp health shield wants doing damage target morale stamina mana routing poisoned");
        out.id(unit.id);
        out.text(scenario.faction_name(unit.faction));
        out.text(scenario.kind_name(unit.kind));
        out.text_or_null(unit.army.and_then(|army| scenario.army_name(army)));
        out.point(unit.position);
        out.length(unit.facing.to_degrees());
        out.number(unit.hp.into());
        out.amount(unit.health);
        out.amount(unit.shield);
        out.text(unit.wants.name());
        out.text(unit.doing.name());
        out.number(unit.undergoing.damage.into());
        out.id_or_null(unit.target);
        out.number(unit.morale.into());
        out.number(unit.stamina.into());
        out.number(unit.mana.into());
        out.flag(unit.undergoing.is_routing);
        out.flag(unit.undergoing.is_poisoned);
    }
}

fn player_of(scenario: &Scenario, issuer: Issuer) -> Option<&str> {
    let Issuer::Player(faction) = issuer else { return None };
    Some(scenario.faction_name(faction))
}

/// Adds the values of a refusal, to an object that is open.
fn add_refusal(out: &Builder, scenario: &Scenario, refused: &RefusedCommand) {
    out.text(&refused.reason.to_string());
    out.number(refused.command.tick().unwrap_or_default() as f64);
    refused.line.map_or_else(|| out.null(), |line| out.number(line as f64));
    out.text_or_null(player_of(scenario, refused.command.issuer()));
    out.text(&refused.with_line());
}

pub(crate) fn refusals(out: &Builder, session: &Session) {
    for refused in session.log().refusals() {
        out.object("reason tick line player message");
        add_refusal(out, session.scenario(), refused);
    }
}

fn refusal_event(out: &Builder, scenario: &Scenario, refused: &RefusedCommand) {
    start_event(out, "refused", REFUSED_KEYS);
    add_refusal(out, scenario, refused);
}

/// Lists the events of the last tick, leaving out those that the package does not declare.
pub(crate) fn events(out: &Builder, session: &Session) {
    let scenario = session.scenario();
    let world = session.world();
    // The session's log has each refusal's line, and also those that the world had no room for.
    let last_tick = world.tick().checked_sub(1);
    let mut logged =
        session.log().latest_refusals().filter(|refused| refused.command.tick() == last_tick);
    for one in world.events() {
        let Event::Refused { issuer, reason, .. } = one else {
            event(out, scenario, one);
            continue;
        };
        match logged.next() {
            Some(refused) => refusal_event(out, scenario, refused),
            None => unlogged_refusal(out, scenario, world.tick() - 1, issuer, reason),
        }
    }
    for refused in logged {
        refusal_event(out, scenario, refused);
    }
}

fn unlogged_refusal(
    out: &Builder,
    scenario: &Scenario,
    tick: u64,
    issuer: Issuer,
    reason: Refusal,
) {
    let reason = reason.to_string();
    start_event(out, "refused", REFUSED_KEYS);
    out.text(&reason);
    out.number(tick as f64);
    out.null();
    out.text_or_null(player_of(scenario, issuer));
    out.text(&reason);
}

fn start_event(out: &Builder, name: &str, keys: &str) {
    out.object(keys);
    out.text(name);
}

/// Starts an event whose first value after its type is a unit.
fn start_unit_event(out: &Builder, name: &str, keys: &str, unit: UnitId) {
    start_event(out, name, keys);
    out.id(unit);
}

fn event(out: &Builder, scenario: &Scenario, event: Event) {
    let plain = |name: &str, unit: UnitId| start_unit_event(out, name, "type unit", unit);
    match event {
        Event::Spawned { unit, .. } => plain("spawned", unit),
        Event::Removed { unit, .. } => plain("removed", unit),
        Event::Fired { unit, .. } => plain("fired", unit),
        Event::Routed { unit, .. } => plain("routed", unit),
        Event::Rallied { unit, .. } => plain("rallied", unit),
        Event::Fled { unit, .. } => plain("fled", unit),
        Event::Cast { unit, skill, target, .. } => {
            start_unit_event(out, "cast", "type unit skill target", unit);
            out.number(skill.into());
            out.id_or_null(target);
        }
        Event::Hit { unit, by, damage, amount, cause, .. } => {
            start_unit_event(out, "hit", "type unit by damage amount cause", unit);
            out.id_or_null(by);
            out.number(damage.into());
            out.amount(amount);
            out.text(cause.name());
        }
        Event::Blocked { unit, by, .. } => {
            start_unit_event(out, "blocked", "type unit by", unit);
            out.id(by);
        }
        Event::Died { unit, killer, badge, at, .. } => {
            start_unit_event(out, "died", "type unit killer faction kind x y", unit);
            out.id_or_null(killer);
            out.text(scenario.faction_name(badge.faction));
            out.text(scenario.kind_name(badge.kind));
            out.point(at);
        }
        Event::TreeFelled { at, by, .. } => {
            start_event(out, "treeFelled", "type x y by");
            out.point(at);
            out.id_or_null(by);
        }
        Event::WallFell { obstacle, at, .. } => {
            start_event(out, "wallFell", "type obstacle x y");
            out.number(obstacle.index() as f64);
            out.point(at);
        }
        Event::Signalled { issuer, numbers, .. } => {
            start_event(out, "signalled", "type player numbers");
            out.text_or_null(player_of(scenario, issuer));
            counts(out, &numbers);
        }
        _ => {}
    }
}

/// A test holds this to the command's JSON.
pub(crate) fn report(out: &Builder, report: &Report) {
    const KEYS: &str =
        "seed ticks hash decided winner winners factions shots trees rules_version verdict";
    out.object(if report.verdict.is_some() {
        KEYS
    } else {
        &KEYS[..KEYS.len() - " verdict".len()]
    });
    // A number would round a larger seed, and then name another battle.
    if report.seed < 1 << 53 {
        out.number(report.seed as f64);
    } else {
        out.text(&report.seed.to_string());
    }
    out.number(report.ticks as f64);
    out.text(&report.hash);
    out.flag(report.decided);
    out.text_or_null(report.winner.as_deref());
    out.start_array();
    report.winners.iter().for_each(|winner| out.text(winner));
    out.end_array();
    out.start_array();
    for faction in &report.factions {
        out.object("name alive dead fled");
        out.text(&faction.name);
        out.number(faction.alive.into());
        out.number(faction.dead as f64);
        out.number(faction.fled as f64);
    }
    out.end_array();
    out.object("fired refused");
    out.number(report.shots.fired as f64);
    out.number(report.shots.refused as f64);
    out.object("alive stumps");
    out.number(report.trees.alive.into());
    out.number(report.trees.stumps.into());
    out.number(report.rules_version.into());
    report.verdict.iter().for_each(|verdict| self::report(out, verdict));
}

fn counts(out: &Builder, counts: &[u32]) {
    out.start_array();
    counts.iter().for_each(|&count| out.number(count.into()));
    out.end_array();
}

/// Describes what stays the same throughout a battle.
pub(crate) fn facts(out: &Builder, session: &Session) {
    let scenario = session.scenario();
    let setup = scenario.setup();
    let settings = setup.settings();
    out.object("name seed ticksPerSecond map factions kinds game");
    out.text(scenario.name());
    // The seed is text, because a JavaScript number cannot hold 64 bits.
    out.text(&settings.seed().to_string());
    out.number(settings.ticks_per_second().into());
    out.object("width height");
    out.point(settings.map().max);

    out.start_array();
    for faction in settings.factions().iter() {
        let [red, green, blue] = session.artwork().faction_colour(faction).to_rgb();
        out.object("name colour");
        out.text(scenario.faction_name(faction));
        out.text(&format!("#{:06x}", u32::from_be_bytes([0, red, green, blue])));
    }
    out.end_array();

    out.start_array();
    for (id, kind) in (0..).map(KindId::new).zip(setup.kinds()) {
        out.object("name radius hp shield flying tags game");
        out.text(scenario.kind_name(id));
        out.length(kind.radius());
        out.number(kind.hp().into());
        out.amount(kind.shield_hp());
        out.flag(kind.is_flying());
        out.start_array();
        kind.tags().for_each(|tag| out.text(scenario.tag_name(tag)));
        out.end_array();
        game_values(out, scenario, Some(id));
    }
    out.end_array();
    game_values(out, scenario, None);
}

fn game_values(out: &Builder, scenario: &Scenario, kind: Option<KindId>) {
    out.start_array();
    for (key, text) in scenario.game_values(kind) {
        out.object("key text");
        out.text(key);
        out.text(text);
    }
    out.end_array();
}

pub(crate) fn link(out: &Builder, link: Link, seat: Seat, scene: &dyn Scene, theme: &dyn Theme) {
    let name = |faction| theme.faction_name(faction);
    let names = |factions: FactionSet| {
        out.start_array();
        factions.iter().for_each(|faction| out.text(name(faction)));
        out.end_array();
    };
    let (seat, faction) = match seat {
        Seat::Player(faction) => ("player", Some(name(faction))),
        Seat::Host => ("host", None),
        _ => ("spectator", None),
    };
    out.object("state seat faction factions winners");
    out.text(link.name());
    out.text(seat);
    out.text_or_null(faction);
    names(scene.settings().factions());
    scene.outcome().map_or_else(|| out.null(), |outcome| names(outcome.winners()));
}

pub(crate) fn verdict(out: &Builder, ticks: u64, hash: &str, alive: &[u32]) {
    out.object("ticks hash alive");
    out.number(ticks as f64);
    out.text(hash);
    counts(out, alive);
}
