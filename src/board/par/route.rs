//! Turns a set of chorded cells into clicks, going always to the nearest that can be made.

use super::super::{Board, Cell, Layout, Move, PerCell, Pos};
use super::map::{ChordMap, Kind};

/// How far to look for the nearest task. It takes in a whole preset board.
const SIGHT: i32 = 30;

/// A click that can be made now without adding to the total.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// Dig a lone cell that no chord reaches.
    DigLone,
    /// Dig a zero or a chorded cell. The rest of its group then needs no dig.
    DigGroup,
    Chord,
}

struct Route<'a> {
    board: Board,
    chorded: &'a PerCell<bool>,
    tasks: PerCell<Option<Task>>,
    /// Every cell that was given a task, for when none is in sight.
    backlog: Vec<Pos>,
    clicks: Vec<Move>,
}

/// Clicks that clear `layout` with chords on the `chorded` cells, less any that would open nothing.
pub fn clicks(layout: &Layout, map: &ChordMap, chorded: &PerCell<bool>) -> Vec<Move> {
    let grid = layout.grid();
    let tasks = PerCell::from_fn(grid, |pos| match map.kind(map.spot(pos)) {
        Kind::Zero => Some(Task::DigGroup),
        _ if chorded[pos] => Some(Task::DigGroup),
        Kind::Lone if !grid.neighbours(pos).any(|near| chorded[near]) => Some(Task::DigLone),
        _ => None,
    });
    let starts = layout.starts();
    let free_start = starts.iter().find(|&&start| tasks[start].is_some());
    let mut here = free_start.or(starts.first()).copied().unwrap_or_default();
    let mut route = Route {
        board: Board::hidden(layout.clone()),
        chorded,
        backlog: grid.cells().filter(|&pos| tasks[pos].is_some()).collect(),
        tasks,
        clicks: Vec::new(),
    };
    while let Some((pos, task)) = route.nearest_task(here).or_else(|| route.any_task()) {
        route.tasks[pos] = None;
        match task {
            Task::DigLone => route.click(Move::Dig(pos)),
            Task::DigGroup => route.dig_group(pos),
            Task::Chord => route.flag_and_chord(pos),
        }
        here = route.clicks.last().map_or(here, |click| click.pos());
    }
    route.clicks
}

impl Route<'_> {
    fn nearest_task(&self, here: Pos) -> Option<(Pos, Task)> {
        let grid = self.board.grid();
        let task_at = |(dx, dy)| {
            let pos = grid.step(here, dx, dy)?;
            Some((pos, self.tasks[pos]?))
        };
        // Squares of growing size, each from the middles of its sides to its corners.
        (0..=SIGHT).find_map(|out| {
            (0..=out).find_map(|along| {
                [
                    (out, along),
                    (along, out),
                    (-along, out),
                    (-out, along),
                    (-out, -along),
                    (-along, -out),
                    (along, -out),
                    (out, -along),
                ]
                .into_iter()
                .find_map(task_at)
            })
        })
    }

    fn any_task(&mut self) -> Option<(Pos, Task)> {
        std::iter::from_fn(|| self.backlog.pop()).find_map(|pos| Some((pos, self.tasks[pos]?)))
    }

    fn dig_group(&mut self, first: Pos) {
        let mut members = vec![first];
        while let Some(member) = members.pop() {
            for near in self.board.grid().neighbours(member) {
                if self.tasks[near] == Some(Task::DigGroup) {
                    self.tasks[near] = None;
                    members.push(near);
                }
            }
        }
        self.click(Move::Dig(first));
    }

    fn flag_and_chord(&mut self, pos: Pos) {
        let around = self.board.grid().neighbours(pos);
        let (mines, safe): (Vec<Pos>, Vec<Pos>) = around
            .filter(|&near| self.board.cell(near) == Cell::Normal)
            .partition(|&near| self.board.layout().is_mine(near));
        if safe.is_empty() {
            return;
        }
        for mine in mines {
            self.click(Move::Flag(mine));
        }
        self.click(Move::Chord(pos));
    }

    fn click(&mut self, click: Move) {
        self.clicks.push(click);
        self.board.play_and_tell(click, &mut |changed| {
            if self.chorded[changed] {
                self.tasks[changed] = Some(Task::Chord);
                self.backlog.push(changed);
            }
        });
    }
}
