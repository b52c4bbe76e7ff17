//! Sets of a cell's eight neighbours.

use std::sync::LazyLock;

use super::super::STEPS;

/// Some of a cell's neighbours: bit `n` is the one at `STEPS[n]`.
#[derive(Clone, Copy, Default)]
pub struct Ring(u8);

static ARCS: LazyLock<[Vec<Ring>; 256]> =
    LazyLock::new(|| std::array::from_fn(|bits| Ring(bits as u8).split_into_arcs()));

impl Ring {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn toggle(&mut self, step: usize) {
        self.0 ^= 1 << step;
    }

    pub fn without(self, step: usize) -> Self {
        Self(self.0 & !(1 << step))
    }

    #[inline]
    pub fn steps(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let step = self.0.trailing_zeros() as usize;
            (!self.is_empty()).then(|| {
                self.toggle(step);
                step
            })
        })
    }

    /// The runs of cells that touch one another. There are at most four.
    #[inline]
    pub fn arcs(self) -> &'static [Self] {
        &ARCS[usize::from(self.0)]
    }

    fn split_into_arcs(self) -> Vec<Self> {
        let mut arcs: Vec<Self> = Vec::new();
        for step in self.steps() {
            let joined = arcs
                .extract_if(.., |arc| arc.touches(step))
                .fold(1 << step, |bits, arc| bits | arc.0);
            arcs.push(Self(joined));
        }
        arcs
    }

    fn touches(self, step: usize) -> bool {
        let (x, y) = STEPS[step];
        self.steps()
            .map(|member| STEPS[member])
            .any(|(dx, dy)| x.abs_diff(dx) <= 1 && y.abs_diff(dy) <= 1)
    }
}
