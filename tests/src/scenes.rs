//! Battles to test and to time.

use std::num::NonZero;
use std::sync::Mutex;

use leveret_core::{BuiltIn, Dice, Fixed, Point, Storage, Workers, World};
use leveret_host::{BuiltInScenario, HeapWorld, Scenario, run_batch};

/// This scenario has every optional mechanic, with pools small enough to fill.
pub const EVERY_MECHANIC: &str = include_str!("../../xtask/scenarios/every-mechanic.toml");

/// This scenario has every mechanic that version 2 of the rules added.
pub const RULES_2: &str = include_str!("../formats/scenario-1-rules-2.toml");

/// This scenario has every combat trait and modifier.
pub const EVERY_COMBAT_TRAIT: &str = include_str!("../../xtask/scenarios/every-combat-trait.toml");

/// This scenario has regiments, momentum and walls that fall.
pub const RANKS_AND_WALLS: &str = include_str!("../../xtask/scenarios/ranks-and-walls.toml");

/// Parses a scenario, which must be valid.
pub fn scenario(text: &str) -> Scenario {
    Scenario::parse("test.toml", text).unwrap_or_else(|error| panic!("{error}"))
}

/// Builds the world of the scenario with this text.
pub fn world(text: &str) -> HeapWorld {
    scenario(text).world(&BuiltIn).unwrap_or_else(|error| panic!("{error}"))
}

/// Returns the text of a built-in scenario.
pub fn built_in(name: &str) -> &'static str {
    BuiltInScenario::named(name).unwrap().text()
}

/// Returns `melee-10k` with this many units, at the same density.
pub fn melee(units: u32) -> String {
    let far = 250 + (625 * u64::from(units)).isqrt();
    built_in("melee-10k")
        .replace("count = 5000", &format!("count = {}", units / 2))
        .replace("= 3000", &format!("= {}", far + 250))
        .replace("2750", &far.to_string())
}

/// Returns `melee-10k` with eight factions, each of four kinds whose radii run from 6 to 13.
pub fn motley() -> String {
    let radii = [6, 9, 11, 13];
    let mut text = "map = { width = 3000, height = 3000 }\n".to_owned();
    text.extend(
        radii.map(|radius| format!("kinds.r{radius} = {{ hp = 1000, radius = {radius} }}\n")),
    );
    for (army, radius) in radii.into_iter().cycle().take(32).enumerate() {
        text += &format!(
            "[[armies]]\nfaction = 'f{}'\nkind = 'r{radius}'\ncount = {}\nscatter = [250, 250, 2750, 2750]\norder = 'charge'\n",
            army / 4,
            312 + army % 2
        );
    }
    text
}

/// Returns a scenario of two armies on guard, out of each other's sight, as dense as `melee-10k`.
pub fn at_rest(units: u32) -> String {
    let count = units / 2;
    let side = 25 * (units / 2).isqrt() + 1000;
    format!("map = {{ width = {}, height = {side} }}
        armies = [{{ faction = 'blue', count = {count}, at = [250, 250], spacing = 25 }}, {{ faction = 'red', count = {count}, at = [{}, 250], spacing = 25 }}]", 2 * side, side + 250)
}

/// Returns a scenario of this many hares under `hold`, all on one point.
pub fn heap(units: u32) -> String {
    format!(
        "map = {{ width = 8000, height = 8000 }}
         armies = [{{ faction = 'blue', count = {units}, at = [4000, 4000], spacing = 0, order = 'hold' }}]"
    )
}

/// Runs this many ticks.
pub fn run(world: &mut HeapWorld, ticks: u64) {
    (0..ticks).for_each(|_| world.step(&BuiltIn));
}

/// Runs until the battle is decided, which must be within `max_ticks`.
pub fn fight(world: &mut HeapWorld, max_ticks: u64) {
    while world.outcome().is_none() {
        assert!(
            world.tick() < max_ticks,
            "undecided after {max_ticks} ticks, with seed {}",
            world.settings().seed()
        );
        world.step(&BuiltIn);
    }
}

/// Calls `judge` on a fresh world for each seed from 1 to `seeds`, using every core.
pub fn for_seeds<T: Send>(text: &str, seeds: u64, judge: impl Fn(HeapWorld) -> T + Sync) -> Vec<T> {
    let scenario = scenario(text);
    let mut results = Vec::new();
    let threads = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let run = |index| judge(scenario.clone().with_seed(index + 1).world(&BuiltIn).unwrap());
    let Ok(()) = run_batch(seeds, threads, run, |result| {
        results.push(result);
        Ok::<_, std::convert::Infallible>(())
    });
    results
}

/// Returns the built-in scenarios but the larger copies of `hare-war`, which would take minutes.
pub fn quick_built_ins() -> impl Iterator<Item = &'static leveret_host::BuiltInScenario> {
    leveret_host::BuiltInScenario::ALL.iter().filter(|known| !known.name().starts_with("hare-war-"))
}

