//! A run of Breakout.

use std::time::Duration;

use ratatui_core::layout::Size;
use ratatui_core::text::Span;

use crate::arcade::breakout::{Breakout, Cheat, Level, Phase, STEP, draw, smallest};
use crate::game::screens::{
    Activity, Answer, Confirm, Context, Controls, HighScores, Nav, Screen, View,
};
use crate::input::{Action, Command, Direction, Gesture, LEFT_AND_RIGHT, Typing, key, keys};
use crate::round::GameId;
use crate::store::{ScoreValue, Table, Write};
use crate::ui::{Canvas, Note, Target};

const FRAME: Duration = Duration::from_millis(15);
/// After a stall the game goes on where it was, and does not race to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

pub struct BreakoutScreen {
    id: GameId,
    run: Breakout,
    own_levels: bool,
    cheated: bool,
    /// The moment up to which the run has been stepped.
    stepped_to: Duration,
    /// The points last entered in the table, and their rank.
    entered: (u64, Option<usize>),
    /// The points that a kill would leave in it.
    kept: u64,
}

impl BreakoutScreen {
    /// Starts a run on the player's own levels, or else on those that come with the game.
    pub fn open(levels: Option<Vec<Level>>, cx: &mut Context) -> Option<Screen> {
        let own_levels = levels.is_some();
        let run = Breakout::new(
            levels.unwrap_or_else(super::level_text::shipped),
            cx.random(),
        )?;
        Some(Screen::Breakout(Self {
            id: cx.new_id(),
            run,
            own_levels,
            cheated: false,
            stepped_to: cx.now,
            entered: (0, None),
            kept: 0,
        }))
    }

    fn is_ranked(&self) -> bool {
        !self.own_levels && !self.cheated
    }

    fn cheat(&mut self, cheat: Cheat, cx: &mut Context) {
        self.cheated = true;
        if std::mem::take(&mut self.kept) > 0 {
            cx.profile.write(Write::RemoveScore(self.id));
        }
        self.run.cheat(cheat);
    }

    fn notes(&self, canvas: &Canvas<'_>) -> Vec<Note> {
        let ending = match self.run.phase {
            Phase::Playing => return Vec::new(),
            Phase::Serving => {
                return vec![Note::styled(
                    format!("Launch the ball: {}", canvas.keymap.describe(Action::Dig)),
                    canvas.theme.dim,
                )];
            }
            Phase::Won => Span::styled("You win", canvas.theme.good),
            Phase::Lost => Span::styled("Game over", canvas.theme.bad),
        };
        let rank = self
            .entered
            .1
            .filter(|_| self.is_ranked())
            .map(|rank| format!("Rank {rank}").into());
        vec![Note::Fields([ending].into_iter().chain(rank).collect())]
    }
}

impl View for BreakoutScreen {
    fn controls(&self, _: &Context) -> Controls {
        let activity = match self.run.phase {
            Phase::Serving => Activity::Waiting,
            Phase::Playing => Activity::Running,
            Phase::Won | Phase::Lost => Activity::NoGame,
        };
        let is_over = self.run.is_over();
        let playing = [
            keys(
                LEFT_AND_RIGHT,
                "move",
                "Set the paddle going. It follows the mouse too",
            ),
            key(Action::Step(Direction::Down), "stop", "Stop the paddle"),
            key(Action::Dig, "launch", "Launch the ball"),
            key(
                Action::CheatLevel,
                "",
                "Cheat: clear the level. A cheat makes the run unranked",
            ),
            key(Action::CheatLife, "", "Cheat: add a life"),
            key(Action::CheatBall, "", "Cheat: reset the ball"),
            key(Action::CheatPower, "", "Cheat: drop a power-up"),
        ];
        let others = [
            key(Action::New, "new game", "Start a new game").in_footer(is_over),
            key(Action::Next, "scores", "Show the high scores").when(is_over),
            Command::TO_MENU.when(is_over),
        ];
        let commands = playing
            .map(|it| it.when(!is_over))
            .into_iter()
            .chain(others);
        Controls::timed(activity, commands).typing(Typing::HeldKeys)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.tick(cx);
        match action {
            Action::Back if self.run.is_over() => return Nav::Menu,
            Action::New if self.run.is_over() => return self.answer(Answer::Restart, cx),
            Action::Next if self.run.is_over() => {
                return Nav::open(Screen::HighScores(HighScores::of_side_games(cx)));
            }
            _ if self.run.is_over() => {}

            Action::New => return Nav::open(Screen::Confirm(Confirm::new(Answer::Restart))),
            Action::Step(direction) => self.run.steer(direction.delta().0),
            Action::Release(direction) if direction.delta().0 == self.run.steering() => {
                self.run.steer(0)
            }
            Action::Dig => self.run.launch(),
            Action::CheatLevel => self.cheat(Cheat::ClearLevel, cx),
            Action::CheatLife => self.cheat(Cheat::AddLife, cx),
            Action::CheatBall => self.cheat(Cheat::ResetBall, cx),
            Action::CheatPower => self.cheat(Cheat::DropPower, cx),
            _ => {}
        }
        Nav::Stay
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        if let Some(Target::Along(fraction)) = target {
            self.tick(cx);
            self.run.aim(fraction);
            return (gesture == Gesture::Click).then_some(Action::Dig);
        }
        None
    }

    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        Self::open(self.own_levels.then(|| self.run.levels.clone()), cx)
            .map_or(Nav::Stay, Nav::replace)
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.stepped_to = cx.now.saturating_sub(LONGEST_CATCH_UP).max(self.stepped_to);
        while self.stepped_to + STEP <= cx.now {
            self.stepped_to += STEP;
            self.run.step();
        }
        if self.run.is_over() {
            self.leave(cx);
        } else if self.is_ranked() && self.run.points > self.kept {
            self.kept = self.run.points;
            let score = cx.score(ScoreValue::Points(self.kept), self.id);
            cx.profile.write(Write::ScoreSoFar(Table::Breakout, score));
        }
        if self.run.is_moving() {
            cx.tick_after(FRAME);
        }
        Nav::Stay
    }

    fn smallest(&self) -> Size {
        smallest(&self.run)
    }

    fn hide(&mut self, _: &mut Context) {
        self.run.steer(0);
    }

    /// Not at a pause, since a cheat may still follow.
    fn leave(&mut self, cx: &mut Context) {
        if self.is_ranked() && self.run.points > self.entered.0 {
            self.entered = (
                self.run.points,
                cx.enter_score(
                    Table::Breakout,
                    ScoreValue::Points(self.run.points),
                    self.id,
                ),
            );
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let run = &self.run;
        let fields = [
            format!("Score {}", run.points),
            format!("Lives {}", run.lives),
            format!("Level {}/{}", run.level + 1, run.levels.len()),
        ];
        let unranked = (!self.is_ranked()).then(|| Span::styled("Unranked", canvas.theme.dim));
        let notes = self.notes(canvas);
        draw(
            canvas,
            run,
            fields.map(Span::from).into_iter().chain(unranked).collect(),
            notes,
        );
    }
}
