# Merge each account with all the earlier people that share an address with it. O(n²) time.


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people: list[tuple[str, set[str]]] = []
        for name, *addresses in accounts:
            same = [known for _, known in people if known.intersection(addresses)]
            people = [person for person in people if person[1] not in same] + [(name, set(addresses).union(*same))]
        return [[name, *sorted(addresses)] for name, addresses in people]
