//! The report on a game: its board, coloured by where the time went, and what stands out.

use std::sync::Arc;

use ratatui_core::layout::{Margin, Rect, Size};
use ratatui_core::text::{Line, Span};

use super::report_parts::{SLOW_FROM, Sight, Summary};
use crate::formats::Replay;
use crate::game::job::Job;
use crate::game::screens::{
    Context, Controls, Drill, Nav, PuzzleScreen, ReplayScreen, Screen, View,
};
use crate::input::{Action, Gesture, NEXT_AND_PREVIOUS, Typing, key, keys};
use crate::store::{BoardHash, Write};
use crate::ui::{Canvas, Note, Pager, Scrollable, Symbol, Target, Tile, below, centred};
use crate::wording::report_text::result_text;

/// The columns beside the board: the least for the figures, the least for the advice too, and the most.
const FIGURES: u16 = 19;
const BESIDE: u16 = 42;
const WIDEST: u16 = 56;
/// The rows for the advice, where it goes below the board.
const BELOW: u16 = 6;

pub struct Report {
    replay: Arc<Replay>,
    summary: Job<Summary>,
    /// Among the stops.
    selected: usize,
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
            pager: Pager::default(),
        })
    }

    fn watch(&mut self, stop: usize, cx: &mut Context) -> Nav {
        let Some((summary, chosen)) = self
            .summary
            .answer()
            .and_then(|it| Some((it, it.stops.get(stop)?)))
        else {
            return Nav::Stay;
        };
        self.selected = stop;
        Nav::open(match &chosen.sight {
            &Sight::Move(number, _) => {
                ReplayScreen::at_move(self.replay.clone(), summary.review.clone(), number)
            }
            Sight::RivalsMove(number, replay, review) => {
                ReplayScreen::at_move(replay.clone(), review.clone(), *number)
            }
            Sight::Par => ReplayScreen::of_par(&self.replay, &summary.par, cx),
        })
    }

    fn page(&self, canvas: &mut Canvas<'_>, lines: Vec<Line<'_>>, area: Rect) {
        let stop = |words: &str| {
            let number = words.strip_prefix('#')?.chars().next()?.to_digit(10)?;
            Some(Target::Item(number.checked_sub(1)? as usize))
        };
        self.pager.draw_with_targets(canvas, lines, area, stop);
    }

    /// The result, and what the colours mean if there is room for that.
    fn heading(&self, summary: &Summary, canvas: &Canvas<'_>, has_board: bool) -> Line<'static> {
        let result = result_text(self.replay.record.layout.size(), &summary.review);
        let mut line = Line::from(Span::styled(result, canvas.theme.accent));
        if has_board && canvas.area().width >= 76 {
            line.push_span(Span::styled(
                "   Against your usual move:",
                canvas.theme.dim,
            ));
            for (band, times) in (0..).zip(SLOW_FROM) {
                let tile = Tile::of(Symbol::Slow(band));
                let text = format!("{}{times}x ", tile.characters(canvas.look)[0]);
                line.extend([
                    " ".into(),
                    Span::styled(
                        text,
                        canvas.theme.solid(tile.face(&canvas.theme.board, false)),
                    ),
                ]);
            }
        }
        line
    }
}

