//! Every way to fill a region, as the paths through a layered graph.
//!
//! A layer decides how many mines one group holds. A node stands for what the half-decided
//! numbers still need, so fillings that agree on that share all later work: a long frontier
//! with billions of fillings has a few nodes a layer.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frame::Spot;
use super::frontier::{Group, Nibbles, each_slot, nibble, ones};
use super::is_cancelled;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub edges: Range<usize>,
    /// The nodes that its edges lead to.
    pub nodes: Range<usize>,
}

/// Why a region has no graph.
pub(super) enum Failure {
    /// No filling satisfies this number along with those before it.
    Impossible(Spot),
    TooLarge,
}

/// The graphs of all regions. Layer `n` belongs to group `n`.
#[derive(Clone, Debug, Default)]
pub(super) struct Graph {
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    /// For each node, whether a whole filling passes through it.
    pub live: Vec<bool>,
    before: Vec<Nibbles>,
    after: Vec<Nibbles>,
    lookup: FxHashMap<Nibbles, usize>,
}

/// Up to this many nodes in a layer, a scan is quicker than hashing.
const SCANNED: usize = 12;
/// A graph of this many edges is finished sooner than anyone could cancel it.
const QUICK_EDGES: usize = 10_000;

impl Graph {
    pub fn reset(&mut self, groups: usize) {
        self.layers.clear();
        self.layers.resize(groups, Layer::default());
        self.edges.clear();
        self.live.clear();
    }

    /// Adds the graph of the region made of `groups[region]`, with at most `most_edges` edges.
    pub fn add(
        &mut self,
        groups: &[Group],
        region: Range<usize>,
        most_edges: usize,
    ) -> Result<(), Failure> {
        let (first_edge, first_node) = (self.edges.len(), self.live.len());
        self.live.push(false);
        self.before.clear();
        self.before.push(0);
        for index in region {
            self.layers[index] = self.add_layer(&groups[index]);
            if self.before.is_empty() {
                return Err(Failure::Impossible(groups[index].clue));
            }
            let edges = self.edges.len() - first_edge;
            if edges > most_edges || (edges > QUICK_EDGES && is_cancelled()) {
                self.edges.truncate(first_edge);
                self.live.truncate(first_node);
                return Err(Failure::TooLarge);
            }
        }
        // The last layer has one node, at which no number needs anything.
        if let Some(end) = self.live.last_mut() {
            *end = true;
        }
        for edge in self.edges[first_edge..].iter().rev() {
            self.live[edge.from as usize] |= self.live[edge.to as usize];
        }
        Ok(())
    }

    /// The edges of a layer that lie on a whole filling.
    #[inline]
    pub fn live_edges(&self, layer: usize) -> impl Iterator<Item = Edge> {
        self.edges[self.layers[layer].edges.clone()]
            .iter()
            .copied()
            .filter(|edge| self.live[edge.to as usize])
    }

    fn add_layer(&mut self, group: &Group) -> Layer {
        let (first_edge, first_node) = (self.edges.len(), self.live.len());
        let first_before = first_node - self.before.len();
        let one_mine = ones(group.slots);
        let hashed = self.before.len() > SCANNED;
        if hashed {
            self.lookup.clear();
        }
        self.after.clear();
        for (from, needs) in self.before.iter().enumerate() {
            let needs = needs + group.new_needs;
            let (mut least, mut most) = (0, group.cells.len() as u8);
            for slot in each_slot(group.slots) {
                let need = nibble(needs, slot);
                least = least.max(need.saturating_sub(nibble(group.room, slot)));
                most = most.min(need);
            }
            for mines in least..most + 1 {
                let left = needs - one_mine * Nibbles::from(mines);
                let fresh = self.after.len();
                let to = if hashed {
                    *self.lookup.entry(left).or_insert(fresh)
                } else {
                    self.after
                        .iter()
                        .position(|&other| other == left)
                        .unwrap_or(fresh)
                };
                if to == fresh {
                    self.after.push(left);
                }
                self.edges.push(Edge {
                    from: (first_before + from) as u32,
                    to: (first_node + to) as u32,
                    mines,
                });
            }
        }
        self.live.resize(first_node + self.after.len(), false);
        std::mem::swap(&mut self.before, &mut self.after);
        Layer {
            edges: first_edge..self.edges.len(),
            nodes: first_node..self.live.len(),
        }
    }
}
