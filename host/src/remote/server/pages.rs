//! HTTP replies, and the files of the web folder.

use std::fs::File;
use std::io::{Read, Take};
use std::path::{Path, PathBuf};

pub(super) struct Reply {
    pub head: String,
    pub file: Option<Take<File>>,
    pub is_upgrade: bool,
}

impl Reply {
    fn new(status: &str, content_type: &str, bytes: u64, file: Option<File>) -> Self {
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {bytes}\r\nX-Content-Type-Options: nosniff\r\nCache-Control: no-cache\r\nConnection: close\r\n\r\n"
        );
        Self { head, file: file.map(|file| file.take(bytes)), is_upgrade: false }
    }

    pub(super) fn text(status: &str, text: &str) -> Self {
        let mut reply = Self::new(status, "text/plain; charset=utf-8", text.len() as u64, None);
        reply.head += text;
        reply
    }

    pub(super) fn upgrade(accept_key: &str) -> Self {
        let head = format!(
            "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: {accept_key}\r\n\r\n"
        );
        Self { head, file: None, is_upgrade: true }
    }
}

pub(super) fn front_page(folder: &Path) -> Option<PathBuf> {
    ["watch.html", "index.html"]
        .map(|name| folder.join(name))
        .into_iter()
        .find(|page| page.is_file())
}

pub(super) fn find(folder: Option<&Path>, target: &str) -> Reply {
    let Some(folder) = folder else {
        return Reply::text(
            "404 Not Found",
            "A Leveret battle is served here, with no page. Watch it with `leveret-view --connect`, or serve it with `--web`.",
        );
    };
    let found = locate(folder, target).and_then(|path| {
        let file = File::open(&path).ok()?;
        Some(Reply::new("200 OK", content_type_of(&path), file.metadata().ok()?.len(), Some(file)))
    });
    found.unwrap_or_else(|| Reply::text("404 Not Found", "There is no such file."))
}

/// Finds the file for a request. Hidden files are refused, and so is anything outside the folder,
/// even through a link.
fn locate(folder: &Path, target: &str) -> Option<PathBuf> {
    let name = target.split('?').next()?.strip_prefix('/')?;
    let is_plain = |step: &str| {
        !step.is_empty()
            && !step.starts_with('.')
            && step.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    let path = if name.is_empty() {
        front_page(folder)?
    } else {
        name.split('/').all(is_plain).then(|| folder.join(name))?
    };
    let folder = folder.canonicalize().ok()?;
    path.canonicalize().ok().filter(|path| path.starts_with(folder) && path.is_file())
}

fn content_type_of(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
