# Slide the window of indices that can jump to the current one, and count the reachable ones in it.


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        sources = 0
        for index in range(minJump, len(s)):
            sources += reached[index - minJump]
            if index > maxJump:
                sources -= reached[index - maxJump - 1]
            reached[index] = sources > 0 and s[index] == "0"
        return reached[-1]
