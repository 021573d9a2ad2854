//! Hill: felled trees give gold, gold buys units, and whoever holds the hill for half a minute wins.
//!
//! `Hill` and `Wary` decide the battle, and run on every machine that has it. `Shop` is what one player sees.

use leveret_core::render::{Area, Colour, Pen};
use leveret_core::viewer::Button;
use leveret_core::{
    Action, Army, ArmyId, Block, Brain, Event, FactionId, FactionSet, Game, Intent, Issuer, KindId,
    Melee, Point, Rect, Referee, Senses, length,
};
use leveret_host::App;
use leveret_host::session::{Click, Controls, GameButton, Interface, KeyPress, View};

/// The whole game, for the command, the window and the page.
pub fn app() -> App {
    App::new(Hill)
        .with_interface(Shop::default())
        .with_scenario("hill", include_str!("../hill.toml"))
        .with_file("tower.png", include_bytes!("../tower.png"))
}

#[cfg(target_arch = "wasm32")]
leveret_wasm::main!(app());

/// The scenario's first kinds are for sale, each by one of these keys.
const SHOP_KEYS: [char; 4] = ['u', 'i', 'j', 'y'];
/// Each side has an account in the rules' memory: its gold, and then the price of each kind.
const ACCOUNT_WORDS: usize = 1 + SHOP_KEYS.len();

/// It holds nothing that changes. That is all in the world, where it is saved, hashed and rolled back.
struct Hill;

impl Game for Hill {
    fn game_name(&self) -> &str {
        "hill"
    }

    fn brain(&self, name: &str) -> Option<&dyn Brain> {
        (name == "wary").then_some(&Wary)
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        if referee.tick() == 1 {
            open_accounts(referee);
        }
        for event in referee.events() {
            match event {
                Event::TreeFelled { by: Some(id), .. } => {
                    let earned = number(referee.game_values().whole("gold_for_a_tree"));
                    if let Some(cutter) = referee.units().get(id)
                        && let Some([gold, ..]) = account(referee, cutter.faction)
                    {
                        *gold = gold.saturating_add(earned);
                    }
                }
                Event::Signalled { issuer: Issuer::Player(buyer), numbers, .. } => {
                    buy(referee, buyer, numbers)
                }
                _ => {}
            }
        }
        // The built-in commander leads the fighting, and leaves the buying to us.
        if referee.tick().is_multiple_of(45) {
            let mut dice = referee.dice();
            for computer in referee.commanded().iter() {
                buy(referee, computer, [dice.below(2), 0, 0, 0]);
            }
        }
    }

    fn published<'a>(&self, faction: FactionId, rules_memory: &'a [u32]) -> &'a [u32] {
        rules_memory.chunks_exact(ACCOUNT_WORDS).nth(faction.index()).unwrap_or_default()
    }
}

/// A scenario that leaves the rules too little memory gives a side no account.
fn account<'a>(referee: &'a mut Referee<'_>, faction: FactionId) -> Option<&'a mut [u32]> {
    referee.memory().chunks_exact_mut(ACCOUNT_WORDS).nth(faction.index())
}

fn number(value: Option<i64>) -> u32 {
    value.and_then(|value| value.try_into().ok()).unwrap_or(0)
}

fn open_accounts(referee: &mut Referee<'_>) {
    let game_values = referee.game_values();
    for account in referee.memory().chunks_exact_mut(ACCOUNT_WORDS) {
        account[0] = number(game_values.whole("starting_gold"));
        for (kind, price) in (0..).map(KindId::new).zip(&mut account[1..]) {
            *price = number(game_values.of(kind).whole("price"));
        }
    }
}

/// A purchase is a kind and, for a building, a place. A player can send any numbers, so they are checked here.
fn buy(referee: &mut Referee<'_>, buyer: FactionId, [ware, x, y, _]: [u32; 4]) {
    let Some([gold, prices @ ..]) = account(referee, buyer) else { return };
    let Some(&price) = prices.get(ware as usize).filter(|&price| (1..=*gold).contains(price))
    else {
        return;
    };
    let id = KindId::new(ware as u8);
    let Some(kind) = referee.units().kind(id) else { return };
    let recruit = if kind.is_immovable() {
        let site = Point::whole(x.min(30_000) as i32, y.min(30_000) as i32);
        let units = referee.units();
        let ground = Rect::around(site, kind.radius());
        let is_on_the_map =
            [ground.min, ground.max].iter().all(|&at| referee.settings().map().contains(at));
        let is_taken =
            units.in_circle(site, 2 * kind.radius(), FactionSet::ALL).any(|unit| unit.kind == id);
        if !is_on_the_map || is_taken || !units.is_seen_by(buyer, site, length(0)) {
            return;
        }
        Army::in_block(buyer, id, 1, Block::at(site))
    } else if kind.brain() == "woodcutter" {
        Army::scattered(buyer, id, 1, camp(referee, buyer))
    } else {
        Army::scattered(buyer, id, 1, camp(referee, buyer))
            .joining(ArmyId::new(buyer.index() as u16))
    };
    let has_room = referee.units().len() < MOST_UNITS;
    if has_room
        && referee.submit(Action::Spawn(recruit)).is_ok()
        && let Some([gold, ..]) = account(referee, buyer)
    {
        *gold -= price;
    }
}

