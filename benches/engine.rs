//! `cargo bench`: the engine on its own.

mod common;

use divan::Bencher;
use minesweeper::board::Mode;
use minesweeper::placer::{check, grade};
use minesweeper::solver::analyse;

const PRESETS: [&str; 4] = ["9x9/10", "16x16/40", "30x16/99", "30x20/130"];
/// Each has four times the cells of the last.
const HUGE: [&str; 3] = ["250x250/12500", "500x500/50000", "1000x1000/200000"];

fn main() {
    divan::main();
}

#[divan::bench(args = ["9x9/10", "16x16/40", "30x16/99", "30x20/130", "30x16/170", "30x16/240", "100x100/2000"], min_time = 0.5)]
fn deal(bencher: Bencher, size: &str) {
    let mut placer = common::placer(size, Mode::NoGuess);
    bencher.bench_local(|| placer.deal());
}

#[divan::bench(args = HUGE, sample_count = 5)]
fn deal_huge(size: &str) -> minesweeper::board::Layout {
    common::placer(size, Mode::NoGuess).deal()
}

#[divan::bench(args = PRESETS, min_time = 0.5)]
fn deal_gentle(bencher: Bencher, size: &str) {
    deal_level(bencher, size, Mode::Gentle);
}

#[divan::bench(args = PRESETS, min_time = 0.5)]
fn deal_tricky(bencher: Bencher, size: &str) {
    deal_level(bencher, size, Mode::Tricky);
}

#[divan::bench(args = PRESETS, min_time = 0.5)]
fn deal_fiendish(bencher: Bencher, size: &str) {
    deal_level(bencher, size, Mode::Fiendish);
}

fn deal_level(bencher: Bencher, size: &str, level: Mode) {
    let mut placer = common::placer(size, level);
    bencher.bench_local(|| placer.deal());
}

#[divan::bench(min_time = 0.5)]
fn grade_hard(bencher: Bencher) {
    let mut placer = common::placer("hard", Mode::NoGuess);
    bencher
        .with_inputs(|| placer.deal())
        .bench_local_refs(|layout| grade(layout));
}

#[divan::bench(args = HUGE, sample_count = 5)]
fn grade_huge(bencher: Bencher, size: &str) {
    let layout = common::placer(size, Mode::NoGuess).deal();
    bencher.bench_local(|| grade(&layout));
}

#[divan::bench(min_time = 0.5)]
fn check_random_hard(bencher: Bencher) {
    let mut placer = common::placer("hard", Mode::Classic);
    bencher
        .with_inputs(|| placer.deal())
        .bench_local_refs(|layout| check(layout));
}

#[divan::bench(min_time = 0.5)]
fn odds_mid_game_hard(bencher: Bencher) {
    let positions = common::mid_games(200);
    let mut positions = positions.iter().cycle();
    bencher.bench_local(|| positions.next().map(analyse));
}
