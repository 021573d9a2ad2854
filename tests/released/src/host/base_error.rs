// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{InputError, ServerError};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::InputError
const _: () = {
    fn _traits_0(
        it: InputError,
    ) -> impl Clone
    + Debug
    + Display
    + Eq
    + Error
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    fn _traits_1(it: ServerError) -> impl From<InputError> {
        it
    }
    fn message<'this>(this: &'this InputError) -> &'this str {
        InputError::message(this)
    }
    fn hint<'this>(this: &'this InputError) -> Option<&'this str> {
        InputError::hint(this)
    }
    fn place(this: &InputError) -> Option<(usize, usize)> {
        InputError::place(this)
    }
};
