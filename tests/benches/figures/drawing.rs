//! The cost of a frame.

use leveret_core::render::*;
use leveret_core::viewer::Viewer;
use leveret_core::*;
use leveret_host::{HeapWorld, to_rgba};
use leveret_tests::scenes::{built_in, melee, run, world};
use tiny_skia::{FilterQuality, IntSize, Paint, Pixmap, PixmapPaint, Transform};

use crate::timing::{Figure, Reading, Target, nanoseconds};

const WIDTH: u16 = 1280;
const HEIGHT: u16 = 720;
const FRAMES: u32 = 10;

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Drawing: tiny-skia / ours, marks at a zoom of 0.24",
        target: Target::AtLeast(3.0),
        measure: || against_skia("0.24"),
    },
    Figure {
        title: "Drawing: tiny-skia / ours, sprites at a zoom of 0.5",
        target: Target::AtLeast(3.0),
        measure: || against_skia("0.5"),
    },
    Figure {
        title: "Drawing: tiny-skia / ours, sprites at a zoom of 1",
        target: Target::AtLeast(3.0),
        measure: || against_skia("1"),
    },
    Figure {
        title: "Drawing: tiny-skia / ours, sprites with bars and labels at a zoom of 4",
        target: Target::AtLeast(3.0),
        measure: || against_skia("4"),
    },
    Figure {
        title: "Drawing: a frame with its panels at a zoom of 4, in a melee of a million / of 10,000",
        target: Target::AtMost(1.5),
        measure: off_screen,
    },
    Figure {
        title: "Drawing: a whole frame / only its dirty rectangles, for an army at rest in a wood, where 1% of the pixels change",
        target: Target::AtLeast(5.0),
        measure: dirty,
    },
];

fn camera(zoom: &str) -> Camera {
    Camera::new(Point::whole(1500, 1500), Fixed::lit(zoom), WIDTH, HEIGHT)
}

fn milliseconds(mut frame: impl FnMut()) -> f64 {
    nanoseconds(|| (0..FRAMES).for_each(|_| frame())) / 1e6 / f64::from(FRAMES)
}

fn paint_time(picture: &dyn Picture) -> f64 {
    let mut pixels = vec![[1; 4]; usize::from(WIDTH) * usize::from(HEIGHT)];
    milliseconds(|| Surface::<Rgba8888>::new(&mut pixels, picture.screen()).paint(picture))
}

fn against_skia(zoom: &str) -> Reading {
    let mut battle = world(&format!("{}\n[forest]\ninitial = 30000", built_in("melee-10k")));
    run(&mut battle, 30);
    let mut skia = Skia::new(camera(zoom));
    Reading(
        milliseconds(|| skia.draw(&battle)),
        paint_time(&Battlefield::new(&battle, &PlainTheme, camera(zoom))),
        "ms",
    )
}

/// This is what a user of tiny-skia would write: squares from afar, and otherwise a ready-made bitmap of each
/// sprite, turned and filtered. It is given our index for culling, and draws no words or grass.
struct Skia {
    camera: Camera,
    frame: Pixmap,
    hare: Pixmap,
    tree: Pixmap,
}

impl Skia {
    fn new(camera: Camera) -> Self {
        let hare =
            Self::sprite("armies = [{ faction = 'blue', count = 1, at = [50, 50] }]", camera);
        let tree = Self::sprite("forest = { initial = 1, area = [50, 50, 50, 50] }", camera);
        Self { camera, frame: Pixmap::new(WIDTH.into(), HEIGHT.into()).unwrap(), hare, tree }
    }

    /// Returns one thing as we draw it, cut tightly out of its background.
    fn sprite(thing: &str, camera: Camera) -> Pixmap {
        let [with, without] = [thing, ""]
            .map(|thing| world(&format!("map = {{ width = 100, height = 100 }}\n{thing}")));
        let radius = with.forest().iter().next().map_or(length(10), |tree| tree.radius);
        let side = (radius * camera.zoom() * 12 / 5).ceil().to_num();
        let [with, without] = [with, without].map(|world| {
            to_rgba(&Battlefield::new(
                &world,
                &PlainTheme,
                Camera::new(Point::whole(50, 50), camera.zoom(), side, side),
            ))
        });
        let pixels = with
            .into_iter()
            .zip(without)
            .flat_map(|(with, without)| if with == without { [0; 4] } else { with });
        Pixmap::from_vec(pixels.collect(), IntSize::from_wh(side.into(), side.into()).unwrap())
            .unwrap()
    }

