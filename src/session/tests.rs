use std::task::Waker;
use std::time::Duration;

use jiff::Zoned;
use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::{DailyGame, Phase, PlaySession, Stake, World, is_todays_attempt};
use crate::board::{Cell, Mode, Move, Pos, Preset};
use crate::placer::{self, Placer};
use crate::round::{GameFlag, GameId, Origin, Round};
use crate::store::{End, Profile, Store, Table, Write};
use crate::testing::layout;

const DAY: Date = date(2026, 12, 25);
const EASY: Table = Table::Preset(Mode::NoGuess, Preset::Easy);

/// A player with a profile and a clock, and no screen.
struct Player {
    profile: Profile,
    now: Duration,
    calendar: fn() -> Zoned,
    games: u64,
    _home: TempDir,
}

impl Player {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        Self {
            profile: Profile::open(Store::in_folder(home.path()), 1, Waker::noop().clone()),
            now: Duration::ZERO,
            calendar: || "2026-12-25T23:59Z[UTC]".parse().unwrap(),
            games: 0,
            _home: home,
        }
    }

    fn with_a_streak() -> Self {
        let mut player = Self::new();
        let mut game = player.easy();
        player.win(&mut game);
        assert!(player.world().snapshot.has_streak(EASY));
        player
    }

    fn world(&self) -> World<'_> {
        World {
            now: self.now,
            calendar: self.calendar,
            snapshot: self.profile.snapshot(),
            settings: self.profile.settings(),
        }
    }

    fn write(&mut self, writes: impl IntoIterator<Item = Write>) {
        writes
            .into_iter()
            .for_each(|write| self.profile.write(write));
        self.profile.flush();
        self.profile.take_fresh_snapshot();
    }

    fn new_id(&mut self) -> GameId {
        self.games += 1;
        GameId(self.games)
    }

    fn open(&mut self, round: Round) -> PlaySession {
        let (session, writes) = PlaySession::open(round, Pos::new(0, 0), self.world());
        self.write(writes);
        session
    }

    fn undealt(&mut self) -> PlaySession {
        let round = Round::undealt(self.new_id(), Preset::Easy.size(), Mode::NoGuess, None);
        self.open(round)
    }

    fn first_dig(&mut self, game: &mut PlaySession) {
        let start = Pos::new(4, 4);
        self.play(game, Move::Dig(start));
        let mut placer = Placer::new(Preset::Easy.size(), Mode::NoGuess, start, 1).unwrap();
        self.write(game.deal(Some(placer.deal()), self.world()));
    }

    /// An Easy game after its first dig.
    fn easy(&mut self) -> PlaySession {
        let mut game = self.undealt();
        self.first_dig(&mut game);
        game
    }

    fn daily(&mut self, date: Date) -> PlaySession {
        match DailyGame::of(date, self.new_id(), self.world()).unwrap() {
            DailyGame::New(round) => self.open(*round),
            DailyGame::Saved(id) => {
                let mut saves = self.profile.snapshot().saved_games();
                let (saved, record) = saves.find(|(saved, _)| saved.id == id).unwrap();
                let round = saved.round(record);
                drop(saves);
                self.open(round)
            }
        }
    }

    fn uncovered_daily(&mut self) -> PlaySession {
        let mut game = self.daily(DAY);
        self.write(game.uncover(self.world()).unwrap());
        game
    }

    fn play(&mut self, game: &mut PlaySession, made: Move) {
        self.write(game.play(made, self.world()));
    }

    fn flag_a_mine(&mut self, game: &mut PlaySession) {
        self.play(game, Move::Flag(hidden(game, true).unwrap()));
    }

    fn win(&mut self, game: &mut PlaySession) {
        while let Some(pos) = hidden(game, false) {
            self.play(game, Move::Dig(pos));
        }
    }

    fn lose(&mut self, game: &mut PlaySession) {
        self.play(game, Move::Dig(hidden(game, true).unwrap()));
    }
}

