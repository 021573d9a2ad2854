//! The check on progress: two hostile sides that charge, and can reach and hurt each other, always
//! come to a decision.

use leveret_core::{BuiltIn, Dice};

use crate::scenes::world;

/// A battle is stuck if nobody is hurt, and nobody leaves, for this many ticks.
const PATIENCE_TICKS: u64 = 6000;

struct Draw(Dice);

impl Draw {
    fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.0.below(most - least + 1)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len() as u32) as usize]
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.0.below(times) == 0
    }

    /// A kind that can walk and do harm.
    fn fighter(&mut self, name: &str, radius: u32) -> String {
        let mut text = format!(
            "[kinds.{name}]\nradius = {radius}\nhp = {}\nattack = {}\nspeed = {}\ntargeting = '{}'\n",
            self.between(5, 30),
            self.between(2, 8),
            self.between(40, 300),
            self.pick(&["nearest", "nearest", "weakest", "random", "spread"]),
        );
        if self.one_in(2) {
            text += &format!(
                "reach = {}\nattack_period = 0.7\nshot = {{ speed = {}, spread = {}, blast = {} }}\n",
                self.between(80, 600),
                self.between(400, 1200),
                self.pick(&[0, 0, 6]),
                self.pick(&[0, 0, 0, 30, 90]),
            );
        } else {
            text += &format!("reach = {}\n", self.pick(&[0, 4, 4, 50]));
        }
        if self.one_in(8) {
            text += "skills = [{ effect = 'stun', duration = 1, cooldown = 4 }]\n";
        }
        text
    }

    /// Walls or buildings across the middle of the map, with a way through that is `gap` wide.
    fn barrier(&mut self, width: u32, height: u32, gap: u32) -> String {
        let x = width / 2;
        let y = self.between(150, height - 150 - gap);
        let wall = |area: [u32; 4]| format!("[[walls]]\narea = {area:?}\n");
        match self.0.below(5) {
            0 => String::new(),
            1 => {
                let half = self.pick(&[2, 10, 90]);
                wall([x - half, 0, x + half, y]) + &wall([x - half, y + gap, x + half, height])
            }
            2 => wall([x - 90, 0, x - 70, height - gap]) + &wall([x + 70, gap, x + 90, height]),
            3 => format!(
                "[[walls]]\nfrom = [{}, 0]\nto = [{x}, {}]\n[[walls]]\nfrom = [{x}, {}]\nto = [{}, {height}]\n",
                x - 90,
                y - 10,
                y + gap + 10,
                x + 90,
            ),
            _ => format!(
                "[[armies]]\nfaction = 'blue'\nkind = 'house'\ncount = {}\nat = [{x}, 30]\ncolumns = 1\n",
                (height - gap) / 60
            ),
        }
    }

    fn scenario(&mut self, seed: u64) -> String {
        let width = self.between(900, 2400);
        let height = self.between(600, 1400);
        let radii = [0; 3].map(|_| self.pick(&[6, 10, 10, 10, 14, 36]));
        let widest = radii.into_iter().fold(0, u32::max);
        let gap = (widest * self.pick(&[5, 6, 8, 12])).div_ceil(2).min(118);
        let mut text = format!(
            "rules_version = 2\nseed = {seed}\nmap = {{ width = {width}, height = {height} }}\n\
             friendly_fire = {}\nmorale = {}\n",
            self.one_in(3),
            self.one_in(3),
        );
        if self.one_in(4) {
            text +=
                &format!("forest = {{ initial = {0}, max_trees = {0} }}\n", self.between(20, 600));
        }
        text += "kinds.house = { radius = 30, attack = 0, speed = 0, immovable = true }\n";
        text += "kinds.porter = { radius = 6, attack = 0 }\n";
        for (index, radius) in radii.into_iter().enumerate() {
            text += &self.fighter(&format!("k{index}"), radius);
        }
        for (faction, left) in [("blue", 0), ("red", width / 2 + 150)] {
            let area = [left, 0, left + width / 2 - 150, height];
            let mut kinds = vec![format!("k{}", self.0.below(3)), format!("k{}", self.0.below(3))];
            // If both sides had the unarmed, those might be all that is left.
            kinds.extend((faction == "blue" && self.one_in(4)).then(|| "porter".into()));
            for kind in kinds {
                let count = self.pick(&[1, 1, 3, 10, 25]);
                text += &format!(
                    "[[armies]]\nfaction = '{faction}'\nkind = '{kind}'\ncount = {count}\nscatter = {area:?}\norder = 'charge'\n"
                );
            }
        }
        text + &self.barrier(width, height, gap)
    }
}

/// Fights the seed's battle to its end, and gives its number of ticks.
pub fn check(seed: u64) -> u64 {
    let text = Draw(Dice::new(seed)).scenario(seed >> 1);
    let mut world = world(&text);
    let mut health = u64::MAX;
    let mut last_harm = 0;
    while world.outcome().is_none() {
        world.step(&BuiltIn);
        let left = world.units().iter().map(|unit| u64::from(unit.hp)).sum();
        if std::mem::replace(&mut health, left) > left {
            last_harm = world.tick();
        }
        assert!(
            world.tick() < last_harm + PATIENCE_TICKS,
            "seed {seed} is stuck since tick {last_harm}:\n{text}"
        );
    }
    world.tick()
}
