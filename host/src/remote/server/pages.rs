//! Chooses the reply to an HTTP request: a file of the web folder, a WebSocket, or a refusal.

use std::net::IpAddr;
use std::path::{Component, Path, PathBuf};

use http_body_util::{Either, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::uri::Authority;
use hyper::{Method, Request, Response, StatusCode};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeFile;
use tower_http::services::fs::ServeFileSystemResponseBody;
use tungstenite::handshake::derive_accept_key;

use super::options::{ServerOptions, front_page};

type Reply = Response<Either<Full<Bytes>, ServeFileSystemResponseBody>>;

pub(super) async fn answer(request: Request<Incoming>, options: &ServerOptions) -> Reply {
    let wants_socket = field(&request, header::UPGRADE).is_some_and(|name| name == "websocket");
    let mut reply = match *request.method() {
        Method::GET if wants_socket => handshake(&request, &options.origins),
        Method::GET | Method::HEAD => file(request, options.web.as_deref()).await,
        _ => {
            let mut reply = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are served.");
            set(&mut reply, header::ALLOW, "GET, HEAD");
            reply
        }
    };
    if reply.status() != StatusCode::SWITCHING_PROTOCOLS {
        set(&mut reply, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        set(&mut reply, header::CACHE_CONTROL, "no-cache");
        set(&mut reply, header::CONNECTION, "close");
    }
    reply
}

/// A field of the request's header, in lower case.
fn field(request: &Request<Incoming>, name: HeaderName) -> Option<String> {
    Some(String::from_utf8_lossy(request.headers().get(name)?.as_bytes()).to_ascii_lowercase())
}

fn set(reply: &mut Reply, name: HeaderName, value: &'static str) {
    reply.headers_mut().insert(name, HeaderValue::from_static(value));
}

fn text(status: StatusCode, text: &'static str) -> Reply {
    let mut reply = Response::new(Either::Left(text.into()));
    *reply.status_mut() = status;
    set(&mut reply, header::CONTENT_TYPE, "text/plain; charset=utf-8");
    reply
}

fn handshake(request: &Request<Incoming>, allowed: &[String]) -> Reply {
    let host = field(request, header::HOST).unwrap_or_default();
    if field(request, header::ORIGIN).is_some_and(|origin| !is_allowed(&origin, &host, allowed)) {
        let refusal = "This page's origin is not allowed. See `leveret serve --allow-origin`.";
        return text(StatusCode::FORBIDDEN, refusal);
    }
    let is_known =
        field(request, header::SEC_WEBSOCKET_VERSION).is_some_and(|version| version == "13");
    let key = request.headers().get(header::SEC_WEBSOCKET_KEY).filter(|_| is_known);
    let Some(accept) = key.and_then(|key| derive_accept_key(key.as_bytes()).parse().ok()) else {
        return text(StatusCode::BAD_REQUEST, "That is not a WebSocket handshake of version 13.");
    };
    let mut reply = Response::new(Either::Left(Full::default()));
    *reply.status_mut() = StatusCode::SWITCHING_PROTOCOLS;
    set(&mut reply, header::CONNECTION, "Upgrade");
    set(&mut reply, header::UPGRADE, "websocket");
    reply.headers_mut().insert(header::SEC_WEBSOCKET_ACCEPT, accept);
    reply
}

/// Says whether a page of this origin may connect. The server's own pages count only under an IP
/// address or `localhost`, since any site can point its own name at this machine.
fn is_allowed(origin: &str, host: &str, allowed: &[String]) -> bool {
    let is_own = |(scheme, authority): (&str, &str)| {
        let Ok(parsed) = authority.parse::<Authority>() else { return false };
        let address = parsed.host().trim_matches(['[', ']']).parse::<IpAddr>().ok();
        let is_local = parsed.host() == "localhost" || address.is_some_and(|ip| ip.is_loopback());
        let is_same_host = authority == host && (is_local || address.is_some());
        // A proxy that adds TLS may put the server's own address in place of the host.
        matches!(scheme, "http" | "https") && is_same_host || scheme == "https" && is_local
    };
    origin.split_once("://").is_some_and(is_own)
        || allowed.iter().any(|allowed| allowed == "*" || allowed == origin)
}

async fn file(request: Request<Incoming>, folder: Option<&Path>) -> Reply {
    const NO_PAGE: &str = "A Leveret battle is served here, with no page. Watch it with `leveret-view --connect`, or serve it with `--web`.";
    let Some(folder) = folder else { return text(StatusCode::NOT_FOUND, NO_PAGE) };
    let Some(path) = locate(folder, request.uri().path()) else {
        return text(StatusCode::NOT_FOUND, "There is no such file.");
    };
    let Ok(served) = ServeFile::new(&path).try_call(request).await else {
        return text(StatusCode::INTERNAL_SERVER_ERROR, "That file cannot be read.");
    };
    let mut reply = served.map(Either::Right);
    if path.extension().is_some_and(|extension| extension == "html") {
        set(&mut reply, header::CONTENT_TYPE, "text/html; charset=utf-8");
    }
    reply
}

/// Finds the file for a request. Hidden files are refused, and so is anything outside the folder,
/// even through a link.
fn locate(folder: &Path, target: &str) -> Option<PathBuf> {
    let name = percent_decode_str(target.strip_prefix('/')?).decode_utf8().ok()?;
    let is_plain = |step: Component<'_>| matches!(step, Component::Normal(step) if !step.as_encoded_bytes().starts_with(b"."));
    let path = match Path::new(&*name) {
        _ if name.is_empty() => front_page(folder)?,
        name => name.components().all(is_plain).then(|| folder.join(name))?,
    };
    let folder = folder.canonicalize().ok()?;
    path.canonicalize().ok().filter(|path| path.starts_with(folder) && path.is_file())
}
