# Check each person against everybody else.


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        people = range(1, n + 1)
        for judge in people:
            if all([other, judge] in trust and [judge, other] not in trust for other in people if other != judge):
                return judge
        return -1
