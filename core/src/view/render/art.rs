//! The built-in art. Each piece is a few ellipses, seen from above and facing right, so it is
//! smooth at any size and takes a few hundred bytes.

use super::colour::Colour;
use crate::base::math::{Angle, Heading};
use crate::model::kinds::Kind;

/// A piece of built-in art for a kind of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Art {
    /// Long ears and a white tail.
    Hare,
    /// A hare with a bow.
    Archer,
    /// A hare with an axe.
    Woodcutter,
    /// Low and broad, with a striped face.
    Badger,
    /// Shoulders, fists and a club.
    Giant,
    /// Round stone battlements.
    Tower,
    /// A barrel between two wheels.
    Mortar,
    /// A pointed hull with swept wings.
    Ship,
    /// A hare with a long spear and a round shield.
    Spearman,
    /// A hare on a horse.
    Rider,
    /// A bird with its wings spread.
    Hawk,
    /// A hare with a flag.
    Herald,
    /// A roofed log on four wheels.
    Ram,
}

impl Art {
    /// Every piece.
    pub const ALL: &[Self] = &[
        Self::Hare,
        Self::Archer,
        Self::Woodcutter,
        Self::Badger,
        Self::Giant,
        Self::Tower,
        Self::Mortar,
        Self::Ship,
        Self::Spearman,
        Self::Rider,
        Self::Hawk,
        Self::Herald,
        Self::Ram,
    ];

