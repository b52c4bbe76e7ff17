//! The report on a game: its figures, its pace, where its time went and what to work on.

use std::sync::Arc;

use ratatui_core::layout::{Constraint, Layout, Rect, Size};

use super::report_summary::{Summary, TIME_TABLE_WIDTH};
use crate::board::Move;
use crate::coach::{Moment, Review};
use crate::formats::Replay;
use crate::game::job::{Job, Worker};
use crate::game::screens::{Context, DrillScreen, Nav, ReplayScreen, Screen, View};
use crate::input::{Action, Direction};
use crate::ui::words::{count, or_dash};
use crate::ui::{Canvas, Item, KeyHint, List, Note, below, centred, key};
use crate::wording::report_text::{moment_text, report_figures, result_text};

/// From this size on, one page has it all.
const ROOMY: Size = Size::new(80, 24);

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Overview,
    TipsAndTime,
    Figures,
    Tips,
    Moments,
    Time,
    Pace,
}

const ROOMY_PAGES: &[Page] = &[Page::Overview, Page::TipsAndTime];
const SMALL_PAGES: &[Page] = &[
    Page::Figures,
    Page::Tips,
    Page::Moments,
    Page::Time,
    Page::Pace,
];

pub struct Report {
    replay: Arc<Replay>,
    summary: Job<Summary>,
    par: Job<Vec<Move>>,
    /// How many pages on from the first, going round.
    turns: isize,
    /// The moments, and then par.
    list: List,
    /// Whether the page that was last drawn has the list.
    shows_list: std::cell::Cell<bool>,
}

impl Report {
    pub fn of(replay: Arc<Replay>, _: &Context) -> Screen {
        let (game, layout) = (replay.clone(), replay.record.layout.clone());
        let (mut worker, grid) = (Worker::default(), layout.grid());
        let summary = worker.start(move || {
            let review = Arc::new(Review::of(&game.record, game.ms));
            Summary::of(review)
        });
        let par = worker.start(move || layout.par());
        Screen::Report(Self {
            replay,
            summary: summary.awaited_if_small(grid),
            par: par.awaited_if_small(grid),
            turns: 0,
            list: List::default(),
            shows_list: true.into(),
        })
    }

    fn choose(&self, summary: &Summary, cx: &Context) -> Nav {
        match (summary.moments.get(self.list.selected), self.par.answer()) {
            (Some(moment), _) => Nav::open(ReplayScreen::at_move(
                self.replay.clone(),
                summary.review.clone(),
                moment.number,
            )),
            (None, Some(par)) => Nav::open(ReplayScreen::of_par(&self.replay, par, cx)),
            (None, None) => Nav::Stay,
        }
    }

    fn figures(&self, review: &Review, canvas: &Canvas<'_>) -> [Note; 2] {
        let par = self.par.answer().map(Vec::len);
        report_figures(review, par).map(|figures| Note::figures(figures, canvas.theme))
    }

    fn draw_overview(&self, canvas: &mut Canvas<'_>, summary: &Summary, area: Rect) {
        let area = below(
            canvas.notes(&self.figures(&summary.review, canvas), area),
            1,
        );
        let is_tall = area.height > 18;
        let tips = summary.tip_notes(canvas, if is_tall { 3 } else { 2 });
        let tip_rows = Note::all_lines(&tips, area.width.min(ROOMY.width - 2)).len() as u16;
        let [charts, advice, list] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(tip_rows),
            Constraint::Length(summary.moments.len() as u16 + 1 + u16::from(is_tall)),
        ])
        .spacing(1)
        .areas(area);
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(TIME_TABLE_WIDTH)])
                .spacing(3)
                .areas(charts);
        summary.draw_pace(canvas, left);
        summary.draw_time_spent(canvas, right);
        canvas.notes(&tips, advice);
        self.draw_moments(canvas, summary, list, is_tall);
    }

    fn draw_moments(
        &self,
        canvas: &mut Canvas<'_>,
        summary: &Summary,
        mut area: Rect,
        has_heading: bool,
    ) {
        if has_heading {
            area = canvas.notes(&[Note::styled("What cost most", canvas.theme.strong)], area);
        }
        let moment = |&moment: &Moment| moment_text(&summary.review, moment);
        let par = or_dash(self.par.answer(), |par| {
            count(par.len() as u64, "click", "clicks")
        });
        let mut texts: Vec<String> = summary.moments.iter().map(moment).collect();
        texts.push(format!("Watch par: {par}"));
        let items: Vec<Item> = texts.iter().map(Item::new).collect();
        let height = area.height.min(items.len() as u16);
        self.list.draw(canvas, &items, Rect { height, ..area });
        // A line that is cut is given whole below the list.
        if let Some(text) = texts
            .get(self.list.selected)
            .filter(|_| List::width(&items) > area.width)
        {
            canvas.notes(&[Note::plain(text)], below(area, height + 1));
        }
    }
}

