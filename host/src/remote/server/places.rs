//! How many connections a server takes, so that spectators cannot shut the players out.

use std::io;
use std::time::Duration;

use super::options::ServerOptions;
use crate::base::text::grouped;

/// This many places beyond the limit are shared out among the seats that take a token.
const KEPT_PLACES: usize = 16;
/// A seat keeps a second place, for a viewer that returns before its old link is seen to be dead.
const LEAST_KEPT_FOR_A_SEAT: usize = 2;
const MOST_WAITING: usize = 128;
/// A connection may wait in three queues, and in the first it may hold a file open.
const DESCRIPTORS_PER_WAITING: usize = 4;
/// The program needs about this many descriptors for its streams, its recording and its threads.
const OWN_DESCRIPTORS: usize = 24;

/// A connection has this long at each step before a newer one may take its place.
pub(super) const GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Debug)]
pub(super) struct Places {
    /// Anyone may join until there are this many clients.
    pub open: usize,
    /// After that, a seat's token still admits a client until the seat has this many.
    pub kept_for_each_seat: usize,
    /// This many connections may wait at each step before they are seated.
    pub waiting: usize,
    /// This says why there are fewer open places than were asked for, if there are.
    pub warning: Option<String>,
}

impl Places {
    /// Raises the process's limit on descriptors as far as is needed and allowed, and fits the
    /// places within it.
    pub(super) fn new(options: &ServerOptions, seats: usize) -> io::Result<Self> {
        let kept_for_each_seat = (KEPT_PLACES / seats).max(LEAST_KEPT_FOR_A_SEAT);
        let fixed = OWN_DESCRIPTORS + seats * kept_for_each_seat;
        let wanted = fixed + options.max_clients + DESCRIPTORS_PER_WAITING * MOST_WAITING;
        let limit = rlimit::increase_nofile_limit(wanted as u64)?;
        let spare = (limit.min(wanted as u64) as usize).saturating_sub(fixed);
        // The waiting give way to the clients, but keep a quarter of what there is.
        let for_waiting = spare.saturating_sub(options.max_clients).max(spare / 4);
        let waiting = (for_waiting / DESCRIPTORS_PER_WAITING).clamp(2, MOST_WAITING);
        let open =
            spare.saturating_sub(DESCRIPTORS_PER_WAITING * waiting).clamp(1, options.max_clients);
        let warning = (open < options.max_clients).then(|| {
            format!(
                "the limit of {} open files leaves room for {} clients, and not {}; raise it with `ulimit -n {wanted}`",
                grouped(limit),
                grouped(open as u64),
                grouped(options.max_clients as u64),
            )
        });
        Ok(Self { open, kept_for_each_seat, waiting, warning })
    }
}
