//! This project's side of `peers.py`.
//!
//! `timed deal SIZE COUNT` only deals, and its caller takes the CPU time.
//! `timed deal-anew SIZE COUNT` does so with a new `Placer` for each board, as a game does.
//! `timed boards SIZE COUNT` prints a table row on how natural the boards are.
//! `timed levels SIZE MODE COUNT centre|anywhere` prints a line of JSON for each board that it
//! deals, with its CPU time.
//! `timed no-luck SIZE GAMES` prints how long the digs of no-luck games take.
//! `timed odds COUNT` prints a line of JSON for each position, with its odds and their time.

mod common;

use std::hint::black_box;
use std::time::Instant;

use minesweeper::board::{Board, Layout, Mode, Move, Pos, Size};
use minesweeper::placer::{Fairness, Guess, NoLuck, Placer, check, grade};
use minesweeper::solver::analyse;

fn main() {
    let args: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    match &args[..] {
        [job, size, count] if job == "deal" => {
            let mut placer = common::placer(size, Mode::NoGuess);
            (0..count.parse().unwrap()).for_each(|_: u32| drop(black_box(placer.deal())));
        }
        [job, size, count] if job == "deal-anew" => {
            let size: Size = size.parse().unwrap();
            for seed in 0..count.parse().unwrap() {
                let placer = Placer::new(size, Mode::NoGuess, size.grid().centre(), seed);
                black_box(placer.unwrap().deal());
            }
        }
        [job, size, count] if job == "boards" => describe_boards(size, count.parse().unwrap()),
        [job, size, mode, count, starts] if job == "levels" => {
            let mode = serde_json::from_value(mode.as_str().into()).unwrap();
            let anywhere = starts == "anywhere";
            time_levels(
                size.parse().unwrap(),
                mode,
                count.parse().unwrap(),
                anywhere,
            );
        }
        [job, size, games] if job == "no-luck" => time_no_luck(size, games.parse().unwrap()),
        [job, count] if job == "odds" => {
            for position in common::mid_games(count.parse().unwrap()) {
                let began = Instant::now();
                let analysis = analyse(&position).unwrap();
                let ms = 1000.0 * began.elapsed().as_secs_f64();
                let cells: Vec<_> = position
                    .grid()
                    .cells()
                    .map(|pos| (position.number(pos), analysis.odds(pos)))
                    .collect();
                println!("{}", serde_json::json!({"ms": ms, "cells": cells}));
            }
        }
        _ => eprintln!("the top of benches/timed.rs lists its arguments"),
    }
}

/// Linux only. The kernel brings the figure up to date when the thread yields.
fn cpu_ms() -> f64 {
    std::thread::yield_now();
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    let nanoseconds: f64 = figures.split(' ').next().unwrap().parse().unwrap();
    nanoseconds / 1e6
}

fn time_levels(size: Size, mode: Mode, count: usize, anywhere: bool) {
    let cells: Vec<_> = size.grid().cells().collect();
    for seed in 0..count {
        // A prime stride visits every cell before it visits one again.
        let start = if anywhere {
            cells[seed * 7919 % cells.len()]
        } else {
            size.grid().centre()
        };
        let began = cpu_ms();
        let layout = Placer::new(size, mode, start, seed as u64).unwrap().deal();
        let ms = cpu_ms() - began;
        let reached = grade(&layout).is_some_and(|grade| grade.meets(mode));
        let bbbv = layout.metrics().bbbv;
        println!(
            "{}",
            serde_json::json!({"ms": ms, "reached": reached, "bbbv": bbbv})
        );
    }
}

fn describe_boards(size: &str, count: usize) {
    let deals = |mode| {
        let mut placer = common::placer(size, mode);
        (0..count).map(|_| placer.deal()).collect::<Vec<_>>()
    };
    let mean_bbbv = |layouts: &[Layout]| match layouts
        .iter()
        .map(|layout| f64::from(layout.metrics().bbbv))
        .sum::<f64>()
    {
        0.0 => "-".to_owned(),
        sum => format!("{:.1}", sum / layouts.len() as f64),
    };
    let (mut fair, dealt) = (deals(Mode::Classic), deals(Mode::NoGuess));
    fair.retain(|layout| check(layout) == Fairness::NoGuess);
    let mines = size.parse::<Size>().unwrap().mines();
    let eaten: u32 = dealt.iter().map(|layout| mines - layout.mine_count()).sum();
    println!(
        "| {size} | {:.1}% | {} | {} | {eaten} |",
        100.0 * fair.len() as f64 / count as f64,
        mean_bbbv(&fair),
        mean_bbbv(&dealt)
    );
}

/// The player guesses anywhere when nothing is safe, which tangles a position as no good player would.
/// Before each dig, a copy of the game also takes a guess, so that needless ones are timed too.
fn time_no_luck(size: &str, games: u64) {
    let (mut placer, mut times) = (common::placer(size, Mode::NoLuck), Vec::new());
    for seed in 0..games {
        let mut game = NoLuck::new(Board::new(placer.deal()), seed);
        while game.board().outcome().is_none() {
            let position = game.board().position();
            let analysis = analyse(&position).unwrap();
            let is_undecided =
                |&pos: &Pos| analysis.odds(pos).is_some_and(|it| 0.0 < it && it < 1.0);
            let undecided = Vec::from_iter(position.grid().cells().filter(is_undecided));
            let guess = undecided
                .get(times.len() * 7919 % undecided.len().max(1))
                .copied();
            let mut dig = |game: &mut NoLuck, cell| {
                let began = Instant::now();
                let guess = game.play(Move::Dig(cell));
                times.push((began.elapsed(), guess));
            };
            guess
                .into_iter()
                .for_each(|cell| dig(&mut game.clone(), cell));
            dig(&mut game, analysis.safe().next().or(guess).unwrap());
        }
    }
    for kind in [
        None,
        Some(Guess::Forced),
        Some(Guess::Needless),
        Some(Guess::Unclear),
    ] {
        let mut times = Vec::from_iter(times.iter().filter(|it| it.1 == kind).map(|it| it.0));
        times.sort();
        let (count, median, worst) = (times.len(), times.get(times.len() / 2), times.last());
        println!("{kind:?}: {count} digs, median {median:.2?}, worst {worst:.2?}");
    }
}