impl View for Report {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.summary.answer()) {
            (Action::Back | Action::Report, _) => return Nav::Back,
            (Action::Next | Action::Step(Direction::Right), _) => self.turns += 1,
            (Action::Previous | Action::Step(Direction::Left), _) => self.turns -= 1,
            (Action::Dig, _) if !self.shows_list.get() => self.turns += 1,
            (Action::Dig, Some(summary)) => return self.choose(summary, cx),
            (Action::Practise, Some(summary)) => {
                let topic = summary.topic_to_drill();
                return topic.map_or(Nav::Stay, |topic| DrillScreen::open(topic, cx));
            }
            (_, Some(summary)) => self.list.travel(action, summary.moments.len() + 1),
            (_, None) => {}
        }
        Nav::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.summary.poll(cx);
        self.par.poll(cx);
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let Some(summary) = self.summary.answer() else {
            let area = canvas.page("Report", Size::new(24, 1), &[KeyHint::BACK]);
            let text = match self.summary.is_running() {
                true => "Reviewing...",
                false => "The review failed.",
            };
            canvas.notes(&[Note::styled(text, canvas.theme.dim)], area);
            return;
        };
        let (window, largest) = (canvas.area(), canvas.largest_page());
        let is_roomy = window.width >= ROOMY.width && window.height >= ROOMY.height;
        let pages = if is_roomy { ROOMY_PAGES } else { SMALL_PAGES };
        let index = self.turns.rem_euclid(pages.len() as isize) as usize;
        self.shows_list
            .set(matches!(pages[index], Page::Overview | Page::Moments));
        let mut keys = vec![key(Action::Next, "more")];
        if self.shows_list.get() {
            keys.extend([key(Action::Dig, "watch"), KeyHint::SELECT]);
        }
        keys.extend(
            summary
                .topic_to_drill()
                .map(|_| key(Action::Practise, "drill")),
        );
        keys.push(KeyHint::BACK);
        let result = result_text(self.replay.record.layout.size(), &summary.review);
        let heading = if is_roomy {
            format!("Report: {result}")
        } else {
            format!("Report {}/{}", index + 1, pages.len())
        };
        let wanted = Size::new(largest.width.clamp(78, 100), largest.height.clamp(18, 26));
        let area = canvas.page(&heading, wanted, &keys);
        match pages[index] {
            Page::Overview => self.draw_overview(canvas, summary, area),
            Page::Figures => {
                let area = canvas.notes(&[Note::plain(result)], area);
                canvas.notes(&self.figures(&summary.review, canvas), area);
            }
            Page::Tips => {
                canvas.notes(&summary.tip_notes(canvas, usize::MAX), area);
            }
            Page::Moments => self.draw_moments(canvas, summary, area, true),
            Page::Time => summary.draw_time_spent(canvas, centred(area, 56, area.height)),
            Page::TipsAndTime => {
                let tips = summary.tip_notes(canvas, usize::MAX);
                let area = below(canvas.notes(&tips, area), 1);
                summary.draw_time_spent(canvas, centred(area, 56, area.height));
            }
            Page::Pace => summary.draw_pace(canvas, area),
        }
    }
}
