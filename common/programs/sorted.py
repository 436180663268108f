"""Stands in for the common parts of sortedcontainers, which LeetCode supplies, where it is not installed."""

from bisect import bisect_left, bisect_right
from collections import UserDict
from collections.abc import MutableSet, Sequence


def __getattr__(name):
    """What the stand-in lacks is no fault of the user's."""
    raise AttributeError(name) if name.startswith("_") else ModuleNotFoundError("No module named 'sortedcontainers'")


class SortedList(Sequence):
    def __init__(self, values=(), key=None):
        self._key = key or (lambda value: value)
        self._values = sorted(values, key=self._key)
        self._keys = [self._key(value) for value in self._values]

    def __len__(self):
        return len(self._values)

    def __getitem__(self, index):
        return self._values[index]

    def __delitem__(self, index):
        del self._values[index], self._keys[index]

    def __getattr__(self, name):
        return __getattr__(name)

    def bisect_left(self, value):
        return bisect_left(self._keys, self._key(value))

    def bisect_right(self, value):
        return bisect_right(self._keys, self._key(value))

    def add(self, value):
        index = self.bisect_right(value)
        self._values.insert(index, value)
        self._keys.insert(index, self._key(value))

    def pop(self, index=-1):
        self._keys.pop(index)
        return self._values.pop(index)

    def remove(self, value):
        self.pop(self._values.index(value))

    def discard(self, value):
        if value in self._values:
            self.remove(value)


class SortedSet(SortedList, MutableSet):
    def __init__(self, values=(), key=None):
        super().__init__(set(values), key)

    def add(self, value):
        if value not in self._values:
            super().add(value)


class SortedDict(UserDict):
    def __iter__(self):
        return iter(sorted(self.data))

    def __getattr__(self, name):
        return __getattr__(name)

    def peekitem(self, index=-1):
        return list(self.items())[index]

    def popitem(self, index=-1):
        key = list(self)[index]
        return key, self.pop(key)
