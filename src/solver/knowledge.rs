//! What is known of each cell, and the two quick rules that add to it: one number, and two.

use super::Contradiction;
use super::frame::{Around, Frame, PerSpot, Spot};
use super::search::Proof;
use crate::board::{Grid, Position, STEPS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellState {
    Unknown,
    Mine,
    /// Proven safe, but not dug.
    Safe,
    Open,
    Wall,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub status: CellState,
    /// The neighbours that are still unknown.
    pub unknown: Around,
    /// The mines among them. Until the cell is open, this lacks its number.
    pub need: i8,
    /// The work lists that this number must join when it next changes.
    joins: u8,
}

const SINGLES: u8 = 1;
const PAIRS: u8 = 2;

impl Site {
    /// Whether this is an open number that still touches an unknown cell.
    pub fn is_clue(self) -> bool {
        self.status == CellState::Open && self.unknown != 0
    }

    pub fn unknown_count(self) -> i8 {
        count(self.unknown)
    }
}

/// A table, since the baseline x86-64 has no instruction for this.
fn count(around: Around) -> i8 {
    const COUNTS: [i8; 256] = {
        let mut counts = [0; 256];
        let mut bits = 0;
        while bits < 256 {
            counts[bits] = bits.count_ones() as i8;
            bits += 1;
        }
        counts
    };
    COUNTS[usize::from(around)]
}

/// Hears of each deduction. The solver learns a number only by proving its cell safe.
pub(crate) trait Digger {
    /// The number under a cell just proven safe, or `None` to leave it hidden.
    fn dig(&mut self, spot: Spot) -> Option<u8>;

    /// The numbers behind a deduction, and its cell if it has only one.
    fn relies_on(&mut self, _numbers: &[Spot], _only_cell: Option<Spot>) {}
}

/// Reasons about a position as it stands.
pub(crate) struct NoDigging;

impl Digger for NoDigging {
    fn dig(&mut self, _: Spot) -> Option<u8> {
        None
    }
}

/// Another cell near enough to share neighbours with this one.
#[derive(Clone, Copy, Debug)]
struct Overlap {
    offset: i32,
    /// The shared neighbours, as this cell sees them.
    ours: Around,
    /// The shared cells, as the other number sees them.
    theirs: Around,
}

impl Overlap {
    /// The unknown neighbours that only `site` has, and those that only `other` has.
    fn unshared(&self, site: Site, other: Site) -> (Around, Around) {
        (site.unknown & !self.ours, other.unknown & !self.theirs)
    }
}

/// What two numbers prove: the unshared cells of one are mines, and those of the other are safe.
struct PairProof {
    other: Spot,
    ours: Around,
    theirs: Around,
    ours_are_mines: bool,
}

fn overlaps(frame: &Frame) -> [Overlap; 24] {
    let shared = |dx: i32, dy: i32| {
        let touches = |(x, y): (i32, i32)| (x - dx).abs().max((y - dy).abs()) == 1;
        (0..8).map(|n| Around::from(touches(STEPS[n])) << n).sum()
    };
    std::array::from_fn(|n| {
        let place = if n < 12 { n as i32 } else { n as i32 + 1 };
        let (dx, dy) = (place % 5 - 2, place / 5 - 2);
        Overlap {
            offset: frame.offset(dx, dy),
            ours: shared(dx, dy),
            theirs: shared(-dx, -dy),
        }
    })
}

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    frame: Frame,
    overlaps: [Overlap; 24],
    sites: PerSpot<Site>,
    /// Numbers that changed since the rule for one number saw them.
    singles: Vec<Spot>,
    /// Numbers that changed since the rule for two numbers saw them.
    pairs: Vec<Spot>,
    /// Every clue, and some that were clues.
    clues: Vec<Spot>,
    unknown_cells: u32,
    known_mines: u32,
}

