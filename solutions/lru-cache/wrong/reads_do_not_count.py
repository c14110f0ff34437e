# expect wrong-answer: does not count a `get` as a use, so it removes the key that was written longest ago.


class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key, self.value = key, value
        self.older = self.newer = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        self.dummy = Entry(0, 0)

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        return self.entries[key].value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.remove(key)
        self.append(Entry(key, value))
        if len(self.entries) > self.capacity:
            self.remove(self.dummy.newer.key)

    def append(self, entry: Entry) -> None:
        self.entries[entry.key] = entry
        entry.older, entry.newer = self.dummy.older, self.dummy
        entry.older.newer = entry.newer.older = entry

    def remove(self, key: int) -> Entry:
        entry = self.entries.pop(key)
        entry.older.newer, entry.newer.older = entry.newer, entry.older
        return entry
