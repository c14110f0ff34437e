# Put each stick on each side, the longest first, and remember the states that were tried.
from functools import cache


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        side, extra = divmod(sum(matchsticks), 4)
        matchsticks.sort(reverse=True)

        @cache
        def can_finish(index: int, sides: tuple[int, ...]) -> bool:
            if index == len(matchsticks):
                return True
            for chosen in range(4):
                longer = list(sides)
                longer[chosen] += matchsticks[index]
                if longer[chosen] <= side and can_finish(index + 1, tuple(sorted(longer))):
                    return True
            return False

        return extra == 0 and can_finish(0, (0, 0, 0, 0))
