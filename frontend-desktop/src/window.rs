//! The window, and its loop of frames.

use std::cell::RefCell;
use std::error::Error;
use std::io;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use leveret_core::viewer::Input;
use leveret_host::text::printable;
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::{Window, WindowId};

use crate::input::Devices;
use crate::show::Show;

const MAX_SIDE: u32 = 16_384;
const FRAME_TIME: Duration = Duration::from_micros(16_667);

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Opens a window of this size, and shows sixty frames a second until the user closes it. It fails
/// if there is no display, or if a recording cannot be finished.
///
/// On a screen with small pixels, the window has more of them to match. A program must show all its
/// windows from one thread, which on macOS is its first.
pub fn show(battle: &mut dyn Show, width: u16, height: u16) -> io::Result<()> {
    run(battle, PhysicalSize::new(width.max(1), height.max(1))).map_err(|error| {
        io::Error::other(format!("there is no display to show a window on ({error})"))
    })?;
    battle.close()
}

fn run(battle: &mut dyn Show, first_size: PhysicalSize<u16>) -> Outcome<()> {
    thread_local! {
        /// A process can make only one event loop, so it is kept for the next window.
        static EVENT_LOOP: RefCell<Option<EventLoop<()>>> = const { RefCell::new(None) };
    }
    let mut event_loop = EVENT_LOOP.take().map_or_else(new_event_loop, Ok)?;
    let mut app =
        App { battle, first_size, open: None, devices: Devices::default(), failure: None };
    let ran = event_loop.run_app_on_demand(&mut app);
    EVENT_LOOP.set(Some(event_loop));
    app.failure.map_or(Ok(ran?), Err)
}

fn new_event_loop() -> Outcome<EventLoop<()>> {
    let mut builder = EventLoop::builder();
    #[cfg(all(unix, not(target_os = "macos")))]
    {
        use winit::platform::x11::EventLoopBuilderExtX11;
        builder.with_any_thread(true);
        // A shell can outlive its Wayland session, and winit would try only that.
        if std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty()) {
            builder.with_x11();
        }
    }
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    Ok(builder.build()?)
}

struct App<'a> {
    battle: &'a mut dyn Show,
    first_size: PhysicalSize<u16>,
    open: Option<OpenWindow>,
    devices: Devices,
    failure: Option<Box<dyn Error>>,
}

impl App<'_> {
    fn close(&mut self, event_loop: &ActiveEventLoop, failure: Option<Box<dyn Error>>) {
        self.open = None;
        self.failure = failure;
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match OpenWindow::new(event_loop, self.first_size, self.battle) {
            Ok(open) => self.open = Some(open),
            Err(error) => self.close(event_loop, Some(error)),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|open| open.window.id() == id) else { return };
        if event == WindowEvent::RedrawRequested {
            if let Err(error) = open.present() {
                self.close(event_loop, Some(error));
            }
            return;
        }
        self.devices.handle(event, self.battle);
        if self.devices.wants_to_quit {
            self.close(event_loop, None);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.devices.handle_raw(&event);
    }

    /// The battle runs on here even while the window is hidden, and is not asked to draw.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        if open.last_frame.elapsed() >= FRAME_TIME {
            open.run_frame(self.battle);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(open.last_frame + FRAME_TIME));
    }
}

struct OpenWindow {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// The battle was last told of this size and this density.
    size: PhysicalSize<u32>,
    density_percent: u16,
    title: String,
    pixels: Vec<u32>,
    last_frame: Instant,
}

impl OpenWindow {
    fn new(
        event_loop: &ActiveEventLoop,
        size: PhysicalSize<u16>,
        battle: &mut dyn Show,
    ) -> Outcome<Self> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let density =
            u32::from(monitor.map_or(100, |monitor| density_percent(monitor.scale_factor())));
        let [width, height] = [size.width, size.height].map(|side| u32::from(side) * density / 100);
        let title = title_of(battle);
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_inner_size(PhysicalSize::new(width, height));
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface = Surface::new(&Context::new(Rc::clone(&window))?, Rc::clone(&window))?;
        let mut open = Self {
            window,
            surface,
            size: PhysicalSize::default(),
            density_percent: 100,
            title,
            pixels: Vec::new(),
            last_frame: Instant::now(),
        };
        open.run_frame(battle);
        Ok(open)
    }

    fn run_frame(&mut self, battle: &mut dyn Show) {
        let PhysicalSize { width, height } = self.window.inner_size();
        let size = PhysicalSize::new(width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
        if std::mem::replace(&mut self.size, size) != size {
            self.pixels.resize((size.width * size.height) as usize, 0);
            battle.handle(Input::Resize { width: size.width as u16, height: size.height as u16 });
        }
        let density = density_percent(self.window.scale_factor());
        if std::mem::replace(&mut self.density_percent, density) != density {
            battle.handle(Input::Density(density));
        }
        let now = Instant::now();
        battle.frame(now - std::mem::replace(&mut self.last_frame, now), &mut self.pixels);
        if std::mem::replace(&mut self.title, title_of(battle)) != self.title {
            self.window.set_title(&self.title);
        }
        self.window.request_redraw();
    }

    fn present(&mut self) -> Outcome<()> {
        let [width, height] = [self.size.width, self.size.height]
            .map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        buffer.copy_from_slice(&self.pixels);
        self.window.pre_present_notify();
        Ok(buffer.present()?)
    }
}

fn title_of(battle: &dyn Show) -> String {
    format!("{} - Leveret", printable(&battle.name()))
}

/// X11 works a scale out from the screen's size, so an ordinary one may claim a little over 1. Quarters are enough.
fn density_percent(scale: f64) -> u16 {
    ((4.0 * scale).round() as u16).clamp(4, 16) * 25
}
