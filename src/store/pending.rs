//! The one list of what is still to be written, and the thread that writes it.
//!
//! No key waits for the disk. A write that fails stays in the list, where it counts for this run,
//! and is tried again with the next.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use jiff::civil::Date;

use super::last_choice::Menus;
use super::{
    Finished, LastChoice, Progress, SaveChange, Saved2048, SavedGame, Score, Settings, Store,
    StoreError, Table, Training, TrainingChange,
};
use crate::board::{Layout, Mode};
use crate::formats::Replay;
use crate::placer::{Fairness, check};
use crate::round::{DailyAttempt, Fact, GameId};

pub enum Write {
    Score(Table, Score),
    Replay(GameId, Replay),
    /// With the layout, if it came from outside and nothing is known of its logic.
    History(Finished, Option<Layout>),
    Progress(Progress),
    Daily(Date, DailyAttempt),
    Training(TrainingChange),
    Game(SaveChange<SavedGame>),
    Game2048(SaveChange<Saved2048>),
    LastChoice(LastChoice),
    Settings(Box<dyn Fn(&mut Settings) + Send + Sync>),
}

impl Write {
    fn run(&self, store: &mut Store) -> Result<(), StoreError> {
        match self {
            Self::Score(table, score) => store.add_score(*table, score.clone()),
            Self::Replay(id, replay) => store.add_replay(*id, replay),
            // The line is there already if an earlier try failed only to sync it.
            Self::History(game, _) if store.has_ended(game.id) => Ok(()),
            Self::History(game, Some(layout)) if check(layout) != Fairness::NoGuess => store
                .add_to_history(&Finished {
                    mode: Mode::Classic,
                    ..*game
                }),
            Self::History(game, _) => store.add_to_history(game),
            Self::Progress(new) => store.update(|progress: &mut Progress| progress.add(new)),
            Self::Daily(date, attempt) => {
                store.update(|progress: &mut Progress| progress.add_daily(*date, *attempt))
            }
            Self::Training(change) => {
                store.update(|training: &mut Training| training.apply(change))
            }
            // Another window has finished it, and this one must not bring it back.
            Self::Game(SaveChange::Put(game))
                if !game.standing().has(Fact::Ended) && store.has_ended(game.id) =>
            {
                Ok(())
            }
            Self::Game(change) => store.change_saves(change),
            Self::Game2048(change) => store.change_saves(change),
            Self::LastChoice(choice) => store.update(|menus: &mut Menus| menus.last = *choice),
            Self::Settings(change) => store.change_settings(change),
        }
    }

    /// How the notice of its failure starts.
    fn loss(&self) -> &'static str {
        match self {
            Self::Score(..) => "Score not saved",
            Self::Replay(..) => "Replay not saved",
            Self::History(..) => "Game not added to the history",
            Self::Progress(_) | Self::Daily(..) => "Progress not saved",
            Self::Training(_) => "Training not saved",
            Self::Game(_) | Self::Game2048(_) if self.removes_save() => "Saved game not removed",
            Self::Game(_) | Self::Game2048(_) => "Game not saved",
            Self::LastChoice(_) => "Choice not remembered",
            Self::Settings(_) => "Changed for this run only",
        }
    }

    fn game(&self) -> Option<GameId> {
        match self {
            Self::Score(_, score) => Some(score.id),
            Self::Replay(id, _) => Some(*id),
            Self::History(game, _) => Some(game.id),
            Self::Daily(_, attempt) => Some(attempt.id),
            Self::Game(change) => change.id(),
            Self::Game2048(change) => change.id(),
            Self::Progress(_) | Self::Training(_) | Self::LastChoice(_) | Self::Settings(_) => None,
        }
    }

    fn is_save(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Game2048(_))
    }

    fn removes_save(&self) -> bool {
        matches!(
            self,
            Self::Game(SaveChange::Remove(_) | SaveChange::RemoveBarelyBegun)
                | Self::Game2048(SaveChange::Remove(_))
        )
    }

    /// A save goes only once its game's result is on disk, and a daily attempt is used up only
    /// once its save is.
    fn needs_earlier_writes(&self) -> bool {
        self.removes_save() || matches!(self, Self::Daily(_, DailyAttempt { result: None, .. }))
    }
}

struct Entry {
    write: Arc<Write>,
    /// The player hears of a failure once, not at every try.
    has_failed: bool,
}

/// What came of one pass over the list.
#[derive(Default)]
struct Pass {
    written: Vec<Arc<Write>>,
    failed: Vec<(Arc<Write>, StoreError)>,
    notices: Vec<String>,
}

