// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Scene;
use leveret_core::render::{Picture, Theme};
use leveret_host::{Animation, Artwork, InputError, Scenario, StrengthChart};
use std::fmt::Debug;
use std::io::Write;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Animation
const _: () = {
    fn _traits_0(it: Animation) -> impl Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const _: usize = Animation::MAX_BYTES;
    fn new(width: u16, height: u16) -> std::io::Result<Animation> {
        Animation::new(width, height)
    }
    fn add(this: &mut Animation, picture: &dyn Picture) -> std::io::Result<()> {
        Animation::add(this, picture)
    }
    fn frames(this: &Animation) -> usize {
        Animation::frames(this)
    }
    fn is_full(this: &Animation) -> bool {
        Animation::is_full(this)
    }
    fn finish(this: Animation) -> std::io::Result<Vec<u8>> {
        Animation::finish(this)
    }
};

// leveret_host::Artwork
const _: () = {
    fn _traits_0(
        it: Artwork,
    ) -> impl Clone + Debug + Default + RefUnwindSafe + Send + Sync + Theme + Unpin + UnwindSafe
    {
        it
    }
    fn new(scenario: &Scenario) -> Result<Artwork, InputError> {
        Artwork::new(scenario)
    }
};

// leveret_host::StrengthChart
const _: () = {
    fn _traits_0(
        it: StrengthChart,
    ) -> impl Clone + Debug + Picture + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new(scene: &dyn Scene, theme: &dyn Theme, width: u16, height: u16) -> StrengthChart {
        StrengthChart::new(scene, theme, width, height)
    }
    fn record(this: &mut StrengthChart, scene: &dyn Scene) {
        StrengthChart::record(this, scene)
    }
};

// leveret_host::to_rgba
const _: () = {
    fn to_rgba(picture: &dyn Picture) -> Vec<[u8; 4]> {
        leveret_host::to_rgba(picture)
    }
};

// leveret_host::write_png
const _: () = {
    fn write_png(out: impl Write, picture: &dyn Picture) -> std::io::Result<()> {
        leveret_host::write_png(out, picture)
    }
};