/// These workers cut each tick differently, run the chunks in any order, and skip some.
#[derive(Debug)]
pub struct Shuffled(Mutex<Dice>);

impl Shuffled {
    /// Makes workers whose choices follow from the seed.
    pub fn new(seed: u64) -> Self {
        Self(Mutex::new(Dice::new(seed)))
    }
}

impl Workers for Shuffled {
    fn chunks(&self, _: usize) -> usize {
        self.0.lock().unwrap().below(80) as usize
    }

    fn run(&self, chunks: &mut [&mut (dyn FnMut() + Send)]) {
        let mut dice = self.0.lock().unwrap();
        for _ in 0..2 * chunks.len() {
            chunks[dice.below(chunks.len() as u32) as usize]();
        }
    }
}

/// Returns a save with no note.
pub fn bytes_of(world: &World<impl Storage>) -> Vec<u8> {
    let mut bytes = Vec::new();
    world.save(&[], |more| bytes.extend(more));
    bytes
}

/// Returns the square of a distance, in raw units, with no rounding.
pub fn squared(a: Point, b: Point) -> i128 {
    let apart = |a: Fixed, b: Fixed| i128::from(a.to_bits()) - i128::from(b.to_bits());
    apart(a.x, b.x).pow(2) + apart(a.y, b.y).pow(2)
}

/// These are the names and the terrain of three maps for [`mixed_armies`].
pub const MIXED_MAPS: [(&str, &str); 3] = [
    ("a plain", ""),
    (
        "a pass",
        "walls = [{ from = [1500, 0], to = [1500, 700] }, { from = [1500, 1300], to = [1500, 2000] }]",
    ),
    (
        "woods and a marsh",
        "forest = { initial = 150, max_trees = 150 }\nslow_ground = [{ area = [1350, 850, 1650, 1150] }]",
    ),
];

/// Returns a battle of two equal armies of spearmen, archers and riders, which charge unless they are `led` by a commander.
pub fn mixed_armies(terrain: &str, led: &[leveret_core::FactionId]) -> String {
    let counters = built_in("counters");
    let kinds = &counters[counters.find("[kinds.").unwrap()..counters.find("[[walls]]").unwrap()];
    let mut text =
        format!("rules_version = 2\nmap = {{ width = 3000, height = 2000 }}\n{terrain}\n{kinds}");
    for (side, name) in ["blue", "red"].into_iter().enumerate() {
        let commander =
            if led.iter().any(|faction| faction.index() == side) { "computer" } else { "none" };
        text += &format!("[factions.{name}]\ncommander = '{commander}'\n");
        for (kind, count, x, y) in
            [("spearman", 60, 500, 1000), ("archer", 40, 300, 1000), ("rider", 20, 450, 1350)]
        {
            let (x, y) = if side == 0 { (x, y) } else { (3000 - x, 2000 - y) };
            let area = [x - 90, y - 130, x + 90, y + 130];
            text += &format!(
                "[[armies]]\nfaction = '{name}'\nkind = '{kind}'\ncount = {count}\nscatter = {area:?}\norder = 'charge'\n"
            );
        }
    }
    text
}
