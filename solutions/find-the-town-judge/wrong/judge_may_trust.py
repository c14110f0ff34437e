# expect wrong-answer: only counts who is trusted


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for _, trusted in trust:
            score[trusted] += 1
        return next((person for person in range(1, n + 1) if score[person] == n - 1), -1)