impl Knowledge {
    /// Knows nothing yet.
    pub fn new(grid: Grid) -> Self {
        let frame = Frame::new(grid);
        let wall = Site {
            status: CellState::Wall,
            unknown: 0,
            need: 0,
            joins: 0,
        };
        let last = grid.last();
        let sites = frame.map(wall, |pos| {
            let edges = [
                (pos.y == 0, 0x07),
                (pos.x == 0, 0x29),
                (pos.x == last.x, 0x94),
                (pos.y == last.y, 0xe0),
            ];
            let walls = edges.iter().fold(
                0,
                |walls, &(at_edge, side)| if at_edge { walls | side } else { walls },
            );
            Site {
                status: CellState::Unknown,
                unknown: !walls,
                ..wall
            }
        });
        Self {
            frame,
            overlaps: overlaps(&frame),
            sites,
            singles: Vec::new(),
            pairs: Vec::new(),
            clues: Vec::new(),
            unknown_cells: grid.area() as u32,
            known_mines: 0,
        }
    }

    /// Knows what `position` shows, and has deduced nothing.
    pub fn of(position: &Position) -> Self {
        let mut knowledge = Self::new(position.grid());
        for y in 0..position.grid().height() {
            for pos in position.grid().row(y) {
                if let Some(number) = position.number(pos) {
                    // Any number above 8 is as impossible as 9.
                    knowledge.learn_safe(knowledge.frame.spot(pos), Some(number.min(9)));
                }
            }
        }
        knowledge
    }

    /// Becomes a copy of `other`, which has the same grid, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.sites.copy_from(&other.sites);
        self.singles.clone_from(&other.singles);
        self.pairs.clone_from(&other.pairs);
        self.clues.clone_from(&other.clues);
        self.unknown_cells = other.unknown_cells;
        self.known_mines = other.known_mines;
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn site(&self, spot: Spot) -> Site {
        self.sites[spot]
    }

    pub fn unknown_cells(&self) -> u32 {
        self.unknown_cells
    }

    pub fn known_mines(&self) -> u32 {
        self.known_mines
    }

    /// Whether every safe cell is known, on a board with `mine_count`.
    pub fn is_cleared(&self, mine_count: u32) -> bool {
        self.known_mines + self.unknown_cells == mine_count
    }

    /// The mines that the unknown cells hold, on a board with `mine_count`.
    pub fn mines_left(&self, mine_count: u32) -> Result<u32, Contradiction> {
        mine_count
            .checked_sub(self.known_mines)
            .filter(|&mines| mines <= self.unknown_cells)
            .ok_or(Contradiction::MineTotal)
    }

    #[inline]
    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone + use<> {
        self.frame.members(spot, self.sites[spot].unknown)
    }

    /// Each spot that shares unknown neighbours with `spot`, with those that only `spot` has, and
    /// those that only it has.
    #[inline]
    pub fn sharing_cells(&self, spot: Spot) -> impl Iterator<Item = (Spot, Around, Around)> {
        let site = self.sites[spot];
        let sharing = self
            .overlaps
            .iter()
            .filter(move |overlap| site.unknown & overlap.ours != 0);
        sharing.map(move |overlap| {
            let other = spot.shifted(overlap.offset);
            let (ours, theirs) = overlap.unshared(site, self.sites[other]);
            (other, ours, theirs)
        })
    }

    pub fn clues_sharing_cells(&self, clue: Spot) -> Vec<Spot> {
        let sharing = self.sharing_cells(clue).map(|(other, ..)| other);
        sharing
            .filter(|&other| self.sites[other].is_clue())
            .collect()
    }

    /// Brings the list behind [`Self::clues`] up to date.
    pub fn drop_spent_clues(&mut self) {
        self.clues.retain(|&spot| self.sites[spot].is_clue());
    }

    pub fn clues(&self) -> &[Spot] {
        &self.clues
    }

    /// The clue that needs the fewest mines, among the `most` newest, so that the cost does not
    /// grow with the board.
    pub fn least_needy_clue(&mut self, most: usize) -> Option<Spot> {
        let mut kept = self.clues.len();
        let mut read = kept;
        while read > 0 && self.clues.len() - kept < most {
            read -= 1;
            if self.sites[self.clues[read]].is_clue() {
                kept -= 1;
                self.clues[kept] = self.clues[read];
            }
        }
        self.clues.drain(read..kept);
        self.clues[read..]
            .iter()
            .copied()
            .min_by_key(|&clue| self.sites[clue].need)
    }

