//! Pictures of a battle, as files: a PNG, an animation and a chart.

mod animation;
mod artwork;
mod chart;
mod fonts;
mod labels;
mod still;

pub use animation::Animation;
pub use artwork::Artwork;
pub use chart::StrengthChart;
pub(crate) use chart::Strengths;
pub use fonts::{LineCache, system_font};
pub use still::{to_rgba, write_png};
