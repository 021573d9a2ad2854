// `cargo xtask keep-api` wrote this file. Do not edit it.

mod program;
mod show;
mod window;
