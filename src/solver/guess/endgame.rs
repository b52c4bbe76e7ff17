//! When few layouts remain, finds the dig that wins the most of them, by searching them all.

use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::what_if::Outlook;
use super::{Effort, Reason};
use crate::solver::{Budget, Spot};

/// A bit for each cell that is not certain.
type Cells = u64;
const MOST_CELLS: usize = Cells::BITS as usize;
/// What a layout shows at a cell with a mine. It sorts after every number.
const MINE: u8 = u8::MAX;

pub(super) fn best(now: &Outlook, mine_count: u32, effort: Effort) -> Option<(Spot, Reason)> {
    let Outlook { known, cells, .. } = now;
    if now.log_layouts > f64::from(effort.endgame_layouts).ln() || cells.len() > MOST_CELLS {
        return None;
    }
    let mut budget = Budget::of(effort.endgame_work);
    let bit_of = |cell: Spot| cells.binary_search(&cell).map_or(0, |bit| 1 << bit);
    let around = |spot: Spot| known.unknown_around(spot).map(bit_of).sum::<Cells>();
    let sum_of = |&clue: &Spot| (around(clue), known.site(clue).need.unsigned_abs().into());
    let mut sums: Vec<(Cells, u32)> = known.clues().iter().map(sum_of).collect();
    let all_cells = (0..cells.len()).map(|bit| 1 << bit).sum();
    sums.push((all_cells, known.mines_left(mine_count).ok()?));

    let neighbours: Vec<Cells> = cells.iter().map(|&cell| around(cell)).collect();
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(0);
    let layouts: Vec<Filling> = layouts(&sums, &mut budget)?
        .into_iter()
        .map(|mines| Filling::new(mines, &neighbours, dice.next_u64()))
        .collect();
    let searched = FxHashMap::default();
    let mut search = Endgame { searched, budget };
    let (wins, bit) = search.best_guess(&mut Vec::from_iter(&layouts), all_cells, 0)?;
    // If no cell can tell anything, all are alike and the safest will do.
    let cell = bit.map(|bit| cells[bit]).or_else(|| now.safest())?;
    let layouts = layouts.len() as u32;
    Some((cell, Reason::Endgame { wins, layouts }))
}

/// Every set of mines that meets `sums`, each of which is some cells and the mines among them.
fn layouts(sums: &[(Cells, u32)], budget: &mut Budget) -> Option<Vec<Cells>> {
    let (mut found, mut decided): (Vec<Cells>, Cells) = (vec![0], 0);
    // Number by number, so that what cannot fit shows early.
    for &(cells, _) in sums {
        for bit in each_bit(cells & !decided) {
            decided |= 1 << bit;
            let touched = Vec::from_iter(sums.iter().filter(|(cells, _)| cells >> bit & 1 == 1));
            let fits = |mines: &Cells| {
                touched.iter().all(|&(cells, sum)| {
                    let (least, most) = (mines & cells, (mines | !decided) & cells);
                    (least.count_ones()..=most.count_ones()).contains(sum)
                })
            };
            let both_ways = found.iter().flat_map(|&mines| [mines, mines | 1 << bit]);
            found = both_ways.filter(fits).collect();
            budget.spend(8 * found.len())?;
        }
    }
    Some(found)
}

fn each_bit(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(bit)
    })
}

struct Filling {
    mines: Cells,
    shown: [u8; MOST_CELLS],
    /// A random number. Those of a set of layouts together stand for the set.
    key: u64,
}

impl Filling {
    fn new(mines: Cells, neighbours: &[Cells], key: u64) -> Self {
        let mut shown = [MINE; MOST_CELLS];
        for (bit, around) in neighbours.iter().enumerate() {
            if mines >> bit & 1 == 0 {
                shown[bit] = (mines & around).count_ones() as u8;
            }
        }
        Self { mines, shown, key }
    }
}

/// What is known of the wins of a set of layouts.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

/// Each method counts the `layouts` that best play wins, when only `cells` may still tell them
/// apart. A count above `to_beat` is exact. Any other is only a ceiling, which saves most of the
/// search. `None` is a spent budget.
struct Endgame {
    searched: FxHashMap<u64, Wins>,
    budget: Budget,
}

