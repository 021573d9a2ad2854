// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Camera, Picture, Theme};
use leveret_core::viewer::{Button, Control, Frame, Input, Panels, Request, Viewer};
use leveret_core::{Clock, Command, FactionId, Fixed, Scene, Storage, UnitId};
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

// leveret_core::viewer::Button
const _: () = {
    fn _variants(it: Button) {
        match it {
            Button::Primary => {}
            Button::Select => {}
            Button::Secondary => {}
            Button::Pan => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Button,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::viewer::Control
const _: () = {
    fn _variants(it: Control) {
        match it {
            Control::Up => {}
            Control::Down => {}
            Control::Left => {}
            Control::Right => {}
            Control::ZoomIn => {}
            Control::ZoomOut => {}
            Control::NextZoom => {}
            Control::WholeMap => {}
            Control::Step => {}
            Control::Run => {}
            Control::Pause => {}
            Control::RunOrPause => {}
            Control::Speed => {}
            Control::Restart => {}
            Control::Select => {}
            Control::Charge => {}
            Control::Hold => {}
            Control::Guard => {}
            Control::Save => {}
            Control::Load => {}
            Control::Record => {}
            Control::Rewind => {}
            Control::Skip => {}
            Control::NextPlayer => {}
            Control::Help => {}
            Control::Cancel => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Control,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    fn of_key(key: char) -> Option<Control> {
        Control::of_key(key)
    }
};

// leveret_core::viewer::Frame
const _: () = {
    fn _traits_0(it: Frame<'_>) -> impl Picture {
        it
    }
    fn _traits_1<'a>(it: Frame<'a>) -> impl Clone + Copy + Debug + Unpin {
        it
    }
    fn with_notice<'a>(this: Frame<'a>, notice: &'a str) -> Frame<'a> {
        <Frame<'a>>::with_notice(this, notice)
    }
    fn with_label<'a>(this: Frame<'a>, label: &'a str) -> Frame<'a> {
        <Frame<'a>>::with_label(this, label)
    }
};

// leveret_core::viewer::Input
const _: () = {
    fn _variants(it: Input) {
        match it {
            Input::Resize { width, height } => {
                let _: u16 = width;
                let _: u16 = height;
            }
            Input::PointerAt { x, y } => {
                let _: i32 = x;
                let _: i32 = y;
            }
            Input::Press(field_0) => {
                let _: Button = field_0;
            }
            Input::Release(field_0) => {
                let _: Button = field_0;
            }
            Input::Wheel(field_0) => {
                let _: Fixed = field_0;
            }
            Input::ControlDown(field_0) => {
                let _: Control = field_0;
            }
            Input::ControlUp(field_0) => {
                let _: Control = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Input,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::viewer::Panels
const _: () = {
    fn _traits_0(
        it: Panels,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const _: Panels = Panels::NONE;
    const _: Panels = Panels::STATUS;
    const _: Panels = Panels::BUTTONS;
    const _: Panels = Panels::MINIMAP;
    const _: Panels = Panels::INSPECTOR;
    const _: Panels = Panels::TIMELINE;
    const _: Panels = Panels::ALL;
    const fn with(this: Panels, others: Panels) -> Panels {
        Panels::with(this, others)
    }
    const fn without(this: Panels, others: Panels) -> Panels {
        Panels::without(this, others)
    }
    const fn contains(this: Panels, others: Panels) -> bool {
        Panels::contains(this, others)
    }
};

// leveret_core::viewer::Request
const _: () = {
    fn _variants(it: Request) {
        match it {
            Request::Command(field_0) => {
                let _: Command = field_0;
            }
            Request::Restart => {}
            Request::Save => {}
            Request::Load => {}
            Request::Record => {}
            Request::NextPlayer => {}
            Request::Seek(field_0) => {
                let _: u64 = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Request,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::viewer::Viewer
const _: () = {
    fn _traits_0<S: Clone>(it: Viewer<S>) -> impl Clone {
        it
    }
    fn _traits_1<S: Debug>(it: Viewer<S>) -> impl Debug {
        it
    }
    fn _traits_2<S>(it: Viewer<S>) -> impl RefUnwindSafe
    where
        S: RefUnwindSafe,
    {
        it
    }
    fn _traits_3<S>(it: Viewer<S>) -> impl Send
    where
        S: Send,
    {
        it
    }
    fn _traits_4<S>(it: Viewer<S>) -> impl Sync
    where
        S: Sync,
    {
        it
    }
    fn _traits_5<S>(it: Viewer<S>) -> impl Unpin
    where
        S: Unpin,
    {
        it
    }
    fn _traits_6<S>(it: Viewer<S>) -> impl UnwindSafe
    where
        S: UnwindSafe,
    {
        it
    }
    fn new<S: Storage>(selected: S, scene: &dyn Scene, width: u16, height: u16) -> Viewer<S> {
        <Viewer<S>>::new(selected, scene, width, height)
    }
    fn set_panels<S: Storage>(this: &mut Viewer<S>, panels: Panels) {
        <Viewer<S>>::set_panels(this, panels)
    }
    fn set_player<S: Storage>(this: &mut Viewer<S>, faction: Option<FactionId>) {
        <Viewer<S>>::set_player(this, faction)
    }
    fn player<S: Storage>(this: &Viewer<S>) -> Option<FactionId> {
        <Viewer<S>>::player(this)
    }
    fn set_least_text_scale<S: Storage>(this: &mut Viewer<S>, scale: u8) {
        <Viewer<S>>::set_least_text_scale(this, scale)
    }
    fn set_gliding<S: Storage>(this: &mut Viewer<S>, gliding: bool) {
        <Viewer<S>>::set_gliding(this, gliding)
    }
    fn set_timeline<S: Storage>(this: &mut Viewer<S>, ticks: Option<RangeInclusive<u64>>) {
        <Viewer<S>>::set_timeline(this, ticks)
    }
    fn follow<S: Storage>(this: &mut Viewer<S>, scene: &dyn Scene) {
        <Viewer<S>>::follow(this, scene)
    }
    fn handle<S: Storage>(
        this: &mut Viewer<S>,
        input: Input,
        scene: &dyn Scene,
        request: &mut dyn FnMut(Request),
    ) {
        <Viewer<S>>::handle(this, input, scene, request)
    }
    fn pass<S: Storage>(this: &mut Viewer<S>, elapsed: Duration) {
        <Viewer<S>>::pass(this, elapsed)
    }
    fn take_tick<S: Storage>(this: &mut Viewer<S>) -> bool {
        <Viewer<S>>::take_tick(this)
    }
    fn count_ticks<S: Storage>(this: &mut Viewer<S>, ticks: u32) {
        <Viewer<S>>::count_ticks(this, ticks)
    }
    fn picture<'a, S: Storage>(
        this: &'a Viewer<S>,
        scene: &'a dyn Scene,
        theme: &'a dyn Theme,
    ) -> Frame<'a> {
        <Viewer<S>>::picture(this, scene, theme)
    }
    fn selected<S: Storage>(this: &Viewer<S>) -> impl Iterator<Item = UnitId> {
        <Viewer<S>>::selected(this)
    }
    fn inspected<S: Storage>(this: &Viewer<S>) -> Option<UnitId> {
        <Viewer<S>>::inspected(this)
    }
    fn camera<S: Storage>(this: &Viewer<S>) -> Camera {
        <Viewer<S>>::camera(this)
    }
    fn set_camera<S: Storage>(this: &mut Viewer<S>, camera: Camera) {
        <Viewer<S>>::set_camera(this, camera)
    }
    fn clock<'this, S: Storage>(this: &'this Viewer<S>) -> &'this Clock {
        <Viewer<S>>::clock(this)
    }
    fn clock_mut<'this, S: Storage>(this: &'this mut Viewer<S>) -> &'this mut Clock {
        <Viewer<S>>::clock_mut(this)
    }
    fn is_on<S: Storage>(this: &Viewer<S>, control: Control) -> bool {
        <Viewer<S>>::is_on(this, control)
    }
    fn button<S: Storage>(this: &Viewer<S>, control: Control) -> Option<Area> {
        <Viewer<S>>::button(this, control)
    }
    fn timeline<S: Storage>(this: &Viewer<S>) -> Option<Area> {
        <Viewer<S>>::timeline(this)
    }
    fn minimap<S: Storage>(this: &Viewer<S>) -> Option<Area> {
        <Viewer<S>>::minimap(this)
    }
};
