use leveret_core::*;

use crate::support::*;

/// This brain counts its thoughts beside its own slot, and walks about.
struct Counter;

impl Brain for Counter {
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        if memory[0] == 0 {
            memory[1] = senses.me().id.slot() as u32;
        }
        memory[0] += 1;
        Intent::WalkTo(senses.me().position.offset(senses.dice().angle(), length(100)))
    }
}

impl Game for Counter {
    fn brain(&self, name: &str) -> Option<&dyn Brain> {
        (name == "counter").then_some(self)
    }
}

const COUNTERS: &str = "map = { width = 900, height = 900 }
    limits.brain_words = 2
    kinds.hare.brain = 'counter'
    armies = [{ faction = 'blue', count = 200, scatter = [0, 0, 900, 900] }]";

#[test]
fn a_brains_memory_follows_its_unit_and_starts_empty() {
    let mut world = scenario(COUNTERS).world(&Counter).unwrap();
    (0..81).for_each(|_| world.step(&Counter));
    assert!(moving(&world) > 150);
    for unit in world.units().iter() {
        assert_eq!(world.brain_memory(unit.id).unwrap(), [11, unit.id.slot() as u32]);
    }
    world.submit(Action::Remove(id(7).into())).unwrap();
    world
        .submit(Action::Spawn(Army::in_block(BLUE, HARE, 1, Block::at(Point::default()))))
        .unwrap();
    world.step(&Counter);
    assert_eq!(
        (world.brain_memory(id(7)), world.brain_memory(id(1 << 32 | 7))),
        (None, Some(&[1, 7][..]))
    );
}

#[test]
fn a_missing_brain_is_an_error_at_loading_and_an_event_later() {
    let error = scenario(COUNTERS).world(&BuiltIn).unwrap_err();
    assert_eq!(
        (error.message(), error.place()),
        ("there is no brain named `counter`", Some((3, 24)))
    );

    let mut world = scenario(COUNTERS).world(&Counter).unwrap();
    world.step(&BuiltIn);
    assert!(matches!(world.events().next(), Some(Event::BrainMissing { kind: HARE, .. })));
}

#[test]
fn an_intent_against_a_friend_or_nobody_is_to_stand() {
    struct Traitor;
    impl Brain for Traitor {
        fn think(&self, senses: &Senses<'_>, _: &mut [u32]) -> Intent {
            Intent::Attack(id([1, u64::MAX][senses.me().id.slot()]))
        }
    }
    impl Game for Traitor {
        fn brain(&self, _: &str) -> Option<&dyn Brain> {
            Some(self)
        }
    }
    let mut world = scenario(&COUNTERS.replace("200", "2")).world(&Traitor).unwrap();
    world.step(&Traitor);
    assert!(
        world.units().iter().all(|unit| unit.target.is_none() && unit.doing == Doing::Standing)
    );
}

/// These rules replace each of red's dead, and give blue the win at the tenth.
struct Bounty;

impl Game for Bounty {
    fn rules(&self, referee: &mut Referee<'_>) {
        for event in referee.events() {
            if let Event::Died { badge, at, .. } = event {
                referee.memory()[0] += 1;
                referee
                    .submit(Action::Spawn(
                        Army::in_block(RED, badge.kind, 1, Block::at(at)).with_order(Order::Wait),
                    ))
                    .unwrap();
            }
        }
        if referee.memory()[0] >= 10 {
            referee.declare(BLUE);
        }
    }
}

#[test]
fn rules_read_events_issue_commands_and_declare_a_winner() {
    let mut world = field(
        "limits.rules_words = 1
         armies = [{ faction = 'blue', count = 4, at = [100, 100] }, { faction = 'red', count = 1, at = [300, 100], order = 'wait' }]",
    );
    (0..100).for_each(|_| world.step(&Bounty));
    let mut copy = world.clone();
    while world.outcome().is_none() {
        assert!(world.tick() < 10_000, "the battle is undecided");
        [&mut world, &mut copy].into_iter().for_each(|world| world.step(&Bounty));
    }
    assert_eq!(
        (world.rules_memory(), world.units().dead(RED), world.outcome().unwrap().winner()),
        (&[10][..], 10, Some(BLUE))
    );
    assert_eq!(copy.hash(), world.hash());
}

#[test]
fn the_hash_covers_what_rules_remember() {
    struct Remember(u32);
    impl Game for Remember {
        fn rules(&self, referee: &mut Referee<'_>) {
            referee.memory()[1] = self.0;
        }
    }
    let [one, two] = [1, 2].map(|word| {
        let mut world = field("limits.rules_words = 4");
        world.step(&Remember(word));
        world.hash()
    });
    assert_ne!(one, two);
}
