//! Reads `[[walls]]`, `[[slow_ground]]` and `[terrain]`, and the orders that change them.

use leveret_core::{Action, Obstacle, ObstacleId, Shape, length, limits};

use super::{names, places};
use crate::scenario::attachment::Attachment;
use crate::scenario::decimal::Decimal;
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

const WALL_KEYS: &[&str] =
    &["name", "from", "to", "through", "width", "area", "gate", "open", "keeper"];
const SLOW_KEYS: &[&str] = &["name", "from", "to", "through", "width", "area", "speed"];
const BUILD_KEYS: &[&str] =
    &["name", "id", "from", "to", "width", "area", "gate", "open", "keeper", "speed"];
const USUAL_PERCENT: u8 = 50;

/// Reads the terrain, and returns how many obstacle ids the text uses.
pub(super) fn read(
    root: &Table<'_>,
    orders: &[Table<'_>],
    scenario: &mut Scenario,
) -> Result<u32, Fault> {
    for (key, keys, speed) in
        [("walls", WALL_KEYS, None), ("slow_ground", SLOW_KEYS, Some(USUAL_PERCENT))]
    {
        for table in
            root.read(key, |list| list.tables(keys, limits::OBSTACLES))?.unwrap_or_default()
        {
            let pieces = obstacles(&table, speed, scenario)?;
            let terrain = &mut scenario.terrain;
            if terrain.obstacles.len() + pieces.len() > limits::OBSTACLES as usize {
                return Err(
                    table.fault(format!("is past the limit of {} obstacles", limits::OBSTACLES))
                );
            }
            if let Some(name) = table.read("name", Value::name)? {
                table.forbid(&["through"], "makes many pieces, which cannot share a `name`")?;
                terrain
                    .names
                    .push((name.text.into(), ObstacleId::new(terrain.obstacles.len() as u16)));
            }
            terrain.obstacles.extend(pieces);
            check_names(&table, scenario)?;
        }
    }
    let mut ids = scenario.terrain.obstacles.len();
    for build in orders.iter().filter_map(|order| order.get("build")) {
        let table = build.table(BUILD_KEYS)?;
        if let Some(name) =
            table.read("name", Value::name)?.filter(|name| scenario.obstacle(name.text).is_none())
        {
            scenario
                .terrain
                .names
                .push((name.text.into(), ObstacleId::new(ids.min(u16::MAX.into()) as u16)));
            check_names(&table, scenario)?;
            ids += 1;
        }
    }
    if let Some(table) = root.read("terrain", |value| value.table(&["mask", "speed"]))? {
        let mask = table.require("mask", "a line such as mask = \"ground.png\"")?;
        scenario.terrain.mask = Some((
            Attachment::new(mask.text()?.trim(), mask.span()),
            table.read("speed", percent)?.unwrap_or(USUAL_PERCENT),
        ));
    }
    Ok(ids as u32)
}

/// Checks that the name that was added last is unique, and within the limit on names.
fn check_names(table: &Table<'_>, scenario: &Scenario) -> Result<(), Fault> {
    const MAX_NAMES: usize = 1000;
    match (table.get("name"), scenario.terrain.names.split_last()) {
        (Some(name), Some((last, earlier))) if earlier.iter().any(|other| other.0 == last.0) => {
            Err(name.fault("is that of another wall or piece of ground"))
        }
        (Some(name), _) if scenario.terrain.names.len() > MAX_NAMES => {
            Err(name.fault(format!("is past the limit of {MAX_NAMES} named obstacles")))
        }
        _ => Ok(()),
    }
}

fn percent(share: Value<'_>) -> Result<u8, Fault> {
    Ok(share.number(Decimal::thousandths(10)..=Decimal::whole(1))?.scaled(100, 1) as u8)
}

fn shapes(table: &Table<'_>, scenario: &Scenario) -> Result<Vec<Shape>, Fault> {
    let map = scenario.settings.map();
    if let Some(area) = table.get("area") {
        table
            .forbid(&["from", "to", "through", "width"], "and `area` cannot both give the shape")?;
        return Ok(vec![Shape::Rect(places::rect(area, map)?)]);
    }
    let width =
        table.read("width", |width| width.length(limits::OBSTACLE_WIDTH))?.unwrap_or(length(20));
    let mut from = places::point(
        table.require(
            "from",
            "from = [x, y] and to = [x, y] for a line, or area = [x0, y0, x1, y1]",
        )?,
        map,
    )?;
    let ends = table.read("through", Value::list)?.unwrap_or_default().into_iter().chain([table
        .require(
        "to",
        "to = [x, y], the other end",
    )?]);
    ends.map(|end| {
        places::point(end, map).map(|to| Shape::Line {
            from: std::mem::replace(&mut from, to),
            to,
            width,
        })
    })
    .collect()
}

fn obstacles(
    table: &Table<'_>,
    usual_speed: Option<u8>,
    scenario: &Scenario,
) -> Result<Vec<Obstacle>, Fault> {
    let speed = table.read("speed", percent)?.or(usual_speed);
    let is_gate = table.read("gate", Value::flag)?.unwrap_or(false);
    let is_open = table.read("open", Value::flag)?.unwrap_or(false);
    let keeper = table.read("keeper", |name| names::faction(name, scenario))?;
    table.forbid(
        if is_gate { &["speed"] } else { &["open", "keeper"] },
        if is_gate { "does not go with a gate" } else { "only goes with gate = true" },
    )?;
    let obstacle = |shape: Shape| match speed {
        Some(percent) => Obstacle::slow(shape, percent),
        None if is_gate => {
            keeper.into_iter().fold(Obstacle::gate(shape).with_open(is_open), Obstacle::with_keeper)
        }
        None => Obstacle::wall(shape),
    };
    Ok(shapes(table, scenario)?.into_iter().map(obstacle).collect())
}

/// Finds the obstacle that `value` gives by name or by id.
pub(super) fn named(value: Value<'_>, scenario: &Scenario) -> Result<ObstacleId, Fault> {
    let Ok(name) = value.name() else { return value.whole(0..=u16::MAX - 1).map(ObstacleId::new) };
    scenario.obstacle(name.text).ok_or_else(|| {
        name.unknown("wall or gate", scenario.terrain.names.iter().map(|(name, _)| name.as_str()))
    })
}

pub(super) fn set_open(value: Value<'_>, open: bool, scenario: &Scenario) -> Result<Action, Fault> {
    let id = named(value, scenario)?;
    if value.text().is_ok()
        && scenario.terrain.obstacles.get(id.index()).is_some_and(|obstacle| !obstacle.is_gate())
    {
        return Err(value
            .fault("names something that is not a gate")
            .hint("give it gate = true, or use `demolish`".to_owned()));
    }
    Ok(Action::SetOpen(id, open))
}

pub(super) fn build(value: Value<'_>, scenario: &Scenario) -> Result<Action, Fault> {
    let table = value.table(BUILD_KEYS)?;
    let id = named(
        table.get("id").map_or_else(
            || table.require("name", "a `name`, by which it can be taken down again"),
            Ok,
        )?,
        scenario,
    )?;
    Ok(Action::Build(id, obstacles(&table, None, scenario)?[0]))
}
