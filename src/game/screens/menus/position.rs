//! A position from outside, with its odds and its hint. Its mines are not known, so it cannot be played.

use rustc_hash::FxHashMap;

use crate::board::{Board, Layout, Pos, Position};
use crate::coach::{Goal, Naming, Step, explain};
use crate::game::board_view::{Cursor, MOVING, odds_map};
use crate::game::job::Job;
use crate::game::screens::{Context, Controls, Nav, View};
use crate::input::{Action, Gesture, STEPS, key, keys};
use crate::solver::{Analysis, Contradiction, analyse, choose};
use crate::ui::words::a_chance;
use crate::ui::{BoardPage, Canvas, Highlight, Note, Status, Symbol, Target, Tile};

struct Solution {
    analysis: Analysis,
    steps: Vec<Step>,
    best: Option<Pos>,
}

pub struct PositionScreen {
    position: Position,
    /// An empty board of the same size, for the cursor to move on.
    blank: Board,
    cursor: Cursor,
    solution: Job<Result<Solution, Contradiction>>,
    /// The step of the hint that is shown, or `None` while the odds are read out.
    step: Option<usize>,
}

impl PositionScreen {
    pub fn new(position: Position) -> Self {
        let (grid, copy) = (position.grid(), position.clone());
        let solution = Job::start(move || {
            let analysis = analyse(&copy)?;
            Ok(Solution {
                steps: explain(&copy, &analysis, &[], Goal::SafeNear(None)),
                best: choose(&copy, &analysis).map(|best| best.cell),
                analysis,
            })
        });
        let blank = Board::new(Layout::new(grid, |_| false));
        Self {
            cursor: Cursor::at(grid.centre(), &blank),
            blank,
            position,
            solution: solution.awaited_if_small(grid),
            step: Some(0),
        }
    }

    fn solved(&self) -> Option<&Solution> {
        self.solution.answer()?.as_ref().ok()
    }

    /// The words of the hint, and the marks on the cells that they speak of.
    fn hint(
        &self,
        solution: &Solution,
        nth: usize,
        canvas: &Canvas<'_>,
    ) -> (String, FxHashMap<Pos, Tile>) {
        let Some(step) = solution.steps.get(nth) else {
            let odds = solution.best.and_then(|best| solution.analysis.odds(best));
            let text = match odds {
                Some(0.0) => {
                    "The cell marked ? is safe, but the proof is too tangled to spell out."
                        .to_owned()
                }
                Some(odds) => format!(
                    "Nothing is certain. The best guess is marked ?, with {} of a mine.",
                    a_chance(odds)
                ),
                None => "Every hidden cell is a mine.".to_owned(),
            };
            return (
                text,
                solution
                    .best
                    .map(|best| (best, Tile::of(Symbol::Candidate)))
                    .into_iter()
                    .collect(),
            );
        };
        let letters = Vec::from_iter(
            step.numbers()
                .zip(('a'..='z').chain(std::iter::repeat('+'))),
        );
        let clue = |&(pos, letter): &(Pos, char)| {
            let mark = if letters.len() > 1 { letter } else { ' ' };
            (
                pos,
                Tile {
                    mark,
                    ..Tile::of(Symbol::Clue(self.position.number(pos).unwrap_or(0)))
                },
            )
        };
        let signs = (canvas.glyphs.safe, canvas.glyphs.certain_mine);
        let sentence = step.sentence(Naming::Letters(&letters), signs);
        let text = match solution.steps.len() {
            1 => sentence,
            steps => format!("Step {} of {steps}: {sentence}", nth + 1),
        };
        (text, letters.iter().map(clue).collect())
    }
}

impl View for PositionScreen {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            keys(
                STEPS,
                "read the odds",
                "Move one cell, and show its chance of a mine",
            ),
            MOVING[1],
            MOVING[2],
            key(Action::Hint, "hint", "Show the next step of the hint"),
            key(Action::Next, "", "Show the next step of the hint"),
            key(
                Action::Odds,
                "",
                "Show the selected cell's chance of a mine",
            ),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let steps = self
            .solved()
            .map_or(1, |solution| solution.steps.len().max(1));
        match action {
            Action::Hint | Action::Next => {
                self.step = Some(self.step.map_or(0, |step| (step + 1) % steps))
            }
            _ if action.is_movement() || action == Action::Odds => {
                self.cursor.travel(action, &self.blank, cx.settings().wrap);
                self.step = None;
            }
            _ => {}
        }
        Nav::Stay
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        _: &mut Context,
    ) -> Option<Action> {
        match (gesture, target) {
            (Gesture::Scroll(direction), _) => self.cursor.scroll(direction, &self.blank),
            (Gesture::Aim, Some(Target::Cell(pos))) => self.cursor.point_at(pos),
            _ => return None,
        }
        self.step = None;
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let (theme, mut marks) = (canvas.theme, FxHashMap::default());
        let notes = match (self.solution.answer_or("Thinking..."), self.step) {
            (Err(text), _) => vec![Note::styled(text, theme.dim)],
            (Ok(Err(error)), _) => vec![Note::styled(format!("Not solved: {error}."), theme.bad)],
            (Ok(Ok(solution)), None) => {
                odds_map::notes(canvas.look, &solution.analysis, self.cursor.pos).into()
            }
            (Ok(Ok(solution)), Some(nth)) => {
                let text;
                (text, marks) = self.hint(solution, nth, canvas);
                vec![Note::plain(text)]
            }
        };
        let page = BoardPage {
            status: Status {
                title: "A position".to_owned(),
                mines_left: self.position.mine_count().into(),
                ..Status::default()
            },
            grid: self.position.grid(),
            viewport: &self.cursor.viewport,
            focus: marks
                .keys()
                .min_by_key(|pos| (pos.y, pos.x))
                .copied()
                .unwrap_or(self.cursor.pos),
            notes,
            asides: Vec::new(),
            may_cover: false,
            spoken_of: Vec::new(),
            footnote: None,
            button: None,
        };
        page.draw(canvas, |pos| {
            let chance = self
                .solved()
                .and_then(|solution| solution.analysis.chance(pos));
            let symbol = self
                .position
                .number(pos)
                .map(Symbol::Number)
                .or(chance.map(|chance| {
                    let mut around = self.position.grid().neighbours(pos);
                    odds_map::symbol(
                        chance,
                        around.any(|near| self.position.number(near).is_some()),
                    )
                }));
            let tile = marks
                .get(&pos)
                .copied()
                .unwrap_or(Tile::of(symbol.unwrap_or(Symbol::Hidden)));
            tile.lit(if pos == self.cursor.pos && self.step.is_none() {
                Highlight::Selected
            } else {
                Highlight::Plain
            })
        });
    }
}