    #[inline]
    pub fn learn_mine(&mut self, spot: Spot) {
        self.sites[spot].status = CellState::Mine;
        self.known_mines += 1;
        self.tell_neighbours(spot, 1);
    }

    /// Undoes [`Self::learn_mine`], for reasoning that takes only chosen mines as known.
    pub fn forget_mine(&mut self, spot: Spot) {
        self.sites[spot].status = CellState::Unknown;
        self.known_mines -= 1;
        self.unknown_cells += 1;
        for (step, near) in self.frame.neighbours(spot).into_iter().enumerate() {
            self.sites[near].unknown |= 0x80 >> step;
            self.sites[near].need += 1;
        }
    }

    #[inline]
    pub fn learn_safe(&mut self, spot: Spot, number: Option<u8>) {
        self.sites[spot].status = CellState::Safe;
        self.tell_neighbours(spot, 0);
        if let Some(number) = number {
            self.open(spot, number);
        }
    }

    /// Records a proof about `spot`, unless it is known already.
    pub fn learn(&mut self, spot: Spot, is_mine: bool, digger: &mut impl Digger) {
        match (self.sites[spot].status, is_mine) {
            (CellState::Unknown, true) => self.learn_mine(spot),
            (CellState::Unknown, false) => self.learn_safe(spot, digger.dig(spot)),
            _ => {}
        }
    }

    /// Shows the number of a cell that is known to be safe.
    pub fn open(&mut self, spot: Spot, number: u8) {
        let site = &mut self.sites[spot];
        site.status = CellState::Open;
        site.need += number as i8;
        site.joins = PAIRS;
        self.singles.push(spot);
    }

    /// Follows a repair that put a mine on `spot`, or took one off.
    pub fn follow_repair(&mut self, spot: Spot, is_mine: bool, number: u8) {
        let change = if is_mine { 1 } else { -1 };
        let was_known = self.sites[spot].status != CellState::Unknown;
        for near in self.frame.neighbours(spot) {
            // Where the cell is known, an open number and its known mines change in step.
            match (self.sites[near].status == CellState::Open, was_known) {
                (true, false) => {
                    self.sites[near].need += change;
                    self.mark_changed(near);
                }
                (false, true) => self.sites[near].need -= change,
                _ => {}
            }
        }
        if was_known {
            self.known_mines = self.known_mines.saturating_add_signed(change.into());
            if is_mine {
                let site = &mut self.sites[spot];
                *site = Site {
                    status: CellState::Mine,
                    need: site.need - number as i8,
                    joins: 0,
                    ..*site
                };
            } else {
                self.open(spot, number);
            }
        }
    }

    #[inline(always)]
    fn tell_neighbours(&mut self, spot: Spot, mines: i8) {
        self.unknown_cells -= 1;
        for (step, near) in self.frame.neighbours(spot).into_iter().enumerate() {
            let site = &mut self.sites[near];
            site.unknown &= !(0x80 >> step);
            site.need -= mines;
            self.mark_changed(near);
        }
    }

    #[inline]
    fn mark_changed(&mut self, spot: Spot) {
        let site = &mut self.sites[spot];
        if site.joins & SINGLES != 0 {
            site.joins &= !SINGLES;
            self.singles.push(spot);
        }
    }

    /// Applies both quick rules until neither finds more.
    pub fn deduce(&mut self, digger: &mut impl Digger) -> Result<(), Contradiction> {
        loop {
            self.deduce_singly(digger)?;
            let Some(spot) = self.pairs.pop() else {
                return Ok(());
            };
            self.apply_pair(spot, digger);
        }
    }

    /// Applies the rule for one number until it finds no more.
    pub fn deduce_singly(&mut self, digger: &mut impl Digger) -> Result<(), Contradiction> {
        while let Some(spot) = self.singles.pop() {
            self.apply_single(spot, digger)?;
        }
        Ok(())
    }