    /// The art's name in scenario files.
    pub const fn name(self) -> &'static str {
        [
            "hare",
            "archer",
            "woodcutter",
            "badger",
            "giant",
            "tower",
            "mortar",
            "ship",
            "spearman",
            "rider",
            "hawk",
            "herald",
            "ram",
        ][self as usize]
    }

    /// The piece that a kind gets if it names none.
    pub fn suiting(kind: &Kind) -> Self {
        match kind.shot() {
            _ if kind.is_flying() => Self::Hawk,
            _ if kind.is_immovable() => Self::Tower,
            _ if kind.radius() > 32 => Self::Giant,
            Some(shot) if shot.blast() > 0 => Self::Mortar,
            Some(_) => Self::Archer,
            None if kind.brain() == "woodcutter" => Self::Woodcutter,
            None if kind.has_auras() => Self::Herald,
            None => Self::Hare,
        }
    }

    /// Returns the held weapon, which is drawn first, and the body.
    pub(super) fn layers(self) -> [&'static [Blob]; 2] {
        match self {
            Self::Hare => [&[], &HARE],
            Self::Archer => [&BOW, &HARE],
            Self::Woodcutter => [&AXE, &HARE],
            Self::Badger => [&[], &BADGER],
            Self::Giant => [&CLUB, &GIANT],
            Self::Tower => [&[], &TOWER],
            Self::Mortar => [&[], &MORTAR],
            Self::Ship => [&[], &SHIP],
            Self::Spearman => [&SPEAR, &HARE],
            Self::Rider => [&[], &RIDER],
            Self::Hawk => [&[], &HAWK],
            Self::Herald => [&FLAG, &HARE],
            Self::Ram => [&[], &RAM],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    /// This is the faction's or the tree's colour, with a rim. It is lighter by this many 256ths,
    /// or darker if negative.
    Tint(i16),
    /// This is a lighter tint, with no rim.
    Sheen(u8),
    /// This is a fixed colour, with a rim.
    Solid(Colour),
    /// This is a fixed colour, with no rim.
    Flat(Colour),
    /// This is like `Flat`, but is left off a corpse.
    Detail(Colour),
    Shadow,
}

/// A rotation is stored as its cosine and sine, with 14 fractional bits.
#[derive(Clone, Copy)]
pub(crate) struct Rotation(i16, i16);

impl Rotation {
    #[inline]
    pub(super) fn apply(self, heading: Heading) -> Heading {
        let cos = i32::from(self.0);
        let sin = i32::from(self.1);
        Heading {
            x: (heading.x * cos - heading.y * sin) >> 14,
            y: (heading.x * sin + heading.y * cos) >> 14,
        }
    }
}

/// A blob is one ellipse of a piece of art. Its lengths are hundredths of the body's radius.
#[derive(Clone, Copy)]
pub(crate) struct Blob {
    pub forward: i16,
    pub right: i16,
    pub long: i16,
    pub short: i16,
    pub rotation: Rotation,
    pub ink: Ink,
}

const fn oval(
    (forward, right): (i16, i16),
    (long, short): (i16, i16),
    degrees: i32,
    ink: Ink,
) -> Blob {
    let (sin, cos) = Angle::degrees(degrees).sin_cos_q30();
    Blob {
        forward,
        right,
        long,
        short,
        rotation: Rotation((cos >> 16) as i16, (sin >> 16) as i16),
        ink,
    }
}

const fn dot(centre: (i16, i16), radius: i16, ink: Ink) -> Blob {
    oval(centre, (radius, radius), 0, ink)
}

const fn solid(hex: u32) -> Ink {
    Ink::Solid(Colour::hex(hex))
}

const fn flat(hex: u32) -> Ink {
    Ink::Flat(Colour::hex(hex))
}

const EYE: Ink = Ink::Detail(Colour::hex(0x14_1010));
const PINK: Ink = Ink::Detail(Colour::hex(0xF7_B8C0));
const FLUFF: Ink = solid(0xFA_F7F0);
const WOOD: Ink = solid(0x9A_6B3C);
const STEEL: Ink = solid(0xD0_D6DC);
const STONE: Ink = solid(0xB4_B0A4);
const SKIN: Ink = solid(0xD8_B48C);

static HARE: [Blob; 15] = [
    dot((2, 18), 80, Ink::Shadow),
    oval((-66, -42), (32, 16), -20, Ink::Tint(-30)),
    oval((-66, 42), (32, 16), 20, Ink::Tint(-30)),
    oval((-4, -44), (18, 12), -30, Ink::Tint(-30)),
    oval((-4, 44), (18, 12), 30, Ink::Tint(-30)),
    oval((-36, 0), (56, 52), 0, Ink::Tint(0)),
    dot((-90, 0), 21, FLUFF),
    oval((84, -25), (50, 17), -15, Ink::Tint(30)),
    oval((84, 25), (50, 17), 15, Ink::Tint(30)),
    oval((88, -26), (33, 7), -15, PINK),
    oval((88, 26), (33, 7), 15, PINK),
    oval((22, 0), (35, 39), 0, Ink::Tint(30)),
    dot((28, -17), 7, EYE),
    dot((28, 17), 7, EYE),
    dot((9, 0), 7, PINK),
];

static BOW: [Blob; 5] = [
    oval((14, 62), (78, 3), 0, flat(0xEE_E8D8)),
    oval((68, 76), (32, 9), -30, WOOD),
    oval((-40, 76), (32, 9), 30, WOOD),
    oval((14, 91), (38, 10), 0, WOOD),
    oval((-10, -70), (52, 6), -10, STEEL),
];

static AXE: [Blob; 2] = [oval((40, 64), (66, 9), 12, WOOD), oval((84, 86), (30, 18), 102, STEEL)];

static BADGER: [Blob; 13] = [
    dot((12, 16), 92, Ink::Shadow),
    oval((-48, -62), (24, 14), 30, solid(0x30_2C2C)),
    oval((-48, 62), (24, 14), -30, solid(0x30_2C2C)),
    oval((38, -58), (26, 14), -30, solid(0x30_2C2C)),
    oval((38, 58), (26, 14), 30, solid(0x30_2C2C)),
    oval((-100, 0), (22, 13), 0, solid(0xA8_A8A8)),
    oval((-14, 0), (80, 64), 0, Ink::Tint(-20)),
    oval((-18, 0), (56, 26), 0, Ink::Sheen(50)),
    oval((72, 0), (48, 34), 0, FLUFF),
    oval((74, -15), (38, 8), 11, flat(0x24_2020)),
    oval((74, 15), (38, 8), -11, flat(0x24_2020)),
    dot((116, 0), 8, EYE),
    oval((42, 0), (10, 5), 0, Ink::Detail(Colour::WHITE)),
];

static CLUB: [Blob; 2] =
    [oval((90, 70), (56, 10), -10, WOOD), oval((128, 63), (32, 19), -10, WOOD)];

static GIANT: [Blob; 12] = [
    dot((10, 14), 100, Ink::Shadow),
    oval((28, -76), (40, 20), 8, SKIN),
    oval((28, 76), (40, 20), -8, SKIN),
    dot((66, -70), 21, SKIN),
    dot((66, 72), 21, SKIN),
    oval((-22, 0), (72, 74), 0, Ink::Tint(-40)),
    oval((-4, 0), (98, 48), 90, Ink::Tint(0)),
    dot((56, 0), 10, SKIN),
    dot((18, 0), 38, SKIN),
    oval((4, 0), (35, 29), 90, solid(0x5C_3C24)),
    dot((44, -14), 4, EYE),
    dot((44, 14), 4, EYE),
];

static TOWER: [Blob; 14] = [
    dot((18, 24), 104, Ink::Shadow),
    dot((0, 0), 100, solid(0x84_8078)),
    oval((86, 0), (20, 14), 90, STONE),
    oval((61, 61), (20, 14), 135, STONE),
    oval((0, 86), (20, 14), 0, STONE),
    oval((-61, 61), (20, 14), 45, STONE),
    oval((-86, 0), (20, 14), 90, STONE),
    oval((-61, -61), (20, 14), 135, STONE),
    oval((0, -86), (20, 14), 0, STONE),
    oval((61, -61), (20, 14), 45, STONE),
    dot((0, 0), 66, Ink::Tint(-50)),
    oval((46, 0), (44, 13), 0, solid(0x48_4850)),
    dot((0, 0), 40, Ink::Tint(0)),
    dot((0, 0), 12, Ink::Sheen(110)),
];

static MORTAR: [Blob; 7] = [
    dot((12, 16), 92, Ink::Shadow),
    oval((-10, -72), (58, 17), 0, WOOD),
    oval((-10, 72), (58, 17), 0, WOOD),
    oval((-18, 0), (76, 64), 0, Ink::Tint(0)),
    oval((30, 0), (72, 32), 0, solid(0x5A_5C66)),
    oval((84, 0), (30, 19), 90, solid(0x80_848E)),
    oval((86, 0), (19, 11), 90, EYE),
];

static SHIP: [Blob; 5] = [
    oval((-100, 0), (30, 14), 0, Ink::Detail(Colour::hex(0xFF_C850))),
    oval((-34, -52), (66, 22), 48, Ink::Tint(-40)),
    oval((-34, 52), (66, 22), -48, Ink::Tint(-40)),
    oval((12, 0), (104, 32), 0, Ink::Tint(10)),
    oval((40, 0), (30, 14), 0, solid(0xD8_F4FF)),
];

static SPEAR: [Blob; 4] = [
    oval((40, 66), (122, 7), 0, WOOD),
    oval((156, 66), (26, 12), 0, STEEL),
    dot((22, -68), 40, Ink::Tint(-60)),
    dot((22, -74), 13, STEEL),
];

static FLAG: [Blob; 3] = [
    oval((-30, 104), (70, 42), 8, Ink::Tint(10)),
    dot((-30, 106), 20, solid(0xFF_D850)),
    oval((34, 92), (64, 7), 90, WOOD),
];

const HORSE: Ink = solid(0x8A_5A34);
const MANE: Ink = solid(0x3A_281C);

static RIDER: [Blob; 12] = [
    oval((6, 16), (118, 62), 0, Ink::Shadow),
    oval((-112, 0), (32, 13), 0, MANE),
    oval((-14, 0), (90, 44), 0, HORSE),
    oval((78, 0), (42, 22), 0, HORSE),
    oval((122, 0), (28, 17), 0, HORSE),
    oval((74, 0), (34, 7), 0, MANE),
    oval((-16, 0), (58, 44), 90, Ink::Tint(-40)),
    oval((60, 52), (100, 6), -4, STEEL),
    dot((-18, 0), 34, Ink::Tint(0)),
    oval((24, -15), (28, 10), -15, Ink::Tint(30)),
    oval((24, 15), (28, 10), 15, Ink::Tint(30)),
    dot((-6, 0), 20, Ink::Tint(30)),
];

static RAM: [Blob; 10] = [
    oval((0, 16), (112, 76), 0, Ink::Shadow),
    oval((46, -66), (30, 11), 0, MANE),
    oval((46, 66), (30, 11), 0, MANE),
    oval((-58, -66), (30, 11), 0, MANE),
    oval((-58, 66), (30, 11), 0, MANE),
    oval((6, 0), (124, 17), 0, WOOD),
    oval((116, 0), (22, 21), 0, STEEL),
    oval((-8, -28), (88, 36), 0, Ink::Tint(10)),
    oval((-8, 28), (88, 36), 0, Ink::Tint(-45)),
    oval((-8, 0), (86, 7), 0, WOOD),
];

/// A flyer's shadow is drawn apart from it.
static HAWK: [Blob; 9] = [
    oval((-82, 0), (36, 28), 0, Ink::Tint(-50)),
    oval((-14, -112), (52, 19), 58, Ink::Tint(-50)),
    oval((-14, 112), (52, 19), -58, Ink::Tint(-50)),
    oval((8, -52), (58, 32), 98, Ink::Tint(-10)),
    oval((8, 52), (58, 32), -98, Ink::Tint(-10)),
    oval((-4, 0), (68, 26), 0, Ink::Tint(20)),
    oval((86, 0), (18, 8), 0, solid(0xFF_C850)),
    dot((60, 0), 21, FLUFF),
    oval((66, 0), (15, 3), 90, EYE),
];

/// What a flyer casts on the ground, whatever its sprite.
pub(super) static FLYER_SHADOW: [Blob; 2] =
    [oval((0, 0), (130, 40), 90, Ink::Shadow), oval((0, 0), (90, 40), 0, Ink::Shadow)];

/// Even-numbered species have this broad-leaved crown.
pub(super) static BROADLEAF: [Blob; 8] = [
    dot((26, 34), 104, Ink::Shadow),
    dot((48, 10), 58, Ink::Tint(-30)),
    dot((6, 50), 56, Ink::Tint(-18)),
    dot((-46, 22), 58, Ink::Tint(-30)),
    dot((-28, -42), 56, Ink::Tint(-12)),
    dot((28, -44), 52, Ink::Tint(-22)),
    dot((0, 0), 58, Ink::Sheen(8)),
    dot((-10, -10), 30, Ink::Sheen(28)),
];

/// Odd-numbered species are conifers.
pub(super) static CONIFER: [Blob; 9] = [
    dot((26, 34), 98, Ink::Shadow),
    oval((0, 0), (116, 30), 0, Ink::Tint(-36)),
    oval((0, 0), (116, 30), 45, Ink::Tint(-36)),
    oval((0, 0), (116, 30), 90, Ink::Tint(-36)),
    oval((0, 0), (116, 30), 135, Ink::Tint(-36)),
    oval((0, 0), (76, 24), 22, Ink::Sheen(0)),
    oval((0, 0), (76, 24), 82, Ink::Sheen(0)),
    oval((0, 0), (76, 24), 142, Ink::Sheen(0)),
    dot((0, 0), 24, Ink::Sheen(36)),
];

pub(super) static STUMP: [Blob; 4] = [
    oval((0, 0), (62, 16), 20, solid(0x6A_4C2E)),
    dot((0, 0), 46, solid(0x7C_5834)),
    dot((0, 0), 32, flat(0xC8_A468)),
    dot((3, 0), 13, flat(0xA4_7E48)),
];
