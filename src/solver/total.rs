//! Which mine counts each part of the board can have, given that they add up to the total.

use super::budget::Budget;

/// A set of counts as sorted runs, each from its first count to its last. Sums of such sets
/// soon become one run, so thousands of parts stay cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Counts(Vec<(u32, u32)>);

impl Counts {
    pub fn between(least: u32, most: u32) -> Self {
        Self(vec![(least, most)])
    }

    /// The counts `least + n` for which `possible[n]` holds.
    pub fn listed(least: u32, possible: &[bool]) -> Self {
        Self::merged(
            (least..)
                .zip(possible)
                .filter(|(_, possible)| **possible)
                .map(|(count, _)| (count, count))
                .collect(),
        )
    }

    pub fn contains(&self, count: u32) -> bool {
        self.0
            .iter()
            .any(|&(least, most)| (least..=most).contains(&count))
    }

    /// The one count in the set, if it has no other.
    pub fn only(&self) -> Option<u32> {
        match self.0[..] {
            [(least, most)] if least == most => Some(least),
            _ => None,
        }
    }

    fn merged(mut runs: Vec<(u32, u32)>) -> Self {
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1 + 1;
            if joins {
                kept.1 = kept.1.max(next.1);
            }
            joins
        });
        Self(runs)
    }

    /// The set of what `combine` makes of each run here and each run in `other`.
    fn combined(
        &self,
        other: &Self,
        budget: &mut Budget,
        combine: impl Fn((u32, u32), (u32, u32)) -> Option<(u32, u32)>,
    ) -> Option<Self> {
        budget.spend(self.0.len() * other.0.len())?;
        let pairs = self
            .0
            .iter()
            .flat_map(|&a| other.0.iter().map(move |&b| (a, b)));
        Some(Self::merged(
            pairs.filter_map(|(a, b)| combine(a, b)).collect(),
        ))
    }

    fn plus(&self, other: &Self, budget: &mut Budget) -> Option<Self> {
        self.combined(other, budget, |a, b| Some((a.0 + b.0, a.1 + b.1)))
    }

    fn minus(&self, other: &Self, budget: &mut Budget) -> Option<Self> {
        self.combined(other, budget, |a, b| {
            Some((a.0.saturating_sub(b.1), a.1.checked_sub(b.0)?))
        })
    }

    fn shared_with(&self, other: &Self, budget: &mut Budget) -> Option<Self> {
        self.combined(other, budget, |a, b| {
            Some((a.0.max(b.0), a.1.min(b.1))).filter(|run| run.0 <= run.1)
        })
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Each part's counts that leave a sum the other parts can make. `None` if the budget runs out.
pub(super) fn fitting(parts: &[Counts], total: u32, budget: &mut Budget) -> Option<Vec<Counts>> {
    // `later[n]` is what the last `n` parts can hold together.
    let mut later = vec![Counts::between(0, 0)];
    for (index, part) in parts.iter().rev().enumerate() {
        later.push(later[index].plus(part, budget)?);
    }
    let mut left = Counts::between(total, total);
    let mut fitting = Vec::with_capacity(parts.len());
    for (part, after) in parts.iter().zip(later.iter().rev().skip(1)) {
        fitting.push(left.minus(after, budget)?.shared_with(part, budget)?);
        left = left.minus(part, budget)?;
    }
    Some(fitting)
}
