//! What version 2 of the rules costs, and the costs that it bounds.

use leveret_tests::scenes::{built_in, world};

use crate::timing::{Figure, Reading, Target, side_by_side};

macro_rules! against_version_1 {
    ($name:literal, $ticks:literal) => {
        Figure {
            title: concat!("Versions: `", $name, "`"),
            target: Target::AtMost(1.1),
            measure: || both_versions($name, $ticks),
        }
    };
}

const fn bounded(title: &'static str, measure: fn() -> Reading) -> Figure {
    Figure { title, target: Target::AtMost(3.0), measure }
}

pub(crate) const FIGURES: &[Figure] = &[
    against_version_1!("hare-war", 1500),
    against_version_1!("hare-war-100k", 200),
    against_version_1!("hare-war-1m", 20),
    against_version_1!("skirmish", 390),
    against_version_1!("volley", 1300),
    against_version_1!("giants", 1500),
    against_version_1!("forest", 1500),
    against_version_1!("mountain-pass", 1500),
    against_version_1!("siege", 1500),
    against_version_1!("pincer", 1400),
    against_version_1!("four-armies", 1500),
    against_version_1!("king-of-the-hill", 1500),
    against_version_1!("melee-10k", 1500),
    against_version_1!("square-law", 340),
    bounded("Bounded: 40,000 archers with a range of 3,000, `weakest` / `nearest`", || {
        against_nearest("weakest", SHOT)
    }),
    bounded("Bounded: 40,000 archers with a range of 3,000, `random` / `nearest`", || {
        against_nearest("random", SHOT)
    }),
    bounded("Bounded: 40,000 archers with a range of 3,000, `spread` / `nearest`", || {
        against_nearest("spread", SHOT)
    }),
    bounded("Bounded: 40,000 melee units with a range of 3,000, `weakest` / `nearest`", || {
        against_nearest("weakest", "")
    }),
    bounded("Bounded: 40,000 melee units with a range of 3,000, `spread` / `nearest`", || {
        against_nearest("spread", "")
    }),
    bounded(
        "Bounded: a heap of 20,000 units, with an unused kind whose radius is 0.25 / 10",
        || side_by_side([world(&heap(0.25)), world(&heap(10.0))], 60),
    ),
];

const SHOT: &str = "shot = { speed = 2000 }";

fn both_versions(name: &str, ticks: u32) -> Reading {
    let text = built_in(name);
    side_by_side(
        [world(text), world(&text.replace("rules_version = 2", "rules_version = 1"))],
        ticks,
    )
}

fn against_nearest(targeting: &str, weapon: &str) -> Reading {
    let archers = |targeting: &str| {
        world(&format!(
        "rules_version = 2
        map = {{ width = 8000, height = 4000 }}
        kinds.hare = {{ hp = 1000, reach = 3000, attack_period = 1, targeting = '{targeting}', {weapon} }}
        armies = [{{ faction = 'blue', count = 20000, at = [200, 200], spacing = 24, order = 'hold' }},
                  {{ faction = 'red', count = 20000, at = [3700, 200], spacing = 24, order = 'hold' }}]"))
    };
    side_by_side([archers(targeting), archers("nearest")], 100)
}

fn heap(flea_radius: f64) -> String {
    format!(
        "rules_version = 2
        map = {{ width = 4000, height = 4000 }}
        kinds = {{ flea.radius = {flea_radius}, hare.hp = 1000 }}
        armies = [{{ faction = 'blue', count = 10000, scatter = [2000, 2000, 2200, 2200], order = 'charge' }},
                  {{ faction = 'red', count = 10000, scatter = [2000, 2000, 2200, 2200], order = 'charge' }}]"
    )
}
