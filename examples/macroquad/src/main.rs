//! The core drawn by macroquad, with Leveret's own renderer turned off. Click to drop more hares in.
//!
//! `cargo run --release` in this folder. With `-- FILE.png`, it writes a picture after five seconds of the battle, and ends.

use std::time::Duration;

use leveret_core::{
    Action, Army, Block, BuiltIn, Capacity, Clock, FactionId, Fixed, Kind, KindId, Missile, Order,
    Point, Settings, Setup, World, length,
};
use macroquad::prelude::*;

const MAP: (i32, i32) = (2000, 1500);
const CAPACITY: Capacity = Capacity::new(5000).with_shots(2000);
const COLOURS: [Color; 2] = [SKYBLUE, ORANGE];
const KINDS: [Kind; 2] = [
    Kind::HARE,
    Kind::HARE.with_shot(Missile::new(length(20))).with_reach(length(300)).with_brain("ranged"),
];

fn army(faction: u8, kind: u8, count: u32, first: Point) -> Army {
    Army::in_block(FactionId::new(faction), KindId::new(kind), count, Block::at(first))
        .with_order(Order::Charge)
}

/// Floats are for drawing only. Nothing that is worked out in them goes back into the world unrounded.
fn vector(point: Point) -> Vec2 {
    vec2(point.x.to_num(), point.y.to_num())
}

fn draw(world: &World<Vec<u64>>, moment: f32, zoom: f32) {
    let pixel = |before: Point, now: Point| vector(before).lerp(vector(now), moment) * zoom;
    clear_background(Color::from_hex(0x33_4428));
    for corpse in world.corpses() {
        let at = vector(corpse.position) * zoom;
        draw_poly(at.x, at.y, 6, 6.0 * zoom, 0.0, COLOURS[corpse.faction.index()].with_alpha(0.2));
    }
    for unit in world.units().iter() {
        let at = pixel(unit.previous_position, unit.position);
        let radius = unit.radius.to_num::<f32>() * zoom;
        let colour = if unit.undergoing.damage > 0 { WHITE } else { COLOURS[unit.faction.index()] };
        draw_poly(at.x, at.y, 3, radius, unit.facing.to_degrees().to_num(), colour);
    }
    for shot in world.shots().iter() {
        let at = pixel(shot.previous_position, shot.position);
        draw_rectangle(at.x - 1.0, at.y - 1.0, 2.0, 2.0, YELLOW);
    }
    draw_text(
        format!("tick {}, {} alive", world.tick(), world.units().len()),
        10.0,
        24.0,
        24.0,
        WHITE,
    );
}

#[macroquad::main("Leveret in macroquad")]
async fn main() {
    let armies =
        [army(0, 0, 1500, Point::whole(100, 350)), army(1, 1, 400, Point::whole(1500, 550))];
    let setup = Setup::new(CAPACITY, Settings::new(MAP.0, MAP.1).with_rules_version(2))
        .with_kinds(&KINDS)
        .with_armies(&armies);
    let mut world =
        World::new(vec![0; CAPACITY.words()], &setup, &BuiltIn).expect("the set-up is sound");
    let mut clock = Clock::new(world.settings().ticks_per_second());
    let picture = std::env::args().nth(1);
    loop {
        let zoom = (screen_width() / MAP.0 as f32).min(screen_height() / MAP.1 as f32);
        if is_mouse_button_pressed(MouseButton::Left) {
            let [x, y] =
                (Vec2::from(mouse_position()) / zoom).to_array().map(Fixed::saturating_from_num);
            if let Err(refusal) = world.submit(Action::Spawn(army(1, 0, 100, Point::new(x, y)))) {
                println!("not there: {refusal}");
            }
        }
        clock.pass(Duration::from_secs_f32(get_frame_time()));
        while clock.take_tick() {
            world.step(&BuiltIn);
        }
        draw(&world, clock.between_ticks().to_num(), zoom);
        if let Some(path) = picture.as_ref().filter(|_| world.tick() >= 150) {
            return get_screen_data().export_png(path);
        }
        next_frame().await;
    }
}
