use leveret_core::render::*;
use leveret_core::*;
use leveret_host::{Artwork, to_rgba, write_png};
use proptest::prelude::*;

use crate::support::*;

fn whole<F: Format>(picture: &dyn Picture) -> Vec<F::Pixel> {
    let screen = picture.screen();
    let mut pixels =
        vec![F::pack(Colour::hex(0xFF00FF)); (screen.width() * screen.height()) as usize];
    Surface::<F>::new(&mut pixels, screen).paint(picture);
    pixels
}

fn seen(scene: &dyn Scene, centre: Point, zoom: &str) -> Vec<u32> {
    whole::<Xrgb8888>(&Battlefield::new(
        scene,
        &PlainTheme,
        Camera::new(centre, Fixed::lit(zoom), 160, 160),
    ))
}

fn count(pixels: &[u32], colour: Colour) -> usize {
    pixels.iter().filter(|&&pixel| pixel == Xrgb8888::pack(colour)).count()
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn dirty_rectangles_always_give_the_whole_frame(text in any_battle(), zoom in 5..15_u32, width in 1..400_u16, height in 1..300_u16, tiles in 0..600_usize, seed: u64) {
        let mut world = world(&text);
        let mut dice = Dice::new(seed);
        let centre = world.units().iter().last().map_or(Point::default(), |unit| unit.position);
        let camera = Camera::new(centre, Fixed::from_bits(((2 << zoom) + dice.below(1 << zoom)) as i32), width, height);
        let mut damage = DirtyAreas::new(vec![seed; tiles]);
        let mut frame = vec![[0; 2]; usize::from(width) * usize::from(height)];
        let mut strip = vec![[0; 2]; 200 + dice.below(3000) as usize];
        for _ in 0..8 {
            run(&mut world, dice.below(4).into());
            let picture = Battlefield::new(&world, &PlainTheme, camera).with_moment(Fixed::from_bits(dice.below(4097) as i32));
            for &area in damage.find(&picture) {
                paint_strips::<Rgb565Be>(&picture, area, &mut strip, |piece, pixels| {
                    for (y, row) in (piece.y()..).zip(pixels.chunks(piece.width() as usize)) {
                        frame[(y * i32::from(width) + piece.x()) as usize..][..row.len()].copy_from_slice(row);
                    }
                });
            }
            prop_assert!(frame == whole::<Rgb565Be>(&picture));
        }
    }
}

#[test]
fn one_walker_dirties_little_and_nothing_once_it_has_arrived() {
    let mut world = field("armies = [{ faction = 'blue', count = 100, at = [900, 900] }]");
    world.submit(Action::LineUp(id(0).into(), Block::at(Point::whole(700, 800)))).unwrap();
    let camera = Camera::new(Point::whole(900, 900), Fixed::ONE, 640, 480);
    let mut damage = DirtyAreas::new(vec![0; 1200]);
    let dirty: Vec<i32> = (0..120)
        .map(|_| {
            world.step(&BuiltIn);
            damage
                .find(&Battlefield::new(&world, &PlainTheme, camera))
                .iter()
                .map(|area| area.width() * area.height())
                .sum()
        })
        .collect();
    assert_eq!((dirty[0], dirty[119]), (640 * 480, 0));
    assert!((1..640 * 480 / 30).contains(&dirty[30]), "{dirty:?}");
}

#[test]
fn each_format_lays_a_colour_out_as_its_users_expect() {
    let orange = Colour::hex(0xF8_8410);
    assert_eq!(
        (Xrgb8888::pack(orange), Rgba8888::pack(orange)),
        (0xF8_8410, [0xF8, 0x84, 0x10, 0xFF])
    );
    assert_eq!((Rgb565Be::pack(orange), Rgb565Le::pack(orange)), ([0xFC, 0x22], [0x22, 0xFC]));
}

