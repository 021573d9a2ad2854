//! UDP on loopback, made as bad as a real network. A game would use ggrs's `UdpNonBlockingSocket`.

use std::collections::VecDeque;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use ggrs::{Message, NonBlockingSocket};
use leveret_core::Dice;

pub(crate) struct PoorSocket {
    socket: UdpSocket,
    delay: Duration,
    loss_percent: u32,
    dice: Dice,
    held: VecDeque<(Instant, SocketAddr, Vec<u8>)>,
}

impl PoorSocket {
    pub(crate) fn new(delay: Duration, loss_percent: u32) -> io::Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, delay, loss_percent, dice: Dice::new(1), held: VecDeque::new() })
    }

    pub(crate) fn address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }
}

impl NonBlockingSocket<SocketAddr> for PoorSocket {
    fn send_to(&mut self, message: &Message, to: &SocketAddr) {
        if self.dice.below(100) >= self.loss_percent {
            self.held.extend(
                postcard::to_allocvec(message)
                    .map(|bytes| (Instant::now() + self.delay, *to, bytes)),
            );
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        while let Some((_, to, bytes)) = self.held.pop_front_if(|packet| packet.0 <= Instant::now())
        {
            // A packet that cannot be sent is one more that is lost.
            let _ = self.socket.send_to(&bytes, to);
        }
        let mut messages = Vec::new();
        let mut buffer = [0; 4096];
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            messages.extend(postcard::from_bytes(&buffer[..length]).map(|message| (from, message)));
        }
        messages
    }
}