/// This is under the scenario's `limits.units`, so nobody pays for a unit that finds no room.
const MOST_UNITS: usize = 500;

/// The first side's camp is at the map's left edge, and the other's at its right.
fn camp(referee: &Referee<'_>, faction: FactionId) -> Rect {
    let corner = referee.settings().map().max;
    let x = if faction.index() == 0 { length(175) } else { corner.x - length(175) };
    Rect::around(Point::new(x, corner.y / 2), length(75))
}

/// A badly hurt hare backs away from an enemy, and returns to the fight once it has healed a little.
struct Wary;

impl Brain for Wary {
    fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        let me = senses.me();
        if me.hp < senses.kind().hp() / 4
            && let Some(enemy) =
                senses.units().in_circle(me.position, length(80), senses.enemies()).next()
        {
            return Intent::Retreat(enemy.id);
        }
        Melee.think(senses, memory)
    }
}

/// The player's keys, buttons and purse. It changes the battle only by signals, so it works over any link.
#[derive(Clone, Default)]
struct Shop {
    /// The next click builds this.
    in_hand: Option<KindId>,
}

const SELECT_WOODCUTTERS: char = 'x';
const ESCAPE: char = '\u{1b}';
const GOLD: Colour = Colour::hex(0xFF_D760);

impl Interface for Shop {
    fn buttons(&self, view: &View<'_>) -> Vec<GameButton> {
        let [gold, prices @ ..] = view.published() else { return Vec::new() };
        let wares = (0..).map(KindId::new).zip(SHOP_KEYS).zip(prices);
        let buttons = wares.filter(|(_, price)| **price > 0).map(|((kind, key), price)| {
            let button = GameButton::new(key, format!("{}: {price}", view.kind_name(kind)))
                .with_enabled(price <= gold);
            if is_building(kind, view) {
                button.with_on(self.in_hand == Some(kind))
            } else {
                button
            }
        });
        buttons.chain([GameButton::new(SELECT_WOODCUTTERS, "My woodcutters")]).collect()
    }

    fn key(&mut self, press: KeyPress, controls: &mut Controls<'_>) -> bool {
        let view = controls.view();
        let ware = (0..).zip(SHOP_KEYS).find(|ware| ware.1 == press.key).map(|ware| ware.0);
        match (ware.map(KindId::new), press.key) {
            _ if press.held.control || press.held.alt => return false,
            (Some(kind), _) if is_building(kind, &view) => {
                self.in_hand = self.in_hand.xor(Some(kind));
            }
            (Some(kind), _) => {
                let count = if press.held.shift { 5 } else { 1 };
                (0..count).for_each(|_| controls.signal([kind.index() as u32, 0, 0, 0]));
            }
            (None, SELECT_WOODCUTTERS) => {
                let mut woodcutters = Vec::new();
                view.scene().visit_units(view.scene().settings().map(), &mut |unit| {
                    if view.kind_name(unit.kind) == "woodcutter" {
                        woodcutters.push(unit.id);
                    }
                });
                controls.select(woodcutters);
            }
            (None, ESCAPE) => return self.in_hand.take().is_some(),
            _ => return false,
        }
        true
    }

    fn click(&mut self, click: Click, controls: &mut Controls<'_>) -> bool {
        let Some(kind) = self.in_hand.take() else { return false };
        if click.button == Button::Primary {
            let [x, y] = [click.place.x, click.place.y].map(|at| at.saturating_to_num());
            controls.signal([kind.index() as u32, x, y, 0]);
        }
        true
    }

    fn draw(&self, pen: &mut Pen<'_>, view: &View<'_>) {
        let camera = view.camera();
        let on_screen =
            |area: Rect| Area::spanning(camera.to_screen(area.min), camera.to_screen(area.max));
        // A sprite of our own has no faction's colour, so each building gets a flag.
        view.scene().visit_units(camera.shown_in(pen.clip()), &mut |unit| {
            if is_building(unit.kind, view) {
                let flag = on_screen(Rect::around(unit.position, unit.radius / 3));
                pen.fill(flag, view.theme().faction_colour(unit.faction));
            }
        });

        let Some(gold) = view.published().first() else { return };
        let style = view.text_style();
        let size = style.size();
        let field = view.field();
        let purse = Area::new(field.width() - 9 * size, field.height() / 3, 8 * size, 2 * size);
        pen.shade(purse, Colour::BLACK, 190);
        pen.write_centred(purse, style, GOLD, &format!("Gold: {gold}"));

        if let Some(kind) = self.in_hand.and_then(|kind| view.scene().kind(kind)) {
            let (x, y) = view.pointer();
            let site = on_screen(Rect::around(camera.to_map(x, y), kind.radius()));
            let below = Area::new(x - 10 * size, site.y() + site.height(), 20 * size, 2 * size);
            pen.outline(site, GOLD);
            pen.write_centred(below, style, GOLD, "Build on free ground that you can see");
        }
    }
}

fn is_building(kind: KindId, view: &View<'_>) -> bool {
    view.scene().kind(kind).is_some_and(|kind| kind.is_immovable())
}
