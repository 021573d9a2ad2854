//! Reads `[[walls]]`, `[[slow_ground]]` and `[terrain]`, and the orders that change them.

use leveret_core::{Action, Fixed, Obstacle, ObstacleId, Point, Rect, Shape, length, limits};

use super::obstacle_keys::{
    BUILD_KEYS, MASK_KEYS, SLOW_KEYS, SPEED_SHARE, USUAL_PERCENT, USUAL_WIDTH, WALL_KEYS,
};
use super::traits::needs_rules;
use super::{names, places};
use crate::scenario::attachment::Attachment;
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

/// A wall that can be broken is cut into pieces that each leave a gap of about this width.
const BREACH_WIDTH: i64 = length(80).to_bits() as i64;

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
            let mut pieces = Vec::new();
            for obstacle in obstacles(&table, speed, scenario)? {
                // One more than the limit is enough to refuse.
                if pieces.len() <= limits::OBSTACLES as usize {
                    cut(obstacle, &mut pieces);
                }
            }
            let terrain = &mut scenario.terrain;
            if terrain.obstacles.len() + pieces.len() > limits::OBSTACLES as usize {
                return Err(
                    table.fault(format!("is past the limit of {} obstacles", limits::OBSTACLES))
                );
            }
            if let Some(name) = table.read("name", Value::name)? {
                table.forbid(&["through"], "makes many pieces, which cannot share a `name`")?;
                let middle = terrain.obstacles.len() + pieces.len() / 2;
                terrain.names.push((name.text.into(), ObstacleId::new(middle as u16)));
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
    if let Some(table) = root.read("terrain", |value| value.table(MASK_KEYS))? {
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
    Ok(share.number(SPEED_SHARE)?.scaled(100, 1) as u8)
}

fn shapes(table: &Table<'_>, scenario: &Scenario) -> Result<Vec<Shape>, Fault> {
    let map = scenario.settings.map();
    if let Some(area) = table.get("area") {
        table
            .forbid(&["from", "to", "through", "width"], "and `area` cannot both give the shape")?;
        return Ok(vec![Shape::Rect(places::rect(area, map)?)]);
    }
    let width =
        table.read("width", |width| width.length(limits::OBSTACLE_WIDTH))?.unwrap_or(USUAL_WIDTH);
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
    let hp = table.read("hp", |hp| {
        if scenario.settings.rules_version() < 2 {
            return Err(needs_rules(hp, 2));
        }
        table.require("keeper", "keeper = \"red\", the faction whose enemies can break it")?;
        table.forbid(&["speed"], "does not go with `hp`")?;
        hp.whole(1..=u16::MAX)
    })?;
    if is_gate {
        table.forbid(&["speed"], "does not go with a gate")?;
    } else {
        table.forbid(&["open"], "only goes with gate = true")?;
        if hp.is_none() {
            table.forbid(&["keeper"], "only goes with gate = true, or with `hp`")?;
        }
    }
    let obstacle = |shape: Shape| {
        let obstacle = match speed {
            Some(percent) => Obstacle::slow(shape, percent),
            None if is_gate => Obstacle::gate(shape).with_open(is_open),
            None => Obstacle::wall(shape),
        };
        keeper.into_iter().fold(obstacle, Obstacle::with_keeper).with_hp(hp.unwrap_or(0))
    };
    Ok(shapes(table, scenario)?.into_iter().map(obstacle).collect())
}

/// Lists an obstacle. A wall that can be broken is cut into pieces, so that it is breached only where it is struck.
fn cut(obstacle: Obstacle, pieces: &mut Vec<Obstacle>) {
    let (from, to, width) = match obstacle.shape() {
        Shape::Line { from, to, width } => (from, to, Some(width)),
        Shape::Rect(Rect { min, max }) if max.x - min.x >= max.y - min.y => {
            (min, Point::new(max.x, min.y), None)
        }
        Shape::Rect(Rect { min, max }) => (min, Point::new(min.x, max.y), None),
        _ => return pieces.push(obstacle),
    };
    let Some(keeper) = obstacle.keeper().filter(|_| !obstacle.is_gate()) else {
        return pieces.push(obstacle);
    };
    // The round ends of its neighbours reach into the gap that a line leaves.
    let least = BREACH_WIDTH + width.map_or(0, |width| i64::from(width.to_bits()));
    let count = (i64::from(from.distance(to).to_bits()) / least).max(1);
    let along = |index: i64| {
        let part = |from: Fixed, to: Fixed| {
            from + Fixed::from_bits((i64::from((to - from).to_bits()) * index / count) as i32)
        };
        Point::new(part(from.x, to.x), part(from.y, to.y))
    };
    for index in 0..count {
        let start = along(index);
        let end = along(index + 1);
        let shape = match obstacle.shape() {
            Shape::Rect(Rect { max, .. }) => Shape::Rect(Rect::new(
                start,
                Point::new(end.x + (max.x - to.x), end.y + (max.y - to.y)),
            )),
            _ => Shape::Line { from: start, to: end, width: width.unwrap_or_default() },
        };
        let piece = Obstacle::wall(shape).with_keeper(keeper).with_hp(obstacle.hp());
        pieces.push(if index > 0 { piece.continuing() } else { piece });
    }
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
