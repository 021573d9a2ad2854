// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Rect;
use leveret_core::interest::{MessageError, Request};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::interest::MessageError
const _: () = {
    fn _variants(it: MessageError) {
        match it {
            MessageError::Version(field_0) => {
                let _: u32 = field_0;
            }
            MessageError::OutOfStep => {}
            MessageError::Unreadable => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: MessageError,
    ) -> impl Clone
    + Copy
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
};

// leveret_core::interest::Request
const _: () = {
    fn _variants(it: Request) {
        match it {
            Request::Refresh(field_0) => {
                let _: Rect = field_0;
            }
            Request::View(field_0) => {
                let _: Rect = field_0;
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
    const _: usize = Request::BYTES;
    fn to_bytes(this: Request) -> [u8; 20] {
        Request::to_bytes(this)
    }
    fn from_bytes(bytes: &[u8]) -> Option<Request> {
        Request::from_bytes(bytes)
    }
};

// leveret_core::interest::VERSION
const _: () = {
    const _: u32 = leveret_core::interest::VERSION;
};
