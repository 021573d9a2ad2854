//! What a frontend tells the viewer, and what the viewer asks in return.

use crate::base::math::Fixed;
use crate::model::commands::Command;

/// Something that the user did. Places are pixels of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// The screen has a new size.
    Resize {
        /// The width in pixels.
        width: u16,
        /// The height in pixels.
        height: u16,
    },
    /// The pointer moved.
    PointerAt {
        /// Pixels from the left.
        x: i32,
        /// Pixels from the top.
        y: i32,
    },
    /// A button of the pointer went down.
    Press(Button),
    /// A button of the pointer came up.
    Release(Button),
    /// The wheel turned by this many notches, to zoom about the pointer. Four notches double the
    /// zoom.
    Wheel(Fixed),
    /// A control's key, or its button on a pad, went down.
    ControlDown(Control),
    /// A control's key or button came up.
    ControlUp(Control),
    /// The screen has this many pixels for a hundred of an ordinary screen's. Text grows to match.
    Density(u16),
    /// These keys are now held. The viewer itself has no use for them.
    HeldKeys {
        /// Whether Shift is held.
        shift: bool,
        /// Whether Control is held, or Command on a Mac.
        control: bool,
        /// Whether Alt is held, or Option on a Mac.
        alt: bool,
    },
}

/// A button of the pointer, by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// The left button: click to inspect, and drag to pan.
    Primary,
    /// The left button with Shift: drag a box to select.
    Select,
    /// The right button: click to send the selection, and drag to lay out its line.
    Secondary,
    /// The middle button: drag to pan.
    Pan,
    /// A finger. The viewer itself takes it as [`Primary`](Self::Primary).
    Touch,
}

/// Something that a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// Pans while it is held.
    Up,
    /// Pans while it is held.
    Down,
    /// Pans while it is held.
    Left,
    /// Pans while it is held.
    Right,
    /// Zooms in about the middle.
    ZoomIn,
    /// Zooms out about the middle.
    ZoomOut,
    /// Goes round from the whole map to 4×, for a pad with one button to spare.
    NextZoom,
    /// Shows the whole map.
    WholeMap,
    /// Pauses, and runs one tick.
    Step,
    /// Runs.
    Run,
    /// Pauses.
    Pause,
    /// Runs if paused, and pauses if running.
    RunOrPause,
    /// Goes to the next speed.
    Speed,
    /// Starts the battle again.
    Restart,
    /// Makes a plain drag draw a box, or pan again.
    Select,
    /// Orders the selection to charge.
    Charge,
    /// Orders the selection to hold.
    Hold,
    /// Orders the selection to guard where it stands.
    Guard,
    /// Saves the battle.
    Save,
    /// Goes back to the last save.
    Load,
    /// Starts or ends a recording.
    Record,
    /// Goes ten seconds back along the timeline.
    Rewind,
    /// Goes ten seconds forward along the timeline.
    Skip,
    /// In fog, turns to the next faction's view, and after the last to a view of everything.
    NextPlayer,
    /// Shows or hides the list of keys.
    Help,
    /// Drops the selection, and closes what is open.
    Cancel,
}

impl Control {
    /// The control of the key that types this, in either case. The arrow keys stand for the arrows `↑`, `↓`, `←` and `→`.
    pub fn of_key(key: char) -> Option<Self> {
        Some(match key.to_ascii_lowercase() {
            'w' | '↑' => Self::Up,
            's' | '↓' => Self::Down,
            'a' | '←' => Self::Left,
            'd' | '→' => Self::Right,
            '+' | '=' => Self::ZoomIn,
            '-' => Self::ZoomOut,
            'z' => Self::NextZoom,
            'f' => Self::WholeMap,
            'n' => Self::Step,
            'r' => Self::Run,
            'p' => Self::Pause,
            ' ' => Self::RunOrPause,
            't' => Self::Speed,
            '0' => Self::Restart,
            'b' => Self::Select,
            'c' => Self::Charge,
            'h' => Self::Hold,
            'g' => Self::Guard,
            'k' => Self::Save,
            'l' => Self::Load,
            'o' => Self::Record,
            'v' => Self::NextPlayer,
            '[' => Self::Rewind,
            ']' => Self::Skip,
            '?' | '/' => Self::Help,
            '\u{1b}' => Self::Cancel,
            _ => return None,
        })
    }

    /// Whether it should act again and again while its key is held. Only stepping, zooming and seeking do.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Step | Self::ZoomIn | Self::ZoomOut | Self::Rewind | Self::Skip)
    }
}

/// The help panel lists these keys and their effects.
pub(super) const HELP: &str = "\
drag, WASD, arrows\tpan
wheel, + -\tzoom
F\tthe whole map
Z\tthe next zoom
R, P, space\trun, pause, either
N\tone tick
T\tthe next speed
0\trestart
click\tinspect a unit
shift-drag\tselect a box
B\ta plain drag selects
right-click\tgo there, or attack
right-drag\tform a line
right-click a gate\topen or close it
C, H, G\tcharge, hold, guard
esc\tselect nothing
V\tin fog, the next side's view
K, L\tsave, load that save
O\tstart or end a recording
[ ]\tseek in a recording
?\tthis list";

/// Something that the viewer asks its frontend to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Submit this to the world.
    Command(Command),
    /// Build the world afresh, and then call [`Viewer::follow`](super::Viewer::follow).
    Restart,
    /// Store the battle.
    Save,
    /// Go back to what was last stored.
    Load,
    /// Start a recording, or end the one that is being made.
    Record,
    /// In fog, [play](super::Viewer::set_player) the next faction, if the user may.
    NextPlayer,
    /// Go to this tick of the [timeline](super::Viewer::set_timeline).
    Seek(u64),
}
