//! The thread that speaks HTTP. It serves the web folder, and hands each WebSocket to the hub.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use hyper::StatusCode;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::task::{self, JoinHandle};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::options::ServerOptions;
use super::pages;
use super::places::GRACE;
use super::spawning::spawn;

const MAX_REQUEST_BYTES: usize = 16 << 10;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(60);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(10);

type Sockets = mpsc::Sender<std::net::TcpStream>;

/// The hub's end of the thread. Dropping it frees the port.
pub(super) struct Listener {
    sockets: mpsc::Receiver<std::net::TcpStream>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Listener {
    /// Starts to serve. No more than `max_waiting` connections are served at once.
    pub(super) fn start(
        listener: std::net::TcpListener,
        options: &ServerOptions,
        max_waiting: usize,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(2)
            .build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            let _context = runtime.enter();
            TcpListener::from_std(listener)?
        };
        let options = Arc::new(options.clone());
        let (sender, sockets) = mpsc::channel(max_waiting);
        let serve = async move {
            tokio::select! {
                () = accept_all(listener, options, max_waiting, &sender) => {}
                () = sender.closed() => {}
            }
        };
        let thread = spawn("http", move || runtime.block_on(serve))?;
        Ok(Self { sockets, thread: Some(thread) })
    }

    /// Takes the streams that have become WebSockets. They never block.
    pub(super) fn take_sockets(&mut self) -> impl Iterator<Item = std::net::TcpStream> {
        (0..self.sockets.len()).map_while(|_| self.sockets.try_recv().ok())
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.sockets.close();
        // If the thread panicked, it has already printed its message.
        let _ = self.thread.take().map(thread::JoinHandle::join);
    }
}

async fn accept_all(
    listener: TcpListener,
    options: Arc<ServerOptions>,
    max_waiting: usize,
    sockets: &Sockets,
) {
    let mut open = VecDeque::<(JoinHandle<_>, Instant)>::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|(connection, _)| !connection.is_finished());
        // The oldest connection makes way, so that idle ones cannot shut others out.
        if (open.len() >= max_waiting || accepted.is_err())
            && let Some((mut oldest, opened)) = open.pop_front()
            && timeout_at(opened + GRACE, &mut oldest).await.is_err()
        {
            oldest.abort();
        }
        match accepted {
            Ok((stream, _)) => {
                let served = serve(stream, Arc::clone(&options), sockets.clone());
                open.push_back((task::spawn(timeout(DOWNLOAD_TIMEOUT, served)), Instant::now()));
            }
            Err(_) => sleep(ACCEPT_RETRY_DELAY).await,
        }
    }
}

/// Answers one request. A client whose connection fails needs no word of it.
async fn serve(stream: TcpStream, options: Arc<ServerOptions>, sockets: Sockets) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let (upgrades, mut upgrade) = mpsc::channel::<OnUpgrade>(1);
    let service = service_fn(|mut request| {
        let options = &options;
        let upgrades = &upgrades;
        async move {
            let switch = hyper::upgrade::on(&mut request);
            let reply = pages::answer(request, options).await;
            if reply.status() == StatusCode::SWITCHING_PROTOCOLS {
                // A connection switches only once, so there is room.
                let _ = upgrades.try_send(switch);
            }
            Ok::<_, Infallible>(reply)
        }
    });
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIMEOUT)
        .max_buf_size(MAX_REQUEST_BYTES)
        .half_close(true)
        .title_case_headers(true)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await
        .ok()?;
    let switched = upgrade.try_recv().ok()?.await.ok()?;
    let stream = switched.downcast::<TokioIo<TcpStream>>().ok()?.io.into_inner();
    sockets.send(stream.into_std().ok()?).await.ok()
}
