//! A small strategy game: felled trees give gold, gold buys units, and whoever holds the hill for half a minute wins.
//!
//! `cargo run --release -p leveret-examples --example hill` plays blue against the computer. With `-- demo` there is no
//! window: the computer plays both sides, and the game is saved and rolled back on the way.

use std::error::Error;
use std::time::Duration;

use leveret_core::viewer::Input;
use leveret_core::{
    Action, Army, ArmyId, Command, Event, FactionId, FactionSet, Formation, Game, Issuer, KindId,
    March, Point, Rect, Referee,
};
use leveret_desktop::Show;
use leveret_host::{HeapWorld, Report, Scenario, Session};

const GOLD_FOR_A_TREE: u32 = 5;
const WARES: [(&str, u32); 3] = [("hare", 10), ("archer", 25), ("woodcutter", 40)];
const CAMPS: [Rect; 2] = [Rect::whole(100, 600, 250, 800), Rect::whole(2150, 600, 2300, 800)];
const HILL: Point = Point::whole(1200, 700);
const BLUE: FactionId = FactionId::new(0);

/// It holds only what never changes. Each side's gold is a word of the rules' memory, which is in the world.
struct HillGame {
    kinds: Vec<KindId>,
    computers: FactionSet,
}

impl HillGame {
    fn new(scenario: &Scenario, computers: FactionSet) -> Self {
        Self {
            kinds: WARES.iter().filter_map(|(name, _)| scenario.kind(name)).collect(),
            computers,
        }
    }

    /// A player can send any number, so it is checked here.
    fn buy(&self, referee: &mut Referee<'_>, buyer: FactionId, ware: usize) {
        let Some(&(name, price)) =
            WARES.get(ware).filter(|&&(_, price)| price <= referee.memory()[buyer.index()])
        else {
            return;
        };
        let recruit = Army::scattered(buyer, self.kinds[ware], 1, CAMPS[buyer.index()]);
        let recruit = if name == "woodcutter" { recruit } else { recruit.joining(army_of(buyer)) };
        if referee.submit(Action::Spawn(recruit)).is_ok() {
            referee.memory()[buyer.index()] -= price;
        }
    }
}

fn army_of(faction: FactionId) -> ArmyId {
    ArmyId::new(faction.index() as u16)
}

impl Game for HillGame {
    fn rules(&self, referee: &mut Referee<'_>) {
        for event in referee.events() {
            match event {
                Event::TreeFelled { by: Some(id), .. }
                    if let Some(cutter) = referee.units().get(id) =>
                {
                    referee.memory()[cutter.faction.index()] += GOLD_FOR_A_TREE
                }
                Event::Signalled { issuer: Issuer::Player(buyer), numbers: [ware, ..], .. } => {
                    self.buy(referee, buyer, ware as usize)
                }
                _ => {}
            }
        }
        let mut dice = referee.dice();
        for computer in self.computers.intersection(referee.settings().factions()).iter() {
            if referee.tick().is_multiple_of(45) {
                self.buy(referee, computer, dice.below(2) as usize);
            } else if referee.tick() % 600 == 599 {
                // If the queue is full, they go with the next wave.
                let _ = referee.submit(Action::March(
                    army_of(computer).into(),
                    March::to(HILL).with_formation(Formation::Block).fighting(),
                ));
            }
        }
    }
}

/// The ordinary viewer, with keys to buy.
struct Shop(Session<HillGame>);

impl Show for Shop {
    fn name(&self) -> String {
        self.0.name()
    }

    fn handle(&mut self, input: Input) {
        self.0.handle(input);
    }

    fn typed(&mut self, key: char) {
        // A purchase is a command, so it can be recorded, sent to a peer and rolled back.
        if let Some(ware) = "123".find(key) {
            let _ = self.0.submit(
                Command::new(Action::Signal([ware as u32, 0, 0, 0]))
                    .with_issuer(Issuer::Player(BLUE)),
            );
        }
    }

    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]) {
        let menu: String = (1..)
            .zip(WARES)
            .map(|(key, (name, price))| format!("\n{key}: {name}, {price}"))
            .collect();
        self.0.remark(format!("Gold: {}{menu}", self.0.world().rules_memory()[BLUE.index()]));
        self.0.frame(elapsed, pixels);
    }
}

fn demo(scenario: &Scenario) -> Result<(), Box<dyn Error>> {
    let game = HillGame::new(scenario, FactionSet::ALL);
    let play_out = |world: &mut HeapWorld| {
        while world.outcome().is_none() {
            world.step(&game);
        }
        (world.hash(), world.rules_memory().to_vec())
    };
    let mut world = scenario.world(&game)?;
    (0..500).for_each(|_| world.step(&game));
    let file = scenario.save(&world);
    let snapshot = world.clone();
    println!("gold at tick 500: {:?}", world.rules_memory());

    let end = play_out(&mut world);
    assert_eq!(play_out(&mut Scenario::from_bytes("a save", &file)?.world(&game)?), end);
    world.copy_from(&snapshot)?;
    assert_eq!(play_out(&mut world), end);
    println!(
        "the same end after a save and after a rollback: {}",
        Report::new(scenario, &world).to_json()
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let scenario = Scenario::parse("hill.toml", include_str!("hill.toml"))?;
    if std::env::args().any(|word| word == "demo") {
        return demo(&scenario);
    }
    let game = HillGame::new(&scenario, FactionSet::ALL.without(BLUE));
    Ok(leveret_desktop::show(&mut Shop(Session::with_game(game, scenario, 1280, 720)?), 1280, 720)?)
}
