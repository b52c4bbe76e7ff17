//! What the help says on each screen.
//!
//! A blank line ends a section, `# ` starts a heading, and `term | meaning` is a row of a table.
//! An action's name in braces stands for its key, and as a term for all its keys.

use crate::game::screens::Screen;

/// The title and the texts. The help has none of its own.
pub fn of(screen: &Screen) -> Option<(&'static str, &'static [&'static str])> {
    Some(match screen {
        Screen::Help(_) => return None,
        Screen::Menu(_) => ("Minesweeper", &[RULES, MENU, PLAY, MOVE, ANYWHERE]),
        Screen::Board(board) if board.is_a_race() => {
            ("A race", &[RACE, PLAY, MOVE, GAME, STATUS, MARKS])
        }
        Screen::Board(_) => (
            "The board",
            &[RULES, PLAY, MOVE, GAME, STATUS, MARKS, ANYWHERE],
        ),
        Screen::Win(_) | Screen::Lose(_) => {
            ("The ending", &[ENDING, FIGURES, VERDICTS, TECHNIQUES])
        }
        Screen::Report(_) => ("The report", &[REPORT, FIGURES, WAYS, TECHNIQUES]),
        Screen::Replay(_) | Screen::Fetching(_) => {
            ("Replays", &[REPLAY, VERDICTS, TECHNIQUES, MARKS])
        }
        Screen::Difficulty(_) | Screen::Custom(_) => ("Difficulty", &[DIFFICULTY]),
        Screen::HighScores(scores) if scores.are_of_side_games() => ("More Games", &[MORE_GAMES]),
        Screen::HighScores(_) => ("High Scores", &[HIGH_SCORES, FIGURES]),
        Screen::Progress(_) => ("Progress", &[PROGRESS, FIGURES, WAYS]),
        Screen::GameList(_) => ("Your games", &[GAME_LIST, FIGURES]),
        Screen::Pause(_) => ("Pause", &[PAUSE, ANYWHERE]),
        Screen::Confirm(_) => ("Confirm", &[CONFIRM]),
        Screen::SavedGames(_) | Screen::Taken(_) => ("Saved games", &[SAVED_GAMES]),
        Screen::Settings(_) | Screen::Keys(_) => ("Settings", &[SETTINGS]),
        Screen::Daily(_) => ("Daily Board", &[DAILY]),
        Screen::Open(_) | Screen::Importing(_) => ("Open", &[OPEN]),
        Screen::Position(_) => ("A position", &[POSITION, MARKS, MOVE]),
        Screen::Train(_) => ("Train", &[TRAIN]),
        Screen::Lessons(_) => ("Lessons", &[LESSONS]),
        Screen::Drills(_) => ("Drills", &[DRILLS, TECHNIQUES]),
        Screen::Lesson(_) => ("Lessons", &[LESSON, RULES, PLAY, MOVE, MARKS]),
        Screen::Session(_) | Screen::Drill(_) => {
            ("Puzzles", &[PUZZLE, PLAY, MOVE, MARKS, TECHNIQUES])
        }
        Screen::Rush(_) => ("Rush", &[RUSH, PLAY, MOVE]),
        Screen::Watch(_) => ("Watch it play", &[WATCH, MARKS]),
        Screen::MoreGames(_) => ("More Games", &[MORE_GAMES]),
        Screen::Twenty48Start(_) | Screen::Twenty48(_) => ("2048", &[TWENTY48, ANYWHERE]),
        Screen::Breakout(_) => ("Breakout", &[BREAKOUT, ANYWHERE]),
    })
}

const RULES: &str = "\
Dig every safe cell and no mine. A number counts the mines in the eight cells around it. Flags are \
reminders, and you can win without any.";

const MENU: &str = "\
# The menu
Start Game | The first dig is safe, and logic does the rest
Daily Board | One board a day, the same for everyone
Train | New to the game? Begin with its lessons
Progress | All your games, and how you have changed
Open | Race a friend's code, or open a board or a replay";

const PLAY: &str = "\
# Dig and flag
{dig} | Dig; on a number with its flags, dig around it
{flag} | Flag; on a number with only mines left, flag them
Mouse | Left digs, right flags, both dig around a number";

const MOVE: &str = "\
# Move
{up left down right} | One cell
{jump-up jump-left jump-down jump-right} | Five cells
{edge-up edge-left edge-down edge-right} | To an edge
{next previous} | To the next or the previous unfinished number";

const GAME: &str = "\
# The game
{pause} | Pause. A game that you leave is saved
{new} | Give up, for a new board
{retry} | Give up, for this board again

# When you are stuck
{hint} | Show where to look. Again: why. Again: go there
{odds} | Show each cell's chance of a mine
{undo} | Take back a move, even the fatal one";

const STATUS: &str = "\
# Beside the board
Mines | All the mines, less your flags
Dug | The safe cells that are open, out of all
Pace | Your lead over your best game
Unranked | No high score: you had help, or chose the board";

const RACE: &str = "\
You play the board that your rival played, from the same start, and the clock runs from when you \
uncover it. The second bar is how far they had come by this time. Your lead is how much sooner \
than they you had as many cells open. A race is unranked.";

const MARKS: &str = "\
# In a hint
A letter or arrow | A number that the proof uses
? | A hidden cell beside it, or the best guess
! | A proven mine
A tick, or o | A proven safe cell";

const ANYWHERE: &str = "\
# Anywhere
{help} | Explain the screen
{back} | Go back
Ctrl-C | Quit
Ctrl-Z, Ctrl-L | Suspend, or draw the screen again";

const ENDING: &str = "\
# What next
{new} | A new board. A tap of {dig} does the same
{retry} | This board again, unranked, or this race again
{accept} | Take the step that the ending offers, if it does
{report} | The report: where your time went
{replay} | Watch the game
{copy} | Copy a code, for a friend to race or play
{practise} | Try your mistake again, as a puzzle
{next} | After a win, the high scores
{hint} | After a loss, show what you could have known
{undo} | After a loss, play on unranked

After a race, the chart shows who led from start to finish, and each one's largest lead.";

const FIGURES: &str = "\
# The figures
3BV | The board's size in work: the fewest digs that clear it with no flags. 55/64 means that you did 55 of 64
3BV/s | Your speed: that work for each second
Efficiency | That work for each click. Flags can take it over 100%
On pace for | The time that the whole board would have taken";

const VERDICTS: &str = "\
# Verdicts
Proven | The numbers showed that the cell was safe
Forced guess | No cell was certain, or this one never could be
Needless guess | Another cell could have been proven safe
Avoidable | Logic would have saved this game";

const TECHNIQUES: &str = "\
# Techniques, from the easiest
One number | It has all its mines, or only mines left
Two numbers | They share cells, as in the patterns 1-1 and 1-2
Many numbers | Three or more must be read together
Counting | It takes the number of mines that are left";

const REPORT: &str = "\
The board is coloured where you were slow: 2x means twice as long as your usual move. #1 and so on \
mark the moments that cost most. Beside it are your figures, against your usual ones for this kind \
of board.

# Keys
1, 2, 3 and so on | Watch that moment, with its proof
{next previous} | Select a moment, for {dig} to watch
{practise} | Start the drill that a tip names

# Clicks
Chord | A dig on a number, which opens the cells around it
Par | The fewest clicks found for this board, with flags and chords and the mines known
Over 3BV | With no flags, your clicks and start cells beyond the fewest that would do
Wasted | Clicks that changed nothing";

const WAYS: &str = "\
# Where the time goes
Travel | Getting to the cell. The rest is thought
Next door | A dig within two cells of the last
Moved on | A dig elsewhere, with nothing left to do nearby
Left work | A dig elsewhere, though there was more to do nearby
Came back | A dig that had waited for over five seconds";

const REPLAY: &str = "\
The cursor is on the move that comes next. On the timeline, a cross is a mistake and a question \
mark a forced guess. A click on it goes there.

# Watch
{dig} | Play or pause
{left right} | A move back or on
{up down} | Faster or slower
{jump-left jump-right} | A tenth of the game back or on
{edge-left edge-right} | To the start or the end

# Study
{next previous} | To the next or the previous mistake
{flag} | Go through the longest thoughts
{hint odds} | Show the proof, or the odds
{report} | Open the report
{race} | Race this game
{retry} | Take over from here, unranked";

const DIFFICULTY: &str = "\
Choose a size, or Custom for any other. Mines on more of the cells make a board harder. {left} and \
{right} change the kind of board. Each kind has its own high scores, but a custom size has none.

# Kinds of board
no-guess | Logic alone clears it
gentle | One number at a time clears it
tricky | Some steps take two numbers together
fiendish | Some steps take many numbers together
classic | Mines fall at random, so you may have to guess";

const HIGH_SCORES: &str = "\
The ten best of each table. A win counts if the game dealt the board and you took no hint, odds or undo. \
The scores of 2048 and Breakout are under More Games.

{left right} | Another table
{flag} | Another kind of board
{dig} | Watch the selected game
{next} | Your progress at this table";

const PROGRESS: &str = "\
How you have changed at one table, from your own games and those that you imported. In a chart, a \
dot is a win, the line is your recent mean, and each new best is marked.

{up down} | Turn the pages
{next} | Pick the table, the style or the period, for {left} and {right} to change
{dig} | List the games
A digit | Start the drill that it stands beside

# The counts
Won | Out of the games that ended, leaving out those with help
Given up | Restarted after more than the first dig
Streak | Wins in a row without help. A loss ends it, and so does leaving a game for another
Last 12 wins | Their mean time, or that of all while there are fewer";

const GAME_LIST: &str = "\
Every game that has ended. An assisted one had help, or a board that you could have known, so Progress leaves out its time.

{next} | Pick a filter or the order, for {left} and {right} to change
{dig} | Watch the game
{report} | Open its report
{race} | Race it
{flag} | Delete it, after a question";

const PAUSE: &str = "\
The clock has stopped, and the game is hidden until you resume. If you leave a game of Minesweeper \
or 2048, it is saved. A rush or a run of Breakout ends, and keeps its points.";

const CONFIRM: &str = "Yes cannot be undone. No, or {back}, leaves everything as it is.";

const SAVED_GAMES: &str = "\
A game is saved as you play, with its clock. It is open in one window at a time: to resume it is to \
take it over from any other. In the list, {flag} gives a game up, which ends its streak.";

const SETTINGS: &str = "\
{dig} changes the selected setting at once, and the line below the list says what it is for.

# Under Keys
{left right} | Another group of keys
{dig} | Add the key that you press next. It stops doing anything else
{flag} | Remove the key that you press next
{undo} | Go back to the usual keys for this entry";

const DAILY: &str = "\
Everyone gets the same board on each day, from midnight UTC. Only your first attempt on the day \
counts: you can leave it and come back, but not start it over. Earlier days are for practice.

A tick, or o | You won
A cross | You lost or gave up
> | Your attempt is under way
Streak | The days in a row on which you won
{copy} | Copy your result, with a code for friends to race";

const OPEN: &str = "\
Paste or type any of these, or drop a file on the window. It works on the main menu too.

A race code | Race the game of whoever sent it
A code or a link | Play that board. A link is only decoded, never fetched
A grid | Play it: * is a mine, . is safe and S is the start
A replay | Watch it, from this game or from another program
A position | See its hint and its odds
A folder | Import its replays as your own games. They feed Progress and training, but no score or streak";

const POSITION: &str = "\
This file shows numbers but not the mines, so it can be studied and not played. {hint} goes through \
the steps of the hint, and {odds} reads out the selected cell's chance of a mine.";

const TRAIN: &str = "\
Today's practice | Your own mistakes as puzzles, which come back at growing intervals, and then your slowest patterns
Lessons | Small boards in order, from the first dig on
Rush | As many positions as you can solve in three minutes
Drills | One technique or pattern, for as long as you like
Watch it play | The auto-player, with its reasons";

const DRILLS: &str = "\
The time is what one use takes you, in games and drills together. {left} and {right} choose among \
the patterns of a family. A reduced pattern shows once known mines are taken off its numbers.";

const LESSONS: &str = "\
Each lesson is a small board that teaches one thing. They build on each other, but you can take them \
in any order, and again.";

const LESSON: &str = "\
The words speak of the marked cells. A dig that you could not have known to be safe is explained and \
not made, so nothing can go wrong. {hint} gives a hint.";

const PUZZLE: &str = "\
Dig any cell that the numbers prove safe. Another dig is explained and not made. {hint} gives a hint, \
but only a first try without one counts.";

const RUSH: &str = "\
Dig a cell that the numbers prove safe, for a point and a harder position. Any other dig is a miss. \
The rush ends after three minutes or three misses, and then {practise} goes through those.";

const WATCH: &str = "\
The auto-player plays classic Hard boards, and gives its reason for each move. It sees only what you see.

{dig} | Play or pause
{right} | One move on
{next} | To the next guess
{up down} | Faster or slower
{new} | A new game";

const MORE_GAMES: &str = "\
Two side games, with the same keys and colours. Their best ten are under Scores: points for \
Breakout and 2048, and the time to the 2048 tile for a timed game. Only 4x4 grids count.";

const TWENTY48: &str = "\
Slide all tiles to one side. Two equal tiles that meet merge into their sum, once a move, and earn \
that many points. After each move a 2 or a 4 appears, shown in brackets.

Reaching 2048 wins, and a standard game may go on. The game is over when nothing can move. Leaving \
keeps your points, and the game for later.

# Play
{up left down right} | Slide
{dig} | Go on after 2048
{pause} | Pause
{new} | New game";

const BREAKOUT: &str = "\
Break every brick but those marked #. A digit is the hits that a brick has left. Where the ball meets \
the paddle sets its angle. Leaving ends the run, and keeps its points.

# Play
{left right} | Set the paddle going. It follows the mouse too
{down} | Stop the paddle
{dig} | Launch the ball
{pause} | Pause
{new} | New game

# Bricks and power-ups
B | The boss, who heals and posts guards
P | Drops one of these:
<-> and >-< | A longer or a shorter paddle
>>> and <<< | A faster or a slower ball
=== | The floor bounces
1UP and o+o | A life, or another ball

# Cheats, which make a run unranked
{cheat-level} | Clear the level
{cheat-life} | Add a life
{cheat-ball} | Reset the ball
{cheat-power} | Drop a power-up";