    fn draw(&mut self, battle: &HeapWorld) {
        let Self { camera, frame, hare, tree } = self;
        let shown = camera.shown_in(camera.screen()).grown(length(12));
        let zoom = camera.zoom().to_num::<f32>();
        frame.fill(tiny_skia::Color::from_rgba8(85, 110, 68, 255));
        let trees = battle
            .forest()
            .in_rect(shown)
            .map(|one| (one.position, one.facing, one.radius, &*tree, false));
        let units = battle
            .units()
            .in_rect(shown, FactionSet::ALL)
            .map(|one| (one.position, one.facing, one.radius, &*hare, true));
        let mut solid = Paint { anti_alias: false, ..Paint::default() };
        solid.set_color_rgba8(86, 180, 255, 255);
        for (place, facing, radius, sprite, has_bar) in trees.chain(units) {
            let (x, y) = camera.to_screen(place);
            let radius = radius.to_num::<f32>() * zoom;
            let mut fill = |height: f32| {
                frame.fill_rect(
                    tiny_skia::Rect::from_xywh(
                        x as f32 - radius,
                        y as f32 - radius,
                        2.0 * radius,
                        height,
                    )
                    .unwrap(),
                    &solid,
                    Transform::identity(),
                    None,
                )
            };
            if zoom < 0.5 {
                fill(2.0 * radius);
                continue;
            } else if zoom >= 4.0 && has_bar {
                fill(4.0);
            }
            let half = sprite.width() as i32 / 2;
            let pose = Transform::from_rotate(facing.to_degrees().to_num())
                .post_translate(x as f32, y as f32);
            frame.draw_pixmap(
                -half,
                -half,
                sprite.as_ref(),
                &PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() },
                pose,
                None,
            );
        }
    }
}

fn off_screen() -> Reading {
    let [many, few] = [1_000_000, 10_000].map(|units| {
        let battle = world(&melee(units));
        let mut viewer = Viewer::new([], &battle, WIDTH, HEIGHT);
        viewer.set_camera(camera("4"));
        paint_time(&viewer.picture(&battle, &PlainTheme))
    });
    Reading(many, few, "ms")
}

fn dirty() -> Reading {
    let mut battle = world(
        "map = { width = 8192, height = 6144 }
         forest = { initial = 30000, grow_count = 0 }
         armies = [{ faction = 'blue', count = 30, at = [900, 1200], spacing = 30 }, { faction = 'blue', count = 9970, at = [1000, 1400], spacing = 30 }]",
    );
    battle.submit(Action::Steer(ArmyId::new(0).into(), Some(Angle::ZERO))).unwrap();
    let mut dirty = DirtyAreas::new(vec![0; 3600]);
    let mut pixels = vec![[0; 4]; usize::from(WIDTH) * usize::from(HEIGHT)];
    let mut whole = 0.0;
    let mut partial = 0.0;
    let mut changed = 0;
    for frame in 0..=FRAMES {
        battle.step(&BuiltIn);
        let picture = Battlefield::new(&battle, &PlainTheme, camera("1"));
        let before = pixels.clone();
        let taken = nanoseconds(|| {
            dirty.find(&picture).iter().for_each(|&area| {
                Surface::<Rgba8888>::new(&mut pixels, picture.screen()).paint_area(&picture, area)
            })
        });
        if frame > 0 {
            changed += before.iter().zip(&pixels).filter(|(before, now)| before != now).count();
            whole += paint_time(&picture);
            partial += taken / 1e6;
        }
    }
    assert!(changed >= pixels.len() * FRAMES as usize / 100, "only {changed} pixels changed");
    Reading(whole / f64::from(FRAMES), partial / f64::from(FRAMES), "ms")
}
