//! This project's side of `peers.py`.
//!
//! `timed deal SIZE COUNT` only deals, and its caller takes the CPU time.
//! `timed boards SIZE COUNT` prints a table row on how natural the boards are.
//! `timed odds COUNT` prints a line of JSON for each position, with its odds and their time.

mod common;

use std::hint::black_box;
use std::time::Instant;

use minesweeper::board::{Layout, Mode, Size};
use minesweeper::placer::{Fairness, check};
use minesweeper::solver::analyse;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match &args[..] {
        [job, size, count] if job == "deal" => {
            let mut placer = common::placer(size, Mode::NoGuess);
            (0..count.parse().unwrap()).for_each(|_: u32| drop(black_box(placer.deal())));
        }
        [job, size, count] if job == "boards" => describe_boards(size, count.parse().unwrap()),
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
        _ => eprintln!("benches/peers.py runs this"),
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
