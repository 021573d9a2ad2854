//! Local and remote views share the presenter: a viewer, its dirty areas and its current remark.

use std::time::Duration;

use leveret_core::Scene;
use leveret_core::render::{Area, DirtyAreas, Format, Surface};
use leveret_core::viewer::{Input, Request, Viewer};

use crate::base::text::grouped;
use crate::pictures::Artwork;
use crate::report::RefusedCommand;

/// This many tiles cover 1920×1080 at 16 pixels a side.
const TILES: usize = 8192;
/// A remark stays on the screen for this long.
const REMARK_TIME: Duration = Duration::from_secs(4);

/// The text that is shown over a battle.
pub(crate) struct Captions {
    pub notice: String,
    pub label: String,
    pub verdict: String,
}

/// States the tick, the score and the hash at which a battle was decided.
pub(crate) fn verdict_caption(tick: u64, alive: impl Iterator<Item = u32>, hash: &str) -> String {
    let counts: Vec<_> = alive.map(|count| grouped(count.into())).collect();
    let score =
        if counts.is_empty() { String::new() } else { format!(", {}", counts.join(" to ")) };
    format!("at tick {}{score}\nhash {hash}", grouped(tick))
}

/// Describes a tick's refusals for the screen, if it had any.
pub(crate) fn refusal_remark<'a>(
    mut refusals: impl Iterator<Item = &'a RefusedCommand>,
) -> Option<String> {
    // The screen has no room for the whole sentence on one line.
    let first = refusals.next()?.with_line().replacen("refused: ", "refused:\n", 1);
    Some(match refusals.count() {
        0 => first,
        more => format!("{first}\n(and {more} more)"),
    })
}

#[derive(Debug)]
pub(crate) struct Presenter {
    pub viewer: Viewer<Vec<u64>>,
    dirty: DirtyAreas<Vec<u64>>,
    /// The remark is kept with the time that it has left.
    remark: Option<(String, Duration)>,
}

impl Presenter {
    pub(crate) fn new(scene: &dyn Scene, max_selected: usize, width: u16, height: u16) -> Self {
        Self {
            viewer: Viewer::new(vec![0; max_selected], scene, width, height),
            dirty: DirtyAreas::new(vec![0; TILES]),
            remark: None,
        }
    }

    pub(crate) fn handle(&mut self, input: Input, scene: &dyn Scene) -> Vec<Request> {
        if let Input::Resize { .. } = input {
            self.dirty.forget();
        }
        let mut requests = Vec::new();
        self.viewer.handle(input, scene, &mut |request| requests.push(request));
        requests
    }

    pub(crate) fn pass(&mut self, elapsed: Duration) {
        self.remark =
            self.remark.take().and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
        self.viewer.pass(elapsed);
    }

    pub(crate) fn remark(&mut self, text: String) {
        self.remark = Some((text, REMARK_TIME));
    }

    pub(crate) fn drop_remark(&mut self) {
        self.remark = None;
    }

    pub(crate) fn current_remark(&self) -> Option<&str> {
        self.remark.as_ref().map(|(text, _)| text.as_str())
    }

    pub(crate) fn paint<F: Format>(
        &mut self,
        pixels: &mut [F::Pixel],
        scene: &dyn Scene,
        artwork: &Artwork,
        captions: &Captions,
    ) -> &[Area] {
        let picture = self
            .viewer
            .picture(scene, artwork)
            .with_notice(&captions.notice)
            .with_label(&captions.label)
            .with_verdict(&captions.verdict);
        let mut surface = Surface::<F>::new(pixels, self.viewer.camera().screen());
        let areas = self.dirty.find(&picture);
        areas.iter().for_each(|&area| surface.paint_area(&picture, area));
        areas
    }
}
