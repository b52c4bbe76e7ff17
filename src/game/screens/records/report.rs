//! The report on a game. Its first page points out one thing, and its second has all the figures.

use std::sync::Arc;

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::{Line, Span};

use super::ReplayScreen;
use super::parts_table::{figure_lines, part_lines};
use super::report_parts::{Remark, Sight, Summary};
use crate::board::Outcome;
use crate::career::Factors;
use crate::coach::capitalised;
use crate::formats::Replay;
use crate::game::board_view::HintView;
use crate::game::job::Job;
use crate::game::screens::{Context, Controls, Drill, Nav, PuzzleScreen, Screen, View};
use crate::input::{Action, Direction, Gesture, LEFT_AND_RIGHT, NEXT_AND_PREVIOUS, key, keys};
use crate::store::{BoardHash, Write};
use crate::ui::words::{seconds, time};
use crate::ui::{Canvas, Highlight, Note, Pager, Scrollable, Symbol, Target, Tile, below, centred};
use crate::wording::report_text::drill_offer;
use crate::wording::report_text::{headline, part_rows, report_figures, what_was_there};

/// The words have this many columns beside the board, or else go below it with up to the widest.
const BESIDE: u16 = 56;
const WIDEST: u16 = 76;
const GAP: u16 = 3;
/// With fewer rows, too little of the board would be seen.
const FEWEST_BOARD_ROWS: u16 = 7;

pub struct Report {
    replay: Arc<Replay>,
    summary: Job<Summary>,
    /// The remark that the first page shows.
    selected: usize,
    shows_figures: bool,
    pager: Pager,
}

impl Report {
    pub fn of(replay: Arc<Replay>, cx: &mut Context) -> Screen {
        cx.profile
            .write(Write::Seen(BoardHash::of(&replay.record.layout)));
        let game = replay.clone();
        let summary = cx.job_on_disk(move |store| Summary::of(&game, store));
        Screen::Report(Self {
            summary: summary.awaited_if_small(replay.record.layout.grid()),
            replay,
            selected: 0,
            shows_figures: false,
            pager: Pager::default(),
        })
    }

    fn words(
        &self,
        summary: &Summary,
        proof: Option<&HintView>,
        canvas: &Canvas<'_>,
        width: u16,
    ) -> Vec<Line<'static>> {
        let (theme, review, remark) = (
            canvas.theme,
            &summary.review,
            &summary.remarks[self.selected],
        );
        let sentence = headline(self.replay.record.layout.size(), review, summary.usual) + ".";
        let mut lines = Note::styled(sentence, theme.accent).lines(width);
        lines.extend(
            summary
                .race
                .iter()
                .flat_map(|race| Note::styled(race, theme.strong).lines(width)),
        );
        if let Some(own) =
            Factors::of(review.figures).filter(|_| review.outcome == Some(Outcome::Won))
        {
            lines.extend(part_lines(
                &part_rows(own, summary.usual.map(|it| it.factors), "usually"),
                theme,
                width,
            ));
        }
        lines.push(Line::default());
        let text = proof.map_or(remark.text.clone(), |proof| {
            format!("{} {}", remark.text, proof.text)
        });
        lines.extend(Note::plain(text).lines(width));

