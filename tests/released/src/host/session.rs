// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Format};
use leveret_core::viewer::{Input, Viewer};
use leveret_core::{BuiltIn, Command, Game, Refusal};
use leveret_host::report::BattleLog;
use leveret_host::{
    Artwork, HeapWorld, InputError, Opened, Parcel, ReplayError, Scenario, Session,
};
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

// leveret_host::Session
const _: () = {
    fn _defaults(it: Session) -> Session<BuiltIn> {
        it
    }
    fn _traits_0<G: Debug>(it: Session<G>) -> impl Debug {
        it
    }
    fn _traits_1<G>(it: Session<G>) -> impl Send
    where
        G: Send,
    {
        it
    }
    fn _traits_2<G>(it: Session<G>) -> impl Sync
    where
        G: Sync,
    {
        it
    }
    fn _traits_3<G>(it: Session<G>) -> impl Unpin
    where
        G: Unpin,
    {
        it
    }
    fn play<G: Game>(this: &mut Session<G>, faction: &str) -> Result<(), InputError> {
        <Session<G>>::play(this, faction)
    }
    fn press_key<G: Game>(this: &mut Session<G>, key: char) -> bool {
        <Session<G>>::press_key(this, key)
    }
    fn new(opened: impl Into<Opened>, width: u16, height: u16) -> Result<Session, InputError> {
        Session::new(opened, width, height)
    }
    fn with_game<G: Game>(
        game: G,
        opened: impl Into<Opened>,
        width: u16,
        height: u16,
    ) -> Result<Session<G>, InputError> {
        <Session<G>>::with_game(game, opened, width, height)
    }
    fn open<G: Game>(this: &mut Session<G>, opened: impl Into<Opened>) -> Result<(), InputError> {
        <Session<G>>::open(this, opened)
    }
    fn replace<G: Game>(this: &mut Session<G>, loaded: Result<impl Into<Opened>, InputError>) {
        <Session<G>>::replace(this, loaded)
    }
    fn handle<G: Game>(this: &mut Session<G>, input: Input) {
        <Session<G>>::handle(this, input)
    }
    fn remark<G: Game>(this: &mut Session<G>, text: impl Into<String>) {
        <Session<G>>::remark(this, text)
    }
    fn submit<G: Game>(this: &mut Session<G>, command: impl Into<Command>) -> Result<(), Refusal> {
        <Session<G>>::submit(this, command)
    }
    fn step<G: Game>(this: &mut Session<G>) -> Result<(), ReplayError> {
        <Session<G>>::step(this)
    }
    fn seek<G: Game>(this: &mut Session<G>, tick: u64) -> Result<(), ReplayError> {
        <Session<G>>::seek(this, tick)
    }
    fn timeline<G: Game>(this: &Session<G>) -> Option<RangeInclusive<u64>> {
        <Session<G>>::timeline(this)
    }
    fn set_recording<G: Game>(this: &mut Session<G>, on: bool) {
        <Session<G>>::set_recording(this, on)
    }
    fn save<G: Game>(this: &Session<G>) -> Vec<u8> {
        <Session<G>>::save(this)
    }
    fn is_recording<G: Game>(this: &Session<G>) -> bool {
        <Session<G>>::is_recording(this)
    }
    fn take_parcels<G: Game>(this: &mut Session<G>) -> Vec<Parcel> {
        <Session<G>>::take_parcels(this)
    }
    fn pass<G: Game>(this: &mut Session<G>, elapsed: Duration, is_out_of_time: impl Fn() -> bool) {
        <Session<G>>::pass(this, elapsed, is_out_of_time)
    }
    fn notice<'this, G: Game>(this: &'this Session<G>) -> &'this str {
        <Session<G>>::notice(this)
    }
    fn paint<'this, G: Game, F: Format>(
        this: &'this mut Session<G>,
        pixels: &mut [<F as Format>::Pixel],
    ) -> &'this [Area] {
        <Session<G>>::paint::<F>(this, pixels)
    }
    fn published<'this, G: Game>(this: &'this Session<G>) -> &'this [u32] {
        <Session<G>>::published(this)
    }
    fn opened<'this, G: Game>(this: &'this Session<G>) -> &'this Opened {
        <Session<G>>::opened(this)
    }
    fn scenario<'this, G: Game>(this: &'this Session<G>) -> &'this Scenario {
        <Session<G>>::scenario(this)
    }
    fn world<'this, G: Game>(this: &'this Session<G>) -> &'this HeapWorld {
        <Session<G>>::world(this)
    }
    fn log<'this, G: Game>(this: &'this Session<G>) -> &'this BattleLog {
        <Session<G>>::log(this)
    }
    fn artwork<'this, G: Game>(this: &'this Session<G>) -> &'this Artwork {
        <Session<G>>::artwork(this)
    }
    fn viewer<'this, G: Game>(this: &'this Session<G>) -> &'this Viewer<Vec<u64>> {
        <Session<G>>::viewer(this)
    }
    fn viewer_mut<'this, G: Game>(this: &'this mut Session<G>) -> &'this mut Viewer<Vec<u64>> {
        <Session<G>>::viewer_mut(this)
    }
    fn record_to<G: Game>(this: &mut Session<G>, path: &Path) -> std::io::Result<()> {
        <Session<G>>::record_to(this, path)
    }
    fn write_files<G: Game>(this: &mut Session<G>) -> std::io::Result<()> {
        <Session<G>>::write_files(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::session::Session;
    }
};
