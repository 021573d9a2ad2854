//! A battle as pixels.

use std::io;

use leveret_core::render::{Battlefield, Camera, Picture};
use leveret_core::{FactionId, Scene};
use leveret_host::{Artwork, HeapWorld, Scenario, to_rgba, write_png};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::scenario_error;
use crate::lengths::{length, point};
use crate::source::faction_named;

const MAX_SIDE: u16 = 8192;

pub(crate) struct View<'a> {
    world: &'a HeapWorld,
    artwork: Artwork,
    camera: Camera,
    seen_by: Option<FactionId>,
}

impl<'a> View<'a> {
    pub(crate) fn new(
        scenario: &Scenario,
        world: &'a HeapWorld,
        (width, height): (u16, u16),
        camera: Option<(f64, f64, f64)>,
        seen_by: Option<&str>,
    ) -> PyResult<Self> {
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(PyValueError::new_err(format!(
                "each side must be from 1 to {MAX_SIDE} pixels"
            )));
        }
        let camera = match camera {
            None => Camera::fitting(world.settings().map(), width, height),
            Some((x, y, zoom)) if zoom > 0.0 => {
                Camera::new(point((x, y))?, length(zoom)?, width, height)
            }
            Some(_) => return Err(PyValueError::new_err("the zoom must be over 0")),
        };
        let seen_by = seen_by.map(|name| faction_named(scenario, name)).transpose()?;
        Ok(Self {
            world,
            artwork: Artwork::new(scenario).map_err(scenario_error)?,
            camera,
            seen_by,
        })
    }

    fn draw<R>(&self, paint: impl FnOnce(&dyn Picture) -> R) -> R {
        let fogged = self.seen_by.map(|faction| self.world.seen_by(faction));
        let scene = fogged.as_ref().map_or(self.world as &dyn Scene, |fogged| fogged);
        paint(&Battlefield::new(scene, &self.artwork, self.camera))
    }

    pub(crate) fn pixels(&self) -> io::Result<Vec<u8>> {
        Ok(self.draw(to_rgba).into_flattened())
    }

    pub(crate) fn png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.draw(|picture| write_png(&mut bytes, picture))?;
        Ok(bytes)
    }
}
