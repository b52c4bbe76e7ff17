//! Keyboards with other alphabets, whose letters act as the Latin ones in the same place.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The Q key of a Greek keyboard is its question mark.
const GREEK: &str = ";ςερτυθιοπασδφγηξκλζχψωβνμ";
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
/// Where the Ukrainian and Belarusian keyboards differ from the Russian. Then the C key of the Hebrew
/// and Arabic ones, since Ctrl-C comes as their letter while Breakout asks for key releases.
const OTHERS: [(char, char); 4] = [('і', 's'), ('ў', 'o'), ('\u{5d1}', 'c'), ('\u{624}', 'c')];

#[derive(Debug, Default)]
pub(super) struct Layouts {
    /// Whether the last letter was Greek. On any other keyboard, `;` is not the Q key.
    is_greek: bool,
    has_met_unknown_alphabet: bool,
}

impl Layouts {
    /// Whether `typed` is the first letter of this run that is neither Latin, Greek nor Cyrillic.
    pub fn is_first_unknown(&mut self, typed: char) -> bool {
        typed > '\u{52f}'
            && typed.is_alphabetic()
            && !std::mem::replace(&mut self.has_met_unknown_alphabet, true)
    }

    pub fn latin_in_place_of(&mut self, typed: char) -> Option<char> {
        // An input method types these, which lie at a fixed distance from their ASCII forms.
        match typed {
            '！'..='～' => return char::from_u32(u32::from(typed) - 0xfee0),
            '\u{3000}' => return Some(' '),
            _ => {}
        }
        let typed = typed.to_lowercase().next()?;
        if typed.is_alphabetic() {
            self.is_greek = GREEK.contains(typed);
        }
        let alphabet = if self.is_greek { GREEK } else { RUSSIAN };
        let mut pairs = alphabet.chars().zip(LATIN.chars()).chain(OTHERS);
        pairs.find(|&(own, _)| own == typed).map(|(_, latin)| latin)
    }
}
