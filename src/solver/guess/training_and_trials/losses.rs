//! Measures where games go: what a guess loses against the best of its rivals, at each stage.
//!
//! `GAMES=2000 SEED=7001 cargo test --release --lib loss_by_stage -- --ignored --nocapture`
//!
//! That takes 30 CPU minutes. Its playouts guess with little care, so a choice that needs careful
//! play after it is rated low. In points for each guess, with standard errors:
//!
//! | GameStage | Guesses a game | Loses at least | Loses at most |
//! |---|---|---|---|
//! | Early | 1.86 | -0.05 ± 0.05 | 0.09 ± 0.03 |
//! | Middle | 0.61 | 0.36 ± 0.15 | 0.40 ± 0.15 |
//! | Late, and not searched | 0.04 | 0.48 ± 0.20 | 0.52 ± 0.20 |

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::super::dig::ranked;
use super::super::what_if::WhatIf;
use super::super::{Effort, Reason};
use super::playout::{Playouts, Stuck};
use super::trials::{mean_and_error, on_hard_deals};
use crate::board::{Board, Layout, Pos, Position};
use crate::placer::Random;
use crate::solver::knowledge::NoDigging;
use crate::solver::{CellState, Spot};
use crate::testing::{all_fillings, hidden_cells, position};

/// For each stage, how many guesses are studied; and for each of those, its rivals, and the
/// layouts that they are played on.
const GUESSES: usize = 40;
const RIVALS: usize = 3;
const LAYOUTS: usize = 2000;
/// The playouts are so many that they guess with less care.
const HASTY: Effort = Effort {
    endgame_layouts: 300,
    lookahead_work: 0,
    ..Effort::FULL
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum GameStage {
    /// At least 400 cells are not certain.
    Early,
    Middle,
    /// At most 10,000 layouts are left.
    Late,
}

/// Any of the layouts that fit `position`, all equally likely. Each cell beside a number is drawn
/// by its exact odds after those before it, and the mines that are left go anywhere else.
fn draw_layout(position: &Position, dice: &mut Random) -> Layout {
    let (mut what_if, mut now) = WhatIf::new(position).unwrap();
    while let Some(&cell) = now.cells.iter().find(|&&cell| !now.is_loose[cell]) {
        let is_mine = dice.random_bool(now.odds[cell].into());
        now.known.learn(cell, is_mine, &mut NoDigging);
        now = what_if.outlook(now.known).unwrap();
    }
    let left = now.known.mines_left(position.mine_count()).unwrap();
    let loose: Vec<&Spot> = now.cells.sample(dice, left as usize).collect();
    Layout::new(position.grid(), |pos| {
        let spot = now.known.frame().spot(pos);
        now.known.site(spot).status == CellState::Mine || loose.contains(&&spot)
    })
}

/// The guesses of a game that the lookahead makes. The others lose nothing.
fn guesses(first: Stuck) -> Vec<(GameStage, Board)> {
    let (mut state, mut guesses) = (Ok(first), Vec::new());
    while let Ok(stuck) = state {
        let choice = stuck.choice(Effort::FULL);
        state = stuck.after(choice.cell);
        if let Reason::Lookahead { .. } = choice.reason {
            let (_, now) = WhatIf::new(&stuck.position).unwrap();
            let stage = match now.cells.len() {
                _ if now.log_layouts.exp() <= 10_000.0 => GameStage::Late,
                400.. => GameStage::Early,
                _ => GameStage::Middle,
            };
            guesses.push((stage, stuck.board));
        }
    }
    guesses
}

/// The mean score of each of `cells`, all played on the same layouts.
fn scores(stuck: &Stuck, cells: &[Pos], layouts: usize, dice: &mut Random) -> Vec<f64> {
    let mut scores = vec![0.0; cells.len()];
    for _ in 0..layouts {
        let layout = draw_layout(&stuck.position, dice);
        let redealt = Stuck {
            board: Board::new(layout.with_starts(stuck.board.open_cells()).unwrap()),
            position: stuck.position.clone(),
            analysis: stuck.analysis.clone(),
        };
        let mut playouts = Playouts::new(HASTY);
        for (score, &cell) in scores.iter_mut().zip(cells) {
            *score += playouts.after(&redealt, cell) / layouts as f64;
        }
    }
    scores
}

/// Bounds on what the choice loses, in points. The best score is partly luck, so it is too high.
/// A cell picked on half of the layouts and scored on the rest may not be the best, so that is
/// too low.
fn loss(board: Board, seed: u64) -> (f64, f64) {
    let (stuck, dice) = (Stuck::of(board).unwrap(), &mut Random::seed_from_u64(seed));
    let (_, now) = WhatIf::new(&stuck.position).unwrap();
    let choice = stuck.choice(Effort::FULL).cell;
    let others = ranked(&now).into_iter();
    let others = others.map(|dig| now.known.frame().pos(dig.cell));
    let mut cells = vec![choice];
    cells.extend(others.filter(|&cell| cell != choice).take(RIVALS));
    let [a, b] = [(); 2].map(|_| scores(&stuck, &cells, LAYOUTS / 2, dice));
    let both = Vec::from_iter(a.iter().zip(&b).map(|(a, b)| (a + b) / 2.0));
    let lead = |picks: &[f64], scores: &[f64]| {
        let best = (0..cells.len()).max_by(|&x, &y| picks[x].total_cmp(&picks[y]));
        100.0 * (scores[best.unwrap()] - scores[0])
    };
    ((lead(&a, &b) + lead(&b, &a)) / 2.0, lead(&both, &both))
}

#[test]
#[ignore = "takes minutes"]
fn loss_by_stage() {
    let (by_game, games) = on_hard_deals(guesses);
    let mut by_stage = BTreeMap::<GameStage, Vec<Board>>::new();
    for (stage, board) in by_game.into_iter().flatten() {
        by_stage.entry(stage).or_default().push(board);
    }
    for (stage, boards) in by_stage {
        // Spread out, so that no two are from one game.
        let studied = boards.par_iter().step_by(boards.len().div_ceil(GUESSES));
        let losses = (studied.enumerate()).map(|(seed, board)| loss(board.clone(), seed as u64));
        let (least, most): (Vec<f64>, Vec<f64>) = losses.unzip();
        let [least, most] = [least, most].map(|all| mean_and_error(&all, all.len() as f64));
        let often = boards.len() as f64 / games;
        println!("{stage:?}: {often:.2} guesses a game");
        for (bound, (points, error)) in [("least", least), ("most", most)] {
            println!("  each loses at {bound} {points:+.2} points, standard error {error:.2}");
        }
        let (points, error) = least;
        assert!(
            points - 3.0 * error < 1.0,
            "plainly better cells are missed"
        );
    }
}

#[test]
fn every_layout_that_fits_is_drawn_equally_often() {
    let position = position(4, &["1????", "??2??", "?????"]);
    let (cells, all) = (hidden_cells(&position), all_fillings(&position));
    let mut counts = BTreeMap::from_iter(all.iter().map(|&mines| (mines, 0.0)));
    let mut dice = Random::seed_from_u64(0);
    for _ in 0..50 * all.len() {
        let layout = draw_layout(&position, &mut dice);
        let bits = (0..).zip(&cells);
        let mines = bits.map(|(bit, &cell)| u64::from(layout.is_mine(cell)) << bit);
        *counts.get_mut(&mines.sum()).unwrap() += 1.0;
    }
    let squares = counts.values().map(|count: &f64| (count - 50.0).powi(2));
    let (chi_squared, kinds) = (squares.sum::<f64>() / 50.0, all.len() as f64);
    assert!(
        chi_squared < kinds + 4.0 * (2.0 * kinds).sqrt(),
        "{chi_squared} for {kinds}"
    );
}
