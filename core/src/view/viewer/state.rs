//! What a viewer remembers between frames, and what each control does to it.

use core::time::Duration;

use super::context::Context;
use super::controls::{Control, Request};
use super::gesture::{GestureKind, Marker, Pointer};
use super::layout::{Layout, Panels};
use super::navigator::Navigator;
use super::selection::SelectedUnits;
use crate::base::math::{Point, length};
use crate::model::commands::Order;
use crate::model::ids::{FactionId, UnitId};
use crate::view::clock::Clock;
use crate::view::render::Font;

const SPEEDS_PERCENT: [u16; 7] = [100, 200, 400, 800, 1600, 25, 50];

/// This is everything in a viewer but its storage. It is not generic, so its code is compiled only
/// once.
#[derive(Clone, Debug)]
pub(super) struct ViewerState {
    pub navigator: Navigator,
    pub clock: Clock,
    pub panels: Panels,
    pub least_text_scale: u8,
    pub font: Font,
    pub density_percent: u16,
    /// The caller draws this many rows of buttons of its own, in place of the viewer's.
    pub own_button_rows: Option<u8>,
    pub gliding: bool,
    /// A recording has a timeline, from its first tick to its last.
    pub timeline: Option<(u64, u64)>,
    pub pointer: Pointer,
    pub selection: SelectedUnits,
    /// If this is set, no other faction may be selected.
    pub player: Option<FactionId>,
    pub marker: Option<Marker>,
    pub inspected: Option<UnitId>,
    /// If this is set, a plain drag draws a box and does not pan.
    pub drag_selects: bool,
    pub shows_help: bool,
    pub rates: Rates,
}

/// Each pair counts frames and then ticks. The rates are updated every half second.
#[derive(Clone, Debug, Default)]
pub(super) struct Rates {
    pub elapsed: Duration,
    pub counting: [u32; 2],
    pub shown: [u32; 2],
}

impl ViewerState {
    pub(super) fn layout(&self) -> Layout {
        let panels = if self.timeline.is_some() {
            self.panels
        } else {
            self.panels.without(Panels::TIMELINE)
        };
        Layout::new(
            self.navigator.camera().screen(),
            self.navigator.map(),
            panels,
            self.least_text_scale,
        )
        .with_font(self.font, self.density_percent)
        .with_own_buttons(self.own_button_rows)
    }

    /// Requests a seek to the tick that `to` picks, given the timeline's first and last ticks.
    pub(super) fn seek(&self, context: &mut Context<'_>, to: impl Fn(u64, u64) -> u64) {
        if let Some((first, last)) = self.timeline {
            (context.request)(Request::Seek(to(first, last).clamp(first, last)));
        }
    }

    pub(super) fn is_on(&self, control: Control) -> bool {
        match control {
            Control::Run => !self.clock.is_paused(),
            Control::Pause => self.clock.is_paused(),
            Control::Select => self.drag_selects,
            Control::Help => self.shows_help,
            _ => self
                .pointer
                .gesture
                .is_some_and(|gesture| gesture.kind == GestureKind::Control(control)),
        }
    }

    fn order(&mut self, order: Order, context: &mut Context<'_>) {
        self.selection.order(order, context);
        if let Some(centre) = self.selection.centre(context) {
            self.mark(centre, centre, context);
        }
    }

    /// Shows where the selection, if there is one, has been sent.
    pub(super) fn mark(&mut self, from: Point, to: Point, context: &Context<'_>) {
        let tick = context.scene.tick();
        self.marker = self.selection.centre(context).map(|_| Marker { from, to, tick });
    }

    pub(super) fn apply_control(&mut self, control: Control, context: &mut Context<'_>) {
        match control {
            Control::Up | Control::Down | Control::Left | Control::Right => {
                self.navigator.hold(control, true)
            }
            Control::ZoomIn => self.navigator.zoom_by(length(2), None),
            Control::ZoomOut => self.navigator.zoom_by(length(-2), None),
            Control::NextZoom => self.navigator.next_zoom(),
            Control::WholeMap => self.navigator.fit(),
            Control::Step => self.clock.step(),
            Control::Run => self.clock.set_paused(false),
            Control::Pause => self.clock.set_paused(true),
            Control::RunOrPause => self.clock.set_paused(!self.clock.is_paused()),
            Control::Speed => {
                let next = SPEEDS_PERCENT
                    .iter()
                    .position(|&speed| speed == self.clock.speed_percent())
                    .map_or(0, |index| index + 1);
                self.clock.set_speed_percent(SPEEDS_PERCENT[next % SPEEDS_PERCENT.len()]);
            }
            Control::Restart => (context.request)(Request::Restart),
            Control::Save => (context.request)(Request::Save),
            Control::Load => (context.request)(Request::Load),
            Control::Record => (context.request)(Request::Record),
            Control::NextPlayer => (context.request)(Request::NextPlayer),
            Control::Rewind | Control::Skip => {
                let now = context.scene.tick();
                let leap = 10 * i64::from(context.scene.settings().ticks_per_second());
                self.seek(context, |_, _| {
                    now.saturating_add_signed(if control == Control::Skip { leap } else { -leap })
                });
            }
            Control::Select => self.drag_selects = !self.drag_selects,
            Control::Charge => self.order(Order::Charge, context),
            Control::Hold => self.order(Order::Hold, context),
            Control::Guard => self.order(Order::Guard, context),
            Control::Help => self.shows_help = !self.shows_help,
            Control::Cancel => {
                self.shows_help = false;
                self.drag_selects = false;
                self.inspected = None;
                self.marker = None;
                self.selection = SelectedUnits::default();
            }
        }
    }
}
