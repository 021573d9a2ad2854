//! A brain of your own: hares that run when they are hurt, and come back once they have had a rest.
//!
//! `cargo run -p leveret-examples --example brain`

use leveret_core::{Angle, Brain, Game, Intent, Melee, Senses, length};
use leveret_host::{InputError, Report, Scenario};

const SCENARIO: &str = r#"
    rules_version = 2
    map = { width = 2000, height = 1000 }
    limits.brain_words = 1
    kinds.shy.brain = "coward"
    armies = [
        { faction = "shy", kind = "shy", count = 100, at = [600, 400], order = "charge" },
        { faction = "bold", count = 100, at = [1200, 400], order = "charge" },
    ]
"#;

struct Coward;

impl Brain for Coward {
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        let me = senses.me();
        let thoughts_in_flight = &mut memory[0];
        match senses.units().nearest(me.position, senses.enemies()) {
            Some(enemy) if me.hp <= 4 && *thoughts_in_flight < 10 => {
                *thoughts_in_flight += 1;
                let away = Angle::between(enemy.position, me.position);
                Intent::WalkTo(me.position.offset(away, length(100)))
            }
            _ => Melee.think(senses, memory),
        }
    }
}

struct MyGame;

impl Game for MyGame {
    fn brain(&self, name: &str) -> Option<&dyn Brain> {
        (name == "coward").then_some(&Coward)
    }
}

fn main() -> Result<(), InputError> {
    let scenario = Scenario::parse("cowards", SCENARIO)?;
    let mut world = scenario.world(&MyGame)?;
    while world.outcome().is_none() {
        world.step(&MyGame);
    }
    println!("{}", Report::new(&scenario, &world).to_json());
    Ok(())
}
