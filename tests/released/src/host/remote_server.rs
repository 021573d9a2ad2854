// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{BuiltIn, Clock, Command, Game, Refusal};
use leveret_host::{
    HeapWorld, InputError, OutputFile, Scenario, Seat, Server, ServerError, ServerOptions,
};
use std::fmt::{Debug, Display};
use std::io::Error;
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
    fn scenario<'this, G: Game>(this: &'this Server<G>) -> &'this Scenario {
        <Server<G>>::scenario(this)
    }
    fn clock_mut<'this, G: Game>(this: &'this mut Server<G>) -> &'this mut Clock {
        <Server<G>>::clock_mut(this)
    }
};

// leveret_host::ServerError
const _: () = {
    fn _variants(it: ServerError) {
        match it {
            ServerError::Input(field_0) => {
                let _: InputError = field_0;
            }
            ServerError::Io(field_0) => {
                let _: Error = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: ServerError,
    ) -> impl Debug + Display + From<Error> + From<InputError> + Send + Sync + Unpin + std::error::Error
    {
        it
    }
};
