//! The main menu.

use ratatui_core::layout::Size;

use crate::game::screens::{
    BoardScreen, Context, Controls, Daily, DailyRecord, Difficulty, HighScores, MoreGames, Nav,
    Open, ProgressScreen, SavedGames, Screen, SettingsScreen, Train, View, next_on_the_path,
};
use crate::input::{Action, Command, Typing, key};
use crate::ui::{Canvas, Item, List, Scrollable, Title, below, centred};

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Continue,
    Start,
    HighScores,
    Daily,
    Train,
    Progress,
    MoreGames,
    Open,
    Settings,
    Exit,
}

#[derive(Default)]
pub struct Menu {
    entries: Vec<(Entry, Item)>,
    list: List,
}

impl Menu {
    fn choose(&self, cx: &mut Context) -> Nav {
        Nav::open(match self.entries[self.list.selected].0 {
            Entry::Continue => return continue_game(cx),
            Entry::Start => Screen::Difficulty(Difficulty::new(cx)),
            Entry::HighScores => Screen::HighScores(HighScores::new(None, cx)),
            Entry::Daily => Screen::Daily(Daily::default()),
            Entry::Train => Screen::Train(Train::new(cx)),
            Entry::Progress => Screen::Progress(ProgressScreen::new(None, cx)),
            Entry::MoreGames => Screen::MoreGames(MoreGames::default()),
            Entry::Open => Screen::Open(Open::default()),
            Entry::Settings => Screen::Settings(SettingsScreen::default()),
            Entry::Exit => return Nav::Quit,
        })
    }
}

/// Several saves are listed.
fn continue_game(cx: &mut Context) -> Nav {
    let resumed = match Vec::from_iter(cx.snapshot().saved_games().map(|(game, _)| game.id))[..] {
        [] => {
            cx.notify("The saved game is no longer there.".to_owned());
            return Nav::Menu;
        }
        [only] => BoardScreen::resume(only, cx),
        _ => None,
    };
    Nav::open(resumed.unwrap_or_else(|| Screen::SavedGames(SavedGames::new(cx))))
}

impl View for Menu {
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([Command::CHOOSE, key(Action::Back, "", "Select Exit")])
            .typing(Typing::OnlyPasted)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Dig => self.choose(cx),
            Action::Back => {
                self.list.selected = self.entries.len().saturating_sub(1);
                Nav::Stay
            }
            // The pasted text follows, and goes to that screen.
            Action::PasteBegins => Nav::open(Screen::Open(Open::in_a_paste())),
            _ => Nav::Stay,
        }
    }

    /// The entries depend on what is saved. The one that was selected stays so.
    fn tick(&mut self, cx: &mut Context) -> Nav {
        let selected = self
            .entries
            .get(self.list.selected)
            .map(|&(entry, _)| entry);
        self.entries = match cx.snapshot().saved_games().count() {
            0 => Vec::new(),
            1 => vec![(Entry::Continue, Item::new("Continue"))],
            several => vec![(
                Entry::Continue,
                Item::new("Continue").detail(format!("{several} games")),
            )],
        };
        let start = self.entries.len();
        self.entries.extend([
            (Entry::Start, Item::new("Start Game")),
            (Entry::HighScores, Item::new("High Scores")),
            (
                Entry::Daily,
                Item::new("Daily Board").detail(DailyRecord::new(cx).summary()),
            ),
            (
                Entry::Train,
                Item::new("Train").detail(next_on_the_path(cx)),
            ),
            (Entry::Progress, Item::new("Progress")),
            (Entry::MoreGames, Item::new("More Games")),
            (
                Entry::Open,
                Item::new("Open").detail("code, file or folder"),
            ),
            (Entry::Settings, Item::new("Settings")),
            (Entry::Exit, Item::new("Exit")),
        ]);
        let place = self
            .entries
            .iter()
            .position(|&(entry, _)| Some(entry) == selected);
        self.list.selected = place.unwrap_or(start);
        Nav::Stay
    }

    fn scrollable(&mut self, _: &Context) -> Option<Scrollable<'_>> {
        let len = self.entries.len();
        Some(Scrollable::List(&mut self.list, len))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let items: Vec<Item> = self.entries.iter().map(|(_, item)| item.clone()).collect();
        let room = canvas.page_body();
        let title = Title::fitting(canvas, room.height.saturating_sub(items.len() as u16));
        let title_rows = title.rows(canvas);
        let list_rows = List::height(items.len(), room.height.saturating_sub(title_rows));
        let wanted = Size::new(room.width, title_rows + list_rows);
        let area = canvas.page("", wanted);
        title.draw(canvas, area);
        let area = centred(area, List::width(&items), area.height);
        self.list.draw(canvas, &items, below(area, title_rows));
    }
}
