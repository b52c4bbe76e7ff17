//! Arithmetic coding in base 32, which makes a share code as short as its board allows.
//!
//! Every constant and every rounding here is part of the code format, and can never change.

/// The part of the number that is still being worked on: nine digits.
const WINDOW: u64 = 1 << 45;
const TOP_DIGIT: u64 = 1 << 40;

pub struct Encoder {
    digits: Vec<u8>,
    low: u64,
    range: u64,
}

impl Encoder {
    pub fn new() -> Self {
        Self {
            digits: Vec::new(),
            low: 0,
            range: WINDOW,
        }
    }

    /// Writes one of `total` equally likely values.
    pub fn value(&mut self, value: u64, total: u64) {
        self.narrow(value, 1, total);
    }

    /// A yes or no, where `yeses` of `total` cases are yes.
    pub fn choice(&mut self, yes: bool, yeses: u64, total: u64) {
        if yes {
            self.narrow(0, yeses, total)
        } else {
            self.narrow(yeses, total - yeses, total)
        }
    }

    /// Digits from 0 to 31. Zeros at the end go without saying.
    pub fn finish(mut self) -> Vec<u8> {
        self.add(self.low.next_multiple_of(TOP_DIGIT) - self.low);
        self.digits.push((self.low / TOP_DIGIT) as u8);
        self.digits.truncate(
            self.digits
                .iter()
                .rposition(|&digit| digit != 0)
                .map_or(0, |last| last + 1),
        );
        self.digits
    }

    fn narrow(&mut self, first: u64, count: u64, total: u64) {
        let unit = self.range / total;
        self.add(unit * first);
        self.range = unit * count;
        while self.range <= TOP_DIGIT {
            self.digits.push((self.low / TOP_DIGIT) as u8);
            self.low = self.low % TOP_DIGIT * 32;
            self.range *= 32;
        }
    }

    fn add(&mut self, amount: u64) {
        self.low += amount;
        if self.low >= WINDOW {
            self.low -= WINDOW;
            for digit in self.digits.iter_mut().rev() {
                *digit = (*digit + 1) % 32;
                if *digit != 0 {
                    break;
                }
            }
        }
    }
}

/// Reads what an [`Encoder`] wrote. It gives `None` for digits that none could have written.
pub struct Decoder<'a> {
    digits: std::slice::Iter<'a, u8>,
    /// How far the number lies above the bottom of the range.
    offset: u64,
    range: u64,
}

impl<'a> Decoder<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        let mut decoder = Self {
            digits: digits.iter(),
            offset: 0,
            range: 1,
        };
        decoder.refill();
        decoder
    }

    pub fn value(&mut self, total: u64) -> Option<u64> {
        let value = self.peek(total)?;
        self.narrow(value, 1, total);
        Some(value)
    }

    pub fn choice(&mut self, yeses: u64, total: u64) -> Option<bool> {
        let yes = self.peek(total)? < yeses;
        if yes {
            self.narrow(0, yeses, total)
        } else {
            self.narrow(yeses, total - yeses, total)
        }
        Some(yes)
    }

    fn peek(&self, total: u64) -> Option<u64> {
        Some(self.offset / (self.range / total)).filter(|&value| value < total)
    }

    fn narrow(&mut self, first: u64, count: u64, total: u64) {
        let unit = self.range / total;
        self.offset -= unit * first;
        self.range = unit * count;
        self.refill();
    }

    fn refill(&mut self) {
        while self.range <= TOP_DIGIT {
            self.offset = self.offset * 32 + u64::from(self.digits.next().copied().unwrap_or(0));
            self.range *= 32;
        }
    }
}