impl View for Report {
    fn controls(&self, _: &Context) -> Controls {
        let stops = self
            .summary
            .answer()
            .map_or(0, |summary| summary.stops.len());
        Controls::untimed([
            key(
                Action::Dig,
                "watch",
                "Watch the selected moment, as its digit does too",
            )
            .when(stops > 0),
            keys(NEXT_AND_PREVIOUS, "next", "Select another moment").when(stops > 1),
            key(
                Action::Practise,
                "practise",
                "Practise the pattern that a tip names",
            )
            .when(
                self.summary
                    .answer()
                    .and_then(Summary::topic_to_drill)
                    .is_some(),
            ),
            key(Action::Report, "", "Go back"),
        ])
        .typing(Typing::SpareDigits)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let stops = self
            .summary
            .answer()
            .map_or(1, |summary| summary.stops.len().max(1));

        match action {
            Action::Report => return Nav::Back,
            Action::Next => self.selected = (self.selected + 1) % stops,
            Action::Previous => self.selected = (self.selected + stops - 1) % stops,
            Action::Dig => return self.watch(self.selected, cx),
            Action::Type(digit @ '1'..='9') => {
                return self.watch(usize::from(digit as u8 - b'1'), cx);
            }
            Action::Practise => {
                let topic = self.summary.answer().and_then(Summary::topic_to_drill);
                return topic.map_or(Nav::Stay, |topic| PuzzleScreen::open(Drill::new(topic), cx));
            }
            _ => {}
        }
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
        self.selected = match (gesture, target) {
            (Gesture::Click, Some(Target::Item(stop))) => stop,
            (Gesture::Click, Some(Target::Cell(pos))) => self.summary.answer()?.stop_at(pos)?,
            _ => return self.scrollable(cx)?.point(gesture, target),
        };
        Some(Action::Dig)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let summary = match self.summary.answer_or("Reviewing...") {
            Ok(summary) => summary,
            Err(text) => {
                return canvas.text_page("Report", &[Note::styled(text, canvas.theme.dim)]);
            }
        };
        let (window, grid) = (canvas.area(), self.replay.record.layout.grid());
        canvas.footer.row = Some(window.bottom() - 1);
        let notices = canvas.notices_above(window.bottom() - 1);
        let room = Rect {
            y: 1,
            height: window.height - 2 - notices,
            ..window
        };
        let room = room.inner(Margin::new(u16::from(window.width >= 100), 0));
        let leaves = |board: Size, columns: u16, rows: u16| {
            board.width + 1 + columns <= room.width && board.height + rows <= room.height
        };
        let board = canvas
            .board_sizes(grid)
            .find(|&board| leaves(board, BESIDE, 0) || leaves(board, FIGURES, BELOW));
        let heading = self.heading(summary, canvas, board.is_some());
        let both = |canvas: &Canvas<'_>, width: u16| {
            let advice = summary.advice(self.selected, canvas, width, true);
            [
                advice,
                vec![Line::default()],
                summary.figures(canvas, width),
            ]
            .concat()
        };
        let Some(board) = board else {
            let area = centred(room, WIDEST.min(room.width), room.height);
            self.page(canvas, both(canvas, area.width - 2), area);
            canvas.centre_lines(vec![heading], window);
            return;
        };
        let is_beside = leaves(board, BESIDE, 0);
        let gap = if room.width > board.width + FIGURES + 8 {
            3
        } else {
            1
        };
        let side = (room.width - board.width - gap).min(WIDEST);
        let rows = if is_beside {
            board.height.max(32)
        } else {
            board.height + 2 * BELOW
        };
        let block = centred(room, board.width + gap + side, rows + 1);
        let block = below(block, u16::from(block.height > board.height + BELOW));
        canvas.whole_board(grid, Rect::from((block.as_position(), board)), |pos| {
            Tile::of(summary.symbol(pos))
        });
        let beside = Rect {
            x: block.right() - side,
            width: side,
            ..block
        };
        if is_beside {
            self.page(canvas, both(canvas, side - 2), beside);
        } else {
            let mut figures = summary.figures(canvas, side - u16::from(side > FIGURES));
            figures.truncate(board.height.into());
            canvas.column(figures, beside);
            let under = below(block, board.height);
            let is_roomy = under.height > BELOW + 3;
            let advice = summary.advice(self.selected, canvas, under.width - 1, is_roomy);
            self.page(canvas, advice, below(under, is_roomy.into()));
        }
        canvas.centre_lines(
            vec![heading],
            Rect {
                y: block.y.saturating_sub(2),
                ..window
            },
        );
    }
}
