# Score each person: one up for being trusted, one down for trusting. Only the judge reaches n - 1.


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for truster, trusted in trust:
            score[truster] -= 1
            score[trusted] += 1
        return next((person for person in range(1, n + 1) if score[person] == n - 1), -1)
