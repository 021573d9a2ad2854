//! Jobs whose cost could grow faster than they do.

use leveret_core::{Action, FactionId, Game, Referee};
use leveret_tests::scenes::{run, scenario, world};

use crate::timing::{Figure, Reading, Target, nanoseconds, side_by_side};

const TICKS: u32 = 60;

const fn scaling(title: &'static str, measure: fn() -> Reading) -> Figure {
    Figure { title, target: Target::AtMost(15.0), measure }
}

const fn idling(title: &'static str, measure: fn() -> Reading) -> Figure {
    Figure { title, target: Target::AtMost(3.0), measure }
}

pub(crate) const FIGURES: &[Figure] = &[
    idling(
        "Idle searches: the fog of war of 50,000 units, with one tower whose sight is 10,000 / 500",
        || Reading(seeing(&towers(50_000, 10_000)), seeing(&towers(50_000, 500)), "ms"),
    ),
    idling("Idle searches: 20,000 healers with nobody hurt / 20,000 units with no skill", || {
        pair(&healers(20_000, HEAL), &healers(20_000, ""))
    }),
    idling(
        "Idle searches: 2,000 units that revive trees, among 30,000 trees and no stump / 2,000 with no skill",
        || pair(&revivers(2000, REVIVE), &revivers(2000, "")),
    ),
    scaling("Ten times: the fog of war of 50,000 units and a tower", || {
        Reading(seeing(&towers(500_000, 10_000)), seeing(&towers(50_000, 10_000)), "ms")
    }),
    scaling("Ten times: 20,000 healers", || tenfold(|count| healers(count, HEAL), 20_000)),
    scaling("Ten times: 2,000 units that revive trees", || {
        tenfold(|count| revivers(count, REVIVE), 2000)
    }),
    scaling("Ten times: 200 woodcutters far from 30,000 trees", || tenfold(woodcutters, 200)),
    scaling("Ten times: 400 archers whose range crosses a wood", || tenfold(archers, 400)),
    scaling("Ten times: 3,000 armies that each march", || tenfold(marches, 3000)),
    scaling("Ten times: 1,000 orders to a small area, among 10,000 units", || {
        tenfold(orders_within, 1000)
    }),
    scaling("Ten times: a wall that is moved 1,000 times, among 1,000 walls", || {
        tenfold(moved_wall, 1000)
    }),
    scaling("Ten times: rules that command each of 1,000 units, while 1,000 orders wait", || {
        Reading(commanding(10_000), commanding(1000), "µs a tick")
    }),
];

const HEAL: &str = "{ effect = 'heal', range = 1000 }";
const REVIVE: &str = "{ effect = 'revive', range = 3000 }";

fn pair(first: &str, second: &str) -> Reading {
    side_by_side([world(first), world(second)], TICKS)
}

/// Each battle runs by itself, so that the large one does not drive the small from the cache.
fn tenfold(text: fn(u32) -> String, size: u32) -> Reading {
    let [large, small] = [10 * size, size].map(|size| {
        let mut world = world(&text(size));
        nanoseconds(|| run(&mut world, TICKS.into())) / 1e3 / f64::from(TICKS)
    });
    Reading(large, small, "µs a tick")
}

fn seeing(text: &str) -> f64 {
    let world = world(text);
    nanoseconds(|| world.units().seen_by(FactionId::new(0)).count()) / 1e6
}

/// The tower is blue's own, and too far away to see red.
fn towers(count: u32, sight: u32) -> String {
    format!(
        "map = {{ width = 60000, height = 16000 }}
        kinds.tower.sight = {sight}
        armies = [{{ faction = 'blue', count = {count}, at = [200, 200] }},
                  {{ faction = 'blue', kind = 'tower', count = 1, at = [59000, 200] }},
                  {{ faction = 'red', count = {count}, at = [{}, 200] }}]",
        20 * count.isqrt() + 1400
    )
}

fn healers(count: u32, skills: &str) -> String {
    format!(
        "map = {{ width = 12000, height = 12000 }}
        kinds.hare.skills = [{skills}]
        armies = [{{ faction = 'blue', count = {count}, at = [200, 200], order = 'hold' }}]"
    )
}

