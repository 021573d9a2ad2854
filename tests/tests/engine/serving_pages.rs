//! The server's HTTP.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::server_fixture::*;

#[test]
fn only_its_own_pages_and_allowed_origins_get_in() {
    let fixture = Fixture::new("skirmish", &options().with_origin("HTTPS://Example.org:443/"));
    for (host, origin, status) in [
        ("127.0.0.1:9", "http://127.0.0.1:9", "101"),
        ("[::1]:9", "http://[::1]:9", "101"),
        ("localhost:9", "http://localhost:9", "101"),
        ("127.0.0.1:9", "https://example.org", "101"),
        ("localhost", "https://localhost", "101"),
        ("127.0.0.1:9", "https://localhost:8443", "101"),
        ("127.0.0.1:9", "https://localhost.test", "403"),
        ("rebound.test", "https://rebound.test", "403"),
        ("127.0.0.1:9", "http://127.0.0.1:10", "403"),
        ("127.0.0.1:9", "https://example.org.test", "403"),
        ("127.0.0.1:9", "null", "403"),
        ("rebound.test:9", "http://rebound.test:9", "403"),
    ] {
        let mut stream = TcpStream::connect(fixture.server.address()).unwrap();
        let mut reply = [0; 12];
        write!(stream, "GET / HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nUpgrade: WebSocket\r\nSec-WebSocket-Key: a\r\nSec-WebSocket-Version: 13\r\n\r\n").unwrap();
        stream.read_exact(&mut reply).unwrap();
        assert_eq!(&reply[9..], status.as_bytes(), "{origin}");
    }
}

#[test]
fn only_the_web_folder_is_served() {
    let root = tempfile::tempdir().unwrap();
    let big = "0123456789".repeat(100_000);
    let folder = root.path().join("web");
    std::fs::create_dir(&folder).unwrap();
    for (name, text) in [
        ("web/index.html", "front"),
        ("web/big.js", &big),
        ("web/é é.txt", "spaced"),
        ("web/.hidden", "secret"),
        ("outside", "secret"),
    ] {
        std::fs::write(root.path().join(name), text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside", folder.join("link")).unwrap();
    let fixture = Fixture::new("skirmish", &options().with_web(folder));
    let get = |path: &str| fixture.http(&format!("GET {path} HTTP/1.1\r\n\r\n"));
    assert!(get("/?x").ends_with("\r\n\r\nfront") && get("/big.js").ends_with(&big));
    assert!(get("/%C3%A9%20%c3%a9.txt").ends_with("spaced"));
    let head = fixture.http("HEAD /big.js HTTP/1.1\r\n\r\n");
    assert!(head.contains("Content-Length: 1000000\r\n") && head.ends_with("\r\n\r\n"), "{head}");
    for path in [
        "/../outside",
        "/%2e%2e/outside",
        "/..%2foutside",
        "/%2ehidden",
        "/%00",
        "/.hidden",
        "/link",
        "/missing",
        &format!("/{}/outside", root.path().display()),
    ] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(
        fixture.http("\u{1}\r\n").starts_with("HTTP/1.1 400")
            && fixture.http("PUT / HTTP/1.1\r\n\r\n").starts_with("HTTP/1.1 405")
    );
}
