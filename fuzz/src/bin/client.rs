#![no_main]

use leveret_tests::readers;

/// The server's reader is private, and otherwise only reached through a socket.
#[path = "../../../host/src/remote/wire/mod.rs"]
mod wire;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    readers::client(bytes);
    let mut commands = Vec::new();
    for message in readers::messages(bytes) {
        let batch = match wire::FromClient::read(message) {
            Some(wire::FromClient::Commands(batch)) => batch,
            Some(wire::FromClient::Timed(_, batch)) => wire::Commands::squeezed(batch),
            _ => continue,
        };
        let batch: Vec<_> = batch.collect();
        assert!(batch.len() < message.len());
        commands.extend(batch.into_iter().flatten());
    }
    readers::commands(commands);
});
