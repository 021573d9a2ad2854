//! The keys of play mode.

pub(super) const ATTACK: char = 'a';
pub(super) const STOP: char = 's';
pub(super) const HOLD: char = 'h';
pub(super) const CHARGE: char = 'c';
pub(super) const FORMATION: char = 'f';
pub(super) const RANKS: char = 'r';
pub(super) const WIDTH: char = 'w';
pub(super) const QUEUE: char = 'q';
pub(super) const EVERYONE: char = 'e';
pub(super) const SET_GROUP: char = 'g';
pub(super) const WHOLE_MAP: char = 'm';
pub(super) const WATCH: char = 'v';
pub(super) const SAVE_RECORDING: char = 'o';
pub(super) const PAUSE: char = ' ';
pub(super) const SPEED: char = 't';
pub(super) const HELP: char = '?';
pub(super) const RESTART: char = '\u{8}';
pub(super) const ENTER: char = '\r';
pub(super) const ESCAPE: char = '\u{1b}';

/// These keys do what they do outside play mode.
pub(super) const VIEWER_KEYS: &str = "↑↓←→+=-znpt kl[]?/";

/// The list of keys. A tab parts each from its effect.
pub(super) const LIST: &str = "\
drag, click\tselect; with Shift, add
double-click, E\tselect a kind, everyone
right-click\tmove, or attack
right-drag, W\tset width and facing
Shift, Q\tqueue the order
A, then click\tattack-move
S, H, C\tstop, hold, charge
F, R\tformation, keep ranks
Ctrl+digit, G\tset a group
digit\tselect it; twice, go there
arrows, middle-drag\tpan
wheel, M\tzoom, the whole map
Space, T\tpause, speed
K, L\tsave, load
Backspace\trestart";
