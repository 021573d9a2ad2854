//! What play mode remembers between inputs.

use std::time::Duration;

use leveret_core::viewer::{Button, Input, Request, Viewer};
use leveret_core::{FactionId, Point, Scene, Unit};

use super::orders::Orders;
use super::selection::Selected;
use crate::report::Tally;

/// Two clicks or two presses of a digit within this time are a double one.
const DOUBLE_TIME: Duration = Duration::from_millis(400);

/// What play mode asks of its session.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PlayRequest {
    Viewer(Request),
    /// Play the recording of the game.
    Watch,
    /// Hand that recording to the frontend.
    SaveRecording,
}

/// What the handling of one input may read and change, besides play mode itself.
pub(crate) struct Context<'a> {
    pub viewer: &'a mut Viewer<Vec<u64>>,
    pub scene: &'a dyn Scene,
    pub requests: Vec<PlayRequest>,
}

impl Context<'_> {
    /// Gives an input to the viewer.
    pub(crate) fn pass_on(&mut self, input: Input) {
        self.viewer.handle(input, self.scene, &mut |request| {
            self.requests.push(PlayRequest::Viewer(request))
        });
    }
}

/// Which of its screens the game is at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Playing,
    /// The player is asked whether to restart. The flag says whether the battle was paused before.
    Asking(bool),
    /// The result is on show.
    Over,
    /// The player has closed the result, and looks at the field.
    Afterwards,
    Watching,
}

/// What the next click or drag of the main button does, if not to select.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    AttackMove,
    Width,
}

/// A press of a button that play mode has taken, until its release.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    pub button: Button,
    pub from: (i32, i32),
    pub start: Point,
    pub is_drag: bool,
    /// It gives an order, and does not select.
    pub orders: bool,
}

/// A player's controls over one faction, laid over a [`Viewer`].
#[derive(Debug)]
pub(crate) struct Play {
    pub faction: FactionId,
    pub stage: Stage,
    /// A battle on a server cannot be started again, and has no recording here.
    pub is_remote: bool,
    /// The losses and the chart. A server sends them when the battle is decided.
    pub tally: Option<Tally>,
    pub(super) selected: Selected,
    pub(super) orders: Orders,
    pub(super) tool: Option<Tool>,
    pub(super) pointer: (i32, i32),
    pub(super) last_click: (i32, i32),
    pub(super) gesture: Option<Gesture>,
    pub(super) holds_shift: bool,
    pub(super) holds_control: bool,
    /// These two stand in for Shift and Control where there is no keyboard.
    pub(super) queues: bool,
    pub(super) sets_group: bool,
    /// The first screen's advice stays until the first order.
    pub(super) has_ordered: bool,
    /// The player asked for everyone, and a remote scene had only some of them.
    pub(super) lacks_far_units: bool,
    /// What was last clicked or pressed, and how long ago.
    last_press: Option<(u64, Duration)>,
}

impl Play {
    pub(crate) fn new(faction: FactionId, is_remote: bool) -> Self {
        Self {
            faction,
            stage: Stage::Playing,
            is_remote,
            tally: None,
            selected: Selected::default(),
            orders: Orders::default(),
            tool: None,
            pointer: (0, 0),
            last_click: (0, 0),
            gesture: None,
            holds_shift: false,
            holds_control: false,
            queues: false,
            sets_group: false,
            has_ordered: false,
            lacks_far_units: false,
            last_press: None,
        }
    }

    pub(crate) fn pass(&mut self, elapsed: Duration) {
        if let Some((_, age)) = &mut self.last_press {
            *age = age.saturating_add(elapsed);
        }
    }

    /// Catches up with the ticks that have run.
    pub(crate) fn refresh(&mut self, viewer: &mut Viewer<Vec<u64>>, scene: &dyn Scene) {
        self.selected.refresh(&[], viewer, scene);
        self.orders.drop_old_markers(&self.selected.units, scene);
        if self.selected.units.is_empty() {
            self.tool = None;
        }
        self.stage = match (self.stage, scene.outcome()) {
            (Stage::Playing | Stage::Asking(_), Some(_)) => Stage::Over,
            (Stage::Over | Stage::Afterwards, None) => Stage::Playing,
            (stage, _) => stage,
        };
    }

    /// Whether the pointer and the keys give orders.
    pub(crate) fn takes_orders(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::Afterwards)
    }

    pub(super) fn is_shifted(&self) -> bool {
        self.holds_shift || self.queues
    }

    /// Notes a press of the thing with this number, and says whether it is the second of two.
    pub(super) fn is_double(&mut self, pressed: u64) -> bool {
        let last = self.last_press.replace((pressed, Duration::ZERO));
        last.is_some_and(|(last, age)| last == pressed && age < DOUBLE_TIME)
    }

    pub(super) fn select(&mut self, units: &[Unit], context: &mut Context<'_>) {
        let adds = self.is_shifted();
        self.lacks_far_units = false;
        self.selected.select(units, adds, context.viewer, context.scene);
        self.orders.start_afresh();
    }
}
