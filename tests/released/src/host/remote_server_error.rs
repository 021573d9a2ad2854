// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{InputError, ServerError};
use std::fmt::{Debug, Display};
use std::io::Error;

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
    {
        #[allow(unused_imports)]
        use leveret_host::remote::ServerError;
    }
};
