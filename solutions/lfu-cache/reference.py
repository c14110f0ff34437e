# For each number of uses, keep its keys in order of their last use. Remember the smallest such number.
from collections import OrderedDict, defaultdict


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.uses: dict[int, int] = {}
        self.groups: defaultdict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)
        self.fewest = 0

    def get(self, key: int) -> int:
        if key not in self.uses:
            return -1
        value = self.groups[self.uses[key]][key]
        self.put(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        uses = self.uses.get(key, 0)
        if uses:
            del self.groups[uses][key]
            if not self.groups[uses]:
                del self.groups[uses]
                if uses == self.fewest:
                    self.fewest += 1
        else:
            if len(self.uses) == self.capacity:
                oldest, _ = self.groups[self.fewest].popitem(last=False)
                del self.uses[oldest]
            self.fewest = 1
        self.uses[key] = uses + 1
        self.groups[uses + 1][key] = value
