# expect wrong-answer: counts a person 0, who is the judge of a town of one


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for truster, trusted in trust:
            score[truster] -= 1
            score[trusted] += 1
        return next((person for person in range(n + 1) if score[person] == n - 1), -1)
