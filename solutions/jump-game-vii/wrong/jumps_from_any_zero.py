# expect wrong-answer: counts every 0 in the window, reached or not


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        sources = 0
        for index in range(minJump, len(s)):
            sources += s[index - minJump] == "0"
            if index > maxJump:
                sources -= s[index - maxJump - 1] == "0"
            reached[index] = sources > 0 and s[index] == "0"
        return reached[-1]
