//! What the firmware says, and what the host says that it should.

use anyhow::{Context, Result, ensure};
use leveret_core::render::{
    Battlefield, Camera, DirtyAreas, Picture, PlainTheme, Rgb565Be, Surface,
};
use leveret_core::{BuiltIn, Fixed, Point, Scene};
use leveret_host::HeapWorld;

pub(super) struct Transcript(Vec<String>);

impl Transcript {
    pub(super) fn new(said: &str) -> Self {
        Self(said.lines().map(String::from).collect())
    }

    /// `world` is from the scenario, not its export or its save, so that those are checked too.
    pub(super) fn of_host(mut world: HeapWorld, max_ticks: u64, features: &[&str]) -> Self {
        let mut screens =
            ["0.125", "1", "4"].map(|zoom| (Fixed::lit(zoom), DirtyAreas::new([0; 64])));
        let mut lines = Vec::new();
        loop {
            let ended = world.outcome().is_some() || world.tick() == max_ticks;
            if ended || world.tick() == 0 || world.tick().is_power_of_two() {
                lines.push(format!("tick {} hash {:016x}", world.tick(), world.hash()));
                if features.contains(&"picture") {
                    lines.push(format!("pixels {:08x}", sum_of_changes(&world, &mut screens)));
                }
                if features.contains(&"saves") {
                    let mut sum = 0;
                    world.save(&[], |bytes| sum = summed(sum, bytes));
                    lines.push(format!("save {sum:08x}"));
                }
            }
            if ended {
                break;
            }
            world.step(&BuiltIn);
        }
        let survivors = world
            .settings()
            .factions()
            .iter()
            .map(|faction| (faction.index(), world.units().alive(faction)));
        lines.extend(survivors.map(|(faction, alive)| format!("faction {faction} alive {alive}")));
        lines.push(format!("decided {}", world.outcome().is_some()));
        Self(lines)
    }

    /// The chip must start with the host's lines. Its own figures follow them.
    pub(super) fn check_against(&self, host: &Self) -> Result<()> {
        for (index, expected) in host.0.iter().enumerate() {
            let said = self.0.get(index).map_or("nothing more", String::as_str);
            ensure!(said == expected, "the chip said `{said}`, and the host `{expected}`");
        }
        Ok(())
    }

    pub(super) fn says(&self, line: &str) -> bool {
        self.0.iter().any(|said| said == line)
    }

    /// Returns the number after `name`, on the last line that starts with it.
    pub(super) fn figure(&self, name: &str) -> Result<u64> {
        let found = self.0.iter().rev().find_map(|line| {
            line.strip_prefix(name)?.strip_prefix(' ')?.split(' ').next()?.parse().ok()
        });
        found.with_context(|| format!("no `{name}` was reported"))
    }
}

/// Returns the checksum of the pixels that the chip should send. These are cut from whole frames, not strips.
fn sum_of_changes(scene: &dyn Scene, screens: &mut [(Fixed, DirtyAreas<[u64; 64]>)]) -> u32 {
    const SIDE: u16 = 240;
    let corner = scene.settings().map().max;
    let mut frame = vec![[0; 2]; usize::from(SIDE).pow(2)];
    let mut sum = 0_u32;
    for (zoom, dirty) in screens {
        let picture = Battlefield::new(
            scene,
            &PlainTheme,
            Camera::new(Point::new(corner.x / 2, corner.y / 2), *zoom, SIDE, SIDE),
        );
        Surface::<Rgb565Be>::new(&mut frame, picture.screen()).paint(&picture);
        for area in dirty.find(&picture) {
            let rows =
                frame.chunks(SIDE.into()).skip(area.y() as usize).take(area.height() as usize);
            let bytes = rows
                .flat_map(|row| row[area.x() as usize..][..area.width() as usize].as_flattened());
            sum = summed(sum, bytes);
        }
    }
    sum
}

fn summed<'a>(sum: u32, bytes: impl IntoIterator<Item = &'a u8>) -> u32 {
    bytes.into_iter().fold(sum, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
