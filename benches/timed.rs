//! This project's side of `peers.py`.
//!
//! `timed deal SIZE COUNT` only deals, and its caller takes the CPU time.
//! `timed odds COUNT` prints a line of JSON for each position, with its odds and their time.

mod common;

use std::hint::black_box;
use std::time::Instant;

use minesweeper::board::Mode;
use minesweeper::solver::analyse;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match &args[..] {
        [job, size, count] if job == "deal" => {
            let mut placer = common::placer(size, Mode::NoGuess);
            (0..count.parse().unwrap()).for_each(|_: u32| drop(black_box(placer.deal())));
        }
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