fn hidden(game: &PlaySession, is_mine: bool) -> Option<Pos> {
    let board = game.round.board();
    let mut cells = board.grid().cells();
    cells.find(|&pos| board.cell(pos) == Cell::Normal && board.layout().is_mine(pos) == is_mine)
}

#[test]
fn a_first_dig_waits_for_its_deal_and_a_failed_deal_allows_another() {
    let mut player = Player::new();
    let mut game = player.undealt();
    player.play(&mut game, Move::Dig(Pos::new(1, 2)));
    player.play(&mut game, Move::Flag(Pos::new(0, 0)));
    assert!(matches!(game.phase(), Phase::Dealing(pos) if *pos == Pos::new(1, 2)));
    assert!(game.deal(None, player.world()).is_empty() && game.round.record().moves.is_empty());
    player.first_dig(&mut game);
    assert!(matches!(game.phase(), Phase::Playing) && game.round.clock.is_running());
}

#[test]
fn a_shared_board_takes_no_move_and_no_time_until_it_is_uncovered() {
    let mut player = Player::new();
    let mut game = player.open(Round::on(
        GameId(1),
        Origin::Given,
        layout(&["*..", "..S", "*.*"]),
    ));
    player.now += Duration::from_secs(60);
    player.flag_a_mine(&mut game);
    assert!(game.round.board().flags() == 0 && game.save(player.world()).is_none());
    player.write(game.uncover(player.world()).unwrap());
    player.now += Duration::from_secs(2);
    player.win(&mut game);
    assert!(matches!(game.phase(), Phase::Ended(result) if result.game.ms == 2000));
}

#[test]
fn a_board_that_its_start_cells_win_is_not_stored() {
    let player = Player::new();
    let round = Round::on(
        GameId(1),
        Origin::Given,
        layout(&["*..", "..S"])
            .with_starts([(1, 0), (2, 0), (0, 1), (1, 1), (2, 1)].map(|(x, y)| Pos::new(x, y)))
            .unwrap(),
    );
    let (game, writes) = PlaySession::open(round, Pos::new(0, 0), player.world());
    assert!(matches!(game.phase(), Phase::Ended(_)) && writes.is_empty());
}

#[test]
fn only_the_first_ending_of_a_game_is_stored() {
    let mut player = Player::new();
    let mut game = player.easy();
    player.lose(&mut game);
    game.undo(player.world());
    player.write(game.save(player.world()));
    assert_eq!(player.world().snapshot.saves.len(), 1);
    player.win(&mut game);
    let snapshot = player.world().snapshot;
    assert_eq!(
        (
            snapshot.game_count,
            snapshot.saves.len(),
            snapshot.scores.best_ms(EASY)
        ),
        (1, 0, None)
    );
}

#[test]
fn help_is_saved_at_once_and_only_once() {
    let mut player = Player::new();
    let mut game = player.easy();
    let saved = game.note_help(player.world());
    assert!(matches!(saved, Some(Write::Save(save, _)) if save.flags().has(GameFlag::Help)));
    assert!(game.note_help(player.world()).is_none());
}

#[test]
fn the_setting_turns_help_off_only_in_games_that_count() {
    let mut player = Player::new();
    player
        .profile
        .change_settings(|settings| settings.aids = false);
    let games = [
        player.easy(),
        player.daily(DAY),
        player.daily(date(2026, 1, 1)),
    ];
    assert_eq!(
        games.map(|game| game.allows_help(player.world())),
        [false, false, true]
    );
}

#[test]
fn giving_up_is_free_until_the_second_move() {
    let mut player = Player::with_a_streak();
    let mut game = player.easy();
    assert_eq!(game.stake(player.world()), None);
    assert!(matches!(
        game.clone().give_up(player.world()),
        Some(Write::RemoveSave(_))
    ));
    player.flag_a_mine(&mut game);
    assert_eq!(game.stake(player.world()), Some(Stake::Streak));
    let given_up = game.give_up(player.world());
    assert!(matches!(&given_up, Some(Write::End(game, ..)) if game.end == End::GivenUp));
    player.write(given_up);
    assert!(game.save(player.world()).is_none() && !player.world().snapshot.has_streak(EASY));
}

