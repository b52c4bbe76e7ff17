//! Sums over a region's graph, kept apart by how many mines the region holds.
//!
//! The same two passes count fillings (`f64`) or only ask whether there is one (`bool`).
//! Proofs use the second, so no rounding can make a cell look certain.

use std::ops::Range;

use rand::Rng;

use super::draw::pick;
use super::frontier::Group;
use super::graph::Graph;

pub(super) trait Weight: Copy + Default + PartialEq {
    /// The weight of `count` fillings.
    fn of(count: u8) -> Self;
    /// `self + a * b`.
    fn plus_product(self, a: Self, b: Self) -> Self;
    /// Scales `values` into range, and returns the logarithm of what they were divided by.
    fn rescale(_values: &mut [Self]) -> f64 {
        0.0
    }
}

impl Weight for bool {
    fn of(_: u8) -> Self {
        true
    }

    fn plus_product(self, a: Self, b: Self) -> Self {
        self | (a & b)
    }
}

impl Weight for f64 {
    fn of(count: u8) -> Self {
        count.into()
    }

    fn plus_product(self, a: Self, b: Self) -> Self {
        self + a * b
    }

    fn rescale(values: &mut [Self]) -> f64 {
        let largest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        for value in values.iter_mut() {
            *value /= largest;
        }
        largest.ln()
    }
}

/// A layer grows a weight by at most 2^8, so this many cannot overflow.
const LAYERS_PER_RESCALE: usize = 16;

