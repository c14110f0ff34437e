# expect wrong-answer: takes all accounts with the same name for one person.
from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people = defaultdict(set)
        for name, *addresses in accounts:
            people[name].update(addresses)
        return [[name, *sorted(addresses)] for name, addresses in people.items()]
