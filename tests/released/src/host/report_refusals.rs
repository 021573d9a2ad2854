// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Command, Refusal};
use leveret_host::report::RefusedCommand;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::report::RefusedCommand
const _: () = {
    fn _fields(it: RefusedCommand) {
        match it {
            RefusedCommand { command, reason, line, .. } => {
                let _: Command = command;
                let _: Refusal = reason;
                let _: Option<usize> = line;
            }
        }
    }
    fn _traits_0(
        it: RefusedCommand,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    fn cause(this: &RefusedCommand) -> String {
        RefusedCommand::cause(this)
    }
};
