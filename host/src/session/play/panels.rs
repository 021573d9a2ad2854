//! What the panels of play mode say. A window draws them, and a page shows them as its own elements.

use std::borrow::Cow;
use std::fmt::Write;

use leveret_core::render::Theme;
use leveret_core::viewer::{Control, Viewer};
use leveret_core::{KindId, Scene, limits};

use super::keyboard::has_regiments;
use super::keys::*;
use super::state::{Play, Stage, Tool};
use crate::base::text::{grouped, printable};

/// The control groups that have a button. The keyboard has ten.
const GROUP_LABELS: [(char, &str); 5] =
    [('1', "1"), ('2', "2"), ('3', "3"), ('4', "4"), ('5', "5")];

/// One button, of play mode or of a game's own.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayButton {
    pub key: char,
    pub label: Cow<'static, str>,
    /// Whether it is on, if it is one that stays on.
    pub is_on: Option<bool>,
    pub is_enabled: bool,
}

/// The panels of play mode, for Leveret's own page. They are not part of the stable interface.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct PlayPanels {
    pub buttons: Vec<PlayButton>,
    /// These are the game's own, and are shown outside play mode too.
    pub game_buttons: Vec<PlayButton>,
    /// What the player should do next, if that is not plain.
    pub hint: String,
    /// At the end, this has a title, two lines of the verdict, and then a row for each faction and each of its kinds.
    /// Tabs part a row's name, its losses, its survivors and, for a faction, its colour.
    pub result: String,
    /// At the end, this has the chart: each sample's second, and then a count for each of eight factions.
    pub strengths: Vec<f64>,
}

impl PlayPanels {
    pub(crate) fn of(
        play: &Play,
        viewer: &Viewer<Vec<u64>>,
        scene: &dyn Scene,
        theme: &dyn Theme,
        verdict: &str,
    ) -> Self {
        let mut panels = Self {
            buttons: buttons(play, viewer, scene),
            hint: hint(play, viewer, scene, theme),
            ..Self::default()
        };
        if play.stage == Stage::Over {
            // A string takes all that is written to it.
            let _ = write_result(&mut panels.result, play, scene, theme, verdict);
            for &(tick, alive) in play.tally.iter().flat_map(|tally| &tally.strengths.samples) {
                panels.strengths.push(tick as f64 / f64::from(scene.settings().ticks_per_second()));
                alive.iter().for_each(|&count| panels.strengths.push(count.into()));
            }
        }
        panels
    }
}

pub(super) fn buttons(
    play: &Play,
    viewer: &Viewer<Vec<u64>>,
    scene: &dyn Scene,
) -> Vec<PlayButton> {
    let mut buttons = Vec::new();
    let mut add = |key: char, label: &'static str, is_on: Option<bool>, is_enabled: bool| {
        buttons.push(PlayButton { key, label: label.into(), is_on, is_enabled });
    };
    let any = !play.selected.units.is_empty();
    match play.stage {
        Stage::Asking(_) => {
            add(ENTER, "Yes, restart", None, true);
            add(ESCAPE, "No, play on", None, true);
            return buttons;
        }
        Stage::Playing => {
            let shapes = ["Formation", "Block", "Line", "Column", "Wedge", "Ring"];
            let keeps_ranks = play.orders.keeps_ranks(&play.selected.units);
            add(ATTACK, "Attack", Some(play.tool == Some(Tool::AttackMove)), any);
            add(STOP, "Stop", None, any);
            add(HOLD, "Hold", None, any);
            add(CHARGE, "Charge", None, any);
            add(FORMATION, shapes[play.orders.formation as usize], None, any);
            add(RANKS, "Ranks", Some(keeps_ranks), any && has_regiments(scene));
            add(WIDTH, "Width", Some(play.tool == Some(Tool::Width)), any);
            add(QUEUE, "Queue", Some(play.is_shifted()), true);
            add(EVERYONE, "All", None, true);
            add(ESCAPE, "None", None, any);
            add(SET_GROUP, "Group", Some(play.sets_group), any);
            for (&(digit, label), group) in GROUP_LABELS.iter().zip(&play.selected.groups[1..]) {
                add(digit, label, None, play.sets_group || !group.is_empty());
            }
        }
        Stage::Over => add(ESCAPE, "See the field", None, true),
        Stage::Afterwards => add(ESCAPE, "See the result", None, true),
        Stage::Watching => {}
    }
    if !play.is_remote && matches!(play.stage, Stage::Playing | Stage::Watching) {
        let speeds = ["¼×", "½×", "1×", "2×", "4×", "8×", "16×"];
        let doublings = (viewer.clock().speed_percent() / 25).max(1).ilog2() as usize;
        add(PAUSE, if viewer.clock().is_paused() { "Run" } else { "Pause" }, None, true);
        add(SPEED, speeds[doublings.min(speeds.len() - 1)], None, true);
    }
    if play.stage == Stage::Playing {
        if !play.is_remote {
            add(RESTART, "Restart", None, true);
        }
        add(HELP, "Keys", Some(viewer.is_on(Control::Help)), true);
    } else if !play.is_remote {
        add(ENTER, "Play again", None, true);
        add(WATCH, "Watch the recording", None, true);
        add(SAVE_RECORDING, "Save the recording", None, true);
    }
    buttons
}