/// `WAYS[n][k]`: the ways to put `k` mines in `n` cells.
const WAYS: [[u8; 9]; 9] = {
    let mut ways = [[0; 9]; 9];
    let mut n = 0;
    while n < 9 {
        ways[n][0] = 1;
        let mut k = 1;
        while k <= n {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    ways
};

/// A node's weights: one for each count of mines on the way to it, from `least` up.
#[derive(Clone, Copy, Debug)]
struct Row {
    least: u32,
    len: u32,
    start: usize,
}

impl Row {
    const EMPTY: Self = Self {
        least: u32::MAX,
        len: 0,
        start: 0,
    };

    fn range(self) -> Range<usize> {
        self.start..self.start + self.len as usize
    }

    /// The part of this row that `from` reaches with `mines` more.
    fn reached_from(self, from: Self, mines: u8) -> Range<usize> {
        let start = self.start + (from.least + u32::from(mines) - self.least) as usize;
        start..start + from.len as usize
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Paths<W> {
    rows: Vec<Row>,
    forward: Vec<W>,
    backward: Vec<W>,
    /// The logarithm of what all regions' weights together have been divided by.
    pub log_scale: f64,
}

impl<W: Weight> Paths<W> {
    pub fn reset(&mut self, graph: &Graph) {
        self.rows.clear();
        self.rows.resize(graph.live.len(), Row::EMPTY);
        self.forward.clear();
        self.backward.clear();
        self.log_scale = 0.0;
    }

    /// Weighs a region's fillings: the fewest mines it can hold, and a weight for each count
    /// from there. `None` if that would make the table longer than `most_entries`.
    pub fn weigh(
        &mut self,
        graph: &Graph,
        groups: &[Group],
        region: Range<usize>,
        most_entries: usize,
    ) -> Option<(u32, &[W])> {
        let first = self.forward.len();
        let root = graph.layers[region.start].nodes.start - 1;
        self.rows[root] = Row {
            least: 0,
            len: 1,
            start: first,
        };
        self.forward.push(W::of(1));
        let mut newest = first;
        for layer in region.clone() {
            newest = self.forward.len();
            let end = self.lay_out_rows(graph, layer);
            if end > most_entries {
                self.forward.truncate(first);
                return None;
            }
            self.forward.resize(end, W::default());
            let (earlier, current) = self.forward.split_at_mut(newest);
            for edge in graph.live_edges(layer) {
                let ways = W::of(WAYS[groups[layer].cells.len()][usize::from(edge.mines)]);
                let from = self.rows[edge.from as usize];
                let to = self.rows[edge.to as usize]
                    .reached_from(from, edge.mines)
                    .start
                    - newest;
                for (sum, &weight) in current[to..].iter_mut().zip(&earlier[from.range()]) {
                    *sum = sum.plus_product(weight, ways);
                }
            }
            if (layer + 1) % LAYERS_PER_RESCALE == 0 {
                self.log_scale += W::rescale(current);
            }
        }
        Some((
            self.rows[graph.layers[region.end - 1].nodes.start].least,
            &self.forward[newest..],
        ))
    }

    /// Gives each node of a layer its place in the table, and returns the table's new length.
    fn lay_out_rows(&mut self, graph: &Graph, layer: usize) -> usize {
        for edge in graph.live_edges(layer) {
            let from = self.rows[edge.from as usize];
            let to = &mut self.rows[edge.to as usize];
            let least = from.least + u32::from(edge.mines);
            let end = if to.len == 0 {
                least + from.len
            } else {
                (to.least + to.len).max(least + from.len)
            };
            to.least = to.least.min(least);
            to.len = end - to.least;
        }
        let mut end = self.forward.len();
        for row in &mut self.rows[graph.layers[layer].nodes.clone()] {
            row.start = end;
            end += row.len as usize;
        }
        end
    }

    /// Given what the rest of the board makes of each count that [`Self::weigh`] returned,
    /// tells `report` each group's weights for holding 0, 1, 2 ... mines.
    pub fn spread(
        &mut self,
        graph: &Graph,
        groups: &[Group],
        region: Range<usize>,
        outside: &[W],
        mut report: impl FnMut(&Group, &[W]),
    ) {
        self.backward.resize(self.forward.len(), W::default());
        let end = self.rows[graph.layers[region.end - 1].nodes.start];
        self.backward[end.range()].copy_from_slice(outside);
        for layer in region.rev() {
            let (group, nodes) = (&groups[layer], &graph.layers[layer].nodes);
            if (layer + 1) % LAYERS_PER_RESCALE == 0 {
                W::rescale(
                    &mut self.backward
                        [self.rows[nodes.start].start..self.rows[nodes.end - 1].range().end],
                );
            }
            let mut by_mines = [W::default(); 9];
            for edge in graph.live_edges(layer) {
                let ways = W::of(WAYS[group.cells.len()][usize::from(edge.mines)]);
                let from = self.rows[edge.from as usize];
                let to = self.rows[edge.to as usize].reached_from(from, edge.mines);
                let mut through = W::default();
                for (from, to) in from.range().zip(to) {
                    through = through.plus_product(self.forward[from], self.backward[to]);
                    self.backward[from] = self.backward[from].plus_product(self.backward[to], ways);
                }
                let sum = &mut by_mines[usize::from(edge.mines)];
                *sum = sum.plus_product(through, ways);
            }
            report(group, &by_mines[..=group.cells.len()]);
        }
    }
}

impl Paths<f64> {
    /// Draws one of the fillings of a weighed region that have so many `mines`, by going back along its
    /// graph. Returns each group with the mines that it gets.
    pub fn draw(
        &self,
        graph: &Graph,
        groups: &[Group],
        region: Range<usize>,
        mut mines: u32,
        dice: &mut impl Rng,
    ) -> Option<Vec<(usize, u8)>> {
        let mut node = graph.layers[region.end - 1].nodes.start as u32;
        let step_back = |layer: usize| {
            let weighed = graph
                .live_edges(layer)
                .filter(|edge| edge.to == node)
                .filter_map(|edge| {
                    let from = self.rows[edge.from as usize];
                    let place = mines.checked_sub(from.least + u32::from(edge.mines))?;
                    let ways = WAYS[groups[layer].cells.len()][usize::from(edge.mines)];
                    Some((
                        edge,
                        f64::from(ways) * self.forward[from.range()].get(place as usize)?,
                    ))
                });
            let edge = pick(weighed, dice)?;
            (node, mines) = (edge.from, mines - u32::from(edge.mines));
            Some((layer, edge.mines))
        };
        region.rev().map(step_back).collect()
    }
}
