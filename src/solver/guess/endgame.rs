//! When few layouts remain, finds the dig that wins the most of them, by searching them all.

use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::Reason;
use super::what_if::WhatIf;
use crate::solver::{Budget, Spot};

/// Ten times as many take three times as long over a game, and win no more that can be measured.
const MOST_LAYOUTS: f64 = 1000.0;
const MOST_WORK: usize = 2_000_000;

/// A bit for each cell that is not certain.
type Cells = u64;
/// What a layout shows at a cell with a mine.
const MINE: u8 = 9;

pub(super) fn best(what_if: &WhatIf<'_>) -> Option<(Spot, Reason)> {
    let cells = &what_if.cells;
    if what_if.log_layouts > MOST_LAYOUTS.ln() || cells.len() > Cells::BITS as usize {
        return None;
    }
    let mut budget = Budget::of(MOST_WORK);
    let around = |spot: Spot| {
        what_if
            .known
            .unknown_around(spot)
            .filter_map(|near| cells.binary_search(&near).ok())
            .map(|bit| 1 << bit)
            .sum::<Cells>()
    };
    let mut sums: Vec<(Cells, u32)> = what_if
        .known
        .clues()
        .iter()
        .map(|&clue| {
            (
                around(clue),
                what_if.known.site(clue).need.unsigned_abs().into(),
            )
        })
        .collect();
    sums.push(((0..cells.len()).map(|bit| 1 << bit).sum(), what_if.mines));
    let layouts = layouts(&sums, &mut budget)?;

    let shown = |(bit, &cell): (usize, &Spot)| {
        let around = around(cell);
        layouts
            .iter()
            .map(|mines| {
                if mines >> bit & 1 == 1 {
                    MINE
                } else {
                    (mines & around).count_ones() as u8
                }
            })
            .collect()
    };
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(0);
    let keys = layouts.iter().map(|_| dice.next_u64()).collect();
    let mut search = Endgame {
        shown: cells.iter().enumerate().map(shown).collect(),
        keys,
        wins: FxHashMap::default(),
        budget,
    };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (wins, bit) = search.best_dig(&all, sums[sums.len() - 1].0)?;
    // If no cell can tell anything, all are alike and the safest will do.
    let cell = bit.map(|bit| cells[bit]).or_else(|| {
        cells
            .iter()
            .copied()
            .min_by(|&a, &b| what_if.odds(a).total_cmp(&what_if.odds(b)))
    })?;
    Some((
        cell,
        Reason::Endgame {
            wins,
            layouts: layouts.len() as u32,
        },
    ))
}

/// Every set of mines that meets `sums`, each of which is some cells and the mines among them.
fn layouts(sums: &[(Cells, u32)], budget: &mut Budget) -> Option<Vec<Cells>> {
    let (mut found, mut decided): (Vec<Cells>, Cells) = (vec![0], 0);
    // Number by number, so that what cannot fit shows early.
    for &(cells, _) in sums {
        for bit in each_bit(cells & !decided) {
            decided |= 1 << bit;
            let touched: Vec<(Cells, u32)> = sums
                .iter()
                .copied()
                .filter(|(cells, _)| cells >> bit & 1 == 1)
                .collect();
            let fits = |mines: &Cells| {
                touched.iter().all(|&(cells, sum)| {
                    ((mines & cells).count_ones()..=((mines | !decided) & cells).count_ones())
                        .contains(&sum)
                })
            };
            found = found
                .iter()
                .flat_map(|&mines| [mines, mines | 1 << bit])
                .filter(fits)
                .collect();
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

struct Endgame {
    /// For each cell, what each layout shows there.
    shown: Vec<Vec<u8>>,
    /// A random number for each layout. Their sum stands for a set of layouts.
    keys: Vec<u64>,
    wins: FxHashMap<u64, u32>,
    budget: Budget,
}

impl Endgame {
    /// How many of `layouts` best play wins. Only `cells` may still tell them apart.
    fn wins(&mut self, layouts: &[u16], cells: Cells) -> Option<u32> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().fold(0u64, |key, &layout| {
            key.wrapping_add(self.keys[usize::from(layout)])
        });
        if let Some(&wins) = self.wins.get(&key) {
            return Some(wins);
        }
        let (wins, _) = self.best_dig(layouts, cells)?;
        self.wins.insert(key, wins);
        Some(wins)
    }

    /// The most wins, and the cell for them. With no cell that tells anything, one layout is won.
    fn best_dig(&mut self, layouts: &[u16], cells: Cells) -> Option<(u32, Option<usize>)> {
        let mut living: Vec<(u32, usize)> = Vec::new();
        let mut telling = cells;
        for bit in each_bit(cells) {
            self.budget.spend(layouts.len())?;
            let (mut numbers, mut safe) = (0u16, 0);
            for &layout in layouts {
                let shown = self.shown[bit][usize::from(layout)];
                numbers |= 1 << shown;
                safe += u32::from(shown != MINE);
            }
            numbers &= !(1 << MINE);
            if numbers & numbers.wrapping_sub(1) == 0 {
                telling &= !(1 << bit);
            } else if safe as usize == layouts.len() {
                // Free knowledge never hurts, so nothing else needs trying.
                living = vec![(safe, bit)];
                break;
            } else {
                living.push((safe, bit));
            }
        }
        living.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));
        let mut best = (u32::from(living.is_empty()), None);
        for (safe, bit) in living {
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_after(bit, layouts, telling & !(1 << bit), best.0)?;
            if wins > best.0 {
                best = (wins, Some(bit));
            }
        }
        Some(best)
    }

    /// The wins after digging `bit`, or some number up to `to_beat` once it is clear that they
    /// are no more.
    fn wins_after(
        &mut self,
        bit: usize,
        layouts: &[u16],
        cells: Cells,
        to_beat: u32,
    ) -> Option<u32> {
        self.budget.spend(4 * layouts.len() + 32)?;
        let shown = |layout: &u16| self.shown[bit][usize::from(*layout)];
        let mut survivors: Vec<u16> = layouts
            .iter()
            .copied()
            .filter(|layout| shown(layout) != MINE)
            .collect();
        survivors.sort_unstable_by_key(shown);
        let groups: Vec<&[u16]> = survivors.chunk_by(|a, b| shown(a) == shown(b)).collect();
        let mut at_most = survivors.len() as u32;
        for group in groups {
            at_most -= group.len() as u32 - self.wins(group, cells)?;
            if at_most <= to_beat {
                break;
            }
        }
        Some(at_most)
    }
}
