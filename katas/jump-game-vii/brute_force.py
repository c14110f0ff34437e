# Try every jump from every index that is reached. It takes quadratic time.


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = {0}
        for index in range(len(s)):
            if index in reached:
                reached |= {to for to in range(index + minJump, min(index + maxJump + 1, len(s))) if s[to] == "0"}
        return len(s) - 1 in reached
