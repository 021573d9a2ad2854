// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{BuiltIn, Clock, Command, Game, Refusal};
use leveret_host::report::BattleLog;
use leveret_host::{HeapWorld, OutputFile, Scenario, Seat, Server, ServerError, ServerOptions};
use std::fmt::Debug;
use std::net::SocketAddr;
use std::time::Duration;

// leveret_host::Server
const _: () = {
    fn _defaults(it: Server) -> Server<BuiltIn> {
        it
    }
    fn _traits_0<G: Debug>(it: Server<G>) -> impl Debug {
        it
    }
    fn _traits_1<G>(it: Server<G>) -> impl Send
    where
        G: Send,
    {
        it
    }
    fn _traits_2<G>(it: Server<G>) -> impl Sync
    where
        G: Sync,
    {
        it
    }
    fn _traits_3<G>(it: Server<G>) -> impl Unpin
    where
        G: Unpin,
    {
        it
    }
    fn start(scenario: Scenario, options: &ServerOptions) -> Result<Server, ServerError> {
        Server::start(scenario, options)
    }
    fn with_game<G: Game>(
        game: G,
        scenario: Scenario,
        options: &ServerOptions,
    ) -> Result<Server<G>, ServerError> {
        <Server<G>>::with_game(game, scenario, options)
    }
    fn record<G: Game>(this: &mut Server<G>, file: OutputFile) -> std::io::Result<()> {
        <Server<G>>::record(this, file)
    }
    fn wait_for_tick<G: Game>(this: &mut Server<G>, longest: Duration) -> bool {
        <Server<G>>::wait_for_tick(this, longest)
    }
    fn step<G: Game>(this: &mut Server<G>) {
        <Server<G>>::step(this)
    }
    fn take_notices<G: Game>(this: &mut Server<G>) -> Vec<String> {
        <Server<G>>::take_notices(this)
    }
    fn submit<G: Game>(this: &mut Server<G>, command: impl Into<Command>) -> Result<(), Refusal> {
        <Server<G>>::submit(this, command)
    }
    fn close<G: Game>(this: Server<G>) -> std::io::Result<HeapWorld> {
        <Server<G>>::close(this)
    }
    fn address<G: Game>(this: &Server<G>) -> SocketAddr {
        <Server<G>>::address(this)
    }
    fn token<'this, G: Game>(this: &'this Server<G>, seat: Seat) -> Option<&'this str> {
        <Server<G>>::token(this, seat)
    }
    fn clients<G: Game>(this: &Server<G>) -> usize {
        <Server<G>>::clients(this)
    }
    fn world<'this, G: Game>(this: &'this Server<G>) -> &'this HeapWorld {
        <Server<G>>::world(this)
    }
    fn log<'this, G: Game>(this: &'this Server<G>) -> &'this BattleLog {
        <Server<G>>::log(this)
    }
    fn warning<'this, G: Game>(this: &'this Server<G>) -> Option<&'this str> {
        <Server<G>>::warning(this)
    }
    fn scenario<'this, G: Game>(this: &'this Server<G>) -> &'this Scenario {
        <Server<G>>::scenario(this)
    }
    fn clock_mut<'this, G: Game>(this: &'this mut Server<G>) -> &'this mut Clock {
        <Server<G>>::clock_mut(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::Server;
    }
};
