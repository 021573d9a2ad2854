//! Battles to test and to time.

use std::num::NonZero;

use leveret_core::BuiltIn;
use leveret_host::{BuiltInScenario, HeapWorld, Scenario, run_batch};

/// The scenario with this text, which must be sound.
pub fn scenario(text: &str) -> Scenario {
    Scenario::parse("test.toml", text).unwrap_or_else(|error| panic!("{error}"))
}

/// The world of the scenario with this text.
pub fn world(text: &str) -> HeapWorld {
    scenario(text).world(&BuiltIn).unwrap_or_else(|error| panic!("{error}"))
}

/// The text of a built-in scenario.
pub fn built_in(name: &str) -> &'static str {
    BuiltInScenario::named(name).unwrap().text()
}

/// `melee-10k` with this many units, at the same density.
pub fn melee(units: u32) -> String {
    let far = 250 + (625 * u64::from(units)).isqrt();
    built_in("melee-10k")
        .replace("count = 5000", &format!("count = {}", units / 2))
        .replace("= 3000", &format!("= {}", far + 250))
        .replace("2750", &far.to_string())
}

/// This many hares under `hold`, all on one point.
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

/// What `judge` makes of a fresh world for each seed from 1 to `seeds`, using every core.
pub fn for_seeds<T: Send>(text: &str, seeds: u64, judge: impl Fn(HeapWorld) -> T + Sync) -> Vec<T> {
    let (scenario, mut results) = (scenario(text), Vec::new());
    let threads = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let run = |index| judge(scenario.clone().with_seed(index + 1).world(&BuiltIn).unwrap());
    let Ok(()) = run_batch(seeds, threads, run, |result| {
        results.push(result);
        Ok::<_, std::convert::Infallible>(())
    });
    results
}
