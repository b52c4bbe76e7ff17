//! What the report shows, worked out once.

use std::sync::Arc;

use ratatui_core::text::{Line, Span};
use rustc_hash::FxHashMap;

use crate::board::{Board, Move, Outcome, Pos, Split};
use crate::career::{Recent, study};
use crate::coach::{Review, Subject, Timing, Tip, Topic};
use crate::formats::Replay;
use crate::round::Rival;
use crate::store::{Finished, Store};
use crate::ui::words::{count, fit, seconds, time};
use crate::ui::{Canvas, Note, Symbol};
use crate::wording::race_text::{finish_text, largest_loss_text};
use crate::wording::report_text::{
    detour_text, moment_text, report_figures, subject_text, tip_text,
};
use crate::wording::{EFFICIENCY, SPEED, timing_text};

/// A move is coloured from so many times as long as the usual one.
pub const SLOW_FROM: [u64; 3] = [2, 4, 8];
/// With fewer columns, a figure's usual value is told only by its colour.
const WIDE: u16 = 34;
const TIME: &str = "Time";

/// Something to watch, with a key of its own.
pub struct Stop {
    pub text: String,
    pub sight: Sight,
}

pub enum Sight {
    /// The move with this number, which is marked at this cell.
    Move(usize, Pos),
    /// A move of the game that was raced.
    RivalsMove(usize, Arc<Replay>, Arc<Review>),
    Par,
}

pub struct Summary {
    pub review: Arc<Review>,
    pub stops: Vec<Stop>,
    pub par: Vec<Move>,
    /// Who won, if it was a race.
    race: Option<String>,
    recent: Recent,
    times: Vec<(Subject, Timing)>,
    tips: Vec<Tip>,
    board: Board,
    slow: FxHashMap<Pos, u8>,
}

/// Where a race was lost most, in both games.
fn largest_loss_stops(own: &Replay, rival: &Rival) -> Option<[Stop; 2]> {
    let (largest_loss, replay) = (rival.largest_loss(&own.record)?, rival.replay.clone()?);
    let (review, [own_text, rival_text]) = (
        study::review(&replay),
        largest_loss_text(largest_loss, &rival.race),
    );
    Some([
        Stop {
            text: own_text,
            sight: Sight::Move(largest_loss.own.number, largest_loss.centre),
        },
        Stop {
            text: rival_text,
            sight: Sight::RivalsMove(largest_loss.rival.number, replay, review.into()),
        },
    ])
}

impl Summary {
    pub fn of(replay: &Replay, store: &Store) -> Self {
        let alike = Finished::imported(replay);
        // A game that is not kept may be anyone's, so it is held against no other.
        let kept = store
            .read(|database| database.same_as(&alike, replay))
            .ok()
            .flatten();
        let recent = kept
            .as_ref()
            .map(|game| Recent::before(game, store))
            .unwrap_or_default();
        let review = study::review(replay).with_step_ms(recent.step_ms);
        let par = if review.is_by_a_flagger {
            replay.record.layout.par()
        } else {
            Vec::new()
        };
        let rival = kept.and_then(|game| store.read(|database| database.rival(game.id)).ok()?);
        let board = replay.record.final_board();
        let race = rival.as_ref().map(|rival| {
            let end = Split {
                ms: replay.ms,
                dug: board.dug_cells(),
            };
            finish_text(
                rival.finish(end, review.outcome == Some(Outcome::Won)),
                &rival.race,
            )
            .0
        });
        let mut stops = Vec::from_iter(
            rival
                .and_then(|it| largest_loss_stops(replay, &it))
                .into_iter()
                .flatten(),
        );
        stops.extend(review.costliest_moments().into_iter().map(|moment| Stop {
            text: moment_text(&review, moment),
            sight: Sight::Move(moment.number, review.moves[moment.number].timed.made.pos()),
        }));
        stops.extend(review.detour(&par).map(|detour| Stop {
            text: detour_text(detour),
            sight: Sight::Move(detour.number, detour.centre),
        }));
        stops.extend((!par.is_empty()).then(|| Stop {
            text: format!("Par: {}", count(par.len() as u64, "click", "clicks")),
            sight: Sight::Par,
        }));
        let (usual_ms, mut slow) = (review.usual_move_ms().max(1), FxHashMap::default());
        for finding in review.moves.iter().filter(|finding| finding.has_effect()) {
            let bands = SLOW_FROM.partition_point(|&times| times * usual_ms <= finding.took_ms());
            if let Some(band) = (bands as u8).checked_sub(1) {
                let slowest = slow.entry(finding.timed.made.pos()).or_insert(band);
                *slowest = band.max(*slowest);
            }
        }
        Self {
            stops,
            par,
            times: review.time_table(),
            tips: review.tips(recent.usual.as_ref()),
            recent,
            board,
            race,
            slow,
            review: Arc::new(review),
        }
    }