fn hint(play: &Play, viewer: &Viewer<Vec<u64>>, scene: &dyn Scene, theme: &dyn Theme) -> String {
    let text = match (play.stage, play.tool) {
        (Stage::Asking(_), _) => "Give up this battle, and restart?",
        (Stage::Playing, _) if play.sets_group => "Choose a number for this group",
        (Stage::Playing, _) if play.is_shifted() && play.orders.is_queue_full() => {
            "They can take no more waypoints"
        }
        (Stage::Playing, Some(Tool::AttackMove)) => "Choose where to attack",
        (Stage::Playing, Some(Tool::Width)) => {
            "Drag along the new front, from its left end to its right"
        }
        (Stage::Playing, None) if play.lacks_far_units => {
            "This is not everyone. Zoom out to select more"
        }
        (Stage::Playing, None) => return advice(play, viewer, scene, theme),
        _ => "",
    };
    text.into()
}

/// Counts down to a win by holding an area. Until the first order, it otherwise says how to play.
fn advice(play: &Play, viewer: &Viewer<Vec<u64>>, scene: &dyn Scene, theme: &dyn Theme) -> String {
    let mut goal = "";
    let mut countdown = String::new();
    let mut soonest = u32::MAX;
    scene.visit_hills(&mut |hill| {
        goal = " Holding a marked area wins.";
        let ticks = hill.needed_ticks.saturating_sub(hill.held_ticks);
        if let Some(holder) = hill.holder.filter(|_| ticks < soonest) {
            soonest = ticks;
            let seconds = ticks.div_ceil(scene.settings().ticks_per_second().into());
            countdown = format!(
                "{:.24} holds an area, and wins in {seconds} s",
                theme.faction_name(holder)
            );
        }
    });
    if play.has_ordered || !countdown.is_empty() {
        return countdown;
    }
    let side = theme.faction_name(play.faction);
    let pause = if viewer.clock().is_paused() { " The battle is paused." } else { "" };
    let mouse = "Drag to select, and right-click to move or attack.";
    let touch = "By touch, tap your units and then where to send them.";
    format!("You command {side:.24}.{goal}{pause}\n{mouse}\n{touch}")
}

fn write_result(
    text: &mut String,
    play: &Play,
    scene: &dyn Scene,
    theme: &dyn Theme,
    verdict: &str,
) -> std::fmt::Result {
    let name = |faction| printable(theme.faction_name(faction));
    let winners = scene.outcome().map(|outcome| outcome.winners()).unwrap_or_default();
    match winners.iter().next() {
        None => writeln!(text, "A draw")?,
        Some(_) if winners.contains(play.faction) => {
            writeln!(text, "Victory for {}", name(play.faction))?
        }
        Some(winner) => writeln!(text, "Defeat: {} wins", name(winner))?,
    }
    // A server's verdict may come a moment after its outcome.
    let (score, hash) = verdict.split_once('\n').unwrap_or_default();
    writeln!(text, "{score}\n{hash}")?;
    let Some(tally) = &play.tally else { return Ok(()) };
    for faction in scene.settings().factions().iter() {
        let [red, green, blue] = theme.faction_colour(faction).to_rgb();
        writeln!(
            text,
            "{}\tlost\tleft\t#{:06x}",
            name(faction),
            u32::from_be_bytes([0, red, green, blue])
        )?;
        for (id, lost, left) in tally.kinds_of(faction) {
            let kind = printable(kind_name(id, scene, theme));
            writeln!(text, "{kind}\t{}\t{}", grouped(lost.into()), grouped(left.into()))?;
        }
    }
    Ok(())
}

fn kind_name<'a>(id: KindId, scene: &dyn Scene, theme: &'a dyn Theme) -> &'a str {
    scene.kind(id).map_or("", |kind| theme.kind_name(id, &kind))
}

/// The lines of the selection's panel: how many there are of each kind, and how much of their health they have.
pub(super) fn selection(play: &Play, scene: &dyn Scene, theme: &dyn Theme) -> String {
    let mut text = String::new();
    let mut sums = [[0_u64; 2]; limits::KINDS as usize];
    for unit in &play.selected.units {
        let [count, health] = &mut sums[unit.kind.index()];
        *count += 1;
        *health += u64::from(unit.hp);
    }
    for (index, &[count, health]) in sums.iter().enumerate() {
        let id = KindId::new(index as u8);
        if count > 0
            && let Some(kind) = scene.kind(id)
        {
            let percent = 100 * health / (count * u64::from(kind.hp())).max(1);
            text += &format!(
                "{} × {:.16}, {percent}% health\n",
                grouped(count),
                theme.kind_name(id, &kind)
            );
        }
    }
    text
}

/// The list of keys, with those of a game's own buttons first.
pub(crate) fn help(game_buttons: &[PlayButton]) -> Cow<'static, str> {
    let letters = game_buttons.iter().filter(|button| button.key.is_ascii_graphic());
    let own =
        letters.map(|button| format!("{}\t{}\n", button.key.to_ascii_uppercase(), button.label));
    if game_buttons.is_empty() { LIST.into() } else { (own.collect::<String>() + LIST).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_of_keys_starts_with_a_games_own() {
        let buy = PlayButton { key: 'u', label: "Buy".into(), is_on: None, is_enabled: true };
        assert_eq!(help(&[buy]), format!("U\tBuy\n{LIST}"));
    }
}
