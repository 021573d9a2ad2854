// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Action, Command, FactionId, Issuer};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Command
const _: () = {
    fn _traits_0(
        it: Command,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + From<Action>
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: usize = Command::BYTES;
    const fn new(action: Action) -> Command {
        Command::new(action)
    }
    const fn with_tick(this: Command, tick: u64) -> Command {
        Command::with_tick(this, tick)
    }
    const fn with_issuer(this: Command, issuer: Issuer) -> Command {
        Command::with_issuer(this, issuer)
    }
    const fn with_sequence(this: Command, sequence: u32) -> Command {
        Command::with_sequence(this, sequence)
    }
    const fn tick(this: &Command) -> Option<u64> {
        Command::tick(this)
    }
    const fn issuer(this: &Command) -> Issuer {
        Command::issuer(this)
    }
    const fn sequence(this: &Command) -> u32 {
        Command::sequence(this)
    }
    const fn action(this: &Command) -> Action {
        Command::action(this)
    }
    fn to_bytes(this: &Command) -> [u8; 80] {
        Command::to_bytes(this)
    }
    fn from_bytes(bytes: &[u8; 80]) -> Option<Command> {
        Command::from_bytes(bytes)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Command;
    }
};

// leveret_core::Issuer
const _: () = {
    fn _variants(it: Issuer) {
        match it {
            Issuer::Host => {}
            Issuer::Rules => {}
            Issuer::Player(field_0) => {
                let _: FactionId = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Issuer,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Issuer;
    }
};
