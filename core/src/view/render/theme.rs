//! How factions and kinds look, and what they are called. None of it touches the battle.

use super::art::Art;
use super::colour::Colour;
use crate::model::ids::{FactionId, KindId, TagId};
use crate::model::kinds::Kind;
use crate::model::limits;

/// A picture of your own: straight red, green, blue and alpha, row by row, facing right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image<'a> {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) pixels: &'a [[u8; 4]],
}

impl<'a> Image<'a> {
    /// Makes an image, or returns `None` unless there are exactly `width` times `height` pixels.
    pub const fn new(width: u16, height: u16, pixels: &'a [[u8; 4]]) -> Option<Self> {
        if width as usize * height as usize == pixels.len() {
            Some(Self { width, height, pixels })
        } else {
            None
        }
    }
}

/// What a kind is drawn as, from half scale up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sprite<'a> {
    /// Built-in art, in its faction's colour.
    Art(Art),
    /// An image, over a ring of its faction's colour.
    Image(Image<'a>),
}

/// Colours, sprites and names. Every method has a default.
pub trait Theme {
    /// A faction's colour. The defaults stay distinct under every common colour blindness.
    fn faction_colour(&self, faction: FactionId) -> Colour {
        PlainTheme::PALETTE[faction.index() % limits::FACTIONS].1
    }

    /// A faction's name. By default, that of its default colour.
    fn faction_name(&self, faction: FactionId) -> &str {
        PlainTheme::PALETTE[faction.index() % limits::FACTIONS].0
    }

    /// A kind's sprite. By default, the art that suits it.
    fn sprite(&self, _id: KindId, kind: &Kind) -> Sprite<'_> {
        Sprite::Art(Art::suiting(kind))
    }

    /// One colour for all the ground. By default there is none, and it is a meadow.
    fn ground(&self) -> Option<Colour> {
        None
    }

    /// A kind's name. By default, that of the art that suits it.
    fn kind_name(&self, _id: KindId, kind: &Kind) -> &str {
        Art::suiting(kind).name()
    }

    /// The name of a tag or a damage type. By default it has none, and is shown by its number.
    fn tag_name(&self, _tag: TagId) -> &str {
        ""
    }
}

/// The theme with nothing but the defaults.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlainTheme;

impl PlainTheme {
    /// The default colours, in order, with their names.
    pub const PALETTE: [(&str, Colour); limits::FACTIONS] = [
        ("blue", Colour::hex(0x56_B4FF)),
        ("red", Colour::hex(0xE8_5A1E)),
        ("yellow", Colour::hex(0xF0_D214)),
        ("white", Colour::hex(0xF5_F5F5)),
        ("purple", Colour::hex(0x78_28C8)),
        ("green", Colour::hex(0x80_F090)),
        ("pink", Colour::hex(0xD2_64AA)),
        ("black", Colour::hex(0x23_2328)),
    ];
}

impl Theme for PlainTheme {}
