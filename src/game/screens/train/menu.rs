//! The map of the path, and below it the other ways to train.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::Span;

use super::path_step::step_title;
use super::rated::{A_DAYS_SET, Rated, due_mistakes, rating_history};
use super::rush::Rush;
use super::{BackgroundAnalysis, Drills, OnThePath, PuzzleScreen, Watch};
use crate::coach::{Chapter, PATH};
use crate::game::screens::{Context, Controls, Nav, Screen, View};
use crate::input::{Action, Command, Direction, Gesture, LEFT_AND_RIGHT, NEXT_AND_PREVIOUS, keys};
use crate::store::Table;
use crate::ui::{Canvas, Item, List, Note, Scrollable, Target, below};
use crate::wording::score_text;

#[derive(Clone, Copy)]
enum Other {
    Puzzles,
    Rush,
    Drills,
    Watch,
}

const OTHERS: [Other; 4] = [Other::Puzzles, Other::Rush, Other::Drills, Other::Watch];
/// The other entries stay in view below the chapters if the page has this many rows.
const ROWS_FOR_BOTH: u16 = 14;
/// Each step's mark takes two columns, and a chapter has at most eight.
const MARKS_WIDTH: u16 = 16;

pub struct Train {
    analysis: BackgroundAnalysis,
    /// The chapters come first in it, and then the other entries.
    list: List,
    /// The place of the selected step, if it is in the selected chapter.
    step: usize,
    /// The step that was next at the last tick. The selection follows it.
    next: Option<usize>,
}

/// What the main menu says beside Train.
pub fn next_on_the_path(cx: &Context) -> String {
    match cx.snapshot().next_step() {
        Some(0) if cx.snapshot().game_count == 0 => "new to the game? start here".to_owned(),
        Some(next) => format!("next: {}", PATH.steps[next].chapter().title.to_lowercase()),
        None => "puzzles and Rush".to_owned(),
    }
}

impl Train {
    pub fn new(cx: &mut Context) -> Self {
        let list = List::at(PATH.chapters.len());
        let mut train = Self {
            analysis: BackgroundAnalysis::new(cx),
            list,
            step: 0,
            next: None,
        };
        train.tick(cx);
        train
    }

    fn other(&self) -> Option<Other> {
        OTHERS
            .get(self.list.selected.checked_sub(PATH.chapters.len())?)
            .copied()
    }

    /// Until the player picks one, it is the selected chapter's first step that is not done.
    fn selected_step(&self, cx: &Context) -> Option<usize> {
        let steps = &PATH.chapters.get(self.list.selected)?.steps;
        let to_do = || {
            steps
                .clone()
                .find(|&step| !cx.snapshot().is_done(&PATH.steps[step]))
        };
        Some(self.step)
            .filter(|step| steps.contains(step))
            .or_else(to_do)
            .or(Some(steps.start))
    }

    fn item(&self, other: Other, cx: &Context) -> Item {
        let (snapshot, today) = (cx.snapshot(), cx.today());
        match other {
            Other::Puzzles => {
                let (day, streak) = (
                    snapshot.progress.practice(today),
                    snapshot.progress.practice_streak(today),
                );
                let due = due_mistakes(cx).len();
                let facts = [
                    Some(format!("rating {}", snapshot.rating().points())),
                    self.analysis
                        .is_running()
                        .then(|| "reviewing...".to_owned()),
                    (due > 0).then(|| format!("{due} due")),
                    (day.tried > 0).then(|| {
                        format!(
                            "{}/{A_DAYS_SET} today",
                            if day.is_done { A_DAYS_SET } else { day.tried }
                        )
                    }),
                    (streak > 0).then(|| format!("streak {streak}")),
                ];
                Item::new("Puzzles").detail(Vec::from_iter(facts.into_iter().flatten()).join(", "))
            }
            Other::Rush => {
                let best = snapshot.scores.table(Table::Rush).first();
                Item::new("Rush").detail(
                    best.map(|it| format!("best {}", score_text(it.value)))
                        .unwrap_or_default(),
                )
            }
            Other::Drills => Item::new("Drills"),
            Other::Watch => Item::new("Watch it play"),
        }
    }

    fn note(&self, canvas: &Canvas<'_>, cx: &Context) -> String {
        match (self.selected_step(cx), self.other()) {
            (Some(place), _) => {
                let (step, glyphs) = (&PATH.steps[place], canvas.glyphs);
                let state = match cx.snapshot().step_state(step) {
                    state
                        if state
                            .unfinished
                            .as_ref()
                            .is_some_and(|it| !it.moves.is_empty()) =>
                    {
                        "is half done"
                    }
                    _ if cx.snapshot().is_done(step) => "is done",
                    _ if Some(place) == self.next => "is next",
                    _ => "is not done yet",
                };
                let (done, perfect) = (glyphs.safe, glyphs.perfect);
                format!(
                    "{} {state}. ({done} done, {perfect} done with no miss or hint)",
                    step_title(place)
                )
            }
            (_, Some(Other::Puzzles)) => rating_history(cx).unwrap_or_else(|| {
                "Endless puzzles at your level, and your own mistakes. Ten make a day's set."
                    .to_owned()
            }),
            (_, Some(Other::Rush)) => {
                "Harder and harder puzzles, for three minutes or three misses.".to_owned()
            }
            (_, Some(Other::Drills)) => {
                "One technique or pattern at a time, against the clock.".to_owned()
            }
            _ => {
                "The auto-player on classic Hard boards, with its reason for each move.".to_owned()
            }
        }
    }