#[test]
fn detail_grows_with_the_zoom() {
    let world = field("armies = [{ faction = 'blue', count = 1, at = [1000, 1000] }]");
    let centre = Point::whole(1000, 1000);
    let blue = PlainTheme.faction_colour(BLUE);
    let ear = Colour::hex(0xF7_B8C0);
    let words = Colour::hex(0xF5_DC82);
    let has =
        |zoom| [blue, ear, words].map(|colour| count(&seen(&world, centre, zoom), colour) > 0);
    assert_eq!(
        [has("0.25"), has("2"), has("4")],
        [[true, false, false], [true, true, false], [true, true, true]]
    );
}

#[test]
fn a_giant_whose_centre_is_off_the_screen_still_shows() {
    let world = field(
        "kinds.giant.radius = 400\narmies = [{ faction = 'blue', kind = 'giant', count = 1, at = [1000, 1000] }]",
    );
    assert!(
        count(&seen(&world, Point::whole(1300, 1000), "1"), PlainTheme.faction_colour(BLUE)) > 1000
    );
}

#[test]
fn a_hit_flashes_and_a_corpse_is_dark() {
    let mut world = field(
        "armies = [{ faction = 'blue', count = 1, at = [1000, 1000], order = 'wait' }, { faction = 'red', count = 1, at = [1022, 1000], order = 'hold' }]",
    );
    let brightness = |world: &dyn Scene| {
        Xrgb8888::unpack(seen(world, Point::whole(1000, 1000), "2")[80 * 160 + 80])
            .to_rgb()
            .map(u32::from)
            .iter()
            .sum::<u32>()
    };
    let whole = brightness(&world);
    world.step(&BuiltIn);
    assert!(unit(&world, 0).undergoing.damage > 0 && brightness(&world) > whole + 100);
    fight(&mut world, 200);
    assert!(brightness(&world) < 150);
}

/// These matrices on linear light give full sight, protanopia, deuteranopia and tritanopia.
#[test]
fn the_default_colours_are_told_apart_with_colour_blindness() {
    let visions = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    for vision in visions {
        let perceived = |colour: Colour| {
            let light = colour.to_rgb().map(|part| (f64::from(part) / 255.0).powf(2.2));
            vision.map(|row: [f64; 3]| {
                (0..3)
                    .map(|part| row[part] * light[part])
                    .sum::<f64>()
                    .clamp(0.0, 1.0)
                    .powf(1.0 / 2.2)
                    * 255.0
            })
        };
        for (index, (name, colour)) in PlainTheme::PALETTE.into_iter().enumerate() {
            for (other, theirs) in &PlainTheme::PALETTE[..index] {
                let apart = (0..3)
                    .map(|part| (perceived(colour)[part] - perceived(*theirs)[part]).powi(2))
                    .sum::<f64>()
                    .sqrt();
                assert!(apart > 70.0, "{name} and {other}: {apart}");
            }
        }
    }
}

struct Swatch;

impl Picture for Swatch {
    fn screen(&self) -> Area {
        Area::new(0, 0, 8, 8)
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        pen.fill(self.screen(), Colour::hex(0x00_FF00));
        pen.fill(Area::new(4, 0, 4, 8), Colour::hex(0xFF_00FF));
    }
}

#[test]
fn a_users_png_is_drawn_the_way_that_its_unit_faces() {
    let scenario = scenario(
        "map = { width = 200, height = 200 }\nkinds.hare.sprite = 'mine.png'\narmies = [{ faction = 'blue', count = 1, at = [100, 100] }]",
    );
    let mut png = Vec::new();
    let world = scenario.world(&BuiltIn).unwrap();
    write_png(&mut png, &Swatch).unwrap();
    let artwork = Artwork::new(&scenario.clone().with_files(|_| Ok(png.clone())).unwrap()).unwrap();
    let pixels = to_rgba(&Battlefield::new(
        &world,
        &artwork,
        Camera::new(Point::whole(100, 100), length(2), 60, 60),
    ));
    assert_eq!(
        (pixels[20 * 60 + 30], pixels[40 * 60 + 30]),
        ([255, 0, 255, 255], [0, 255, 0, 255]),
        "it faces up"
    );

    let error =
        Artwork::new(&scenario.with_files(|_| Ok(png[..40].to_vec())).unwrap()).unwrap_err();
    assert!(error.message().contains("`mine.png`") && error.place().unwrap().0 == 2, "{error}");
}