#[test]
fn with_no_streak_only_ten_seconds_of_play_are_worth_a_question() {
    let mut player = Player::new();
    let mut game = player.easy();
    player.flag_a_mine(&mut game);
    player.now += Duration::from_millis(9999);
    assert_eq!(game.stake(player.world()), None);
    player.now += Duration::from_millis(1);
    assert_eq!(game.stake(player.world()), Some(Stake::Time));
}

#[test]
fn a_first_dig_beside_an_unfinished_game_of_its_table_ends_the_streak() {
    let mut player = Player::with_a_streak();
    let mut left = player.easy();
    player.flag_a_mine(&mut left);
    player.write(left.save(player.world()));
    let mut game = player.undealt();
    assert_eq!(
        game.streak_ended_by_first_dig(player.world())
            .map(|it| it.0),
        Some(EASY)
    );
    assert!(player.world().snapshot.has_streak(EASY));
    player.first_dig(&mut game);
    assert!(!player.world().snapshot.has_streak(EASY));
    assert_eq!(player.world().snapshot.saves.len(), 1);
}

#[test]
fn a_save_with_only_its_first_dig_gives_way_to_a_new_game_at_no_cost() {
    let mut player = Player::with_a_streak();
    let left = player.easy();
    player.write(left.save(player.world()));
    player.easy();
    assert!(player.world().snapshot.saves.is_empty() && player.world().snapshot.has_streak(EASY));
}

#[test]
fn a_daily_attempt_is_used_up_when_it_is_uncovered_and_saved_at_every_move() {
    let mut player = Player::new();
    player.daily(DAY);
    assert_eq!(player.world().snapshot.progress.daily(DAY), None);
    let mut game = player.uncovered_daily();
    assert_eq!(game.stake(player.world()), Some(Stake::DailyAttempt));
    player.flag_a_mine(&mut game);
    let mut resumed = player.daily(DAY);
    assert_eq!(
        (resumed.round.id, resumed.round.board().flags()),
        (game.round.id, 1)
    );
    assert_eq!(resumed.daily_attempt(player.world()), Some(DAY));
    player.write(resumed.give_up(player.world()));
    assert_eq!(player.daily(DAY).daily_attempt(player.world()), None);
}

#[test]
fn a_daily_board_counts_if_it_was_opened_on_its_day() {
    let mut player = Player::new();
    assert!(DailyGame::of(date(2026, 12, 26), GameId(1), player.world()).is_none());
    assert_eq!(
        player
            .daily(date(2026, 12, 24))
            .daily_attempt(player.world()),
        None
    );
    let mut game = player.daily(DAY);
    player.calendar = || "2026-12-26T00:01Z[UTC]".parse().unwrap();
    player.write(game.uncover(player.world()).unwrap());
    player.win(&mut game);
    assert_eq!(player.world().snapshot.progress.daily_streak(DAY), 1);
}

#[test]
fn an_undo_does_not_win_a_lost_daily_attempt() {
    let mut player = Player::new();
    let mut game = player.uncovered_daily();
    player.lose(&mut game);
    game.undo(player.world());
    assert_eq!(game.daily_attempt(player.world()), None);
    player.win(&mut game);
    assert_eq!(player.world().snapshot.progress.daily_streak(DAY), 0);
}

#[test]
fn of_two_covered_attempts_the_second_must_join_the_first() {
    let mut player = Player::new();
    let mut second = player.daily(DAY);
    let mut first = player.uncovered_daily();
    assert_eq!(second.uncover(player.world()).err(), Some(DAY));
    let board = placer::daily(DAY).unwrap();
    assert!(is_todays_attempt(&board, player.world()));
    player.lose(&mut first);
    assert!(!is_todays_attempt(&board, player.world()));
}
