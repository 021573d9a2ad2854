//! The pictures that `leveret run` and `leveret replay` can write.

use std::io;
use std::path::PathBuf;

use leveret_core::render::{Battlefield, Camera};
use leveret_core::{FactionId, Fixed, Point, Scene};
use leveret_host::files::DraftFile;
use leveret_host::text::printable;
use leveret_host::{Animation, Artwork, HeapWorld, OutputFile, Scenario, StrengthChart, write_png};

use crate::failure::{Failure, all_written};

const MAX_SIDE: u16 = 8192;
/// A PNG of any size is drawn in strips, which take less memory than this.
pub(crate) const PNG_WORKING_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
#[group(id = "pictures")]
pub(crate) struct Args {
    /// Write a picture of the end of the battle
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write an animation of the battle
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Write a PNG chart of each faction's strength over time
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// The size of each picture, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: (u16, u16),
    /// The place in the middle, and the pixels for each map unit [default: the whole map]
    #[arg(long, value_name = "X,Y[,ZOOM]", value_parser = view, allow_hyphen_values = true)]
    camera: Option<(Point, Fixed)>,
    /// Draw only what this faction sees, with fog over the rest
    #[arg(long, value_name = "FACTION")]
    seen_by: Option<String>,
    /// Ticks from one frame of the animation, or one sample of the trace, to the next
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..))]
    pub every: u64,
}

pub(crate) fn size(text: &str) -> Result<(u16, u16), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| format!("write it as 1280x720, with each side from 1 to {MAX_SIDE}"))
}

fn view(text: &str) -> Result<(Point, Fixed), String> {
    match text
        .split(',')
        .map(|number| number.trim().parse())
        .collect::<Result<Vec<Fixed>, _>>()
        .as_deref()
    {
        Ok(&[x, y]) => Ok((Point::new(x, y), Fixed::ONE)),
        Ok(&[x, y, zoom]) if zoom > 0 && zoom <= Camera::MAX_ZOOM => Ok((Point::new(x, y), zoom)),
        _ => Err(format!(
            "write it as 4000,3000 or 4000,3000,0.5, with a zoom over 0 and up to {}",
            Camera::MAX_ZOOM
        )),
    }
}

/// This type holds the pictures of one run while they are being made.
pub(crate) struct Pictures {
    artwork: Artwork,
    camera: Camera,
    seen_by: Option<FactionId>,
    every: u64,
    png: Option<OutputFile>,
    /// An animation that has failed keeps its error until the end, so that the run is not lost.
    gif: Option<io::Result<Animation<DraftFile>>>,
    chart: Option<(OutputFile, StrengthChart)>,
}

impl Args {
    /// The paths of the picture, the animation and the chart.
    pub(crate) fn paths(&self) -> [Option<&PathBuf>; 3] {
        [&self.png, &self.gif, &self.chart].map(Option::as_ref)
    }

    /// The most memory that drawing the pictures takes.
    pub(crate) fn working_bytes(&self) -> usize {
        // A frame is held as colours, as indexes into its palette, and compressed.
        const BYTES_PER_FRAME_PIXEL: usize = 8;
        let (width, height) = self.size;
        let frame = BYTES_PER_FRAME_PIXEL * usize::from(width) * usize::from(height);
        let still = if self.paths().iter().any(Option::is_some) { PNG_WORKING_BYTES } else { 0 };
        still + if self.gif.is_some() { frame } else { 0 }
    }

    /// Checks the pictures' options. Returns `None` if no picture was asked for.
    pub(crate) fn prepare(
        &self,
        [png, gif, chart]: [Option<OutputFile>; 3],
        scenario: &Scenario,
        world: &HeapWorld,
    ) -> Result<Option<Pictures>, Failure> {
        if self.paths() == [None; 3] {
            return self.seen_by.as_ref().map_or(Ok(None), |_| {
                Err(Failure::Input("--seen-by needs --png or --gif".into()))
            });
        }
        let artwork = Artwork::new(scenario)?;
        let (width, height) = self.size;
        let faction = |name: &String| {
            scenario.faction(name).ok_or_else(|| {
                Failure::Input(format!(
                    "--seen-by: there is no faction named `{}`",
                    printable(name)
                ))
            })
        };
        let whole_map = Camera::fitting(world.settings().map(), width, height);
        let mut pictures = Pictures {
            camera: self
                .camera
                .map_or(whole_map, |(centre, zoom)| Camera::new(centre, zoom, width, height)),
            seen_by: self.seen_by.as_ref().map(faction).transpose()?,
            every: self.every,
            png,
            gif: gif.map(|file| Animation::writing_to(file.draft()?, width, height)),
            chart: chart.map(|file| (file, StrengthChart::new(world, &artwork, width, height))),
            artwork,
        };
        pictures.add_frame(world);
        Ok(Some(pictures))
    }
}

fn shown<R>(
    world: &HeapWorld,
    seen_by: Option<FactionId>,
    draw: impl FnOnce(&dyn Scene) -> R,
) -> R {
    match seen_by {
        Some(faction) => draw(&world.seen_by(faction)),
        None => draw(world),
    }
}

impl Pictures {
    /// Extends the chart and the animation. Call it after each tick.
    pub(crate) fn after_tick(&mut self, world: &HeapWorld) {
        self.chart.iter_mut().for_each(|(_, chart)| chart.record(world));
        if world.tick().is_multiple_of(self.every) {
            self.add_frame(world);
        }
    }

    fn add_frame(&mut self, world: &HeapWorld) {
        if let Some(outcome) = &mut self.gif
            && let Ok(animation) = outcome
            && let Err(error) = shown(world, self.seen_by, |scene| {
                animation.add(&Battlefield::new(scene, &self.artwork, self.camera))
            })
        {
            *outcome = Err(error);
        }
    }

    /// Writes every picture, even if another fails.
    pub(crate) fn finish(mut self, world: &HeapWorld) -> io::Result<()> {
        if !world.tick().is_multiple_of(self.every) {
            self.add_frame(world);
        }
        let png = self.png.map(|file| {
            file.write(|out| {
                shown(world, self.seen_by, |scene| {
                    write_png(out, &Battlefield::new(scene, &self.artwork, self.camera))
                })
            })
        });
        let chart = self.chart.map(|(file, chart)| file.write(|out| write_png(out, &chart)));
        let gif = self.gif.map(|animation| finish_animation(animation?));
        all_written([png, chart, gif].into_iter().flatten())
    }
}

fn finish_animation(animation: Animation<DraftFile>) -> io::Result<()> {
    let frames = animation.frames();
    let is_cut = animation.is_full();
    animation.finish()?.finish()?;
    if is_cut {
        return Err(io::Error::other(format!(
            "the animation was cut at {frames} frames, for its size; raise --every or lower --size"
        )));
    }
    Ok(())
}