    pub fn stop_at(&self, pos: Pos) -> Option<usize> {
        self.stops
            .iter()
            .position(|stop| matches!(stop.sight, Sight::Move(_, own) if own == pos))
    }

    /// All that is neither slow nor marked is quiet.
    pub fn symbol(&self, pos: Pos) -> Symbol {
        match (
            self.stop_at(pos),
            self.slow.get(&pos),
            Symbol::at(pos, &self.board),
        ) {
            (Some(stop), ..) => Symbol::Moment(stop as u8 + 1),
            (_, Some(&band), _) => Symbol::Slow(band),
            (.., Symbol::Number(number @ 1..)) => Symbol::Finished(number),
            (.., Symbol::FoundMine | Symbol::Flag | Symbol::Mine) => Symbol::Hidden,
            (.., symbol) => symbol,
        }
    }

    pub fn topic_to_drill(&self) -> Option<Topic> {
        self.tips.iter().find_map(|tip| tip.topic())
    }

    /// The tips, and then the stops.
    pub fn advice(
        &self,
        selected: usize,
        canvas: &Canvas<'_>,
        width: u16,
        is_roomy: bool,
    ) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        let note = |&tip: &Tip| {
            Note::styled(
                tip_text(tip),
                if tip.is_praise() {
                    theme.good
                } else {
                    theme.notice
                },
            )
        };
        let race = self
            .race
            .iter()
            .map(|text| Note::styled(text, theme.strong));
        let mut lines = Note::all_lines(
            &Vec::from_iter(race.chain(self.tips.iter().map(note))),
            width,
        );
        lines.extend((is_roomy && !lines.is_empty()).then(Line::default));
        let field = |(index, stop): (usize, &Stop)| {
            let style = if index == selected {
                theme.cursor
            } else {
                theme.base
            };
            Span::styled(format!("#{} {}", index + 1, stop.text), style)
        };
        let fields = Vec::from_iter(self.stops.iter().enumerate().map(field));
        for some in fields.chunks(if is_roomy { 1 } else { usize::MAX }) {
            lines.extend(Note::Fields(some.to_vec()).lines(width));
        }
        lines
    }

    /// The figures against the usual ones, and then where the time went.
    pub fn figures(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Line<'static>> {
        let (theme, review, is_wide) = (canvas.theme, &self.review, width >= WIDE);
        let [mut figures, clicks] = report_figures(review, self.par.len());
        // The first of them is their sum.
        figures.extend(
            clicks
                .into_iter()
                .take(if is_wide { usize::MAX } else { 1 }),
        );
        figures.insert(0, (TIME, time(review.figures.ms)));
        let row = |(label, value): (&'static str, String)| {
            let (usual, style) = match self.against_usual(label) {
                Some((usual, true)) => (usual, theme.good),
                Some((usual, false)) => (usual, theme.bad),
                None => (String::new(), theme.strong),
            };
            let value = value
                .split(',')
                .next()
                .filter(|_| !is_wide)
                .unwrap_or(&value)
                .to_owned();
            let has_room =
                !usual.is_empty() && label.len() + value.len() + usual.len() + 4 <= width.into();
            let mut line = Note::spread(
                Span::styled(label, theme.dim),
                Span::styled(value, style),
                width,
            );
            if has_room {
                let usual = if is_wide {
                    format!("usually {usual}  ")
                } else {
                    format!("({usual}) ")
                };
                line.spans[1] =
                    Span::styled(format!("{usual:>0$}", line.spans[1].width()), theme.dim);
            }
            line
        };
        let mut lines = Vec::from_iter(figures.into_iter().map(row));
        lines.push(Line::default());
        for &(subject, timing) in &self.times {
            let total = seconds(timing.ms);
            let value = if width >= 50 {
                format!("{}{total:>9}", timing_text(timing))
            } else {
                total
            };
            let label = fit(
                &subject_text(subject),
                usize::from(width).saturating_sub(value.len() + 1),
                canvas.glyphs.ellipsis,
            );
            lines.push(Note::spread(
                Span::styled(label, theme.dim),
                value.into(),
                width,
            ));
        }
        lines
    }

    /// The usual value of the figure with this label, and whether this game's is as good.
    fn against_usual(&self, label: &str) -> Option<(String, bool)> {
        let (figures, recent) = (self.review.figures, &self.recent);
        match label {
            TIME if self.review.outcome == Some(Outcome::Won) => {
                recent.ms.map(|ms| (time(ms), figures.ms <= ms))
            }
            SPEED => {
                let usual = recent.milli_speed? as f64 / 1000.0;
                Some((format!("{usual:.2}"), figures.speed()? >= usual))
            }
            EFFICIENCY => recent.efficiency.map(|usual| {
                (
                    format!("{usual}%"),
                    figures.efficiency() >= Some(usual as f64),
                )
            }),
            _ => None,
        }
    }
}
