//! Finds a code, a link or a game ID among words, and joins what pasting has broken up.

use super::code::End;
use super::text::{Line, SEARCHED_WORDS, lines};
use super::{Content, FormatError, Place, code, link, race_code, tatham, url};

const MOST_WORDS_BEFORE: usize = 60;
const MOST_PREFIXES: usize = 200;
const MOST_OTHER_BOARDS: usize = 60;
/// Enough to tell a code or an ID by.
const OPENING: usize = 24;
const OPENING_OF_URL: usize = 500;
/// More than the largest board takes.
const LONGEST: usize = 1_000_000;
/// What may follow one in a sentence.
const PUNCTUATION: [char; 5] = ['.', ',', ';', '!', '?'];
/// What chats, Markdown and shells put around a code or a link.
const WRAPPERS: [char; 17] = [
    '*', '|', '«', '»', '`', '"', '\'', '<', '>', '(', ')', '[', ']', '“', '”', '‘', '’',
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Code,
    RaceCode,
    Id,
    BoardLink,
    TathamLink,
}

impl Kind {
    fn of(text: &str) -> Option<Self> {
        if code::is_code(text) {
            Some(Self::Code)
        } else if race_code::is_race_code(text) {
            Some(Self::RaceCode)
        } else if tatham::is_id(text) {
            Some(Self::Id)
        } else {
            Self::of_link(text)
        }
    }

    fn of_link(text: &str) -> Option<Self> {
        if link::is_link(text) {
            Some(Self::BoardLink)
        } else {
            tatham::is_link(text).then_some(Self::TathamLink)
        }
    }

    fn read(self, text: &str, place: Place) -> Result<Content, FormatError> {
        self.read_to(End::OfWord, text, place)
    }

    fn read_to(self, end: End, text: &str, place: Place) -> Result<Content, FormatError> {
        let text = text.trim_end_matches(PUNCTUATION);
        let layout = match self {
            Self::RaceCode => return race_code::read(text, end, place).map(Content::Race),
            Self::Code => code::read(text, end, place),
            Self::Id => tatham::read(text, place),
            Self::BoardLink => link::read(text, place),
            Self::TathamLink => tatham::read_link(text, place),
        };
        layout.map(Content::Board)
    }
}

fn words(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text)
        .flat_map(Line::words)
        .flat_map(|word| {
            word.text
                .split(WRAPPERS)
                .map(move |text| Line { text, ..word })
        })
        .filter(|word| !word.text.is_empty())
}

fn joined<'a>(words: impl Iterator<Item = Line<'a>>, longest: usize) -> String {
    words.flat_map(Line::cells).take(longest).collect()
}

/// `2:1` is a game ID too, but among other words it is a score or a time.
fn is_score(word: Line<'_>) -> bool {
    let text = word.text.trim_end_matches(PUNCTUATION);
    text.split_once(':').is_some_and(|(before, after)| {
        before.parse::<u32>().is_ok()
            && !after.is_empty()
            && after
                .chars()
                .all(|digit| digit.is_ascii_digit() || ":.".contains(digit))
    })
}

/// Whether one of its words is a link, or a code and nothing else, which no path would be.
pub(super) fn is_clearly_meant(text: &str) -> bool {
    let is_code = |word: &str| {
        matches!(Kind::of(word), Some(Kind::Code | Kind::RaceCode))
            && word.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    words(text)
        .take(SEARCHED_WORDS)
        .any(|word| Kind::of_link(word.text).is_some() || is_code(word.text))
}

/// `None` if nothing in `text` is meant as one.
pub(super) fn read(text: &str) -> Option<Result<Content, FormatError>> {
    let mut codes = intact_codes(text).into_iter();
    if let Some((_, content)) = codes.next() {
        return Some(only(content, words(text), codes));
    }
    let is_alone = words(text).nth(1).is_none();
    let (mut rest, mut first_error) = (words(text), None);
    for _ in 0..MOST_WORDS_BEFORE {
        let from_here = rest.clone();
        let Some(word) = rest.next() else { break };
        if is_score(word) && !is_alone {
            continue;
        }
        // A line may break anywhere in a URL, also before its parameters.
        let opening = if url::is_web_address(word.text) {
            OPENING_OF_URL
        } else {
            OPENING
        };
        let kind =
            Kind::of_link(word.text).or_else(|| Kind::of(&joined(from_here.clone(), opening)));
        let Some(kind) = kind else { continue };
        // Words may follow it too.
        let whole = kind.read(&joined(from_here, LONGEST), word.place);
        let error = match (whole, kind.read(word.text, word.place)) {
            (Ok(content), _) | (_, Ok(content)) => {
                return Some(only(content, rest, [].into_iter()));
            }
            (_, Err(error)) if Kind::of_link(word.text).is_some() => error,
            (Err(error), _) => error,
        };
        first_error.get_or_insert(error);
    }
    first_error.map(Err)
}

/// The codes in `text` whose check digits fit, whatever stands around them or breaks them up.
fn intact_codes(text: &str) -> Vec<(Place, Content)> {
    let (mut all, mut places) = (String::new(), Vec::new());
    for line in lines(text) {
        places.push((all.len(), line.place));
        all.extend(line.cells().map(code::as_meant));
    }
    let starts =
        all.match_indices('m')
            .filter_map(|(start, _)| match all.get(start..start + 3)? {
                "ms1" => Some((start, Kind::Code)),
                "mr1" => Some((start, Kind::RaceCode)),
                _ => None,
            });
    let (mut found, mut done, mut tries) = (Vec::new(), 0, 0..MOST_OTHER_BOARDS);
    for (start, kind) in starts.take(MOST_PREFIXES) {
        if start < done {
            continue;
        }
        let (_, place) = places[places.partition_point(|&(from, _)| from <= start) - 1];
        let rest = &all[start..];
        let ends = Vec::from_iter(code::possible_ends(rest));
        for (&end, _) in ends.iter().rev().zip(&mut tries) {
            if let Ok(content) = kind.read_to(End::ByCheckDigits, &rest[..end], place) {
                found.push((place, content));
                done = start + end;
                break;
            }
        }
    }
    found
}

/// `content`, unless one of the `later` words or of the other `codes` is another board.
fn only<'a>(
    content: Content,
    later: impl Iterator<Item = Line<'a>>,
    codes: impl Iterator<Item = (Place, Content)>,
) -> Result<Content, FormatError> {
    let candidates = later
        .take(SEARCHED_WORDS)
        .filter(|&word| !is_score(word))
        .filter_map(|word| Some((word, Kind::of(word.text)?)));
    let others = candidates
        .take(MOST_OTHER_BOARDS)
        .filter_map(|(word, kind)| Some((word.place, kind.read(word.text, word.place).ok()?)));
    for (place, other) in codes.chain(others) {
        // A link to the same mines has no start cell.
        if link::write(other.layout()) != link::write(content.layout()) {
            return Err(place.second_board());
        }
    }
    Ok(content)
}
