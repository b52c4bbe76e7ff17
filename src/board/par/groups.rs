//! Counts the groups that a chord would join.

use super::map::{CellIndex, ChordMap, Opening};
use super::ring::Ring;

/// A branch is an arc of chords around a cell, or an opening beside it: up to four and two.
const MOST_BRANCHES: usize = 6;
/// A flood gives up after this many members, so that a toggle costs no more on a huge board.
/// Branches that have not met by then count as separate groups.
const REACH: usize = 24;
/// For the same reason, a flood enters an opening with a longer edge but does not leave it.
const LONGEST_EDGE: usize = 128;

type Branch = u8;

#[derive(Clone, Copy)]
enum Member {
    Chord(CellIndex),
    Opening(Opening),
}

/// Floods out from all the branches around a cell at once, to see which of them meet.
pub struct Flood<'a> {
    map: &'a ChordMap,
    /// The branch that reached each spot, and after the spots, each opening.
    reached_by: Vec<Option<Branch>>,
    queue: Vec<(Member, Branch)>,
    /// Branches that have met have the same leader.
    leaders: [usize; MOST_BRANCHES],
    /// How many members each leader has yet to flood from.
    waiting: [u32; MOST_BRANCHES],
    meetings: usize,
}

impl<'a> Flood<'a> {
    pub fn new(map: &'a ChordMap) -> Self {
        Self {
            map,
            reached_by: vec![None; map.spot_count() + map.opening_count()],
            queue: Vec::new(),
            leaders: [0; MOST_BRANCHES],
            waiting: [0; MOST_BRANCHES],
            meetings: 0,
        }
    }

    /// How many groups would touch `centre` if it were not chorded.
    pub fn groups_around(&mut self, centre: CellIndex, chorded: &[bool], rings: &[Ring]) -> usize {
        let branches = self.begin(centre, rings[centre]);
        for next in 0..REACH {
            // A group that is the last one growing has nothing left to meet.
            let growing = self.waiting.iter().filter(|&&members| members > 0).count();
            let Some(&(member, branch)) = self.queue.get(next).filter(|_| growing > 1) else {
                break;
            };
            let map = self.map;
            match member {
                Member::Chord(spot) => {
                    for near in rings[spot].steps().map(|step| map.beside(spot, step)) {
                        if near != centre {
                            self.reach(Member::Chord(near), branch);
                        }
                    }
                    for opening in map.openings_at(spot) {
                        self.reach(Member::Opening(opening), branch);
                    }
                }
                Member::Opening(opening) if map.edge_of(opening).len() <= LONGEST_EDGE => {
                    for &spot in map.edge_of(opening) {
                        if chorded[spot] && spot != centre {
                            self.reach(Member::Chord(spot), branch);
                        }
                    }
                }
                // It stays waiting, since other branches may yet come to it.
                Member::Opening(_) => continue,
            }
            self.waiting[self.leader(branch)] -= 1;
        }
        while let Some((member, _)) = self.queue.pop() {
            *self.mark(member) = None;
        }
        branches - self.meetings
    }

    /// Queues the branches around `centre`, and counts them.
    fn begin(&mut self, centre: CellIndex, chords_around: Ring) -> usize {
        let map = self.map;
        self.leaders = [0, 1, 2, 3, 4, 5];
        self.waiting = [0; MOST_BRANCHES];
        self.meetings = 0;
        let mut branch = 0;
        for arc in chords_around.arcs() {
            for step in arc.steps() {
                self.reach(Member::Chord(map.beside(centre, step)), branch);
            }
            branch += 1;
        }
        for opening in map.openings_at(centre) {
            self.reach(Member::Opening(opening), branch);
            branch += 1;
        }
        branch.into()
    }

    #[inline(always)]
    fn reach(&mut self, member: Member, branch: Branch) {
        let leader = self.leader(branch);
        let Some(earlier) = *self.mark(member) else {
            *self.mark(member) = Some(branch);
            self.queue.push((member, branch));
            self.waiting[leader] += 1;
            return;
        };
        let met = self.leader(earlier);
        if met != leader {
            for old in &mut self.leaders {
                *old = if *old == met { leader } else { *old };
            }
            self.waiting[leader] += std::mem::take(&mut self.waiting[met]);
            self.meetings += 1;
        }
    }

    fn leader(&self, branch: Branch) -> usize {
        self.leaders[usize::from(branch)]
    }

    fn mark(&mut self, member: Member) -> &mut Option<Branch> {
        &mut self.reached_by[match member {
            Member::Chord(spot) => spot,
            Member::Opening(opening) => self.map.spot_count() + opening,
        }]
    }
}
