//! Waits for a kept game to come from the disk, which it nearly always does before the next frame.

use ratatui_core::layout::Size;

use crate::formats::Replay;
use crate::game::job::Job;
use crate::game::screens::{Context, Nav, ReplayScreen, Screen, View};
use crate::input::Action;
use crate::round::GameId;
use crate::store::{KeptGame, StoreError};
use crate::ui::{Canvas, KeyHint};

pub struct Fetching(Job<Result<Replay, StoreError>>);

impl Fetching {
    pub fn replay(id: GameId, cx: &Context) -> Nav {
        let keeper = cx.profile.keeper();
        let job = Job::start(move || keeper.replay(KeptGame::Id(id)));
        Nav::open(Screen::Fetching(Self(job.awaited_briefly())))
    }
}

impl View for Fetching {
    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::Back => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.0.poll(cx);
        match self.0.answer() {
            Some(Ok(replay)) => Nav::replace(ReplayScreen::open(replay.clone(), cx)),
            Some(Err(error)) => {
                cx.notify(format!("No replay: {error}."));
                Nav::Back
            }
            None => Nav::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let area = canvas.page("Replay", Size::new(30, 1), &[KeyHint::BACK]);
        canvas.when_read(self.0.answer(), area);
    }
}
