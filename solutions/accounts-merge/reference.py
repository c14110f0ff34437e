# Join the accounts that share an address with union-find, and collect the addresses by leader.
from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        leader = list(range(len(accounts)))

        def find(account: int) -> int:
            while leader[account] != account:
                leader[account] = leader[leader[account]]
                account = leader[account]
            return account

        owner: dict[str, int] = {}
        for account, (_, *addresses) in enumerate(accounts):
            for address in addresses:
                leader[find(account)] = find(owner.setdefault(address, account))
        people = defaultdict(list)
        for address in sorted(owner):
            people[find(owner[address])].append(address)
        return [[accounts[account][0], *addresses] for account, addresses in people.items()]
