//! The main menu.

use crate::game::screens::{
    BoardScreen, Context, Daily, Difficulty, Help, HighScores, Learn, MoreGames, Nav, SavedGames,
    Screen, SettingsScreen, Statistics, View,
};
use crate::input::Action;
use crate::store::SavedGame;
use crate::ui::{Canvas, Item, KeyHint, List, Title, below};

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Continue,
    Start,
    HighScores,
    Daily,
    Learn,
    Statistics,
    MoreGames,
    SavedGames,
    Settings,
    Help,
    Exit,
}

const ENTRIES: &[(Entry, &str)] = &[
    (Entry::Continue, "Continue"),
    (Entry::Start, "Start Game"),
    (Entry::HighScores, "High Scores"),
    (Entry::Daily, "Daily Board"),
    (Entry::Learn, "Learn"),
    (Entry::Statistics, "Statistics"),
    (Entry::MoreGames, "More Games"),
    (Entry::SavedGames, "Saved Games"),
    (Entry::Settings, "Settings"),
    (Entry::Help, "Help"),
    (Entry::Exit, "Exit"),
];

#[derive(Default)]
pub struct Menu {
    entries: Vec<(Entry, &'static str)>,
    list: List,
}

impl Menu {
    fn choose(&self, cx: &mut Context) -> Nav {
        Nav::open(match self.entries[self.list.selected].0 {
            Entry::Continue => match cx.profile.saved_games().into_iter().next() {
                // The list is where a damaged save can be discarded.
                Some(saved) => BoardScreen::resume(&saved, cx)
                    .unwrap_or_else(|| Screen::SavedGames(SavedGames::new(cx))),
                None => {
                    cx.notify("The saved game is no longer there.".to_owned());
                    return Nav::Menu;
                }
            },
            Entry::Start => Screen::Difficulty(Difficulty::new(cx)),
            Entry::HighScores => Screen::HighScores(HighScores::new(None, cx)),
            Entry::Daily => return Daily::open(cx),
            Entry::Learn => Screen::Learn(Learn::new(cx)),
            Entry::Statistics => Screen::Statistics(Statistics::new(cx)),
            Entry::MoreGames => Screen::MoreGames(MoreGames::default()),
            Entry::SavedGames => Screen::SavedGames(SavedGames::new(cx)),
            Entry::Settings => Screen::Settings(SettingsScreen::default()),
            Entry::Help => Screen::Help(Help::minesweeper()),
            Entry::Exit => return Nav::Quit,
        })
    }
}

impl View for Menu {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.list.travel(action, self.entries.len());
        match action {
            Action::Dig => self.choose(cx),
            Action::Help => Nav::open(Screen::Help(Help::minesweeper())),
            _ => Nav::Stay,
        }
    }

    /// Its entries depend on what is saved.
    fn show(&mut self, cx: &mut Context) {
        let saved = cx.profile.saved_games::<SavedGame>().len();
        let applies = |&(entry, _): &(Entry, _)| match entry {
            Entry::Continue => saved > 0,
            Entry::SavedGames => saved > 1,
            _ => true,
        };
        self.entries = ENTRIES.iter().copied().filter(applies).collect();
        self.list = List::at(usize::from(saved > 0));
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let items: Vec<Item> = self
            .entries
            .iter()
            .map(|&(_, label)| Item::new(label))
            .collect();
        // The key line, the gap above it and the window's margins.
        let room = canvas.area().height.saturating_sub(4);
        let title = Title::fitting(canvas, room.saturating_sub(items.len() as u16));
        let title_rows = title.rows(canvas);
        let list_rows = List::height(items.len(), room.saturating_sub(title_rows));
        let area = canvas.block_above(
            &[KeyHint::SELECT, KeyHint::CONFIRM, KeyHint::HELP],
            title_rows + list_rows,
        );
        title.draw(canvas, area);
        self.list.draw(canvas, &items, below(area, title_rows));
    }
}
