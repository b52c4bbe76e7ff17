//! A sort that is compiled once. The standard sorts are compiled anew, at some 1,500 instructions,
//! for every call, so only the solver's hot loops use those.

use std::cmp::Ordering;

pub trait SortOn<T> {
    /// A stable sort, which works out each item's key once.
    fn sort_on<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SortOn<T> for [T] {
    fn sort_on<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps_that_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        for (place, &other) in swaps.iter().enumerate() {
            self.swap(place, other);
        }
    }
}

/// For each place in turn, the place that it is to be swapped with.
#[inline(never)]
fn swaps_that_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that began further left has been swapped away by now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::SortOn;

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn it_gives_the_order_of_the_standard_stable_sort(mut items: Vec<u8>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 16);
            items.sort_on(|item| item % 16);
            assert_eq!(items, expected);
        }
    }
}