        let watch = match remark.sight {
            Sight::Par => "{dig} shows how.",
            _ => "{dig} watches it.",
        };
        let to_do = canvas
            .keymap
            .fill_in(&format!("{watch}{}", drill_offer(remark.drill)));
        lines.extend(Note::styled(to_do, theme.invitation).lines(width));
        lines
    }

    /// The board is beside the words if all of it fits there, and else above them, if need be in part.
    fn draw_remark(&self, summary: &Summary, canvas: &mut Canvas<'_>) {
        let Remark {
            board,
            place,
            proof,
            ..
        } = &summary.remarks[self.selected];
        let proof = proof
            .as_ref()
            .and_then(|advice| HintView::of(advice, canvas.look, board));
        let (grid, body) = (board.grid(), canvas.page_body());
        let is_beside = 2 * grid.width() + 2 + GAP + BESIDE <= body.width;
        let width = if is_beside {
            BESIDE
        } else {
            body.width.min(WIDEST)
        };
        let lines = self.words(summary, proof.as_ref(), canvas, width - 1);
        let rows = lines.len() as u16;
        let width = if is_beside {
            width
        } else {
            lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 1
        };
        let room = match is_beside {
            true => Size::new(body.width - GAP - width, body.height),
            false => Size::new(body.width, body.height.saturating_sub(rows)),
        };
        let shown = Some(canvas.board_size(grid, room))
            .filter(|_| room.height >= FEWEST_BOARD_ROWS)
            .unwrap_or_default();
        let area = canvas.page(
            "Report",
            match is_beside {
                true => Size::new(shown.width + GAP + width, shown.height.max(rows)),
                false => Size::new(shown.width.max(width), shown.height + rows),
            },
        );
        let top = Rect {
            height: shown.height.min(area.height),
            ..area
        };
        let (board_area, text_area) = match is_beside {
            true => (
                Rect {
                    width: shown.width,
                    ..top
                },
                centred(
                    Rect {
                        x: area.right() - width,
                        width,
                        ..area
                    },
                    width,
                    rows,
                ),
            ),
            false => (
                centred(top, shown.width, top.height),
                centred(below(area, top.height), width, rows),
            ),
        };
        canvas.board_around(grid, place.unwrap_or(grid.centre()), board_area, |pos| {
            let mark = proof
                .as_ref()
                .and_then(|proof| proof.marks.get(&pos).copied());
            let tile = mark.unwrap_or(Tile::of(Symbol::at(pos, board)));
            tile.lit(if Some(pos) == *place {
                Highlight::Selected
            } else {
                Highlight::Plain
            })
        });
        self.pager.draw(canvas, lines, text_area);
    }

    fn draw_figures(
        &self,
        Summary {
            review, usual, par, ..
        }: &Summary,
        canvas: &mut Canvas<'_>,
    ) {
        let (theme, size, width) = (
            canvas.theme,
            self.replay.record.layout.size(),
            canvas.page_body().width.min(WIDEST),
        );
        let mut lines = Note::styled(headline(size, review, None), theme.accent).lines(width - 1);
        lines.extend(figure_lines(
            &report_figures(size, review, par.len(), *usual),
            theme,
            width - 1,
        ));
        for (nth, (_, pause)) in review.pauses().enumerate() {
            if nth == 0 {
                lines.extend([Line::default(), Span::styled("Pauses", theme.accent).into()]);
            }
            let (at, length) = (
                time(pause.timed.ms.saturating_sub(pause.thought_ms)),
                seconds(pause.thought_ms),
            );
            let text = format!(
                "At {at:8} {length:>7}  {}",
                capitalised(what_was_there(pause))
            );
            lines.extend(Note::plain(text).lines(width - 1));
        }
        let area = canvas.page(
            "Report: figures",
            Size::new(width, lines.len().min(1000) as u16),
        );
        self.pager.draw(canvas, lines, area);
    }
}

impl View for Report {
    fn controls(&self, _: &Context) -> Controls {
        let Some(Summary { remarks, .. }) = self.summary.answer() else {
            return Controls::untimed([]);
        };
        let first_page = [
            key(
                Action::Dig,
                "watch",
                "Watch the marked move, with its proof",
            ),
            key(Action::Practise, "practise", "Practise what that move took")
                .when(remarks[self.selected].drill.is_some()),
            keys(
                NEXT_AND_PREVIOUS,
                "next tip",
                "Show the next or the previous tip",
            )
            .when(remarks.len() > 1),
        ];
        let other = [
            keys(
                LEFT_AND_RIGHT,
                if self.shows_figures {
                    "tips"
                } else {
                    "figures"
                },
                "Turn to the other page",
            ),
            key(Action::Report, "", "Go back"),
        ];
        Controls::untimed(
            first_page
                .map(|it| it.when(!self.shows_figures))
                .into_iter()
                .chain(other),
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(summary) = self.summary.answer() else {
            return Nav::Stay;
        };
        let remark = &summary.remarks[self.selected];
        match (action, &remark.sight) {
            (Action::Report, _) => return Nav::Back,
            (Action::Dig, Sight::Move(number, replay, review)) => {
                return Nav::open(ReplayScreen::at_move(
                    replay.clone(),
                    review.clone(),
                    *number,
                ));
            }
            (Action::Dig, Sight::Par) => {
                return Nav::open(ReplayScreen::of_par(&self.replay, &summary.par, cx));
            }
            (Action::Practise, _) => {
                return remark
                    .drill
                    .map_or(Nav::Stay, |topic| PuzzleScreen::open(Drill::new(topic), cx));
            }
            (Action::Next | Action::Previous, _) => {
                self.selected = action.cycle(self.selected, summary.remarks.len())
            }
            (Action::Step(Direction::Left | Direction::Right), _) => self.shows_figures ^= true,
            _ => return Nav::Stay,
        }
        self.pager = Pager::default();
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        Some(Scrollable::Text(&mut self.pager))
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        match (gesture, target) {
            (Gesture::Click, Some(Target::Cell(_))) => Some(Action::Dig),
            _ => self.scrollable(cx)?.point(gesture, target),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        match self.summary.answer_or("Reviewing...") {
            Ok(summary) if self.shows_figures => self.draw_figures(summary, canvas),
            Ok(summary) => self.draw_remark(summary, canvas),
            Err(text) => canvas.text_page("Report", &[Note::styled(text, canvas.theme.dim)]),
        }
    }
}
