//! Heapsort. The standard library's sorts are faster, but each use adds kilobytes to the page's download.

use std::collections::BinaryHeap;

/// In order, without repeats.
pub(crate) fn sorted_set<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = items.into_iter().collect::<BinaryHeap<T>>().into_sorted_vec();
    items.dedup();
    items
}

/// Items of equal rank keep their order.
pub(crate) fn ranked<T: Copy>(items: &[T], rank: impl Fn(&T) -> usize) -> Vec<T> {
    let ranks: Vec<(usize, usize)> = items.iter().map(rank).zip(0..).collect();
    sorted_set(ranks).into_iter().map(|(_, index)| items[index]).collect()
}
