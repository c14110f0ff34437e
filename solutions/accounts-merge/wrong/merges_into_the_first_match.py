# expect wrong-answer: merges an account into one earlier person, though it may join several.


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people = []
        for name, *addresses in accounts:
            match = next((known for _, known in people if known.intersection(addresses)), None)
            if match:
                match.update(addresses)
            else:
                people.append((name, set(addresses)))
        return [[name, *sorted(addresses)] for name, addresses in people]