    /// After [`Self::deduce_singly`], adds to `proofs` all that any two numbers prove as things
    /// stand, some of it twice. The caller must learn it: only numbers that change are tried again.
    pub fn prove_by_pairs(&mut self, proofs: &mut Vec<Proof>) {
        while let Some(spot) = self.pairs.pop() {
            self.sites[spot].joins |= PAIRS;
            if self.sites[spot].unknown == 0 {
                continue;
            }
            for overlap in &self.overlaps {
                let Some(split) = self.split(spot, overlap) else {
                    continue;
                };
                for (number, around, is_mine) in [
                    (spot, split.ours, split.ours_are_mines),
                    (split.other, split.theirs, !split.ours_are_mines),
                ] {
                    let cells = self.frame.members(number, around);
                    proofs.extend(cells.map(|spot| Proof { spot, is_mine }));
                }
            }
        }
    }

    /// A number that needs no more mines, or all that it can get.
    fn apply_single(&mut self, spot: Spot, digger: &mut impl Digger) -> Result<(), Contradiction> {
        const LISTED: u8 = 4;
        let site = self.sites[spot];
        let room = site.unknown_count();
        if site.need < 0 || site.need > room {
            return Err(Contradiction::Number(self.frame.pos(spot)));
        }
        if site.need != 0 && site.need != room {
            if site.joins & PAIRS != 0 {
                self.pairs.push(spot);
            }
            if site.joins & LISTED == 0 {
                self.clues.push(spot);
            }
            self.sites[spot].joins = SINGLES | LISTED;
        } else if room > 0 {
            digger.relies_on(
                &[spot],
                self.unknown_around(spot).next().filter(|_| room == 1),
            );
            self.learn_around(spot, site.unknown, site.need != 0, digger);
        }
        Ok(())
    }

    /// Learns from the first number that proves something together with the one at `spot`.
    fn apply_pair(&mut self, spot: Spot, digger: &mut impl Digger) {
        self.sites[spot].joins |= PAIRS;
        if self.sites[spot].unknown == 0 {
            return;
        }
        for overlap in &self.overlaps {
            let Some(split) = self.split(spot, overlap) else {
                continue;
            };
            let mut cells = self
                .frame
                .members(spot, split.ours)
                .chain(self.frame.members(split.other, split.theirs));
            let only_cell = cells.next().filter(|_| cells.next().is_none());
            digger.relies_on(&[spot, split.other], only_cell);
            self.learn_around(spot, split.ours, split.ours_are_mines, digger);
            self.learn_around(split.other, split.theirs, !split.ours_are_mines, digger);
            // Its other overlaps are still to be tried.
            self.mark_changed(spot);
            return;
        }
    }

    /// Two numbers, of which one needs more mines than the other by all the cells that only it
    /// touches. With the rule for one number, this finds all that two numbers can prove.
    #[inline]
    fn split(&self, spot: Spot, overlap: &Overlap) -> Option<PairProof> {
        let other_spot = spot.shifted(overlap.offset);
        let (site, other) = (self.sites[spot], self.sites[other_spot]);
        if other.status != CellState::Open || site.unknown & overlap.ours == 0 {
            return None;
        }
        let (ours, theirs) = overlap.unshared(site, other);
        let ours_are_mines = site.need - other.need == count(ours);
        let proves =
            ours | theirs != 0 && (ours_are_mines || other.need - site.need == count(theirs));
        proves.then_some(PairProof {
            other: other_spot,
            ours,
            theirs,
            ours_are_mines,
        })
    }

    #[inline]
    fn learn_around(
        &mut self,
        spot: Spot,
        around: Around,
        are_mines: bool,
        digger: &mut impl Digger,
    ) {
        for cell in self.frame.members(spot, around) {
            if are_mines {
                self.learn_mine(cell);
            } else {
                self.learn_safe(cell, digger.dig(cell));
            }
        }
    }
}
