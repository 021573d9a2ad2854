//! The soak test: one seed makes a battle, and a stream of commands for it, valid or not.
//!
//! One world runs plainly. Its twin has dirty memory, other kernels and other threads, and is saved, loaded and rolled back.

mod battle;
mod draw;
mod invariants;
mod progress;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use leveret_core::interest::{Request, Thing};
use leveret_core::render::{Battlefield, Camera, PlainTheme};
use leveret_core::*;
use leveret_host::{HeapWorld, Threads, to_rgba};

use crate::observer::Observer;
use crate::scenes::{Shuffled, bytes_of};
use battle::{Battle, RandomGame};
use draw::Draw;
use invariants::*;

pub use progress::check as check_progress;

/// One seed in this many also has a battle that must come to a decision.
const SEEDS_PER_DECISION: u64 = 4;

static THREADS: LazyLock<[Threads; 2]> =
    LazyLock::new(|| [2, 3].map(|count| Threads::exactly(count.try_into().unwrap())));

/// Runs one seed's battle, and gives its number of ticks. If anything is wrong, the panic has said what, and the error is the
/// command that repeats it.
pub fn soak(seed: u64) -> Result<u64, String> {
    let with_progress = || {
        run(seed) + if seed.is_multiple_of(SEEDS_PER_DECISION) { progress::check(seed) } else { 0 }
    };
    catch_unwind(AssertUnwindSafe(with_progress)).map_err(|_| {
        format!("seed {seed} failed; repeat it with `cargo xtask soak --seed {seed} --ticks 1`")
    })
}

fn run(seed: u64) -> u64 {
    let mut draw = Draw {
        dice: Dice::new(seed),
        settings: Settings::new(1, 1),
        kinds: 0,
        allows_invalid: false,
    };
    let (battle, mut world) = std::iter::repeat_with(|| Battle::new(&mut draw))
        .find_map(|battle| battle.world(2048, 0).ok().map(|world| (battle, world)))
        .unwrap();
    let twin = battle.world(draw.pick(&[0, 3]), draw.dice.roll()).unwrap();
    let mut twin = Twin { snapshot: twin.clone(), world: twin, since: Vec::new() };
    let mut census = Census::new(&world);
    let mut observer = Observer::new(&world, 700, draw.pick(&[256, 1 << 16]));
    let seen_by = draw.one_in(2).then(|| draw.faction());
    observer.feed = seen_by.into_iter().fold(observer.feed, interest::Feed::with_fog);
    let ticks = 50 + draw.dice.below(500);
    let command_odds = draw.pick(&[2, 10, 50]);
    draw.allows_invalid = true;
    // These draws have dice of their own, so that the other seeds' battles stay as they are.
    let mut player = (seed % 7 == 1).then(|| Draw { dice: Dice::new(!seed), ..draw });
    for _ in 0..ticks {
        for command in
            player.iter_mut().flat_map(|player| player.play(world.units())).collect::<Vec<_>>()
        {
            assert_eq!(world.submit(command), twin.submit(command));
        }
        while draw.one_in(command_odds) {
            let command = draw.command(world.units(), world.tick());
            assert_eq!(world.submit(command), twin.submit(command));
        }
        world.step(&RandomGame);
        twin.step(&mut draw);
        assert!(
            world.hash() == twin.world.hash() && world.outcome() == twin.world.outcome(),
            "the twins differ: {:?}",
            world.difference(&twin.world)
        );
        let all: Vec<_> = world.units().iter().collect();
        census.check(&world, &all);
        check_units(&world, &all);
        check_index(&world, &all, &mut draw);
        check_pools(&world);
        if draw.one_in(12) {
            observe(&mut observer, &world, seen_by, &mut draw);
        }
    }
    assert_eq!(world.difference(&twin.world), None);
    check_nothing_leaked(&mut world, &RandomGame);
    ticks.into()
}

struct Twin {
    world: HeapWorld,
    snapshot: HeapWorld,
    /// These commands came after the snapshot. Each has the tick at which it was submitted.
    since: Vec<(u64, Command)>,
}

impl Twin {
    fn submit(&mut self, command: Command) -> Result<(), Refusal> {
        self.since.push((self.world.tick(), command));
        self.world.submit(command)
    }

    fn step(&mut self, draw: &mut Draw) {
        match draw.dice.below(400) {
            0 => THREADS[draw.dice.below(2) as usize].step(&mut self.world, &RandomGame),
            1..40 => self.world.step_on(&RandomGame, &Shuffled::new(draw.dice.roll()), &mut |_| {}),
            _ => self.world.step(&RandomGame),
        }
        match draw.dice.below(200) {
            0..3 => {
                self.world = Save::open(&bytes_of(&self.world))
                    .unwrap()
                    .world(
                        vec![draw.dice.roll(); self.world.capacity().words()].into(),
                        &RandomGame,
                    )
                    .unwrap()
            }
            3..6 => self.world.use_kernels(draw.pick(&[
                Kernels::Widest,
                Kernels::Baseline,
                Kernels::Scalar,
            ])),
            6..8 => self.roll_back(),
            8..30 => {
                self.snapshot.copy_from(&self.world).unwrap();
                self.since.clear();
            }
            _ => {}
        }
    }

    fn roll_back(&mut self) {
        let now = self.world.tick();
        self.world.copy_from(&self.snapshot).unwrap();
        for tick in self.world.tick()..now {
            self.since
                .iter()
                .filter(|given| given.0 == tick)
                .for_each(|&(_, command)| _ = self.world.submit(command));
            self.world.step(&RandomGame);
        }
    }
}

fn observe(
    observer: &mut Observer,
    world: &HeapWorld,
    seen_by: Option<FactionId>,
    draw: &mut Draw,
) {
    let view = draw.rect();
    let units = world.units();
    observer.feed.handle(Request::View(view));
    observer.update(world);
    let is_seen = |unit: &Unit| {
        seen_by.is_none_or(|faction| units.is_seen_by(faction, unit.position, unit.radius))
    };
    for unit in units
        .in_rect(view, FactionSet::ALL)
        .filter(|unit| is_seen(unit) && !observer.mirror.is_coarse())
    {
        assert_eq!(observer.mirror.unit(unit.id).map(|told| told.hp), Some(unit.hp));
    }
    assert!(observer.mirror.things().all(
        |thing| !matches!(thing, Thing::Unit(told) if !is_seen(&units.get(told.id).unwrap()))
    ));
    if draw.one_in(12) {
        let fogged = world.seen_by(draw.faction());
        let scene = draw.pick(&[world as &dyn Scene, &fogged, &observer.mirror]);
        let camera = Camera::new(draw.point(), draw.length(Fixed::ZERO..=length(64), 1), 48, 32);
        assert_eq!(to_rgba(&Battlefield::new(scene, &PlainTheme, camera)).len(), 48 * 32);
    }
}
