mod judging;

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;

use super::*;
use crate::board::{Board, Layout};
use crate::solver::analyse;
use crate::testing::{all_fillings, any_layout, hidden_cells, position, seeded};

/// Tries every order of digs on every layout, with no pruning at all.
struct Exhaustive {
    neighbours: Vec<u64>,
    wins: HashMap<(u64, Vec<u64>), usize>,
}

impl Exhaustive {
    /// The layouts won with best play after digging each hidden cell.
    fn of(position: &Position) -> Vec<(Pos, usize)> {
        let cells = hidden_cells(position);
        let around = |&cell: &Pos| {
            (0..)
                .zip(&cells)
                .filter(|(_, other)| position.grid().neighbours(cell).any(|near| near == **other))
                .map(|(bit, _)| 1 << bit)
                .sum()
        };
        let mut search = Self {
            neighbours: cells.iter().map(around).collect(),
            wins: HashMap::new(),
        };
        let layouts = all_fillings(position);
        cells
            .iter()
            .enumerate()
            .map(|(bit, &cell)| (cell, search.after(bit, 0, &layouts)))
            .collect()
    }

    fn after(&mut self, bit: usize, dug: u64, layouts: &[u64]) -> usize {
        let mut by_number: BTreeMap<u32, Vec<u64>> = BTreeMap::new();
        for &mines in layouts.iter().filter(|&mines| mines >> bit & 1 == 0) {
            by_number
                .entry((mines & self.neighbours[bit]).count_ones())
                .or_default()
                .push(mines);
        }
        by_number
            .into_values()
            .map(|layouts| self.best(dug | 1 << bit, layouts))
            .sum()
    }

    fn best(&mut self, dug: u64, layouts: Vec<u64>) -> usize {
        if let Some(wins) = (layouts.len() == 1)
            .then_some(1)
            .or(self.wins.get(&(dug, layouts.clone())).copied())
        {
            return wins;
        }
        let wins = (0..self.neighbours.len())
            .filter(|bit| dug >> bit & 1 == 0)
            .map(|bit| self.after(bit, dug, &layouts))
            .max()
            .unwrap();
        self.wins.insert((dug, layouts), wins);
        wins
    }
}

fn choice(position: &Position) -> BestMove {
    choose(position, &analyse(position).unwrap()).unwrap()
}

