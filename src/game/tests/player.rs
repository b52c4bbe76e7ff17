//! Drives a `Game` through the real `InputHandler`, with a clock that only the test moves.

use std::path::Path;
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Rect, Size};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::board::{self, Board, Mode, Pos};
use crate::career::Stats;
use crate::formats::Replay;
use crate::game::job::held;
use crate::game::screen::Screen;
use crate::game::{Context, Environment, Game, Start};
use crate::input::{InputHandler, Key, Point};
use crate::solver::analyse;
use crate::store::{Database, Finished, KeptGame, Saved2048, SavedGame, Store};
use crate::testing::layout;
use crate::ui::{Background, Surface, Target};

pub const WORLD: Environment = Environment {
    seed: 1,
    calendar: || "2026-12-25T12:00Z[UTC]".parse().unwrap(),
    utf8: true,
    no_color: false,
    has_256_colours: true,
    background: Background::Dark,
};

/// A folder of this name keeps SQLite from working.
const JOURNAL: &str = "games.sqlite-journal";

pub struct Player {
    pub game: Game,
    pub home: Rc<TempDir>,
    pub surface: Surface,
    input: InputHandler,
    now: Duration,
}

pub fn deal(size: &str) -> Start {
    Start::Deal {
        size: size.parse().unwrap(),
        mode: Mode::NoGuess,
        seed: None,
    }
}

impl Player {
    pub fn new(start: Start) -> Self {
        Self::in_home(Rc::new(tempfile::tempdir().unwrap()), WORLD, start)
    }

    /// At the main menu, with so many quick losses behind them that endings show every figure.
    pub fn veteran() -> Self {
        let mut player = Self::new(Start::Layout(layout(&["*.", ".."])));
        for _ in 0..8 {
            player.lose().press("r");
        }
        player.leave();
        player
    }

    pub fn on(rows: &[&str]) -> Self {
        let mut player = Self::new(Start::Layout(layout(rows)));
        player.uncover();
        player
    }

    /// Starts a board that is covered.
    pub fn uncover(&mut self) -> &mut Self {
        if self.shows("uncovers") {
            self.press("Enter");
        }
        self
    }

