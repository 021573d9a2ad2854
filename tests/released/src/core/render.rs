// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{
    Area, Art, Battlefield, Camera, Colour, DirtyAreas, Format, Image, Pen, Picture, PlainTheme,
    Rgb565Be, Rgb565Le, Rgba8888, Sprite, Surface, Theme, Xrgb8888,
};
use leveret_core::{FactionId, Fixed, Kind, KindId, Point, Rect, Scene};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::Area
const _: () = {
    fn _traits_0(
        it: Area,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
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
    const fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area::new(x, y, width, height)
    }
    const fn x(this: Area) -> i32 {
        Area::x(this)
    }
    const fn y(this: Area) -> i32 {
        Area::y(this)
    }
    const fn width(this: Area) -> i32 {
        Area::width(this)
    }
    const fn height(this: Area) -> i32 {
        Area::height(this)
    }
    const fn is_empty(this: Area) -> bool {
        Area::is_empty(this)
    }
    const fn contains(this: Area, x: i32, y: i32) -> bool {
        Area::contains(this, x, y)
    }
    fn intersection(this: Area, other: Area) -> Area {
        Area::intersection(this, other)
    }
};

// leveret_core::render::Art
const _: () = {
    fn _variants(it: Art) {
        match it {
            Art::Hare => {}
            Art::Archer => {}
            Art::Woodcutter => {}
            Art::Badger => {}
            Art::Giant => {}
            Art::Tower => {}
            Art::Mortar => {}
            Art::Ship => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Art,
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
    const _: &[Art] = Art::ALL;
    const fn name(this: Art) -> &'static str {
        Art::name(this)
    }
    fn suiting(kind: &Kind) -> Art {
        Art::suiting(kind)
    }
};

// leveret_core::render::Battlefield
const _: () = {
    fn _traits_0(it: Battlefield<'_>) -> impl Debug + Picture {
        it
    }
    fn _traits_1<'a>(it: Battlefield<'a>) -> impl Clone + Copy + Unpin {
        it
    }
    fn new<'a>(scene: &'a dyn Scene, theme: &'a dyn Theme, camera: Camera) -> Battlefield<'a> {
        <Battlefield<'a>>::new(scene, theme, camera)
    }
    fn with_moment<'a>(this: Battlefield<'a>, moment: Fixed) -> Battlefield<'a> {
        <Battlefield<'a>>::with_moment(this, moment)
    }
};

// leveret_core::render::Camera
const _: () = {
    fn _traits_0(
        it: Camera,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const _: Fixed = Camera::MAX_ZOOM;
    fn new(centre: Point, zoom: Fixed, width: u16, height: u16) -> Camera {
        Camera::new(centre, zoom, width, height)
    }
    fn fitting(area: Rect, width: u16, height: u16) -> Camera {
        Camera::fitting(area, width, height)
    }
    const fn centre(this: &Camera) -> Point {
        Camera::centre(this)
    }
    const fn zoom(this: &Camera) -> Fixed {
        Camera::zoom(this)
    }
    const fn screen(this: &Camera) -> Area {
        Camera::screen(this)
    }
    fn to_screen(this: &Camera, place: Point) -> (i32, i32) {
        Camera::to_screen(this, place)
    }
    fn to_map(this: &Camera, x: i32, y: i32) -> Point {
        Camera::to_map(this, x, y)
    }
    fn shown_in(this: &Camera, area: Area) -> Rect {
        Camera::shown_in(this, area)
    }
};

// leveret_core::render::Colour
const _: () = {
    fn _traits_0(
        it: Colour,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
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
    const _: Colour = Colour::WHITE;
    const _: Colour = Colour::BLACK;
    const fn hex(hex: u32) -> Colour {
        Colour::hex(hex)
    }
    const fn rgb(input_0: [u8; 3]) -> Colour {
        Colour::rgb(input_0)
    }
    const fn to_rgb(this: Colour) -> [u8; 3] {
        Colour::to_rgb(this)
    }
    const fn mixed(this: Colour, other: Colour, share: u32) -> Colour {
        Colour::mixed(this, other, share)
    }
};

// leveret_core::render::DirtyAreas
const _: () = {
    fn _traits_0<S: Clone>(it: DirtyAreas<S>) -> impl Clone {
        it
    }
    fn _traits_1<S: Debug>(it: DirtyAreas<S>) -> impl Debug {
        it
    }
    fn _traits_2<S>(it: DirtyAreas<S>) -> impl RefUnwindSafe
    where
        S: RefUnwindSafe,
    {
        it
    }
    fn _traits_3<S>(it: DirtyAreas<S>) -> impl Send
    where
        S: Send,
    {
        it
    }
    fn _traits_4<S>(it: DirtyAreas<S>) -> impl Sync
    where
        S: Sync,
    {
        it
    }
    fn _traits_5<S>(it: DirtyAreas<S>) -> impl Unpin
    where
        S: Unpin,
    {
        it
    }
    fn _traits_6<S>(it: DirtyAreas<S>) -> impl UnwindSafe
    where
        S: UnwindSafe,
    {
        it
    }
    const fn new<S: AsMut<[u64]>>(tiles: S) -> DirtyAreas<S> {
        <DirtyAreas<S>>::new(tiles)
    }
    fn forget<S: AsMut<[u64]>>(this: &mut DirtyAreas<S>) {
        <DirtyAreas<S>>::forget(this)
    }
    fn find<'this, S: AsMut<[u64]>>(
        this: &'this mut DirtyAreas<S>,
        picture: &dyn Picture,
    ) -> &'this [Area] {
        <DirtyAreas<S>>::find(this, picture)
    }
};