fn wins_after(all: &[(Pos, usize)], cell: Pos) -> usize {
    all.iter().find(|&&(other, _)| other == cell).unwrap().1
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_choice_wins_as_many_layouts_as_exhaustive_search(layout in any_layout(4, 3)) {
        let board = Board::new(layout);
        prop_assume!(board.outcome().is_none());
        let (all, choice) = (Exhaustive::of(&board.position()), choice(&board.position()));
        let most = all.iter().map(|&(_, wins)| wins).max().unwrap();
        prop_assert_eq!(wins_after(&all, choice.cell), most);
        if let Reason::Endgame { wins, layouts } = choice.reason {
            prop_assert_eq!((wins as usize, layouts as usize), (most, all_fillings(&board.position()).len()));
        }
    }

    #[test]
    fn the_chance_of_a_supposition_is_its_share_of_the_layouts(layout in any_layout(7, 3)) {
        let position = Board::new(layout).position();
        let (analysis, cells, all) = (analyse(&position).unwrap(), hidden_cells(&position), all_fillings(&position));
        let uncertain: Vec<usize> = (0..cells.len()).filter(|&bit| analysis.odds(cells[bit]) != Some(1.0)).collect();
        if let ([first, .., last], None) = (&uncertain[..], analysis.safe().next()) {
            let (mut what_if, now) = WhatIf::new(&position).unwrap();
            let [mine, safe] = [first, last].map(|&bit| now.known.frame().spot(cells[bit]));
            let share = all.iter().filter(|&mines| (mines >> first & 1, mines >> last & 1) == (1, 0)).count() as f64 / all.len() as f64;
            prop_assert!((what_if.chance(&now, &[mine], &[safe]) - share).abs() < 1e-9);
            prop_assert!((now.log_layouts.exp() / all.len() as f64 - 1.0).abs() < 1e-9);
        }
    }

    #[test]
    fn the_chance_of_two_numbers_is_their_share_of_the_layouts(layout in any_layout(7, 3)) {
        let position = Board::new(layout.clone()).position();
        let (analysis, cells, all) = (analyse(&position).unwrap(), hidden_cells(&position), all_fillings(&position));
        let safe: Vec<Pos> = cells.iter().copied().filter(|&cell| !layout.is_mine(cell)).collect();
        if let (&[first, .., last], None) = (&safe[..], analysis.safe().next()) {
            let shows_the_same = |mines: u64| {
                let other = Layout::new(position.grid(), |pos| cells.iter().position(|&cell| cell == pos).is_some_and(|bit| mines >> bit & 1 == 1));
                [first, last].iter().all(|&cell| !other.is_mine(cell) && other.number(cell) == layout.number(cell))
            };
            let share = all.iter().filter(|&&mines| shows_the_same(mines)).count() as f64 / all.len() as f64;
            let (mut what_if, now) = WhatIf::new(&position).unwrap();
            let might_show = |cell: Pos| what_if::numbers(&now.known, now.known.frame().spot(cell));
            prop_assert!([first, last].iter().all(|&cell| might_show(cell).contains(&layout.number(cell))));
            let mut after = |known, cell: Pos| what_if.after(known, now.known.frame().spot(cell), layout.number(cell)).unwrap();
            let halfway = after(&now.known, first);
            prop_assert!(((after(&halfway.known, last).log_layouts - now.log_layouts).exp() - share).abs() < 1e-9);
        }
    }
}

#[test]
fn the_best_cell_is_found_where_it_is_not_the_safest() {
    // In each, exhaustive search finds one best cell, which wins so many layouts.
    let pinned = [
        (position(4, &["1...", "....", "...."]), Pos::new(2, 2), 70),
        (position(4, &["....", ".3..", "...1"]), Pos::new(3, 1), 23),
        (position(6, &["....", ".4..", ".2.."]), Pos::new(3, 0), 10),
        (position(5, &["....", "....", ".12."]), Pos::new(1, 1), 13),
    ];
    for (position, best, wins) in pinned {
        let analysis = analyse(&position).unwrap();
        assert_eq!(
            (
                choice(&position).cell,
                wins_after(&Exhaustive::of(&position), best)
            ),
            (best, wins)
        );
        assert!(analysis.odds(best) > analysis.odds(analysis.safest().unwrap()));
    }
}

#[test]
fn a_fifty_fifty_that_nothing_can_resolve_is_taken_before_safer_cells() {
    // Below the two cells in the corner lie two certain mines, so no number can tell them apart.
    let mut rows = vec!["............"; 9];
    rows[..4].copy_from_slice(&[
        ".11.........",
        ".33.........",
        "..3.........",
        "............",
    ]);
    let position = position(22, &rows);
    let (analysis, choice) = (analyse(&position).unwrap(), choice(&position));
    assert!(
        analysis
            .odds(analysis.safest().unwrap())
            .is_some_and(|odds| odds > 0.0 && odds < 0.2)
    );
    assert_eq!(
        (choice.reason, choice.cell),
        (Reason::Unavoidable, Pos::new(0, 0))
    );
}

#[test]
fn the_first_guesses_on_hard_are_in_the_corners() {
    let grid = crate::board::Grid::new(30, 16).unwrap();
    let corners = [(0, 0), (29, 0), (0, 15), (29, 15)].map(|(x, y)| Pos::new(x, y));
    for dug in 1..=2 {
        let position = Position::new(grid, 99, |pos| corners[..dug].contains(&pos).then_some(1));
        assert!(corners[dug..].contains(&choice(&position).cell));
    }
}