    /// Draws a mark for each step at the end of the chapter's `row`.
    fn draw_marks(&self, chapter: &Chapter, row: Rect, canvas: &mut Canvas<'_>, cx: &Context) {
        let (theme, glyphs) = (canvas.theme, canvas.glyphs);
        let gap = if row.width >= 3 * MARKS_WIDTH { 2 } else { 1 };
        let selected = self.selected_step(cx);
        for (nth, place) in (0..).zip(chapter.steps.clone()) {
            let step = &PATH.steps[place];
            let (glyph, style) = match () {
                _ if cx.snapshot().step_state(step).is_perfect => (glyphs.perfect, theme.good),
                _ if cx.snapshot().is_done(step) => (glyphs.safe, theme.good),
                _ if Some(place) == self.next => (glyphs.arrow(Direction::Right), theme.invitation),
                _ => (glyphs.empty, theme.dim),
            };
            let style = if Some(place) == selected {
                theme.cursor
            } else {
                theme.base.patch(style)
            };
            let area = Rect {
                x: row.right() - 1 - gap * (MARKS_WIDTH / 2 - nth),
                width: 1,
                ..row
            };
            canvas.render(Span::styled(glyph.to_string(), style), area);
            canvas.target(area, Target::Tab(place));
        }
    }
}

impl View for Train {
    fn controls(&self, _: &Context) -> Controls {
        let is_on_the_path = self.other().is_none();
        let jump = if is_on_the_path {
            "puzzles"
        } else {
            "the path"
        };
        Controls::untimed([
            Command::CHOOSE,
            keys(LEFT_AND_RIGHT, "step", "Select another step of the chapter").when(is_on_the_path),
            keys(
                NEXT_AND_PREVIOUS,
                jump,
                "Go between the path and the other ways to train",
            ),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.selected_step(cx), self.other()) {
            (Action::Dig, Some(step), _) => return Nav::open(OnThePath::screen(step, cx)),
            (Action::Dig, _, Some(Other::Puzzles)) => {
                return PuzzleScreen::open(Rated::new(cx), cx);
            }
            (Action::Dig, _, Some(Other::Rush)) => return PuzzleScreen::open(Rush::new(cx), cx),
            (Action::Dig, _, Some(Other::Drills)) => {
                return Nav::open(Screen::Drills(Drills::new(cx)));
            }
            (Action::Dig, ..) => {
                return Watch::new(cx)
                    .map(Screen::Watch)
                    .map_or(Nav::Stay, Nav::open);
            }
            (Action::Step(_), Some(step), _) => {
                let steps = &PATH.steps[step].chapter().steps;
                self.step = steps.start + action.cycle(step - steps.start, steps.len());
            }
            (Action::Next | Action::Previous, Some(_), _) => {
                self.list.selected = PATH.chapters.len()
            }
            (Action::Next | Action::Previous, ..) => {
                self.list.selected = PATH.steps[self.step].chapter
            }
            _ => {}
        }
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::List(
            &mut self.list,
            PATH.chapters.len() + OTHERS.len(),
        ))
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        let mut target = target;
        if let Some(Target::Tab(step)) = target {
            (self.step, target) = (step, Some(Target::Item(PATH.steps[step].chapter)));
        }
        self.scrollable(cx)?.point(gesture, target)
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.analysis.tick(cx);
        let next = cx.snapshot().next_step();
        if let Some(step) = next.filter(|_| next != self.next) {
            (self.step, self.list.selected) = (step, PATH.steps[step].chapter);
        }
        self.next = next;
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let note = Note::styled(self.note(canvas, cx), canvas.theme.dim);
        let (chapters, others) = (PATH.chapters.len(), OTHERS.len() as u16);
        let area = canvas.page(
            "Train",
            Size::new(canvas.column_width().max(62), chapters as u16 + others + 4),
        );
        let pinned = if area.height >= ROWS_FOR_BOTH {
            others + 1
        } else {
            0
        };
        let list_area = Rect {
            height: area
                .height
                .saturating_sub(pinned + 2 + u16::from(pinned > 0)),
            ..area
        };
        let item = |index: usize| match PATH.chapters.get(index) {
            Some(chapter) => Item::new(format!("{:>2}  {}", index + 1, chapter.title)),
            None => self.item(OTHERS[index - chapters], cx),
        };
        let scrolled = chapters + if pinned > 0 { 0 } else { OTHERS.len() };
        for (index, row) in self.list.rows_in_view(scrolled, list_area) {
            let marks = if index >= chapters {
                0
            } else if row.width >= 3 * MARKS_WIDTH {
                MARKS_WIDTH
            } else {
                MARKS_WIDTH / 2
            };
            self.list.draw_row(
                canvas,
                index,
                item(index),
                Rect {
                    width: row.width - marks - 1,
                    ..row
                },
            );
            PATH.chapters
                .get(index)
                .inspect(|chapter| self.draw_marks(chapter, row, canvas, cx));
        }
        let view = self
            .list
            .rows_in_view(scrolled, list_area)
            .map(|(index, _)| index);
        canvas.scroll_arrows(
            list_area,
            view.clone().min() > Some(0),
            view.max() < Some(scrolled - 1),
        );
        for (index, row) in
            (scrolled..chapters + OTHERS.len()).zip(below(area, list_area.height + 1).rows())
        {
            self.list.draw_row(canvas, index, item(index), row);
        }
        let foot = below(area, area.height.saturating_sub(2));
        canvas.text(
            &[note],
            Rect {
                x: foot.x + 1,
                width: foot.width - 1,
                ..foot
            },
        );
    }
}
