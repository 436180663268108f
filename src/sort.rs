//! Sorting by a heap. Each of the standard sorts adds about 8 kB to the page's download, for every type that it sorts.

use std::collections::BinaryHeap;

pub trait HeapSort<T> {
    fn heap_sort(&mut self)
    where
        T: Ord;

    /// Equal items keep their order.
    fn heap_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> HeapSort<T> for Vec<T> {
    fn heap_sort(&mut self)
    where
        T: Ord,
    {
        *self = BinaryHeap::from(std::mem::take(self)).into_sorted_vec();
    }

    fn heap_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let mut order: Vec<(K, usize)> = self.iter().map(key).zip(0..).collect();
        order.heap_sort();
        let mut items: Vec<Option<T>> = self.drain(..).map(Some).collect();
        self.extend(order.into_iter().filter_map(|(_, at)| items[at].take()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::HeapSort;

    proptest! {
        #![proptest_config(crate::tour::reference::seeded(200))]

        #[test]
        fn sorts_as_the_standard_library_does(items: Vec<(bool, u8)>) {
            let (mut ours, mut theirs) = (items.clone(), items);
            ours.heap_sort_by_key(|it| it.0);
            theirs.sort_by_key(|it| it.0);
            prop_assert_eq!(ours, theirs);
        }
    }
}
