//! The one thing that a player's early endings offer to do next.

use super::judgement::Judgement;
use crate::board::{Move, Preset};
use crate::coach::Lesson;
use crate::game::screens::{BoardScreen, Context, Difficulty, LessonScreen, Nav, Screen};
use crate::round::Round;
use crate::store::{LastChoice, Table};

/// A player with no more games than this, imported ones too, is new.
const EARLY_GAMES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Medium,
    /// The number is the lesson's place among all lessons.
    Lesson(usize),
    Daily,
}

pub fn is_early(cx: &Context) -> bool {
    cx.snapshot().game_count <= EARLY_GAMES
}

impl NextStep {
    pub fn after_a_win(round: &Round, cx: &Context) -> Option<Self> {
        let has_had_the_daily = cx
            .snapshot()
            .progress
            .daily(cx.world().daily_date())
            .is_some();
        match Table::dealt_at(round.origin) {
            Some(Table::Preset(_, Preset::Easy)) => Some(Self::Medium),
            _ => (!has_had_the_daily).then_some(Self::Daily),
        }
    }

    /// Nothing would have helped with a guess that was forced.
    pub fn after_a_loss(judgement: &Judgement) -> Option<Self> {
        let fatal = judgement.fatal?;
        let lesson = match fatal.timed.made {
            Move::Chord(_) => Lesson::index_of("flags"),
            _ => Lesson::index_for(fatal.easy_move?.1),
        };
        lesson.map(Self::Lesson)
    }

    pub fn offer(self) -> String {
        match self {
            Self::Medium => "Ready for a larger board? {accept} starts Medium.".to_owned(),
            Self::Lesson(index) => format!(
                "{{accept}} opens a short lesson on this: {}.",
                Lesson::ALL[index].field("title")
            ),
            Self::Daily => "{accept} opens today's board, the same for everyone.".to_owned(),
        }
    }

    pub fn take(self, round: &Round, cx: &mut Context) -> Nav {
        match self {
            Self::Medium => {
                let choice = LastChoice {
                    mode: round.mode().unwrap_or_default(),
                    ..cx.snapshot().last_choice
                };
                Difficulty::start(Preset::Medium.size(), choice, cx)
            }
            Self::Lesson(index) => {
                LessonScreen::new(index).map_or(Nav::Stay, |it| Nav::open(Screen::Lesson(it)))
            }
            Self::Daily => BoardScreen::daily(cx.world().daily_date(), None, cx)
                .map_or(Nav::Stay, Nav::replace),
        }
    }
}
