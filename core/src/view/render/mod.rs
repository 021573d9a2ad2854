//! The rasteriser: from a [`Scene`](crate::Scene) to pixels in your buffer, the same on every
//! platform.
//!
//! A [`Picture`] draws itself with a [`Pen`]. Hand one to a [`Surface`] to paint it whole, or first
//! to a [`DirtyAreas`] to learn which rectangles changed since the last frame.
//!
//! ```
//! use leveret_core::render::*;
//! use leveret_core::*;
//!
//! const CAPACITY: Capacity = Capacity::new(10);
//! let armies = [Army::in_block(FactionId::new(0), KindId::new(0), 9, Block::at(Point::whole(40, 40)))];
//! let setup = Setup::new(CAPACITY, Settings::new(120, 120)).with_kinds(&[Kind::HARE]).with_armies(&armies);
//! let world = World::new([0; CAPACITY.words()], &setup, &BuiltIn)?;
//!
//! let picture = Battlefield::new(&world, &PlainTheme, Camera::fitting(world.settings().map(), 240, 240));
//!
//! // A chip with no room for a frame sends what changed through a strip of eight rows.
//! let mut dirty = DirtyAreas::new([0; 128]);
//! let mut strip = [[0; 2]; 240 * 8];
//! let mut sent = 0;
//! for _frame in 0..2 {
//!     for &area in dirty.find(&picture) {
//!         paint_strips::<Rgb565Be>(&picture, area, &mut strip, |_where, pixels| sent += pixels.len());
//!     }
//! }
//! assert_eq!(sent, 240 * 240, "the second frame was the same, and sent nothing");
//! # Ok::<(), SetupError>(())
//! ```

mod area;
mod art;
mod battlefield;
mod camera;
mod colour;
mod dirty;
mod ellipse;
mod figures;
mod font;
mod layers;
mod obstacles;
mod pen;
mod raster;
mod surface;
mod text;
mod theme;

pub use area::Area;
pub use art::Art;
pub use battlefield::Battlefield;
pub use camera::Camera;
pub(crate) use camera::SUBPIXELS;
pub use colour::{Colour, Format, Rgb565Be, Rgb565Le, Rgba8888, Xrgb8888};
pub use dirty::DirtyAreas;
pub(crate) use obstacles::colour_of;
pub use pen::{Pen, Picture};
pub(crate) use pen::{TextLine, text_line};
pub use surface::{Surface, paint_strips};
pub use text::{Font, TextStyle, Typesetter};
pub use theme::{Image, PlainTheme, Sprite, Theme};