impl Endgame {
    fn wins(&mut self, layouts: &mut [&Filling], mut cells: Cells, to_beat: u32) -> Option<u32> {
        let count = layouts.len() as u32;
        if count <= to_beat.max(1) {
            return Some(count);
        }
        self.budget.spend(layouts.len() + 8)?;
        let (key, unsafe_cells) = layouts.iter().fold((0, 0), |(key, mines), layout| {
            (key ^ layout.key, mines | layout.mines)
        });
        match self.searched.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        let mut free_knowledge = None;
        for bit in each_bit(cells & !unsafe_cells) {
            cells &= !(1 << bit);
            let first = layouts[0].shown[bit];
            if layouts.iter().any(|layout| layout.shown[bit] != first) {
                free_knowledge = Some(bit);
                break;
            }
        }
        let wins = match free_knowledge {
            // It never hurts, so nothing else needs trying.
            Some(bit) => self.wins_after(bit, layouts, cells, to_beat)?,
            None if count == 2 => return Some(1),
            None => self.best_guess(layouts, cells, to_beat)?.0,
        };
        let known = if wins > to_beat {
            Wins::Exactly(wins)
        } else {
            Wins::AtMost(wins)
        };
        self.searched.insert(key, known);
        Some(wins)
    }

    /// Returns the layouts that best play wins, and the cell to dig. If no cell tells anything, one
    /// layout is won.
    fn best_guess(
        &mut self,
        layouts: &mut [&Filling],
        cells: Cells,
        to_beat: u32,
    ) -> Option<(u32, Option<usize>)> {
        self.budget.spend(3 * layouts.len() + 48)?;
        let (telling, safe_in) = survey(layouts, cells);
        let mut guesses: Vec<usize> = each_bit(telling)
            .filter(|&bit| u32::from(safe_in[bit]) > to_beat)
            .collect();
        guesses.sort_by_key(|&bit| std::cmp::Reverse(safe_in[bit]));
        let (mut most, mut best) = (to_beat.max(u32::from(telling == 0)), None);
        let mut tried: Cells = 0;
        for bit in guesses {
            if u32::from(safe_in[bit]) <= most {
                break;
            }
            self.budget.spend(layouts.len())?;
            let survivors = layouts.iter().filter(|layout| layout.mines >> bit & 1 == 0);
            let still_unsafe = survivors.fold(0, |mines, layout| mines | layout.mines);
            // A cell that is safe whenever this one is, is at least as good a start.
            if tried & !still_unsafe == 0 {
                let wins = self.wins_after(bit, layouts, telling, most)?;
                if wins > most {
                    (most, best) = (wins, Some(bit));
                }
            }
            tried |= 1 << bit;
        }
        Some((most, best))
    }

    fn wins_after(
        &mut self,
        bit: usize,
        layouts: &mut [&Filling],
        cells: Cells,
        to_beat: u32,
    ) -> Option<u32> {
        self.budget.spend(3 * layouts.len() + 16)?;
        layouts.sort_unstable_by_key(|layout| layout.shown[bit]);
        let survivors = layouts.partition_point(|layout| layout.shown[bit] != MINE);
        let mut at_most = survivors as u32;
        for group in layouts[..survivors].chunk_by_mut(|a, b| a.shown[bit] == b.shown[bit]) {
            let others = at_most - group.len() as u32;
            at_most =
                others + self.wins(group, cells & !(1 << bit), to_beat.saturating_sub(others))?;
            if at_most <= to_beat {
                break;
            }
        }
        Some(at_most)
    }
}

/// Which of `cells` can show more than one number, and in how many layouts each cell is safe.
fn survey(layouts: &[&Filling], cells: Cells) -> (Cells, [u16; MOST_CELLS]) {
    let (mut lowest, mut above_highest) = ([MINE; MOST_CELLS], [0; MOST_CELLS]);
    let mut safe_in = [0; MOST_CELLS];
    for layout in layouts {
        // This loop has no branches, so that the compiler does many cells at once. A mine wraps to 0.
        for (bit, &shown) in layout.shown.iter().enumerate() {
            lowest[bit] = lowest[bit].min(shown);
            above_highest[bit] = shown.wrapping_add(1).max(above_highest[bit]);
            safe_in[bit] += u16::from(shown != MINE);
        }
    }
    let telling = each_bit(cells).filter(|&bit| above_highest[bit].saturating_sub(lowest[bit]) > 1);
    (telling.map(|bit| 1 << bit).sum(), safe_in)
}
