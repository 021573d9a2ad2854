// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Camera, TextStyle, Theme};
use leveret_core::{Action, FactionId, KindId, Point, Scene, Unit, UnitId};
use leveret_host::session::{Controls, View};
use std::fmt::Debug;

// leveret_host::session::Controls
const _: () = {
    fn _traits_0<'a>(it: Controls<'a>) -> impl Debug + Unpin {
        it
    }
    fn view<'a>(this: &Controls<'a>) -> View<'a> {
        <Controls<'a>>::view(this)
    }
    fn submit<'a>(this: &mut Controls<'a>, action: Action) {
        <Controls<'a>>::submit(this, action)
    }
    fn signal<'a>(this: &mut Controls<'a>, numbers: [u32; 4]) {
        <Controls<'a>>::signal(this, numbers)
    }
    fn select<'a>(this: &mut Controls<'a>, ids: impl IntoIterator<Item = UnitId>) {
        <Controls<'a>>::select(this, ids)
    }
    fn remark<'a>(this: &mut Controls<'a>, text: impl Into<String>) {
        <Controls<'a>>::remark(this, text)
    }
};

// leveret_host::session::View
const _: () = {
    fn _traits_0(it: View<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(it: View<'a>) -> impl Clone + Copy + Unpin {
        it
    }
    fn scene<'a>(this: &View<'a>) -> &'a dyn Scene {
        <View<'a>>::scene(this)
    }
    fn faction<'a>(this: &View<'a>) -> Option<FactionId> {
        <View<'a>>::faction(this)
    }
    fn published<'a>(this: &View<'a>) -> &'a [u32] {
        <View<'a>>::published(this)
    }
    fn theme<'a>(this: &View<'a>) -> &'a dyn Theme {
        <View<'a>>::theme(this)
    }
    fn kind_name<'a>(this: &View<'a>, id: KindId) -> &'a str {
        <View<'a>>::kind_name(this, id)
    }
    fn selected<'a>(this: &View<'a>) -> impl Iterator<Item = UnitId> + use<'a> {
        <View<'a>>::selected(this)
    }
    fn unit_at<'a>(this: &View<'a>, place: Point) -> Option<Unit> {
        <View<'a>>::unit_at(this, place)
    }
    fn pointer<'a>(this: &View<'a>) -> (i32, i32) {
        <View<'a>>::pointer(this)
    }
    fn camera<'a>(this: &View<'a>) -> Camera {
        <View<'a>>::camera(this)
    }
    fn field<'a>(this: &View<'a>) -> Area {
        <View<'a>>::field(this)
    }
    fn text_style<'a>(this: &View<'a>) -> TextStyle {
        <View<'a>>::text_style(this)
    }
};
