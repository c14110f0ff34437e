# Follow every way to give change.


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        changes = {5: [(1, 0)], 10: [(-1, 1)], 20: [(-1, -1), (-3, 0)]}
        tills = {(0, 0)}
        for bill in bills:
            tills = {(fives + a, tens + b) for fives, tens in tills for a, b in changes[bill]}
            tills = {till for till in tills if min(till) >= 0}
        return bool(tills)