impl Pass {
    fn over(writes: Vec<Arc<Write>>, mut store: Store) -> Self {
        let mut pass = Self::default();
        for write in &writes {
            let follows_failure = pass
                .failed
                .iter()
                .any(|(failed, _)| write.game().is_some() && failed.game() == write.game());
            if (write.needs_earlier_writes() && follows_failure)
                || pass.awaits_score(write, &writes)
            {
                continue;
            }
            match write.run(&mut store) {
                Ok(()) => pass.written.push(write.clone()),
                Err(error) => pass.failed.push((write.clone(), error)),
            }
        }
        pass.notices = store.take_notices();
        pass
    }

    /// A game that is in the history cannot be won again. So while its score is unwritten and its
    /// save is still there, its line of history waits. A newer score file will never take the score.
    fn awaits_score(&self, write: &Write, all: &[Arc<Write>]) -> bool {
        let is_its_own = |other: &Write| other.game() == write.game();
        matches!(write, Write::History(..))
            && all
                .iter()
                .any(|other| other.removes_save() && is_its_own(other))
            && self.failed.iter().any(|(other, error)| {
                matches!(**other, Write::Score(..))
                    && is_its_own(other)
                    && !matches!(error, StoreError::Newer(_))
            })
    }
}

#[derive(Default)]
pub(super) struct Pending {
    /// Oldest first.
    entries: Vec<Entry>,
    has_untried: bool,
    writer: Option<JoinHandle<Pass>>,
}

impl Pending {
    pub fn writes(&self) -> impl Iterator<Item = &Write> {
        self.entries.iter().map(|entry| &*entry.write)
    }

    pub fn push(&mut self, write: Write) {
        self.has_untried = true;
        let outdated = self.entries.iter().position(|earlier| {
            write.is_save() && earlier.write.is_save() && earlier.write.game() == write.game()
        });
        match outdated {
            // In the same place, so that what waits for this save still comes after it.
            Some(index) if !write.removes_save() => {
                self.entries[index].write = Arc::new(write);
                return;
            }
            Some(index) => {
                self.entries.remove(index);
            }
            None => {}
        }
        self.entries.push(Entry {
            write: Arc::new(write),
            has_failed: false,
        });
    }

    pub fn is_writing(&self) -> bool {
        self.writer.is_some() || self.has_untried
    }

    /// Takes in what the writer has finished, and sets it going again if there is anything new.
    pub fn flush(&mut self, store: &Store, notices: &mut Vec<String>) {
        if let Some(writer) = self.writer.take_if(|writer| writer.is_finished()) {
            self.take_in(writer.join().unwrap_or_default(), notices);
        }
        if self.writer.is_some() || !self.has_untried {
            return;
        }
        self.has_untried = false;
        let (writes, own_store) = (self.shared_writes(), store.clone());
        match thread::Builder::new().spawn(|| Pass::over(writes, own_store)) {
            Ok(writer) => self.writer = Some(writer),
            Err(_) => self.take_in(Pass::over(self.shared_writes(), store.clone()), notices),
        }
    }

    /// Waits for the writer, tries all that is left, and tells of every failure.
    pub fn finish(&mut self, store: &Store, notices: &mut Vec<String>) {
        if let Some(writer) = self.writer.take() {
            let mut pass = writer.join().unwrap_or_default();
            pass.failed.clear();
            self.take_in(pass, notices);
        }
        for entry in &mut self.entries {
            entry.has_failed = false;
        }
        self.has_untried = false;
        self.take_in(Pass::over(self.shared_writes(), store.clone()), notices);
    }

    fn shared_writes(&self) -> Vec<Arc<Write>> {
        self.entries
            .iter()
            .map(|entry| entry.write.clone())
            .collect()
    }

    fn take_in(&mut self, pass: Pass, notices: &mut Vec<String>) {
        notices.extend(pass.notices);
        self.entries.retain(|entry| {
            !pass
                .written
                .iter()
                .any(|write| Arc::ptr_eq(write, &entry.write))
        });
        for entry in self.entries.iter_mut().filter(|entry| !entry.has_failed) {
            let failure = pass
                .failed
                .iter()
                .find(|(write, _)| Arc::ptr_eq(write, &entry.write));
            if let Some((write, error)) = failure {
                entry.has_failed = true;
                notices.push(format!("{}: {error}.", write.loss()));
            }
        }
    }
}
