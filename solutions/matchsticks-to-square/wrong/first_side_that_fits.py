# expect wrong-answer: never takes a stick back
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
                if longer[chosen] <= side:
                    return can_finish(index + 1, tuple(longer))
            return False

        return extra == 0 and can_finish(0, (0, 0, 0, 0))
