// `cargo xtask keep-api` wrote this file. Do not edit it.

mod root;
