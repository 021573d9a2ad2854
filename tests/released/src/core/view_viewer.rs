// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Camera, Font, TextStyle, Theme};
use leveret_core::viewer::{Control, Frame, Input, Panels, Request, Viewer};
use leveret_core::{Clock, FactionId, Point, Scene, Storage, Unit, UnitId};
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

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
    fn panels<S: Storage>(this: &Viewer<S>) -> Panels {
        <Viewer<S>>::panels(this)
    }
    fn set_font<S: Storage>(this: &mut Viewer<S>, font: Font) {
        <Viewer<S>>::set_font(this, font)
    }
    fn text_style<S: Storage>(this: &Viewer<S>) -> TextStyle {
        <Viewer<S>>::text_style(this)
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
    fn select<S: Storage>(
        this: &mut Viewer<S>,
        ids: impl IntoIterator<Item = UnitId>,
        scene: &dyn Scene,
    ) {
        <Viewer<S>>::select(this, ids, scene)
    }
    fn inspect<S: Storage>(this: &mut Viewer<S>, unit: Option<UnitId>) {
        <Viewer<S>>::inspect(this, unit)
    }
    fn unit_at<S: Storage>(this: &Viewer<S>, place: Point, scene: &dyn Scene) -> Option<Unit> {
        <Viewer<S>>::unit_at(this, place, scene)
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
