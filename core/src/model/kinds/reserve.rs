//! Stamina and mana.

/// Points that are spent, and come back one at a time.
///
/// A unit keeps only its *debt*: the ticks until it has all of its points again.
#[derive(Clone, Copy)]
pub(crate) struct Reserve {
    pub points: u16,
    pub period_ticks: u16,
}

impl Reserve {
    /// The points that a unit with this debt has.
    pub(crate) fn left(self, debt: u32) -> u16 {
        let spent = debt.div_ceil(self.period_ticks.max(1).into());
        u32::from(self.points).saturating_sub(spent) as u16
    }

    /// Spends points if there are enough, and says whether there were.
    pub(crate) fn spend(self, debt: &mut u32, points: u16) -> bool {
        let has_enough = self.left(*debt) >= points;
        if has_enough {
            *debt = debt.saturating_add(u32::from(points) * u32::from(self.period_ticks));
        }
        has_enough
    }
}
