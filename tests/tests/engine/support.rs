use leveret_core::*;
use leveret_host::HeapWorld;
use proptest::prelude::*;

pub(crate) use leveret_tests::readers::reseal;
pub(crate) use leveret_tests::scenes::*;

pub(crate) const BLUE: FactionId = FactionId::new(0);
pub(crate) const RED: FactionId = FactionId::new(1);
pub(crate) const HARE: KindId = KindId::new(0);

/// Builds a world on a map of 2,000 a side. `rest` is more of the scenario.
pub(crate) fn field(rest: &str) -> HeapWorld {
    world(&format!("map = {{ width = 2000, height = 2000 }}\n{rest}"))
}

/// Builds a world under version 2 of the rules, on a map of this size.
pub(crate) fn corrected([width, height]: [u32; 2], rest: &str) -> HeapWorld {
    world(&format!("rules_version = 2\nmap = {{ width = {width}, height = {height} }}\n{rest}"))
}

/// Runs until the battle is decided, which must be within `max_ticks`, and gives the winner.
pub(crate) fn winner_within(world: &mut HeapWorld, max_ticks: u64) -> Option<FactionId> {
    fight(world, max_ticks);
    world.outcome().unwrap().winner()
}

pub(crate) fn id(number: u64) -> UnitId {
    UnitId::from_bits(number)
}

pub(crate) fn unit(world: &HeapWorld, number: u64) -> Unit {
    world.units().get(id(number)).expect("the unit is alive")
}

pub(crate) fn moving(world: &HeapWorld) -> usize {
    world.units().iter().filter(|unit| unit.position != unit.previous_position).count()
}

pub(crate) fn refusals(world: &HeapWorld) -> Vec<Refusal> {
    world
        .events()
        .filter_map(
            |event| if let Event::Refused { reason, .. } = event { Some(reason) } else { None },
        )
        .collect()
}

/// Says whether `LEVERET_ALL_SEEDS` is set, as it is in CI.
pub(crate) fn has_all_seeds() -> bool {
    std::env::var_os("LEVERET_ALL_SEEDS").is_some()
}

/// The longest sweeps take a fifth of their seeds, unless they are asked for all.
pub(crate) fn up_to(seeds: u64) -> u64 {
    if has_all_seeds() { seeds } else { seeds / 5 }
}

/// Makes proptest try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Draws a few armies of any size and density, on a map of any size. Some have shots and trees.
pub(crate) fn any_battle() -> impl Strategy<Value = String> {
    let army = (
        0..4,
        0..3,
        0..150,
        prop_oneof![0.0..0.002_f64, 0.0..1.0],
        0.0..1.0_f64,
        0.0..1.0_f64,
        any::<bool>(),
    );
    let radius = || prop_oneof![3 => 0.25..30.0, 1 => 30.0..500.0];
    (any::<u32>(), prop_oneof![50..3000, Just(65_536)], [radius(), radius(), radius()], prop::collection::vec(army, 1..6)).prop_map(
        |(seed, side, radii, armies)| {
            let mut text = format!("seed = {seed}\nthink_period = 0.1\nmap = {{ width = {side}, height = {side} }}\n");
            for (kind, (radius, targeting)) in radii.into_iter().zip(["nearest", "weakest", "random"]).enumerate() {
                let keys = [format!("radius = {radius}"), "hp = 3".into(), "reach = 20".into(), format!("targeting = '{targeting}'"), "brain = 'melee'".into()];
                text.extend(keys.map(|key| format!("kinds.k{kind}.{key}\n")));
            }
            if seed % 3 == 0 {
                text += &format!("kinds.k0.shot = {{ blast = {}, spread = 20 }}\nforest = {{ initial = 300, max_trees = 320, max_stumps = 5 }}\n", seed % 40);
            }
            for (faction, kind, count, spread, x, y, in_rows) in armies {
                let side = f64::from(side);
                let (x, y) = ((x * side * 0.6).floor(), (y * side * 0.6).floor());
                text += &format!("[[armies]]\nfaction = 'f{faction}'\nkind = 'k{kind}'\ncount = {count}\norder = 'charge'\n");
                text += &if in_rows {
                    format!("at = [{x}, {y}]\nspacing = {}\n", (spread * side * 0.03).floor())
                } else {
                    format!("scatter = [{x}, {y}, {}, {}]\n", side.min(x + spread * side), side.min(y + spread * side))
                };
            }
            text
        },
    )
}

/// This game gives one brain under every name.
pub(crate) struct Only<B>(pub B);

impl<B: Brain> Game for Only<B> {
    fn brain(&self, _: &str) -> Option<&dyn Brain> {
        Some(&self.0)
    }
}

