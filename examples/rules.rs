//! Rules of your own: the dead come back at their camp, and the first side to 200 kills wins.
//!
//! `cargo run -p leveret-examples --example rules`

use leveret_core::{Action, Army, Event, FactionId, Game, Order, Rect, Referee};
use leveret_host::{InputError, Report, Scenario};

const SCENARIO: &str = r#"
    rules_version = 2
    map = { width = 1000, height = 400 }
    limits = { rules_words = 2, commands = 100, events = 200 }
    armies = [
        { faction = "west", count = 50, scatter = [0, 0, 200, 400], order = "charge" },
        { faction = "east", count = 50, scatter = [800, 0, 1000, 400], order = "charge" },
    ]
"#;
const CAMPS: [Rect; 2] = [Rect::whole(0, 0, 200, 400), Rect::whole(800, 0, 1000, 400)];

struct Deathmatch;

impl Game for Deathmatch {
    fn rules(&self, referee: &mut Referee<'_>) {
        for event in referee.events() {
            let Event::Died { badge, .. } = event else { continue };
            let loser = badge.faction.index();
            let scorer = 1 - badge.faction.index();

            // The score lives in the world, so it is hashed and copied with everything else.
            referee.memory()[scorer] += 1;
            if referee.memory()[scorer] == 200 {
                referee.declare(FactionId::new(scorer as u8));
            }

            let recruit = Army::scattered(badge.faction, badge.kind, 1, CAMPS[loser]);
            let spawn = Action::Spawn(recruit.with_order(Order::Charge));
            referee.submit(spawn).expect("the queue has room for a command for every unit");
        }
    }
}

fn main() -> Result<(), InputError> {
    let scenario = Scenario::parse("deathmatch", SCENARIO)?;
    let mut world = scenario.world(&Deathmatch)?;
    while world.outcome().is_none() {
        world.step(&Deathmatch);
    }
    println!("kills: {:?}", world.rules_memory());
    println!("{}", Report::new(&scenario, &world).to_json());
    Ok(())
}