fn revivers(count: u32, skills: &str) -> String {
    let side = 8000 * (count / 20).isqrt() / 10;
    format!(
        "map = {{ width = {side}, height = {side} }}
        kinds.hare.skills = [{skills}]
        forest = {{ initial = {trees}, max_trees = {trees} }}
        armies = [{{ faction = 'blue', count = {count}, scatter = [0, 0, {side}, {side}] }}]",
        trees = 15 * count
    )
}

fn woodcutters(count: u32) -> String {
    format!(
        "map = {{ width = 8000, height = 8000 }}
        kinds.hare = {{ brain = 'woodcutter', sight = 10000 }}
        forest = {{ initial = {trees}, max_trees = {trees}, area = [3000, 0, 8000, 8000] }}
        armies = [{{ faction = 'blue', count = {count}, scatter = [0, 0, 1000, 8000] }}]",
        trees = 150 * count
    )
}

fn archers(count: u32) -> String {
    format!(
        "map = {{ width = 6000, height = 6000 }}
        kinds.hare = {{ hp = 1000, reach = 5000, sight = 5000, shot = {{}} }}
        forest.initial = 30000
        armies = [{{ faction = 'blue', count = {half}, scatter = [0, 0, 1500, 1500], order = 'charge' }},
                  {{ faction = 'red', count = {half}, scatter = [3000, 3000, 4500, 4500], order = 'charge' }}]",
        half = count / 2
    )
}

fn on_large_map(tables: impl Iterator<Item = String>) -> String {
    tables.fold("map = { width = 16000, height = 8000 }\n".to_owned(), |text, table| text + &table)
}

fn marches(count: u32) -> String {
    on_large_map((0..count).map(|index| {
        let x = 100 + index % 256 * 28;
        let y = 100 + index / 256 * 28;
        format!("[[armies]]\nfaction = 'blue'\ncount = 1\nat = [{x}, {y}]\norder = 'move'\nto = [{}, {y}]\n", x + 8000)
    }))
}

fn orders_within(count: u32) -> String {
    let army = format!("[[armies]]\nfaction = 'blue'\ncount = {}\nat = [200, 200]\n", 10 * count);
    let order = |index: u32| {
        format!(
            "[[orders]]\ntick = {}\nfaction = 'blue'\nwithin = [200, 200, 250, 250]\norder = 'hold'\n",
            index % 30
        )
    };
    on_large_map([army].into_iter().chain((0..count).map(order)))
}

fn moved_wall(count: u32) -> String {
    let wall = |index: u32| {
        let x = 100 + index % 100 * 150;
        let y = 200 + index / 100 * 70;
        format!("[[walls]]\nfrom = [{x}, {y}]\nto = [{}, {y}]\n", x + 20)
    };
    let order = |index: u32| {
        let ends = format!("from = [{index}, 50], to = [{}, 50]", index + 20);
        format!("[[orders]]\ntick = {}\nbuild = {{ name = 'w', {ends} }}\n", index % 30)
    };
    on_large_map((0..count).map(wall).chain((0..count).map(order)))
}

struct HealEveryone;

impl Game for HealEveryone {
    fn rules(&self, referee: &mut Referee<'_>) {
        for unit in referee.units().iter() {
            referee.submit(Action::Heal(unit.id.into(), 1)).unwrap();
        }
    }
}

fn commanding(count: u32) -> f64 {
    let army = format!("[[armies]]\nfaction = 'blue'\ncount = {count}\nat = [200, 200]\n");
    let order = |_| "[[orders]]\ntick = 1000\nfaction = 'blue'\norder = 'hold'\n".to_owned();
    let text = on_large_map([army].into_iter().chain((0..count).map(order)));
    let mut world = scenario(&text).world(&HealEveryone).unwrap();
    nanoseconds(|| (0..TICKS).for_each(|_| world.step(&HealEveryone))) / 1e3 / f64::from(TICKS)
}
