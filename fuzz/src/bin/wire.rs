#![no_main]

use leveret_tests::readers;

/// The server's reader is private, and otherwise only reached through a socket.
#[path = "../../../host/src/remote/wire/mod.rs"]
mod wire;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    readers::wire(bytes);
    for message in readers::messages(bytes) {
        let commands = match wire::FromClient::read(message) {
            Some(wire::FromClient::Commands(commands)) => commands,
            Some(wire::FromClient::Timed(_, batch)) => wire::Commands::squeezed(batch),
            _ => continue,
        };
        assert!(commands.count() < message.len());
    }
});