    /// At the main menu, with these files already there.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        for (name, text) in files.iter() {
            std::fs::write(home.path().join(name), text).unwrap();
        }
        Self::in_home(Rc::new(home), WORLD, Start::Menu)
    }

    pub fn in_home(home: Rc<TempDir>, world: Environment, start: Start) -> Self {
        let game = Game::new(
            Context::new(Store::in_folder(home.path()), world, Waker::noop().clone()),
            start,
            Size::new(80, 24),
        );
        let mut player = Self {
            game,
            home,
            surface: Surface::new(Size::ZERO),
            input: InputHandler::default(),
            now: Duration::ZERO,
        };
        player.resize(80, 24);
        player
    }

    /// Another process with the same files.
    pub fn twin(&mut self, start: Start) -> Self {
        Self::in_home(self.home.clone(), self.next_world(), start)
    }

    /// Quits, and comes back to the main menu.
    pub fn restart(mut self) -> Self {
        let world = self.next_world();
        self.game.close(self.now);
        Self::in_home(self.home, world, Start::Menu)
    }

    /// Ends as `kill -9` would, and comes back to the main menu.
    pub fn killed(self) -> Self {
        self.killed_and_then(|_| ())
    }

    /// The disk works again only once the game is dead.
    pub fn killed_on_a_broken_disk(self) -> Self {
        self.killed_and_then(|home| std::fs::remove_dir(home.join(JOURNAL)).unwrap())
    }

    pub fn killed_and_then(mut self, meanwhile: impl FnOnce(&Path)) -> Self {
        let world = self.next_world();
        drop(self.game);
        meanwhile(self.home.path());
        Self::in_home(self.home, world, Start::Menu)
    }

    fn next_world(&mut self) -> Environment {
        Environment {
            seed: self.game.cx.random(),
            ..self.game.cx.environment
        }
    }

    /// Makes every use of the database fail, or work again.
    pub fn break_disk(&mut self, is_broken: bool) -> &mut Self {
        let journal = self.home.path().join(JOURNAL);
        self.game.stop_with(&mut || match is_broken {
            true => std::fs::create_dir(&journal).unwrap(),
            false => std::fs::remove_dir(&journal).unwrap(),
        });
        self
    }

    pub fn store(&self) -> Store {
        Store::in_folder(self.home.path())
    }

    /// As the disk has them.
    pub fn games(&self) -> Vec<Finished> {
        self.store().read(Database::games).unwrap()
    }

    /// As `stats` counts them.
    pub fn easy_stats(&self) -> Stats {
        let games = self.games();
        let own = games
            .iter()
            .filter(|game| game.table.to_string() == "easy" && !game.is_imported());
        Stats::of(own, |game| game.flags.is_ranked(), self.game.cx.today())
    }

    pub fn replay(&self, game: KeptGame) -> Replay {
        self.game.cx.profile.replay(game)().unwrap()
    }

    pub fn last_replay(&self) -> Replay {
        self.replay(KeptGame::Last)
    }

    pub fn saves(&self) -> Vec<SavedGame> {
        let snapshot = self.store().snapshot().unwrap();
        snapshot
            .saved_games()
            .map(|(game, _)| game.clone())
            .collect()
    }

    pub fn saves_of_2048(&self) -> Vec<Saved2048> {
        self.store()
            .snapshot()
            .unwrap()
            .saved_2048()
            .cloned()
            .collect()
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.surface = Surface::new(Size::new(width, height));
        self.game.resize(Size::new(width, height), self.now);
        self.wait(0)
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.now += Duration::from_millis(ms);

        self.game.tick(self.now);
        self.catch_up();
        self.game.draw(&mut self.surface);
        self
    }

    /// Waits until the disk has this window's writes, and this window those of any other.
    fn catch_up(&mut self) {
        if !self.game.cx.profile.is_all_written() || Rc::strong_count(&self.home) > 1 {
            self.game.cx.profile.flush();
        }
        self.game.tick(self.now);
    }

    /// Waits for work on another thread.
    pub fn settle(&mut self) -> &mut Self {
        while held::is_any_job_running() {
            std::thread::yield_now();
            self.wait(0);
        }
        self.wait(0)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.catch_up();
        for action in self
            .input
            .actions(event, self.game.keymap(), self.game.typing())
        {
            self.game.handle(action, self.now);
        }
        self.wait(0)
    }

    /// Key names with spaces between them.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            self.send(
                match name
                    .strip_prefix("Ctrl-")
                    .and_then(|letter| letter.chars().next())
                {
                    Some(letter) => {
                        Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))
                    }
                    None => Key::named(name).unwrap().event(),
                },
            );
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, typed| {
            player.send(Event::Key(KeyCode::Char(typed).into()))
        })
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, Point { column, row }: Point) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    pub fn click(&mut self, button: MouseButton, point: Point) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), point)
            .mouse(MouseEventKind::Up(button), point)
    }

    /// Clicks on words.
    pub fn choose(&mut self, words: &str) -> &mut Self {
        self.click(MouseButton::Left, self.find(words))
    }

    pub fn find(&self, words: &str) -> Point {
        let text = self.text();
        let found = (0..).zip(text.lines()).find_map(|(row, line)| {
            Some(Point {
                column: line[..line.find(words)?].width() as u16,
                row,
            })
        });
        found.unwrap_or_else(|| panic!("no {words:?} in\n{text}"))
    }

    /// The characters that belong to a cell of the board.
    fn points_of(&self, x: u16, y: u16) -> Vec<Point> {
        let targets = self.game.targets.as_ref().unwrap();
        let points = self.buffer().area.positions().map(|at| Point {
            column: at.x,
            row: at.y,
        });
        points
            .filter(|&point| targets.at(point) == Some(Target::Cell(Pos::new(x, y))))
            .collect()
    }

    pub fn corner_of(&self, x: u16, y: u16) -> Option<Point> {
        self.points_of(x, y).first().copied()
    }

    /// Where a cell's glyph is on the screen.
    pub fn point_of(&self, x: u16, y: u16) -> Option<Point> {
        let points = self.points_of(x, y);
        let (first, last) = (points.first()?, points.last()?);
        Some(Point {
            column: (first.column + last.column) / 2,
            row: (first.row + last.row) / 2,
        })
    }

    pub fn drawn(&self, x: u16, y: u16) -> &Cell {
        let point = self.point_of(x, y).unwrap();
        &self.buffer()[(point.column, point.row)]
    }

    pub fn buffer(&self) -> &Buffer {
        self.surface.buffer()
    }

    /// The frame as it would be drawn on a blank screen.
    pub fn fresh_buffer(&mut self) -> Buffer {
        let mut surface = Surface::new(self.buffer().area.as_size());
        self.game.draw(&mut surface);
        surface.buffer().clone()
    }

    pub fn text(&self) -> String {
        self.text_outside(Rect::ZERO)
    }

    fn text_outside(&self, left_out: Rect) -> String {
        let mut text = String::new();
        for row in self.buffer().area.rows() {
            let (mut line, mut column) = (String::new(), 0);
            while let Some(cell) = self.buffer().cell((column, row.y)) {
                line += if left_out.contains((column, row.y).into()) {
                    " "
                } else {
                    cell.symbol()
                };
                column += cell.symbol().width().max(1) as u16;
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    pub fn board_frame(&self) -> Option<Rect> {
        self.game.targets.as_ref()?.board_frame()
    }

    /// Whether the screen has these words, wherever its lines break, even beside a board.
    pub fn shows(&self, words: &str) -> bool {
        let flowing = |text: &str| {
            let words = text
                .split([' ', '\n', '│', '▄', '▀'])
                .filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join(" ")
        };
        let shows = |left_out| flowing(&self.text_outside(left_out)).contains(&flowing(words));
        shows(Rect::ZERO) || self.board_frame().is_some_and(shows)
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "no {words:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn sees_no(&mut self, words: &str) -> &mut Self {
        assert!(!self.shows(words), "{words:?} in\n{}", self.text());
        self
    }

    pub fn board(&self) -> &Board {
        self.playing().0
    }

    pub fn cursor(&self) -> Pos {
        self.playing().1
    }

    fn playing(&self) -> (&Board, Pos) {
        match &self.game.screen {
            Screen::Board(screen) => screen.board_and_cursor(),
            _ => panic!("no game is under way in\n{}", self.text()),
        }
    }

    /// From the main menu to a board that has not been dug.
    pub fn start(&mut self, difficulty: &str) -> &mut Self {
        self.choose("Start Game").choose(difficulty)
    }

    /// From the main menu to today's daily board, started if it is covered.
    pub fn open_daily(&mut self) -> &mut Self {
        self.choose("Daily Board").press("Enter").uncover()
    }

    pub fn open_progress(&mut self) -> &mut Self {
        self.choose("Progress").settle()
    }

    pub fn dig(&mut self) -> &mut Self {
        self.press("e")
    }

    /// Digs one safe cell.
    pub fn dig_safely(&mut self) -> &mut Self {
        self.go_to(self.hidden(false)).dig()
    }

    /// Flags one mine.
    pub fn flag_a_mine(&mut self) -> &mut Self {
        self.go_to(self.hidden(true)).press("q")
    }

    /// Presses a key, and again at a hand's pace if it is asked for.
    pub fn insist(&mut self, key: &str) -> &mut Self {
        if self
            .press(key)
            .shows(&format!("{} again", key.to_uppercase()))
        {
            self.wait(200).press(key).wait(120);
        }
        self
    }

    pub fn pause(&mut self) -> &mut Self {
        self.press("p").sees("Paused")
    }

    pub fn unpause(&mut self) -> &mut Self {
        self.sees("Paused").press("p")
    }

    /// From a game under way to the main menu.
    pub fn leave(&mut self) -> &mut Self {
        self.pause().choose("Main Menu")
    }

    /// Says yes to a dialog.
    pub fn confirm(&mut self) -> &mut Self {
        self.choose("Yes, ")
    }

    pub fn go_to(&mut self, pos: Pos) -> &mut Self {
        let Pos { x, y } = self.cursor();
        let steps = [
            ("d", pos.x.saturating_sub(x)),
            ("a", x.saturating_sub(pos.x)),
            ("s", pos.y.saturating_sub(y)),
            ("w", y.saturating_sub(pos.y)),
        ];
        steps
            .into_iter()
            .flat_map(|(key, times)| std::iter::repeat_n(key, times.into()))
            .fold(self, Self::press)
    }

    fn hidden(&self, is_mine: bool) -> Pos {
        let board = self.board();
        board
            .grid()
            .cells()
            .find(|&pos| {
                board.cell(pos) == board::Cell::Normal && board.layout().is_mine(pos) == is_mine
            })
            .unwrap()
    }

    /// Digs every safe cell, one each `ms`, and gives no name.
    pub fn win(&mut self, ms: u64) -> &mut Self {
        if self.clear_board(ms).shows("What name") {
            self.press("Esc");
        }
        self
    }

    pub fn clear_board(&mut self, ms: u64) -> &mut Self {
        if self.board().dug_cells() == 0 {
            self.press("e");
        }
        while matches!(self.game.screen, Screen::Board(_)) {
            self.go_to(self.hidden(false)).wait(ms).press("e");
        }
        self.sees("You win")
    }

    /// The board of a lesson or a puzzle.
    pub fn puzzle(&mut self) -> Board {
        let (_, board) = self.game.screen.view_mut().board_view().unwrap();
        board.clone()
    }

    pub fn click_cell(&mut self, Pos { x, y }: Pos) -> &mut Self {
        self.click(MouseButton::Left, self.point_of(x, y).unwrap())
    }

    /// Digs cells that can be proven safe for as long as the puzzle asks for more.
    pub fn solve(&mut self) -> &mut Self {
        while self.dig_a_proven_cell().shows("Go on") {}
        self
    }

    pub fn dig_a_proven_cell(&mut self) -> &mut Self {
        let analysis = analyse(&self.puzzle().position()).unwrap();
        let safe = analysis.safe().next().unwrap();
        self.click_cell(safe)
    }

    /// Digs one that cannot.
    pub fn miss(&mut self) -> &mut Self {
        let board = self.puzzle();
        let analysis = analyse(&board.position()).unwrap();
        let is_wrong =
            |&pos: &Pos| board.cell(pos) == board::Cell::Normal && analysis.odds(pos) != Some(0.0);
        self.click_cell(board.grid().cells().find(is_wrong).unwrap())
    }

    pub fn dig_a_certain_mine(&mut self) -> &mut Self {
        let analysis = analyse(&self.board().position()).unwrap();
        let mine = analysis.mines().next().unwrap();
        self.go_to(mine).dig().sees("Game over")
    }

    pub fn lose(&mut self) -> &mut Self {
        self.go_to(self.hidden(true)).press("e").sees("Game over")
    }
}
