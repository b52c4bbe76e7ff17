//! Measures what one way of guessing gains over another, on the same deals.
//! Both are played from the first guess at which they differ, with the luck of each dig taken out.
//!
//! `GAMES=40000 SEED=7001 cargo test --release --lib gain_of -- --ignored --nocapture`
//!
//! Looking further gains 0.252 ± 0.055 points, and the larger endgames 0.003 ± 0.009. Those are
//! searched all the same, because the answer is then exact and the hint can say so.

use rayon::prelude::*;

use super::super::{Effort, Reason};
use super::playout::{Playouts, Stuck};
use crate::board::{Board, Grid, Layout, Outcome, Pos};
use crate::coach::series_deal;
use crate::placer::FirstDig;

/// What `play` makes of each Hard deal that needs a guess, and the number of all deals.
/// The variables `GAMES` and `SEED` choose them.
pub fn on_hard_deals<T: Send>(play: impl Fn(Stuck) -> T + Sync) -> (Vec<T>, f64) {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (games, seed) = (setting("GAMES", 100_000), setting("SEED", 1));
    let play = |number| {
        let deal = series_deal("hard".parse().unwrap(), FirstDig::Safe, seed, number).unwrap();
        Stuck::of(Board::new(deal)).ok().map(&play)
    };
    let results = (0..games).into_par_iter().filter_map(play).collect();
    (results, games as f64)
}

/// What `new` scores more than `old`, from the first guess at which they differ.
fn gain(mut stuck: Stuck, old: Effort, new: Effort) -> f64 {
    loop {
        let choices = [old, new].map(|effort| stuck.choice(effort));
        if choices[0].cell != choices[1].cell {
            return Playouts::new(new).following(&stuck, choices[1])
                - Playouts::new(old).following(&stuck, choices[0]);
        }
        let is_solved = choices.map(|choice| matches!(choice.reason, Reason::Endgame { .. }));
        match stuck.after(choices[0].cell) {
            Ok(next) if is_solved != [true; 2] => stuck = next,
            _ => return 0.0,
        }
    }
}

/// The mean and its standard error, over `count` values of which all but these are 0.
pub fn mean_and_error(values: &[f64], count: f64) -> (f64, f64) {
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| value * value).sum::<f64>() / count - mean * mean;
    (mean, (variance / count).sqrt())
}

fn report_the_gain_over(name: &str, old: Effort) {
    let (gains, games) = on_hard_deals(|stuck| 100.0 * gain(stuck, old, Effort::FULL));
    let (mean, error) = mean_and_error(&gains, games);
    println!("{name}: {mean:+.3} points, standard error {error:.3}, {games} games");
    assert!(mean >= -3.0 * error, "it loses games");
}

#[test]
#[ignore = "takes minutes"]
fn gain_of_looking_further() {
    let without = Effort {
        lookahead_work: 0,
        ..Effort::FULL
    };
    report_the_gain_over("Looking past the first dig", without);
}

#[test]
#[ignore = "takes minutes"]
fn gain_of_the_larger_endgames() {
    let smaller = Effort {
        endgame_layouts: 500,
        ..Effort::FULL
    };
    report_the_gain_over("Endgames of over 500 layouts", smaller);
}

fn wins(board: Board, effort: Effort) -> bool {
    let mut state = Stuck::of(board);
    while let Ok(stuck) = &state {
        state = stuck.after(stuck.choice(effort).cell);
    }
    state.err() == Some(Outcome::Won)
}

#[test]
fn over_every_deal_of_a_small_board_the_gains_add_up_to_the_extra_wins() {
    let weak = Effort {
        endgame_layouts: 4,
        lookahead_work: 0,
        ..Effort::FULL
    };
    let grid = Grid::new(4, 3).unwrap();
    let (mut gains, mut extra_wins) = (0.0, 0.0);
    for mines in (0..1u32 << 12).filter(|mines| mines.count_ones() == 4 && mines & 1 == 0) {
        let layout = Layout::new(grid, |pos| mines >> grid.index(pos) & 1 == 1);
        let board = Board::new(layout.with_starts([Pos::new(0, 0)]).unwrap());
        let gain_over =
            |old| Stuck::of(board.clone()).map_or(0.0, |stuck| gain(stuck, old, Effort::FULL));
        assert_eq!(gain_over(Effort::FULL), 0.0);
        gains += gain_over(weak);
        extra_wins += f64::from(wins(board.clone(), Effort::FULL)) - f64::from(wins(board, weak));
    }
    assert!(extra_wins > 0.0);
    assert!((gains - extra_wins).abs() < 1e-6, "{gains} {extra_wins}");
}
