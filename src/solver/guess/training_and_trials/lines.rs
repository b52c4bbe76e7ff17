//! Plays the games that the network learns from. They do not depend on the network, so the same
//! weights come out each time.

use std::iter::repeat_n;

use rand::{RngExt, SeedableRng};

use super::super::dig::{Dig, ranked};
use super::super::features::{Features, most_promising, survey};
use super::super::fifty_fifty::{Shapes, unavoidable};
use super::super::what_if::{Outlook, WhatIf};
use super::super::{Effort, Reason, endgame};
use crate::board::{Layout, Position};
use crate::coach::series_deal;
use crate::placer::{FirstDig, Random};
use crate::solver::{Budget, Digger, Frame, Spot};

const SEED: u64 = 9000;
/// Of every [`ROUND`] games, one is on each of these and the rest are on Hard. The network judges
/// badly on boards unlike all of them.
const OTHER_SIZES: &str = "easy medium evil 9x9/16 16x16/56 20x12/60 24x24/99 40x30/230 \
    16x16/80 9x9/4 16x16/16 30x16/15 30x16/45 50x50/100";
const ROUND: u64 = 40;
/// How many proven cells are dug between positions after a guess. The last repeats.
const STRIDES: [usize; 6] = [1, 1, 1, 4, 16, 28];
/// How many positions a side path has.
const SIDE_STEPS: usize = 5;
const QUICK: Effort = Effort {
    endgame_layouts: 300,
    ..Effort::FULL
};

/// Positions that follow each other, each as the features of its areas.
pub struct Line {
    /// Each position comes with the chance of surviving the step to the next.
    pub steps: Vec<(Vec<Features>, f32)>,
    pub last: Vec<Features>,
    /// The chance of winning the last, if that is known.
    pub wins: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Path {
    /// Goes on to the end of the game.
    Main,
    Side,
}

struct Player {
    layout: Layout,
    what_if: WhatIf,
    shapes: Shapes,
    dice: Random,
    lines: Vec<Line>,
}

pub fn lines_of_a_game(number: u64) -> Vec<Line> {
    let size = OTHER_SIZES.split(' ').nth((number % ROUND) as usize);
    let size = size.unwrap_or("hard").parse().unwrap();
    let layout = series_deal(size, FirstDig::Safe, SEED, number).unwrap();
    let blank = Position::new(layout.grid(), layout.mine_count(), |_| None);
    let (mut what_if, now) = WhatIf::new(&blank).unwrap();
    what_if.budget = Budget::of(usize::MAX);
    let start = now.known.frame().spot(layout.starts()[0]);
    let (shapes, dice) = (
        Shapes::new(now.known.frame()),
        Random::seed_from_u64(number),
    );
    let mut player = Player {
        layout,
        what_if,
        shapes,
        dice,
        lines: Vec::new(),
    };
    let first = player.after(&now, start);
    player.follow(first, Path::Main);
    player.lines
}

impl Player {
    /// `None` if the cell is a mine.
    fn after(&mut self, now: &Outlook, cell: Spot) -> Option<Outlook> {
        let pos = now.known.frame().pos(cell);
        let number = (!self.layout.is_mine(pos)).then(|| self.layout.number(pos))?;
        self.what_if.after(&now.known, cell, number)
    }

    /// Digs up to `most` cells, as long as the quick rules prove more than `proven`.
    fn advance(&mut self, now: Outlook, proven: &[Dig], most: usize) -> Option<Outlook> {
        let (mut known, layout) = (now.known, &self.layout);
        let mut digger = LimitedDigger {
            frame: *known.frame(),
            layout,
            left: most,
        };
        for dig in proven {
            if let Some(number) = digger.dig(dig.cell) {
                known.open(dig.cell, number);
            }
        }
        known.deduce(&mut digger).unwrap();
        self.what_if.outlook(known)
    }

    /// Plays on with the most promising digs.
    fn follow(&mut self, mut next: Option<Outlook>, path: Path) {
        let (mut steps, mut wins, mut since_guess) = (Vec::new(), None, 0);
        while let Some(now) = next.take() {
            let areas = survey(&now, &self.shapes);
            let features: Vec<Features> = areas.iter().map(|area| area.features(&now)).collect();
            let mut proven: Vec<Dig> = areas.iter().flat_map(|area| area.proven.clone()).collect();
            let goes_on = path == Path::Main || steps.len() < SIDE_STEPS;
            let mut safety = 1.0;
            if areas.is_empty() {
                wins = Some(1.0);
            } else if proven.is_empty() {
                wins = self.solved(&now);
                let has_left = path == Path::Main && self.explore(&now);
                if goes_on && !has_left && wins.is_none() {
                    let promising = most_promising(&areas).map(|dig| dig.cell);
                    let cell = unavoidable(&now.known)
                        .or(promising)
                        .or(now.safest())
                        .unwrap();
                    (safety, since_guess) = (1.0 - now.odds[cell], 0);
                    next = self.after(&now, cell);
                }
            } else if goes_on {
                proven.sort_by_key(Dig::rank);
                next = self.advance(now, &proven, STRIDES[since_guess.min(STRIDES.len() - 1)]);
                since_guess += 1;
            }
            steps.push((features, safety));
        }
        if let Some((last, _)) = steps.pop().filter(|_| !steps.is_empty() || wins.is_some()) {
            self.lines.push(Line { steps, last, wins });
        }
    }

    fn solved(&self, now: &Outlook) -> Option<f32> {
        match endgame::best(now, self.layout.mine_count(), QUICK)? {
            (_, Reason::Endgame { wins, layouts }) => Some(wins as f32 / layouts as f32),
            _ => None,
        }
    }

    /// Tries other guesses, since the lookahead has to judge what follows those too. Returns
    /// whether the game went on by one of them.
    fn explore(&mut self, now: &Outlook) -> bool {
        let mut digs = ranked(now);
        let settled = self.layout.grid().area() - now.cells.len();
        let sides = match settled {
            _ if now.log_layouts < 3.0 => 0,
            0..10 => 1,
            10..80 => 2,
            _ => 4,
        };
        let turns_off = settled < 80 && !digs.is_empty() && self.dice.random_ratio(2, 5);
        let main = turns_off.then_some((Path::Main, 6));
        for (path, among) in main.into_iter().chain(repeat_n((Path::Side, 20), sides)) {
            if !digs.is_empty() {
                let [a, b] = [(); 2].map(|_| self.dice.random_range(0..digs.len().min(among)));
                let next = self.after(now, digs.remove(a.min(b)).cell);
                self.follow(next, path);
            }
        }
        turns_off
    }
}

/// Digs no more than so many cells.
struct LimitedDigger<'a> {
    frame: Frame,
    layout: &'a Layout,
    left: usize,
}

impl Digger for LimitedDigger<'_> {
    fn dig(&mut self, spot: Spot) -> Option<u8> {
        self.left = self.left.checked_sub(1)?;
        Some(self.layout.number(self.frame.pos(spot)))
    }
}