/// This brain walks its units by a count that is not in the world, and turns once that passes a limit.
pub(crate) struct Cheat(pub std::sync::atomic::AtomicU32, pub u32);

impl Brain for Cheat {
    fn think(&self, _: &Senses<'_>, _: &mut [u32]) -> Intent {
        let thoughts = self.0.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        Intent::WalkTo(Point::whole(if thoughts < self.1 { 1900 } else { 0 }, 100))
    }
}

pub(crate) fn cheat(honest_thoughts: u32) -> Only<Cheat> {
    Only(Cheat(0.into(), honest_thoughts))
}

pub(crate) const LONE_CHEAT: &str = "map = { width = 2000, height = 200 }
    think_period = 0
    kinds.hare.brain = 'cheat'
    armies = [{ faction = 'blue', count = 1, at = [500, 100] }]";

/// Runs until nobody has moved for 40 ticks, which must be within `max_ticks`.
pub(crate) fn settle(world: &mut HeapWorld, max_ticks: u64) {
    let end = world.tick() + max_ticks;
    let mut quiet = -60;
    while quiet < 40 {
        assert!(world.tick() < end, "{} still move after {max_ticks} ticks", moving(world));
        run(world, 1);
        quiet = if moving(world) == 0 { quiet + 1 } else { 0 };
    }
}

pub(crate) fn xy(point: Point) -> [f64; 2] {
    [point.x.to_num(), point.y.to_num()]
}

pub(crate) fn apart(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub(crate) fn places(world: &HeapWorld, faction: FactionId) -> Vec<[f64; 2]> {
    world
        .units()
        .iter()
        .filter(|unit| unit.faction == faction)
        .map(|unit| xy(unit.position))
        .collect()
}

pub(crate) fn centre(places: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|axis| places.iter().map(|place| place[axis]).sum::<f64>() / places.len() as f64)
}

/// A hit, as its event gives it, with the ticks that were complete before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub tick: u64,
    pub unit: UnitId,
    pub by: Option<UnitId>,
    pub amount: f64,
    pub cause: Cause,
}

pub(crate) fn points(amount: Amount) -> f64 {
    f64::from(amount.to_steps()) / 1e4
}

/// Runs this many ticks, and lists the hits in them.
pub(crate) fn hits_in(world: &mut HeapWorld, game: &dyn Game, ticks: u64) -> Vec<Hit> {
    let mut hits = Vec::new();
    for _ in 0..ticks {
        let tick = world.tick();
        world.step(game);
        hits.extend(world.events().filter_map(|event| match event {
            Event::Hit { unit, by, amount, cause, .. } => {
                Some(Hit { tick, unit, by, amount: points(amount), cause })
            }
            _ => None,
        }));
    }
    hits
}

pub(crate) fn amounts(hits: &[Hit]) -> Vec<f64> {
    hits.iter().map(|hit| hit.amount).collect()
}

/// Builds a world under version 2 from some lines, and from lone units given as (faction, kind, x, y, order).
pub(crate) fn placed(lines: &str, units: &[(&str, &str, u32, u32, &str)]) -> HeapWorld {
    let armies = units.iter().map(|(faction, kind, x, y, order)| {
        format!("{{ faction = '{faction}', kind = '{kind}', count = 1, at = [{x}, {y}], order = '{order}' }},")
    });
    let text = format!(
        "armies = [{}]\nlimits.modifiers = true\nlimits.events = 999\n{lines}",
        armies.collect::<String>()
    );
    corrected([2000, 2000], &text)
}

/// Has a kind `a` go for a kind `b` that waits 100 away. These are the keys of each.
pub(crate) fn duel(a: &str, b: &str) -> HeapWorld {
    placed(
        &format!("kinds.a = {{ {a} }}\nkinds.b = {{ {b} }}"),
        &[("blue", "a", 500, 500, "charge"), ("red", "b", 600, 500, "wait")],
    )
}

/// The message for a scenario under version 2 that has these lines.
pub(crate) fn fault_in(lines: &str) -> String {
    let text = format!("rules_version = 2\nmap = {{ width = 900, height = 900 }}\n{lines}");
    leveret_host::Scenario::parse("test.toml", &text).unwrap_err().to_string()
}

pub(crate) fn reloaded(world: &HeapWorld, capacity: Capacity) -> HeapWorld {
    let bytes = bytes_of(world);
    let save = Save::open(&bytes).unwrap().with_capacity(capacity);
    save.world(vec![u64::MAX; save.capacity().words()].into(), &BuiltIn).unwrap()
}
