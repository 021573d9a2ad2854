//! A side-scrolling shooter: a steered ship, a pool of shots, and only the changed rectangles painted. The game uses the core alone.
//!
//! `cargo run --release -p leveret-examples --example shooter` flies it with the up and down keys; the gun fires by itself.
//! With `-- demo` there is no window, and it flies straight.

use std::error::Error;
use std::time::Duration;

use leveret_core::render::{
    Area, Art, Battlefield, Camera, Colour, DirtyAreas, Pen, Picture, Sprite, Surface, Theme,
    Xrgb8888,
};
use leveret_core::viewer::{Control, Input};
use leveret_core::*;
use leveret_desktop::Show;

const SCREEN: (u16, u16) = (800, 400);
const CAPACITY: Capacity = Capacity::new(64).with_shots(32).with_corpses(0).with_victories(2);
const PILOTS: FactionId = FactionId::new(0);
const RAIDERS: FactionId = FactionId::new(1);
const SHIP: UnitId = UnitId::from_bits(0);
const GUN: Missile = Missile::new(length(24)).with_radius(length(4));
const KINDS: [Kind; 2] = [
    Kind::HARE
        .with_hp(40)
        .with_attack(6)
        .with_radius(length(16))
        .with_speed_per_tick(length(6))
        .with_shot(GUN)
        .with_reach(length(600)),
    Kind::HARE.with_attack(5).with_radius(length(14)).with_speed_per_tick(length(2)),
];
const ARMIES: [Army; 1] =
    [Army::in_block(PILOTS, KindId::new(0), 1, Block::at(Point::whole(100, 200)))];
const VICTORIES: [Victory; 2] = [
    Victory::new(Goal::Kill(ArmyId::new(0))),
    Victory::new(Goal::Hold(Rect::whole(8000, 0, 8060, 400), 1)).with_winner(PILOTS),
];
const SETUP: Setup<'_> =
    Setup::new(CAPACITY, Settings::new(9000, 400).with_rules_version(2).with_annihilation(false))
        .with_kinds(&KINDS)
        .with_armies(&ARMIES)
        .with_victories(&VICTORIES);

struct Space;

impl Game for Space {
    /// Each second, raiders appear ahead of the screen, and those behind it go.
    fn rules(&self, referee: &mut Referee<'_>) {
        let Some(ship) = referee.units().get(SHIP).filter(|_| referee.tick().is_multiple_of(30))
        else {
            return;
        };
        let x: i32 = ship.position.x.to_num();
        let wave =
            Army::scattered(RAIDERS, KindId::new(1), 3, Rect::whole(x + 730, 20, x + 830, 380))
                .with_order(Order::Charge);
        // Near the end of the map the wave is refused, and the way home is clear.
        let _ = referee.submit(Action::Spawn(wave));
        let _ = referee
            .submit(Action::Remove(Selection::Within(RAIDERS, Rect::whole(0, 0, x - 150, 400))));
    }
}

impl Theme for Space {
    fn ground(&self) -> Option<Colour> {
        Some(Colour::hex(0x0A_0C1E))
    }

    fn sprite(&self, _: KindId, _: &Kind) -> Sprite<'_> {
        Sprite::Art(Art::Ship)
    }
}

type Battle = World<[u64; CAPACITY.words()]>;

/// The battle, with stars and a score over it.
struct View<'a>(&'a Battle, Camera);

impl Picture for View<'_> {
    fn screen(&self) -> Area {
        self.1.screen()
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let Self(world, camera) = self;
        let mut dice = Dice::new(1);
        Battlefield::new(*world, &Space, *camera).draw(pen);
        for depth in [2, 3, 5].repeat(6) {
            let x = (dice.below(800) as i32 - camera.centre().x.to_num::<i32>() / depth)
                .rem_euclid(800);
            pen.fill(Area::new(x, dice.below(400) as i32, 2, 2), Colour::hex(0x8C_96C8));
        }
        let verdict = world
            .outcome()
            .map_or("", |outcome| if outcome.winner() == Some(PILOTS) { "home!" } else { "lost" });
        let hull = world.units().get(SHIP).map_or(0, |ship| ship.hp);
        let score = world.units().dead(RAIDERS);
        pen.text(8, 8, 2, Colour::WHITE, &format!("hull {hull}  score {score}  {verdict}"));
    }
}

struct Shooter {
    world: Battle,
    clock: Clock,
    climb_degrees: i32,
    camera: Camera,
    dirty: DirtyAreas<[u64; 2048]>,
    painted_pixels: i32,
}

impl Show for Shooter {
    fn name(&self) -> String {
        "Shooter".into()
    }

    fn handle(&mut self, input: Input) {
        match input {
            Input::ControlDown(Control::Up) => self.climb_degrees = -45,
            Input::ControlDown(Control::Down) => self.climb_degrees = 45,
            Input::ControlUp(Control::Up | Control::Down) => self.climb_degrees = 0,
            Input::Resize { width, height } => {
                self.camera = Camera::new(self.camera.centre(), Fixed::ONE, width, height)
            }
            _ => {}
        }
    }

    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]) {
        self.clock.pass(elapsed);
        while self.clock.take_tick() && self.world.outcome().is_none() {
            for action in [
                Action::Steer(SHIP.into(), Some(Angle::degrees(self.climb_degrees))),
                Action::Fire(SHIP.into(), Angle::ZERO),
            ] {
                self.world
                    .submit(Command::new(action).with_issuer(Issuer::Player(PILOTS)))
                    .expect("the queue has room for four commands a tick");
            }
            self.world.step(&Space);
        }
        let screen = self.camera.screen();
        if let Some(ship) = self.world.units().get(SHIP) {
            let centre = Point::new(ship.position.x + length(300), length(200));
            self.camera =
                Camera::new(centre, Fixed::ONE, screen.width() as u16, screen.height() as u16);
        }
        let view = View(&self.world, self.camera);
        let mut surface = Surface::<Xrgb8888>::new(pixels, screen);
        self.painted_pixels = 0;
        for &area in self.dirty.find(&view) {
            surface.paint_area(&view, area);
            self.painted_pixels += area.width() * area.height();
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Shooter {
        world: World::new([0; CAPACITY.words()], &SETUP, &Space)?,
        clock: Clock::new(30),
        climb_degrees: 0,
        camera: Camera::new(Point::default(), Fixed::ONE, SCREEN.0, SCREEN.1),
        dirty: DirtyAreas::new([0; 2048]),
        painted_pixels: 0,
    };
    if std::env::args().all(|word| word != "demo") {
        return Ok(leveret_desktop::show(&mut game, SCREEN.0, SCREEN.1)?);
    }
    let [mut pixels, mut whole] = [0; 2].map(|_| vec![0; 800 * 400]);
    let mut shares = Vec::new();
    while game.world.outcome().is_none() {
        game.frame(Duration::from_millis(34), &mut pixels);
        Surface::<Xrgb8888>::new(&mut whole, game.camera.screen())
            .paint(&View(&game.world, game.camera));
        assert!(pixels == whole, "painting only what changed gives the whole picture");
        shares.push(f64::from(game.painted_pixels) / whole.len() as f64);
    }
    let percent = 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
    let world = &game.world;
    println!(
        "{} ticks, {} shots, {} raiders down; a frame painted {percent:.0}% of the screen",
        world.tick(),
        world.shots().fired(),
        world.units().dead(RAIDERS)
    );
    Ok(())
}
