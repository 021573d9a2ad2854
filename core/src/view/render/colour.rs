//! Colours, and the layouts of a pixel.

/// Red, green and blue, with eight bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub(super) u32);

impl Colour {
    /// White.
    pub const WHITE: Self = Self(0xFF_FFFF);
    /// Black.
    pub const BLACK: Self = Self(0);

    /// The colour written as `0xRRGGBB`.
    pub const fn hex(hex: u32) -> Self {
        Self(hex & 0xFF_FFFF)
    }

    /// The colour with this red, green and blue.
    pub const fn rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The colour's red, green and blue.
    pub const fn to_rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour with `share` 256ths of `other`.
    #[must_use]
    #[inline(always)]
    pub const fn mixed(self, other: Self, share: u32) -> Self {
        let share = if share > 256 { 256 } else { share };
        let red_blue =
            ((self.0 & 0xFF_00FF) * (256 - share) + (other.0 & 0xFF_00FF) * share) & 0xFF00_FF00;
        let green = ((self.0 & 0xFF00) * (256 - share) + (other.0 & 0xFF00) * share) & 0xFF_0000;
        Self((red_blue | green) >> 8)
    }
}

/// A layout of pixels in a buffer.
pub trait Format {
    /// One pixel.
    type Pixel: Copy;

    /// The pixel nearest to a colour.
    fn pack(colour: Colour) -> Self::Pixel;

    /// The colour of a pixel, for blending over it.
    fn unpack(pixel: Self::Pixel) -> Colour;
}

macro_rules! formats {
    ($($(#[$about:meta])* $name:ident: $pixel:ty, |$colour:ident| $pack:expr, |$stored:ident| $unpack:expr;)+) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug)]
        pub enum $name {}

        impl Format for $name {
            type Pixel = $pixel;

            #[inline(always)]
            fn pack($colour: Colour) -> $pixel {
                $pack
            }

            #[inline(always)]
            fn unpack($stored: $pixel) -> Colour {
                $unpack
            }
        }
    )+};
}

formats! {
    /// `0x00RRGGBB` in a `u32`, as softbuffer takes it.
    Xrgb8888: u32, |colour| colour.0, |pixel| Colour::hex(pixel);
    /// Red, green, blue and 255, as a canvas or a PNG takes them.
    Rgba8888: [u8; 4], |colour| (colour.0 << 8 | 0xFF).to_be_bytes(), |pixel| Colour(u32::from_be_bytes(pixel) >> 8);
    /// RGB565 with the low byte first.
    Rgb565Le: [u8; 2], |colour| to_565(colour).to_le_bytes(), |pixel| from_565(u16::from_le_bytes(pixel));
    /// RGB565 with the high byte first, as most SPI panels take it.
    Rgb565Be: [u8; 2], |colour| to_565(colour).to_be_bytes(), |pixel| from_565(u16::from_be_bytes(pixel));
}

#[inline(always)]
fn to_565(Colour(bits): Colour) -> u16 {
    ((bits >> 8) & 0xF800 | (bits >> 5) & 0x07E0 | (bits >> 3) & 0x001F) as u16
}

/// Expands a pixel. Each channel lands in the middle of its step, so that blending does not drift
/// darker.
#[inline(always)]
fn from_565(pixel: u16) -> Colour {
    let bits = u32::from(pixel);
    Colour((bits & 0xF800) << 8 | (bits & 0x07E0) << 5 | (bits & 0x001F) << 3 | 0x04_0204)
}
