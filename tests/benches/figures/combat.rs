//! What combat traits and modifiers add to a tick.

use leveret_tests::scenes::world;

use crate::timing::{Figure, Reading, Target, side_by_side};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Combat: tags, bonuses and armour",
        target: Target::AtMost(1.1),
        measure: || against_plain(MoreKeys::NONE, 1, 1500),
    },
    Figure {
        title: "Combat: counters, shields, and one aura for every hundred units",
        target: Target::AtMost(1.3),
        measure: || against_plain(MoreKeys::SHIELDS_AND_AURAS, 1, 1500),
    },
    Figure {
        title: "Combat: counters, shields and auras, with 100,000 units over ticks 0 to 600",
        target: Target::None,
        measure: || against_plain(MoreKeys::SHIELDS_AND_AURAS, 10, 600),
    },
    Figure {
        title: "Combat: counters, and one flying kind that the others cannot hit",
        target: Target::None,
        measure: || against_plain(MoreKeys { of_last: "flying = true", ..MoreKeys::NONE }, 1, 1500),
    },
    Figure {
        title: "Combat: counters, and an aura that slows enemies on one unit in a hundred",
        target: Target::None,
        measure: || {
            let of_last = "auras = [{ range = 200, affects = 'enemies', speed = -30 }]";
            against_plain(MoreKeys { of_last, ..MoreKeys::NONE }, 1, 1500)
        },
    },
];

/// More keys for the kinds of the measured side.
struct MoreKeys {
    of_all: &'static str,
    /// The last kind has one unit in a hundred.
    of_last: &'static str,
}

impl MoreKeys {
    const NONE: Self = Self { of_all: "", of_last: "" };
    const SHIELDS_AND_AURAS: Self = Self {
        of_all: "shield = { hp = 3, delay = 2, regeneration = 1 }",
        of_last: "auras = [{ range = 200, attack = 1 }]",
    };
}

fn against_plain(more: MoreKeys, scale: u32, ticks: u32) -> Reading {
    let traits = |kind: u32| {
        format!(
            "tags = ['class{}']\ndamage_type = 'type{}'\nbonus = {{ class{} = 1 }}\narmour = {{ type{} = 1.5 }}\n{}\n{}",
            kind % 4,
            kind % 2,
            (kind + 1) % 4,
            kind / 4,
            more.of_all,
            if kind == 7 { more.of_last } else { "" }
        )
    };
    side_by_side(
        [world(&hare_war(scale, &traits)), world(&hare_war(scale, &|_| String::new()))],
        ticks,
    )
}

/// The blocks of `hare-war`, each of ranks of seven kinds in turn, with an eighth kind in every hundredth place.
fn hare_war(scale: u32, traits: &dyn Fn(u32) -> String) -> String {
    let mut text = format!(
        "rules_version = 2\nmap = {{ width = {}, height = {} }}\n",
        8192 * scale.min(3),
        6144 * scale.min(3)
    );
    text.extend((0..8).map(|kind| format!("[kinds.k{kind}]\n{}\n", traits(kind))));
    let (ranks, files, shift) = if scale == 1 { (50, 1, 0.0) } else { (50 * scale / 2, 2, 6000.0) };
    for (faction, x, degrees) in [("blue", 2000.0, 30.0_f64), ("red", 6000.0, 210.0)] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let mut add = |kind: u32, count: u32, file: u32, rank: u32| {
            let along = f64::from(20 * file);
            let across = f64::from(20 * rank);
            let at = [
                shift + x + along * cos - across * sin,
                shift + 4000.0 + along * sin + across * cos,
            ];
            text += &format!(
                "[[armies]]\nfaction = '{faction}'\nkind = 'k{kind}'\ncount = {count}\nat = {at:.3?}\nangle = {degrees}\ncolumns = 100\nspacing = 20\norder = 'charge'\n"
            );
        };
        for (rank, first) in
            (0..ranks).flat_map(|rank| (0..files).map(move |file| (rank, 100 * file)))
        {
            let bearer = rank * 37 % 100;
            add(rank % 7, bearer, first, rank);
            add(7, 1, first + bearer, rank);
            add(rank % 7, 99 - bearer, first + bearer + 1, rank);
        }
    }
    text
}
