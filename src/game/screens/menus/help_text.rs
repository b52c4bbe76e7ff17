//! What the help says on each screen, besides its keys.
//!
//! A blank line ends a section, `# ` starts a heading, and `term | meaning` is a row of a table.
//! An action's name in braces stands for its key.

use crate::game::screens::{Pace, Screen};

/// The title and the texts. The help has none of its own.
pub fn of(screen: &Screen) -> Option<(&'static str, &'static [&'static str])> {
    Some(match screen {
        Screen::Help(_) => return None,
        Screen::Menu(_) => ("Minesweeper", &[RULES, MENU]),
        Screen::Board(board) if board.is_a_race() => ("A race", &[RACE, MOUSE, STATUS, MARKS]),
        Screen::Board(_) => ("The board", &[RULES, MOUSE, STATUS, MARKS]),
        Screen::Win(_) | Screen::Lose(_) => {
            ("The ending", &[ENDING, FIGURES, VERDICTS, TECHNIQUES])
        }
        Screen::Report(_) => ("The report", &[REPORT, FIGURES, TECHNIQUES]),
        Screen::Replay(_) | Screen::Fetching(_) => {
            ("Replays", &[REPLAY, VERDICTS, TECHNIQUES, MARKS])
        }
        Screen::Difficulty(_) | Screen::Custom(_) => ("Difficulty", &[DIFFICULTY]),
        Screen::HighScores(scores) if scores.are_of_side_games() => ("More Games", &[MORE_GAMES]),
        Screen::HighScores(_) => ("High Scores", &[HIGH_SCORES, FIGURES]),
        Screen::Progress(_) => ("Progress", &[PROGRESS, FIGURES]),
        Screen::GameList(_) => ("Your games", &[GAME_LIST, FIGURES]),
        Screen::Pause(_) => ("Pause", &[PAUSE]),
        Screen::Confirm(_) => ("Confirm", &[CONFIRM]),
        Screen::SavedGames(_) | Screen::Taken(_) => ("Saved games", &[SAVED_GAMES]),
        Screen::Settings(_) | Screen::Keys(_) => ("Settings", &[SETTINGS]),
        Screen::Daily(_) => ("Daily Board", &[DAILY]),
        Screen::Open(_) | Screen::Importing(_) => ("Open", &[OPEN]),
        Screen::Position(_) => ("A position", &[POSITION, MARKS]),
        Screen::Train(_) => ("Train", &[TRAIN]),
        Screen::Drills(_) => ("Drills", &[DRILLS, TECHNIQUES]),
        Screen::Puzzle(puzzles) if puzzles.pace() == Pace::Free => {
            ("The path", &[RULES, PATH, MOUSE, MARKS, TECHNIQUES])
        }
        Screen::Puzzle(puzzles) if puzzles.pace() == Pace::Rush => ("Rush", &[RUSH, MOUSE]),
        Screen::Puzzle(_) => ("Puzzles", &[PUZZLE, MOUSE, MARKS, TECHNIQUES]),
        Screen::Watch(_) => ("Watch it play", &[WATCH, MARKS]),
        Screen::MoreGames(_) => ("More Games", &[MORE_GAMES]),
        Screen::Twenty48Start(_) | Screen::Twenty48(_) => ("2048", &[TWENTY48]),
        Screen::Breakout(_) => ("Breakout", &[BREAKOUT]),
    })
}

pub const CONTROL_KEYS: &str = "\
Ctrl-C | Quit
Ctrl-Z, Ctrl-L | Suspend, or draw the screen again";

const RULES: &str = "\
Dig every safe cell and no mine. A number counts the mines in the eight cells around it. {dig} digs, and \
{flag} sets a flag. Flags are reminders, and you can win without any.";

const MENU: &str = "\
# The menu
Start Game | The first dig is safe, and logic does the rest
Daily Board | One board a day, the same for everyone
Train | New to the game? Its path begins with the first dig
Progress | All your games, and how you have changed
Open | Race a friend's code, or open a board or a replay";

const MOUSE: &str = "\
# The mouse
Left button | Dig
Right button | Flag
Both, or the middle | Dig the cells around a number that has all its flags. This is called a chord";

const STATUS: &str = "\
# Beside the board
Mines | All the mines, less your flags
Dug | The safe cells that are open, out of all
Pace | Your lead over your best game
Unranked | This game sets no high score, since you had help or chose the board";

const RACE: &str = "\
You play the board that your rival played, from the same start, and the clock runs from when you \
uncover it. The second bar shows how far they had come by this time. Your lead is how much later \
they had as many cells open as you have now. A race is unranked.";

const MARKS: &str = "\
# In a hint
A letter or arrow | A number that the proof uses
? | A hidden cell beside that number, or the best guess
! | A proven mine
A tick, or o | A proven safe cell";

const ENDING: &str = "\
The game is kept with its moves, and Progress lists it. After a race, the chart shows who led at each \
moment, and each player's largest lead.";

const FIGURES: &str = "\
# The figures
3BV | The fewest digs that clear the board without flags. 55/64 means that you made 55 of those 64
3BV/s | How much of the 3BV you cleared in a second
Efficiency | The 3BV divided by your clicks. Flags and chords can take it over 100%
On pace for | The time that the whole board would have taken";

const VERDICTS: &str = "\
# Verdicts
Proven | The numbers showed that the cell was safe
Forced guess | No cell was certain, or nothing could ever have settled this one
Needless guess | Another cell could have been proven safe
Avoidable | Logic would have saved this game";

const TECHNIQUES: &str = "\
# Techniques, from the easiest
One number | It has all its mines, or only mines left
Two numbers | They share cells, as in the patterns 1-1 and 1-2
Many numbers | Three or more must be read together
Counting | It takes the number of mines that are left";

const REPORT: &str = "\
A game's time comes from three things: how much work the board is, how fast you click, and how much each \
click does. Once you have five earlier wins of this kind, the first page shows the seconds that each of \
them added or saved. Below that is one tip at a time, with its place marked on the board.

# On the second page
Left, Right, Double | Your digs, your flags and your chords
Par | The fewest clicks found for this board, with the mines known
Correctness | The share of your clicks that opened a cell or flagged a mine
Throughput | The 3BV for each of those clicks
STNB | The score that ranking sites give a game at their three sizes
Distance | The straight lines from each click to the next, added up
Pauses | Stops of over 0.7 s, and over three times your usual move";

const REPLAY: &str = "\
The cursor is on the move that comes next. On the timeline, a cross is a mistake and a question \
mark a forced guess. Click the timeline to go to any moment.";

const DIFFICULTY: &str = "\
Choose a size, or Custom for any other. The more of the cells are mines, the harder a board is. Each \
kind of board has its own high scores, but a custom size has none.

# Kinds of board
no-guess | Logic alone clears it
gentle | One number at a time clears it
tricky | Some steps take two numbers together
fiendish | Some steps take many numbers together
no-luck | Mines fall at random. A guess that you have to make is safe, and any other guess loses
classic | Mines fall at random, so you may have to guess";

const HIGH_SCORES: &str = "\
Each size and kind of board has a list of its ten best times, called a table. A win counts if the game dealt the board \
and you used no hint, odds or undo. The scores of 2048 and Breakout are under More Games.";

const PROGRESS: &str = "\
This shows how you have changed at one size and kind of board, from your own games and those that you \
imported. A change in your time is split among the boards, your speed and your efficiency. \
In a chart, a dot is a win, the line is your recent average, and each new best is marked.

# The counts
Won | Out of the games that ended, leaving out those with help
Given up | Restarted after more than the first dig
Streak | Wins in a row without help. A loss ends it, and so does leaving a game for another
Last 12 wins | Their average time, or that of all while there are fewer";

const GAME_LIST: &str = "\
This lists every game that has ended. Progress leaves out the time of a game that had help, or whose \
board you had seen before.";

const PAUSE: &str = "\
The clock has stopped, and the game is hidden until you resume. If you leave a game of Minesweeper \
or 2048, it is saved. A rush or a run of Breakout ends, and keeps its points.";

const CONFIRM: &str = "Yes cannot be undone. No, or {back}, leaves everything as it is.";

const SAVED_GAMES: &str = "\
A game is saved as you play, with its clock. It can be open in only one window: if you resume it here, \
it closes in any other.";

const SETTINGS: &str =
    "A change works at once. The line below the list says what the selected setting is for.";

const DAILY: &str = "\
Everyone gets the same board on each day, from midnight UTC. Only your first attempt on the day \
counts: you can leave it and come back, but not start it over. Earlier days are for practice.

# In the calendar
A tick, or o | You won
A cross | You lost or gave up
> | Your attempt is under way
Streak | The days in a row on which you won";

const OPEN: &str = "\
Paste or type any of these, or drop a file on the window. It works on the main menu too.
A race code | Race the game of whoever sent it
A code or a link | Play that board. A link is only decoded, never fetched
A grid | Play it: * is a mine, . is safe and S is the start
A replay | Watch it, from this game or from another program
A position | See its hint and its odds
A folder of replays | Import them. They feed Progress and training, but no score or streak
A data folder | Merge your games from another machine, or from an export";

const POSITION: &str =
    "This file shows numbers but not the mines, so it can be studied and not played.";

const TRAIN: &str = "\
The numbered chapters are the path, from the first dig to boards that stop an expert. A chapter has a lesson, \
some puzzles and a whole board, and each has a mark in its row. Nothing is locked, so you can start anywhere.

# The other ways to train
Puzzles | Endless puzzles that follow your rating, with your own mistakes among them. Ten make a day's set
Rush | As many puzzles as you can solve in three minutes
Drills | One technique or pattern, for as long as you like
Watch it play | The auto-player, with its reasons";

const DRILLS: &str = "\
The time is what one use of a pattern takes you, in games and drills together. A reduced pattern \
shows only once known mines are taken off its numbers.";

const PATH: &str = "\
There is no clock, and nothing can go wrong. If you dig a cell that you could not have known to be safe, the dig \
is not made, and counts as a miss. A board that you leave half done is kept.";

const PUZZLE: &str = "\
Dig any cell that the numbers prove safe. Any other dig is a miss: it is explained and not made. Only a \
first try without a hint counts as solved. Under Puzzles, that raises your rating and anything else lowers it.";

const RUSH: &str = "\
Dig a cell that the numbers prove safe, for a point and a harder puzzle. Any other dig is a miss, and the \
clock stops while you see why. The rush ends after three minutes or three misses.";

const WATCH: &str = "The auto-player plays classic Hard boards, and gives its reason for each move. It sees only what you see.";

const MORE_GAMES: &str = "\
These are two side games, with the same keys and colours. Their best ten are under Scores: points for \
Breakout and 2048, and the time to the 2048 tile for a timed game. Only 4x4 grids count.";

const TWENTY48: &str = "\
Slide all tiles to one side. Two equal tiles that meet merge into their sum, once a move, and earn \
that many points. After each move a 2 or a 4 appears, shown in brackets.

Reaching 2048 wins, and a standard game may go on. The game is over when nothing can move. Leaving \
keeps your points, and the game for later.";

const BREAKOUT: &str = "\
Break every brick but those marked #. A digit is the hits that a brick has left. Where the ball meets \
the paddle sets its angle. Leaving ends the run, and keeps its points.

# Bricks and power-ups
B | The boss, who heals and posts guards
P | Drops one of these:
<-> and >-< | A longer or a shorter paddle
>>> and <<< | A faster or a slower ball
=== | The floor bounces
1UP and o+o | A life, or another ball";