// leveret_core::render::Format
const _: () = {
    fn _pixel<This: Format>(it: <This as Format>::Pixel) -> impl Copy {
        it
    }
    fn pack<This: Format>(colour: Colour) -> <This as Format>::Pixel {
        <This as Format>::pack(colour)
    }
    fn unpack<This: Format>(pixel: <This as Format>::Pixel) -> Colour {
        <This as Format>::unpack(pixel)
    }
    struct Least;
    impl Format for Least {
        type Pixel = ();
        fn pack(colour: Colour) -> <Self as Format>::Pixel {
            unimplemented!()
        }
        fn unpack(pixel: <Self as Format>::Pixel) -> Colour {
            unimplemented!()
        }
    }
    struct Most;
    impl Format for Most {
        type Pixel = ();
        fn pack(colour: Colour) -> <Self as Format>::Pixel {
            unimplemented!()
        }
        fn unpack(pixel: <Self as Format>::Pixel) -> Colour {
            unimplemented!()
        }
    }
};

// leveret_core::render::Image
const _: () = {
    fn _traits_0<'a>(
        it: Image<'a>,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new<'a>(width: u16, height: u16, pixels: &'a [[u8; 4]]) -> Option<Image<'a>> {
        <Image<'a>>::new(width, height, pixels)
    }
};

// leveret_core::render::Pen
const _: () = {
    fn _traits_0(it: Pen<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(it: Pen<'a>) -> impl Unpin {
        it
    }
    fn clip(this: &Pen<'_>) -> Area {
        <Pen<'_>>::clip(this)
    }
    fn sees(this: &Pen<'_>, area: Area) -> bool {
        <Pen<'_>>::sees(this, area)
    }
    fn fill(this: &mut Pen<'_>, area: Area, colour: Colour) {
        <Pen<'_>>::fill(this, area, colour)
    }
    fn shade(this: &mut Pen<'_>, area: Area, colour: Colour, opacity: u32) {
        <Pen<'_>>::shade(this, area, colour, opacity)
    }
    fn outline(this: &mut Pen<'_>, area: Area, colour: Colour) {
        <Pen<'_>>::outline(this, area, colour)
    }
    fn line(this: &mut Pen<'_>, from: (i32, i32), to: (i32, i32), width: u8, colour: Colour) {
        <Pen<'_>>::line(this, from, to, width, colour)
    }
    fn text(this: &mut Pen<'_>, x: i32, y: i32, scale: u8, colour: Colour, text: &str) -> i32 {
        <Pen<'_>>::text(this, x, y, scale, colour, text)
    }
    fn text_width(text: &str, scale: u8) -> i32 {
        <Pen<'_>>::text_width(text, scale)
    }
};

// leveret_core::render::Picture
const _: () = {
    fn _object(it: &dyn Picture) {}
    fn screen<This: Picture>(this: &This) -> Area {
        <This as Picture>::screen(this)
    }
    fn draw<This: Picture>(this: &This, pen: &mut Pen<'_>) {
        <This as Picture>::draw(this, pen)
    }
    struct Least;
    impl Picture for Least {
        fn screen(self: &Self) -> Area {
            unimplemented!()
        }
        fn draw(self: &Self, pen: &mut Pen<'_>) {
            unimplemented!()
        }
    }
    struct Most;
    impl Picture for Most {
        fn screen(self: &Self) -> Area {
            unimplemented!()
        }
        fn draw(self: &Self, pen: &mut Pen<'_>) {
            unimplemented!()
        }
    }
};

// leveret_core::render::PlainTheme
const _: () = {
    fn _fields(it: PlainTheme) {
        match it {
            self::PlainTheme => {}
        }
    }
    fn _traits_0(
        it: PlainTheme,
    ) -> impl Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Theme + Unpin + UnwindSafe
    {
        it
    }
    const _: [(&str, Colour); 8] = PlainTheme::PALETTE;
};

// leveret_core::render::Rgb565Be
const _: () = {
    fn _variants(it: Rgb565Be) {
        match it {}
    }
    fn _traits_0(
        it: Rgb565Be,
    ) -> impl Clone
    + Copy
    + Debug
    + Format<Pixel = [u8; 2]>
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_core::render::Rgb565Le
const _: () = {
    fn _variants(it: Rgb565Le) {
        match it {}
    }
    fn _traits_0(
        it: Rgb565Le,
    ) -> impl Clone
    + Copy
    + Debug
    + Format<Pixel = [u8; 2]>
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_core::render::Rgba8888
const _: () = {
    fn _variants(it: Rgba8888) {
        match it {}
    }
    fn _traits_0(
        it: Rgba8888,
    ) -> impl Clone
    + Copy
    + Debug
    + Format<Pixel = [u8; 4]>
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_core::render::Sprite
const _: () = {
    fn _variants<'a>(it: Sprite<'a>) {
        match it {
            Sprite::Art(field_0) => {
                let _: Art = field_0;
            }
            Sprite::Image(field_0) => {
                let _: Image<'a> = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0<'a>(
        it: Sprite<'a>,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::render::Surface
const _: () = {
    fn _traits_0<'a, F: Format>(it: Surface<'a, F>) -> impl Unpin {
        it
    }
    fn _traits_1<'a, F: Format>(it: Surface<'a, F>) -> impl RefUnwindSafe
    where
        <F as Format>::Pixel: RefUnwindSafe,
    {
        it
    }
    fn _traits_2<'a, F: Format>(it: Surface<'a, F>) -> impl Send
    where
        <F as Format>::Pixel: Send,
    {
        it
    }
    fn _traits_3<'a, F: Format>(it: Surface<'a, F>) -> impl Sync
    where
        <F as Format>::Pixel: Sync,
    {
        it
    }
    fn _traits_4<F: Format>(it: Surface<'_, F>) -> impl Debug {
        it
    }
    fn new<'a, F: Format>(pixels: &'a mut [<F as Format>::Pixel], area: Area) -> Surface<'a, F> {
        <Surface<'a, F>>::new(pixels, area)
    }
    fn paint<'a, F: Format>(this: &mut Surface<'a, F>, picture: &dyn Picture) {
        <Surface<'a, F>>::paint(this, picture)
    }
    fn paint_area<'a, F: Format>(this: &mut Surface<'a, F>, picture: &dyn Picture, area: Area) {
        <Surface<'a, F>>::paint_area(this, picture, area)
    }
};

// leveret_core::render::Theme
const _: () = {
    fn _object(it: &dyn Theme) {}
    fn faction_colour<This: Theme>(this: &This, faction: FactionId) -> Colour {
        <This as Theme>::faction_colour(this, faction)
    }
    fn faction_name<'this, This: Theme>(this: &'this This, faction: FactionId) -> &'this str {
        <This as Theme>::faction_name(this, faction)
    }
    fn sprite<'this, This: Theme>(this: &'this This, _id: KindId, kind: &Kind) -> Sprite<'this> {
        <This as Theme>::sprite(this, _id, kind)
    }
    fn ground<This: Theme>(this: &This) -> Option<Colour> {
        <This as Theme>::ground(this)
    }
    fn kind_name<'this, This: Theme>(this: &'this This, _id: KindId, kind: &Kind) -> &'this str {
        <This as Theme>::kind_name(this, _id, kind)
    }
    struct Least;
    impl Theme for Least {}
    struct Most;
    impl Theme for Most {
        fn faction_colour(self: &Self, faction: FactionId) -> Colour {
            unimplemented!()
        }
        fn faction_name(self: &Self, faction: FactionId) -> &str {
            unimplemented!()
        }
        fn sprite(self: &Self, _id: KindId, kind: &Kind) -> Sprite<'_> {
            unimplemented!()
        }
        fn ground(self: &Self) -> Option<Colour> {
            unimplemented!()
        }
        fn kind_name(self: &Self, _id: KindId, kind: &Kind) -> &str {
            unimplemented!()
        }
    }
};

// leveret_core::render::Xrgb8888
const _: () = {
    fn _variants(it: Xrgb8888) {
        match it {}
    }
    fn _traits_0(
        it: Xrgb8888,
    ) -> impl Clone + Copy + Debug + Format<Pixel = u32> + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::render::paint_strips
const _: () = {
    fn paint_strips<F: Format>(
        picture: &dyn Picture,
        area: Area,
        strip: &mut [<F as Format>::Pixel],
        send: impl FnMut(Area, &[<F as Format>::Pixel]),
    ) {
        leveret_core::render::paint_strips::<F>(picture, area, strip, send)
    }
};
