// `cargo xtask keep-api` wrote this file. Do not edit it.

mod batch;
mod csv;
mod error;
mod opened;
mod output;
mod pictures;
mod recording;
mod remote;
mod report;
mod root;
mod scenario;
mod session;
mod text;
mod threads;
